//! Finds blocks in a case's files, in either syntax, and however broken the rest is.

use std::ops::Range;

use tfcase_validator::internal::{Node, NodeKind, outline};

use crate::corpus::case::Input;

const ENDINGS: [&str; 4] = [".tf", ".tofu", ".tf.json", ".tofu.json"];

/// The outlines of the configuration files of an input, used or not.
pub(crate) struct Blocks<'a>(Vec<(&'a str, &'a str, Vec<Node>)>);

#[derive(Clone)]
pub(crate) struct Block<'a> {
    pub path: &'a str,
    text: &'a str,
    pub labels: Vec<String>,
    /// The block, or in JSON the property of its kind.
    pub range: Range<usize>,
    items: &'a [Node],
}

impl<'a> Blocks<'a> {
    pub(crate) fn of(input: &'a Input) -> Self {
        let code = input.all_files().filter(|(path, _)| ENDINGS.iter().any(|ending| path.ends_with(ending)));
        let texts = code.filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)));
        Self(texts.map(|(path, text)| (path, text, outline(path, text).nodes)).collect())
    }

    /// The top-level blocks of a kind that has this many labels.
    pub(crate) fn find(&self, kind: &str, labels: usize) -> Vec<Block<'_>> {
        let files = self.0.iter().map(|(path, text, items)| Block { path, text, labels: vec![], range: 0..0, items });
        files.flat_map(|file| file.find(kind, labels)).collect()
    }
}

impl<'a> Block<'a> {
    pub(crate) fn is_in_root(&self) -> bool {
        !self.path.contains('/') && !self.path.starts_with('.')
    }

    pub(super) fn is_json(&self) -> bool {
        self.path.ends_with(".json")
    }

    /// The blocks directly inside it.
    pub(super) fn find(&self, kind: &str, labels: usize) -> Vec<Self> {
        let mut found = Vec::new();
        for node in self.items.iter().filter(|node| self.name_of(node) == kind) {
            let (range, items) = (node.range.clone(), &node.children[..]);
            let block = Self { labels: node.labels().into(), range, items, ..*self };
            match node.kind {
                NodeKind::Block(_) if block.labels.len() == labels => found.push(block),
                NodeKind::Entry => block.add_json_bodies(labels, &mut found),
                _ => {}
            }
        }
        found
    }

    /// Its items are still JSON values: lists of them, or objects that hold the next label or the body.
    fn add_json_bodies(&self, labels: usize, found: &mut Vec<Self>) {
        for value in self.items.iter().filter(|value| value.kind == NodeKind::List) {
            let inside = Self { items: &value.children, ..self.clone() };
            if self.text[value.range.clone()].starts_with('[') {
                inside.add_json_bodies(labels, found);
            } else if self.labels.len() == labels {
                found.push(inside);
            } else {
                for entry in &value.children {
                    let mut labelled = Self { items: &entry.children, ..self.clone() };
                    labelled.labels.push(self.name_of(entry));
                    labelled.add_json_bodies(labels, found);
                }
            }
        }
    }

    /// Each argument's name, and its value as it is written.
    pub(super) fn arguments(&self) -> impl Iterator<Item = (String, &'a str)> {
        let arguments = self.items.iter().filter(|item| !item.is_block());
        arguments.filter_map(|item| {
            let value = if item.kind == NodeKind::Entry { &item.children.first()?.range } else { &item.inner };
            Some((self.name_of(item), &self.text[value.clone()]))
        })
    }

    pub(super) fn argument(&self, name: &str) -> Option<&'a str> {
        self.arguments().find(|(found, _)| found == name).map(|(_, value)| value)
    }

    fn name_of(&self, item: &Node) -> String {
        match item.kind {
            NodeKind::Entry => {
                let mut strings = serde_json::Deserializer::from_str(&self.text[item.range.clone()]).into_iter();
                strings.next().and_then(Result::ok).unwrap_or_default()
            }
            _ => item.name().into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Blocks;
    use crate::corpus::case::{FileSet, Input};

    #[test]
    fn both_syntaxes_give_the_same_blocks() {
        let input = Input::from(FileSet::from([
            ("a.tf".into(), "provider \"aws\" { alias = \"a\" }\n# provider \"b\" {}\n".into()),
            ("b.tf.json".into(), r#"{"provider": [{"aw\u0073": [{"alias": "b"}, {}]}]}"#.into()),
            ("notes.txt".into(), "provider \"c\" {}\n".into()),
        ]));
        let blocks = Blocks::of(&input);
        let found = blocks.find("provider", 1);
        let found: Vec<_> = found.iter().map(|block| (block.labels[0].as_str(), block.argument("alias"))).collect();
        assert_eq!(found, [("aws", Some("\"a\"")), ("aws", Some("\"b\"")), ("aws", None)]);
    }
}
