//! Arithmetic. An operation gives `None` where it has no result, as for zero divided by zero.

use dashu_float::Repr;

use super::{Float, Form, Number, WRITTEN_BITS, context, magnitude};

impl Number {
    pub(crate) fn negated(&self) -> Self {
        match self.form {
            Form::Small(0) => Self::new(Repr::neg_zero(), self.precision),
            Form::Small(value) if value != i64::MIN => Self { form: Form::Small(-value), ..*self },
            _ if self.is_zero() => Self { form: Form::Small(0), ..*self },
            _ => Self::new(-self.repr(), self.precision),
        }
    }

    pub(crate) fn abs(&self) -> Self {
        if self.is_negative() { self.negated() } else { self.clone() }
    }

    pub(crate) fn add(&self, other: &Self) -> Option<Self> {
        let precision = self.precision.max(other.precision);
        if let Some(sum) = self.in_small(other, i64::checked_add) {
            return Some(sum);
        }
        if self.is_infinite() || other.is_infinite() || (self.is_zero() && other.is_zero()) {
            return self.by_sign(other, |a, b| a + b);
        }
        Some(Self::new(context(precision).add(&self.repr(), &other.repr()).ok()?.value().into_repr(), precision))
    }

    pub(crate) fn subtract(&self, other: &Self) -> Option<Self> {
        self.in_small(other, i64::checked_sub).or_else(|| self.add(&other.negated()))
    }

    /// A product gains the precision that it needs, up to that of a written number.
    pub(crate) fn multiply(&self, other: &Self) -> Option<Self> {
        if self.is_extreme() || other.is_extreme() {
            return self.by_sign(other, |a, b| a * b);
        }
        self.in_small(other, i64::checked_mul).or_else(|| {
            let product = context(WRITTEN_BITS).mul(&self.repr(), &other.repr()).ok()?.value().into_repr();
            let precision = self.precision.max(other.precision).max(product.digits() as u32);
            Some(Self::new(product, precision))
        })
    }

    pub(crate) fn divide(&self, other: &Self) -> Option<Self> {
        if self.is_extreme() || other.is_extreme() {
            return self.by_sign(other, |a, b| a / b);
        }
        let precision = self.precision.max(other.precision);
        self.in_small(other, |a, b| a.checked_div(b).filter(|_| a % b == 0)).or_else(|| {
            Some(Self::new(context(precision).div(&self.repr(), &other.repr()).ok()?.value().into_repr(), precision))
        })
    }

    /// The remainder has the sign of `self`, and the remainder by zero is `self`.
    pub(crate) fn modulo(&self, other: &Self) -> Option<Self> {
        if self.is_infinite() || other.is_infinite() {
            return None;
        }
        if other.is_zero() {
            return Some(self.clone());
        }
        if let Some(remainder) = self.in_small(other, i64::checked_rem) {
            return Some(remainder.with_precision(self.precision));
        }
        let times = self.divide(other)?.rounded(Float::trunc);
        self.subtract(&other.multiply(&times)?.with_precision(self.precision))
    }

    pub(crate) fn floor(&self) -> Self {
        self.rounded(Float::floor)
    }

    pub(crate) fn ceil(&self) -> Self {
        self.rounded(Float::ceil)
    }

    /// A whole number near this one; never `-0`.
    fn rounded(&self, round: fn(&Float) -> Float) -> Self {
        let repr = match &self.form {
            _ if self.is_zero() => Repr::zero(),
            _ if self.is_whole() || self.is_infinite() => return self.clone(),
            // All that counts of a tiny fraction is its sign.
            Form::Large(repr) if magnitude(repr) < 0 => Repr::new(repr.significand().signum(), -1),
            _ => self.repr(),
        };
        let whole = round(&Float::from_repr(repr, context(0))).into_repr();
        Self::new(if whole.is_neg_zero() { Repr::zero() } else { whole }, self.precision)
    }

    fn with_precision(self, precision: u32) -> Self {
        if precision >= self.precision || self.is_extreme() {
            return Self { precision, ..self };
        }
        let rounded = Float::from_repr(self.repr(), context(self.precision)).with_precision(precision as usize);
        Self::new(rounded.value().into_repr(), precision)
    }

    fn in_small(&self, other: &Self, operation: fn(i64, i64) -> Option<i64>) -> Option<Self> {
        let (Form::Small(a), Form::Small(b)) = (&self.form, &other.form) else { return None };
        Self::small(operation(*a, *b)?, self.precision.max(other.precision))
    }

    fn is_extreme(&self) -> bool {
        self.is_zero() || self.is_infinite()
    }

    /// An operation with a zero or an infinity, in which only the sign of any other number counts.
    fn by_sign(&self, other: &Self, operation: fn(f64, f64) -> f64) -> Option<Self> {
        let stand_in = |number: &Self| match number.to_f64() {
            extreme if number.is_extreme() => extreme,
            finite => finite.signum(),
        };
        let result = Self::from_f64(operation(stand_in(self), stand_in(other)))?;
        Some(Self { precision: self.precision.max(other.precision), ..result })
    }
}
