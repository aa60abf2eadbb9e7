//! Which provider configurations each module has, and what it passes to those that it calls.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Node;
use crate::config::{Module, ModuleCall, PassedProvider, ProviderRef};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::dialect::Behaviour;
use crate::eval;
use crate::schema::ProviderSource;
use crate::source::{Span, Text};

pub(super) fn check(root: &Node, is_reusable: bool, out: &mut Diagnostics) {
    let top = Place { address: String::new(), call: None, has_caller: is_reusable, restriction: None };
    visit(root, &top, &mut Visited::default(), out);
}

/// The calls that have been checked: each gives the same result on every way to it that has the same restriction.
type Visited = FxHashSet<(*const ModuleCall, *const Node, Option<(&'static str, Span)>)>;

/// How a module is reached.
struct Place<'a> {
    /// `module.a.module.b.`; empty for the root.
    address: String,
    call: Option<&'a ModuleCall>,
    /// Also true of a reusable module at the top, whose caller is elsewhere.
    has_caller: bool,
    /// The nearest `count`, `for_each` or `depends_on` on the way to it.
    restriction: Option<(&'static str, Span)>,
}

fn visit(node: &Node, place: &Place, visited: &mut Visited, out: &mut Diagnostics) {
    let module = &*node.module;
    let available = Available::new(module, place);
    if place.call.is_some() {
        check_own_blocks(module, place, out);
    }
    let resources = module.resources.values().map(|resource| &resource.provider);
    for provider in resources.chain(module.imports.iter().filter_map(|import| import.provider.as_ref())) {
        // A default configuration is inherited, or taken to be empty. An alias never is.
        if provider.alias.is_some() && !available.has(provider) {
            out.push(available.not_configured(provider));
        }
    }
    for (name, call) in &module.calls {
        let child = node.children.get(name);
        for passed in &call.providers {
            let mismatch = child.and_then(|child| check_received(module, &child.module, passed, out));
            out.extend(mismatch.or_else(|| available.check_passed(&passed.in_parent, &place.address)));
        }
        if let Some(child) = child {
            check_aliases_passed(call, &child.module, out);
            let restriction = restriction(call).or(place.restriction);
            if visited.insert((call, &**child, restriction)) {
                let address = format!("{}module.{name}.", place.address);
                visit(child, &Place { address, call: Some(call), has_caller: true, restriction }, visited, out);
            }
        }
    }
}

fn restriction(call: &ModuleCall) -> Option<(&'static str, Span)> {
    let dependency = call.depends_on.as_deref().and_then(eval::static_list).and_then(<[_]>::first);
    let arguments = [
        ("count", call.repetition.count.as_deref()),
        ("for_each", call.repetition.for_each.as_deref()),
        ("enabled", call.repetition.enabled.as_deref()),
        ("depends_on", dependency),
    ];
    arguments.into_iter().find_map(|(name, expr)| Some((name, expr?.span)))
}

/// Whether an error may have cost the module what it says about this provider.
fn in_doubt(module: &Module, provider: &ProviderRef) -> bool {
    module.may_have_lost("terraform") || module.lost.contains(format!("provider.{}", provider.local_name).as_str())
}

/// The configurations that a module can name.
struct Available<'a> {
    module: &'a Module,
    call: Option<&'a ModuleCall>,
    configurations: BTreeSet<(ProviderSource, Option<Text>)>,
}

impl<'a> Available<'a> {
    fn new(module: &'a Module, place: &Place<'a>) -> Self {
        let call = place.call;
        let own = module.providers.iter().map(|provider| &provider.name);
        let passed = call.iter().flat_map(|call| &call.providers).map(|passed| &passed.in_child);
        // An alias that the call fails to pass is reported on the call.
        let promised = module.requirements.values().flat_map(|requirement| &requirement.aliases);
        let promised = promised.filter(|_| place.has_caller || module.dialect.does(Behaviour::AssumesRootAliases));
        let mut configurations: BTreeSet<_> = own
            .chain(passed)
            .chain(promised)
            .map(|name| (module.provider_source(&name.local_name), name.alias.clone()))
            .collect();
        if call.is_none() {
            configurations.extend(module.requirements.values().map(|requirement| (requirement.source.clone(), None)));
        }
        Self { module, call, configurations }
    }

    fn has(&self, provider: &ProviderRef) -> bool {
        self.configurations.contains(&(self.module.provider_source(&provider.local_name), provider.alias.clone()))
            || in_doubt(self.module, provider)
            || self.call.is_some_and(|call| call.providers_damaged)
    }

    fn not_configured(&self, provider: &ProviderRef) -> Diagnostic {
        let name = &provider.local_name;
        let source = self.module.provider_source(name);
        let promised =
            self.module.requirements.get(name).is_some_and(|it| it.aliases.iter().any(|alias| alias.same_as(provider)));
        let help = match (&provider.alias, self.call) {
            _ if promised => {
                "`configuration_aliases` is filled by a caller: validate this module through one that calls it".into()
            }
            (Some(alias), None) => format!("configure it:\nprovider \"{name}\" {{\n  alias = \"{alias}\"\n}}"),
            (None, None) => format!("name it in `required_providers`, or configure it:\nprovider \"{name}\" {{}}"),
            (None, Some(_)) => format!(
                "an inherited configuration cannot be passed on by name: pass it to this module too, in its call:\n\
                 providers = {{ {name} = {name} }}"
            ),
            (Some(_), Some(_)) => format!(
                "an alias is never inherited: list it in this module's `configuration_aliases`, and pass it in the call:\n\
                 providers = {{ {provider} = {provider} }}"
            ),
        };
        let aliases =
            self.configurations.iter().filter(|(known, _)| *known == source).filter_map(|(_, alias)| alias.as_ref());
        Diagnostic::error(LinkCode::ProviderNotConfigured, provider.span)
            .cause(format!("No configuration for `{provider}`"))
            .detail(format!("No `provider` block in this module configures `{provider}`, and no caller passes it in."))
            .help(help)
            .suggest(provider.alias.as_deref().unwrap_or_default(), aliases)
    }

    /// What is wrong with the right side of an entry in `providers`.
    fn check_passed(&self, provider: &ProviderRef, address: &str) -> Option<Diagnostic> {
        let module = self.module;
        if !self.has(provider) {
            let source = module.provider_source(&provider.local_name);
            let source = source.in_full(module.dialect.target.product().registry());
            let alias = provider.alias.as_ref().map(|alias| format!(".{alias}")).unwrap_or_default();
            let summary = format!("missing provider {address}provider[\"{source}\"]{alias}");
            return Some(self.not_configured(provider).summary(summary));
        }
        let declared = provider.alias.is_some()
            || module.requires_provider(&provider.local_name)
            || module.providers.iter().any(|own| own.name.same_as(provider) && !own.is_empty());
        (!declared && !in_doubt(module, provider)).then(|| undeclared(provider, "This module"))
    }
}

/// Checks the left side of an entry in `providers`. Gives back an error that makes the right side moot.
fn check_received(
    parent: &Module,
    child: &Module,
    passed: &PassedProvider,
    out: &mut Diagnostics,
) -> Option<Diagnostic> {
    let PassedProvider { in_child, in_parent } = passed;
    if in_doubt(child, in_child) || in_doubt(parent, in_parent) {
        return None;
    }
    let own = child.providers.iter().find(|own| own.name.same_as(in_child));
    if let Some(own) = own.filter(|own| !own.is_empty()) {
        return Some(
            Diagnostic::error(LinkCode::ProviderOverridden, in_child.span)
                .detail(format!("The called module configures `{in_child}` itself, so it cannot be given another."))
                .related(own.header, "configured here")
                .help("remove this entry, or the called module's `provider` block"),
        );
    }
    let (wanted, given) = (child.provider_source(&in_child.local_name), parent.provider_source(&in_parent.local_name));
    if wanted != given {
        let name = &in_child.local_name;
        return Some(
            Diagnostic::error(LinkCode::ProviderMismatch, in_child.span)
                .detail(format!("In the called module `{in_child}` is {wanted}, and here `{in_parent}` is {given}."))
                .help(format!(
                    "pass a configuration of {wanted}, or correct the called module's `required_providers`:\n\
                     {name} = {{ source = \"{given}\" }}"
                )),
        );
    }
    let requirement = child.requirements.get(&in_child.local_name);
    let expected = requirement
        .is_some_and(|it| in_child.alias.is_none() || it.aliases.iter().any(|alias| alias.same_as(in_child)));
    if !expected && own.is_none() {
        out.push(undeclared(in_child, "The called module"));
    }
    None
}

fn undeclared(provider: &ProviderRef, whose: &str) -> Diagnostic {
    let name = &provider.local_name;
    let entry = match provider.alias {
        Some(_) => format!("configuration_aliases = [{provider}]"),
        None => format!("source = \"hashicorp/{name}\""),
    };
    Diagnostic::warning(LinkCode::UndeclaredProvider, provider.span)
        .detail(format!("{whose} does not declare `{provider}`, so Terraform has to guess what it stands for."))
        .help(format!("declare it in that module's `required_providers`:\n{name} = {{ {entry} }}"))
}

fn check_aliases_passed(call: &ModuleCall, child: &Module, out: &mut Diagnostics) {
    for alias in child.requirements.values().flat_map(|requirement| &requirement.aliases) {
        let supplied = call.providers.iter().any(|passed| passed.in_child.same_as(alias))
            || child.providers.iter().any(|own| own.name.same_as(alias) && !own.is_empty());
        if !supplied && !call.providers_damaged && !in_doubt(child, alias) {
            out.push(
                Diagnostic::error(LinkCode::ProviderNotPassed, call.header)
                    .detail(format!(
                        "The called module needs a provider configuration as `{alias}`, and this call passes none."
                    ))
                    .related(alias.span, "asked for here")
                    .help(format!("pass one:\nproviders = {{ {alias} = {} }}", alias.local_name)),
            );
        }
    }
}

/// The `provider` blocks of a called module.
fn check_own_blocks(module: &Module, place: &Place, out: &mut Diagnostics) {
    let own = module.providers.iter().find(|own| !own.is_empty());
    if let Some((own, (argument, span))) = own.zip(place.restriction) {
        out.push(
            Diagnostic::error(LinkCode::LegacyModule, span)
                .detail(format!(
                    "`{argument}` cannot be used on a call that leads to a module which configures a provider itself."
                ))
                .related(own.header, "configured here")
                .help("move that `provider` block to the root module, and pass it down with `providers`"),
        );
    }
    let mut warned = BTreeSet::new();
    for empty in module.providers.iter().filter(|own| own.is_empty() && warned.insert(&own.name.local_name)) {
        let name = &empty.name;
        let aliases = name.alias.as_ref().map(|_| format!(", configuration_aliases = [{name}]")).unwrap_or_default();
        let source = module.provider_source(&name.local_name);
        out.push(
            Diagnostic::warning(LinkCode::EmptyProviderBlock, empty.header)
                .detail("A called module no longer needs an empty block to receive a provider configuration.")
                .help(format!(
                    "remove it, and declare the provider in `required_providers`:\n{} = {{ source = \"{source}\"{aliases} }}",
                    name.local_name
                )),
        );
    }
}
