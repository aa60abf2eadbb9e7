//! Where releases treat the same code differently: what they check, when, and where they point.

use super::{ALWAYS, Minors, NEVER, Releases, before, since};

/// Declares the table: `Name, releases of Terraform, releases of OpenTofu;`.
macro_rules! behaviours {
    ($($(#[$doc:meta])* $name:ident, $terraform:expr, $opentofu:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) enum Behaviour { $($(#[$doc])* $name),* }

        impl Behaviour {
            pub(super) fn releases(self) -> Releases {
                match self { $(Self::$name => Releases($terraform, $opentofu)),* }
            }
        }
    };
}

behaviours! {
    /// Any variable can be used before modules are installed, and is evaluated only if it is.
    EvaluatesEarly, NEVER, since(8);
    /// `action` and `action_trigger` blocks are accepted, and do nothing.
    SkipsActions, Minors(13, 14), NEVER;
    /// `validate` knows the types of a resource's attributes. Otherwise it knows only their names.
    TypesResources, since(15), NEVER;
    /// `validate` holds a key in brackets to the type of an unknown object, such as a variable or a module call.
    ValidatesObjectIndex, since(13), NEVER;
    /// `validate` refuses a backend that does not exist. Otherwise `init` does.
    ValidatesBackendName, since(15), NEVER;
    /// `validate` reads the variable files.
    ValidatesVariableFiles, since(15), NEVER;
    /// `validate` holds an import to the resource that it names.
    ValidatesImportTarget, since(10), NEVER;
    /// `validate` evaluates the `id` and `for_each` of an import.
    ValidatesImportValues, since(10), since(11);
    /// The `id` of an import cannot be sensitive.
    RefusesSensitiveImport, NEVER, ALWAYS;
    /// `validate` refuses a `for_each` whose value is unknown and whose type is wrong.
    ValidatesUnknownForEach, since(7), since(11);
    /// An import can name only a `resource` block.
    RefusesImportedData, since(7), NEVER;
    /// `count` cannot be ephemeral.
    RefusesEphemeralCount, ALWAYS, NEVER;
    /// Only an ephemeral value can be that of an ephemeral output.
    RefusesPlainEphemeralOutput, Minors(10, 12), NEVER;
    /// An output of the root module cannot be deprecated.
    RefusesDeprecatedRootOutput, ALWAYS, NEVER;
    /// The text of `deprecated` cannot be blank.
    RefusesBlankDeprecation, NEVER, ALWAYS;
    /// An object type cannot name an attribute twice.
    RefusesRepeatedAttribute, since(7), ALWAYS;
    /// The root module's `configuration_aliases` need no `provider` block.
    AssumesRootAliases, NEVER, since(10);
    /// An `experiments` list that names a former experiment has a headline of its own.
    NamesConcludedExperiments, before(8), ALWAYS;
    /// A provisioner in an `ephemeral` block is refused by name, and not by the provider's schema.
    NamesEphemeralProvisioners, NEVER, ALWAYS;
    /// An `ephemeral` block in an override file changes the original, and a `removed` block there is refused.
    OverridesEveryBlock, NEVER, ALWAYS;
    /// In the address of a move or an import, only `module`, `data` and `ephemeral` are keywords.
    HasPlainAddresses, NEVER, ALWAYS;
    /// A `removed` block has at most one `lifecycle`, and is warned of if that does not set `destroy`.
    AsksForDestroy, NEVER, since(10);
    /// Of several ways to repeat a block, the error is on the first that is written, and not on `for_each`.
    BlamesFirstRepetition, NEVER, since(11);
    /// An error in `import`, `moved`, `removed` or an ephemeral resource's `lifecycle` is on the block's header.
    BlamesHeader, NEVER, ALWAYS;
    /// The error for two imports to one instance names its key, and is on the block's header.
    NamesImportedInstance, before(6), ALWAYS;
    /// An input of the wrong type is reported on the variable, and not on the value.
    BlamesVariable, NEVER, since(11);
    /// A template can render another.
    NestsTemplates, NEVER, since(7);
    /// `templatestring` takes any string as its template, and gives whatever type that gives.
    RendersAnyTemplate, NEVER, ALWAYS;
    /// A provider may have more functions once it is configured than its schema lists.
    AsksProvidersForFunctions, NEVER, ALWAYS;
    /// In a test file, runs and providers have names of their own, and a target or a source must be of the right kind.
    ValidatesTestNames, ALWAYS, NEVER;
    /// A run can be given only the providers that its file configures.
    ValidatesTestProviders, since(13), NEVER;
    /// A `provider` block in a test file cannot have a `version`.
    RefusesTestProviderVersion, since(9), NEVER;
    /// The values of a mock or an override are constants.
    HasConstantMocks, before(15), ALWAYS;
    /// An override is of a whole block, and not of one instance.
    OverridesWholeBlocks, NEVER, ALWAYS;
}
