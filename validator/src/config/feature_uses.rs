//! The features that a tree uses, and whether every release that its `required_version` admits has them.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::{Module, Tree};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, SyntaxCode};
use crate::dialect::{Feature, Target};
use crate::schema::Constraints;
use crate::source::Span;

/// The first use of each feature in one module.
#[derive(Clone, Debug, Default)]
pub(crate) struct FirstUses(BTreeMap<Feature, Span>);

impl FirstUses {
    pub(crate) fn add(&mut self, feature: Feature, span: Span) {
        self.0.entry(feature).and_modify(|first| *first = span.min(*first)).or_insert(span);
    }
}

/// The uses that show only in evaluation, by module.
#[derive(Default)]
pub(crate) struct EvaluatedUses(RefCell<BTreeMap<*const Module, FirstUses>>);

impl EvaluatedUses {
    pub(super) fn add(&self, module: &Module, feature: Feature, span: Span) {
        self.0.borrow_mut().entry(module).or_default().add(feature, span);
    }

    /// A module is held to its own `required_version`; one that has none, to those of the rest of the tree.
    pub(crate) fn report(&self, tree: &Tree, out: &mut Diagnostics) {
        let (modules, dialect) = (tree.modules(), tree.root.module.dialect);
        if !dialect.is_chosen {
            return;
        }
        let oldest = |promising: &[&Module]| {
            let (first, all) = required_version(promising)?;
            Some((Target::oldest(dialect.target.product(), &all)?, first))
        };
        let oldest_of_tree = oldest(&modules);
        for module in modules {
            let mut uses = self.0.borrow().get(&std::ptr::from_ref(module)).cloned().unwrap_or_default();
            module.features.0.iter().for_each(|(feature, span)| uses.add(*feature, *span));
            let oldest = oldest(&[module]).or(oldest_of_tree);
            for (feature, span) in uses.0 {
                if dialect.has(feature) {
                    out.extend(oldest.and_then(|(oldest, required)| not_required(feature, span, oldest, required)));
                } else if feature == Feature::NamespacedFunctions {
                    // A syntax error, so no `try` excuses it.
                    let error = Diagnostic::error(SyntaxCode::MissingNewline, span).cause("This name cannot be read");
                    out.push(dialect.lacking(feature, error));
                }
            }
        }
    }
}

/// The first `required_version` of these modules, and what all of them ask for together.
pub(super) fn required_version(modules: &[&Module]) -> Option<(Span, Constraints)> {
    let all = modules.iter().flat_map(|module| &module.required_versions).cloned();
    all.reduce(|(first, all), (_, more)| (first, all.and(more)))
}

/// The warning for a tree that only a release before 1.0 can run.
pub(crate) fn older_language(tree: &Tree) -> Option<Diagnostic> {
    let (span, required) = required_version(&tree.modules())?;
    Target::are_all_later(&required).then(|| {
        Diagnostic::warning(ConfigCode::CoreVersion, span)
            .summary("Not checked: written for a release before Terraform 1.0")
            .help("upgrade it, or name it under `exclude` in .tfcase.yaml")
            .detail("tfcase does not speak the language of those releases.")
    })
}

fn not_required(feature: Feature, span: Span, oldest: Target, required: Span) -> Option<Diagnostic> {
    let product = oldest.product();
    let minor = feature.first_minor(product).filter(|_| !feature.is_in(oldest))?;
    let detail = format!(
        "{} 1.{minor} brought {}, and `required_version` admits earlier releases, such as {}.",
        product.title(),
        feature.description(),
        oldest.title()
    );
    let warning = Diagnostic::warning(ConfigCode::LaterFeature, span).detail(detail).related(required, "required here");
    Some(warning.help(format!("raise the lower bound:\nrequired_version = \">= 1.{minor}\"")))
}
