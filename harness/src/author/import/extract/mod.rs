//! From a post to the configurations in it, with the errors and versions that it states.

mod form;
mod layout;
mod lines;
mod margin;
mod markup;
mod output;
mod pieces;
mod reported;
mod versions;

use std::collections::{BTreeMap, BTreeSet};

use tfcase_validator::internal::Node;

use super::ImportError;
use super::fetch::{Post, Thread};
use super::text::{excerpt, indentation, items_of, kind_of, last_part, names, path_in, pattern, resolve};
use crate::corpus::case::{FileSet, MAIN_FILE};
use lines::Line;
use markup::Side;
use pieces::Piece;

pub(super) use layout::module_folder;
pub(super) use reported::ReportedError;
pub(super) use versions::Versions;

/// How often one post may show the same block.
const MAX_VERSIONS: usize = 20;

/// The endings of files that a configuration may read. A `.tf` name is here so that it is not passed over for another.
const ATTACHED: &str = "tf tpl tftpl tmpl template j2 json yaml yml toml xml ini cfg conf sh ps1 py js sql html txt";

/// One configuration in a thread.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    /// Its place in the thread's posts.
    pub post: usize,
    pub files: FileSet,
    pub errors: Vec<ReportedError>,
    pub versions: Versions,
    pub edits: Vec<String>,
    /// First lines of fragments that were put directly into a block, though they may have stood deeper in it.
    pub guessed: Vec<String>,
    /// First lines of fragments for which no block was found.
    pub left_out: Vec<String>,
    /// The files are a complete configuration, so that what they lack is a finding and not a gap in the report.
    pub is_whole: bool,
    /// Made of the lines that an error quotes, and so worth a case only if it gives that error.
    pub is_from_error: bool,
}

/// The configurations in one post. A post that shows a block twice, or as a diff, holds several.
/// `given` errors replace those that it quotes.
pub(super) fn candidates(
    thread: &Thread,
    index: usize,
    given: &[ReportedError],
) -> Result<Vec<Candidate>, ImportError> {
    let post = &thread.posts[index];
    if !post.body.contains(['{', '=', '`']) {
        return Ok(Vec::new());
    }
    let mut lines = lines::lines(&post.body);
    let mut errors = reported::take_errors(&mut lines);
    if !given.is_empty() {
        errors = given.to_vec();
    } else if !errors.iter().any(ReportedError::is_recognised) {
        errors.splice(0..0, errors_elsewhere(thread, index, &lines));
    }
    let versions = Versions::stated_in(&post.body);
    let has_removals = lines.iter().any(|line| line.text.starts_with('-') && line.text.contains(['=', '{']));
    let mut found: Vec<Candidate> = Vec::new();
    for side in has_removals.then_some(Side::Before).into_iter().chain([Side::After]) {
        let mut shared = Candidate { post: index, versions: versions.clone(), ..Candidate::default() };
        let pieces = whole_blocks(pieces::pieces(&lines, &errors, side), &errors, &mut shared);
        shared.files = attachments(&lines);
        shared.errors.clone_from(&errors);
        for candidate in assemble(&pieces, &shared)? {
            if found.iter().all(|earlier| earlier.files != candidate.files) {
                found.push(candidate);
            }
        }
    }
    if let Some(output) = output::console_input(&lines).filter(|_| errors.iter().any(ReportedError::is_from_console)) {
        let blank = || Candidate {
            post: index,
            files: attachments(&lines),
            errors: errors.clone(),
            versions: versions.clone(),
            ..Candidate::default()
        };
        let mut candidate = found.first().cloned().unwrap_or_else(blank);
        candidate.files.insert("console.tf".to_owned(), output);
        candidate.edits.push("put the console's input into an output".to_owned());
        found.push(candidate);
    }
    if let Some(files) = form::files(&lines) {
        found.push(Candidate { post: index, files, errors, versions, is_whole: true, ..Candidate::default() });
    }
    Ok(found)
}

/// A configuration for each of the first errors of a post, from the lines that it quotes.
pub(super) fn from_errors(thread: &Thread, post: usize, given: &[ReportedError]) -> Vec<Candidate> {
    let body = &thread.posts[post].body;
    let errors = if given.is_empty() { reported::take_errors(&mut lines::lines(body)) } else { given.to_vec() };
    let versions = Versions::stated_in(body);
    let built = errors.iter().filter_map(output::quoted_by).take(MAX_VERSIONS);
    built.map(|candidate| Candidate { post, versions: versions.clone(), ..candidate }).collect()
}

/// The errors in a text that holds nothing else, such as the value of `--error`.
pub(super) fn errors_in(text: &str) -> Vec<ReportedError> {
    let found = reported::take_errors(&mut lines::lines(text));
    if found.is_empty() { reported::take_errors(&mut lines::lines(&format!("Error: {text}"))) } else { found }
}

/// For a post that pastes no output: what its sentences mention, what its author pasted nearby, or the title.
fn errors_elsewhere(thread: &Thread, index: usize, lines: &[Line]) -> Vec<ReportedError> {
    let texts: Vec<&str> = lines.iter().map(|line| if line.wished { "" } else { line.text.trim() }).collect();
    // Terraform wraps its details, and a single line gives the cleanest quotation.
    let passages =
        |length| texts.windows(length).map(|lines| lines.join(" ")).filter(|text| !text.contains("error_message"));
    let mentioned = passages(1).chain(passages(2)).find_map(|text| ReportedError::mentioned_in(&text));
    let (post, opening) = (&thread.posts[index], &thread.posts[0]);
    let is_same_author = |other: &&Post| post.author.is_some() && other.author == post.author;
    let pasted = |other: &Post| {
        let mut lines = lines::lines(&other.body);
        let errors = reported::take_errors(&mut lines);
        // An error beside another configuration is that one's.
        (!errors.is_empty() && pieces::pieces(&lines, &errors, Side::After).is_empty()).then_some(errors)
    };
    let nearby = thread.posts[..index].iter().rev().take(2).chain(thread.posts[index + 1..].iter().take(2));
    let titled = || ReportedError::mentioned_in(&thread.title).filter(|_| index == 0 || is_same_author(&opening));
    (mentioned.map(|error| vec![error]))
        .or_else(|| nearby.filter(is_same_author).find_map(pasted))
        .or_else(|| titled().map(|error| vec![error]))
        .unwrap_or_default()
}

/// Puts each fragment that an error points at into the block that the error names, and leaves out the others.
fn whole_blocks(pieces: Vec<Piece>, errors: &[ReportedError], shared: &mut Candidate) -> Vec<Piece> {
    let is_shown =
        |error: &ReportedError| pieces.iter().any(|piece| !piece.is_fragment && error.is_quoted_in(&piece.text));
    let homeless: Vec<&ReportedError> = errors.iter().filter(|error| !is_shown(error)).collect();
    let named_blocks: BTreeSet<String> = pieces
        .iter()
        .filter(|piece| !piece.is_fragment)
        .flat_map(|piece| items_of(&piece.text))
        .map(|block| block.header())
        .collect();
    // The messages of 0.11 quote no line, but they do name the argument and its resource.
    let is_named = |error: &ReportedError, run: &[Piece]| {
        let is_it = |text: &str| error.subject.as_deref().is_some_and(|subject| names(text, subject));
        let is_placed = (error.block.is_some() || error.summary.contains("root level"))
            && error.quoted.is_empty()
            && error.headlines().any(|h| h == "Unsupported argument");
        is_placed
            && !error.summary.contains(".0")
            && run.iter().any(|piece| piece.text.split([' ', '=']).next().is_some_and(is_it))
            && named_blocks.iter().all(|block| Some(kind_of(block)) != error.block.as_deref().map(kind_of))
    };
    let is_all_fragments = pieces.iter().all(|piece| piece.is_fragment && piece.group == pieces[0].group);
    let mut whole = Vec::new();
    for run in pieces.chunk_by(|a, b| a.is_fragment && b.is_fragment && a.group == b.group) {
        if !run[0].is_fragment {
            whole.push(run[0].clone());
            continue;
        }
        let text: String = run.iter().map(|piece| piece.text.as_str()).collect();
        let edits = run.iter().flat_map(|piece| piece.edits.clone()).collect();
        let mut piece = Piece { text, edits, is_fragment: false, ..run[0].clone() };
        let error = homeless.iter().find(|error| error.is_quoted_in(&piece.text) || is_named(error, run));
        let error = error.filter(|error| !error.file.as_ref().is_some_and(|file| file.contains(".tfvars")));
        let header = match error {
            Some(error) => error.block.as_deref(),
            None if pattern!(r#"^(?:required_providers|backend "\w+") *\{"#).is_match(&piece.text) => Some("terraform"),
            None if is_all_fragments && let Some(host) = host(&piece.text, errors) => Some(host),
            None => {
                shared.edits.push(format!("left out `{}`, which stands in no block", excerpt(&piece.text)));
                shared.left_out.push(excerpt(&piece.text));
                continue;
            }
        };
        if let Some(header) = header {
            piece.edits.push(format!("put `{}` into `{header}`", excerpt(&piece.text)));
            let shown = error.iter().flat_map(|error| &error.quoted).filter(|line| indentation(line).len() > 2);
            shared
                .guessed
                .extend(shown.filter(|line| run.iter().any(|part| part.text.starts_with(line.trim()))).cloned());
            let body: String = piece.text.lines().map(|line| format!("  {line}\n")).collect();
            piece.text = format!("{header} {{\n{body}}}\n");
        }
        whole.push(piece);
    }
    whole
}

/// A block for a post's only fragment, when no error names one. The resource type has no schema that could object.
fn host(fragment: &str, errors: &[ReportedError]) -> Option<&'static str> {
    let error = errors.first().filter(|error| error.block.is_none() && error.is_recognised())?;
    let is_nested = pattern!(r#"^(?:lifecycle|connection|provisioner "[\w-]+") *\{"#).is_match(fragment);
    let is_quoted_name = error.summary == "Invalid argument name" && fragment.lines().next()?.ends_with('{');
    if pattern!(r"^providers *= *\{").is_match(fragment) {
        Some(r#"module "this""#)
    } else {
        (is_nested || is_quoted_name).then_some(r#"resource "unknown_type" "this""#)
    }
}

/// Fences that the report names as templates, data or JSON configuration.
fn attachments(lines: &[Line]) -> FileSet {
    let mut files = FileSet::new();
    let mut before: &[Line] = &[];
    for stretch in lines.chunk_by(|a, b| a.stretch == b.stretch) {
        if stretch[0].fenced && !stretch.iter().any(|line| line.output) {
            let text: String = stretch.iter().flat_map(|line| [&line.text, "\n"]).collect();
            let name = pieces::file_named(before, &stretch[0], ATTACHED);
            let unnamed =
                pattern!(r#"^\s*\{\s*"(?:resource|variable|locals|output|module|terraform|provider)"\s*:\s*[{\[]"#);
            let name = name.or_else(|| unnamed.is_match(&text).then(|| "main.tf.json".to_owned()));
            let is_code =
                pattern!(r#"(?m)^\s*(?:(?:resource|data|module|variable|output) +"|locals \{)"#).is_match(&text);
            if let Some(name) = name.filter(|name| !name.ends_with(".tf") && !is_code) {
                let path = resolve("", &name).filter(|path| !path.ends_with(".tf.json"));
                files.entry(path.unwrap_or_else(|| last_part(&name).to_owned())).or_insert(text);
            }
        }
        before = if stretch[0].fenced { &[] } else { stretch };
    }
    files
}

/// What two blocks of one module may not both declare.
fn declarations(piece: &Piece) -> Vec<String> {
    let declared = |block: &Node| match block.name() {
        "locals" | "terraform" => {
            block.items().iter().map(|item| format!("{} {}", block.name(), item.name())).collect()
        }
        "provider" => vec![block.header() + block.argument("alias").map_or("", |alias| alias.value(&piece.text))],
        _ if block.labels().is_empty() => vec![piece.text.clone()],
        _ => vec![block.header()],
    };
    items_of(&piece.text).first().map(declared).unwrap_or_default()
}

/// The first candidate takes the first showing of every block, the second the second, and so on.
fn assemble(pieces: &[Piece], shared: &Candidate) -> Result<Vec<Candidate>, ImportError> {
    let folders = layout::folders(pieces, &shared.errors);
    let twice_is_the_mistake =
        shared.errors.iter().flat_map(ReportedError::headlines).any(|headline| headline.starts_with("Duplicate "));
    let keys: Vec<BTreeSet<String>> = (pieces.iter().zip(&folders))
        .map(|(piece, folder)| declarations(piece).iter().map(|name| path_in(folder, name)).collect())
        .map(|keys| if twice_is_the_mistake { BTreeSet::new() } else { keys })
        .collect();
    let mut seen: BTreeMap<&str, usize> = BTreeMap::new();
    let mut showings = Vec::new();
    for own in &keys {
        let showing = own.iter().filter_map(|key| seen.get(key.as_str())).max().map_or(0, |last| last + 1);
        seen.extend(own.iter().map(|key| (key.as_str(), showing)));
        showings.push(showing);
    }
    // New blocks that are pasted with a second showing are part of that version only.
    let mut since: BTreeMap<usize, usize> = BTreeMap::new();
    for ((piece, own), &showing) in pieces.iter().zip(&keys).zip(&showings) {
        if own.iter().any(|key| seen[key.as_str()] > 0) {
            since.entry(piece.group).or_insert(showing);
        }
    }
    let is_json = shared.files.keys().any(|path| path.ends_with(".tf.json"));
    let count = showings.iter().max().map_or(usize::from(is_json), |last| last + 1);
    if count > MAX_VERSIONS {
        return Err(ImportError::Limit(format!("a post shows one block more than the limit of {MAX_VERSIONS} times")));
    }
    let version = |version: usize| {
        let mut taken = BTreeSet::new();
        let mut chosen = Vec::new();
        for (index, piece) in pieces.iter().enumerate().rev() {
            let is_due = showings[index].max(since.get(&piece.group).copied().unwrap_or(0)) <= version;
            if is_due && keys[index].iter().all(|key| !taken.contains(key)) {
                taken.extend(&keys[index]);
                chosen.push((piece, &folders[index]));
            }
        }
        let mut candidate = shared.clone();
        for (piece, folder) in chosen.into_iter().rev() {
            let name = piece.file.as_deref().map(last_part).filter(|name| !name.starts_with(['.', '~']));
            let file = candidate.files.entry(path_in(folder, name.unwrap_or(MAIN_FILE))).or_default();
            file.extend([if file.is_empty() { "" } else { "\n" }, &piece.text]);
            candidate.edits.extend(piece.edits.iter().cloned());
        }
        candidate
    };
    Ok((0..count).map(version).collect())
}
