//! A reference to a provider configuration has a key if, and only if, its block has `for_each`.

use crate::config::{Module, ProviderRef};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics};
use crate::eval;
use crate::source::Sources;
use crate::syntax::Expr;

pub(super) fn check(module: &Module, sources: &Sources, out: &mut Diagnostics) {
    let resources = module.resources.values().map(|it| ("resource", &it.provider, &it.repetition));
    let passed = module.calls.values().flat_map(|call| call.providers.iter().map(move |passed| (call, passed)));
    let passed = passed.map(|(call, passed)| ("module", &passed.in_parent, &call.repetition));
    for (user, provider, repetition) in resources.chain(passed).filter(|(_, provider, _)| provider.alias.is_some()) {
        let error = || {
            Diagnostic::error(ConfigCode::ProviderReference, provider.span)
                .summary(format!("Invalid {user} provider configuration"))
        };
        out.extend(match (module.provider_for_each(provider), &provider.key) {
            (Some(_), None) => Some(
                error()
                    .detail(format!("`{provider}` has `for_each`, so one of its instances must be chosen."))
                    .help(format!("add a key:\n{provider}[each.key]")),
            ),
            (None, Some(_)) if !module.may_have_lost(&format!("provider.{}", provider.local_name)) => Some(
                error()
                    .detail(format!("No `provider` block with `for_each` in this module configures `{provider}`."))
                    .help("remove the key; a caller passes in one instance, which has none"),
            ),
            (Some(instances), _) => same_for_each(user, provider, instances, repetition.for_each.as_deref(), sources),
            (None, _) => None,
        });
    }
}

fn same_for_each(
    user: &str,
    provider: &ProviderRef,
    instances: &Expr,
    own: Option<&Expr>,
    sources: &Sources,
) -> Option<Diagnostic> {
    let own = own.filter(|own| sources.quote(own.span) == sources.quote(instances.span))?;
    (!eval::references(own).is_empty()).then(|| {
        Diagnostic::warning(ConfigCode::ProviderReference, own.span)
            .summary(format!("Provider configuration for_each matches {user}"))
            .detail(format!("An element that goes takes its instance of `{provider}` along, which is needed to destroy what it made."))
            .related(instances.span, "the same collection")
            .help("leave elements out here first, so that the provider's instance outlives them by one apply")
    })
}
