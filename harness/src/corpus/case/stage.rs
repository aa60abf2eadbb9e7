//! How far an engine takes a case.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The command of Terraform that a case is about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// Every variable is unknown.
    #[default]
    Validate,
    /// The first plan, from an empty state: variables have values, and blocks have instances.
    Plan,
}

impl Stage {
    pub(crate) fn is_validate(&self) -> bool {
        *self == Self::Validate
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
