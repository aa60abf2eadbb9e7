//! Reads and writes numbers in decimal.

use std::fmt;

use dashu_float::Repr;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::{Form, MAX_EXPONENT, Number, WRITTEN_BITS, context, magnitude};

/// Digits past these cannot change which 512 bits are nearest, except in a tie.
const SIGNIFICANT_DIGITS: usize = 1_000;

/// The digits of a number, without sign, and where its point is: the number is `0.DIGITS` times ten to the `point`.
pub(crate) struct Decimal {
    /// With no zero at either end; empty for zero.
    pub digits: String,
    pub point: isize,
}

impl Decimal {
    fn new(scaled: &UBig, places: usize) -> Self {
        let digits = scaled.to_string();
        let point = if scaled.is_zero() { 1 } else { digits.len() as isize - places as isize };
        Self { digits: digits.trim_end_matches('0').into(), point }
    }

    /// Keeps this many leading digits; a tie goes to the even one.
    pub(crate) fn rounded(self, keep: isize) -> Self {
        let Ok(keep) = usize::try_from(keep) else { return Self::new(&UBig::ZERO, 0) };
        let Some((kept, dropped)) = self.digits.split_at_checked(keep) else { return self };
        let whole: UBig = kept.parse().unwrap_or_default();
        let up = dropped > "5" || (dropped == "5" && whole.bit(0));
        let rounded = Self::new(&(whole + u8::from(up)), keep);
        if rounded.digits.is_empty() { rounded } else { Self { point: rounded.point + self.point, ..rounded } }
    }

    /// Without an exponent, and with at least this many digits after the point.
    pub(crate) fn plain(&self, places: usize) -> String {
        let before = self.point.max(0).unsigned_abs();
        let (whole, fraction) = self.digits.split_at(before.min(self.digits.len()));
        let zeros = |count: usize| "0".repeat(count);
        let whole = if before == 0 { zeros(1) } else { [whole, &zeros(before - whole.len())].concat() };
        let mut fraction = zeros(self.point.min(0).unsigned_abs()) + fraction;
        fraction += &zeros(places.saturating_sub(fraction.len()));
        if fraction.is_empty() { whole } else { format!("{whole}.{fraction}") }
    }
}

impl Number {
    /// No number is turned into text that would be longer than this.
    pub(crate) const MAX_DIGITS: usize = 10_000;

    /// Reads a literal, or a string that is converted to a number.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let number = match unsigned {
            "Inf" | "inf" => Self::new(Repr::infinity(), WRITTEN_BITS),
            _ if unsigned.starts_with(['+', '-']) => return None,
            _ => match unsigned.parse() {
                Ok(small) => Self::small(small, WRITTEN_BITS)?,
                Err(_) => Self::new(parse_finite(unsigned)?, WRITTEN_BITS),
            },
        };
        Some(if text.starts_with('-') { number.negated() } else { number })
    }

    /// Whether writing it out takes no more than about [`Self::MAX_DIGITS`] digits.
    pub(crate) fn is_writable(&self) -> bool {
        match &self.form {
            Form::Small(_) => true,
            Form::Large(repr) => magnitude(repr).unsigned_abs() <= Self::MAX_DIGITS * 10 / 3,
        }
    }

    /// Every digit of a finite, writable number.
    pub(crate) fn exact_digits(&self) -> Decimal {
        let repr = self.repr();
        let (unit, places) = power_of_two(if self.is_zero() { 0 } else { repr.exponent() });
        Decimal::new(&(repr.significand().unsigned_abs() * unit), places)
    }

    /// The fewest digits that tell a finite, writable number from its neighbours at its precision.
    pub(crate) fn shortest_digits(&self) -> Decimal {
        let Form::Large(repr) = &self.form else { return self.exact_digits() };
        if self.is_zero() {
            return self.exact_digits();
        }
        // In units of half the step between neighbours, whatever lies within one unit reads back as this number.
        let spare = (self.precision as usize + 1).saturating_sub(repr.digits());
        let (half, places) = power_of_two(repr.exponent() - spare as isize);
        let value = (repr.significand().unsigned_abs() << spare) * &half;
        let near = |distance: &UBig| *distance < half || (*distance == half && spare > 1);
        let mut step = UBig::from(10_u8).pow(half.to_string().len() - 1);
        let mut best = value.clone();
        loop {
            let below = &value % &step;
            let above = &step - &below;
            best = match below.cmp(&above) {
                _ if !near(&below) && !near(&above) => return Decimal::new(&best, places),
                order if order.is_lt() || (order.is_eq() && !(&value / &step).bit(0)) => &value - below,
                _ => &value + above,
            };
            step *= 10_u8;
        }
    }
}

/// Two to a power, as a whole number and how many decimal places to read into it.
fn power_of_two(exponent: isize) -> (UBig, usize) {
    let size = exponent.unsigned_abs();
    if exponent < 0 { (UBig::from(5_u8).pow(size), size) } else { (UBig::ONE << size, 0) }
}

/// Digits with an optional point, then an optional power of ten (`e`) or of two (`p`).
fn parse_finite(text: &str) -> Option<Repr<2>> {
    let (mantissa, exponent) = text.split_once(['e', 'E', 'p', 'P']).unwrap_or((text, "0"));
    let exponent: i64 = exponent.parse().ok()?;
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let digits = digits.trim_start_matches('0');
    if digits.is_empty() {
        return Some(Repr::zero());
    }
    let (kept, dropped) = digits.split_at(digits.len().min(SIGNIFICANT_DIGITS));
    let exponent = isize::try_from(exponent).ok().filter(|exponent| exponent.unsigned_abs() < MAX_EXPONENT as usize)?;
    let shift = dropped.len() as isize - fraction.len() as isize;
    let fives = if text.contains(['p', 'P']) { shift } else { shift + exponent };
    let scaled = Repr::new(kept.parse::<IBig>().ok()?, shift + exponent);
    let power = power_of_five(fives.unsigned_abs())?;
    let context = context(WRITTEN_BITS);
    let result = if fives < 0 { context.div(&scaled, &power) } else { context.mul(&scaled, &power) };
    Some(result.ok()?.value().into_repr())
}

/// Rounded to some more bits than a written number keeps, so that a huge exponent costs no more than a small one.
fn power_of_five(exponent: usize) -> Option<Repr<2>> {
    let context = context(WRITTEN_BITS + 64);
    let five = Repr::new(IBig::from(5), 0);
    (0..usize::BITS - exponent.leading_zeros()).rev().try_fold(Repr::one(), |power, bit| {
        let square = context.mul(&power, &power).ok()?.value().into_repr();
        if exponent >> bit & 1 == 0 {
            Some(square)
        } else {
            Some(context.mul(&square, &five).ok()?.value().into_repr())
        }
    })
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "-" } else { "" };
        match &self.form {
            Form::Small(value) => write!(f, "{value}"),
            _ if self.is_infinite() => f.write_str(if self.is_negative() { "-Inf" } else { "+Inf" }),
            Form::Large(repr) if !self.is_writable() => write!(f, "{}p{}", repr.significand(), repr.exponent()),
            Form::Large(_) => write!(f, "{sign}{}", self.shortest_digits().plain(0)),
        }
    }
}
