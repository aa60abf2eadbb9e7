//! Checks a body against a schema: its arguments, its nested blocks, and the blocks that `dynamic` generates.

mod advice;
mod argument;
mod decoded;
mod dynamic;
mod expressions;
mod iterator;
mod nested;
mod rules;
mod view;

pub(crate) use advice::{conversion_fix, dropped_fields};
pub(crate) use decoded::{Decoded, DecodedBlock, DecodedBlocks};
pub(crate) use expressions::{Surroundings, each_expression};
pub(crate) use view::element_schema;

use self::view::View;
use crate::config::shape;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::dialect::Feature;
use crate::eval::{Binding, Budget};
use crate::schema::{BlockSchema, Mode};
use crate::source::Sources;
use crate::syntax::{Body, Expr};
use crate::value::Value;

/// The place in a module where a body stands.
pub(crate) trait Site {
    /// What is wrong with the references in an expression, whether or not they are evaluated.
    fn reference_mistakes(&self, expr: &Expr) -> Diagnostics;

    fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Value;

    /// Whether this is an instance in a plan.
    fn is_planning(&self) -> bool;

    /// In a plan, adds the values that an expression used to an error about its result.
    fn with_values(&self, error: Diagnostic, expr: &Expr, bound: &[Binding]) -> Diagnostic;

    /// Notes the use of a feature. Where the dialect lacks it, gives back the error, which then says so.
    fn needs(&self, feature: Feature, error: Diagnostic) -> Option<Diagnostic>;

    fn budget(&self) -> &Budget;

    fn sources(&self) -> &Sources;
}

/// What a body configures.
#[derive(Clone, Copy)]
pub(crate) struct Owner<'a> {
    /// The resource type, or the name of the provider or provisioner.
    pub name: &'a str,
    /// For a resource of any mode.
    pub mode: Option<Mode>,
}

/// Gives the values in a body, and reports all that is wrong with it. Without a schema, only its expressions can be checked.
pub(crate) fn decode(
    body: &Body,
    schema: Option<&BlockSchema>,
    owner: Owner,
    site: &dyn Site,
    out: &mut Diagnostics,
) -> Decoded {
    let (view, first) = (View::top(schema, owner.name), out.len());
    let mut decoder = Decoder {
        site,
        owner,
        older_sdk: schema.is_some_and(BlockSchema::is_of_older_sdk),
        expansion: dynamic::Expansion::of(body, &view),
        iterators: Vec::new(),
        vague_iterators: Vec::new(),
        by_provider: Vec::new(),
        out,
    };
    let decoded = decoder.body(body, &view, Reach::ALL);
    decoder.out.append(&mut decoder.by_provider);
    if let Some(rules) = schema.and_then(|schema| schema.rules.as_ref()) {
        let has_errors = out[first..].iter().any(Diagnostic::is_error);
        for refusal in rules::check(rules, &decoded, body.anchor, owner, has_errors) {
            out.push(match decoded.arguments.iter().find(|argument| refusal.0.span == Some(argument.expr.span)) {
                Some(argument) if !argument.holds_secret => site.with_values(refusal, &argument.expr, &[]),
                _ => refusal,
            });
        }
    }
    decoded
}

/// Which checks `terraform validate` makes of a body. We make them all, and only warn where it would not look.
#[derive(Clone, Copy)]
struct Reach {
    references: bool,
    values: bool,
    shape: bool,
    /// The references have been checked already, for an earlier element of a `dynamic` block.
    repeat: bool,
}

impl Reach {
    const ALL: Self = Self { references: true, values: true, shape: true, repeat: false };
}

struct Decoder<'a> {
    site: &'a dyn Site,
    owner: Owner<'a>,
    /// The provider is built on the older SDK, which has its own headlines.
    older_sdk: bool,
    expansion: dynamic::Expansion,
    /// The iterators of the enclosing `dynamic` blocks, with all that we know of them.
    iterators: Vec<Binding>,
    /// The same as Terraform sees them: it forgets the element type of an unknown `for_each`.
    vague_iterators: Vec<Binding>,
    /// Errors that the provider raises, if it gets to see the value.
    by_provider: Diagnostics,
    out: &'a mut Diagnostics,
}

impl Decoder<'_> {
    fn body(&mut self, body: &Body, view: &View, reach: Reach) -> Decoded {
        let mut misfits = Vec::new();
        let body = view.resolve_json(body, &mut misfits);
        let arguments = body.attributes.iter().filter_map(|it| self.argument(it, &body, view, reach)).collect();
        let required = view.schema.into_iter().flat_map(|schema| &schema.attributes).filter(|(_, it)| it.required);
        for (name, _) in required.filter(|(name, _)| !view.is_set(name, &body)) {
            misfits.extend(shape::missing_argument(name, &body, &view.place()));
        }
        self.report(misfits, reach.shape);
        Decoded { arguments, blocks: self.nested_blocks(&body, view, reach), is_whole: !body.damaged }
    }

    /// Reports what is wrong with the references of an expression, and evaluates it.
    fn value(&mut self, expr: &Expr, reach: Reach) -> Value {
        if !reach.repeat {
            self.report(self.site.reference_mistakes(expr), reach.references);
        }
        let mut errors = Vec::new();
        let value = self.site.evaluate(expr, &self.iterators, &mut errors);
        self.report(errors, reach.values);
        value
    }

    fn report(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>, seen: bool) {
        self.out.extend(diagnostics.into_iter().map(|diagnostic| diagnostic.latent_unless(seen)));
    }
}
