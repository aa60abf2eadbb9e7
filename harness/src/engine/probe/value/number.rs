//! Learns the rules of a number.

use std::collections::BTreeSet;

use tfcase_validator::internal::rules::Test;

use super::evidence::Evidence;
use super::stated;

/// Fits in 32 bits, and is a multiple of nearly every step that a provider could demand.
const HUGE: i64 = 1_814_400_000;
const COMMON: [i64; 24] =
    [-100, -2, -1, 2, 3, 4, 5, 7, 10, 16, 30, 32, 60, 64, 100, 128, 256, 300, 512, 1000, 1024, 3600, 10_000, 86_400];

pub(super) fn opening() -> Vec<String> {
    [(-HUGE).to_string(), "0".into(), HUGE.to_string(), "1.5".into()].into()
}

pub(super) async fn learn(evidence: &mut Evidence) -> Vec<Vec<Test>> {
    let mut challenged = Vec::new();
    stated::challenge_all(evidence, &mut challenged).await;
    if !stated::explain_all(evidence, &stated::fitted(evidence, &challenged)) {
        evidence.ask_all(COMMON.map(|number| number.to_string())).await;
        for _ in 0..2 {
            let around = mentioned(evidence).into_iter().take(24).flat_map(|it| [it - 1, it, it + 1]);
            evidence.ask_all(around.map(|number| number.to_string()).collect::<Vec<_>>()).await;
        }
        stated::challenge_all(evidence, &mut challenged).await;
    }
    let tests = stated::fitted(evidence, &challenged);
    let (mut necessary, alternatives): (Vec<_>, Vec<_>) =
        tests.iter().cloned().partition(|it| stated::is_necessary(evidence, it));
    // Of a fraction, a provider says only that it is one.
    necessary.sort_by_key(|test| *test != Test::MultipleOf(1));
    let is_whole = necessary.contains(&Test::MultipleOf(1));
    let mut candidates: Vec<_> = necessary.into_iter().map(|test| vec![test]).collect();
    let explains = |message: &std::rc::Rc<_>| alternatives.iter().any(|test| stated::states(message, test));
    if evidence.refused().any(|(_, messages)| messages.iter().all(explains)) {
        candidates.push(alternatives);
    }
    if !stated::explain_all(evidence, &tests) {
        candidates.extend(bound(evidence, -1, is_whole).await.map(|least| vec![Test::Range(Some(least), None)]));
        candidates.extend(bound(evidence, 1, is_whole).await.map(|most| vec![Test::Range(None, Some(most))]));
        candidates.extend(step(evidence).await.map(|step| vec![Test::MultipleOf(step)]));
    }
    candidates
}

/// The numbers in the messages, but for those that only repeat a value.
fn mentioned(evidence: &Evidence) -> BTreeSet<i64> {
    let own = evidence.refused().flat_map(|(value, messages)| {
        let echo = value.parse::<f64>().unwrap_or_default().abs() as i64;
        messages.iter().flat_map(|message| message.numbers()).filter(move |it| it.saturating_abs() != echo)
    });
    own.filter(|number| number.unsigned_abs() < 1 << 50).collect()
}

/// The last accepted number in a direction, found by bisection. Among scattered values that could be any of them, so
/// it counts only if a message names it, or if the numbers before it are accepted too.
async fn bound(evidence: &mut Evidence, direction: i64, is_whole: bool) -> Option<f64> {
    let outward = |value: &str| Some(value.parse::<i64>().ok()? * direction);
    let mut inside = evidence.accepted().filter_map(outward).max()?;
    let mut outside = evidence.refused().filter_map(|(value, _)| outward(value)).filter(|it| *it > inside).min()?;
    let text = |outward: i64| (outward * direction).to_string();
    while outside - inside > 1 {
        let middle = inside.midpoint(outside);
        if evidence.ask(&text(middle)).await { inside = middle } else { outside = middle }
    }
    let is_named = mentioned(evidence).iter().any(|it| [inside, outside].contains(&(it * direction)));
    let is_dense = evidence.ask(&text(inside - 1)).await && evidence.ask(&text(inside - 2)).await;
    evidence.ask_edge(&text(outside)).await;
    let just_beyond = ((inside as f64 + 1e-6) * direction as f64).to_string();
    let last = if !is_whole && evidence.ask(&just_beyond).await { outside } else { inside };
    (is_named || is_dense).then_some((last * direction) as f64)
}

async fn step(evidence: &mut Evidence) -> Option<u64> {
    let worded = evidence.messages().filter(|it| it.mentions(&["multiple", "increment", "divisible", "interval"]));
    let steps: BTreeSet<u64> = worded.flat_map(|message| message.numbers()).map(i64::unsigned_abs).collect();
    let step = steps.into_iter().rfind(|step| *step > 1 && evidence.agrees_with(&[Test::MultipleOf(*step)]))?;
    let least = evidence.accepted().filter_map(|value| value.parse::<u64>().ok()).filter(|it| *it > 0).min()?;
    let between = [1, step / 2, step / 4, step / 5, step / 10, step];
    evidence.ask_all(between.map(|offset| least.saturating_add(offset).to_string())).await;
    Some(step)
}
