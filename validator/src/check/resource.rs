//! Resources, data sources, ephemeral resources and actions.

use super::graph::Vertex;
use super::scope::{ModuleScope, Place};
use super::{condition, provisioner, repetition, schema_path};
use crate::config::{Resource, ResourceAddress, unknown_backend};
use crate::decode::{Owner, Site, decode};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, SubjectKind};
use crate::eval::{PathStep, StaticPath, Target, references, static_list};

use crate::syntax::Name;
use crate::value::Marks;

pub(super) fn vertex(address: &ResourceAddress) -> Vertex {
    Vertex::Object(Target::Resource { mode: address.mode, kind: address.kind.clone(), name: address.name.clone() })
}

/// Gives the resource's vertex.
pub(super) fn check(scope: &ModuleScope, resource: &Resource, out: &mut Diagnostics) -> usize {
    let outer = Place { check: resource.check.as_ref(), ..scope.place_of(vertex(&resource.address)) };
    let inner = outer.repeated(&resource.repetition);
    let (schema, kind) = (scope.schema(resource), &resource.address.kind);
    repetition::check(&Place { configuring: Some(resource), ..outer.clone() }, &resource.repetition, out);
    outer.depends_on(resource.depends_on.as_deref(), out);
    let owner = Owner { name: kind, mode: Some(resource.address.mode) };
    decode(&resource.body, schema, owner, &Place { configuring: Some(resource), ..inner.clone() }, out);
    if schema.is_some_and(|schema| schema.deprecated) {
        let warning = Diagnostic::warning(DecodeCode::Deprecated, resource.kind_span).summary("Deprecated Resource");
        out.push(warning.detail(format!("The provider has deprecated `{kind}`, and a later version may remove it.")));
    }
    if kind == "terraform_remote_state" {
        out.extend(remote_backend(&inner, resource));
    }
    let with_self = Place { own: Some(resource), ..inner.clone() };
    lifecycle(&inner, &with_self, resource, out);
    provisioner::check(&with_self, &resource.provisioners, resource.connection.as_ref(), out);
    scope.graph.borrow_mut().add(vertex(&resource.address))
}

/// The built-in provider checks that the backend whose state is to be read exists.
fn remote_backend(place: &Place, resource: &Resource) -> Option<Diagnostic> {
    let expr = &resource.body.attribute("backend")?.value;
    let value = place.evaluate(expr, &[], &mut Vec::new());
    let name = Name { text: value.as_text().filter(|_| value.marks() == Marks::NONE)?.clone(), span: expr.span };
    unknown_backend(&name).map(|error| error.summary("Invalid backend configuration"))
}

fn lifecycle(place: &Place, with_self: &Place, resource: &Resource, out: &mut Diagnostics) {
    let lifecycle = &resource.lifecycle;
    lifecycle.preconditions.iter().for_each(|rule| condition::resource_rule(place, rule, out));
    lifecycle.postconditions.iter().for_each(|rule| condition::resource_rule(with_self, rule, out));
    if let Some(schema) = place.scope.schema(resource) {
        let paths = lifecycle.ignore_changes.as_deref().and_then(static_list).unwrap_or_default();
        for StaticPath { root, mut steps } in paths.iter().filter_map(StaticPath::of) {
            let decided = schema.attributes.get(&root.text).is_some_and(|it| !it.optional && !it.required);
            if decided && steps.is_empty() {
                out.push(Diagnostic::warning(CheckCode::RedundantIgnore, resource.header)
                    .detail(format!("Only the provider sets `{}`, so there is no configured value whose changes could be ignored.", root.text))
                    .related(root.span, "this has no effect")
                    .help("remove it from the list"));
            }
            let whole = format!("a set has no keys, so only all of it can be ignored: `{}`", root.text);
            let mut found = Vec::new();
            steps.insert(0, PathStep::Attribute(root));
            schema_path::check(schema, &resource.address.kind, &steps, &mut found);
            out.extend(found.into_iter().filter(Diagnostic::is_error).map(|error| {
                let in_set = error.0.subject.as_ref().is_some_and(|it| it.kind == SubjectKind::Block);
                error.maybe_help(in_set.then(|| whole.clone()))
            }));
        }
    }
    // Terraform looks at neither of these until it plans, but it orders resources by the first.
    let mut unseen = Vec::new();
    for trigger in lifecycle.replace_triggered_by.as_deref().and_then(static_list).unwrap_or_default() {
        let paths = StaticPath::of(trigger).map_or_else(|| references(trigger), |path| vec![path]);
        paths.iter().for_each(|path| _ = place.resolve(path, &mut unseen));
    }
    for expr in lifecycle.action_triggers.iter().filter_map(|trigger| trigger.condition.as_ref()) {
        Place { owner: None, ..with_self.clone() }.value_of(expr, &mut unseen);
    }
    out.extend(unseen.into_iter().map(Diagnostic::latent));
}
