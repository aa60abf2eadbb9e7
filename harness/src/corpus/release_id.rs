//! The names of releases and providers. They end up in paths and in commands, so they are checked when made.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
pub use tfcase_validator::Product;
use tfcase_validator::Target;
use tfcase_validator::internal::Version;

pub(crate) use super::provider_name::ProviderName;

/// A text that names no release, version or provider.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadName(String);

impl BadName {
    pub(super) fn new(text: &str, wanted: &str) -> Self {
        Self(format!("`{text}` is not {wanted}"))
    }
}

/// One version of each of some providers.
pub(crate) type ProviderSet = BTreeMap<ProviderName, Version>;

/// Reads `aws@5.100.0`.
pub(crate) fn provider_at_version(text: &str) -> Result<(ProviderName, Version), BadName> {
    let wanted = "a provider and its version, such as aws@5.100.0";
    let (name, version) = text.split_once('@').ok_or_else(|| BadName::new(text, wanted))?;
    Ok((name.parse()?, Version::parse_whole(version).map_err(BadName)?))
}

/// `terraform@1.15.5`, or `terraform@1.15.5+aws@5.100.0`. The order is that of a history: by product, then by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ReleaseId {
    pub product: Product,
    pub version: Version,
    /// These win over the release's usual providers, and over a case's pins.
    pub providers: ProviderSet,
}

impl ReleaseId {
    /// With its usual providers.
    pub(crate) fn new(product: Product, version: Version) -> Self {
        Self { product, version, providers: ProviderSet::new() }
    }

    /// Its language, if the built-in validator speaks that.
    pub(crate) fn target(&self) -> Option<Target> {
        format!("{}@{}", self.product.name(), self.version).parse().ok()
    }
}

impl FromStr for ReleaseId {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let mut parts = text.split('+');
        let release = parts.next().and_then(|release| release.split_once('@'));
        let (product, version) = release
            .and_then(|(product, version)| Some((Product::named(product)?, version)))
            .ok_or_else(|| BadName::new(text, "a release, such as terraform@1.15.5 or opentofu@1.11.5"))?;
        Ok(Self {
            product,
            version: Version::parse_whole(version).map_err(BadName)?,
            providers: parts.map(provider_at_version).collect::<Result<_, _>>()?,
        })
    }
}

impl fmt::Display for ReleaseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let providers: String = self.providers.iter().map(|(name, version)| format!("+{name}@{version}")).collect();
        f.pad(&format!("{}@{}{providers}", self.product.name(), self.version))
    }
}

macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl TryFrom<String> for $name {
            type Error = BadName;

            fn try_from(text: String) -> Result<Self, BadName> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(name: $name) -> Self {
                name.to_string()
            }
        }
    )*};
}
stored_as_text!(ProviderName, ReleaseId);

#[cfg(test)]
mod tests {
    use super::ReleaseId;

    #[test]
    fn releases_sort_by_product_and_age() {
        let sorted = [
            "terraform@0.11.14",
            "terraform@1.9.8",
            "terraform@1.15.5",
            "terraform@1.15.5+aws@5.100.0",
            "terraform@1.16.0-beta1",
            "terraform@1.16.0",
            "opentofu@1.9.1",
        ];
        let mut ids: Vec<ReleaseId> = sorted.iter().rev().map(|text| text.parse().unwrap()).collect();
        ids.sort();
        assert_eq!(ids.iter().map(ToString::to_string).collect::<Vec<_>>(), sorted);
    }

    #[test]
    fn a_name_cannot_hold_a_path_or_a_range() {
        for text in
            ["terraform@1.15", "terraform@../1.2.3", "terraform@1.2.3-a/b", "terraform@1.2.3+a b@1.0.0", "tf@1.2.3"]
        {
            assert!(text.parse::<ReleaseId>().is_err(), "{text}");
        }
    }
}
