//! The whole validator, down to the drawing of its diagnostics: no configuration panics or hangs it.

#![no_main]

use std::sync::LazyLock;

use tfcase_validator::{MemoryFiles, Schemas, Validator};

static SCHEMAS: LazyLock<Schemas> = LazyLock::new(Schemas::embedded);

libfuzzer_sys::fuzz_target!(|text: &str| {
    let root = if text.starts_with('{') { "main.tf.json" } else { "main.tf" };
    // A line of three dashes starts the next file.
    let files: MemoryFiles = [root, "child/main.tf", "text.tftpl"].into_iter().zip(text.split("\n---\n")).collect();
    let report = Validator::new(&files, &SCHEMAS).validate(".");
    report.render(false);
    let refused = report.findings().iter().find(|finding| finding.detail.starts_with("hcl-rs refuses"));
    assert!(refused.is_none(), "the scan let through what hcl-rs cannot parse: {refused:?}");
});
