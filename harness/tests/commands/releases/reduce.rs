//! `tfcase reduce --engine`.

use super::{ACCEPTS, REFERENCE, corpus, refuses, release};

#[test]
fn keeps_what_only_a_release_reports() {
    let case =
        |config| format!("title: t\nconfig: |\n{config}expect: [{{summary: Refused}}]\nknown_gap: Provider code.\n");
    let sandbox =
        corpus(&[("cases/a/b.yaml", &case("  locals {\n    fine = 1\n    bad = 2\n  }\n  variable \"v\" {}\n"))]);
    release(&sandbox, REFERENCE, &format!("if grep -q bad main.tf; then\n{}\nfi\n{ACCEPTS}", refuses("Refused", 1)));
    sandbox.tfcase("reduce a/b").exits(2).says("no diagnostic to keep");
    sandbox.tfcase(&format!("reduce a/b --engine terraform@{REFERENCE}")).exits(0).says("kept error: Refused");
    assert_eq!(sandbox.read("cases/a/b.yaml"), case("  locals {\n    bad = 2\n  }\n"));
}
