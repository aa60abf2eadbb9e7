//! What `add` must not let through, and the encodings that it reads.

use serde_json::json;

use super::{Added, REPORT, corpus};

#[test]
fn a_secret_is_in_no_file_and_no_output() {
    let report = r#"```hcl
locals {
  first = "made up 7!"
}
resource "aws_ssm_parameter" "a" {
  name  = "a"
  type  = "SecureString"
  value = local.first
  tier  = local.first.name
}
```
```
Error: Cannot read "made up 7!"
```"#;
    for flags in ["--json", "--no-reduce --dry-run", "--list", "--no-reduce --name a/b"] {
        let sandbox = corpus();
        sandbox.write("report.md", report);
        sandbox.tfcase(&format!("add report.md {flags}")).exits(0).omits("made up");
        if flags.contains("--name") {
            let case = sandbox.read("cases/a/b.yaml");
            assert!(case.contains("first = \"REDACTED\"") && !case.contains("made up"), "{case}");
        }
    }
}

#[test]
fn a_report_in_utf_16_gives_the_same_case() {
    let added = |bytes: &[u8]| {
        let sandbox = corpus();
        sandbox.write("report", bytes);
        Added::of(&sandbox, sandbox.tfcase("add report --json")).is("reproduces").yaml
    };
    for text in [REPORT.to_owned(), format!("{:#}", json!({"title": "Why?", "body": REPORT}))] {
        let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(added(&saved.encode_utf16().flat_map(order).collect::<Vec<u8>>()), added(text.as_bytes()));
        }
    }
}
