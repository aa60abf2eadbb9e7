//! Numbers.

use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Number(f64);

impl Number {
    /// Reads a literal, or a string that is converted to a number.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        text.parse().ok().and_then(Self::checked)
    }

    fn checked(value: f64) -> Option<Self> {
        (!value.is_nan()).then_some(Self(value))
    }

    /// The number, if it is whole and fits.
    pub(crate) fn to_i64(&self) -> Option<i64> {
        (self.0 as i64 as f64 == self.0).then_some(self.0 as i64)
    }

    pub(crate) fn negated(&self) -> Self {
        Self(-self.0)
    }

    /// Each operation gives `None` where it has no result, as for zero divided by zero.
    pub(crate) fn add(&self, other: &Self) -> Option<Self> {
        Self::checked(self.0 + other.0)
    }

    pub(crate) fn subtract(&self, other: &Self) -> Option<Self> {
        Self::checked(self.0 - other.0)
    }

    pub(crate) fn multiply(&self, other: &Self) -> Option<Self> {
        Self::checked(self.0 * other.0)
    }

    pub(crate) fn divide(&self, other: &Self) -> Option<Self> {
        Self::checked(self.0 / other.0)
    }

    pub(crate) fn modulo(&self, other: &Self) -> Option<Self> {
        Self::checked(self.0 % other.0)
    }
}

impl Eq for Number {}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).unwrap_or(Ordering::Equal)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self(value as f64)
    }
}

impl From<usize> for Number {
    fn from(value: usize) -> Self {
        Self(value as f64)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
