//! Which of our stubs a piece of a report's code depends on.

use std::collections::BTreeSet;

use tfcase_validator::internal::Node;

use super::repair::{Draft, IndexedFile, IndexedFiles};
use super::text::{pattern, resolve};

/// The addresses of the stubs that some code in a top-level block refers to, directly or through other code.
pub(super) fn stubs_behind<'a>(
    draft: &Draft,
    files: &'a IndexedFiles,
    (indexed, top, text): (&'a IndexedFile, &'a Node, &'a str),
) -> Vec<String> {
    let (mut waiting, mut seen, mut stubs) = (vec![(indexed, top, text)], BTreeSet::new(), Vec::new());
    while let Some((indexed, top, text)) = waiting.pop().filter(|_| seen.len() < MAX_FOLLOWED) {
        let folder = indexed.folder();
        for found in pattern!(r"\b(?:data\.)?[a-z]\w*\.[\w-]+").find_iter(text) {
            // Read apart, since an index may hold references of its own.
            let step = pattern!(r"^(?:\[[^\]\n]{0,200}\]|\.\*|\.\d+)?\.([\w-]+)").captures(&text[found.end()..]);
            let (address, attribute) = (found.as_str(), step.map_or("", |step| step.extract::<1>().1[0]));
            let mut spellings = [format!("{address}.{attribute}"), address.to_owned()].into_iter();
            let stub = spellings.find(|it| draft.stubbed.contains(&(folder.to_owned(), it.clone())));
            // We may have declared a variable, and yet the report shows what a call gives it.
            let is_set = || address.starts_with("var.") && !definitions(files, indexed, top, address, "").is_empty();
            if let Some(stub) = stub.filter(|_| !is_set()) {
                stubs.push(stub);
            } else if seen.insert((folder, address, attribute, address.starts_with("each.").then_some(top.range.start)))
            {
                waiting.extend(definitions(files, indexed, top, address, attribute));
            }
        }
    }
    stubs
}

/// Each step looks through every block. What lies further away than this has little bearing.
const MAX_FOLLOWED: usize = 200;

/// The code that decides the value of a reference in `top`.
fn definitions<'a>(
    files: &'a IndexedFiles,
    here: &'a IndexedFile,
    top: &'a Node,
    address: &str,
    attribute: &str,
) -> Vec<(&'a IndexedFile, &'a Node, &'a str)> {
    let arguments = |(indexed, block): (&'a IndexedFile, &'a Node), wanted: &[&str]| {
        let items = block.items().iter().filter(|item| wanted.is_empty() || wanted.contains(&item.name()));
        items.map(|item| (indexed, block, &indexed.text[item.inner.clone()])).collect::<Vec<_>>()
    };
    let called = |(indexed, call): (&IndexedFile, &Node)| {
        resolve(indexed.folder(), call.argument("source").filter(|_| call.is("module"))?.value(&indexed.text))
    };
    let beside = |kind: &'static str, labels: &[&str]| {
        let blocks = files.blocks().filter(|(indexed, block)| indexed.folder() == here.folder() && block.is(kind));
        blocks.filter(|(_, block)| block.labels() == labels).collect::<Vec<_>>()
    };
    let (blocks, wanted) = match address.split('.').collect::<Vec<_>>()[..] {
        ["each", _] => (vec![(here, top)], vec!["for_each"]),
        ["local", name] => (beside("locals", &[]), vec![name]),
        ["var", name] => {
            (files.blocks().filter(|call| called(*call).as_deref() == Some(here.folder())).collect(), vec![name])
        }
        ["module", name] => {
            let folder = beside("module", &[name]).into_iter().find_map(called);
            let outputs = files.blocks().filter(|(indexed, block)| {
                folder.as_deref() == Some(indexed.folder())
                    && block.is("output")
                    && ["", block.label(0)].contains(&attribute)
            });
            (outputs.collect(), vec!["value"])
        }
        ["data", kind, name] => (beside("data", &[kind, name]), Vec::new()),
        [kind, name] => (beside("resource", &[kind, name]), vec![attribute, "count", "for_each"]),
        _ => return Vec::new(),
    };
    blocks.into_iter().flat_map(|block| arguments(block, &wanted)).collect()
}
