//! Terraform's types and values: nulls, unknowns that keep their type, marks, conversion and unification.

mod convert;
mod data;
mod marks;
mod number;
mod order;
mod refinement;
mod types;
mod unify;

pub(crate) use convert::{ConversionError, convert};
pub(crate) use data::{Data, Fields, Value};
pub(crate) use marks::Marks;
pub(crate) use number::{Decimal, Number};
pub(crate) use refinement::Refinement;
pub(crate) use types::{Field, ObjectType, Type};
pub(crate) use unify::unify;

#[cfg(test)]
mod tests;
