//! Joins what was found from several root modules, which may reach one file by several paths.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use tfcase_validator::internal::{Coverage, ModuleCoverage};
use tfcase_validator::{Finding, Report};

use crate::corpus::disk::DiskFiles;

/// Asks the file system once where each path leads.
pub(super) struct RealPaths<'a> {
    disk: &'a DiskFiles,
    known: RefCell<HashMap<String, Rc<Path>>>,
}

impl<'a> RealPaths<'a> {
    pub(super) fn new(disk: &'a DiskFiles) -> Self {
        Self { disk, known: RefCell::default() }
    }

    pub(super) fn of(&self, path: &str) -> Rc<Path> {
        self.known.borrow_mut().entry(path.into()).or_insert_with(|| self.disk.real(path).into()).clone()
    }
}

/// Each mistake once. Where callers word it differently, as for their provider versions, the surest is kept.
pub(super) fn findings(reports: &[Report], real: &RealPaths) -> Report {
    let mistake = |finding: &Finding| {
        let at = finding.location.as_ref()?;
        Some((real.of(at.file()), at.bytes(), finding.code, finding.subject.clone()))
    };
    let all = || reports.iter().enumerate().flat_map(|(at, it)| it.findings().iter().map(move |finding| (at, finding)));
    let mut best = HashMap::new();
    for (report, finding) in all() {
        let rank = (finding.severity, finding.in_doubt, path(finding).starts_with(".."), report, path(finding));
        best.entry(mistake(finding)).and_modify(|best| *best = rank.min(*best)).or_insert(rank);
    }
    let is_kept = |(report, finding): &(usize, &Finding)| {
        let (.., best_report, best_path) = best[&mistake(finding)];
        finding.location.is_none() || (best_report, best_path) == (*report, path(finding))
    };
    all().filter(is_kept).map(|(_, finding)| finding.clone()).collect()
}

fn path(finding: &Finding) -> &str {
    finding.location.as_ref().map_or("", |at| at.file())
}

/// Counts each block once, as far as it was checked through any of its callers.
pub(super) fn coverage(modules: impl Iterator<Item = ModuleCoverage>, real: &RealPaths) -> BTreeMap<Coverage, usize> {
    let mut best: HashMap<_, Vec<Coverage>> = HashMap::new();
    for ModuleCoverage { folder, blocks } in modules {
        let known = best.entry(real.of(&folder)).or_insert_with(|| blocks.clone());
        known.iter_mut().zip(blocks).for_each(|(known, block)| *known = block.min(*known));
    }
    let mut counts = BTreeMap::new();
    best.into_values().flatten().for_each(|coverage| *counts.entry(coverage).or_default() += 1);
    counts
}
