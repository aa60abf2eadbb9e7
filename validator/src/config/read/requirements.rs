//! `required_providers`, and version constraints wherever they are written.

use std::collections::BTreeMap;

use super::Reader;
use super::references::Dotted;
use crate::config::{Module, ProviderRef, Requirement};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, LinkCode};
use crate::eval;
use crate::eval::written::is_broken;
use crate::schema::{Constraints, ProviderSource};
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block, Expr, ExprKind, ObjectItem, StepKind};
use crate::value::{Type, convert};

const FIELDS: [&str; 3] = ["source", "version", "configuration_aliases"];

impl Reader<'_> {
    pub(super) fn top_level_requirements(&mut self, block: &Block) {
        self.out.push(
            Diagnostic::error(ConfigCode::Misplaced, block.kind.span)
                .summary("Invalid required_providers block")
                .detail("`required_providers` belongs inside a `terraform` block.")
                .help("wrap it:\nterraform {\n  required_providers {\n    ...\n  }\n}"),
        );
    }

    pub(super) fn requirements(&mut self, block: &Block) -> Vec<(Text, Requirement)> {
        let entries = self.arguments(&block.body, "a `required_providers` block");
        entries.iter().map(|entry| (entry.name.text.clone(), self.requirement(entry))).collect()
    }

    fn requirement(&mut self, entry: &Attribute) -> Requirement {
        let (name, expr) = (entry.name.text.as_str(), &*entry.value);
        let mut requirement = Requirement {
            span: expr.span,
            source: ProviderSource::implied(name),
            versions: Constraints::default(),
            aliases: Vec::new(),
        };
        if let ExprKind::Object(items) = &expr.kind {
            if self.check_local_name(name, expr.span) {
                items.iter().for_each(|item| self.requirement_field(entry, item, &mut requirement));
            }
        } else if eval::constant(expr, &mut Diagnostics::new()).ty().is_primitive() {
            requirement.versions = self.provider_versions(expr, entry.span());
            if let Err(problem) = ProviderSource::check_part(&name.to_lowercase()) {
                let invalid = Diagnostic::error(ConfigCode::InvalidName, expr.span).summary("Invalid provider name");
                self.out.push(invalid.detail(sentence(&problem)));
            }
        } else if !is_broken(expr) {
            self.check_local_name(name, expr.span);
            self.out.push(
                Diagnostic::error(ConfigCode::ProviderRequirement, expr.span)
                    .detail("Each entry is an object written out in braces, or a version constraint in quotes.")
                    .help(format!(
                        "for example:\n{name} = {{\n  source  = \"hashicorp/{name}\"\n  version = \">= 1.0\"\n}}"
                    )),
            );
        }
        requirement
    }

    fn requirement_field(&mut self, entry: &Attribute, item: &ObjectItem, requirement: &mut Requirement) {
        let key = eval::constant(&item.key, &mut self.out);
        let value = &*item.value;
        let text = || eval::constant(value, &mut Diagnostics::new()).as_text().cloned();
        let not_text = |code, name| {
            Diagnostic::error(code, value.span)
                .detail(format!("`{name}` must be a literal string: it is read before anything is evaluated."))
        };
        let problem = match key.as_text().map(Text::as_str) {
            _ if is_broken(value) || !key.is_known() => return,
            Some("configuration_aliases") => return requirement.aliases = self.aliases(&entry.name.text, value),
            Some("version") if text().is_some() => {
                return requirement.versions = self.provider_versions(value, entry.span());
            }
            Some("version") => not_text(ConfigCode::VersionConstraint, "version"),
            Some("source") => match text().map(|text| ProviderSource::parse(&text)) {
                Some(Ok(source)) => {
                    return requirement.source = source.at_home_in(self.dialect.target.product().registry());
                }
                Some(Err(error)) => Diagnostic::error(ConfigCode::ProviderSource, value.span)
                    .summary(error.summary)
                    .detail(sentence(&error.problem)),
                None => not_text(ConfigCode::ProviderSource, "source").summary("Invalid source"),
            },
            other => Diagnostic::error(ConfigCode::ProviderRequirement, item.key.span)
                .summary(if other.is_some() { "Invalid required_providers object" } else { "Invalid Attribute" })
                .detail("An entry can hold only `source`, `version` and `configuration_aliases`.")
                .help(format!("a provider's settings go in a block of their own:\nprovider {:?} {{", entry.name.text))
                .suggest(other.unwrap_or_default(), FIELDS),
        };
        self.out.push(problem);
    }

    /// What can be wrong with a module's entries once overrides have replaced some.
    pub(super) fn check_requirements(&mut self, module: &Module) {
        let mut entries: Vec<_> = module.requirements.iter().collect();
        entries.sort_by_key(|(_, requirement)| requirement.span);
        let mut names = BTreeMap::new();
        for (name, requirement) in entries {
            self.out.extend(unusable(requirement));
            let source = &requirement.source;
            let first = *names.entry(source).or_insert(name);
            if first != name {
                self.out.push(
                    Diagnostic::warning(LinkCode::DuplicateRequirement, requirement.span)
                        .detail(format!("{source} is already required as `{first}`."))
                        .help("keep one name; for a second configuration, use `alias` in a `provider` block"),
                );
            }
        }
        let resources = module.resources.values().filter(|resource| !resource.names_provider());
        let blocks = module.providers.iter().map(|provider| (&provider.name.local_name, provider.header));
        let users = resources.map(|resource| (&resource.provider.local_name, resource.header)).chain(blocks);
        for (implied, header) in users.filter(|(implied, _)| !module.requires_provider(implied)) {
            if let Some(name) = names.get(&ProviderSource::implied(implied)) {
                self.out.push(
                    Diagnostic::warning(LinkCode::DuplicateRequirement, header)
                        .detail(format!(
                            "This block implies the provider `{implied}`, which `required_providers` calls `{name}`."
                        ))
                        .help(format!("rename that entry to `{implied}`, or choose the provider `{name}` here")),
                );
            }
        }
    }

    fn aliases(&mut self, name: &str, list: &Expr) -> Vec<ProviderRef> {
        let mut aliases = Vec::new();
        for item in self.list(list, "configuration_aliases").unwrap_or_default() {
            let Some(dotted) = Dotted::constant(item) else {
                self.not_static(item, "configuration_aliases");
                continue;
            };
            let alias = dotted
                .steps
                .first()
                .map(|step| if let StepKind::Attribute(alias) = &step.kind { Some(alias.clone()) } else { None });
            if dotted.root.text == name && alias != Some(None) {
                aliases.push(ProviderRef {
                    local_name: name.into(),
                    alias: alias.flatten(),
                    key: None,
                    span: item.span,
                });
                continue;
            }
            self.out.push(
                Diagnostic::error(ConfigCode::ProviderRequirement, list.span)
                    .summary("Invalid configuration_aliases value")
                    .detail(format!("Each alias in the entry for `{name}` is written `{name}.ALIAS`."))
                    .help(format!("for example:\n{name}.{}", alias.flatten().unwrap_or(dotted.root.text))),
            );
        }
        aliases
    }

    /// Constraints on a provider. The form that only providers refuse is reported on the whole `entry`.
    pub(super) fn provider_versions(&mut self, expr: &Expr, entry: Span) -> Constraints {
        let Some((text, _)) = self.versions(expr) else { return Constraints::default() };
        Constraints::parse_provider(&text).unwrap_or_else(|problem| {
            self.out.push(invalid_constraint(&problem, entry));
            Constraints::default()
        })
    }

    /// A constant version constraint, as written and as read. A null is none.
    pub(super) fn versions(&mut self, expr: &Expr) -> Option<(Text, Constraints)> {
        let value = eval::constant(expr, &mut self.out);
        let parsed = match convert(&value, &Type::String) {
            Ok(value) => {
                let text = value.as_text()?;
                Constraints::parse(text).map(|constraints| (text.clone(), constraints))
            }
            Err(_) => Err(format!("a version constraint is a string, and this is {}", value.described())),
        };
        parsed.map_err(|problem| self.out.push(invalid_constraint(&problem, expr.span))).ok()
    }
}

/// Why `init` could never install what an entry asks for.
fn unusable(requirement: &Requirement) -> Option<Diagnostic> {
    let (source, built_in) = (&requirement.source, ProviderSource::implied("terraform"));
    let error = Diagnostic::error(ConfigCode::ProviderSource, requirement.span);
    if source.namespace == "-" {
        let detail = "The namespace `-` stood for any namespace, until Terraform 0.13.";
        return Some(
            error
                .summary("Invalid legacy provider address")
                .detail(detail)
                .help("name the real one, such as `hashicorp`"),
        );
    }
    let detail = match (source.host == built_in.host && source.namespace == built_in.namespace, *source == built_in) {
        (true, false) => "The only provider that is built in is `terraform`.",
        (true, true) if requirement.versions != Constraints::default() => {
            "The built-in provider has no version of its own."
        }
        _ => return None,
    };
    Some(error.summary("Invalid dependency on built-in provider").detail(detail))
}

pub(in crate::config) fn invalid_constraint(problem: &str, span: Span) -> Diagnostic {
    Diagnostic::error(ConfigCode::VersionConstraint, span)
        .detail(sentence(problem))
        .help("for example:\n\">= 1.2, < 2.0\"")
}

/// A clause as a sentence.
fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}
