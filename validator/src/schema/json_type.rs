//! Types as schemas spell them in JSON: `"string"`, `["list", "number"]`, `["object", {"a": "bool"}, ["a"]]`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::value::{Field, Type};

#[derive(Clone, Debug)]
pub(super) struct JsonType(pub Type);

impl Serialize for JsonType {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let wrap = |ty: &Type| JsonType(ty.clone());
        match &self.0 {
            Type::Any => "dynamic".serialize(serializer),
            Type::Bool => "bool".serialize(serializer),
            Type::Number => "number".serialize(serializer),
            Type::String => "string".serialize(serializer),
            Type::List(element) => ("list", wrap(element)).serialize(serializer),
            Type::Set(element) => ("set", wrap(element)).serialize(serializer),
            Type::Map(element) => ("map", wrap(element)).serialize(serializer),
            Type::Tuple(elements) => ("tuple", elements.iter().map(wrap).collect::<Vec<_>>()).serialize(serializer),
            Type::Object(object) => {
                let fields = object.fields().iter();
                let types: BTreeMap<_, _> = fields.clone().map(|field| (&*field.name, wrap(&field.ty))).collect();
                let optional: Vec<_> = fields.filter(|field| field.optional).map(|field| &*field.name).collect();
                ("object", types, optional).serialize(serializer)
            }
        }
    }
}

impl<'de> Deserialize<'de> for JsonType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TypeVisitor).map(Self)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Constructor {
    List,
    Set,
    Map,
    Tuple,
    Object,
}

struct TypeVisitor;

impl<'de> Visitor<'de> for TypeVisitor {
    type Value = Type;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a type: "string", "number", "bool", "dynamic", or a pair such as ["list", "string"]"#)
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Type, E> {
        match name {
            "string" => Ok(Type::String),
            "number" => Ok(Type::Number),
            "bool" => Ok(Type::Bool),
            "dynamic" => Ok(Type::Any),
            _ => Err(E::invalid_value(de::Unexpected::Str(name), &self)),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Type, A::Error> {
        Ok(match next(&mut items, 0)? {
            Constructor::List => Type::list(next::<JsonType, _>(&mut items, 1)?.0),
            Constructor::Set => Type::set(next::<JsonType, _>(&mut items, 1)?.0),
            Constructor::Map => Type::map(next::<JsonType, _>(&mut items, 1)?.0),
            Constructor::Tuple => Type::tuple(next::<Vec<JsonType>, _>(&mut items, 1)?.into_iter().map(|ty| ty.0)),
            Constructor::Object => {
                let types: BTreeMap<String, JsonType> = next(&mut items, 1)?;
                let mut optional: Vec<String> = items.next_element()?.unwrap_or_default();
                optional.sort();
                Type::object_of(types.into_iter().map(|(name, ty)| Field {
                    optional: optional.binary_search(&name).is_ok(),
                    name: name.into(),
                    ty: ty.0,
                }))
            }
        })
    }
}

fn next<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(items: &mut A, read: usize) -> Result<T, A::Error> {
    items.next_element()?.ok_or_else(|| de::Error::invalid_length(read, &TypeVisitor))
}
