//! Which provider is meant: its whole source address, written as briefly as tells it from every other.

use std::fmt;
use std::str::FromStr;

use super::release_id::BadName;

/// Where each product looks for a provider whose source names no host. They count as one.
pub(crate) const PUBLIC_HOSTS: [&str; 2] = ["registry.terraform.io", "registry.opentofu.org"];

/// The namespace of a provider that has no source.
const DEFAULT_NAMESPACE: &str = "hashicorp";

/// The providers that conda-forge packages under their bare name, though others publish them.
/// Records and lists of releases name them so too.
const PUBLISHERS: [(&str, &str); 16] = [
    ("cloudflare", "cloudflare"),
    ("datadog", "datadog"),
    ("digitalocean", "digitalocean"),
    ("docker", "kreuzwerker"),
    ("github", "integrations"),
    ("gitlab", "gitlabhq"),
    ("grafana", "grafana"),
    ("heroku", "heroku"),
    ("kubectl", "gavinbunney"),
    ("keycloak", "keycloak"),
    ("oci", "oracle"),
    ("openstack", "terraform-provider-openstack"),
    ("pagerduty", "pagerduty"),
    ("postgresql", "cyrilgdn"),
    ("rancher2", "rancher"),
    ("restapi", "mastercard"),
];

/// `aws`, `acme/widget` or `tf.example.com/acme/widget`. It sorts by the last part first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ProviderName {
    name: Box<str>,
    /// Absent where the bare name stands for this provider.
    namespace: Option<Box<str>>,
    /// Absent for the public registries.
    host: Option<Box<str>>,
}

impl ProviderName {
    /// The last part, with which the names of its resource types start.
    pub(crate) fn as_str(&self) -> &str {
        &self.name
    }

    /// Whether the last part alone stands for it.
    pub(crate) fn is_bare(&self) -> bool {
        self.namespace.is_none()
    }

    /// The provider that its last part alone stands for.
    pub(crate) fn bare(&self) -> Self {
        Self { name: self.name.clone(), namespace: None, host: None }
    }

    pub(crate) fn host(&self) -> &str {
        self.host.as_deref().unwrap_or(PUBLIC_HOSTS[0])
    }

    pub(crate) fn namespace(&self) -> &str {
        self.namespace.as_deref().or_else(|| publisher(&self.name)).unwrap_or(DEFAULT_NAMESPACE)
    }

    /// As `required_providers` takes it.
    pub(crate) fn source(&self) -> String {
        let host: String = self.host.iter().map(|host| format!("{host}/")).collect();
        format!("{host}{}/{}", self.namespace(), self.name)
    }

    /// Each `HOST/NAMESPACE/NAME` by which a release may ask for it.
    pub(crate) fn addresses(&self) -> Vec<String> {
        let hosts = if self.host.is_some() { vec![self.host()] } else { PUBLIC_HOSTS.to_vec() };
        let mut namespaces = vec![self.namespace()];
        namespaces.extend(self.is_bare().then_some(DEFAULT_NAMESPACE));
        namespaces.dedup();
        let address = |host| namespaces.iter().map(move |namespace| format!("{host}/{namespace}/{}", self.name));
        hosts.into_iter().flat_map(address).collect()
    }
}

fn publisher(name: &str) -> Option<&'static str> {
    PUBLISHERS.iter().find(|(known, _)| *known == name).map(|(_, namespace)| *namespace)
}

impl FromStr for ProviderName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let is_made_of = |part: &str, others: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
        };
        let lower = text.to_ascii_lowercase();
        let (host, namespace, name) = match lower.split('/').collect::<Vec<_>>()[..] {
            [name] => (PUBLIC_HOSTS[0], DEFAULT_NAMESPACE, name),
            [namespace, name] => (PUBLIC_HOSTS[0], namespace, name),
            [host, namespace, name] => (host, namespace, name),
            _ => ("", "", ""),
        };
        // `-` is the namespace of a provider from before there were any.
        let namespace = if namespace == "-" { DEFAULT_NAMESPACE } else { namespace };
        if !(is_made_of(host, "-.:") && is_made_of(namespace, "-_") && is_made_of(name, "-")) {
            return Err(BadName::new(text, "the name of a provider, such as aws or acme/widget"));
        }
        let host = (!PUBLIC_HOSTS.contains(&host)).then(|| host.into());
        let is_bare = host.is_none() && (namespace == DEFAULT_NAMESPACE || publisher(name) == Some(namespace));
        Ok(Self { name: name.into(), namespace: (!is_bare).then(|| namespace.into()), host })
    }
}

impl fmt::Display for ProviderName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_bare() { f.pad(&self.name) } else { f.pad(&self.source()) }
    }
}

#[cfg(test)]
mod tests {
    use super::ProviderName;

    #[test]
    fn each_provider_has_one_name() {
        for (written, name) in [
            ("registry.opentofu.org/HashiCorp/aws", "aws"),
            ("integrations/github", "github"),
            ("acme/github", "acme/github"),
            ("registry.terraform.io/acme/aws", "acme/aws"),
            ("tf.example.com:8443/hashicorp/aws", "tf.example.com:8443/hashicorp/aws"),
        ] {
            assert_eq!(written.parse::<ProviderName>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn a_name_cannot_leave_a_folder_or_a_string() {
        for text in ["", "../a/b", "a/../b", "/a", "a/b/c/d", "a\"/b", "a b", "-a"] {
            assert!(text.parse::<ProviderName>().is_err(), "{text}");
        }
    }
}
