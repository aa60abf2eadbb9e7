//! Code that a report shows only in its output: the lines that an error quotes, and input to `terraform console`.

use tfcase_validator::internal::LineLexer;

use super::lines::Line;
use super::{Candidate, ReportedError};
use crate::author::import::text::{bare_code, excerpt, indentation};
use crate::corpus::case::MAIN_FILE;

/// The quoted lines, in the block that the error names, if they are not at the top level.
///
/// Nothing for an error about what is absent or unbalanced: any few lines on their own would give that.
pub(super) fn quoted_by(error: &ReportedError) -> Option<Candidate> {
    let first = error.quoted.first()?;
    let starts = ["Missing required", "Insufficient ", "Reference to undeclared"];
    let is_within_a_line = ["Invalid escape sequence", "Invalid argument name"].contains(&error.summary.as_str());
    if error.is_syntax() && !is_within_a_line
        || error.headlines().any(|headline| starts.iter().any(|start| headline.starts_with(start)))
    {
        return None;
    }
    let header = error.block.as_deref().filter(|header| !bare_code(first).starts_with(&bare_code(header)));
    let is_in_code = error.file.as_ref().is_some_and(|file| file.ends_with(".tf"));
    let is_placed = match header {
        Some(_) => !indentation(first).is_empty(),
        None => is_in_code && indentation(first).is_empty() && first.contains('{'),
    };
    if !is_placed {
        return None;
    }
    let mut lines: Vec<String> = header.map(|header| format!("{header} {{")).into_iter().collect();
    lines.extend(error.quoted.iter().cloned());
    let mut lexer = LineLexer::default();
    lines.iter().for_each(|line| drop(lexer.line(line)));
    lines.extend(lexer.closers());
    Some(Candidate {
        files: [(MAIN_FILE.to_owned(), lines.join("\n") + "\n")].into(),
        errors: vec![error.clone()],
        edits: vec![format!("built `{}` from the lines that the error quotes", excerpt(header.unwrap_or(first)))],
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
