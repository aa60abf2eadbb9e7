//! The whole validator, down to the drawing of its diagnostics: no configuration panics or hangs it.

#![no_main]

use std::sync::LazyLock;

use tfcase_validator::{MemoryFiles, Schemas, Validator};

static SCHEMAS: LazyLock<Schemas> = LazyLock::new(Schemas::embedded);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let root = if text.starts_with('{') { "main.tf.json" } else { "main.tf" };
    // A line of three dashes starts the next file.
    let files: MemoryFiles = [root, "child/main.tf", "text.tftpl"].into_iter().zip(text.split("\n---\n")).collect();
    Validator::new(&files, &SCHEMAS).validate(".").render(false);
});
