//! Turns the SOURCE of `tfcase add` into a thread or a set of files.

mod api;
mod github;
mod rate_limit;
mod thread;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::ImportError;
use super::text::{folder_of, items_of, pattern, resolve};
use github::IssueRef;

pub(super) use thread::{Post, Thread};

pub(super) const MAX_BYTES: usize = 4 << 20;
const MAX_POSTS: usize = 3000;

pub(super) enum Source {
    Thread(Thread),
    /// A whole configuration, by path.
    Folder(BTreeMap<String, String>),
}

pub(super) fn fetch(source: &str, timeout: Duration) -> Result<Source, ImportError> {
    let path = Path::new(source);
    let thread = if source == "-" {
        parse(&report(Ok(io::stdin()), "standard input")?)?
    } else if path.is_dir() {
        return folder(path, "").map(Source::Folder);
    } else if path.exists() {
        parse(&report(File::open(path), source)?)?
    } else {
        let issue = IssueRef::parse(source.trim()).ok_or_else(|| ImportError::UnknownSource(source.to_owned()))?;
        github::thread(&issue, timeout)?
    };
    if thread.posts.len() > MAX_POSTS {
        return Err(ImportError::Limit(format!("the thread has more than the limit of {MAX_POSTS} posts")));
    }
    within_limit(thread.posts.iter().map(|post| post.body.len()).sum())?;
    Ok(Source::Thread(thread))
}

pub(super) fn parse(text: &str) -> Result<Thread, ImportError> {
    let text = text.trim_start_matches('\u{feff}');
    if pattern!(r#"^\s*(?:(?:```|//).*\s*)?\{\s*""#).is_match(text)
        && pattern!(r#""(?:body|title|comments)"\s*:"#).is_match(text)
    {
        Thread::from_json(&pattern!(r"(?m)^```.*").replace_all(text, "")).map_err(|error| {
            // The error's own text would quote the report before it is redacted.
            let problem = if error.is_data() { "has another shape" } else { "is broken" };
            ImportError::Json(format!("{problem} at line {}, column {}", error.line(), error.column()))
        })
    } else {
        Ok(Thread::from_text(text))
    }
}

fn within_limit(bytes: usize) -> Result<(), ImportError> {
    if bytes > MAX_BYTES {
        return Err(ImportError::Limit(format!("the report is larger than the limit of {} MiB", MAX_BYTES >> 20)));
    }
    Ok(())
}

fn read(from: io::Result<impl Read>, name: &str) -> Result<Vec<u8>, ImportError> {
    // UTF-16 takes twice the room, and a byte order mark.
    let mut bytes = Vec::new();
    let read = from.and_then(|from| from.take(2 * MAX_BYTES as u64 + 4).read_to_end(&mut bytes));
    within_limit((read.map_err(|error| unreadable(name, error))? / 2).saturating_sub(1))?;
    Ok(bytes)
}

fn checked(text: Option<String>, name: &str) -> Result<String, ImportError> {
    let text = text.filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| unreadable(name, "it is not UTF-8 text, or holds a NUL byte; save it as UTF-8"))?;
    within_limit(text.len()).map(|()| text)
}

/// UTF-8, or UTF-16 with a byte order mark, as a redirect in PowerShell writes it.
fn report(from: io::Result<impl Read>, name: &str) -> Result<String, ImportError> {
    let bytes = read(from, name)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    checked((!is_malformed).then(|| text.into_owned()), name)
}

/// A file of a configuration, which Terraform reads only as UTF-8.
fn read_file(path: &Path) -> Result<String, ImportError> {
    let name = path.display().to_string();
    checked(String::from_utf8(read(File::open(path), &name)?).ok(), &name)
}

fn unreadable(name: &str, problem: impl ToString) -> ImportError {
    ImportError::Unreadable { name: name.to_owned(), problem: problem.to_string() }
}

/// The module at `start`, the modules below `root` that it calls, and the files that they name. State, variable files and
/// whatever else lies there stay out, and links are not followed.
pub(super) fn folder(root: &Path, start: &str) -> Result<BTreeMap<String, String>, ImportError> {
    let mut present = std::collections::BTreeSet::new();
    for entry in ignore::WalkBuilder::new(root).standard_filters(false).hidden(true).build() {
        let entry = entry.map_err(|error| unreadable(&root.display().to_string(), error))?;
        if let Ok(path) = entry.path().strip_prefix(root)
            && entry.file_type().is_some_and(|kind| kind.is_file())
        {
            present.insert(path.to_string_lossy().replace('\\', "/"));
        }
    }
    let mut modules: BTreeMap<&str, Vec<&String>> = BTreeMap::new();
    for path in present.iter().filter(|path| path.ends_with(".tf") || path.ends_with(".tf.json")) {
        modules.entry(folder_of(path)).or_default().push(path);
    }
    let mut files = BTreeMap::new();
    let mut size = 0;
    let mut waiting = modules.remove(start).unwrap_or_default();
    while let Some(path) = waiting.pop() {
        if files.contains_key(path) {
            continue;
        }
        let text = thread::unix_lines(&read_file(&root.join(path))?);
        size += text.len();
        within_limit(size)?;
        let here = folder_of(path);
        let calls = items_of(&text);
        let native = calls.iter().filter(|item| item.is("module")).filter_map(|call| call.argument("source"));
        let json =
            pattern!(r#""source"\s*:\s*"(\.[^"]*)""#).captures_iter(&text).map(|found| found.extract::<1>().1[0]);
        for source in native.map(|source| source.value(&text)).chain(json) {
            waiting
                .extend(resolve(here, source).and_then(|folder| modules.remove(folder.as_str())).unwrap_or_default());
        }
        for found in pattern!(r#"\b(?:template)?file\w*\(\s*"(\$\{path\.\w+\}/)?([^"$]+)""#).captures_iter(&text) {
            let base = if found.get(1).is_some_and(|base| base.as_str().contains("module")) { here } else { "" };
            waiting.extend(
                resolve(base, &found[2]).and_then(|path| present.get(&path)).filter(|path| is_text(root, path)),
            );
        }
        files.insert(path.clone(), text);
    }
    Ok(files)
}

/// An archive or an image cannot stand in a case; its path is later replaced like any missing file's.
fn is_text(root: &Path, path: &str) -> bool {
    read_file(&root.join(path)).is_ok()
}
