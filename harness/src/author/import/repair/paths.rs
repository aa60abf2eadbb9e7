//! Files that a configuration reads and its report does not hold.

use tfcase_validator::internal::{Node, NodeKind};

use super::{Draft, IndexedFile, UNKNOWN};
use crate::author::import::text::{excerpt, last_part, pattern, resolve};
use crate::corpus::case::is_inner_path;

/// Mends the path of the call at `offset`. A file of that name in the report is put there; any other path becomes
/// unknown, which makes the result unknown.
pub(super) fn supply(draft: &mut Draft, indexed: &IndexedFile, offset: usize) {
    let reads_a_file = |node: &&Node| pattern!(r"^\w*file\w*\s*\(").is_match(indexed.text_of(node));
    let call =
        Node::around(&indexed.items, offset).filter(|node| node.kind == NodeKind::List).filter(reads_a_file).last();
    let Some(argument) = call.and_then(|call| call.children.first()) else { return };
    let written = indexed.text_of(argument);
    let path = written.trim_matches('"');
    let base = if path.starts_with("${path.module}") { indexed.folder() } else { "" };
    let inside = resolve(base, &pattern!(r"^\$\{path\.\w+\}").replace(path, "."));
    if let Some(inside) =
        inside.filter(|path| is_inner_path(path) && !path.contains("${") && !draft.files.contains_key(path))
        && let Some(text) = draft.files.get(last_part(&inside)).filter(|_| !inside.ends_with(".tf")).cloned()
    {
        draft.edits.push(format!("put the report's `{}` at `{inside}`", last_part(&inside)));
        draft.files.insert(inside, text);
        return;
    }
    let edit = format!("replaced the path `{}`, which is not in the report, with `{UNKNOWN}`", excerpt(path));
    draft.replace(indexed, argument.range.clone(), UNKNOWN, edit);
}
