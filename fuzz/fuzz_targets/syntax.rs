//! The parser and the outline: no text panics, and every node lies inside its parent.

#![no_main]

use std::ops::Range;

use tfcase_validator::internal::{Node, outline};

fn check(nodes: &[Node], parent: Range<usize>, text: &str) {
    let mut from = parent.start;
    for node in nodes {
        assert!(from <= node.range.start && node.range.end <= parent.end, "{node:?} is out of place");
        assert!(text.get(node.range.clone()).is_some(), "{node:?} splits a character");
        check(&node.children, node.range.clone(), text);
        from = node.range.end;
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for path in ["main.tf", "main.tf.json"] {
        check(&outline(path, text).nodes, 0..text.len(), text);
    }
});
