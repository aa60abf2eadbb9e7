//! Ways in which a body fails to fit the arguments and blocks that it may hold.

codes!(DecodeCode {
    UnsupportedArgument = "unsupported-argument", "Unsupported argument";
    UnsupportedBlock = "unsupported-block-type", "Unsupported block type";
    MissingArgument = "missing-required-argument", "Missing required argument";
    BlockAsArgument = "block-written-as-argument", "Unsupported argument";
    ArgumentAsBlock = "argument-written-as-block", "Unsupported block type";
    BlockLabels = "wrong-block-labels", "Extraneous label";
    TooFewBlocks = "too-few-blocks", "Insufficient blocks";
    TooManyBlocks = "too-many-blocks", "Too many blocks";
    AttributeType = "wrong-argument-type", "Incorrect attribute value type";
    ComputedOnly = "computed-only-argument", "Value for unconfigurable attribute";
    RefusedValue = "refused-value", "Invalid Attribute Value";
    RefusedSize = "refused-number-of-elements", "Too many list items";
    ConflictingArguments = "conflicting-arguments", "Conflicting configuration arguments";
    MissingAlternative = "missing-alternative", "Invalid combination of arguments";
    MissingCompanion = "missing-companion", "Missing required argument";
    EphemeralArgument = "ephemeral-argument", "Invalid use of ephemeral value";
    Deprecated = "deprecated", "Argument is deprecated";
    DroppedField = "dropped-field", "Object attribute is ignored";
    DynamicMetaBlock = "dynamic-meta-block", "Unsupported block type";
    DynamicContent = "dynamic-content", "Missing dynamic content block";
    DynamicForEach = "dynamic-for-each", "Invalid dynamic for_each value";
    DynamicIterator = "dynamic-iterator", "Invalid dynamic iterator name";
    DynamicInAttribute = "dynamic-in-attribute", "Unknown variable";
    UnknownIterator = "unknown-iterator", "Reference to undeclared resource";
});
