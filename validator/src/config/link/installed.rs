//! What `terraform init` leaves behind: its list of installed modules, and the lock file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::source::ModuleSource;
use crate::config::Loader;
use crate::config::read::{Layout, Reader};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::schema::{Constraints, ProviderSource, Version};
use crate::source::{Files, path};

/// The installed modules, by the names of the calls that lead to each, joined with dots.
/// `None` where the list is there but cannot be read.
pub(super) struct Installed(Option<BTreeMap<String, Record>>);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Manifest {
    modules: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Record {
    key: String,
    source: String,
    version: Option<String>,
    dir: String,
}

impl Installed {
    pub(super) fn read(files: &dyn Files, root: &str) -> Self {
        let Ok(bytes) = files.read(&path::join(root, ".terraform/modules/modules.json")) else {
            return Self(Some(BTreeMap::new()));
        };
        let manifest = serde_json::from_slice::<Manifest>(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        Self(manifest.ok().map(|it| it.modules.into_iter().map(|record| (record.key.clone(), record)).collect()))
    }

    /// Where a call's module is, from the root module's folder; or why it is not there.
    pub(super) fn folder(
        &self,
        key: &str,
        source: &ModuleSource,
        versions: Option<&Constraints>,
    ) -> Result<String, &'static str> {
        let records = self.0.as_ref().ok_or("`.terraform/modules/modules.json` is damaged")?;
        let record = records.get(key).ok_or("It has not been downloaded")?;
        if !ModuleSource::read(&record.source).is_ok_and(|installed| installed.same_as(source)) {
            return Err("Its source has changed since it was downloaded");
        }
        let version = record.version.as_deref().and_then(|version| Version::parse(version).ok());
        if versions.zip(version).is_some_and(|(versions, version)| !versions.allows(&version)) {
            return Err("The downloaded version does not meet `version`");
        }
        Ok(record.dir.replace('\\', "/"))
    }
}

const LOCK_FILE: Layout = Layout::new("a lock file").blocks(&[("provider", &["source"]), ("module", &["path"])]);
const LOCK: Layout =
    Layout::new("a lock file's `provider` block").required(&["version"]).optional(&["constraints", "hashes"]);

/// The provider versions that the root module's lock file selects, if it has one.
pub(super) fn locked_providers(
    loader: &Loader,
    root: &str,
    out: &mut Diagnostics,
) -> BTreeMap<ProviderSource, Version> {
    let path = path::join(root, ".terraform.lock.hcl");
    let mut locked = BTreeMap::new();
    if loader.files.kind(&path).is_none() {
        return locked;
    }
    let mut reader = Reader::new(&loader.sources);
    let blocks = loader.parse(&path, &mut reader.out).map(|file| reader.content(&file, &LOCK_FILE).blocks);
    for block in blocks.iter().flatten().filter(|block| block.kind.text == "provider") {
        let content = reader.content(&block.body, &LOCK);
        let Some(version) = reader.text(&content, "version") else { continue };
        let label = &block.labels[0];
        let (span, summary, problem) = match (ProviderSource::parse(&label.text), Version::parse(&version)) {
            (Ok(source), Ok(version)) => {
                locked.insert(source, version);
                continue;
            }
            (Err(error), _) => (Some(label.span), "Invalid provider source address", error.problem),
            (_, Err(problem)) => {
                (content.get("version").map(|it| it.value.span), "Invalid provider version number", problem)
            }
        };
        let detail = format!("This entry cannot be read: {problem}.");
        reader.out.push(Diagnostic::error(LinkCode::LockFile, span).summary(summary).detail(detail));
    }
    // The file is generated, so one remedy serves for whatever is wrong in it.
    if let Some(first) = reader.out.into_iter().next() {
        out.push(
            Diagnostic::error(LinkCode::LockFile, first.0.span)
                .summary(first.0.summary)
                .detail(first.0.detail)
                .help("restore the file, or delete it and run `terraform init`"),
        );
    }
    locked
}
