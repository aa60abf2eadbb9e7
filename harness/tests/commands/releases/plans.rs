//! Cases with `stage: plan`: what a release is given, and what is recorded.

use super::*;

const NEW: &str = "1.15.0";

fn plan_case(config: &str, rest: &str) -> String {
    format!("title: t\nstage: plan\nconfig: {}\nexpect: []\n{rest}", serde_json::json!(config))
}

/// A release that copies its folder to `../seen`, lists the plugins of `init`, and does this for a plan or a test.
fn planner(sandbox: &Sandbox, plan: &str) {
    let (calls, seen) = (sandbox.path("../calls"), sandbox.path("../seen"));
    let (calls, seen) = (calls.display(), seen.display());
    let body = format!(
        "echo \"$*\" >>'{calls}'\ncase $1 in\ninit) find \"$6\" -type f >'{seen}.plugins';;\n\
         plan|test) rm -rf '{seen}'; cp -R . '{seen}'\n{plan}\n;;\nesac"
    );
    script(sandbox, &format!("../cache/packages/terraform/{NEW}/terraform"), &body);
}

fn warns(summary: &str, file: &str) -> String {
    let range = serde_json::json!({"filename": file, "start": {"line": 1, "column": 1}});
    let message = serde_json::json!({"diagnostic": {"severity": "warning", "summary": summary, "range": range}});
    format!("if [ -f {file} ]; then echo '{message}'; fi")
}

fn verbs(sandbox: &Sandbox) -> Vec<String> {
    calls(sandbox).iter().map(|call| call.split(' ').next().unwrap().into()).collect()
}

#[test]
fn a_real_plan_has_harmless_providers_and_no_state_backend_or_test() {
    let config = "terraform {\n  backend \"s3\" {}\n}\nvariable \"a\" {}\n";
    let rest = "vars: {a: 1}\nfiles: {terraform.tfstate: '{}', a.tftest.hcl: ''}\n";
    let sandbox = corpus(&[("cases/a/b.yaml", &plan_case(config, rest))]);
    sandbox.edit("engines.yaml", "some: {}", "some: {aws: 1.0.0, external: 1.0.0, local: 1.0.0, random: 1.0.0}");
    for name in ["aws", "external", "local", "random"] {
        script(&sandbox, &format!("../cache/packages/terraform-provider-{name}/1.0.0/terraform-provider-{name}"), "");
    }
    planner(&sandbox, "");
    sandbox.tfcase("bless --engine terraform@1.15.0").exits(0);

    let plugins = sandbox.read("../seen.plugins");
    assert!(!plugins.is_empty() && plugins.lines().all(|path| path.ends_with("-random_v1.0.0")), "{plugins}");
    assert!(calls(&sandbox)[1].contains(" -var-file=case.tfvars.json"));
    assert_eq!(sandbox.read("../seen/main.tf"), config.replace("backend \"s3\" {}", &" ".repeat(15)));
    assert_eq!(std::fs::read_dir(sandbox.path("../seen")).unwrap().count(), 2);
    let record = sandbox.read("expected/a/b.engines.yaml");
    assert!(record.contains("stage: plan") && !record.contains("mocked"), "{record}");

    for (old, new) in [("a: 1", "a: 2"), ("vars:", "assert: ['true']\nvars:")] {
        sandbox.edit("cases/a/b.yaml", old, new);
        sandbox.tfcase("run --engine terraform@1.15.0").exits(1).says("recorded for another input");
        sandbox.tfcase("bless --engine terraform@1.15.0").exits(0);
    }
}

#[test]
fn an_assertion_that_a_release_finds_false_is_its_error() {
    let sandbox = corpus(&[("cases/a/b.yaml", &plan_case("locals { a = 1 }", "assert: ['true', local.a == 1]\n"))]);
    planner(&sandbox, &warns("Check block assertion failed", "tfcase_assertion_1.tf.json"));
    sandbox.tfcase("run --engine terraform@1.15.0").exits(1).says("error: Assertion failed: local.a == 1");
    assert_eq!(verbs(&sandbox), ["init", "plan", "plan"]);
}

#[test]
fn given_values_make_the_plan_a_mocked_one_and_every_report_says_so() {
    let case = plan_case("resource \"terraform_data\" \"a\" {}", "given: {terraform_data.a: {id: '${x}'}}\n");
    let sandbox = corpus(&[("cases/a/b.yaml", &case)]);
    planner(&sandbox, "");
    sandbox.tfcase("bless --engine terraform@1.15.0 --engine terraform@1.2.0").exits(0).says("Terraform 1.7 and later");
    assert_eq!(verbs(&sandbox), ["init", "test"]);
    let test = sandbox.read("../seen/tfcase-tests/plan.tftest.hcl");
    assert!(test.contains("target = terraform_data.a") && test.contains("\"$${x}\""), "{test}");

    assert_eq!(sandbox.read("expected/a/b.engines.yaml").matches("mocked: true").count(), 1);
    sandbox.tfcase("history a/b").exits(0).says("stage: plan").says("(mocked)");
    sandbox.tfcase("matrix --engine terraform@1.15.0").exits(0).says("a/b (plan, mocked)");
    let row = &sandbox.tfcase("matrix --engine terraform@1.15.0 --format json").json()["cases"][0];
    assert_eq!((&row["stage"], &row["cells"][0]["mocked"]), (&"plan".into(), &true.into()));
}

#[test]
fn what_could_reach_outside_is_skipped_before_a_release_starts() {
    let child = "files: {m/main.tf: 'provider \"aws\" {}'}\n";
    for (config, rest, reason) in [
        ("data \"external\" \"a\" {}", "", "needs `external` or `http`"),
        ("data \"a_b\" \"c\" { provider = http }", "", "needs `external` or `http`"),
        ("data \"terraform_remote_state\" \"a\" {}", "", "could read a remote state"),
        ("data \"terraform_remote_st\\u0061te\" \"a\" {}", "", "could read a remote state"),
        ("module \"m\" { source = \"./m\" }", child, "a child module configures a provider"),
        ("terraform {\n backend \"s3\" { key = var.a }\n}", "", "its backend has an expression"),
    ] {
        let sandbox = corpus(&[("cases/a/b.yaml", &plan_case(config, rest))]);
        planner(&sandbox, "");
        sandbox.tfcase("run --engine terraform@1.15.0").exits(1).says("nothing was compared").says(reason);
        assert_eq!(calls(&sandbox), [""; 0]);
    }
}

#[test]
fn a_remote_state_is_not_validated_by_a_release_that_would_set_it_up() {
    let sandbox =
        corpus(&[("cases/a/b.yaml", "title: t\nexpect: []\nconfig: data \"terraform_remote_state\" \"a\" {}\n")]);
    release(&sandbox, "0.12.31", ACCEPTS);
    sandbox.tfcase("run --engine terraform@0.12.31").exits(1).says("sets up the backend");
    assert_eq!(calls(&sandbox), [""; 0]);
}

#[test]
fn what_still_fails_at_plan_is_not_called_fixed() {
    let case = "title: t\nexpect: []\nconfig: |\n  variable \"n\" { default = 1 }\n  locals { a = [0, 1][var.n] }\n";
    let sandbox = corpus(&[("cases/a/b.yaml", case)]);
    release(&sandbox, OLD, &refuses("Invalid index", 2));
    sandbox.tfcase("history a/b").exits(0).says("changes: fixed in terraform@1.1.0 (at validate;");
    sandbox.edit("cases/a/b.yaml", "default = 1", "default = 2");
    let ran = sandbox.tfcase("history a/b").exits(0).omits("fixed").omits("FIXED");
    ran.says("deferred in terraform@1.1.0").says("a plan would still fail: Invalid index (main.tf:2)");
}

#[test]
fn terraform_0_11_plans_but_is_given_no_assertions() {
    let sandbox = corpus(&[("cases/a/b.yaml", &plan_case("locals {}", ""))]);
    let plan = "case $1 in plan) echo 'Error: local.a: cannot be computed' >&2; exit 1;; esac";
    script(&sandbox, "../cache/packages/terraform/0.11.14/terraform", plan);
    sandbox.tfcase("run --engine terraform@0.11.14").exits(1).says("local.a: cannot be computed");
    sandbox.write("cases/a/b.yaml", plan_case("locals {}", "assert: ['true']\n"));
    sandbox.tfcase("run --engine terraform@0.11.14").exits(1).says("assertions are checked from 0.12 on");
}
