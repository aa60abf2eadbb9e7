//! All that a provider's program can tell: its schema, and its rules. Imports and embedded schemas both come from here.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sha2::{Digest, Sha256};
use tfcase_validator::internal::Version;
use tfcase_validator::internal::rules::TypeRules;

use super::plugin::messages::ProviderSchemas;
use super::plugin::{Client, Subject};
use super::probe::{self, Tally};
use super::release::{Program, Store};
use crate::corpus::cache;

/// For a provider to start, and for each answer.
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Interview {
    program: PathBuf,
    client: Client,
    schemas: ProviderSchemas,
}

/// The rules of each type that was probed, by its key in the schema.
pub struct Learnt {
    pub rules: Vec<(String, TypeRules)>,
    pub tally: Tally,
}

impl Interview {
    /// Starts the program and asks for its schema.
    pub fn start(program: &Path) -> io::Result<Self> {
        let program = program.canonicalize()?;
        let mut client = Client::new(&program, TIME_LIMIT);
        Ok(Self { program, schemas: client.schemas()?, client })
    }

    /// What `terraform providers schema -json` would print for it, under this address.
    pub fn document(&mut self, source: &str) -> io::Result<Vec<u8>> {
        self.client.document(source, &self.schemas)
    }

    /// Probes the provider block and the types, or `only` those (`aws_elb`, `data.aws_ami`). Progress is kept in the
    /// cache, so that a later call goes on from there. `progress` hears how many types are done, and of how many.
    pub fn rules(&mut self, only: &[String], progress: &dyn Fn(usize, usize)) -> io::Result<Learnt> {
        let mut subjects = self.schemas.subjects();
        let all_types = subjects.len();
        let is_named = |subject: &Subject, name: &str| subject.to_string().trim_start_matches("resource.") == name;
        if let Some(name) = only.iter().find(|name| !subjects.iter().any(|(subject, _)| is_named(subject, name))) {
            return Err(io::Error::other(format!("it has no type `{name}`")));
        }
        subjects.retain(|(subject, _)| only.is_empty() || only.iter().any(|name| is_named(subject, name)));
        let (journal, tell) = (journal(&self.program, only)?, |done| progress(done, subjects.len()));
        let mut validate = |subject: Subject, config| self.client.validate(subject, config);
        let entries = probe::learn_all(&mut validate, &subjects, all_types, &journal, &tell)?;
        let tally = entries.iter().map(|entry| entry.tally).sum();
        Ok(Learnt { rules: entries.into_iter().map(|entry| (entry.key, entry.rules)).collect(), tally })
    }
}

/// The program that `tfcase engines install NAME@VERSION` brings, if it is there.
pub fn installed_program(name: &str, version: &str) -> io::Result<Option<PathBuf>> {
    let program: Program = name.parse().map_err(io::Error::other)?;
    let version = Version::parse_whole(version).map_err(io::Error::other)?;
    Ok(Store::in_cache(&cache::folder()?).find(&program.at(&version)))
}

/// Named after the size and time of change of the provider and of the prober, so that a new build of either starts afresh.
fn journal(program: &Path, only: &[String]) -> io::Result<PathBuf> {
    let build = |program: &Path| program.metadata().and_then(|file| Ok((file.len(), file.modified()?)));
    let identity = (program, build(program)?, build(&std::env::current_exe()?)?, only);
    let hash: String = Sha256::digest(format!("{identity:?}"))[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    Ok(cache::folder()?.join("probes").join(format!("{hash}.jsonl")))
}
