//! An argument that holds a list of maps becomes a `dynamic` block.

use std::collections::BTreeSet;

use super::text::{FileText, moved};
use super::{Rewrite, key_name};
use crate::diagnostic::Certainty;
use crate::eval::static_list;
use crate::schema::{BlockSchema, NestedBlock, Nesting};
use crate::source::Sources;
use crate::syntax::{Attribute, ExprKind};
use crate::value::Type;

/// Some schemas nest so deep that spelling out all they may hold would be no help.
const MOST_LINES: usize = 200;

/// `given` is the type of the argument's value. Where that leaves the fields open, each that the block has is passed
/// on if it is there, and the rewrite is a guess.
pub(crate) fn as_dynamic(
    attribute: &Attribute,
    given: &Type,
    nested: &NestedBlock,
    sources: &Sources,
) -> Option<Rewrite> {
    let (name, value) = (&attribute.name, &*attribute.value);
    let text = FileText::of(name.span, sources)?;
    if text.has_comment(name.span.between(value.span)) || matches!(value.kind, ExprKind::Null | ExprKind::Invalid) {
        return None;
    }
    let (indentation, level) = (text.indentation(name.span), text.level(name.span));
    let code = moved(&text.edited(value.span, Vec::new()), indentation, &format!("{indentation}{level}"));
    let is_single = nested.max_items == 1 || matches!(nested.nesting, Nesting::Single | Nesting::Group);
    let (for_each, elements) = match given {
        Type::Any if is_single => (format!("flatten([{code}])"), vec![given]),
        Type::Map(element) if matches!(**element, Type::Object(_) | Type::Map(_)) => (code, vec![&**element]),
        Type::Map(_) | Type::Object(_) => (format!("[{code}]"), vec![given]),
        _ => (code, elements(given)),
    };
    let order = match static_list(value).and_then(<[_]>::first).map(|first| &first.kind) {
        Some(ExprKind::Object(items)) => items.iter().filter_map(key_name).collect(),
        _ => Vec::new(),
    };
    let mut writer = Writer { lines: Vec::new(), level, order, certainty: Certainty::Sure };
    writer.dynamic(&name.text, &for_each, &elements, &nested.block, "")?;
    let replacements = vec![(attribute.span(), writer.lines.join(&format!("\n{indentation}")))];
    Some(Rewrite { certainty: writer.certainty, replacements })
}

/// The types that a splat would go through.
fn elements(ty: &Type) -> Vec<&Type> {
    match ty {
        Type::List(element) | Type::Set(element) => vec![element],
        Type::Tuple(types) => types.iter().collect(),
        _ => vec![ty],
    }
}

/// The type of a field in an element, unless the element certainly lacks it.
fn field<'t>(element: &'t Type, name: &str) -> Option<&'t Type> {
    match element {
        Type::Object(object) => object.get(name).map(|field| &field.ty),
        Type::Map(value) => Some(value),
        _ => Some(element),
    }
}

struct Writer<'a> {
    lines: Vec<String>,
    level: &'a str,
    /// The fields that come first, as they are written in the value.
    order: Vec<&'a str>,
    certainty: Certainty,
}

impl Writer<'_> {
    fn dynamic(
        &mut self,
        name: &str,
        for_each: &str,
        elements: &[&Type],
        schema: &BlockSchema,
        margin: &str,
    ) -> Option<()> {
        let fields = self.fields(elements, schema).filter(|_| self.lines.len() < MOST_LINES)?;
        let (inner, content) = (format!("{margin}{}", self.level), format!("{margin}{0}{0}", self.level));
        self.lines.push(format!("{margin}dynamic \"{name}\" {{"));
        self.lines.push(format!("{inner}for_each = {for_each}"));
        self.lines.push(format!("{inner}content {{"));
        let (blocks, arguments): (Vec<&str>, Vec<&str>) =
            fields.iter().partition(|it| schema.blocks.contains_key(**it));
        let width = arguments.iter().map(|argument| argument.len()).max().unwrap_or(0);
        for argument in arguments {
            let is_in = |element: &&Type| matches!(element, Type::Object(object) if object.get(argument).is_some());
            let path = format!("{name}.value.{argument}");
            let is_there = schema.attributes.get(argument)?.required || elements.iter().all(is_in);
            let value = if is_there { path } else { format!("try({path}, null)") };
            self.lines.push(format!("{content}{argument:width$} = {value}"));
        }
        for block in blocks {
            let nested = schema.blocks.get(block).filter(|nested| nested.nesting != Nesting::Map)?;
            let types: Vec<&Type> =
                elements.iter().filter_map(|it| field(it, block)).flat_map(self::elements).collect();
            // The splat takes one object as well as a list, and `try` takes a field that is null or absent.
            self.dynamic(block, &format!("try({name}.value.{block}[*], [])"), &types, &nested.block, &content)?;
        }
        self.lines.extend([format!("{inner}}}"), format!("{margin}}}")]);
        Some(())
    }

    /// The fields that any of the elements may have. Nothing, if one of them is no object or map.
    fn fields<'t>(&mut self, elements: &[&'t Type], schema: &'t BlockSchema) -> Option<Vec<&'t str>> {
        let mut names = BTreeSet::new();
        let mut is_open = false;
        for element in elements {
            match element {
                Type::Object(object) => names.extend(object.names().map(|name| name.as_str())),
                Type::Any | Type::Map(_) => is_open = true,
                _ => return None,
            }
        }
        if is_open {
            self.certainty = Certainty::Guess;
            let arguments = schema.attributes.iter().filter(|(_, it)| it.required || it.optional).map(|(name, _)| name);
            names.extend(arguments.chain(schema.blocks.keys()).map(|name| name.as_str()));
        }
        let mut names = Vec::from_iter(names);
        names.sort_by_cached_key(|name| {
            self.order.iter().take(MOST_LINES).position(|it| it == name).unwrap_or(usize::MAX)
        });
        Some(names)
    }
}
