//! Finds the release, or the version of a provider, at which the result of a case changes.

mod search;

use std::collections::BTreeMap;

pub(crate) use search::narrow;
use serde::Serialize;
use tfcase_validator::internal::Version;

use super::Reach;
use super::cause::{Cause, Likeness};
use super::history::Step;
use crate::check::record::Change;
use crate::corpus::LoadedCase;
use crate::corpus::release_id::{Product, ProviderName, ReleaseId};
use crate::engine::release::install::{InstallError, Installer};
use crate::engine::release::{InstalledReleases, Package, Program, Release, SkipRule};

/// What goes through its versions.
pub(crate) enum Varied {
    /// Each release has the providers that `engines.yaml` gives it.
    Release(Product),
    Provider {
        name: ProviderName,
        on: Box<Release>,
    },
}

impl Varied {
    pub(crate) fn program(&self) -> Program {
        match self {
            Self::Release(product) => Program::Release(*product),
            Self::Provider { name, .. } => Program::Provider(name.clone()),
        }
    }
}

pub(crate) struct Bisect<'a> {
    pub loaded: &'a LoadedCase,
    pub installed: &'a InstalledReleases,
    /// Without one, a version that is not installed is stepped over.
    pub installer: Option<&'a Installer<'a>>,
    pub varied: Varied,
    /// The oldest first.
    pub versions: Vec<Version>,
}

/// One version that was tried.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Trial {
    pub version: Version,
    #[serde(flatten)]
    pub step: Step,
}

#[derive(Debug, Serialize)]
pub(crate) struct Bisection {
    /// `terraform`, `opentofu`, or the provider.
    pub varied: String,
    #[serde(flatten)]
    pub reach: Reach,
    /// How many versions there were to choose from.
    pub versions: usize,
    /// The oldest first.
    pub tried: Vec<Trial>,
    /// Absent if the oldest and the newest that run say the same, or if fewer than two run.
    pub found: Option<Boundary>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Boundary {
    /// The last version with the result of the oldest.
    pub before: Trial,
    pub after: Trial,
    pub change: Change,
    pub cause: Cause,
    /// The versions between the two, which cannot run, and in any of which the change may lie.
    pub between: Vec<Version>,
    /// Whether the newest version differs from `after` in its turn.
    pub changes_again: bool,
}

impl Bisection {
    /// The trials that gave a result.
    pub(crate) fn ran(&self) -> impl DoubleEndedIterator<Item = &Trial> {
        self.tried.iter().filter(|trial| trial.step.result().is_some())
    }
}

impl Bisect<'_> {
    /// Calls `told` after each trial. It follows the verdict if the two ends differ in that, and else the wording.
    pub(crate) fn run(&self, told: impl Fn(&Trial)) -> Bisection {
        let (reach, mut tried) = (Reach::of(&self.loaded.input), BTreeMap::new());
        let found = self.boundary(&reach, |index| {
            let trial = tried.entry(index).or_insert_with(|| {
                let trial = self.try_version(&self.versions[index]);
                told(&trial);
                trial
            });
            trial.clone()
        });
        let (varied, tried) = (self.varied.program().to_string(), tried.into_values().collect());
        Bisection { varied, reach, versions: self.versions.len(), tried, found }
    }

    fn boundary(&self, reach: &Reach, mut trial: impl FnMut(usize) -> Trial) -> Option<Boundary> {
        let mut answer = |index| trial(index).step.result().cloned();
        let upwards: Vec<usize> = (0..self.versions.len()).collect();
        let oldest = search::first_that_runs(&upwards, |index| answer(index).is_some())?;
        let downwards: Vec<usize> = (oldest + 1..self.versions.len()).rev().collect();
        let newest = search::first_that_runs(&downwards, |index| answer(index).is_some())?;
        let (first, last) = (answer(oldest)?, answer(newest)?);
        let likeness = Likeness::that_tells(&first, &last).filter(|likeness| *likeness != Likeness::Place)?;

        let (old, new) = narrow(oldest, newest, |index| Some(likeness.holds(&answer(index)?, &first)));
        let (old_answer, new_answer) = (answer(old)?, answer(new)?);
        let (before, after) = (trial(old), trial(new));
        Some(Boundary {
            change: reach.change(&old_answer, &new_answer),
            cause: Cause::of(&before.step, &after.step, &self.loaded.input, |id| self.installed.packaged(id)),
            between: self.versions[old + 1..new].to_vec(),
            changes_again: !likeness.holds(&new_answer, &last),
            before,
            after,
        })
    }

    fn try_version(&self, version: &Version) -> Trial {
        // What would only skip the case is not worth a download.
        let uninstalled = match SkipRule::find(self.release(version).id(), &self.loaded.input) {
            Some(rule) => Some(rule.reason().to_owned()),
            None => self.install_for(version).err().map(|error| error.to_string()),
        };
        let mut step = Step::run(&self.release(version), self.loaded);
        if step.answer.is_none() {
            step.note = uninstalled.or(step.note);
        }
        Trial { version: version.clone(), step }
    }

    fn release(&self, version: &Version) -> Release {
        match &self.varied {
            Varied::Release(product) => self.installed.packaged(&ReleaseId::new(*product, version.clone())),
            Varied::Provider { name, on } => on.with_provider(name, version),
        }
    }

    /// Installs the version, and those providers of the case that the user has named.
    fn install_for(&self, version: &Version) -> Result<(), InstallError> {
        let Some(installer) = self.installer else { return Ok(()) };
        if let Varied::Release(product) = self.varied {
            installer.install(&Program::Release(product).at(version))?;
        }
        let release = self.release(version);
        let named = self.installed.engines_file.providers(release.id());
        for (name, version) in release.providers_for(&self.loaded.input) {
            if named.contains_key(&name) && !self.installed.has_provider(&name, &version) {
                installer.install(&Package::provider(&name, &version))?;
            }
        }
        Ok(())
    }
}
