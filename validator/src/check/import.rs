//! The values in an `import` block.

use super::graph::Vertex;
use super::resource;
use super::scope::{ModuleScope, Place};
use crate::config::{Import, ResourceAddress};
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::eval::{Reference, references};
use crate::syntax::Expr;
use crate::value::{Type, Value, convert};

pub(super) fn check(scope: &ModuleScope, import: &Import, out: &mut Diagnostics) {
    let outer = own_target(import).map_or(scope.place(), |target| scope.place_of(resource::vertex(target)));
    let unknown = import.for_each.as_ref().map(|_| (Value::ANY, Value::ANY));
    let inner = Place { each: unknown.clone(), ..outer.clone() };
    let mut errors = Vec::new();
    for path in [&import.id, &import.identity].into_iter().flatten().flat_map(|expr| references(expr)) {
        let reference = inner.resolve(&path, &mut errors);
        errors.extend(reference.and_then(|reference| circular(import, reference, CheckCode::ImportValue)));
    }
    for path in import.for_each.iter().flat_map(|expr| references(expr)) {
        out.extend(Reference::parse(&path).ok().and_then(|reference| circular(import, reference, CheckCode::ForEach)));
    }
    // With no element known, Terraform looks at nothing but `for_each`.
    let elements = import.for_each.as_ref().map(|expr| elements(&outer, expr, out).unwrap_or_default());
    let seen = elements.as_ref().is_none_or(|elements| !elements.is_empty());
    for each in elements.filter(|_| seen).map_or(vec![unknown], |elements| elements.into_iter().map(Some).collect()) {
        if !errors.iter().any(Diagnostic::is_error) {
            check_values(&Place { each, ..outer.clone() }, import, &mut errors);
        }
    }
    out.extend(errors.into_iter().map(|error| error.latent_unless(seen)));
}

/// The resource to import into, if it is one of this module's.
fn own_target(import: &Import) -> Option<&ResourceAddress> {
    import.target.as_ref().filter(|target| target.calls.is_empty()).map(|target| &target.resource)
}

fn circular(import: &Import, reference: Reference, code: CheckCode) -> Option<Diagnostic> {
    (resource::vertex(own_target(import)?) == Vertex::Object(reference.target)).then(|| {
        Diagnostic::error(code, reference.span)
            .detail("This refers to the resource that is to be imported, which does not exist yet.")
            .help("put the value in a local, and use that both here and in the resource")
    })
}

fn elements(place: &Place, for_each: &Expr, out: &mut Diagnostics) -> Option<Vec<(Value, Value)>> {
    let value = place.value_of(for_each, out);
    if value.ty().is_primitive() {
        let error = Diagnostic::error(CheckCode::ForEach, for_each.span)
            .detail(format!("`for_each` needs a collection, and this is {}.", value.described()));
        out.push(error.latent_unless(value.is_known() && !value.is_null()));
    }
    value.entries()
}

fn check_values(place: &Place, import: &Import, out: &mut Diagnostics) {
    let mut typed = |expr: &Expr, ty: &Type, what: &str| {
        let error = |detail| Diagnostic::error(CheckCode::ImportValue, expr.span).detail(detail);
        match convert(&place.evaluate(expr, &[], out), ty) {
            Err(why) => out.push(error(format!("For `{what}`, {why}.")).summary("Incorrect value type")),
            Ok(value) if value.is_null() || value.as_text().is_some_and(|id| id.is_empty()) => {
                out.push(
                    error(format!("`{what}` cannot be null or empty."))
                        .summary(format!("Invalid import {what} argument")),
                );
            }
            Ok(_) => {}
        }
    };
    if let Some(id) = &import.id {
        typed(id, &Type::String, "id");
    }
    if let Some(identity) = &import.identity {
        let module = place.scope.module;
        let resource = own_target(import).and_then(|target| module.resources.get(target));
        typed(
            identity,
            &resource.and_then(|it| place.scope.run.providers.identity(module, it)).unwrap_or(Type::Any),
            "identity",
        );
    }
}
