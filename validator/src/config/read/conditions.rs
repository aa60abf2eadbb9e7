//! `validation`, `precondition`, `postcondition` and `assert` blocks, and the `check` block around the last.

use super::reader::Content;
use super::references::attribute_names;
use super::{Layout, Reader};
use crate::config::{Check, Condition, Resource, ResourceAddress};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::Feature;
use crate::eval::written::is_broken;
use crate::eval::{self, StaticPath};
use crate::schema::Mode;
use crate::syntax::{Block, Expr, ExprKind};

const CONDITION: Layout = Layout::new("a condition block").required(&["condition", "error_message"]);
const CHECK: Layout = Layout::new("a `check` block").blocks(&[("data", &["type", "name"]), ("assert", &[])]);

impl Reader<'_> {
    /// The nested blocks of one kind.
    pub(super) fn conditions(&mut self, content: &Content, kind: &'static str) -> Vec<Condition> {
        content.all(kind).filter_map(|block| self.condition(block)).collect()
    }

    fn condition(&mut self, block: &Block) -> Option<Condition> {
        let kind = &block.kind.text;
        if self.overriding {
            self.out.push(
                Diagnostic::error(ConfigCode::CannotOverride, block.header)
                    .summary(format!("Can't override {kind} blocks"))
                    .detail(format!("An override file cannot hold `{kind}` blocks."))
                    .help("move it to the original declaration"),
            );
            return None;
        }
        let content = self.content(&block.body, &CONDITION);
        let condition = content.expr("condition");
        if let Some(condition) = condition.as_deref().filter(|expr| is_whole(expr) && eval::references(expr).is_empty())
        {
            self.out.push(
                Diagnostic::error(ConfigCode::PointlessCondition, condition.span)
                    .summary(format!("Invalid {kind} expression"))
                    .detail("This condition refers to nothing, so its result never changes."),
            );
        }
        Some(Condition { header: block.header, condition, error_message: content.expr("error_message") })
    }

    pub(super) fn validations(&mut self, content: &Content, variable: &str) -> Vec<Condition> {
        let validations = self.conditions(content, "validation");
        let is_subject = |path: &StaticPath| attribute_names(path).take(2).eq(["var", variable]);
        for condition in validations.iter().filter_map(|validation| validation.condition.as_deref()) {
            if is_whole(condition) && !eval::references(condition).iter().any(is_subject) {
                self.out.push(
                    Diagnostic::error(ConfigCode::PointlessCondition, condition.span)
                        .detail(format!(
                            "A validation of `{variable}` must test it, and this one never uses `var.{variable}`."
                        ))
                        .help(format!("use `var.{variable}` in it, or move the rule to the variable that it tests")),
                );
            }
        }
        for expr in validations.iter().flat_map(|it| [&it.condition, &it.error_message]).flatten() {
            for other in eval::references(expr).iter().filter(|path| !is_subject(path)).map(StaticPath::span) {
                self.needs(Feature::ValidationReferences, other, || {
                    Diagnostic::error(ConfigCode::PointlessCondition, other)
                        .summary("Invalid reference in variable validation")
                });
            }
        }
        validations
    }

    /// The conditions in a `lifecycle` block, which may reach their own resource only through `self`.
    pub(super) fn resource_conditions(
        &mut self,
        content: &Content,
        kind: &'static str,
        owner: &ResourceAddress,
    ) -> Vec<Condition> {
        let mut conditions = self.conditions(content, kind);
        let names = [super::block_kind(owner.mode), &owner.kind, &owner.name];
        let is_owner = |path: &StaticPath| {
            attribute_names(path).take(3).eq(names)
                || owner.mode == Mode::Managed && attribute_names(path).take(2).eq(names[1..].iter().copied())
        };
        for slot in conditions.iter_mut().flat_map(|block| [&mut block.condition, &mut block.error_message]) {
            // Taken out of the model, where it would show up again as a cycle.
            if let Some(expr) = slot.take_if(|expr| eval::references(expr).iter().any(is_owner)) {
                self.out.push(
                    Diagnostic::error(ConfigCode::ConditionSelfReference, expr.span)
                        .summary(format!("Invalid reference in {kind}"))
                        .detail(format!("`{owner}` cannot refer to itself by name."))
                        .help(format!("in a postcondition, write `self` in place of `{owner}`")),
                );
            }
        }
        conditions
    }

    /// A `check` block, and the data sources declared in it.
    pub(super) fn check(&mut self, block: &Block) -> (Check, Vec<Resource>) {
        let name = &block.labels[0];
        self.check_name(name, "Invalid check block name");
        let content = self.content(&block.body, &CHECK);
        let mut data: Vec<Resource> = Vec::new();
        for nested in content.all("data") {
            if let Some(first) = data.first() {
                self.out.push(
                    Diagnostic::error(ConfigCode::InvalidCheck, nested.header)
                        .summary("Multiple data resource blocks")
                        .detail("A `check` block can hold only one data source.")
                        .related(first.header, "the first one")
                        .help("move this one to the top level, or to a check of its own"),
                );
            }
            data.push(self.scoped_data(nested, &name.text));
        }
        let asserts = self.conditions(&content, "assert");
        if asserts.is_empty() && !block.body.damaged {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidCheck, block.header)
                    .detail("A `check` block needs at least one `assert`.")
                    .help("add one:\nassert {\n  condition     = ...\n  error_message = \"...\"\n}"),
            );
        }
        (Check { header: block.header, asserts }, data)
    }
}

/// Whether no reference can have been lost from the expression to a syntax error.
fn is_whole(expr: &Expr) -> bool {
    !is_broken(expr) && !matches!(&expr.kind, ExprKind::JsonString(string) if string.template.is_err())
}
