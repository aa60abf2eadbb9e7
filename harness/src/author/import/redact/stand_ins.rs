//! What is put in the place of private values.

use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::author::import::text::pattern;

pub(super) const HIDDEN: &str = "REDACTED";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    PrivateKey,
    Credential,
    AccountId,
    Email,
    HomeFolder,
}

/// Gives each distinct value its own stand-in of the same shape, so that keys stay distinct and an error
/// still quotes its line.
#[derive(Default)]
pub(super) struct StandIns {
    made: HashMap<String, (Kind, String)>,
    counts: BTreeMap<Kind, usize>,
}

impl StandIns {
    /// `shape` is given the number of the value among those of its kind.
    pub(super) fn of(&mut self, kind: Kind, value: &str, shape: impl Fn(usize) -> String) -> String {
        if is_stand_in(value) {
            return value.to_owned();
        }
        let (_, made) = self.made.entry(value.to_owned()).or_insert_with(|| {
            let count = self.counts.entry(kind).or_default();
            *count += 1;
            (kind, shape(*count))
        });
        made.clone()
    }

    /// A number stays a number, and text in base64 can still be decoded.
    pub(super) fn credential(&mut self, value: &str) -> String {
        self.of(Kind::Credential, value, |n| {
            let word = if n == 1 { HIDDEN.to_owned() } else { format!("{HIDDEN}{n}") };
            if value.len() > 3 && value.bytes().all(|byte| byte.is_ascii_digit()) {
                format!("10{n:0width$}", width = value.len() - 2)
            } else if decoded(value).is_some() {
                BASE64_STANDARD.encode(word)
            } else {
                word
            }
        })
    }

    /// Each credential with its stand-in.
    pub(super) fn credentials(&self) -> impl Iterator<Item = (&str, &str)> {
        let credentials = self.made.iter().filter(|(_, (kind, _))| *kind == Kind::Credential);
        credentials.map(|(value, (_, made))| (value.as_str(), made.as_str()))
    }

    pub(super) fn edits(&self) -> Vec<String> {
        let line = |(kind, count): (&Kind, &usize)| {
            let (one, many) = match kind {
                Kind::PrivateKey => ("private key", "private keys"),
                Kind::Credential => ("credential", "credentials"),
                Kind::AccountId => ("account id", "account ids"),
                Kind::Email => ("e-mail address", "e-mail addresses"),
                Kind::HomeFolder => ("home folder's name", "home folders' names"),
            };
            format!("replaced {count} {} in the report", if *count == 1 { one } else { many })
        };
        self.counts.iter().map(line).collect()
    }
}

/// Whether a value is one of ours, perhaps from an earlier pass.
pub(super) fn is_stand_in(value: &str) -> bool {
    let ours = pattern!(concat!(
        r"^(?:REDACTED\d*|10+\d{1,2}|000000[\d-]+|user\d+@example\.com",
        r"|-----(?:BEGIN|END) [A-Z0-9 ]+-----(?:REDACTED(?:-----END [A-Z0-9 ]+-----)?(?:\\n)?)?)$"
    ));
    ours.is_match(value) || decoded(value).is_some_and(|text| text.starts_with(HIDDEN))
}

fn decoded(value: &str) -> Option<String> {
    let text = String::from_utf8(BASE64_STANDARD.decode(value).ok()?).ok()?;
    (value.len() >= 8 && text.chars().all(|c| c.is_ascii_graphic() || c.is_ascii_whitespace())).then_some(text)
}
