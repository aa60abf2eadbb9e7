//! The files that a case takes from the repository around its corpus. Nothing outside that repository is read.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tfcase_validator::Code;

use super::{read_at_most, slashed};
use crate::corpus::case::{
    Case, Expectation, Input, SchemaChoice, SchemaFile, VARS_FILE, is_configuration, is_inner_path,
};
use crate::corpus::release_id::Product;
use crate::corpus::yaml::Step::{self, Key};

/// The most that `include`, or a schema file, may bring in.
const MAX_BYTES: usize = 128 << 20;

/// Files by their path from what was named; a lone file has the empty path.
type Tree = Arc<[(String, Arc<[u8]>)]>;

/// The one hidden file that is part of a configuration.
const LOCK_FILE: &str = ".terraform.lock.hcl";

/// Which of the repository's files a path may name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Reach {
    /// For text that can end up in a snapshot or a log: secrets are kept in hidden and ignored files.
    Visible,
    /// Also any file of schemas, since those are often generated.
    Schema,
    /// Also what `terraform init` has downloaded for a folder.
    Installed,
}

#[derive(Debug)]
pub(super) struct Repository {
    /// Paths in a case start here.
    corpus: PathBuf,
    /// The nearest folder that has `.git`, or else the corpus.
    top: PathBuf,
    /// Many cases name the same module; it is read once.
    read: Mutex<HashMap<(String, Reach), Result<Tree, String>>>,
}

impl Repository {
    pub(super) fn around(corpus: &Path) -> io::Result<Self> {
        let corpus = corpus.canonicalize()?;
        let top = corpus.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&corpus).to_owned();
        Ok(Self { corpus, top, read: Mutex::default() })
    }

    #[cfg(feature = "cli")]
    pub(super) fn top(&self) -> &Path {
        &self.top
    }

    /// The way from the top of the repository to the corpus.
    pub(super) fn to_corpus(&self) -> &Path {
        self.corpus.strip_prefix(&self.top).unwrap_or(Path::new(""))
    }

    /// The way from the top of the repository to a file in it, or the whole path of one that is not.
    pub(super) fn way_to(&self, path: &Path) -> PathBuf {
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        real.strip_prefix(&self.top).unwrap_or(&real).into()
    }

    /// What an engine is given for a case, or the field that is at fault.
    pub(super) fn input<'a>(&self, case: &'a Case) -> Result<Input, (Vec<Step<'a>>, String)> {
        let (mut input, mut total) = (Input::from(case.own_files()), 0);
        let reach = if expects_missing_module(case) { Reach::Visible } else { Reach::Installed };
        for (place, path) in &case.include {
            let tree = self.tree(path, reach).map_err(|message| (vec![Key("include"), Key(place)], message))?;
            total += tree.iter().map(|(_, bytes)| bytes.len()).sum::<usize>();
            if total > MAX_BYTES {
                return Err((vec![Key("include"), Key(place)], too_much(path)));
            }
            for (inner, bytes) in tree.iter() {
                let path = match (place.as_str(), inner.as_str()) {
                    (".", "") => path.rsplit('/').next().unwrap_or(path).to_owned(),
                    (".", whole) | (whole, "") => whole.to_owned(),
                    _ => format!("{place}/{inner}"),
                };
                input.included.insert(path, bytes.clone());
            }
        }
        let in_root =
            || input.all_files().map(|(path, _)| path).filter(|path| !path.contains('/') && is_configuration(path));
        let is_opentofu = case.target.is_some_and(|target| target.product() == Product::OpenTofu);
        if case.expect.is_empty()
            && !in_root().any(|path| is_opentofu || path.trim_end_matches(".json").ends_with(".tf"))
        {
            let remedy =
                if in_root().next().is_some() { "add `target: opentofu`" } else { "call a module from `config`" };
            return Err((
                vec![Key("expect")],
                format!("the root module has no .tf file, so nothing would be checked; {remedy}"),
            ));
        }
        let file = case.schema.file.as_ref().map(|path| match &*self.tree(path, Reach::Schema)? {
            [(inner, json)] if inner.is_empty() => Ok(SchemaFile { path: path.clone(), json: json.clone() }),
            _ => Err(format!("`{path}` is a folder; name the output of `terraform providers schema -json`")),
        });
        input.schema = SchemaChoice {
            providers: case.schema.providers.clone(),
            inline: case.schema.inline.clone(),
            file: file.transpose().map_err(|message| (vec![Key("schema"), Key("file")], message))?,
        };
        input.target = case.target;
        (input.stage, input.given, input.assertions) = (case.stage, case.given.clone(), case.assertions.clone());
        if !case.vars.is_empty() {
            if input.vars_file().is_some() {
                let message = format!("`vars` already stands for `{VARS_FILE}`; keep one of the two");
                return Err((vec![Key("vars")], message));
            }
            input.set_vars(&case.vars);
        }
        Ok(input)
    }

    fn tree(&self, path: &str, reach: Reach) -> Result<Tree, String> {
        let mut read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        read.entry((path.to_owned(), reach)).or_insert_with(|| self.read_tree(path, reach)).clone()
    }

    fn read_tree(&self, path: &str, reach: Reach) -> Result<Tree, String> {
        let unreadable = |error: &dyn std::fmt::Display| format!("cannot read `{path}`: {error}");
        let start = (self.corpus.join(path).canonicalize())
            .map_err(|error| unreadable(&error) + "; the path starts at the folder that holds `cases/`")?;
        if Path::new(path).has_root() || path.contains(['\\', ':']) || !self.holds(&start) {
            return Err(format!(
                "`{path}` leaves the repository; write a relative path, with `/`, to something inside {}",
                self.top.display()
            ));
        }
        let is_schema = || read_at_most(&start, MAX_BYTES).is_ok_and(|json| looks_like_schemas(&json));
        if !(self.is_visible(&start) || reach == Reach::Schema && is_schema()) {
            return Err(format!(
                "`{path}` is hidden, or git ignores it, so it may hold a secret; a case cannot take it"
            ));
        }
        // The corpus is left out, or blessing a case would change the input of that case.
        let own = ["cases", "expected", "engines.yaml", "case.schema.json", "settings.schema.json"]
            .map(|name| self.corpus.join(name));
        let mut walk = visible_files(&start);
        walk.filter_entry(move |entry| !own.iter().any(|own| own == entry.path()));
        let (mut files, mut bytes) = (Vec::new(), 0);
        let mut take = |inner: String, file: &Path, files: &mut Vec<_>| {
            let content = read_at_most(file, MAX_BYTES).map_err(|error| unreadable(&error))?;
            bytes += content.len();
            files.push((inner, with_line_feeds(content)));
            if bytes > MAX_BYTES { Err(too_much(path)) } else { Ok(()) }
        };
        for entry in walk.build() {
            let entry = entry.map_err(|error| unreadable(&error))?;
            let inner = slashed(entry.path().strip_prefix(&start).unwrap_or(entry.path()));
            if !entry.path().is_file() || !(inner.is_empty() || is_inner_path(&inner)) {
                continue;
            }
            if entry.path_is_symlink() {
                let target = entry.path().canonicalize().map_err(|error| unreadable(&error))?;
                self.check_link(&target).map_err(|link| format!("`{inner}` in `{path}` is {link}"))?;
            }
            take(inner, entry.path(), &mut files)?;
        }
        if files.is_empty() {
            return Err(format!("`{path}` holds no file, apart from hidden ones and those that git ignores"));
        }
        for file in if reach == Reach::Installed { downloaded_files(&start) } else { Vec::new() } {
            let inner = slashed(file.strip_prefix(&start).unwrap_or(&file));
            if is_inner_path(&inner) {
                take(inner, &file, &mut files)?;
            }
        }
        Ok(files.into())
    }

    /// Fails, with what kind of link it is, if a link that ends at `real` may not be followed.
    pub(super) fn check_link(&self, real: &Path) -> Result<(), &'static str> {
        if !self.holds(real) {
            return Err("a link that leaves the repository");
        }
        self.is_visible(real).then_some(()).ok_or("a link to something that is hidden, or that git ignores")
    }

    /// Whether a path from the corpus's folder leads to `real` with no link on the way.
    pub(super) fn is_direct(&self, inner: &Path, real: &Path) -> bool {
        real.strip_prefix(&self.corpus) == Ok(inner)
    }

    /// Whether nothing on the way from the corpus is hidden or ignored. The corpus's own folders may be.
    fn is_visible(&self, real: &Path) -> bool {
        let fork = self.corpus.ancestors().find(|folder| real.starts_with(folder)).unwrap_or(&self.top);
        let (mut walk, target) = (visible_files(fork), real.to_owned());
        walk.hidden(!real.ends_with(LOCK_FILE)).filter_entry(move |entry| target.starts_with(entry.path()));
        walk.build().flatten().any(|entry| entry.path() == real)
    }

    /// `.git` is not among the repository's files, and may hold a token.
    fn holds(&self, real: &Path) -> bool {
        real.strip_prefix(&self.top).is_ok_and(|inner| !inner.iter().any(|part| part == ".git"))
    }
}

/// Only the repository's own `.gitignore` files count, so that every checkout gives the same files.
fn visible_files(folder: &Path) -> ignore::WalkBuilder {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.git_global(false).git_exclude(false).ignore(false);
    walk
}

/// Such a case is about the module that is not there, so it gives one result whether or not `init` was run.
fn expects_missing_module(case: &Case) -> bool {
    Code::named("module-not-installed").is_some_and(|code| {
        let is_it = |it: &Expectation| {
            it.code.as_deref() == Some(code.name()) || it.summary.as_deref() == Some(code.headline())
        };
        case.expect.iter().any(is_it)
    })
}

/// The modules that were downloaded for a folder, with their list; nothing hidden, and no link that leads out of them.
fn downloaded_files(folder: &Path) -> Vec<PathBuf> {
    let store = folder.join(".terraform").join("modules");
    let is_inside = |path: &Path| {
        let is_visible = |inner: &Path| !inner.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
        path.canonicalize().is_ok_and(|real| real.strip_prefix(&store).is_ok_and(is_visible))
    };
    if !is_inside(&store) {
        return Vec::new();
    }
    let walk = ignore::WalkBuilder::new(&store).standard_filters(false).hidden(true).build();
    let files: Vec<_> =
        walk.flatten().map(|entry| entry.into_path()).filter(|it| it.is_file() && is_inside(it)).collect();
    // A list of only local modules says nothing, and would change the input of a case that has a record.
    if files.len() > 1 { files } else { Vec::new() }
}

/// An error about a file that is no schema at all would quote it.
fn looks_like_schemas(json: &[u8]) -> bool {
    String::from_utf8_lossy(json).contains("\"provider_schemas\"")
}

fn too_much(path: &str) -> String {
    format!("with `{path}` the case takes more than the limit of {} MiB from the repository", MAX_BYTES >> 20)
}

/// Text as git stores it, so that a checkout with CRLF line ends gives the same input.
fn with_line_feeds(content: Vec<u8>) -> Arc<[u8]> {
    match str::from_utf8(&content) {
        Ok(text) if text.contains('\r') => text.replace("\r\n", "\n").into_bytes().into(),
        _ => content.into(),
    }
}
