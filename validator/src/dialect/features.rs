//! What a configuration can use that not every release has.

use super::{ALWAYS, NEVER, Product, Releases, Target, since};

/// Declares the table: `Name, releases of Terraform, releases of OpenTofu, "what it is";`.
macro_rules! features {
    ($($name:ident, $terraform:expr, $opentofu:expr, $description:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Feature { $($name),* }

        impl Feature {
            fn row(self) -> (Releases, &'static str) {
                match self { $(Self::$name => (Releases($terraform, $opentofu), $description)),* }
            }
        }
    };
}

features! {
    Moved,                since(1),  ALWAYS,    "`moved` blocks";
    Nullable,             since(1),  ALWAYS,    "`nullable` in a variable";
    Cloud,                since(1),  ALWAYS,    "the `cloud` block";
    Conditions,           since(2),  ALWAYS,    "preconditions and postconditions";
    ReplaceTriggeredBy,   since(2),  ALWAYS,    "`replace_triggered_by`";
    OptionalAttributes,   since(3),  ALWAYS,    "`optional` in a type";
    StartsAndEndsWith,    since(3),  ALWAYS,    "the functions `startswith` and `endswith`";
    Timecmp,              since(3),  ALWAYS,    "the function `timecmp`";
    TerraformData,        since(4),  ALWAYS,    "the resource type `terraform_data`";
    Check,                since(5),  ALWAYS,    "`check` blocks";
    Import,               since(5),  ALWAYS,    "`import` blocks";
    Strcontains,          since(5),  ALWAYS,    "the function `strcontains`";
    Plantimestamp,        since(5),  ALWAYS,    "the function `plantimestamp`";
    ImportIdExpression,   since(6),  ALWAYS,    "expressions in the `id` of an import";
    ImportForEach,        since(7),  since(7),  "`for_each` and computed keys in an import";
    Removed,              since(7),  since(7),  "`removed` blocks";
    RemovedLifecycle,     since(7),  since(10), "`lifecycle` in a `removed` block";
    LenientNonsensitive,  since(7),  since(7),  "`nonsensitive` of a value that is not sensitive";
    Issensitive,          since(8),  since(7),  "the function `issensitive`";
    NamespacedFunctions,  since(8),  since(7),  "provider functions, and `core::`";
    Templatestring,       since(9),  since(7),  "the function `templatestring`";
    ValidationReferences, since(9),  since(9),  "references to other objects in a variable's validation";
    RemovedProvisioner,   since(9),  since(10), "provisioners in a `removed` block";
    RemovedConnection,    since(9),  NEVER,     "`connection` in a `removed` block";
    Ephemeral,            since(10), since(11), "ephemeral values and resources";
    NegativeElement,      since(10), since(10), "a negative index in `element`";
    SensitiveDynamic,     since(10), since(9),  "a sensitive `for_each` in a `dynamic` block";
    WriteOnly,            since(11), since(11), "write-only arguments";
    ImportIdentity,       since(12), NEVER,     "`identity` in an import";
    ShortCircuit,         since(12), since(10), "`&&` and `||` that skip an operand";
    OciBackend,           since(12), NEVER,     "the `oci` backend";
    Actions,              since(14), NEVER,     "actions";
    ConstVariable,        since(15), NEVER,     "`const` in a variable";
    SourceExpression,     since(15), since(8),  "expressions in a module's `source` and `version`";
    Deprecation,          since(15), since(10), "`deprecated` in a variable or an output";
    NestedDeprecations,   since(15), NEVER,     "`ignore_nested_deprecations`";
    OutputType,           since(15), NEVER,     "`type` in an output";
    Convert,              since(15), NEVER,     "the function `convert`";
    ImportInModule,       since(15), NEVER,     "`import` blocks in a called module";
    TestFiles,            since(6),  ALWAYS,    "test files";
    TestMocks,            since(7),  since(8),  "mocks and overrides in a test";
    MockSource,           since(7),  NEVER,     "`source` in a mock";
    TestStateKey,         since(11), NEVER,     "`state_key` in a run";
    OverrideDuring,       since(11), NEVER,     "`override_during`";
    ParallelTests,        since(12), NEVER,     "parallel runs, and the `test` block";
    TestVariable,         since(13), NEVER,     "`variable` blocks in a test file";
    Base64gunzip,         NEVER,     since(7),  "the function `base64gunzip`";
    Cidrcontains,         NEVER,     since(7),  "the function `cidrcontains`";
    Urldecode,            NEVER,     since(7),  "the function `urldecode`";
    AliasInFunction,      NEVER,     since(7),  "a provider's alias in the name of a function";
    Encryption,           NEVER,     since(7),  "the `encryption` block";
    TofuFiles,            NEVER,     since(8),  "`.tofu` files";
    TofuObject,           NEVER,     since(8),  "the `tofu` object";
    BackendExpression,    NEVER,     since(8),  "variables and locals in a backend";
    ProviderForEach,      NEVER,     since(9),  "`for_each` in a `provider` block";
    Enabled,              NEVER,     since(11), "`enabled` in a `lifecycle` block";
    MockForEach,          NEVER,     since(11), "`for_each` in a mock";
}

impl Feature {
    /// The feature that a call of this function uses, unless every release has the function.
    pub(crate) fn of_function(name: &str) -> Option<Self> {
        Some(match name {
            "startswith" | "endswith" => Self::StartsAndEndsWith,
            "timecmp" => Self::Timecmp,
            "strcontains" => Self::Strcontains,
            "plantimestamp" => Self::Plantimestamp,
            "issensitive" => Self::Issensitive,
            "templatestring" => Self::Templatestring,
            "ephemeralasnull" => Self::Ephemeral,
            "convert" => Self::Convert,
            "base64gunzip" => Self::Base64gunzip,
            "cidrcontains" => Self::Cidrcontains,
            "urldecode" => Self::Urldecode,
            _ => return None,
        })
    }

    /// It reads after "brought" and "has".
    pub(crate) fn description(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn is_in(self, target: Target) -> bool {
        self.row().0.contain(target)
    }

    /// The minor release that brought it.
    pub(crate) fn first_minor(self, product: Product) -> Option<u64> {
        self.row().0.of(product).next()
    }
}
