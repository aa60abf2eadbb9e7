//! The words in which a function declares itself. All are `const`, so the table costs nothing at start-up.

use super::call::{Call, Outcome};
use crate::value::{Type, Value};

/// A type that can be written in a static table.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Any,
    Bool,
    Number,
    String,
    List(&'static Kind),
    Set(&'static Kind),
    Map(&'static Kind),
}

impl Kind {
    pub(super) const STRINGS: Self = Self::List(&Self::String);

    pub(super) fn ty(self) -> Type {
        match self {
            Self::Any => Type::Any,
            Self::Bool => Type::Bool,
            Self::Number => Type::Number,
            Self::String => Type::String,
            Self::List(element) => Type::list(element.ty()),
            Self::Set(element) => Type::set(element.ty()),
            Self::Map(element) => Type::map(element.ty()),
        }
    }
}

/// By default the body never sees a null, an unknown, an undecided type or a mark in this position.
#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub name: &'static str,
    pub kind: Kind,
    /// Otherwise a null is an error.
    pub takes_null: bool,
    /// Otherwise an unknown makes the result an unknown of the result type.
    pub takes_unknown: bool,
    /// Otherwise a value of undecided type makes the result's type undecided too.
    pub takes_undecided: bool,
    /// Otherwise the marks, however deep, move to the result.
    pub takes_marks: bool,
}

pub(super) const fn parameter(name: &'static str, kind: Kind) -> Parameter {
    Parameter { name, kind, takes_null: false, takes_unknown: false, takes_undecided: false, takes_marks: false }
}

pub(super) const fn any(name: &'static str) -> Parameter {
    parameter(name, Kind::Any)
}

pub(super) const fn number(name: &'static str) -> Parameter {
    parameter(name, Kind::Number)
}

pub(super) const fn string(name: &'static str) -> Parameter {
    parameter(name, Kind::String)
}

impl Parameter {
    pub(super) const fn null(self) -> Self {
        Self { takes_null: true, ..self }
    }

    pub(super) const fn unknown(self) -> Self {
        Self { takes_unknown: true, ..self }
    }

    pub(super) const fn undecided(self) -> Self {
        Self { takes_undecided: true, ..self }
    }

    pub(super) const fn marks(self) -> Self {
        Self { takes_marks: true, ..self }
    }

    /// The body sees the argument as it was given.
    pub(super) const fn as_given(self) -> Self {
        self.null().unknown().undecided().marks()
    }
}

pub(super) type Body = fn(&Call) -> Outcome<Value>;

/// Works out the result type, and finds the mistakes that show in types alone. Arguments may be unknown here.
pub(super) type TypeRule = fn(&[Value]) -> Outcome<Type>;

#[derive(Clone, Copy)]
pub(super) enum Returns {
    Always(Kind),
    ByRule(TypeRule),
}

pub(crate) struct Function {
    pub(super) name: &'static str,
    pub(super) parameters: &'static [Parameter],
    pub(super) variadic: Option<Parameter>,
    pub(super) returns: Returns,
    /// Otherwise even an unknown result is known not to be null.
    pub(super) may_be_null: bool,
    pub(super) body: Body,
}

/// A function whose result always has one type.
pub(super) const fn fixed(name: &'static str, parameters: &'static [Parameter], kind: Kind, body: Body) -> Function {
    Function { name, parameters, variadic: None, returns: Returns::Always(kind), may_be_null: false, body }
}

/// A function whose result type depends on its arguments.
pub(super) const fn generic(
    name: &'static str,
    parameters: &'static [Parameter],
    rule: TypeRule,
    body: Body,
) -> Function {
    Function { returns: Returns::ByRule(rule), ..fixed(name, parameters, Kind::Any, body) }
}

/// The body of a function that gives another result on each run, and so none before apply.
pub(super) fn unpredictable(call: &Call) -> Outcome<Value> {
    Ok(call.unknown())
}

impl Function {
    pub(super) const fn variadic(self, parameter: Parameter) -> Self {
        Self { variadic: Some(parameter), ..self }
    }

    pub(super) const fn may_be_null(self) -> Self {
        Self { may_be_null: true, ..self }
    }

    /// How a call is written: `join(separator, lists...)`.
    pub(crate) fn signature(&self) -> String {
        let fixed = self.parameters.iter().map(|parameter| parameter.name.to_owned());
        let all: Vec<String> = fixed.chain(self.variadic.map(|parameter| format!("{}...", parameter.name))).collect();
        format!("{}({})", self.name, all.join(", "))
    }
}
