//! Reading and writing cases.

use super::*;

const WHOLE: &str = r#"title: 'A rule: with a colon'
source: https://example.com/issues/1
tags: [dynamic, 'a,b']
reported:
  engine: terraform 0.12.0
  providers:
    aws: '2.30'
  error: Unsupported block type
  status: not-reproduced
stage: plan
schema:
  providers:
    aws: 6.46.0
  inline:
    resource_schemas: {}
  file: schema.json
include:
  module: .
config: |
  locals {

    a = 1
  }
files:
  a/b.tftpl: x
vars:
  zones: 2
given:
  data.a_b.c["d"]:
    names:
    - a
assert:
  - 'a ? b : c'
expect:
  - code: some-code
    severity: warning
    line: 3
    near: a = 1
fixed:
  a/b.tftpl: null
known_gap: Only the provider knows
differs: Terraform is wrong
"#;

#[test]
fn writes_every_field_as_it_was_read() {
    pretty_assertions::assert_str_eq!(Case::parse(WHOLE).unwrap().to_yaml(), WHOLE);
}

#[test]
fn any_text_survives_writing() {
    let pieces =
        ["a", " ", "\t", "\n", "\r", "#", ": ", "\"", "'", "\\", "é", "\u{1b}", "\u{85}", "\u{feff}", "- ", "~"];
    for number in 0..pieces.len().pow(3) {
        let digits = [number, number / pieces.len(), number / pieces.len().pow(2)];
        let text: String = digits.iter().map(|digit| pieces[digit % pieces.len()]).collect();
        let case = Case {
            title: format!("t{text}"),
            tags: vec![text.clone()],
            config: Some(text.clone()),
            files: [("a.tf".into(), format!("{text}x\n")), ("b.tf".into(), format!("x\n{text}"))].into(),
            expect: vec![Expectation { summary: Some(text.clone()), ..Expectation::default() }],
            ..Case::default()
        };
        assert_eq!(Case::parse(&case.to_yaml()), Ok(case), "{text:?}");
    }
}

#[test]
fn a_bom_and_crlf_make_no_difference() {
    assert_eq!(Case::parse(&format!("\u{feff}{}", WHOLE.replace('\n', "\r\n"))), Case::parse(WHOLE));
}

#[test]
fn a_version_that_looks_like_a_number_keeps_its_digits() {
    let case = Case::parse("title: t\nschema: {providers: {aws: 1.10}}\nconfig: x\nexpect: []").unwrap();
    assert_eq!(case.schema.providers["aws"], "1.10");
}

#[test]
fn a_mistake_has_its_line_and_a_remedy() {
    for (rest, line, message) in [
        ("expcet: []", 3, "unknown field `expcet`; did you mean `expect`?"),
        ("expect:\n  - code: a\n    naer: b", 5, "did you mean `near`?"),
        ("expect: []\nfiles:\n  a.tf: x\n  a.tf: y", 6, "duplicate key `a.tf`"),
        ("expect: []\nfiles:\n  a.tf: x\n  ../b.tf: y", 6, "not a plain path inside the case"),
        ("expect: []\nfixed:\n  /b.tf: y", 5, "not a plain path inside the case"),
        ("expect: []\ninclude:\n  ..: .", 5, "not a plain path inside the case"),
        ("expect: []\nfiles:\n  main.tf: y", 5, "already stands for"),
        ("expect:\n  - code: a\n  - near: b", 5, "needs `code` or `summary`"),
        ("expect: []\nknown_gap: ''", 4, "is empty"),
        ("expect: []\nfiles:\n  a: x\n  a/b.tf: y", 6, "both a file and a folder"),
        ("expect:\n\t- code: a", 4, "starts with a tab"),
        ("expect:\u{a0}[]", 3, "no-break space"),
        ("expect: []\n```", 4, "Markdown fence"),
        ("expect:\n  code: a", 4, "write a list"),
        ("expect:\n  - code: a\n    near: \"a\" = 1", 5, "single quotes"),
        ("expect: []\nknown_gap: a: b", 4, "in quotes"),
        ("expect: []\nvars: {a: 1}", 4, "add `stage: plan`"),
        ("expect: []\nstage: plna", 4, "did you mean `plan`?"),
        ("expect: []\nstage: plan\ngiven:\n  a_b.c.id: {}", 6, "is not the address"),
        ("expect: []\nstage: plan\nassert:\n  - a\n  - a ? b : c", 7, "in quotes"),
        ("expect: []\nstage: plan\nassert:\n  - !a", 6, "in quotes"),
        ("expect: []\nstage: plan\nassert: ['']", 5, "is empty"),
        ("expect:", 1, "write `expect: []`"),
        ("", 1, "missing field `expect`"),
    ] {
        let error = Case::parse(&format!("title: t\nconfig: x\n{rest}\n")).unwrap_err();
        assert!(error.line == line && error.message.contains(message), "{rest:?} gave {error}");
    }
}

#[test]
fn aliases_work_up_to_the_limit() {
    let case = Case::parse("title: t\nfiles: {a/main.tf: &m x, b/main.tf: *m}\nexpect: []").unwrap();
    assert_eq!(case.files["b/main.tf"], "x");
    let wide = format!("title: &t {}\ntags: [{}]", "x".repeat(50_000), "*t,".repeat(15_000));
    assert!(Case::parse(&wide).unwrap_err().message.contains("1 MiB"));
}

#[test]
fn a_large_case_with_many_brackets_is_read_whole() {
    let text = "a = [{ é = \"ü\" }]\n".repeat(3000);
    for written in [format!("|\n  {}", text.replace('\n', "\n  ")), format!("{text:?}")] {
        assert_eq!(Case::parse(&format!("title: t\nconfig: {written}\nexpect: []")).unwrap().config.unwrap(), text);
    }
}

#[test]
fn a_configuration_with_no_bar_is_refused() {
    let error = Case::parse("title: t\nconfig:\n  locals {\n  }\nexpect: []").unwrap_err();
    assert!(error.line == 2 && error.message.contains("`config: |`"), "{error}");
}
