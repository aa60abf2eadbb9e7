//! `provider` blocks, and the keys that choose among the instances of one.

use super::instance::Place;
use crate::config::{ProviderConfig, ProviderRef};
use crate::decode::{Owner, Site, decode};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::source::Text;
use crate::syntax::Expr;
use crate::value::{Marks, Type, Value, convert};

/// Terraform does not look at a `provider` block that no resource uses.
pub(super) fn check(place: &Place, block: &ProviderConfig, used: bool, out: &mut Diagnostics) {
    let schema = place.instance.walk.providers.configuration(place.instance.resolved.module, block);
    let instances = block.for_each.as_deref().map(|expr| instances(place, expr).entries());
    let places = match instances {
        None => vec![place.clone()],
        Some(None) => vec![place.in_any_instance(false, true)],
        Some(Some(entries)) => entries.into_iter().map(|each| place.with(|scope| scope.each = Some(each))).collect(),
    };
    let mut found = Vec::new();
    for place in &places {
        decode(&block.body, schema.as_deref(), Owner { name: &block.name.local_name, mode: None }, place, &mut found);
    }
    out.extend(found.into_iter().map(|diagnostic| diagnostic.latent_unless(used)));
}

/// The value of a block's `for_each`. What is wrong with it has been reported when the modules were linked.
fn instances(place: &Place, for_each: &Expr) -> Value {
    let known = place.instance.provider_instances.borrow().get(&for_each.span).cloned();
    let value = known.unwrap_or_else(|| place.instance.place().passing_on().evaluate(for_each, &[], &mut Vec::new()));
    place.instance.provider_instances.borrow_mut().insert(for_each.span, value.clone());
    value
}

/// The key of a reference, in one instance of the block that holds it. OpenTofu looks at it only in a plan.
pub(super) fn check_key(place: &Place, provider: &ProviderRef, out: &mut Diagnostics) {
    let module = place.instance.resolved.module;
    let Some((expr, for_each)) =
        provider.key.as_deref().and_then(|key| Some((key, module.provider_for_each(provider)?)))
    else {
        return;
    };
    let mut found = Vec::new();
    let value = place.value_of(expr, &mut found);
    let error = |detail: String| Diagnostic::error(LinkCode::ProviderKey, expr.span).detail(detail);
    let problem = match &convert(&value, &Type::String) {
        _ if value.marks() != Marks::NONE => {
            Some(error("A key is shown, so it cannot be sensitive or ephemeral.".into()))
        }
        Ok(key) if let Some(key) = key.as_text() => (!may_hold(&instances(place, for_each), key)).then(|| {
            error(format!("`{provider}` has no instance with the key {key:?}."))
                .summary("Provider instance not present")
                .related(for_each.span, "its instances")
        }),
        Ok(key) if !key.is_null() => (place.is_planning() && key.waits_for_apply())
            .then(|| error("The key must be known when planning, and this is known only after apply.".into())),
        _ => Some(error(format!("A key is a string, and this is {}.", value.described()))),
    };
    found.extend(problem.map(|problem| place.with_values(problem, expr, &[])));
    out.extend(found.into_iter().map(|error| error.latent_unless(place.is_planning())));
}

fn may_hold(instances: &Value, key: &Text) -> bool {
    match (instances.fields(), instances.items()) {
        (Some(fields), _) => fields.contains_key(key),
        (_, Some(items)) => items.iter().any(|item| item.as_text().is_none_or(|text| text == key)),
        _ => true,
    }
}
