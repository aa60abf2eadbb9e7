//! A case that includes a folder in which `terraform init` has been run.

use super::call;
use crate::sandbox::Sandbox;

const LIST: &str =
    r#"{"Modules": [{"Key": "m", "Source": "registry.terraform.io/acme/net/aws", "Dir": ".terraform/modules/m"}]}"#;

fn sandbox(expected: &str) -> Sandbox {
    let case = format!(
        "title: A call\ninclude: {{app: app}}\nconfig: module \"app\" {{ source = \"./app\" }}\nexpect:\n  - code: {expected}\n"
    );
    Sandbox::with(&[("cases/a.yaml", &case), ("app/main.tf", &call("acme/net/aws")), (".gitignore", ".terraform")])
}

fn install(sandbox: &Sandbox, store: &str) {
    sandbox.write(&format!("{store}/modules.json"), LIST);
    sandbox.write(&format!("{store}/m/main.tf"), "variable \"name\" {}\n");
}

#[test]
fn a_case_sees_the_installed_modules() {
    let sandbox = sandbox("missing-required-argument");
    sandbox.tfcase("bless").exits(1).says("Module not installed");
    install(&sandbox, "app/.terraform/modules");
    sandbox.tfcase("bless").exits(0);
}

#[test]
fn a_case_that_expects_a_missing_module_does_not_depend_on_init() {
    let sandbox = sandbox("module-not-installed");
    sandbox.tfcase("bless").exits(0);
    install(&sandbox, "app/.terraform/modules");
    sandbox.tfcase("run").exits(0);
}

#[cfg(unix)]
#[test]
fn nothing_hidden_or_outside_comes_with_them() {
    let sandbox = sandbox("missing-required-argument");
    install(&sandbox, "../outside");
    sandbox.link("app/.terraform/modules", "../../../outside");
    sandbox.tfcase("bless").exits(1).says("Module not installed");

    std::fs::remove_file(sandbox.path("app/.terraform/modules")).unwrap();
    install(&sandbox, "app/.terraform/modules");
    sandbox.write("app/.terraform/modules/m/.git/config", "token");
    sandbox.link("app/.terraform/modules/m/link", ".git/config");
    for name in [".git/config", "link"] {
        sandbox.write("app/read.tf", format!("locals {{ a = file(\"app/.terraform/modules/m/{name}\") }}"));
        sandbox.tfcase("bless").exits(1).says("no such file");
    }
}
