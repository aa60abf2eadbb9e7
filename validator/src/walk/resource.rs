//! Resources, data sources, ephemeral resources and actions.

use super::instance::Place;
use super::{condition, provisioner, repetition};
use crate::config::{Resource, unknown_backend};
use crate::decode::{Decoded, Owner, decode};
use crate::diagnostic::{DecodeCode, Diagnostic, Diagnostics};
use crate::eval::Target;
use crate::syntax::Name;
use crate::value::{Marks, Value};

pub(super) fn check(outer: &Place, resource: &Resource, out: &mut Diagnostics) {
    let inner = outer.in_any_instance(resource.repetition.count.is_some(), resource.repetition.for_each.is_some());
    let (schema, kind) = (outer.instance.resolved.schema(resource), &resource.address.kind);
    repetition::check(outer, &resource.repetition, out);
    let decoded = decode(&resource.body, schema, Owner { name: kind, mode: Some(resource.address.mode) }, &inner, out);
    if schema.is_some_and(|schema| schema.deprecated) {
        let warning = Diagnostic::warning(DecodeCode::Deprecated, resource.kind_span).summary("Deprecated Resource");
        out.push(warning.detail(format!("The provider has deprecated `{kind}`, and a later version may remove it.")));
    }
    if kind == "terraform_remote_state" {
        out.extend(remote_backend(&decoded));
    }
    let with_self =
        inner.with(|scope| scope.own = schema.map(|it| (Target::SelfObject, Value::unknown(it.ty.clone()))));
    lifecycle(&inner, &with_self, resource, out);
    provisioner::check(&with_self, &resource.provisioners, resource.connection.as_ref(), out);
}

/// The built-in provider checks that the backend whose state is to be read exists.
fn remote_backend(decoded: &Decoded) -> Option<Diagnostic> {
    let backend = decoded.argument("backend").filter(|backend| backend.value.marks() == Marks::NONE)?;
    let name = Name { text: backend.value.as_text()?.clone(), span: backend.span };
    unknown_backend(&name).map(|error| error.summary("Invalid backend configuration"))
}

fn lifecycle(place: &Place, with_self: &Place, resource: &Resource, out: &mut Diagnostics) {
    let lifecycle = &resource.lifecycle;
    lifecycle.preconditions.iter().for_each(|rule| condition::resource_rule(place, rule, out));
    lifecycle.postconditions.iter().for_each(|rule| condition::resource_rule(with_self, rule, out));
    // Terraform does not look at these until it plans.
    let mut unseen = Vec::new();
    for expr in lifecycle.action_triggers.iter().filter_map(|trigger| trigger.condition.as_ref()) {
        with_self.value_of(expr, &mut unseen);
    }
    out.extend(unseen.into_iter().map(Diagnostic::latent));
}
