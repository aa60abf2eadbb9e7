//! The GitHub Actions workflows that `init` writes.

use crate::corpus::release_id::{ProviderName, ReleaseId};

/// Where a workflow installs tfcase from.
#[derive(Debug)]
pub(crate) struct Installation<'a> {
    /// Left for the user to fill in if it is not known: a guess could be a stranger's.
    pub git: Option<&'a str>,
    /// A tag or a commit.
    pub revision: &'a str,
}

/// A provider that a workflow builds, and compares with the record.
#[derive(Debug)]
pub(crate) struct ProviderBuild<'a> {
    pub name: &'a ProviderName,
    /// From the top of the repository, with `/`.
    pub path: String,
}

/// Runs the cases on the built-in validator, and validates the repository's folders.
pub(super) fn for_cases(corpus: &str, installation: &Installation<'_>) -> String {
    render(include_str!("cases.yml"), "tfcase", corpus, installation, &[])
}

/// Builds a provider, and compares what a release says with it to the record.
pub(super) fn for_provider(
    corpus: &str,
    installation: &Installation<'_>,
    build: &ProviderBuild<'_>,
    release: &ReleaseId,
) -> String {
    let (release, provider) = (release.to_string(), build.name.to_string());
    let variables = [("ENGINE", &*release), ("PROVIDER", &provider), ("PROVIDER_FILE", &build.path)];
    render(include_str!("provider.yml"), &format!("tfcase-{}", build.name.as_str()), corpus, installation, &variables)
}

/// What every workflow starts with, then its own steps. Users' text goes only into variables, never into a command.
fn render(steps: &str, name: &str, corpus: &str, installation: &Installation<'_>, more: &[(&str, &str)]) -> String {
    let Installation { git, revision } = *installation;
    let variables = [("TFCASE_GIT", git.unwrap_or_default()), ("TFCASE_REV", revision), ("CORPUS", corpus)];
    let lines = variables.iter().chain(more).map(|(name, value)| format!("      {name}: {}", literal(value)));
    let start = include_str!("start.yml").replace("@NAME@", name);
    start.replace("@VARIABLES@", &lines.collect::<Vec<_>>().join("\n")) + steps
}

/// It stays text: to YAML by the quotes, and to GitHub by writing `${{` as a literal.
fn literal(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace("${{", "${{ '${{' }}")
}
