//! Mistakes in how the objects of a configuration use each other.

codes!(CheckCode {
    UndeclaredVariable = "undeclared-variable", "Reference to undeclared input variable";
    UndeclaredLocal = "undeclared-local", "Reference to undeclared local value";
    UndeclaredResource = "undeclared-resource", "Reference to undeclared resource";
    UndeclaredModule = "undeclared-module", "Reference to undeclared module";
    OutOfContext = "reference-out-of-context", "Invalid reference";
    UnknownBuiltin = "unknown-built-in-value", "Invalid attribute";
    MissingInstanceKey = "missing-instance-key", "Missing resource instance key";
    UnexpectedInstanceKey = "unexpected-instance-key", "Unexpected resource instance key";
    BlockAccess = "invalid-block-access", "Invalid operation";
    Cycle = "cycle", "Cycle";
    SelfReference = "self-reference", "Self-referencing local value";
    UnknownResourceType = "unknown-resource-type", "Invalid resource type";
    UnknownProvisioner = "unknown-provisioner", "Missing required provisioner plugin";
    ProvisionerArguments = "provisioner-arguments", "Invalid provisioner configuration";
    UnknownProviderFunction = "unknown-provider-function", "Unknown provider function";
    Count = "invalid-count", "Invalid count argument";
    ForEach = "invalid-for-each", "Invalid for_each argument";
    Enabled = "invalid-enabled", "Invalid enabled argument";
    DependsOn = "depends-on-attribute", "Invalid depends_on reference";
    RedundantIgnore = "redundant-ignore-changes", "Redundant ignore_changes element";
    InputValue = "invalid-module-input", "Invalid value for input variable";
    ValidationFailed = "validation-failed", "Invalid value for variable";
    ConditionResult = "invalid-condition-result", "Invalid condition result";
    OutputValue = "invalid-output-value", "Invalid output value";
    SensitiveOutput = "sensitive-output", "Output refers to sensitive values";
    EphemeralValue = "ephemeral-not-allowed", "Ephemeral value not allowed";
    ImportValue = "invalid-import-value", "Invalid import id argument";
});
