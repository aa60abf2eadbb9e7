//! What the matrix page is given. `.ci/page` tries the page itself in a browser.

use super::*;
use crate::sandbox::{VALID, WRONG};

#[test]
fn the_ending_of_the_output_chooses_the_format() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("bless --engine all").exits(0);
    for (file, start) in [("a.HTML", "<!doctype"), ("a.json", "{"), ("a.xml", "<?xml"), ("a.md", "## "), ("a", "terra")]
    {
        sandbox.tfcase(&format!("matrix -o {file}")).exits(0).says("3 same");
        assert!(sandbox.read(file).starts_with(start), "{file}");
    }
    sandbox.tfcase("matrix --format json -o a.html").exits(0);
    assert!(sandbox.read("a.html").starts_with('{'));
}

#[test]
fn merging_keeps_the_order_of_columns() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("matrix --engine terraform@1.2.0 --engine terraform@1.0.0 -o part.json");
    let merged = sandbox.tfcase("matrix --merge part.json part.json --format json").json();
    assert_eq!(merged["releases"], serde_json::json!(["terraform@1.2.0", "terraform@1.0.0"]));
}

#[test]
fn a_report_has_its_date_and_commit() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    let git = |arguments: &str| crate::sandbox::Ran::of(sandbox.command("git").args(arguments.split(' '))).exits(0);
    git("init");
    git("-c user.name=t -c user.email=t@example.com -c commit.gpgsign=false commit --allow-empty -m t");
    sandbox.tfcase("matrix -o part.json");
    let merged = sandbox.tfcase("matrix --merge part.json --format html");
    merged.says(git("rev-parse HEAD").stdout.trim()).says(" UTC</time>");
}

#[test]
fn drift_in_fixed_comes_with_those_files() {
    let sandbox = corpus(&[("cases/a/b.yaml", &format!("{WRONG}fixed: {{main.tf: '# mended'}}\n"))]);
    let unless_mended = format!("if ! grep -q mended main.tf; then\n{}\nfi\n{ACCEPTS}", refuses(UNDECLARED, 2));
    release(&sandbox, REFERENCE, &unless_mended);
    sandbox.tfcase("bless --engine all").exits(0);
    release(&sandbox, REFERENCE, &refuses(UNDECLARED, 2));
    let page = sandbox.tfcase("matrix --format html").exits(1).says(r#""withFixed":true"#).says("# mended");
    page.says("tfcase bless --engine terraform@1.2.0 a");
}

#[test]
fn a_stale_cell_says_what_changed() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("bless --engine all").exits(0);
    sandbox.edit("expected/a/b.engines.yaml", "terraform@1.0.0", "terraform@1.0.0 with tls 3.0.0");
    sandbox.tfcase("matrix").exits(1).says("1.0.0: it was recorded with tls 3.0.0, and ran with no provider");
    sandbox.edit("cases/a/b.yaml", "a = 1", "a = 2");
    sandbox.tfcase("matrix").exits(1).says("1.1.0: the case's files or pins have changed since the record\n");
}

#[test]
fn no_field_brings_a_control_character_into_the_page() {
    let text = r#""https://example.com/\e[2J\u202e\u0085""#;
    let case = format!("{VALID}source: {text}\ntags: [{text}]\nreported: {{error: {text}}}\n");
    let sandbox = corpus(&[("cases/a\u{202e}.yaml", &case), ("cases/b.yaml", &format!("{text}: 1"))]);
    let page = sandbox.tfcase("matrix --format html").exits(1).says(r"\u{1b}[2J\u{202e}\u{85}");
    page.omits("\u{1b}").omits("\u{202e}").omits("\u{85}").omits(r"\u001b");
}

#[test]
fn a_build_of_a_provider_is_rerun_with_it_and_never_blessed() {
    let sandbox = corpus(&[("cases/a.yaml", "title: t\nconfig: resource \"tls_x\" \"a\" {}\nexpect: []\n")]);
    sandbox.edit("engines.yaml", "some: {}", "some: {tls: 4.0.0}");
    script(&sandbox, "../cache/packages/terraform-provider-tls/4.0.0/terraform-provider-tls", "");
    script(&sandbox, "bin/mine", "");
    sandbox.tfcase("bless --engine all").exits(0);
    release(&sandbox, REFERENCE, &refuses("Bad", 1));
    sandbox.tfcase("matrix --engine terraform@1.2.0 --dev-provider tls=bin/mine -o m.json").exits(1);
    let page = sandbox.tfcase("matrix --merge m.json --format html").exits(1).omits("tfcase bless");
    page.says("tfcase matrix --no-cache --dev-provider 'tls=./bin/mine' --engine terraform@1.2.0 a");
}

#[test]
fn a_run_that_compares_nothing_is_neither_drift_nor_free_of_it() {
    let sandbox = corpus(&[("cases/a.yaml", VALID)]);
    sandbox.tfcase("matrix --format html").exits(1).says("<title>tfcase matrix: Incomplete</title>");
    sandbox.tfcase("matrix --format markdown").exits(1).says("## Incomplete\n");
}
