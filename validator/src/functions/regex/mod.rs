//! `regex`, `regexall` and `replace`.

mod translate;

use std::cell::RefCell;
use std::rc::Rc;

use regex::{Captures, Regex};
use rustc_hash::FxHashMap;

use super::call::{Call, CallError, Outcome, failed, invalid, room_for, room_for_text};
use super::declare::{Function, Kind, Parameter, fixed, generic, string};
use super::strings::text;
use crate::source::Text;
use crate::value::{Type, Value};
use translate::{Translation, translate};

const PATTERN_AND_TEXT: &[Parameter] = &[string("pattern"), string("string")];

pub(super) static FUNCTIONS: &[Function] = &[
    generic("regex", PATTERN_AND_TEXT, match_type, |call| {
        let pattern = Pattern::of(call.text(0)).map_err(|problem| invalid(0, problem))?;
        let found = pattern.regex(call.text(1))?.captures(call.text(1));
        Ok(pattern.value(&found.ok_or_else(|| failed("the pattern matches no part of the string"))?))
    }),
    generic("regexall", PATTERN_AND_TEXT, |arguments| match_type(arguments).map(Type::list), all_matches),
    fixed("replace", &[string("str"), string("substr"), string("replace")], Kind::String, replace),
];

/// Whether an RE2 pattern matches a part of the text. Nothing if it is not valid, or too large.
pub(crate) fn is_match(pattern: &str, text: &str) -> Option<bool> {
    Some(Pattern::of(pattern).ok()?.regex(text).ok()?.is_match(text))
}

/// Compiled only when a known string is matched: most calls during validation need just the groups.
struct Pattern {
    translation: Translation,
    regex: std::cell::OnceCell<Option<Rc<Regex>>>,
}

const CACHED_PATTERNS: usize = 256;

thread_local! {
    static PATTERNS: RefCell<FxHashMap<Text, Rc<Pattern>>> = RefCell::default();
}

impl Pattern {
    fn of(source: &str) -> Result<Rc<Self>, String> {
        PATTERNS.with_borrow_mut(|patterns| {
            if let Some(known) = patterns.get(source) {
                return Ok(known.clone());
            }
            let translation = translate(source).map_err(|problem| format!("the pattern is not valid: {problem}"))?;
            if patterns.len() == CACHED_PATTERNS {
                patterns.clear();
            }
            let pattern = Rc::new(Self { translation, regex: Default::default() });
            patterns.insert(source.into(), pattern.clone());
            Ok(pattern)
        })
    }

    /// A translation is always well formed, so only its size or its nesting can be refused.
    fn regex(&self, text: &str) -> Outcome<Rc<Regex>> {
        let compile = || Regex::new(&self.translation.source_for(text)).ok().map(Rc::new);
        let regex =
            if self.translation.is_general_for(text) { self.regex.get_or_init(compile).clone() } else { compile() };
        regex.ok_or(CallError::TooLarge)
    }

    /// The text of the match; with groups, a tuple or an object of theirs.
    fn shaped(&self, group: impl Fn(usize) -> Value) -> Value {
        let names = &self.translation.groups;
        match names.first() {
            None => group(0),
            Some(None) => Value::tuple((1..=names.len()).map(group).collect()),
            Some(Some(_)) => Value::object(names.iter().flatten().cloned().zip((1..).map(group)).collect()),
        }
    }

    fn value(&self, found: &Captures) -> Value {
        self.shaped(|at| found.get(at).map_or(Value::null(Type::String), |group| Value::string(group.as_str())))
    }

    /// Writes a replacement, in which `$1`, `$name` and `${name}` stand for groups and `$$` for a dollar sign.
    fn expand(&self, found: &Captures, mut rest: &str, out: &mut String) -> Outcome<()> {
        while let Some((before, after)) = rest.split_once('$') {
            *out += before;
            let inner = after.strip_prefix('{').unwrap_or(after);
            let tail = inner.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            let name = &inner[..inner.len() - tail.len()];
            let tail = if after.starts_with('{') { tail.strip_prefix('}') } else { Some(tail) };
            let Some(tail) = tail.filter(|_| !name.is_empty()) else {
                out.push('$');
                rest = after.strip_prefix('$').unwrap_or(after);
                continue;
            };
            let named = self.translation.groups.iter().zip(1..).filter(|(group, _)| group.as_deref() == Some(name));
            let numbered = name.parse().ok().filter(|_| name == "0" || !name.starts_with('0'));
            let group = numbered.into_iter().chain(named.map(|(_, at)| at)).find_map(|at| found.get(at));
            *out += group.map_or("", |group| group.as_str());
            room_for_text(out.len())?;
            rest = tail;
        }
        *out += rest;
        room_for_text(out.len())
    }
}

fn match_type(arguments: &[Value]) -> Outcome<Type> {
    let Some(source) = arguments[0].as_text() else { return Ok(Type::Any) };
    let pattern = Pattern::of(source).map_err(|problem| invalid(0, problem))?;
    let groups = &pattern.translation.groups;
    if groups.iter().any(Option::is_some) && groups.contains(&None) {
        return Err(invalid(0, "the pattern's groups must all have names, or none"));
    }
    Ok(pattern.shaped(|_| Value::unknown(Type::String)).ty())
}

fn all_matches(call: &Call) -> Outcome<Value> {
    let pattern = Pattern::of(call.text(0)).map_err(|problem| invalid(0, problem))?;
    let (mut matches, mut size) = (Vec::new(), 0);
    for found in pattern.regex(call.text(1))?.captures_iter(call.text(1)) {
        let value = pattern.value(&found);
        size += value.size();
        room_for(size)?;
        matches.push(value);
    }
    Ok(Value::list(call.returns.element().cloned().unwrap_or(Type::Any), matches))
}

/// What to replace is a pattern if it stands between slashes.
fn replace(call: &Call) -> Outcome<Value> {
    let (whole, old, new) = (call.text(0), call.text(1), call.text(2));
    let Some(source) = old.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) else {
        room_for_text(whole.matches(old).count().saturating_mul(new.len()))?;
        return text(whole.replace(old, new));
    };
    let pattern = Pattern::of(source).map_err(failed)?;
    let (mut out, mut done) = (String::new(), 0);
    for found in pattern.regex(whole)?.captures_iter(whole) {
        let range = found.get_match().range();
        out += &whole[done..range.start];
        pattern.expand(&found, new, &mut out)?;
        done = range.end;
    }
    text(out + &whole[done..])
}
