//! `provisioner` and `connection` blocks.

use super::instance::Place;
use crate::config::Provisioner;
use crate::decode::{Owner, decode};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::schema;
use crate::syntax::{Block, Body};

const BUILT_IN: [&str; 3] = ["file", "local-exec", "remote-exec"];

pub(super) fn check(place: &Place, provisioners: &[Provisioner], shared: Option<&Block>, out: &mut Diagnostics) {
    for provisioner in provisioners {
        check_body(place, provisioner, out);
        check_connection(place, shared, provisioner.connection.as_ref(), out);
    }
    if provisioners.is_empty() {
        let mut unseen = Vec::new();
        check_connection(place, shared, None, &mut unseen);
        out.extend(unseen.into_iter().map(Diagnostic::latent));
    }
}

fn check_body(place: &Place, provisioner: &Provisioner, out: &mut Diagnostics) {
    let (name, before) = (provisioner.kind.text.as_str(), out.len());
    let schema = schema::provisioner(name);
    if schema.is_none() {
        out.push(
            Diagnostic::error(CheckCode::UnknownProvisioner, provisioner.kind.span)
                .detail(format!("Terraform has no `{name}` provisioner, only `{}`.", BUILT_IN.join("`, `")))
                .suggest(name, BUILT_IN),
        );
    }
    let decoded = decode(&provisioner.body, schema.as_deref(), Owner { name, mode: None }, place, out);
    let alternatives: &[&str] = match name {
        _ if out[before..].iter().any(Diagnostic::is_error) || provisioner.body.damaged => return,
        "file" => &["source", "content"],
        "remote-exec" => &["inline", "script", "scripts"],
        _ => return,
    };
    let given = alternatives.iter().filter_map(|name| decoded.argument(name)).filter(|it| !it.value.is_null());
    let summary = match (name, given.count()) {
        (_, 1) => return,
        ("file", 0) => "Must provide one of 'source' or 'content'",
        ("file", _) => "Cannot set both 'source' and 'content'",
        _ => "Invalid remote-exec provisioner configuration",
    };
    out.push(
        Diagnostic::error(CheckCode::ProvisionerArguments, provisioner.header)
            .summary(summary)
            .detail(format!("A `{name}` provisioner takes exactly one of `{}`.", alternatives.join("`, `"))),
    );
}

/// A provisioner's own `connection` adds to the resource's, and overrides it.
fn check_connection(place: &Place, shared: Option<&Block>, own: Option<&Block>, out: &mut Diagnostics) {
    let Some(last) = own.or(shared) else { return };
    let mut body = Body::clone(&last.body);
    if let Some(shared) = shared.filter(|_| own.is_some()) {
        let inherited = shared.body.attributes.iter().filter(|it| last.body.attribute(&it.name.text).is_none());
        body.anchor = shared.body.anchor;
        body.attributes.extend(inherited.cloned());
        body.blocks.extend(shared.body.blocks.iter().cloned());
    }
    decode(&body, Some(&schema::connection()), Owner { name: "connection", mode: None }, place, out);
}
