//! Shows how two texts differ.

use tfcase_validator::printable;

/// Comparing is quadratic, so long texts are compared from just before their first difference, for this many bytes.
const MOST_BYTES: usize = 8000;
const LINES_BEFORE: usize = 5;

/// A diff with `<` on the expected lines and `>` on the actual ones, safe for a terminal.
pub(crate) fn diff(expected: &str, actual: &str, color: bool) -> String {
    let (expected, actual) = (printable(expected), printable(actual));
    let long = expected.len().max(actual.len()) > MOST_BYTES;
    let pairs = expected.split_inclusive('\n').zip(actual.split_inclusive('\n'));
    let alike: Vec<usize> =
        pairs.take_while(|(left, right)| long && left == right).map(|(line, _)| line.len()).collect();
    let from: usize = alike.iter().rev().skip(LINES_BEFORE).sum();
    let window = |text: &str| text[from..text.floor_char_boundary(from + MOST_BYTES)].trim_end().to_owned();
    let drawn = pretty_assertions::StrComparison::new(&window(&expected), &window(&actual)).to_string();
    let drawn = if color { drawn } else { anstream::adapter::strip_str(&drawn).to_string() };
    let lines = drawn.split_once('\n').map_or("", |(_heading, lines)| lines);
    format!("< expected, > actual{}\n{lines}", if long { ", from the first difference on" } else { "" })
}

/// A change to a file in the form that `patch -p1` reads. Control characters, line ends aside, are spelt out.
#[cfg(feature = "cli")]
pub(crate) fn unified_diff(path: &str, before: &[u8], after: &[u8]) -> String {
    let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
    let (old, new) = (format!("a/{path}"), format!("b/{path}"));
    let drawn = similar::TextDiff::from_lines(&*before, &*after).unified_diff().header(&old, &new).to_string();
    drawn.split("\r\n").map(printable).collect::<Vec<_>>().join("\r\n")
}

#[cfg(test)]
mod tests {
    use super::diff;

    #[test]
    fn a_long_text_is_shown_from_its_first_difference() {
        let (head, tail) = ("same\n".repeat(100_000), "tail\n".repeat(100_000));
        let drawn = diff(&format!("{head}old\n{tail}"), &format!("{head}new\n{tail}"), false);
        assert!(drawn.contains(" same\n<old\n>new\n tail\n") && drawn.len() < 20_000, "{drawn}");
    }
}
