//! Chooses cases by id, tag and shard.

use std::fmt;
use std::str::FromStr;

use rayon::prelude::*;

use super::{CaseFile, Corpus, CorpusError};
use crate::corpus::suggest::did_you_mean;

/// Which cases to take. The default is all of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    /// Each is an id, a part of one, a path, or `tag:WORD`. A case is taken if any of them matches.
    pub filters: Vec<String>,
    pub shard: Option<Shard>,
}

/// `K/N`: every Nth of the chosen cases, starting with the Kth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    pub number: usize,
    pub of: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(number, of): (&str, &str)| Some(Self { number: number.parse().ok()?, of: of.parse().ok()? });
        let shard = text.split_once('/').and_then(read).filter(|shard| (1..=shard.of).contains(&shard.number));
        shard.ok_or("write K/N with K from 1 to N, such as 2/4")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl Corpus {
    /// The chosen cases, by id. A filter that matches nothing is an error, and so is an empty corpus.
    pub(crate) fn select(&self, selection: &Selection) -> Result<Vec<CaseFile>, CorpusError> {
        let cases = self.cases()?;
        if cases.is_empty() {
            return Err(CorpusError::Empty(self.path("cases")));
        }
        let mut chosen = vec![selection.filters.is_empty(); cases.len()];
        for filter in &selection.filters {
            let matches = match filter.strip_prefix("tag:") {
                Some(tag) => by_tag(&cases, tag),
                None => by_id(&cases, &self.as_id(filter)),
            };
            let matches = matches.map_err(|suggestion| CorpusError::NoMatch { filter: filter.clone(), suggestion })?;
            chosen.iter_mut().zip(matches).for_each(|(chosen, matches)| *chosen |= matches);
        }
        let Shard { number, of } = selection.shard.unwrap_or(Shard { number: 1, of: 1 });
        let chosen = cases.into_iter().zip(chosen).filter_map(|(file, chosen)| chosen.then_some(file));
        Ok(chosen.skip(number - 1).step_by(of).collect())
    }
}

/// A whole id means that case alone and a folder means its cases, even where other ids contain the text.
fn by_id(cases: &[CaseFile], text: &str) -> Result<Vec<bool>, String> {
    let ids = || cases.iter().map(|file| file.id.as_str());
    let folder = format!("{}/", text.trim_end_matches('/'));
    let tests: [&dyn Fn(&str) -> bool; 3] = [&|id| id == text, &|id| id.starts_with(&folder), &|id| id.contains(text)];
    match tests.into_iter().find(|test| ids().any(test)) {
        Some(test) => Ok(ids().map(test).collect()),
        None => {
            Err(did_you_mean(text, cases.iter().flat_map(|file| [file.id.as_str(), file.id.area(), file.id.name()])))
        }
    }
}

/// A case that cannot be read may have the tag, so it is taken, and then fails for all to see.
fn by_tag(cases: &[CaseFile], tag: &str) -> Result<Vec<bool>, String> {
    let tags: Vec<Option<Vec<String>>> = cases.par_iter().map(|file| Some(file.read().ok()?.1.tags)).collect();
    let matches: Vec<bool> =
        tags.iter().map(|tags| tags.as_ref().is_none_or(|tags| tags.iter().any(|t| t == tag))).collect();
    if matches.contains(&true) { Ok(matches) } else { Err(did_you_mean(tag, tags.iter().flatten().flatten())) }
}
