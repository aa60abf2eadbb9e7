//! Flags that follow a value through every expression.

use std::ops::{BitOr, BitOrAssign};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks(u8);

impl Marks {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const SENSITIVE: Self = Self(1);
    pub(crate) const EPHEMERAL: Self = Self(2);

    pub(crate) fn of(sensitive: bool, ephemeral: bool) -> Self {
        let mark = |set, mark| if set { mark } else { Self::NONE };
        mark(sensitive, Self::SENSITIVE) | mark(ephemeral, Self::EPHEMERAL)
    }

    pub(crate) fn has(self, mark: Self) -> bool {
        self.0 & mark.0 != 0
    }

    pub(crate) fn without(self, marks: Self) -> Self {
        Self(self.0 & !marks.0)
    }
}

impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Marks {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
