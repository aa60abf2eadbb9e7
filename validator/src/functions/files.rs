//! Functions on paths, files and templates. All reading goes through the [`Host`](super::Host).

use std::io::ErrorKind;

use super::call::{Call, CallError, Outcome, failed, invalid, room_for, room_for_text};
use super::declare::{Function, Kind, any, fixed, string};
use super::encoding::to_base64;
use super::strings::text;
use crate::dialect::Behaviour;
use crate::source::{EntryKind, path};
use crate::syntax::is_identifier;
use crate::value::{Type, Value, convert};

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("abspath", &[string("path")], Kind::String, |call| {
        if path::is_absolute(call.text(0)) { text(path::join(".", call.text(0))) } else { Ok(call.unknown()) }
    }),
    fixed("basename", &[string("path")], Kind::String, |call| {
        let nameless = if call.text(0).is_empty() { "." } else { "/" };
        text(call.text(0).rsplit('/').find(|name| !name.is_empty()).unwrap_or(nameless))
    }),
    fixed("dirname", &[string("path")], Kind::String, |call| {
        text(path::join(".", call.text(0).trim_end_matches(|c| c != '/')))
    }),
    fixed("file", &[string("path")], Kind::String, |call| text(read_text(call)?)),
    fixed("filebase64", &[string("path")], Kind::String, |call| text(to_base64(read_bytes(call)?))),
    fixed("fileexists", &[string("path")], Kind::Bool, exists),
    fixed("fileset", &[string("path"), string("pattern")], Kind::Set(&Kind::String), file_set),
    fixed("pathexpand", &[string("path")], Kind::String, |call| {
        if in_home(call.text(0)).map_err(failed)? { Ok(call.unknown()) } else { Ok(call[0].clone()) }
    }),
    fixed("templatefile", &[string("path"), any("vars")], Kind::Any, |call| {
        render(call, call.text(0), read_text(call)?)
    }),
    fixed("templatestring", &[string("template"), any("vars")], Kind::String, |call| {
        if call.host.dialect().does(Behaviour::RendersAnyTemplate) {
            return render(call, "the template", call.text(0).into());
        }
        if let Some(problem) = call.host.template_syntax_error(call.text(0)) {
            return Err(invalid(0, problem));
        }
        let result = render(call, "the template", call.text(0).into())?;
        convert(&result, &Type::String).map_err(|error| failed(format!("the template must give a string: {error}")))
    }),
];

/// `fileset` enters no folder deeper than this, so that a loop of links ends.
const MAX_FOLDER_DEPTH: usize = 40;

fn in_home(path: &str) -> Result<bool, &'static str> {
    match path.strip_prefix('~') {
        Some(rest) if !rest.is_empty() && !rest.starts_with(['/', '\\']) => Err("`~` must be followed by `/`"),
        rest => Ok(rest.is_some()),
    }
}

/// The file that the first argument names.
fn locate(call: &Call) -> Result<String, &'static str> {
    let written = call.text(0);
    Ok(match in_home(written)?.then(|| call.host.files().home()).flatten() {
        Some(home) => path::join(&home, &format!(".{}", &written[1..])),
        None => path::join(call.host.root(), written),
    })
}

/// `blame` says how Terraform reports a failure of this function.
pub(super) fn read(call: &Call, blame: fn(String) -> CallError) -> Outcome<Vec<u8>> {
    let (files, path) = (call.host.files(), locate(call).map_err(|problem| blame(problem.into()))?);
    files.read(&path).map_err(|error| match error.kind() {
        _ if files.kind(&path) == Some(EntryKind::Folder) => blame("the path names a folder, not a file".into()),
        ErrorKind::NotFound => {
            let error = blame("there is no such file; it must exist before Terraform runs".into());
            CallError::NoFile { path: call.text(0).into(), error: Box::new(error) }
        }
        _ => blame(format!("the file cannot be read: {error}")),
    })
}

fn read_bytes(call: &Call) -> Outcome<Vec<u8>> {
    let bytes = read(call, |problem| invalid(0, problem))?;
    room_for_text(bytes.len()).map(|()| bytes)
}

fn read_text(call: &Call) -> Outcome<String> {
    String::from_utf8(read_bytes(call)?).map_err(|_| failed("the file is not UTF-8 text; `filebase64` reads any bytes"))
}

fn exists(call: &Call) -> Outcome<Value> {
    match call.host.files().kind(&locate(call).map_err(failed)?) {
        Some(EntryKind::Folder) => Err(failed("the path names a folder, not a file")),
        kind => Ok(Value::bool(kind.is_some())),
    }
}

fn file_set(call: &Call) -> Outcome<Value> {
    let pattern = path::join(".", call.text(1).trim_start_matches('/'));
    // The search starts in the last folder that the pattern names outright.
    let wild = pattern.find(['*', '?', '[', '{', '\\']).unwrap_or(pattern.len());
    let (start, rest) = pattern.split_at(pattern[..wild].rfind('/').map_or(0, |slash| slash + 1));
    let mut glob = globset::GlobBuilder::new(rest);
    let glob = glob.literal_separator(true).backslash_escape(true).empty_alternates(true).build();
    // A faulty pattern shows only once there is a name to try it on.
    let glob = glob.map(|glob| glob.compile_matcher());
    let glob = glob.map_err(|error| failed(format!("the pattern is not valid: {}", error.kind())));
    let deepest = if rest.contains("**") { MAX_FOLDER_DEPTH } else { rest.matches('/').count() };

    let base = path::join(&path::join(call.host.root(), call.text(0)), start);
    let (mut found, mut seen) = (Vec::new(), 0);
    let mut folders = vec![(String::new(), 0)];
    while let Some((folder, depth)) = folders.pop() {
        for entry in call.host.files().list(&path::join(&base, &folder)).unwrap_or_default() {
            let (name, glob) = (format!("{folder}{}", entry.name), glob.as_ref().map_err(Clone::clone)?);
            seen += 1 + name.len() / 16;
            room_for(seen)?;
            match entry.kind {
                EntryKind::Folder if depth < deepest => folders.push((name + "/", depth + 1)),
                EntryKind::File if glob.is_match(&name) => found.push(Value::string(format!("{start}{name}"))),
                _ => {}
            }
        }
    }
    Ok(Value::set(Type::String, found))
}

fn render(call: &Call, name: &str, template: String) -> Outcome<Value> {
    let wrong = || invalid(1, format!("a map or object is required, not {}", call[1].described()));
    let variables = call[1].fields().ok_or_else(wrong)?;
    if !variables.keys().all(|name| is_identifier(name)) {
        return Err(invalid(1, "each key must be a name: a letter, then letters, digits, `_` or `-`"));
    }
    match call.host.render_template(name, template, variables)? {
        null if null.is_null() => Err(failed("the template gives null")),
        value => Ok(value),
    }
}
