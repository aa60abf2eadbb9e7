//! What OpenTofu finds in the root module's `encryption` block once it sets up the keys, which `validate` never does.

use std::collections::BTreeSet;

use super::early::Early;
use crate::config::{Encryption, EncryptionPart};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics};
use crate::eval::{self, PathStep, StaticPath};
use crate::source::Span;
use crate::syntax::{Body, Expr};

const METHODS: [&str; 3] = ["aes_gcm", "external", "unencrypted"];

const KEY_PROVIDERS: [&str; 6] = ["aws_kms", "azure_vault", "external", "gcp_kms", "openbao", "pbkdf2"];

/// Only the methods that something uses are looked at, and the key providers that those use.
pub(super) fn check(encryption: &Encryption, early: &Early, out: &mut Diagnostics) {
    let mut checker = Checker { encryption, early, seen: BTreeSet::new(), pending: Vec::new(), out };
    for (header, method) in &encryption.targets {
        match method.as_deref().and_then(StaticPath::of).filter(|path| path.root.text == "method") {
            Some(path) => checker.follow(&path),
            None => checker.out.push(
                error(method.as_ref().map_or(*header, |expr| expr.span), "Invalid expression")
                    .detail("This block needs a `method`, written as `method.TYPE.NAME`."),
            ),
        }
    }
    while let Some(body) = checker.pending.pop() {
        body.attributes.iter().for_each(|attribute| checker.argument(&attribute.value));
        checker.pending.extend(body.blocks.iter().map(|block| &*block.body));
    }
}

fn error(span: Span, summary: impl Into<String>) -> Diagnostic {
    Diagnostic::error(ConfigCode::Encryption, span).summary(summary.into())
}

struct Checker<'a> {
    encryption: &'a Encryption,
    early: &'a Early<'a>,
    seen: BTreeSet<String>,
    /// The bodies of the parts that are in use, and have yet to be looked at.
    pending: Vec<&'a Body>,
    out: &'a mut Diagnostics,
}

impl Checker<'_> {
    /// A reference to a method or a key provider.
    fn follow(&mut self, path: &StaticPath) {
        let names = path.steps.iter().take(2).filter_map(|step| match step {
            PathStep::Attribute(name) => Some(&name.text),
            PathStep::Index(key, _) => key.as_text(),
        });
        let address = names.fold(path.root.text.to_string(), |address, name| format!("{address}.{name}"));
        let (what, kinds) = match path.root.text.as_str() {
            "method" => ("encryption method", &METHODS[..]),
            _ => ("key provider", &KEY_PROVIDERS[..]),
        };
        let Some(EncryptionPart { kind, body }) = self.encryption.parts.get(&address) else {
            let undeclared = error(path.span(), format!("Reference to undeclared {what}"))
                .detail(format!("The `encryption` block does not declare `{address}`."));
            return self.out.push(undeclared.suggest(&address, self.encryption.parts.keys()));
        };
        if !self.seen.insert(address) {
            return;
        }
        self.pending.push(body);
        if !kinds.contains(&kind.text.as_str()) {
            let unknown = error(kind.span, format!("Error fetching {what} {:?}", kind.text))
                .detail(format!("The types are {}.", kinds.join(", ")));
            self.out.push(unknown.suggest(&kind.text, kinds));
        }
    }

    fn argument(&mut self, expr: &Expr) {
        let paths = eval::references(expr);
        let keys: Vec<_> = paths.iter().filter(|path| path.root.text == "key_provider").collect();
        keys.iter().for_each(|path| self.follow(path));
        if keys.is_empty() {
            self.early.evaluate(expr, self.out);
        }
    }
}
