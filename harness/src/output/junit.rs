//! JUnit XML: a suite for each engine, and a test for each case. A known gap is a skipped test.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::escape::xml;
use super::{ORPHAN, RunReport};
use crate::check::run::{CaseStatus, CheckedCase};
use crate::corpus::slashed;

impl RunReport<'_> {
    pub(super) fn junit(&self) -> String {
        let mut suites: BTreeMap<&str, TestSuite> = BTreeMap::new();
        let mut add = |suite, test| {
            suites.entry(suite).or_insert_with(|| TestSuite::new(xml(suite))).add_test_case(test);
        };
        for checked in &self.results.checked {
            add(checked.engine.as_str(), self.test(checked));
        }
        for path in &self.results.orphans {
            let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status.set_type("orphan").set_message(ORPHAN);
            add("orphans", TestCase::new(xml(&slashed(path)), status));
        }
        let mut report = Report::new("tfcase");
        report.add_test_suites(suites.into_values());
        report.to_string().expect("writing XML to memory cannot fail")
    }

    fn test(&self, checked: &CheckedCase) -> TestCase {
        let skipped = |reason: &str| TestCaseStatus::skipped().set_message(xml(reason)).clone();
        let status = match &checked.status {
            CaseStatus::Passed => TestCaseStatus::success(),
            CaseStatus::KnownGap(reason) => skipped(&format!("known gap: {reason}")),
            CaseStatus::Skipped(reason) => skipped(reason),
            CaseStatus::Failed(failures) => {
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                if let Some(first) = failures.first() {
                    status.set_type(first.problem.kind()).set_message(xml(&first.problem.message()));
                }
                status.set_description(xml(&self.failures(checked, false)));
                status
            }
        };
        let mut test = TestCase::new(xml(checked.file.id.as_str()), status);
        test.set_classname(xml(&checked.engine)).set_time(checked.duration);
        test.add_property(("title", xml(&checked.title).as_str()));
        test.extra.insert("file".into(), xml(&self.corpus.in_repository(&checked.file.path)).into());
        test
    }
}
