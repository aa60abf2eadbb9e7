use std::ops::Range;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Node, NodeKind, outline};
use crate::syntax::lexer::{mask, strings_and_comments};

/// The items of a text: a block with its own in braces, an argument with its value, and anything else as it is.
fn shape(nodes: &[Node], text: &str) -> String {
    let show = |node: &Node| match node.kind {
        NodeKind::Block(_) => format!("{} {{{}}}", node.header(), shape(node.items(), text)),
        NodeKind::Argument(_) => format!("{}={}", node.name(), &text[node.inner.clone()]),
        _ => text[node.range.clone()].to_owned(),
    };
    nodes.iter().map(show).collect::<Vec<_>>().join("; ")
}

#[test]
fn outlines_broken_cut_off_and_old_code() {
    for (text, expected) in [
        (
            "resource \"a\" b {\n  x = [1\n 2] # }\n  y = <<E\n}\n  E\n  z { w = 1 }\n  ???\n}\n",
            "resource \"a\" \"b\" {x=[1\n 2]; y=<<E\n}\n  E; z {w=1}; ???}",
        ),
        ("a \"l\" {\n  b {\n    x = 1\n  }\n  y = f(\nlocals {}\n", "a \"l\" {b {x=1}; y=f(}; locals {}"),
        (
            "\"a\" \"l\" {\n  tags {\n    \"k:1\" = 1,\n    k = 2\n    k = 3\n  }\n}",
            "a \"l\" {tags {k:1=1,; k=2; k=3}}",
        ),
        ("\u{feff}a {\r\n  x = 1 1 # note\r\n}\r\n", "a {x=1 1}"),
    ] {
        let outline = outline("main.tf", text);
        assert!(!outline.sound);
        assert_eq!(shape(&outline.nodes, text), expected);
    }
}

#[test]
fn goes_on_past_the_limit_on_errors() {
    let text = "a {\n  x = 1,\n}\n".repeat(200);
    assert_eq!(shape(&outline("main.tf", &text).nodes, &text), ["a {x=1,}"; 200].join("; "));
}

#[test]
fn finds_the_items_around_an_offset() {
    let text = "a {\n  b { c = [d] }\n}\n";
    let nodes = outline("main.tf", text).nodes;
    let names: Vec<&str> = Node::items_around(&nodes, text.find('d').unwrap()).into_iter().map(Node::name).collect();
    assert_eq!(names, ["a", "b", "c"]);
}

fn nests(nodes: &[Node], parent: Range<usize>, text: &str) -> bool {
    let mut from = parent.start;
    nodes.iter().all(|Node { range, inner, children, .. }| {
        let bounds = [from, range.start, inner.start, inner.end, range.end, parent.end];
        from = range.end;
        bounds.is_sorted() && bounds.iter().all(|&at| text.is_char_boundary(at)) && nests(children, inner.clone(), text)
    })
}

#[test]
fn any_text_has_an_outline_whose_nodes_nest() {
    let parts = "a|é| |\n|\r\n|\n  |a {\n|a \"l\" {|\nlocals {\n|\n}\n|a = |{|}|[|]|(|)|\"|\"s\"|${|~}|<<E\n|<<E|\nE\n|,|=|\\|#|/*|*/|\u{a0}";
    let texts = proptest::collection::vec(proptest::sample::select(parts.split('|').collect::<Vec<_>>()), 0..16);
    let config = Config { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let checked = TestRunner::new(config).run(&texts.prop_map(|parts| parts.concat()), |text| {
        prop_assert!(nests(&outline("main.tf", &text).nodes, 0..text.len(), &text));
        prop_assert_eq!(mask(&text).len(), text.len());
        prop_assert!(strings_and_comments(&text).iter().flat_map(|range| [range.start, range.end]).is_sorted());
        Ok(())
    });
    checked.unwrap();
}
