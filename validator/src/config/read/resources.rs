//! `resource`, `data`, `ephemeral` and `action` blocks: their meta-arguments, set apart from what a provider governs.

use super::reader::{Content, emptied};
use super::{Layout, Reader, block_kind};
use crate::config::{ProviderRef, Repetition, Resource, ResourceAddress};
use crate::diagnostic::{CheckCode, ConfigCode, Diagnostic};
use crate::dialect::{Behaviour, Feature};
use crate::schema::{Mode, ProviderSource};
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block, Body, Name};

const META_ARGUMENTS: &[&str] = &["count", "for_each", "provider", "depends_on"];

const MANAGED: Layout = Layout::new("a `resource` block").optional(META_ARGUMENTS).blocks(&[
    ("lifecycle", &[]),
    ("connection", &[]),
    ("provisioner", &["type"]),
    ("locals", &[]),
    ("_", &[]),
]);

const READ_ONLY: Layout =
    Layout::new("this block").optional(META_ARGUMENTS).blocks(&[("lifecycle", &[]), ("locals", &[]), ("_", &[])]);

const ACTION: Layout =
    Layout::new("an `action` block").optional(&["count", "for_each", "provider"]).blocks(&[("config", &[])]);

impl Reader<'_> {
    pub(super) fn resource(&mut self, block: &Block) -> Resource {
        self.read_resource(block, None)
    }

    /// A data source inside the `check` block of this name.
    pub(super) fn scoped_data(&mut self, block: &Block, check: &Text) -> Resource {
        self.read_resource(block, Some(check.clone()))
    }

    fn read_resource(&mut self, block: &Block, check: Option<Text>) -> Resource {
        let (mode, bad_kind, bad_name) = match block.kind.text.as_str() {
            "data" => (Mode::Data, "Invalid data source name", "Invalid data resource name"),
            "ephemeral" => (Mode::Ephemeral, "Invalid ephemeral resource type", "Invalid ephemeral resource name"),
            "action" => (Mode::Action, "Invalid action type name", "Invalid action name"),
            _ => (Mode::Managed, "Invalid resource type name", "Invalid resource name"),
        };
        let (kind, name) = (&block.labels[0], &block.labels[1]);
        let kind_is_name = self.check_name(kind, bad_kind);
        self.check_name(name, bad_name);
        let address = ResourceAddress { mode, kind: kind.text.clone(), name: name.text.clone() };

        if kind.text == "terraform_data" {
            self.needs(Feature::TerraformData, kind.span, || {
                Diagnostic::error(CheckCode::UnknownResourceType, kind.span)
            });
        }
        let (content, body) = self.resource_content(&block.body, mode);
        if check.is_some() {
            self.refuse_in_check(&content);
        }
        let named = content.get("provider").map(|attribute| self.provider_reference(&attribute.value, "provider"));
        let implied = implied_provider(&kind.text, kind.span);
        if named.is_none() && kind_is_name && !self.overriding {
            self.check_implied_name(&implied, block.header);
        }
        let (connection, provisioners) = self.provisioning(&content);
        let lifecycle = self.single(&content, "lifecycle");
        let (lifecycle, enabled) = lifecycle.map(|block| self.lifecycle(block, &address)).unwrap_or_default();
        Resource {
            header: block.header,
            kind_span: kind.span,
            provider: named.flatten().unwrap_or(implied),
            repetition: self.repetition(&content, enabled.as_ref()),
            depends_on: self.reference_list(content.get("depends_on")),
            body,
            lifecycle,
            connection,
            provisioners,
            check,
            address,
        }
    }

    /// The meta-arguments, and the body that the provider's schema governs.
    fn resource_content(&mut self, body: &Body, mode: Mode) -> (Content, Body) {
        if mode == Mode::Action {
            let content = self.content(body, &ACTION);
            let config = self.single(&content, "config").map_or_else(|| emptied(body), |block| (*block.body).clone());
            return (content, config);
        }
        let (content, mut rest) = self.split(body, if mode == Mode::Managed { &MANAGED } else { &READ_ONLY });
        self.reserved_blocks(&content, &["locals"], block_kind(mode));
        if mode == Mode::Ephemeral && self.dialect.does(Behaviour::NamesEphemeralProvisioners) {
            for block in rest.blocks.extract_if(.., |block| ["provisioner", "connection"].contains(&&*block.kind.text))
            {
                self.out.push(
                    Diagnostic::error(ConfigCode::Misplaced, block.header)
                        .summary("Invalid configuration block for ephemeral resource")
                        .detail(format!("`{}` applies only to `resource` blocks.", block.kind.text)),
                );
            }
        }
        self.unescape(&content, &mut rest);
        (content, rest)
    }

    fn check_implied_name(&mut self, implied: &ProviderRef, header: Span) {
        if ProviderSource::check_part(&implied.local_name.to_lowercase()).is_err() {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidName, header).summary("Invalid provider local name").detail(
                    "A type starts with its provider's name, up to the first `_`, and no provider can have this one.",
                ),
            );
        }
    }

    fn refuse_in_check(&mut self, content: &Content) {
        let repeated = ["count", "for_each"].into_iter().filter_map(|name| content.get(name));
        let arguments =
            repeated.map(|attribute| (&attribute.name, format!("Invalid {:?} attribute", attribute.name.text)));
        let blocks = content.all("lifecycle").map(|block| (&block.kind, "Invalid lifecycle block".into()));
        for (name, summary) in arguments.chain(blocks) {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidCheck, name.span)
                    .summary(summary)
                    .detail(format!("A data source inside a `check` block cannot have `{}`.", name.text))
                    .help("move the data source to the top level"),
            );
        }
    }

    pub(super) fn repetition(&mut self, content: &Content, enabled: Option<&Attribute>) -> Repetition {
        let (count, for_each) = (content.get("count"), content.get("for_each"));
        let mut by_blame: Vec<&Name> = [for_each, count, enabled].into_iter().flatten().map(|it| &it.name).collect();
        if self.dialect.does(Behaviour::BlamesFirstRepetition) {
            by_blame.sort_by_key(|name| name.span);
        }
        if let [blamed, others @ ..] = &by_blame[..]
            && !others.is_empty()
        {
            let names = [count, enabled, for_each].into_iter().flatten().map(|it| format!("{:?}", it.name.text));
            let listed = match &names.collect::<Vec<_>>()[..] {
                [first, second, third] => format!("{first}, {second}, and {third}"),
                two => two.join(" and "),
            };
            let detail = match enabled {
                Some(_) => {
                    "`enabled` is for a block with one instance; `count` and `for_each` can give none themselves."
                }
                None => "A block is repeated either by `count` or by `for_each`, never by both.",
            };
            let error = Diagnostic::error(ConfigCode::CountAndForEach, blamed.span)
                .summary(format!("Invalid combination of {listed}"))
                .detail(detail)
                .help(match for_each {
                    Some(_) => "to switch `for_each` off, give it an empty collection:\nfor_each = var.enabled ? var.items : {}",
                    None => "to switch `count` off, make it 0:\ncount = var.enabled ? var.number : 0",
                });
            let set_here =
                |error: Diagnostic, name: &&Name| error.related(name.span, format!("`{}` is set here", name.text));
            self.out.push(others.iter().fold(error, set_here));
        }
        let value = |attribute: Option<&Attribute>| attribute.map(|attribute| attribute.value.clone());
        Repetition { count: value(count), for_each: value(for_each), enabled: value(enabled) }
    }
}

/// The default configuration of the provider whose name a type starts with.
pub(super) fn implied_provider(kind: &str, span: Span) -> ProviderRef {
    ProviderRef { local_name: kind.split('_').next().unwrap_or(kind).into(), alias: None, key: None, span }
}
