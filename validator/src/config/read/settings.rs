//! The `terraform` block.

use std::collections::BTreeMap;

use super::{Layout, Reader};
use crate::config::{Encryption, Module, Requirement};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::{Behaviour, Feature};
use crate::eval;
use crate::eval::written::{is_broken, keyword};
use crate::schema::Constraints;
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block};

const TERRAFORM: Layout = Layout::new("a `terraform` block")
    .optional(&["required_version", "experiments", "language"])
    .blocks(&[
        ("required_providers", &[]),
        ("backend", &["type"]),
        ("cloud", &[]),
        ("provider_meta", &["provider"]),
        ("encryption", &[]),
    ])
    .features(&[("cloud", Feature::Cloud), ("encryption", Feature::Encryption)]);

/// The experiments that releases have had.
const CONCLUDED_EXPERIMENTS: [&str; 5] = [
    "config_driven_move",
    "module_variable_optional_attrs",
    "preconditions_postconditions",
    "provider_sensitive_attrs",
    "variable_validation",
];

/// What the `terraform` blocks of some files say. Whether they say too much is judged once all are read.
#[derive(Default)]
pub(super) struct Settings {
    versions: Vec<(Span, Constraints)>,
    /// The header of each `required_providers` block in a primary file.
    requirement_blocks: Vec<Span>,
    requirements: Vec<(Text, Requirement)>,
    backends: Vec<Block>,
    clouds: Vec<Block>,
    metas: Vec<Block>,
    encryptions: Vec<(Span, Encryption)>,
    /// An error may have cost `required_providers` an entry, or part of one.
    damaged: bool,
}

impl Settings {
    pub(super) fn append(&mut self, more: Self) {
        self.versions.extend(more.versions);
        self.requirement_blocks.extend(more.requirement_blocks);
        self.requirements.extend(more.requirements);
        self.backends.extend(more.backends);
        self.clouds.extend(more.clouds);
        self.metas.extend(more.metas);
        self.encryptions.extend(more.encryptions);
        self.damaged |= more.damaged;
    }
}

impl Reader<'_> {
    pub(super) fn settings(&mut self, block: &Block, settings: &mut Settings) {
        let content = self.content(&block.body, &TERRAFORM);
        settings.damaged |= block.body.damaged;
        if let Some(required) = content.get("required_version") {
            settings.versions.extend(self.versions(&required.value).map(|(_, versions)| (required.span(), versions)));
        }
        if let Some(experiments) = content.get("experiments") {
            self.experiments(experiments);
        }
        if let Some(language) = content.get("language") {
            self.language(language);
        }
        for nested in content.blocks {
            match nested.kind.text.as_str() {
                "backend" => settings.backends.push(nested),
                "cloud" => settings.clouds.push(nested),
                "encryption" => settings.encryptions.push((nested.header, self.encryption(&nested))),
                "provider_meta" => {
                    for attribute in self.arguments(&nested.body, "a `provider_meta` block") {
                        eval::constant(&attribute.value, &mut self.out);
                    }
                    self.check_local_name(&nested.labels[0].text, nested.header);
                    settings.metas.push(nested);
                }
                _ => {
                    settings.requirement_blocks.push(nested.header);
                    let reported = self.out.len();
                    settings.requirements.extend(self.requirements(&nested));
                    settings.damaged |= nested.body.damaged || self.out.len() > reported;
                }
            }
        }
    }

    fn experiments(&mut self, attribute: &Attribute) {
        let mut listed = eval::static_list(&attribute.value).unwrap_or_default().iter();
        let concluded = listed.find(|item| keyword(item).is_some_and(|name| CONCLUDED_EXPERIMENTS.contains(&name)));
        let (span, summary) = match concluded.filter(|_| self.dialect.does(Behaviour::NamesConcludedExperiments)) {
            Some(item) => (item.span, "Experiment has concluded"),
            None => (attribute.name.span, "Module uses experimental features"),
        };
        self.out.push(
            Diagnostic::error(ConfigCode::Language, span)
                .summary(summary)
                .detail(format!("Only alpha builds of {} accept `experiments`.", self.dialect.target.product().title()))
                .help("remove it: optional attributes and variable validation no longer need it"),
        );
    }

    fn language(&mut self, attribute: &Attribute) {
        let summary = match keyword(&attribute.value) {
            Some("TF2021") => return,
            Some(_) => "Unsupported language edition",
            None if is_broken(&attribute.value) => return,
            None => "Invalid language edition",
        };
        self.out.push(
            Diagnostic::error(ConfigCode::Language, attribute.value.span)
                .summary(summary)
                .detail("The only edition is `TF2021`, written without quotes.")
                .help("remove `language`: that edition is the default"),
        );
    }

    /// Lays the settings of one override file over those read so far.
    pub(super) fn override_settings(&mut self, base: &mut Settings, mut over: Settings) {
        if !over.versions.is_empty() {
            base.versions = over.versions;
        }
        base.requirements.extend(over.requirements);
        for (header, over) in over.encryptions {
            match base.encryptions.first_mut() {
                Some((_, base)) if over.targets.is_empty() => base.parts.extend(over.parts),
                Some((_, base)) => {
                    base.parts.extend(over.parts);
                    base.targets = over.targets;
                }
                None => base.encryptions.push((header, over)),
            }
        }
        self.keep_one(&mut over.backends, "Duplicate backend configuration");
        self.keep_one(&mut over.clouds, "Duplicate HCP Terraform configurations");
        if !over.backends.is_empty() || !over.clouds.is_empty() {
            self.check_state_storage(base);
            base.backends = if over.clouds.is_empty() { over.backends } else { Vec::new() };
            base.clouds = over.clouds;
        }
    }

    pub(super) fn finish_settings(&mut self, mut settings: Settings, module: &mut Module) {
        self.check_state_storage(&mut settings);
        for (span, versions) in &settings.versions {
            self.check_core_version(versions, *span);
        }
        if let Some((&first, others)) = settings.requirement_blocks.split_first() {
            for &header in others {
                self.out.push(
                    once_only("required_providers", header, first)
                        .summary("Duplicate required providers configuration"),
                );
            }
        }
        let mut metas = BTreeMap::new();
        for block in &settings.metas {
            let provider = &block.labels[0].text;
            if let Some(first) = metas.insert(provider, block.header) {
                let kind = format!("provider_meta {provider:?}");
                self.out.push(once_only(&kind, block.header, first).summary("Duplicate provider_meta block"));
            }
        }
        module.requirements = settings.requirements.into_iter().collect();
        self.check_requirements(module);
        module.backend = settings.backends.first().cloned();
        module.keeps_state = !settings.backends.is_empty() || !settings.clouds.is_empty();
        module.required_versions = settings.versions;
        for (header, _) in settings.encryptions.iter().skip(1) {
            let first = settings.encryptions[0].0;
            self.out.push(once_only("encryption", *header, first).summary("Duplicate encryption configuration"));
        }
        module.encryption = settings.encryptions.into_iter().next().map(|(_, encryption)| encryption);
        if settings.damaged {
            module.lost.insert("terraform".into());
        }
    }

    fn check_state_storage(&mut self, settings: &mut Settings) {
        self.keep_one(&mut settings.backends, "Duplicate 'backend' configuration block");
        self.keep_one(&mut settings.clouds, "Duplicate HCP Terraform configurations");
        if let (Some(backend), Some(cloud)) = (settings.backends.first(), settings.clouds.first()) {
            self.out.push(
                Diagnostic::error(ConfigCode::Backend, backend.header)
                    .summary("Conflicting 'cloud' and 'backend' configuration blocks are present")
                    .detail("State is kept in one place, and `cloud` and `backend` each name one.")
                    .related(cloud.header, "the `cloud` block")
                    .help("remove one of the two"),
            );
        }
    }

    fn keep_one(&mut self, blocks: &mut Vec<Block>, summary: &'static str) {
        for block in blocks.iter().skip(1) {
            self.out.push(once_only(&block.kind.text, block.header, blocks[0].header).summary(summary));
        }
        blocks.truncate(1);
    }

    fn check_core_version(&mut self, versions: &Constraints, span: Span) {
        let target = self.dialect.target;
        if versions.names_prerelease() {
            self.out.push(
                Diagnostic::error(ConfigCode::VersionConstraint, span)
                    .summary("Invalid required_version constraint")
                    .detail("`required_version` cannot name a pre-release.")
                    .help("remove the part after the `-`: a pre-release counts as the release that it leads to"),
            );
        } else if !target.meets(versions) {
            self.out.push(
                Diagnostic::error(ConfigCode::CoreVersion, span)
                    .detail(format!("This rules out {}, the release that tfcase validates as.", target.title()))
                    .help("if the module works with later releases, give only a lower bound, with `>=`"),
            );
        } else if target.is_ahead() && !target.product().newest().meets(versions) {
            let newest = target.product().newest().title();
            self.out.push(
                Diagnostic::warning(ConfigCode::CoreVersion, span)
                    .summary(format!("Checked with the language of {newest}"))
                    .detail(
                        "This asks for a later release than tfcase knows. What that added is reported as a mistake.",
                    ),
            );
        }
    }
}

fn once_only(kind: &str, header: Span, first: Span) -> Diagnostic {
    Diagnostic::error(ConfigCode::DuplicateBlock, header)
        .detail(format!("A module can have only one `{kind}` block, over all of its files."))
        .related(first, "the first one")
        .help("merge the two, or remove one")
}
