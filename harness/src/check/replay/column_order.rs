//! The order of a merged matrix's columns.

use std::collections::HashSet;

use crate::corpus::release_id::ReleaseId;

/// Every release once, in an order that keeps each part's own. What no part decides goes by product and age.
///
/// Where parts contradict each other, the first is followed.
pub(super) fn merged(mut parts: Vec<Vec<String>>) -> Vec<String> {
    let mut order = Vec::new();
    loop {
        let waiting: HashSet<&String> = parts.iter().flat_map(|part| part.iter().skip(1)).collect();
        let mut heads = parts.iter().filter_map(|part| part.first());
        let ready = heads.clone().filter(|head| !waiting.contains(head));
        let oldest = ready.min_by_key(|name| (name.parse::<ReleaseId>().ok(), *name));
        let Some(next) = oldest.or(heads.next()).cloned() else { return order };
        parts.iter_mut().for_each(|part| part.retain(|name| *name != next));
        order.push(next);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_part_keeps_its_order_and_the_rest_goes_by_age() {
        let names = |minors: &[u8]| minors.iter().map(|minor| format!("terraform@1.{minor}.0")).collect::<Vec<_>>();
        let merged = |parts: &[&[u8]]| super::merged(parts.iter().map(|part| names(part)).collect());
        assert_eq!(merged(&[&[15], &[9], &[10]]), names(&[9, 10, 15]));
        assert_eq!(merged(&[&[3, 1], &[3, 2, 1], &[4]]), names(&[3, 2, 1, 4]));
        assert_eq!(merged(&[&[2, 1], &[1, 2]]), names(&[2, 1]));
    }
}
