//! Reads a case, and holds it to the rules that its types cannot state.

use serde::{Deserialize, Deserializer, de};

use super::{Case, Expectation, MAIN_FILE, Stage, given_kind};
use crate::corpus::yaml::Step::{Index, Key};
use crate::corpus::yaml::{self, Step};

/// Each entry of `expect` is tried against every diagnostic, and each of `include` brings a whole tree.
const MOST_ENTRIES: usize = 200;
const LONGEST_PATH: usize = 1024;

impl Case {
    /// Reads the text of a case file.
    pub(crate) fn parse(text: &str) -> Result<Self, yaml::Error> {
        let case: Self = yaml::parse(text)?;
        match case.first_fault().or_else(|| case.fault_of_plan()).or_else(|| folded_config(text)) {
            Some((path, message)) => Err(yaml::Error { line: yaml::line_of(text, &path).unwrap_or(1), message }),
            None => Ok(case),
        }
    }

    fn first_fault(&self) -> Option<(Vec<Step<'_>>, String)> {
        for (field, text) in
            [("title", Some(&self.title)), ("known_gap", self.known_gap.as_ref()), ("differs", self.differs.as_ref())]
        {
            if text.is_some_and(|text| text.trim().is_empty()) {
                return Some((vec![Key(field)], format!("`{field}` is empty; say it in a few words")));
            }
        }
        for (field, entries) in
            [("expect", self.expect.len()), ("include", self.include.len()), ("assert", self.assertions.len())]
        {
            if entries > MOST_ENTRIES {
                let message = format!("`{field}` has more than the limit of {MOST_ENTRIES} entries; split the case");
                return Some((vec![Key(field)], message));
            }
        }
        if self.config.is_none() && self.files.is_empty() && self.include.is_empty() {
            return Some((vec![], "the case has no configuration; give it `config`, `files` or `include`".into()));
        }
        if self.config.is_some() && self.files.contains_key(MAIN_FILE) {
            let message = format!("`config` already stands for `{MAIN_FILE}`; keep one of the two");
            return Some((vec![Key("files"), Key(MAIN_FILE)], message));
        }
        let mut paths = (self.files.keys().map(|path| ("files", path)))
            .chain(self.fixed.keys().map(|path| ("fixed", path)))
            .chain(self.include.keys().filter(|path| *path != ".").map(|path| ("include", path)));
        if let Some((field, path)) = paths.find(|(_, path)| !is_inner_path(path)) {
            let message = format!(
                "`{path}` is not a plain path inside the case; write it like `modules/app/main.tf`, \
                 with no `..`, `./`, `\\`, `:` or leading `/`, in at most {LONGEST_PATH} bytes"
            );
            return Some((vec![Key(field), Key(path)], message));
        }
        let files = self.own_files();
        let folders =
            self.files.keys().flat_map(|path| path.match_indices('/').map(move |(end, _)| (path, &path[..end])));
        if let Some((path, folder)) = folders.into_iter().find(|(_, folder)| files.contains_key(*folder)) {
            return Some((
                vec![Key("files"), Key(path)],
                format!("`{folder}` is both a file and a folder; rename one"),
            ));
        }
        let nameless = self.expect.iter().position(|expected| expected.code.is_none() && expected.summary.is_none())?;
        Some((vec![Key("expect"), Index(nameless)], "an entry of `expect` needs `code` or `summary`".into()))
    }

    fn fault_of_plan(&self) -> Option<(Vec<Step<'_>>, String)> {
        let fields = [("vars", self.vars.len()), ("given", self.given.len()), ("assert", self.assertions.len())];
        if let Some((field, _)) = fields.into_iter().find(|(_, entries)| *entries > 0 && self.stage != Stage::Plan) {
            return Some((vec![Key(field)], format!("`{field}` means nothing while validating; add `stage: plan`")));
        }
        if let Some(address) = self.given.keys().find(|address| given_kind(address).is_none()) {
            let message = format!(
                "`{address}` is not the address of a data source, a resource or a module call; \
                 write it like `data.aws_region.here` or `module.app.aws_vpc.main[0]`"
            );
            return Some((vec![Key("given"), Key(address)], message));
        }
        let blank = self.assertions.iter().position(|assertion| assertion.trim().is_empty())?;
        Some((vec![Key("assert"), Index(blank)], "an entry of `assert` is empty".into()))
    }
}

/// Without `|`, YAML joins the lines of a configuration into one and drops what follows a `#`.
fn folded_config(text: &str) -> Option<(Vec<Step<'static>>, String)> {
    let first = text.lines().skip_while(|line| line.trim_end() != "config:").nth(1)?;
    let is_plain = first.starts_with(' ') && first.trim_start().starts_with(char::is_alphabetic);
    is_plain.then(|| (vec![Key("config")], "write `config: |`, or YAML joins the lines below it into one".into()))
}

/// Whether a path, joined to a folder on any platform, names something inside that folder, in the one way to write it.
pub(crate) fn is_inner_path(path: &str) -> bool {
    path.len() <= LONGEST_PATH
        && !path.contains(|c: char| matches!(c, '\\' | ':') || c.is_control())
        && path.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

/// A bare `expect:` is an unfinished case more often than a claim that it is valid.
pub(super) fn not_blank<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Expectation>, D::Error> {
    Option::deserialize(deserializer)?
        .ok_or_else(|| de::Error::custom("`expect` is blank; write `expect: []` for a valid configuration"))
}

/// `near: null` looks like a check for that word, and would be no check at all.
pub(super) fn not_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let text = Option::deserialize(deserializer)?;
    let message = "a blank or a bare `null` checks nothing; write \"null\" in quotes, or leave the field out";
    text.map(Some).ok_or_else(|| de::Error::custom(message))
}
