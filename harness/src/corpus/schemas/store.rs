//! Imported schemas in the user's cache: one file each, `schemas/NAMESPACE+TYPE@VERSION.zst`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tfcase_validator::internal::rules::TypeRules;
use tfcase_validator::internal::{Effort, LOCK_FILE, LockFile, pack_schemas, with_rules};
use tfcase_validator::{SchemaError, Schemas};

use super::{Error, folder, read};
use crate::corpus::{atomic, cache};

/// One provider in the cache.
#[derive(Debug)]
pub(crate) struct Imported {
    pub source: String,
    pub version: Option<String>,
}

impl Imported {
    /// No address holds `+`, `_` or `@`.
    fn path(&self) -> io::Result<PathBuf> {
        let source = self.source.replace('/', "+").replace(':', "_");
        Ok(cache::folder()?.join("schemas").join(format!("{source}@{}.zst", self.version.as_deref().unwrap_or(""))))
    }

    fn from_path(path: &Path) -> Option<Self> {
        let (source, version) = path.file_name()?.to_str()?.strip_suffix(".zst")?.split_once('@')?;
        let version = Some(version.to_owned()).filter(|version| !version.is_empty());
        Some(Self { source: source.replace('+', "/").replace('_', ":"), version })
    }

    /// Whether this is a name (`aws`), or a shorter or longer form of the address.
    fn is_named(&self, name: &str) -> bool {
        let (name, source) = (format!("/{}", name.to_lowercase()), format!("/{}", self.source));
        source.ends_with(&name) || name.ends_with(&source)
    }

    /// Adds rules to the schema that is stored.
    pub(crate) fn add_rules(&self, rules: &[(String, TypeRules)]) -> io::Result<()> {
        let path = self.path()?;
        atomic::write(&path, &with_rules(fs::read(&path)?, rules, Effort::Quick)?)
    }

    /// Its program, in a folder where `terraform init` has run.
    pub(crate) fn program_in(&self, initialised: &Path) -> Option<PathBuf> {
        let (address, version) = locked_versions(initialised).ok()?.into_iter().find(|(it, _)| self.is_named(it))?;
        folder::program(initialised, &address, &version)
    }

    fn offer(&self, schemas: &mut Schemas) -> Result<(), SchemaError> {
        let path = self.path().ok();
        schemas.add_packed(&self.source, self.version.as_deref(), move || fs::read(path.as_ref()?).ok())
    }
}

impl std::fmt::Display for Imported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.source, self.version.as_deref().unwrap_or("(version unknown)"))
    }
}

/// A cache that is missing holds nothing, and a stray file in it is no import.
fn stored() -> impl Iterator<Item = Imported> {
    let entries = cache::folder().and_then(|folder| fs::read_dir(folder.join("schemas")));
    entries.into_iter().flatten().filter_map(|entry| Imported::from_path(&entry.ok()?.path()))
}

/// The embedded schemas and the imported ones. No file is opened until its schema is used.
pub(crate) fn with_imports() -> Schemas {
    let mut schemas = Schemas::embedded();
    for imported in stored() {
        imported.offer(&mut schemas).ok();
    }
    schemas
}

/// Pins a version for a case. The cache is asked only for one that is not embedded, so that a case gives the same
/// result on every machine.
pub(crate) fn pin(schemas: &mut Schemas, name: &str, version: &str) -> Result<(), SchemaError> {
    schemas.pin(name, version).or_else(|_| {
        for imported in stored().filter(|imported| imported.is_named(name)) {
            imported.offer(schemas).ok();
        }
        schemas.pin(name, version)
    })
}

/// Caches each provider of a JSON file or an initialised folder. Its version comes from `versions`, by name, or else
/// from the lock file in that folder or beside that file.
pub(crate) fn import(
    path: &Path,
    versions: &[(String, String)],
    program: Option<&Path>,
) -> Result<Vec<Imported>, Error> {
    let locked = locked_versions(if path.is_dir() { path } else { path.parent().unwrap_or(path) })?;
    let json = if path.is_dir() { folder::schemas_of(path, &locked, program)? } else { read(path)? };
    keep(&json, path, versions, &locked)
}

/// Caches the one provider of a document that came from its program.
pub(crate) fn import_document(json: &[u8], program: &Path, provider: &Imported) -> Result<Vec<Imported>, Error> {
    let versions = provider.version.iter().map(|version| (provider.source.clone(), version.clone()));
    keep(json, program, &versions.collect::<Vec<_>>(), &BTreeMap::new())
}

fn keep(
    json: &[u8],
    path: &Path,
    versions: &[(String, String)],
    locked: &BTreeMap<String, String>,
) -> Result<Vec<Imported>, Error> {
    let packed =
        pack_schemas(json, &[], Effort::Quick).map_err(|source| Error::Schema { path: path.into(), source })?;
    let mut imports = Vec::new();
    for packed in packed.into_iter().filter(|packed| !packed.source.starts_with("terraform.io/builtin/")) {
        let unversioned = Imported { source: packed.source, version: None };
        let imported = Imported { version: version_of(&unversioned, versions, locked), ..unversioned };
        imported.offer(&mut Schemas::embedded()).map_err(|error| Error::Refused(error.to_string()))?;
        imports.push((imported, packed.bytes));
    }
    if imports.is_empty() {
        return Err(Error::Refused(format!("{} holds only the built-in provider", path.display())));
    }
    if let Some((name, _)) = versions.iter().find(|(name, _)| imports.iter().all(|(one, _)| !one.is_named(name))) {
        let held: Vec<_> = imports.iter().map(|(imported, _)| imported.source.as_str()).collect();
        return Err(Error::Refused(format!("{} holds no `{name}`, only {}", path.display(), held.join(", "))));
    }
    for (imported, bytes) in &imports {
        atomic::write(&imported.path()?, bytes)?;
    }
    Ok(imports.into_iter().map(|(imported, _)| imported).collect())
}

/// Versions by full provider address, which a schema document does not hold. Empty where there is no lock file.
fn locked_versions(folder: &Path) -> Result<BTreeMap<String, String>, Error> {
    let path = folder.join(LOCK_FILE);
    if !path.is_file() {
        return Ok(BTreeMap::new());
    }
    let lock = LockFile::read(&String::from_utf8_lossy(&read(&path)?));
    if lock.problem.is_some() {
        return Err(Error::Refused(format!("{} is damaged: `tfcase validate` shows where", path.display())));
    }
    Ok(lock.versions().map(|(address, version)| (address, version.to_string())).collect())
}

fn version_of(provider: &Imported, given: &[(String, String)], locked: &BTreeMap<String, String>) -> Option<String> {
    let mut all = given.iter().map(|(name, version)| (name, version)).chain(locked);
    all.find(|(name, _)| provider.is_named(name)).map(|(_, version)| version.clone())
}

/// Removes the imports of a provider: of one version, or of all.
pub(crate) fn remove(name: &str, version: Option<&str>) -> Result<Vec<Imported>, Error> {
    let is_meant = |one: &Imported| one.is_named(name) && (version.is_none() || one.version.as_deref() == version);
    let meant: Vec<_> = stored().filter(is_meant).collect();
    if meant.is_empty() {
        return Err(Error::Refused("no such schema is imported: `tfcase schema list` shows those that are".into()));
    }
    for imported in &meant {
        fs::remove_file(imported.path()?)?;
    }
    Ok(meant)
}
