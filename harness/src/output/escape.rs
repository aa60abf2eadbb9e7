//! Keeps users' text as text in each place that a report writes it.

use std::borrow::Cow;

use tfcase_validator::printable;

/// Text for one line of a terminal: control characters are spelt out, and line breaks become spaces.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// One argument of a command that a person may paste into a POSIX shell.
pub(crate) fn shell(word: &str) -> Cow<'_, str> {
    match !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./@+:".contains(c)) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")).into(),
    }
}

/// A command that a person may paste into a POSIX shell.
pub(crate) fn command_line(words: &[impl AsRef<str>]) -> String {
    one_line(&words.iter().map(|word| shell(word.as_ref())).collect::<Vec<_>>().join(" "))
}

/// Spells out the first colon of each line that starts with `::`, indented or not: GitHub Actions would obey it.
///
/// `::: ` marks a diagnostic's second file, and can name no command.
pub(crate) fn without_commands(text: &str) -> String {
    let harmless = |line| match str::trim_start(line) {
        rest if rest.starts_with("::") && !rest.starts_with("::: ") => line.replacen(':', "\\u{3a}", 1).into(),
        _ => Cow::Borrowed(line),
    };
    text.split_inclusive('\n').map(harmless).collect()
}

/// A span of code, in which neither markup nor a link nor a mention takes effect.
#[cfg(feature = "cli")]
pub(crate) fn markdown_code(text: &str) -> String {
    let text = one_line(text);
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, gap) = ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    format!("{fence}{gap}{text}{gap}{fence}")
}

/// The message of a GitHub Actions workflow command.
pub(crate) fn workflow_message(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\n', "%0A")
}

/// A property of a GitHub Actions workflow command.
pub(crate) fn workflow_property(text: &str) -> String {
    workflow_message(text).replace(':', "%3A").replace(',', "%2C")
}

/// Text for the XML writer, which escapes markup but would drop, or let through, what XML cannot hold.
pub(crate) fn xml(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// A value as indented JSON with a last line break. JSON lets some control characters stand raw; here none does.
pub(crate) fn json(value: &serde_json::Value) -> String {
    let text = format!("{value:#}\n");
    if let Cow::Borrowed(_) = printable(&text) {
        return text;
    }
    let spell = |c: char| match printable(c.encode_utf8(&mut [0; 4])) {
        Cow::Borrowed(same) => same.to_owned(),
        Cow::Owned(_) => format!("\\u{:04x}", c as u32),
    };
    text.chars().map(spell).collect()
}
