//! Tells, before a real release is run, whether a file function could read anything beyond a given set of files.
//!
//! It errs towards yes. A path is harmless only if every text that it can stand for is known, and stays inside.

#[cfg(test)]
mod tests;
mod texts;
mod unparsed;

use std::collections::{BTreeMap, BTreeSet};

use texts::Definitions;

use crate::source::{Sources, path};
use crate::syntax::{self, Block, Body, Call, Expr, ExprKind, Iteration, StepKind, TemplatePart};

/// What else can call a file function, from a text that it takes for a template.
#[derive(Clone, Copy, Debug, Default)]
pub struct Renderers {
    /// Terraform's refuses those functions, and OpenTofu's does not.
    pub templatestring: bool,
    /// The data source `template_file`, which is read during a plan.
    pub template_file: bool,
}

/// The names by which a path can be known, unless a loop or a template gives them another meaning.
const ROOTS: [&str; 3] = ["path", "local", "var"];

/// Looks at every file, used or not.
pub fn may_read_outside<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>, renderers: Renderers) -> bool {
    let files: BTreeMap<&str, _> = files.map(|(path, bytes)| (path, String::from_utf8_lossy(bytes))).collect();
    let files: BTreeMap<&str, &str> = files.iter().map(|(path, text)| (*path, &**text)).collect();
    if !files.values().any(|text| ["file", "templatestring", "\\"].iter().any(|sign| text.contains(sign))) {
        return false;
    }
    let (mut bodies, mut all_parsed) = (Vec::new(), true);
    for (path, text) in files.iter().filter(|(path, _)| is_code(path)) {
        let mut problems = Vec::new();
        let body = syntax::parse(&Sources::default().add((*path).into(), (*text).into()), &mut problems);
        if problems.is_empty() {
            bodies.push((*path, body));
        } else if unparsed::may_read_outside(text, renderers) {
            return true;
        } else {
            all_parsed = false;
        }
    }
    let definitions = Definitions::of(&files, &bodies, all_parsed);
    let mut search = Search { definitions: &definitions, renderers, templates: BTreeSet::new(), waiting: Vec::new() };
    if bodies.iter().any(|(path, body)| search.body(body, Scope::of(path).as_ref())) {
        return true;
    }
    while let Some(text) = search.waiting.pop() {
        let leaves = match syntax::parse_template(&Sources::default().add("template".into(), (*text).into())) {
            Ok(template) => search.expression(&template, None),
            Err(_) => unparsed::may_read_outside(&text, renderers),
        };
        if leaves {
            return true;
        }
    }
    false
}

fn is_code(path: &str) -> bool {
    [".tf", ".tofu", ".hcl", ".tfvars", ".tftest"].iter().any(|it| path.trim_end_matches(".json").ends_with(it))
}

/// `file`, `fileset`, `filemd5`, `templatefile` and the like.
fn is_file_function(name: &str) -> bool {
    name.starts_with("file") || name == "templatefile"
}

fn stays_inside(written: &str) -> bool {
    !written.starts_with(['/', '~'])
        && !written.contains(['\\', ':'])
        && path::join(".", written).split('/').next() != Some("..")
}

/// A module's code, in which each of [`ROOTS`] has its usual meaning.
struct Scope {
    folder: String,
}

impl Scope {
    fn of(file: &str) -> Option<Self> {
        let is_module = [".tf", ".tofu"].iter().any(|ending| file.trim_end_matches(".json").ends_with(ending));
        is_module.then(|| Self { folder: path::join(file, "..") })
    }
}

/// Each method says whether what it is given may read outside.
struct Search<'a> {
    definitions: &'a Definitions<'a>,
    renderers: Renderers,
    /// Every text that may be rendered, and those of them that have not been searched yet.
    templates: BTreeSet<String>,
    waiting: Vec<String>,
}

impl Search<'_> {
    fn body(&mut self, body: &Body, scope: Option<&Scope>) -> bool {
        // Blocks cannot be told from values in JSON, so any key or text may name an iterator.
        let scope = scope.filter(|_| !(body.json && self.definitions.has_dynamic_json));
        body.attributes.iter().any(|attribute| self.expression(&attribute.value, scope))
            || body.blocks.iter().any(|block| self.block(block, scope))
    }

    fn block(&mut self, block: &Block, scope: Option<&Scope>) -> bool {
        let label = block.labels.first().map_or("", |label| &label.text);
        let iterator = block.body.attribute("iterator").map(|iterator| &iterator.value.kind);
        let hides = match iterator {
            Some(ExprKind::Variable(name)) => ROOTS.contains(&&**name),
            Some(_) => true,
            None => ROOTS.contains(&label),
        };
        let scope = scope.filter(|_| !(block.kind.text == "dynamic" && hides));
        if self.renderers.template_file && label == "template_file" {
            let template = block.body.attribute("template");
            if block.body.attribute("filename").is_some() || template.is_some_and(|it| self.renders(&it.value, scope)) {
                return true;
            }
        }
        self.body(&block.body, scope)
    }

    fn expression(&mut self, expression: &Expr, scope: Option<&Scope>) -> bool {
        stacker::maybe_grow(64 << 10, 1 << 20, || match &expression.kind {
            ExprKind::Null | ExprKind::Bool(_) | ExprKind::Number(_) | ExprKind::Variable(_) | ExprKind::Invalid => {
                false
            }
            ExprKind::String(text) => self.literal(text),
            ExprKind::Interpolation(inner) | ExprKind::Unary(_, inner) | ExprKind::Parenthesized(inner) => {
                self.expression(inner, scope)
            }
            ExprKind::Template(parts) => self.template(parts, scope),
            ExprKind::Tuple(items) => self.any(items, scope),
            ExprKind::Object(items) => self.any(items.iter().flat_map(|item| [&item.key, &item.value]), scope),
            ExprKind::Traversal(source, steps) => {
                let keys = steps.iter().filter_map(|step| match &step.kind {
                    StepKind::Index(key) => Some(key),
                    _ => None,
                });
                self.any(keys.chain([&**source]), scope)
            }
            ExprKind::Call(call) => self.call(call, scope) || self.any(&call.arguments, scope),
            ExprKind::Binary(_, operands) => self.any(&**operands, scope),
            ExprKind::Conditional(parts) => self.any(&**parts, scope),
            ExprKind::For(each) => {
                let inside = each.key.iter().chain([&each.value]).chain(&each.condition);
                self.expression(&each.over.collection, scope) || self.any(inside, within(&each.over, scope))
            }
            ExprKind::JsonString(string) => match &string.template {
                _ if self.renderers.template_file && string.literal == "template_file" => true,
                Ok(template) => self.expression(template, scope),
                Err(_) => unparsed::may_read_outside(&string.literal, self.renderers),
            },
        })
    }

    fn any<'e>(&mut self, expressions: impl IntoIterator<Item = &'e Expr>, scope: Option<&Scope>) -> bool {
        expressions.into_iter().any(|expression| self.expression(expression, scope))
    }

    fn template(&mut self, parts: &[TemplatePart], scope: Option<&Scope>) -> bool {
        parts.iter().any(|part| match part {
            TemplatePart::Literal(text) => self.literal(text),
            TemplatePart::Interpolation(inner) => self.expression(inner, scope),
            TemplatePart::If { condition, then, otherwise } => {
                self.expression(condition, scope) || self.template(then, scope) || self.template(otherwise, scope)
            }
            TemplatePart::For { over, body } => {
                self.expression(&over.collection, scope) || self.template(body, within(over, scope))
            }
        })
    }

    /// 0.11 resolves escapes first, and then looks for `${`.
    fn literal(&self, text: &str) -> bool {
        text.contains("${") && unparsed::may_read_outside(text, self.renderers)
    }

    fn call(&mut self, call: &Call, scope: Option<&Scope>) -> bool {
        let name = call.name.text.strip_prefix("core::").unwrap_or(&call.name.text);
        let Some(first) = call.arguments.first() else { return false };
        if name == "templatestring" && self.renderers.templatestring {
            return self.renders(first, scope);
        }
        if !is_file_function(name) {
            return false;
        }
        let Some(paths) = self.definitions.texts(first, scope) else { return true };
        if !paths.iter().all(|path| stays_inside(path)) {
            return true;
        }
        if name == "templatefile" {
            let definitions = self.definitions;
            paths.iter().flat_map(|path| definitions.contents(path)).for_each(|text| self.add_template(text));
        }
        let is_plain = |pattern: &String| !pattern.contains("..") && !pattern.contains(['\\', ':']);
        let patterns = call.arguments.get(1).filter(|_| name == "fileset");
        patterns.is_some_and(|it| self.definitions.texts(it, scope).is_none_or(|all| !all.iter().all(is_plain)))
    }

    fn renders(&mut self, template: &Expr, scope: Option<&Scope>) -> bool {
        let texts = self.definitions.texts(template, scope);
        texts.iter().flatten().for_each(|text| self.add_template(text));
        texts.is_none()
    }

    fn add_template(&mut self, text: &str) {
        if self.templates.insert(text.into()) {
            self.waiting.push(text.into());
        }
    }
}

fn within<'a>(over: &Iteration, scope: Option<&'a Scope>) -> Option<&'a Scope> {
    scope.filter(|_| !over.key.iter().chain([&over.value]).any(|name| ROOTS.contains(&&*name.text)))
}
