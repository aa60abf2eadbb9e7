//! `module` blocks.

use std::collections::BTreeMap;

use super::{Layout, Reader};
use crate::config::shape::Shape;
use crate::config::{ModuleCall, PassedProvider};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::eval::written::is_broken;
use crate::syntax::{Block, Expr, ExprKind};

const CALL: Layout = Layout::new("a `module` block")
    .optional(&["source", "version", "count", "for_each", "depends_on", "providers", "ignore_nested_deprecations"])
    .blocks(&[("lifecycle", &[]), ("locals", &[]), ("provider", &["type"]), ("_", &[])]);

/// Whether a `module` block reads this name itself, so that it cannot be an input.
pub(super) fn is_meta_name(name: &str) -> bool {
    CALL.is_argument(name) || CALL.labels(name).is_some()
}

impl Reader<'_> {
    pub(super) fn call(&mut self, block: &Block) -> ModuleCall {
        let name = block.labels[0].clone();
        self.check_name(&name, "Invalid module instance name");
        let (content, mut body) = self.split(&block.body, &CALL);
        self.require_or_respell("source", &content, &block.body, &CALL);
        self.reserved_blocks(&content, &["lifecycle", "locals", "provider"], "module");
        self.unescape(&content, &mut body);
        self.flag(&content, "ignore_nested_deprecations");
        let passed = content.get("providers").map(|providers| self.passed_providers(&providers.value));
        let (providers, whole) = passed.unwrap_or((Vec::new(), true));
        ModuleCall {
            name,
            header: block.header,
            source: content.expr("source"),
            version: content.expr("version"),
            providers,
            providers_damaged: !whole || body.damaged,
            repetition: self.repetition(&content),
            depends_on: self.reference_list(content.get("depends_on")),
            body,
        }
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
