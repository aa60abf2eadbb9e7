//! Finds the expressions of a body, and the iterators that each can see, without evaluating anything.

use super::dynamic::Dynamic;
use super::view::View;
use crate::config::shape::generated;
use crate::schema::BlockSchema;
use crate::source::{Sources, Text};
use crate::syntax::{Body, Expr};

/// Where in a body an expression stands.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    /// Of the enclosing `dynamic` blocks, the innermost last.
    pub iterators: &'a [Text],
    /// The iterator of the block whose `for_each` this is.
    pub own_iterator: Option<&'a Text>,
    /// With no schema, a JSON object may really be a block, with `dynamic` blocks inside it.
    pub may_hide_dynamic: bool,
}

pub(crate) fn each_expression(
    body: &Body,
    schema: Option<&BlockSchema>,
    sources: &Sources,
    visit: &mut dyn FnMut(&Expr, Surroundings),
) {
    Search { sources, iterators: Vec::new(), visit }.body(body, schema);
}

struct Search<'a> {
    sources: &'a Sources,
    iterators: Vec<Text>,
    visit: &'a mut dyn FnMut(&Expr, Surroundings),
}

impl Search<'_> {
    fn found(&mut self, expr: &Expr, own_iterator: Option<&Text>, may_hide_dynamic: bool) {
        (self.visit)(expr, Surroundings { iterators: &self.iterators, own_iterator, may_hide_dynamic });
    }

    /// What is wrong with the shape of the body is reported when it is decoded.
    fn body(&mut self, body: &Body, schema: Option<&BlockSchema>) {
        let view = View::top(schema, "");
        let body = view.resolve_json(body, &mut Vec::new());
        for attribute in &body.attributes {
            self.found(&attribute.value, None, body.json && view.attribute(&attribute.name.text).is_none());
        }
        for block in &body.blocks {
            let inner = schema.and_then(|schema| Some(&*schema.blocks.get(generated(block))?.block));
            if block.kind.text != "dynamic" {
                self.body(&block.body, inner);
            } else if let Some(dynamic) = Dynamic::read(block, true, self.sources, &mut Vec::new()) {
                self.found(&dynamic.for_each, Some(&dynamic.iterator), false);
                self.iterators.push(dynamic.iterator);
                dynamic.label.iter().for_each(|label| self.found(label, None, false));
                self.body(&dynamic.content, inner);
                self.iterators.pop();
            }
        }
    }
}
