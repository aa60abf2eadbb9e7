//! OpenTofu's early evaluation: any variable or local can be used before modules are installed, if all that it is made
//! from is known by then. A value is worked out only when it is asked for, and its mistakes count only then.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::RootValues;
use crate::config::{Environment, Module, ModuleCall, ModuleValues, ProviderFunctions, Variable, check_for_each};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode, SubjectKind};
use crate::eval::{self, Budget, Reference, Target};
use crate::schema::FunctionSchema;
use crate::source::{Span, Text};
use crate::syntax::{Expr, ExprKind, Name};
use crate::value::{Marks, Type, Value, convert};

/// The early values of one module, as one call reaches it.
pub(super) struct Early<'a> {
    values: ModuleValues<'a>,
    origin: Origin<'a>,
    /// The root's variables have all the values that they will get. If not, what lacks one is passed over in silence.
    is_complete: bool,
    /// For each variable and local that has been asked for, whether it has a value. If not, the cause is reported.
    known: RefCell<BTreeMap<Target, bool>>,
    /// The locals that are being worked out.
    open: RefCell<BTreeSet<Target>>,
}

/// Stands for the providers, which are not installed yet.
pub(super) struct NoProviders;

impl ProviderFunctions for NoProviders {
    fn function(&self, _: &Module, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        Err(Diagnostic::error(LinkCode::NotConstant, name.span)
            .summary("Provider function in static context")
            .detail("This is needed before providers are installed, so it cannot call one of their functions."))
    }
}

/// Where a module's variables get their values.
enum Origin<'a> {
    Root(&'a RootValues),
    Call(&'a Early<'a>, &'a ModuleCall),
}

impl<'a> Early<'a> {
    pub(super) fn of_root(
        environment: &'a Environment<'a>,
        values: &'a RootValues,
        root: &'a Module,
        is_complete: bool,
    ) -> Self {
        Self::new(environment, root, Origin::Root(values), is_complete)
    }

    pub(super) fn of_child(&'a self, child: &'a Module, call: &'a ModuleCall) -> Self {
        Self::new(self.values.environment, child, Origin::Call(self, call), self.is_complete)
    }

    fn new(environment: &'a Environment<'a>, module: &'a Module, origin: Origin<'a>, is_complete: bool) -> Self {
        let (known, open) = Default::default();
        Self { values: ModuleValues::new(environment, module), origin, is_complete, known, open }
    }

    /// The `for_each` of each `provider` block.
    pub(super) fn check_providers(&self, out: &mut Diagnostics) {
        for expr in self.values.module.providers.iter().filter_map(|provider| provider.for_each.as_deref()) {
            let problem = self.evaluate(expr, out).and_then(|value| check_for_each(&value, expr.span));
            out.extend(problem);
        }
    }

    /// A call's `source` or `version`; only the second may be null. `None` after an error.
    pub(super) fn text(&self, expr: &Expr, argument: &str, out: &mut Diagnostics) -> Option<Option<Text>> {
        let value = self.evaluate(expr, out)?;
        let is_source = argument == "source";
        let error = |summary| {
            let summary = if is_source { summary } else { "Invalid version constraint" };
            Diagnostic::error(LinkCode::ModuleSource, expr.span).summary(summary)
        };
        let secret = |kind| format!("A module's `{argument}` is shown and stored, so it cannot be {kind}.");
        out.push(match convert(&value, &Type::String) {
            _ if value.marks().has(Marks::SENSITIVE) => {
                error("Sensitive value not allowed").detail(secret("sensitive"))
            }
            _ if value.marks().has(Marks::EPHEMERAL) => {
                error("Ephemeral value not allowed").detail(secret("ephemeral"))
            }
            // A value that only tfcase does not know, such as that of `timestamp()`.
            Ok(text) if !text.is_known() => Diagnostic::warning(LinkCode::ModuleNotInstalled, expr.span)
                .detail(format!("This `{argument}` cannot be worked out, so the module is not checked.")),
            Ok(text) if !text.is_null() || !is_source => return Some(text.as_text().cloned()),
            _ => error("Unsuitable value type")
                .detail(format!("`{argument}` must be a string, and this is {}.", value.described())),
        });
        None
    }

    /// `None` where the expression has an error, or uses a value that has one.
    pub(super) fn evaluate(&self, expr: &Expr, out: &mut Diagnostics) -> Option<Value> {
        let mut sound = !matches!(expr.kind, ExprKind::Invalid);
        for path in eval::references(expr) {
            let checked = Reference::parse(&path).map_err(Some).and_then(|reference| self.provide(reference, out));
            sound &= checked.map_err(|problem| out.extend(problem)).is_ok();
        }
        sound.then_some(())?;
        let (reported, budget) = (out.len(), Budget::for_constant(expr.span));
        let value = self.values.scope().evaluate(expr, &[], &budget, out);
        out.extend(budget.refusal());
        (out.len() == reported).then_some(value)
    }

    /// Gives what a reference names its value. The error is absent where the declaration was lost to another.
    fn provide(&self, reference: Reference, out: &mut Diagnostics) -> Result<(), Option<Diagnostic>> {
        let module = self.values.module;
        let target = reference.target.in_dialect(module.dialect);
        let error = |summary| Diagnostic::error(LinkCode::NotConstant, reference.span).summary(summary);
        let undeclared = |summary| {
            let error = error(summary).detail(format!("This module has no `{target}`."));
            (!module.may_have_lost(&target.to_string())).then(|| error.subject(SubjectKind::Reference, &target))
        };
        let too_late = |summary| {
            let detail = format!("This is needed before modules are installed, and `{target}` has no value by then.");
            Some(error(summary).detail(detail).help("use only literals, variables, and locals made from those"))
        };
        let is_known = match &target {
            Target::Path(_) | Target::Terraform(_) => true,
            _ if self.open.borrow().contains(&target) => {
                return Err(Some(error("Circular reference").detail(format!("`{target}` is made from itself."))));
            }
            Target::Variable(name) => match module.variables.get(name) {
                Some(variable) => self.once(&target, || self.variable(variable, out)),
                None => {
                    return Err(undeclared("Undefined variable").map(|it| it.suggest(name, module.variables.keys())));
                }
            },
            Target::Local(name) => match module.locals.get(name) {
                Some(local) => self.once(&target, || self.evaluate(&local.value, out)),
                None => return Err(undeclared("Undefined local").map(|it| it.suggest(name, module.locals.keys()))),
            },
            Target::Module(_) => return Err(too_late("Module output not supported in static context")),
            _ => return Err(too_late("Dynamic value in static context")),
        };
        is_known.then_some(()).ok_or_else(|| {
            let detail = format!("This is needed before modules are installed, and `{target}` cannot be worked out.");
            self.is_complete.then(|| error("Unable to compute static value").detail(detail))
        })
    }

    fn once(&self, target: &Target, work_out: impl FnOnce() -> Option<Value>) -> bool {
        if let Some(&is_known) = self.known.borrow().get(target) {
            return is_known;
        }
        self.open.borrow_mut().insert(target.clone());
        let value = stacker::maybe_grow(256 << 10, 4 << 20, work_out);
        self.open.borrow_mut().remove(target);
        self.known.borrow_mut().insert(target.clone(), value.is_some());
        value.map(|value| self.values.set(target.clone(), value)).is_some()
    }

    fn variable(&self, variable: &Variable, out: &mut Diagnostics) -> Option<Value> {
        let name = &variable.name.text;
        let given: Option<(Value, Span)> = match self.origin {
            Origin::Root(values) => match values.assigned.get(name) {
                Some(assigned) => Some((assigned.value.clone()?, assigned.span)),
                None if !self.is_complete && variable.default.is_none() => return None,
                None => None,
            },
            Origin::Call(caller, call) => match call.body.attribute(name) {
                Some(input) => Some((caller.evaluate(&input.value, out)?, input.value.span)),
                None => None,
            },
        };
        let value = match given.filter(|(value, _)| variable.nullable || !value.is_null()) {
            Some((value, span)) => variable.constraint.apply(&value).map_err(|why| {
                Diagnostic::error(LinkCode::VariableValue, span)
                    .summary("Invalid value for input variable")
                    .detail(format!("This value does not fit the type of `{name}`: {why}."))
            }),
            None => variable.default.clone().ok_or_else(|| self.no_value(variable)),
        };
        value.map(|value| value.marked(variable.marks())).map_err(|problem| out.push(problem)).ok()
    }

    fn no_value(&self, variable: &Variable) -> Diagnostic {
        let name = &variable.name.text;
        let error = match self.origin {
            Origin::Root(_) => Diagnostic::error(LinkCode::NotConstant, variable.header)
                .summary(format!("Failed to request input from user for variable var.{name}"))
                .cause(format!("No value for `{name}`"))
                .help("give it a default, or set it in `terraform.tfvars` or with `-var`"),
            Origin::Call(_, call) => Diagnostic::error(LinkCode::NotConstant, call.header)
                .summary("Missing required variable in module call"),
        };
        error.detail(format!("`{name}` is used before modules are installed, so even `validate` needs its value."))
    }
}
