//! What no case can hold: bytes that are not UTF-8, trees too large to write out, and a root below the top folder.

use tfcase_validator::{MemoryFiles, Schemas, Validator};

fn codes(files: &MemoryFiles) -> Vec<&'static str> {
    let report = Validator::new(files, &Schemas::embedded()).validate(".");
    report.findings().iter().map(|finding| finding.code.name()).collect()
}

fn codes_of(bytes: &[u8]) -> Vec<&'static str> {
    codes(&MemoryFiles::from_iter([("main.tf", bytes)]))
}

#[test]
fn latin_1_passes_in_comments_only() {
    assert_eq!(codes_of(b"# caf\xe9\nlocals {\n  a = [\n    1, /* \xe9 */\n  ]\n}\n"), [""; 0]);
    assert_eq!(codes_of(b"# caf\xe9\nlocals {\n  a = [\"caf\xe9\"]\n}\n"), ["invalid-character"]);
    assert_eq!(codes_of("locals {\n  a = \"\u{fffd}\"\n}\n".as_bytes()), [""; 0]);
}

#[test]
fn utf_16_is_one_error() {
    let bytes: Vec<u8> = "\u{feff}locals {\n  a = 1\n}\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(codes_of(&bytes), ["invalid-character"]);
}

#[test]
fn calls_that_double_are_refused() {
    let calls =
        |to: usize| format!("module \"a\" {{ source = \"../m{to}\" }}\nmodule \"b\" {{ source = \"../m{to}\" }}\n");
    let mut files: MemoryFiles = (0..40).map(|level| (format!("m{level}/main.tf"), calls(level + 1))).collect();
    files.insert("m40/main.tf", "");
    files.insert("main.tf", "module \"top\" { source = \"./m0\" }\n");
    assert_eq!(codes(&files), ["too-many-modules"]);
}

#[test]
fn path_module_in_a_source_starts_from_a_root_that_is_not_the_top_folder() {
    let files = MemoryFiles::from_iter([
        ("live/main.tf", r#"module "app" { source = "../app" }"#),
        ("app/main.tf", r#"module "layout" { source = "./${file("${path.module}/layout.txt")}" }"#),
        ("app/layout.txt", "flat"),
        ("app/flat/main.tf", ""),
    ]);
    let report = Validator::new(&files, &Schemas::embedded()).validate("live");
    assert_eq!(report.render(false), "");
}
