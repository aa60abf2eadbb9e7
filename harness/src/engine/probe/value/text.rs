//! Learns the rules of a string.

use std::collections::BTreeSet;
use std::rc::Rc;

use tfcase_validator::internal::rules::{Format, Test};

use super::evidence::Evidence;
use super::formats::{FORMATS, OTHER_SAMPLES};
use super::message::Message;
use super::{resource_id, shape, stated};

/// What most names may be.
pub(super) const WORD: &str = "abcdefgh";
/// A greater limit of length is not found.
pub(super) const LONG: usize = 8200;
/// What few checks accept.
const JUNK: &str = "9zZ ~!q?<";

pub(super) fn opening() -> Vec<String> {
    vec![JUNK.into(), String::new(), "a".repeat(LONG)]
}

/// Sets of alternatives that may be rules, the most telling first.
pub(super) async fn learn(evidence: &mut Evidence, refusals_are_own: bool) -> Vec<Vec<Test>> {
    let mut challenged = Vec::new();
    stated::challenge_all(evidence, &mut challenged).await;
    let is_prose = !stated::explain_all(evidence, &stated::fitted(evidence, &challenged));
    let (mut ids, mut shapes) = (Vec::new(), Vec::new());
    if is_prose {
        if !matches!(evidence.said_of(WORD), [only] if resource_id::gives_example(only)) {
            ask_samples(evidence).await;
        }
        stated::challenge_all(evidence, &mut challenged).await;
        if evidence.verdict(WORD) == Some(false) {
            resource_id::find_examples(evidence).await;
            ids = resource_id::learn(evidence).await;
        }
        if ids.is_empty() {
            shapes = shape::learn(evidence).await;
        }
    }
    let tests = stated::fitted(evidence, &challenged);
    let (necessary, alternatives): (Vec<_>, Vec<_>) =
        tests.into_iter().partition(|it| stated::is_necessary(evidence, it));
    let mut candidates: Vec<_> = necessary.iter().map(|test| vec![test.clone()]).collect();
    if let Some(mut any_of) = union(evidence, alternatives, ids) {
        any_of.extend(may_take_keywords(evidence, &any_of).then_some(Test::Format(Format::Keyword)));
        candidates.extend([any_of.iter().map(roughly).collect(), any_of]);
    }
    if evidence.verdict("") == Some(false) && (refusals_are_own || evidence.accepted().next().is_some()) {
        shapes.insert(0, if evidence.ask(" ").await { Test::Length(1, None) } else { Test::NotBlank });
    }
    candidates.extend(shapes.into_iter().map(|test| vec![test]));
    candidates
}

/// A check that is written by hand may take a word such as `Never` in place of a time, a number or an address, and say
/// nothing of it. No probing finds such a word. The libraries' checks are known by how their messages start.
fn may_take_keywords(evidence: &Evidence, any_of: &[Test]) -> bool {
    use Format::{Date, Duration, Integer, Ip, Ipv4, TimeOfDay, TimeWindow, Timestamp};
    let is_amount = |test: &Test| {
        matches!(test, Test::Format(Date | Duration | Integer | Ip | Ipv4 | TimeOfDay | TimeWindow | Timestamp))
    };
    let is_of_library = |message: &Rc<Message>| {
        ["expected ", "invalid value for ", "Invalid "].iter().any(|start| message.headline.starts_with(start))
    };
    any_of.iter().any(is_amount) && !evidence.said_of(WORD).iter().all(is_of_library)
}

/// What a provider tries first, and refuses in other words than the rest.
fn roughly(test: &Test) -> Test {
    match test {
        Test::Format(Format::Network) => Test::Format(Format::Cidr),
        Test::Format(Format::AwsArn) => Test::Format(Format::Arn),
        other => other.clone(),
    }
}

/// Asks about well-formed values, and about what the messages put in quotes.
async fn ask_samples(evidence: &mut Evidence) {
    for (_, stems, samples) in FORMATS {
        let is_named = evidence.messages().any(|message| message.mentions(stems));
        evidence.ask_all(samples.iter().take(if is_named { usize::MAX } else { 1 })).await;
        // The provider's pattern may lack an anchor.
        let accepted = samples.iter().filter(|sample| is_named && evidence.verdict(sample) == Some(true));
        let padded: Vec<_> = accepted.take(2).flat_map(|sample| [format!("{sample}x"), format!("x{sample}")]).collect();
        evidence.ask_all(padded).await;
    }
    evidence.ask_all(OTHER_SAMPLES).await;
    let opening = evidence.said_of(JUNK).iter().chain(evidence.said_of(WORD));
    let quoted: BTreeSet<String> = opening.flat_map(|message| quoted(message)).collect();
    evidence.ask_all(quoted.iter().take(12)).await;
}

fn quoted(message: &Message) -> Vec<String> {
    let pieces = ['"', '\'', '`'].into_iter().flat_map(|quote| message.text.split(quote).skip(1).step_by(2));
    pieces.filter(|piece| !piece.contains(['{', '\n']) && piece.len() < 80).map(str::to_owned).collect()
}

/// The alternatives that together hold every accepted value, if there is no sign of one more.
fn union(evidence: &Evidence, stated: Vec<Test>, ids: Vec<Test>) -> Option<Vec<Test>> {
    let mut any_of = [stated, ids].concat();
    // A test that holds no accepted value was about a part of one.
    any_of.retain(|test| evidence.accepted().any(|value| test.accepts(value)));
    let named = FORMATS.iter().filter(|(_, stems, _)| evidence.messages().any(|message| message.mentions(stems)));
    let named: Vec<_> =
        named.filter(|(.., samples)| samples.iter().any(|it| evidence.verdict(it) == Some(true))).collect();
    let quoted: BTreeSet<String> = evidence.messages().flat_map(|message| quoted(message)).collect();
    let mut literals = Vec::new();
    for value in evidence.accepted().filter(|value| !value.is_empty()) {
        if !any_of.iter().any(|test| test.accepts(value)) {
            match named.iter().find(|(format, ..)| format.accepts(value)) {
                Some((format, ..)) => any_of.push(Test::Format(*format)),
                None => literals.push(quoted.get(value)?.clone()),
            }
        }
    }
    for (strict, lenient) in [
        (Format::Ipv4, Format::Ip),
        (Format::Network, Format::Cidr),
        (Format::AwsArn, Format::Arn),
        (Format::Uuid, Format::LooseUuid),
    ] {
        if any_of.contains(&Test::Format(lenient)) {
            any_of.retain(|test| *test != Test::Format(strict));
        }
    }
    // Each alternative complains of a value that all refuse. So if ours explain all that is said of one, none is missing.
    let is_explained = |messages: &[Rc<Message>]| {
        let forms = messages.iter().filter(|message| message.statement.is_none()).count();
        forms <= any_of.len() && messages.iter().all(|message| explains(&any_of, &literals, message))
    };
    let is_outside = |value: &str| !any_of.iter().any(|test| test.accepts(value));
    let is_whole = [WORD, JUNK]
        .iter()
        .any(|it| evidence.verdict(it) == Some(false) && is_outside(it) && is_explained(evidence.said_of(it)));
    any_of.extend((!literals.is_empty()).then_some(Test::OneOfAnyCase(literals)));
    is_whole.then_some(any_of)
}

/// Whether a message asks for one of these tests, and after an "or" for nothing else.
fn explains(any_of: &[Test], literals: &[String], message: &Message) -> bool {
    let stems_of = |test: &Test| match test {
        Test::Format(format) => {
            FORMATS.iter().find(|(known, ..)| known == format).map_or(&[][..], |(_, stems, _)| stems)
        }
        Test::ResourceId(_) => resource_id::STEMS,
        _ => &[],
    };
    let stems: Vec<&str> = any_of.iter().flat_map(stems_of).copied().collect();
    let is_known = |word: &String| {
        word == "empty"
            || stems.iter().any(|stem| word.starts_with(stem))
            || literals.iter().any(|it| it.eq_ignore_ascii_case(word))
    };
    let mut choices = message.words.split(|word| word == "or");
    let offers_more = choices.clone().nth(1).is_some()
        && !(choices.next().is_some_and(|before| before.iter().rev().take(3).any(is_known))
            && choices.all(|after| after.iter().take(3).any(is_known)));
    any_of.iter().any(|test| stated::states(message, test)) || message.mentions(&stems) && !offers_more
}
