//! What an engine is given to validate or plan.

use std::collections::BTreeMap;
use std::sync::Arc;

use tfcase_validator::Target;

use super::{FileSet, Stage, VARS_FILE, Values};
use crate::corpus::Fingerprint;
use crate::corpus::release_id::ReleaseId;

/// A configuration and its schemas, with everything from the repository already read. It has no path that leaves it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    /// The case's own files.
    pub files: FileSet,
    /// Files from the repository, and the file of `vars`, by their path in the case. An own file at the same path wins.
    pub included: BTreeMap<String, Arc<[u8]>>,
    pub schema: SchemaChoice,
    pub stage: Stage,
    /// For the built-in validator alone.
    pub target: Option<Target>,
    pub given: BTreeMap<String, Values>,
    pub assertions: Vec<String>,
}

/// The schemas to use beside the embedded ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SchemaChoice {
    /// Pinned versions by provider name.
    pub providers: BTreeMap<String, String>,
    pub inline: Option<serde_json::Value>,
    pub file: Option<SchemaFile>,
}

/// The output of `terraform providers schema -json`, kept in the repository.
#[derive(Clone, Debug, PartialEq)]
pub struct SchemaFile {
    /// As the case gives it.
    pub path: String,
    pub json: Arc<[u8]>,
}

impl Input {
    /// Every file once: the included ones, then the case's own, each by path.
    pub(crate) fn all_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let included = self.included.iter().filter(|(path, _)| !self.files.contains_key(*path));
        let own = self.files.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
        included.map(|(path, bytes)| (path.as_str(), &**bytes)).chain(own)
    }

    /// Lays these values in as [`VARS_FILE`], one variable to a line.
    pub(crate) fn set_vars(&mut self, vars: &Values) {
        self.included.remove(VARS_FILE);
        if !vars.is_empty() {
            let line = |(name, value): (&String, _)| format!("  {}: {}", sorted_json(name), sorted_json(value));
            let text = format!("{{\n{}\n}}\n", vars.iter().map(line).collect::<Vec<_>>().join(",\n"));
            self.included.insert(VARS_FILE.into(), text.into_bytes().into());
        }
    }

    /// The file to read values from last, if there is one.
    pub(crate) fn vars_file(&self) -> Option<&'static str> {
        (self.included.contains_key(VARS_FILE) || self.files.contains_key(VARS_FILE)).then_some(VARS_FILE)
    }

    /// Adds what a plan has beside files. Records hold such a hash, so for `validate` it adds nothing.
    pub(crate) fn add_plan_to(&self, hash: &mut Fingerprint) {
        if self.stage == Stage::Plan {
            ["plan", &sorted_json(&self.given), &sorted_json(&self.assertions)].iter().for_each(|it| hash.add(it));
        }
    }

    /// Whether the built-in validator must share a release's verdict: it is of the target, or else the corpus's reference.
    pub(crate) fn is_judged_by(&self, release: &ReleaseId, is_reference: bool) -> bool {
        let is_of =
            |target| release.providers.is_empty() && release.target().is_some_and(|it| it.has_language_of(target));
        self.target.map_or(is_reference, is_of)
    }

    /// One line of a file, counted from 1.
    pub(crate) fn line(&self, file: &str, number: usize) -> Option<String> {
        let (_, bytes) = self.all_files().find(|(path, _)| *path == file)?;
        String::from_utf8_lossy(bytes).lines().nth(number.checked_sub(1)?).map(String::from)
    }

    /// This input with a case's `fixed` laid over it.
    pub fn overlaid(&self, fixed: &BTreeMap<String, Option<String>>) -> Self {
        let mut input = self.clone();
        for (path, text) in fixed {
            input.included.remove(path);
            match text {
                Some(text) => input.files.insert(path.clone(), text.clone()),
                None => input.files.remove(path),
            };
        }
        input
    }
}

/// The same text whichever features serde_json was built with.
fn sorted_json(value: &impl serde::Serialize) -> String {
    let mut json = serde_json::json!(value);
    json.sort_all_objects();
    json.to_string()
}

impl From<FileSet> for Input {
    fn from(files: FileSet) -> Self {
        Self { files, ..Self::default() }
    }
}
