//! How a real release's word is taken, with an engine that answers as one would.

use super::{BugReport, Choice, Imported, Importer, Judge};
use crate::corpus::case::{Input, Status};
use crate::engine::{Builtin, Diagnostic, Engine, Outcome};

/// Objects to every line that holds `needle`.
struct Release {
    needle: &'static str,
    summary: &'static str,
    address: Option<&'static str>,
}

impl Engine for Release {
    fn name(&self) -> &str {
        "terraform@1.0.0"
    }

    fn run(&self, input: &Input) -> Outcome {
        let found = input
            .files
            .iter()
            .flat_map(|(path, text)| text.match_indices(self.needle).map(move |at| (path, text, at.0)));
        let diagnostics = found.filter_map(|(path, text, offset)| {
            let line = text[..offset].split('\n').count();
            Some(Diagnostic {
                offset: Some(offset),
                file: Some(path.clone()),
                line: Some(line),
                line_text: Some(text.lines().nth(line - 1)?.to_owned()),
                summary: self.summary.to_owned(),
                address: self.address.map(str::to_owned),
                ..Diagnostic::default()
            })
        });
        Outcome::Finished(diagnostics.collect())
    }
}

fn import(body: &str, error: &str, release: &Release) -> Imported {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("locals {{\n  spare = 1\n}}\nresource \"random_pet\" \"a\" {{\n  {body}\n}}\n"))
        .unwrap();
    let report = BugReport::read(file.path().to_str().unwrap(), Some(error), None, Default::default()).unwrap();
    let importer = Importer {
        builtin: &Builtin::default(),
        judge: Judge::Release(release),
        reference: &"terraform@1.1.0".parse().unwrap(),
        real_modules: &Default::default(),
        reduce: true,
        progress: &|_| (),
    };
    importer.import(&report, Choice::Default).unwrap()
}

#[test]
fn a_rule_in_provider_code_becomes_a_known_gap() {
    let release = Release { needle: "length", summary: "Invalid Attribute Value", address: Some("random_pet.a") };
    let Imported { case, status, .. } = import("length = -1", "Invalid Attribute Value", &release);
    assert_eq!(status, Status::Reproduces);
    assert_eq!(case.expect[0].summary.as_deref(), Some("Invalid Attribute Value"));
    assert!(case.known_gap.is_some() && !case.config.unwrap().contains("spare"));
}

#[test]
fn an_old_bug_reproduces_there_and_is_expected_to_stay_fixed() {
    let release = Release { needle: "length", summary: "Invalid operand", address: None };
    let Imported { case, status, .. } = import("length = 1 + 1", "Invalid operand", &release);
    assert_eq!((status, case.expect, case.known_gap), (Status::Reproduces, Vec::new(), None));
}

#[test]
fn the_release_overrules_the_validator() {
    let status = |needle| {
        import(
            "colour = 1",
            "Unsupported argument",
            &Release { needle, summary: "Unsupported argument", address: None },
        )
        .status
    };
    assert_eq!((status("colour"), status("nothing")), (Status::Reproduces, Status::NotReproduced));
}
