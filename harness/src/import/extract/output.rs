//! Code that a report shows only in its output: the lines that an error quotes, and input to `terraform console`.

use super::lines::Line;
use super::{Candidate, ReportedError};
use crate::case::MAIN_FILE;
use crate::import::text::{Scanner, indentation};

/// The quoted lines, in the block that the error names.
///
/// Nothing for an error about what is absent or unbalanced: any few lines on their own would give that.
pub(super) fn quoted_by(error: &ReportedError) -> Option<Candidate> {
    let header = error.block.as_ref()?;
    let first = error.quoted.first().filter(|first| !indentation(first).is_empty())?;
    let starts = ["Missing required", "Insufficient ", "Reference to undeclared"];
    if error.is_syntax() || error.headlines().any(|headline| starts.iter().any(|start| headline.starts_with(start))) {
        return None;
    }
    let mut lines = vec![format!("{header} {{")];
    lines.extend(error.quoted.iter().cloned());
    let mut scanner = Scanner::default();
    lines.iter().for_each(|line| drop(scanner.line(line)));
    lines.extend(scanner.closers());
    Some(Candidate {
        files: [(MAIN_FILE.to_owned(), lines.join("\n") + "\n")].into(),
        errors: vec![error.clone()],
        edits: vec![format!("built `{header}` from the lines that the error quotes")],
        guessed: Some(first.clone()).filter(|first| indentation(first).len() > 2).into_iter().collect(),
        is_from_error: true,
        ..Candidate::default()
    })
}

/// What was given to the console, as an output block: the first input that an error answers, or else the last
/// piece of inline code above the error.
pub(super) fn console_input(lines: &[Line]) -> Option<String> {
    let is_command = |text: &str| text.contains("terraform ") || text.contains("tofu ");
    let prompted = lines.iter().enumerate().find_map(|(at, line)| {
        let typed = line.text.strip_prefix("> ").filter(|typed| line.fenced && !line.output && !is_command(typed))?;
        let answer = lines[at + 1..].iter().take(4).find(|line| !matches!(line.text.trim(), "" | ">"))?;
        answer.output.then_some(typed)
    });
    let inline = || {
        let above = lines.iter().take_while(|line| !line.output).filter(|line| !line.fenced);
        let spans = above.flat_map(|line| line.text.split('`').skip(1).step_by(2));
        spans.filter(|span| span.contains(['(', '[', '{']) && !is_command(span)).last()
    };
    prompted.or_else(inline).map(|typed| format!("output \"console\" {{\n  value = {}\n}}\n", typed.trim()))
}
