//! `provider` blocks, and references to them.

use std::sync::Arc;

use super::reader::Content;
use super::references::Dotted;
use super::{Layout, Reader};
use crate::config::{ProviderConfig, ProviderRef};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::Feature;
use crate::eval::written::{bare_key, is_broken};
use crate::schema::ProviderSource;
use crate::source::{Span, Text};
use crate::syntax::{Block, Expr, ExprKind, Name, StepKind};

const PROVIDER: Layout = Layout::new("a `provider` block")
    .optional(&["alias", "version", "count", "depends_on", "for_each", "source"])
    .blocks(&[("lifecycle", &[]), ("locals", &[]), ("_", &[])]);

impl Reader<'_> {
    /// `None` where the block's name or alias could not be read.
    pub(super) fn provider(&mut self, block: &Block) -> Option<ProviderConfig> {
        let label = &block.labels[0];
        if !self.check_local_name(&label.text, block.header) {
            return None;
        }
        let (content, mut body) = self.split(&block.body, &PROVIDER);
        for attribute in &content.attributes {
            let name = attribute.name.text.as_str();
            let help = match name {
                "alias" | "version" => continue,
                "for_each" if self.uses(Feature::ProviderForEach, attribute.name.span) => continue,
                "source" => "move it to this provider's entry in `required_providers`",
                "depends_on" => "remove it: a provider waits for whatever its arguments refer to",
                _ => "write one `provider` block for each configuration, each with its own `alias`",
            };
            let error = Diagnostic::error(ConfigCode::ReservedName, attribute.name.span)
                .summary("Reserved argument name in provider block")
                .detail(format!("`{name}` has no meaning in a `provider` block, and Terraform reserves the name."))
                .help(help);
            self.out.push(if name == "for_each" {
                self.dialect.lacking(Feature::ProviderForEach, error)
            } else {
                error
            });
        }
        self.reserved_blocks(&content, &["lifecycle", "locals"], "provider");
        self.unescape(&content, &mut body);
        let versions = content.get("version").map(|version| {
            let (name, written) = (&label.text, self.sources.quote(version.value.span));
            self.out.push(
                Diagnostic::warning(ConfigCode::ProviderVersion, version.value.span)
                    .detail("A provider's version belongs in `required_providers`.")
                    .help(format!(
                        "move it there:\nterraform {{\n  required_providers {{\n    {name} = {{ version = {written} }}\n  }}\n}}"
                    )),
            );
            self.provider_versions(&version.value, version.span())
        });
        let alias = self.alias(&content)?;
        let for_each = content.expr("for_each").filter(|_| self.dialect.has(Feature::ProviderForEach));
        if let (Some(for_each), None) = (&for_each, &alias) {
            self.out.push(
                Diagnostic::error(ConfigCode::ProviderReference, for_each.span)
                    .summary("Alias required when using \"for_each\"")
                    .detail("A provider has one default configuration, so only one with an alias can be repeated.")
                    .help("name it:\nalias = \"by_region\""),
            );
        }
        let name = ProviderRef { local_name: label.text.clone(), alias, key: None, span: label.span };
        Some(ProviderConfig { name, header: block.header, versions, for_each, body })
    }

    /// The `alias` of a provider's block, if it has one. `None` where it could not be read.
    pub(super) fn alias(&mut self, content: &Content) -> Option<Option<Text>> {
        let Some(attribute) = content.get("alias") else { return Some(None) };
        let alias = Name { text: self.text(content, "alias")?, span: attribute.value.span };
        self.check_name(&alias, "Invalid provider configuration alias");
        Some(Some(alias.text))
    }

    /// Whether a module may call a provider by this name. Reports it at `span` if not.
    pub(super) fn check_local_name(&mut self, name: &str, span: Span) -> bool {
        let folded = name.to_lowercase();
        let detail = match ProviderSource::check_part(&folded) {
            Ok(()) if folded == name => return true,
            Ok(()) => "A provider's name is written in lower case.",
            Err(_) => "A provider's name is made of letters and digits, with single dashes between them.",
        };
        let mended = Some(folded.replace('_', "-")).filter(|name| ProviderSource::check_part(name).is_ok());
        self.out.push(
            Diagnostic::error(ConfigCode::InvalidName, span)
                .summary("Invalid provider local name")
                .detail(detail)
                .maybe_help(mended.map(|name| format!("`{name}` would do"))),
        );
        false
    }

    /// A key of `providers = { ... }`, where a bare name has been read as a string.
    pub(super) fn provider_key(&mut self, key: &Expr) -> Option<ProviderRef> {
        match bare_key(key) {
            Some(name) => {
                self.provider_reference(&Expr { kind: ExprKind::Variable(name.clone()), span: key.span }, "providers")
            }
            None => self.provider_reference(key, "providers"),
        }
    }

    /// `aws` or `aws.west`, in the argument of this name.
    pub(super) fn provider_reference(&mut self, expr: &Expr, argument: &str) -> Option<ProviderRef> {
        let unquoted = match &expr.kind {
            ExprKind::String(text) => Some(self.unquote(text, expr.span, "references")?),
            _ => None,
        };
        let dotted = Dotted::of(unquoted.as_ref().unwrap_or(expr));
        let parts =
            dotted.as_ref().and_then(
                |dotted| match dotted.steps.iter().map(|step| &step.kind).collect::<Vec<_>>()[..] {
                    [] => Some((None, None)),
                    [StepKind::Attribute(alias)] => Some((Some(alias.clone()), None)),
                    [StepKind::Attribute(alias), StepKind::Index(key) | StepKind::LegacyIndex(key)] => {
                        Some((Some(alias.clone()), Some(key)))
                    }
                    _ => None,
                },
            );
        let lacks_keys =
            parts.as_ref().is_some_and(|(_, key)| key.is_some()) && !self.dialect.has(Feature::ProviderForEach);
        if let (Some(dotted), Some((alias, key)), false) = (dotted, parts, lacks_keys) {
            let valid = self.check_local_name(&dotted.root.text, dotted.root.span);
            let key = key.cloned().map(Arc::new);
            return valid.then_some(ProviderRef { local_name: dotted.root.text, alias, key, span: expr.span });
        }
        if !is_broken(expr) {
            let help = match &expr.kind {
                ExprKind::Interpolation(inner) if Dotted::constant(inner).is_some() => {
                    format!("write the reference by itself:\n{}", self.sources.quote(inner.span))
                }
                _ => "to choose between configurations, write one block for each".into(),
            };
            let error = Diagnostic::error(ConfigCode::ProviderReference, expr.span)
                .detail(format!("`{argument}` is never evaluated: it takes a provider's name, such as `aws`, or a name and an alias, such as `aws.west`."))
                .help(help);
            self.out.push(if lacks_keys { self.dialect.lacking(Feature::ProviderForEach, error) } else { error });
        }
        None
    }
}
