//! Which arguments and blocks may be set together.

use super::Checker;
use super::given::{Given, Object};
use super::wording::listed;
use crate::diagnostic::{DecodeCode, Diagnostic, SubjectKind};
use crate::schema::rules::{Relation, RelationKind};

/// Whether a member of a relation is set.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Presence {
    Absent,
    /// It is set, but empty, zero or false.
    Blank,
    Set,
    Unknown,
}

impl Presence {
    fn of(given: &Given) -> Self {
        match () {
            () if !given.is_known() => Self::Unknown,
            () if given.is_blank() => Self::Blank,
            () => Self::Set,
        }
    }

    /// Of the member at a path from an object: `a`, `b/c`, `../d`.
    fn at(object: &Object, path: &str) -> Self {
        let (name, rest) = path.split_once('/').map_or((path, None), |(name, rest)| (name, Some(rest)));
        if let ("..", Some(rest)) = (name, rest) {
            let outer = object.outer().filter(|_| object.standing.is_certain);
            return outer.map_or(Self::Unknown, |outer| Self::at(outer, rest));
        }
        match (object.member(name), rest) {
            (None, _) if object.is_whole() => Self::Absent,
            (Some(given), None) => Self::of(&given),
            // The provider was asked about one block only.
            (Some(given), Some(rest)) if given.is_known() => {
                let mut found = Vec::new();
                given.each_object(&mut |inner| found.push(Self::at(inner, rest)));
                if let [only] = found[..] { only } else { Self::Unknown }
            }
            _ => Self::Unknown,
        }
    }

    fn counts_in(self, relation: &Relation) -> bool {
        self == Self::Set || self == Self::Blank && !relation.unless_blank
    }
}

impl Checker<'_> {
    pub(super) fn relation(&mut self, object: &Object, relation: &Relation) {
        let members: Vec<_> = relation.members.iter().map(|path| (&**path, Presence::at(object, path))).collect();
        let those = |wanted: &dyn Fn(Presence) -> bool| -> Vec<&str> {
            members.iter().filter(|(_, presence)| wanted(*presence)).map(|(path, _)| *path).collect()
        };
        match relation.kind {
            RelationKind::AtMostOne => {
                let set = those(&|presence| presence.counts_in(relation));
                // The framework waits until it knows every member.
                let is_seen = self.older_sdk || members.iter().all(|(_, presence)| *presence != Presence::Unknown);
                if set.len() > 1 {
                    self.conflict(object, relation, &set, is_seen);
                }
            }
            _ if self.has_errors => {}
            RelationKind::AtLeastOne => {
                if members.iter().all(|(_, presence)| *presence == Presence::Absent) {
                    self.out.extend(relation.owners.iter().map(|owner| none_set(object, relation, owner)));
                }
            }
            RelationKind::RequiredWith => {
                let missing = those(&|presence| presence == Presence::Absent);
                if !missing.is_empty() {
                    let owners = relation.owners.iter().filter_map(|owner| object.member(owner));
                    self.out.extend(owners.filter_map(|owner| alone(&owner, relation, &missing)));
                }
            }
        }
    }

    /// The provider reports it once for each owner, even for one that is not set.
    fn conflict(&mut self, object: &Object, relation: &Relation, set: &[&str], is_seen: bool) {
        for owner in &relation.owners {
            let given = object.member(if owner.is_empty() { set[0] } else { owner });
            let (code, headline) = (DecodeCode::ConflictingArguments, relation.headline.clone());
            let error = match &given {
                Some(given) => given.error(code, headline),
                None => object.standing.error(code, headline),
            };
            let others: Vec<_> = set.iter().filter(|path| **path != owner).map(|path| shown(path)).collect();
            let detail = match () {
                () if others.len() < set.len() => {
                    format!("`{owner}` cannot be set together with {}.", listed(&others, "or"))
                }
                () if owner.is_empty() => format!("Only one of {} may be set.", listed(&others, "and")),
                () => format!(
                    "Only one of `{owner}` and its alternatives may be set, and {} are.",
                    listed(&others, "and")
                ),
            };
            let is_seen = is_seen && given.is_none_or(|given| self.looks_at(&given));
            self.out.push(error.detail(detail).help("keep only one of them").latent_unless(is_seen));
        }
    }
}

fn none_set(object: &Object, relation: &Relation, owner: &str) -> Diagnostic {
    let others: Vec<_> = relation.members.iter().filter(|path| *path != owner).map(|path| shown(path)).collect();
    let wanted = relation.members.iter().map(|path| &**path).find(|path| owner.is_empty() || *path == owner);
    let error = object.standing.error(DecodeCode::MissingAlternative, relation.headline.clone());
    let error = error.subject(SubjectKind::Argument, shown(wanted.unwrap_or(owner)));
    error.detail(match () {
        () if others.is_empty() => format!("The provider requires `{owner}`, though its schema does not say so."),
        () if others.len() == relation.members.len() => format!("One of {} must be set.", listed(&others, "or")),
        () => format!("`{owner}` must be set, or else {}.", listed(&others, "or")),
    })
}

/// The error of an owner whose companions are missing.
fn alone(owner: &Given, relation: &Relation, missing: &[&str]) -> Option<Diagnostic> {
    let presence = Presence::of(owner);
    let is_unknown_to_provider = presence == Presence::Unknown && !owner.is_blind_spot();
    let is_set = presence.counts_in(relation) || is_unknown_to_provider && relation.even_unknown;
    let missing: Vec<_> = missing.iter().map(|path| shown(path)).collect();
    is_set.then(|| {
        let error = owner.error(DecodeCode::MissingCompanion, relation.headline.clone());
        let error = error.subject(SubjectKind::Argument, &missing[0]);
        error.detail(format!("`{}` is set, so {} must be set too.", owner.name, listed(&missing, "and")))
    })
}

/// A path as a reference would have it.
fn shown(path: &str) -> String {
    path.trim_start_matches("../").replace('/', ".")
}
