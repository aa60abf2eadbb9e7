//! `.tfcase.yaml`, `tfcase-ignore` comments and `--deny-warnings`.

use super::{OLD_ARGUMENT, QUOTED, UNDECLARED, call, requiring};
use crate::sandbox::Sandbox;

#[test]
fn an_excluded_folder_is_checked_only_for_what_stops_its_callers() {
    let sandbox = Sandbox::with(&[
        ("app/main.tf", &call("../vendor/net")),
        ("app/fixtures/broken/main.tf", UNDECLARED),
        ("vendor/net/main.tf", QUOTED),
        (".tfcase.yaml", "\u{feff}exclude:\r\n  - fixtures\r\n  - ./vendor/\r\n"),
    ]);
    sandbox.tfcase("validate --recursive").exits(0).says("valid in 1 folder");
    sandbox.tfcase("validate --recursive app").exits(0).says("in 1 folder");
    sandbox.tfcase("validate --recursive app/fixtures").exits(1);
    sandbox.write("vendor/net/more.tf", UNDECLARED);
    sandbox.tfcase("validate --recursive").exits(1).says("vendor/net/more.tf");
}

#[test]
fn a_code_can_be_ignored_or_denied() {
    let sandbox = Sandbox::with(&[("app/main.tf", QUOTED), (".tfcase.yaml", "# Nothing yet.\n")]);
    sandbox.tfcase("validate app").exits(0).says("warning[quoted-reference]");
    sandbox.tfcase("validate app --deny-warnings").exits(1);
    sandbox.write(".tfcase.yaml", "deny: [quoted-reference]");
    sandbox.tfcase("validate app").exits(1).says("error[quoted-reference]");
    sandbox.write("app/.tfcase.yml", "ignore: [quoted-reference]");
    sandbox.tfcase("validate app --deny-warnings").exits(0).says("1 ignored").omits("is valid");
    assert_eq!(sandbox.tfcase("validate app --json").json()["ignored_count"], 1);
}

#[test]
fn settings_from_outside_the_repository_do_not_count() {
    let sandbox = Sandbox::with(&[("main.tf", UNDECLARED), ("../.tfcase.yaml", "ignore: [undeclared-variable]")]);
    sandbox.tfcase("validate").exits(1);
}

#[test]
fn a_wrong_setting_gets_its_line_and_a_suggestion() {
    for (text, line, message) in [
        ("ignore: []\nexlude: [a]\n", 2, "did you mean `exclude`?"),
        ("ignore:\n  - deprecated\n  - no-shema\n", 3, "did you mean `no-schema`?"),
        ("ignore: [deprecated]\ndeny: [deprecated]\n", 2, "keep one"),
        ("\nexclude: fixtures\n", 2, "write a list"),
        ("exclude:\n  - a\n  - a/{b\n", 3, "glob"),
    ] {
        let sandbox = Sandbox::with(&[("main.tf", ""), (".tfcase.yaml", text)]);
        sandbox.tfcase("validate").exits(2).says(&format!(".tfcase.yaml:{line}: ")).says(message);
    }
}

#[test]
fn a_comment_silences_one_code_on_one_line() {
    let text = "locals {\n  a = var.a # tfcase-ignore: undeclared-variable it is generated\n  \
                // tfcase-ignore: undeclared-variable\n  /* tfcase-ignore: undeclared-local */\n  b = [var.b, local.x]\n  \
                c = var.c\n  d = local.y # tfcase-ignore: undeclared-variable\n  e = \"# tfcase-ignore: cycle\"\n}";
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let report = Sandbox::with(&[("main.tf", &text)]).tfcase("validate --json").exits(1).json();
        let placed =
            |it: &serde_json::Value| format!("{} {}", it["range"]["start"]["line"], it["code"].as_str().unwrap());
        let found: Vec<_> = report["diagnostics"].as_array().unwrap().iter().map(placed).collect();
        assert_eq!(found, ["6 undeclared-variable", "7 undeclared-local", "7 unused-ignore"]);
        assert_eq!(report["ignored_count"], 3);
    }
}

#[test]
fn a_comment_is_in_use_if_any_caller_needs_it() {
    let sandbox = Sandbox::with(&[
        ("new/main.tf", &call("../common")),
        ("old/main.tf", &(requiring("aws", "~> 5.0") + &call("../common"))),
        ("common/main.tf", &OLD_ARGUMENT.replace("true", "true # tfcase-ignore: unsupported-argument")),
    ]);
    sandbox.tfcase("validate --recursive").exits(0).omits("unused-ignore");
    sandbox.tfcase("validate old").exits(0).says("unused-ignore");
}

#[test]
fn what_is_silenced_is_not_fixed() {
    let text = "variable \"a\" {\n  type = \"string\" # tfcase-ignore: quoted-type-constraint\n}\n";
    let sandbox = Sandbox::with(&[("main.tf", text)]);
    sandbox.tfcase("validate --fix").exits(0);
    assert_eq!(sandbox.read("main.tf"), text);
}

#[test]
fn nothing_to_check_fails_only_if_warnings_are_denied() {
    let sandbox = Sandbox::with(&[("README.md", "")]);
    for format in ["text", "json", "github", "sarif"] {
        sandbox.tfcase(&format!("validate -r --format {format}")).exits(0).says("Nothing was checked");
        sandbox.tfcase(&format!("validate -r --format {format} --deny-warnings")).exits(1).says("Nothing was checked");
    }
}
