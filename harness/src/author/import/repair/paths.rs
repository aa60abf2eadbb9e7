//! Files that a configuration reads and its report does not hold.

use super::{Draft, IndexedFile, UNKNOWN};
use crate::author::import::text::{excerpt, last_part, pattern, resolve};
use crate::corpus::case::is_inner_path;

/// Mends the path that starts at `offset`. A file of that name in the
/// report is put there; any other path becomes unknown, which makes the result unknown.
pub(super) fn supply(draft: &mut Draft, indexed: &IndexedFile, offset: usize) {
    let mut depth = 0usize;
    let length = indexed.code[offset..].bytes().position(|byte| match byte {
        b',' | b')' if depth == 0 => true,
        b'(' | b'[' | b'{' => {
            depth += 1;
            false
        }
        b')' | b']' | b'}' => {
            depth = depth.saturating_sub(1);
            false
        }
        _ => false,
    });
    let Some(written) = length.and_then(|length| indexed.text.get(offset..offset + length)).map(str::trim_end) else {
        return;
    };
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
    draft.replace(indexed, offset..offset + written.len(), UNKNOWN, edit);
}
