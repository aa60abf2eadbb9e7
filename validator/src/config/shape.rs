//! What to say when a body holds something that its kind of block does not, or lacks something that it must.

use rustc_hash::FxHashSet;

use super::rewrite::{self, Absent, key_name};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics, Fix, SubjectKind, closest};
use crate::schema::NestedBlock;
use crate::source::{Sources, Span};
use crate::syntax::{Attribute, Block, Body, Expr, ExprKind, ObjectItem};
use crate::value::Type;

/// The arguments and nested blocks that a body may hold.
pub(crate) trait Shape {
    fn is_argument(&self, name: &str) -> bool;

    /// The names of a nested block's labels, if there is such a block.
    fn labels(&self, block: &str) -> Option<&[&str]>;

    fn argument_names(&self) -> Vec<&str>;

    fn block_names(&self) -> Vec<&str>;

    fn argument_type(&self, _name: &str) -> Option<&Type> {
        None
    }

    /// What a nested block may hold, where a schema says.
    fn nested_block(&self, _name: &str) -> Option<&NestedBlock> {
        None
    }

    /// The arguments to show inside a `dynamic` block for this nested block; `None` where `dynamic` cannot make one.
    fn dynamic_arguments(&self, _block: &str) -> Option<Vec<&str>> {
        Some(Vec::new())
    }
}

/// For an argument that the shape lacks. `place` reads like "`aws_instance`".
pub(crate) fn unsupported_argument(
    attribute: &Attribute,
    body: &Body,
    shape: &dyn Shape,
    place: &str,
    sources: &Sources,
) -> Diagnostic {
    let name = attribute.name.text.as_str();
    let unsupported =
        Diagnostic::error(DecodeCode::UnsupportedArgument, attribute.name.span).subject(SubjectKind::Argument, name);
    if is_in_json(attribute, sources) {
        return unsupported
            .summary("Extraneous JSON object property")
            .detail(format!("There is no argument or block named `{name}` in {place}."))
            .suggest(name, shape.argument_names().into_iter().chain(shape.block_names()));
    }
    if let Some(labels) = shape.labels(name) {
        return Diagnostic::error(DecodeCode::BlockAsArgument, attribute.name.span)
            .subject(SubjectKind::Argument, name)
            .detail(format!("In {place}, `{name}` is a block, so it cannot be assigned with `=`."))
            .fix(block_as_argument(attribute, &Type::Any, labels, shape, sources));
    }
    unsupported
        .detail(format!("There is no argument named `{name}` in {place}."))
        .suggest(name, shape.block_names())
        .suggest(name, shape.argument_names())
        .fix(meant_among_unset(attribute, body, shape))
}

/// Where the nearest name is set already, the nearest of those that are not.
fn meant_among_unset(attribute: &Attribute, body: &Body, shape: &dyn Shape) -> Option<Fix> {
    let (name, names) = (&attribute.name, shape.argument_names());
    body.attribute(closest(&name.text, &names)?)?;
    let set: FxHashSet<&str> = body.attributes.iter().map(|attribute| attribute.name.text.as_str()).collect();
    let meant = closest(&name.text, names.into_iter().filter(|name| !set.contains(name)))?;
    Some(Fix::did_you_mean(name.span, &name.text, meant))
}

pub(crate) fn is_in_json(attribute: &Attribute, sources: &Sources) -> bool {
    sources.get(attribute.name.span.file).path.ends_with(".json")
}

/// The type of the blocks that this one stands for.
pub(crate) fn generated(block: &Block) -> &str {
    match block.labels.first() {
        Some(label) if block.kind.text == "dynamic" => &label.text,
        _ => &block.kind.text,
    }
}

/// For a nested block that the shape lacks.
pub(crate) fn unsupported_block(
    block: &Block,
    body: &Body,
    shape: &dyn Shape,
    place: &str,
    sources: &Sources,
) -> Diagnostic {
    let kind = block.kind.text.as_str();
    if shape.is_argument(kind) {
        let ty = shape.argument_type(kind).unwrap_or(&Type::Any);
        return Diagnostic::error(DecodeCode::ArgumentAsBlock, block.kind.span)
            .subject(SubjectKind::Block, kind)
            .detail(format!("In {place}, `{kind}` is an argument, so it needs an `=`."))
            .fix(rewrite::fix(
                as_argument(block, sources),
                rewrite::as_argument(kind, body, ty, Absent::Stays, sources),
            ));
    }
    Diagnostic::error(DecodeCode::UnsupportedBlock, block.kind.span)
        .subject(SubjectKind::Block, kind)
        .detail(format!("There is no block type named `{kind}` in {place}."))
        .suggest(kind, shape.argument_names())
        .suggest(kind, shape.block_names())
        .suggest(kind, block.labels.first().and_then(|label| shape.nested_block(&label.text)).map(|_| "dynamic"))
}

/// For a required argument that the body does not set; nothing, if a syntax error may have cost it that argument.
pub(crate) fn missing_argument(name: &str, body: &Body, place: &str) -> Option<Diagnostic> {
    (!body.damaged).then(|| {
        Diagnostic::error(DecodeCode::MissingArgument, body.anchor)
            .subject(SubjectKind::Argument, name)
            .detail(format!("The argument `{name}` is required in {place}."))
            .help(format!("add it:\n{name} = ..."))
    })
}

/// Whether the block has one label for each of these names. Reports it if not.
pub(crate) fn check_labels(block: &Block, names: &[&str], out: &mut Diagnostics) -> bool {
    let kind = &block.kind.text;
    let (span, summary) = match (block.labels.get(names.len()), names.get(block.labels.len())) {
        (Some(extra), _) => (extra.span, format!("Extraneous label for {kind}")),
        (_, Some(missing)) => (block.body.anchor, format!("Missing {missing} for {kind}")),
        (None, None) => return true,
    };
    let wanted = match names {
        [] => "no label".into(),
        [only] => format!("one label, its {only}"),
        _ => format!("{} labels: its {}", names.len(), names.join(" and its ")),
    };
    let label = |(at, name): (usize, &&str)| match block.labels.get(at) {
        Some(label) => format!(" {:?}", label.text),
        None => format!(" \"{}\"", name.to_uppercase()),
    };
    let labels: String = names.iter().enumerate().map(label).collect();
    out.push(
        Diagnostic::error(DecodeCode::BlockLabels, span)
            .summary(summary)
            .detail(format!("Each `{kind}` block takes {wanted}."))
            .help(format!("open the block like this:\n{kind}{labels} {{")),
    );
    false
}

/// Longer code is not worth repeating in a message.
const LONGEST_REWRITE: u32 = 600;

/// How to write as blocks an argument whose value has the type `given`.
pub(crate) fn block_as_argument(
    attribute: &Attribute,
    given: &Type,
    labels: &[&str],
    shape: &dyn Shape,
    sources: &Sources,
) -> Fix {
    let written_out =
        |help: String| rewrite::fix(help, rewrite::as_blocks(attribute, sources).filter(|_| labels.is_empty()));
    let name = attribute.name.text.as_str();
    let header: String =
        labels.iter().fold(name.into(), |header, label| format!("{header} \"{}\"", label.to_uppercase()));
    let value = &*attribute.value;
    let short = value.span.end - value.span.start <= LONGEST_REWRITE;
    let block = |expr: &Expr| match &expr.kind {
        ExprKind::Object(items) if short => Some(format!("{header} {{\n{}}}", object_lines(items, sources)?)),
        ExprKind::Object(_) => Some(format!("{header} {{\n  ...\n}}")),
        ExprKind::Invalid if sources.get(expr.span.file).slice(expr.span).trim_start().starts_with('{') => {
            Some(format!("{header} {{\n  ...\n}}"))
        }
        _ => None,
    };
    let elements = match &value.kind {
        ExprKind::Tuple(items) if items.is_empty() => {
            return written_out(format!("to have no `{name}` block, remove this line"));
        }
        ExprKind::Tuple(items) => &items[..],
        _ => &[],
    };
    let may_be_collection = !matches!(value.kind, ExprKind::String(_) | ExprKind::Number(_) | ExprKind::Bool(_));
    match (block(value), shape.dynamic_arguments(name)) {
        (Some(block), _) => written_out(format!("remove the `=`:\n{block}")),
        (None, Some(arguments)) if may_be_collection && labels.is_empty() => {
            let collection = if short { quote_indented(value.span, sources) } else { "...".into() };
            let help = match elements.first().and_then(keys) {
                Some(keys) => as_dynamic(name, &collection, &keys, ""),
                None if arguments.is_empty() => as_dynamic(name, &collection, &[], ""),
                None => {
                    as_dynamic(name, &collection, &arguments, "    # and each optional field that the elements have\n")
                }
            };
            rewrite::fix(
                help,
                shape.nested_block(name).and_then(|nested| rewrite::as_dynamic(attribute, given, nested, sources)),
            )
        }
        _ => written_out(
            match elements.iter().take(if short { usize::MAX } else { 1 }).map(block).collect::<Option<Vec<_>>>() {
                Some(blocks) if !blocks.is_empty() => {
                    format!("write one block for each element:\n{}", blocks.join("\n"))
                }
                _ => format!("write it as a block:\n{header} {{\n  ...\n}}"),
            },
        ),
    }
}

fn as_dynamic(name: &str, collection: &str, arguments: &[&str], reminder: &str) -> String {
    let width = arguments.iter().map(|argument| argument.len()).max().unwrap_or(0);
    let content: String = match arguments {
        [] => format!("    # set each argument from {name}.value\n"),
        _ => arguments.iter().map(|argument| format!("    {argument:width$} = {name}.value.{argument}\n")).collect(),
    };
    format!(
        "make one block for each element with `dynamic`:\n\
         dynamic \"{name}\" {{\n  for_each = {collection}\n  content {{\n{content}{reminder}  }}\n}}"
    )
}

/// The keys of an object that is written out, if each is a name.
fn keys(object: &Expr) -> Option<Vec<&str>> {
    let ExprKind::Object(items) = &object.kind else { return None };
    items.iter().map(key_name).collect()
}

/// The items of an object as the arguments of a block, if each key is a name.
fn object_lines(items: &[ObjectItem], sources: &Sources) -> Option<String> {
    let line =
        |item: &ObjectItem| Some(format!("  {} = {}\n", key_name(item)?, quote_indented(item.value.span, sources)));
    items.iter().map(line).collect()
}

fn as_argument(block: &Block, sources: &Sources) -> String {
    let attributes = &block.body.attributes;
    let length: u32 = attributes.iter().map(|attribute| attribute.span().end - attribute.span().start).sum();
    let lines: String = if block.body.blocks.is_empty() && length <= LONGEST_REWRITE {
        attributes.iter().map(|attribute| format!("  {}\n", quote_indented(attribute.span(), sources))).collect()
    } else {
        "  ...\n".into()
    };
    format!("add the `=`:\n{} = {{\n{lines}}}", block.kind.text)
}

/// The code under a span, with its later lines moved as if its first were indented by two spaces.
fn quote_indented(span: Span, sources: &Sources) -> String {
    let file = sources.get(span.file);
    let first = &file.text[file.line_range(file.line_of(span.start as usize))];
    let indentation = &first[..first.len() - first.trim_start().len()];
    sources.quote(span).replace(&format!("\n{indentation}"), "\n  ")
}
