//! What is known before modules are installed: `const` variables, the locals made from them, and paths.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::tfvars;
use crate::config::{Condition, Loader, Module, ModuleCall};
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode};
use crate::eval::{self, Binding, Budget, Reference, Scope, Target, World};
use crate::schema::FunctionSchema;
use crate::source::{Files, Span, Text};
use crate::syntax::{Expr, ExprKind, Name};
use crate::value::{Marks, Type, Value, convert};

/// The constants of one module, as one call reaches it. `None` stands for a value whose error is reported elsewhere.
pub(super) struct Constants<'a> {
    files: &'a dyn Files,
    root: &'a str,
    module: &'a Module,
    variables: BTreeMap<Text, Option<Value>>,
    locals: RefCell<BTreeMap<Text, Option<Value>>>,
    /// The expression at hand has used such a value.
    spoiled: Cell<bool>,
}

impl<'a> Constants<'a> {
    fn new(files: &'a dyn Files, root: &'a str, module: &'a Module, variables: BTreeMap<Text, Option<Value>>) -> Self {
        Self { files, root, module, variables, locals: RefCell::default(), spoiled: Cell::new(false) }
    }

    pub(super) fn of_root(loader: &'a Loader, root: &'a Module, out: &mut Diagnostics) -> Self {
        let given = tfvars::constants(loader, root, out);
        let values = given.iter().map(|(name, given)| (name.clone(), given.value.clone())).collect();
        let constants = Self::new(loader.files, &root.folder, root, values);
        for (name, given) in &given {
            out.extend(
                root.variables[name].validations.iter().filter_map(|rule| constants.broken_rule(rule, given.span)),
            );
        }
        constants
    }

    /// The root module as `validate` sees it once modules are installed, with every variable unknown.
    pub(super) fn without_variables(loader: &'a Loader, root: &'a Module) -> Self {
        Self::new(loader.files, &root.folder, root, BTreeMap::new())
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
        let mut variables = BTreeMap::new();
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
            variables.insert(name.clone(), value.filter(Value::is_wholly_known));
        }
        Constants::new(self.files, self.root, child, variables)
    }

    /// `None` where the expression has an error, or uses a value that has one.
    pub(super) fn evaluate(&self, expr: &Expr, bound: &[Binding], out: &mut Diagnostics) -> Option<Value> {
        let outer = self.spoiled.replace(matches!(expr.kind, ExprKind::Invalid));
        let (reported, budget) = (out.len(), Budget::for_constant(expr.span));
        let value =
            eval::evaluate(expr, World { files: self.files, root: self.root, scope: self }, bound, &budget, out);
        out.extend(budget.refusal());
        (!self.spoiled.replace(outer) && out.len() == reported).then_some(value)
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
        let (target, module) = (&reference.target, self.module);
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

    fn local(&self, name: &Text) -> Option<Value> {
        if let Some(known) = self.locals.borrow().get(name) {
            return known.clone();
        }
        // Left in place while it is evaluated, so that a cycle ends here.
        self.locals.borrow_mut().insert(name.clone(), None);
        let value = self.evaluate(&self.module.locals.get(name)?.value, &[], &mut Diagnostics::new());
        self.locals.borrow_mut().insert(name.clone(), value.clone());
        value
    }
}

const ONLY_CONSTANTS: &str = "use only literals, variables declared with `const = true`, and locals made from those";

impl Scope for Constants<'_> {
    fn value(&self, target: &Target) -> Value {
        let value = match target {
            Target::Variable(name) => match self.variables.get(name) {
                Some(constant) => constant.clone(),
                None => self.module.variables.contains_key(name).then_some(Value::ANY),
            },
            Target::Local(name) => stacker::maybe_grow(256 << 10, 4 << 20, || self.local(name)),
            Target::Path(name) if name == "module" => {
                let below_root = self.module.folder.strip_prefix(self.root).and_then(|rest| rest.strip_prefix('/'));
                let is_root = self.module.folder == self.root;
                Some(Value::string(if is_root { "." } else { below_root.unwrap_or(&self.module.folder) }))
            }
            Target::Path(_) => Some(Value::string(".")),
            _ => Some(Value::ANY),
        };
        self.spoiled.set(self.spoiled.get() || value.is_none());
        value.unwrap_or(Value::ANY)
    }

    fn provider_function(&self, _name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        Ok(None)
    }
}
