//! `output` blocks.

use super::condition;
use super::instance::Place;
use crate::config::Output;
use crate::decode::dropped_fields;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::value::Marks;

pub(super) fn check(place: &Place, output: &Output, out: &mut Diagnostics) {
    let is_root = place.instance.is_root;
    output.preconditions.iter().for_each(|rule| condition::output_rule(place, rule, out));
    if output.ephemeral && is_root {
        out.push(
            Diagnostic::error(CheckCode::EphemeralValue, output.header)
                .summary("Ephemeral output not allowed")
                .detail("The outputs of the root module are stored in the state, so none can be ephemeral."),
        );
    }
    let Some(expr) = &output.value else { return };
    let mut value = place.value_of(expr, out);
    if let Some(constraint) = &output.constraint {
        dropped_fields(expr, &constraint.ty, out);
        match constraint.apply(&value) {
            Ok(converted) => value = converted,
            Err(why) => {
                let detail = format!("This does not fit the output's type: {why}.");
                return out.push(Diagnostic::error(CheckCode::OutputValue, expr.span).detail(detail));
            }
        }
    }
    if value.deep_marks().has(Marks::SENSITIVE) && is_root && !output.sensitive {
        out.push(
            Diagnostic::error(CheckCode::SensitiveOutput, output.header)
                .detail("This value is, or comes from, a sensitive one, and the output does not say so.")
                .help("add `sensitive = true`"),
        );
    }
    if value.deep_marks().has(Marks::EPHEMERAL) && !output.ephemeral {
        out.push(
            Diagnostic::error(CheckCode::EphemeralValue, expr.span)
                .detail("This value is, or comes from, an ephemeral one, and the output is not ephemeral.")
                .help(if is_root {
                    "leave it out, or wrap it in `ephemeralasnull(...)`"
                } else {
                    "add `ephemeral = true`"
                }),
        );
    }
}
