//! `run` and `bless` with `--engine`, and the cache.

use super::*;
use crate::sandbox::{BINARY, Ran, VALID, WRONG};

const RECORD: &str = "expected/a/b.engines.yaml";

#[test]
fn releases_that_say_the_same_share_a_group() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    release(&sandbox, MIDDLE, &refuses("Bad", 2));
    sandbox.tfcase("bless --engine all").exits(0).says("1 record written");
    let groups = "results:\n- releases:\n  - terraform@1.0.0\n  - terraform@1.2.0\n  said: []\n\
                  - releases:\n  - terraform@1.1.0\n  said:\n  - error: Bad\n    at: main.tf:2\n";
    assert!(sandbox.read(RECORD).ends_with(groups), "{}", sandbox.read(RECORD));
    sandbox.tfcase("run --engine all").exits(0).says("3 passed");
    sandbox.tfcase("bless --engine all").exits(0).omits("written");
}

#[test]
fn recording_one_release_keeps_the_others_even_at_once() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    let bless = |version| sandbox.command(BINARY).args(["bless", "--engine", &format!("terraform@{version}")]).output();
    std::thread::scope(|scope| [OLD, MIDDLE, REFERENCE].map(|version| scope.spawn(move || bless(version))).len());
    assert_eq!(sandbox.read(RECORD).matches("terraform@").count(), 3);
}

#[test]
fn without_a_record_a_release_is_held_to_expect() {
    let expects_none = "title: t\nconfig: |\n  locals {\n    a = 1\n    a = 2\n  }\nexpect: []\n";
    let sandbox = corpus(&[("cases/a/b.yaml", WRONG), ("cases/a/c.yaml", expects_none)]);
    release(&sandbox, OLD, &refuses(UNDECLARED, 2));
    release(&sandbox, MIDDLE, &refuses(UNDECLARED, 1));
    sandbox.tfcase("run a/b --engine terraform@1.0.0").exits(0);
    sandbox.tfcase("run a/b --engine terraform@1.1.0").exits(1).says("terraform@1.1.0 does not meet `expect`");
    sandbox.tfcase("run a/b --engine terraform@1.2.0").exits(1);
    sandbox.tfcase("run a/c --engine terraform@1.0.0").exits(1).says(UNDECLARED);
    assert!(!sandbox.path("expected").exists());
}

#[test]
fn a_changed_case_makes_its_record_stale_and_a_changed_title_does_not() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), ("cases/a/c.yaml", &VALID.replace('1', "3"))]);
    sandbox.tfcase("bless --engine builtin --engine all").exits(0);
    sandbox.write("cases/a/b.yaml", VALID.replace("Nothing", "Little").replace('\n', "\r\n"));
    sandbox.tfcase("run").exits(0);

    sandbox.edit("cases/a/b.yaml", "a = 1", "a = 2");
    assert_eq!(sandbox.tfcase("run --format json").exits(1).kinds(), ["stale-record"]);
    assert_eq!(sandbox.tfcase("run --engine terraform@1.0.0 --format json").exits(1).kinds(), ["stale-record"]);
    calls(&sandbox);
    sandbox.tfcase("bless --engine all --missing --no-cache").exits(0).says("1 record written");
    assert_eq!(calls(&sandbox).len(), 3);
    sandbox.tfcase("run").exits(0);
}

#[test]
fn a_result_is_cached_until_the_case_or_the_program_changes() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    let runs = |flags: &str| {
        sandbox.tfcase(&format!("run --engine terraform@1.0.0 {flags}"));
        calls(&sandbox).len()
    };
    assert_eq!([runs(""), runs(""), runs("--no-cache")], [1, 0, 1]);
    sandbox.edit("cases/a/b.yaml", "a = 1", "a = 2");
    assert_eq!([runs(""), runs("")], [1, 0]);
    release(&sandbox, OLD, &refuses("Bad", 1));
    assert_eq!(runs(""), 1);
}

#[test]
fn an_error_at_init_is_the_result() {
    let case = "title: t\nconfig: 'module \"m\" { source = \"./m\" }'\nexpect: []\n";
    let sandbox = corpus(&[("cases/a/b.yaml", case)]);
    let fails = r#"printf '\nError: No folder %s/m\n\n  on main.tf line 1:\n' "$PWD" >&2; [ "$1" != init ]"#;
    script(&sandbox, "../cache/packages/terraform/1.0.0/terraform", fails);
    sandbox.tfcase("bless --engine terraform@1.0.0").exits(0);
    assert!(sandbox.read(RECORD).ends_with("  - error: No folder m\n    at: main.tf:1\n"), "{}", sandbox.read(RECORD));
}

#[test]
fn a_crash_is_kept_but_never_passes() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    release(&sandbox, OLD, "printf 'panic: boom 0xc00012abcd\\n\\ngoroutine 1\\n' >&2; exit 11");
    assert_eq!(sandbox.tfcase("run --engine terraform@1.0.0 --format json").exits(1).kinds(), ["crashed"]);
    sandbox.tfcase("bless --engine terraform@1.0.0").exits(0);
    assert!(sandbox.read(RECORD).ends_with("  crashed: 'panic: boom 0x?'\n"));
    sandbox.tfcase("run --engine terraform@1.0.0").says("0 passed").says("recorded to crash");
}

#[test]
fn what_cannot_run_is_a_visible_skip() {
    let inline = format!("{VALID}schema: {{inline: {{resource_schemas: {{}}}}}}\n");
    let pinned = "title: t\nschema: {providers: {tls: 1.0.1}}\nconfig: resource \"tls_x\" \"a\" {}\nexpect: []\n";
    let sandbox = corpus(&[("cases/a/b.yaml", &inline), ("cases/a/c.yaml", pinned)]);
    let ran = sandbox.tfcase("bless --engine terraform@1.0.0 --engine opentofu@1.9.1").exits(0).says("4 skipped");
    ran.says("inline schema").says("provider tls 1.0.1 is not installed").says("tfcase engines install opentofu@1.9.1");
    assert!(!sandbox.read(RECORD).contains("opentofu") && !sandbox.path("expected/a/c.engines.yaml").exists());
    sandbox.tfcase("run a/b --engine terraform@1.0.0 --require-engines").exits(1).says("0 failed, 1 skipped");
    sandbox.tfcase("run a/b --engine opentofu@1.9.1 --require-engines").exits(1).says("1 failed");
    assert_eq!(calls(&sandbox), [""; 0]);
}

#[test]
fn a_program_by_path_or_on_the_path_runs_with_the_users_mirror() {
    let case = "title: t\nconfig: resource \"tls_x\" \"a\" {}\nexpect: []\n";
    let sandbox = corpus(&[("cases/a/b.yaml", case)]);
    script(&sandbox, "my mirror's/terraform-provider-tls_v9.8.7", "echo Mine");
    let runs_provider = r#"printf '{"diagnostics": [{"severity": "warning", "summary": "%s"}]}' "$(../plugins/*.terraform.io/*/tls/*/*/*)""#;
    release(&sandbox, "1.7.0", runs_provider);
    let folder = sandbox.path("../cache/packages/terraform/1.7.0");
    let tfcase = |verb| {
        let mut command = sandbox.command(BINARY);
        command.args([verb, "--provider-mirror", "my mirror's", "--engine"]);
        command
    };
    Ran::of(tfcase("bless").arg(folder.join("terraform"))).exits(0);
    assert!(sandbox.read(RECORD).ends_with("terraform@1.7.0 with tls 9.8.7\n  said:\n  - warning: Mine\n"));
    Ran::of(tfcase("run").arg("terraform").env("PATH", folder)).exits(0).says("1 passed");
    sandbox.tfcase("run --engine ./nothing").exits(2).says("`./nothing` is no engine");
    sandbox.tfcase("run --engine terraform@1.15").exits(2).says("whole version");
}

#[test]
fn a_damaged_record_is_reported_and_left_alone() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), (RECORD, "<<<<<<< ours\n")]);
    sandbox.tfcase("bless --engine all").exits(1).says("cannot read expected/a/b.engines.yaml");
    assert_eq!(sandbox.read(RECORD), "<<<<<<< ours\n");
}

#[test]
fn a_record_follows_its_case_to_a_new_name() {
    let other = VALID.replace("a = 1", "a = 2");
    let sandbox = corpus(&[("cases/a.yaml", VALID), ("cases/b.yaml", &other)]);
    sandbox.tfcase("bless --engine all").exits(0);
    let records = |names: [&str; 2]| names.map(|name| sandbox.read(&format!("expected/{name}.engines.yaml")));
    let rename = |from, to| {
        std::fs::rename(sandbox.path(&format!("cases/{from}.yaml")), sandbox.path(&format!("cases/{to}.yaml"))).unwrap()
    };
    let before = records(["a", "b"]);

    // One takes the name that the other has left.
    rename("b", "c");
    rename("a", "b");
    sandbox.tfcase("run").exits(1).says("ORPHAN expected/a.engines.yaml");
    sandbox.tfcase("bless").exits(0).says("moved expected/a.engines.yaml to expected/b.engines.yaml");
    assert_eq!(records(["b", "c"]), before);

    // Blessing the new name on one release must not start an empty record.
    rename("c", "d");
    sandbox.tfcase("bless d --engine terraform@1.0.0").exits(0).says("1 record moved");
    assert_eq!(records(["b", "d"]), before);

    std::fs::remove_file(sandbox.path("cases/d.yaml")).unwrap();
    sandbox.tfcase("bless").exits(0).says("removed expected/d.engines.yaml");
    sandbox.tfcase("run").exits(0);
}
