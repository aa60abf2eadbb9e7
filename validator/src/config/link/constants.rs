//! What is known before modules are installed: `const` variables, the locals made from them, and paths.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::RootValues;
use crate::config::{Condition, Environment, Module, ModuleCall, ModuleValues};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::eval::{self, Binding, Budget, Reference, Target};
use crate::source::{Span, Text};
use crate::syntax::{Expr, ExprKind};
use crate::value::{Marks, Type, Value, convert};

/// The constants of one module, as one call reaches it.
pub(super) struct Constants<'a> {
    values: ModuleValues<'a>,
    /// Whether each variable or local that has been worked out is sound. If not, its error is reported elsewhere.
    sound: RefCell<BTreeMap<Target, bool>>,
}

impl<'a> Constants<'a> {
    /// With every variable unknown, as `validate` sees the root module once modules are installed.
    pub(super) fn new(environment: &'a Environment<'a>, module: &'a Module) -> Self {
        Self { values: ModuleValues::new(environment, module), sound: RefCell::default() }
    }

    /// `None` stands for a value that has an error.
    fn set(&self, target: Target, value: Option<Value>) {
        self.sound.borrow_mut().insert(target.clone(), value.is_some());
        self.values.set(target, value.unwrap_or(Value::ANY));
    }

    pub(super) fn of_root(
        environment: &'a Environment<'a>,
        values: &RootValues,
        root: &'a Module,
        out: &mut Diagnostics,
    ) -> Self {
        let (constants, given) = (Self::new(environment, root), values.constants(root, out));
        for (name, given) in &given {
            constants.set(Target::Variable(name.clone()), given.value.clone());
        }
        for (name, given) in &given {
            out.extend(
                root.variables[name].validations.iter().filter_map(|rule| constants.broken_rule(rule, given.span)),
            );
        }
        constants
    }

    fn broken_rule(&self, rule: &Condition, span: Span) -> Option<Diagnostic> {
        let quietly = |expr: &Option<Arc<Expr>>| self.evaluate(expr.as_deref()?, &[], &mut Diagnostics::new());
        (!quietly(&rule.condition)?.as_bool()?).then(|| {
            let message = quietly(&rule.error_message).filter(|message| message.marks() == Marks::NONE);
            Diagnostic::error(LinkCode::VariableValue, span)
                .summary("Invalid value for variable")
                .detail(message.as_ref().and_then(Value::as_text).map_or("Its value breaks a rule.", Text::as_str))
                .related(rule.header, "the rule")
        })
    }

    /// A missing input, or one of the wrong type, is reported with the call's other inputs.
    pub(super) fn of_child<'c>(&self, child: &'c Module, call: &ModuleCall, out: &mut Diagnostics) -> Constants<'c>
    where
        'a: 'c,
    {
        let constants = Constants::new(self.values.environment, child);
        for (name, variable) in child.variables.iter().filter(|(_, variable)| variable.constant) {
            let given = call.body.attribute(name).map(|input| {
                let value = self.evaluate(&input.value, &[], &mut Diagnostics::new())?;
                if !value.is_wholly_known() {
                    out.push(
                        Diagnostic::error(LinkCode::NotConstant, input.value.span)
                            .summary("Const variables must be known")
                            .detail(format!(
                                "`{name}` is a `const` variable, so its value is needed before modules are installed."
                            ))
                            .help(ONLY_CONSTANTS),
                    );
                }
                variable.constraint.apply(&value).ok()
            });
            let value = match given {
                Some(value) if variable.nullable || !value.as_ref().is_some_and(Value::is_null) => value,
                _ => variable.default.clone(),
            };
            constants.set(Target::Variable(name.clone()), value.filter(Value::is_wholly_known));
        }
        constants
    }

    /// `None` where the expression has an error, or uses a value that has one.
    pub(super) fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Option<Value> {
        let is_free = |path: &&eval::StaticPath| bound.iter().all(|(name, _)| *name != path.root.text);
        let mut sound = !matches!(expr.kind, ExprKind::Invalid);
        for reference in eval::references(expr).iter().filter(is_free).flat_map(Reference::parse) {
            sound &= self.work_out(reference.target);
        }
        let (reported, budget) = (out.len(), Budget::for_constant(expr.span));
        let value = self.values.scope().evaluate(expr, bound, &budget, out);
        out.extend(budget.refusal());
        (sound && out.len() == reported).then_some(value)
    }

    /// A call's `source` or `version`, which may be null. `None` after an error.
    pub(super) fn text(&self, expr: &Expr, argument: &str, out: &mut Diagnostics) -> Option<Option<Text>> {
        let reported = out.len();
        for path in eval::references(expr) {
            out.extend(Reference::parse(&path).map_or_else(Some, |reference| self.refuse(&reference, argument)));
        }
        if out.len() > reported {
            return None;
        }
        let value = self.evaluate(expr, &[], out)?;
        out.push(match convert(&value, &Type::String) {
            Ok(value) if value.is_known() => return Some(value.as_text().cloned()),
            Ok(_) => Diagnostic::error(LinkCode::NotConstant, expr.span)
                .summary(format!("Unknown module {argument}"))
                .detail(format!("A module's `{argument}` is needed to install it, and this is not known by then."))
                .help(ONLY_CONSTANTS),
            Err(_) => Diagnostic::error(LinkCode::ModuleSource, expr.span)
                .summary("Incorrect value type")
                .detail(format!("`{argument}` must be a string, and this is {}.", value.described())),
        });
        None
    }

    fn refuse(&self, reference: &Reference, argument: &str) -> Option<Diagnostic> {
        let (target, module) = (&reference.target, self.values.module);
        let error = Diagnostic::error(LinkCode::NotConstant, reference.span);
        let undeclared = |what: &str| {
            let error = error.clone().summary(format!("Reference to undeclared {what}"));
            (!module.may_have_lost(&target.to_string()))
                .then(|| error.detail(format!("This module has no `{target}`.")))
        };
        match target {
            Target::Variable(name) if !module.variables.contains_key(name) => {
                Some(undeclared("input variable")?.suggest(name, module.variables.keys()))
            }
            Target::Local(name) if !module.locals.contains_key(name) => {
                Some(undeclared("local value")?.suggest(name, module.locals.keys()))
            }
            Target::Variable(_) | Target::Local(_) | Target::Path(_) => None,
            _ => Some(
                error
                    .summary(format!("Invalid module {argument}"))
                    .detail(format!(
                        "A module's `{argument}` is needed to install it, and `{target}` has no value by then."
                    ))
                    .help(ONLY_CONSTANTS),
            ),
        }
    }

    /// Gives a local its value, if it has none yet. Tells whether the target is sound.
    fn work_out(&self, target: Target) -> bool {
        if let Some(&sound) = self.sound.borrow().get(&target) {
            return sound;
        }
        let module = self.values.module;
        let local = match &target {
            Target::Variable(name) => return module.variables.contains_key(name),
            Target::Local(name) => module.locals.get(name),
            _ => return true,
        };
        // Unsound while it is evaluated, so that a cycle ends here.
        self.set(target.clone(), None);
        let evaluate = || self.evaluate(&local?.value, &[], &mut Diagnostics::new());
        let value = stacker::maybe_grow(256 << 10, 4 << 20, evaluate);
        let sound = value.is_some();
        self.set(target, value);
        sound
    }
}

const ONLY_CONSTANTS: &str = "use only literals, variables declared with `const = true`, and locals made from those";
