//! The one caller: it counts and converts arguments, and deals with nulls, unknowns and marks as each row declares.

use std::fmt::Display;

use super::MAX_VALUE_SIZE;
use super::declare::{Function, Parameter, Returns};
use crate::dialect::Dialect;
use crate::schema::FunctionSchema;
use crate::source::Files;
use crate::value::{Fields, Marks, Number, Refinement, Type, Value, convert};

/// What the file and template functions need from whoever evaluates the call.
pub(crate) trait Host {
    fn files(&self) -> &dyn Files;

    fn dialect(&self) -> Dialect;

    /// The folder that relative paths start from.
    fn root(&self) -> &str;

    /// The value of a template. A variable that it lacks is blamed on the second argument.
    fn render_template(&self, path: &str, text: String, variables: &Fields) -> Result<Value, CallError>;

    /// Why a template cannot be read, if it cannot.
    fn template_syntax_error(&self, text: &str) -> Option<String>;

    /// The object that the text of a `.tfvars` file spells.
    fn read_variables(&self, text: &str) -> Result<Value, CallError>;
}

#[derive(Clone, Debug)]
pub(crate) enum CallError {
    TooFew {
        missing: String,
    },
    TooMany {
        most: usize,
    },
    /// Terraform's "Invalid function argument".
    Argument {
        index: usize,
        parameter: String,
        problem: String,
    },
    /// Terraform's "Error in function call".
    Failed(String),
    /// One of the two above, because there is no file at this path, as it was given.
    NoFile {
        path: String,
        error: Box<CallError>,
    },
    /// The result would pass [`MAX_VALUE_SIZE`].
    TooLarge,
    /// A document is nested deeper than [`MAX_DOCUMENT_DEPTH`](super::MAX_DOCUMENT_DEPTH).
    TooDeep,
}

pub(super) type Outcome<T> = Result<T, CallError>;

/// Blames one argument. The caller adds the parameter's name.
pub(crate) fn invalid(index: usize, problem: impl Display) -> CallError {
    CallError::Argument { index, parameter: String::new(), problem: problem.to_string() }
}

/// Blames the call as a whole.
pub(super) fn failed(problem: impl Display) -> CallError {
    CallError::Failed(problem.to_string())
}

/// Refuses a result of this many parts, before it is built.
pub(super) fn room_for(size: usize) -> Outcome<()> {
    if size > MAX_VALUE_SIZE { Err(CallError::TooLarge) } else { Ok(()) }
}

/// Refuses a string of this many bytes, before it is built.
pub(super) fn room_for_text(bytes: usize) -> Outcome<()> {
    room_for(bytes / 16)
}

/// What a body is given. The arguments have their declared types, which is what the accessors rely on.
pub(super) struct Call<'a> {
    pub arguments: &'a [Value],
    pub returns: Type,
    pub host: &'a dyn Host,
}

impl std::ops::Index<usize> for Call<'_> {
    type Output = Value;

    fn index(&self, at: usize) -> &Value {
        &self.arguments[at]
    }
}

impl Call<'_> {
    pub(super) fn text(&self, at: usize) -> &str {
        self[at].as_text().map_or("", |text| text)
    }

    pub(super) fn number(&self, at: usize) -> Number {
        self[at].as_number().cloned().unwrap_or_else(|| Number::from(0_i64))
    }

    pub(super) fn items(&self, at: usize) -> &[Value] {
        self[at].items().unwrap_or_default()
    }

    /// A whole number; a fraction fails the call.
    pub(super) fn whole(&self, at: usize) -> Outcome<i64> {
        let problem = || failed(format!("argument {} must be a whole number that fits in 64 bits", at + 1));
        self.number(at).to_i64().ok_or_else(problem)
    }

    /// An unknown of the result type.
    pub(super) fn unknown(&self) -> Value {
        Value::unknown(self.returns.clone())
    }
}

/// Arguments that [`Function::fit`] has counted and converted.
pub(crate) struct Fitted(Vec<Value>);

impl Function {
    /// The arguments in the types of their parameters, or each that does not convert.
    pub(crate) fn fit(&self, arguments: Vec<Value>) -> Result<Fitted, Vec<CallError>> {
        let names = self.parameters.iter().map(|parameter| parameter.name);
        check_count(arguments.len(), names, self.variadic.is_some()).map_err(|error| vec![error])?;
        let (mut fitted, mut errors) = (Vec::new(), Vec::new());
        for (at, (argument, parameter)) in arguments.iter().zip(self.each_parameter()).enumerate() {
            match convert(argument, &parameter.kind.ty()) {
                Ok(argument) => fitted.push(argument),
                Err(error) => errors.push(self.with_parameter(invalid(at, error))),
            }
        }
        if errors.is_empty() { Ok(Fitted(fitted)) } else { Err(errors) }
    }

    pub(crate) fn call(&self, arguments: Fitted, host: &dyn Host) -> Result<Value, CallError> {
        self.run(arguments.0, host).map_err(|error| self.with_parameter(error))
    }

    fn with_parameter(&self, error: CallError) -> CallError {
        let (index, problem) = match error {
            CallError::Argument { index, problem, .. } => (index, problem),
            CallError::NoFile { path, error } => {
                return CallError::NoFile { path, error: Box::new(self.with_parameter(*error)) };
            }
            other => return other,
        };
        let parameter = self.parameters.get(index).or(self.variadic.as_ref());
        CallError::Argument { index, parameter: parameter.map_or("", |parameter| parameter.name).into(), problem }
    }

    fn each_parameter(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().chain(self.variadic.iter().cycle())
    }

    fn run(&self, mut arguments: Vec<Value>, host: &dyn Host) -> Outcome<Value> {
        let mut marks = Marks::NONE;
        for (argument, _) in arguments.iter_mut().zip(self.each_parameter()).filter(|(_, it)| !it.takes_marks) {
            marks |= argument.deep_marks();
            *argument = argument.unmarked_deep();
        }
        let mut waits = false;
        for (at, (argument, parameter)) in arguments.iter().zip(self.each_parameter()).enumerate() {
            if argument.is_null() && !parameter.takes_null {
                return Err(invalid(at, NOT_NULL));
            }
            if !parameter.takes_undecided && argument.ty() == Type::Any {
                return Ok(Value::ANY.marked(marks));
            }
            waits |= !argument.is_known() && !parameter.takes_unknown;
        }
        let returns = match self.returns {
            Returns::Always(kind) => kind.ty(),
            Returns::ByRule(rule) => rule(&arguments)?,
        };
        let call = Call { arguments: &arguments, returns, host };
        let result = match if waits { Ok(call.unknown()) } else { (self.body)(&call) } {
            // A path that is a secret stays one.
            Err(CallError::NoFile { error, .. }) if marks != Marks::NONE => {
                return Err(CallError::NoFile { path: String::new(), error });
            }
            result => result?,
        };
        room_for(result.size())?;
        Ok(if self.may_be_null { result } else { never_null(result) }.marked(marks))
    }
}

const NOT_NULL: &str = "it must not be null";

fn never_null(value: Value) -> Value {
    if value.is_known() {
        return value;
    }
    Value::refined(value.ty(), Refinement { not_null: true, ..value.refinement() }).marked(value.marks())
}

fn check_count<'a>(given: usize, mut names: impl ExactSizeIterator<Item = &'a str>, variadic: bool) -> Outcome<()> {
    let most = names.len();
    match names.nth(given) {
        Some(missing) => Err(CallError::TooFew { missing: missing.into() }),
        None if given > most && !variadic => Err(CallError::TooMany { most }),
        None => Ok(()),
    }
}

/// Checks a call against a provider's signature. Only the provider's code could give the value.
pub(crate) fn call_provider(schema: &FunctionSchema, arguments: Vec<Value>) -> Result<Value, CallError> {
    let names = schema.parameters.iter().map(|parameter| parameter.name.as_str());
    check_count(arguments.len(), names, schema.variadic.is_some())?;
    let parameters = schema.parameters.iter().chain(schema.variadic.iter().cycle());
    let mut marks = Marks::NONE;
    for (index, (argument, parameter)) in arguments.iter().zip(parameters).enumerate() {
        let blame = |problem| CallError::Argument { index, parameter: parameter.name.to_string(), problem };
        convert(argument, &parameter.ty).map_err(|error| blame(error.to_string()))?;
        if argument.is_null() && !parameter.nullable {
            return Err(blame(NOT_NULL.into()));
        }
        marks |= argument.deep_marks();
    }
    Ok(Value::unknown(schema.returns.without_optional()).marked(marks))
}
