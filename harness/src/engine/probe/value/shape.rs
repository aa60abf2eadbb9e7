//! Learns the characters and the length of a name, whose rules are given only in prose.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::{Position, Test};

use super::evidence::Evidence;
use super::message::Message;
use super::text::{LONG, WORD};

/// The first that is accepted is changed, one character at a time.
const NAMES: [&str; 9] = [
    WORD,
    "abc",
    "abcdefghijklmnopqrst",
    "ABCDEFGH",
    "12345678",
    "Abcdefg1",
    "Abcdefg1-hijklmn",
    "Abcdefg1!hijklmn",
    "abcdefghabcdefghabcdefghabcdefghabcdefgh",
];

/// Each is judged by some of its members.
const CLASSES: [(&str, &str); 3] =
    [("az", "abcdefghijklmnopqrstuvwxyz"), ("AZ", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ("07", "0123456789")];
const PUNCTUATION: &str = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
/// Checks that are worded alike differ most often in these.
const TELLING: &str = "-_. A";

const ABOUT_CHARACTERS: &[&str] = &[
    "alphanum",
    "alphabet",
    "letter",
    "character",
    "lowercase",
    "uppercase",
    "hyphen",
    "dash",
    "underscore",
    "digit",
    "contain",
    "begin",
    "start",
    "end",
    "whitespace",
    "space",
];
/// A message with one of these may allow a second form, made of other characters.
const ABOUT_FORMS: &[&str] = &["arn", "url", "uri", "either", "expression", "json", "cidr"];

pub(super) async fn learn(evidence: &mut Evidence) -> Vec<Test> {
    let mut tests = affixes(evidence).await;
    for name in NAMES {
        if evidence.ask(name).await {
            evidence.ask_all(["ABCDEFGH", "12345678"]).await;
            tests.extend(length(evidence, name).await);
            tests.extend(characters(evidence, name).await);
            break;
        }
    }
    tests
}

fn is_about_characters(message: &Message) -> bool {
    message.statement.as_ref().is_some_and(|statement| matches!(statement.test, Test::Pattern(_)))
        || message.mentions(ABOUT_CHARACTERS) && !message.mentions(ABOUT_FORMS)
}

/// Whether a value is refused, and only in words that speak of characters.
fn is_refused_for_characters(evidence: &Evidence, value: &str) -> bool {
    let messages = evidence.said_of(value);
    !messages.is_empty() && messages.iter().all(|message| is_about_characters(message))
}

/// What a name must start with, end with or hold, where a message says so.
async fn affixes(evidence: &mut Evidence) -> Vec<Test> {
    static AFFIX: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(start|begin|end)s? with (?:the prefix )?["'`]([^"'` {]+)["'`]"#).expect("it is valid")
    });
    let alone = evidence.refused().filter(|(_, messages)| messages.len() == 1).map(|(_, messages)| &messages[0]);
    let mut found = BTreeSet::new();
    for message in alone.filter(|message| !message.words.iter().any(|word| word == "or")) {
        if let Some(affix) = AFFIX.captures(&message.text) {
            let (text, escaped) = (&affix[2], regex::escape(&affix[2]));
            found.insert(match &affix[1] {
                "end" => (format!("(?i){escaped}$"), format!("{WORD}{text}")),
                _ => (format!("(?i)^{escaped}"), format!("{text}{WORD}")),
            });
        }
        for (kind, class) in [("upper", r"\p{Lu}"), ("lower", r"\p{Ll}"), ("number", r"\pN"), ("digit", r"\pN")] {
            if message.text.contains(&format!("must contain at least one {kind}")) {
                found.insert((class.into(), NAMES[6].into()));
            }
        }
    }
    let mut tests = Vec::new();
    for (pattern, example) in found {
        if evidence.ask_edge(&example).await {
            tests.push(Test::Pattern(pattern));
        }
    }
    tests
}

async fn length(evidence: &mut Evidence, name: &str) -> Vec<Test> {
    let mut tests = Vec::new();
    let is_worded = |evidence: &Evidence, value: &str, bound: usize| {
        let names_it = |message: &Message| message.numbers().iter().any(|it| it.abs_diff(bound as i64) <= 2);
        let speaks =
            |message: &Message| message.mentions(&["length", "long", "character"]) && !message.mentions(ABOUT_FORMS);
        evidence
            .said_of(value)
            .iter()
            .all(|message| names_it(message) || speaks(message) || message.statement.is_some())
    };
    if let Some(most) = longest(evidence, name).await
        && is_worded(evidence, &stretched(name, most + 1, None), most)
    {
        tests.push(Test::Length(0, Some(most)));
    }
    // A shorter piece of a name of mixed characters may be refused for what it lacks.
    let piece = |length: usize| name.chars().take(length).collect::<String>();
    let least = bisect(evidence, name.len(), 0, piece).await;
    let is_uniform = CLASSES.iter().any(|(_, class)| name.chars().all(|c| class.contains(c)));
    let is_named = evidence.said_of(&piece(least - 1)).iter().any(|it| it.numbers().contains(&(least as i64)));
    if least > 1 && (is_uniform || is_named) && is_worded(evidence, &piece(least - 1), least) {
        evidence.ask_edge(&piece(least - 1)).await;
        tests.push(Test::Length(least, None));
    }
    tests
}

/// A limit may be that of one label or segment, so longer names are tried with separators too.
async fn longest(evidence: &mut Evidence, name: &str) -> Option<usize> {
    let mut most = name.len();
    for separator in [None, Some('.'), Some('/'), Some('-'), Some('_')] {
        let filled = |length| stretched(name, length, separator);
        if !evidence.ask(&filled(most + 1)).await {
            continue;
        }
        if evidence.ask(&filled(LONG)).await {
            return None;
        }
        let named = evidence.said_of(&filled(LONG)).iter().flat_map(|message| message.numbers());
        let named = named.filter_map(|it| usize::try_from(it).ok()).filter(|it| (most..LONG).contains(it)).max();
        most = match named {
            Some(named) if evidence.ask(&filled(named)).await && !evidence.ask(&filled(named + 1)).await => named,
            _ => bisect(evidence, most + 1, LONG, filled).await,
        };
    }
    evidence.ask_edge(&stretched(name, most + 1, None)).await;
    Some(most).filter(|most| *most > name.len())
}

/// The accepted length that is nearest to a refused one.
async fn bisect(
    evidence: &mut Evidence,
    mut accepted: usize,
    mut refused: usize,
    of_length: impl Fn(usize) -> String,
) -> usize {
    while accepted.abs_diff(refused) > 1 {
        let middle = accepted.midpoint(refused);
        if evidence.ask(&of_length(middle)).await { accepted = middle } else { refused = middle }
    }
    accepted
}

/// The name, with its second character repeated to make up the length.
fn stretched(name: &str, length: usize, separator: Option<char>) -> String {
    let (filler, room) = (char::from(name.as_bytes()[1]), length.saturating_sub(name.len()));
    let filling = (1..=room).map(|at| separator.filter(|_| at % 20 == 0).unwrap_or(filler));
    name[..2].chars().chain(filling).chain(name[2..].chars()).collect()
}

async fn characters(evidence: &mut Evidence, name: &str) -> Vec<Test> {
    // Characters are added, so the name must have room for them.
    if !evidence.ask(&stretched(name, name.len() + 2, None)).await {
        return Vec::new();
    }
    let with = |text: &str, position| match position {
        Position::First => format!("{text}{name}"),
        Position::Last => format!("{name}{text}"),
        _ => format!("{}{text}{}", &name[..2], &name[2..]),
    };
    let singles = (0..PUNCTUATION.len()).map(|at| (&PUNCTUATION[at..=at], &PUNCTUATION[at..=at]));
    let mut groups: Vec<(&str, &str)> = CLASSES.into_iter().chain(singles).collect();
    // Where nothing speaks of characters, a second form may be allowed. Only a space is unlikely in any.
    let is_worded = evidence.messages().any(|message| is_about_characters(message));
    groups.retain(|(samples, _)| is_worded || *samples == " ");
    let positions = [Position::Inside, Position::First, Position::Last];
    for (samples, _) in &groups {
        for (c, position) in samples.chars().flat_map(|c| positions.map(|position| (c, position))) {
            let value = with(&c.to_string(), position);
            if !evidence.ask(&value).await && TELLING.contains(c) && position == Position::Inside {
                evidence.ask_edge(&value).await;
            }
        }
    }
    let mut refused: BTreeMap<Position, String> = BTreeMap::new();
    for (samples, class) in groups {
        let is_refused = |position: &Position| {
            let is_sure = |value: String| {
                is_refused_for_characters(evidence, &value) || class == " " && evidence.said_of(&value).len() == 1
            };
            samples.chars().all(|c| is_sure(with(&c.to_string(), *position)))
                && evidence.agrees_with(&[Test::Without(class.into(), *position)])
        };
        let places: Vec<Position> = positions.into_iter().filter(is_refused).collect();
        for place in if places.len() == positions.len() { vec![Position::Anywhere] } else { places } {
            *refused.entry(place).or_default() += class;
        }
    }
    let mut tests: Vec<Test> =
        refused.into_iter().map(|(place, characters)| Test::Without(characters, place)).collect();
    for (single, double) in [("-", "--"), (".", ".."), ("_", "__")].into_iter().filter(|_| is_worded) {
        let value = with(double, Position::Inside);
        if evidence.ask(&with(single, Position::Inside)).await && !evidence.ask_edge(&value).await {
            tests.extend(is_refused_for_characters(evidence, &value).then(|| Test::Lacks(double.into())));
        }
    }
    tests
}
