//! Edits to configuration text, as `add` and `reduce` make them. What an edit does not touch stays as it was written.

use std::ops::Range;

use tfcase_validator::internal::{LineLexer, Node};

const BLANKS: [char; 3] = [' ', '\t', '\r'];

/// New text for a range of a file. An empty range inserts, and empty text removes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TextEdit {
    pub range: Range<usize>,
    pub text: String,
}

impl TextEdit {
    pub(super) fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    /// Removes a range with the blanks after it, or with its lines and their last comment if it has them to itself.
    pub(super) fn remove_item(text: &str, range: Range<usize>) -> Self {
        let (before, after) = (text[..range.start].trim_end_matches(BLANKS), &text[range.end..]);
        let after = after.trim_start_matches(BLANKS);
        let end = text.len() - after.len();
        if before.is_empty() || before.ends_with('\n') {
            let rest = after.split_inclusive('\n').next().unwrap_or_default();
            if rest.trim().is_empty() || LineLexer::default().line(rest.trim_end()).comment == Some(0) {
                return Self::replace(before.len()..end + rest.len(), "");
            }
        }
        Self::replace(range.start..end, "")
    }

    /// Removes an element of a list with the comma after it. In JSON the last one takes the comma before it.
    pub(super) fn remove_element(text: &str, range: Range<usize>, is_json: bool) -> Self {
        let commas =
            (text[..range.start].trim_end().strip_suffix(','), text[range.end..].trim_start().strip_prefix(','));
        let range = match commas {
            (_, Some(after)) => range.start..text.len() - after.len(),
            (Some(before), None) if is_json => before.len()..range.end,
            _ => range,
        };
        Self::remove_item(text, range)
    }

    /// Adds lines at the end of a block, indented as its items are.
    pub(super) fn extend_block(text: &str, block: &Node, lines: &str) -> Self {
        let (margin, inner) = (margin_at(text, block.range.start), &text[block.inner.clone()]);
        let first = block.items().first().filter(|_| inner.contains('\n'));
        let deeper = first.map_or_else(|| format!("{margin}  "), |item| margin_at(text, item.range.start).to_owned());
        let indented = |lines: &str| lines.lines().map(|line| format!("\n{deeper}{line}")).collect::<String>();
        if inner.contains('\n') {
            let end = block.inner.start + inner.trim_end().len();
            // Past the last item's line, so that another edit may remove that.
            if let Some(start) = text[end..block.inner.end].find('\n').map(|at| end + at + 1) {
                return Self::replace(start..start, format!("{}\n", indented(lines).trim_start_matches('\n')));
            }
            return Self::replace(end..end, indented(lines));
        }
        Self::replace(block.inner.clone(), format!("{}{}\n{margin}", indented(inner.trim()), indented(lines)))
    }
}

/// The blanks that start the line which holds `at`.
fn margin_at(text: &str, at: usize) -> &str {
    let line = &text[text[..at].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Makes edits in one text, from its start to its end. Every range counts in the text as it was before any of them.
pub(super) struct Editor<'a> {
    old: &'a str,
    new: String,
    /// How much of the old text has been dealt with.
    copied: usize,
}

impl<'a> Editor<'a> {
    pub(super) fn new(old: &'a str) -> Self {
        Self { old, new: String::with_capacity(old.len()), copied: 0 }
    }

    /// Returns whether the edit was made: not if it starts before the last one ends, or splits a character.
    pub(super) fn make(&mut self, edit: &TextEdit) -> bool {
        let between = self.old.get(self.copied..edit.range.start);
        let Some(between) = between.filter(|_| self.old.is_char_boundary(edit.range.end)) else { return false };
        self.new.extend([between, &edit.text]);
        self.copied = edit.range.end;
        true
    }

    pub(super) fn finish(self) -> String {
        self.new + &self.old[self.copied..]
    }
}

#[cfg(test)]
mod tests {
    use tfcase_validator::internal::outline;

    use super::{Editor, TextEdit};

    fn edited(text: &str, edit: &TextEdit) -> String {
        let mut editor = Editor::new(text);
        assert!(editor.make(edit));
        editor.finish()
    }

    fn range_of(text: &str, part: &str) -> std::ops::Range<usize> {
        text.find(part).map(|start| start..start + part.len()).unwrap()
    }

    #[test]
    fn an_item_takes_its_line_only_if_it_has_that_to_itself() {
        for (text, left) in [("a {\r\n\tx = 1 # why\r\n}", "a {\r\n}"), ("a { x = 1 } # why\n", "a { } # why\n")] {
            assert_eq!(edited(text, &TextEdit::remove_item(text, range_of(text, "x = 1"))), left);
        }
    }

    #[test]
    fn an_element_takes_a_comma() {
        for (text, is_json, left) in [("[\n  7,\n  8,\n]", false, "[\n  8,\n]"), ("[6, 7]", true, "[6]")] {
            assert_eq!(edited(text, &TextEdit::remove_element(text, range_of(text, "7"), is_json)), left);
        }
    }

    #[test]
    fn a_block_is_extended_at_its_own_indentation() {
        for (text, extended) in [
            ("a {}", "a {\n  y = 2\n}"),
            ("a { x = 1 }", "a {\n  x = 1\n  y = 2\n}"),
            ("a {\n\tx = 1 # why\n}", "a {\n\tx = 1 # why\n\ty = 2\n}"),
        ] {
            let block = &outline("main.tf", text).nodes[0];
            assert_eq!(edited(text, &TextEdit::extend_block(text, block, "y = 2")), extended);
        }
    }

    #[test]
    fn a_block_is_extended_though_its_last_item_goes() {
        let text = "a {\n  x = 1\n}";
        let mut editor = Editor::new(text);
        editor.make(&TextEdit::remove_item(text, range_of(text, "x = 1")));
        editor.make(&TextEdit::extend_block(text, &outline("main.tf", text).nodes[0], "y = 2"));
        assert_eq!(editor.finish(), "a {\n  y = 2\n}");
    }

    #[test]
    fn of_two_edits_that_overlap_only_the_first_is_made() {
        let mut editor = Editor::new("abcd");
        let made = [0..2, 1..3, 3..4].map(|range| editor.make(&TextEdit::replace(range, "-")));
        assert_eq!((made, editor.finish().as_str()), ([true, false, true], "-c-"));
    }
}
