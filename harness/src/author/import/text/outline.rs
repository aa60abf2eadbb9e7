//! The arguments and blocks of a text, found by counting brackets.

use std::ops::Range;

use super::{mask, pattern};

/// Blocks nested deeper than this are seen as having no items.
const MAX_DEPTH: usize = 32;

/// An argument or a block.
#[derive(Debug)]
pub(in crate::author::import) struct Item {
    /// The argument's name or the block's type; empty for a line that is neither.
    pub name: String,
    pub labels: Vec<String>,
    pub span: Range<usize>,
    /// What follows an argument's `=`, or stands between a block's braces.
    pub inner: Range<usize>,
    pub is_block: bool,
    pub items: Vec<Item>,
}

impl Item {
    pub(in crate::author::import) fn label(&self, index: usize) -> &str {
        self.labels.get(index).map_or("", String::as_str)
    }

    pub(in crate::author::import) fn is(&self, block: &str) -> bool {
        self.is_block && self.name == block
    }

    pub(in crate::author::import) fn argument(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| !item.is_block && item.name == name)
    }

    /// An argument's value without its quotes.
    pub(in crate::author::import) fn value<'a>(&self, text: &'a str) -> &'a str {
        text[self.inner.clone()].trim().trim_matches('"')
    }

    /// The type and labels, as in `resource "aws_vpc" "main"`.
    pub(in crate::author::import) fn header(&self) -> String {
        self.labels.iter().fold(self.name.clone(), |header, label| format!("{header} \"{label}\""))
    }

    /// The items that hold `offset`, outermost first.
    pub(in crate::author::import) fn around(mut items: &[Item], offset: usize) -> Vec<&Item> {
        let mut chain = Vec::new();
        while let Some(item) = items.get(items.partition_point(|item| item.span.end <= offset))
            && item.span.start <= offset
        {
            chain.push(item);
            items = &item.items;
        }
        chain
    }
}

pub(in crate::author::import) fn outline(text: &str) -> Vec<Item> {
    items(text, &mask(text), 0..text.len(), 0)
}

fn items(text: &str, code: &str, range: Range<usize>, depth: usize) -> Vec<Item> {
    let mut found = Vec::new();
    let mut at = range.start;
    while let Some(skipped) = code[at..range.end].find(|c: char| !c.is_ascii_whitespace()) {
        let start = at + skipped;
        at = start + length(&code[start..range.end]);
        let mut end = start + code[start..at].trim_ascii_end().len();
        if code[..end].ends_with("\n)") {
            // The mask keeps only the first byte of a heredoc's last line.
            end = at;
        }
        found.push(item(text, code, text.floor_char_boundary(start)..text.ceil_char_boundary(end), depth));
    }
    found
}

/// The length of the item that `code` starts with: up to the first line break outside brackets.
fn length(code: &str) -> usize {
    let mut depth = 0usize;
    for (at, byte) in code.bytes().enumerate() {
        match byte {
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' => depth = depth.saturating_sub(1),
            b'\n' if depth == 0 => return at,
            _ => {}
        }
    }
    code.len()
}

fn item(text: &str, code: &str, span: Range<usize>, depth: usize) -> Item {
    let own = &code[span.clone()];
    let mut item = Item {
        name: String::new(),
        labels: Vec::new(),
        inner: span.end..span.end,
        span: span.clone(),
        is_block: false,
        items: Vec::new(),
    };
    let Some(head) = pattern!(r#"^(?:[\w-]+|" *")(?:[ \t]*=|(?:[ \t]*" *"|[ \t]+[\w-]+)*[ \t]*\{)"#).find(own) else {
        return item;
    };
    let after = span.start + head.end();
    let mut words = pattern!(r#"" *"|[\w-]+"#)
        .find_iter(head.as_str())
        .filter_map(|word| text.get(span.start + word.start()..span.start + word.end()))
        .map(|word| word.trim_matches('"').to_owned());
    item.name = words.next().unwrap_or_default();
    item.labels = words.collect();
    item.is_block = head.as_str().ends_with('{');
    item.inner = after..span.end - usize::from(item.is_block && own.ends_with('}'));
    if item.is_block && depth < MAX_DEPTH {
        item.items = items(text, code, item.inner.clone(), depth + 1);
    }
    item
}

#[cfg(test)]
mod tests {
    use super::{Item, outline};

    #[test]
    fn finds_nested_items_in_broken_code() {
        let text = "resource \"a\" b {\n  x = [1\n 2] # }\n  y = <<E\n}\n  E\n  z { w = 1 }\n  ???\n}\n";
        let items = outline(text);
        assert_eq!(items[0].header(), r#"resource "a" "b""#);
        let parts: Vec<_> = items[0].items.iter().map(|item| &text[item.span.clone()]).collect();
        assert_eq!(parts, ["x = [1\n 2]", "y = <<E\n}\n  E", "z { w = 1 }", "???"]);
        let names: Vec<_> = Item::around(&items, text.find('w').unwrap()).iter().map(|item| &item.name).collect();
        assert_eq!(names, ["resource", "z", "w"]);
    }
}
