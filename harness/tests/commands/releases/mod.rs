//! Real releases, played by shell scripts in the test's own cache. `.ci/engines` runs the true ones.

mod add;
mod agreement;
mod archives;
mod bisect;
mod confinement;
mod false_results;
mod install;
mod matrix;
mod page;
mod plans;
mod providers;
mod records;
mod reduce;

use std::os::unix::fs::PermissionsExt;

use crate::sandbox::Sandbox;

const ENGINES: &str = "\
reference: terraform@1.2.0
releases: {terraform@1.0.0: some, terraform@1.1.0: some, terraform@1.2.0: some}
providers: {some: {}}
";

const OLD: &str = "1.0.0";
const MIDDLE: &str = "1.1.0";
const REFERENCE: &str = "1.2.0";

const USES_TLS: &str = "title: t\nconfig: resource \"tls_x\" \"a\" {}\nexpect: []\n";

const ACCEPTS: &str = r#"echo '{"diagnostics": []}'"#;

/// The headline that the built-in validator gives `sandbox::WRONG`.
const UNDECLARED: &str = "Reference to undeclared input variable";

fn refuses(summary: &str, line: usize) -> String {
    let range = serde_json::json!({"filename": "main.tf", "start": {"line": line, "column": 1}});
    let said = serde_json::json!({"diagnostics": [{"severity": "error", "summary": summary, "range": range}]});
    format!("cat <<'END'\n{said}\nEND\nexit 1")
}

/// A corpus whose three releases accept everything.
fn corpus(cases: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(cases);
    sandbox.write("engines.yaml", ENGINES);
    for version in [OLD, MIDDLE, REFERENCE] {
        release(&sandbox, version, ACCEPTS);
    }
    sandbox
}

/// Installs a release that logs each command to `../calls`, and does this for `validate`.
fn release(sandbox: &Sandbox, version: &str, validate: &str) {
    let log = format!("echo \"$*\" >>'{}'", sandbox.path("../calls").display());
    let body = format!("{log}\ncase $1 in\nversion) echo 'Terraform v{version}';;\nvalidate)\n{validate}\n;;\nesac");
    script(sandbox, &format!("../cache/packages/terraform/{version}/terraform"), &body);
}

/// Installs a provider that is only a name: the scripts that play releases never start one.
fn provider(sandbox: &Sandbox, name: &str, version: &str) {
    script(sandbox, &format!("../cache/packages/terraform-provider-{name}/{version}/terraform-provider-{name}"), "");
}

/// `cp` makes the file: one that this process has open for writing while another test forks cannot be run.
fn script(sandbox: &Sandbox, path: &str, body: &str) {
    let draft = format!("{path}.draft");
    sandbox.write(&draft, format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{body}\n"));
    assert!(sandbox.command("cp").args([&draft, path]).status().unwrap().success());
    std::fs::remove_file(sandbox.path(&draft)).unwrap();
    std::fs::set_permissions(sandbox.path(path), std::fs::Permissions::from_mode(0o755)).unwrap();
}

/// The commands that releases were given since this was last asked.
fn calls(sandbox: &Sandbox) -> Vec<String> {
    let log = std::fs::read_to_string(sandbox.path("../calls")).unwrap_or_default();
    sandbox.write("../calls", "");
    log.lines().map(String::from).collect()
}
