//! Finds the name that a misspelt one was meant to be.

use std::cell::Cell;

/// Each search for a near name reads all the names, so only so many are made among one set of them.
#[derive(Default)]
pub(crate) struct Searches(Cell<usize>);

impl Searches {
    /// Whether one more may be made. It is counted.
    pub(crate) fn allow(&self) -> bool {
        const MOST: usize = 100;
        self.0.replace(self.0.get() + 1) < MOST
    }
}

/// The candidate nearest to `written`, if it is near enough to be a slip. Ties go to the first by name.
pub fn closest<S: AsRef<str>>(written: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_NAME: usize = 128;
    if written.len() > LONGEST_NAME {
        return None;
    }
    let folded = written.to_lowercase();
    let allowed = (written.chars().count() / 3).min(3);
    candidates
        .into_iter()
        .filter(|name| name.as_ref() != written && name.as_ref().len().abs_diff(written.len()) <= allowed)
        .map(|name| (strsim::osa_distance(&folded, &name.as_ref().to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by(|a, b| (a.0, a.1.as_ref()).cmp(&(b.0, b.1.as_ref())))
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn suggests_slips_only() {
        assert_eq!(closest("instnace_type", ["instance_state", "instance_type"]), Some("instance_type"));
        assert_eq!(closest("AMI", ["ami", "arn"]), Some("ami"));
        assert_eq!(closest("a", ["b"]), None);
        assert_eq!(closest("user_data", ["metadata"]), None);
    }
}
