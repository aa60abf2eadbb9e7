//! Changes to a draft as a whole. They move its diagnostics to places that cannot be foretold.

use super::candidates::folder;
use super::draft::Draft;
use super::format;
use crate::corpus::case::{FileSet, MAIN_FILE};

fn with_files(draft: &Draft, change: impl Fn(&FileSet) -> FileSet) -> Option<Draft> {
    Some(Draft {
        files: change(&draft.files),
        fixed: draft.fixed.as_ref().map(change),
        marks: vec![None; draft.marks.len()],
    })
}

/// The child module that holds every diagnostic, as the root.
pub(super) fn rerooted(draft: &Draft) -> Option<Draft> {
    let mut folders = draft.marks.iter().map(|mark| mark.as_ref().map(|mark| folder(&mark.file)));
    let child = folders.next()?.filter(|child| !child.is_empty() && folders.all(|other| other == Some(child)))?;
    let prefix = format!("{child}/");
    with_files(draft, |files| {
        files.iter().filter_map(|(path, text)| Some((path.strip_prefix(&prefix)?.to_owned(), text.clone()))).collect()
    })
}

/// Each module's files as one `main.tf`. An override file keeps its name, which has a meaning.
pub(super) fn merged(draft: &Draft) -> Option<Draft> {
    with_files(draft, |files| {
        let mut merged = FileSet::new();
        for (path, text) in files {
            let name = path.rsplit('/').next().unwrap_or(path);
            let plain = name.ends_with(".tf") && name != "override.tf" && !name.ends_with("_override.tf");
            let path = if plain { format!("{}{MAIN_FILE}", &path[..path.len() - name.len()]) } else { path.clone() };
            merged.entry(path).and_modify(|earlier| *earlier += &format!("\n{text}")).or_insert_with(|| text.clone());
        }
        merged
    })
}

pub(super) fn formatted(draft: &Draft) -> Option<Draft> {
    with_files(draft, |files| {
        let format =
            |path: &str, text: &String| if path.ends_with(".tf") { format::format(path, text) } else { text.clone() };
        files.iter().map(|(path, text)| (path.clone(), format(path, text))).collect()
    })
}
