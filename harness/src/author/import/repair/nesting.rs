//! Finds the nested block for a line of which a report shows only the resource.

use tfcase_validator::Schemas;

use super::Draft;
use crate::author::import::text::{bare_code, excerpt};

/// What stands in the nested blocks that no provider's schema describes.
const IN_META_BLOCKS: &str = "action_trigger condition content create_before_destroy enabled error_message for_each \
    ignore_changes iterator labels postcondition precondition prevent_destroy replace_triggered_by";

/// Moves each such line to where the schema has its name. A name that the schema has nowhere is wrong wherever it stood.
pub(super) fn settle_guesses(draft: &mut Draft, schemas: &Schemas) {
    if draft.guessed.is_empty() {
        return;
    }
    for (indexed, top) in draft.indexed_files().blocks() {
        let items = top.items().iter().filter(|_| schemas.requirements(top.name(), top.label(0), &[]).is_some());
        for item in items {
            let text = indexed.text_of(item);
            let first = bare_code(text.lines().next().unwrap_or_default());
            let name = if item.is("dynamic") { item.label(0) } else { item.name() };
            let Some(at) = draft.guessed.iter().position(|guessed| bare_code(guessed) == first) else { continue };
            match schemas.path_to(top.name(), top.label(0), name) {
                Some(path) if path.is_empty() => continue,
                None if IN_META_BLOCKS.split(' ').any(|meta| meta == name) => continue,
                None => {}
                Some(path) => {
                    let nested = path.iter().rfold(text.to_owned(), |inner, step| {
                        format!("{step} {{\n    {}\n  }}", inner.replace('\n', "\n  "))
                    });
                    let edit = format!("put `{}` into `{}`", excerpt(text), path.join("."));
                    draft.replace(indexed, item.range.clone(), &nested, edit);
                    draft.is_nested_by_guess = true;
                }
            }
            draft.guessed.remove(at);
        }
    }
    draft.apply();
}
