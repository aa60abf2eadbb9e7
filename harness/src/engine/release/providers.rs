//! Chooses the providers with which a release runs a case, and finds their programs.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tfcase_validator::internal::Version;

use super::plugins::Plugin;
use super::survey::Survey;
use super::{NotRun, Release};
use crate::corpus::case::Input;
use crate::corpus::release_id::{ProviderName, ProviderSet};

/// The version that reports give for a build of the user's own.
static DEV_VERSION: LazyLock<Version> =
    LazyLock::new(|| Version::parse_whole("0.0.0-dev").expect("the version is well formed"));

/// A program that is run in the place of every version of a provider.
#[derive(Clone, Debug)]
pub(crate) struct DevProvider {
    pub name: ProviderName,
    pub program: PathBuf,
}

/// The providers that a case may use.
pub(super) struct AvailableProviders {
    pub all: Vec<Plugin>,
    /// Those that it seems to use.
    pub named: Vec<Plugin>,
}

impl Release {
    /// The providers that an input uses on this release, installed or not.
    pub(crate) fn providers_for(&self, input: &Input) -> ProviderSet {
        let survey = Survey::of(input);
        let mut versions = self.versions(input, &survey);
        versions.retain(|name, _| survey.uses(name));
        versions
    }

    /// From the weakest to the strongest: the release's set, the user's mirror (the listed version, or else its newest),
    /// the case's pins, the versions in the release's name, and the user's own builds.
    fn versions(&self, input: &Input, survey: &Survey<'_>) -> ProviderSet {
        // A bare name also stands for the provider that the case gives that name, if there is one of that version.
        let meant = |(name, version): (ProviderName, Version)| {
            let sourced = survey.meant_by(&name);
            (if self.shared.provider(&sourced, &version).is_some() { sourced } else { name }, version)
        };
        let listed: ProviderSet = self.providers.clone().into_iter().map(meant).collect();
        let mirror = || self.shared.mirror.iter().flatten();
        let mirrored = mirror().chain(mirror().filter(|plugin| listed.get(&plugin.name) == Some(&plugin.version)));
        let mut versions = listed.clone();
        versions.extend(mirrored.map(|plugin| (plugin.name.clone(), plugin.version.clone())));
        versions.extend(pins(input).chain(self.id.providers.clone()).map(meant));
        versions.extend(self.shared.settings.dev.iter().map(|dev| (survey.meant_by(&dev.name), DEV_VERSION.clone())));

        // Without a source, which releases before 0.13 cannot read, only a name is left to ask for a provider by.
        let bare: Vec<ProviderName> = versions.keys().filter(|name| name.is_bare()).cloned().collect();
        let has_sources = !self.id.version.is_before([0, 13, 0]);
        versions.retain(|name, _| match name.is_bare() {
            true => has_sources || survey.meant_by(name) == *name,
            false => survey.requires(name) || survey.uses(name) && !bare.contains(&name.bare()),
        });
        versions
    }

    pub(super) fn offer(&self, input: &Input, survey: &Survey<'_>) -> Result<AvailableProviders, NotRun> {
        let mut offer = AvailableProviders { all: Vec::new(), named: Vec::new() };
        for (name, version) in self.versions(input, survey) {
            let is_used = survey.uses(&name);
            let plugin = match (self.dev_program(&name, survey), self.shared.provider(&name, &version)) {
                (Some(path), _) => Plugin { name, version, path: path.into(), poses_as: survey.wanted_versions() },
                (None, Some(path)) => Plugin { name, version, path, poses_as: Vec::new() },
                (None, None) if is_used => return Err(NotRun::Provider(name, version)),
                (None, None) => continue,
            };
            offer.named.extend(is_used.then(|| plugin.clone()));
            offer.all.push(plugin);
        }
        Ok(offer)
    }

    fn dev_program(&self, name: &ProviderName, survey: &Survey<'_>) -> Option<&Path> {
        self.shared.settings.dev.iter().rfind(|dev| survey.meant_by(&dev.name) == *name).map(|dev| &*dev.program)
    }
}

/// Whether a result with the providers of `now` can be compared with a record that was made with those of `then`.
///
/// A build of the user's own stands for any version. An early record names a provider without its namespace.
pub(crate) fn same_providers(then: &ProviderSet, now: &ProviderSet) -> bool {
    let covers = |old: &ProviderName, name: &ProviderName| old == name || *old == name.bare();
    let is_recorded = |(name, version): (&ProviderName, &Version)| {
        *version == *DEV_VERSION || then.iter().any(|(old, recorded)| covers(old, name) && recorded == version)
    };
    now.iter().all(is_recorded) && then.keys().all(|old| now.keys().any(|name| covers(old, name)))
}

/// The providers that a case pins. One that is badly named is the built-in validator's to report.
pub(crate) fn pins(input: &Input) -> impl Iterator<Item = (ProviderName, Version)> {
    let pins = input.schema.providers.iter();
    pins.filter_map(|(name, version)| Some((name.parse().ok()?, Version::parse_whole(version).ok()?)))
}

/// The provider that a name stands for in a case, if the case uses it.
pub(crate) fn used_as(name: &ProviderName, input: &Input) -> Option<ProviderName> {
    let survey = Survey::of(input);
    Some(survey.meant_by(name)).filter(|name| survey.uses(name))
}
