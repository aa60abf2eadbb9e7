//! Whether a value passes a test. The prober verifies its rules with this same code.

use crate::functions::is_match;
use crate::schema::rules::{Check, Position, ResourceId, Test};

impl Check {
    pub fn accepts(&self, text: &str) -> bool {
        self.any_of.iter().any(|test| test.accepts(text))
    }
}

impl Test {
    /// What cannot be judged passes.
    pub fn accepts(&self, text: &str) -> bool {
        let number = || text.parse::<f64>().ok();
        match self {
            Self::OneOf(values) => values.iter().any(|value| value == text),
            Self::OneOfAnyCase(values) => values.iter().any(|value| is_same_in_any_case(value, text)),
            Self::Range(least, most) => {
                number().is_some_and(|it| least.is_none_or(|least| it >= least) && most.is_none_or(|most| it <= most))
            }
            Self::MultipleOf(step) => number().is_some_and(|it| it % *step as f64 == 0.0),
            Self::Length(least, most) => text.len() >= *least && most.is_none_or(|most| text.chars().count() <= most),
            Self::NotBlank => !text.trim().is_empty(),
            Self::Pattern(pattern) => is_match(pattern, text).unwrap_or(true),
            Self::Format(format) => format.accepts(text),
            Self::PrefixLength(least, most) => {
                let bits = text.rsplit_once('/').and_then(|(_, bits)| bits.parse().ok());
                bits.is_none_or(|bits| (*least..=*most).contains(&bits))
            }
            Self::Without(refused, position) => !position.part_of(text).contains(|c| refused.contains(c)),
            Self::Lacks(part) => !text.contains(part),
            Self::ResourceId(id) => id.accepts(text),
        }
    }
}

impl Position {
    pub fn part_of(self, text: &str) -> &str {
        let after_first = text.ceil_char_boundary(1);
        let before_last = text.floor_char_boundary(text.len().saturating_sub(1));
        match self {
            Self::Anywhere => text,
            Self::First => &text[..after_first],
            Self::Inside => text.get(after_first..before_last).unwrap_or(""),
            Self::Last => &text[before_last..],
        }
    }
}

impl ResourceId {
    /// Older parsers take the segments in any order, and all take a slash too many.
    fn accepts(&self, text: &str) -> bool {
        let (given, wanted) = (segments(text), segments(&self.template));
        let is_given =
            |name: &str| given.iter().any(|it| *it == name || self.any_case && is_same_in_any_case(it, name));
        text.contains('/')
            && (self.open || given.len() == wanted.len() || text.contains("//"))
            && wanted.iter().all(|name| *name == Self::ANY || is_given(name))
    }
}

fn segments(id: &str) -> Vec<&str> {
    id.split('/').filter(|segment| !segment.is_empty()).collect()
}

fn is_same_in_any_case(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || !other.is_ascii() && one.to_lowercase() == other.to_lowercase()
}
