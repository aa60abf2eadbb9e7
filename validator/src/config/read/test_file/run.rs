//! `run` blocks.

use super::Names;
use crate::config::link::ModuleSource;
use crate::config::read::reader::Content;
use crate::config::read::{Layout, Reader};
use crate::diagnostic::{ConfigCode, Diagnostic, LinkCode};
use crate::dialect::{Behaviour, Feature};
use crate::eval::{self, Reference, StaticPath, Target};
use crate::syntax::Block;

const RUN: Layout = Layout::new("a `run` block")
    .optional(&["command", "providers", "expect_failures", "state_key", "parallel"])
    .blocks(&[
        ("assert", &[]),
        ("module", &[]),
        ("plan_options", &[]),
        ("variables", &[]),
        ("override_resource", &[]),
        ("override_data", &[]),
        ("override_module", &[]),
    ])
    .features(&[
        ("state_key", Feature::TestStateKey),
        ("parallel", Feature::ParallelTests),
        ("override_resource", Feature::TestMocks),
        ("override_data", Feature::TestMocks),
        ("override_module", Feature::TestMocks),
    ]);

const PLAN_OPTIONS: Layout = Layout::new("a `plan_options` block").optional(&["mode", "refresh", "replace", "target"]);

const MODULE: Layout = Layout::new("the `module` block of a run").optional(&["source", "version"]);

impl Reader<'_> {
    /// `providers` are those of the file, if all of them could be read.
    pub(super) fn run(&mut self, block: &Block, providers: Option<&Names>) {
        self.check_name(&block.labels[0], "Invalid run block name");
        let content = self.content(&block.body, &RUN);
        self.test_keyword(&content, "command", ["apply", "plan"]);
        self.text(&content, "state_key");
        self.flag(&content, "parallel");
        self.conditions(&content, "assert");
        self.test_values(&content);
        self.overrides(&content);
        self.expected_failures(&content);
        if let Some(options) = self.at_most_one(&content, "plan_options") {
            self.plan_options(options);
        }
        if let Some(module) = self.at_most_one(&content, "module") {
            self.module_under_test(module);
        }
        let passed = content.get("providers").map(|it| self.passed_providers(&it.value).0).unwrap_or_default();
        for provider in passed.iter().map(|passed| &passed.in_parent) {
            if providers.is_some_and(|names| !names.0.contains_key(&provider.to_string())) {
                self.out.push(
                    Diagnostic::error(LinkCode::ProviderNotConfigured, provider.span)
                        .summary(format!("Missing provider definition for {provider}"))
                        .detail(format!(
                            "No `provider` or `mock_provider` block in this file configures `{provider}`."
                        )),
                );
            }
        }
    }

    fn expected_failures(&mut self, content: &Content) {
        let Some(list) = self.reference_list(content.get("expect_failures")) else { return };
        for path in eval::static_list(&list).unwrap_or_default().iter().filter_map(StaticPath::of) {
            // `output.NAME` and `check.NAME` are read as resources are.
            match Reference::parse(&path).map(|reference| reference.target) {
                Ok(Target::Variable(_) | Target::Resource { .. })
                    if path.root.text != "run" || !self.dialect.does(Behaviour::ValidatesTestNames) => {}
                Ok(_) => self.out.push(
                    Diagnostic::error(ConfigCode::InvalidAddress, path.span())
                        .summary("Invalid `expect_failures` reference")
                        .detail("Only a variable, an output, a resource, a data source or a check has conditions."),
                ),
                Err(malformed) => self.out.push(malformed),
            }
        }
    }

    fn plan_options(&mut self, block: &Block) {
        let content = self.content(&block.body, &PLAN_OPTIONS);
        let mode = self.test_keyword(&content, "mode", ["normal", "refresh-only"]);
        if self.flag(&content, "refresh") == Some(false) && mode == Some("refresh-only") {
            self.out.push(
                Diagnostic::error(ConfigCode::Misplaced, content.get("refresh").map(|refresh| refresh.span()))
                    .summary("Incompatible plan options")
                    .detail("With `mode = refresh-only`, `refresh = false` leaves the plan nothing to do."),
            );
        }
        self.reference_list(content.get("replace"));
        self.reference_list(content.get("target"));
    }

    fn module_under_test(&mut self, block: &Block) {
        let content = self.content(&block.body, &MODULE);
        self.require_as("Missing \"source\" attribute for module block", "source", &content, block, &MODULE);
        let has_version = content.get("version").and_then(|version| self.versions(&version.value)).is_some();
        let Some((text, source)) = self.text(&content, "source").zip(content.expr("source")) else { return };
        self.out.push(match ModuleSource::parse(&text, source.span) {
            Err(invalid) => invalid,
            Ok(ModuleSource::Registry(_)) => return,
            Ok(other) if has_version => other.refuse_version(source.span),
            Ok(ModuleSource::Local(_)) => return,
            Ok(_) if !self.dialect.does(Behaviour::ValidatesTestNames) => return,
            Ok(ModuleSource::Remote(_)) => Diagnostic::error(LinkCode::ModuleSource, source.span)
                .detail("A run can use only a local module, or one from a registry.")
                .help("call it from a small local module, and use that"),
        });
    }
}
