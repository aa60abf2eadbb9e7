//! Numbers as Terraform keeps them: binary floating point, with infinities and a signed zero.
//!
//! Each number has its own precision, which shows when it is printed: 512 bits for one that was written down, 64 for
//! a count that a function gave, 53 for a result of `pow` or `log`.

mod arithmetic;
mod text;

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_float::round::mode::HalfEven;
use dashu_float::{Context, FBig, Repr};
use dashu_int::ops::BitTest;
use dashu_int::{IBig, Sign};

pub(crate) use text::Decimal;

type Float = FBig<HalfEven, 2>;

const WRITTEN_BITS: u32 = 512;
const COUNT_BITS: u32 = 64;

/// Past this binary exponent a number is infinite, or zero.
const MAX_EXPONENT: isize = i32::MAX as isize;

#[derive(Clone, Debug)]
pub(crate) struct Number {
    form: Form,
    precision: u32,
}

#[derive(Clone, Debug)]
enum Form {
    /// Every whole number that fits here and in its precision, except `-0`.
    Small(i64),
    Large(Arc<Repr<2>>),
}

impl Number {
    fn small(value: i64, precision: u32) -> Option<Self> {
        (precision >= 64 || value.unsigned_abs() >> precision == 0)
            .then_some(Self { form: Form::Small(value), precision })
    }

    /// `repr` must already be rounded to the precision.
    fn new(repr: Repr<2>, precision: u32) -> Self {
        let repr = match magnitude(&repr) {
            bits if bits.abs() <= MAX_EXPONENT => repr,
            ..0 => Repr::zero_with_sign(repr.sign()),
            _ if repr.sign() == Sign::Negative => Repr::neg_infinity(),
            _ => Repr::infinity(),
        };
        let small = whole_i64(&repr).filter(|_| !repr.is_neg_zero()).and_then(|value| Self::small(value, precision));
        small.unwrap_or_else(|| Self { form: Form::Large(Arc::new(repr)), precision })
    }

    fn repr(&self) -> Repr<2> {
        match &self.form {
            Form::Small(value) => Repr::new((*value).into(), 0),
            Form::Large(repr) => Repr::clone(repr),
        }
    }

    /// A whole number, with as much precision as it needs.
    pub(crate) fn from_integer(value: IBig) -> Self {
        let bits = u32::try_from(value.bit_len()).unwrap_or(u32::MAX);
        Self::new(Repr::new(value, 0), bits.max(COUNT_BITS))
    }

    /// `None` for NaN.
    pub(crate) fn from_f64(value: f64) -> Option<Self> {
        let repr = match value {
            0.0 if value.is_sign_negative() => Repr::neg_zero(),
            _ => Float::try_from(value).ok()?.into_repr(),
        };
        Some(Self::new(repr, f64::MANTISSA_DIGITS))
    }

    /// The nearest `f64`, which may be infinite.
    pub(crate) fn to_f64(&self) -> f64 {
        match &self.form {
            Form::Small(value) => *value as f64,
            Form::Large(repr) if repr.significand().is_zero() || magnitude(repr).abs() > 2000 => {
                let vanishes = repr.is_finite() && magnitude(repr) <= 0;
                let size = if vanishes { 0.0 } else { f64::INFINITY };
                if self.is_negative() { -size } else { size }
            }
            Form::Large(repr) => repr.to_f64().value(),
        }
    }

    /// The number, if it is whole and fits.
    pub(crate) fn to_i64(&self) -> Option<i64> {
        match &self.form {
            Form::Small(value) => Some(*value),
            Form::Large(repr) => whole_i64(repr),
        }
    }

    /// The number, if it is whole and [short enough to write](Self::is_writable).
    pub(crate) fn to_integer(&self) -> Option<IBig> {
        (self.is_whole() && self.is_writable()).then(|| whole(&self.repr()))
    }

    pub(crate) fn is_whole(&self) -> bool {
        match &self.form {
            Form::Small(_) => true,
            Form::Large(repr) => is_whole(repr),
        }
    }

    pub(crate) fn is_infinite(&self) -> bool {
        matches!(&self.form, Form::Large(repr) if repr.is_infinite())
    }

    fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// True of `-0` too.
    pub(crate) fn is_negative(&self) -> bool {
        match &self.form {
            Form::Small(value) => *value < 0,
            Form::Large(repr) => repr.sign() == Sign::Negative,
        }
    }

    /// What `==` gives: fractions of different precision are equal when they are written alike.
    pub(crate) fn equals(&self, other: &Self) -> bool {
        if self.precision == other.precision || self.is_whole() || other.is_whole() {
            return self == other;
        }
        self.to_string() == other.to_string()
    }
}

fn context(precision: u32) -> Context<HalfEven> {
    Context::new(precision as usize)
}

/// The number of binary digits before the point; negative for a small fraction, and zero for zero and infinity.
fn magnitude(repr: &Repr<2>) -> isize {
    if repr.significand().is_zero() { 0 } else { repr.exponent() + repr.digits() as isize }
}

fn is_whole(repr: &Repr<2>) -> bool {
    repr.is_finite() && (repr.significand().is_zero() || repr.exponent() >= 0)
}

fn whole(repr: &Repr<2>) -> IBig {
    if repr.significand().is_zero() { IBig::ZERO } else { repr.significand() << repr.exponent().unsigned_abs() }
}

fn whole_i64(repr: &Repr<2>) -> Option<i64> {
    if is_whole(repr) && magnitude(repr) <= 64 { whole(repr).try_into().ok() } else { None }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.to_i64(), other.to_i64()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => self.repr().cmp(&other.repr()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self { form: Form::Small(value), precision: COUNT_BITS }
    }
}

impl From<usize> for Number {
    fn from(value: usize) -> Self {
        Self::from(value as i64)
    }
}

#[cfg(test)]
mod tests;
