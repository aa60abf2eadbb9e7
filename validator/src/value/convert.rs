//! Converts a value to a type constraint, or says which part of it does not fit.

use std::fmt;

use super::{Data, Fields, Number, OTHER_ATTRIBUTES, ObjectType, Refinement, Type, Value, field, unify};
use crate::source::Text;

/// Why a conversion failed, and where in the value: `element 0: attribute "port" is required`.
#[derive(Clone, Debug)]
pub(crate) struct ConversionError {
    /// From the innermost step to the outermost.
    pub path: Vec<Place>,
    problem: String,
    /// The trouble is an object that lacks an attribute.
    pub is_missing_attribute: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Place {
    Element(usize),
    Key(Text),
    Attribute(Text),
    EachElement,
}

impl ConversionError {
    fn new(problem: impl Into<String>) -> Self {
        Self { path: Vec::new(), problem: problem.into(), is_missing_attribute: false }
    }

    fn at(mut self, place: Place) -> Self {
        self.path.push(place);
        self
    }
}

impl fmt::Display for ConversionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in self.path.iter().rev() {
            match place {
                Place::Element(at) => write!(f, "element {at}: ")?,
                Place::Key(key) => write!(f, "element {key:?}: ")?,
                Place::Attribute(name) => write!(f, "attribute {name:?}: ")?,
                Place::EachElement => f.write_str("each element: ")?,
            }
        }
        f.write_str(&self.problem)
    }
}

type Converted<T> = Result<T, ConversionError>;

/// The value as one of type `to`. Where `to` says `any`, the value's own type stays. Marks are kept.
pub(crate) fn convert(value: &Value, to: &Type) -> Converted<Value> {
    let from = value.ty();
    if *to == Type::Any || from == *to {
        return Ok(value.clone());
    }
    // A mismatch of types counts even where no element is there to show it.
    let ty = convert_type(&from, to)?;
    let converted = convert_data(value, to, ty)?.marked(value.marks());
    Ok(if value.is_known() && converted.is_known() { converted } else { converted.behind(value.blind_spot()) })
}

/// Whether some value of type `from` converts to `to`.
pub(super) fn convertible(from: &Type, to: &Type) -> bool {
    convert_type(from, to).is_ok()
}

/// The type that a value of type `from` has after conversion.
fn convert_type(from: &Type, to: &Type) -> Converted<Type> {
    match (from, to) {
        (_, Type::Any) => Ok(from.clone()),
        _ if from == to => Ok(from.clone()),
        (Type::Any, _) => Ok(to.without_optional()),
        (Type::Bool | Type::Number, Type::String) | (Type::String, Type::Bool | Type::Number) => Ok(to.clone()),
        (Type::List(have) | Type::Set(have), Type::List(want) | Type::Set(want))
        | (Type::Map(have), Type::Map(want)) => {
            Ok(to.with_element(convert_type(have, want).map_err(|error| error.at(Place::EachElement))?))
        }
        (Type::Tuple(have), Type::List(want) | Type::Set(want)) => {
            let places = have.iter().enumerate().map(|(at, ty)| (Place::Element(at), ty));
            Ok(to.with_element(common_element(places, want, to)?))
        }
        (Type::Object(have), Type::Map(want)) => {
            let places = have.fields().iter().map(|field| (Place::Key(field.name.clone()), &field.ty));
            Ok(Type::map(common_element(places, want, to)?))
        }
        (Type::Tuple(have), Type::Tuple(want)) if have.len() == want.len() => {
            let element = |(at, (have, want))| convert_type(have, want).map_err(|error| error.at(Place::Element(at)));
            have.iter().zip(want.iter()).enumerate().map(element).collect::<Converted<Vec<_>>>().map(Type::tuple)
        }
        (Type::Tuple(have), Type::Tuple(want)) => {
            Err(ConversionError::new(format!("a tuple of length {} is required, not {}", want.len(), have.len())))
        }
        (Type::Object(have), Type::Object(want)) => {
            require_attributes(want, |name| have.get(name).or_else(|| have.get(OTHER_ATTRIBUTES)).is_some())?;
            let fields = want.fields().iter().map(|field| {
                let given = have.get(&field.name).map_or(&Type::Any, |given| &given.ty);
                let ty =
                    convert_type(given, &field.ty).map_err(|error| error.at(Place::Attribute(field.name.clone())))?;
                Ok((field.name.clone(), ty))
            });
            fields.collect::<Converted<Vec<_>>>().map(Type::object)
        }
        (Type::Map(have), Type::Object(want)) => {
            let fields = want.fields().iter().map(|field| match convert_type(have, &field.ty) {
                Ok(ty) => Ok((field.name.clone(), ty)),
                // The map may simply lack this key.
                Err(_) if field.optional => Ok((field.name.clone(), field.ty.without_optional())),
                Err(error) => Err(error.at(Place::Attribute(field.name.clone()))),
            });
            fields.collect::<Converted<Vec<_>>>().map(Type::object)
        }
        _ => Err(ConversionError::new(format!("{} is required, not {}", to.described(), from.described()))),
    }
}

/// The one element type that the parts of a tuple or object take in a collection of `want`.
fn common_element<'a>(parts: impl Iterator<Item = (Place, &'a Type)>, want: &Type, whole: &Type) -> Converted<Type> {
    let mut types = Vec::new();
    let mut last = None;
    for (place, have) in parts {
        if last.replace(have) != Some(have) {
            types.push(convert_type(have, want).map_err(|error| error.at(place))?);
        }
    }
    if types.is_empty() || !want.has_any() {
        return Ok(want.without_optional());
    }
    let mixed = || ConversionError::new(format!("all elements of {} must have the same type", whole.described()));
    let common = unify(&types).ok_or_else(mixed)?;
    // A list or set cannot be of undecided type while some of its elements have a type.
    let undecided = common == Type::Any && !matches!(whole, Type::Map(_)) && types.iter().any(|ty| *ty != Type::Any);
    if undecided { Err(mixed()) } else { Ok(common) }
}

fn require_attributes(want: &ObjectType, given: impl Fn(&str) -> bool) -> Converted<()> {
    let missing = want.fields().iter().filter(|field| !field.optional && !given(&field.name));
    let names: Vec<String> = missing.map(|field| format!("{:?}", field.name)).collect();
    let problem = match names.as_slice() {
        [] => return Ok(()),
        [name] => format!("attribute {name} is required"),
        [names @ .., last] => format!("attributes {} and {last} are required", names.join(", ")),
    };
    Err(ConversionError { is_missing_attribute: true, ..ConversionError::new(problem) })
}

/// `ty` is what [`convert_type`] gave for this value and `to`.
fn convert_data(value: &Value, to: &Type, ty: Type) -> Converted<Value> {
    Ok(match (value.data(), to) {
        (Data::Null(_), _) => Value::null(ty),
        (Data::Unknown(from, _), _) => {
            let facts = converted_facts(value.refinement(), from, &ty);
            Value::refined(ty, facts)
        }
        (Data::Bool(value), _) => Value::string(if *value { "true" } else { "false" }),
        (Data::Number(number), _) if !number.is_writable() => {
            let limit = Number::MAX_DIGITS;
            return Err(ConversionError::new(format!("this number is longer than the limit of {limit} digits")));
        }
        (Data::Number(number), _) => Value::string(number.to_string()),
        (Data::String(text), Type::Number) => Value::number(
            Number::parse(text)
                .ok_or_else(|| ConversionError::new("a number is required, and this string is not one"))?,
        ),
        (Data::String(text), _) => match text.as_str() {
            "true" | "1" => Value::bool(true),
            "false" | "0" => Value::bool(false),
            _ => return Err(ConversionError::new(r#"a bool is required, and this string is not "true" or "false""#)),
        },
        // Unknown elements may turn out equal, so not even the length of the list is known.
        (Data::Set(items), Type::List(_)) if items.len() > 1 && !value.is_wholly_known() => Value::unknown(ty),
        (Data::List(items) | Data::Set(items) | Data::Tuple(items), _) => convert_items(items, to, &ty)?,
        (Data::Map(fields) | Data::Object(fields), Type::Object(want)) => convert_attributes(fields, want)?,
        (Data::Map(fields) | Data::Object(fields), _) => {
            let places = fields.iter().map(|(key, value)| (Place::Key(key.clone()), value));
            let (element, values) = convert_elements(places, to, &ty)?;
            Value::map(element, fields.keys().cloned().zip(values).collect())
        }
    })
}

fn converted_facts(facts: Refinement, from: &Type, to: &Type) -> Refinement {
    let (min, max) = match from {
        _ if to.element().is_none() => (None, None),
        Type::Tuple(tuple) => (Some(tuple.len() as i64), Some(tuple.len() as i64)),
        Type::Object(object) => (Some(object.fields().len() as i64), Some(object.fields().len() as i64)),
        _ => (facts.min, facts.max),
    };
    let min = if matches!(to, Type::Set(_)) { min.map(|min| min.min(1)) } else { min };
    Refinement { not_null: facts.not_null, min, max, ..Refinement::default() }
}

fn convert_items(items: &[Value], to: &Type, ty: &Type) -> Converted<Value> {
    if let Type::Tuple(want) = to {
        let item = |(at, (item, want))| convert(item, want).map_err(|error| error.at(Place::Element(at)));
        return items.iter().zip(want.iter()).enumerate().map(item).collect::<Converted<_>>().map(Value::tuple);
    }
    let places = items.iter().enumerate().map(|(at, item)| (Place::Element(at), item));
    let (element, items) = convert_elements(places, to, ty)?;
    Ok(if matches!(to, Type::Set(_)) { Value::set(element, items) } else { Value::list(element, items) })
}

/// The element type, and the elements, of a collection that was asked to be a `to` and is to be a `ty`.
fn convert_elements<'a>(
    parts: impl Iterator<Item = (Place, &'a Value)>,
    to: &Type,
    ty: &Type,
) -> Converted<(Type, Vec<Value>)> {
    let (want, common) = (to.element().unwrap_or(&Type::Any), ty.element().unwrap_or(&Type::Any));
    // Only `set(any)` looks for a common type. Where `any` lies deeper in a set, the elements must already agree.
    let common = if matches!(to, Type::Set(_)) && *want != Type::Any && want.has_any() {
        &want.without_optional()
    } else {
        common
    };
    let values: Vec<Value> = parts
        .map(|(place, part)| {
            convert(part, want).and_then(|part| convert(&part, common)).map_err(|error| error.at(place))
        })
        .collect::<Converted<_>>()?;
    if !common.has_any() {
        return Ok((common.clone(), values));
    }
    // Where the common type is still undecided, the elements must agree among themselves.
    let mut types: Vec<Type> = values.iter().map(Value::ty).filter(|ty| *ty != Type::Any).collect();
    types.dedup();
    match types.as_slice() {
        [] => Ok((common.clone(), values)),
        [only] => Ok((only.clone(), values.iter().map(|value| convert(value, only)).collect::<Converted<_>>()?)),
        _ => {
            // A list or map tries once more, now that each element has a type of its own.
            let common = unify(&types).filter(|_| !matches!(to, Type::Set(_)));
            let again = common.and_then(|common| {
                let values: Vec<Value> =
                    values.iter().map(|value| convert(value, &common).ok()).collect::<Option<_>>()?;
                values.iter().all(|value| value.ty() == common).then_some((common, values))
            });
            again.ok_or_else(|| {
                ConversionError::new(format!("all elements of {} must have the same type", to.described()))
            })
        }
    }
}

/// Drops the attributes that the type does not name, and fills the missing optional ones with null.
fn convert_attributes(given: &Fields, want: &ObjectType) -> Converted<Value> {
    require_attributes(want, |name| field(given, name).is_some())?;
    let fields = want.fields().iter().map(|field| {
        let value = match super::field(given, &field.name) {
            Some(value) => convert(value, &field.ty).map_err(|error| error.at(Place::Attribute(field.name.clone())))?,
            None => Value::null(field.ty.without_optional()),
        };
        Ok((field.name.clone(), value))
    });
    fields.collect::<Converted<_>>().map(Value::object)
}
