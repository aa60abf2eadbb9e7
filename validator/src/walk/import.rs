//! The values in an `import` block.

use super::instance::Place;
use crate::config::Import;
use crate::decode::Site;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, SubjectKind};
use crate::dialect::Behaviour;
use crate::syntax::Expr;
use crate::value::{Data, Marks, Type, Value, convert};

pub(super) fn check(place: &Place, import: &Import, out: &mut Diagnostics) {
    let is_seen = place.is_planning() || place.instance.resolved.module.dialect.does(Behaviour::ValidatesImportValues);
    let mut found = Vec::new();
    check_elements(place, import, &mut found);
    out.extend(found.into_iter().map(|error| error.latent_unless(is_seen)));
}

fn check_elements(place: &Place, import: &Import, out: &mut Diagnostics) {
    let unknown = import.for_each.as_ref().map(|_| (Value::ANY, Value::ANY));
    let values = [&import.id, &import.identity].into_iter().flatten();
    let mut errors: Diagnostics = values.flat_map(|expr| place.reference_mistakes(expr)).collect();
    // With no element known, Terraform looks at nothing but `for_each`.
    let elements = import.for_each.as_ref().map(|expr| elements(place, expr, out).unwrap_or_default());
    let seen = elements.as_ref().is_none_or(|elements| !elements.is_empty());
    if !seen && place.is_planning() {
        return;
    }
    for each in elements.filter(|_| seen).map_or(vec![unknown], |elements| elements.into_iter().map(Some).collect()) {
        if !errors.iter().any(Diagnostic::is_error) {
            check_values(&place.with(|scope| scope.each = each), import, &mut errors);
        }
    }
    out.extend(errors.into_iter().map(|error| error.latent_unless(seen)));
}

pub(super) fn elements(place: &Place, for_each: &Expr, out: &mut Diagnostics) -> Option<Vec<(Value, Value)>> {
    let value = place.value_of(for_each, out).unless_open();
    if place.is_planning()
        && value.waits_for_apply()
        && value.fields().is_none()
        && !matches!(value.data(), Data::List(_) | Data::Tuple(_))
    {
        let error = Diagnostic::error(CheckCode::ForEach, for_each.span)
            .subject(SubjectKind::UnknownArgument, "for_each")
            .detail("What to import must be known when planning, and this is known only after apply.");
        out.push(place.with_values(error, for_each, &[]));
        return None;
    }
    if value.ty().is_primitive() {
        let error = Diagnostic::error(CheckCode::ForEach, for_each.span)
            .detail(format!("`for_each` needs a collection, and this is {}.", value.described()));
        out.push(error.latent_unless(value.is_known() && !value.is_null()));
    }
    value.entries()
}

fn check_values(place: &Place, import: &Import, out: &mut Diagnostics) {
    let dialect = place.instance.resolved.module.dialect;
    let refuses_empty = dialect.does(Behaviour::ValidatesImportTarget);
    let mut typed = |expr: &Expr, ty: &Type, what: &str| {
        let error = |detail| Diagnostic::error(CheckCode::ImportValue, expr.span).detail(detail);
        match convert(&place.evaluate(expr, &[], out), ty) {
            Err(why) => out.push(error(format!("For `{what}`, {why}.")).summary("Incorrect value type")),
            Ok(value) if value.is_null() || refuses_empty && value.as_text().is_some_and(|id| id.is_empty()) => {
                out.push(
                    error(format!("`{what}` cannot be null or empty."))
                        .summary(format!("Invalid import {what} argument")),
                );
            }
            Ok(value) if place.is_planning() && value.waits_for_apply() => {
                let error = error(format!("`{what}` must be known when planning, and this is known only after apply."))
                    .subject(SubjectKind::UnknownArgument, what);
                out.push(place.with_values(error.summary(format!("Invalid import {what} argument")), expr, &[]));
            }
            Ok(value) if value.marks() != Marks::NONE && dialect.does(Behaviour::RefusesSensitiveImport) => {
                out.push(error(format!("The plan shows `{what}`, so it cannot be sensitive or ephemeral.")));
            }
            Ok(_) => {}
        }
    };
    if let Some(id) = &import.id {
        typed(id, &Type::String, "id");
    }
    if let Some(identity) = &import.identity {
        let module = place.instance.resolved.module;
        let resource = import.own_target().and_then(|target| module.resources.get(target));
        typed(
            identity,
            &resource.and_then(|it| place.instance.walk.providers.identity(module, it)).unwrap_or(Type::Any),
            "identity",
        );
    }
}
