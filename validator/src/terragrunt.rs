//! Tells which folders Terragrunt adds files to. Nothing is evaluated: only the literal text of paths is looked at.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::config::Generated;
use crate::source::{EntryKind, Files, Sources, path};
use crate::syntax::{self, Body, Expr, ExprKind, StepKind, TemplatePart};

/// The file that makes a folder a unit of Terragrunt.
pub const TERRAGRUNT_FILE: &str = "terragrunt.hcl";

/// How far above the tree an included file or a source is looked for, unless a repository starts sooner.
const MOST_LEVELS_ABOVE: usize = 16;

/// What one Terragrunt file says.
#[derive(Default)]
struct Facts {
    generated: Generated,
    /// The literal text in the `path` of each `include`.
    includes: Vec<Vec<Piece>>,
    /// The literal text in `terraform.source`.
    source: Vec<Piece>,
}

struct Piece {
    text: String,
    /// An interpolation follows it.
    is_continued: bool,
}

/// For units in these folders: each folder that is run with files that it does not hold, and what those may say.
pub fn generated_by_terragrunt<'a>(
    files: &dyn Files,
    units: impl IntoIterator<Item = &'a str>,
) -> BTreeMap<String, Generated> {
    let (mut read, mut folders) = (BTreeMap::new(), BTreeMap::new());
    let mut facts = |path: String| Rc::clone(read.entry(path).or_insert_with_key(|it| Rc::new(Facts::read(files, it))));
    for unit in units {
        let (own, above) = (facts(path::join(unit, TERRAGRUNT_FILE)), folders_from(files, unit));
        let (mut generated, mut configurations) = (own.generated, vec![own.clone()]);
        for pieces in &own.includes {
            let named = pieces.iter().map(|piece| piece.text.as_str()).rfind(|text| text.ends_with(".hcl"));
            let found = match named {
                Some(name) if path::join(".", name) != TERRAGRUNT_FILE => find(files, &above, name, EntryKind::File),
                _ => find(files, &above[1..], TERRAGRUNT_FILE, EntryKind::File),
            };
            let included = found.map(&mut facts);
            generated = generated.max(included.as_ref().map_or(Generated::Requirements, |it| it.generated));
            configurations.extend(included);
        }
        let source = configurations.iter().map(|it| &it.source).find(|source| !source.is_empty());
        // The unit's own files are copied in beside those of its source.
        if source.is_some() && holds_configuration(files, unit) {
            generated = generated.max(Generated::Declarations);
        }
        let sources = source.into_iter().flatten().flat_map(|piece| source_folders(files, &above, piece));
        for folder in sources.chain([unit.to_owned()]).filter(|_| generated != Generated::Nothing) {
            let known = folders.entry(folder).or_insert(generated);
            *known = generated.max(*known);
        }
    }
    folders
}

impl Facts {
    fn read(files: &dyn Files, path: &str) -> Self {
        let unreadable = Self { generated: Generated::Requirements, ..Self::default() };
        let Ok(bytes) = files.read(path) else { return unreadable };
        let file = Sources::default().add(path.into(), String::from_utf8_lossy(&bytes).into_owned());
        let body = syntax::parse(&file, &mut Vec::new());
        if body.damaged || !body.damaged_blocks.is_empty() {
            return unreadable;
        }
        let blocks = |kind: &'static str| body.blocks.iter().filter(move |block| block.kind.text == kind);
        let pieces = |within: &Body, name: &str| {
            let mut pieces = Vec::new();
            within.attribute(name).into_iter().for_each(|it| literal_text(&it.value, Some(&body), &mut pieces));
            pieces
        };
        let contents = blocks("generate").map(|block| block.body.attribute("contents").map(|it| &*it.value));
        let generated = contents.chain(body.attribute("generate").map(|_| None)).map(|contents| match contents {
            Some(Expr { kind: ExprKind::String(_) | ExprKind::Template(_), span })
                if !["required_providers", "file("].iter().any(|word| file.slice(*span).contains(word)) =>
            {
                Generated::Declarations
            }
            _ => Generated::Requirements,
        });
        Self {
            generated: generated.max().unwrap_or_default(),
            includes: blocks("include").map(|block| pieces(&block.body, "path")).collect(),
            source: blocks("terraform").flat_map(|block| pieces(&block.body, "source")).collect(),
        }
    }
}

/// Gathers the text that a path may be made of. A local of `file` is looked into, but not the locals that it uses.
fn literal_text(expr: &Expr, file: Option<&Body>, out: &mut Vec<Piece>) {
    stacker::maybe_grow(64 << 10, 1 << 20, || match &expr.kind {
        ExprKind::String(text) => out.push(Piece { text: text.to_string(), is_continued: false }),
        ExprKind::Template(parts) => {
            for (at, part) in parts.iter().enumerate() {
                match part {
                    TemplatePart::Literal(text) => {
                        out.push(Piece { text: text.to_string(), is_continued: at + 1 < parts.len() })
                    }
                    TemplatePart::Interpolation(inner) => literal_text(inner, file, out),
                    _ => {}
                }
            }
        }
        ExprKind::Interpolation(inner) | ExprKind::Parenthesized(inner) => literal_text(inner, file, out),
        ExprKind::Conditional(parts) => parts[1..].iter().for_each(|result| literal_text(result, file, out)),
        ExprKind::Call(call) => call.arguments.iter().for_each(|argument| literal_text(argument, file, out)),
        ExprKind::Traversal(start, steps) if matches!(&start.kind, ExprKind::Variable(root) if root == "local") => {
            let Some(StepKind::Attribute(name)) = steps.first().map(|step| &step.kind) else { return };
            let mut locals = file.iter().flat_map(|file| &file.blocks).filter(|block| block.kind.text == "locals");
            if let Some(local) = locals.find_map(|block| block.body.attribute(name)) {
                literal_text(&local.value, None, out);
            }
        }
        _ => {}
    })
}

/// The folders that a piece of a source may lead to. A URL is taken for this repository's own, if it has that folder.
fn source_folders(files: &dyn Files, above: &[String], piece: &Piece) -> Vec<String> {
    let place = piece.text.split('?').next().unwrap_or_default();
    let place = match place.split_once(':') {
        Some((_, url)) => url.rsplit("://").next().and_then(|rest| rest.split_once("//")).map(|(_, inner)| inner),
        None => Some(place),
    };
    let Some(folder) = place.and_then(|place| find(files, above, place, EntryKind::Folder)) else { return Vec::new() };
    if !(piece.is_continued && piece.text.ends_with('/')) {
        return vec![folder];
    }
    let inside = files.list(&folder).unwrap_or_default().into_iter().filter(|entry| entry.kind == EntryKind::Folder);
    inside.map(|entry| path::join(&folder, &entry.name)).collect()
}

/// Where the end of a path leads from the nearest of these folders that has it. What it starts from is not known.
fn find(files: &dyn Files, folders: &[String], end: &str, kind: EntryKind) -> Option<String> {
    let end = end.trim_start_matches('/');
    let mut places = folders.iter().map(|folder| path::join(folder, end)).filter(|_| !end.is_empty());
    places.find(|place| files.kind(place) == Some(kind))
}

/// A folder and those above it, as far as the top of its repository.
fn folders_from(files: &dyn Files, folder: &str) -> Vec<String> {
    let parent = |folder: &String| files.kind(&path::join(folder, ".git")).is_none().then(|| path::join(folder, ".."));
    std::iter::successors(Some(folder.to_owned()), parent).take(folder.split('/').count() + MOST_LEVELS_ABOVE).collect()
}

fn holds_configuration(files: &dyn Files, folder: &str) -> bool {
    let is_configuration = |name: &str| [".tf", ".tf.json", ".tofu"].iter().any(|ending| name.ends_with(ending));
    files.list(folder).unwrap_or_default().iter().any(|entry| is_configuration(&entry.name))
}
