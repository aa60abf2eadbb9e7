//! The errors for a value, or a number of elements, that the provider refuses.

use super::given::{Content, Given, literal};
use super::wording::demand;
use crate::diagnostic::{Certainty, DecodeCode, Diagnostic, Fix, closest};
use crate::schema::rules::{Check, ELEMENT, KEY, NAME, PATH, PREFIX, Test, VALUE};
use crate::syntax::Expr;
use crate::value::Data;

/// Of a longer value, a headline and a detail show only the start.
const MOST_IN_HEADLINE: usize = 1000;
const MOST_IN_DETAIL: usize = 80;

pub(super) fn refused_value(given: &Given, checks: &[Check]) -> Option<Diagnostic> {
    let Content::Value(value, expr) = given.content else { return None };
    let text = match value.data() {
        Data::String(text) => text.clone(),
        Data::Number(number) => number.to_string().into(),
        _ => return None,
    };
    let broken = checks.iter().find(|check| !check.accepts(&text))?;
    let shown = |most| if given.standing.is_secret { "(sensitive value)".into() } else { shortened(&text, most) };
    let (name, demand) = (given.name, demand(&broken.any_of));
    let each = if given.is_element() { "Each element of " } else { "" };
    let it = match value.data() {
        _ if given.standing.is_secret => String::new(),
        Data::String(_) => format!(" This is {:?}.", shown(MOST_IN_DETAIL)),
        _ => format!(" This is {}.", shown(MOST_IN_DETAIL)),
    };
    let error = given.error(DecodeCode::RefusedValue, headline(broken, given, &shown(MOST_IN_HEADLINE)));
    let fix =
        Some(&text).filter(|_| !given.standing.is_secret).and_then(|text| nearest_allowed(text, expr, broken, checks));
    Some(error.detail(format!("{each}`{name}` must {demand}.{it}")).fix(fix))
}

pub(super) fn refused_size(given: &Given, checks: &[Check]) -> Option<Diagnostic> {
    let count = given.count()?.to_string();
    let broken = checks.iter().find(|check| !check.accepts(&count))?;
    let parts = if matches!(given.content, Content::Blocks(_)) { "blocks" } else { "elements" };
    let detail = format!("The number of `{}` {parts} must {}, and is {count}.", given.name, demand(&broken.any_of));
    Some(given.error(DecodeCode::RefusedSize, headline(broken, given, &count)).detail(detail))
}

fn headline(check: &Check, given: &Given, value: &str) -> String {
    let named =
        check.headline.replace(NAME, given.name).replace(PATH, &given.path()).replace(ELEMENT, &given.element_path());
    let named = named.replace(KEY, given.key().unwrap_or("*"));
    let named = named.replace(PREFIX, value.rsplit('/').next().unwrap_or(value));
    let between_quoted =
        named.split(&format!("\"{VALUE}\"")).map(|part| part.replace(VALUE, value)).collect::<Vec<_>>();
    between_quoted.join(&format!("{value:?}"))
}

fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.into(), |(at, _)| format!("{}...", &text[..at]))
}

/// It is sure if just one allowed value differs only in case, white space or separators.
fn nearest_allowed(text: &str, expr: Option<&Expr>, broken: &Check, checks: &[Check]) -> Option<Fix> {
    let listed = broken.any_of.iter().flat_map(|test| match test {
        Test::OneOf(values) | Test::OneOfAnyCase(values) => &values[..],
        _ => &[],
    });
    let allowed: Vec<_> = listed.filter(|it| !it.is_empty() && checks.iter().all(|check| check.accepts(it))).collect();
    let letters = |text: &str| text.replace([' ', '_', '-', '\n'], "").to_lowercase();
    let wanted = letters(text);
    let alike: Vec<_> = allowed.iter().copied().filter(|it| letters(it) == wanted).collect();
    let (meant, certainty) = match alike[..] {
        [only] if wanted.contains(char::is_alphabetic) => (only, Certainty::Sure),
        _ => (closest(text, &allowed).or(alike.first())?.to_owned(), Certainty::Guess),
    };
    let fix = Fix::new(certainty, format!("did you mean `{meant}`?"));
    // Anything else might need an escape.
    let is_plain = !meant.contains(|c: char| c.is_control() || "\"\\{".contains(c));
    Some(match expr.filter(|expr| is_plain && literal(expr).is_some()) {
        Some(expr) => fix.replace(expr.span, format!("\"{meant}\"")).fitting_json(),
        None => fix,
    })
}
