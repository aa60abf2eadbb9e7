//! A declared type, and the defaults that it fills into a value before converting it.

use std::collections::BTreeMap;

use crate::source::Text;
use crate::value::{ConversionError, Fields, Type, Value, convert, field};

/// A type as written in `type = ...`, with the defaults of its optional attributes.
#[derive(Debug)]
pub(crate) struct Constraint {
    pub ty: Type,
    pub(super) defaults: Defaults,
}

/// Follows the shape of the type, as far as there is a default below.
#[derive(Debug, Default)]
pub(super) enum Defaults {
    #[default]
    None,
    Elements(Box<Defaults>),
    Tuple(Vec<Defaults>),
    Object(BTreeMap<Text, FieldDefaults>),
}

#[derive(Debug)]
pub(super) struct FieldDefaults {
    /// Stands in for an attribute that is missing or null.
    pub value: Option<Value>,
    pub inside: Defaults,
}

impl Constraint {
    pub(crate) fn plain(ty: Type) -> Self {
        Self { ty, defaults: Defaults::None }
    }

    /// The value with its defaults filled in, converted to the type.
    pub(crate) fn apply(&self, value: &Value) -> Result<Value, ConversionError> {
        convert(&self.defaults.fill(value), &self.ty)
    }
}

impl Defaults {
    pub(super) fn is_none(&self) -> bool {
        matches!(self, Self::None)
    }

    /// Collections come back as tuples and objects, since their elements may now differ in type.
    /// A value of the wrong shape is left for the conversion to refuse.
    fn fill(&self, value: &Value) -> Value {
        let filled = match (self, value.items(), value.fields()) {
            (Self::Elements(each), Some(items @ [_, ..]), _) => {
                Value::tuple(items.iter().map(|item| each.fill(item)).collect())
            }
            (Self::Elements(each), _, Some(entries)) if !entries.is_empty() => {
                Value::object(entries.iter().map(|(key, entry)| (key.clone(), each.fill(entry))).collect())
            }
            (Self::Tuple(each), Some(items), _) if each.len() == items.len() => {
                Value::tuple(each.iter().zip(items).map(|(defaults, item)| defaults.fill(item)).collect())
            }
            (Self::Object(attributes), _, Some(given)) => Value::object(fill_fields(attributes, given)),
            _ => return value.clone(),
        };
        filled.marked(value.marks())
    }
}

fn fill_fields(attributes: &BTreeMap<Text, FieldDefaults>, given: &Fields) -> Fields {
    let mut fields = given.clone();
    for (name, defaults) in attributes {
        if let Some(value) = field(given, name).filter(|value| !value.is_null()).or(defaults.value.as_ref()) {
            fields.insert(name.clone(), defaults.inside.fill(value));
        }
    }
    fields
}
