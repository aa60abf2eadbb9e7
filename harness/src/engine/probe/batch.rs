//! Lets many learners share each call. A learner is an `async` function that waits only for its answers.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::config::{Config, Given};
use super::relation::{Companions, is_about_presence};
use super::session::{Refusal, Session};
use super::tree::NodeId;

/// A learner's way to ask about its node.
#[derive(Clone, Default)]
pub(super) struct Oracle {
    question: Rc<Cell<Option<Given>>>,
    answer: Rc<Cell<Option<Vec<Refusal>>>>,
}

impl Oracle {
    /// If the provider gives no answer, the learner is dropped while it waits.
    pub(super) async fn ask(&self, given: Given) -> Vec<Refusal> {
        self.question.set(Some(given));
        std::future::poll_fn(|_| self.answer.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

pub(super) struct Learner<'a, T> {
    node: NodeId,
    /// The errors of the nodes of one lane cannot be told apart. They ask together only until one is refused.
    lane: NodeId,
    needs_own_lane: bool,
    oracle: Oracle,
    work: Pin<Box<dyn Future<Output = T> + 'a>>,
    waits_for: Option<Given>,
    /// It was in a call that crashed or could not be read, and may be the cause.
    suspect: bool,
    /// Its value was not refused, but another was. It waits for a call of its own with others like it.
    seems_accepted: bool,
}

impl<'a, T> Learner<'a, T> {
    pub(super) fn new<F: Future<Output = T> + 'a>(node: NodeId, lane: NodeId, start: impl FnOnce(Oracle) -> F) -> Self {
        let oracle = Oracle::default();
        Self {
            node,
            lane,
            needs_own_lane: false,
            work: Box::pin(start(oracle.clone())),
            oracle,
            waits_for: None,
            suspect: false,
            seems_accepted: false,
        }
    }

    fn tell(&mut self, refusals: Vec<Refusal>) {
        self.oracle.answer.set(Some(refusals));
        (self.waits_for, self.suspect, self.seems_accepted) = (None, false, false);
    }

    fn is_concerned(&self, session: &Session, refusal: &Refusal) -> bool {
        refusal.at == self.lane || refusal.at == session.tree.reported_at(self.node)
    }
}

/// Gives the results of the learners that got all their answers.
pub(super) fn run<T>(
    session: &mut Session,
    companions: &Companions,
    mut learners: Vec<Learner<T>>,
) -> Vec<(NodeId, T)> {
    let mut results = Vec::new();
    loop {
        learners.retain_mut(|learner| {
            if learner.waits_for.is_none() {
                match learner.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    Poll::Ready(result) => results.push((learner.node, result)),
                    Poll::Pending => learner.waits_for = learner.oracle.question.take(),
                }
            }
            learner.waits_for.is_some()
        });
        if learners.is_empty() || session.allowance_left() == 0 {
            return results;
        }
        let (config, mut asking) = next_call(session, companions, &learners);
        match (session.ask(&config), &asking[..]) {
            (None, [alone]) => drop(learners.remove(*alone)),
            (None, _) => asking.iter().for_each(|at| learners[*at].suspect = true),
            (Some(refusals), [alone]) if refusals.iter().any(is_unread) => {
                learners[*alone].tell(refusals.into_iter().filter(is_unread).collect());
            }
            (Some(refusals), _) if refusals.iter().any(is_unread) => {
                asking.iter().for_each(|at| learners[*at].suspect = true);
            }
            (Some(mut refusals), _) => {
                refusals.retain(|refusal| !is_about_presence(refusal));
                asking.sort_by_key(|at| learners[*at].lane);
                let lanes: Vec<_> = asking.chunk_by(|a, b| learners[*a].lane == learners[*b].lane).collect();
                let concerns = |refusal: &Refusal| asking.iter().any(|at| learners[*at].is_concerned(session, refusal));
                // The framework may stop at one error, and then its silence about the other values means nothing.
                let trusts_silence = session.tree.older_sdk || !refusals.iter().any(concerns);
                lanes.into_iter().for_each(|lane| answer(session, &mut learners, lane, &refusals, trusts_silence));
            }
        }
    }
}

/// For one value that it cannot read, the framework gives up a whole block or call, and judges no other value in it.
fn is_unread(refusal: &Refusal) -> bool {
    refusal.summary == "Configuration Read Error" || refusal.summary.starts_with("Unable to Convert")
}

/// Gives the answer to those who asked in one lane, or separates those whom it may concern.
fn answer<T>(
    session: &Session,
    learners: &mut [Learner<T>],
    asking: &[usize],
    refusals: &[Refusal],
    trusts_silence: bool,
) {
    let own: Vec<_> =
        refusals.iter().filter(|it| asking.iter().any(|at| learners[*at].is_concerned(session, it))).cloned().collect();
    let is_named = |learner: &Learner<T>| {
        let name = &session.tree[learner.node].name;
        own.iter().any(|refusal| refusal.summary.contains(name) || refusal.detail.contains(name))
    };
    let none_is_named = !asking.iter().any(|at| is_named(&learners[*at]));
    for &at in asking {
        let learner = &mut learners[at];
        learner.suspect = false;
        learner.needs_own_lane |= !own.is_empty() && (none_is_named || is_named(learner));
        let is_answered = if own.is_empty() { trusts_silence } else { asking.len() == 1 };
        learner.seems_accepted = own.is_empty() && !is_answered;
        if is_answered {
            learner.tell(own.clone());
        }
    }
}

/// As many questions as fit in one configuration, and whose they are. A suspect asks alone.
fn next_call<T>(session: &Session, companions: &Companions, learners: &[Learner<T>]) -> (Config, Vec<usize>) {
    let suspect = learners.iter().position(|learner| learner.suspect);
    let (mut config, mut asking, mut lanes) = (Config::new(), Vec::new(), BTreeMap::new());
    let confirms = learners.iter().all(|learner| learner.seems_accepted);
    let has_turn = |at: usize| suspect.map_or(learners[at].seems_accepted == confirms, |suspect| suspect == at);
    for (at, learner) in learners.iter().enumerate().filter(|(at, _)| has_turn(*at)) {
        let has_room = lanes.get(&learner.lane).is_none_or(|taken: &bool| !taken && !learner.needs_own_lane);
        if has_room && companions.add(session.tree, &mut config, learner.node) {
            config.extend(learner.waits_for.clone().map(|given| (learner.node, given)));
            lanes.insert(learner.lane, learner.needs_own_lane);
            asking.push(at);
        }
    }
    (config, asking)
}
