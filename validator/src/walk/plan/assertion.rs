//! Judges expressions that a finished plan must make true.

use crate::decode::Site;
use crate::diagnostic::UsedValue;
use crate::eval::{Reference, Target, references};
use crate::schema::Mode;
use crate::source::Sources;
use crate::syntax::{self, BinaryOperator, Expr, ExprKind};
use crate::value::{BlindSpots, Fields, Value};
use crate::walk::instance::{Instance, Place};

/// How an assertion came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assertion {
    Held,
    /// It is false. The text shows both sides of the comparison, or else the values that were used.
    Failed(String),
    /// It is not known. The text says why.
    Unknown(String),
    /// It cannot be read or evaluated, or is not a bool. The text says why.
    Invalid(String),
}

pub(super) fn judge_all(
    assertions: &[String],
    root: &Instance,
    outputs: &Fields,
    blind_spots: &BlindSpots,
) -> Vec<Assertion> {
    // `output.name` reads as the address of a resource.
    for (name, value) in outputs.iter().filter(|_| !assertions.is_empty()) {
        root.values
            .set(Target::Resource { mode: Mode::Managed, kind: "output".into(), name: name.clone() }, value.clone());
    }
    let place = root.place().passing_on();
    assertions.iter().map(|text| judge(text, &place, blind_spots).unwrap_or_else(Assertion::Invalid)).collect()
}

fn judge(text: &str, place: &Place, blind_spots: &BlindSpots) -> Result<Assertion, String> {
    // In parentheses an expression may run over several lines.
    let file = Sources::default().add("assertion".into(), format!("({text}\n)"));
    let expr = syntax::parse_expression(&file).map_err(|error| error.0.detail)?;
    for path in references(&expr) {
        let target = Reference::parse(&path).map_err(|error| error.0.detail)?.target;
        place.scope.look_up(&target).ok_or_else(|| format!("The root module has no `{target}`."))?;
    }
    let mut errors = Vec::new();
    let value = place.scope.evaluate(&expr, &[], place.budget(), &mut errors);
    if let Some(error) = errors.into_iter().next().or_else(|| place.budget().refusal()) {
        return Err(error.0.detail + &lines(&error.0.values));
    }
    Ok(match (value.as_bool(), value.blind_spot().and_then(|spot| blind_spots.name(spot))) {
        (Some(true), _) => Assertion::Held,
        (Some(false), _) => Assertion::Failed(why_false(&expr, place).trim_start().into()),
        _ if value.is_known() => {
            return Err(format!("An assertion is true or false, and this is {}.", value.described()));
        }
        (_, Some(cause)) => {
            Assertion::Unknown(format!("It depends on `{cause}`, which cannot be known here unless it is given."))
        }
        (_, None) => {
            Assertion::Unknown(format!("It is known only after apply.{}", lines(&place.scope.used_values(&expr, &[]))))
        }
    })
}

fn lines(values: &[UsedValue]) -> String {
    values.iter().map(|value| format!("\n{} {}", value.traversal, value.statement)).collect()
}

fn why_false(expr: &Expr, place: &Place) -> String {
    let value = |expr| place.scope.evaluate(expr, &[], place.budget(), &mut Vec::new());
    match &expr.kind {
        ExprKind::Parenthesized(inner) => why_false(inner, place),
        ExprKind::Binary(BinaryOperator::And, operands) => {
            why_false(&operands[usize::from(value(&operands[0]).as_bool() != Some(false))], place)
        }
        ExprKind::Binary(operator, operands) if *operator != BinaryOperator::Or => {
            let sides: [Value; 2] = operands.each_ref().map(value);
            let [left, right] = sides.each_ref().map(|side| side.written(7));
            let mut text = format!("left:  {left}\nright: {right}");
            if left == right && sides[0].ty() != sides[1].ty() {
                let [left, right] = sides.map(|side| side.ty().described());
                text += &format!("\nThey differ in type: the left is {left}, and the right {right}.");
            }
            text
        }
        _ => lines(&place.scope.used_values(expr, &[])),
    }
}
