//! Says what kind of object a path names: a variable, a local, a resource, a module.

use std::fmt;

use super::{PathStep, StaticPath};
use crate::diagnostic::{Diagnostic, EvalCode};
use crate::dialect::{Dialect, Feature};
use crate::schema::Mode;
use crate::source::{Span, Text};

/// Names that Terraform keeps for later use.
const RESERVED: [&str; 3] = ["template", "lazy", "arg"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Target {
    Variable(Text),
    Local(Text),
    Resource { mode: Mode, kind: Text, name: Text },
    Module(Text),
    Count(Text),
    Each(Text),
    Path(Text),
    Terraform(Text),
    SelfObject,
}

/// A path, split into the object that it names and the steps that go on into that object.
#[derive(Clone, Debug)]
pub(crate) struct Reference {
    pub target: Target,
    /// Of the part that names the target.
    pub span: Span,
    pub rest: Vec<PathStep>,
}

impl Target {
    /// The target, and how many of the attribute names after the root it took.
    pub(super) fn parse(root: &Text, names: &mut dyn Iterator<Item = &Text>) -> Option<(Self, usize)> {
        let mut next = || names.next().cloned();
        let mut resource = |mode| Some((Self::Resource { mode, kind: next()?, name: next()? }, 2));
        let named: fn(Text) -> Self = match root.as_str() {
            "self" => return Some((Self::SelfObject, 0)),
            "resource" => return resource(Mode::Managed),
            "data" => return resource(Mode::Data),
            "ephemeral" => return resource(Mode::Ephemeral),
            "action" => return resource(Mode::Action),
            "var" => Self::Variable,
            "local" => Self::Local,
            "module" => Self::Module,
            "count" => Self::Count,
            "each" => Self::Each,
            "path" => Self::Path,
            "terraform" => Self::Terraform,
            reserved if RESERVED.contains(&reserved) => return None,
            _ => return Some((Self::Resource { mode: Mode::Managed, kind: root.clone(), name: next()? }, 1)),
        };
        Some((named(next()?), 1))
    }

    /// The feature that a reference to it would use.
    pub(crate) fn feature(&self) -> Option<Feature> {
        match self {
            Self::Terraform(name) if name == "applying" => Some(Feature::Ephemeral),
            Self::Resource { mode: Mode::Managed, kind, .. } if kind == "tofu" => Some(Feature::TofuObject),
            _ => None,
        }
    }

    /// What it is in a dialect that has other keywords than the default one.
    pub(crate) fn in_dialect(self, dialect: Dialect) -> Self {
        match self {
            Self::Resource { mode: Mode::Managed, kind, name }
                if kind == "tofu" && dialect.has(Feature::TofuObject) =>
            {
                Self::Terraform(name)
            }
            Self::Resource { mode: Mode::Action, kind, .. } if !dialect.has(Feature::Actions) => {
                Self::Resource { mode: Mode::Managed, kind: "action".into(), name: kind }
            }
            same => same,
        }
    }
}

/// The address, as it is written in a reference.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variable(name) => write!(f, "var.{name}"),
            Self::Local(name) => write!(f, "local.{name}"),
            Self::Module(name) => write!(f, "module.{name}"),
            Self::Count(name) => write!(f, "count.{name}"),
            Self::Each(name) => write!(f, "each.{name}"),
            Self::Path(name) => write!(f, "path.{name}"),
            Self::Terraform(name) => write!(f, "terraform.{name}"),
            Self::SelfObject => f.write_str("self"),
            Self::Resource { mode: Mode::Managed, kind, name } => write!(f, "{kind}.{name}"),
            Self::Resource { mode: Mode::Data, kind, name } => write!(f, "data.{kind}.{name}"),
            Self::Resource { mode: Mode::Ephemeral, kind, name } => write!(f, "ephemeral.{kind}.{name}"),
            Self::Resource { mode: Mode::Action, kind, name } => write!(f, "action.{kind}.{name}"),
        }
    }
}

impl Reference {
    pub(crate) fn parse(path: &StaticPath) -> Result<Self, Diagnostic> {
        let mut names = path.steps.iter().map_while(PathStep::attribute);
        let (target, used) = Target::parse(&path.root.text, &mut names).ok_or_else(|| malformed(path))?;
        let span = path.steps[..used].last().map_or(path.root.span, |last| path.root.span.to(last.span()));
        Ok(Self { target, span, rest: path.steps[used..].to_vec() })
    }
}

fn malformed(path: &StaticPath) -> Diagnostic {
    let root = path.root.text.as_str();
    let error = Diagnostic::error(EvalCode::InvalidReference, path.span());
    match root {
        _ if RESERVED.contains(&root) => error
            .summary("Reserved symbol name")
            .detail(format!("`{root}` is kept for a later version of the language."))
            .help(format!("if this is a resource type, write `resource.{path}`")),
        "resource" | "data" | "ephemeral" | "action" => {
            error.detail(format!("`{root}` must be followed by a type and a name, as in `{root}.TYPE.NAME`."))
        }
        "var" | "local" | "module" | "count" | "each" | "path" | "terraform" => {
            let key = match path.steps.first() {
                Some(PathStep::Index(key, _)) => key.as_text(),
                _ => None,
            };
            error
                .detail(format!("`{root}` is not a value by itself: a dot and a name must follow it."))
                .maybe_help(key.map(|key| format!("write `{root}.{key}`")))
        }
        _ => error
            .detail(format!("`{root}` is read as a resource type here, and no resource name follows it."))
            .maybe_help(path.steps.is_empty().then(|| format!("if you mean the text, quote it: \"{root}\""))),
    }
}
