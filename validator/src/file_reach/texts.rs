//! Every text that an expression can stand for, as far as that follows from literals, local values and variables.

use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};

use super::Scope;
use crate::source::path;
use crate::syntax::{Body, Expr, ExprKind, Step, StepKind, TemplatePart};

/// Past any of these, an expression counts as able to stand for anything.
const MOST_TEXTS: usize = 64;
const MOST_DEPTH: usize = 32;
const MOST_BYTES: usize = 16 << 20;
/// What visiting an expression is charged, so that a search through many that hold no text ends too.
const BYTES_FOR_A_STEP: usize = 64;

/// What gives a local value or a variable its value. Modules are not told apart, which only adds to a name's texts.
pub(super) struct Definitions<'a> {
    files: &'a BTreeMap<&'a str, &'a str>,
    /// By `local` or `var` and name: each expression, and its file. Absent if some may have been missed.
    values: Option<HashMap<(&'static str, &'a str), Vec<Definition<'a>>>>,
    pub has_dynamic_json: bool,
    bytes: Cell<usize>,
}

type Definition<'a> = (&'a Expr, &'a str);

impl<'a> Definitions<'a> {
    pub(super) fn of(files: &'a BTreeMap<&str, &str>, bodies: &'a [(&str, Body)], all_parsed: bool) -> Self {
        let mut values: HashMap<_, Vec<Definition<'a>>> = HashMap::new();
        let (mut complete, mut has_dynamic_json) = (all_parsed, false);
        for (file, body) in bodies {
            let mut add =
                |root, name: &'a str, value: &'a Expr| values.entry((root, name)).or_default().push((value, file));
            if file.contains(".tfvars") && Scope::of(file).is_none() {
                body.attributes.iter().for_each(|it| add("var", &it.name.text, &it.value));
                continue;
            }
            // In JSON, and in 0.11, an argument may stand for a block.
            complete &= body.attributes.is_empty();
            has_dynamic_json |= body.json && ["dynamic", "\\u"].iter().any(|sign| files[file].contains(sign));
            for block in &body.blocks {
                let arguments = block.body.attributes.iter();
                match (&*block.kind.text, &block.labels[..]) {
                    ("locals", []) => arguments.for_each(|it| add("local", &it.name.text, &it.value)),
                    ("module", [_]) => arguments.for_each(|it| add("var", &it.name.text, &it.value)),
                    ("variable", [name]) => arguments
                        .filter(|it| it.name.text == "default")
                        .for_each(|it| add("var", &name.text, &it.value)),
                    (kind, _) => complete &= !["locals", "module", "variable"].contains(&&*kind.to_lowercase()),
                }
            }
        }
        Self { files, values: complete.then_some(values), has_dynamic_json, bytes: Cell::new(0) }
    }

    /// The text of the file at a path. Where there is none, that of every file: a system may know it by another spelling.
    pub(super) fn contents(&self, written: &str) -> Vec<&'a str> {
        match self.files.get(&*path::join(".", written)) {
            Some(text) => vec![text],
            None => self.files.values().copied().collect(),
        }
    }

    /// Nothing, if it could stand for any text. None at all, if it is never known, so that no function is called with it.
    pub(super) fn texts(&self, expression: &Expr, scope: Option<&Scope>) -> Option<Vec<String>> {
        self.texts_at(expression, scope, 0)
    }

    fn texts_at(&self, expression: &Expr, scope: Option<&Scope>, depth: usize) -> Option<Vec<String>> {
        if depth > MOST_DEPTH {
            return None;
        }
        let of = |inner: &Expr| self.texts_at(inner, scope, depth + 1);
        self.within_limits(match &expression.kind {
            ExprKind::Null => Vec::new(),
            ExprKind::String(text) | ExprKind::Number(text) => vec![text.to_string()],
            ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) => of(inner)?,
            ExprKind::Conditional(parts) => [of(&parts[1])?, of(&parts[2])?].concat(),
            ExprKind::JsonString(string) => {
                [vec![string.literal.to_string()], of(string.template.as_ref().ok()?)?].concat()
            }
            ExprKind::Template(parts) => parts.iter().try_fold(vec![String::new()], |starts, part| {
                let ends = match part {
                    TemplatePart::Literal(text) => vec![text.to_string()],
                    TemplatePart::Interpolation(inner) => of(inner)?,
                    _ => return None,
                };
                let joined = starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
                self.within_limits(joined.take(MOST_TEXTS + 1).collect())
            })?,
            ExprKind::Call(call) if call.name.text == "file" && !call.expand_last => {
                let paths = of(call.arguments.first()?)?;
                paths.iter().flat_map(|path| self.contents(path)).take(MOST_TEXTS + 1).map(String::from).collect()
            }
            ExprKind::Traversal(source, steps) => match (&source.kind, &steps[..]) {
                (ExprKind::Variable(root), [Step { kind: StepKind::Attribute(name), .. }]) => {
                    self.named(root, name, scope?, depth)?
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    fn named(&self, root: &str, name: &str, scope: &Scope, depth: usize) -> Option<Vec<String>> {
        let root = match (root, name) {
            ("path", "module") => return Some(vec![scope.folder.clone()]),
            ("path", "root" | "cwd") => return Some(vec![".".into()]),
            ("local", _) => "local",
            ("var", _) => "var",
            _ => return None,
        };
        let mut texts = Vec::new();
        for (value, file) in self.values.as_ref()?.get(&(root, name)).into_iter().flatten() {
            // A call that hands a variable on under its own name adds nothing.
            if !is_reference(value, root, name) {
                texts.extend(self.texts_at(value, Scope::of(file).as_ref(), depth + 1)?);
            }
        }
        Some(texts)
    }

    fn within_limits(&self, mut texts: Vec<String>) -> Option<Vec<String>> {
        self.bytes.set(self.bytes.get() + BYTES_FOR_A_STEP + texts.iter().map(String::len).sum::<usize>());
        let fits = texts.len() <= MOST_TEXTS && self.bytes.get() <= MOST_BYTES;
        texts.dedup();
        fits.then_some(texts)
    }
}

fn is_reference(expression: &Expr, root: &str, name: &str) -> bool {
    match &expression.kind {
        ExprKind::Interpolation(inner) => is_reference(inner, root, name),
        ExprKind::Traversal(source, steps) => matches!(
            (&source.kind, &steps[..]),
            (ExprKind::Variable(first), [Step { kind: StepKind::Attribute(second), .. }]) if first == root && second == name
        ),
        _ => false,
    }
}
