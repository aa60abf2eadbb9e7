//! The instances of a resource, data source or ephemeral resource.

use super::object::{self, Filling};
use super::planner::{ModuleInstance, Planner};
use super::{Action, Change, address_in, own_instances};
use crate::config::{InstanceKey, Resource, ResourceAddress};
use crate::decode::Site;
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics};
use crate::eval::{Reference, StaticPath, Target, references, static_list};
use crate::resolve::Declaration;
use crate::schema::Mode;
use crate::syntax::{Expr, ExprKind, StepKind};
use crate::value::{BlindSpot, Blindness, Marks, Value};
use crate::walk::condition::{self, RuleKind};
use crate::walk::instance::Place;
use crate::walk::repetition::{Element, collect};
use crate::walk::resource;

impl<'a> Planner<'a> {
    pub(super) fn resource(&mut self, module: &ModuleInstance<'a>, vertex: usize, resource: &Resource) {
        let (target, mode, resolved) =
            (Target::from(&resource.address), resource.address.mode, module.instance.resolved);
        if mode == Mode::Action {
            return;
        }
        let elements = match self.expand(module, &target, &resource.repetition, resource.header) {
            Ok(elements) => elements,
            Err(spot) => return module.instance.values.set(target, Value::blind(spot)),
        };
        let (path, schema) = (address_in(&module.path, &target, None), resolved.schema(resource));
        let is_read = mode != Mode::Managed || self.imported.contains(&path);
        let blindness = match schema {
            _ if is_read => Blindness::Read,
            Some(_) => Blindness::ProviderDefault,
            None => Blindness::NoSchema,
        };
        // Terraform reads a data source only after it has created the resources that it refers to.
        let is_created = |needed: &usize| matches!(resolved.declaration(*needed), Some(Declaration::Resource(it)) if module.created.borrow().contains(&it.address));
        let waits = mode != Mode::Managed
            && (resolved.needs(vertex).iter().any(is_created)
                || self.waits_for(module, resource.depends_on.as_deref()));
        let filling = Filling { kind: &resource.address.kind, spot: self.blind_spots.named(path, blindness), is_read };
        let mut values = Vec::new();
        for element in &elements {
            let (value, change) = self.at(&module.address, &target, element.key.as_ref(), |planner, out| {
                let planned = planner.instance(module, resource, element, waits, filling, out);
                own_instances::name_cycle(&module.address, &target, &elements, out);
                let failed = out.iter().any(Diagnostic::is_error);
                planned.filter(|_| !failed).unwrap_or((Value::blind(BlindSpot::AFTER_ERROR), None))
            });
            values.push(value);
            self.changes.extend(change);
        }
        if !is_read && !elements.is_empty() {
            module.created.borrow_mut().insert(resource.address.clone());
            module.creates.set(true);
        }
        module.instance.values.set(target, collect(&resource.repetition, &elements, values));
    }

    /// As in Terraform, a precondition that fails guards the arguments from being evaluated.
    fn instance(
        &self,
        module: &ModuleInstance,
        resource: &Resource,
        element: &Element,
        waits: bool,
        filling: Filling,
        out: &mut Diagnostics,
    ) -> Option<(Value, Option<Change>)> {
        let (place, lifecycle) = (module.instance.place().at(element), &resource.lifecycle);
        let (mode, schema) = (resource.address.mode, module.instance.resolved.schema(resource));
        let goes_on = |out: &Diagnostics| (!out.iter().any(Diagnostic::is_error) && !self.is_refused()).then_some(());
        lifecycle.preconditions.iter().for_each(|rule| condition::check(&place, rule, RuleKind::Precondition, out));
        goes_on(out)?;
        let mut found = Vec::new();
        let decoded = resource::arguments(&place, resource, &mut found);
        // The provider sees a read only when it is made, and in a `check` block its refusal stops nothing.
        let is_judged = mode == Mode::Managed || !waits && decoded.is_wholly_known() && resource.check.is_none();
        out.extend(
            found.into_iter().map(|it| if it.0.code.is_provider_rule() { it.latent_unless(is_judged) } else { it }),
        );
        own_instances::allow_other_keys(&Target::from(&resource.address), element, out);
        triggers(&place, &module.address, resource, out);
        goes_on(out)?;
        let is_deferred = mode != Mode::Managed && (waits && mode == Mode::Data || decoded.waits_for_apply());
        let filling = Filling { is_read: filling.is_read && !is_deferred, ..filling };
        let given = self.given.of(module, &Target::from(&resource.address), element.key.as_ref());
        let value = filling.resource(&decoded, schema, given, resource.header, out);
        let value = value.marked(Marks::of(false, mode == Mode::Ephemeral));
        self.walk.budget.spend(2 * value.len().unwrap_or(0), resource.header);
        let with_self = place.with(|scope| scope.own = Some((Target::SelfObject, value.clone())));
        lifecycle
            .postconditions
            .iter()
            .for_each(|rule| condition::check(&with_self, rule, RuleKind::Postcondition, out));
        let action = match mode {
            Mode::Managed => Some(Action::Create),
            _ => (mode == Mode::Data && is_deferred).then_some(Action::Read),
        };
        let change = action.map(|action| Change {
            module: module.address.clone(),
            resource: resource.address.clone(),
            key: element.key.clone(),
            action,
            value: value.clone(),
            arguments: object::as_written(&decoded, schema, None),
        });
        Some((value, change))
    }

    /// Whether `depends_on`, here or on a call further up, names something that is yet to be created.
    pub(super) fn waits_for(&self, module: &ModuleInstance, depends_on: Option<&Expr>) -> bool {
        let paths = depends_on.and_then(static_list).unwrap_or_default().iter().filter_map(StaticPath::of);
        let is_pending = |reference: Reference| match reference.target {
            Target::Resource { mode, kind, name } => {
                module.created.borrow().contains(&ResourceAddress { mode, kind, name })
            }
            Target::Module(name) if reference.rest.is_empty() => {
                let instances = module.calls.borrow().get(&name).map(|call| call.instances.clone());
                instances.unwrap_or_default().any(|at| self.modules[at].creates.get())
            }
            _ => false,
        };
        module.caller.as_ref().is_some_and(|caller| caller.waits)
            || paths.flat_map(|path| Reference::parse(&path)).any(is_pending)
    }
}

/// What `replace_triggered_by` names must have been planned before this instance. Its attributes are not looked at.
fn triggers(place: &Place, module: &str, resource: &Resource, out: &mut Diagnostics) {
    for trigger in resource.lifecycle.replace_triggered_by.as_deref().and_then(static_list).unwrap_or_default() {
        let mut found = Vec::new();
        let value = place.clone().passing_on().value_of(trigger, &mut found);
        let ExprKind::Traversal(_, steps) = &trigger.kind else { continue };
        let key = steps.get(1).filter(|step| !matches!(step.kind, StepKind::Attribute(_)));
        let end = key.or(steps.first()).map_or(0, |step| step.span.end);
        out.extend(found.into_iter().filter(|error| error.0.span.is_some_and(|span| span.end <= end)));
        let Some(Reference { target, .. }) = references(trigger).iter().flat_map(Reference::parse).next() else {
            continue;
        };
        let why = if target == Target::from(&resource.address) {
            "A resource cannot be replaced because of its own change."
        } else if steps.len() == 1 && value.len() == Some(0) && value.blind_spot().is_none() {
            "It has no instance, so the plan has no change to watch."
        } else {
            continue;
        };
        let key = match key.map(|step| &step.kind) {
            Some(StepKind::Index(key)) => InstanceKey::of(&place.evaluate(key, &[], &mut Vec::new())),
            _ => None,
        };
        let module = if module.is_empty() { "the root module" } else { module };
        let error = Diagnostic::error(ConfigCode::InvalidReplaceTrigger, trigger.span)
            .summary(format!("no change found for {} in {module}", address_in("", &target, key.as_ref())));
        out.push(error.detail(why).help("watch a `terraform_data` that always exists, with the value as its `input`"));
    }
}
