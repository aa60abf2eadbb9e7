//! What has been learnt so far, one line for each type, so that probing goes on where it stopped.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use tfcase_validator::internal::rules::TypeRules;

use super::value::Lesson;

/// All that probing one type gave.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Its key in the schema, as in `resource.aws_vpc`.
    pub key: String,
    pub rules: TypeRules,
    pub tally: Tally,
    /// Later types build on these, so a resumed run needs them to give the same result.
    pub(super) lessons: Vec<Lesson>,
}

/// How far probing got. The attributes are the strings and numbers that can be set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub attributes: usize,
    /// The provider refuses some value of these. That a number must be whole does not count.
    pub restricted: usize,
    /// Of those: the rules predict every refusal that was seen.
    pub exact: usize,
    /// Of those: the rules predict only some.
    pub partial: usize,
    /// Left without an answer, after crashes or in a giant type.
    pub unasked: usize,
    pub relations: usize,
    pub calls: usize,
    pub crashes: usize,
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { attributes, restricted, exact, partial, unasked, relations, calls, crashes } = self;
        write!(
            f,
            "{attributes} attributes, {restricted} restricted: {exact} with exact rules, {partial} with partial ones; "
        )?;
        write!(f, "{unasked} without an answer; {relations} relations; {calls} calls, {crashes} crashes")
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |a, b| Self {
            attributes: a.attributes + b.attributes,
            restricted: a.restricted + b.restricted,
            exact: a.exact + b.exact,
            partial: a.partial + b.partial,
            unasked: a.unasked + b.unasked,
            relations: a.relations + b.relations,
            calls: a.calls + b.calls,
            crashes: a.crashes + b.crashes,
        })
    }
}

pub(super) struct Journal(File);

impl Journal {
    /// Gives the entries that are there. A line that an interrupt cut short is dropped.
    pub(super) fn open(path: &Path) -> io::Result<(Self, Vec<Entry>)> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::options().append(true).create(true).open(path)?;
        file.lock()?;
        let (bytes, mut entries, mut whole) = (fs::read(path)?, Vec::new(), 0);
        for line in bytes.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n")) {
            let Ok(entry) = serde_json::from_slice(line) else { break };
            entries.push(entry);
            whole += line.len() as u64;
        }
        file.set_len(whole)?;
        Ok((Self(file), entries))
    }

    pub(super) fn add(&mut self, entry: &Entry) -> io::Result<()> {
        self.0.write_all(format!("{}\n", serde_json::to_string(entry)?).as_bytes())
    }
}
