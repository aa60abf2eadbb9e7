//! Diagnostics as users see them: placed in their files, in a stable order, as text or JSON.

mod fix;
mod ignore;
mod json;
mod plan;
mod text;

use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Severity, Stage, Subject, UsedValue};
use crate::dialect::Dialect;
use crate::source::{Position, SourceFile, Sources, Span};

pub use fix::{Edit, Fix};
pub use ignore::honour_ignore_comments;
pub use json::json_with;
pub use plan::Plan;
pub use text::printable;

/// Everything that the validator has to say about a configuration.
#[derive(Clone, Debug, Default)]
pub struct Report {
    findings: Vec<Finding>,
}

/// One diagnostic.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    pub severity: Severity,
    /// The first at which Terraform can meet it. A mistake that `terraform validate` lets pass is a warning of the
    /// plan stage.
    pub stage: Stage,
    pub code: Code,
    /// Terraform's headline for this mistake.
    pub summary: String,
    /// The true cause, where that headline misleads.
    pub cause: Option<String>,
    pub detail: String,
    /// What to do, often with corrected code.
    pub help: Option<String>,
    pub location: Option<Location>,
    /// The thing that is wrong or missing, where it has a name.
    pub subject: Option<Subject>,
    pub related: Vec<Related>,
    /// The edits that do what `help` says.
    pub fix: Option<Fix>,
    /// It rests on the schema of another version than the one in use, and may not hold for that one.
    pub in_doubt: bool,
    /// In a plan, the first instance that has this mistake.
    pub address: Option<String>,
    /// How many instances of a plan have it; 0 for what `validate` finds.
    pub instances: usize,
    /// In a plan, the values that the expression used in that instance.
    pub values: Vec<UsedValue>,
}

/// A second place that explains a finding, such as the first of two declarations.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Related {
    pub location: Location,
    pub label: String,
}

/// A range in a file.
#[derive(Clone)]
pub struct Location {
    source: Arc<SourceFile>,
    range: std::ops::Range<usize>,
}

impl Location {
    fn new(span: Span, sources: &Sources) -> Self {
        let source = sources.get(span.file);
        Self { range: source.clamp(span), source }
    }

    /// The path, as [`Files`](crate::Files) knows it.
    pub fn file(&self) -> &str {
        &self.source.path
    }

    /// Offsets in the file's text, which includes any byte order mark.
    pub fn bytes(&self) -> std::ops::Range<usize> {
        self.range.clone()
    }

    pub fn start(&self) -> Position {
        self.source.position(self.range.start)
    }

    /// Just past the last character.
    pub fn end(&self) -> Position {
        self.source.position(self.range.end)
    }

    /// The columns of [`start`](Self::start) and [`end`](Self::end) in UTF-16 code units, as editors count them.
    pub fn utf16_columns(&self) -> [usize; 2] {
        [self.range.start, self.range.end].map(|at| {
            let line_start = self.source.line_range(self.source.line_of(at)).start;
            let before = self.source.text.get(line_start..at).unwrap_or_default();
            1 + if before.is_ascii() { before.len() } else { before.encode_utf16().count() }
        })
    }

    /// The offset of the line on which the range starts.
    pub(crate) fn line_start(&self) -> usize {
        self.source.line_range(self.source.line_of(self.range.start)).start
    }

    /// The line on which the range starts, as far as 1,000 bytes on either side of that place.
    pub fn line_text(&self) -> &str {
        &self.source.text[self.lines_up_to(self.range.start)]
    }

    /// The lines from the start of the range to `end`, cut so that many findings on one enormous line
    /// do not each repeat it.
    fn lines_up_to(&self, end: usize) -> std::ops::Range<usize> {
        const REACH: usize = 1000;
        let (source, at) = (&self.source, self.range.start);
        let start = source.line_range(source.line_of(at)).start.max(at.saturating_sub(REACH));
        let end = source.line_range(source.line_of(end)).end.min(at + REACH);
        source.text.floor_char_boundary(start)..source.text.ceil_char_boundary(end.max(start))
    }
}

impl std::fmt::Debug for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.start().line, self.start().column)
    }
}

impl Finding {
    fn new(diagnostic: Diagnostic, sources: &Sources, dialect: Dialect) -> Self {
        let (is_latent, mut parts) = (diagnostic.is_latent(), *dialect.reword(diagnostic).0);
        if is_latent {
            let program = dialect.target.product().program();
            parts.detail += &format!("\n`{program} validate` lets this pass; it fails later, once the code is used.");
        }
        let related = |(span, label)| Related { location: Location::new(span, sources), label };
        Self {
            severity: parts.severity,
            stage: parts.stage,
            code: parts.code,
            summary: parts.summary.into_owned(),
            cause: parts.cause,
            detail: parts.detail,
            help: parts.help.as_ref().map(|fix| fix.help.clone()),
            location: parts.span.map(|span| Location::new(span, sources)),
            subject: parts.subject,
            in_doubt: parts.in_doubt,
            address: parts.address,
            instances: parts.instances,
            values: parts.values,
            related: parts.related.into_iter().map(related).collect(),
            fix: parts.help.and_then(|fix| Fix::placed(fix, sources)),
        }
    }

    fn sort_key(&self) -> impl Ord {
        let place = self.location.as_ref().map(|at| (at.file(), at.range.start, at.range.end));
        (place, self.severity, self.code.name(), &self.summary, &self.detail, &self.address)
    }
}

impl Report {
    pub(crate) fn new(diagnostics: Vec<Diagnostic>, sources: &Sources, dialect: Dialect) -> Self {
        diagnostics.into_iter().map(|diagnostic| Finding::new(diagnostic, sources, dialect)).collect()
    }

    /// By file and position; those with no place come first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// How many findings have this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }

    /// Whether there is no error.
    pub fn is_valid(&self) -> bool {
        self.count(Severity::Error) == 0
    }
}

/// Joins findings, from one report or several, in order and with none twice.
impl FromIterator<Finding> for Report {
    fn from_iter<I: IntoIterator<Item = Finding>>(findings: I) -> Self {
        let mut findings: Vec<Finding> = findings.into_iter().collect();
        findings.sort_by(|a, b| a.sort_key().cmp(&b.sort_key()));
        findings.dedup_by(|a, b| a.sort_key() == b.sort_key());
        Self { findings }
    }
}
