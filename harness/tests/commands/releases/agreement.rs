//! The built-in validator beside the record of the reference release.

use super::*;
use crate::sandbox::{VALID, WRONG};

/// A case that is recorded, with no release installed any more.
fn recorded(case: &str, validate: &str) -> Sandbox {
    let sandbox = corpus(&[("cases/a/b.yaml", case)]);
    sandbox.tfcase("bless").exits(0);
    release(&sandbox, REFERENCE, validate);
    sandbox.tfcase("bless --engine terraform@1.2.0").exits(0);
    std::fs::remove_dir_all(sandbox.path("../cache")).unwrap();
    sandbox
}

fn kinds(sandbox: &Sandbox) -> Vec<String> {
    sandbox.tfcase("run --format json").kinds()
}

#[test]
fn another_verdict_needs_a_reason() {
    for (case, validate) in [(VALID, refuses("Bad", 1)), (WRONG, ACCEPTS.into())] {
        let sandbox = recorded(case, &validate);
        assert_eq!(kinds(&sandbox), ["verdicts-differ"]);
        sandbox.write("cases/a/b.yaml", format!("{case}differs: It is known\n"));
        sandbox.tfcase("run").exits(0);
    }
}

#[test]
fn a_reason_that_no_longer_holds_fails() {
    assert_eq!(kinds(&recorded(&format!("{VALID}differs: It was so\n"), ACCEPTS)), ["reason-lapsed"]);
}

#[test]
fn the_release_must_bear_a_known_gap_out() {
    let case = VALID.replace("expect: []", "expect: [{summary: Too small, near: a = 1}]\nknown_gap: Provider code");
    recorded(&case, &refuses("Too small", 2)).tfcase("run").exits(0).says("1 known gap");
    assert_eq!(kinds(&recorded(&case, &refuses("Too small", 1))), ["release-unmet"]);
    assert_eq!(kinds(&recorded(&case, ACCEPTS)), ["release-unmet"]);
}

#[test]
fn the_release_must_accept_the_fix() {
    let case = format!("{WRONG}fixed: {{main.tf: ''}}\n");
    assert_eq!(kinds(&recorded(&case, &refuses(UNDECLARED, 2))), ["release-not-fixed"]);
}

#[test]
fn another_headline_or_line_is_shown_but_passes() {
    for (summary, line, shown) in [
        (UNDECLARED, 2, "1 with the same errors"),
        (UNDECLARED, 1, "a/b with other lines"),
        ("Something else", 2, "a/b with other headlines"),
    ] {
        let sandbox = recorded(WRONG, &refuses(summary, line));
        sandbox.tfcase("run").exits(0);
        sandbox.tfcase("agreement").exits(0).says(shown);
    }
}
