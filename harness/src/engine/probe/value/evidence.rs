//! All that the provider has said about the values of one attribute.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use sha2::{Digest, Sha256};
use tfcase_validator::internal::rules::{Check, KEY, Test, VALUE};

use super::message::{Message, Names};
use super::{Found, Knowledge};
use crate::engine::probe::batch::Oracle;
use crate::engine::probe::config::{Given, MAP_KEY};
use crate::engine::probe::tree::{NodeId, Tree};

/// For a refusal whose headline is empty.
const PLAIN_HEADLINE: &str = "Invalid value";

pub(super) struct Evidence {
    oracle: Oracle,
    names: Names,
    /// An accepted value has no message.
    answers: BTreeMap<String, Vec<Rc<Message>>>,
    /// By their text.
    messages: BTreeMap<String, Rc<Message>>,
    /// The values that tell this check from one that is worded alike.
    edges: BTreeSet<String>,
}

impl Evidence {
    pub(super) fn new(oracle: Oracle, tree: &Tree, node: NodeId) -> Self {
        let names = Names::new(tree.path(node), &tree[node].name);
        Self { oracle, names, answers: BTreeMap::new(), messages: BTreeMap::new(), edges: BTreeSet::new() }
    }

    /// Whether the provider accepts the value.
    pub(super) async fn ask(&mut self, value: &str) -> bool {
        if !self.answers.contains_key(value) {
            let refusals = self.oracle.ask(Given::Text(value.into())).await;
            let mut messages = Vec::new();
            for refusal in &refusals {
                let text = self.names.mask(refusal, value);
                let known = self.messages.entry(text.clone());
                messages.push(known.or_insert_with(|| Rc::new(Message::new(text, refusal, value))).clone());
            }
            self.answers.insert(value.into(), messages);
        }
        self.answers[value].is_empty()
    }

    pub(super) async fn ask_all(&mut self, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            self.ask(value.as_ref()).await;
        }
    }

    /// Asks about a value that must be asked about again wherever this check seems to recur.
    pub(super) async fn ask_edge(&mut self, value: &str) -> bool {
        self.edges.insert(value.into());
        self.ask(value).await
    }

    pub(super) fn verdict(&self, value: &str) -> Option<bool> {
        self.answers.get(value).map(Vec::is_empty)
    }

    pub(super) fn said_of(&self, value: &str) -> &[Rc<Message>] {
        self.answers.get(value).map_or(&[], Vec::as_slice)
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = (&str, &[Rc<Message>])> {
        self.answers.iter().map(|(value, messages)| (value.as_str(), messages.as_slice()))
    }

    pub(super) fn accepted(&self) -> impl Iterator<Item = &str> {
        self.answers().filter(|(_, messages)| messages.is_empty()).map(|(value, _)| value)
    }

    pub(super) fn refused(&self) -> impl Iterator<Item = (&str, &[Rc<Message>])> {
        self.answers().filter(|(_, messages)| !messages.is_empty())
    }

    pub(super) fn messages(&self) -> impl Iterator<Item = &Rc<Message>> {
        self.messages.values()
    }

    /// Whether every accepted value passes one of the tests. `""` need not: very many checks let it through.
    pub(super) fn agrees_with(&self, any_of: &[Test]) -> bool {
        self.accepted().all(|value| value.is_empty() || any_of.iter().any(|test| test.accepts(value)))
    }

    pub(super) fn fingerprint(&self, variant: bool) -> String {
        let mut hash = Sha256::new_with_prefix([u8::from(variant)]);
        for (value, messages) in self.answers() {
            hash.update(value);
            messages.iter().for_each(|message| hash.update(&message.text));
            hash.update([0]);
        }
        hash.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Makes a check of each set of alternatives that agrees with all answers, and predicts a refusal that no earlier
    /// one does.
    pub(super) fn conclude(&self, candidates: Vec<Vec<Test>>) -> Found {
        let (mut checks, mut edges) = (Vec::new(), self.edges.clone());
        let mut unpredicted: Vec<&str> = self.refused().map(|(value, _)| value).collect();
        for mut any_of in candidates.into_iter().filter(|any_of| self.agrees_with(any_of)) {
            if self.verdict("") == Some(true) && !any_of.iter().any(|test| test.accepts("")) {
                any_of.push(Test::OneOf(vec![String::new()]));
            }
            let caught: Vec<&str> =
                unpredicted.extract_if(.., |it| !any_of.iter().any(|test| test.accepts(it))).collect();
            if let Some(shortest) = caught.iter().min_by_key(|value| value.len()) {
                edges.insert((*shortest).into());
                checks.push(Check { headline: self.headline(&any_of, &caught), any_of });
            }
        }
        edges.extend(
            self.accepted().filter(|value| !value.is_empty()).min_by_key(|value| value.len()).map(str::to_owned),
        );
        let only_whole = checks.iter().all(|check| check.any_of == [Test::MultipleOf(1)]);
        let knowledge = match (unpredicted.is_empty(), only_whole) {
            (true, true) => Knowledge::Unrestricted,
            (true, false) => Knowledge::Exact,
            (false, false) => Knowledge::Partial,
            (false, true) => Knowledge::Opaque,
        };
        let examples = edges.into_iter().filter_map(|value| Some((value.clone(), self.verdict(&value)?))).collect();
        Found { checks, knowledge, examples }
    }

    /// The commonest headline for these values, without an ending that differs between them.
    fn headline(&self, any_of: &[Test], values: &[&str]) -> String {
        let said = values.iter().flat_map(|value| self.said_of(value));
        let states = |message: &&Rc<Message>| message.statement.as_ref().is_some_and(|it| it.leads_to(&any_of[0]));
        let stating = said.clone().any(|message| states(&message));
        let mut by_start: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for message in said.filter(|message| !stating || states(message)) {
            by_start
                .entry(message.headline.split(": ").next().unwrap_or_default())
                .or_default()
                .push(&message.headline);
        }
        let alike =
            by_start.into_values().max_by_key(|alike| (alike.len(), alike[0].contains(VALUE))).unwrap_or_default();
        let is_usual = |start: &str| alike.iter().filter(|other| other.starts_with(start)).count() * 2 > alike.len();
        let starts = alike.iter().flat_map(|it| it.match_indices(": ").map(|(at, _)| &it[..at]).chain([*it]));
        let headline = starts.filter(|start| is_usual(start)).max_by_key(|start| start.len());
        without_particulars(headline.filter(|it| !it.is_empty()).unwrap_or(PLAIN_HEADLINE)).replace(MAP_KEY, KEY)
    }
}

/// Cuts off an ending that tells the length of our value, where its parsing stopped, what to write in its place, or the
/// key that we gave it.
fn without_particulars(headline: &str) -> &str {
    let is_particular = |ending: &str| {
        ending.contains(MAP_KEY)
            || ending.starts_with("did you mean")
            || ending.starts_with(&format!(" cannot parse \"{VALUE}\" as \""))
            || ending.starts_with(|c: char| c.is_ascii_digit()) && ending.ends_with(VALUE)
            || ending.trim().bytes().all(|byte| byte.is_ascii_digit())
    };
    let endings = [", got", ", got:", ". Got", ":", "; ", ", expected "]
        .into_iter()
        .filter_map(|start| headline.rsplit_once(start));
    endings.filter(|(_, ending)| is_particular(ending)).map(|(start, _)| start).next().unwrap_or(headline)
}
