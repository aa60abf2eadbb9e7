//! Resources, data sources, ephemeral resources and actions.

use super::condition::{self, RuleKind};
use super::instance::Place;
use super::{provider, provisioner, repetition};
use crate::config::{Resource, unknown_backend};
use crate::decode::{Decoded, Owner, Site, decode};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics};
use crate::dialect::Dialect;
use crate::eval::{Target, static_list};
use crate::syntax::Name;
use crate::value::{Marks, Value};

pub(super) fn check(outer: &Place, resource: &Resource, out: &mut Diagnostics) {
    let inner = outer.in_any_instance(resource.repetition.count.is_some(), resource.repetition.for_each.is_some());
    let (schema, kind) = (outer.instance.resolved.schema(resource), &resource.address.kind);
    repetition::check(outer, &resource.repetition, out);
    arguments(&inner, resource, out);
    if schema.is_some_and(|schema| schema.deprecated) {
        let warning = Diagnostic::warning(DecodeCode::Deprecated, resource.kind_span).summary("Deprecated Resource");
        out.push(warning.detail(format!("The provider has deprecated `{kind}`, and a later version may remove it.")));
    }
    let with_self =
        inner.with(|scope| scope.own = schema.map(|it| (Target::SelfObject, Value::unknown(it.ty.clone()))));
    lifecycle(&inner, &with_self, resource, out);
    provisioner::check(&with_self, &resource.provisioners, resource.connection.as_ref(), out);
}

/// The part of the block that its provider's schema governs.
pub(super) fn arguments(place: &Place, resource: &Resource, out: &mut Diagnostics) -> Decoded {
    let owner = Owner { name: &resource.address.kind, mode: Some(resource.address.mode) };
    let decoded = decode(&resource.body, place.instance.resolved.schema(resource), owner, place, out);
    if owner.name == "terraform_remote_state" {
        out.extend(remote_backend(&decoded, place.instance.resolved.module.dialect));
    }
    provider::check_key(place, &resource.provider, out);
    decoded
}

/// The built-in provider checks that the backend whose state is to be read exists.
fn remote_backend(decoded: &Decoded, dialect: Dialect) -> Option<Diagnostic> {
    let backend = decoded.argument("backend").filter(|backend| backend.value.marks() == Marks::NONE)?;
    let name = Name { text: backend.value.as_text()?.clone(), span: backend.expr.span };
    unknown_backend(&name, dialect).map(|error| error.summary("Invalid backend configuration"))
}

fn lifecycle(place: &Place, with_self: &Place, resource: &Resource, out: &mut Diagnostics) {
    let lifecycle = &resource.lifecycle;
    lifecycle.preconditions.iter().for_each(|rule| condition::check(place, rule, RuleKind::Precondition, out));
    lifecycle.postconditions.iter().for_each(|rule| condition::check(with_self, rule, RuleKind::Postcondition, out));
    // Terraform does not look at these until it plans.
    let mut unseen = Vec::new();
    for trigger in lifecycle.replace_triggered_by.as_deref().and_then(static_list).unwrap_or_default() {
        unseen.extend(place.reference_mistakes(trigger));
    }
    for expr in lifecycle.action_triggers.iter().filter_map(|trigger| trigger.condition.as_ref()) {
        with_self.value_of(expr, &mut unseen);
    }
    out.extend(unseen.into_iter().map(Diagnostic::latent));
}
