//! Functions on maps and objects.

use std::collections::BTreeMap;

use super::call::{Call, Outcome, failed, invalid};
use super::declare::{Function, Kind, any, fixed, generic, parameter, string};
use super::lists::{outer_marks, room_for_all, sequence};
use crate::source::Text;
use crate::value::{Fields, Type, Value, convert};

const GROUPS: Kind = Kind::Map(&Kind::STRINGS);

pub(super) static FUNCTIONS: &[Function] = &[
    generic("keys", &[any("inputMap").unknown().marks()], keys_type, keys),
    generic("lookup", &[any("inputMap").unknown().marks(), string("key").unknown().marks()], lookup_type, lookup)
        .variadic(any("default").as_given())
        .may_be_null(),
    generic("merge", &[], merge_type, merge).variadic(any("maps").null().undecided().marks()),
    fixed("transpose", &[parameter("values", GROUPS)], GROUPS, transpose),
    generic("values", &[any("mapping").marks()], values_type, |call| {
        let values = call[0].fields().into_iter().flat_map(Fields::values).cloned().collect();
        Ok(sequence(call, values).marked(call[0].marks()))
    }),
    generic("zipmap", &[parameter("keys", Kind::STRINGS).marks(), any("values").marks()], zip_type, zip),
];

fn not_a_mapping(value: &Value) -> String {
    format!("a map or object is required, not {}", value.ty().described())
}

/// A map if that is the result type, or else an object.
fn mapping(call: &Call, fields: Fields) -> Value {
    match &call.returns {
        Type::Map(element) => Value::map(Type::clone(element), fields),
        _ => Value::object(fields),
    }
}

fn keys_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::Map(_) => Ok(Type::list(Type::String)),
        Type::Object(object) => Ok(Type::tuple(object.names().map(|_| Type::String))),
        _ => Err(invalid(0, not_a_mapping(&arguments[0]))),
    }
}

fn keys(call: &Call) -> Outcome<Value> {
    let keys = match (call[0].ty(), call[0].fields()) {
        (Type::Object(object), _) => sequence(call, object.names().cloned().map(Value::string).collect()),
        (_, Some(fields)) => sequence(call, fields.keys().cloned().map(Value::string).collect()),
        (_, None) => call.unknown(),
    };
    Ok(keys.marked(call[0].marks()))
}

fn values_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[0].ty() {
        Type::Map(element) => Ok(Type::List(element)),
        Type::Object(object) => Ok(Type::tuple(object.types().cloned())),
        _ => Err(failed(not_a_mapping(&arguments[0]))),
    }
}

const NO_SUCH_KEY: &str = "the map has no such key, and no default is given";

fn lookup_type(arguments: &[Value]) -> Outcome<Type> {
    if arguments.len() > 3 {
        return Err(failed("two or three arguments are required"));
    }
    let default = arguments.get(2);
    match (arguments[0].ty(), arguments[1].as_text()) {
        (Type::Object(_), None) => Ok(Type::Any),
        (Type::Object(object), Some(key)) => {
            let found = object.get(key).map(|field| field.ty.clone());
            found.or(default.map(Value::ty)).ok_or_else(|| invalid(0, NO_SUCH_KEY))
        }
        (Type::Map(element), _) => match default.map(|default| convert(default, &element)) {
            Some(Err(error)) => Err(invalid(2, format!("it must fit the map's elements: {error}"))),
            _ => Ok(Type::clone(&element)),
        },
        _ => Err(invalid(0, not_a_mapping(&arguments[0]))),
    }
}

fn lookup(call: &Call) -> Outcome<Value> {
    let found = match (call[0].fields().zip(call[1].as_text()).map(|(map, key)| map.get(key)), call.arguments.get(2)) {
        (None, _) => call.unknown(),
        (Some(Some(found)), _) => found.clone(),
        (Some(None), Some(default)) => convert(default, &call.returns).map_err(failed)?,
        (Some(None), None) => return Err(failed(NO_SUCH_KEY)),
    };
    Ok(found.marked(outer_marks(&call.arguments[..2])))
}

/// Arguments of one type keep it. Otherwise the result is an object, if all its keys are known.
fn merge_type(arguments: &[Value]) -> Outcome<Type> {
    room_for_all(arguments)?;
    let mut fields = Some(BTreeMap::<Text, Type>::new());
    for argument in arguments {
        match (argument.ty(), &mut fields) {
            (Type::Any, _) => return Ok(Type::Any),
            (Type::Map(_) | Type::Object(_), _) if argument.is_null() => {}
            (Type::Object(object), Some(fields)) => fields.extend(object.names().cloned().zip(object.types().cloned())),
            (Type::Map(element), Some(fields)) if argument.is_known() => {
                let keys = argument.fields().into_iter().flat_map(Fields::keys);
                fields.extend(keys.map(|key| (key.clone(), Type::clone(&element))));
            }
            (Type::Map(_) | Type::Object(_), _) => fields = None,
            _ => return Err(failed(not_a_mapping(argument))),
        }
    }
    Ok(match arguments.first().map(Value::ty) {
        Some(first) if arguments.iter().all(|argument| argument.ty() == first) => first,
        _ => fields.map_or(Type::Any, Type::object),
    })
}

fn merge(call: &Call) -> Outcome<Value> {
    let present: Vec<Value> = call.arguments.iter().filter(|argument| !argument.is_null()).cloned().collect();
    let mut fields = Fields::new();
    for argument in &present {
        if let Some(more) = argument.fields() {
            fields.extend(more.iter().map(|(key, value)| (key.clone(), value.clone())));
            continue;
        }
        // After an argument of undecided type Terraform no longer checks, and takes whatever has strings for keys.
        for (key, value) in argument.entries().ok_or_else(|| failed(not_a_mapping(argument)))? {
            fields.insert(key.as_text().ok_or_else(|| failed(not_a_mapping(argument)))?.clone(), value);
        }
    }
    let merged = mapping(call, fields);
    if !call.returns.could_be(&merged.ty()) {
        return Err(failed("every argument is a null object"));
    }
    Ok(merged.marked(outer_marks(&present)))
}

fn transpose(call: &Call) -> Outcome<Value> {
    if !call[0].is_wholly_known() {
        return Ok(call.unknown());
    }
    let mut groups = BTreeMap::<Text, Vec<Value>>::new();
    for (key, list) in call[0].fields().into_iter().flatten() {
        for item in list.items().ok_or_else(|| failed("a list in the map is null"))? {
            let name = item.as_text().ok_or_else(|| failed("a list in the map holds a null"))?;
            groups.entry(name.clone()).or_default().push(Value::string(key.clone()));
        }
    }
    Ok(mapping(call, groups.into_iter().map(|(name, keys)| (name, Value::list(Type::String, keys))).collect()))
}

/// The keys, which must be as many as the values, and none null.
fn zip_keys(keys: &Value, values: usize) -> Outcome<Vec<Text>> {
    let keys = keys.items().unwrap_or_default();
    if keys.len() != values {
        return Err(failed(format!("the numbers of keys ({}) and of values ({values}) differ", keys.len())));
    }
    let key = |(at, key): (usize, &Value)| key.as_text().cloned().ok_or_else(|| failed(format!("key {at} is null")));
    keys.iter().enumerate().map(key).collect()
}

fn zip_type(arguments: &[Value]) -> Outcome<Type> {
    match arguments[1].ty() {
        Type::List(element) => Ok(Type::Map(element)),
        Type::Tuple(_) if !arguments[0].is_wholly_known() => Ok(Type::Any),
        Type::Tuple(tuple) => {
            let keys = zip_keys(&arguments[0], tuple.len())?;
            Ok(Type::object(keys.into_iter().zip(tuple.iter().cloned()).collect::<BTreeMap<_, _>>()))
        }
        other => Err(failed(format!("the values must be a list or tuple, not {}", other.described()))),
    }
}

fn zip(call: &Call) -> Outcome<Value> {
    if !call[0].is_wholly_known() {
        return Ok(call.unknown().marked(outer_marks(call.arguments)));
    }
    let fields = zip_keys(&call[0], call.items(1).len())?.into_iter().zip(call.items(1).iter().cloned()).collect();
    Ok(mapping(call, fields).marked(call[0].deep_marks() | call[1].marks()))
}
