//! Reads the relation that an error claims, in the wordings of the older SDK and of the framework.

use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::internal::rules::RelationKind::{self, AtLeastOne, AtMostOne, RequiredWith};

use crate::engine::probe::session::Refusal;
use crate::engine::probe::tree::{Kind, NodeId, ROOT, Tree};

/// A relation as an error states it, not yet verified.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine::probe) struct Claim {
    pub kind: RelationKind,
    /// Where it is reported.
    pub owner: NodeId,
    /// In order.
    pub members: Vec<NodeId>,
    pub headline: String,
}

/// The members are in `list`, and for some wordings the `owner` is one of them too.
const WORDINGS: [(RelationKind, bool, &str); 13] = [
    (AtMostOne, true, r#"^"(?<owner>\S+)": conflicts with (?<list>\S+)"#),
    (AtMostOne, false, r#"^"(?<owner>\S+)": only one of `(?<list>[^`]+)` can be"#),
    (AtLeastOne, false, r#"^"(?<owner>\S+)": one of `(?<list>[^`]+)` must be"#),
    (RequiredWith, false, r#"^"(?<owner>\S+)": all of `(?<list>[^`]+)` must be"#),
    (AtLeastOne, false, r#"^The argument "(?<list>(?<owner>\S+))" is required"#),
    (AtMostOne, true, r#"^Attribute "(?<list>\S+)" cannot be specified when "(?<owner>\S+)" is specified"#),
    (RequiredWith, false, r#"^Attribute "(?<list>\S+)" must be specified when "(?<owner>\S+)" is specified"#),
    (AtLeastOne, true, r"^No attribute specified when one \(and only one\) of \[(?<list>\S+)\] is"),
    (AtMostOne, true, r"^\d+ attributes specified when one \(and only one\) of \[(?<list>\S+)\] is"),
    (AtLeastOne, true, r"^At least one attribute out of \[(?<list>\S+)\] must be"),
    (AtLeastOne, false, r"^Block (?<list>(?<owner>\S+)) must have a configuration value"),
    (AtLeastOne, false, r"^(?:Exactly|At least) one of these attributes must be configured: \[(?<list>\S+)\]"),
    (
        AtMostOne,
        false,
        r"^(?:Exactly one of these attributes must be configured|These attributes cannot be configured together): \[(?<list>\S+)\]",
    ),
];

const TOGETHER: &str = "These attributes must be configured together: [";

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| WORDINGS.iter().map(|(.., pattern)| Regex::new(pattern).expect("it is valid")).collect());

/// Whether an error is about what is set and what is not, and so says nothing of a value.
pub(in crate::engine::probe) fn is_about_presence(refusal: &Refusal) -> bool {
    const HEADLINES: [&str; 9] = [
        "Missing ",
        "Conflicting ",
        "Invalid combination of arguments",
        "Invalid Attribute Combination",
        "Invalid Block",
        "Required attribute is not set",
        "Value for unconfigurable attribute",
        "Invalid or unknown key",
        "Invalid Configuration for Read-Only Attribute",
    ];
    const OLD_ENDINGS: [&str; 4] =
        ["required field is not set", ": conflicts with ", "` must be specified", "` can be specified"];
    HEADLINES.iter().any(|headline| refusal.summary.starts_with(headline))
        || ["ConflictsWith", "ExactlyOne", "AtLeastOne", "RequiredWith"].contains(&refusal.summary.as_str())
        || OLD_ENDINGS.iter().any(|ending| refusal.summary.contains(ending))
}

/// Some wordings fit two relations. Verification keeps those that hold.
pub(super) fn claims(tree: &Tree, refusal: &Refusal) -> Vec<Claim> {
    // The first providers of protocol 5 say everything in the summary.
    let text = if refusal.detail.is_empty() { &refusal.summary } else { &refusal.detail };
    let claim = |kind, owner, mut members: Vec<NodeId>| {
        members.sort();
        members.dedup();
        Claim { kind, owner, members, headline: refusal.summary.clone() }
    };
    if let Some(list) = text.strip_prefix(TOGETHER).and_then(|rest| rest.strip_suffix(']')) {
        let members = resolve_all(tree, list).unwrap_or_default();
        return members.iter().map(|owner| claim(RequiredWith, *owner, members.clone())).collect();
    }
    let read = |(&(kind, with_owner, _), pattern): (&(RelationKind, bool, &str), &Regex)| {
        let found = pattern.captures(text)?;
        let list = found.name("list")?.as_str();
        let owner =
            match found.name("owner").map(|owner| owner.as_str()).or(list.split_once(".<").map(|(owner, _)| owner)) {
                Some(path) => resolve(tree, path.rsplit(',').next()?)??,
                // A check of the whole resource is reported at whichever member is set.
                None if !with_owner => ROOT,
                None => refusal.at,
            };
        let mut members = resolve_all(tree, list)?;
        members.extend(Some(owner).filter(|owner| with_owner && *owner != ROOT));
        // The schema says as much.
        let is_stated = members == [owner] && tree[owner].required;
        (!is_stated && members.len() > usize::from(kind == AtMostOne)).then(|| claim(kind, owner, members))
    };
    WORDINGS.iter().zip(PATTERNS.iter()).filter_map(read).collect()
}

/// A name that the type does not have is never set, and is left out.
fn resolve_all(tree: &Tree, list: &str) -> Option<Vec<NodeId>> {
    let nodes = list.split(',').map(|path| resolve(tree, path)).collect::<Option<Vec<_>>>()?;
    Some(nodes.into_iter().flatten().collect())
}

/// Reads `a.0.b` or `a[0].b.<.c`. Nothing if it leads to one element, of which rules cannot speak.
fn resolve(tree: &Tree, path: &str) -> Option<Option<NodeId>> {
    let mut steps = Vec::new();
    for step in path.split(['.', '[']) {
        match step {
            "<" => drop(steps.pop()?),
            step => steps.push(step),
        }
    }
    let is_index = |step: &str| ["0", "0]", "*]"].contains(&step);
    if steps.last().is_none_or(|last| is_index(last)) {
        return None;
    }
    let mut at = ROOT;
    for step in steps.into_iter().filter(|step| !is_index(step)) {
        if tree[at].kind != Kind::Object || step.ends_with(']') || step.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let Some(child) = tree.child(at, step) else { return Some(None) };
        at = child;
    }
    Some(Some(at))
}
