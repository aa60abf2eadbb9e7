//! What the names in a module stand for. Constants, `validate`, `plan` and the console differ only in the values they set.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{EvaluatedUses, Module};
use crate::diagnostic::{Diagnostic, Diagnostics, UsedValue};
use crate::dialect::Feature;
use crate::eval::{self, Binding, Budget, Names, Target, World};
use crate::schema::FunctionSchema;
use crate::source::{Files, Span, Text, path};
use crate::syntax::{Expr, Name};
use crate::value::{BlindSpots, Marks, Value};

/// Finds the function that `provider::name::function` calls; `None` when its schema is not at hand.
pub(crate) trait ProviderFunctions {
    fn function(&self, module: &Module, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic>;
}

/// What is the same in every module of one configuration.
pub(crate) struct Environment<'a> {
    pub files: &'a dyn Files,
    /// The root module's folder.
    pub root: &'a str,
    /// `path.cwd`.
    pub working_folder: Value,
    /// `terraform.workspace`.
    pub workspace: Value,
    /// Absent before providers are installed.
    pub providers: Option<&'a dyn ProviderFunctions>,
    /// Only a plan has them.
    pub blind_spots: Option<&'a BlindSpots>,
    pub features: EvaluatedUses,
}

impl<'a> Environment<'a> {
    /// As it is while modules are installed.
    pub(crate) fn at_init(files: &'a dyn Files, root: &'a str) -> Self {
        Self {
            files,
            root,
            working_folder: Value::string("."),
            workspace: Value::ANY,
            providers: None,
            blind_spots: None,
            features: EvaluatedUses::default(),
        }
    }
}

/// The values of one module's variables, locals, resources and calls. Whatever has none is unknown.
pub(crate) struct ModuleValues<'a> {
    pub environment: &'a Environment<'a>,
    pub module: &'a Module,
    values: RefCell<FxHashMap<Target, Value>>,
    /// By call and output: the call's value with that output alone, for as long as the others are not ready.
    outputs: RefCell<FxHashMap<(Text, Text), Value>>,
}

impl<'a> ModuleValues<'a> {
    pub(crate) fn new(environment: &'a Environment<'a>, module: &'a Module) -> Self {
        Self { environment, module, values: RefCell::default(), outputs: RefCell::default() }
    }

    pub(crate) fn set(&self, target: Target, value: Value) {
        self.values.borrow_mut().insert(target, value);
    }

    pub(crate) fn set_output(&self, call: Text, output: Text, value: Value) {
        self.outputs.borrow_mut().insert((call, output), value);
    }

    fn get(&self, target: &Target) -> Option<Value> {
        self.values.borrow().get(target).cloned()
    }

    /// The scope at the top of the module, outside any block.
    pub(crate) fn scope(&self) -> Scope<'_> {
        Scope { values: self, count_index: None, each: None, own: None }
    }
}

/// A place in a module, with the names that only it can see.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    pub values: &'a ModuleValues<'a>,
    pub count_index: Option<Value>,
    /// `each.key` and `each.value`.
    pub each: Option<(Value, Value)>,
    /// The object that is being judged, and the value to see for it: `self`, or a variable in its own rules.
    pub own: Option<(Target, Value)>,
}

impl Scope<'_> {
    pub(crate) fn evaluate(&self, expr: &Expr, bound: &[Binding], budget: &Budget, out: &mut Diagnostics) -> Value {
        eval::evaluate(expr, self.world(), bound, budget, out)
    }

    pub(crate) fn used_values(&self, expr: &Expr, bound: &[Binding]) -> Vec<UsedValue> {
        eval::used_values(expr, self.world(), bound)
    }

    fn world(&self) -> World<'_> {
        let Environment { files, root, blind_spots, .. } = *self.values.environment;
        World { files, root, dialect: self.values.module.dialect, names: self, blind_spots }
    }

    pub(crate) fn look_up(&self, target: &Target) -> Option<Value> {
        let ModuleValues { environment, module, .. } = self.values;
        if let Some((_, value)) = self.own.as_ref().filter(|(own, _)| own == target) {
            return Some(value.clone());
        }
        match target {
            Target::Count(name) if name == "index" => self.count_index.clone(),
            Target::Each(name) if name == "key" => Some(self.each.as_ref()?.0.clone()),
            Target::Each(name) if name == "value" => Some(self.each.as_ref()?.1.clone()),
            Target::Path(name) if name == "root" => Some(Value::string(".")),
            Target::Path(name) if name == "module" => {
                Some(Value::string(path::relative(environment.root, &module.folder)))
            }
            Target::Path(name) if name == "cwd" => Some(environment.working_folder.clone()),
            Target::Terraform(name) if name == "workspace" => Some(environment.workspace.clone()),
            Target::Terraform(name) if name == "applying" => Some(Value::bool(false).marked(Marks::EPHEMERAL)),
            _ => self.values.get(target),
        }
    }
}

impl Names for Scope<'_> {
    fn value(&self, target: &Target, attribute: Option<&Text>) -> Value {
        let one_output = || match target {
            Target::Module(call) => self.values.outputs.borrow().get(&(call.clone(), attribute?.clone())).cloned(),
            _ => None,
        };
        self.look_up(target).or_else(one_output).unwrap_or(Value::ANY)
    }

    fn note_use(&self, feature: Feature, span: Span) {
        self.values.environment.features.add(self.values.module, feature, span);
    }

    fn provider_function(&self, name: &Name) -> Result<Option<Arc<FunctionSchema>>, Diagnostic> {
        self.values.environment.providers.map_or(Ok(None), |providers| providers.function(self.values.module, name))
    }
}
