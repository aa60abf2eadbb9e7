//! What one body may hold, including the attributes that may be written as blocks.

use std::borrow::Cow;

use crate::config::shape::{Shape, generated};
use crate::diagnostic::Diagnostics;
use crate::schema::{AttributeSchema, BlockSchema, NestedBlock, Nesting};
use crate::syntax::{self, Body};
use crate::value::{ObjectType, Type};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    /// Absent where it is not known what the body may hold.
    pub schema: Option<&'a BlockSchema>,
    pub name: &'a str,
    pub parent: Option<&'a View<'a>>,
    /// The body is, or lies in, an attribute that is written as a block.
    pub in_attribute: bool,
    /// A provider that has nested attribute types offers no block syntax for attributes.
    attributes_as_blocks: bool,
}

impl<'a> View<'a> {
    pub(super) fn top(schema: Option<&'a BlockSchema>, name: &'a str) -> Self {
        Self { schema, name, parent: None, in_attribute: false, attributes_as_blocks: true }.narrowed()
    }

    pub(super) fn child(&'a self, schema: Option<&'a BlockSchema>, name: &'a str) -> Self {
        let in_attribute = self.in_attribute || self.attribute(name).is_some();
        Self { schema, name, parent: Some(self), in_attribute, ..*self }.narrowed()
    }

    fn narrowed(self) -> Self {
        let nested_types = self.schema.is_some_and(|schema| schema.attributes.values().any(|it| it.nested.is_some()));
        Self { attributes_as_blocks: self.attributes_as_blocks && !nested_types, ..self }
    }

    pub(super) fn place(&self) -> String {
        format!("`{}`", self.name)
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&'a AttributeSchema> {
        self.schema?.attributes.get(name)
    }

    /// The element type of an attribute that also takes block syntax: a list or set of objects.
    pub(super) fn attribute_as_block(&self, name: &str) -> Option<&'a ObjectType> {
        match &self.attribute(name).filter(|_| self.attributes_as_blocks)?.ty {
            Type::List(element) | Type::Set(element) => match &**element {
                Type::Object(object) => Some(object),
                _ => None,
            },
            _ => None,
        }
    }

    /// Whether the body sets this attribute, in either syntax.
    pub(super) fn is_set(&self, name: &str, body: &Body) -> bool {
        body.attribute(name).is_some()
            || self.attribute_as_block(name).is_some() && body.blocks.iter().any(|block| generated(block) == name)
    }

    /// Turns those properties of a JSON body that are blocks into blocks.
    pub(super) fn resolve_json<'b>(&self, body: &'b Body, out: &mut Diagnostics) -> Cow<'b, Body> {
        let labels = |name: &str| match self.schema.and_then(|schema| schema.blocks.get(name)) {
            Some(nested) => Some(usize::from(nested.nesting == Nesting::Map)),
            None => (name == "dynamic").then_some(1),
        };
        blocks_from_json(body, labels, out)
    }
}

pub(super) fn blocks_from_json<'b>(
    body: &'b Body,
    labels: impl Fn(&str) -> Option<usize>,
    out: &mut Diagnostics,
) -> Cow<'b, Body> {
    if !body.json {
        return Cow::Borrowed(body);
    }
    let mut resolved = Body { attributes: Vec::new(), ..body.clone() };
    for attribute in &body.attributes {
        match labels(&attribute.name.text) {
            Some(labels) => resolved.blocks.extend(syntax::json_blocks(attribute, labels, out)),
            None => resolved.attributes.push(attribute.clone()),
        }
    }
    Cow::Owned(resolved)
}

/// The schema of an attribute's elements when they are written as blocks, where any field may be left out.
pub(crate) fn element_schema(object: &ObjectType) -> BlockSchema {
    let optional = |ty: &Type| AttributeSchema {
        ty: ty.clone(),
        nested: None,
        required: false,
        optional: true,
        computed: false,
        sensitive: false,
        deprecated: false,
        write_only: false,
    };
    BlockSchema::new(
        object.fields().iter().map(|field| (field.name.clone(), optional(&field.ty))).collect(),
        Default::default(),
    )
}

impl Shape for View<'_> {
    fn is_argument(&self, name: &str) -> bool {
        self.attribute(name).is_some()
    }

    fn labels(&self, block: &str) -> Option<&[&str]> {
        Some(if self.schema?.blocks.get(block)?.nesting == Nesting::Map { &["key"] } else { &[] })
    }

    fn argument_names(&self) -> Vec<&str> {
        let attributes = self.schema.into_iter().flat_map(|schema| &schema.attributes);
        attributes.filter(|(_, it)| it.required || it.optional).map(|(name, _)| name.as_str()).collect()
    }

    fn block_names(&self) -> Vec<&str> {
        let blocks = self.schema.into_iter().flat_map(|schema| schema.blocks.keys()).map(|name| name.as_str());
        blocks.chain(self.argument_names().into_iter().filter(|name| self.attribute_as_block(name).is_some())).collect()
    }

    fn argument_type(&self, name: &str) -> Option<&Type> {
        self.attribute(name).map(|attribute| &attribute.ty)
    }

    fn nested_block(&self, name: &str) -> Option<&NestedBlock> {
        self.schema?.blocks.get(name)
    }

    fn dynamic_arguments(&self, block: &str) -> Option<Vec<&str>> {
        let attributes = &self.schema?.blocks.get(block)?.block.attributes;
        Some(attributes.iter().filter(|(_, it)| it.required).map(|(name, _)| name.as_str()).collect())
    }
}
