//! Puts a new case, its snapshot and its record into the corpus, without ever replacing one.

use rayon::prelude::*;

use super::{ImportError, Imported};
use crate::check::replay::Replay;
use crate::check::run::{self, Mode};
use crate::corpus::case::{Case, CaseId};
use crate::corpus::{CaseFile, Corpus, RECORD, SNAPSHOT, atomic};
use crate::engine::Builtin;
use crate::engine::release::InstalledReleases;

pub(crate) struct Stored {
    /// Where the case is, or would be.
    pub file: CaseFile,
    pub written: bool,
    /// A case that the corpus already had from the same source, or with the same files.
    pub known: Option<CaseId>,
}

pub(crate) struct Store<'a> {
    pub corpus: &'a Corpus,
    pub builtin: &'a Builtin,
    /// For the record of the releases that have run the case.
    pub installed: Option<&'a InstalledReleases>,
    pub dry_run: bool,
}

impl Store<'_> {
    /// A known source is added again only when it is given a `name`, or with `is_picked` for other files from it.
    pub(crate) fn put(
        &self,
        imported: &Imported,
        name: Option<&CaseId>,
        is_picked: bool,
    ) -> Result<Stored, ImportError> {
        let Self { corpus, dry_run, .. } = *self;
        let cases = corpus.cases()?;
        let is_taken = |id: &CaseId| cases.iter().any(|file| file.id.as_str().eq_ignore_ascii_case(id.as_str()));
        let (new, files) = (&imported.case, imported.case.own_files());
        let link = |case: &Case| case.source.as_ref().map(|url| url.trim_end_matches('/').to_lowercase());
        let similarity = |file| {
            let old = corpus.load(file).ok()?.case;
            let (same_link, same_files) = (new.source.is_some() && link(&old) == link(new), old.own_files() == files);
            (same_link || same_files).then_some((same_files, file))
        };
        let known = cases
            .par_iter()
            .filter_map(similarity)
            .max_by_key(|(same_files, file)| (*same_files, std::cmp::Reverse(*file)));
        let id = match (name, known) {
            (Some(name), _) if is_taken(name) => return Err(ImportError::Exists(name.to_string())),
            (Some(name), _) => name.clone(),
            (None, Some((same_files, file))) if same_files || !is_picked => {
                return Ok(Stored { file: file.clone(), written: false, known: Some(file.id.clone()) });
            }
            (None, _) => {
                let numbered = (2..).filter_map(|number| format!("{}-{number}", imported.id).parse().ok());
                std::iter::once(imported.id.clone())
                    .chain(numbered)
                    .find(|id| !is_taken(id))
                    .expect("the numbers never end")
            }
        };
        let (file, yaml) = (corpus.new_case(id), new.to_yaml());
        Case::parse(&yaml).map_err(|error| ImportError::Unwritable(error.message))?;
        if !dry_run {
            self.write(&file, &yaml, imported)?;
        }
        Ok(Stored { file, written: !dry_run, known: known.map(|(_, file)| file.id.clone()) })
    }

    /// Leaves a case that passes, or nothing.
    fn write(&self, file: &CaseFile, yaml: &str, imported: &Imported) -> Result<(), ImportError> {
        let corpus = self.corpus;
        atomic::create(&file.path, yaml).map_err(|error| match error.kind() {
            std::io::ErrorKind::AlreadyExists => ImportError::Exists(file.id.to_string()),
            _ => ImportError::Unwritable(error.to_string()),
        })?;
        let mut checked = Vec::new();
        if let Some(installed) = self.installed {
            let releases: Vec<_> =
                imported.runs.iter().filter_map(|run| installed.release(&run.release).ok()).collect();
            let replay = Replay {
                corpus,
                installed,
                releases: &releases,
                mode: Mode::Bless,
                only_missing: false,
                require_engines: true,
            };
            checked = replay.one(file);
        }
        checked.push(run::one(corpus, self.builtin, file, Mode::Bless));
        let Some(failure) = checked.iter().find_map(|checked| checked.failures().first()) else { return Ok(()) };
        [SNAPSHOT, RECORD].iter().for_each(|ending| _ = std::fs::remove_file(corpus.expected_path(&file.id, ending)));
        let left = std::fs::remove_file(&file.path).err().map(|_| format!("; remove {}", file.path.display()));
        Err(ImportError::Unwritable(failure.problem.message() + &left.unwrap_or_default()))
    }
}
