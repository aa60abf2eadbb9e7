//! What to type, at the top of the repository, about cells that fail.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::MatrixReport;
use crate::check::replay::{Cell, Origin, Row, State};
use crate::output::escape::command_line;

#[derive(Serialize)]
pub(super) struct Commands {
    rerun: String,
    /// Only where released programs gave an answer, and it was compared with the record.
    bless: Option<String>,
}

impl MatrixReport<'_> {
    pub(super) fn commands(&self, cells: &[(&Row, &Cell)]) -> Commands {
        let is_answer = |state| matches!(state, State::Stale | State::Reworded | State::Fixed | State::Regressed);
        let answered: Vec<_> = cells.iter().copied().filter(|(_, cell)| is_answer(cell.state)).collect();
        let is_recordable = !self.matrix.upgrade && self.matrix.origin.dev_providers.is_empty();
        Commands {
            rerun: self.command(&["matrix", "--no-cache"], cells),
            bless: (is_recordable && !answered.is_empty()).then(|| self.command(&["bless"], &answered)),
        }
    }

    fn command(&self, verb: &[&str], cells: &[(&Row, &Cell)]) -> String {
        let mut words = [&["tfcase"], verb].concat();
        let Origin { corpus, dev_providers, provider_mirror, .. } = &self.matrix.origin;
        let builds: Vec<String> = dev_providers.iter().map(|(name, path)| format!("{name}={path}")).collect();
        words.extend(corpus.iter().flat_map(|folder| ["--corpus", folder]));
        words.extend(provider_mirror.iter().flat_map(|folder| ["--provider-mirror", folder]));
        words.extend(builds.iter().flat_map(|build| ["--dev-provider", build]));
        let failing: BTreeSet<&str> = cells.iter().map(|(_, cell)| cell.release.as_str()).collect();
        let releases = self.matrix.releases.iter().map(String::as_str);
        let upgrade = self.matrix.upgrade.then(|| upgrade_flags(&self.matrix.releases));
        match &upgrade {
            Some(flags) => words.extend(flags.iter().map(String::as_str)),
            None => words.extend(releases.filter(|name| failing.contains(name)).flat_map(|name| ["--engine", name])),
        }
        let ids: BTreeSet<&str> = cells.iter().map(|(row, _)| row.id.as_str()).collect();
        words.extend(ids.iter().any(|id| id.starts_with('-')).then_some("--"));
        words.extend(ids);
        command_line(&words)
    }
}

/// The `--engine` and `--provider` flags that give these columns, each named `RELEASE+PROVIDER@VERSION`.
fn upgrade_flags(columns: &[String]) -> Vec<String> {
    let mut groups: BTreeMap<&str, Vec<Vec<&str>>> = BTreeMap::new();
    for parts in columns.iter().map(|column| column.split('+').collect::<Vec<_>>()) {
        groups.entry(parts[0]).or_default().push(parts);
    }
    let (mut flags, mut providers) = (Vec::new(), Vec::new());
    for group in groups.values() {
        let is_shared = |part: &&str| group.iter().all(|parts| parts.contains(part));
        let engine: Vec<&str> = group[0].iter().copied().filter(is_shared).collect();
        flags.extend(["--engine".into(), engine.join("+")]);
        providers = group.iter().flatten().copied().filter(|part| !is_shared(part)).collect();
    }
    flags.extend(providers.into_iter().flat_map(|provider| ["--provider".into(), provider.into()]));
    flags
}
