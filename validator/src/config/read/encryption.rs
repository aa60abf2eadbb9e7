//! OpenTofu's `encryption` block. What its key providers and methods may hold is not checked.

use super::reader::Content;
use super::{Layout, Reader};
use crate::config::{Encryption, EncryptionPart};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::syntax::Block;

const ENCRYPTION: Layout = Layout::new("an `encryption` block").blocks(&[
    ("key_provider", &["type", "name"]),
    ("method", &["type", "name"]),
    ("state", &[]),
    ("plan", &[]),
    ("remote_state_data_sources", &[]),
]);

const KEY_PROVIDER: Layout = Layout::new("a `key_provider` block").optional(&["encrypted_metadata_alias"]);

const TARGET: Layout = Layout::new("this block").optional(&["method"]).blocks(&[("fallback", &[])]);

const ENFORCEABLE_TARGET: Layout = TARGET.optional(&["method", "enforced"]);

const REMOTE: Layout = Layout::new("a `remote_state_data_sources` block")
    .blocks(&[("default", &[]), ("remote_state_data_source", &["name"])]);

impl Reader<'_> {
    pub(super) fn encryption(&mut self, block: &Block) -> Encryption {
        let content = self.content(&block.body, &ENCRYPTION);
        let mut encryption = Encryption::default();
        for part in content.all("key_provider").chain(content.all("method")) {
            let (address, declared) = self.encryption_part(part);
            if let Some(first) = encryption.parts.insert(address.clone(), declared) {
                let error = twice(block, &part.kind.text, &address).related(first.kind.span, "first declared here");
                self.out.push(error.related(part.header, "and again here"));
            }
        }
        for kind in ["state", "plan"] {
            if let Some(target) = self.single(&content, kind) {
                self.encryption_target(target, &ENFORCEABLE_TARGET, &mut encryption);
            }
        }
        if let Some(remote) = self.single(&content, "remote_state_data_sources") {
            let content = self.content(&remote.body, &REMOTE);
            self.remote_targets(block, &content);
        }
        encryption
    }

    /// A `key_provider` or a `method`, and its address.
    fn encryption_part(&mut self, block: &Block) -> (String, EncryptionPart) {
        let is_method = block.kind.text == "method";
        let what = if is_method { "encryption method" } else { "key provider" };
        for (label, role) in block.labels.iter().zip(["type", "name"]) {
            let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
            if label.text.is_empty() || !label.text.chars().all(is_allowed) {
                self.out.push(
                    Diagnostic::error(ConfigCode::InvalidName, label.span)
                        .summary(format!("The provided {what} {role} is invalid"))
                        .detail(format!("Its {role} is made of letters, digits, `_` and `-`.")),
                );
            }
        }
        if !is_method {
            let (content, _) = self.split(&block.body, &KEY_PROVIDER);
            self.text(&content, "encrypted_metadata_alias");
        }
        let (kind, name) = (block.labels[0].clone(), &block.labels[1].text);
        (format!("{}.{}.{name}", block.kind.text, kind.text), EncryptionPart { kind, body: block.body.clone() })
    }

    /// A block that names a method, and the chain of fallbacks in it.
    fn encryption_target(&mut self, block: &Block, layout: &Layout, encryption: &mut Encryption) {
        let content = self.content(&block.body, layout);
        self.flag(&content, "enforced");
        encryption.targets.push((block.header, content.expr("method")));
        if let Some(fallback) = self.single(&content, "fallback") {
            self.encryption_target(fallback, &TARGET, encryption);
        }
    }

    /// These are used only when a remote state is read, so they are not kept.
    fn remote_targets(&mut self, outer: &Block, content: &Content) {
        let mut names = std::collections::BTreeSet::new();
        for target in self.single(content, "default").into_iter().chain(content.all("remote_state_data_source")) {
            self.encryption_target(target, &TARGET, &mut Encryption::default());
            if let Some(name) = target.labels.first().filter(|name| !names.insert(&name.text)) {
                self.out.push(twice(outer, "remote_data_source", &name.text).related(target.header, "the second one"));
            }
        }
    }
}

fn twice(encryption: &Block, kind: &str, name: &str) -> Diagnostic {
    Diagnostic::error(ConfigCode::Duplicate, encryption.header)
        .summary(format!("Duplicate {kind}"))
        .detail(format!("This block declares `{name}` twice."))
        .help("rename or remove one of the two")
}
