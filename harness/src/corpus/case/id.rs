//! A case's name, which is also its place in the corpus.

use std::fmt;
use std::str::FromStr;

/// `<area>/<name>`: the path of a case under `cases/`, without its extension. It cannot name a place outside.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct CaseId(String);

/// A text that cannot be an id.
#[derive(Debug, thiserror::Error)]
#[error("`{0}` cannot name a case: write AREA/NAME, where no part is empty, starts with a dot or holds `\\` or `:`")]
pub struct InvalidId(String);

impl CaseId {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The first part, or nothing for a case directly under `cases/`.
    pub fn area(&self) -> &str {
        self.0.split_once('/').map_or("", |(area, _)| area)
    }

    /// What follows the area.
    pub fn name(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(_, name)| name)
    }
}

impl TryFrom<String> for CaseId {
    type Error = InvalidId;

    fn try_from(text: String) -> Result<Self, InvalidId> {
        let plain = super::is_inner_path(&text) && !text.split('/').any(|part| part.starts_with('.'));
        if plain { Ok(Self(text)) } else { Err(InvalidId(text)) }
    }
}

impl FromStr for CaseId {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        text.to_owned().try_into()
    }
}

impl fmt::Display for CaseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::CaseId;

    #[test]
    fn an_id_stays_inside_the_corpus() {
        for text in ["../a", "a/../../b", "/a", "C:/a", "a\\..\\b", "a//b", "a/", "", "a/.b", "a/b\n", "a/\u{1b}[2J"] {
            assert!(text.parse::<CaseId>().is_err(), "{text:?}");
        }
        let id: CaseId = "règles/v1.2/my case".parse().unwrap();
        assert_eq!((id.area(), id.name()), ("règles", "v1.2/my case"));
    }
}
