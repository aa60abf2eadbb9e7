//! Providers use one check for many attributes. What was learnt of one is tried first on the next that answers alike.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::Found;
use super::evidence::Evidence;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::engine::probe) struct Lesson {
    /// Of the messages for the opening values.
    pub(super) fingerprint: String,
    pub(super) found: Found,
}

#[derive(Default)]
pub(in crate::engine::probe) struct Memory {
    known: RefCell<HashMap<String, Vec<Found>>>,
    new: RefCell<Vec<Lesson>>,
}

impl Memory {
    pub(in crate::engine::probe) fn of<'a>(lessons: impl Iterator<Item = &'a Lesson>) -> Self {
        let memory = Self::default();
        lessons.for_each(|lesson| memory.keep(lesson.clone()));
        memory.take_new();
        memory
    }

    pub(in crate::engine::probe) fn take_new(&self) -> Vec<Lesson> {
        self.new.take()
    }

    pub(super) fn keep(&self, lesson: Lesson) {
        let mut known = self.known.borrow_mut();
        let alike = known.entry(lesson.fingerprint.clone()).or_default();
        if alike.iter().all(|found| found.examples != lesson.found.examples) {
            alike.push(lesson.found.clone());
            self.new.borrow_mut().push(lesson);
        }
    }

    /// Earlier checks, if this attribute too gives the same verdict on each value at their edges.
    pub(super) async fn recall(&self, fingerprint: &str, evidence: &mut Evidence) -> Option<Found> {
        let alike = self.known.borrow().get(fingerprint)?.clone();
        'next: for found in alike {
            for (value, accepted) in &found.examples {
                if evidence.ask(value).await != *accepted {
                    continue 'next;
                }
            }
            if evidence.accepted().all(|value| found.checks.iter().all(|check| check.accepts(value))) {
                return Some(found);
            }
        }
        None
    }
}
