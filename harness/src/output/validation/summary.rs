//! The last lines of the text: the verdict, and how much was checked.

use std::collections::BTreeSet;

use tfcase_validator::internal::Coverage;
use tfcase_validator::{Finding, Severity, Target};

use super::ValidationReport;
use crate::output::counted;

/// How many providers the line of coverage names for one reason.
const MOST_NAMED: usize = 3;

/// `2 errors and 1 warning`, with `place` after the counts.
pub(crate) fn verdict(errors: usize, warnings: usize, place: &str) -> String {
    match (errors, warnings) {
        (0, 0) => format!("No errors in what could be checked{place}"),
        (0, _) => format!("No errors in what could be checked{place}; {}", counted(warnings, "warning")),
        (_, 0) => format!("{}{place}", counted(errors, "error")),
        _ => format!("{} and {}{place}", counted(errors, "error"), counted(warnings, "warning")),
    }
}

impl ValidationReport<'_> {
    pub(crate) fn summary(&self) -> Vec<String> {
        let validation = self.validation;
        if validation.folders == 0 {
            let hint = if self.recursive { "" } else { " With --recursive, the folders below it are searched." };
            return vec![format!("Nothing was checked: {} holds no .tf or .tf.json file.{hint}", self.dir.display())];
        }
        let place = if self.recursive { format!(" in {}", counted(validation.folders, "folder")) } else { "".into() };
        let count = |severity| self.shown().filter(|finding| finding.severity == severity).count();
        let folded = validation.report.findings().len() - self.shown().count();
        let is_whole =
            validation.terragrunt_folders == 0 && validation.blocks.keys().all(|it| *it == Coverage::Checked);
        let mut lines = Vec::from_iter(self.targets());
        lines.push(match validation.ignored.len() {
            0 if is_whole && validation.report.findings().is_empty() => format!("The configuration is valid{place}."),
            0 => verdict(count(Severity::Error), count(Severity::Warning), &place) + ".",
            ignored => {
                format!("{}; {ignored} ignored.", verdict(count(Severity::Error), count(Severity::Warning), &place))
            }
        });
        if self.deny_warnings && folded > 0 {
            lines.push(format!(
                "--deny-warnings also fails on {} of what was not checked; `ignore` in .tfcase.yaml accepts a code.",
                counted(folded, "warning")
            ));
        }
        if self.recursive || !is_whole || folded > 0 {
            lines.push(self.coverage() + if folded > 0 { " --verbose lists them." } else { "" });
        }
        lines
    }

    /// The releases whose language was spoken, unless that is only the default.
    fn targets(&self) -> Option<String> {
        let targets = &self.validation.targets;
        let named = targets.iter().map(|(target, roots)| match targets.len() {
            1 => target.title(),
            _ => format!("{} ({})", target.title(), counted(*roots, "root module")),
        });
        let is_usual = targets.keys().all(|target| *target == Target::default());
        (!is_usual).then(|| format!("Read as {}.", named.collect::<Vec<_>>().join(", ")))
    }

    fn coverage(&self) -> String {
        let [exact, nearest, no_schema, not_installed] =
            [Coverage::Checked, Coverage::NearestSchema, Coverage::NoSchema, Coverage::ModuleNotInstalled]
                .map(|coverage| self.blocks(coverage));
        let all: usize = self.validation.blocks.values().sum();
        let mut line = format!("Checked {} of {all} resource, data and module blocks", exact + nearest);
        // A single one is described in full.
        let stand_ins: Vec<_> = self.with_code("nearest-schema").collect();
        let only_stand_in = stand_ins.first().filter(|only| stand_ins.len() == 1 && self.is_folded(only));
        if nearest > 0 {
            let providers = if only_stand_in.is_some() { String::new() } else { self.providers("nearest-schema") };
            line += &format!(", {nearest} against the nearest schema{providers}");
            let unknown =
                self.validation.report.findings().iter().filter(|it| it.in_doubt && self.is_folded(it)).count();
            if unknown > 0 {
                line += &format!(", which lacks {}", counted(unknown, "name"));
            }
        }
        if no_schema > 0 {
            let providers = self.providers("no-schema");
            line += &format!("; {no_schema} with no schema{providers}, which `tfcase schema import` adds");
        }
        if not_installed > 0 {
            line += &format!("; {} not installed", counted(not_installed, "module"));
        }
        if let Some(older) = self.validation.blocks.get(&Coverage::OlderLanguage) {
            line += &format!("; {older} written for a release before 1.0");
        }
        if self.validation.terragrunt_folders > 0 {
            let folders = counted(self.validation.terragrunt_folders, "folder");
            line += &format!("; terragrunt.hcl was not read, so in {folders} any name may come from a generated file");
        }
        line + "." + &only_stand_in.map(|only| format!(" {}.", only.summary)).unwrap_or_default()
    }

    fn with_code(&self, code: &str) -> impl Iterator<Item = &Finding> {
        let all = self.validation.report.findings().iter().chain(&self.validation.ignored);
        all.filter(move |finding| finding.code.name() == code)
    }

    /// ` (a/b, c/d)`: the providers that the findings of this code are about.
    fn providers(&self, code: &str) -> String {
        let names: BTreeSet<&str> = self.with_code(code).filter_map(|it| Some(&*it.subject.as_ref()?.name)).collect();
        let named = names.iter().copied().take(MOST_NAMED).collect::<Vec<_>>().join(", ");
        match names.len() {
            0 => String::new(),
            1..=MOST_NAMED => format!(" ({named})"),
            all => format!(" ({named} and {} more)", all - MOST_NAMED),
        }
    }
}
