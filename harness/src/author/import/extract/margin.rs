//! Takes off what an editor or a log put before each line: line numbers, and a repeated label.

use crate::author::import::text::pattern;
use crate::author::import::wording::headline_in;

/// The lines of a post without their margins.
pub(super) fn without_margins(body: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = body.lines().collect();
    strip_numbers(&mut lines);
    strip_labels(&mut lines);
    lines
}

/// A listing has consecutive numbers and opens a block. An error's `3:` and a list's `3.` are not its numbers.
fn strip_numbers(lines: &mut [&str]) {
    fn numbered(line: &str) -> Option<(u32, &str)> {
        let found = pattern!(r"^\s*(\d{1,5})(?: *[│|] ?|[ \t]|$)").captures(line)?;
        Some((found[1].parse().ok()?, &line[found.get_match().end()..]))
    }
    let follows = |a: &&str, b: &&str| numbered(a).zip(numbered(b)).is_some_and(|(a, b)| a.0 + 1 == b.0);
    for run in lines.chunk_by_mut(follows) {
        if run.len() >= 3 && run.iter().any(|line| line.trim_end().ends_with('{')) {
            for line in run {
                *line = numbered(line).map_or(line, |(_, text)| text);
            }
        }
    }
}

/// What stands before an error of Terraform's is a label if the next line starts with it too, whatever its digits.
fn strip_labels(lines: &mut [&str]) {
    fn after<'a>(label: &str, line: &'a str) -> Option<&'a str> {
        let is_same = |(a, b): (u8, u8)| a == b || a.is_ascii_digit() && b.is_ascii_digit();
        let (start, rest) = line.split_at_checked(label.len())?;
        label.bytes().zip(start.bytes()).all(is_same).then(|| rest.strip_prefix(' ').unwrap_or(rest))
    }
    let mut label: Option<&str> = None;
    for at in 0..lines.len() {
        let line = lines[at];
        label = label.filter(|label| after(label, line).is_some()).or_else(|| {
            let found = pattern!(r"^([^=#`│]{0,80}?\w[^=#`│]{0,80}?)\s+(?:│ )?Error: ").captures(line)?.get(1)?;
            headline_in(&line[found.end()..])?;
            Some(found.as_str()).filter(|label| lines.get(at + 1).is_some_and(|next| after(label, next).is_some()))
        });
        lines[at] = label.and_then(|label| after(label, line)).unwrap_or(line);
    }
}
