//! What a release is given, and that nothing of it is left behind.

use std::time::Duration;

use super::*;
use crate::sandbox::{BINARY, Ran, VALID};

/// A release that starts a child, writes the child's id to `../child`, and then hangs.
fn hanging() -> Sandbox {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), ("../tmp/keep", "")]);
    let file = sandbox.path("../child").display().to_string();
    release(&sandbox, OLD, &format!("sleep 600 &\necho $! >'{file}.new' && mv '{file}.new' '{file}'\nwait"));
    sandbox
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| holds()), "{what}");
}

fn leaves_nothing(sandbox: &Sandbox) {
    let child = sandbox.read("../child");
    let state = || Ran::of(sandbox.command("ps").args(["-o", "stat=", "-p", child.trim()])).stdout;
    eventually("the child ends", || state().trim().is_empty() || state().trim().starts_with('Z'));
    assert_eq!(std::fs::read_dir(sandbox.path("../tmp")).unwrap().count(), 1);
    assert!(!sandbox.path("expected").exists() && !sandbox.path("../cache/results").exists());
}

fn bless(sandbox: &Sandbox) -> std::process::Command {
    let mut command = sandbox.command(BINARY);
    command.args(["bless", "--engine", "terraform@1.0.0"]).env("TMPDIR", sandbox.path("../tmp"));
    command
}

#[test]
fn a_time_out_ends_the_whole_group_and_is_not_recorded() {
    let sandbox = hanging();
    Ran::of(bless(&sandbox).args(["--timeout", "3"])).exits(1).says("did not finish in time");
    leaves_nothing(&sandbox);
}

#[test]
fn an_interrupt_leaves_no_process_and_no_file() {
    let sandbox = hanging();
    let mut tfcase = bless(&sandbox).spawn().unwrap();
    eventually("the release starts", || sandbox.path("../child").exists());
    Ran::of(sandbox.command("sh").args(["-c", &format!("kill -s INT {}", tfcase.id())])).exits(0);
    assert_eq!(tfcase.wait().unwrap().code(), Some(130));
    leaves_nothing(&sandbox);
}

#[test]
fn a_release_inherits_nothing() {
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), ("../tmp/keep", "")]);
    release(&sandbox, OLD, &format!("(env; ls -A) >'{}'\n{ACCEPTS}", sandbox.path("../seen").display()));
    let inherited = ["AWS_SECRET_ACCESS_KEY", "TF_CLI_ARGS", "TF_CLI_CONFIG_FILE", "HOME", "HTTPS_PROXY"];
    Ran::of(bless(&sandbox).envs(inherited.map(|name| (name, "of-the-user")))).exits(0);
    let seen = sandbox.read("../seen");
    assert!(!seen.contains("of-the-user") && seen.contains("CHECKPOINT_DISABLE=1"), "{seen}");
    assert_eq!(seen.lines().filter(|line| !line.contains('=')).collect::<Vec<_>>(), ["main.tf"]);
}

#[test]
fn init_has_no_backend_and_no_registry_and_never_sees_a_remote_module() {
    let case = |source: &str| format!("title: t\nconfig: 'module \"m\" {{ source = \"{source}\" }}'\nexpect: []\n");
    let sandbox = corpus(&[("cases/a/b.yaml", &case("./m"))]);
    release(&sandbox, OLD, &refuses("Module not installed", 1));
    sandbox.tfcase("run --engine terraform@1.0.0");
    let made = calls(&sandbox);
    assert!(made[0].starts_with("init -no-color -backend=false -input=false -plugin-dir /"), "{made:?}");
    assert_eq!(made[1..], ["validate -no-color -json"]);

    for source in ["acme/thing/aws", "git::https://example.com/m.git", "../outside"] {
        sandbox.write("cases/a/b.yaml", case(source));
        sandbox.tfcase("run --engine terraform@1.0.0").exits(1).says("a module that is not among its files");
        assert_eq!(calls(&sandbox), ["validate -no-color -json"]);
    }
}

#[test]
fn a_case_cannot_bring_a_backend_or_a_key_provider_of_its_own() {
    let requires = "title: t\nexpect: []\nconfig: 'terraform { required_version = \">= 1.0\" }'\n";
    let sandbox =
        corpus(&[("cases/a/b.yaml", &format!("{requires}files: {{.terraform/terraform.tfstate: '{{}}'}}\n"))]);
    sandbox.tfcase("run --engine terraform@1.0.0").exits(0);
    assert_eq!(calls(&sandbox), ["validate -no-color -json"]);

    script(&sandbox, "../cache/packages/opentofu/1.9.1/tofu", "exit 1");
    let encrypts = "terraform {\\n encryption {\\n key_provider external a {}\\n }\\n}";
    sandbox.write("cases/a/b.yaml", format!("title: t\nexpect: []\nconfig: \"{encrypts}\"\n"));
    sandbox.tfcase("run --engine opentofu@1.9.1").exits(1).says("state encryption");
}

#[test]
fn a_case_whose_file_function_could_leave_it_is_never_run() {
    let case = |path: &str| format!("title: t\nconfig: 'locals {{ a = file({path}) }}'\nexpect: []\n");
    let sandbox = corpus(&[("cases/a/b.yaml", &case("\"../x\"")), ("cases/a/c.yaml", &case("\"x\""))]);
    sandbox.tfcase("bless --engine terraform@1.0.0").exits(0).says("a/b on terraform@1.0.0: a file function could");
    assert_eq!(calls(&sandbox).len(), 1);

    sandbox.write("cases/a/b.yaml", format!("{VALID}stage: plan\nassert: ['fileexists(\"/x\")']\n"));
    sandbox.tfcase("bless a/b --engine terraform@1.0.0").exits(0).says("a file function could");
}

#[cfg(target_os = "linux")]
#[test]
fn the_sandbox_keeps_a_release_to_its_folder() {
    use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if required.handle_access(AccessFs::ReadFile).is_err() {
        return eprintln!("this kernel has no Landlock");
    }
    let sandbox = corpus(&[("cases/a/b.yaml", VALID), ("../tmp/keep", ""), ("../mine", "Private")]);
    let (mine, written) = (sandbox.path("../mine"), sandbox.path("../written"));
    let says = r#"printf '{"diagnostics": [{"severity": "warning", "summary": "Read %s"}]}' "$words""#;
    let tries = format!("touch '{}'; words=$(head -c 6 main.tf; cat '{}')", written.display(), mine.display());
    script(&sandbox, "../cache/packages/terraform/1.0.0/terraform", &format!("{tries}\n{says}"));

    Ran::of(bless(&sandbox).arg("--no-cache").env_remove("TFCASE_SANDBOX")).exits(0);
    assert!(sandbox.read("expected/a/b.engines.yaml").ends_with("Read locals\n") && !written.exists());
    Ran::of(bless(&sandbox).arg("--no-cache")).exits(0);
    assert!(sandbox.read("expected/a/b.engines.yaml").ends_with("Read localsPrivate\n") && written.exists());
}
