//! Terraform and OpenTofu.

use super::Target;

/// One of the two programs that read the language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Product {
    Terraform,
    OpenTofu,
}

struct Facts {
    name: &'static str,
    program: &'static str,
    title: &'static str,
    registry: &'static str,
    /// Each minor release of version 1, with its last patch.
    minors: &'static [(u64, u64)],
    /// The first minor that has been compared with the validator.
    oldest_target: u64,
}

const TERRAFORM: Facts = Facts {
    name: "terraform",
    program: "terraform",
    title: "Terraform",
    registry: "registry.terraform.io",
    minors: &[
        (0, 11),
        (1, 9),
        (2, 9),
        (3, 10),
        (4, 7),
        (5, 7),
        (6, 6),
        (7, 5),
        (8, 5),
        (9, 8),
        (10, 5),
        (11, 4),
        (12, 2),
        (13, 5),
        (14, 9),
        (15, 5),
    ],
    oldest_target: 3,
};

const OPENTOFU: Facts = Facts {
    name: "opentofu",
    program: "tofu",
    title: "OpenTofu",
    registry: "registry.opentofu.org",
    minors: &[(6, 3), (7, 10), (8, 11), (9, 4), (10, 7), (11, 5)],
    oldest_target: 9,
};

impl Product {
    fn facts(self) -> &'static Facts {
        match self {
            Self::Terraform => &TERRAFORM,
            Self::OpenTofu => &OPENTOFU,
        }
    }

    /// The product with this [`name`](Self::name) or [`program`](Self::program).
    pub fn named(name: &str) -> Option<Self> {
        [Self::Terraform, Self::OpenTofu].into_iter().find(|it| [it.name(), it.program()].contains(&name))
    }

    /// `terraform` or `opentofu`.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// `terraform` or `tofu`.
    pub fn program(self) -> &'static str {
        self.facts().program
    }

    /// The latest release that the validator knows.
    pub fn newest(self) -> Target {
        self.releases().next_back().expect("a product has releases")
    }

    pub(crate) fn title(self) -> &'static str {
        self.facts().title
    }

    /// The host of a provider whose address names none.
    pub(crate) fn registry(self) -> &'static str {
        self.facts().registry
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Terraform => Self::OpenTofu,
            Self::OpenTofu => Self::Terraform,
        }
    }

    /// Each release of version 1 that the validator knows, the oldest first.
    pub(super) fn releases(self) -> impl DoubleEndedIterator<Item = Target> {
        let patches = move |&(minor, last)| (0..=last).map(move |patch| Target::of(self, minor, patch));
        self.facts().minors.iter().flat_map(patches)
    }

    /// The minors that may be asked for.
    pub(super) fn targets(self) -> std::ops::RangeInclusive<u64> {
        self.facts().oldest_target..=self.newest().minor()
    }
}
