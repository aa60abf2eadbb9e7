//! The one form in which headlines are kept, and the one in which those of different engines are compared.

/// Providers and 0.11 put whole paragraphs in a headline.
const MOST_CHARS: usize = 160;

/// A text on one line, with one space between its words.
pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A headline as a record holds it: on one line, and cut short.
pub(crate) fn for_record(headline: &str) -> String {
    let line = single_spaced(headline);
    line.char_indices().nth(MOST_CHARS).map_or_else(|| line.clone(), |(at, _)| format!("{}...", &line[..at]))
}

/// A headline without what differs between releases and pastes: spacing, case and a full stop.
pub(crate) fn normalised(headline: &str) -> String {
    single_spaced(headline).trim_end_matches('.').to_lowercase()
}

/// Whether two headlines name the same kind of mistake. After a colon come particulars, as in `Cycle: a, b`.
pub(crate) fn is_same_kind(a: &str, b: &str) -> bool {
    let kind = |headline: &str| normalised(headline.split_once(": ").map_or(headline, |(kind, _)| kind));
    kind(a) == kind(b)
}

#[cfg(test)]
mod tests {
    use super::is_same_kind;

    #[test]
    fn spacing_case_and_particulars_do_not_change_the_kind() {
        assert!(is_same_kind("Cycle: a, b", "Cycle") && is_same_kind("Invalid\n  index.", "invalid index"));
        assert!(!is_same_kind("Invalid index", "Invalid index value"));
    }
}
