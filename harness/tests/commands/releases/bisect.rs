//! `tfcase bisect`, and what `history` blames.

use super::archives::{mirror_of, mirrored, serve};
use super::*;
use crate::sandbox::VALID;

/// A release that refuses the case when it is offered one of these versions of tls, given as a shell pattern.
fn refuses_with_tls(versions: &str) -> String {
    format!("if ls -d ../plugins/*.terraform.io/*/tls/{versions} >&2; then\n{}\nfi\n{ACCEPTS}", refuses("Gone", 1))
}

#[test]
fn few_releases_are_installed_and_those_that_cannot_run_are_stepped_over() {
    let versions: Vec<String> = (0..64).map(|minor| format!("1.{minor}.0")).collect();
    let body = |minor| match minor {
        0 | 31 | 40 => "exit 3".into(),
        ..41 => ACCEPTS.into(),
        _ => refuses("Bad", 1),
    };
    let releases: Vec<_> = versions.iter().enumerate().map(|(minor, it)| ("terraform", &**it, body(minor))).collect();
    let sandbox = Sandbox::with(&[("cases/a/b.yaml", VALID), ("engines.yaml", ENGINES)]);
    let server = serve(mirror_of(&releases));
    sandbox.tfcase("bisect a/b").exits(2).says("or give --install");

    let ran = mirrored(&sandbox, &server, "bisect a/b --install").exits(0);
    ran.says("regressed in terraform@1.41.0, or in terraform 1.40.0, which cannot run").says("may have changed more");
    assert!(std::fs::read_dir(sandbox.path("../cache/packages/terraform")).unwrap().count() <= 12);
    let found = &sandbox.tfcase("bisect a/b --json").exits(0).json()["found"];
    assert_eq!([&found["before"]["version"], &found["after"]["version"]], ["1.39.0", "1.41.0"]);
    mirrored(&sandbox, &server, "bisect a/b --install --from 1.50.0").exits(1).says("no change found");
    mirrored(&sandbox, &server, "bisect a/b --install --to 1.1.0").exits(2).says("nothing was compared");
}

#[test]
fn a_second_change_is_pointed_out() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    for (version, summary) in [(OLD, "One"), (MIDDLE, "Two"), (REFERENCE, "Three")] {
        release(&sandbox, version, &refuses(summary, 1));
    }
    sandbox.tfcase("bisect a/b").exits(0).says("reworded in terraform@1.1.0\n").says("go on with --from 1.1.0");
}

#[test]
fn the_versions_of_a_provider_are_searched() {
    let sandbox = corpus(&[("cases/a/b.yaml", USES_TLS)]);
    (1..=6).for_each(|major| provider(&sandbox, "tls", &format!("{major}.0.0")));
    release(&sandbox, REFERENCE, &refuses_with_tls("[4-6].0.0"));
    sandbox.tfcase("bisect a/b --provider tls").exits(0).says("regressed in tls 4.0.0\n");
    sandbox.tfcase("bisect a/b --provider tsl").exits(2).says("no chosen case uses a provider `tsl`");
}

#[test]
fn a_history_tells_a_providers_change_from_a_releases() {
    let sandbox = corpus(&[("cases/a/b.yaml", USES_TLS)]);
    let engines = ENGINES.replace("{some: {}}", "{some: {tls: 4.0.0}, old: {tls: 3.0.0}}");
    sandbox.write("engines.yaml", engines.replace("1.0.0: some", "1.0.0: old"));
    ["3.0.0", "4.0.0"].into_iter().for_each(|version| provider(&sandbox, "tls", version));
    for (refused, blamed) in [("*", "terraform@1.1.0"), ("4.0.0", "tls 4.0.0")] {
        [MIDDLE, REFERENCE].into_iter().for_each(|version| release(&sandbox, version, &refuses_with_tls(refused)));
        sandbox.tfcase("history a/b").exits(0).says(&format!("changes: regressed in {blamed} ("));
    }
    assert_eq!(sandbox.tfcase("history a/b --json").json()["releases"][1]["cause"], "provider");

    sandbox.tfcase("bless --engine all").exits(0);
    sandbox.tfcase("engines remove all").exits(0);
    sandbox.tfcase("history a/b").exits(0).says("regressed in terraform@1.1.0 or tls 4.0.0 (");
}
