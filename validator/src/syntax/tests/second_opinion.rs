//! hcl-rs is an independent parser: on generated files, it and ours must build the same tree.
//!
//! The files keep clear of what hcl-rs is known to refuse or misread, which the tests beside these cover.

use hcl::edit::expr::{Expression, ObjectKey, TraversalOperator};
use hcl::edit::template::{Directive, Element, Template};
use hcl::edit::{Decorated, Ident, Span as _, structure};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::read;
use super::show::{joined, show};
use crate::syntax::Body;

/// Each operator, with the name that our tree gives it.
const OPERATORS: [(&str, &str); 13] = [
    ("||", "Or"),
    ("&&", "And"),
    ("==", "Equal"),
    ("!=", "NotEqual"),
    ("<", "Less"),
    ("<=", "LessOrEqual"),
    (">", "Greater"),
    (">=", "GreaterOrEqual"),
    ("+", "Add"),
    ("-", "Subtract"),
    ("*", "Multiply"),
    ("/", "Divide"),
    ("%", "Modulo"),
];

/// Each `@` stands for an expression.
const FORMS: [&str; 25] = [
    "(@)",
    "( # note\n@\n)",
    "!@",
    "-x",
    "-(@)",
    "(@) ? @ : @",
    "[@, @]",
    "[\n@, /* note */ @,\n]",
    "{ a = @, \"b c\" : @ }",
    "{\n  (@) = @\n  k = @\n}",
    "f(@, @)",
    "provider::p::f(@, (@)...)",
    "x[@].y",
    "(@).y.0[*].z[@]",
    "f(@).*.y[@]",
    "[for v in @ : @]",
    "[for k, v in @ : @ if @]",
    "{for k, v in @ : @ => (@)... if @}",
    "\"${@}\"",
    "\"a\\n${@} $${b} ${ @ }\"",
    "\"%{if @}a%{else}${@}%{endif}\"",
    "\"%{ for k, v in @ }${@},%{ endfor }.\"",
    "(<<E\n a ${x}\nb\nE\n)",
    "(<<-E\n    a\n  b ${x}\n  E\n)",
    "x < y ? @ : @",
];

const LEAVES: [&str; 12] =
    ["null", "true", "false", "0", "12", "1.5", "x", "é_b-c", "var.a.b", "[]", "{}", r#""t\"\u00e9""#];

fn expression() -> impl Strategy<Value = String> {
    select(&LEAVES[..]).prop_map(String::from).prop_recursive(3, 24, 3, |inner| {
        let form = (select(&FORMS[..]), vec(inner.clone(), 4))
            .prop_map(|(form, parts)| parts.iter().fold(form.to_owned(), |text, part| text.replacen('@', part, 1)));
        let chain = (inner.clone(), vec((select(&OPERATORS[..]), inner), 1..5)).prop_map(|(first, rest)| {
            rest.iter().fold(first, |text, ((operator, _), operand)| format!("{text} {operator} {operand}"))
        });
        prop_oneof![2 => form, 1 => chain]
    })
}

fn file() -> impl Strategy<Value = String> {
    [expression(), expression(), expression()].prop_map(|[a, b, c]| {
        format!(
            "a = {a} // note\nouter \"quoted label\" bare {{\n  b = {b}\n\n  inner {{ c = {c} }}\n  empty {{}}\n}}\n"
        )
    })
}

fn our_body(body: &Body) -> String {
    let attributes = joined(&body.attributes, |attribute| {
        format!("{}={} at {:?}", attribute.name.text, show(&attribute.value), attribute.span().range())
    });
    let blocks = joined(&body.blocks, |block| {
        let labels = joined(&block.labels, |label| label.text.to_string());
        format!("{} {labels} {{{}}} at {:?}", block.kind.text, our_body(&block.body), block.span.range())
    });
    attributes + &blocks
}

fn each<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
    items.into_iter().map(show).collect::<Vec<_>>().join(" ")
}

fn their_body(body: &structure::Body) -> String {
    let attributes = each(body.attributes(), |attribute| {
        format!("{}={} at {:?}", attribute.key.as_str(), theirs(&attribute.value), attribute.span().unwrap())
    });
    let blocks = each(body.blocks(), |block| {
        let labels = each(&block.labels, |label| label.as_str().to_owned());
        format!("{} {labels} {{{}}} at {:?}", block.ident.as_str(), their_body(&block.body), block.span().unwrap())
    });
    attributes + &blocks
}

/// An expression of hcl-rs in the notation of [`show`].
fn theirs(expr: &Expression) -> String {
    let optional = |part: Option<&Expression>| part.map_or("_".into(), theirs);
    match expr {
        Expression::Null(_) => "null".into(),
        Expression::Bool(value) => value.value().to_string(),
        Expression::Number(number) => number.value().to_string(),
        Expression::Variable(name) => name.as_str().into(),
        Expression::String(text) => format!("{:?}", text.as_str()),
        Expression::StringTemplate(template) => match template.as_single_element() {
            Some(Element::Interpolation(only)) => format!("(just {})", theirs(&only.expr)),
            _ => format!("(join {})", each(template.iter(), their_element)),
        },
        Expression::HeredocTemplate(heredoc) => format!("(join {})", their_parts(&heredoc.template)),
        Expression::Parenthesis(inside) => format!("({})", theirs(inside.inner())),
        Expression::Array(items) => format!("[{}]", each(items.iter(), theirs)),
        Expression::Object(items) => {
            format!("{{{}}}", each(items.iter(), |(key, value)| their_key(key) + "=" + &theirs(value.expr())))
        }
        Expression::Traversal(path) => format!("({} {})", theirs(&path.expr), each(&path.operators, their_step)),
        Expression::UnaryOp(operation) => {
            let operator = if operation.operator.as_str() == "-" { "Negate" } else { "Not" };
            format!("({operator} {})", theirs(&operation.expr))
        }
        Expression::BinaryOp(operation) => {
            let (_, operator) = OPERATORS.iter().find(|(sign, _)| *sign == operation.operator.as_str()).unwrap();
            format!("({operator} {} {})", theirs(&operation.lhs_expr), theirs(&operation.rhs_expr))
        }
        Expression::Conditional(choice) => {
            format!("(? {})", each([&choice.cond_expr, &choice.true_expr, &choice.false_expr], theirs))
        }
        Expression::FuncCall(call) => {
            let name: Vec<&str> = call.name.namespace.iter().chain([&call.name.name]).map(|it| it.as_str()).collect();
            let dots = if call.args.expand_final() { "..." } else { "" };
            format!("{}({}{dots})", name.join("::"), each(call.args.iter(), theirs))
        }
        Expression::ForExpr(it) => {
            let over = their_iteration(&it.intro.key_var, &it.intro.value_var, &it.intro.collection_expr);
            let (key, value) = (optional(it.key_expr.as_ref()), theirs(&it.value_expr));
            let condition = optional(it.cond.as_ref().map(|condition| &condition.expr));
            format!("(for {over} {key} {value}{} {condition})", if it.grouping { "..." } else { "" })
        }
    }
}

fn their_key(key: &ObjectKey) -> String {
    match key {
        ObjectKey::Ident(name) => format!("{:?}", name.as_str()),
        ObjectKey::Expression(key) => theirs(key),
    }
}

fn their_step(step: &Decorated<TraversalOperator>) -> String {
    match step.value() {
        TraversalOperator::GetAttr(name) => format!(".{}", name.as_str()),
        TraversalOperator::Index(key) => format!("[{}]", theirs(key)),
        TraversalOperator::LegacyIndex(index) => format!(".{}", index.value()),
        TraversalOperator::AttrSplat(_) => ".*".into(),
        TraversalOperator::FullSplat(_) => "[*]".into(),
    }
}

fn their_iteration(key: &Option<Decorated<Ident>>, value: &Ident, collection: &Expression) -> String {
    format!("{},{} {}", key.as_ref().map_or("", |key| key.as_str()), value.as_str(), theirs(collection))
}

fn their_parts(template: &Template) -> String {
    each(template.iter(), their_element)
}

fn their_element(element: &Element) -> String {
    match element {
        Element::Literal(text) => format!("{:?}", text.as_str()),
        Element::Interpolation(value) => theirs(&value.expr),
        Element::Directive(directive) => match &**directive {
            Directive::If(it) => {
                let otherwise = it.else_expr.as_ref().map_or(String::new(), |part| their_parts(&part.template));
                format!("(if {} [{}] [{otherwise}])", theirs(&it.if_expr.cond_expr), their_parts(&it.if_expr.template))
            }
            Directive::For(it) => {
                let over = their_iteration(&it.for_expr.key_var, &it.for_expr.value_var, &it.for_expr.collection_expr);
                format!("(for {over} [{}])", their_parts(&it.for_expr.template))
            }
        },
    }
}

#[test]
fn hcl_rs_builds_the_same_tree() {
    let config = Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let checked = TestRunner::new(config).run(&file(), |text| {
        let (ours, errors) = read("main.tf", &text);
        prop_assert_eq!(errors, [""; 0]);
        let theirs = hcl::edit::parser::parse_body(&text).map_err(|error| TestCaseError::fail(error.to_string()))?;
        prop_assert_eq!(our_body(&ours), their_body(&theirs));
        Ok(())
    });
    checked.unwrap();
}
