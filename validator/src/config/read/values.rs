//! `variable`, `locals` and `output` blocks.

use super::reader::Content;
use super::{Layout, Reader};
use crate::config::{Output, Variable};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, EvalCode, Fix};
use crate::dialect::{Behaviour, Feature};
use crate::eval::written::keyword;
use crate::eval::{self, Constraint};
use crate::source::{Span, Text};
use crate::syntax::{Attribute, Block, Expr, ExprKind};
use crate::value::{Type, Value};

const VARIABLE: Layout = Layout::new("a `variable` block")
    .optional(&["type", "default", "description", "sensitive", "ephemeral", "nullable", "const", "deprecated"])
    .blocks(&[("validation", &[])])
    .features(&[
        ("nullable", Feature::Nullable),
        ("ephemeral", Feature::Ephemeral),
        ("const", Feature::ConstVariable),
        ("deprecated", Feature::Deprecation),
    ]);

const OUTPUT: Layout = Layout::new("an `output` block")
    .optional(&["value", "type", "description", "sensitive", "ephemeral", "deprecated", "depends_on"])
    .blocks(&[("precondition", &[]), ("postcondition", &[])])
    .features(&[
        ("precondition", Feature::Conditions),
        ("ephemeral", Feature::Ephemeral),
        ("type", Feature::OutputType),
        ("deprecated", Feature::Deprecation),
    ]);

impl Reader<'_> {
    pub(super) fn variable(&mut self, block: &Block) -> Variable {
        let name = block.labels[0].clone();
        if self.check_name(&name, "Invalid variable name") && self.is_meta_name(&name.text) {
            self.out.push(
                Diagnostic::error(ConfigCode::ReservedName, name.span)
                    .detail(format!(
                        "`{}` has a meaning of its own in a `module` block, so no caller could set this variable.",
                        name.text
                    ))
                    .help(format!("rename it, for example to `app_{}`", name.text)),
            );
        }
        let content = self.content(&block.body, &VARIABLE);
        self.text(&content, "description");
        let constraint = content.get("type").map(|attribute| self.variable_type(&attribute.value));
        let mut variable = Variable {
            header: block.header,
            has_type: constraint.is_some(),
            constraint: constraint.unwrap_or(Constraint::plain(Type::Any)),
            // A syntax error may have cost the block its default, and callers are not to blame for that.
            default: block.body.damaged.then_some(Value::ANY),
            default_expr: content.expr("default"),
            nullable: self.flag(&content, "nullable").unwrap_or(true),
            constant: self.flag(&content, "const").unwrap_or(false),
            sensitive: self.flag(&content, "sensitive").unwrap_or(false),
            ephemeral: self.flag(&content, "ephemeral").unwrap_or(false),
            deprecated: self.deprecation(&content, "Invalid `deprecated` value", Some(block.header)),
            validations: self.validations(&content, &name.text),
            name,
        };
        if let Some(default) = content.get("default") {
            variable.default = Some(self.default_value(&default.value, &variable.name.text));
            self.settle_default(&mut variable, default.value.span);
        } else if block.body.blocks.iter().any(|nested| nested.kind.text == "default") {
            variable.default = Some(Value::ANY);
        }
        for (set, secret) in [(variable.sensitive, "sensitive"), (variable.ephemeral, "ephemeral")] {
            if set && variable.constant {
                self.out.push(
                    Diagnostic::error(ConfigCode::SecretConstant, block.header)
                        .summary(format!("Const variable cannot be {secret}"))
                        .detail("A `const` variable can end up in a module's source, which is shown and stored.")
                        .help(format!("remove either `const` or `{secret}`")),
                );
            }
        }
        variable
    }

    /// The text of `deprecated`. A blank one is reported at `span`, or else on the argument.
    fn deprecation(&mut self, content: &Content, summary: &'static str, span: Option<Span>) -> Option<Text> {
        let advice = self.text(content, "deprecated")?;
        if advice.trim().is_empty() && self.dialect.does(Behaviour::RefusesBlankDeprecation) {
            let span = span.or(content.get("deprecated").map(Attribute::span));
            let error = Diagnostic::error(ConfigCode::ConstantRequired, span).summary(summary);
            self.out.push(error.detail("`deprecated` cannot be blank.").help("say what callers should use instead"));
        }
        Some(advice)
    }

    /// A variable's `type`, where `list` and `map` may also stand alone.
    fn variable_type(&mut self, expr: &Expr) -> Constraint {
        match (&expr.kind, keyword(expr)) {
            (_, Some("list")) => Constraint::plain(Type::list(Type::Any)),
            (_, Some("map")) => Constraint::plain(Type::map(Type::Any)),
            (ExprKind::String(text), _) => {
                let (summary, meant) = match text.as_str() {
                    "string" => ("Invalid quoted type constraints", "string"),
                    "list" => ("Invalid quoted type constraints", "list(string)"),
                    "map" => ("Invalid quoted type constraints", "map(string)"),
                    other => ("Invalid legacy variable type hint", other),
                };
                let fix = Fix::sure(format!("remove the quotes:\ntype = {meant}"));
                self.out.push(
                    Diagnostic::error(ConfigCode::QuotedType, expr.span)
                        .summary(summary)
                        .detail("Types have been written without quotes since Terraform 0.12.")
                        .fix(if eval::spells_a_type(meant) { fix.replace(expr.span, meant) } else { fix }),
                );
                Constraint::plain(Type::Any)
            }
            (ExprKind::Template(_), _) => {
                if eval::constant(expr, &mut self.out).is_known() {
                    self.out.push(
                        Diagnostic::error(ConfigCode::QuotedType, expr.span)
                            .summary("Invalid legacy variable type hint")
                            .detail("A type is never evaluated, so it cannot be a template."),
                    );
                }
                Constraint::plain(Type::Any)
            }
            _ => self.type_constraint(expr),
        }
    }

    fn default_value(&mut self, expr: &Expr, name: &str) -> Value {
        let mut problems = Diagnostics::new();
        let value = eval::constant(expr, &mut problems);
        for problem in problems {
            let computed = problem.0.code == EvalCode::NotConstant.into() && problem.0.help.is_none();
            let help = format!(
                "set `default = null`, and work the value out in a local:\n{name} = var.{name} != null ? var.{name} : ..."
            );
            self.out.push(problem.maybe_help(computed.then_some(help)));
        }
        value
    }

    fn type_constraint(&mut self, expr: &Expr) -> Constraint {
        let mut problems = Diagnostics::new();
        let constraint = eval::type_constraint(expr, matches!(expr.kind, ExprKind::JsonString(_)), &mut problems);
        // Only the error for a repeated attribute points to a second place.
        let refuses_repeated = self.dialect.does(Behaviour::RefusesRepeatedAttribute);
        self.out.extend(problems.into_iter().filter(|problem| refuses_repeated || problem.0.related.is_empty()));
        if self.dialect.is_chosen && constraint.ty != constraint.ty.without_optional() {
            self.needs(Feature::OptionalAttributes, expr.span, || {
                Diagnostic::error(ConfigCode::InvalidType, expr.span)
            });
        }
        constraint
    }

    /// Converts the default to the variable's type. One that does not fit is reported at `span`, and becomes unknown.
    pub(super) fn settle_default(&mut self, variable: &mut Variable, span: Span) {
        let Some(default) = &mut variable.default else { return };
        let problem = Diagnostic::error(ConfigCode::InvalidDefault, span);
        let name = &variable.name.text;
        self.out.push(match variable.constraint.apply(default) {
            Ok(value) if variable.nullable || !value.is_null() => return *default = value,
            Ok(_) => problem
                .detail(format!("`{name}` has `nullable = false`, so its default cannot be null."))
                .help("give it another default, or remove `nullable = false`"),
            Err(error) => problem.detail(format!("The default does not fit the type of `{name}`: {error}.")),
        });
        *default = Value::ANY;
    }

    pub(super) fn locals(&mut self, block: &Block) -> Vec<Attribute> {
        let locals = self.arguments(&block.body, "a `locals` block");
        for local in locals.iter().filter(|_| block.body.json) {
            self.check_name(&local.name, "Invalid local value name");
        }
        locals
    }

    pub(super) fn output(&mut self, block: &Block) -> Output {
        let name = block.labels[0].clone();
        self.check_name(&name, "Invalid output name");
        let content = self.content(&block.body, &OUTPUT);
        self.require("value", &content, &block.body, &OUTPUT);
        self.text(&content, "description");
        self.refuse_postconditions(&content);
        Output {
            name,
            header: block.header,
            value: content.expr("value"),
            constraint: content.get("type").map(|attribute| self.type_constraint(&attribute.value)),
            sensitive: self.flag(&content, "sensitive").unwrap_or(false),
            ephemeral: self.flag(&content, "ephemeral").unwrap_or(false),
            deprecated: self.deprecation(&content, "Invalid `deprecated` attribute", None),
            deprecated_at: content.get("deprecated").map(Attribute::span),
            preconditions: self.conditions(&content, "precondition"),
            depends_on: self.reference_list(content.get("depends_on")),
        }
    }

    fn refuse_postconditions(&mut self, content: &Content) {
        for block in content.all("postcondition") {
            self.out.push(
                Diagnostic::error(ConfigCode::Misplaced, block.kind.span)
                    .summary("Postconditions are not allowed")
                    .detail("An output is checked only before its value is computed.")
                    .help("make it a precondition:\nprecondition {"),
            );
        }
    }
}
