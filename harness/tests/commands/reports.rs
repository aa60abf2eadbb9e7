//! The formats of `run`, in each of which a user's text stays text.

use serde_json::json;

use crate::sandbox::{BINARY, Ran, Sandbox, VALID, WRONG};

fn mixed() -> Sandbox {
    let gap = VALID.replace("[]", "[{summary: Too small}]\nknown_gap: In provider code");
    let sandbox = Sandbox::with(&[("t/cases/gap.yaml", &gap), ("t/cases/ok.yaml", VALID), ("t/cases/z.yaml", WRONG)]);
    sandbox.tfcase("bless --corpus t").exits(0);
    sandbox.edit("t/cases/z.yaml", "    near: var.missing\n", "  - summary: Never said\n");
    sandbox
}

#[test]
fn json_has_every_case() {
    let mut report = mixed().tfcase("run --corpus t --format json").exits(1).json();
    assert_eq!(report["summary"], json!({"passed": 1, "failed": 1, "known_gaps": 1, "skipped": 0}));
    assert_eq!([&report["cases"][0]["status"], &report["cases"][0]["reason"]], ["known-gap", "In provider code"]);
    assert!(report["cases"][2]["seconds"].take().is_number());
    let failure = json!({
        "kind": "missing-diagnostic", "line": 8,
        "message": "this was expected, but did not appear", "detail": "- summary: Never said\n",
    });
    let case = json!({
        "id": "z", "path": "t/cases/z.yaml", "title": "A variable must be declared", "engine": "builtin",
        "status": "failed", "reason": null, "seconds": null, "failures": [failure],
    });
    assert_eq!(report["cases"][2], case);
}

#[test]
fn junit_has_every_case() {
    let ran = mixed().tfcase("run --corpus t --format junit").exits(1).says(r#"tests="3""#).says(r#"failures="1""#);
    ran.says(r#"<skipped message="known gap: In provider code""#).says(r#"type="missing-diagnostic""#);
}

#[test]
fn an_annotation_is_on_the_line_of_the_entry_with_a_path_from_the_top() {
    let sandbox = mixed();
    let ran = Ran::of(sandbox.command(BINARY).args(["run", "--format", "github"]).current_dir(sandbox.path("t")));
    assert_eq!(
        ran.exits(1).stdout,
        "::error file=t/cases/z.yaml,line=8,title=z%3A A variable must be declared::\
         this was expected, but did not appear%0A- summary: Never said%0Arerun: tfcase run z\n\
         1 passed, 1 failed, 1 known gap\n"
    );
}

#[test]
fn markup_and_control_characters_stay_text() {
    let nasty = r#"<b>&]]> 100%\e[2J\x9b\a\r\u202e\uffff\n::warning::x"#;
    let case = format!("title: \"{nasty}\"\nconfig: \"a = {nasty}\"\nexpect: [{{summary: \"{nasty}\"}}]\n");
    let sandbox = Sandbox::with(&[("cases/it's $(x).yaml", &case), ("cases/b.yaml", &format!("\"{nasty}\": 1"))]);
    sandbox.write("expected/it's $(x).txt", "\u{1b}[2J\n::warning::x\n");
    let run = |format: &str| {
        let ran = sandbox.tfcase(&format!("run --format {format}")).exits(1);
        assert!(!ran.stdout.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'), "{:?}", ran.stdout);
        ran
    };
    run("text").says(r"100%\u{1b}[2J".replace(std::path::MAIN_SEPARATOR, "/").as_str()).says("tfcase run 'it'");
    run("junit").says("&lt;b&gt;&amp;]]&gt;").omits("<b>").omits("\u{ffff}");
    assert!(run("json").json()["cases"][1]["title"].as_str().unwrap().starts_with("<b>&]]> 100%\u{1b}[2J\u{9b}"));
    let github = run("github").says("100%25").stdout;
    assert!(github.lines().rev().skip(1).all(|line| line.starts_with("::error file=cases/")), "{github}");
}

#[test]
fn colour_is_only_where_it_is_wanted() {
    let sandbox = Sandbox::with(&[("cases/a.yaml", VALID), ("main.tf", "wrong")]);
    let forced = || {
        let mut command = sandbox.command(BINARY);
        command.env("CLICOLOR_FORCE", "1");
        command
    };
    for command in ["run", "validate"] {
        sandbox.tfcase(command).omits("\u{1b}");
        Ran::of(forced().arg(command)).says("\u{1b}[");
        Ran::of(forced().arg(command).env("NO_COLOR", "1")).omits("\u{1b}");
    }
    Ran::of(forced().args(["validate", "-no-color"])).exits(1).omits("\u{1b}");
}
