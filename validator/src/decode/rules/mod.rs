//! Holds a decoded body to the rules that were learnt from its provider.

mod format;
mod given;
mod relation;
mod test;
mod value;
mod wording;

use rustc_hash::FxHashSet;

use self::given::{Given, Object};
use super::{Decoded, Owner};
use crate::diagnostic::Diagnostics;
use crate::schema::rules::{BlockRules, TypeRules};
use crate::source::Span;

/// What the provider would refuse in a body. After other errors nothing is called missing, as it may be misspelt.
pub(super) fn check(rules: &TypeRules, body: &Decoded, anchor: Span, owner: Owner, has_errors: bool) -> Diagnostics {
    // A provider block is shared by all the libraries that a provider is built on.
    let older_sdk = rules.older_sdk || owner.mode.is_none();
    let mut checker = Checker { blocks: &rules.blocks, older_sdk, has_errors, out: Vec::new() };
    // Terraform does not validate an empty provider block, which may only stand for one that is passed in.
    let is_validated = owner.mode.is_some() || !body.arguments.is_empty() || !body.blocks.is_empty();
    if let Some(outermost) = rules.blocks.last().filter(|_| is_validated) {
        checker.object(&Object::outermost(body, anchor), outermost);
    }
    // The blocks of one `dynamic` would each repeat a mistake in its content.
    let mut seen = FxHashSet::default();
    checker.out.retain(|it| seen.insert((it.0.span, it.0.related.first().map(|it| it.0), it.0.detail.clone())));
    checker.out
}

struct Checker<'a> {
    blocks: &'a [BlockRules],
    /// It checks no argument or block that has an unknown anywhere inside.
    older_sdk: bool,
    has_errors: bool,
    out: Diagnostics,
}

impl Checker<'_> {
    fn object(&mut self, object: &Object, rules: &BlockRules) {
        for relation in &rules.relations {
            self.relation(object, relation);
        }
        for given in object.members() {
            let name = given.name;
            let given = given.seen_if(self.looks_at(&given));
            if let Some(checks) = rules.sizes.get(name) {
                self.out.extend(value::refused_size(&given, checks));
            }
            if let Some(checks) = rules.values.get(name) {
                given.each_value(&mut |element| self.out.extend(value::refused_value(element, checks)));
            }
            if let Some(nested) = rules.nested.get(name).and_then(|at| self.blocks.get(*at)) {
                given.each_object(&mut |inner| self.object(inner, nested));
            }
        }
    }

    /// Whether the provider looks at what is given, and not only at whether it is.
    fn looks_at(&self, given: &Given) -> bool {
        !self.older_sdk || given.is_wholly_known()
    }
}
