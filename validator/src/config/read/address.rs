//! Addresses of modules and resources, as `moved`, `removed` and `import` write them.

use super::references::Dotted;
use crate::config::{InstanceKey, ResourceAddress};
use crate::diagnostic::{ConfigCode, Diagnostic};
use crate::dialect::{Behaviour, Dialect};
use crate::schema::Mode;
use crate::source::{Sources, Span, Text};
use crate::syntax::{self, Expr, ExprKind, StepKind};
use crate::value::Number;

/// Words that start other kinds of reference, now or in a later release.
const RESERVED: [&str; 10] = ["var", "local", "each", "count", "path", "self", "terraform", "template", "lazy", "arg"];

/// `module.a[0].module.b`, with or without a resource after it.
#[derive(Debug)]
pub(crate) struct Address {
    pub calls: Vec<Text>,
    pub resource: Option<ResourceAddress>,
    /// Whether the resource is followed by a key.
    pub keyed: bool,
    /// The whole address in one spelling; `None` if a key is computed.
    pub canonical: Option<String>,
}

/// Whether an address may pick out one instance.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keys {
    Allowed,
    Refused,
}

#[derive(Clone, Copy)]
enum Part<'a> {
    Name(&'a Text),
    Key(&'a Expr),
}

type Parts<'a> = &'a [(Part<'a>, Span)];

impl Address {
    /// An address with literal keys, from outside the configuration.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let expr = syntax::parse_expression(&Sources::default().add("address".into(), text.into())).ok()?;
        Self::parse(&Dotted::constant(&expr)?, Keys::Allowed, Dialect::default()).ok()
    }

    pub(super) fn parse(dotted: &Dotted<'_>, keys: Keys, dialect: Dialect) -> Result<Self, Diagnostic> {
        let steps = dotted.steps.iter().filter_map(|step| match &step.kind {
            StepKind::Attribute(name) => Some((Part::Name(name), step.span)),
            StepKind::Index(key) | StepKind::LegacyIndex(key) => Some((Part::Key(key), step.span)),
            StepKind::AttributeSplat | StepKind::FullSplat => None,
        });
        let parts: Vec<_> = std::iter::once((Part::Name(&dotted.root.text), dotted.root.span)).chain(steps).collect();
        let mut address = Self { calls: Vec::new(), resource: None, keyed: false, canonical: Some(String::new()) };
        let rest = address.take_calls(&parts, keys)?;
        if let Some(&(_, start)) = rest.first() {
            address.take_resource(rest, start, keys, dialect)?;
        }
        Ok(address)
    }

    fn spell(&mut self, text: &str) {
        for canonical in self.canonical.iter_mut() {
            canonical.extend([if canonical.is_empty() || text.starts_with('[') { "" } else { "." }, text]);
        }
    }

    fn take_calls<'a>(&mut self, mut rest: Parts<'a>, keys: Keys) -> Result<Parts<'a>, Diagnostic> {
        let operator = |span, detail| invalid(span, detail).summary("Invalid address operator");
        loop {
            match rest {
                [(Part::Name(word), _), (Part::Name(name), _), after @ ..] if *word == "module" => {
                    self.calls.push((*name).clone());
                    self.spell(&format!("module.{name}"));
                    rest = after;
                }
                [(Part::Name(word), span), ..] if *word == "module" => {
                    return Err(operator(*span, "`module` must be followed by the name of a module call."));
                }
                [(Part::Key(_), span), ..] => return Err(operator(*span, "A module takes one key, and then a name.")),
                _ => return Ok(rest),
            }
            if let [(Part::Key(key), span), after @ ..] = rest {
                if keys == Keys::Refused {
                    return Err(no_keys(*span).summary("Module instance keys not allowed"));
                }
                self.take_key(key, *span).map_err(|problem| problem.summary("Invalid address operator"))?;
                rest = after;
            }
        }
    }

    fn take_resource(&mut self, parts: Parts<'_>, start: Span, keys: Keys, dialect: Dialect) -> Result<(), Diagnostic> {
        let first = if let (Part::Name(word), _) = parts[0] { word.as_str() } else { "" };
        let is_plain = dialect.does(Behaviour::HasPlainAddresses);
        let (mode, rest) = match (first, keys) {
            ("data", _) => (Mode::Data, &parts[1..]),
            ("ephemeral", _) if is_plain => (Mode::Ephemeral, &parts[1..]),
            _ if is_plain => (Mode::Managed, parts),
            (_, Keys::Refused) => (Mode::Managed, parts),
            ("ephemeral" | "list", _) => (Mode::Ephemeral, &parts[1..]),
            ("resource", _) => (Mode::Managed, &parts[1..]),
            _ if RESERVED.contains(&first) => {
                return Err(invalid(start, format!("`{first}` does not start the address of a resource or a module.")));
            }
            _ => (Mode::Managed, parts),
        };
        let [(Part::Name(kind), _), (Part::Name(name), _), after @ ..] = rest else {
            return Err(invalid(
                start,
                "A resource's address is its type and then its name, such as `aws_instance.web`.",
            ));
        };
        let resource = ResourceAddress { mode, kind: (*kind).clone(), name: (*name).clone() };
        self.spell(&resource.to_string());
        let ends_at = format!("end the address at `{resource}`");
        self.resource = Some(resource);
        self.keyed = !after.is_empty();
        match after {
            [] => Ok(()),
            [(_, span), ..] if keys == Keys::Refused => {
                Err(no_keys(*span).summary("Resource instance keys not allowed"))
            }
            [(Part::Key(key), span)] => self.take_key(key, *span),
            [(Part::Name(_), span)] | [_, (_, span), ..] => {
                Err(invalid(*span, "Only one key, in brackets, can follow a resource's name.").help(ends_at))
            }
        }
    }

    fn take_key(&mut self, key: &Expr, span: Span) -> Result<(), Diagnostic> {
        let spelling = match &key.kind {
            ExprKind::String(text) => Some(InstanceKey::Name(text.clone())),
            ExprKind::Number(digits) => Number::parse(digits).and_then(|n| n.to_i64()).map(InstanceKey::Index),
            ExprKind::Bool(_) | ExprKind::Null => None,
            _ => {
                self.canonical = None;
                return Ok(());
            }
        };
        self.spell(&spelling.ok_or_else(|| invalid(span, "A key is a string or a whole number."))?.to_string());
        Ok(())
    }
}

fn invalid(span: Span, detail: impl Into<String>) -> Diagnostic {
    Diagnostic::error(ConfigCode::InvalidAddress, span).detail(detail)
}

fn no_keys(span: Span) -> Diagnostic {
    invalid(span, "`removed` applies to all the instances of a resource or module at once.").help("remove this part")
}
