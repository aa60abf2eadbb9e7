//! The errors that a report quotes: 0.11's one-liners, 0.12's paragraphs, and the boxes since 0.15.

use super::lines::Line;
use crate::author::import::text::{bare_code, is_test_file, pattern};
use crate::author::import::wording::{self, Rule};

/// Further errors in one post add nothing but time.
const MAX_ERRORS: usize = 50;
const MAX_QUOTED_LINES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::author::import) struct ReportedError {
    pub is_warning: bool,
    pub summary: String,
    pub detail: String,
    pub file: Option<String>,
    /// The header of the top-level block, as in `resource "aws_vpc" "main"`.
    pub block: Option<String>,
    /// The source lines that it shows, as they were indented.
    pub quoted: Vec<String>,
    /// The same lines, ready to compare.
    bare_lines: Vec<String>,
    /// The post ends in the last of them, which may be only the start of a line.
    pub breaks_off: bool,
    today: Vec<&'static str>,
    /// What it says of the values involved, as in `("var.a", "a list of string")`.
    pub values: Vec<(String, String)>,
    /// The argument, block or name that it is about.
    pub subject: Option<String>,
    /// The kind of rule, if it is one of a provider's own.
    pub rule: Option<Rule>,
    /// The command that gave it, if that goes further than a plan.
    pub later_command: Option<&'static str>,
}

/// How the headline of a crash starts.
pub(in crate::author::import) const PANIC: &str = "panic";

impl ReportedError {
    pub(in crate::author::import) fn quotes(&self, line: &str) -> bool {
        !self.bare_lines.is_empty() && self.holds(&bare_code(line))
    }

    fn holds(&self, bare_line: &str) -> bool {
        let start = self.bare_lines.last().filter(|start| self.breaks_off && start.len() > 8);
        self.bare_lines.iter().any(|line| line == bare_line) || start.is_some_and(|start| bare_line.starts_with(start))
    }

    /// Whether one of the lines that it shows, other than a lone bracket, stands in `text`.
    pub(in crate::author::import) fn is_quoted_in(&self, text: &str) -> bool {
        !self.bare_lines.is_empty() && text.lines().map(bare_code).any(|line| line.len() > 2 && self.holds(&line))
    }

    pub(in crate::author::import) fn is_about_a_missing_file(&self) -> bool {
        wording::is_about_a_missing_file(&self.summary) || wording::is_about_a_missing_file(&self.detail)
    }

    pub(super) fn is_from_console(&self) -> bool {
        self.file.as_deref() == Some("<console-input>")
    }

    /// Whether it is more than a line that happens to start with "Error:".
    pub(in crate::author::import) fn is_recognised(&self) -> bool {
        self.file.is_some() || self.block.is_some() || self.rule.is_some() || self.is_crash() || self.is_terraforms()
    }

    /// Whether it is a message of Terraform itself that we know, so that the built-in validator can be asked for it.
    pub(in crate::author::import) fn is_terraforms(&self) -> bool {
        self.rule.is_none() && (!self.today.is_empty() || wording::is_known(&self.summary))
    }

    pub(in crate::author::import) fn is_crash(&self) -> bool {
        self.summary.starts_with(PANIC)
    }

    pub(in crate::author::import) fn is_about_unknowns(&self) -> bool {
        wording::is_about_unknowns(&self.summary) || wording::is_about_unknowns(&self.detail)
    }

    /// Whether it shows no line but the header of its block, as older providers have it.
    pub(in crate::author::import) fn is_at_header(&self) -> bool {
        let is_header = |line: &String| self.block.as_ref().is_some_and(|block| line.starts_with(&bare_code(block)));
        self.bare_lines.iter().all(is_header)
    }

    pub(in crate::author::import) fn is_syntax(&self) -> bool {
        self.headlines().any(wording::is_syntax)
    }

    /// Its own headline, and how today's start for the same mistake.
    pub(in crate::author::import) fn headlines(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.summary.as_str()).chain(self.today.iter().copied())
    }

    fn new(message: &str) -> Self {
        let message = message.trim().trim_matches(['`', '*']).trim();
        let mut error = Self { summary: message.to_owned(), ..Self::default() };
        if let (Some(block), rest) = wording::split_address(message) {
            (error.block, error.summary) = (Some(block), rest.to_owned());
        } else if let Some((headline, rest)) = message.split_once([':', ';', '.']).filter(|(h, _)| wording::is_known(h))
        {
            (error.summary, error.detail) = (headline.to_owned(), rest.trim().to_owned());
        } else if let Some(headline) = wording::headline_of_detail(message) {
            (error.summary, error.detail) = (headline.to_owned(), message.to_owned());
        }
        error
    }

    fn finished(mut self) -> Self {
        self.bare_lines = self.quoted.iter().map(|line| bare_code(line)).filter(|line| !line.is_empty()).collect();
        self.today = wording::today(&self.summary).collect();
        if self.is_about_a_missing_file() {
            self.today.push("Invalid function argument");
        }
        // Before it had a name for a block left open, the parser pointed at the end of the file, which has no line.
        let is_at_the_end = self.file.is_some() && self.bare_lines.is_empty();
        if is_at_the_end && self.summary == "Argument or block definition required" {
            self.today.push("Unclosed configuration block");
        }
        self.subject = wording::subject(&self.summary, &self.detail);
        self.rule = wording::rule(&self.summary, &self.detail);
        if self.file.as_deref().is_some_and(is_test_file) {
            self.later_command = Some("test");
        } else if self.rule.is_none() && wording::is_from_apply(&self.summary) {
            self.later_command = Some("apply");
        }
        self
    }

    /// A crash that a title or a sentence tells of, without its message.
    pub(super) fn crash_told_in(sentence: &str) -> Option<Self> {
        let told = pattern!(r"(?i)\b(?:crash(?:e[sd]|ing)?|panic(?:s|ked)?)\b");
        let form = pattern!(r"(?i)^\s*#|(?:crash|panic) (?:output|log)|crash\.log|produced a panic");
        (told.is_match(sentence) && !form.is_match(sentence)).then(|| Self { summary: PANIC.into(), ..Self::default() })
    }

    /// An error that a title or a sentence mentions, with no output around it.
    pub(in crate::author::import) fn mentioned_in(sentence: &str) -> Option<Self> {
        let error = match wording::headline_in(sentence) {
            Some(headline) => Self { summary: headline.to_owned(), detail: sentence.to_owned(), ..Self::default() },
            None if wording::is_old_message(sentence) => {
                let start = pattern!(r"(?:module\.[\w-]+\.)*(?:data\.)?[a-z0-9]+_\w+\.[\w-]+: |(?i)error: (?<rest>)");
                let found = start.captures(sentence).map(|at| at.name("rest").unwrap_or(at.get_match()).start());
                Self::new(&sentence[found.unwrap_or(0)..])
            }
            None => {
                // Everyday speech has these words too, so they count only where they stand out or are called an error.
                let (before, message) = sentence.split_at(wording::rule_in(sentence)?.1);
                let stands_out = before.is_empty() || before.trim_end().ends_with([':', '`', '"']);
                let error = Self::new(message).finished();
                let is_error = error.subject.is_some() && (stands_out || before.to_lowercase().contains("error"));
                return is_error.then_some(error);
            }
        };
        Some(error.finished())
    }
}

/// A line without its box, comment mark or log prefix. Output that lost its line breaks gives several.
struct Row {
    line: usize,
    text: String,
    boxed: bool,
    commented: bool,
}

fn rows(lines: &[Line]) -> Vec<Row> {
    let prefix =
        pattern!(r"^(?:\[?\d{4}[-/]\d\d[-/]\d\d[T ][\d:.]+Z?\]? )?\s*(?<comment>#(?: |$)|// )?\s*`?(?<box>[│|╷╵] ?)?");
    let mut rows = Vec::new();
    for (line, Line { text, .. }) in lines.iter().enumerate() {
        let Some(found) = prefix.captures(text) else { continue };
        let (boxed, commented) = (found.name("box").is_some(), found.name("comment").is_some());
        let mut rest = text[found.get_match().end()..].to_owned();
        if rest.contains("Error: ") || rest.contains(" line ") {
            rest = pattern!(r"[│╷╵]").replace_all(&rest, "\n").into_owned();
            rest = pattern!(r"(\S) +(on \S+ line \d+[,:])").replace(&rest, "$1\n$2").into_owned();
            rest = pattern!(r"(line \d+(?:, in [^:]+)?:) +(\d+: )").replace(&rest, "$1\n$2").into_owned();
        }
        rows.extend(rest.split('\n').map(|text| Row { line, text: text.trim_end().to_owned(), boxed, commented }));
    }
    rows
}

/// The error that starts on this row, and whether the row is output rather than a sentence about it.
fn opening(row: &Row) -> Option<(ReportedError, bool)> {
    let text = row.text.trim();
    if let Some(found) = pattern!(r"^(?:panic|fatal error): (.+)|^!+ \w+ CRASH !+$").captures(text) {
        let summary = found.get(1).map_or_else(|| PANIC.to_owned(), |message| format!("{PANIC}: {}", message.as_str()));
        return Some((ReportedError { summary, ..ReportedError::default() }, !row.commented));
    }
    if let Some(found) = pattern!(r#"^([^"'=]*?)\b(Error|Warning|ERROR|err) ?:[*_]* +(\S.*)"#).captures(text) {
        let mut error = ReportedError::new(found[3].trim_start_matches("Error: "));
        error.is_warning = &found[2] == "Warning";
        let starts_line = !row.commented && !found[1].contains(char::is_alphanumeric);
        let is_terraforms = wording::is_known(&error.summary)
            || wording::is_old_message(&error.summary)
            || wording::rule_in(&error.summary).is_some();
        let is_noise = pattern!(r"(?i)exit (?:code|status)|exited with|error\(?s?\)? (?:occurred|decoding)|^[╷│]")
            .is_match(&error.summary);
        let is_code = text.ends_with(['{', '[', ',']);
        return (is_terraforms || starts_line && !is_noise && !is_code).then_some((error, starts_line));
    }
    if let Some(found) = pattern!(r"(\S+\.tf):\d+,\d+-[\d,]+: ([^;]+); (.*)").captures(text) {
        let (file, summary, detail) = (Some(found[1].to_owned()), found[2].to_owned(), found[3].to_owned());
        return Some((ReportedError { file, summary, detail, ..ReportedError::default() }, !row.commented));
    }
    let bullet = text.strip_prefix(['*', '•']).unwrap_or(text).trim_start();
    let names_resource = pattern!(r"^(?:module\.[\w.-]+\.|data\.)?[a-z0-9]+_\w+\.[\w.\[\]-]+: ").is_match(bullet);
    let is_listed = bullet.len() < text.len();
    // An address alone is not enough: every line of a plan's progress starts with one.
    let is_error = names_resource && is_listed
        || (is_listed || pattern!(r"^\S+(?: \S+){0,2}: ").is_match(bullet)) && wording::is_old_message(bullet)
        || bullet.starts_with("Error loading ");
    is_error.then(|| (ReportedError::new(bullet), !row.commented))
}

/// Finds the errors of a post, and marks their lines as output. Warnings count only where there is no error.
pub(super) fn take_errors(lines: &mut [Line]) -> Vec<ReportedError> {
    let rows = rows(lines);
    let mut errors: Vec<ReportedError> = Vec::new();
    let (mut at, mut is_applying) = (0, false);
    while at < rows.len() {
        is_applying |= pattern!(r": (?:Still )?(?i:creating|modifying|destroying)\.\.\.").is_match(&rows[at].text);
        let opened = opening(&rows[at]).map(|(error, is_output)| (error, is_output, at + 1));
        // Reporters often leave the headline behind and paste from the position on.
        let headless = || position(&rows[at].text).map(|_| (ReportedError::default(), !rows[at].commented, at));
        let Some((mut error, is_output, body)) = opened.or_else(headless) else {
            lines[rows[at].line].output |=
                rows[at].boxed && !rows[at].commented && !lines[rows[at].line].text.contains('|');
            at += 1;
            continue;
        };
        let end = body + read_body(&mut error, &rows[body..]);
        for row in rows[if is_output { at } else { body }..end].iter().filter(|row| !row.commented) {
            (lines[row.line].output, lines[row.line].warning) = (true, error.is_warning);
        }
        if error.summary.is_empty() {
            error.summary = wording::headline_in(&error.detail).unwrap_or_default().to_owned();
        }
        if !lines[rows[at].line].wished && !error.summary.is_empty() && errors.len() < MAX_ERRORS {
            errors.push(ReportedError { later_command: is_applying.then_some("apply"), ..error }.finished());
        }
        at = end.max(at + 1);
    }
    errors.sort_by_key(|error| (!error.is_crash(), error.summary == PANIC, !error.is_recognised()));
    errors.dedup();
    // The notice of a crash says nothing that its message does not.
    if errors.first().is_some_and(|error| error.is_crash() && error.summary != PANIC) {
        errors.retain(|error| error.summary != PANIC);
    }
    if errors.iter().any(|error| !error.is_warning) {
        errors.retain(|error| !error.is_warning);
    }
    errors
}

/// The file and the block of an `on FILE line N, in BLOCK:` row.
fn position(text: &str) -> Option<(String, Option<String>)> {
    let found = pattern!(r"^\s*[Oo]n (\S+|\S.*?\.tf) line \d+(?:, in (.+?))?(?::|$)").captures(text)?;
    Some((found[1].replace('\\', "/"), found.get(2).map(|block| block.as_str().to_owned())))
}

fn is_code(text: &str) -> bool {
    pattern!(r#"^[\w"-]+(?:[\w" -]*\{\s*\}?$|\s*=)|^[}\]]$"#).is_match(text)
}

/// Reads what follows a headline, and returns how many rows are surely part of the message.
fn read_body(error: &mut ReportedError, rows: &[Row]) -> usize {
    let (mut taken, mut blanks, mut in_detail) = (0, 0, false);
    let value = pattern!(r#"^[│| ]*([a-z]\w*\.[\w.\[\]"-]+) (?:is|will be) (.+)"#);
    for (index, row) in rows.iter().enumerate() {
        let text = row.text.trim();
        if text.is_empty() {
            blanks += 1;
            if blanks > 3 || in_detail && !row.boxed {
                break;
            }
            continue;
        }
        blanks = 0;
        if let Some((file, block)) = position(text) {
            if error.file.is_some() || in_detail && !row.boxed {
                break;
            }
            (error.file, error.block) = (Some(file), block.or(error.block.take()));
        } else if taken == index && error.file.is_some() && error.quoted.is_empty() && !in_detail && is_code(text) {
            // A web console shows the line without its number.
            error.quoted.push(row.text.clone());
        } else if let Some(found) = pattern!(r"^\s*\d+:(?: (.*)|$)").captures(&row.text).filter(|_| !in_detail) {
            error.breaks_off = index + 1 == rows.len();
            if error.quoted.len() < MAX_QUOTED_LINES {
                error.quoted.push(found.get(1).map_or("", |line| line.as_str()).trim_end_matches('`').to_owned());
            }
        } else if let Some(found) = value.captures(text).filter(|_| !in_detail) {
            if error.values.len() < MAX_QUOTED_LINES {
                error.values.push((found[1].to_owned(), found[2].to_owned()));
            }
        } else if opening(row).is_some() || is_code(text) {
            break;
        } else if let Some(address) = text.strip_prefix("with ").and_then(|rest| rest.strip_suffix(','))
            && !address.contains(' ')
        {
            error.block = error.block.take().or(wording::split_address(&format!("{address}: ")).0);
        } else if in_detail || !pattern!(r"^(?:[├│|]|-{4})").is_match(text) {
            in_detail = true;
            error.detail.extend([if error.detail.is_empty() { "" } else { " " }, text]);
            if error.file.is_none() && !row.boxed {
                // With no position this may be the reporter's next sentence.
                if error.detail.len() > 400 {
                    break;
                }
                continue;
            }
        }
        taken = index + 1;
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::super::lines::lines;
    use super::{ReportedError, take_errors};

    fn errors(text: &str) -> Vec<ReportedError> {
        take_errors(&mut lines(text))
    }

    #[test]
    fn every_form_gives_the_same_error() {
        let plain = "Error: Unsupported argument\n\n  on a.tf line 3, in resource \"null_resource\" \"x\":\n   3:   size = 1\n\n\
                     An argument named \"size\" is not\nexpected here.";
        let each = |prefix: &str| plain.lines().map(|line| format!("{prefix}{line}\n")).collect::<String>();
        for text in [
            plain.to_owned(),
            format!("╷\n{}╵", each("│ ")),
            each("| "),
            each("> "),
            each("# "),
            each("2024-01-02T03:04:05.678Z │ "),
            each("\x1b[31m│\x1b[0m "),
            each("│ ").replace('\n', " "),
            plain.replace("\n\n", "\n"),
            plain.replace("Error: Unsupported argument", ""),
        ] {
            let [error] = &errors(&text)[..] else { panic!("{text}") };
            assert_eq!(error.summary, "Unsupported argument", "{text}");
            assert_eq!(error.block.as_deref(), Some(r#"resource "null_resource" "x""#), "{text}");
            assert_eq!(error.subject.as_deref(), Some("size"), "{text}");
            assert!(error.quotes("size=1 # here"), "{text}");
        }
    }

    #[test]
    fn reads_the_form_of_0_11() {
        let found = errors("1 error(s) occurred:\n\n* module.a.aws_vpc.b[0]: : invalid or unknown key: size");
        assert_eq!(found[0].summary, "invalid or unknown key: size");
        assert_eq!(found[0].block.as_deref(), Some(r#"resource "aws_vpc" "b""#));
        assert_eq!(found[0].subject.as_deref(), Some("size"));
    }

    #[test]
    fn skips_what_did_not_happen() {
        assert_eq!(errors("### Expected Behavior\n```\nError: Invalid index\n```\n### Actual Behavior\nNothing."), []);
        assert_eq!(
            errors("  error_message = \"Error: Invalid index\"\nError: Process completed with exit code 1."),
            []
        );
    }
}
