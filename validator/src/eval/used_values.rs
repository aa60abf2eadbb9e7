//! Shows, in a plan's diagnostics, the values that an expression used.

use super::{Binding, PathStep, StaticPath, Target, World, follow, references};
use crate::diagnostic::UsedValue;
use crate::syntax::Expr;
use crate::value::Value;

/// One diagnostic shows no more than these.
const MOST_VALUES: usize = 12;

/// Each reference in the expression, as far as its steps can be followed, in the order of their names.
pub(crate) fn used_values(expr: &Expr, world: World, bound: &[Binding]) -> Vec<UsedValue> {
    let mut used: Vec<UsedValue> = references(expr).into_iter().filter_map(|it| used_value(it, world, bound)).collect();
    used.sort_by(|a, b| a.traversal.cmp(&b.traversal));
    used.dedup();
    used.truncate(MOST_VALUES);
    used
}

fn used_value(mut path: StaticPath, world: World, bound: &[Binding]) -> Option<UsedValue> {
    let (mut value, mut taken): (Value, usize) = match bound.iter().rev().find(|(name, _)| *name == path.root.text) {
        Some((_, value)) => (value.clone(), 0),
        None => {
            let (target, taken) =
                Target::parse(&path.root.text, &mut path.steps.iter().map_while(PathStep::attribute))?;
            let output = path.steps[taken..].iter().take(2).find_map(PathStep::attribute);
            (world.names.value(&target.in_dialect(world.dialect), output), taken)
        }
    };
    while let Some(Ok(inner)) = path.steps.get(taken..=taken).map(|step| follow(value.clone(), step)) {
        (value, taken) =
            (inner.marked(value.marks()).behind(value.blind_spot().filter(|_| !value.is_known())), taken + 1);
    }
    path.steps.truncate(taken);
    Some(UsedValue { traversal: path.to_string(), statement: value.statement() })
}
