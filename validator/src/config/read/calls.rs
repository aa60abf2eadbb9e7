//! `module` blocks.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reader::{Content, reserved_block};
use super::{Layout, Reader};
use crate::config::shape::Shape;
use crate::config::{ModuleCall, PassedProvider};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::Feature;
use crate::eval;
use crate::eval::written::is_broken;
use crate::syntax::{Block, Expr, ExprKind};

const CALL: Layout = Layout::new("a `module` block")
    .optional(&["source", "version", "count", "for_each", "depends_on", "providers", "ignore_nested_deprecations"])
    .blocks(&[("lifecycle", &[]), ("locals", &[]), ("provider", &["type"]), ("_", &[])])
    .features(&[("ignore_nested_deprecations", Feature::NestedDeprecations)]);

const CALL_LIFECYCLE: Layout = Layout::new("the `lifecycle` of a `module` block").optional(&["enabled"]);

impl Reader<'_> {
    /// Whether a `module` block reads this name itself, so that it cannot be an input.
    pub(super) fn is_meta_name(&self, name: &str) -> bool {
        CALL.in_dialect(self.dialect).is_argument(name) || CALL.labels(name).is_some()
    }

    pub(super) fn call(&mut self, block: &Block) -> ModuleCall {
        let name = block.labels[0].clone();
        self.check_name(&name, "Invalid module instance name");
        let (content, mut body) = self.split(&block.body, &CALL);
        self.require_or_respell("source", &content, &block.body, &CALL);
        self.reserved_blocks(&content, &["locals", "provider"], "module");
        let lifecycle = self.call_lifecycle(&content);
        self.unescape(&content, &mut body);
        self.flag(&content, "ignore_nested_deprecations");
        let passed = content.get("providers").map(|providers| self.passed_providers(&providers.value));
        let (providers, whole) = passed.unwrap_or((Vec::new(), true));
        ModuleCall {
            name,
            header: block.header,
            source: self.address_part(&content, "source"),
            version: self.address_part(&content, "version"),
            providers,
            providers_damaged: !whole || body.damaged,
            repetition: self.repetition(&content, lifecycle.get("enabled")),
            depends_on: self.reference_list(content.get("depends_on")),
            body,
        }
    }

    fn call_lifecycle(&mut self, content: &Content) -> Content {
        if self.dialect.has(Feature::Enabled) {
            let Some(block) = self.single(content, "lifecycle") else { return Content::default() };
            self.uses(Feature::Enabled, block.header);
            return self.content(&block.body, &CALL_LIFECYCLE);
        }
        for block in content.all("lifecycle") {
            let error = reserved_block(block, "module")
                .help("remove it: only resources and data sources have a `lifecycle` block");
            let is_for_opentofu = block.body.attribute("enabled").is_some();
            self.out.push(if is_for_opentofu { self.dialect.lacking(Feature::Enabled, error) } else { error });
        }
        Content::default()
    }

    /// `source` or `version`, unless it needs evaluating and the dialect cannot.
    fn address_part(&mut self, content: &Content, name: &str) -> Option<Arc<Expr>> {
        let expr = content.expr(name)?;
        let computed = eval::why_not_constant(&expr);
        computed.is_none_or(|error| self.needs(Feature::SourceExpression, expr.span, || error)).then_some(expr)
    }

    /// The entries of `providers`, and whether all could be read.
    pub(super) fn passed_providers(&mut self, expr: &Expr) -> (Vec<PassedProvider>, bool) {
        let ExprKind::Object(items) = &expr.kind else {
            if !is_broken(expr) {
                self.out.push(
                    Diagnostic::error(ConfigCode::StaticReference, expr.span)
                        .detail("`providers` is read before anything is evaluated, so it must be a map written out in `{...}`.")
                        .help("give the child's name on the left, and this module's on the right:\nproviders = { aws = aws.west }"),
                );
            }
            return (Vec::new(), false);
        };
        let mut passed = Vec::new();
        let mut seen = BTreeMap::new();
        for item in items {
            let (in_child, in_parent) =
                (self.provider_key(&item.key), self.provider_reference(&item.value, "providers"));
            let (Some(in_child), Some(in_parent)) = (in_child, in_parent) else { continue };
            if in_child.key.is_some() {
                self.out.push(
                    Diagnostic::error(ConfigCode::ProviderReference, in_child.span)
                        .summary("Invalid module provider configuration")
                        .detail("A module is given one instance under each name, so the left side has no key."),
                );
            }
            match seen.insert(in_child.to_string(), in_child.span) {
                None => passed.push(PassedProvider { in_child, in_parent }),
                Some(first) => self.out.push(
                    Diagnostic::error(ConfigCode::DuplicateArgument, in_parent.span)
                        .summary("Duplicate provider address")
                        .detail(format!("The module can be given only one configuration as `{in_child}`."))
                        .related(first, "first given here"),
                ),
            }
        }
        let whole = passed.len() == items.len();
        (passed, whole)
    }
}
