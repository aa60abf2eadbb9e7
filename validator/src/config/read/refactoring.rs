//! `moved`, `removed` and `import` blocks.

use std::collections::BTreeMap;

use super::address::{Address, Keys};
use super::reader::Content;
use super::references::Dotted;
use super::resources::implied_provider;
use super::{Layout, Reader};
use crate::config::{Import, ImportTarget, Module, Move, Removal, ResourceAddress};
use crate::diagnostic::{ConfigCode, DecodeCode, Diagnostic};
use crate::dialect::{Behaviour, Feature};
use crate::eval;
use crate::eval::written::is_broken;
use crate::schema::Mode;
use crate::source::Span;
use crate::syntax::{Attribute, Block};

const MOVED: Layout = Layout::new("a `moved` block").required(&["from", "to"]);

const REMOVED: Layout = Layout::new("a `removed` block")
    .required(&["from"])
    .blocks(&[("lifecycle", &[]), ("connection", &[]), ("provisioner", &["type"])])
    .features(&[
        ("lifecycle", Feature::RemovedLifecycle),
        ("connection", Feature::RemovedConnection),
        ("provisioner", Feature::RemovedProvisioner),
    ]);

const REMOVED_LIFECYCLE: Layout = Layout::new("the `lifecycle` of a `removed` block").optional(&["destroy"]);

const IMPORT: Layout = Layout::new("an `import` block")
    .required(&["to"])
    .optional(&["id", "identity", "for_each", "provider"])
    .features(&[("identity", Feature::ImportIdentity), ("for_each", Feature::ImportForEach)]);

impl Reader<'_> {
    fn address(&mut self, attribute: &Attribute, dotted: Option<Dotted<'_>>, keys: Keys) -> Option<Address> {
        let Some(dotted) = dotted else {
            self.not_static(&attribute.value, &attribute.name.text);
            return None;
        };
        Address::parse(&dotted, keys, self.dialect).map_err(|problem| self.out.push(problem)).ok()
    }

    pub(super) fn constant_address(&mut self, content: &Content, name: &str, keys: Keys) -> Option<Address> {
        let attribute = content.get(name)?;
        self.address(attribute, Dotted::constant(&attribute.value), keys)
    }

    /// Whether the objects exist, and whether moves conflict, is for `plan` to say.
    pub(super) fn moved(&mut self, block: &Block) -> Option<Move> {
        let content = self.content(&block.body, &MOVED);
        let [from, to] = ["from", "to"].map(|name| self.constant_address(&content, name, Keys::Allowed));
        let is_ephemeral = |address: &Address| address.resource.as_ref().is_some_and(|it| it.mode == Mode::Ephemeral);
        let is_movable = |address: &Option<Address>| address.as_ref().is_some_and(|address| !is_ephemeral(address));
        let has_both = content.get("from").and(content.get("to")).is_some();
        if has_both && ![&from, &to].into_iter().all(is_movable) && self.dialect.does(Behaviour::BlamesHeader) {
            let error =
                Diagnostic::error(ConfigCode::InvalidAddress, block.header).summary("Invalid \"moved\" address");
            self.out
                .push(error.detail("`from` and `to` are each the address of a module, a resource or a data source."));
        }
        let (from, to) = from.zip(to)?;
        if from.resource.is_some() != to.resource.is_some() {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidAddress, block.header)
                    .summary("Invalid \"moved\" addresses")
                    .detail("One of `from` and `to` is a module, and the other is a resource.")
                    .help("to move a resource into or out of a module, name it there too:\nmodule.NAME.TYPE.NAME"),
            );
        }
        Some(Move { header: block.header, from, to })
    }

    pub(super) fn removed(&mut self, block: &Block) -> Option<Removal> {
        let content = self.content(&block.body, &REMOVED);
        let from = self.constant_address(&content, "from", Keys::Refused);
        self.check_removed(block, &content, from.as_ref().map(|from| from.resource.as_ref()));
        self.check_destroy(block, &content);
        Some(Removal { header: block.header, from: from? })
    }

    /// `from` holds the resource, unless the address is that of a module.
    fn check_removed(&mut self, block: &Block, content: &Content, from: Option<Option<&ResourceAddress>>) {
        let forgotten = from.flatten().and_then(|resource| match resource.mode {
            Mode::Data => Some(("Data source address not allowed", "A data source")),
            Mode::Ephemeral => Some(("Ephemeral resource address is not allowed", "An ephemeral resource")),
            Mode::Managed | Mode::Action => None,
        });
        if let Some(((summary, what), attribute)) = forgotten.zip(content.get("from")) {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidAddress, attribute.value.span)
                    .summary(summary)
                    .detail(format!("{what} is forgotten as soon as its block is deleted."))
                    .help("delete this `removed` block"),
            );
        }
        let misplaced = |block: &Block| {
            Diagnostic::error(ConfigCode::Misplaced, block.header).summary(format!("Invalid {} block", block.kind.text))
        };
        if matches!(from, Some(None)) {
            let nested = content.all("connection").chain(content.all("provisioner"));
            let detail = "Provisioners belong to a resource, and this block removes a module.";
            let outer = || Diagnostic::error(ConfigCode::Misplaced, block.header).summary("Invalid \"removed\" block");
            let blames_outer = self.dialect.does(Behaviour::BlamesHeader);
            return self.out.extend(nested.map(|it| if blames_outer { outer() } else { misplaced(it) }.detail(detail)));
        }
        self.single(content, "connection");
        for nested in content.all("provisioner") {
            if self.provisioner(nested).is_some_and(|(_, on_destroy)| !on_destroy) && !nested.body.damaged {
                let detail = "A resource that is being removed is never created, so this provisioner could not run.";
                self.out.push(misplaced(nested).detail(detail).help("run it on the way out:\nwhen = destroy"));
            }
        }
    }

    fn check_destroy(&mut self, block: &Block, content: &Content) {
        let mut is_set = false;
        for lifecycle in content.all("lifecycle") {
            let content = self.content(&lifecycle.body, &REMOVED_LIFECYCLE);
            self.flag(&content, "destroy");
            is_set |= content.get("destroy").is_some();
        }
        if self.dialect.does(Behaviour::AsksForDestroy) {
            self.single(content, "lifecycle");
            self.out.extend((!is_set).then(|| {
                Diagnostic::warning(DecodeCode::TooFewBlocks, block.header)
                    .summary("Missing lifecycle from the removed block")
                    .detail("Unless told, OpenTofu forgets the object, where Terraform destroys it.")
                    .help("say which is meant:\nlifecycle {\n  destroy = false\n}")
            }));
        }
    }

    /// `imported` holds the addresses that earlier blocks import to.
    pub(super) fn import(&mut self, block: &Block, imported: &mut BTreeMap<String, Span>) -> Import {
        let content = self.content(&block.body, &IMPORT);
        let problem = Diagnostic::error(ConfigCode::InvalidImport, block.header);
        match (content.get("id"), content.get("identity")) {
            (Some(_), Some(_)) => self.out.push(problem.detail("`id` and `identity` each name the object: keep one.")),
            (None, None) if !self.dialect.has(Feature::ImportIdentity) => {
                self.require("id", &content, &block.body, &IMPORT)
            }
            (None, None) if !block.body.damaged => self.out.push(
                problem
                    .detail("Nothing says which object to import.")
                    .help("add its `id`, or its `identity`:\nid = \"...\""),
            ),
            _ => {}
        }
        if let Some(id) = content.get("id")
            && let Some(error) = eval::why_not_constant(&id.value)
        {
            self.needs(Feature::ImportIdExpression, id.value.span, || error);
        }
        if let Some(to) =
            content.get("to").filter(|to| Dotted::of(&to.value).is_some() && Dotted::constant(&to.value).is_none())
        {
            self.needs(Feature::ImportForEach, to.value.span, || {
                Diagnostic::error(ConfigCode::StaticReference, to.value.span)
            });
        }
        let target = content.get("to").and_then(|to| self.import_target(block, to, imported));
        let provider = match content.get("provider") {
            Some(provider) => self.provider_reference(&provider.value, "provider"),
            None => target.as_ref().map(|target| implied_provider(&target.resource.kind, target.span)),
        };
        Import {
            header: block.header,
            to: content.expr("to").filter(|_| target.is_some()),
            target,
            provider,
            provider_argument: content.get("provider").map(Attribute::span),
            id: content.expr("id"),
            identity: content.expr("identity"),
            for_each: content.expr("for_each"),
        }
    }

    fn import_target(
        &mut self,
        block: &Block,
        to: &Attribute,
        imported: &mut BTreeMap<String, Span>,
    ) -> Option<ImportTarget> {
        let span = to.value.span;
        let address = self.address(to, Dotted::of(&to.value), Keys::Allowed);
        if address.as_ref().is_some_and(|address| address.resource.is_none()) {
            let detail = "This is a module. Each resource in it is imported by a block of its own.";
            self.out.push(Diagnostic::error(ConfigCode::InvalidAddress, span).detail(detail));
        }
        let takes_any = !self.dialect.does(Behaviour::RefusesImportedData);
        let is_importable = |it: &Address| it.resource.as_ref().is_some_and(|it| it.mode == Mode::Managed || takes_any);
        let Some(Address { calls, resource: Some(resource), keyed, canonical }) = address.filter(is_importable) else {
            self.out.extend((!is_broken(&to.value)).then(|| {
                Diagnostic::error(ConfigCode::InvalidImport, to.span())
                    .summary("Invalid import address")
                    .detail("`to` must be the address of a `resource` block, such as `aws_instance.web`.")
            }));
            return None;
        };
        let span = if self.dialect.does(Behaviour::BlamesHeader) { block.header } else { span };
        let target = ImportTarget { span, calls, resource, keyed };
        if let Some(instance) = canonical
            && let Some(first) = super::insert(imported, instance.clone(), span, |first| *first)
        {
            let names_instance = self.dialect.does(Behaviour::NamesImportedInstance);
            let (span, named) = if names_instance { (block.header, instance) } else { (span, target.to_string()) };
            self.out.push(
                Diagnostic::error(ConfigCode::Duplicate, span)
                    .summary(format!("Duplicate import configuration for \"{named}\""))
                    .detail("Only one object can be imported to an address.")
                    .related(first, "also imported to here"),
            );
        }
        Some(target)
    }

    /// An import names a provider only where it agrees with its target, or where there is no target to say.
    pub(super) fn check_import_providers(&mut self, module: &Module) {
        for import in &module.imports {
            let (Some(span), Some(provider), Some(target)) =
                (import.provider_argument, &import.provider, &import.target)
            else {
                continue;
            };
            let help = match module.resources.get(&target.resource) {
                _ if !target.calls.is_empty() => "remove it, and use `providers` in the `module` block".into(),
                Some(resource) if resource.names_provider() && resource.provider.same_as(provider) => continue,
                Some(_) => format!("remove it, and set it in `{target}`:\nprovider = {provider}"),
                None => continue,
            };
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidImport, span)
                    .summary("Invalid import provider argument")
                    .detail(format!("`{target}` is imported with the provider that its own configuration chooses."))
                    .help(help),
            );
        }
    }
}
