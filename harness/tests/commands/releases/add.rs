//! `tfcase add` on real releases: `--engine`, and `--replay` with its bisection.

use super::archives::{mirror_of, mirrored, serve};
use super::*;

const LOCALS: &str = "locals {\n  names = [\"a\"]\n  spare = 1\n}\noutput \"o\" {\n  value = local.names\n}\n";
const UNKNOWN: &str = "Error: Unknown variable\n\n  on main.tf line 6, in output \"o\":\n   6:   value = local.names\n";
const KEY: &str = "resource \"tls_private_key\" \"k\" {\n  algorithm = \"RSA\"\n}\n";

/// A script that refuses the first line that holds `needle`, as a provider if there is an address.
fn refuses_line(needle: &str, summary: &str, address: Option<&str>) -> String {
    let range = serde_json::json!({"filename": "main.tf", "start": {"line": "LINE", "column": 1}});
    let said = serde_json::json!({"diagnostics": [{"severity": "error", "summary": summary, "range": range, "address": address}]});
    let said = said.to_string().replace("\"LINE\"", "$line").replace('\\', "\\\\");
    format!(
        "line=$(grep -n -m1 '{needle}' main.tf | cut -d: -f1)\nif [ -n \"$line\" ]; then\ncat <<END\n{said}\nEND\nexit 1\nfi\n{ACCEPTS}"
    )
}

fn with_tls(versions: &str, script: &str) -> String {
    format!("if ls -d ../plugins/*.terraform.io/*/tls/{versions} >&2; then\n{script}\nexit\nfi")
}

/// Adds a report, and gives the JSON with the text of the record. The corpus must then pass on every release in that.
fn add(sandbox: &Sandbox, report: &str, flags: &str) -> (serde_json::Value, String) {
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", report);
    let json = sandbox.tfcase(&format!("add ../report.md --json {flags}")).exits(0).json();
    sandbox.tfcase("run").exits(0);
    for run in json["runs"].as_array().unwrap().iter().filter(|run| run["answer"].get("crashed").is_none()) {
        sandbox.tfcase(&format!("run --engine {}", run["release"].as_str().unwrap())).exits(0);
    }
    let record = sandbox.read(json["record"].as_str().unwrap());
    (json, record)
}

/// A corpus whose three releases, the oldest first, do this for `validate`.
fn corpus_with(scripts: [&str; 3]) -> Sandbox {
    let sandbox = corpus(&[]);
    for (version, body) in [OLD, MIDDLE, REFERENCE].into_iter().zip(scripts) {
        release(&sandbox, version, body);
    }
    sandbox
}

#[test]
fn an_error_that_went_is_fixed_and_on_record() {
    let refusal = refuses_line("local.names", "Unknown variable", None);
    let sandbox = corpus_with([&refusal, &refusal, ACCEPTS]);
    let (json, record) = add(&sandbox, &format!("Terraform v1.0.0\n{LOCALS}{UNKNOWN}"), "--replay");
    assert_eq!(json["status"], "fixed", "{json:#}");
    assert!(json["reason"].as_str().unwrap().contains("after terraform 1.1.0, in 1.2.0 at the latest"), "{json:#}");
    let yaml = json["yaml"].as_str().unwrap();
    assert!(yaml.starts_with("title: Unknown variable in an output, now fixed\n"), "{yaml}");
    // The declaration shows that the error was false.
    assert!(yaml.contains("names = [") && !yaml.contains("spare") && yaml.contains("expect: []"), "{yaml}");
    assert!(record.contains("terraform@1.0.0") && record.contains("Unknown variable"), "{record}");
    let reply = sandbox.tfcase(&format!("history {} --format markdown", json["id"].as_str().unwrap())).exits(0);
    reply.says("**Changes:** `fixed in terraform@1.2.0`").says("| `terraform@1.2.0` | `valid` |").says("```hcl");
}

#[test]
fn the_nearest_release_is_installed_and_the_fix_is_bisected() {
    let versions: Vec<String> = (0..16).map(|patch| format!("1.1.{patch}")).collect();
    let body = |patch| if patch < 11 { refuses_line("local.names", "Unknown variable", None) } else { ACCEPTS.into() };
    let releases: Vec<_> = versions.iter().enumerate().skip(3).map(|(at, it)| ("terraform", &**it, body(at))).collect();
    let (sandbox, server) = (corpus(&[("cases/.keep", "")]), serve(mirror_of(&releases)));
    sandbox.tfcase("engines remove terraform@1.1.0").exits(0);
    sandbox.write("../report.md", format!("Terraform v1.1.2\n{LOCALS}{UNKNOWN}"));
    let ran = mirrored(&sandbox, &server, "add ../report.md --replay --install --json").exits(0);
    let json = ran.says("1.1.3 is the nearest to 1.1.2").json();
    assert_eq!([&json["status"], &json["fixed_in"]], ["fixed", "terraform 1.1.11"], "{json:#}");
}

#[test]
fn a_crash_is_an_error_like_any_other() {
    let crash = format!("if grep -q local.names main.tf; then echo 'panic: no names' >&2; exit 2; fi\n{ACCEPTS}");
    let sandbox = corpus_with([&crash, ACCEPTS, ACCEPTS]);
    let (json, record) = add(&sandbox, &format!("Terraform v1.0.0\n{LOCALS}\npanic: no names [recovered]"), "--replay");
    assert_eq!(json["status"], "fixed", "{json:#}");
    assert!(
        record.contains("crashed: 'panic: no names'") && !json["yaml"].as_str().unwrap().contains("spare"),
        "{record}"
    );
}

#[test]
fn an_engine_that_gives_the_error_is_recorded() {
    let sandbox = corpus_with([&refuses_line("local.names", "Unknown variable", None), ACCEPTS, ACCEPTS]);
    let (json, record) = add(&sandbox, &format!("{LOCALS}{UNKNOWN}"), "--engine terraform@1.0.0");
    assert_eq!(json["status"], "reproduces");
    assert!(
        record.contains("Unknown variable") && json["id"].as_str().unwrap().contains("unknown-variable"),
        "{json:#}"
    );
}

#[test]
fn what_only_the_reference_refuses_is_a_known_gap() {
    let refusal = refuses_line("local.names", "Unknown variable", None);
    let (json, _) = add(&corpus_with([ACCEPTS, ACCEPTS, &refusal]), &format!("{LOCALS}{UNKNOWN}"), "--replay");
    let yaml = json["yaml"].as_str().unwrap();
    assert!(json["status"] == "reproduces" && yaml.contains("summary: Unknown variable\nknown_gap:"), "{yaml}");
}

/// Every release answers by the version of tls: 1.0.0 and 2.0.0 with `old`, 3.0.0 and 4.0.0 with `new`.
fn corpus_with_tls(old: &str, new: &str) -> Sandbox {
    let script = format!("{}\n{new}", with_tls("[12].0.0", old));
    let sandbox = corpus_with([&script, &script, &script]);
    let engines = ENGINES.replace("{some: {}}", "{some: {tls: 4.0.0}, old: {tls: 1.0.0}}");
    sandbox.write("engines.yaml", engines.replace("1.0.0: some", "1.0.0: old"));
    (1..=4).for_each(|major| provider(&sandbox, "tls", &format!("{major}.0.0")));
    sandbox
}

fn provider_refuses(needle: &str, summary: &str) -> String {
    refuses_line(needle, summary, Some("tls_private_key.k"))
}

#[test]
fn a_providers_error_is_bisected_among_its_versions() {
    let old = provider_refuses("tls_private_key", r#"expected algorithm to be one of ["DSA"  "ECDSA"], got RSA"#);
    let report = format!("TLS provider version 1.0.0\n{KEY}Error: expected algorithm to be one of [DSA], got RSA");
    let (json, record) = add(&corpus_with_tls(&old, ACCEPTS), &report, "--replay");
    assert_eq!(json["status"], "fixed", "{json:#}");
    assert!(json["reason"].as_str().unwrap().contains("after tls 2.0.0, in 3.0.0"), "{json:#}");
    assert!(record.contains("terraform@1.2.0+tls@1.0.0"), "{record}");
}

#[test]
fn a_providers_new_words_for_the_same_argument_are_reworded() {
    let words = "expected algorithm to be one of [DSA], got RSA";
    let sandbox =
        corpus_with_tls(&provider_refuses("tls_private_key", words), &provider_refuses("algorithm", "RSA is too weak"));
    let (json, record) = add(&sandbox, &format!("{KEY}Error: {words}"), "--replay");
    assert_eq!(json["status"], "reworded", "{json:#}");
    assert!(record.contains(words) && record.contains("too weak"), "{record}");
}

#[test]
fn required_arguments_are_those_of_the_reporters_provider() {
    let words = "expected ecdsa_curve to be one of [P224], got P521";
    let missing = refuses(r#""size": required field is not set"#, 1);
    let missing = missing.replace(
        "cat <<'END'",
        "line=$(grep -n tls_private_key main.tf | cut -d: -f1)\nsed \"s/:1}/:$line}/\" <<'END'",
    );
    let old = format!("if ! grep -q size main.tf; then\n{missing}\nfi\n{}", provider_refuses("ecdsa_curve", words));
    let report = format!(
        "+ provider.tls v1.0.0\nresource \"tls_private_key\" \"k\" {{\n  ecdsa_curve = \"P521\"\n}}\nError: {words}"
    );
    let (json, _) = add(&corpus_with_tls(&old, ACCEPTS), &report, "--replay");
    assert!(json["status"] == "fixed" && json["yaml"].as_str().unwrap().contains("size "), "{json:#}");
}

#[test]
fn neither_an_aside_nor_a_stub_keeps_a_valid_configuration_from_being_called_so() {
    let code = KEY.replace("}", "  ecdsa_curve = tls_private_key.other.ecdsa_curve\n}");
    let report = format!(
        "```\n{code}```\nError: expected algorithm to be one of [DSA], got RSA\n\nThis works:\n```\nalgorithm = \"DSA\"\n```"
    );
    let (json, _) = add(&corpus_with_tls(ACCEPTS, ACCEPTS), &report, "--engine terraform@1.2.0");
    assert!(json["status"] == "not-reproduced" && !json["yaml"].as_str().unwrap().contains("\"other\""), "{json:#}");
}

#[test]
fn a_provider_that_only_the_report_names_is_not_installed() {
    let (sandbox, server) = (corpus(&[("cases/.keep", "")]), serve(mirror_of(&[])));
    sandbox.write(
        "../report.md",
        "+ provider.acme v1.0.0\nresource \"acme_box\" \"a\" {}\nError: \"a\": conflicts with b",
    );
    let ran = mirrored(&sandbox, &server, "add ../report.md --replay --install").exits(0);
    ran.says("run `tfcase engines install acme@1.0.0`").omits("installing");
}

#[test]
fn earlier_majors_of_a_provider_are_tried_if_the_report_names_none() {
    let words = "expected algorithm to be one of [DSA], got RSA";
    let sandbox = corpus_with_tls(&provider_refuses("tls_private_key", words), ACCEPTS);
    let report = format!("Terraform v1.2.0\n{KEY}Error: {words}");
    let (json, _) = add(&sandbox, &report, "--replay");
    assert!(json["status"] == "fixed" && json["reason"].as_str().unwrap().contains("after tls 2.0.0"), "{json:#}");

    // The same, where the version that it names does not give the error.
    sandbox.write("../misstated.md", format!("TLS provider version 4.0.0\n{report}"));
    let json = sandbox.tfcase("add ../misstated.md --replay --dry-run --json --name a/b").exits(0).json();
    assert_eq!(json["status"], "fixed", "{json:#}");

    // The same, where `engines.yaml` does not list the provider.
    sandbox.write("engines.yaml", ENGINES);
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json --name a/b").exits(0).json();
    assert_eq!(json["status"], "fixed", "{json:#}");
    assert_eq!(json["runs"][0]["release"], "terraform@1.2.0+tls@4.0.0", "{json:#}");
}

#[test]
fn a_syntax_error_is_fixed_if_the_code_parses_though_its_provider_is_not_at_hand() {
    let (old, new) = (refuses_line("size", "Invalid character", None), "echo 'no such provider' >&2; exit 1");
    let output = "Error: Invalid character\n\n  on main.tf line 2:\n   2:   size = 1\n";
    let report = format!("Terraform v1.0.0\nresource \"acme_box\" \"a\" {{\n  size = 1\n}}\n{output}");
    let (json, _) = add(&corpus_with([&old, new, new]), &report, "--replay");
    assert!(json["status"] == "fixed" && json["reason"].as_str().unwrap().contains("parses today"), "{json:#}");
}

#[test]
fn an_error_with_no_place_is_not_called_fixed_while_the_case_is_refused() {
    let words = "the names of this output cannot be told apart";
    let old = format!("echo '{{\"diagnostics\": [{{\"severity\": \"error\", \"summary\": \"{words}\"}}]}}'; exit 1");
    let old = format!("if grep -q local.names main.tf; then\n{old}\nfi\n{ACCEPTS}");
    let new = refuses_line("locals\\|output", "Ambiguous names", None);
    let (json, _) =
        add(&corpus_with([&old, &new, &new]), &format!("Terraform v1.0.0\n{LOCALS}Error: {words}"), "--replay");
    assert!(
        json["status"] == "unconfirmed" && json["reason"].as_str().unwrap().contains("may be the same"),
        "{json:#}"
    );
}

#[test]
fn a_crash_is_looked_for_without_a_provider_that_is_not_at_hand() {
    let lacking = "if grep -q 'resource \"acme_box' main.tf; then echo 'no such provider' >&2; exit 1; fi";
    let crash = "if grep -q local.names main.tf; then echo 'panic: no names' >&2; exit 2; fi";
    let (old, new) = (format!("{lacking}\n{crash}\n{ACCEPTS}"), format!("{lacking}\n{ACCEPTS}"));
    let code = "locals {\n  names = [\"a\"]\n}\nresource \"acme_box\" \"a\" {\n  names = local.names\n}\n";
    let (json, _) =
        add(&corpus_with([&old, &new, &new]), &format!("Terraform v1.0.0\n{code}panic: no names"), "--replay");
    assert!(json["status"] == "fixed" && !json["yaml"].as_str().unwrap().contains("\"acme_box\""), "{json:#}");
}

#[test]
fn an_installed_provider_is_used_whatever_the_error() {
    let script = format!("{}\nexit 1", with_tls("4.0.0", &refuses_line("algorithm", "Unknown variable", None)));
    let sandbox = corpus_with([&script, &script, &script]);
    ["3.0.0", "4.0.0"].into_iter().for_each(|version| provider(&sandbox, "tls", version));
    let settings = "terraform {\n  required_providers {\n    tls = { source = \"hashicorp/tls\" }\n  }\n}\n";
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("{settings}{KEY}Error: Unknown variable"));
    let json = sandbox.tfcase("add ../report.md --replay --no-reduce --dry-run --json").exits(0).json();
    assert_eq!(json["runs"][0]["release"], "terraform@1.2.0+tls@4.0.0", "{json:#}");
}

#[test]
fn a_release_in_between_that_refuses_the_argument_otherwise_is_past_the_fix() {
    let refusal = |summary| refuses_line("local.names", summary, None);
    let sandbox = corpus_with([&refusal("Unknown variable"), &refusal("Invalid index"), ACCEPTS]);
    let (json, _) = add(&sandbox, &format!("Terraform v1.0.0\n{LOCALS}{UNKNOWN}"), "--replay");
    assert!(json["reason"].as_str().unwrap().contains("after terraform 1.0.0, in 1.1.0"), "{json:#}");
}

#[test]
fn another_error_at_plan_is_not_different_if_a_data_source_may_cause_it() {
    let sandbox = corpus(&[("cases/.keep", "")]);
    let range = serde_json::json!({"filename": "main.tf", "start": {"line": 6, "column": 1}});
    let said = serde_json::json!({"diagnostic": {"severity": "error", "summary": "Invalid index", "range": range}});
    let body = format!("case $1 in\nvalidate) {ACCEPTS};;\nplan) echo '{said}'; exit 1;;\nesac");
    script(&sandbox, "../cache/packages/terraform/1.2.0/terraform", &body);
    for (data, status) in [("", "different"), ("data \"null_data_source\" \"a\" {}\n", "unconfirmed")] {
        sandbox.write("../report.md", format!("{LOCALS}{data}{UNKNOWN}"));
        let json = sandbox.tfcase("add ../report.md --engine terraform@1.2.0 --dry-run --json").exits(0).json();
        assert_eq!(json["status"], status, "{json:#}");
    }
}

#[test]
fn one_headline_on_another_argument_is_not_the_error() {
    let refusal = |name: &str| {
        refuses_line(name, "Unsupported argument", None).replace(
            r#""severity""#,
            &format!(r#""detail":"An argument named \\"{name}\\" is not expected here.","severity""#),
        )
    };
    let sandbox = corpus_with([&refusal("colour"), &refusal("size"), &refusal("size")]);
    let code = "resource \"acme_box\" \"a\" {\n  colour = 1\n  size = 2\n}\n";
    let error = "Error: Unsupported argument\n\nAn argument named \"colour\" is not expected here.";
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("Terraform v1.0.0\n{code}{error}"));
    let json = sandbox.tfcase("add ../report.md --replay --no-reduce --dry-run --json").exits(0).json();
    assert_eq!(json["status"], "fixed", "{json:#}");
}

#[test]
fn what_is_called_missing_is_kept_if_the_code_has_it() {
    let script = refuses_line("acme_box", "Insufficient lid blocks", None);
    let code = "resource \"acme_box\" \"a\" {\n  lid = {}\n  size = 2\n}\n";
    let (json, _) =
        add(&corpus_with([&script, &script, &script]), &format!("{code}Error: Insufficient lid blocks"), "--replay");
    let yaml = json["yaml"].as_str().unwrap();
    assert!(yaml.contains("lid = {}") && !yaml.contains("size"), "{yaml}");
}

#[test]
fn a_providers_error_is_looked_for_without_the_other_providers() {
    let lacking = "if grep -q '\"other\"' main.tf; then echo 'no such provider' >&2; exit 1; fi";
    let (old, new) = (refuses_line("algorithm", "Unsupported argument", None), format!("{lacking}\n{ACCEPTS}"));
    let error = "Error: Unsupported argument\n\n  on main.tf line 2, in resource \"tls_private_key\" \"k\":\n   2:   algorithm = \"RSA\"";
    let report = format!("Terraform v1.0.0\nprovider \"other\" {{}}\n{KEY}{error}");
    let (json, _) = add(&corpus_with([&format!("{lacking}\n{old}"), &new, &new]), &report, "--replay");
    assert!(json["status"] == "fixed" && json["edits"].to_string().contains("tls does not need"), "{json:#}");
}

#[test]
fn what_was_missed_and_is_now_refused_is_not_fixed() {
    let (old, new) =
        (refuses_line("acme_box", "Insufficient lid blocks", None), refuses_line("lid", "Unsupported argument", None));
    let report = "Terraform v1.0.0\nresource \"acme_box\" \"a\" {\n  lid = []\n}\nError: Insufficient lid blocks";
    let (json, _) = add(&corpus_with([&old, &new, &new]), report, "--replay");
    assert_eq!(json["status"], "reworded", "{json:#}");
}

#[test]
fn a_mistake_that_another_refusal_hides_is_not_fixed() {
    let old = r#"grep -q colour main.tf || exit 0; echo '{"diagnostics":[{"severity":"error","summary":"null_resource.a: colour: should be a list"}]}'; exit 1"#;
    let old = old.replace("|| exit 0", &format!("|| {{ {ACCEPTS}; exit; }}"));
    let new = refuses_line("null_resource", "Invalid quoted type constraints", None);
    let report = "Terraform v1.0.0\nresource \"null_resource\" \"a\" {\n  colour = 1\n}\nError: null_resource.a: colour: should be a list";
    let sandbox = corpus_with([&old, &new, &new]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", report);
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert_eq!(json["status"], "reworded", "{json:#}");
}

#[test]
fn what_makes_todays_provider_accept_the_code_is_kept() {
    let refusal = provider_refuses("ecdsa_curve", "expected ecdsa_curve to be one of [P224], got P521");
    let new = format!("if grep -q rsa_bits main.tf; then {ACCEPTS}; exit; fi\n{refusal}");
    let code = KEY.replace("}", "  ecdsa_curve = \"P521\"\n  rsa_bits = 1\n}\nlocals {\n  spare = 1\n}");
    let report = format!("+ provider.tls v1.0.0\n{code}Error: expected ecdsa_curve to be one of [P224], got P521");
    let (json, _) = add(&corpus_with_tls(&refusal, &new), &report, "--replay");
    let yaml = json["yaml"].as_str().unwrap();
    assert!(json["status"] == "fixed" && yaml.contains("rsa_bits") && !yaml.contains("spare"), "{json:#}");
}

#[test]
fn a_value_is_not_swapped_for_an_unknown_that_an_old_release_refuses_alike() {
    let refusal = refuses_line("value = [lv]", "Unknown variable", None);
    let report = format!("Terraform v1.0.0\n{LOCALS}{UNKNOWN}");
    let (json, _) = add(&corpus_with([&refusal, ACCEPTS, ACCEPTS]), &report, "--replay");
    assert!(json["status"] == "fixed" && json["yaml"].as_str().unwrap().contains("value = local.names"), "{json:#}");
}

/// A corpus whose oldest release is 0.11.14, which prints this at a plan of code that holds `needle`.
fn corpus_with_0_11(needle: &str, message: &str) -> Sandbox {
    let sandbox = corpus(&[]);
    let refusal = format!("grep -q '{needle}' ./*.tf || exit 0\ncat >&2 <<'END'\nError: {message}\nEND\nexit 1");
    script(&sandbox, "../cache/packages/terraform/0.11.14/terraform", &format!("[ $1 = plan ] || exit 0\n{refusal}"));
    sandbox
}

#[test]
fn a_template_that_0_11_refuses_is_planned_there_without_its_provider() {
    let error = "acme_box.a: the two sides cannot be compared in:\n\n${var.on == var.off}";
    let code = "variable \"on\" { default = 1 }\nvariable \"off\" { default = 0 }\n\
                resource \"acme_box\" \"a\" {\n  size = \"${var.on == var.off}\"\n}\n";
    let sandbox =
        corpus_with_0_11("var.on == var.off", "Error loading main.tf: at 2:9: the two sides cannot be compared");
    let (json, record) = add(&sandbox, &format!("Terraform v0.11.14\n{code}Error: {error}"), "--replay");
    assert!(json["status"] == "fixed" && json["stage"] == "plan", "{json:#}");
    assert!(record.contains("cannot be compared") && !json["yaml"].as_str().unwrap().contains("\"acme_box\""));
}

#[test]
fn a_count_that_0_11_cannot_compute_for_a_stub_is_not_the_error() {
    let error = "null_resource.a: value of 'count' cannot be computed";
    let report = format!("resource \"null_resource\" \"a\" {{\n  count = \"${{local.size}}\"\n}}\nError: {error}");
    let sandbox = corpus_with_0_11("null_resource.unknown.id", error);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", report);
    let json = sandbox.tfcase("add ../report.md --engine terraform@0.11.14 --dry-run --json").exits(0).json();
    assert!(json["status"] == "unconfirmed" && json["reason"].as_str().unwrap().contains("`local.size`"), "{json:#}");
}

#[test]
fn an_old_parse_error_is_the_reported_one_if_the_paste_is_whole() {
    let old = "grep -q 2x main.tf || exit 0; echo 'Error: Error parsing main.tf: At 2:9: illegal char' >&2; exit 1";
    let sandbox = corpus(&[("cases/.keep", "")]);
    script(&sandbox, "../cache/packages/terraform/0.11.14/terraform", old);
    for (key, status) in [("2x", "reworded"), ("<name>2x", "unconfirmed")] {
        let error = "Error parsing /src/vars.tf: Line 40, column 3: syntax error";
        sandbox.write(
            "../report.md",
            format!("Terraform v0.6.3\n```\nlocals {{\n  a = {{ {key} = 1 }}\n}}\n```\nError: {error}"),
        );
        let json = sandbox.tfcase("add ../report.md --engine terraform@0.11.14 --dry-run --json").exits(0).json();
        assert_eq!(json["status"], status, "{json:#}");
    }
}

#[test]
fn what_a_release_calls_a_bug_is_fixed_though_the_case_is_refused() {
    let said = r#"{"diagnostics": [{"severity": "error", "summary": "Names were lost"}]}"#;
    let old = format!("if grep -q local.names main.tf; then echo '{said}'; exit 1; fi\n{ACCEPTS}");
    let new = refuses_line("output", "Ambiguous names", None);
    let report = format!("Terraform v1.0.0\n{LOCALS}│ Error: Names were lost\n│\n│ This is a bug in Terraform.");
    let sandbox = corpus_with([&old, &new, &new]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", report);
    assert_eq!(sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json()["status"], "fixed");
}

#[test]
fn a_known_message_of_0_11_is_not_fixed_while_the_case_is_refused() {
    let error = "size: should be a list";
    let today = refuses_line("null_resource", "Ambiguous names", None);
    let sandbox = corpus_with([&today, &today, &today]);
    let old = format!("grep -q size main.tf || exit 0; echo 'Error: {error}' >&2; exit 1");
    script(&sandbox, "../cache/packages/terraform/0.11.14/terraform", &old);
    sandbox.write("cases/.keep", "");
    let code = "resource \"null_resource\" \"a\" {\n  triggers = { size = 1 }\n}\n";
    sandbox.write("../report.md", format!("Terraform v0.11.14\n{code}Error: {error}"));
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert!(json["reason"].as_str().unwrap().contains("may be the same mistake"), "{json:#}");
}

#[test]
fn what_moved_from_validate_to_the_plan_is_not_fixed() {
    let sandbox = corpus_with([&refuses_line("local.names", "Unknown variable", None), ACCEPTS, ACCEPTS]);
    let plan = refuses_line("local.names", "Invalid index", None)
        .replace("\"diagnostics\":[", "\"diagnostic\":")
        .replace("}]}", "}}");
    let body = format!("case $1 in\nvalidate) {ACCEPTS};;\nplan)\n{plan}\n;;\nesac");
    script(&sandbox, "../cache/packages/terraform/1.2.0/terraform", &body);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("Terraform v1.0.0\n{LOCALS}{UNKNOWN}"));
    assert_eq!(sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json()["status"], "different");
}

#[test]
fn an_error_is_not_fixed_while_its_place_has_another() {
    let (old, new) = ("Variables not allowed", "Reference to undeclared resource");
    let [then, today] = [old, new].map(|summary| refuses_line("local.names", summary, None));
    let sandbox = corpus_with([&then, &today, &today]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("Terraform v1.0.0\n{LOCALS}{}", UNKNOWN.replace("Unknown variable", old)));
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert!(
        json["status"] == "unconfirmed" && json["reason"].as_str().unwrap().contains("may be the same"),
        "{json:#}"
    );
}

#[test]
fn a_block_in_which_today_misses_something_is_no_longer_refused() {
    let code = "resource \"tls_cert_request\" \"a\" {\n  subject {}\n  private_key_pem = var.key\n}\n";
    let error = "Error: Unsupported block type\n\n  on main.tf line 2, in resource \"tls_cert_request\" \"a\":\n   2:   subject {}\n";
    let old = refuses_line("subject", "Unsupported block type", None);
    let today = refuses_line("subject", "Insufficient name blocks", None);
    let sandbox = corpus_with([&old, &today, &today]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("Terraform v1.0.0\n{code}{error}"));
    assert_eq!(sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json()["status"], "fixed");
}

#[test]
fn an_earlier_wording_of_a_message_of_0_11_is_that_message() {
    let sandbox = corpus_with([ACCEPTS, ACCEPTS, ACCEPTS]);
    let said = "Error: module \"net\": \"depends_on\" is not a valid argument";
    let old = format!("case $1 in validate) grep -q depends_on main.tf || exit 0; echo '{said}' >&2; exit 1;; esac");
    script(&sandbox, "../cache/packages/terraform/0.11.14/terraform", &old);
    sandbox.write("cases/.keep", "");
    let code = "module \"net\" {\n  source = \"../net\"\n  depends_on = []\n}\n";
    let error = "Error loading Terraform: module root: module net: depends_on is not a valid parameter";
    sandbox.write("../report.md", format!("Terraform v0.8.0\n{code}{error}"));
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert_eq!(json["status"], "fixed", "{json:#}");
}

#[test]
fn an_unknown_message_for_a_line_that_still_fails_may_be_the_same_mistake() {
    let today = refuses_line("local.names", "Invalid index", None);
    let sandbox = corpus_with([&today, &today, &today]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("{LOCALS}{}", UNKNOWN.replace("Unknown variable", "Ran off the end")));
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert!(json["reason"].as_str().unwrap().contains("may be the same mistake"), "{json:#}");
}

#[test]
fn what_a_schema_refuses_is_not_a_refused_value() {
    let today = refuses_line("algorithm", "\"algorithm\": this field cannot be set", Some("tls_private_key.k"));
    let sandbox = corpus_with([&today, &today, &today]);
    sandbox.write("cases/.keep", "");
    sandbox.write("../report.md", format!("{KEY}Error: tls_private_key.k: \"algorithm\" must be in lower case"));
    let json = sandbox.tfcase("add ../report.md --replay --dry-run --json").exits(0).json();
    assert_eq!(json["status"], "unconfirmed", "{json:#}");
}

#[test]
fn a_crash_that_no_plan_could_give_is_not_called_gone() {
    for (report, reason) in [
        (format!("{LOCALS}Run terraform console."), "`terraform console`"),
        ("terraform {}".into(), "only its settings"),
    ] {
        let report = format!("{report}\n\npanic: runtime error: index out of range");
        let (json, _) = add(&corpus_with([ACCEPTS; 3]), &report, "--replay");
        assert!(json["status"] == "unconfirmed" && json["reason"].as_str().unwrap().contains(reason), "{json:#}");
    }
}

#[test]
fn a_templates_error_may_be_quoted_without_its_call() {
    let script = refuses_line("templatefile", "Error in function call", None)
        .replace("\"summary\"", "\"detail\":\"a.tpl:1,9-10: Invalid character; Not used.\",\"summary\"");
    let code = "```\nlocals {\n  a = templatefile(\"a.tpl\", {})\n}\n```\na.tpl\n```\n${upper(${b})}\n```\n";
    let (json, _) =
        add(&corpus_with([&script; 3].map(|it| &**it)), &format!("{code}Error: Invalid character"), "--replay");
    assert_eq!(json["status"], "reworded", "{json:#}");
}

#[test]
fn an_input_that_nothing_reads_is_put_to_use_for_0_11() {
    let sandbox = corpus_with([ACCEPTS; 3]);
    release(&sandbox, "0.11.14", "exit 0");
    let report = "Terraform v0.11.14\nmodule \"a\" {\n  source = \"./a\"\n  size = 1\n}\nError: Invalid index\n";
    let (json, _) = add(&sandbox, report, "--engine terraform@0.11.14");
    assert!(json["yaml"].as_str().unwrap().contains("uses_size = \"${var.size}\""), "{json:#}");
}
