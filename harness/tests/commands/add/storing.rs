//! What is written and printed, and what never is.

use serde_json::json;

use super::{Added, REPORT, add, corpus};

#[test]
fn a_case_is_never_overwritten() {
    let sandbox = corpus();
    sandbox.write("a.md", REPORT);
    sandbox.write("cases/mine/kept.yml", "not even a case");
    sandbox.tfcase("add a.md --name mine/kept").exits(2).says("mine/kept already exists");
    assert_eq!(sandbox.read("cases/mine/kept.yml"), "not even a case");
    sandbox.tfcase("add a.md").exits(0).says("wrote  expected/reported/unsupported-argument-null-resource-length.txt");
    sandbox.write("b.md", REPORT.replace("hook", "other"));
    sandbox.tfcase("add b.md").exits(0).says("null-resource-length-2.yaml");
}

#[test]
fn a_known_source_is_noticed() {
    let sandbox = corpus();
    sandbox.write("a.md", REPORT);
    sandbox.write("b.md", REPORT.replace("length", "width"));
    let first = sandbox.tfcase("add a.md --link https://x.test/1 --json").json();
    for again in ["add a.md --json", "add b.md --link https://X.test/1/ --json"] {
        let again = sandbox.tfcase(again).exits(0).json();
        assert_eq!(
            (&again["case"], &again["already_in_corpus"], &again["written"]),
            (&first["case"], &first["id"], &json!(false))
        );
    }
    sandbox
        .tfcase("add b.md --link https://x.test/1 --name mine/second")
        .exits(0)
        .says("already in the corpus as")
        .says("wrote");
}

#[test]
fn a_dry_run_shows_the_case_and_writes_nothing() {
    let sandbox = corpus();
    sandbox.write("a.md", REPORT);
    sandbox.tfcase("add a.md --dry-run").exits(0).says("status  reproduces").says("near: length = 2");
    assert!(!sandbox.path("cases/reported").exists() && !sandbox.path("expected").exists());
}

#[test]
fn no_name_leads_outside() {
    let sandbox = corpus();
    sandbox.write("a.md", REPORT);
    for name in ["../out", "a/../../out", "/out"] {
        sandbox.tfcase(&format!("add a.md --name {name}")).exits(2).says("cannot name a case");
    }
    let report = "../../out.tf\n```\nmodule \"../m\" {\n  source = \"./../../up\"\n}\n```\n/etc/../x.tpl\n```\nhi\n```";
    add(report, "--no-reduce").holds("  out.tf: |").lacks("../up");
}

#[test]
fn secrets_are_neither_written_nor_printed() {
    let secrets = ["AKIAFAKEFAKEFAKEFAKE", "fake-hunter2", "111122223333", "ann@corp.test", "FAKEKEYFAKEKEYFAKEKEY"];
    let code = "locals {\n  # from ann@corp.test\n  key = <<E\n-----BEGIN PRIVATE KEY-----\nFAKEKEYFAKEKEYFAKEKEY\n-----END PRIVATE KEY-----\nE\n  \
                **password** = \"fake-hunter2\" <-- not AKIAFAKEFAKEFAKEFAKE\n  role = \"arn:aws:iam::111122223333:root\"\n}";
    let body = format!("prod-111122223333.tf\n```\n{code}\n```\nError: ann@corp.test may not use fake-hunter2");
    let sandbox = corpus();
    sandbox.write("a.json", json!({"title": "Login of ann@corp.test fails in 111122223333", "body": body}).to_string());
    let mut shown = ["--list", "--dry-run", "--json"]
        .map(|flag| sandbox.tfcase(&format!("add a.json {flag}")).exits(0).stdout)
        .concat();
    let added = Added::of(&sandbox, sandbox.tfcase("add a.json --json")).expects(&[]).edited("replaced 1 private key");
    shown += &added.holds("title: Login of user1@example.com fails").yaml;
    for secret in secrets {
        assert!(!shown.contains(secret), "{secret} in:\n{shown}");
    }
}

#[test]
fn control_characters_stay_off_the_terminal() {
    let sandbox = corpus();
    sandbox.write("a.md", "# Odd \x1b]0;title\x07\nlocals {\n  a = \"\x1b]0;x\x07\u{9b}\"\n}\nError: \x07\u{9b}2J");
    for flags in ["--list", "--dry-run", "--json"] {
        sandbox.tfcase(&format!("add a.md {flags}")).exits(0).omits("\x1b").omits("\x07").omits("\u{9b}");
    }
    sandbox.tfcase("add a.md --json").exits(0).json();
}
