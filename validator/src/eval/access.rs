//! Attribute access, indexing and splats.

use super::Evaluator;
use crate::diagnostic::{Diagnostic, EvalCode, SubjectKind};
use crate::dialect::Behaviour;
use crate::source::{Span, Text};
use crate::syntax::{ExprKind, Step, StepKind};
use crate::value::{Refinement, Type, Value, convert, field};

type Accessed = Result<Value, Diagnostic>;

impl Evaluator<'_> {
    /// Applies the steps in turn. `start` is where the traversal begins.
    pub(super) fn steps(&mut self, mut value: Value, mut steps: &[Step], start: Span) -> Value {
        while let [step, rest @ ..] = steps {
            steps = rest;
            let marks = value.marks();
            let next = match &step.kind {
                StepKind::Attribute(name) => attribute(&value, name, step.span),
                StepKind::Index(key) | StepKind::LegacyIndex(key)
                    if !value.is_known()
                        && matches!(value.ty(), Type::Object(_))
                        && !self.dialect().does(Behaviour::ValidatesObjectIndex) =>
                {
                    index(&Value::ANY, &self.eval(key), step.span)
                }
                StepKind::Index(key) | StepKind::LegacyIndex(key) => {
                    let is_written_out = matches!(key.kind, ExprKind::String(_));
                    index(&value, &self.eval(key), step.span)
                        .map_err(|error| if is_written_out { error } else { error.without_edits() })
                }
                StepKind::FullSplat => self.splat(&value, std::mem::take(&mut steps), start),
                StepKind::AttributeSplat => {
                    let dotted = |step: &&Step| matches!(step.kind, StepKind::Attribute(_) | StepKind::LegacyIndex(_));
                    let (each, after) = steps.split_at(steps.iter().take_while(dotted).count());
                    steps = after;
                    self.splat(&value, each, start)
                }
            };
            let spot = value.blind_spot().filter(|_| !value.is_known());
            value = match (next, value.own_type_in_doubt()) {
                (Ok(next), _) => next.marked(marks).behind(spot),
                // With no schema, blocks are taken for a tuple, though there may be just one, with attributes.
                (Err(_), Some(doubt)) if value.items().is_some() && matches!(step.kind, StepKind::Attribute(_)) => {
                    Value::blind(doubt)
                }
                (Err(error), _) => self.fail(error),
            };
        }
        value
    }

    fn splat(&mut self, source: &Value, each: &[Step], start: Span) -> Accessed {
        let ty = source.ty();
        let sequence = matches!(ty, Type::List(_) | Type::Set(_) | Type::Tuple(_));
        if source.is_null() && sequence {
            return Err(Diagnostic::error(EvalCode::NullAccess, start)
                .summary("Splat of null value")
                .detail(format!("A splat cannot be applied to {} that is null.", ty.described())));
        }
        if source.is_null() {
            return Ok(Value::tuple(Vec::new()));
        }
        if ty == Type::Any || !self.budget.spend(source.len().unwrap_or(0), start) {
            return Ok(Value::ANY);
        }
        let (result, errors) = self.tentatively(|this| {
            let mut apply = |item: Value| stacker::maybe_grow(256 << 10, 4 << 20, || this.steps(item, each, start));
            match (source.items(), &ty) {
                _ if !sequence => {
                    let only = apply(source.clone());
                    // An unknown that may be null may give no element at all.
                    if source.refinement().not_null { Value::tuple(vec![only]) } else { Value::ANY }
                }
                (Some(items), Type::Tuple(_)) => Value::tuple(items.iter().cloned().map(apply).collect()),
                (None, Type::Tuple(types)) => {
                    Value::unknown_not_null(Type::tuple(types.iter().map(|ty| apply(Value::unknown(ty.clone())).ty())))
                }
                (Some(items @ [_, ..]), _) => list_of(items.iter().cloned().map(apply).collect()),
                (items, _) => {
                    let element = apply(Value::unknown(ty.element().cloned().unwrap_or(Type::Any))).ty();
                    match items {
                        Some(_) => Value::list(element, Vec::new()),
                        None => {
                            Value::refined(Type::list(element), Refinement { not_null: true, ..source.refinement() })
                        }
                    }
                }
            }
        });
        if errors.is_empty() {
            return Ok(result);
        }
        let before = self.out.len();
        let hint =
            (!sequence && !ty.is_primitive()).then_some("a splat takes a map as one element; write `values(...)[*]`");
        self.out.extend(errors.into_iter().map(|error| match hint {
            Some(hint) if error.0.help.is_none() => error.help(hint),
            _ => error,
        }));
        self.drop_repeats(before);
        Ok(Value::unknown(result.ty()))
    }
}

/// Applies steps that need no evaluation.
pub(crate) fn follow(value: Value, steps: &[super::PathStep]) -> Accessed {
    steps.iter().try_fold(value, |value, step| match step {
        super::PathStep::Attribute(name) => attribute(&value, &name.text, name.span),
        super::PathStep::Index(key, span) => index(&value, key, *span),
    })
}

fn list_of(items: Vec<Value>) -> Value {
    let element = items.first().map_or(Type::Any, Value::ty);
    if items.iter().all(|item| item.ty() == element) { Value::list(element, items) } else { Value::ANY }
}

fn attribute(value: &Value, name: &Text, span: Span) -> Accessed {
    if let Some(found) = value.fields().and_then(|fields| field(fields, name)) {
        return Ok(found.clone());
    }
    if value.is_null() {
        return Err(Diagnostic::error(EvalCode::NullAccess, span)
            .detail(format!("This value is null, so it has no attribute `{name}`."))
            .help("test for null first, or wrap the expression in `try(..., null)`"));
    }
    let error = || Diagnostic::error(EvalCode::UnsupportedAttribute, span).subject(SubjectKind::Attribute, name);
    let ty = value.ty();
    match (&ty, value.fields()) {
        (Type::Any, _) => Ok(Value::ANY),
        (Type::Map(element), None) => Ok(Value::unknown((**element).clone())),
        (Type::Map(_), Some(_)) => Err(Diagnostic::error(EvalCode::MissingMapElement, span)
            .subject(SubjectKind::Attribute, name)
            .detail(format!("This map has no key \"{name}\"."))
            .suggest(name, visible_keys(value))),
        (Type::Object(object), _) => object.get(name).map(|field| Value::unknown(field.ty.clone())).ok_or_else(|| {
            error().detail(format!("This object has no attribute `{name}`.")).suggest(name, visible_keys(value))
        }),
        _ if ty.is_primitive() => Err(error().detail(format!("This is {}, which has no attributes.", ty.described()))),
        (Type::Set(_), _) => Err(error()
            .detail(format!("This is {}: its elements may have attributes, but it has none.", ty.described()))
            .help(format!("write `[*].{name}` for the attribute of every element, or use `one(...)` if there is one"))),
        _ => Err(error()
            .detail(format!("This is {}: its elements may have attributes, but it has none.", ty.described()))
            .help(format!("write `[0].{name}` for the first element, or `[*].{name}` for all of them"))),
    }
}

/// The keys that a message may mention: none, if the value is marked.
fn visible_keys(value: &Value) -> Vec<Text> {
    match (value.ty(), value.fields()) {
        _ if value.marks() != Default::default() => Vec::new(),
        (Type::Object(object), _) => object.names().take(1000).cloned().collect(),
        (_, fields) => fields.into_iter().flat_map(|fields| fields.keys()).take(1000).cloned().collect(),
    }
}

fn index(value: &Value, key: &Value, span: Span) -> Accessed {
    let error = |detail: String| Diagnostic::error(EvalCode::InvalidIndex, span).detail(detail);
    if value.is_null() {
        return Err(Diagnostic::error(EvalCode::NullAccess, span)
            .summary("Attempt to index null value")
            .detail("This value is null, so it has no elements."));
    }
    if key.is_null() {
        return Err(error("A key cannot be null.".into()));
    }
    let ty = value.ty();
    let key_type = match ty {
        _ if key.ty() == Type::Any => return Ok(Value::ANY),
        Type::Any => return Ok(Value::ANY),
        Type::List(_) | Type::Tuple(_) => Type::Number,
        Type::Map(_) | Type::Object(_) => Type::String,
        Type::Set(_) => {
            return Err(error("A set has no order, so its elements have no index.".into())
                .help("go through it with `for`, or convert it first: `tolist(...)[0]`"));
        }
        _ => return Err(error(format!("This is {}, which has no elements.", ty.described()))),
    };
    let key =
        convert(key, &key_type).map_err(|why| error(format!("This key does not fit {}: {why}.", ty.described())))?;
    let found = match (&ty, key.as_text(), key.as_number()) {
        _ if !key.is_known() || !value.is_known() && ty.element().is_some() => {
            Some(Value::unknown(ty.element().cloned().unwrap_or(Type::Any)))
        }
        (Type::Object(object), Some(name), _) if !value.is_known() => {
            object.get(name).map(|field| Value::unknown(field.ty.clone()))
        }
        (_, Some(name), _) => value.fields().and_then(|fields| field(fields, name).cloned()),
        (_, _, number) => number.and_then(|n| usize::try_from(n.to_i64()?).ok()).and_then(|at| match &ty {
            Type::Tuple(types) if !value.is_known() => types.get(at).cloned().map(Value::unknown),
            _ => value.items()?.get(at).cloned(),
        }),
    };
    // The marks of a key stay behind when it is unknown, or picks an attribute of an object.
    let marks = if matches!(ty, Type::Object(_)) || !key.is_known() { Default::default() } else { key.marks() };
    found.map(|found| found.marked(marks)).ok_or_else(|| match (key.as_text(), &ty) {
        _ if key.marks() != Default::default() => error(format!("This {ty} has no element with that key.")),
        (Some(name), _) => error(format!("This {ty} has no key {name:?}.")).suggest(name, visible_keys(value)),
        (None, Type::Tuple(types)) => error(out_of_range(&ty, types.len())),
        (None, _) => error(out_of_range(&ty, value.len().unwrap_or(0))),
    })
}

fn out_of_range(ty: &Type, length: usize) -> String {
    match length {
        0 => format!("This {ty} is empty."),
        1 => format!("This {ty} has one element, so the only index is 0."),
        _ => format!("This {ty} has {length} elements, so an index is a whole number from 0 to {}.", length - 1),
    }
}
