//! Mistakes in expressions and references.

codes!(EvalCode {
    UnsupportedAttribute = "unsupported-attribute", "Unsupported attribute";
});
