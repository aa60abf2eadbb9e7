//! What Terraform would know at plan and we cannot, such as a data source's result.
//!
//! An unknown with no blind spot is unknown to Terraform too. A known value with one is of a type that is in doubt.

use std::cell::RefCell;
use std::num::NonZeroU32;

use rustc_hash::FxHashMap;

use super::{Fields, Value};
use crate::source::Span;

/// Names one entry of [`BlindSpots`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BlindSpot(NonZeroU32);

impl BlindSpot {
    /// Of a value that an error has cost us. Terraform skips what depends on it, and we say nothing more of that.
    pub(crate) const AFTER_ERROR: Self = Self(NonZeroU32::MAX);
}

/// Why a value cannot be known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blindness {
    /// A data source, an ephemeral resource or an import.
    Read,
    ProviderDefault,
    NoSchema,
    ModuleNotInstalled,
    /// The result of a function, or `path.cwd`.
    Elsewhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Cause {
    /// An address without keys, or the name of a function.
    pub name: String,
    pub blindness: Blindness,
    /// The expressions that could not be judged for it, in the order in which they were met.
    pub uses: Vec<Span>,
}

/// The blind spots of one plan.
#[derive(Default)]
pub(crate) struct BlindSpots {
    causes: RefCell<Vec<Cause>>,
    by_name: RefCell<FxHashMap<String, BlindSpot>>,
    used_at: RefCell<rustc_hash::FxHashSet<Span>>,
}

impl BlindSpots {
    pub(crate) fn named(&self, name: String, blindness: Blindness) -> BlindSpot {
        *self.by_name.borrow_mut().entry(name).or_insert_with_key(|name| {
            let mut causes = self.causes.borrow_mut();
            causes.push(Cause { name: name.clone(), blindness, uses: Vec::new() });
            BlindSpot(NonZeroU32::MIN.saturating_add(causes.len() as u32 - 1))
        })
    }

    pub(crate) fn name(&self, spot: BlindSpot) -> Option<String> {
        self.causes.borrow().get(spot.0.get() as usize - 1).map(|cause| cause.name.clone())
    }

    /// Notes that the expression at `span` could not be judged.
    pub(crate) fn note_use(&self, spot: BlindSpot, span: Span) {
        if let Some(cause) = self.causes.borrow_mut().get_mut(spot.0.get() as usize - 1)
            && self.used_at.borrow_mut().insert(span)
        {
            cause.uses.push(span);
        }
    }

    /// Those that kept something from being judged.
    pub(crate) fn used(&self) -> Vec<Cause> {
        self.causes.borrow().iter().filter(|cause| !cause.uses.is_empty()).cloned().collect()
    }
}

/// The key under which an open object keeps the value of every attribute that it does not list. As an ordinary field
/// it survives whatever copies fields, such as `merge`.
pub(crate) const OTHER_ATTRIBUTES: &str = "\0";

/// An attribute of an object, which may be open.
pub(crate) fn field<'a>(fields: &'a Fields, name: &str) -> Option<&'a Value> {
    fields.get(name).or_else(|| fields.get(OTHER_ATTRIBUTES))
}

impl Value {
    /// A value of which nothing can be known here, not even its type.
    pub(crate) fn blind(spot: BlindSpot) -> Self {
        Self::ANY.behind(Some(spot))
    }

    /// An object that may have more attributes than these.
    pub(crate) fn open_object(mut fields: Fields, spot: BlindSpot) -> Self {
        fields.insert(OTHER_ATTRIBUTES.into(), Self::blind(spot));
        Self::object(fields)
    }

    /// The value, or an unknown if it is an open object: for whatever must see all of the attributes.
    pub(crate) fn unless_open(self) -> Self {
        match self.blind_spot().and_then(|_| self.fields()?.get(OTHER_ATTRIBUTES)) {
            Some(others) => Self::ANY.behind(others.blind_spot()).marked(self.marks()),
            None => self,
        }
    }
}
