//! The planned value of one instance: its arguments, and what stands for everything that they leave out.

use crate::decode::{Decoded, DecodedBlock, DecodedBlocks, element_schema};
use crate::diagnostic::{Diagnostic, Diagnostics, PlanCode, closest};
use crate::schema::{AttributeSchema, BlockSchema, NestedType, Nesting};
use crate::source::Span;
use crate::value::{BlindSpot, Fields, Marks, Type, Value, convert};

/// Attributes that only the provider sets, and that it works out from the arguments as early as the plan: how the type
/// starts, and their names. No schema tells them from those that wait for apply.
const KNOWN_AT_PLAN: [(&str, &[&str]); 3] = [
    ("aws_", &["tags_all"]),
    ("google_", &["effective_annotations", "effective_labels", "terraform_labels"]),
    ("google_service_account", &["email", "member"]),
];

/// How to fill in one resource's attributes.
#[derive(Clone, Copy)]
pub(super) struct Filling<'a> {
    pub kind: &'a str,
    /// For whatever only the provider could tell.
    pub spot: BlindSpot,
    /// Terraform reads the object during the plan, so nothing in it waits for apply.
    pub is_read: bool,
}

impl Filling<'_> {
    /// `given` counts only for what the configuration does not set.
    pub(super) fn resource(
        self,
        decoded: &Decoded,
        schema: Option<&BlockSchema>,
        given: Fields,
        header: Span,
        out: &mut Diagnostics,
    ) -> Value {
        let mut fields = match schema {
            Some(schema) => self.block(decoded, schema, schema.is_of_older_sdk(), true),
            None => as_written(decoded, None, Some(self.spot)).fields().cloned().unwrap_or_default(),
        };
        if self.kind == "terraform_data" && !self.is_read {
            let input = decoded.argument("input").map_or(Value::null(Type::Any), |it| it.value.clone());
            let output = if input.is_null() { Value::null(input.ty()) } else { Value::unknown(input.ty()) };
            let in_doubt = input.type_in_doubt().or(input.blind_spot().filter(|_| !input.is_known()));
            fields.extend([
                ("output".into(), output.behind(in_doubt)),
                ("id".into(), Value::unknown_not_null(Type::String)),
            ]);
        }
        for (name, value) in given {
            if decoded.argument(&name).is_some_and(|argument| !argument.value.is_null()) {
                continue;
            }
            match self.fit_given(&name, &value, schema, &fields) {
                Ok(value) => _ = fields.insert(name, value),
                Err(detail) => out.push(Diagnostic::error(PlanCode::InvalidGiven, header).detail(detail)),
            }
        }
        if schema.is_some() { Value::object(fields) } else { Value::open_object(fields, self.spot) }
    }

    fn fit_given(
        self,
        name: &str,
        value: &Value,
        schema: Option<&BlockSchema>,
        fields: &Fields,
    ) -> Result<Value, String> {
        let Some(Type::Object(object)) = schema.map(|schema| &schema.ty) else { return Ok(value.clone()) };
        let Some(field) = object.get(name) else {
            let meant = closest(name, object.names()).map(|meant| format!(" Did you mean `{meant}`?"));
            return Err(format!(
                "`{name}` is given, and `{}` has no such attribute.{}",
                self.kind,
                meant.unwrap_or_default()
            ));
        };
        let marks = fields.get(name).map_or(Marks::NONE, Value::marks);
        convert(&self.opened(value, &field.ty), &field.ty)
            .map(|value| value.marked(marks))
            .map_err(|why| format!("For the given `{name}`, {why}."))
    }

    /// A given object need not list all of its attributes.
    fn opened(self, value: &Value, ty: &Type) -> Value {
        let inner = |name: &str| match ty {
            Type::Object(object) => object.get(name).map_or(&Type::Any, |field| &field.ty),
            _ => ty.element().unwrap_or(&Type::Any),
        };
        if let Some(items) = value.items() {
            return Value::tuple(items.iter().map(|item| self.opened(item, inner(""))).collect());
        }
        let Some(fields) = value.fields() else { return value.clone() };
        let fields = fields.iter().map(|(name, value)| (name.clone(), self.opened(value, inner(name)))).collect();
        if matches!(ty, Type::Object(_)) { Value::open_object(fields, self.spot) } else { Value::object(fields) }
    }

    fn block(self, decoded: &Decoded, schema: &BlockSchema, older_sdk: bool, is_top: bool) -> Fields {
        let mut fields = Fields::new();
        for (name, attribute) in &schema.attributes {
            let written = decoded.argument(name).map(|argument| argument.value.clone()).or_else(|| {
                let (blocks, Some(Type::Object(element))) = (decoded.blocks_of(name)?, attribute.ty.element()) else {
                    return None;
                };
                let nesting = if matches!(attribute.ty, Type::Set(_)) { Nesting::Set } else { Nesting::List };
                Some(self.blocks(blocks, nesting, &element_schema(element), &attribute.ty, older_sdk))
            });
            let is_id = is_top && name == "id";
            fields.insert(name.clone(), self.attribute(name, written, attribute, older_sdk, is_id));
        }
        for (name, nested) in &schema.blocks {
            let value = match decoded.blocks_of(name).filter(|it| !it.blocks.is_empty()) {
                Some(blocks) => self.blocks(blocks, nested.nesting, &nested.block, &nested.ty(), older_sdk),
                // The older SDK may fill in blocks too, and its schemas do not say which.
                None if older_sdk && nested.nesting != Nesting::Single || self.is_read => self.blind(nested.ty()),
                None => self.blocks(&DecodedBlocks::default(), nested.nesting, &nested.block, &nested.ty(), older_sdk),
            };
            fields.insert(name.clone(), value);
        }
        fields
    }

    fn blocks(
        self,
        blocks: &DecodedBlocks,
        nesting: Nesting,
        schema: &BlockSchema,
        ty: &Type,
        older_sdk: bool,
    ) -> Value {
        let object = |body: &Decoded| Value::object(self.block(body, schema, older_sdk, false));
        let one = |block: &DecodedBlock| object(&block.body).marked(block.marks);
        let all = match (nesting, blocks.blocks.first()) {
            _ if blocks.open => return Value::unknown(ty.without_optional()).behind(blocks.blind_spot),
            (Nesting::Single | Nesting::Group, Some(only)) => return one(only),
            (Nesting::Single, None) => return Value::null(ty.clone()),
            (Nesting::Group, None) => return object(&Decoded::default()),
            (Nesting::Map, _) => {
                Value::object(blocks.blocks.iter().filter_map(|it| Some((it.label.clone()?, one(it)))).collect())
            }
            (Nesting::List | Nesting::Set, _) => Value::tuple(blocks.blocks.iter().map(one).collect()),
        };
        convert(&all, ty).unwrap_or(all)
    }

    fn attribute(
        self,
        name: &str,
        written: Option<Value>,
        schema: &AttributeSchema,
        older_sdk: bool,
        is_id: bool,
    ) -> Value {
        let ty = schema.ty.without_optional();
        let is_early =
            || KNOWN_AT_PLAN.iter().any(|(kind, names)| self.kind.starts_with(kind) && names.contains(&name));
        let value = match written.filter(|value| !value.is_null() || !schema.computed && !older_sdk) {
            _ if schema.write_only => Value::null(ty),
            Some(value) => schema.nested.as_ref().map_or(value.clone(), |nested| self.nested(&value, nested)),
            // The older SDK's defaults do not show in a schema, and any argument may have one.
            None if !schema.computed && !older_sdk => Value::null(ty),
            None if self.is_read || schema.optional && !is_id || is_early() => self.blind(ty),
            None => Value::unknown(ty),
        };
        value.marked(Marks::of(schema.sensitive, false))
    }

    fn nested(self, value: &Value, nested: &NestedType) -> Value {
        let object = |object: &Value| match object.fields() {
            Some(fields) => {
                let filled = nested.attributes.iter().map(|(name, schema)| {
                    (name.clone(), self.attribute(name, fields.get(name).cloned(), schema, false, false))
                });
                Value::object(filled.collect()).marked(object.marks())
            }
            None => object.clone(),
        };
        match nested.nesting {
            Nesting::Single | Nesting::Group => object(value),
            Nesting::List | Nesting::Set | Nesting::Map => value.map_parts(object).marked(value.marks()),
        }
    }

    fn blind(self, ty: Type) -> Value {
        Value::unknown(ty).behind(Some(self.spot))
    }
}

/// An object of only what a body sets, with the blocks of each type as a tuple. With a blind spot it is open, and its
/// types are in doubt, since no schema has converted them.
pub(super) fn as_written(decoded: &Decoded, schema: Option<&BlockSchema>, spot: Option<BlindSpot>) -> Value {
    let is_secret = |name| schema.and_then(|it| it.attributes.get(name)).is_some_and(AttributeSchema::holds_secret);
    let arguments = decoded.arguments.iter().filter(|it| !it.value.is_null()).map(|argument| {
        let marks = Marks::of(is_secret(&argument.name), false);
        (argument.name.clone(), argument.value.clone().marked(marks).with_type_in_doubt(spot))
    });
    let blocks = decoded.blocks.iter().filter(|it| !it.blocks.is_empty()).map(|blocks| {
        let inner = schema.and_then(|it| it.blocks.get(&blocks.name)).map(|nested| &*nested.block);
        let value = match blocks.open {
            true => Value::ANY.behind(blocks.blind_spot),
            false => Value::tuple(
                blocks.blocks.iter().map(|it| as_written(&it.body, inner, spot).marked(it.marks)).collect(),
            ),
        };
        let marks = Marks::of(is_secret(&blocks.name), false);
        (blocks.name.clone(), value.marked(marks).with_type_in_doubt(spot))
    });
    let fields = arguments.chain(blocks).collect();
    match spot {
        Some(spot) => Value::open_object(fields, spot),
        None => Value::object(fields),
    }
}
