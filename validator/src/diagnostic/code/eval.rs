//! Mistakes in expressions.

codes!(EvalCode {
    UnsupportedAttribute = "unsupported-attribute", "Unsupported attribute";
    MissingMapElement = "missing-map-element", "Missing map element";
    InvalidIndex = "invalid-index", "Invalid index";
    NullAccess = "access-to-null", "Attempt to get attribute from null value";
    InvalidOperand = "invalid-operand", "Invalid operand";
    OperationFailed = "operation-failed", "Operation failed";
    InvalidCondition = "invalid-condition", "Incorrect condition type";
    InconsistentConditional = "inconsistent-conditional", "Inconsistent conditional result types";
    NotIterable = "not-iterable", "Iteration over non-iterable value";
    InvalidKey = "invalid-object-key", "Invalid object key";
    AmbiguousKey = "ambiguous-object-key", "Ambiguous attribute key";
    DuplicateKey = "duplicate-object-key", "Duplicate object key";
    InvalidInterpolation = "invalid-interpolation", "Invalid template interpolation value";
    UnknownFunction = "unknown-function", "Call to unknown function";
    ArgumentCount = "wrong-argument-count", "Not enough function arguments";
    InvalidArgument = "invalid-function-argument", "Invalid function argument";
    InvalidExpansion = "invalid-argument-expansion", "Invalid expanding argument value";
    CallFailed = "function-call-failed", "Error in function call";
    NotConstant = "not-constant", "Variables not allowed";
    InvalidReference = "invalid-reference", "Invalid reference";
    EvaluationLimit = "evaluation-limit", "Evaluation limit exceeded";
});
