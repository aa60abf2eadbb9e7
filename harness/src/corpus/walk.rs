//! Lists the files of a corpus. Hidden files are no part of it, and a link to a folder is not followed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::{CaseFile, Corpus, CorpusError, RECORD, SNAPSHOT};
use crate::corpus::case::CaseId;

const CASE_ENDINGS: [&str; 2] = [".yaml", ".yml"];

impl Corpus {
    /// Every case, by id.
    pub fn cases(&self) -> Result<Vec<CaseFile>, CorpusError> {
        let mut cases = Vec::new();
        for (id, path) in files_ending(&self.path("cases"), &CASE_ENDINGS)? {
            let id = CaseId::try_from(id).map_err(|error| CorpusError::Unreadable(error.to_string()))?;
            cases.push(CaseFile { id, path });
        }
        cases.sort();
        match cases.windows(2).find(|pair| pair[0].id == pair[1].id) {
            Some(pair) => Err(CorpusError::Twice(pair[0].path.clone(), pair[1].path.clone())),
            None => Ok(cases),
        }
    }

    /// The corpus that a case file belongs to, and that case.
    pub(crate) fn around(path: &Path) -> Result<(Self, CaseFile), CorpusError> {
        let found = path.ancestors().skip(1).find(|folder| folder.ends_with("cases")).and_then(|cases| {
            let inner = slashed(path.strip_prefix(cases).ok()?);
            Some((cases.parent()?, without_ending(&inner, &CASE_ENDINGS)?.parse().ok()?))
        });
        let (root, id) = found.ok_or_else(|| CorpusError::NotACase(path.into()))?;
        Ok((Self::open(root)?, CaseFile { id, path: path.into() }))
    }

    /// The snapshots and records that have no case file, readable or not.
    pub fn orphans(&self) -> Result<Vec<PathBuf>, CorpusError> {
        let expected = self.path("expected");
        if !expected.is_dir() || self.confine(&expected).is_err() {
            return Ok(Vec::new());
        }
        // In this order, a case that is added meanwhile cannot have its snapshot taken for an orphan.
        let found = files_ending(&expected, &[SNAPSHOT, RECORD])?;
        let cases: HashSet<String> =
            files_ending(&self.path("cases"), &CASE_ENDINGS)?.into_iter().map(|(id, _)| id).collect();
        let orphans = found.into_iter().filter(|(id, _)| !cases.contains(id) && !self.may_hold(id));
        let mut orphans: Vec<PathBuf> = orphans.map(|(_, path)| path).collect();
        orphans.sort();
        Ok(orphans)
    }

    /// Whether a case that the walk did not see may be there: behind a link, or spelt with other capitals.
    fn may_hold(&self, id: &str) -> bool {
        let cases = self.path("cases");
        id.match_indices('/').any(|(end, _)| cases.join(&id[..end]).is_symlink())
            || CASE_ENDINGS.iter().any(|ending| cases.join(format!("{id}{ending}")).is_file())
    }

    /// The id that a path to a case, or to a folder of cases, stands for. Any other text is given back.
    pub(super) fn as_id(&self, text: &str) -> String {
        let inner = || {
            let (path, cases) = (Path::new(text).canonicalize().ok()?, self.path("cases").canonicalize().ok()?);
            Some(slashed(path.strip_prefix(cases).ok()?))
        };
        let id = inner().unwrap_or_else(|| text.to_owned());
        without_ending(&id, &CASE_ENDINGS).unwrap_or(&id).to_owned()
    }
}

/// The files under a folder that have one of the endings, each with its path from there, less that ending.
fn files_ending(folder: &Path, endings: &[&str]) -> Result<Vec<(String, PathBuf)>, CorpusError> {
    let mut found = Vec::new();
    for entry in ignore::WalkBuilder::new(folder).standard_filters(false).hidden(true).build() {
        let entry = entry.map_err(|error| CorpusError::Unreadable(error.to_string()))?;
        let inner = slashed(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
        if let Some(stem) = without_ending(&inner, endings)
            && !entry.file_type().is_some_and(|kind| kind.is_dir())
        {
            found.push((stem.to_owned(), entry.into_path()));
        }
    }
    Ok(found)
}

fn without_ending<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

/// A path with `/` between its parts on every platform.
pub(crate) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
