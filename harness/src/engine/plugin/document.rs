//! A provider's schemas in the form that `terraform providers schema -json` prints.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::messages::{AnyAttribute, Block, Function, Identities, Identity, Parameter, ProviderSchemas, Schema};

pub(super) fn document(source: &str, schemas: &ProviderSchemas, identities: &Identities) -> Vec<u8> {
    let provider = object([
        ("provider", schemas.provider.as_ref().map(schema).into()),
        ("resource_schemas", each(&schemas.resources, schema)),
        ("data_source_schemas", each(&schemas.data_sources, schema)),
        ("ephemeral_resource_schemas", each(&schemas.ephemeral_resources, schema)),
        ("action_schemas", each(&schemas.actions, |action| schema(&action.schema))),
        ("resource_identity_schemas", each(&identities.by_type, identity)),
        ("functions", each(&schemas.functions, function)),
    ]);
    object([("provider_schemas", object([(source, provider)]))]).to_string().into_bytes()
}

/// Unlike `json!`, this does not copy what it is given, at every level of a deep schema. It leaves out what is false.
fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let said = fields.into_iter().filter(|(_, value)| *value != false);
    said.map(|(name, value)| (name.to_owned(), value)).collect::<Map<_, _>>().into()
}

fn each<T>(table: &BTreeMap<String, T>, convert: impl Fn(&T) -> Value) -> Value {
    object(table.iter().map(|(name, entry)| (name.as_str(), convert(entry))))
}

fn ty(json: &[u8]) -> Value {
    serde_json::from_slice(json).unwrap_or_default()
}

fn schema(schema: &Schema) -> Value {
    object([("block", block(&schema.block))])
}

fn block(of: &Block) -> Value {
    let blocks = of.blocks.iter().map(|nested| {
        let fields = [
            ("nesting_mode", json!(nested.nesting())),
            ("block", block(&nested.block)),
            ("min_items", nested.min_items.into()),
            ("max_items", nested.max_items.into()),
        ];
        (nested.name.as_str(), object(fields))
    });
    object([
        ("attributes", attributes(&of.attributes)),
        ("block_types", object(blocks)),
        ("deprecated", of.deprecated.into()),
    ])
}

fn attributes(all: &[AnyAttribute]) -> Value {
    object(all.iter().map(|AnyAttribute(attribute)| {
        let shape = match &attribute.nested {
            Some(nested) => (
                "nested_type",
                object([("nesting_mode", json!(nested.nesting())), ("attributes", attributes(&nested.attributes))]),
            ),
            None => ("type", ty(&attribute.ty)),
        };
        let fields = [
            shape,
            ("required", attribute.required.into()),
            ("optional", attribute.optional.into()),
            ("computed", attribute.computed.into()),
            ("sensitive", attribute.sensitive.into()),
            ("deprecated", attribute.deprecated.into()),
            ("write_only", attribute.write_only.into()),
        ];
        (attribute.name.as_str(), object(fields))
    }))
}

fn identity(identity: &Identity) -> Value {
    let attributes = identity.attributes.iter().map(|attribute| {
        let fields = json!({"type": ty(&attribute.ty), "required_for_import": attribute.required_for_import});
        (attribute.name.as_str(), fields)
    });
    object([("attributes", object(attributes))])
}

fn function(function: &Function) -> Value {
    let parameter = |it: &Parameter| json!({"name": it.name, "type": ty(&it.ty), "is_nullable": it.nullable});
    json!({
        "parameters": function.parameters.iter().map(parameter).collect::<Vec<_>>(),
        "variadic_parameter": function.variadic.as_ref().map(parameter),
        "return_type": ty(&function.returns.ty),
    })
}
