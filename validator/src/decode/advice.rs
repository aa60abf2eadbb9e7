//! The help, with corrected code, for the mistakes that people make most in a body.

use super::Owner;
use super::dynamic::Dynamic;
use super::view::View;
use crate::config::rewrite::{self, Absent};
use crate::config::shape::{self, Shape, generated};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics, Fix, closest};
use crate::eval::{PathStep, references, static_list};
use crate::schema::BlockSchema;
use crate::source::{Sources, Span};
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind, Name, ObjectItem};
use crate::value::{ConversionError, Type, Value, convert};

/// Code longer than this is not repeated in a help text.
const LONGEST_QUOTE: usize = 100;

/// Arguments that people bring over from another provider: the types, the argument, and the key of `metadata` that does its job.
const METADATA_KEYS: [(&str, &str, &str); 2] =
    [("google_compute_instance", "user_data", "user-data"), ("google_compute_instance", "ssh_keys", "ssh-keys")];

const META_ARGUMENTS: [&str; 4] = ["count", "for_each", "depends_on", "provider"];
const META_BLOCKS: [&str; 3] = ["lifecycle", "provisioner", "connection"];

fn quote(span: Span, sources: &Sources) -> String {
    Some(span.range().len())
        .filter(|length| *length <= LONGEST_QUOTE)
        .map(|_| sources.quote(span))
        .filter(|code| !code.contains('\n'))
        .unwrap_or_else(|| "...".into())
}

/// What to write instead of a `dynamic` block of a type that Terraform itself reads.
pub(super) fn meta_block_alternative(name: &str) -> Option<&'static str> {
    Some(match name {
        "provisioner" => {
            "write each provisioner out, or let one do the whole job; to upload several files, upload their folder:\n\
             provisioner \"file\" {\n  source      = \"files/\"\n  destination = \"/tmp\"\n}"
        }
        "lifecycle" => {
            "write one plain `lifecycle { ... }` block; to have it only sometimes, declare the resource twice, with `count`"
        }
        "connection" => "write one plain `connection { ... }` block; its arguments may be conditional, or `null`",
        _ => return None,
    })
}

/// A block with its required arguments, to be filled in.
pub(super) fn skeleton(name: &str, schema: &BlockSchema) -> String {
    let required = schema.attributes.iter().filter(|(_, it)| it.required);
    match required.map(|(name, _)| format!("  {name} = ...\n")).collect::<String>() {
        lines if lines.is_empty() => format!("add `{name} {{}}`"),
        lines => format!("add one:\n{name} {{\n{lines}}}"),
    }
}

/// For a `dynamic` block whose label is the type of no block.
pub(super) fn blocks_on_offer(view: &View) -> String {
    match view.block_names() {
        names if names.is_empty() => "there are no blocks here to generate; to repeat the whole, use `for_each`".into(),
        names => format!(
            "the label is the type of the blocks to generate (`iterator` sets the name to use inside): `{}`",
            names.join("`, `")
        ),
    }
}

/// Where an item does belong, if that is one level up or down.
pub(super) fn misplaced(name: &str, view: &View) -> Option<String> {
    let holds = |schema: &BlockSchema| {
        schema.blocks.contains_key(name) || schema.attributes.get(name).is_some_and(|it| it.required || it.optional)
    };
    let schema = view.schema.filter(|schema| !holds(schema))?;
    if let Some(parent) = view.parent.filter(|parent| parent.schema.is_some_and(holds)) {
        return Some(format!("`{name}` belongs one level up, in {}", parent.place()));
    }
    let inner: Vec<&str> =
        schema.blocks.iter().filter(|(_, it)| holds(&it.block)).map(|(name, _)| name.as_str()).collect();
    match inner.as_slice() {
        [] => None,
        [only] => Some(format!("`{name}` belongs inside the `{only}` block")),
        _ => Some(format!("`{name}` belongs inside one of these blocks: `{}`", inner.join("`, `"))),
    }
}

/// Help for an argument that the schema does not have, where there is better than a spelling.
pub(super) fn misplaced_argument(
    attribute: &Attribute,
    given: &Value,
    view: &View,
    owner: Owner,
    sources: &Sources,
) -> Option<Fix> {
    let (name, value) = (attribute.name.text.as_str(), &attribute.value);
    if let Some(labels) = view.labels(name).filter(|_| !shape::is_in_json(attribute, sources)) {
        return Some(shape::block_as_argument(attribute, &given.ty(), labels, view, sources));
    }
    if view.parent.is_none() && owner.mode.is_some() && matches!(name, "lifecycle" | "connection") {
        let help = format!("remove the `=`, to write it as a block: `{name} {{ ... }}`");
        return Some(rewrite::fix(help, rewrite::as_blocks(attribute, sources)));
    }
    let in_metadata =
        METADATA_KEYS.iter().find(|(kind, argument, _)| owner.name.starts_with(kind) && *argument == name);
    match in_metadata.filter(|_| view.attribute("metadata").is_some()) {
        Some((.., key)) => Some(format!(
            "on Google Cloud this goes in `metadata`:\nmetadata = {{\n  {key} = {}\n}}",
            quote(value.span, sources)
        )),
        None => misplaced(name, view),
    }
    .map(Fix::guess)
    .or_else(|| misspelt_meta_name(&attribute.name, &META_ARGUMENTS, view, owner))
}

/// The same for a block.
pub(super) fn misplaced_block(block: &Block, view: &View, owner: Owner) -> Option<Fix> {
    misplaced(&block.kind.text, view)
        .map(Fix::guess)
        .or_else(|| misspelt_meta_name(&block.kind, &META_BLOCKS, view, owner))
}

/// For a name at the top of a resource that is nearer to one of these than to any in its schema.
fn misspelt_meta_name(name: &Name, meta_names: &[&str], view: &View, owner: Owner) -> Option<Fix> {
    let meant = closest(&name.text, meta_names).filter(|_| view.parent.is_none() && owner.mode.is_some())?;
    let in_schema = view.argument_names().into_iter().chain(view.block_names()).chain([*meant]);
    (closest(&name.text, in_schema) == Some(meant)).then(|| Fix::did_you_mean(name.span, &name.text, meant))
}

/// The `for` expression that says what a `dynamic` block was meant to say.
pub(super) fn dynamic_as_argument(
    name: &str,
    dynamic: &Dynamic,
    around: &Body,
    ty: Option<&Type>,
    sources: &Sources,
) -> Fix {
    let iterator = dynamic.iterator.as_str();
    let mut uses_key = false;
    let mut fields = Vec::new();
    for attribute in &dynamic.content.attributes {
        let span = attribute.value.span;
        let mut code = quote(span, sources);
        let whole = code.len() == span.range().len();
        for path in references(&attribute.value).iter().rev().filter(|path| whole && path.root.text == iterator) {
            let Some(PathStep::Attribute(part)) = path.steps.first() else { continue };
            uses_key |= part.text == "key";
            let range = (path.root.span.start - span.start) as usize..(part.span.end - span.start) as usize;
            if code.get(range.clone()).is_some() {
                code.replace_range(range, if part.text == "key" { "key" } else { "item" });
            }
        }
        fields.push((attribute.name.text.as_str(), code));
    }
    // In this syntax every field that is not optional must be there.
    if let Some(Type::Object(object)) = ty.and_then(Type::element) {
        let absent = object.fields().iter().filter(|it| !it.optional && dynamic.content.attribute(&it.name).is_none());
        fields.extend(absent.map(|field| (field.name.as_str(), "null".into())));
    }
    let (names, over) = (if uses_key { "key, item" } else { "item" }, quote(dynamic.for_each.span, sources));
    let help = format!("set it as an argument:\n{name} = [for {names} in {over} : {{\n{}}}]", aligned(fields, "  "));
    rewrite::fix(help, ty.and_then(|ty| rewrite::as_argument(name, around, ty, Absent::BecomesNull, sources)))
}

/// The same, inside an attribute that is written as a block, where other blocks of its type may be in order.
pub(super) fn dynamic_in_attribute(
    name: &str,
    dynamic: &Dynamic,
    around: &Body,
    ty: Option<&Type>,
    sources: &Sources,
) -> Fix {
    let mut fix = dynamic_as_argument(name, dynamic, around, ty, sources);
    if around.blocks.iter().filter(|block| generated(block) == name).nth(1).is_some() {
        fix.help += &format!("\nthe other `{name}` blocks must join that list, with `concat`");
    }
    fix
}

fn aligned(arguments: Vec<(&str, String)>, indent: &str) -> String {
    let width = arguments.iter().map(|(name, _)| name.len()).max().unwrap_or(0).min(LONGEST_QUOTE);
    arguments.iter().map(|(name, value)| format!("{indent}{name:width$} = {value}\n")).collect()
}

/// How block syntax mends a value that does not convert, for an attribute that also takes it.
pub(super) fn block_syntax_fix(
    attribute: &Attribute,
    why: &ConversionError,
    view: &View,
    sources: &Sources,
) -> Option<Fix> {
    let name = &attribute.name.text;
    view.attribute_as_block(name)?;
    let help = match &attribute.value.kind {
        _ if why.is_missing_attribute => format!(
            "give every field, with `null` for the unused ones, \
             or write `{name} {{ ... }}` blocks, which may leave fields out"
        ),
        ExprKind::Object(_) => format!("remove the `=`, to write it as a block: `{name} {{ ... }}`"),
        _ => return None,
    };
    Some(rewrite::fix(help, rewrite::as_blocks(attribute, sources)))
}

/// How to mend a value that does not convert, where it is only one pair of brackets away.
pub(crate) fn conversion_fix(attribute: &Attribute, given: &Value, wanted: &Type, sources: &Sources) -> Option<Fix> {
    let (name, expr) = (&attribute.name.text, &*attribute.value);
    let fits = |value: &Value| convert(value, wanted).is_ok();
    let is_sequence = |ty: &Type| matches!(ty, Type::List(_) | Type::Set(_) | Type::Tuple(_));
    let code = quote(expr.span, sources);
    let flattened = || {
        let fix = Fix::guess(format!("join the inner lists into one:\n{name} = flatten({code})"));
        fix.replace(expr.span.before(), "flatten(").replace(expr.span.after(), ")")
    };
    Some(match (static_list(expr), given.items()) {
        (Some([inner]), Some([only])) if fits(only) => {
            let fix = Fix::guess(format!("remove the outer brackets:\n{name} = {}", quote(inner.span, sources)));
            let (open, close) = (expr.span.before().between(inner.span), inner.span.between(expr.span.after()));
            fix.replace_gap(open, "").replace_gap(close, "")
        }
        _ if wanted.element() == Some(&Type::Any)
            && given.len().is_some()
            && is_sequence(wanted) == is_sequence(&given.ty()) =>
        {
            Fix::guess(
                "`any` in a collection stands for one type that all its elements share; to mix types, declare the whole as `any`",
            )
        }
        (_, Some(items)) if is_sequence(wanted) && items.iter().any(|item| is_sequence(&item.ty())) => flattened(),
        _ if is_sequence(wanted) && given.ty().element().is_some_and(is_sequence) => flattened(),
        _ if is_sequence(wanted) && !is_sequence(&given.ty()) && fits(&Value::tuple(vec![given.clone()])) => {
            let fix = Fix::guess(format!("put it in brackets:\n{name} = [{code}]"));
            fix.replace(expr.span.before(), "[").replace(expr.span.after(), "]")
        }
        _ if matches!(wanted, Type::Map(_)) && given.ty().is_primitive() => {
            Fix::guess(format!("give the value a key:\n{name} = {{\n  some-key = {code}\n}}"))
        }
        _ if *wanted == Type::String && is_sequence(&given.ty()) => {
            Fix::guess(format!("pick one element, or make one string of them: `one({code})`, `join(\",\", {code})`"))
        }
        _ if *wanted == Type::String && matches!(given.ty(), Type::Object(_) | Type::Map(_)) => {
            Fix::guess(format!("pick one attribute, such as `.id`, or encode the whole: `jsonencode({code})`"))
        }
        _ => return None,
    })
}

/// Warns of each key in an object literal that converting it to `ty` would drop without a word.
pub(crate) fn dropped_fields(expr: &Expr, ty: &Type, out: &mut Diagnostics) {
    match (&expr.kind, ty) {
        (_, Type::Any | Type::Bool | Type::Number | Type::String) => {}
        (ExprKind::Parenthesized(inner) | ExprKind::Interpolation(inner), _) => dropped_fields(inner, ty, out),
        (ExprKind::Conditional(parts), _) => parts[1..].iter().for_each(|branch| dropped_fields(branch, ty, out)),
        (ExprKind::For(it), _) => ty.element().into_iter().for_each(|element| dropped_fields(&it.value, element, out)),
        (ExprKind::Tuple(items), Type::List(element) | Type::Set(element)) => {
            items.iter().for_each(|item| dropped_fields(item, element, out));
        }
        (ExprKind::Object(items), Type::Map(element)) => {
            items.iter().for_each(|item| dropped_fields(&item.value, element, out));
        }
        (ExprKind::Object(items), Type::Object(object)) if !object.fields().is_empty() => {
            for (item, key) in items.iter().filter_map(|item| Some((item, key_of(item)?))) {
                match object.get(key) {
                    Some(field) => dropped_fields(&item.value, &field.ty, out),
                    None => out.push(
                        Diagnostic::warning(DecodeCode::DroppedField, item.key.span)
                            .detail(format!("The type that this object is converted to has no `{key}`, so Terraform drops it without a word."))
                            .suggest(key, object.names()),
                    ),
                }
            }
        }
        _ => {}
    }
}

fn key_of(item: &ObjectItem) -> Option<&str> {
    match &item.key.kind {
        ExprKind::String(text) => Some(text),
        ExprKind::JsonString(string) if !string.literal.contains('{') => Some(&string.literal),
        _ => None,
    }
}
