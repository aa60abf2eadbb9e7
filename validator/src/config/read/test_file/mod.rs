//! The shape of a `*.tftest.hcl` file. Nothing in it is run, and only constants are evaluated.

mod mocks;
mod run;

use std::collections::BTreeMap;

use super::reader::Content;
use super::{Layout, Reader};
use crate::diagnostic::{ConfigCode, Diagnostic, Fix};
use crate::dialect::{Behaviour, Feature};
use crate::eval::written::{is_broken, keyword};
use crate::source::Span;
use crate::syntax::{Block, Body, ExprKind};

const FILE: Layout = Layout::new("a test file")
    .blocks(&[
        ("test", &[]),
        ("run", &["name"]),
        ("variable", &["name"]),
        ("variables", &[]),
        ("provider", &["name"]),
        ("mock_provider", &["name"]),
        ("override_resource", &[]),
        ("override_data", &[]),
        ("override_module", &[]),
    ])
    .features(&[
        ("test", Feature::ParallelTests),
        ("variable", Feature::TestVariable),
        ("mock_provider", Feature::TestMocks),
        ("override_resource", Feature::TestMocks),
        ("override_data", Feature::TestMocks),
        ("override_module", Feature::TestMocks),
    ]);

const TEST: Layout = Layout::new("a `test` block").optional(&["parallel"]);

/// Where each name was first used, among names that may each be used once.
#[derive(Default)]
struct Names(BTreeMap<String, Span>);

impl Names {
    fn duplicate(&mut self, name: impl ToString, block: &Block, summary: String) -> Option<Diagnostic> {
        let name = name.to_string();
        let detail = format!("There is already a block for `{name}` here.");
        let first = super::insert(&mut self.0, name, block.header, |first| *first)?;
        let error = Diagnostic::error(ConfigCode::Duplicate, block.header).summary(summary).detail(detail);
        Some(error.related(first, "the first one").help("rename or remove one of the two"))
    }
}

impl Reader<'_> {
    pub(in crate::config) fn test_file(&mut self, body: &Body) {
        let content = self.content(body, &FILE);
        if let Some(test) = self.at_most_one(&content, "test") {
            let content = self.content(&test.body, &TEST);
            self.flag(&content, "parallel");
        }
        self.test_values(&content);
        self.overrides(&content);
        let is_whole = !body.damaged && body.damaged_blocks.is_empty();
        let providers = self.test_providers(&content);
        let providers = providers.filter(|_| is_whole && self.dialect.does(Behaviour::ValidatesTestProviders));
        for kind in ["variable", "run"].into_iter().filter(|_| self.dialect.does(Behaviour::ValidatesTestNames)) {
            let mut names = Names::default();
            for block in content.all(kind) {
                self.out.extend(names.duplicate(
                    &block.labels[0].text,
                    block,
                    format!("Duplicate {kind:?} block names"),
                ));
            }
        }
        content.all("variable").for_each(|block| _ = self.variable(block));
        content.all("run").for_each(|block| self.run(block, providers.as_ref()));
    }

    /// The configurations that the file gives, unless an error may have cost it one.
    fn test_providers(&mut self, content: &Content) -> Option<Names> {
        let (mut names, mut whole) = (Names::default(), true);
        for block in &content.blocks {
            let name = match block.kind.text.as_str() {
                "provider" => self.test_provider(block),
                "mock_provider" => self.mock_provider(block),
                _ => continue,
            };
            whole &= name.is_some() && !block.body.damaged;
            let duplicate = name.and_then(|name| names.duplicate(name, block, "Duplicate provider block".into()));
            self.out.extend(duplicate.filter(|_| self.dialect.does(Behaviour::ValidatesTestNames)));
        }
        whole.then_some(names)
    }

    fn test_provider(&mut self, block: &Block) -> Option<String> {
        let reported = self.out.len();
        let provider = self.provider(block);
        let versions = self.out[reported..].iter_mut().filter(|it| it.0.code == ConfigCode::ProviderVersion.into());
        for version in versions.filter(|_| self.dialect.does(Behaviour::RefusesTestProviderVersion)) {
            *version = Diagnostic::error(ConfigCode::ProviderVersion, version.0.span)
                .summary("Version constraints are not allowed in test files")
                .detail("A test runs with the provider versions of the module that it tests.")
                .help("move it to that module's `required_providers`");
        }
        provider.map(|provider| provider.name.to_string())
    }

    fn test_values(&mut self, content: &Content) {
        if let Some(block) = self.at_most_one(content, "variables") {
            self.arguments(&block.body, "a `variables` block");
        }
    }

    /// As [`Self::single`], under the headline that test files have for it.
    fn at_most_one<'c>(&mut self, content: &'c Content, kind: &'static str) -> Option<&'c Block> {
        let reported = self.out.len();
        let first = self.single(content, kind);
        self.out[reported..].iter_mut().for_each(|error| error.0.summary = format!("Multiple {kind:?} blocks").into());
        first
    }

    /// Which of two keywords an argument is. Unlike a module, a test file never takes them in quotes.
    fn test_keyword(&mut self, content: &Content, name: &str, choices: [&'static str; 2]) -> Option<&'static str> {
        let expr = &*content.get(name)?.value;
        let written = keyword(expr).unwrap_or_default();
        let chosen = choices.into_iter().find(|choice| *choice == written);
        if chosen.is_none() && !is_broken(expr) {
            let summary = match name {
                "override_during" => "Invalid override_during value".into(),
                _ => format!("Invalid {name:?} keyword"),
            };
            let unquoted = match &expr.kind {
                ExprKind::String(text) if choices.contains(&text.as_str()) => Some(Fix::unquote(expr.span, text)),
                _ => None,
            };
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidKeyword, expr.span)
                    .summary(summary)
                    .detail(format!("`{name}` is either `{}` or `{}`, without quotes.", choices[0], choices[1]))
                    .suggest(written, choices)
                    .fix(unquoted),
            );
        }
        chosen
    }

    /// Reports a required argument under a headline of its own.
    fn require_as(&mut self, summary: &'static str, name: &str, content: &Content, block: &Block, layout: &Layout) {
        let reported = self.out.len();
        self.require(name, content, &block.body, layout);
        self.out[reported..].iter_mut().for_each(|error| error.0.summary = summary.into());
    }
}
