//! The instances of a module call: the values that go into their variables, and those that come out.

use std::ops::Range;
use std::rc::Rc;

use super::address_in;
use super::planner::{ModuleInstance, Planner};
use crate::config::{InstanceKey, ModuleCall, Variable};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::eval::Target;
use crate::resolve::{Declaration, Vertex};
use crate::source::Text;
use crate::value::{BlindSpot, Blindness, Fields, Type, Value, convert};
use crate::walk::call::receive;
use crate::walk::repetition::{Element, collect};
use crate::walk::{condition, provider};

/// The call that made a module instance.
pub(super) struct Caller<'a> {
    pub module: usize,
    pub call: &'a ModuleCall,
    pub element: Element,
    /// This call, or one further up, has `depends_on` something that is yet to be created.
    pub waits: bool,
}

pub(super) struct ExpandedCall {
    elements: Result<Vec<Element>, BlindSpot>,
    /// Among the planner's modules. There are none for a module that is not installed.
    pub instances: Range<usize>,
}

impl<'a> Planner<'a> {
    pub(super) fn expand_call(&mut self, module: &ModuleInstance<'a>, at: usize, call: &'a ModuleCall) {
        let (name, first) = (&call.name.text, self.modules.len());
        let target = Target::Module(name.clone());
        let elements = self.expand(module, &target, &call.repetition, call.header);
        let waits = self.waits_for(module, call.depends_on.as_deref());
        for passed in call.providers.iter().filter(|passed| passed.in_parent.key.is_some()) {
            for element in elements.iter().flatten() {
                let place = module.instance.place().at(element);
                self.at(&module.address, &target, element.key.as_ref(), |_, out| {
                    provider::check_key(&place, &passed.in_parent, out)
                });
            }
        }
        if let Some(child) = module.instance.resolved.children.get(name) {
            for element in elements.iter().flatten() {
                let address = address_in(&module.address, &target, element.key.as_ref());
                let caller = Caller { module: at, call, element: element.clone(), waits };
                self.add_module(child, address, address_in(&module.path, &target, None), Some(caller));
            }
        }
        let expanded = ExpandedCall { elements, instances: first..self.modules.len() };
        module.calls.borrow_mut().insert(name.clone(), Rc::new(expanded));
    }

    pub(super) fn variable(&mut self, module: &ModuleInstance<'a>, variable: &Variable) {
        let (target, place) = (Target::Variable(variable.name.text.clone()), module.instance.place());
        let caller = module.caller.as_ref().map(|caller| (caller, self.modules[caller.module].clone()));
        let mut argument = None;
        if let Some((caller, outer)) = &caller {
            let resolved = outer.instance.resolved;
            let input = resolved.find(&Vertex::Input(caller.call.name.text.clone(), variable.name.text.clone()));
            input.into_iter().for_each(|input| self.need(caller.module, input));
            argument = input.and_then(|input| resolved.declaration(input));
        }
        self.at(&module.address, &target, None, |planner, out: &mut Diagnostics| {
            let (given, span, argument) = match (&caller, argument) {
                (Some((caller, outer)), Some(Declaration::Input(_, argument))) => {
                    let value = outer.instance.place().passing_on().at(&caller.element).value_of(&argument.value, out);
                    (Some(value), argument.value.span, Some(argument))
                }
                (Some((caller, _)), _) => (None, caller.call.header, None),
                (None, _) => match planner.tree.values.assigned.get(&variable.name.text) {
                    // An error would quote the line of the variable file, which holds the secret.
                    Some(assigned) => {
                        let value = assigned.value.clone().unwrap_or(Value::blind(BlindSpot::AFTER_ERROR));
                        (Some(value), if variable.sensitive { variable.header } else { assigned.span }, None)
                    }
                    None => (None, variable.header, None),
                },
            };
            let value = match given {
                Some(given) => receive(&module.instance, variable, &given, span, argument, out),
                None => variable.default.clone(),
            };
            if let Some(value) = value {
                module.instance.values.set(target.clone(), value.marked(variable.marks()));
                condition::validation_rules(&place, variable, Some(span), out);
            }
            if out.iter().any(Diagnostic::is_error) || place.scope.look_up(&target).is_none() {
                module.instance.values.set(target.clone(), Value::blind(BlindSpot::AFTER_ERROR));
            }
        });
    }

    /// One output of all the instances of a call. The rest of that module may yet depend on whatever uses it.
    pub(super) fn call_output(&mut self, module: &ModuleInstance<'a>, at: usize, call: &Text, output: &Text) {
        let resolved = module.instance.resolved;
        let vertex = resolved.children.get(call).and_then(|child| child.find(&Vertex::Output(output.clone())));
        let Some(expanded) = module.calls.borrow().get(call).cloned() else { return };
        // In `module.a.b`, `b` may be the key of an instance.
        let key = Some(InstanceKey::Name(output.clone()));
        let is_key = expanded.elements.iter().flatten().any(|element| element.key == key);
        let value = match vertex.filter(|_| !is_key) {
            Some(vertex) => {
                expanded.instances.clone().for_each(|child| self.need(child, vertex));
                let only =
                    |outputs: &Fields| outputs.get(output).map(|it| (output.clone(), it.clone())).into_iter().collect();
                self.call_value(module, call, &expanded, only)
            }
            None if !resolved.children.contains_key(call) => self.call_value(module, call, &expanded, Fields::clone),
            // Evaluation is to fail, or `try` to go on, with the outputs that there are.
            None => {
                return resolved.find(&Vertex::Whole(call.clone())).into_iter().for_each(|whole| self.need(at, whole));
            }
        };
        module.instance.values.set_output(call.clone(), output.clone(), value);
    }

    pub(super) fn whole_call(&mut self, module: &ModuleInstance<'a>, call: &Text) {
        let Some(expanded) = module.calls.borrow().get(call).cloned() else { return };
        for child in expanded.instances.clone() {
            self.plan_module(child);
            module.creates.set(module.creates.get() || self.modules[child].creates.get());
        }
        let (declared, target) = (&module.instance.resolved.module.calls[call], Target::Module(call.clone()));
        // The arguments of a module that is not installed have no variable to evaluate them.
        for element in expanded.elements.iter().flatten().filter(|_| expanded.instances.is_empty()) {
            let place = module.instance.place().passing_on().at(element);
            self.at(&module.address, &target, element.key.as_ref(), |_, out| {
                declared.body.attributes.iter().for_each(|argument| _ = place.value_of(&argument.value, out));
            });
        }
        module.instance.values.set(target, self.call_value(module, call, &expanded, Fields::clone));
    }

    fn call_value(
        &self,
        module: &ModuleInstance,
        name: &Text,
        expanded: &ExpandedCall,
        pick: impl Fn(&Fields) -> Fields,
    ) -> Value {
        let (resolved, target) = (module.instance.resolved, Target::Module(name.clone()));
        let (call, elements) = match &expanded.elements {
            Ok(elements) => (&resolved.module.calls[name], elements),
            Err(spot) => return Value::blind(*spot),
        };
        let Some(child) = resolved.children.get(name) else {
            let spot = self.blind_spots.named(address_in(&module.path, &target, None), Blindness::ModuleNotInstalled);
            let given = |key: Option<&InstanceKey>| Value::open_object(self.given.of(module, &target, key), spot);
            return collect(&call.repetition, elements, elements.iter().map(|it| given(it.key.as_ref())).collect());
        };
        let outputs = |at: usize| Value::object(pick(&self.modules[at].outputs.borrow()));
        let value = collect(&call.repetition, elements, expanded.instances.clone().map(outputs).collect());
        // Where every output declares its type, the instances form a list or a map.
        let is_typed = !child.module.outputs.is_empty()
            && child.module.outputs.values().all(|it| it.constraint.as_ref().is_some_and(|it| !it.ty.has_any()));
        let collection = match call.repetition.count {
            _ if !is_typed || !call.repetition.is_set() => return value,
            Some(_) => Type::list(Type::Any),
            None => Type::map(Type::Any),
        };
        convert(&value, &collection).unwrap_or(value)
    }
}
