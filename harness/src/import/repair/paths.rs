//! Files that a configuration reads and its report does not hold.

use super::{Draft, UNKNOWN};
use crate::import::extract::ReportedError;
use crate::import::text::{pattern, resolve};

/// Replaces the path of each file that is read but not in the report; an unknown path gives an unknown result.
pub(super) fn forget_missing_files(draft: &mut Draft, errors: &[ReportedError]) {
    let is_the_mistake = |line: &str| {
        let is_about_paths =
            |error: &&ReportedError| pattern!(r"(?i)no file exists|no such file").is_match(&error.detail);
        errors.iter().filter(is_about_paths).any(|error| error.quoted.is_empty() || error.quotes(line))
    };
    for sheet in draft.sheets().iter() {
        let call = pattern!(
            r#"\b(?:templatefile|file(?:base64|md5|sha\d+|base64sha\d+)?)\(\s*("(?: |\$\{path\.\w+\})*")\s*[,)]"#
        );
        for quoted in call.captures_iter(&sheet.code).filter_map(|found| found.get(1)) {
            let Some(path) = sheet.text.get(quoted.range()).map(|path| path.trim_matches('"')) else { continue };
            let base = if path.starts_with("${path.module}") { sheet.folder() } else { "" };
            let inside = resolve(base, &pattern!(r"^\$\{path\.\w+\}").replace(path, "."));
            if inside.as_ref().is_some_and(|path| draft.files.contains_key(path)) {
                continue;
            }
            if let Some(inside) = inside.filter(|path| crate::case::is_inner_path(path))
                && let Some(text) = inside.rsplit('/').next().and_then(|name| draft.files.get(name)).cloned()
            {
                draft.files.insert(inside, text);
            } else if !is_the_mistake(sheet.text[sheet.lines_of(&quoted.range())].trim_end()) {
                let edit = format!("replaced the path of `{path}`, which is not in the report, with `{UNKNOWN}`");
                draft.replace(sheet, quoted.range(), UNKNOWN, edit);
            }
        }
    }
    draft.apply();
}
