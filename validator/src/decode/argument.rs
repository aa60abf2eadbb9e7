//! One argument against its schema.

use super::decoded::DecodedArgument;
use super::view::View;
use super::{Decoder, Reach, advice};
use crate::config::shape;
use crate::diagnostic::{DecodeCode, Diagnostic, SubjectKind};
use crate::dialect::Feature;
use crate::schema::{AttributeSchema, Mode, NestedType, Nesting};
use crate::source::Span;
use crate::syntax::{Attribute, Body};
use crate::value::{Marks, Value, convert};

impl Decoder<'_> {
    /// Gives nothing for an argument that the schema does not have.
    pub(super) fn argument(
        &mut self,
        attribute: &Attribute,
        body: &Body,
        view: &View,
        reach: Reach,
    ) -> Option<DecodedArgument> {
        let name = &attribute.name.text;
        let holds_secret = view.attribute(name).is_some_and(AttributeSchema::holds_secret);
        let decoded =
            |value| Some(DecodedArgument { name: name.clone(), value, expr: attribute.value.clone(), holds_secret });
        let Some(schema) = view.attribute(name) else {
            let given = self.value(&attribute.value, reach);
            if view.schema.is_some() {
                let error = shape::unsupported_argument(attribute, body, view, &view.place(), self.site.sources());
                let fix = advice::misplaced_argument(attribute, &given, view, self.owner, self.site.sources());
                self.report([error.fix(fix)], reach.shape);
            }
            return decoded(given).filter(|_| view.schema.is_none());
        };
        let given = self.value(&attribute.value, reach);
        if !self.site.budget().spend(given.size() / 4, attribute.value.span) {
            return decoded(Value::ANY);
        }
        match convert(&given, &schema.ty) {
            Ok(value) => {
                advice::dropped_fields(&attribute.value, &schema.ty, self.out);
                self.check_flags(name, schema, &value, attribute, reach);
                self.check_ephemeral(attribute, schema, &value, reach);
                decoded(value)
            }
            Err(_) if given.type_in_doubt().is_some() => {
                decoded(Value::unknown(schema.ty.without_optional()).behind(given.type_in_doubt()))
            }
            Err(why) => {
                let fix = advice::block_syntax_fix(attribute, &why, view, self.site.sources())
                    .or_else(|| advice::conversion_fix(attribute, &given, &schema.ty, self.site.sources()));
                let error = Diagnostic::error(DecodeCode::AttributeType, attribute.value.span)
                    .detail(format!("For `{name}`, {why}."))
                    .subject(SubjectKind::Argument, name)
                    .fix(fix);
                self.report([self.site.with_values(error, &attribute.value, &self.iterators)], reach.values);
                decoded(Value::ANY)
            }
        }
    }

    /// The rules that a provider enforces on a value, as far as its schema states them.
    fn check_flags(&mut self, name: &str, schema: &AttributeSchema, value: &Value, at: &Attribute, reach: Reach) {
        let span = at.value.span;
        if schema.deprecated && !value.is_null() && value.is_known() {
            self.out.push(deprecated(name, at.name.span));
        }
        if schema.write_only && !value.is_null() && value.is_known() {
            let error =
                Diagnostic::error(DecodeCode::UnsupportedArgument, span).summary("Write-only Attribute Not Allowed");
            self.report(self.site.needs(Feature::WriteOnly, error), reach.values);
        }
        let error = if self.owner.mode.is_none() {
            None
        } else if value.is_null() {
            schema.required.then(|| {
                let error = Diagnostic::error(DecodeCode::MissingArgument, span)
                    .detail(format!("`{name}` is required, and null counts as leaving it out."))
                    .subject(SubjectKind::Argument, name);
                if self.older_sdk { error } else { error.summary("Missing Configuration for Required Attribute") }
            })
        } else {
            // By the time that Terraform looks, an unknown may have turned out null.
            let set = value.is_known() || reach.values;
            (set && !schema.required && !schema.optional).then(|| self.computed_only(name, at.name.span))
        };
        self.by_provider.extend(error.map(|error| error.latent_unless(reach.values)));
        if let Some(nested) = &schema.nested {
            for (name, field) in objects(nested, value).into_iter().filter_map(Value::fields).flatten() {
                if let Some(schema) = nested.attributes.get(name) {
                    self.check_flags(name, schema, field, at, reach);
                }
            }
        }
    }

    pub(super) fn computed_only(&self, name: &str, span: Span) -> Diagnostic {
        let error = Diagnostic::error(DecodeCode::ComputedOnly, span)
            .detail(format!("The provider decides `{name}`: it can be read, but not set."))
            .subject(SubjectKind::Argument, name)
            .help("remove it");
        match self.owner.name {
            _ if self.older_sdk => error,
            "terraform_data" => error.summary(format!("\"{name}\" attribute is read-only")),
            _ => error.summary("Invalid Configuration for Read-Only Attribute"),
        }
    }

    fn check_ephemeral(&mut self, attribute: &Attribute, schema: &AttributeSchema, value: &Value, reach: Reach) {
        if self.owner.mode.is_some_and(|mode| mode != Mode::Ephemeral) && stores_ephemeral(schema, value) {
            let error = Diagnostic::error(DecodeCode::EphemeralArgument, attribute.value.span)
                .detail(format!("`{}` is stored in the plan or the state, and an ephemeral value may not be.", attribute.name.text))
                .help("use a write-only argument (its name ends in `_wo`) if there is one, or a value that is not ephemeral");
            self.report([error], reach.values);
        }
    }
}

pub(super) fn deprecated(name: &str, span: Span) -> Diagnostic {
    Diagnostic::warning(DecodeCode::Deprecated, span)
        .detail(format!("The provider has deprecated `{name}`, and a later version may remove it."))
}

/// The objects in a known value of a nested type.
fn objects<'a>(nested: &NestedType, value: &'a Value) -> Vec<&'a Value> {
    match nested.nesting {
        Nesting::Single | Nesting::Group => vec![value],
        Nesting::List | Nesting::Set => value.items().into_iter().flatten().collect(),
        Nesting::Map => value.fields().into_iter().flat_map(|fields| fields.values()).collect(),
    }
}

fn stores_ephemeral(schema: &AttributeSchema, value: &Value) -> bool {
    match &schema.nested {
        _ if schema.write_only || !value.deep_marks().has(Marks::EPHEMERAL) => false,
        Some(nested) if !value.marks().has(Marks::EPHEMERAL) => objects(nested, value).into_iter().any(|object| {
            let stored = |(name, field)| nested.attributes.get(name).is_some_and(|it| stores_ephemeral(it, field));
            object.marks().has(Marks::EPHEMERAL) || object.fields().into_iter().flatten().any(stored)
        }),
        _ => true,
    }
}
