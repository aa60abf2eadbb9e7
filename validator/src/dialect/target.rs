//! One release, as `--target` names it and as `required_version` selects it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Product;
use crate::schema::{Constraints, Version};

/// The release whose language the validator speaks. The default is Terraform 1.15.5.
///
/// ```
/// use tfcase_validator::{Product, Target};
///
/// assert_eq!("terraform@1.5".parse::<Target>()?.to_string(), "terraform@1.5.7");
/// assert_eq!("opentofu".parse::<Target>()?, Product::OpenTofu.newest());
/// assert!("terraform@0.12.31".parse::<Target>().is_err());
/// # Ok::<(), tfcase_validator::UnknownTarget>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target {
    product: Product,
    minor: u64,
    patch: u64,
}

/// A text that names no release whose language the validator speaks.
#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "`{}` is not a target; name one of {} or {}, such as {}",
    .0.escape_debug(), range_of(Product::Terraform), range_of(Product::OpenTofu), Product::OpenTofu.newest()
)]
pub struct UnknownTarget(String);

fn range_of(product: Product) -> String {
    format!("{}@1.{} to 1.{}", product.name(), product.targets().start(), product.targets().end())
}

impl Target {
    pub(super) fn of(product: Product, minor: u64, patch: u64) -> Self {
        Self { product, minor, patch }
    }

    pub fn product(self) -> Product {
        self.product
    }

    /// Whether both are of one minor release, and so differ only in which `required_version` admits them.
    pub fn has_language_of(self, other: Self) -> bool {
        (self.product, self.minor) == (other.product, other.minor)
    }

    /// As a sentence names it: `Terraform 1.15.5`.
    pub fn title(self) -> String {
        format!("{} {}", self.product.title(), self.version())
    }

    pub(super) fn minor(self) -> u64 {
        self.minor
    }

    fn version(self) -> Version {
        Version::of_release([1, self.minor, self.patch])
    }

    /// Whether its minor came after the last that the tables know.
    pub(crate) fn is_ahead(self) -> bool {
        self.minor > self.product.newest().minor
    }

    pub(crate) fn meets(self, required: &Constraints) -> bool {
        required.allows(&self.version())
    }

    /// The latest known release that is admitted; or else the earliest of version 1 that the constraints point to.
    pub(crate) fn nearest(product: Product, required: &Constraints) -> Option<Self> {
        let named = required.bounds().filter(|[major, ..]| *major == 1);
        let later = named.flat_map(|[_, minor, patch]| [patch, patch.saturating_add(1)].map(|it| (minor, it)));
        let later = later.map(|(minor, patch)| Self::of(product, minor, patch));
        let first = product.releases().next()?;
        let known = product.releases().rfind(|release| release.meets(required));
        known.or_else(|| later.filter(|release| *release > first && release.meets(required)).min())
    }

    /// Whether the constraints admit a release of Terraform, but only before 1.0.
    pub(crate) fn are_all_later(required: &Constraints) -> bool {
        let named = required.bounds().filter(|[major, ..]| *major == 0);
        let mut earlier = named.chain((0..=15).map(|minor| [0, minor, u64::MAX])).map(Version::of_release);
        Self::nearest(Product::Terraform, required).is_none() && earlier.any(|version| required.allows(&version))
    }

    /// The earliest known release that is admitted.
    pub(crate) fn oldest(product: Product, required: &Constraints) -> Option<Self> {
        product.releases().find(|release| release.meets(required))
    }
}

impl Default for Target {
    fn default() -> Self {
        Product::Terraform.newest()
    }
}

/// Reads `terraform@1.5.7`. Where the patch or the whole version is left out, the latest known is meant.
impl FromStr for Target {
    type Err = UnknownTarget;

    fn from_str(text: &str) -> Result<Self, UnknownTarget> {
        let read = || {
            let Some((name, version)) = text.split_once('@') else { return Product::named(text).map(Product::newest) };
            let product = Product::named(name)?;
            let number = |digits: &str| digits.parse::<u64>().ok().filter(|_| !digits.starts_with('+'));
            match version.split('.').map(number).collect::<Option<Vec<_>>>()?[..] {
                [1, minor] => product.releases().rfind(|release| release.minor == minor),
                [1, minor, patch] => Some(Self::of(product, minor, patch)),
                _ => None,
            }
        };
        read()
            .filter(|target| target.product.targets().contains(&target.minor))
            .ok_or_else(|| UnknownTarget(text.into()))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}@{}", self.product.name(), self.version()))
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Target {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(TargetVisitor)
    }
}

/// Only an error that is made while the text is visited gets the text's line.
struct TargetVisitor;

impl de::Visitor<'_> for TargetVisitor {
    type Value = Target;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a release, such as {}", Product::OpenTofu.newest())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Target, E> {
        text.parse().map_err(E::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::{Constraints, Product, Target};

    #[test]
    fn constraints_select_the_nearest_release() {
        for (required, nearest) in [
            (">= 1.0", Some("terraform@1.15.5")),
            ("~> 1.5.0", Some("terraform@1.5.7")),
            ("1.9.2", Some("terraform@1.9.2")),
            (">= 0.13, < 1.10", Some("terraform@1.9.8")),
            ("!= 1.15.5", Some("terraform@1.15.4")),
            (">= 1.15.6", Some("terraform@1.15.6")),
            ("> 1.15.5, < 2", Some("terraform@1.15.6")),
            ("~> 1.17", Some("terraform@1.17.0")),
            ("~> 0.12", None),
            (">= 2", None),
            ("> 1.9, < 1.4", None),
        ] {
            let found = Target::nearest(Product::Terraform, &Constraints::parse(required).unwrap());
            assert_eq!(found.map(|target| target.to_string()).as_deref(), nearest, "{required}");
        }
    }

    #[test]
    fn only_a_known_language_can_be_asked_for() {
        for text in ["", "tf", "terraform@", "terraform@1", "terraform@1.2.9", "terraform@1.16", "opentofu@1.15.5"] {
            assert!(text.parse::<Target>().is_err(), "{text}");
        }
        assert_eq!("tofu@1.11.2".parse::<Target>().unwrap().title(), "OpenTofu 1.11.2");
    }
}
