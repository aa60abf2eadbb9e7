//! `output` blocks.

use super::condition::{self, RuleKind};
use super::instance::Place;
use crate::config::Output;
use crate::decode::{Site, dropped_fields};
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics, SubjectKind};
use crate::dialect::Behaviour;
use crate::value::{BlindSpot, Marks, Value};

/// Gives the value that the caller sees.
pub(super) fn check(place: &Place, output: &Output, out: &mut Diagnostics) -> Value {
    let is_root = place.instance.is_root && !place.instance.walk.is_reusable;
    let (reported, failed) = (out.len(), Value::blind(BlindSpot::AFTER_ERROR));
    output.preconditions.iter().for_each(|rule| condition::check(place, rule, RuleKind::OutputPrecondition, out));
    if place.is_planning() && out[reported..].iter().any(Diagnostic::is_error) {
        return failed;
    }
    if output.ephemeral && is_root {
        out.push(
            Diagnostic::error(CheckCode::EphemeralValue, output.header)
                .summary("Ephemeral output not allowed")
                .detail("The outputs of the root module are stored in the state, so none can be ephemeral."),
        );
    }
    let Some(expr) = &output.value else { return failed };
    let mut value = if is_root { place.clone() } else { place.clone().passing_on() }.value_of(expr, out);
    if let Some(constraint) = &output.constraint {
        dropped_fields(expr, &constraint.ty, out);
        match constraint.apply(&value) {
            Ok(converted) => value = converted,
            Err(_) if value.type_in_doubt().is_some() => value = Value::ANY.behind(value.type_in_doubt()),
            Err(why) => {
                let detail = format!("This does not fit the output's type: {why}.");
                out.push(place.with_values(
                    Diagnostic::error(CheckCode::OutputValue, expr.span).detail(detail),
                    expr,
                    &[],
                ));
                return failed;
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
                .subject(SubjectKind::Output, &output.name.text)
                .help(if is_root {
                    "leave it out, or wrap it in `ephemeralasnull(...)`"
                } else {
                    "add `ephemeral = true`"
                }),
        );
    }
    let refuses_plain = place.instance.resolved.module.dialect.does(Behaviour::RefusesPlainEphemeralOutput);
    if refuses_plain && output.ephemeral && !is_root && !value.deep_marks().has(Marks::EPHEMERAL) && value.is_known() {
        out.push(
            Diagnostic::error(CheckCode::OutputValue, expr.span)
                .summary("Value not allowed in ephemeral output")
                .detail("Before Terraform 1.12, an ephemeral output must be given an ephemeral value."),
        );
    }
    value.marked(Marks::of(output.sensitive, output.ephemeral))
}
