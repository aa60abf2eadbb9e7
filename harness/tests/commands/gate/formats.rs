//! The line of coverage, annotations and SARIF.

use serde_json::json;

use super::{OLD_ARGUMENT, UNDECLARED, call, requiring};
use crate::sandbox::Sandbox;

#[test]
fn what_was_not_checked_is_one_line_of_text_and_whole_in_json() {
    let text = call("acme/net/aws") + "resource \"nobody_thing\" \"a\" {}\nresource \"random_pet\" \"a\" {}\n";
    let sandbox = Sandbox::with(&[("a/main.tf", &text), ("b/main.tf", &text)]);
    assert_eq!(
        sandbox.tfcase("validate --recursive").exits(0).stdout,
        "No errors in what could be checked in 2 folders.\n\
         Checked 2 of 6 resource, data and module blocks; 2 with no schema (hashicorp/nobody), which \
         `tfcase schema import` adds; 2 modules not installed. --verbose lists them.\n"
    );
    sandbox.tfcase("validate --recursive --verbose").exits(0).says("warning[no-schema]").says("4 warnings");
    sandbox.tfcase("validate --recursive --deny-warnings").exits(1).says("also fails on 4 warnings");
    let report = sandbox.tfcase("validate --recursive --format json").json();
    let counts = ["blocks", "checked", "no_schema", "module_not_installed"].map(|name| &report["coverage"][name]);
    assert_eq!((counts.map(|it| it.as_u64().unwrap()), &report["warning_count"]), ([6, 2, 2, 2], &json!(4)));

    sandbox.write(".tfcase.yaml", "ignore: [no-schema]\ndeny: [module-not-installed]\n");
    sandbox.tfcase("validate a").exits(1).says("error[module-not-installed]").says("1 with no schema");
}

#[test]
fn a_search_counts_the_names_that_the_nearest_schema_lacks_and_shows_likely_slips() {
    let text =
        requiring("aws", "6.1.0") + &OLD_ARGUMENT.replace("vpc = true", "of_a_later_version = 1\n  domian = \"vpc\"");
    let sandbox = Sandbox::with(&[("main.tf", &text)]);
    let ran = sandbox.tfcase("validate --recursive").exits(0);
    ran.says("did you mean `domain`").says("which lacks 1 name").omits("no argument named `of_a_later_version`");
    sandbox.tfcase("validate").exits(0).says("no argument named `of_a_later_version`");
}

#[test]
fn annotations_name_files_from_the_top_of_the_repository_and_keep_text_as_text() {
    let hostile = "variable \"a\" {\n  default = 1\n  deprecated = \"100%\\n::error::forged\"\n}\n";
    let sandbox = Sandbox::with(&[
        ("infra/a,b/main.tf", UNDECLARED),
        ("infra/main.tf", "module \"m\" {\n  source = \"./m\"\n  a = 2\n}\n"),
        ("infra/m/main.tf", hostile),
    ]);
    let ran = sandbox.tfcase("validate infra --recursive --format github").exits(1);
    let commands: Vec<_> = ran.stdout.lines().filter(|line| line.starts_with("::")).collect();
    let start =
        "::error file=infra/a%2Cb/main.tf,line=2,col=11,endColumn=22,title=Reference to undeclared input variable";
    assert!(
        matches!(commands[..], [first, second] if first.starts_with(start) && second.starts_with("::warning file=infra/main.tf,line=3,")),
        "{}",
        ran.stdout
    );
    assert!(commands[1].contains("100%25"), "{}", ran.stdout);
}

#[test]
fn sarif_has_rules_places_and_fixes() {
    let text = "\u{feff}locals { name = [\"🦀\", local.nmae] }\r\nresource \"nobody_thing\" \"a\" {}\r\n";
    let sandbox = Sandbox::with(&[("my app/main.tf", text)]);
    let log = sandbox.tfcase("validate --recursive --format sarif").exits(1).json();
    let (run, result) = (&log["runs"][0], &log["runs"][0]["results"][0]);
    assert_eq!((&log["version"], run["results"].as_array().unwrap().len()), (&json!("2.1.0"), 1));
    assert_eq!(run["tool"]["driver"]["rules"][0]["id"], "undeclared-local");
    assert_eq!(run["invocations"][0]["toolExecutionNotifications"][0]["descriptor"]["id"], "no-schema");
    assert_eq!(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "my%20app/main.tf");
    assert_eq!(
        result["fixes"][0]["artifactChanges"][0]["replacements"],
        json!([{
            "deletedRegion": { "startLine": 1, "startColumn": 24, "endLine": 1, "endColumn": 34 },
            "insertedContent": { "text": "local.name" },
        }])
    );
}

#[test]
fn the_workflow_of_init_validates() {
    let sandbox = Sandbox::with(&[]);
    sandbox.tfcase("init").exits(0).says("settings.schema.json");
    assert!(sandbox.read(".github/workflows/tfcase.yml").contains("run: tfcase validate --recursive --format github"));
}
