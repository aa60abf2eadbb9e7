//! Replaces entries of a case file line by line, so that its comments, order and line ends survive.

use std::collections::BTreeMap;
use std::ops::Range;

use regex::Regex;

use crate::corpus::case::write::{entry, scalar, values};
use crate::corpus::yaml::{self, Step};

/// Files by path. `None` is written as `null`.
type Files = BTreeMap<String, Option<String>>;

pub(super) struct Document {
    bom: &'static str,
    line_end: &'static str,
    /// Each with its line end.
    lines: Vec<String>,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn file_entry(path: &str, text: &Option<String>) -> String {
    text.as_ref().map_or_else(|| format!("{}: null\n", scalar(path)), |text| entry(path, text))
}

impl Document {
    pub(super) fn new(text: &str) -> Self {
        let (bom, text) = text.strip_prefix('\u{feff}').map_or(("", text), |rest| ("\u{feff}", rest));
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        Self { bom, line_end, lines: text.split_inclusive('\n').map(String::from).collect() }
    }

    pub(super) fn into_text(self) -> String {
        self.bom.to_owned() + &self.lines.concat()
    }

    /// The lines of an entry: that of its key, and the deeper ones after it.
    fn find(&self, path: &[Step]) -> Option<Range<usize>> {
        let first = yaml::line_of(&self.lines.concat(), path)? - 1;
        let depth = indent(self.lines.get(first)?);
        let mut end = first + 1;
        for (at, line) in self.lines.iter().enumerate().skip(end).filter(|(_, line)| !line.trim().is_empty()) {
            if indent(line) > depth {
                end = at + 1;
            } else if !line.trim_start().starts_with('#') {
                break;
            }
        }
        Some(first..end)
    }

    /// Puts YAML in place of some lines. A comment after the key of a literal block stays.
    fn splice(&mut self, lines: Range<usize>, depth: usize, yaml: &str) {
        let old_key = self.lines[lines.clone()].first().and_then(|line| line.split_once(" #"));
        let comment =
            old_key.filter(|(key, _)| !key.trim_end().ends_with(['"', '\'']) && key.matches('"').count() % 2 == 0);
        let mut comment =
            comment.map(|(key, comment)| format!("{} #{}", &key[key.trim_end().len()..], comment.trim_end()));
        if let Some(last) = self.lines[..lines.start].last_mut().filter(|last| !last.ends_with('\n')) {
            *last += self.line_end;
        }
        let new = yaml.lines().map(|line| {
            let margin = if line.is_empty() { 0 } else { depth };
            format!("{:margin$}{line}{}{}", "", comment.take().unwrap_or_default(), self.line_end)
        });
        let new: Vec<String> = new.collect();
        self.lines.splice(lines, new);
    }

    /// Replaces a top-level text, or removes it.
    pub(super) fn set_text(&mut self, key: &str, text: Option<&str>) -> Option<()> {
        let lines = self.find(&[Step::Key(key)])?;
        self.splice(
            lines.clone(),
            indent(&self.lines[lines.start]),
            &text.map(|text| entry(key, text)).unwrap_or_default(),
        );
        Some(())
    }

    /// Replaces a whole section of files, removes it, or adds it before `expect`.
    pub(super) fn set_files(&mut self, key: &str, files: &Files) -> Option<()> {
        let before_expect = || self.find(&[Step::Key("expect")]).map(|lines| lines.start..lines.start);
        let lines = self.find(&[Step::Key(key)]).or_else(before_expect)?;
        let depth = indent(&self.lines[lines.start]);
        self.splice(lines.clone(), depth, &if files.is_empty() { String::new() } else { format!("{key}:") });
        let entries: String = files.iter().map(|(path, text)| file_entry(path, text)).collect();
        if !files.is_empty() {
            self.splice(lines.start + 1..lines.start + 1, depth + 2, &entries);
        }
        Some(())
    }

    /// Changes only those files of a section that differ.
    pub(super) fn update_files(&mut self, key: &str, old: &Files, new: &Files) -> Option<()> {
        let find = |document: &Self, path: &str| document.find(&[Step::Key(key), Step::Key(path)]);
        let any = find(self, old.keys().next()?)?;
        let depth = indent(&self.lines[any.start]);
        let added = new.iter().filter(|(path, _)| !old.contains_key(*path));
        self.splice(any.end..any.end, depth, &added.map(|(path, text)| file_entry(path, text)).collect::<String>());
        for path in old.iter().filter(|(path, text)| new.get(*path) != Some(text)).map(|(path, _)| path) {
            let lines = find(self, path)?;
            self.splice(lines, depth, &new.get(path).map(|text| file_entry(path, text)).unwrap_or_default());
        }
        Some(())
    }

    /// Takes out of a section the entries that `new` lacks: each with its lines, or by writing the section anew.
    pub(super) fn drop_values<T: serde::Serialize>(
        &mut self,
        key: &str,
        old: &BTreeMap<String, T>,
        new: &BTreeMap<String, T>,
        by_entry: bool,
    ) -> Option<()> {
        let gone: Vec<&String> = old.keys().filter(|name| !new.contains_key(*name)).collect();
        if gone.is_empty() {
            return Some(());
        }
        let section = self.find(&[Step::Key(key)])?;
        let starts_below = |name: &&String| {
            self.find(&[Step::Key(key), Step::Key(name)]).is_some_and(|lines| lines.start > section.start)
        };
        if by_entry && !new.is_empty() && gone.iter().all(starts_below) {
            for name in gone {
                self.splice(self.find(&[Step::Key(key), Step::Key(name)])?, 0, "");
            }
        } else {
            self.splice(section.clone(), indent(&self.lines[section.start]), &values(key, new));
        }
        Some(())
    }

    /// Sets the `line` of entries of `expect`, which are given in order, by index.
    pub(super) fn set_expected_lines(&mut self, numbers: impl Iterator<Item = (usize, usize)>) -> Option<()> {
        let field = Regex::new(r#"\bline["']?\s*:\s*(\d+)"#).expect("the pattern is well formed");
        let mut done = Vec::new();
        for (index, number) in numbers {
            let at = self.find(&[Step::Key("expect"), Step::Index(index), Step::Key("line")])?.start;
            let earlier_on_this_line = done.iter().filter(|&&line| line == at).count();
            let digits = field.captures_iter(&self.lines[at]).nth(earlier_on_this_line)?.get(1)?.range();
            self.lines[at].replace_range(digits, &number.to_string());
            done.push(at);
        }
        Some(())
    }
}
