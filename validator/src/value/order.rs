//! Equality and ordering of values.

use std::cmp::Ordering;

use super::{Data, Type, Value};

impl Value {
    /// What `==` gives: `None` when that depends on something unknown. Marks are ignored.
    pub(crate) fn equals(&self, other: &Value) -> Option<bool> {
        match (self.data(), other.data()) {
            (Data::Unknown(..), Data::Unknown(..)) => None,
            (Data::Unknown(..), _) => (!self.could_be(other)).then_some(false),
            (_, Data::Unknown(..)) => other.equals(self),
            (Data::Null(_), _) | (_, Data::Null(_)) => Some(self.is_null() && other.is_null()),
            _ if self.has_undecided_type() || other.has_undecided_type() => {
                (!self.ty().could_be(&other.ty()) && !other.ty().could_be(&self.ty())).then_some(false)
            }
            _ if self.ty() != other.ty() => Some(false),
            (Data::Set(_), _) if !self.is_wholly_known() || !other.is_wholly_known() => None,
            (Data::Number(a), Data::Number(b)) => Some(a.equals(b)),
            _ if self.len() != other.len() => Some(false),
            (Data::Map(a) | Data::Object(a), Data::Map(b) | Data::Object(b)) => {
                all_equal(a.iter().zip(b.iter()).map(|(a, b)| if a.0 == b.0 { a.1.equals(b.1) } else { Some(false) }))
            }
            _ => match (self.items(), other.items()) {
                (Some(a), Some(b)) => all_equal(a.iter().zip(b).map(|(a, b)| a.equals(b))),
                _ => Some(self.set_order(other).is_eq()),
            },
        }
    }

    /// Whether this unknown may turn out to equal a known value.
    fn could_be(&self, known: &Value) -> bool {
        let facts = self.refinement();
        let within = |n: i64| facts.min.is_none_or(|min| n >= min) && facts.max.is_none_or(|max| n <= max);
        match known.data() {
            Data::Null(_) => !facts.not_null,
            _ if !self.ty().admits(&known.ty()) => false,
            Data::String(text) => text.starts_with(facts.prefix.as_str()),
            Data::Number(number) => number.to_i64().is_none_or(within),
            Data::List(_) | Data::Set(_) | Data::Map(_) if known.is_wholly_known() => {
                known.len().is_none_or(|length| within(length as i64))
            }
            _ => true,
        }
    }

    fn has_undecided_type(&self) -> bool {
        match self.data() {
            _ if self.is_wholly_known() => false,
            Data::Unknown(ty, _) => ty.has_any(),
            Data::Map(fields) | Data::Object(fields) => fields.values().any(Value::has_undecided_type),
            _ => self.items().unwrap_or_default().iter().any(Value::has_undecided_type),
        }
    }

    /// A total order on values of one type: the order in which a set yields them. Marks are ignored.
    pub(crate) fn set_order(&self, other: &Value) -> Ordering {
        match (self.data(), other.data()) {
            (Data::Number(a), Data::Number(b)) => a.cmp(b),
            (Data::String(a), Data::String(b)) => a.cmp(b),
            _ => self.written_order(other),
        }
    }

    /// Compound values are ordered as if written out, so that `[10]` comes before `[9]`.
    fn written_order(&self, other: &Value) -> Ordering {
        let ended = |a: &str, b: &str, end: u8| a.bytes().chain([end]).cmp(b.bytes().chain([end]));
        let rank = |value: &Value| match value.data() {
            Data::Bool(_) => 0,
            Data::Number(_) => 1,
            Data::String(_) => 2,
            Data::List(_) | Data::Set(_) | Data::Tuple(_) => 3,
            Data::Map(_) | Data::Object(_) => 4,
            Data::Unknown(..) => 5,
            Data::Null(_) => 6,
        };
        let by_content = || match (self.data(), other.data()) {
            (Data::Bool(a), Data::Bool(b)) => a.cmp(b),
            (Data::Number(a), Data::Number(b)) => ended(&a.to_string(), &b.to_string(), b';'),
            (Data::String(a), Data::String(b)) => ended(a, b, b'"'),
            (Data::Map(a) | Data::Object(a), Data::Map(b) | Data::Object(b)) => {
                first_difference(a.iter().zip(b.iter()).map(|(a, b)| a.0.cmp(b.0).then_with(|| a.1.written_order(b.1))))
            }
            _ => {
                let (a, b) = (self.items().unwrap_or_default(), other.items().unwrap_or_default());
                first_difference(a.iter().zip(b).map(|(a, b)| a.written_order(b)))
            }
        };
        // Of two compound values that start alike, the longer comes first.
        rank(self).cmp(&rank(other)).then_with(by_content).then(other.len().cmp(&self.len()))
    }
}

impl Type {
    /// Whether `other` fits this type, with `any` standing for anything on either side.
    pub(crate) fn could_be(&self, other: &Type) -> bool {
        self.matches(other, true)
    }

    /// Whether `other` fits this type, with `any` standing for anything in this one only.
    fn admits(&self, other: &Type) -> bool {
        self.matches(other, false)
    }

    fn matches(&self, other: &Type, both_ways: bool) -> bool {
        match (self, other) {
            (Type::Any, _) => true,
            (_, Type::Any) => both_ways,
            _ if self == other => true,
            (Type::List(a), Type::List(b)) | (Type::Set(a), Type::Set(b)) | (Type::Map(a), Type::Map(b)) => {
                a.matches(b, both_ways)
            }
            (Type::Tuple(a), Type::Tuple(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.matches(b, both_ways))
            }
            (Type::Object(a), Type::Object(b)) => {
                a.names().eq(b.names()) && a.types().zip(b.types()).all(|(a, b)| a.matches(b, both_ways))
            }
            _ => false,
        }
    }
}

/// The first pair that is not known to be equal decides.
fn all_equal(mut pairs: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    pairs.find(|equal| *equal != Some(true)).unwrap_or(Some(true))
}

fn first_difference(mut orders: impl Iterator<Item = Ordering>) -> Ordering {
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}
