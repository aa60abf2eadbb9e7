//! Chooses the folders to start from, so that a called folder is checked only through its callers.

use std::cmp::Reverse;
use std::collections::HashSet;

use tfcase_validator::internal::{Folder, Reach};

use super::RealPaths;

/// Those that nothing calls, those that are deployed, and one of each ring of folders that only call each other.
pub(super) fn choose<'a, 'f>(folders: &[&'a Folder<'f>], reaches: Vec<Reach>, real: &RealPaths) -> Vec<&'a Folder<'f>> {
    let called: HashSet<_> = reaches.iter().flat_map(|reach| &reach.called).map(|path| real.of(path)).collect();
    let mut candidates: Vec<_> = folders.iter().copied().zip(reaches).collect();
    candidates.sort_by_cached_key(|(folder, reach)| {
        (called.contains(&real.of(folder.path)) && !reach.is_deployed).then_some(Reverse(reach.called.len()))
    });
    let (mut roots, mut covered) = (Vec::new(), HashSet::new());
    for (folder, reach) in candidates {
        if covered.insert(real.of(folder.path)) || reach.is_deployed {
            covered.extend(reach.called.iter().map(|path| real.of(path)));
            roots.push(folder);
        }
    }
    roots
}
