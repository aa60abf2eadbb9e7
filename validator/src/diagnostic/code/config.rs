//! Mistakes in the blocks of one module, found before anything is evaluated.

codes!(ConfigCode {
    Duplicate = "duplicate-declaration", "Duplicate declaration";
});
