//! String templates: interpolations and directives.

use super::Evaluator;
use crate::diagnostic::{Diagnostic, EvalCode};
use crate::functions::MAX_VALUE_SIZE;
use crate::source::Span;
use crate::syntax::TemplatePart;
use crate::value::{Marks, Refinement, Type, Value, convert};

/// Terraform remembers no more bytes than this of how an unknown string starts.
const MAX_PREFIX: usize = 128;

/// The text so far. After the first unknown part it stops growing, and is the known prefix.
#[derive(Default)]
struct Output {
    text: String,
    unknown: bool,
    marks: Marks,
}

impl Output {
    fn push(&mut self, part: &Value) {
        self.marks |= part.marks();
        match part.as_text() {
            Some(text) if !self.unknown && !self.is_too_large() => self.text += text,
            Some(_) => {}
            None => self.unknown = true,
        }
    }

    fn is_too_large(&self) -> bool {
        self.text.len() / 16 > MAX_VALUE_SIZE
    }
}

impl Evaluator<'_> {
    pub(super) fn template(&mut self, parts: &[TemplatePart], span: Span) -> Value {
        let mut output = Output::default();
        self.write_parts(parts, span, &mut output);
        if output.is_too_large() {
            return self.budget.too_large(span);
        }
        self.budget.spend(output.text.len() / 64, span);
        let value = match output.unknown {
            true => Value::refined(
                Type::String,
                Refinement::starting_with(&output.text[..output.text.floor_char_boundary(MAX_PREFIX)]),
            ),
            false => Value::string(output.text),
        };
        value.marked(output.marks)
    }

    fn write_parts(&mut self, parts: &[TemplatePart], span: Span, output: &mut Output) {
        for part in parts {
            let value = match part {
                TemplatePart::Literal(text) => Value::string(text.clone()),
                TemplatePart::Interpolation(expr) => {
                    let value = self.eval(expr);
                    as_text(value, expr.span).unwrap_or_else(|error| self.fail(error))
                }
                TemplatePart::If { condition, then, otherwise } => {
                    let branches = [then, otherwise].map(|parts| self.tentatively(|this| this.template(parts, span)));
                    self.choose(condition, branches, [span; 2])
                }
                TemplatePart::For { over, body } => {
                    let progress = self.iterate(over, None, |this, _| this.write_parts(body, span, output));
                    if progress.known { Value::string("") } else { Value::ANY }.marked_if_known(progress.marks)
                }
            };
            output.push(&value);
        }
    }
}

fn as_text(value: Value, span: Span) -> Result<Value, Diagnostic> {
    let error = || Diagnostic::error(EvalCode::InvalidInterpolation, span);
    if value.is_null() {
        return Err(error()
            .detail("Null cannot be put in a string.")
            .help("say what should stand there instead: `x == null ? \"\" : x`"));
    }
    if !value.is_known() {
        return Ok(value);
    }
    convert(&value, &Type::String).map_err(|_| {
        error()
            .detail(format!("Only a string, number or bool can be put in a string, and this is {}.", value.described()))
            .help("turn it into text first, with `join(\",\", ...)` or `jsonencode(...)`")
    })
}
