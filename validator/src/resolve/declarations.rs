//! Goes through a module's declarations, and resolves the references in each of their expressions.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::graph::{Declaration, ProviderKey, Vertex, ends};
use super::order::order;
use super::place::{Place, Resolver};
use super::providers::{key_of, passed_as};
use super::{Providers, ResolvedModule, schema_path};
use crate::config::{Condition, Import, Module, ModuleCall, Output, ProviderRef, Repetition, Resource};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::dialect::Behaviour;
use crate::eval::{Reference, StaticPath, Target, references, static_list};
use crate::schema;
use crate::source::{Sources, Text};
use crate::syntax::{Attribute, Block};

pub(super) fn resolve<'a>(
    module: &'a Module,
    children: BTreeMap<&'a Text, Rc<ResolvedModule<'a>>>,
    providers: &Providers,
    sources: &Sources,
    out: &mut Diagnostics,
) -> ResolvedModule<'a> {
    let schemas = module.resources.iter().filter_map(|(address, it)| Some((address, providers.resource(module, it)?)));
    let resolver = Resolver {
        module,
        children,
        schemas: schemas.collect(),
        sources,
        graph: RefCell::default(),
        references: RefCell::default(),
        searches: Default::default(),
    };
    module.locals.values().for_each(|declared| local(&resolver, declared, out));
    for (name, variable) in &module.variables {
        let place = resolver.declare(Vertex::Object(Target::Variable(name.clone())), Declaration::Variable(variable));
        place.conditions(&variable.validations);
    }
    module.resources.values().for_each(|declared| resource(&resolver, declared, out));
    module.calls.values().for_each(|declared| call(&resolver, declared, out));
    module.outputs.values().for_each(|declared| output(&resolver, declared, out));
    for (name, check) in &module.checks {
        Place { check: Some(name), ..resolver.place() }.conditions(&check.asserts);
    }
    module.imports.iter().for_each(|declared| import(&resolver, declared));
    let inherited = provider_blocks(&resolver, providers);
    let Resolver { children, schemas, graph, references, .. } = resolver;
    let (graph, references) = (graph.into_inner(), references.into_inner());
    let order = order(graph.vertices.len(), &ends(&graph.edges)).sorted;
    ResolvedModule { module, children, graph, inherited, schemas, references, order, needs: OnceCell::new() }
}

impl Place<'_, '_> {
    fn conditions(&self, rules: &[Condition]) {
        rules
            .iter()
            .flat_map(|rule| [&rule.condition, &rule.error_message])
            .flatten()
            .for_each(|it| self.expression(it));
    }

    fn repetition(&self, repetition: &Repetition) {
        [&repetition.count, &repetition.for_each, &repetition.enabled]
            .into_iter()
            .flatten()
            .for_each(|expr| self.expression(expr));
    }

    /// A key needs its own values, and those that give the provider its instances.
    fn provider_key(&self, provider: &ProviderRef) {
        if let Some(key) = &provider.key {
            self.expression(key);
            self.resolver.module.provider_for_each(provider).into_iter().for_each(|expr| self.expression(expr));
        }
    }

    fn connection(&self, block: Option<&Block>) {
        block.into_iter().for_each(|block| self.body(&block.body, Some(&schema::connection())));
    }
}

fn local<'a>(resolver: &Resolver<'a, '_>, local: &'a Attribute, out: &mut Diagnostics) {
    let target = Target::Local(local.name.text.clone());
    let place = resolver.declare(Vertex::Object(target.clone()), Declaration::Local(local));
    for path in references(&local.value) {
        if let Some(Reference { span, .. }) = place.record(&path).filter(|reference| reference.target == target) {
            out.push(
                Diagnostic::error(CheckCode::SelfReference, span)
                    .detail(format!("`{target}` is defined in terms of itself."))
                    .help("a local cannot be reassigned: give the first value a name of its own"),
            );
        }
    }
}

fn resource<'a>(resolver: &Resolver<'a, '_>, resource: &'a Resource, out: &mut Diagnostics) {
    let declared = resolver.declare((&resource.address).into(), Declaration::Resource(resource));
    let outer = Place { check: resource.check.as_ref(), ..declared };
    let (inner, schema) = (outer.repeated(&resource.repetition), resolver.schema(resource));
    let (with_self, lifecycle) = (Place { own: Some(resource), ..inner }, &resource.lifecycle);
    Place { configuring: Some(resource), ..outer }.repetition(&resource.repetition);
    outer.depends_on(resource.depends_on.as_deref(), out);
    Place { configuring: Some(resource), ..inner }.body(&resource.body, schema);
    inner.provider_key(&resource.provider);
    inner.conditions(&lifecycle.preconditions);
    with_self.conditions(&lifecycle.postconditions);
    schema.into_iter().for_each(|schema| schema_path::check_ignored(schema, resource, out));
    for trigger in lifecycle.replace_triggered_by.as_deref().and_then(static_list).unwrap_or_default() {
        let paths = StaticPath::of(trigger).map_or_else(|| references(trigger), |path| vec![path]);
        paths.iter().for_each(|path| _ = inner.record(path));
    }
    let unordered = Place { owner: None, ..with_self };
    lifecycle.action_triggers.iter().flat_map(|trigger| &trigger.condition).for_each(|it| unordered.expression(it));
    if resource.provisioners.is_empty() { unordered } else { with_self }.connection(resource.connection.as_ref());
    for provisioner in &resource.provisioners {
        with_self.body(&provisioner.body, schema::provisioner(&provisioner.kind.text).as_deref());
        with_self.connection(provisioner.connection.as_ref());
    }
}

fn call<'a>(resolver: &Resolver<'a, '_>, call: &'a ModuleCall, out: &mut Diagnostics) {
    let name = &call.name.text;
    let outer = resolver.declare(Vertex::Call(name.clone()), Declaration::Call(call));
    outer.repetition(&call.repetition);
    outer.depends_on(call.depends_on.as_deref(), out);
    call.providers.iter().for_each(|passed| outer.repeated(&call.repetition).provider_key(&passed.in_parent));
    let whole = resolver.graph.borrow_mut().add(Vertex::Whole(name.clone()));
    resolver.graph.borrow_mut().depend(whole, Vertex::Call(name.clone()), None);
    for argument in &call.body.attributes {
        let vertex = Vertex::Input(name.clone(), argument.name.text.clone());
        resolver.graph.borrow_mut().depend(whole, vertex.clone(), None);
        let place = resolver.declare(vertex, Declaration::Input(call, argument)).repeated(&call.repetition);
        Place { lenient: true, ..place }.expression(&argument.value);
    }
}

fn output<'a>(resolver: &Resolver<'a, '_>, output: &'a Output, out: &mut Diagnostics) {
    let place = resolver.declare(Vertex::Output(output.name.text.clone()), Declaration::Output(output));
    place.depends_on(output.depends_on.as_deref(), out);
    place.conditions(&output.preconditions);
    output.value.iter().for_each(|value| place.expression(value));
}

fn import(resolver: &Resolver, import: &Import) {
    let target = import.own_target();
    let outer = Place { owner: target.map(|it| resolver.graph.borrow_mut().add(it.into())), ..resolver.place() };
    let inner = Place { has_each: import.for_each.is_some(), ..outer };
    let values = [&import.id, &import.identity].map(|expr| (expr, inner, CheckCode::ImportValue));
    for (expr, place, code) in values.into_iter().chain([(&import.for_each, outer, CheckCode::ForEach)]) {
        for path in expr.iter().flat_map(|expr| references(expr)) {
            if let Some(circular) = place.record(&path).filter(|it| target.is_some_and(|own| it.target == own.into())) {
                let error = Diagnostic::error(code, circular.span)
                    .detail("This refers to the resource that is to be imported, which does not exist yet.")
                    .help("put the value in a local, and use that both here and in the resource");
                let is_seen = resolver.module.dialect.does(Behaviour::ValidatesImportTarget);
                resolver.keep(&path, vec![error.latent_unless(is_seen)]);
            }
        }
    }
}

/// Ties whatever uses a provider to the block that configures it. Gives the configurations that have none here.
fn provider_blocks(resolver: &Resolver, providers: &Providers) -> Vec<(ProviderKey, usize)> {
    let module = resolver.module;
    let mut in_use: BTreeMap<ProviderKey, usize> = BTreeMap::new();
    let mut use_configuration = |key: ProviderKey| {
        let add = |key: &ProviderKey| resolver.graph.borrow_mut().add(Vertex::Configuration(key.clone().into()));
        *in_use.entry(key).or_insert_with_key(add)
    };
    let mut by_name = BTreeMap::new();
    for Resource { address, provider, .. } in module.resources.values() {
        let name = (&provider.local_name, &provider.alias);
        let configuration = *by_name.entry(name).or_insert_with(|| use_configuration(key_of(provider, module)));
        let mut graph = resolver.graph.borrow_mut();
        let user = graph.add(address.into());
        graph.edges.push((user, configuration, None));
    }
    for (name, child) in &resolver.children {
        let passed = child.inherited.iter().filter_map(|(key, _)| passed_as(key, &module.calls[*name], child.module));
        passed.for_each(|key| _ = use_configuration(key));
    }
    for (at, block) in module.providers.iter().enumerate() {
        let (vertex, configuration) =
            (Vertex::Provider(at, block.name.to_string().into()), in_use.remove(&key_of(&block.name, module)));
        let place = resolver.declare(vertex.clone(), Declaration::Provider { block, used: configuration.is_some() });
        block.for_each.iter().for_each(|expr| place.expression(expr));
        Place { has_each: block.for_each.is_some(), ..place }
            .body(&block.body, providers.configuration(module, block).as_deref());
        configuration.into_iter().for_each(|from| resolver.graph.borrow_mut().depend(from, vertex.clone(), None));
    }
    in_use.into_iter().collect()
}
