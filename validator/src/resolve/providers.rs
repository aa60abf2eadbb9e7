//! Finds the schema for each resource, `provider` block and provider function.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::graph::ProviderKey;
use crate::config::{Module, ModuleCall, ProviderConfig, ProviderFunctions, ProviderRef, Resource, Tree};
use crate::diagnostic::{CheckCode, ConfigCode, Diagnostic, Diagnostics, Searches, Severity, SubjectKind};
use crate::dialect::{Behaviour, Feature};
use crate::schema::{
    BlockSchema, Choice, FunctionSchema, Lookup, Mode, ProviderSchema, ProviderSource, Schemas, StandIn, Unavailable,
};
use crate::source::Span;
use crate::syntax::Name;
use crate::value::Type;

type Chosen = Result<Choice, Unavailable>;

pub(crate) struct Providers<'a> {
    schemas: &'a Schemas,
    tree: &'a Tree,
    /// With whether its lack has been warned of.
    chosen: RefCell<BTreeMap<ProviderSource, (Chosen, bool)>>,
    /// Treated as if they had no schema, and silently.
    withheld: BTreeSet<ProviderSource>,
    searches: Searches,
    diagnostics: RefCell<Diagnostics>,
}

impl<'a> Providers<'a> {
    pub(crate) fn new(schemas: &'a Schemas, tree: &'a Tree) -> Self {
        Self {
            schemas,
            tree,
            chosen: RefCell::default(),
            withheld: BTreeSet::new(),
            searches: Searches::default(),
            diagnostics: RefCell::default(),
        }
    }

    pub(super) fn without(self, withheld: impl IntoIterator<Item = ProviderSource>) -> Self {
        Self { withheld: withheld.into_iter().collect(), ..self }
    }

    /// The providers that have been checked against a schema of another version.
    pub(super) fn stand_ins(&self) -> Vec<(ProviderSource, StandIn)> {
        let chosen = self.chosen.borrow();
        let choices = chosen.iter().filter_map(|(source, (chosen, _))| Some((source, chosen.as_ref().ok()?)));
        choices.filter_map(|(source, choice)| Some((source.clone(), choice.stand_in.clone()?))).collect()
    }

    /// The types that do not exist, and the providers that could not be checked.
    pub(crate) fn diagnostics(&self) -> Diagnostics {
        self.diagnostics.take()
    }

    /// Where there is none, warns once, at the first place that needed it.
    fn schema(&self, source: &ProviderSource, needed_at: Option<Span>) -> Option<Arc<ProviderSchema>> {
        if self.withheld.contains(source) {
            return None;
        }
        let mut chosen = self.chosen.borrow_mut();
        let (schema, warned) = chosen.entry(source.clone()).or_insert_with(|| {
            let constraints = self.tree.requirements.get(source).cloned().unwrap_or_default();
            let locked = self.tree.locked.get(source);
            let choice = self.schemas.provider(source, &constraints, locked);
            let is_open = self.tree.has_generated_requirements && locked.is_none();
            (choice.map(|choice| if is_open { for_any_version(choice, source) } else { choice }), false)
        });
        if let (Err(why), Some(span), false) = (&*schema, needed_at, *warned) {
            *warned = true;
            self.diagnostics.borrow_mut().push(why.warning(source, span));
        }
        schema.as_ref().ok().map(|choice| choice.schema.clone())
    }

    pub(crate) fn resource(&self, module: &Module, resource: &Resource) -> Option<Arc<BlockSchema>> {
        let source = module.provider_source(&resource.provider.local_name);
        let provider = self.schema(&source, Some(resource.kind_span))?;
        let problem = match provider.resource(resource.address.mode, &resource.address.kind) {
            Lookup::Found(schema) => return Some(schema),
            Lookup::NotInSlice => provider.not_in_slice(&resource.address.kind, resource.kind_span),
            Lookup::NoSuchType => no_such_type(&provider, &source, resource, self.searches.allow()),
        };
        self.diagnostics.borrow_mut().push(problem);
        None
    }

    /// Whether a resource's type can be judged. `None` if its provider's schema is withheld.
    pub(crate) fn has_schema(&self, module: &Module, resource: &Resource) -> Option<bool> {
        let (source, address) = (module.provider_source(&resource.provider.local_name), &resource.address);
        let found = self.schema(&source, None).map(|provider| provider.resource(address.mode, &address.kind));
        (!self.withheld.contains(&source)).then_some(!matches!(found, None | Some(Lookup::NotInSlice)))
    }

    /// What `identity` must be to import this resource.
    pub(crate) fn identity(&self, module: &Module, resource: &Resource) -> Option<Type> {
        self.schema(&module.provider_source(&resource.provider.local_name), None)?.identity(&resource.address.kind)
    }

    /// An empty block only declares that the provider is used; what it requires may come from elsewhere.
    pub(crate) fn configuration(&self, module: &Module, block: &ProviderConfig) -> Option<Arc<BlockSchema>> {
        if block.body.attributes.is_empty() && block.body.blocks.is_empty() {
            return None;
        }
        Some(self.schema(&module.provider_source(&block.name.local_name), Some(block.header))?.config())
    }
}

impl ProviderFunctions for Providers<'_> {
    fn function(&self, module: &Module, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        let error = || {
            Diagnostic::error(CheckCode::UnknownProviderFunction, name.span).subject(SubjectKind::Function, &name.text)
        };
        let (local_name, function) = match name.text.split("::").collect::<Vec<_>>()[..] {
            ["provider", local_name, function] => (local_name, function),
            ["provider", local_name, _, function] if module.dialect.has(Feature::AliasInFunction) => {
                (local_name, function)
            }
            ref parts => {
                let summary = match parts {
                    _ if !module.dialect.has(Feature::AliasInFunction) => "Unknown provider function",
                    ["core", ..] => "Call to unknown function",
                    _ => "Unknown function namespace",
                };
                return Err(error()
                    .summary(summary)
                    .detail("A provider's function is called as `provider::NAME::FUNCTION(...)`."));
            }
        };
        let source = module.provider_source(local_name);
        if !module.requires_provider(local_name) && !module.damaged {
            return Err(error()
                .detail(format!("A module can call the functions of `{local_name}` only if its own `required_providers` lists it."))
                .help(format!("add it:\nterraform {{\n  required_providers {{\n    {local_name} = {{ source = \"{source}\" }}\n  }}\n}}")));
        }
        let Some(provider) = self.schema(&source, Some(name.span)) else { return Ok(None) };
        if let Some(found) = provider.function(function) {
            return Ok(Some(found));
        }
        let error = error()
            .detail(format!("{source} has no function `{function}`."))
            .suggest(function, provider.function_names());
        if !module.dialect.does(Behaviour::AsksProvidersForFunctions) {
            return Err(error);
        }
        let mut warning = error.summary("Function not found in provider");
        warning.0.severity = Severity::Warning;
        warning.0.detail += " This fails in a plan, unless the provider adds it once it is configured.";
        self.diagnostics.borrow_mut().push(warning);
        Ok(None)
    }
}

/// An error for each provider of which no version could be installed.
pub(crate) fn contradictory_constraints(schemas: &Schemas, tree: &Tree) -> impl Iterator<Item = Diagnostic> {
    let requirements = tree.requirements.iter();
    requirements.filter(|(source, it)| it.are_contradictory() && !schemas.overrides_constraints(source)).map(
        |(source, constraints)| {
            Diagnostic::error(ConfigCode::ContradictoryConstraints, None)
                .subject(SubjectKind::Provider, source)
                .detail(format!("All modules share one version of {source}, and none can meet `{constraints}`."))
                .help("widen a constraint, or call a version of the module that allows this provider's")
        },
    )
}

/// Where the requirements are not at hand, a schema of any one version is only a stand-in.
fn for_any_version(choice: Choice, source: &ProviderSource) -> Choice {
    let used = choice.stand_in.map(|it| it.used).or_else(|| Some(format!("{source} {}", choice.schema.version()?)));
    let stand_in = used.map(|used| StandIn { used, wanted: "the version that Terragrunt's files require".into() });
    Choice { schema: choice.schema, stand_in }
}

fn no_such_type(provider: &ProviderSchema, source: &ProviderSource, resource: &Resource, search: bool) -> Diagnostic {
    let (mode, kind) = (resource.address.mode, &resource.address.kind);
    let words = |mode| match mode {
        Mode::Managed => ("resource type", "resource"),
        Mode::Data => ("data source", "data"),
        Mode::Ephemeral => ("ephemeral resource", "ephemeral"),
        Mode::Action => ("action type", "action"),
    };
    let version = provider.version().map_or(String::new(), |version| format!(" {version}"));
    let error = Diagnostic::error(CheckCode::UnknownResourceType, resource.kind_span)
        .summary(format!("Invalid {}", words(mode).0))
        .detail(format!("{source}{version} has no {} `{kind}`.", words(mode).0))
        .subject(SubjectKind::ResourceType, kind);
    let error = match mode {
        Mode::Action => {
            let (host, namespace, name) = (&source.host, &source.namespace, &source.kind);
            error
                .cause("Invalid action type")
                .summary(format!("failed to read schema for {} in {host}/{namespace}/{name}", resource.address))
        }
        _ => error,
    };
    if !search {
        return error;
    }
    let other = [Mode::Managed, Mode::Data, Mode::Ephemeral, Mode::Action]
        .into_iter()
        .find(|mode| provider.names(*mode).contains(kind));
    error
        .suggest(kind, provider.names(mode))
        .maybe_help(other.map(|other| format!("it exists as `{} \"{kind}\"`", words(other).1)))
}

pub(super) fn key_of(provider: &ProviderRef, module: &Module) -> ProviderKey {
    (module.provider_source(&provider.local_name), provider.alias.clone())
}

/// What a caller calls the configuration that the called module inherits as `key`. An alias must be passed.
pub(super) fn passed_as(key: &ProviderKey, call: &ModuleCall, child: &Module) -> Option<ProviderKey> {
    match call.providers.iter().find(|passed| key_of(&passed.in_child, child) == *key) {
        Some(passed) => Some((key.0.clone(), passed.in_parent.alias.clone())),
        None => key.1.is_none().then(|| key.clone()),
    }
}
