//! The stored form of a record, which every later release must read.

use super::{Answer, Record};

const STORED: &str = r#"# What real releases said. Written by `tfcase bless --engine`.
input: 00ff
stage: plan
results:
- releases:
  - terraform@0.11.14 with aws 1.60.0, null 2.1.2
  crashed: 'panic: boom'
- releases:
  - terraform@0.12.31
  - opentofu@1.9.1
  said:
  - warning: Old
  - error: '1.10'
    detail: No "a".
    at: m/a:b.tf:3
- releases:
  - terraform@1.15.5+aws@5.100.0 with aws 5.100.0
  skipped: no reason
fixed:
- releases:
  - terraform@1.15.5
  mocked: true
  said: []
"#;

#[test]
fn a_record_is_written_as_it_was_read() {
    let record = Record::parse(STORED).unwrap();
    assert_eq!(record.to_text(), STORED);
    let answer: &Answer = &record.results[&"opentofu@1.9.1".parse().unwrap()].answer;
    assert_eq!(answer.to_string(), "warning: Old\nerror: 1.10: No \"a\". (m/a:b.tf:3)\n");
}

#[test]
fn a_record_saved_on_windows_reads_the_same() {
    assert_eq!(Record::parse(&format!("\u{feff}{}", STORED.replace('\n', "\r\n"))), Record::parse(STORED));
}

#[test]
fn a_damaged_record_is_refused() {
    for (from, to) in
        [("a:b.tf:3", "a.tf"), ("opentofu@1.9.1", "opentofu"), ("aws 1.60.0", "aws"), ("  skipped: no reason\n", "")]
    {
        assert!(Record::parse(&STORED.replace(from, to)).is_err(), "{from}");
    }
}
