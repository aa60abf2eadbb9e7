//! Evaluates, for a function, text that is not part of the configuration: a template, or a `.tfvars` file.

use super::{Budget, Evaluator, World, references};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::dialect::Dialect;
use crate::functions::{CallError, Host, invalid};
use crate::source::{Files, SourceFile, Sources, Span};
use crate::syntax;
use crate::value::{Fields, Value};

/// How deep templates may render templates.
const MAX_TEMPLATE_DEPTH: usize = 64;

pub(super) struct CallHost<'a> {
    world: World<'a>,
    budget: &'a Budget,
    templates: usize,
    call: Span,
    outermost_call: Span,
}

impl<'a> CallHost<'a> {
    pub(super) fn new(caller: &Evaluator<'a>, world: World<'a>, call: Span) -> Self {
        Self {
            world,
            budget: caller.budget,
            templates: caller.templates,
            call,
            outermost_call: caller.template_call.unwrap_or(call),
        }
    }
}

fn located(file: &SourceFile, span: Option<Span>, problem: &str) -> String {
    let place = span.map(|span| format!("in {}, line {}: ", file.path, file.line_of(span.start as usize)));
    place.unwrap_or_default() + problem.trim_end_matches('.')
}

fn first_error(file: &SourceFile, errors: &[Diagnostic]) -> CallError {
    CallError::Failed(errors.first().map(|error| located(file, error.0.span, &error.0.detail)).unwrap_or_default())
}

impl Host for CallHost<'_> {
    fn files(&self) -> &dyn Files {
        self.world.files
    }

    fn dialect(&self) -> Dialect {
        self.world.dialect
    }

    fn root(&self) -> &str {
        self.world.root
    }

    fn render_template(&self, path: &str, text: String, variables: &Fields) -> Result<Value, CallError> {
        if self.templates == MAX_TEMPLATE_DEPTH {
            let problem = format!("templates render each other deeper than the limit of {MAX_TEMPLATE_DEPTH} levels");
            return Err(CallError::Failed(problem));
        }
        let file = Sources::default().add(path.into(), text);
        let template = syntax::parse_template(&file).map_err(|errors| first_error(&file, &errors))?;
        if let Some(missing) = references(&template).iter().find(|path| !variables.contains_key(&path.root.text)) {
            let problem = format!(
                "`{0}` is used, and is not among these; if `${{{0}}}` is meant as text, write `$${{{0}}}`",
                missing.root.text
            );
            return Err(invalid(1, located(&file, Some(missing.root.span), &problem)));
        }
        let mut errors = Diagnostics::new();
        let bound = variables.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
        let templates = self.templates + 1;
        let value = self.budget.elsewhere(file.text.len() / 4, self.call, |budget| {
            Evaluator {
                bound,
                templates,
                template_call: Some(self.outermost_call),
                shows_values: false,
                ..Evaluator::new(Some(self.world), budget, &mut errors)
            }
            .eval(&template)
        });
        if errors.is_empty() { Ok(value) } else { Err(first_error(&file, &errors)) }
    }

    fn template_syntax_error(&self, text: &str) -> Option<String> {
        let file = Sources::default().add("the template".into(), text.into());
        syntax::parse_template(&file).err()?.first().map(|error| located(&file, error.0.span, &error.0.detail))
    }

    fn read_variables(&self, text: &str) -> Result<Value, CallError> {
        let file = Sources::default().add("the text".into(), text.into());
        let mut errors = Diagnostics::new();
        let body = syntax::parse(&file, &mut errors);
        if let Some(block) = body.blocks.first() {
            return Err(CallError::Failed(located(&file, Some(block.kind.span), "a block is not allowed")));
        }
        let value = self.budget.elsewhere(text.len() / 4, self.call, |budget| {
            let mut evaluator = Evaluator::new(None, budget, &mut errors);
            Value::object(body.attributes.iter().map(|it| (it.name.text.clone(), evaluator.eval(&it.value))).collect())
        });
        if errors.is_empty() { Ok(value) } else { Err(first_error(&file, &errors)) }
    }
}
