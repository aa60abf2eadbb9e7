//! `.terraform.lock.hcl`: the provider versions that `terraform init` selected.

use std::collections::BTreeMap;
use std::ops::Range;

use hcl::edit::Span;
use hcl::edit::structure::{Block, Structure};

use super::{ProviderSource, Version};
use crate::syntax::lexer::{Kind, plain_string_end, token_at};

/// The file's name, in the root module.
pub const LOCK_FILE: &str = ".terraform.lock.hcl";

/// A list in a block is all that Terraform writes.
const MAX_DEPTH: usize = 8;

/// As much of a lock file as can be read.
#[derive(Debug, Default)]
pub struct LockFile {
    pub(crate) providers: BTreeMap<ProviderSource, Version>,
    /// The first thing that is wrong with it.
    pub problem: Option<LockProblem>,
}

/// A mistake in a lock file.
#[derive(Debug)]
pub struct LockProblem {
    /// In bytes.
    pub range: Range<usize>,
    /// Terraform's headline for it.
    pub summary: &'static str,
    pub detail: String,
}

impl LockProblem {
    fn at(place: &impl Span, summary: &'static str, detail: impl Into<String>) -> Self {
        Self { range: place.span().unwrap_or_default(), summary, detail: detail.into() }
    }
}

impl LockFile {
    /// Reads the text of a lock file. One wrong entry does not hide the others.
    pub fn read(text: &str) -> Self {
        // Blanks of the same length keep every offset.
        let text = text.strip_prefix('\u{feff}').map_or_else(|| text.to_owned(), |rest| format!("   {rest}"));
        let body = check_is_literal(&text).and_then(|()| {
            hcl::edit::parser::parse_body(&text).map_err(|error| {
                let at = error.location().offset();
                let detail = format!("The file cannot be read from here: {}.", error.message());
                LockProblem { range: at..at, summary: "Invalid lock file", detail }
            })
        });
        let body = match body {
            Ok(body) => body,
            Err(problem) => return Self { problem: Some(problem), ..Self::default() },
        };
        let mut lock = Self::default();
        for item in &body {
            let entry = match item {
                Structure::Block(block) if block.has_ident("provider") => provider(block).map(Some),
                Structure::Block(block) if block.has_ident("module") => Ok(None),
                other => Err(unsupported(other, "a lock file")),
            };
            match entry {
                Ok(entry) => lock.providers.extend(entry),
                Err(problem) => lock.problem = lock.problem.or(Some(problem)),
            }
        }
        lock
    }

    /// Each provider's full address, with its version.
    pub fn versions(&self) -> impl Iterator<Item = (String, &Version)> {
        self.providers.iter().map(|(source, version)| {
            let ProviderSource { host, namespace, kind } = source;
            (format!("{host}/{namespace}/{kind}"), version)
        })
    }
}

fn provider(block: &Block) -> Result<(ProviderSource, Version), LockProblem> {
    const ONE_LABEL: &str = "A `provider` block has one label: the provider's address.";
    let label = match &block.labels[..] {
        [label] => label,
        [] => return Err(LockProblem::at(&block.ident, "Missing source for provider", ONE_LABEL)),
        [_, extra, ..] => return Err(LockProblem::at(extra, "Extraneous label for provider", ONE_LABEL)),
    };
    let is_known = |item: &Structure| {
        item.as_attribute().is_some_and(|it| ["version", "constraints", "hashes"].contains(&it.key.as_str()))
    };
    if let Some(item) = block.body.iter().find(|item| !is_known(item)) {
        return Err(unsupported(item, "a lock file's `provider` block"));
    }
    let unreadable = |problem: &str| format!("This entry cannot be read: {problem}.");
    let Some(written) = block.body.get_attribute("version").map(|attribute| &attribute.value) else {
        return Err(LockProblem::at(label, "Missing required argument", unreadable("it has no `version`")));
    };
    let source = ProviderSource::parse(label.as_str())
        .map_err(|error| LockProblem::at(label, "Invalid provider source address", unreadable(&error.problem)))?;
    let version = written.as_str().map_or_else(|| Err("its version is not a string".into()), Version::parse);
    let version =
        version.map_err(|problem| LockProblem::at(written, "Invalid provider version number", unreadable(&problem)))?;
    Ok((source, version))
}

fn unsupported(item: &Structure, within: &str) -> LockProblem {
    let (name, summary) = match item {
        Structure::Attribute(attribute) => (&attribute.key, "Unsupported argument"),
        Structure::Block(block) => (&block.ident, "Unsupported block type"),
    };
    LockProblem::at(name, summary, format!("`{}` has no place in {within}.", name.as_str()))
}

/// Refuses operators, templates and deep nesting. hcl-rs has no limits, and on those it can overflow the stack or
/// take exponential time.
fn check_is_literal(text: &str) -> Result<(), LockProblem> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        let token = token_at(text, at);
        let end = match token.kind {
            Kind::End => return Ok(()),
            Kind::Quote => plain_string_end(text, token.end),
            Kind::OpenBrace | Kind::OpenBracket => {
                depth += 1;
                (depth <= MAX_DEPTH).then_some(token.end)
            }
            Kind::CloseBrace | Kind::CloseBracket => {
                depth = depth.saturating_sub(1);
                Some(token.end)
            }
            Kind::Identifier | Kind::Number | Kind::Equals | Kind::Dot | Kind::Comma | Kind::Newline => Some(token.end),
            _ => None,
        };
        at = end.ok_or_else(|| LockProblem {
            range: token.start..text.ceil_char_boundary(token.start + 1),
            summary: "Invalid lock file",
            detail: "A lock file holds only blocks, plain strings and lists of them.".into(),
        })?;
    }
}

#[cfg(test)]
mod tests {
    use super::LockFile;

    const TEXT: &str = "# généré (by init)\nprovider \"example.com/acme/web\" { /* ( */\n\tversion = \"1.2.0\" // ${\n  \
                        constraints = \"~> 1.0\"\n  hashes = [\n    \"h1:a+/b=\",\n  ]\n}";

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        for text in [TEXT.to_owned(), format!("\u{feff}{}\r\n", TEXT.replace('\n', "\r\n"))] {
            let lock = LockFile::read(&text);
            assert!(lock.problem.is_none(), "{lock:?}");
            let versions: Vec<_> = lock.versions().map(|(source, version)| format!("{source} {version}")).collect();
            assert_eq!(versions, ["example.com/acme/web 1.2.0"]);
        }
    }

    #[test]
    fn a_wrong_entry_is_placed_and_the_others_are_kept() {
        for (entry, summary, place) in [
            ("provider \"a/b\" { version = \"x\" }", "Invalid provider version number", "\"x\""),
            ("provider \"a/b/c/d\" { version = \"1\" }", "Invalid provider source address", "\"a/b/c/d\""),
            ("provider \"a/b\" { versoin = \"1\" }", "Unsupported argument", "versoin"),
            ("provider \"a/b\" {}", "Missing required argument", "\"a/b\""),
            ("provider {}", "Missing source for provider", "provider"),
            ("other {}", "Unsupported block type", "other"),
        ] {
            let text = format!("\u{feff}{entry}\n{TEXT}");
            let lock = LockFile::read(&text);
            assert_eq!(lock.versions().count(), 1, "{entry}");
            assert_eq!(lock.problem.map(|problem| (problem.summary, &text[problem.range])), Some((summary, place)));
        }
    }

    #[test]
    fn expressions_and_deep_nesting_are_refused() {
        for part in ["1+1+(", "[", "{a=", "!", "-", "a==", "\"${", "a?a:", "[a,", "a[", "é"] {
            assert!(LockFile::read(&format!("a = {}", part.repeat(100_000))).problem.is_some(), "{part}");
        }
        assert!(LockFile::read(&format!("a = b{}", ".c[0]".repeat(100_000))).problem.is_some());
    }
}
