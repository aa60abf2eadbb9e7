//! Validates real folders as they are run, and holds what is found to the repository's settings.

mod merge;
mod roots;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use tfcase_validator::internal::{Coverage, Folder, Generated, generated_by_terragrunt, honour_ignore_comments};
use tfcase_validator::{Finding, Report, Severity, Target, ValidateOptions, Validator};

use self::merge::RealPaths;
use crate::corpus::disk::DiskFiles;
use crate::corpus::settings::Settings;
use crate::engine::panic;

/// The folders to validate, and how.
pub(crate) struct Folders<'a> {
    disk: &'a DiskFiles,
    settings: &'a Settings,
    options: ValidateOptions,
    is_search: bool,
    /// `TF_DATA_DIR`.
    data_folder: Option<PathBuf>,
    paths: BTreeSet<String>,
    generated: BTreeMap<String, Generated>,
}

/// What validating them came to.
pub(crate) struct Validation {
    /// Without what was ignored, and with what is denied as errors.
    pub report: Report,
    /// What the settings and comments have taken out.
    pub ignored: Vec<Finding>,
    /// How many resources, data sources and module calls there are, by how far they were checked.
    pub blocks: BTreeMap<Coverage, usize>,
    pub folders: usize,
    /// How many root modules were checked as each release.
    pub targets: BTreeMap<Target, usize>,
    /// How many of the folders are run with files that Terragrunt generates.
    pub terragrunt_folders: usize,
}

impl<'a> Folders<'a> {
    /// The root of `disk`, or with `is_search` every folder below it that the settings do not exclude.
    pub(crate) fn find(
        disk: &'a DiskFiles,
        is_search: bool,
        settings: &'a Settings,
        options: ValidateOptions,
        data_folder: Option<String>,
    ) -> Result<Self, ignore::Error> {
        let found = if is_search { disk.search()? } else { disk.search_root()? };
        let generated = generated_by_terragrunt(disk, found.terragrunt_units.iter().map(String::as_str));
        let data_folder = data_folder.map(|path| Path::new(path.trim_start_matches("./")).join("modules"));
        let mut folders = Self { disk, settings, options, is_search, data_folder, paths: BTreeSet::new(), generated };
        let start = disk.real(".");
        let is_wanted = |path: &String| !settings.excludes(&start.join(path), &start) && !folders.is_downloaded(path);
        folders.paths = found.modules.into_iter().filter(|path| path == "." || is_wanted(path)).collect();
        Ok(folders)
    }

    /// Whether a path lies among the modules in `TF_DATA_DIR`, which unlike `.terraform` need not be hidden.
    pub(crate) fn is_downloaded(&self, path: &str) -> bool {
        let is_under = |store: &PathBuf| {
            Path::new(path).ancestors().any(|it| it.ends_with(store)) || self.disk.real(path).starts_with(store)
        };
        self.data_folder.as_ref().is_some_and(is_under)
    }

    /// The validator's files are those on disk, perhaps with fixes laid over them.
    pub(crate) fn validate(&self, validator: &Validator) -> Result<Validation, String> {
        let folder = |path| {
            let generated = self.generated.get(path).copied().unwrap_or_default();
            Folder::new(validator, path, &self.options, self.is_search, generated)
        };
        let all: Vec<Folder> = self.paths.iter().map(String::as_str).map(folder).collect();
        let (all, real): (Vec<&Folder>, _) = (all.iter().collect(), RealPaths::new(self.disk));
        let roots = match all[..] {
            [_] => all.clone(),
            _ => roots::choose(&all, self.each(&all, Folder::reach)?, &real),
        };
        let (mut reports, modules): (Vec<_>, Vec<_>) = self.each(&roots, Folder::validate)?.into_iter().unzip();
        reports.extend(self.each(&all, Folder::validate_tests)?);
        let identify = |path: &str| real.of(path).to_string_lossy().into_owned();
        let (report, mut ignored) = honour_ignore_comments(merge::findings(&reports, &real), &identify);
        let mut targets = BTreeMap::new();
        roots.iter().for_each(|root| *targets.entry(root.target()).or_default() += 1);
        Ok(Validation {
            targets,
            report: self.apply_settings(&report, &mut ignored, &real),
            ignored,
            blocks: merge::coverage(modules.into_iter().flatten(), &real),
            folders: all.len(),
            terragrunt_folders: self.paths.iter().filter(|path| self.generated.contains_key(*path)).count(),
        })
    }

    fn each<'f, T: Send>(&self, folders: &[&Folder<'f>], work: fn(&Folder<'f>) -> T) -> Result<Vec<T>, String> {
        let run = |folder: &&Folder<'f>| {
            panic::catch(|| work(folder)).map_err(|panic| {
                format!("tfcase crashed on {}, which is a bug: {panic}", self.disk.real(folder.path).display())
            })
        };
        // One folder is done before a pool of threads would have started.
        if folders.len() <= 1 { folders.iter().map(run).collect() } else { folders.par_iter().map(run).collect() }
    }

    fn apply_settings(&self, report: &Report, ignored: &mut Vec<Finding>, real: &RealPaths) -> Report {
        // An error in an excluded folder stays, since it stops the folder that calls it.
        let is_excluded = |finding: &Finding| {
            let Some(at) = finding.location.as_ref().filter(|_| self.is_search) else { return false };
            let is_in_excluded =
                || real.of(at.file()).parent().is_some_and(|it| self.settings.excludes(it, &real.of(".")));
            finding.severity == Severity::Warning && is_in_excluded()
        };
        let mut kept: Vec<Finding> = report.findings().iter().filter(|it| !is_excluded(it)).cloned().collect();
        ignored.extend(kept.extract_if(.., |finding| self.settings.ignore.contains(&finding.code)));
        for denied in kept.iter_mut().filter(|finding| self.settings.deny.contains(&finding.code)) {
            denied.severity = Severity::Error;
        }
        kept.into_iter().collect()
    }
}
