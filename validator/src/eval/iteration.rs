//! `for` expressions, and the loop that `%{ for }` shares with them.

use std::collections::BTreeMap;

use super::Evaluator;
use crate::diagnostic::{Diagnostic, EvalCode};
use crate::source::Text;
use crate::syntax::{Expr, For, Iteration};
use crate::value::{Marks, Type, Value, convert};

const STEPS_PER_ERROR: usize = 200;

/// What a loop has found out so far, besides its elements.
pub(super) struct Progress {
    pub known: bool,
    pub marks: Marks,
}

impl Evaluator<'_> {
    pub(super) fn comprehension(&mut self, it: &For) -> Value {
        let Some(key) = &it.key else {
            let mut items = Vec::new();
            let progress =
                self.iterate(&it.over, it.condition.as_ref(), |this, _| items.push(this.eval_part(&it.value)));
            return if progress.known { Value::tuple(items) } else { Value::ANY }.marked(progress.marks);
        };
        let mut groups: BTreeMap<Text, Vec<Value>> = BTreeMap::new();
        let progress = self.iterate(&it.over, it.condition.as_ref(), |this, progress| {
            let Some(name) = this.generated_key(key, progress) else { return progress.known = false };
            let group = groups.entry(name.clone()).or_default();
            group.push(this.eval_part(&it.value));
            if group.len() == 2 && !it.group {
                let shown = if progress.marks == Marks::NONE { format!("the key {name:?}") } else { "one key".into() };
                this.out.push(
                    Diagnostic::error(EvalCode::DuplicateKey, key.span)
                        .detail(format!("Two elements give {shown}."))
                        .help("make the key unique, or put `...` after the value to collect the values in a list"),
                );
            }
        });
        if !progress.known {
            return Value::ANY.marked(progress.marks);
        }
        let value = |mut group: Vec<Value>| if it.group { Value::tuple(group) } else { group.swap_remove(0) };
        Value::object(groups.into_iter().map(|(name, group)| (name, value(group))).collect()).marked(progress.marks)
    }

    /// Calls `visit` for each element that passes the condition, with the loop's names bound.
    pub(super) fn iterate(
        &mut self,
        over: &Iteration,
        condition: Option<&Expr>,
        mut visit: impl FnMut(&mut Self, &mut Progress),
    ) -> Progress {
        let collection = self.eval_part(&over.collection).unless_open();
        self.blind_spot = self.blind_spot.max(collection.blind_spot().filter(|_| !collection.is_known()));
        let ty = collection.ty();
        let marks = if ty == Type::Any { Marks::NONE } else { collection.marks() };
        let mut progress = Progress { known: false, marks };
        let error = || Diagnostic::error(EvalCode::NotIterable, over.collection.span);
        if collection.is_null() {
            self.out.push(
                error()
                    .summary("Iteration over null value")
                    .detail("`for` cannot go through null.")
                    .help("fall back to an empty collection: `coalesce(..., [])`"),
            );
            return progress;
        }
        if ty.is_primitive() {
            self.out.push(error().detail(format!("`for` needs a collection, and this is {}.", ty.described())));
            return progress;
        }
        // The condition must make sense even if no element ever reaches it.
        let before = self.out.len();
        if let Some(condition) = condition.filter(|_| ty != Type::Any) {
            self.with_element(over, Value::ANY, Value::ANY, |this| this.passes(condition, &mut progress, true));
        }
        let Some(entries) = collection.entries().filter(|_| self.out.len() == before) else { return progress };
        progress.known = self.budget.spend(entries.len(), over.collection.span);
        for (key, value) in entries {
            self.with_element(over, key, value, |this| {
                if condition.is_none_or(|condition| this.passes(condition, &mut progress, false)) {
                    visit(this, &mut progress);
                }
            });
            // An error costs far more to build than a value, and is paid for as such.
            let paid =
                self.budget.spend(if self.out.len() > before { STEPS_PER_ERROR } else { 0 }, over.collection.span);
            self.drop_repeats(before);
            if !paid {
                progress.known = false;
                break;
            }
        }
        // The elements do not carry the marks of their collection.
        self.conceal_if(marks.has(Marks::SENSITIVE), before);
        progress
    }

    fn with_element<T>(&mut self, over: &Iteration, key: Value, value: Value, step: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.bound.len();
        self.bound.extend(over.key.as_ref().map(|name| (name.text.clone(), key)));
        self.bound.push((over.value.text.clone(), value));
        let result = step(self);
        self.bound.truncate(before);
        result
    }

    fn passes(&mut self, condition: &Expr, progress: &mut Progress, trial: bool) -> bool {
        let test = self.eval(condition);
        progress.marks |= if trial { Marks::NONE } else { test.marks() };
        let error = |summary| Diagnostic::error(EvalCode::InvalidCondition, condition.span).summary(summary);
        match convert(&test, &Type::Bool).map(|test| test.as_bool()) {
            Ok(Some(passes)) => return passes,
            // Once the result is unknown, Terraform no longer judges conditions and keys.
            _ if !trial && !progress.known => {}
            _ if test.is_null() => {
                let summary = if trial { "Condition is null" } else { "Invalid 'for' condition" };
                self.out.push(error(summary).detail("A condition must be true or false, and this is null."));
            }
            Err(why) if trial || test.is_known() => {
                self.out.push(error("Invalid 'for' condition").detail(format!("For a condition {why}.")));
            }
            _ => {}
        }
        progress.known = false;
        false
    }

    fn generated_key(&mut self, expr: &Expr, progress: &mut Progress) -> Option<Text> {
        let key = self.eval(expr);
        progress.marks |= key.marks();
        let error = || Diagnostic::error(EvalCode::InvalidKey, expr.span);
        match convert(&key, &Type::String) {
            Ok(key) if key.as_text().is_some() => return key.as_text().cloned(),
            _ if !key.is_known() || !progress.known => {}
            Ok(_) => self.out.push(error().detail("A key cannot be null.")),
            Err(why) => self.out.push(error().detail(format!("For a key {why}."))),
        }
        None
    }
}
