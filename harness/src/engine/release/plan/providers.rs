//! Which providers a plan would use, and so whether it can be real, must be mocked, or cannot be made.
//!
//! This only chooses the way, and the reason for a skip. Safety does not rest on it: see the parent module.

use std::collections::{BTreeMap, BTreeSet};

use crate::corpus::case::{Input, Stage};
use crate::engine::release::blocks::Blocks;
use crate::engine::release::survey::source_in;

/// During a plan these run, fetch and write nothing. `local` can run a program, `tls` fetches and `archive` writes.
pub(crate) const HARMLESS: [&str; 5] = ["cloudinit", "null", "random", "template", "time"];

/// All that these do is run a program or fetch a page, so a mock would leave nothing of the case.
const NEVER_PLANNED: [&str; 2] = ["external", "http"];

const BUILT_IN: &str = "terraform";

/// The providers of a configuration.
pub(in crate::engine::release) struct UsedProviders {
    /// Each one's source, by the last part of it.
    types: BTreeMap<String, String>,
    /// The type behind each name that the root module requires.
    root_names: BTreeMap<String, String>,
    /// The name and alias of each `provider` block of the root module that must be mocked.
    root_blocks: BTreeSet<(String, Option<String>)>,
    /// Whether another module has such a block, which no mock can replace.
    pub configured_in_child: bool,
}

impl UsedProviders {
    pub(in crate::engine::release) fn of(input: &Input) -> Self {
        let blocks = Blocks::of(input);
        let folder = |path: &str| path.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
        let (mut required, mut types) = (BTreeMap::new(), BTreeMap::new());
        for block in blocks.find("terraform", 0).iter().flat_map(|block| block.find("required_providers", 0)) {
            for (name, value) in block.arguments() {
                let source = source_in(value).map_or_else(|| name.clone(), str::to_ascii_lowercase);
                let provider = source.rsplit('/').next().unwrap_or_default().to_owned();
                required.insert((folder(block.path), name), provider.clone());
                types.insert(provider, source);
            }
        }
        let type_of = |path: &str, name: &str| {
            required.get(&(folder(path), name.to_owned())).cloned().unwrap_or_else(|| name.to_owned())
        };
        let mut add = |provider: String| _ = types.entry(provider.clone()).or_insert(provider);

        let in_checks = blocks.find("check", 1).into_iter().flat_map(|check| check.find("data", 2));
        let objects = ["resource", "data", "ephemeral", "action"].into_iter().flat_map(|kind| blocks.find(kind, 2));
        for block in objects.chain(in_checks) {
            let name = match block.argument("provider") {
                Some(reference) => reference.trim_matches('"').split(['.', '[']).next(),
                None => block.labels[0].split('_').next(),
            };
            add(type_of(block.path, name.unwrap_or_default()));
        }

        let (mut root_blocks, mut configured_in_child) = (BTreeSet::new(), false);
        for block in blocks.find("provider", 1) {
            let provider = type_of(block.path, &block.labels[0]);
            if needs_mock(&provider) && block.is_in_root() {
                let alias = block.argument("alias").map(|alias| alias.trim_matches('"').to_owned());
                root_blocks.insert((block.labels[0].clone(), alias));
            }
            configured_in_child |= needs_mock(&provider) && !block.is_in_root();
            add(provider);
        }
        let in_root = required.into_iter().filter(|((folder, _), _)| folder.is_empty());
        let root_names = in_root.map(|((_, name), provider)| (name, provider)).collect();
        Self { types, root_names, root_blocks, configured_in_child }
    }

    pub(in crate::engine::release) fn reach_outside(&self) -> bool {
        NEVER_PLANNED.iter().any(|provider| self.types.contains_key(*provider))
    }

    pub(super) fn is_mocked(&self, provider: &str) -> bool {
        needs_mock(provider) && self.types.contains_key(provider)
    }

    /// The name and alias of each configuration that the root module could give a provider that needs a mock.
    pub(super) fn mocks(&self) -> BTreeSet<(String, Option<String>)> {
        let named = self.root_names.iter().filter(|(_, provider)| needs_mock(provider)).map(|(name, _)| name);
        let names = named.chain(self.unrequired().map(|(name, _)| name));
        names.map(|name| (name.clone(), None)).chain(self.root_blocks.clone()).collect()
    }

    /// The name and source of each provider that needs a mock, and that the root module does not require.
    pub(super) fn unrequired(&self) -> impl Iterator<Item = (&String, &String)> {
        self.types.iter().filter(|(provider, _)| {
            let is_taken = self.root_names.iter().any(|(name, named)| name == *provider || named == *provider);
            needs_mock(provider) && !is_taken
        })
    }
}

/// Whether a release answers for this input with `terraform test` and mocks, where it answers at all.
pub(crate) fn is_mocked(input: &Input) -> bool {
    input.stage == Stage::Plan
        && (!input.given.is_empty() || UsedProviders::of(input).types.keys().any(|it| needs_mock(it)))
}

fn needs_mock(provider: &str) -> bool {
    provider != BUILT_IN && !HARMLESS.contains(&provider)
}

#[cfg(test)]
mod tests {
    use super::UsedProviders;
    use crate::corpus::case::{FileSet, Input};

    fn used(root: &str, child: &str) -> UsedProviders {
        UsedProviders::of(&Input::from(FileSet::from([("a.tf".into(), root.into()), ("m/a.tf".into(), child.into())])))
    }

    #[test]
    fn a_provider_is_known_by_its_source_and_mocked_under_its_name() {
        let root = "terraform {\n required_providers {\n random = { source = \"hashicorp/aws\" }\n }\n}\n\
                    provider \"random\" { alias = \"b\" }\nresource \"null_resource\" \"a\" {}\n";
        let used = used(root, "resource \"random_id\" \"a\" {}\ndata \"google_project\" \"a\" {}\n");
        let mocks = [("google".into(), None), ("random".into(), None), ("random".into(), Some("b".into()))];
        assert_eq!(used.mocks(), mocks.into());
        assert!(!used.configured_in_child && !used.reach_outside());
    }

    #[test]
    fn what_no_mock_covers_is_seen() {
        assert!(used("", "provider \"aws\" {}\n").configured_in_child);
        assert!(!used("", "provider \"null\" {}\n").configured_in_child);
        assert!(used("check \"a\" {\n data \"http\" \"a\" {}\n}\n", "").reach_outside());
    }
}
