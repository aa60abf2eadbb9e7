//! Arithmetic on `/`-separated paths, the same on every platform.

/// `path` as seen from `folder`, cleaned of `.`, doubled slashes and inner `..`.
pub(crate) fn join(folder: &str, path: &str) -> String {
    let folder = if is_absolute(path) { "" } else { folder };
    let rooted = path.starts_with('/') || folder.starts_with('/');
    let mut parts: Vec<&str> = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            ".." if rooted => {}
            _ => parts.push(part),
        }
    }
    match (rooted, parts.is_empty()) {
        (true, _) => format!("/{}", parts.join("/")),
        (false, true) => ".".into(),
        (false, false) => parts.join("/"),
    }
}

/// The way from one cleaned folder to another.
pub(crate) fn relative(from: &str, to: &str) -> String {
    let parts = |path: &str| path.split('/').filter(|part| *part != ".").map(str::to_owned).collect::<Vec<_>>();
    let (from_parts, to_parts) = (parts(from), parts(to));
    let shared = from_parts.iter().zip(&to_parts).take_while(|(a, b)| a == b).count();
    if shared == 0 && is_absolute(to) {
        return to.into();
    }
    join(&"../".repeat(from_parts.len() - shared), &to_parts[shared..].join("/"))
}

/// Whether a path starts at a root or at a drive letter.
pub(crate) fn is_absolute(path: &str) -> bool {
    matches!(path.as_bytes(), [b'/', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..])
}

#[cfg(test)]
mod tests {
    use super::{join, relative};

    #[test]
    fn finds_the_way_between_folders() {
        assert_eq!(relative(".", "."), ".");
        assert_eq!(relative("examples/a", "modules/b"), "../../modules/b");
        assert_eq!(relative("/x/y", "/x/y/z"), "z");
        assert_eq!(relative(".", "../.."), "../..");
    }

    #[test]
    fn joins_and_cleans() {
        assert_eq!(join(".", "./a//b/"), "a/b");
        assert_eq!(join("a/b", "../.."), ".");
        assert_eq!(join("a", "../../b"), "../b");
        assert_eq!(join("a", "/../b"), "/b");
        assert_eq!(join("a", "C:/b"), "C:/b");
    }
}
