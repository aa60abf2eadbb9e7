//! Stops evaluation that would take too long, or build too large a value.

use std::cell::{Cell, OnceCell};

use crate::diagnostic::{Diagnostic, EvalCode};
use crate::functions::MAX_VALUE_SIZE;
use crate::source::Span;
use crate::value::Value;

/// For one configuration. A step is one expression evaluated, or one part of a value built.
const MAX_STEPS: usize = 10_000_000;
/// For its plan, besides those.
const MAX_PLAN_STEPS: usize = 12_000_000;
/// A constant gets this many steps for each byte of its text, so that many of them cannot add up.
const CONSTANT_STEPS_PER_BYTE: usize = 200;
const MAX_VALUE_DEPTH: usize = 256;

/// Once a limit is passed, everything evaluates to an unknown, and no `try` can hide the refusal.
pub(crate) struct Budget {
    allowed: usize,
    spent: Cell<usize>,
    refusal: OnceCell<Diagnostic>,
}

impl Default for Budget {
    fn default() -> Self {
        Self { allowed: MAX_STEPS, spent: Cell::new(0), refusal: OnceCell::new() }
    }
}

impl Budget {
    pub(crate) fn for_constant(span: Span) -> Self {
        Self { allowed: (span.range().len().max(1) * CONSTANT_STEPS_PER_BYTE).min(MAX_STEPS), ..Self::default() }
    }

    pub(crate) fn for_plan() -> Self {
        Self { allowed: MAX_PLAN_STEPS, ..Self::default() }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.refusal.get().is_some()
    }

    /// Whether evaluation may go on.
    pub(crate) fn spend(&self, steps: usize, span: Span) -> bool {
        self.spent.set(self.spent.get().saturating_add(steps));
        if self.spent.get() > self.allowed {
            self.refuse(span, || format!("Evaluation takes more than the limit of {} steps.", self.allowed));
        }
        self.refusal.get().is_none()
    }

    /// Pays for looking through a value, which is cheaper than building it.
    pub(super) fn scan(&self, value: &Value, span: Span) -> bool {
        self.spend(value.size() / 4, span)
    }

    /// Evaluates text from another file, which cost `steps` to read. A refusal in it is reported at `call`.
    pub(super) fn elsewhere(&self, steps: usize, call: Span, evaluate: impl FnOnce(&Self) -> Value) -> Value {
        if !self.spend(steps, call) {
            return Value::ANY;
        }
        let inner = Self { allowed: self.allowed, spent: self.spent.clone(), refusal: OnceCell::new() };
        let value = evaluate(&inner);
        self.spent.set(inner.spent.get());
        if let Some(mut refusal) = inner.refusal() {
            refusal.0.span = Some(call);
            self.refusal.get_or_init(|| refusal);
        }
        value
    }

    /// The value, if it is within the limits.
    pub(super) fn admit(&self, value: Value, span: Span) -> Value {
        let ty = value.ty();
        if value.size() > MAX_VALUE_SIZE || ty.size() > 4 * MAX_VALUE_SIZE {
            return self.too_large(span);
        }
        if ty.depth() > MAX_VALUE_DEPTH {
            return self.too_deep(MAX_VALUE_DEPTH, span);
        }
        value
    }

    pub(super) fn too_large(&self, span: Span) -> Value {
        self.refuse(span, || {
            format!("This value is larger than the limit of {MAX_VALUE_SIZE} parts (16 bytes of a string are one).")
        });
        Value::ANY
    }

    pub(super) fn too_deep(&self, limit: usize, span: Span) -> Value {
        self.refuse(span, || format!("This value is nested deeper than the limit of {limit} levels."));
        Value::ANY
    }

    fn refuse(&self, span: Span, detail: impl FnOnce() -> String) {
        self.refusal.get_or_init(|| {
            let detail = detail() + " No value was worked out after this point.";
            Diagnostic::error(EvalCode::EvaluationLimit, span).detail(detail)
        });
    }

    /// The limit that was passed, if any was.
    pub(crate) fn refusal(&self) -> Option<Diagnostic> {
        self.refusal.get().cloned()
    }
}
