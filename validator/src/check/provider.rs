//! Finds the schema for each resource and provider function, and checks `provider` blocks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::graph::Vertex;
use super::scope::ModuleScope;
use crate::config::{Module, Resource, Tree};
use crate::decode::{Owner, decode};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, SubjectKind};
use crate::schema::{BlockSchema, FunctionSchema, Lookup, Mode, ProviderSchema, ProviderSource, Schemas, Unavailable};
use crate::source::Span;
use crate::syntax::Name;
use crate::value::{Type, Value};

/// Each search for a near name reads thousands of type names, so only so many are made.
const MOST_SEARCHES: usize = 100;

type Chosen = Result<Arc<ProviderSchema>, Unavailable>;

pub(super) struct Providers<'a> {
    schemas: &'a Schemas,
    tree: &'a Tree,
    /// With whether its lack has been warned of.
    chosen: RefCell<BTreeMap<ProviderSource, (Chosen, bool)>>,
    instances: RefCell<FxHashMap<*const BlockSchema, Value>>,
    diagnostics: RefCell<Diagnostics>,
}

impl<'a> Providers<'a> {
    pub(super) fn new(schemas: &'a Schemas, tree: &'a Tree) -> Self {
        Self {
            schemas,
            tree,
            chosen: RefCell::default(),
            instances: RefCell::default(),
            diagnostics: RefCell::default(),
        }
    }

    /// The types that do not exist, and the providers that could not be checked.
    pub(super) fn diagnostics(&self) -> Diagnostics {
        self.diagnostics.take()
    }

    /// Where there is none, warns once, at the first place that needed it.
    fn schema(&self, source: &ProviderSource, needed_at: Option<Span>) -> Option<Arc<ProviderSchema>> {
        let mut chosen = self.chosen.borrow_mut();
        let (schema, warned) = chosen.entry(source.clone()).or_insert_with(|| {
            let constraints = self.tree.requirements.get(source).cloned().unwrap_or_default();
            (self.schemas.provider(source, &constraints, self.tree.locked.get(source)), false)
        });
        if let (Err(why), Some(span), false) = (&*schema, needed_at, *warned) {
            *warned = true;
            self.diagnostics.borrow_mut().push(why.warning(source, span));
        }
        schema.as_ref().ok().cloned()
    }

    pub(super) fn resource(&self, module: &Module, resource: &Resource) -> Option<Arc<BlockSchema>> {
        let source = module.provider_source(&resource.provider.local_name);
        let provider = self.schema(&source, Some(resource.kind_span))?;
        let problem = match provider.resource(resource.address.mode, &resource.address.kind) {
            Lookup::Found(schema) => return Some(schema),
            Lookup::NotInSlice => provider.not_in_slice(&resource.address.kind, resource.kind_span),
            Lookup::NoSuchType => {
                no_such_type(&provider, &source, resource, self.diagnostics.borrow().len() < MOST_SEARCHES)
            }
        };
        self.diagnostics.borrow_mut().push(problem);
        None
    }

    /// What `identity` must be to import this resource.
    pub(super) fn identity(&self, module: &Module, resource: &Resource) -> Option<Type> {
        self.schema(&module.provider_source(&resource.provider.local_name), None)?.identity(&resource.address.kind)
    }

    /// One instance of a resource: it certainly exists, and each of its attributes is unknown.
    pub(super) fn instance(&self, schema: &BlockSchema) -> Value {
        let build = || match &schema.ty {
            Type::Object(object) => Value::object(
                object.fields().iter().map(|it| (it.name.clone(), Value::unknown(it.ty.clone()))).collect(),
            ),
            other => Value::unknown(other.clone()),
        };
        self.instances.borrow_mut().entry(schema).or_insert_with(build).clone()
    }

    pub(super) fn function(&self, module: &Module, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        let error = || {
            Diagnostic::error(CheckCode::UnknownProviderFunction, name.span).subject(SubjectKind::Function, &name.text)
        };
        let ["provider", local_name, function] = name.text.split("::").collect::<Vec<_>>()[..] else {
            return Err(error().detail("A provider's function is called as `provider::NAME::FUNCTION(...)`."));
        };
        let source = module.provider_source(local_name);
        if !module.requires_provider(local_name) && !module.damaged {
            return Err(error()
                .detail(format!("A module can call the functions of `{local_name}` only if its own `required_providers` lists it."))
                .help(format!("add it:\nterraform {{\n  required_providers {{\n    {local_name} = {{ source = \"{source}\" }}\n  }}\n}}")));
        }
        let Some(provider) = self.schema(&source, Some(name.span)) else { return Ok(None) };
        provider.function(function).map(Some).ok_or_else(|| {
            error()
                .detail(format!("{source} has no function `{function}`."))
                .suggest(function, provider.function_names())
        })
    }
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

/// The block's vertex, and what is wrong with it.
pub(super) fn check_block(scope: &ModuleScope, at: usize) -> (usize, Diagnostics) {
    let block = &scope.module.providers[at];
    let name = &block.name.local_name;
    let vertex = Vertex::Provider(at, block.name.to_string().into());
    let mut out = Vec::new();
    // An empty block only declares that the provider is used; what it requires may come from elsewhere.
    if !block.body.attributes.is_empty() || !block.body.blocks.is_empty() {
        let schema =
            scope.run.providers.schema(&scope.module.provider_source(name), Some(block.header)).map(|it| it.config());
        decode(&block.body, schema.as_deref(), Owner { name, mode: None }, &scope.place_of(vertex.clone()), &mut out);
    }
    (scope.graph.borrow_mut().add(vertex), out)
}
