//! Terraform's types and values: nulls, unknowns that keep their type, marks, conversion and unification.

mod blind_spot;
mod convert;
mod data;
mod display;
mod marks;
mod number;
mod order;
mod refinement;
mod types;
mod unify;

pub(crate) use blind_spot::{BlindSpot, BlindSpots, Blindness, Cause, OTHER_ATTRIBUTES, field};
pub(crate) use convert::{ConversionError, convert};
pub(crate) use data::{Data, Fields, Value};
pub(crate) use display::quoted;
pub(crate) use marks::Marks;
pub(crate) use number::{Decimal, Number};
pub(crate) use refinement::Refinement;
pub(crate) use types::{Field, ObjectType, Type};
pub(crate) use unify::unify;

#[cfg(test)]
mod tests;
