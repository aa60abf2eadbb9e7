//! The files of a configuration, indexed so that a diagnostic's place leads to the code there.

use std::cell::OnceCell;
use std::collections::{BTreeMap, HashMap};

use tfcase_validator::internal::{Node, mask};

use super::draft::STUBS;
use crate::author::import::text::{folder_of, items_of, last_part, pattern};
use crate::corpus::case::FileSet;
use crate::engine::Diagnostic;

/// One file, indexed once for all the diagnostics in it.
pub(in crate::author::import) struct IndexedFile {
    pub path: String,
    pub text: String,
    pub code: String,
    pub items: Vec<Node>,
    uses: OnceCell<HashMap<String, Use>>,
}

/// How a file refers to a resource. A later kind says more about how that resource must be declared.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    #[default]
    Dependency,
    Whole,
    Attribute,
    Keyed,
    Numbered,
}

/// The native-syntax files of a draft.
pub(in crate::author::import) struct IndexedFiles(BTreeMap<String, IndexedFile>);

impl IndexedFiles {
    pub(in crate::author::import) fn of(files: &FileSet) -> Self {
        let indexed = |(path, text): (&String, &String)| {
            let (code, items, uses) = (mask(text), items_of(text), OnceCell::new());
            (path.clone(), IndexedFile { path: path.clone(), text: text.clone(), code, items, uses })
        };
        Self(files.iter().filter(|(path, _)| path.ends_with(".tf")).map(indexed).collect())
    }

    pub(in crate::author::import) fn iter(&self) -> impl Iterator<Item = &IndexedFile> {
        self.0.values()
    }

    /// Every top-level block, with its file.
    pub(in crate::author::import) fn blocks(&self) -> impl Iterator<Item = (&IndexedFile, &Node)> {
        self.iter().flat_map(|indexed| indexed.items.iter().map(move |item| (indexed, item)))
    }

    pub(super) fn get(&self, path: &str) -> Option<&IndexedFile> {
        self.0.get(path)
    }

    /// The file and the offset at which a diagnostic starts.
    pub(in crate::author::import) fn place(&self, diagnostic: &Diagnostic) -> Option<(&IndexedFile, usize)> {
        let indexed = self.0.get(diagnostic.file.as_ref()?)?;
        Some((indexed, diagnostic.offset_in(&indexed.text).filter(|offset| *offset < indexed.text.len())?))
    }
}

impl IndexedFile {
    pub(in crate::author::import) fn folder(&self) -> &str {
        folder_of(&self.path)
    }

    pub(in crate::author::import) fn is_ours(&self) -> bool {
        last_part(&self.path) == STUBS
    }

    pub(in crate::author::import) fn text_of(&self, item: &Node) -> &str {
        &self.text[item.range.clone()]
    }

    /// The most telling of the ways in which the file refers to a resource.
    pub(super) fn use_of(&self, address: &str) -> Use {
        let index = || {
            let reference = pattern!(concat!(
                r"depends_on\s*=\s*\[[^\]]*\]|\b((?:data\.|ephemeral\.)?[a-z0-9]+_\w+\.[\w-]+)",
                r"(?:(\.[*\d]|\[\s*(?:[*\d]|count\.))|(\[)|(\.))?"
            ));
            let mut uses = HashMap::new();
            for found in reference.captures_iter(&self.code) {
                let Some(address) = found.get(1) else { continue };
                let mut kinds = [Use::Numbered, Use::Keyed, Use::Attribute].into_iter().zip(2..);
                let kind = kinds.find(|(_, group)| found.get(*group).is_some()).map_or(Use::Whole, |(kind, _)| kind);
                let known: &mut Use = uses.entry(address.as_str().to_owned()).or_default();
                *known = kind.max(*known);
            }
            uses
        };
        self.uses.get_or_init(index).get(address).copied().unwrap_or_default()
    }
}
