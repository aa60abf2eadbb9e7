//! What `validate` knows of variables, resources and module calls: their types, and no more.

use super::instance::Instance;
use crate::config::{ModuleCall, Output, Repetition, Resource};
use crate::dialect::Behaviour;
use crate::eval::Target;
use crate::schema::{BlockSchema, Mode};
use crate::value::{Marks, Type, Value};

/// Gives each its unknown before the walk starts, so that a cycle hides no other mistake.
pub(super) fn declare(instance: &Instance) {
    let (module, values) = (instance.resolved.module, &instance.values);
    for (name, variable) in &module.variables {
        let value = Value::unknown(variable.constraint.ty.without_optional()).marked(variable.marks());
        values.set(Target::Variable(name.clone()), value);
    }
    for (address, declared) in module.resources.iter().filter(|(address, _)| address.mode != Mode::Action) {
        values.set(address.into(), resource(instance, declared));
    }
    for (name, child) in &instance.children {
        values.set(Target::Module(name.as_str().into()), call(&module.calls[*name], child));
    }
}

/// A resource with `count` or `for_each` has no type until it is planned.
fn resource(instance: &Instance, resource: &Resource) -> Value {
    let is_ephemeral = resource.address.mode == Mode::Ephemeral;
    let value = match instance.resolved.schema(resource).filter(|_| !resource.repetition.is_set()) {
        Some(_) if !instance.resolved.module.dialect.does(Behaviour::TypesResources) => Value::ANY,
        Some(schema) if is_ephemeral => Value::unknown(schema.ty.clone()),
        Some(schema) => {
            instance.walk.unknown_instances.borrow_mut().entry(schema).or_insert_with(|| one_instance(schema)).clone()
        }
        None => Value::ANY,
    };
    value.marked(Marks::of(false, is_ephemeral))
}

/// It certainly exists, and each of its attributes is unknown.
fn one_instance(schema: &BlockSchema) -> Value {
    match &schema.ty {
        Type::Object(object) => {
            Value::object(object.fields().iter().map(|it| (it.name.clone(), Value::unknown(it.ty.clone()))).collect())
        }
        other => Value::unknown(other.clone()),
    }
}

/// Only the names of a module's outputs are known, and the types of those that declare one.
fn call(call: &ModuleCall, child: &Instance) -> Value {
    let module = child.resolved.module;
    if module.damaged || module.lost.iter().any(|address| address.starts_with("output.")) {
        return Value::ANY;
    }
    let declared = |output: &Output| output.constraint.as_ref().map_or(Type::Any, |it| it.ty.without_optional());
    let build = || Type::object(module.outputs.iter().map(|(name, output)| (name.clone(), declared(output))));
    let outputs = child.outputs_type.get_or_init(build).clone();
    Value::unknown(match &call.repetition {
        repetition if !repetition.is_set() => outputs,
        // Once any output declares a type, the instances keep theirs only if all of it is declared.
        _ if outputs.has_any() && module.outputs.values().any(|output| output.constraint.is_some()) => Type::Any,
        Repetition { count: Some(_), .. } => Type::list(outputs),
        _ => Type::map(outputs),
    })
}
