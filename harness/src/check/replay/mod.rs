//! Runs cases on real releases: to check or write their records, as a matrix, or as one case's history.

mod bisect;
mod cause;
mod cell;
mod check;
mod column_order;
mod history;
mod matrix;
mod origin;
mod outdated;
mod reach;
mod retry;

pub(crate) use bisect::{Bisect, Bisection, Trial, Varied, narrow};
pub(crate) use cause::Cause;
pub(crate) use cell::{Cell, Staleness, State};
pub(crate) use check::Replay;
pub(crate) use history::{History, Step};
pub(crate) use matrix::{Columns, Matrix, Row};
pub(crate) use origin::Origin;
pub(crate) use outdated::outdated_entries;
pub(crate) use reach::Reach;
