//! What must never be green, recorded or blamed on a release.

use super::*;
use crate::sandbox::{VALID, WRONG};

#[test]
fn an_empty_cache_is_no_success() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("bless --engine builtin --engine all").exits(0);
    sandbox.tfcase("engines remove all").exits(0);
    for command in ["matrix", "matrix --format html", "run --engine all --engine builtin", "bless --engine all"] {
        sandbox.tfcase(command).exits(1).says("nothing was compared").omits("ok:").omits("No drift");
    }
    assert_eq!(sandbox.tfcase("matrix --format json").json()["success"], false);
    sandbox.tfcase("bless --engine all --missing").exits(0);
}

#[test]
fn an_upgrade_counts_only_what_it_compared() {
    let sandbox = corpus(&[("cases/a/b.yaml", USES_TLS), ("cases/a/c.yaml", VALID)]);
    ["3.0.0", "4.0.0"].into_iter().for_each(|version| provider(&sandbox, "tls", version));
    let upgrade = |flags: &str| sandbox.tfcase(&format!("matrix --provider tls@3.0.0 {flags}"));
    upgrade("--provider tls@4.0.0").exits(0).says("1 baseline, 1 same, 2 skipped");
    upgrade("--provider tls@4.0.0 --shard 2/2").exits(0);
    upgrade("--provider tls@4.0.0 --provider tls@5.0.0").exits(1).says("first version on terraform@1.2.0+tls@5.0.0");
    upgrade("--provider tsl@4.0.0").exits(2).says("did you mean `tls`?");
    upgrade("--provider tls@3.0.0").exits(2).says("compared with itself");
}

#[test]
fn a_fault_of_the_machine_is_neither_recorded_nor_cached() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    for fault in ["fork/exec x: permission denied", "Failed to load plugin schemas", "Plugin did not respond"] {
        release(&sandbox, OLD, &refuses(fault, 1));
        sandbox.tfcase("bless --engine terraform@1.0.0").exits(1).says("a fault of the machine");
        assert!(!sandbox.path("expected").exists() && !sandbox.path("../cache/results").exists());
    }
    sandbox.write("cases/a/b.yaml", VALID.replace('1', "\"Plugin did not respond\""));
    sandbox.tfcase("bless --engine terraform@1.0.0").exits(0).says("1 record written");
}

#[test]
fn a_skip_is_no_regression() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("bless --engine all").exits(0);
    release(&sandbox, OLD, &refuses("Incompatible API version with plugin", 1));
    release(&sandbox, MIDDLE, &refuses("Failed to load plugin schemas: incompatible API version with plugin", 1));
    sandbox.tfcase("matrix").exits(0).says("1 same, 2 skipped");
}

#[test]
fn a_case_pins_the_detail_that_a_release_gives() {
    let sandbox = corpus(&[("cases/a/b.yaml", &format!("{WRONG}    release_detail: has not been declared\n"))]);
    let says = |detail: &str| refuses(UNDECLARED, 2).replace(r#""range""#, &format!(r#""detail":"{detail}","range""#));
    release(&sandbox, REFERENCE, &says("It has not been declared."));
    sandbox.tfcase("bless --engine builtin --engine terraform@1.2.0").exits(0);
    sandbox.tfcase("matrix --engine terraform@1.2.0").exits(0);

    [OLD, REFERENCE].into_iter().for_each(|version| release(&sandbox, version, &says("Another rule.")));
    sandbox.tfcase("matrix --engine terraform@1.2.0").exits(1).says("does not hold `has not been declared`");
    for command in ["run --engine terraform@1.2.0", "bless --engine terraform@1.2.0", "run --engine terraform@1.0.0"] {
        sandbox.tfcase(command).exits(1).says("does not meet `expect`").says("Another rule.");
    }
}

#[test]
fn a_null_does_not_turn_a_check_off() {
    for field in ["near: null", "near:", "message: ~", "release_detail: null"] {
        let sandbox = Sandbox::with(&[("cases/a/b.yaml", &WRONG.replace("near: var.missing", field))]);
        sandbox.tfcase("run").exits(1).says("checks nothing");
    }
}
