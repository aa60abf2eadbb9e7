//! What differs between the releases of Terraform and OpenTofu. The differences are rows in three tables: features,
//! behaviours and headlines. A rule asks for a row by name, and never for a product or a version.

mod behaviours;
mod features;
mod headlines;
mod product;
mod target;

pub(crate) use behaviours::Behaviour;
pub(crate) use features::Feature;
pub use product::Product;
pub use target::{Target, UnknownTarget};

use crate::diagnostic::Diagnostic;

/// The language in which a module is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Dialect {
    pub target: Target,
    /// The target was given or detected. If not, no diagnostic speaks of other releases.
    pub is_chosen: bool,
}

/// The minor releases of one product that a row holds for: from the first, up to but not with the second.
#[derive(Clone, Copy, Debug)]
struct Minors(u64, u64);

const NEVER: Minors = Minors(0, 0);
const ALWAYS: Minors = since(0);

const fn since(minor: u64) -> Minors {
    Minors(minor, u64::MAX)
}

const fn before(minor: u64) -> Minors {
    Minors(0, minor)
}

/// The releases of Terraform, and then those of OpenTofu.
#[derive(Clone, Copy, Debug)]
struct Releases(Minors, Minors);

impl Releases {
    fn of(self, product: Product) -> std::ops::Range<u64> {
        let Minors(first, end) = match product {
            Product::Terraform => self.0,
            Product::OpenTofu => self.1,
        };
        first..end
    }

    fn contain(self, target: Target) -> bool {
        self.of(target.product()).contains(&target.minor())
    }
}

impl Dialect {
    pub(crate) fn chosen(target: Target) -> Self {
        Self { target, is_chosen: true }
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        feature.is_in(self.target)
    }

    pub(crate) fn does(self, behaviour: Behaviour) -> bool {
        behaviour.releases().contain(self.target)
    }

    /// Adds who has a feature to the error that a release gives for lack of it.
    pub(crate) fn lacking(self, feature: Feature, error: Diagnostic) -> Diagnostic {
        let (own, what) = (self.target.product(), feature.description());
        let first = |product| Some((product, feature.first_minor(product)?));
        let Some((product, minor)) = first(own).or_else(|| first(own.other())).filter(|_| self.is_chosen) else {
            return error;
        };
        let (target, title) = (self.target.title(), product.title());
        if product == own {
            let detail = format!("{title} 1.{minor} brought {what}, and this is checked as {target}.");
            error.detail(detail).help(format!("do without it, or move to {title} 1.{minor} or later"))
        } else {
            let detail = format!("Only {title} has {what}, and this is checked as {target}.");
            error
                .detail(detail)
                .help(format!("if this is written for {title}, set the target to `{}`", product.newest()))
        }
    }
}
