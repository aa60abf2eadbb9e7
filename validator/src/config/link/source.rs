//! The forms that a module's `source` can take.

use crate::diagnostic::{Diagnostic, LinkCode};
use crate::source::{Span, path};

const REGISTRY: &str = "registry.terraform.io";

#[derive(Debug, PartialEq)]
pub(in crate::config) enum ModuleSource {
    /// A path from the caller's folder.
    Local(String),
    /// `host/namespace/name/system`, with `//subfolder` if there is one.
    Registry(String),
    /// Anything else that `init` would download or copy.
    Remote(String),
}

impl ModuleSource {
    pub(in crate::config) fn parse(text: &str, span: Span) -> Result<Self, Diagnostic> {
        Self::read(text)
            .map_err(|(detail, help)| Diagnostic::error(LinkCode::ModuleSource, span).detail(detail).maybe_help(help))
    }

    /// The error is a detail and a help.
    pub(super) fn read(text: &str) -> Result<Self, (&'static str, Option<String>)> {
        if ["./", "../", ".\\", "..\\"].iter().any(|start| text.starts_with(start)) {
            return Ok(Self::Local(text.replace('\\', "/")));
        }
        let (package, subfolder) = split_subfolder(text);
        let subfolder = path::join(".", subfolder);
        if subfolder.starts_with("../") {
            return Err(("The part after `//` is a folder inside the package, and this one leads out of it.", None));
        }
        if let Some(package) = registry_package(package).filter(|_| !text.contains('?')) {
            return Ok(Self::Registry(format!("{package}//{subfolder}")));
        }
        let address = without_method(package);
        let parts: Vec<&str> = address.split('/').collect();
        let fetchable = match parts[0] {
            _ if text.is_empty() => return Err(("The source is empty.", None)),
            _ if has_scheme(address) || path::is_absolute(address) => true,
            "github.com" | "bitbucket.org" => parts.len() >= 3,
            host if host.ends_with(".amazonaws.com") => parts.len() >= 2 && (3..=5).contains(&host.split('.').count()),
            host if host.ends_with("googleapis.com") => parts.len() >= 5,
            host => host.starts_with("git@") && host.contains(':'),
        };
        if fetchable {
            return Ok(Self::Remote(text.into()));
        }
        let help = match parts[..] {
            [host, _, ..] if host.contains('.') && !host.starts_with('.') => {
                format!(
                    "for a Git repository, write the whole URL:\nsource = \"git::https://{}\"",
                    without_method(text)
                )
            }
            ["." | ".."] => format!("for a local folder, end it with a slash:\nsource = \"{address}/\""),
            _ => format!(
                "for a local folder, start with `./`:\nsource = \"./{}\"",
                address.trim().trim_start_matches("./")
            ),
        };
        Err(("This is neither a local path, nor a registry's `NAMESPACE/NAME/SYSTEM`, nor a URL.", Some(help)))
    }

    /// For a call that has a `version` beside a source that is not in a registry.
    pub(in crate::config) fn refuse_version(&self, span: Span) -> Diagnostic {
        Diagnostic::error(LinkCode::ModuleSource, span)
            .summary("Invalid registry module source address")
            .cause("Only a module from a registry can have a `version`")
            .detail("This call sets `version`, and its source is not a registry's `NAMESPACE/NAME/SYSTEM`.")
            .help(match self {
                Self::Local(_) => "remove `version`",
                _ => "remove `version`; to pin a Git repository, end its source with `?ref=TAG`",
            })
    }

    /// Whether this, as `init` recorded it, is what is written. A URL is recorded in a longer form than people write.
    pub(super) fn same_as(&self, written: &Self) -> bool {
        match (self, written) {
            // A bucket's name moves between the host and the path.
            (Self::Remote(a), Self::Remote(b)) if a.starts_with("s3::") || a.starts_with("gcs::") => {
                place(a).last() == place(b).last()
            }
            (Self::Remote(a), Self::Remote(b)) => revision(a) == revision(b) && place(a) == place(b),
            // Where no host is written, `tofu init` records its own registry.
            (Self::Registry(a), Self::Registry(b)) => a == b || a.replacen("registry.opentofu.org", REGISTRY, 1) == *b,
            _ => self == written,
        }
    }
}

/// The `ref=...` of a URL's query.
fn revision(url: &str) -> Option<String> {
    let (_, query) = url.split_once('?')?;
    query.split('&').find_map(|pair| pair.strip_prefix("ref=")).map(|name| name.replace("%2F", "/").replace("%2B", "+"))
}

/// The host and the names in the path of a URL, whatever its scheme and user.
fn place(url: &str) -> Vec<String> {
    let url = without_method(url.split('?').next().unwrap_or(url));
    let url = url.split_once("://").map_or(url, |(_, rest)| rest);
    let url = url.split_once('@').filter(|(user, _)| !user.contains('/')).map_or(url, |(_, rest)| rest);
    let names = url.split(['/', ':', '\\']).filter(|name| !matches!(*name, "" | "."));
    names.map(|name| name.trim_end_matches(".git").replace("%20", " ")).collect()
}

/// Splits at the `//` that is not part of `://`, and drops the query.
fn split_subfolder(text: &str) -> (&str, &str) {
    let text = text.split('?').next().unwrap_or(text);
    let start = text.find("://").map_or(0, |at| at + 3);
    text[start..].find("//").map_or((text, ""), |at| (&text[..start + at], text[start + at..].trim_start_matches('/')))
}

/// Without a leading `git::` or the like.
fn without_method(text: &str) -> &str {
    let is_method = |method: &str| !method.is_empty() && method.bytes().all(|byte| byte.is_ascii_alphanumeric());
    text.split_once("::").filter(|(method, _)| is_method(method)).map_or(text, |(_, rest)| rest)
}

fn has_scheme(text: &str) -> bool {
    text.split_once(':').is_some_and(|(scheme, _)| {
        scheme.starts_with(|c: char| c.is_ascii_alphabetic())
            && scheme.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '+' | '-' | '.'))
    })
}

/// The full name of a registry's package, if the text is one.
fn registry_package(text: &str) -> Option<String> {
    let (host, namespace, name, system) = match text.split('/').collect::<Vec<_>>()[..] {
        [namespace, name, system] => (REGISTRY, namespace, name, system),
        [host, namespace, name, system] => (host, namespace, name, system),
        _ => return None,
    };
    let is_host = host.contains('.')
        && !matches!(host, "github.com" | "bitbucket.org")
        && host.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-' | ':'));
    let is_name = |name: &str| {
        (1..=64).contains(&name.len())
            && name.trim_matches(['-', '_']) == name
            && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
    };
    let is_system = is_name(system) && system.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    (is_host && is_name(namespace) && is_name(name) && is_system)
        .then(|| format!("{}/{namespace}/{name}/{system}", host.to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::ModuleSource;

    #[test]
    fn a_recorded_source_is_the_written_one_unless_the_place_or_the_revision_changed() {
        let git = "git::https://github.com/acme/net.git//vpc?ref=v1";
        for (recorded, written, same) in [
            (git, git, true),
            (git, "github.com/acme/net//vpc?ref=v1", true),
            (git, "github.com/acme/net/vpc?ref=v1", true),
            ("git::ssh://git@example.com/acme/net.git?depth=1&ref=a%2Fb", "git@example.com:acme/net.git?ref=a/b", true),
            ("file:///opt/net", "/opt/net", true),
            ("s3::https://s3.amazonaws.com/store/net.zip", "store.s3.amazonaws.com/net.zip", true),
            ("registry.opentofu.org/acme/net/aws//vpc", "acme/net/aws//vpc", true),
            (git, "github.com/acme/net//vpc?ref=v2", false),
            (git, "github.com/fork/net//vpc?ref=v1", false),
            (git, "github.com/acme/other//vpc?ref=v1", false),
            (git, "git::https://example.com/acme/net.git//vpc?ref=v1", false),
            ("example.com/acme/net/aws", "acme/net/aws", false),
        ] {
            let [a, b] = [recorded, written].map(|text| ModuleSource::read(text).unwrap());
            assert_eq!(a.same_as(&b), same, "{recorded} and {written}");
        }
    }
}
