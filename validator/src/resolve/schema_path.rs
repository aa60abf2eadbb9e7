//! Follows the static steps of a reference through a resource's schema.

use crate::config::Resource;
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, EvalCode, SubjectKind};
use crate::eval::{PathStep, StaticPath, follow, static_list};
use crate::schema::{BlockSchema, Nesting};
use crate::value::Value;

/// Unlike evaluation, this sees through `count` and `for_each`, and `try` does not excuse what it finds.
/// Only the error for a step into a set of blocks has a block as its subject.
pub(super) fn check(schema: &BlockSchema, owner: &str, steps: &[PathStep], out: &mut Diagnostics) {
    let (name, rest) = match steps {
        [] => return,
        [PathStep::Attribute(name), rest @ ..] => (name, rest),
        [PathStep::Index(key, span), ..] => {
            return out.push(
                Diagnostic::error(CheckCode::BlockAccess, *span)
                    .summary("Invalid index operation")
                    .detail(format!("The attributes of `{owner}` are reached with a dot, not with brackets."))
                    .maybe_help(key.as_text().map(|key| format!("write `.{key}`"))),
            );
        }
    };
    let text = &name.text;
    if let Some(attribute) = schema.attributes.get(text) {
        if attribute.deprecated {
            out.push(
                Diagnostic::warning(DecodeCode::Deprecated, name.span)
                    .summary("Deprecated value used")
                    .detail(format!("The provider has deprecated `{text}`, and a later version may remove it.")),
            );
        }
        return out.extend(follow(Value::unknown(attribute.ty.without_optional()), rest).err());
    }
    let Some(nested) = schema.blocks.get(text) else {
        return out.push(
            Diagnostic::error(EvalCode::UnsupportedAttribute, name.span)
                .detail(format!("`{owner}` has no attribute `{text}`."))
                .subject(SubjectKind::Attribute, text)
                .suggest(text, schema.attributes.keys().chain(schema.blocks.keys())),
        );
    };
    let inside = match (nested.nesting, rest) {
        (_, []) | (Nesting::Single | Nesting::Group, _) => rest,
        (Nesting::Map, [_, inside @ ..]) | (Nesting::List, [PathStep::Index(..), inside @ ..]) => inside,
        (Nesting::List, [next, ..]) => {
            return out.push(
                Diagnostic::error(CheckCode::BlockAccess, next.span())
                    .detail(format!("The `{text}` blocks form a list, even where only one is allowed."))
                    .help(format!("write `{text}[0]` for the first, or `{text}[*]` for all")),
            );
        }
        (Nesting::Set, [next, ..]) => {
            return out.push(
                Diagnostic::error(CheckCode::BlockAccess, next.span())
                    .summary("Cannot index a set value")
.subject(SubjectKind::Block, text)
                    .detail(format!("The `{text}` blocks form a set, which has no order."))
                    .help(format!(
                        "wrap `{text}` in `one(...)` if there is only one, take all with `{text}[*]`, or search with `for`"
                    )),
            );
        }
    };
    check(&nested.block, text, inside, out);
}

/// The paths in `ignore_changes`.
pub(super) fn check_ignored(schema: &BlockSchema, resource: &Resource, out: &mut Diagnostics) {
    let paths = resource.lifecycle.ignore_changes.as_deref().and_then(static_list).unwrap_or_default();
    for StaticPath { root, mut steps, .. } in paths.iter().filter_map(StaticPath::of) {
        let decided = schema.attributes.get(&root.text).is_some_and(|it| !it.optional && !it.required);
        if decided && steps.is_empty() {
            out.push(
                Diagnostic::warning(CheckCode::RedundantIgnore, resource.header)
                    .detail(format!(
                        "Only the provider sets `{}`, so there is no configured value whose changes could be ignored.",
                        root.text
                    ))
                    .related(root.span, "this has no effect")
                    .help("remove it from the list"),
            );
        }
        let whole = format!("a set has no keys, so only all of it can be ignored: `{}`", root.text);
        let mut found = Vec::new();
        steps.insert(0, PathStep::Attribute(root));
        check(schema, &resource.address.kind, &steps, &mut found);
        out.extend(found.into_iter().filter(Diagnostic::is_error).map(|error| {
            let in_set = error.0.subject.as_ref().is_some_and(|it| it.kind == SubjectKind::Block);
            error.maybe_help(in_set.then(|| whole.clone()))
        }));
    }
}
