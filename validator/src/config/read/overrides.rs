//! Lays the blocks of an override file over the declarations that they name.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Builder;
use crate::config::{Repetition, Resource};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::Behaviour;
use crate::schema::Mode;
use crate::source::{Span, Text};
use crate::syntax::{Block, Body, Expr, ExprKind};

impl Builder<'_> {
    pub(super) fn override_with(&mut self, block: &Block) {
        let kind = block.kind.text.as_str();
        let summary = match kind {
            "variable" => return self.override_variable(block),
            "output" => return self.override_output(block),
            "locals" => return self.override_locals(block),
            "module" => return self.override_call(block),
            "provider" => return self.override_provider(block),
            "removed" => {
                self.reader.removed(block);
                if !self.module.dialect.does(Behaviour::OverridesEveryBlock) {
                    return;
                }
                "Cannot override 'Removed' blocks"
            }
            "moved" => {
                self.reader.moved(block);
                "Cannot override 'moved' blocks"
            }
            "import" => {
                self.reader.import(block, &mut BTreeMap::new());
                "Cannot override 'import' blocks"
            }
            "check" => "Can't override check blocks",
            _ => {
                let over = self.reader.resource(block);
                return self.override_resource(over);
            }
        };
        self.reader.out.push(
            Diagnostic::error(ConfigCode::CannotOverride, block.header)
                .summary(summary)
                .detail(format!("An override file cannot hold `{kind}` blocks."))
                .help("move it to a file whose name does not end in `override`"),
        );
    }

    fn nothing_to_override(&mut self, address: String, span: Span, summary: &'static str) {
        if !self.module.may_have_lost(&address) {
            self.reader.out.push(
                Diagnostic::error(ConfigCode::NothingToOverride, span)
                    .summary(summary)
                    .detail(format!(
                        "An override file only changes what other files declare, and none declares `{address}`."
                    ))
                    .help("to declare it, move it to a file whose name does not end in `override`"),
            );
        }
        self.module.lost.insert(address.into());
    }

    fn refuse_depends_on(&mut self, depends_on: Option<&Arc<Expr>>) {
        if let Some(ExprKind::Tuple(items)) = depends_on.map(|list| &list.kind)
            && let Some(first) = items.first()
        {
            self.reader.out.push(
                Diagnostic::error(ConfigCode::CannotOverride, first.span)
                    .detail("An override file cannot set `depends_on`.")
                    .help("move it to the original declaration"),
            );
        }
    }

    fn override_variable(&mut self, block: &Block) {
        let over = self.reader.variable(block);
        let Some(base) = self.module.variables.get_mut(&over.name.text) else {
            let address = format!("var.{}", over.name.text);
            return self.nothing_to_override(address, block.header, "Missing base variable declaration to override");
        };
        replace_if_set(block, "type", &mut base.constraint, over.constraint);
        replace_if_set(block, "type", &mut base.has_type, over.has_type);
        replace_if_set(block, "default", &mut base.default, over.default);
        replace_if_set(block, "default", &mut base.default_expr, over.default_expr);
        replace_if_set(block, "nullable", &mut base.nullable, over.nullable);
        replace_if_set(block, "const", &mut base.constant, over.constant);
        replace_if_set(block, "sensitive", &mut base.sensitive, over.sensitive);
        replace_if_set(block, "ephemeral", &mut base.ephemeral, over.ephemeral);
        replace_if_set(block, "deprecated", &mut base.deprecated, over.deprecated);
        self.reader.settle_default(base, block.header);
    }

    fn override_output(&mut self, block: &Block) {
        let over = self.reader.output(block);
        self.refuse_depends_on(over.depends_on.as_ref());
        let Some(base) = self.module.outputs.get_mut(&over.name.text) else {
            let address = format!("output.{}", over.name.text);
            return self.nothing_to_override(address, block.header, "Missing base output definition to override");
        };
        replace_if_set(block, "value", &mut base.value, over.value);
        replace_if_set(block, "type", &mut base.constraint, over.constraint);
        replace_if_set(block, "sensitive", &mut base.sensitive, over.sensitive);
        replace_if_set(block, "ephemeral", &mut base.ephemeral, over.ephemeral);
        replace_if_set(block, "deprecated", &mut base.deprecated, over.deprecated);
    }

    fn override_locals(&mut self, block: &Block) {
        for over in self.reader.locals(block) {
            match self.module.locals.get_mut(&over.name.text) {
                Some(base) => *base = over,
                None => {
                    let address = format!("local.{}", over.name.text);
                    self.nothing_to_override(
                        address,
                        over.name.span,
                        "Missing base local value definition to override",
                    );
                }
            }
        }
    }

    fn override_call(&mut self, block: &Block) {
        let over = self.reader.call(block);
        self.refuse_depends_on(over.depends_on.as_ref());
        let Some(base) = self.module.calls.get_mut(&over.name.text) else {
            let address = format!("module.{}", over.name.text);
            return self.nothing_to_override(address, block.header, "Missing module call to override");
        };
        replace_if_set(block, "source", &mut base.source, over.source);
        replace_if_set(block, "version", &mut base.version, over.version);
        base.providers_damaged |= over.providers_damaged;
        if !over.providers.is_empty() {
            base.providers = over.providers;
        }
        merge_repetition(&mut base.repetition, over.repetition);
        merge_body(&mut base.body, over.body);
    }

    fn override_provider(&mut self, block: &Block) {
        let Some(over) = self.reader.provider(block) else { return };
        match self.providers.get(&(over.name.local_name.clone(), over.name.alias.clone())) {
            Some(&at) => {
                let base = &mut self.module.providers[at];
                replace_if_set(block, "version", &mut base.versions, over.versions);
                merge_body(&mut base.body, over.body);
            }
            None => {
                // Every provider has a default configuration, written or not.
                if over.name.alias.is_some() {
                    let address = format!("provider.{}", over.name);
                    self.nothing_to_override(address, block.header, "Missing base provider configuration for override");
                }
                self.declare_provider(over);
            }
        }
    }

    fn override_resource(&mut self, over: Resource) {
        let summary = match over.address.mode {
            Mode::Ephemeral if self.module.dialect.does(Behaviour::OverridesEveryBlock) => {
                "Missing ephemeral resource to override"
            }
            // Terraform reads these in an override file, and then leaves them out.
            Mode::Ephemeral => return,
            Mode::Data => "Missing data resource to override",
            Mode::Managed | Mode::Action => "Missing resource to override",
        };
        self.refuse_depends_on(over.depends_on.as_ref());
        let Some(base) = self.module.resources.get_mut(&over.address) else {
            return self.nothing_to_override(over.address.to_string(), over.header, summary);
        };
        if over.names_provider() {
            base.provider = over.provider;
        }
        if !over.provisioners.is_empty() {
            base.provisioners = over.provisioners;
        }
        if !over.lifecycle.action_triggers.is_empty() {
            base.lifecycle.action_triggers = over.lifecycle.action_triggers;
        }
        let has_items = |list: &Arc<Expr>| matches!(&list.kind, ExprKind::Tuple(items) if !items.is_empty());
        let ignored = over.lifecycle.ignore_changes.filter(has_items);
        base.lifecycle.ignore_changes = ignored.or(base.lifecycle.ignore_changes.take());
        base.connection = over.connection.or(base.connection.take());
        merge_repetition(&mut base.repetition, over.repetition);
        merge_body(&mut base.body, over.body);
    }
}

fn replace_if_set<T>(block: &Block, argument: &str, base: &mut T, over: T) {
    if block.body.attribute(argument).is_some() {
        *base = over;
    }
}

fn merge_repetition(base: &mut Repetition, over: Repetition) {
    base.count = over.count.or(base.count.take());
    base.for_each = over.for_each.or(base.for_each.take());
}

/// An argument replaces its namesake, and a nested block replaces all of its kind, those made by `dynamic` too.
fn merge_body(base: &mut Body, over: Body) {
    let kind = |block: &Block| match block.labels.first() {
        Some(label) if block.kind.text == "dynamic" => label.text.clone(),
        _ => block.kind.text.clone(),
    };
    let arguments = over.attributes.iter().map(|attribute| attribute.name.text.clone());
    let replaced: FxHashSet<Text> = arguments.chain(over.blocks.iter().map(kind)).collect();
    base.attributes.retain(|attribute| !replaced.contains(&attribute.name.text));
    base.blocks.retain(|block| !replaced.contains(&kind(block)));
    base.json |= over.json && !over.attributes.is_empty();
    base.damaged |= over.damaged;
    base.attributes.extend(over.attributes);
    base.blocks.extend(over.blocks);
}
