//! The stable name of each kind of mistake. Every stage keeps its own table.

/// Declares one stage's codes: `Variant = "kebab-name", "Terraform's headline";`.
macro_rules! codes {
    ($table:ident { $($variant:ident = $name:literal, $headline:literal;)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum $table { $($variant),* }

        impl $table {
            pub(super) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(super) fn row(self) -> (&'static str, &'static str) {
                match self { $(Self::$variant => ($name, $headline)),* }
            }
        }
    };
}

/// Joins the stages' tables into one enum.
macro_rules! stages {
    ($($stage:ident($table:ident)),*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        enum Table { $($stage($table)),* }

        $(impl From<$table> for Code {
            fn from(code: $table) -> Self { Code(Table::$stage(code)) }
        })*

        impl Code {
            /// Every code, stage by stage.
            pub fn all() -> impl Iterator<Item = Code> {
                std::iter::empty()$(.chain($table::ALL.iter().map(|&code| code.into())))*
            }

            fn row(self) -> (&'static str, &'static str) {
                match self.0 { $(Table::$stage(code) => code.row()),* }
            }
        }
    };
}

mod check;
mod config;
mod decode;
mod eval;
mod link;
mod plan;
mod schema;
mod syntax;

pub(crate) use {
    check::CheckCode, config::ConfigCode, decode::DecodeCode, eval::EvalCode, link::LinkCode, plan::PlanCode,
    schema::SchemaCode, syntax::SyntaxCode,
};

/// A kind of mistake, such as `dynamic-meta-block`. A code never changes its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(Table);

stages!(
    Syntax(SyntaxCode),
    Config(ConfigCode),
    Link(LinkCode),
    Schema(SchemaCode),
    Eval(EvalCode),
    Decode(DecodeCode),
    Check(CheckCode),
    Plan(PlanCode)
);

impl Code {
    /// The code with this kebab-case name.
    pub fn named(name: &str) -> Option<Code> {
        Self::all().find(|code| code.name() == name)
    }

    /// The kebab-case name.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn is_syntax(self) -> bool {
        matches!(self.0, Table::Syntax(_))
    }

    /// Whether it is for breaking a rule that was learnt from a provider.
    pub(crate) fn is_provider_rule(self) -> bool {
        use DecodeCode::{ConflictingArguments, MissingAlternative, MissingCompanion, RefusedSize, RefusedValue};
        matches!(
            self.0,
            Table::Decode(RefusedValue | RefusedSize | ConflictingArguments | MissingAlternative | MissingCompanion)
        )
    }

    /// The usual headline. One diagnostic may carry a more specific one, as Terraform's do.
    pub fn headline(self) -> &'static str {
        self.row().1
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn names_are_unique_and_kebab_case() {
        for code in Code::all() {
            assert_eq!(Code::named(code.name()), Some(code));
            assert!(code.name().bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'), "{code}");
        }
    }
}
