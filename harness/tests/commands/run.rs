//! What makes a case pass or fail, and what `bless` may do about it.

use crate::sandbox::{BINARY, Ran, Sandbox, VALID, WRONG};

const CASE: &str = "cases/a/wrong.yaml";
const SNAPSHOT: &str = "expected/a/wrong.txt";

#[test]
fn a_missing_snapshot_fails_until_it_is_blessed() {
    let sandbox = Sandbox::with(&[(CASE, WRONG), ("cases/a/valid.yml", VALID)]);
    sandbox.tfcase("run").exits(1).says("tfcase bless a/wrong").says("0 passed, 2 failed");
    assert!(!sandbox.path("expected").exists());
    sandbox.tfcase("bless").exits(0).says("2 snapshots written");
    sandbox.tfcase("run").exits(0).says("2 passed, 0 failed");
    sandbox.tfcase("bless").exits(0).omits("written");
    assert_eq!(sandbox.read(CASE), WRONG);
}

#[test]
fn a_changed_message_fails_with_a_diff() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    sandbox.edit(SNAPSHOT, "undeclared input", "unheard-of input");
    let ran = sandbox.tfcase("run").exits(1).says("cases/a/wrong.yaml:6: the output differs from expected/a/wrong.txt");
    ran.says("<error[").says(">error[").says("rerun: tfcase run a/wrong").omits("\u{1b}");
}

#[test]
fn a_moved_range_fails() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    sandbox.edit(SNAPSHOT, " ^^", "^^^");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["changed-snapshot"]);
}

#[test]
fn a_lost_diagnostic_fails() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    sandbox.edit(CASE, "value = var.missing", "value = 1");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["missing-diagnostic", "changed-snapshot"]);
    sandbox.tfcase("run").says("cases/a/wrong.yaml:7: this was expected").says("near: var.missing");
}

#[test]
fn an_extra_diagnostic_fails() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    sandbox.edit(CASE, "expect:", "  locals { b = var.other }\nexpect:");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["unexpected-diagnostic", "changed-snapshot"]);
}

#[test]
fn bless_cannot_make_a_wrong_expect_pass() {
    let wrong = WRONG.replace("near: var.missing", "near: var.other");
    let sandbox = Sandbox::with(&[(CASE, &wrong)]);
    sandbox.tfcase("bless").exits(1).says("`near` does not match");
    assert_eq!((sandbox.read(CASE), sandbox.path(SNAPSHOT).exists()), (wrong.clone(), false));

    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    sandbox.write(CASE, wrong);
    sandbox.tfcase("bless").exits(1);
    sandbox.tfcase("run").exits(1).omits("tfcase bless");
}

#[test]
fn a_misspelt_code_gets_a_suggestion() {
    let sandbox = Sandbox::with(&[(CASE, &VALID.replace("[]", "[{code: no-shcema}]"))]);
    sandbox.tfcase("run").exits(1).says("did you mean `no-schema`?");
}

#[test]
fn a_known_gap_is_counted_apart_and_fails_once_it_closes() {
    let gap = WRONG.replace("value = var.missing", "value = 1") + "known_gap: Only the provider checks this\n";
    let sandbox = Sandbox::blessed(&[(CASE, &gap)]);
    sandbox.tfcase("run").exits(0).says("0 passed, 0 failed, 1 known gap");
    sandbox.edit(CASE, "value = 1", "value = var.missing");
    sandbox.tfcase("bless").exits(1).says("wrong.yaml:9: the validator now meets `expect`; remove `known_gap`");
}

#[test]
fn a_fix_must_be_valid() {
    let sandbox = Sandbox::blessed(&[(CASE, &format!("{WRONG}fixed:\n  more.tf: variable \"missing\" {{}}\n"))]);
    sandbox.edit(CASE, "variable \"missing\"", "variable \"other\"");
    sandbox.tfcase("run").exits(1).says("wrong.yaml:9: `fixed` does not mend");
    sandbox.edit(CASE, "fixed:", "fixed:\n  main.tf: null");
    sandbox.tfcase("run").exits(0);
}

#[test]
fn a_fix_for_a_warning_must_remove_it() {
    let case =
        "title: t\nconfig: resource \"nobody_thing\" \"a\" {}\nexpect: [{code: no-schema}]\nfixed: {main.tf: ''}\n";
    let sandbox = Sandbox::blessed(&[(CASE, case)]);
    sandbox.edit(CASE, "{main.tf:", "{other.tf:");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["not-fixed"]);
}

#[test]
fn a_case_that_cannot_run_is_never_blessed_and_hides_no_other() {
    let pinned = format!("{VALID}schema:\n  providers: {{aws: 0.0.1}}\n");
    let sandbox = Sandbox::with(&[("cases/a.yaml", &pinned), ("cases/b.yaml", "titel: x"), ("cases/c.yaml", VALID)]);
    assert_eq!(sandbox.tfcase("bless --format json").exits(1).kinds(), ["unavailable", "unreadable"]);
    assert_eq!(std::fs::read_dir(sandbox.path("expected")).unwrap().count(), 1);
    sandbox
        .tfcase("run")
        .says("cases/b.yaml:1: unknown field `titel`; did you mean `title`?")
        .says("1 passed, 2 failed");
}

#[test]
fn an_orphan_is_reported_and_bless_removes_it() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG), ("cases/a/valid.yaml", VALID)]);
    sandbox.write("expected/notes.md", "kept");
    std::fs::remove_file(sandbox.path(CASE)).unwrap();
    sandbox.tfcase("run").exits(1).says("ORPHAN expected/a/wrong.txt");
    assert!(sandbox.path(SNAPSHOT).exists());
    sandbox.tfcase("bless").exits(0).says("removed expected/a/wrong.txt");
    sandbox.tfcase("run").exits(0);
    assert_eq!(sandbox.read("expected/notes.md"), "kept");
}

#[test]
fn filters_choose_by_id_path_and_tag() {
    let tagged = format!("{VALID}tags: [blue]\n");
    let sandbox = Sandbox::with(&[("cases/a/x.yaml", VALID), ("cases/a/xy.yaml", &tagged), ("cases/b/a.yml", VALID)]);
    for (filter, ids) in [
        ("", "a/x a/xy b/a"),
        ("a/x", "a/x"),
        ("a", "a/x a/xy"),
        ("x", "a/x a/xy"),
        ("cases/b/a.yml", "b/a"),
        ("./cases/a/", "a/x a/xy"),
        ("tag:blue", "a/xy"),
        ("--tag blue b", "a/xy b/a"),
        ("--shard 1/2", "a/x b/a"),
        ("--shard 2/2", "a/xy"),
    ] {
        let listed = sandbox.tfcase(&format!("run --list {filter}")).exits(0).stdout;
        assert_eq!(listed.lines().collect::<Vec<_>>().join(" "), ids, "{filter}");
    }
    sandbox.tfcase("run a/x a/xyz").exits(2).says("no case matches `a/xyz`; did you mean `a/xy`?");
    sandbox.tfcase("run tag:bleu").exits(2).says("did you mean `blue`?");
    sandbox.tfcase("run --shard 3/2").exits(2);
}

#[test]
fn the_corpus_is_the_nearest_or_the_one_named() {
    let sandbox = Sandbox::with(&[("tests/cases/a.yaml", VALID), ("empty/cases/README.md", "")]);
    sandbox.tfcase("run --corpus tests").exits(1).says("tfcase bless --corpus tests a");
    Ran::of(sandbox.command(BINARY).arg("bless").current_dir(sandbox.path("tests/cases"))).exits(0);
    sandbox.tfcase("--corpus tests run").exits(0);
    sandbox.tfcase("run --corpus nowhere").exits(2).says("tfcase init");
    sandbox.tfcase("run --corpus empty").exits(2).says("holds no case");
    sandbox.write("tests/cases/a.yml", VALID);
    sandbox.tfcase("run --corpus tests").exits(2).says("are the same case");
}

#[test]
fn a_checkout_with_crlf_passes_and_is_not_rewritten() {
    let sandbox = Sandbox::blessed(&[(CASE, WRONG)]);
    for path in [CASE, SNAPSHOT] {
        sandbox.write(path, format!("\u{feff}{}", sandbox.read(path).trim_end().replace('\n', "\r\n")));
    }
    sandbox.tfcase("bless").exits(0).omits("written");
}

#[test]
fn the_entry_that_a_failure_offers_can_be_pasted() {
    let start = &WRONG[..WRONG.find("expect:").unwrap()];
    let sandbox = Sandbox::with(&[(CASE, &format!("{start}expect: []\n"))]);
    let report = sandbox.tfcase("run --format json").exits(1).json();
    let (_, entry) = report["cases"][0]["failures"][0]["detail"].as_str().unwrap().split_once("`expect`:").unwrap();
    sandbox.write(CASE, format!("{start}expect:{entry}"));
    sandbox.tfcase("bless").exits(0);
}

#[test]
fn a_case_that_checks_nothing_does_not_pass() {
    let sandbox = Sandbox::with(&[(CASE, "title: t\nfiles: {module/main.tf: wrong}\nexpect: []\n")]);
    sandbox.tfcase("bless").exits(1).says("the root module has no .tf file");
}
