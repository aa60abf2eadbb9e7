//! The matrix as JUnit XML: a suite for each release, and a test for each cell. Only a cell that is the same passes.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{MatrixReport, change, verdict};
use crate::check::replay::{Cell, Row, State};
use crate::output::escape::xml;

impl MatrixReport<'_> {
    pub(super) fn junit(&self) -> String {
        let mut report = Report::new("tfcase matrix");
        for release in &self.matrix.releases {
            let mut suite = TestSuite::new(xml(release));
            suite.add_test_cases(self.matrix.cases.iter().filter_map(|row| Some(self.test(row, row.cell(release)?))));
            report.add_test_suite(suite);
        }
        let mut problems = TestSuite::new("problems");
        let error = |problem: &String| TestCase::new(xml(problem), TestCaseStatus::non_success(NonSuccessKind::Error));
        problems.add_test_cases(self.problems().iter().map(error));
        report.add_test_suites((problems.tests > 0).then_some(problems));
        report.to_string().expect("writing XML to memory cannot fail")
    }

    fn test(&self, row: &Row, cell: &Cell) -> TestCase {
        let mut status = TestCaseStatus::skipped();
        if self.fails(cell) {
            status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            status
                .set_type(cell.state.to_string())
                .set_message(xml(&self.reason(row, cell)))
                .set_description(xml(&change(cell)));
        } else if cell.state == State::Unrecorded {
            status.set_message(format!("it has no {}", self.baseline())).set_description(xml(&cell.now_text()));
        } else if cell.state == State::Baseline {
            status.set_message("the other versions are compared with it").set_description(xml(&cell.now_text()));
        } else if cell.state == State::Same && verdict(cell) != "crash" {
            status = TestCaseStatus::success();
        } else {
            status.set_message(xml(cell.now_text().trim_end()));
        }
        let mut test = TestCase::new(xml(row.id.as_str()), status);
        test.set_classname(xml(&cell.release))
            .set_time(std::time::Duration::try_from_secs_f64(cell.seconds).unwrap_or_default());
        test
    }
}
