//! `tfcase reduce --engine`.

use super::{ACCEPTS, REFERENCE, corpus, provider, refuses, release};

#[test]
fn keeps_what_only_a_release_reports() {
    let case =
        |config| format!("title: t\nconfig: |\n{config}expect: [{{summary: Refused}}]\nknown_gap: Provider code.\n");
    let sandbox =
        corpus(&[("cases/a/b.yaml", &case("  locals {\n    fine = 1\n    bad = 2\n  }\n  variable \"v\" {}\n"))]);
    release(&sandbox, REFERENCE, &format!("if grep -q bad main.tf; then\n{}\nfi\n{ACCEPTS}", refuses("Refused", 1)));
    sandbox.tfcase("reduce a/b").exits(2).says("give the release that meets it with --engine");
    sandbox.tfcase(&format!("reduce a/b --engine terraform@{REFERENCE}")).exits(0).says("kept error: Refused");
    assert_eq!(sandbox.read("cases/a/b.yaml"), case("  locals {\n    bad = 2\n  }\n"));
}

#[test]
fn a_false_error_stays_false() {
    let block = "  resource \"tls_cert_request\" \"a\" {\n    private_key_pem = \"x\"\n    dynamic \"subject\" {\n      for_each = local.names\n      iterator = \"name\"\n      content {}\n    }\n  }\n";
    let case = |spare| {
        format!(
            "title: t\nconfig: |\n{block}\n  locals {{\n    names = []\n{spare}  }}\nexpect: [{{summary: Refused}}]\n"
        )
    };
    let sandbox = corpus(&[("cases/a/b.yaml", &case("    spare = 1\n"))]);
    sandbox.edit("engines.yaml", "some: {}", "some: {tls: 4.0.0}");
    provider(&sandbox, "tls", "4.0.0");
    let flags_both = "grep -q local.names main.tf && grep -q iterator main.tf";
    release(&sandbox, REFERENCE, &format!("if {flags_both}; then\n{}\nfi\n{ACCEPTS}", refuses("Refused", 1)));
    sandbox.tfcase(&format!("reduce a/b --engine terraform@{REFERENCE}")).exits(0);
    assert_eq!(sandbox.read("cases/a/b.yaml"), case(""));
}
