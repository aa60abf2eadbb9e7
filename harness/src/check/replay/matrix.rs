//! Cases by releases. Its JSON form is both a report and what shards are merged from.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tfcase_validator::internal::Version;

use super::cell::Replayed;
use super::origin::Origin;
use super::{Cell, State, column_order};
use crate::check::record::Recorded;
use crate::corpus::case::{Case, CaseId, FileSet, Stage};
use crate::corpus::release_id::{ProviderName, ReleaseId};
use crate::corpus::{CaseFile, Corpus, LoadedCase, Shard};
use crate::engine::Engine;
use crate::engine::release::Release;

/// What each case runs on, and what its answers are compared with.
pub(crate) enum Columns {
    /// Each release, with its own record. The reference also runs `fixed`.
    Recorded { releases: Vec<Release>, reference: ReleaseId },
    /// For each release, every version of a provider with the first one.
    Upgrade(Vec<Vec<Release>>),
}

impl Columns {
    pub(crate) fn upgrade(releases: &[Release], providers: &[(ProviderName, Version)]) -> Self {
        let variants =
            |release: &Release| providers.iter().map(|(name, version)| release.with_provider(name, version)).collect();
        Self::Upgrade(releases.iter().map(variants).collect())
    }

    pub(crate) fn releases(&self) -> Vec<&Release> {
        match self {
            Self::Recorded { releases, .. } => releases.iter().collect(),
            Self::Upgrade(groups) => groups.iter().flatten().collect(),
        }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Matrix {
    pub releases: Vec<String>,
    /// Whether cells are compared with the first version of a provider, and not with the record.
    pub upgrade: bool,
    /// For each release that ran in shards, those that are here, as `K/N`.
    pub shards: BTreeMap<String, BTreeSet<String>>,
    #[serde(default)]
    pub origin: Origin,
    pub cases: Vec<Row>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    pub id: CaseId,
    pub title: String,
    pub source: Option<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    /// The headline of the error in the report that the case comes from.
    pub reported: Option<String>,
    /// The only stage that its cells speak of.
    #[serde(default)]
    pub stage: Stage,
    /// The case's own files.
    pub files: FileSet,
    #[serde(default)]
    pub fixed: BTreeMap<String, Option<String>>,
    /// Why the case, or its record, cannot be read.
    pub error: Option<String>,
    pub cells: Vec<Cell>,
}

impl Row {
    pub(crate) fn cell(&self, release: &str) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.release == release)
    }

    fn run(corpus: &Corpus, file: &CaseFile, columns: &Columns) -> Result<Self, String> {
        let loaded = corpus.load(file).map_err(|error| error.to_string())?;
        let cells = match columns {
            Columns::Recorded { releases, reference } => {
                let recorded = Recorded::of(corpus, &loaded).map_err(|error| error.to_string())?;
                let cell = |release: &Release| {
                    Replayed::of(
                        release,
                        &loaded,
                        &recorded,
                        loaded.input.is_judged_by(release.id(), release.id() == reference),
                    )
                    .into_cell()
                };
                releases.par_iter().map(cell).collect()
            }
            Columns::Upgrade(groups) => groups.iter().flat_map(|group| upgrade_cells(group, &loaded)).collect(),
        };
        let (title, files) = (loaded.case.title.trim().into(), loaded.case.own_files());
        let Case { source, tags, reported, stage, fixed, .. } = loaded.case;
        let reported = reported.and_then(|reported| reported.error);
        Ok(Self { id: file.id.clone(), title, source, tags, reported, stage, files, fixed, error: None, cells })
    }
}

/// The first version of a provider, and each other one beside it.
fn upgrade_cells(releases: &[Release], loaded: &LoadedCase) -> Vec<Cell> {
    let providers: Vec<_> = releases.iter().map(|release| release.providers_for(&loaded.input)).collect();
    let (is_concerned, mut baseline) = (providers.iter().any(|set| *set != providers[0]), None);
    let cell = |(index, release): (usize, &Release)| {
        if !is_concerned || index > 0 && providers[index] == providers[0] {
            return Cell::left_out(release, providers[index].clone(), "it does not use that provider");
        }
        let mut cell = Replayed::of(release, loaded, &Recorded::Nothing, false).into_cell();
        if index > 0 {
            cell.compare_with(baseline.clone());
        } else if cell.state == State::Unrecorded {
            (cell.state, baseline) = (State::Baseline, cell.now.clone());
        }
        cell
    };
    releases.iter().enumerate().map(cell).collect()
}

impl Matrix {
    /// Runs cases on every core, calling `step` after each.
    pub(crate) fn run(
        corpus: &Corpus,
        cases: &[CaseFile],
        shard: Option<Shard>,
        columns: &Columns,
        step: impl Fn() + Sync,
    ) -> Self {
        let row = |file: &CaseFile| {
            Row::run(corpus, file, columns).unwrap_or_else(|error| {
                let (title, source, tags, reported, stage, files, fixed, cells) = Default::default();
                Row {
                    id: file.id.clone(),
                    title,
                    source,
                    tags,
                    reported,
                    stage,
                    files,
                    fixed,
                    error: Some(error),
                    cells,
                }
            })
        };
        let releases: Vec<String> = columns.releases().iter().map(|release| release.name().into()).collect();
        let shards =
            releases.iter().filter_map(|release| Some((release.clone(), [shard?.to_string()].into()))).collect();
        let cases = cases.par_iter().with_max_len(1).map(row).inspect(|_| step()).collect();
        Self { releases, upgrade: matches!(columns, Columns::Upgrade(_)), shards, origin: Origin::now(corpus), cases }
    }

    /// One matrix from parts, in whatever order they come. Of a cell that several have, the worst is kept.
    pub(crate) fn merged(parts: Vec<Self>) -> Self {
        let (mut whole, mut rows) = (Self::default(), BTreeMap::<CaseId, Row>::new());
        whole.releases = column_order::merged(parts.iter().map(|part| part.releases.clone()).collect());
        for part in parts {
            whole.upgrade |= part.upgrade;
            whole.origin.merge(part.origin);
            part.shards
                .into_iter()
                .for_each(|(release, shards)| whole.shards.entry(release).or_default().extend(shards));
            for mut row in part.cases {
                if let Some(earlier) = rows.remove(&row.id) {
                    row.cells.extend(earlier.cells);
                    row.error = row.error.or(earlier.error);
                }
                rows.insert(row.id.clone(), row);
            }
        }
        for row in rows.values_mut() {
            let column = |cell: &Cell| whole.releases.iter().position(|release| *release == cell.release);
            row.cells.sort_by_key(|cell| (column(cell), std::cmp::Reverse(cell.state)));
            row.cells.dedup_by(|later, kept| later.release == kept.release);
        }
        Self { cases: rows.into_values().collect(), ..whole }
    }

    /// `terraform@1.15.5 2/4`, for the first shard that each release lacks of those it was split into.
    pub(crate) fn absent_shards(&self) -> Vec<String> {
        let absent = |(release, shards): (&String, &BTreeSet<String>)| {
            let all = shards.iter().filter_map(|shard| shard.parse::<Shard>().ok());
            let mut all = all.flat_map(|shard| (1..=shard.of).map(move |number| Shard { number, ..shard }));
            all.find(|shard| !shards.contains(&shard.to_string())).map(|shard| format!("{release} {shard}"))
        };
        self.shards.iter().filter_map(absent).collect()
    }

    /// The columns whose lack of any comparison leaves the question unanswered: all of them, or any one of an upgrade.
    pub(crate) fn uncompared(&self) -> Vec<&str> {
        // The cases that can be compared may all lie in other shards.
        if !self.absent_shards().is_empty() && self.cells().all(|(_, cell)| cell.state == State::Skipped) {
            return Vec::new();
        }
        let counts = |state: State| state.is_compared() || self.upgrade && state == State::Baseline;
        let is_idle = |release: &&str| !self.cells().any(|(_, cell)| cell.release == *release && counts(cell.state));
        let idle: Vec<&str> = self.releases.iter().map(String::as_str).filter(is_idle).collect();
        if self.upgrade || idle.len() == self.releases.len() { idle } else { Vec::new() }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = (&Row, &Cell)> {
        self.cases.iter().flat_map(|row| row.cells.iter().map(move |cell| (row, cell)))
    }

    pub(crate) fn count(&self, state: State) -> usize {
        self.cells().filter(|(_, cell)| cell.state == state).count()
    }
}
