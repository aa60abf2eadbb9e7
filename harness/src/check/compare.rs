//! Matches what a case expects against what an engine said: unordered, one to one, and exhaustively.

use std::collections::VecDeque;

use crate::corpus::case::Expectation;
use crate::engine::Diagnostic;
use crate::engine::headline::single_spaced;

/// What is left over on each side when as many pairs as possible have been made, as indexes.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Unmet {
    pub missing: Vec<usize>,
    pub extra: Vec<usize>,
}

impl Unmet {
    pub(crate) fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty()
    }
}

pub(crate) fn unmet(expect: &[Expectation], diagnostics: &[Diagnostic]) -> Unmet {
    let taken_by = pairs(expect, diagnostics);
    Unmet {
        missing: (0..expect.len()).filter(|&expected| !taken_by.contains(&Some(expected))).collect(),
        extra: (0..diagnostics.len()).filter(|&index| taken_by[index].is_none()).collect(),
    }
}

/// For each diagnostic, the expectation that it meets. The order of either list never changes whether all are paired.
pub(crate) fn pairs(expect: &[Expectation], diagnostics: &[Diagnostic]) -> Vec<Option<usize>> {
    let fits: Vec<Vec<usize>> = (expect.iter())
        .map(|expected| {
            (0..diagnostics.len()).filter(|&index| expected.mismatch(&diagnostics[index]).is_none()).collect()
        })
        .collect();
    let mut taken_by = vec![None; diagnostics.len()];
    (0..expect.len()).for_each(|expected| pair(expected, &fits, &mut taken_by));
    taken_by
}

/// Finds a diagnostic for one more expectation, moving those already paired to others that fit them if it must.
fn pair(newcomer: usize, fits: &[Vec<usize>], taken_by: &mut [Option<usize>]) {
    // For each diagnostic reached: who wants it, and the diagnostic which that one would give up.
    let mut wanted_by: Vec<Option<(usize, Option<usize>)>> = vec![None; taken_by.len()];
    let mut queue = VecDeque::from([(newcomer, None)]);
    while let Some((expected, held)) = queue.pop_front() {
        for &index in &fits[expected] {
            if wanted_by[index].is_some() {
                continue;
            }
            wanted_by[index] = Some((expected, held));
            if let Some(holder) = taken_by[index] {
                queue.push_back((holder, Some(index)));
                continue;
            }
            let mut free = Some(index);
            while let Some(index) = free
                && let Some((expected, held)) = wanted_by[index]
            {
                (taken_by[index], free) = (Some(expected), held);
            }
            return;
        }
    }
}

impl Expectation {
    /// The first field that a diagnostic does not meet. Runs of white space are all alike.
    pub(crate) fn mismatch(&self, diagnostic: &Diagnostic) -> Option<&'static str> {
        let fails =
            |wanted: &Option<String>, holds: &dyn Fn(&str) -> bool| wanted.as_deref().is_some_and(|w| !holds(w));
        let contains = |text: &str, part: &str| single_spaced(text).contains(&single_spaced(part));
        if fails(&self.code, &|code| diagnostic.code.as_deref() == Some(code)) {
            Some("code")
        } else if fails(&self.summary, &|summary| single_spaced(summary) == single_spaced(&diagnostic.summary)) {
            Some("summary")
        } else if self.severity.is_some_and(|severity| severity != diagnostic.severity) {
            Some("severity")
        } else if fails(&self.file, &|file| diagnostic.file.as_deref() == Some(file)) {
            Some("file")
        } else if self.line.is_some() && self.line != diagnostic.line {
            Some("line")
        } else if fails(&self.near, &|near| diagnostic.line_text.as_deref().is_some_and(|line| contains(line, near))) {
            Some("near")
        } else if fails(&self.message, &|message| {
            contains(&diagnostic.summary, message) || contains(&diagnostic.detail, message)
        }) {
            Some("message")
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::corpus::case::Severity;

    fn diagnostic(line_text: &str) -> Diagnostic {
        Diagnostic { code: Some("c".into()), line_text: Some(line_text.into()), ..Diagnostic::default() }
    }

    fn near(text: &str) -> Expectation {
        Expectation { code: Some("c".into()), near: Some(text.into()), ..Expectation::default() }
    }

    #[test]
    fn a_loose_entry_gives_way_to_a_strict_one() {
        let (mut expect, diagnostics) = (["a", "ab", "abc"].map(near), ["abc", "ab", "a"].map(diagnostic));
        for _ in 0..expect.len() {
            expect.rotate_left(1);
            assert_eq!(unmet(&expect, &diagnostics), Unmet::default());
        }
    }

    #[test]
    fn one_diagnostic_meets_one_entry() {
        assert_eq!(unmet(&[near("a"), near("a")], &[diagnostic("a")]), Unmet { missing: vec![1], extra: vec![] });
        assert_eq!(unmet(&[near("a")], &[diagnostic("a"), diagnostic("a")]), Unmet { missing: vec![], extra: vec![1] });
    }

    #[test]
    fn every_field_counts() {
        let full = Diagnostic {
            summary: "Bad thing".into(),
            detail: "It is\nbad.".into(),
            file: Some("main.tf".into()),
            line: Some(2),
            ..diagnostic("a   = 1")
        };
        let all = Expectation {
            summary: Some("Bad thing".into()),
            severity: Some(Severity::Error),
            file: Some("main.tf".into()),
            line: Some(2),
            message: Some("is bad".into()),
            ..near("a = 1")
        };
        assert_eq!(all.mismatch(&full), None);
        for (field, wrong) in [
            ("code", Expectation { code: Some("d".into()), ..all.clone() }),
            ("summary", Expectation { summary: Some("Bad".into()), ..all.clone() }),
            ("severity", Expectation { severity: Some(Severity::Warning), ..all.clone() }),
            ("file", Expectation { file: Some("a/main.tf".into()), ..all.clone() }),
            ("line", Expectation { line: Some(1), ..all.clone() }),
            ("near", Expectation { near: Some("b".into()), ..all.clone() }),
            ("message", Expectation { message: Some("good".into()), ..all.clone() }),
        ] {
            assert_eq!(wrong.mismatch(&full), Some(field));
        }
    }
}
