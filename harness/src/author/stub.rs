//! The HCL that `add` and `reduce` make up. hcl-rs writes it, so any name or text is quoted rightly.

use hcl::expr::{FuncCall, Traversal, Variable};
use hcl::format::{Format, Formatter};
use hcl::{Attribute, Block, Body, Expression, Identifier, Structure};

/// `name = value`
pub(super) fn argument(name: &str, value: impl Into<Expression>) -> Structure {
    Attribute::new(Identifier::sanitized(name), value).into()
}

pub(super) fn block(kind: &str, labels: &[&str], items: impl IntoIterator<Item = Structure>) -> Structure {
    Block::builder(Identifier::sanitized(kind)).add_labels(labels.iter().copied()).add_structures(items).build().into()
}

/// A variable that takes any value, which is therefore unknown while validating.
pub(super) fn variable(name: &str) -> Structure {
    block("variable", &[name], [])
}

/// A name, or names with dots between them.
pub(super) fn reference(address: &str) -> Expression {
    let mut names = address.split('.');
    let root = Variable::sanitized(names.next().unwrap_or_default());
    if !address.contains('.') {
        return root.into();
    }
    names.fold(Traversal::builder(root), |path, name| path.attr(Identifier::sanitized(name))).build().into()
}

pub(super) fn call(function: &str, arguments: impl IntoIterator<Item = Expression>) -> Expression {
    arguments
        .into_iter()
        .fold(FuncCall::builder(Identifier::sanitized(function)), |call, it| call.arg(it))
        .build()
        .into()
}

/// A string in which no character has a meaning.
pub(super) fn quoted(text: &str) -> String {
    written(&Expression::from(text))
}

/// Whole lines, each with its line break.
pub(super) fn lines(items: impl IntoIterator<Item = Structure>) -> String {
    written(&items.into_iter().collect::<Body>())
}

/// With no blank lines, and each value on one line.
pub(super) fn written(code: &impl Format) -> String {
    let mut formatter = Formatter::builder().dense(true).compact(true).prefer_ident_keys(true).build_vec();
    code.format_string(&mut formatter).expect("writing to memory does not fail")
}

#[cfg(test)]
mod tests {
    use super::{argument, block, call, lines, reference, variable};

    #[test]
    fn quotes_what_a_report_may_hold() {
        let value = call("f", [reference("var.a"), "\"${b}\"".into()]);
        let text = lines([variable("a\"b"), block("locals", &[], [argument("x", value)])]);
        assert_eq!(text, "variable \"a\\\"b\" {}\nlocals {\n  x = f(var.a, \"\\\"$${b}\\\"\")\n}\n");
    }
}
