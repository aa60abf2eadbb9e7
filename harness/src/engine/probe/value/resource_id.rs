//! Learns the form of an Azure resource id from one that is accepted.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::{ResourceId, Test};

use super::evidence::Evidence;
use super::message::Message;

const PROVIDER: &str =
    "/subscriptions/1b4e28ba-2fa1-41d2-883f-0016d3cca427/resourceGroups/example/providers/Microsoft.Example";
const MOST_FORMS: usize = 10;

/// The stems by which messages speak of such ids.
pub(super) const STEMS: &[&str] = &["id", "uri", "segment", "parsing", "parse"];

static EXAMPLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^> (/\S+)$").expect("it is valid"));
static MISSING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"missing the [`'](\w+)[`'] element").expect("it is valid"));

pub(super) fn gives_example(message: &Message) -> bool {
    EXAMPLE.is_match(&message.text)
}

/// Asks about the ids that messages give as examples, and builds one by adding each element that is said to be missing.
pub(super) async fn find_examples(evidence: &mut Evidence) {
    let examples = evidence.messages().flat_map(|message| EXAMPLE.captures_iter(&message.text));
    let examples: BTreeSet<String> = examples.map(|found| found[1].to_owned()).collect();
    evidence.ask_all(examples.iter().take(MOST_FORMS)).await;
    let mut pending = Vec::from_iter(evidence.messages().any(|it| it.mentions(&["uri"])).then(|| PROVIDER.to_owned()));
    for _ in 0..4 * MOST_FORMS {
        let Some(id) = pending.pop() else { return };
        evidence.ask(&id).await;
        let missing = evidence.said_of(&id).iter().filter_map(|message| MISSING.captures(&message.text));
        let keys: BTreeSet<String> = missing.map(|found| format!("/{}/", &found[1])).collect();
        pending.extend(keys.iter().filter(|key| !id.contains(*key)).map(|key| format!("{id}{key}example")));
    }
}

/// A test for each form of id that is accepted.
pub(super) async fn learn(evidence: &mut Evidence) -> Vec<Test> {
    let mut tests: Vec<Test> = Vec::new();
    while tests.len() < MOST_FORMS {
        let ids = evidence.accepted().filter(|it| it.starts_with("/subscriptions/") || it.starts_with("/providers/"));
        let uncovered = ids.filter(|id| !tests.iter().any(|test| test.accepts(id))).min_by_key(|id| id.len());
        let Some(id) = uncovered.map(str::to_owned) else { break };
        tests.push(Test::ResourceId(form_of(evidence, &id).await));
    }
    tests
}

/// A segment is fixed if it is a key or a provider's name, and no other word is accepted there.
async fn form_of(evidence: &mut Evidence, id: &str) -> ResourceId {
    let segments: Vec<&str> = id.split('/').skip(1).collect();
    let with =
        |at: usize, other: &str| format!("/{}", [&segments[..at], &[other], &segments[at + 1..]].concat().join("/"));
    let (mut template, mut any_case) = (String::new(), false);
    evidence.ask_edge(id).await;
    for (at, segment) in segments.iter().enumerate() {
        let listed = [format!("\"{segment}\", \""), format!("\", \"{segment}\"")];
        let has_choice = evidence.messages().any(|message| listed.iter().any(|it| message.text.contains(it)));
        let is_key = at % 2 == 0 || segments[at - 1] == "providers";
        let is_fixed = is_key && !has_choice && !evidence.ask(&with(at, "other")).await;
        if is_fixed && !any_case && *segment != segment.to_lowercase() {
            any_case = evidence.ask_edge(&with(at, &segment.to_lowercase())).await;
        }
        template.extend(["/", if is_fixed { segment } else { ResourceId::ANY }]);
    }
    any_case |= evidence.ask(&id.to_uppercase()).await;
    let longer = [
        format!("{id}/more/example"),
        format!("{id}/providers/Microsoft.More/more/example"),
        format!("/more/example{id}"),
    ];
    let mut open = false;
    for longer in
        longer.into_iter().chain([id.replacen("/providers/", "/more/example/providers/", 1)]).filter(|it| it != id)
    {
        open = open || evidence.ask(&longer).await;
    }
    evidence.ask(&format!("{id}/")).await;
    ResourceId { template, any_case, open }
}
