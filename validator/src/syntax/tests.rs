//! The shape of the tree, recovery, limits and robustness. What each mistake is called is tested by cases.

use super::*;
use crate::source::Sources;

fn read(path: &str, text: &str) -> (Parsed, Vec<String>) {
    let file = Sources::default().add(path.into(), text.into());
    let mut errors = Vec::new();
    let parsed = parse(&file, &mut errors);
    let line = |span: Option<Span>| file.line_of(span.unwrap().start as usize);
    (parsed, errors.iter().map(|error| format!("{}: {}", line(error.0.span), error.0.summary)).collect())
}

fn joined<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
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
fn show(expr: &Expr) -> String {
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

#[track_caller]
fn assert_lowers(written: &str, expected: &str) {
    let (parsed, errors) = read("main.tf", &format!("\u{feff}a = {written}\nb = 1"));
    assert_eq!(errors, [""; 0], "{written}");
    assert_eq!(joined(&parsed.body.attributes, |attribute| show(&attribute.value)), format!("{expected} 1"));
    assert_eq!(parsed.body.attributes[0].value.span.range(), 7..7 + written.len(), "{written}");
}

#[test]
fn lowers_every_kind_of_expression() {
    assert_lowers("1 + -2 * 3 - !x", "(Subtract (Add 1 (Multiply (Negate 2) 3)) (Not x))");
    assert_lowers("a || b && c == d < e ? null : (true)", "(? (Or a (And b (Equal c (Less d e)))) null (true))");
    assert_lowers("a.b[0].*.c.012[*].é-1", "(a .b [0] .* .c .012 [*] .é-1)");
    assert_lowers("a.0-1", "(Subtract (a .0) 1)");
    assert_lowers("provider :: p::f(1, x...)", "provider::p::f(1 x...)");
    assert_lowers("{a = 1, null: 2 # note\n(b) = [], \"c\" = {}}", r#"{"a"=1 "null"=2 (b)=[] "c"={}}"#);
    assert_lowers("{for k, v in m : k => v... if v}", "(for k,v m k v... v)");
    assert_lowers(r#""${a}""#, "(just a)");
    assert_lowers(r#""""#, r#""""#);
    assert_lowers(r#""$${a} %%{b} $ % \u00e9\"""#, r#""${a} %{b} $ % é\"""#);
    assert_lowers(r#""a ${~ "b" ~} c${for}""#, r#"(join "a" "b" "c" for)"#);
    assert_lowers(
        r#""%{for k, v in m}%{if v}a%{else}b%{endif}%{endfor}""#,
        r#"(join (for k,v m [(if v ["a"] ["b"])]))"#,
    );
}

#[test]
fn reads_what_hcl_rs_refuses_or_misreads() {
    assert_lowers("{a=1,a=2}", r#"{"a"=1 "a"=2}"#);
    assert_lowers("{for x in y : x => c\n? 1\n: 2}", "(for ,x y x (? c 1 2) _)");
    assert_lowers("{for x in y : x => c ? 1 :\n2}", "(for ,x y x (? c 1 2) _)");
    assert_lowers("[for\r\nx in y\n.z : x]", "(for ,x (y .z) _ x _)");
    assert_lowers("(!\ntrue)", "((Not true))");
    assert_lowers("[1e309, 123456789012345678901234567890]", "[1e309 123456789012345678901234567890]");
    assert_lowers("<<E\nE x\nE", r#""E x\n""#);
    assert_lowers("<<E\nE", r#""""#);
    assert_lowers(r#""%{if a}\t%{endif}""#, r#"(join (if a ["\t"] []))"#);
    assert_lowers("<<-E\n    a\n\n  %{if b}\n   c\n  %{endif}\n  E", r#"(join "  a\n\n" (if b ["\n c\n"] []) "\n")"#);
}

#[test]
fn refuses_what_hcl_rs_wrongly_accepts() {
    for written in ["\"a\nb\"", "f(1) &&\ntrue", "[1]\n[0]", "f(<<E\nx\nE)", "[<<E\nx\nE,\n]", "{for=1}", "1.2.3"] {
        assert_eq!(read("main.tf", &format!("a = {written}\n")).1.len(), 1, "{written}");
    }
}
