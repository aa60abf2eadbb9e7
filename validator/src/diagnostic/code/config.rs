//! Mistakes in the blocks of one module, found before anything is evaluated.

codes!(ConfigCode {
    Duplicate = "duplicate-declaration", "Duplicate declaration";
    DuplicateBlock = "duplicate-meta-block", "Duplicate block";
    DuplicateArgument = "argument-set-twice", "Duplicate argument";
    Misplaced = "misplaced-setting", "Unsupported block type";
    InvalidName = "invalid-name", "Invalid name";
    ReservedName = "reserved-name", "Invalid variable name";
    ConstantRequired = "constant-required", "Unsuitable value type";
    StaticReference = "static-reference-required", "Invalid expression";
    QuotedReference = "quoted-reference", "Quoted references are deprecated";
    InvalidKeyword = "invalid-keyword", "Invalid keyword";
    InvalidType = "invalid-type-constraint", "Invalid type specification";
    QuotedType = "quoted-type-constraint", "Invalid quoted type constraints";
    InvalidDefault = "invalid-default", "Invalid default value for variable";
    SecretConstant = "secret-const-variable", "Const variable cannot be sensitive";
    PointlessCondition = "condition-without-subject", "Invalid variable validation condition";
    ConditionSelfReference = "condition-names-own-resource", "Invalid reference in precondition";
    InvalidCheck = "invalid-check-block", "Zero assert blocks";
    CountAndForEach = "count-and-for-each", "Invalid combination of \"count\" and \"for_each\"";
    IgnoreWildcard = "ignore-changes-wildcard", "Invalid ignore_changes wildcard";
    InvalidReplaceTrigger = "invalid-replace-trigger", "Invalid replace_triggered_by expression";
    InvalidActionTrigger = "invalid-action-trigger", "No actions specified";
    DestroyReference = "destroy-provisioner-reference", "Invalid reference from destroy provisioner";
    VendorProvisioner = "vendor-provisioner", "The provisioner has been removed";
    ProviderReference = "invalid-provider-reference", "Invalid provider configuration reference";
    ProviderRequirement = "invalid-provider-requirement", "Invalid required_providers object";
    ProviderSource = "invalid-provider-source", "Invalid provider source string";
    ProviderVersion = "version-in-provider-block", "Version constraints inside provider configuration blocks are deprecated";
    VersionConstraint = "invalid-version-constraint", "Invalid version constraint";
    CoreVersion = "unsupported-terraform-version", "Unsupported Terraform Core version";
    Language = "unsupported-language", "Unsupported language edition";
    Backend = "invalid-backend", "Unsupported backend type";
    InvalidAddress = "invalid-address", "Invalid address";
    InvalidImport = "invalid-import", "Invalid import block";
    NothingToOverride = "nothing-to-override", "Missing resource to override";
    CannotOverride = "cannot-override", "Unsupported override";
});
