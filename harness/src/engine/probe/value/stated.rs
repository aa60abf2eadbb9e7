//! Tests that a message states outright: reading them, challenging them, and judging whether they must hold.

use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::{Position, Test};

use super::evidence::Evidence;
use super::message::Message;
use super::pattern;

/// Of a longer list in a library's wording, only so many members are asked about.
const MEMBERS_ASKED: usize = 16;
/// No longer string is sent.
const LONGEST: usize = 1 << 17;

#[derive(Debug)]
pub(super) struct Statement {
    pub test: Test,
    /// The words are those of a library's check, which prints what it tests. Other prose may be wrong.
    pub standard: bool,
}

impl Statement {
    /// Whether a test is this one, as it is or as [`fitted`] may change it.
    pub(super) fn leads_to(&self, test: &Test) -> bool {
        *test == self.test || variants(&self.test).contains(test)
    }
}

struct Wordings {
    list: Regex,
    prose_list: Regex,
    length: Regex,
    range: Regex,
    prefix: Regex,
    without: Regex,
    blank: Regex,
    quoted: Regex,
}

static WORDINGS: LazyLock<Wordings> = LazyLock::new(|| {
    let regex = |pattern: &str| Regex::new(&pattern.replace('N', r"-?[0-9]+(?:\.[0-9]+)?")).expect("it is valid");
    let bounds =
        r"(?:(?:in the range \(|between )(?<least>N) (?:-|and) (?<most>N)|at least \(?(?<from>N)|at most \(?(?<to>N))";
    Wordings {
        list: regex(r"(?:to be one of|must be one of:|Valid Values:) \[(.*?)\](?:, got|$|\n)"),
        prose_list: regex(
            r"(?i)(?:one of(?: the following)?(?: values)?|either|(?:valid|allowed|possible|supported|accepted) \w+ (?:are|include))[: ]+(.*?)(?:[,.:;]? \(?(?:but )?got\b|\.?$|\.?\n|\. )",
        ),
        length: regex(&format!(r"(?:expected length of \S+ to be|(?:string length|character count) must be) {bounds}")),
        range: regex(&format!(r"(?:expected \S+ to be|value must be) {bounds}\)?, got")),
        prefix: regex(r"between (?<least>N) and (?<most>N) significant bits"),
        without: regex(r#"to not contain any of ("(?:[^"\\]|\\.)*")"#),
        blank: regex(r"(?i)(?:not|n't) be (?:an? )?(?:empty|blank)"),
        quoted: regex(r#""(?:[^"\\]|\\.)*""#),
    }
});

pub(super) fn read(said: &str, value: &str) -> Option<Statement> {
    let standard = |test| Some(Statement { test, standard: true });
    let bounds = |wording: &Regex| {
        let found = wording.captures(said)?;
        let bound = |names: [&str; 2]| names.iter().find_map(|name| found.name(name)?.as_str().parse::<f64>().ok());
        Some((bound(["least", "from"]), bound(["most", "to"])))
    };
    if let Some(found) = WORDINGS.list.captures(said) {
        let quoted: Option<Vec<_>> = WORDINGS.quoted.find_iter(&found[1]).map(|it| unquoted(it.as_str())).collect();
        let words = || found[1].split(' ').map(str::to_owned).collect();
        let members = quoted.filter(|_| found[1].starts_with('"'));
        let is_exact = members.is_some() || found[1].bytes().all(|byte| b"-0123456789 ".contains(&byte));
        // The framework once quoted each member twice.
        let members = members.map(|all| all.into_iter().map(|it| unquoted(&it).unwrap_or(it)).collect());
        return Some(Statement { test: Test::OneOf(members.unwrap_or_else(words)), standard: is_exact });
    }
    if let Some((least, most)) = bounds(&WORDINGS.length) {
        return standard(Test::Length(least.unwrap_or(0.0) as usize, most.map(|most| most as usize)));
    }
    if let Some((least, most)) = bounds(&WORDINGS.range) {
        return standard(Test::Range(least, most));
    }
    if let Some((Some(least), Some(most))) = bounds(&WORDINGS.prefix) {
        return standard(Test::PrefixLength(least as u8, most as u8));
    }
    if let Some(found) = WORDINGS.without.captures(said) {
        return standard(Test::Without(unquoted(&found[1])?, Position::Anywhere));
    }
    if said.contains("to be an empty string") {
        return standard(Test::OneOf(vec![String::new()]));
    }
    if value.contains('.') && ["must be a whole number", "is not an integer"].iter().any(|it| said.contains(it)) {
        return standard(Test::MultipleOf(1));
    }
    if value.trim().is_empty() && WORDINGS.blank.is_match(said) {
        return standard(Test::Length(1, None));
    }
    pattern::read(said).or_else(|| prose_list(said))
}

/// Go quotes ASCII as JSON does, but for the rarest escapes.
pub(super) fn unquoted(quoted: &str) -> Option<String> {
    serde_json::from_str(quoted).ok()
}

fn prose_list(said: &str) -> Option<Statement> {
    let list = WORDINGS.prose_list.captures(said)?[1].replace(" or ", ",").replace(" and ", ",").replace("\" \"", ",");
    let items = list.split([',', '|']).map(|item| item.trim_matches([' ', '"', '\'', '`', '[', ']', '(', ')']));
    let members: Vec<String> = items.filter(|item| !item.is_empty()).map(str::to_owned).collect();
    (members.len() > 1).then_some(Statement { test: Test::OneOf(members), standard: false })
}

/// Asks about what lies just inside and just outside each stated test, and those that these answers state.
pub(super) async fn challenge_all(evidence: &mut Evidence, done: &mut Vec<Test>) {
    const MOST_TESTS: usize = 16;
    while done.len() < MOST_TESTS {
        let next = evidence.messages().filter_map(|it| it.statement.as_ref()).find(|it| !done.contains(&it.test));
        let Some(next) = next else { return };
        let (test, standard) = (next.test.clone(), next.standard);
        challenge(evidence, &test, standard).await;
        done.push(test);
    }
}

async fn challenge(evidence: &mut Evidence, test: &Test, standard: bool) {
    match test {
        Test::OneOf(members) => {
            let step = if standard { members.len().div_ceil(MEMBERS_ASKED) } else { 1 };
            evidence.ask_all(members.iter().step_by(step.max(1))).await;
            if members.iter().all(|member| member.parse::<i64>().is_ok()) {
                let numbers = members.iter().filter_map(|member| member.parse::<i64>().ok());
                let beyond = [
                    numbers.clone().min().map(|it| it.saturating_sub(1)),
                    numbers.max().map(|it| it.saturating_add(1)),
                ];
                evidence.ask_all(beyond.into_iter().flatten().chain([-1]).map(|it| it.to_string())).await;
            }
            let cased = members.iter().find(|member| member.to_lowercase() != member.to_uppercase());
            for other in
                cased.iter().flat_map(|it| [it.to_lowercase(), it.to_uppercase()]).filter(|it| !members.contains(it))
            {
                evidence.ask_edge(&other).await;
            }
            if !standard {
                let respelt = |it: &String| {
                    [format!("{it}x"), format!("{it}1"), format!("{it},{it}"), it.replace([' ', '_', '-'], "")]
                };
                evidence.ask_all(members.iter().take(3).flat_map(respelt)).await;
            }
        }
        Test::Length(1, None) => drop(evidence.ask_edge(" ").await),
        Test::Length(least, most) => {
            let lengths = [least.checked_sub(1), Some(*least), *most, most.map(|most| most.saturating_add(1))];
            evidence.ask_all(lengths.into_iter().flatten().filter(|it| *it < LONGEST).map(|it| "a".repeat(it))).await;
        }
        Test::Range(least, most) => {
            let around = least.iter().flat_map(|it| [it - 1.0, *it]).chain(most.iter().flat_map(|it| [*it, it + 1.0]));
            let exact = around.chain([-1.0, 0.0]).filter(|number| number.abs() < 1e15);
            evidence.ask_all(exact.map(|number| number.to_string())).await;
        }
        Test::PrefixLength(least, most) => {
            let around = [least.saturating_sub(1), *least, *most, most.saturating_add(1)];
            evidence.ask_all(around.map(|bits| format!("0.0.0.0/{bits}"))).await;
        }
        Test::Without(refused, _) => evidence.ask_all(refused.chars().take(3).map(|c| format!("abcd{c}efgh"))).await,
        Test::Pattern(source) => evidence.ask_all(pattern::challenges(source)).await,
        _ => {}
    }
}

/// What else a message may mean, from the strictest reading.
fn variants(test: &Test) -> Vec<Test> {
    match test {
        Test::OneOf(members) => vec![test.clone(), Test::OneOfAnyCase(members.clone())],
        Test::Length(1, None) => vec![Test::NotBlank, test.clone()],
        Test::Pattern(source) => pattern::readings(source).into_iter().map(Test::Pattern).collect(),
        _ => vec![test.clone()],
    }
}

pub(super) fn states(message: &Message, test: &Test) -> bool {
    message.statement.as_ref().is_some_and(|statement| statement.leads_to(test))
}

/// Each challenged test in the strictest reading that the answers allow. One that draws its own message for a value
/// that it names, or for every value, was misread. Prose that holds no accepted value may be about a part of one.
pub(super) fn fitted(evidence: &Evidence, challenged: &[Test]) -> Vec<Test> {
    let fit = |stated: &Test| {
        let is_silent = |value: &str| !evidence.said_of(value).iter().any(|message| states(message, stated));
        let mut statements = evidence.messages().filter_map(|message| message.statement.as_ref());
        let is_standard = statements.any(|statement| statement.standard && statement.test == *stated);
        let has_witness = evidence.answers().any(|(value, messages)| {
            stated.accepts(value)
                && if is_standard { is_silent(value) } else { messages.is_empty() && !value.is_empty() }
        });
        let members_pass = !matches!(stated, Test::OneOf(members) if !members.iter().all(|it| is_silent(it)));
        let readings = variants(stated);
        let widest = readings.last()?.clone();
        let fits = |test: &Test| evidence.accepted().all(|value| test.accepts(value) || !widest.accepts(value));
        readings.into_iter().find(fits).filter(|_| has_witness && members_pass)
    };
    challenged.iter().filter_map(fit).collect()
}

/// Whether a test must hold, and is not one of several alternatives: those all complain together.
pub(super) fn is_necessary(evidence: &Evidence, test: &Test) -> bool {
    let stands_alone = |(value, messages): (&str, &[std::rc::Rc<Message>])| {
        let stating = messages.iter().filter(|message| states(message, test)).count();
        stating == messages.len() || stating == 0 && test.accepts(value) && !value.is_empty() && !is_fraction(messages)
    };
    evidence.agrees_with(std::slice::from_ref(test)) && evidence.refused().any(stands_alone)
}

/// A fraction is refused for its type, before any check sees it.
fn is_fraction(messages: &[std::rc::Rc<Message>]) -> bool {
    messages.iter().any(|message| states(message, &Test::MultipleOf(1)))
}

/// Whether a library's wording of these tests accounts for every message.
pub(super) fn explain_all(evidence: &Evidence, tests: &[Test]) -> bool {
    let is_standard = |message: &Message| message.statement.as_ref().is_some_and(|statement| statement.standard);
    evidence.messages().all(|message| is_standard(message) && tests.iter().any(|test| states(message, test)))
}
