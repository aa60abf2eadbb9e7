//! `mock_provider` and the `override_*` blocks.

use super::Names;
use crate::config::ProviderRef;
use crate::config::read::address::Keys;
use crate::config::read::reader::Content;
use crate::config::read::{Layout, Reader};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::{Behaviour, Feature};
use crate::eval;
use crate::schema::Mode;
use crate::syntax::Block;

const DURING: (&str, Feature) = ("override_during", Feature::OverrideDuring);

const MOCK_PROVIDER: Layout = Layout::new("a `mock_provider` block")
    .optional(&["alias", "source", "override_during", "for_each"])
    .features(&[("source", Feature::MockSource), DURING, ("for_each", Feature::MockForEach)])
    .blocks(&[
        ("mock_resource", &["type"]),
        ("mock_data", &["type"]),
        ("override_resource", &[]),
        ("override_data", &[]),
    ]);

const MOCK: Layout = Layout::new("a mock of a type").optional(&["defaults", "override_during"]).features(&[DURING]);

const OVERRIDE: Layout =
    Layout::new("an override of a block").optional(&["target", "values", "override_during"]).features(&[DURING]);

const OVERRIDE_MODULE: Layout =
    Layout::new("an `override_module` block").optional(&["target", "outputs", "override_during"]).features(&[DURING]);

/// Each kind of override, with the mode of its target (a module has none) and what that is called.
const OVERRIDES: [(&str, &Layout, Option<Mode>, &str); 3] = [
    ("override_resource", &OVERRIDE, Some(Mode::Managed), "a resource"),
    ("override_data", &OVERRIDE, Some(Mode::Data), "a data source"),
    ("override_module", &OVERRIDE_MODULE, None, "a module"),
];

const STAGES: [&str; 2] = ["apply", "plan"];

impl Reader<'_> {
    /// Gives the configuration's name, if it could be read.
    pub(super) fn mock_provider(&mut self, block: &Block) -> Option<String> {
        let (label, content) = (&block.labels[0], self.content(&block.body, &MOCK_PROVIDER));
        self.text(&content, "source");
        self.test_keyword(&content, "override_during", STAGES);
        self.overrides(&content);
        for kind in ["mock_resource", "mock_data"] {
            let mut types = Names::default();
            for mock in content.all(kind) {
                self.out.extend(types.duplicate(&mock.labels[0].text, mock, format!("Duplicate {kind} block")));
                let content = self.content(&mock.body, &MOCK);
                self.mocked_values(&content);
            }
        }
        let alias = self.alias(&content)?;
        let name = ProviderRef { local_name: label.text.clone(), alias, key: None, span: label.span };
        self.check_local_name(&label.text, block.header).then(|| name.to_string())
    }

    fn mocked_values(&mut self, content: &Content) {
        self.test_keyword(content, "override_during", STAGES);
        if self.dialect.does(Behaviour::HasConstantMocks) {
            let values = ["defaults", "values", "outputs"].into_iter().filter_map(|name| content.get(name));
            self.out.extend(values.filter_map(|values| eval::why_not_constant(&values.value)));
        }
    }

    pub(super) fn overrides(&mut self, outer: &Content) {
        let keys = if self.dialect.does(Behaviour::OverridesWholeBlocks) { Keys::Refused } else { Keys::Allowed };
        for (kind, layout, mode, described) in OVERRIDES {
            let is_checked = mode.is_none() || self.dialect.does(Behaviour::ValidatesTestNames);
            let mut targets = Names::default();
            for block in outer.all(kind) {
                let content = self.content(&block.body, layout);
                self.mocked_values(&content);
                self.require_as("Missing target attribute", "target", &content, block, layout);
                let Some(target) = self.constant_address(&content, "target", keys) else { continue };
                if is_checked && target.resource.map(|resource| resource.mode) != mode {
                    self.out.push(
                        Diagnostic::error(ConfigCode::InvalidAddress, content.expr("target").map(|it| it.span))
                            .summary("Invalid override target")
                            .detail(format!("The target of `{kind}` is {described}, and this is not one.")),
                    );
                }
                let summary = format!("Duplicate {kind} block");
                self.out.extend(target.canonical.and_then(|address| targets.duplicate(address, block, summary)));
            }
        }
    }
}
