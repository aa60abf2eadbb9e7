//! The address of a provider, such as `registry.terraform.io/hashicorp/aws`.

use std::fmt;

use crate::source::Text;

const DEFAULT_HOST: &str = "registry.terraform.io";
const DEFAULT_NAMESPACE: &str = "hashicorp";

/// A provider's full address, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ProviderSource {
    pub host: Text,
    pub namespace: Text,
    pub kind: Text,
}

/// Why a text is not a provider's address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub(crate) struct SourceError {
    /// Terraform's headline, which names the faulty part.
    pub summary: &'static str,
    pub problem: String,
}

impl ProviderSource {
    /// Reads `[HOST/][NAMESPACE/]TYPE`.
    pub(crate) fn parse(text: &str) -> Result<Self, SourceError> {
        let fail = |summary, problem| Err(SourceError { summary, problem });
        let folded = text.to_lowercase();
        let parts: Vec<&str> = folded.split('/').collect();
        let (host, namespace, kind) = match parts[..] {
            [kind] if !kind.is_empty() => (DEFAULT_HOST, DEFAULT_NAMESPACE, kind),
            [namespace, kind] if !parts.contains(&"") => (DEFAULT_HOST, namespace, kind),
            [host, namespace, kind] if !parts.contains(&"") => (host, namespace, kind),
            _ => {
                let problem = format!("`{text}` does not have the form `namespace/type` or `host/namespace/type`");
                return fail("Invalid provider source string", problem);
            }
        };
        if let Err(problem) = Self::check_part(kind) {
            return fail("Invalid provider type", problem);
        }
        // A dash stands for "no namespace" in what Terraform 0.12 left behind.
        if let Some(problem) = Self::check_part(namespace).err().filter(|_| namespace != "-") {
            return fail("Invalid provider namespace", problem);
        }
        if !is_host(host) {
            return fail("Invalid provider source hostname", format!("`{host}` is not a host name"));
        }
        if let Some(short) = kind.strip_prefix("terraform-") {
            let short = short.strip_prefix("provider-").unwrap_or(short);
            let problem = format!("a provider's type may not start with `terraform-`: write `{namespace}/{short}`");
            return fail("Invalid provider type", problem);
        }
        Ok(Self { host: host.into(), namespace: namespace.into(), kind: kind.into() })
    }

    /// The provider that a local name stands for where `required_providers` gives it no source.
    pub(crate) fn implied(local_name: &str) -> Self {
        let (host, namespace) =
            if local_name == "terraform" { ("terraform.io", "builtin") } else { (DEFAULT_HOST, DEFAULT_NAMESPACE) };
        Self { host: host.into(), namespace: namespace.into(), kind: local_name.to_lowercase().into() }
    }

    /// The address as it is kept where `registry` is the default host: as if that had been left out.
    pub(crate) fn at_home_in(self, registry: &str) -> Self {
        if self.host == registry { Self { host: DEFAULT_HOST.into(), ..self } } else { self }
    }

    /// With its host written out, where `registry` is the default one.
    pub(crate) fn in_full(&self, registry: &str) -> String {
        let host = if self.host == DEFAULT_HOST { registry } else { &self.host };
        format!("{host}/{}/{}", self.namespace, self.kind)
    }

    /// OpenTofu's registry serves the same providers as Terraform's.
    pub(super) fn is_same_provider(&self, other: &Self) -> bool {
        let is_public = |source: &Self| source.host == DEFAULT_HOST || source.host == "registry.opentofu.org";
        (&self.kind, &self.namespace) == (&other.kind, &other.namespace)
            && (self.host == other.host || (is_public(self) && is_public(other)))
    }

    pub(super) fn has_address(&self, address: &str) -> bool {
        address.ends_with(self.kind.as_str()) && Self::parse(address).is_ok_and(|other| other.is_same_provider(self))
    }

    /// The rule for a namespace, a type and a local name.
    pub(crate) fn check_part(part: &str) -> Result<(), String> {
        if is_label(part) && !part.contains("--") {
            return Ok(());
        }
        Err(format!("`{part}` may hold only letters, digits, and single dashes between them"))
    }
}

fn is_label(label: &str) -> bool {
    label.split('-').all(|word| word.chars().all(char::is_alphanumeric))
        && !label.is_empty()
        && !label.starts_with('-')
        && !label.ends_with('-')
}

fn is_host(host: &str) -> bool {
    let (name, port) = host.split_once(':').unwrap_or((host, "443"));
    port.parse::<u16>().is_ok() && name.split('.').all(is_label)
}

/// The address as people write it: without the host, where that is the default one.
impl fmt::Display for ProviderSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.host != DEFAULT_HOST {
            write!(f, "{}/", self.host)?;
        }
        write!(f, "{}/{}", self.namespace, self.kind)
    }
}

#[cfg(test)]
mod tests {
    use super::ProviderSource;

    #[test]
    fn short_forms_and_capitals_name_the_same_provider() {
        for text in ["null", "HashiCorp/NULL", "registry.terraform.io/hashicorp/null"] {
            assert_eq!(ProviderSource::parse(text), Ok(ProviderSource::implied("null")));
        }
        assert_eq!(ProviderSource::parse("localhost:8080/é/1b").unwrap().to_string(), "localhost:8080/é/1b");
    }

    #[test]
    fn the_headline_names_the_faulty_part() {
        for (text, part) in [
            ("", "source string"),
            ("https://x.com/a/b", "source string"),
            ("a/terraform-provider-b", "type"),
            ("a/b.c", "type"),
            ("a--b/c", "namespace"),
            ("x_y.com/a/b", "source hostname"),
        ] {
            assert_eq!(ProviderSource::parse(text).unwrap_err().summary, format!("Invalid provider {part}"));
        }
    }
}
