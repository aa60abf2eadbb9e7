//! Mistakes that stop text from being read as HCL.

codes!(SyntaxCode {
    InvalidExpression = "invalid-expression", "Invalid expression";
});
