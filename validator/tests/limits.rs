//! Configurations that are long must work, and those that blow up must be refused by name.

use tfcase_validator::{MemoryFiles, Report, Schemas, Validator};

fn validate(files: &[(&str, &str)]) -> Report {
    Validator::new(&MemoryFiles::from_iter(files.iter().copied()), &Schemas::embedded()).validate(".")
}

/// `n0` is `first`, and each later local is `next` with `#` standing for the one before it.
fn chain(length: usize, first: &str, next: &str) -> String {
    let links = (1..=length).map(|n| format!("n{n} = {}\n", next.replace('#', &format!("local.n{}", n - 1))));
    format!("variable \"flag\" {{ type = bool }}\nlocals {{\nn0 = {first}\n{}}}\n", links.collect::<String>())
}

#[track_caller]
fn assert_refused(config: &str, limit: &str) {
    let report = validate(&[("main.tf", config)]);
    let [only] = report.findings() else { panic!("{}", report.render(false)) };
    assert_eq!(only.code.name(), "evaluation-limit");
    assert!(only.detail.contains(limit), "{}", only.detail);
}

#[test]
fn a_chain_of_ten_thousand_locals_is_evaluated_to_its_end() {
    let config = chain(10_000, "0", "# + 1");
    let with_index =
        |index: &str| validate(&[("main.tf", &config), ("end.tf", &format!("locals {{ end = [0][{index}] }}"))]);
    assert!(with_index("local.n10000 - 10000").findings().is_empty());
    assert_eq!(with_index("local.n10000 - 9999").findings()[0].code.name(), "invalid-index");
}

#[test]
fn a_cycle_of_ten_thousand_locals_is_one_short_error() {
    let report = validate(&[("main.tf", &chain(10_000, "local.n10000", "#"))]);
    let [only] = report.findings() else { panic!("{} findings", report.findings().len()) };
    assert_eq!(only.code.name(), "cycle");
    assert!(only.render(false).len() < 4000);
}

#[test]
fn locals_that_double_are_refused() {
    for (first, next) in [
        ("1", "[#, #]"),
        ("1", "{ a = #, b = # }"),
        ("\"0123456789abcdef\"", "\"${#}${#}\""),
        ("1", "var.flag ? [#, #] : [#, #]"),
    ] {
        assert_refused(&chain(64, first, next), "larger than the limit");
    }
}

#[test]
fn a_value_that_nests_without_end_is_refused() {
    assert_refused(&chain(2000, "1", "[#]"), "256 levels");
}

#[test]
fn a_document_that_nests_too_deeply_is_refused() {
    let document = "[".repeat(300) + &"]".repeat(300);
    for function in ["jsondecode", "yamldecode"] {
        assert_refused(&chain(0, &format!("{function}(\"{document}\")"), ""), "250 levels");
    }
}

#[test]
fn try_does_not_hide_a_refusal() {
    assert_refused(&chain(64, "1", "try([#, #], null)"), "larger than the limit");
}

#[test]
fn nested_loops_are_refused() {
    let loops = "[for a in local.n0 : [for b in local.n0 : [for c in local.n0 : 1 if false]]]";
    assert_refused(&chain(1, "range(1000)", loops), "steps");
}

#[test]
fn nested_dynamic_blocks_are_refused() {
    let open = "dynamic \"a\" {\nfor_each = local.n0\ncontent {\n".repeat(6);
    let config =
        format!("{}resource \"other_thing\" \"a\" {{\n{open}{}}}\n", chain(0, "range(1000)", ""), "}\n}\n".repeat(6));
    let report = validate(&[("main.tf", &config)]);
    assert!(report.findings().iter().any(|finding| finding.code.name() == "evaluation-limit"));
}

fn calls(count: usize, source: &str) -> String {
    (0..count).map(|n| format!("module \"m{n}\" {{ source = \"{source}\" }}\n")).collect()
}

#[test]
fn ninety_thousand_calls_share_one_graph() {
    let link = |n| format!("resource \"terraform_data\" \"r{n}\" {{ input = terraform_data.r{}.id }}\n", (n + 1) % 400);
    let ring: String = (0..400).map(link).collect();
    let files = [("main.tf", calls(300, "./mid")), ("mid/main.tf", calls(300, "../leaf")), ("leaf/main.tf", ring)];
    let report = validate(&files.each_ref().map(|(path, text)| (*path, text.as_str())));
    let [only] = report.findings() else { panic!("{} findings", report.findings().len()) };
    assert!(only.summary.starts_with("Cycle: module.m0.module.m0.terraform_data.r0, "), "{}", only.summary);
}

#[test]
fn only_the_first_undeclared_values_get_a_suggestion() {
    let each = |line: fn(usize) -> String| (1000..3000).map(line).collect::<String>();
    let (declared, given) = (each(|n| format!("variable \"name{n}\" {{}}\n")), each(|n| format!("nmae{n} = 1\n")));
    let report = validate(&[("main.tf", &declared), ("terraform.tfvars", &given)]);
    assert_eq!(report.findings().len(), 2000);
    assert_eq!(report.findings().iter().filter(|finding| finding.help.is_some()).count(), 100);
}
