//! Lays out what the edits have left, as `terraform fmt` would: indentation, blank lines and aligned `=` signs.

use std::ops::Range;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use tfcase_validator::internal::{outline, strings_and_comments};

/// A pattern that is compiled once.
macro_rules! pattern {
    ($source:literal) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($source).expect("the pattern is well formed"));
        &*PATTERN
    }};
}

pub(super) fn comments(text: &str) -> Vec<Range<usize>> {
    strings_and_comments(text).into_iter().filter(|range| text[range.clone()].starts_with(['#', '/'])).collect()
}

/// The text, laid out. Strings and comments stay as they are; a file with a syntax error loses only spare blank lines.
pub(super) fn format(path: &str, text: &str) -> String {
    let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    if !outline(path, text).sound {
        return pattern!(r"\n\s*\n").replace_all(text.trim(), "\n\n").into_owned() + "\n";
    }
    // Each string and comment is hidden behind as many zero bytes as it has characters.
    let hidden = strings_and_comments(text);
    let (mut code, mut from) = (String::new(), 0);
    for range in &hidden {
        code += &text[from..range.start];
        code.extend(text[range.clone()].chars().map(|_| '\0'));
        from = range.end;
    }
    code += &text[from..];
    let mut originals = hidden.into_iter().flat_map(|range| text[range].chars());
    aligned(&indented(&spaced(&code)))
        .chars()
        .filter_map(|c| if c == '\0' { originals.next() } else { Some(c) })
        .collect()
}

/// Closes the gaps that removals leave.
fn spaced(code: &str) -> String {
    let rules = [
        (pattern!(r"[ \t]+"), " "),
        (pattern!(r" ?\n ?"), "\n"),
        (pattern!(r"\n\n+"), "\n\n"),
        (pattern!(r"([{\[(])\s+([}\])])"), "$1$2"),
        (pattern!(r"([{\[(])\n+"), "$1\n"),
        (pattern!(r"\n+([}\])])"), "\n$1"),
        (pattern!(r",? ?([\])])"), "$1"),
        (pattern!(r", ?\}"), " }"),
        (pattern!(r"([\[(]) "), "$1"),
        (pattern!(r"([\w\x00)]) ?= ?([^=> ])"), "$1 = $2"),
    ];
    rules
        .into_iter()
        .fold(code.trim().to_owned(), |code, (pattern, with)| pattern.replace_all(&code, with).into_owned())
}

/// How many more brackets a line opens than it closes.
fn opened(line: &str) -> isize {
    line.chars().map(|c| isize::from("{[(".contains(c)) - isize::from("}])".contains(c))).sum()
}

/// One level for each line that leaves brackets open, and a blank line after each top-level block.
fn indented(code: &str) -> Vec<String> {
    let (mut lines, mut levels) = (Vec::<String>::new(), Vec::new());
    for line in code.lines() {
        if levels.is_empty() && !line.is_empty() && lines.last().is_some_and(|last| last.ends_with('}')) {
            lines.push(String::new());
        }
        let mut change = opened(line);
        while let (..0, Some(level)) = (change, levels.pop_if(|_| change < 0)) {
            change += level;
        }
        let continues = change == 0 && opened(line) == 0 && line.starts_with(['}', ']', ')']);
        let depth = if line.is_empty() { 0 } else { levels.len().saturating_sub(usize::from(continues)) };
        lines.push("  ".repeat(depth) + line);
        levels.extend((change > 0).then_some(change));
    }
    lines
}

/// Lines up the `=` of neighbouring arguments whose brackets close on their own line.
fn aligned(lines: &[String]) -> String {
    let name = pattern!(r"^( *[^ ={\[]+) = ");
    let width = |line: &str| name.captures(line).filter(|_| opened(line) == 0).map(|found| found[1].chars().count());
    let mut text = String::new();
    for run in lines.chunk_by(|a, b| width(a).is_some() && width(b).is_some()) {
        let widest = run.iter().filter_map(|line| width(line)).max().unwrap_or(0);
        for line in run {
            text += &name.replace(line, |found: &Captures| format!("{:widest$} = ", &found[1]));
            text.push('\n');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn lays_out_code_and_leaves_strings_alone() {
        let left = "\n\nlocals {\n\n\ta=[1, ]\n      long_name    = \"x  = [ , ]\"\n\n\n  b = merge({\n\"k #\" = <<E\n  [ ,]\n\n\nE\n}, {\n\n})\n\n}\nvariable \"v\" {\n\n}";
        let tidy = "locals {\n  a         = [1]\n  long_name = \"x  = [ , ]\"\n\n  b = merge({\n    \"k #\" = <<E\n  [ ,]\n\n\nE\n  }, {})\n}\n\nvariable \"v\" {}\n";
        assert_eq!(super::format("main.tf", left), tidy);
        assert_eq!(super::format("main.tf", tidy), tidy);
    }
}
