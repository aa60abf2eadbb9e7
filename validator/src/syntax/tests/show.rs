//! A tree as one line of text, to compare it with another.

use crate::syntax::tree::*;

pub(super) fn joined<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(" ")
}

fn show_over(over: &Iteration) -> String {
    let key = over.key.as_ref().map_or("", |key| &key.text);
    format!("{key},{} {}", over.value.text, show(&over.collection))
}

fn show_part(part: &TemplatePart) -> String {
    match part {
        TemplatePart::Literal(text) => format!("{text:?}"),
        TemplatePart::Interpolation(value) => show(value),
        TemplatePart::If { condition, then, otherwise } => {
            format!("(if {} [{}] [{}])", show(condition), joined(then, show_part), joined(otherwise, show_part))
        }
        TemplatePart::For { over, body } => format!("(for {} [{}])", show_over(over), joined(body, show_part)),
    }
}

fn show_step(step: &Step) -> String {
    match &step.kind {
        StepKind::Attribute(name) => format!(".{name}"),
        StepKind::Index(key) => format!("[{}]", show(key)),
        StepKind::LegacyIndex(key) => format!(".{}", show(key)),
        StepKind::AttributeSplat => ".*".into(),
        StepKind::FullSplat => "[*]".into(),
    }
}

/// An expression with its grouping spelt out.
pub(super) fn show(expr: &Expr) -> String {
    let optional = |part: &Option<Expr>| part.as_ref().map_or("_".into(), show);
    match &expr.kind {
        ExprKind::Null => "null".into(),
        ExprKind::Invalid => "INVALID".into(),
        ExprKind::Bool(value) => value.to_string(),
        ExprKind::Number(text) | ExprKind::Variable(text) => text.to_string(),
        ExprKind::String(text) => format!("{text:?}"),
        ExprKind::JsonString(string) => string.template.as_ref().map_or("INVALID".into(), show),
        ExprKind::Interpolation(value) => format!("(just {})", show(value)),
        ExprKind::Parenthesized(value) => format!("({})", show(value)),
        ExprKind::Template(parts) => format!("(join {})", joined(parts, show_part)),
        ExprKind::Tuple(items) => format!("[{}]", joined(items, show)),
        ExprKind::Object(items) => format!("{{{}}}", joined(items, |item| show(&item.key) + "=" + &show(&item.value))),
        ExprKind::Traversal(subject, steps) => format!("({} {})", show(subject), joined(steps, show_step)),
        ExprKind::Unary(operator, operand) => format!("({operator:?} {})", show(operand)),
        ExprKind::Binary(operator, operands) => format!("({operator:?} {})", joined(&operands[..], show)),
        ExprKind::Conditional(parts) => format!("(? {})", joined(&parts[..], show)),
        ExprKind::Call(call) => {
            format!(
                "{}({}{})",
                call.name.text,
                joined(&call.arguments, show),
                if call.expand_last { "..." } else { "" }
            )
        }
        ExprKind::For(each) => {
            let (over, key, value) = (show_over(&each.over), optional(&each.key), show(&each.value));
            format!("(for {over} {key} {value}{} {})", if each.group { "..." } else { "" }, optional(&each.condition))
        }
    }
}
