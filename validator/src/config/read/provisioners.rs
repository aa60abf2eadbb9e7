//! `provisioner` and `connection` blocks.

use super::reader::Content;
use super::references::attribute_names;
use super::{Layout, Reader};
use crate::config::Provisioner;
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::Feature;
use crate::eval::{self, StaticPath};
use crate::syntax::{Block, Body};

const PROVISIONER: Layout = Layout::new("a `provisioner` block").optional(&["when", "on_failure"]).blocks(&[
    ("connection", &[]),
    ("lifecycle", &[]),
    ("_", &[]),
]);

impl Reader<'_> {
    /// A resource's own `connection` block, and its provisioners.
    pub(super) fn provisioning(&mut self, content: &Content) -> (Option<Block>, Vec<Provisioner>) {
        let connection = self.single(content, "connection");
        let (provisioners, on_destroy): (Vec<_>, Vec<_>) =
            content.all("provisioner").filter_map(|block| self.provisioner(block)).unzip();
        if let Some(connection) = connection.filter(|_| on_destroy.contains(&true)) {
            self.check_destroy_references(&connection.body);
        }
        (connection.cloned(), provisioners)
    }

    /// A provisioner, and whether it runs when its resource is destroyed.
    pub(super) fn provisioner(&mut self, block: &Block) -> Option<(Provisioner, bool)> {
        let kind = block.labels[0].clone();
        if matches!(kind.text.as_str(), "chef" | "habitat" | "puppet" | "salt-masterless") {
            self.out.push(
                Diagnostic::error(ConfigCode::VendorProvisioner, kind.span)
                    .summary(format!("The {:?} provisioner has been removed", kind.text))
                    .detail("Since Terraform 0.15 the only provisioners are `file`, `local-exec` and `remote-exec`.")
                    .help("run the tool from `remote-exec`, or from the machine's start-up script"),
            );
            return None;
        }
        let (content, mut body) = self.split(&block.body, &PROVISIONER);
        let when = content.get("when").and_then(|when| self.choice(when, ["create", "destroy"]));
        if let Some(on_failure) = content.get("on_failure") {
            self.choice(on_failure, ["continue", "fail"]);
        }
        let connection = self.single(&content, "connection").cloned();
        let on_destroy = when == Some("destroy");
        if on_destroy {
            self.check_destroy_references(&body);
            connection.iter().for_each(|connection| self.check_destroy_references(&connection.body));
        }
        self.reserved_blocks(&content, &["lifecycle"], "provisioner");
        self.unescape(&content, &mut body);
        Some((Provisioner { kind, header: block.header, body, connection }, on_destroy))
    }

    /// By the time a resource is destroyed, the rest of the configuration may be gone.
    fn check_destroy_references(&mut self, body: &Body) {
        let has_tofu = self.dialect.has(Feature::TofuObject);
        let outlives = |path: &StaticPath| {
            has_tofu && path.root.text == "tofu"
                || matches!(
                    (path.root.text.as_str(), attribute_names(path).nth(1)),
                    ("self" | "path" | "terraform", _) | ("count", Some("index")) | ("each", Some("key"))
                )
        };
        for attribute in &body.attributes {
            if let Some(path) = eval::references(&attribute.value).iter().find(|path| !outlives(path)) {
                let name = attribute_names(path).collect::<Vec<_>>().join(".");
                self.out.push(
                    Diagnostic::error(ConfigCode::DestroyReference, attribute.value.span)
                        .detail(format!(
                            "`{name}` may be gone when this runs. A destroy-time provisioner and its connection \
                             can use only `self`, `count.index`, `each.key`, `path` and `terraform`."
                        ))
                        .help(format!(
                            "read it through `self`. A `terraform_data` resource has it as `self.input` once you set:\ninput = {name}"
                        )),
                );
            }
        }
    }
}
