//! What `terraform init` leaves behind: its list of installed modules, and the lock file.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::source::ModuleSource;
use crate::config::Loader;
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::schema::{Constraints, LOCK_FILE, LockFile, ProviderSource, Version};
use crate::source::{Files, Span, path};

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
    pub(super) fn read(files: &dyn Files, manifest: &str) -> Self {
        let Ok(bytes) = files.read(manifest) else {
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

/// The provider versions that the root module's lock file selects, if it has one.
pub(super) fn locked_providers(
    loader: &Loader,
    root: &str,
    out: &mut Diagnostics,
) -> BTreeMap<ProviderSource, Version> {
    let path = path::join(root, LOCK_FILE);
    if loader.files.kind(&path).is_none() {
        return BTreeMap::new();
    }
    // Loading it as any other file gives the usual words for a wrong encoding or a syntax error.
    let mut problems = Diagnostics::new();
    let file = loader.parse(&path, &mut problems).map(|body| body.anchor.file);
    let lock = file.map(|file| LockFile::read(&loader.sources.get(file).text)).unwrap_or_default();
    let unparsed = problems.into_iter().next().map(|first| {
        Diagnostic::error(LinkCode::LockFile, first.0.span).summary(first.0.summary).detail(first.0.detail)
    });
    let wrong = file.zip(lock.problem).map(|(file, problem)| {
        Diagnostic::error(LinkCode::LockFile, Span::new(file, problem.range))
            .summary(problem.summary)
            .detail(problem.detail)
    });
    // The file is generated, so one remedy serves for whatever is wrong in it.
    out.extend(unparsed.or(wrong).map(|error| error.help("restore the file, or delete it and run `terraform init`")));
    let registry = loader.dialect.target.product().registry();
    lock.providers.into_iter().map(|(source, version)| (source.at_home_in(registry), version)).collect()
}
