//! Functions that change a value's type or its marks.

use super::call::{Call, Outcome, invalid};
use super::declare::{Body, Function, Kind, Parameter, TypeRule, any, fixed, generic};
use crate::value::{Data, Fields, Marks, Type, Value, convert};

const CONVERTED: &[Parameter] = &[any("v").as_given()];
const AS_GIVEN: &[Parameter] = &[any("value").as_given()];

pub(super) static FUNCTIONS: &[Function] = &[
    conversion("tobool", |_| Ok(Type::Bool)),
    conversion("tolist", |_| Ok(Type::list(Type::Any))),
    conversion("tomap", |_| Ok(Type::map(Type::Any))),
    conversion("tonumber", |_| Ok(Type::Number)),
    conversion("toset", |_| Ok(Type::set(Type::Any))),
    conversion("tostring", |_| Ok(Type::String)),
    marking("ephemeralasnull", |call| Ok(ephemeral_as_null(&call[0]))),
    marking("nonsensitive", |call| Ok(call[0].unmarked().marked(call[0].marks().without(Marks::SENSITIVE)))),
    marking("sensitive", |call| Ok(call[0].clone().marked(Marks::SENSITIVE))),
    fixed("issensitive", AS_GIVEN, Kind::Bool, is_sensitive).may_be_null(),
];

const fn conversion(name: &'static str, rule: TypeRule) -> Function {
    generic(name, CONVERTED, rule, converted).may_be_null()
}

const fn marking(name: &'static str, body: Body) -> Function {
    generic(name, AS_GIVEN, |arguments| Ok(arguments[0].ty()), body).may_be_null()
}

/// An unknown is checked, but keeps nothing of its own type.
fn converted(call: &Call) -> Outcome<Value> {
    let value = convert(&call[0], &call.returns).map_err(|error| invalid(0, error))?;
    Ok(if call[0].is_known() { value } else { call.unknown().marked(value.marks()) })
}

fn is_sensitive(call: &Call) -> Outcome<Value> {
    let marked = call[0].marks().has(Marks::SENSITIVE);
    Ok(if marked || call[0].is_known() { Value::bool(marked) } else { call.unknown() })
}

fn ephemeral_as_null(value: &Value) -> Value {
    let items = |items: &[Value]| items.iter().map(ephemeral_as_null).collect();
    let fields = |fields: &Fields| fields.iter().map(|(key, value)| (key.clone(), ephemeral_as_null(value))).collect();
    let element = || value.ty().element().cloned().unwrap_or(Type::Any);
    let lasting = match value.data() {
        _ if !value.deep_marks().has(Marks::EPHEMERAL) => return value.clone(),
        Data::Unknown(ty, _) => Value::unknown(ty.clone()),
        _ if value.marks().has(Marks::EPHEMERAL) => Value::null(value.ty()),
        Data::List(parts) => Value::list(element(), items(parts)),
        Data::Tuple(parts) => Value::tuple(items(parts)),
        Data::Map(parts) => Value::map(element(), fields(parts)),
        Data::Object(parts) => Value::object(fields(parts)),
        _ => value.unmarked(),
    };
    lasting.marked(value.marks().without(Marks::EPHEMERAL))
}
