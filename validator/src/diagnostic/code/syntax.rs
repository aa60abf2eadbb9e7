//! Mistakes that stop text from being read as HCL.

codes!(SyntaxCode {
    InvalidCharacter = "invalid-character", "Invalid character";
    InvalidDefinition = "invalid-definition", "Argument or block definition required";
    InvalidExpression = "invalid-expression", "Invalid expression";
    InvalidFor = "invalid-for-syntax", "Invalid 'for' expression";
    InvalidEscape = "invalid-escape", "Invalid escape sequence";
    InvalidTemplate = "invalid-template-syntax", "Invalid template directive";
    InvalidJson = "invalid-json", "Invalid start of value";
    JsonShape = "wrong-json-shape", "Incorrect JSON value type";
    MissingComma = "missing-comma", "Missing item separator";
    MissingEquals = "missing-equals", "Missing key/value separator";
    MissingNewline = "missing-newline", "Missing newline after argument";
    RepeatedArgument = "repeated-argument", "Attribute redefined";
    UnclosedBlock = "unclosed-block", "Unclosed configuration block";
    UnclosedBracket = "unclosed-bracket", "Unbalanced parentheses";
    UnclosedString = "unclosed-string", "Invalid multi-line string";
    SyntaxLimit = "syntax-limit", "Limit exceeded";
});
