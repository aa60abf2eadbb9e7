//! Mistakes in how modules, providers and addresses fit together.

codes!(LinkCode {
    ModuleNotInstalled = "module-not-installed", "Module not installed";
    ModuleNotFound = "module-not-found", "Unreadable module directory";
    ModuleSource = "invalid-module-source", "Invalid module source address";
    NotConstant = "not-known-at-init", "Unknown module source";
    ModuleCycle = "module-calls-itself", "Module calls itself";
    TooManyModules = "too-many-modules", "Too many modules";
    ProviderNotConfigured = "provider-not-configured", "Provider configuration not present";
    ProviderNotPassed = "provider-not-passed", "Missing required provider configuration";
    ProviderKey = "invalid-provider-key", "Invalid provider instance key";
    ProviderMismatch = "provider-type-mismatch", "Provider type mismatch";
    ProviderOverridden = "provider-already-configured", "Cannot override provider configuration";
    LegacyModule = "module-with-own-provider", "Module is incompatible with count, for_each, and depends_on";
    UndeclaredProvider = "undeclared-provider", "Reference to undefined provider";
    EmptyProviderBlock = "empty-provider-block", "Redundant empty provider block";
    DuplicateRequirement = "duplicate-required-provider", "Duplicate required provider";
    ImportTarget = "import-target-missing", "Configuration for import target does not exist";
    ImportKey = "import-key-mismatch", "Invalid import 'to' expression";
    UndeclaredAction = "undeclared-action", "action_trigger actions references non-existent action";
    RootOutput = "deprecated-root-output", "Root module output deprecated";
    LockFile = "invalid-lock-file", "Invalid provider version number";
    VariableValue = "invalid-tfvars-value", "Value for undeclared variable";
});
