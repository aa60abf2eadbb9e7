//! Function calls: finding the function, expanding `...`, and placing the blame.

use super::host::CallHost;
use super::{Evaluator, PathStep, World};
use crate::diagnostic::{Diagnostic, EvalCode, SubjectKind};
use crate::dialect::{Behaviour, Dialect, Feature};
use crate::functions::{self, CallError, Function, MAX_DOCUMENT_DEPTH};
use crate::schema::FunctionSchema;
use crate::source::Span;
use crate::syntax::{Call, Expr, ExprKind, StepKind};
use crate::value::{Blindness, Marks, Type, Value};

/// Every built-in function of the default dialect.
pub fn function_names() -> impl Iterator<Item = &'static str> {
    functions_of(Dialect::default())
}

/// Those of the table, and those that see their arguments unevaluated.
fn functions_of(dialect: Dialect) -> impl Iterator<Item = &'static str> {
    let all = functions::names().chain(["can", "convert", "try"]);
    all.filter(move |name| Feature::of_function(name).is_none_or(|feature| dialect.has(feature)))
}

/// The feature that a call uses by the values of its arguments, and the error without it.
fn feature_of_arguments(name: &str, arguments: &[Value]) -> Option<(Feature, EvalCode)> {
    match (name, arguments) {
        ("element", [_, index]) if index.as_number().and_then(|it| it.to_i64()).is_some_and(|index| index < 0) => {
            Some((Feature::NegativeElement, EvalCode::CallFailed))
        }
        ("nonsensitive", [value]) if value.is_known() && !value.marks().has(Marks::SENSITIVE) => {
            Some((Feature::LenientNonsensitive, EvalCode::InvalidArgument))
        }
        _ => None,
    }
}

impl Evaluator<'_> {
    pub(super) fn call(&mut self, call: &Call, span: Span) -> Value {
        let Some(world) = self.world else {
            return self.fail(
                Diagnostic::error(EvalCode::NotConstant, span)
                    .summary("Function calls not allowed")
                    .detail("This value is read before anything is evaluated, so it cannot call a function."),
            );
        };
        let name = call.name.text.strip_prefix("core::").unwrap_or(&call.name.text);
        let unknown = || {
            Diagnostic::error(EvalCode::UnknownFunction, call.name.span)
                .subject(SubjectKind::Function, &call.name.text)
                .detail(format!("There is no function `{}`.", call.name.text))
                .suggest(name, functions_of(world.dialect))
        };
        if call.name.text.contains("::") && !self.uses(Feature::NamespacedFunctions, call.name.span) {
            return Value::ANY;
        }
        if let Some(feature) = Feature::of_function(name).filter(|feature| !self.uses(*feature, call.name.span)) {
            return self.fail(world.dialect.lacking(feature, unknown()));
        }
        if self.templates > 0
            && matches!(name, "templatefile" | "templatestring")
            && !world.dialect.does(Behaviour::NestsTemplates)
        {
            return self.call_failed(CallError::Failed("a template cannot render another".into()), call, span);
        }
        let function = match name.contains("::").then(|| world.names.provider_function(&call.name)) {
            None => functions::lookup(name),
            Some(Err(error)) => return self.fail(error),
            Some(Ok(schema)) => {
                match name.strip_prefix("provider::terraform::").and_then(functions::of_builtin_provider) {
                    None => return self.call_provider(call, schema.as_deref(), span),
                    builtin => builtin,
                }
            }
        };
        match (name, function) {
            (_, Some(function)) => self.apply(function, call, world, span),
            ("try", _) => self.first_that_works(call, span),
            ("can" | "convert", _) if call.expand_last => Value::ANY,
            ("can", _) => self.works(call, span),
            ("convert", _) => self.convert(call, span),
            _ => self.fail(unknown()),
        }
    }

    /// A wrong count, and each argument that does not convert, is reported even beside errors in other arguments.
    fn apply(&mut self, function: &Function, call: &Call, world: World, span: Span) -> Value {
        let before = self.out.len();
        let name = call.name.text.trim_start_matches("core::");
        let arguments = match call.arguments.as_slice() {
            [template, variables]
                if name == "templatestring"
                    && !call.expand_last
                    && !world.dialect.does(Behaviour::RendersAnyTemplate) =>
            {
                self.template_arguments(template, variables, call, span)
            }
            _ => self.arguments(call),
        };
        let Some(arguments) = arguments else { return Value::ANY };
        if !matches!(name, "lookup" | "element" | "length") && !arguments.iter().all(|it| self.budget.scan(it, span)) {
            return Value::ANY;
        }
        if let Some((feature, code)) = feature_of_arguments(name, &arguments).filter(|(it, _)| !self.uses(*it, span)) {
            return self.fail(world.dialect.lacking(feature, Diagnostic::error(code, span)));
        }
        let in_doubt = arguments.iter().filter_map(Value::type_in_doubt).max();
        let is_sensitive = arguments.iter().any(|it| it.deep_marks().has(Marks::SENSITIVE));
        let known = arguments.iter().all(Value::is_wholly_known);
        // Only `merge` can work on an object without knowing all of its attributes.
        let arguments = if in_doubt.is_some() && name != "merge" {
            arguments.into_iter().map(Value::unless_open).collect()
        } else {
            arguments
        };
        let errors = match function.fit(arguments) {
            Err(errors) => errors,
            Ok(_) if self.out.len() > before => Vec::new(),
            Ok(arguments) => match function.call(arguments, &CallHost::new(self, world, span)) {
                Ok(result) => {
                    self.budget.spend(result.len().unwrap_or(result.size()), span);
                    return if known && !functions::is_unpredictable(name) {
                        self.known_to_terraform(result, call)
                    } else {
                        result
                    };
                }
                Err(error) => vec![error],
            },
        };
        if let Some(spot) = in_doubt {
            return Value::blind(spot);
        }
        let reported = self.out.len();
        errors.into_iter().for_each(|error| _ = self.call_failed(error, call, span));
        self.conceal_if(is_sensitive, reported);
        self.drop_repeats(before);
        Value::ANY
    }

    /// The result of a call that Terraform can work out in a plan, whether or not we can.
    fn known_to_terraform(&self, result: Value, call: &Call) -> Value {
        let blind_spots = self.world.and_then(|world| world.blind_spots).filter(|_| !result.is_wholly_known());
        result.behind(blind_spots.map(|spots| spots.named(format!("{}()", call.name.text), Blindness::Elsewhere)))
    }

    fn call_provider(&mut self, call: &Call, schema: Option<&FunctionSchema>, span: Span) -> Value {
        let before = self.out.len();
        let arguments = self.arguments(call).filter(|_| self.out.len() == before);
        let Some(arguments) = arguments else { return Value::ANY };
        let in_doubt = arguments.iter().any(|it| it.type_in_doubt().is_some());
        let result = match schema.filter(|_| !in_doubt).map(|schema| functions::call_provider(schema, arguments)) {
            Some(Err(error)) => return self.call_failed(error, call, span),
            Some(Ok(result)) => result,
            None => Value::ANY,
        };
        // A provider's function may take unknown arguments, and still know its result.
        self.known_to_terraform(result, call)
    }

    /// `None` when it is not known how many there are.
    fn arguments(&mut self, call: &Call) -> Option<Vec<Value>> {
        let (written, expanded) = call.arguments.split_at(call.arguments.len() - usize::from(call.expand_last));
        let written: Vec<Value> = written.iter().map(|argument| self.eval(argument)).collect();
        Some(written.into_iter().chain(self.expand(expanded.first())?).collect())
    }

    /// The arguments that `list...` stands for, if they are known.
    pub(super) fn expand(&mut self, list: Option<&Expr>) -> Option<Vec<Value>> {
        let Some(expr) = list else { return Some(Vec::new()) };
        let (list, errors) = self.tentatively(|this| this.eval(expr));
        if !errors.is_empty() {
            self.out.extend(errors);
            return None;
        }
        if list.is_null() || !matches!(list.ty(), Type::Any | Type::List(_) | Type::Set(_) | Type::Tuple(_)) {
            let detail = format!("`...` needs a list, set or tuple before it, and this is {}.", list.described());
            self.out.push(Diagnostic::error(EvalCode::InvalidExpansion, expr.span).detail(detail));
        }
        Some(list.items()?.iter().map(|item| item.clone().marked(list.marks())).collect())
    }

    pub(super) fn call_failed(&mut self, error: CallError, call: &Call, span: Span) -> Value {
        let (error, file) = match error {
            CallError::NoFile { path, error } => (*error, Some(path)),
            other => (other, None),
        };
        let name = &call.name.text;
        let written = &call.arguments[..call.arguments.len() - usize::from(call.expand_last)];
        let argument =
            |index: usize| written.get(index).map_or(call.arguments.last().map_or(span, |it| it.span), blamed);
        let signature =
            || functions::lookup(name).map(|function| format!("it is called as `{}`", function.signature()));
        let error = match error {
            CallError::NoFile { error, .. } => return self.call_failed(*error, call, span),
            CallError::TooLarge => return self.budget.too_large(span),
            CallError::TooDeep => return self.budget.too_deep(MAX_DOCUMENT_DEPTH, span),
            CallError::TooFew { missing } => {
                Diagnostic::error(EvalCode::ArgumentCount, Span { start: span.end.saturating_sub(1), ..span })
                    .detail(format!("`{name}` also needs its argument `{missing}`."))
                    .maybe_help(signature())
            }
            CallError::TooMany { most } => Diagnostic::error(EvalCode::ArgumentCount, argument(most))
                .summary("Too many function arguments")
                .detail(format!("`{name}` takes {most} argument{}.", if most == 1 { "" } else { "s" }))
                .maybe_help(signature()),
            CallError::Argument { index, parameter, problem } => {
                Diagnostic::error(EvalCode::InvalidArgument, argument(index))
                    .detail(format!("For `{parameter}` of `{name}`: {problem}."))
            }
            CallError::Failed(problem) => Diagnostic::error(EvalCode::CallFailed, span)
                .detail(format!("`{name}` failed: {problem}."))
                .fix(super::removed::rewrite(call, span)),
        };
        self.fail(match file {
            Some(path) => error.subject(SubjectKind::File, path),
            None => error.subject(SubjectKind::Function, name),
        })
    }
}

/// Where Terraform points in an argument, which matters when that runs over several lines.
fn blamed(argument: &Expr) -> Span {
    let mut first = argument;
    let start = loop {
        first = match &first.kind {
            ExprKind::Parenthesized(inner) => inner,
            ExprKind::Binary(_, operands) => &operands[0],
            ExprKind::Conditional(parts) => &parts[0],
            // A splat or a computed index is pointed at itself; within one line the whole reads better.
            ExprKind::Traversal(start, steps) if !matches!(start.kind, ExprKind::Variable(_)) => {
                let splat =
                    steps.iter().find(|step| matches!(step.kind, StepKind::FullSplat | StepKind::AttributeSplat));
                let computed = steps.last().filter(|step| PathStep::of(step).is_none());
                break splat.or(computed).map_or(first.span, |step| step.span).start;
            }
            _ => break first.span.start,
        };
    };
    Span { start, ..argument.span }
}
