//! A case from a stranger reads only what is its own or the repository's, and its text stays within limits.

use crate::sandbox::{Sandbox, VALID};

const SECRET: &str = "variable \"secret\" { default = \"hunter2\" }\n";

#[test]
fn a_configuration_sees_only_the_files_of_its_case() {
    let sandbox = Sandbox::with(&[("secret/main.tf", SECRET), ("../secret/main.tf", SECRET)]);
    let absolute = sandbox.path("secret").to_str().unwrap().replace('\\', "/");
    for folder in ["./secret", "../secret", &absolute] {
        for config in [
            format!("locals {{ a = tonumber(file(\"{folder}/main.tf\")) }}"),
            format!("module \"m\" {{ source = \"{folder}\" }}"),
        ] {
            sandbox.write("cases/a.yaml", format!("title: t\nconfig: |\n  {config}\nexpect: []\n"));
            let ran = sandbox.tfcase("run --format json").exits(1).omits("hunter2");
            assert_eq!(ran.kinds()[0], "unexpected-diagnostic", "{config}");
        }
    }
}

#[test]
fn repository_paths_stay_inside_it() {
    let sandbox = Sandbox::with(&[("../secret/main.tf", SECRET), (".git/config", SECRET), ("inside/main.tf", "")]);
    for field in [
        "include: {m: ../secret}".into(),
        "include: {m: .git/config}".into(),
        "schema: {file: ../secret/main.tf}".into(),
        format!("include: {{m: '{}'}}", sandbox.path("inside").display()),
    ] {
        sandbox.write("cases/a.yaml", format!("{VALID}{field}\n"));
        sandbox.tfcase("run").exits(1).says("cases/a.yaml:7: ").says("leaves the repository");
    }
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_repository() {
    let (direct, inner) = (format!("{VALID}include: {{m: out}}\n"), format!("{VALID}include: {{m: module}}\n"));
    let sandbox = Sandbox::with(&[
        ("../secret/main.tf", SECRET),
        ("../secret/notes.txt", SECRET),
        ("cases/direct.yaml", &direct),
        ("cases/inner.yaml", &inner),
        ("cases/out/notes.yaml", VALID),
    ]);
    sandbox.link("out", "../secret");
    sandbox.link("module/main.tf", "../../secret/main.tf");
    sandbox.link("cases/linked.yaml", "../../secret/main.tf");
    sandbox.link("expected/out", "../../secret");
    let ran = sandbox.tfcase("bless").exits(1).omits("hunter2");
    assert_eq!(ran.stdout.matches("leaves the repository").count(), 5, "{}", ran.stdout);
    assert_eq!(sandbox.read("../secret/notes.txt"), SECRET);
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_ends() {
    let sandbox = Sandbox::with(&[("cases/a.yaml", &format!("{VALID}include: {{m: module}}\n")), ("module/a.tf", "")]);
    for folder in ["cases", "expected", "module"] {
        sandbox.link(&format!("{folder}/up"), "..");
        sandbox.link(&format!("{folder}/itself"), "itself");
    }
    sandbox.tfcase("bless").exits(0).says("1 passed");
    sandbox.tfcase("validate --recursive").exits(0).says("1 folder");
}

#[test]
fn a_case_past_a_limit_is_refused_by_name() {
    let laughs: String = (1..40).map(|n| format!("    a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    for (rest, limit) in [
        (format!("schema:\n  inline:\n    a0: &a0 {}\n{laughs}", "x".repeat(1000)), "1 MiB"),
        (format!("# {}", "x".repeat(1 << 20)), "1 MiB"),
        (format!("tags: {}", "[".repeat(1 << 19)), "levels"),
        (format!("tags: {}", "[\"]\", ".repeat(1 << 17)), "levels"),
        (format!("include: {{{}}}", (0..201).map(|n| format!("m{n}: ., ")).collect::<String>()), "200 entries"),
        (format!("files:\n  ? {}a\n  : x", "a/".repeat(1 << 18)), "1024 bytes"),
        ("tags: &a [*a]".into(), "levels"),
    ] {
        Sandbox::with(&[("cases/a.yaml", &format!("{VALID}{rest}"))]).tfcase("run").exits(1).says(limit);
    }
}

#[test]
fn hidden_and_ignored_files_cannot_be_included() {
    let secrets = [".env", ".aws/keys", "prod.tfvars", "build/out/keys", "module/local.tf"];
    let sandbox = Sandbox::with(&[(".gitignore", "*.tfvars\nbuild/\n"), ("module/.gitignore", "local.tf\n")]);
    secrets.iter().for_each(|path| sandbox.write(path, SECRET));
    for path in secrets.into_iter().chain([".aws", "build/out", "module/../.env"]) {
        sandbox.write("t/cases/a.yaml", format!("{VALID}include: {{c: ../{path}}}\n"));
        sandbox.tfcase("bless --corpus t").exits(1).says("cases/a.yaml:7: ").says("is hidden, or git ignores it");
    }
}

#[test]
fn an_ignored_schema_file_must_hold_schemas() {
    let case = format!("{VALID}schema: {{file: s.json}}\n");
    let sandbox = Sandbox::with(&[(".gitignore", "*.json"), ("s.json", "\"hunter2\""), ("cases/a.yaml", &case)]);
    sandbox.tfcase("bless").exits(1).says("git ignores it").omits("hunter2");
    sandbox.write("s.json", r#"{"format_version": "1.0", "provider_schemas": {"example.com/a/b": {}}}"#);
    sandbox.tfcase("bless").exits(0);
}

#[test]
fn a_hidden_corpus_takes_its_own_files_and_a_lock_file() {
    let case = format!("{VALID}include: {{m: module, n: ../module, .terraform.lock.hcl: ../.terraform.lock.hcl}}\n");
    let files = [(".t/cases/a.yaml", &*case), (".t/module/a.tf", ""), ("module/a.tf", ""), (".terraform.lock.hcl", "")];
    Sandbox::with(&files).tfcase("bless --corpus .t").exits(0);
}

#[cfg(unix)]
#[test]
fn no_link_leads_to_a_hidden_file() {
    let (direct, inner) = (format!("{VALID}include: {{m: open}}\n"), format!("{VALID}include: {{m: module}}\n"));
    let sandbox =
        Sandbox::with(&[(".env", "KEY=hunter2"), ("cases/direct.yaml", &direct), ("cases/inner.yaml", &inner)]);
    ["snapshot", "record"].iter().for_each(|name| sandbox.write(&format!("cases/{name}.yaml"), VALID));
    sandbox.link("open", ".env");
    for link in ["module/main.tf", "cases/linked.yaml", "expected/snapshot.txt", "expected/record.engines.yaml"] {
        sandbox.link(link, "../.env");
    }
    let ran = sandbox.tfcase("run").exits(1).omits("hunter2");
    assert_eq!(ran.stdout.matches("is hidden, or").count(), 5, "{}", ran.stdout);
}

#[test]
fn users_text_starts_no_workflow_command() {
    let config = r#"locals { a = file("x\n::stop-commands::t\n  ::error::y") }"#;
    let case = format!("title: \"t\\n::error::t\"\nconfig: |\n  {config}\nexpect: []\n");
    let sandbox = Sandbox::with(&[("cases/a.yaml", &case), ("cases/b.yaml", VALID), ("main.tf", config)]);
    sandbox.write("expected/b.txt", "No diagnostics.\n::error::from a snapshot\n");
    sandbox.write("cases/c.yaml", "\"x\\n::error::from a key\": 1\n");
    for command in ["run", "run --format junit", "validate", "reduce c"] {
        let ran = sandbox.tfcase(command).says(":error:");
        let mut lines = ran.stdout.lines().chain(ran.stderr.lines());
        assert_eq!(lines.find(|line| line.trim_start().starts_with("::")), None, "{command}");
    }
    let failed = tfcase::check_corpus(sandbox.path("")).unwrap_err().to_string();
    assert!(failed.lines().all(|line| !line.trim_start().starts_with("::")), "{failed}");
    sandbox.tfcase("run --format github").says("\n::error file=cases/b.yaml");
}
