//! Shows the value of an expression as `terraform console` does, so that the two can be compared.

use crate::config::{Environment, Loaders, ModuleValues, Tree};
use crate::diagnostic::Diagnostics;
use crate::eval::{self, Budget, Target};
use crate::resolve::Providers;
use crate::schema::Schemas;
use crate::source::{Files, Sources};
use crate::syntax;
use crate::value::{Data, Marks, Type, Value};

/// The root module's variables, all unknown, and its constant local values.
pub struct Console<'a> {
    files: &'a dyn Files,
    tree: Tree,
    schemas: Schemas,
}

impl<'a> Console<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self {
            files,
            tree: Loaders::new(files).speaking(Default::default()).tree(
                ".",
                &Default::default(),
                &mut Diagnostics::new(),
            ),
            schemas: Schemas::embedded(),
        }
    }

    /// The value, as it is printed that far to the right, and its type. `None` if the expression has an error.
    pub fn show(&self, expression: &str, indent: usize) -> Option<(String, String)> {
        // A template that is one interpolation has that expression's value, unconverted.
        let expr =
            syntax::parse_template(&Sources::default().add("console".into(), format!("${{{expression}}}"))).ok()?;
        let mut errors = Diagnostics::new();
        let providers = Providers::new(&self.schemas, &self.tree);
        let environment = Environment { providers: Some(&providers), ..Environment::at_init(self.files, ".") };
        let values = ModuleValues::new(&environment, &self.tree.root.module);
        for (name, variable) in &values.module.variables {
            values.set(Target::Variable(name.clone()), Value::unknown(variable.constraint.ty.clone()));
        }
        for (name, local) in &values.module.locals {
            values.set(Target::Local(name.clone()), eval::constant(&local.value, &mut Vec::new()));
        }
        let value = values.scope().evaluate(&expr, &[], &Budget::default(), &mut errors);
        errors.is_empty().then(|| (shown(&value, indent), shown_type(&value.ty())))
    }
}

fn shown(value: &Value, indent: usize) -> String {
    let lines = |open, lines: Vec<String>, close| {
        let inside: String = lines.iter().map(|line| format!("\n{}{line}", " ".repeat(indent + 2))).collect();
        let end = if lines.is_empty() { String::new() } else { format!("\n{}", " ".repeat(indent)) };
        format!("{open}{inside}{end}{close}")
    };
    let bare = match value.data() {
        Data::Unknown(..) => return "(known after apply)".into(),
        _ if value.marks().has(Marks::SENSITIVE) => return "(sensitive value)".into(),
        _ if value.marks().has(Marks::EPHEMERAL) => return "(ephemeral value)".into(),
        Data::Null(ty) if ty.is_primitive() => return format!("to{ty}(null)"),
        Data::Null(_) => "null".into(),
        Data::Bool(value) => value.to_string(),
        Data::Number(number) => number.to_string(),
        Data::String(text) if text.contains('\n') => {
            let body: String = text.split('\n').chain(["EOT"]).map(|line| format!("\n{:indent$}{line}", "")).collect();
            format!("<<{}EOT{body}", if indent > 0 { "-" } else { "" })
        }
        Data::String(text) => quoted(text),
        Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
            lines('[', items.iter().map(|item| shown(item, indent + 2) + ",").collect(), ']')
        }
        Data::Map(fields) | Data::Object(fields) => {
            let field =
                |(key, value): (&crate::source::Text, _)| format!("{} = {}", quoted(key), shown(value, indent + 2));
            lines('{', fields.iter().map(field).collect(), '}')
        }
    };
    match value.ty() {
        Type::List(_) => format!("tolist({bare})"),
        Type::Set(_) => format!("toset({bare})"),
        Type::Map(_) => format!("tomap({bare})"),
        _ => bare,
    }
}

fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '\n' | '\r' | '\t' | '"' | '\\' => c.escape_default().to_string(),
        _ if c.is_ascii_control() => format!("\\x{:02x}", c as u32),
        _ if c.is_control() || c == '\u{feff}' => format!("\\u{:04x}", c as u32),
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn shown_type(ty: &Type) -> String {
    match ty {
        Type::Any => "dynamic".into(),
        Type::Bool | Type::Number | Type::String => ty.to_string(),
        Type::List(element) => format!("list({})", shown_type(element)),
        Type::Set(element) => format!("set({})", shown_type(element)),
        Type::Map(element) => format!("map({})", shown_type(element)),
        Type::Tuple(tuple) => format!("tuple([{}])", tuple.iter().map(shown_type).collect::<Vec<_>>().join(", ")),
        Type::Object(object) => {
            let fields: Vec<_> =
                object.fields().iter().map(|it| format!("{}: {}", it.name, shown_type(&it.ty))).collect();
            format!("object({{{}}})", fields.join(", "))
        }
    }
}
