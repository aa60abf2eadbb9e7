//! `tfcase matrix` and `tfcase history`.

use super::*;
use crate::sandbox::VALID;

fn states(report: &serde_json::Value) -> Vec<&str> {
    let cells = report["cases"].as_array().unwrap().iter().flat_map(|case| case["cells"].as_array().unwrap());
    cells.map(|cell| cell["state"].as_str().unwrap()).collect()
}

#[test]
fn drift_is_named_for_each_cell() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    release(&sandbox, OLD, &refuses("Bad", 1));
    release(&sandbox, MIDDLE, &refuses("Bad", 1));
    sandbox.tfcase("matrix").exits(1).says("3 unrecorded").says("nothing was compared");
    sandbox.tfcase("bless --engine all").exits(0);
    sandbox.tfcase("matrix").exits(0).says("3 same");

    release(&sandbox, OLD, ACCEPTS);
    release(&sandbox, MIDDLE, &refuses("Worse", 1));
    release(&sandbox, REFERENCE, &refuses("Bad", 1));
    assert_eq!(states(&sandbox.tfcase("matrix --format json").exits(1).json()), ["fixed", "reworded", "regressed"]);
    assert_eq!(sandbox.tfcase("run --engine all --format json").exits(1).kinds(), ["fixed", "reworded", "regressed"]);
    sandbox.tfcase("matrix").exits(1).says("    - error: Bad (main.tf:1)\n    + error: Worse (main.tf:1)\n");
    sandbox.tfcase("matrix --format junit").exits(1).says(r#"failures="3""#).says(r#"type="regressed""#);
    sandbox.tfcase("matrix --format markdown").exits(1).says("**fixed:** `a/b` on `terraform@1.0.0`");

    sandbox.edit("cases/a/b.yaml", "a = 1", "a = 2");
    sandbox.tfcase("matrix").exits(1).says("3 stale");
}

#[test]
fn a_release_that_picks_one_of_two_errors_does_not_drift() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    let flag = sandbox.path("../flag").display().to_string();
    let by_turns =
        format!("if rm '{flag}' 2>/dev/null; then\n{}\nfi\n: >'{flag}'\n{}", refuses("One", 1), refuses("Two", 1));
    release(&sandbox, OLD, &by_turns);
    sandbox.tfcase("bless --engine terraform@1.0.0").exits(0);
    sandbox.tfcase("matrix --engine terraform@1.0.0 --no-cache").exits(0).says("1 same");
}

#[test]
fn a_missing_release_fails_only_when_it_is_required() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    sandbox.tfcase("bless --engine all").exits(0);
    sandbox.tfcase("matrix --engine all --engine opentofu@1.9.1").exits(0).says("opentofu@1.9.1 is not installed");
    sandbox.tfcase("matrix --engine all --engine opentofu@1.9.1 --require-engines").exits(1);
}

#[test]
fn shards_merge_into_the_whole_and_a_lost_one_is_noticed() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), ("cases/a/c.yaml", VALID), ("cases/a/d.yaml", VALID)]);
    sandbox.tfcase("bless --engine all").exits(0);
    release(&sandbox, MIDDLE, &refuses("Bad", 1));
    let mut parts = Vec::new();
    for (version, shard) in [REFERENCE, OLD, MIDDLE].into_iter().flat_map(|version| [(version, 2), (version, 1)]) {
        let part = format!("{version}-{shard}.json");
        sandbox.tfcase(&format!("matrix --engine terraform@{version} --shard {shard}/2 --format json -o {part}"));
        parts.push(part);
    }
    let merged = sandbox.tfcase(&format!("matrix --merge {0} {0}", parts.join(" "))).exits(1);
    assert_eq!(merged.stdout, sandbox.tfcase("matrix").stdout);

    sandbox.tfcase("matrix --merge 1.0.0-1.json 1.0.0-2.json").exits(0);
    sandbox.tfcase("matrix --merge 1.0.0-1.json").exits(1).says("no report was given for terraform@1.0.0 2/2");
    sandbox.tfcase("matrix --require-engines --merge 1.0.0-1.json 1.0.0-2.json").exits(1).says("for terraform@1.1.0");
    sandbox.tfcase("matrix --merge engines.yaml").exits(2).says("is not the output of");
}

#[test]
fn markup_from_a_case_or_a_release_stays_text() {
    let case =
        "title: \"</script><b>`x`</b> \\e[2J\"\nsource: 'javascript:alert(1)'\nconfig: '# </script><b>'\nexpect: []\n";
    let sandbox = corpus(&[("cases/a/b.yaml", case)]);
    sandbox.tfcase("bless --engine all").exits(0);
    release(&sandbox, OLD, &refuses("<b>```\u{1b}[2J", 1));
    for command in ["matrix", "matrix --format json", "history a/b --run"] {
        sandbox.tfcase(command).says("<b>```").omits("\u{1b}");
    }
    sandbox.tfcase("matrix --format junit").says("&lt;b&gt;").omits("<b>").omits("\u{1b}");
    sandbox.tfcase("matrix --format html").says("&lt;b&gt;").omits("<b>").omits("\u{1b}").omits("javascript:");
    sandbox
        .tfcase("matrix --format markdown")
        .says("`` </script><b>`x`</b>")
        .says("\n    + error: <b>```")
        .omits("\u{1b}");
}

#[test]
fn two_versions_of_a_provider_show_what_an_upgrade_breaks() {
    let sandbox = corpus(&[("cases/a/b.yaml", "title: t\nconfig: resource \"tls_x\" \"a\" {}\nexpect: []\n")]);
    for version in ["3.0.0", "4.0.0"] {
        script(&sandbox, &format!("../cache/packages/terraform-provider-tls/{version}/terraform-provider-tls"), "");
    }
    release(
        &sandbox,
        REFERENCE,
        &format!("if [ -d ../plugins/*.terraform.io/*/tls/4.0.0 ]; then\n{}\nfi\n{ACCEPTS}", refuses("Gone", 1)),
    );
    let ran = sandbox.tfcase("matrix --provider tls@3.0.0 --provider tls@4.0.0").exits(1);
    ran.says("a/b on terraform@1.2.0+tls@4.0.0: regressed since the first version");
}

#[test]
fn a_history_shows_every_change_and_needs_no_release() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID)]);
    release(&sandbox, OLD, &refuses("Bad", 1));
    release(&sandbox, REFERENCE, &refuses("Bad", 1));
    let changes = "changes: fixed in terraform@1.1.0, regressed in terraform@1.2.0";
    sandbox.tfcase("history a/b").exits(0).says(changes).says("error: Bad\n    in terraform@1.0.0, terraform@1.2.0\n");

    sandbox.tfcase("bless --engine all").exits(0);
    std::fs::remove_dir_all(sandbox.path("../cache")).unwrap();
    sandbox.tfcase("history a/b").exits(0).says(changes).says("3 from the record");
    assert_eq!(sandbox.tfcase("history a/b --json").json()["releases"][1]["change"], "fixed");
    sandbox.edit("cases/a/b.yaml", "a = 1", "a = 2");
    sandbox.tfcase("history a/b").exits(2).says("is stale").omits("Bad");
}
