//! Ways in which a body fails to fit the arguments and blocks that it may hold.

codes!(DecodeCode {
    UnsupportedArgument = "unsupported-argument", "Unsupported argument";
    UnsupportedBlock = "unsupported-block-type", "Unsupported block type";
    MissingArgument = "missing-required-argument", "Missing required argument";
    BlockAsArgument = "block-written-as-argument", "Unsupported argument";
    ArgumentAsBlock = "argument-written-as-block", "Unsupported block type";
    BlockLabels = "wrong-block-labels", "Extraneous label";
    DynamicMetaBlock = "dynamic-meta-block", "Unsupported block type";
});
