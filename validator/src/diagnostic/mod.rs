//! What the validator has to say, before it is placed and drawn.

mod code;
mod fix;
mod subject;
mod suggest;

use std::borrow::Cow;

pub use code::Code;
pub(crate) use code::{CheckCode, ConfigCode, DecodeCode, EvalCode, LinkCode, PlanCode, SchemaCode, SyntaxCode};
pub use fix::Certainty;
pub(crate) use fix::{Edit, Fix};
pub use subject::{Subject, SubjectKind};
pub(crate) use suggest::Searches;
pub use suggest::closest;

use crate::source::Span;

/// Whether Terraform would refuse the configuration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// A command of Terraform, by how far it looks into a configuration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    #[default]
    Validate,
    Plan,
}

/// One mistake. Boxed, so that a `Result` which may hold one stays small.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagnostic(pub Box<Parts>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parts {
    pub severity: Severity,
    /// The first at which Terraform can meet it.
    pub stage: Stage,
    pub code: Code,
    pub summary: Cow<'static, str>,
    pub cause: Option<String>,
    pub span: Option<Span>,
    pub detail: String,
    pub subject: Option<Subject>,
    /// What to do, and the edits that do it, if there are any.
    pub help: Option<Fix>,
    pub related: Vec<(Span, String)>,
    /// It rests on the schema of another version than the one in use.
    pub in_doubt: bool,
    /// How many instances of a plan have it; 0 unless a plan has met it.
    pub instances: usize,
    /// The first of those instances.
    pub address: Option<String>,
    pub values: Vec<UsedValue>,
}

/// A value that an expression used in a plan, as in `terraform plan -json`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct UsedValue {
    /// The reference: `var.zones`.
    pub traversal: String,
    /// What it was: `is list of string with 2 elements`. A sensitive value is never shown.
    pub statement: String,
}

impl Diagnostic {
    pub(crate) fn error(code: impl Into<Code>, span: impl Into<Option<Span>>) -> Self {
        Self::new(Severity::Error, code.into(), span.into())
    }

    pub(crate) fn warning(code: impl Into<Code>, span: impl Into<Option<Span>>) -> Self {
        Self::new(Severity::Warning, code.into(), span.into())
    }

    fn new(severity: Severity, code: Code, span: Option<Span>) -> Self {
        Self(Box::new(Parts {
            severity,
            stage: Stage::Validate,
            code,
            summary: code.headline().into(),
            cause: None,
            span,
            detail: String::new(),
            subject: None,
            help: None,
            related: Vec::new(),
            in_doubt: false,
            instances: 0,
            address: None,
            values: Vec::new(),
        }))
    }

    /// Terraform's headline, where it differs from the usual one for this code.
    pub(crate) fn summary(mut self, summary: impl Into<Cow<'static, str>>) -> Self {
        self.0.summary = summary.into();
        self
    }

    /// The true cause, where Terraform's headline misleads. The rendered text leads with it.
    pub(crate) fn cause(mut self, cause: impl Into<String>) -> Self {
        self.0.cause = Some(cause.into());
        self
    }

    /// What is wrong, in whole sentences.
    pub(crate) fn detail(mut self, detail: impl Into<String>) -> Self {
        self.0.detail = detail.into();
        self
    }

    /// The thing that is wrong or missing, so that no program has to read it out of the wording.
    pub(crate) fn subject(mut self, kind: SubjectKind, name: impl ToString) -> Self {
        self.0.subject = Some(Subject { kind, name: name.to_string() });
        self
    }

    /// What to do, in place of any earlier help or fix. Corrected code goes on the lines after the first.
    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        self.maybe_help(Some(help.into()))
    }

    /// Sets the help if there is any, and otherwise keeps what was set before.
    pub(crate) fn maybe_help(self, help: Option<String>) -> Self {
        self.fix(help.map(Fix::guess))
    }

    /// Sets the fix, and with it the help, if there is one, and otherwise keeps what was set before.
    pub(crate) fn fix(mut self, fix: impl Into<Option<Fix>>) -> Self {
        self.0.help = fix.into().or(self.0.help);
        self
    }

    /// Keeps the help, where its edits would be wrong.
    pub(crate) fn without_edits(mut self) -> Self {
        self.0.help.iter_mut().for_each(|fix| fix.edits.clear());
        self
    }

    /// Asks "did you mean" when one of the candidates is close to what was written, and offers to put it in its
    /// place within the diagnostic's span.
    pub(crate) fn suggest<S: AsRef<str>>(self, written: &str, candidates: impl IntoIterator<Item = S>) -> Self {
        let meant = closest(written, candidates).zip(self.0.span);
        self.fix(meant.map(|(meant, span)| Fix::did_you_mean(span, written, meant.as_ref())))
    }

    /// A second place that explains this one, such as the first of two declarations.
    pub(crate) fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.0.related.push((span, label.into()));
        self
    }

    /// A true mistake in a place where `terraform validate` does not look. What Terraform accepts is never an error.
    pub(crate) fn latent(mut self) -> Self {
        if self.is_error() {
            self.0.severity = Severity::Warning;
            self.0.stage = Stage::Plan;
        }
        self
    }

    pub(crate) fn latent_unless(self, seen: bool) -> Self {
        if seen { self } else { self.latent() }
    }

    pub(crate) fn is_latent(&self) -> bool {
        self.0.stage == Stage::Plan && self.0.instances == 0
    }

    /// The error that a latent mistake is once a plan gets to it.
    pub(crate) fn reached(mut self) -> Self {
        if self.is_latent() {
            (self.0.severity, self.0.stage) = (Severity::Error, Stage::Validate);
        }
        self
    }

    /// Says that a plan found it, in the instance at this address.
    pub(crate) fn met_in_plan(mut self, address: Option<String>) -> Self {
        (self.0.stage, self.0.instances, self.0.address) = (Stage::Plan, 1, address);
        self
    }

    /// Takes out all that could quote a value, for a mistake in working on a sensitive one.
    pub(crate) fn conceal(&mut self) {
        self.0.detail = "This works on a sensitive value, so the reason is not shown.".into();
        (self.0.help, self.0.subject) = (None, None);
        self.0.values.clear();
        self.0.related.clear();
    }

    pub(crate) fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }
}

/// Where each step puts its diagnostics while it carries on with a best-effort result.
pub(crate) type Diagnostics = Vec<Diagnostic>;
