//! The remedy, and the reply in Markdown.

use super::{add, corpus, report};

const PET: &str = r#"resource "random_pet" "a""#;

fn misspelt(line: &str) -> String {
    report(&format!("{PET} {{\n{line}\n}}"), "Unsupported argument", PET, line, "")
}

#[test]
fn a_fix_is_proposed_only_if_it_works() {
    add(&misspelt("  lenght = 2"), "").holds("fixed:\n  main.tf: |").holds("length = 2");
    add(&misspelt("  lenght = [2]"), "--no-reduce").is("reproduces").lacks("fixed:");
}

#[test]
fn the_reply_has_the_status_the_code_the_versions_and_the_remedy() {
    let sandbox = corpus();
    sandbox.write("a.md", format!("Terraform v1.4.2\n{}", misspelt("  lenght = 2")));
    let reply = sandbox.tfcase("add a.md --format markdown").exits(0).stdout;
    let block = |line: &str| format!("`main.tf`\n\n```hcl\n{PET} {{\n  {line}\n}}\n```\n");
    let expected = format!(
        "**This reproduces** (`reproduces`, at `validate`): `the reported error appears`\n\n### Configuration\n\n{}\n\
         ### Versions\n\n| version | result |\n| --- | --- |\n| `the report (terraform 1.4.2)` | `Unsupported argument` |\n\
         | `tfcase's own validator` | `error: Unsupported argument (main.tf:2)` |\n\n### Remedy\n\n{}",
        block("lenght = 2"),
        block("length = 2")
    );
    pretty_assertions::assert_eq!(reply, expected);
}

#[test]
fn the_reporters_text_stays_text() {
    let sandbox = corpus();
    let body = "locals {\n  a = \"`` @ann\"\n}\nError: @ann | <b>`odd`</b> thing";
    sandbox.write("a.md", body);
    let ran = sandbox.tfcase("add a.md --format markdown").exits(0);
    ran.says("| `` @ann \\| <b>`odd`</b> thing `` |").says("```hcl\nlocals {");
}
