//! Binary search over versions, some of which cannot be tried. Versions are their indexes here.

use std::collections::BTreeSet;

/// How many failed versions may lie in the span before those between two of them are taken to fail too.
const MOST_FAILED: usize = 8;

/// The version nearest to the start of `order` that can be tried, given that those which cannot lie together.
pub(super) fn first_that_runs(order: &[usize], mut runs: impl FnMut(usize) -> bool) -> Option<usize> {
    let last = order.len().checked_sub(1)?;
    let (mut failed, mut at) = (0, 0);
    // Strides double, but never pass half of what is left: the far end may not run either.
    while !runs(order[at]) {
        if at == last {
            return None;
        }
        (failed, at) = (at, at + (at + 1).min((last - at).div_ceil(2)));
    }
    while at > failed + 1 {
        let middle = at.midpoint(failed);
        *(if runs(order[middle]) { &mut at } else { &mut failed }) = middle;
    }
    Some(order[at])
}

/// Narrows the span from `old`, which has the old result, to `new`, which has another.
///
/// `is_old` gives nothing for a version that cannot be tried. Only such versions are left between the two.
pub(crate) fn narrow(mut old: usize, mut new: usize, mut is_old: impl FnMut(usize) -> Option<bool>) -> (usize, usize) {
    let mut failed = BTreeSet::new();
    loop {
        let tried: Vec<usize> = [old].into_iter().chain(failed.range(old..new).copied()).chain([new]).collect();
        let gaps = tried.windows(2).map(|pair| (pair[0], pair[1])).filter(|(start, end)| end - start > 1);
        let open = gaps.filter(|(start, end)| *start == old || *end == new || tried.len() - 2 < MOST_FAILED);
        let Some((start, end)) = open.max_by_key(|(start, end)| end - start) else { return (old, new) };
        let middle = start.midpoint(end);
        match is_old(middle) {
            Some(true) => old = middle,
            Some(false) => new = middle,
            None => _ = failed.insert(middle),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{first_that_runs, narrow};

    /// The span that is left of 257 versions, and how many were tried.
    fn search(change: usize, runs: impl Fn(usize) -> bool) -> ((usize, usize), usize) {
        let mut tries = 0;
        let span = narrow(0, 256, |version| {
            tries += 1;
            runs(version).then_some(version < change)
        });
        (span, tries)
    }

    #[test]
    fn any_change_is_found_in_a_logarithmic_number_of_tries() {
        for change in 1..=256 {
            assert_eq!(search(change, |_| true), ((change - 1, change), 8));
        }
    }

    #[test]
    fn versions_that_cannot_run_are_stepped_over() {
        let scattered = |version: usize| version % 7 != 2;
        let together = |version: usize| !(60..200).contains(&version);
        for runs in [scattered, together] {
            for change in 1..=256 {
                let expected = ((0..change).rfind(|it| runs(*it)).unwrap(), (change..).find(|it| runs(*it)).unwrap());
                let (span, tries) = search(change, runs);
                assert!(span == expected && tries <= 24, "{change}: {span:?} in {tries} tries");
            }
        }
    }

    #[test]
    fn an_end_that_cannot_run_moves_inwards() {
        let order: Vec<usize> = (0..256).collect();
        for first in 0..=256 {
            let mut tries = 0;
            let found = first_that_runs(&order, |version| {
                tries += 1;
                version >= first
            });
            assert!(found == (first < 256).then_some(first) && tries <= 18, "{first}: {found:?} in {tries} tries");
        }
    }
}
