//! The engine and provider versions that a report states.

use std::collections::BTreeMap;

use crate::author::import::text::pattern;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::author::import) struct Versions {
    /// As in `terraform 0.12.5`.
    pub engine: Option<String>,
    pub providers: BTreeMap<String, String>,
}

impl Versions {
    pub(in crate::author::import) fn stated_in(text: &str) -> Self {
        let printed = pattern!(r"(Terraform|OpenTofu) v(\d+\.\d+\.\d+(?:-[a-z]+\d*)?)");
        let told = pattern!(concat!(
            r"(?i)(?:^|[^\w/-])(terraform|opentofu|tofu|tf)(?: core| cli)?(?: versions?)?(?: is)?(?:[\s:*`=-]|shell|console|text)*",
            r"v?(\d+\.\d+(?:\.\d+)?(?:-[a-z]+\d*)?)"
        ));
        let engine = printed.captures_iter(text).chain(told.captures_iter(text)).find_map(|found| {
            let is_tofu = found[1].to_ascii_lowercase().ends_with("tofu");
            // Anything else is a provider's version in the wrong box, or a slip.
            let exists = pattern!(r"^(?:0\.(?:[1-9]|1[0-5])|1\.[12]?\d)(?:\.\d{1,2})?(?:-|$)").is_match(&found[2]);
            exists.then(|| format!("{} {}", if is_tofu { "opentofu" } else { "terraform" }, &found[2]))
        });
        let mut providers = BTreeMap::new();
        for form in [
            pattern!(r"provider(?:\.| +[\w.]+/[\w-]+/|\[[\w./-]+/)([\w-]+)\]? +v?(\d+\.\d+(?:\.\d+)?)"),
            pattern!(r"(?:Installed|Installing|Using previously-installed) [\w-]+/([\w-]+) v(\d+\.\d+\.\d+)"),
            pattern!(
                r"(?i)\b(aws|azurerm|google|helm|kubernetes) provider(?: versions?)?[\s:*`]*v?(\d+\.\d+(?:\.\d+)?)"
            ),
        ] {
            for found in form.captures_iter(text) {
                providers.entry(found[1].to_ascii_lowercase()).or_insert_with(|| found[2].to_owned());
            }
        }
        Self { engine, providers }
    }
}

#[cfg(test)]
mod tests {
    use super::Versions;

    #[test]
    fn reads_printed_and_told_versions() {
        let old = Versions::stated_in("Terraform v0.12.5\n+ provider.aws v2.11.0");
        assert_eq!((old.engine.as_deref(), &*old.providers["aws"]), (Some("terraform 0.12.5"), "2.11.0"));
        let new = Versions::stated_in("OpenTofu v1.9.1\n+ provider registry.opentofu.org/hashicorp/tls v4.0.6");
        assert_eq!((new.engine.as_deref(), &*new.providers["tls"]), (Some("opentofu 1.9.1"), "4.0.6"));
        let form = Versions::stated_in("### Terraform Core Version\n\n1.5.7\n\n### AWS Provider Version\n\n5.1.0");
        assert_eq!((form.engine.as_deref(), &*form.providers["aws"]), (Some("terraform 1.5.7"), "5.1.0"));
    }

    #[test]
    fn skips_a_version_that_never_existed() {
        assert_eq!(Versions::stated_in("### Terraform Version\n\n4.67.0").engine, None);
    }
}
