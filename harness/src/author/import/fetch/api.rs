//! Which API holds an issue, and which token is meant for that API.

use ureq::http::Uri;

const PUBLIC_HOST: &str = "github.com";
const PUBLIC_API: &str = "https://api.github.com";
const TOKENS: [&str; 2] = ["GH_TOKEN", "GITHUB_TOKEN"];
const ENTERPRISE_TOKENS: [&str; 2] = ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];

#[derive(Debug, PartialEq)]
pub(super) struct Api {
    pub url: String,
    pub token: Option<String>,
    /// The variable that the token came from, or else the one to set.
    pub variable: &'static str,
}

impl Api {
    /// `host` is that of the issue's URL, with any port; `OWNER/REPO#N` has none. `variable` reads the environment.
    pub(super) fn serving(host: Option<&str>, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let set = |name: &str| variable(name).map(|value| value.trim().to_owned()).filter(|value| !value.is_empty());
        let with = |url: &str, names: &[&'static str]| {
            let variable = names.iter().copied().find(|name| set(name).is_some()).unwrap_or(names[0]);
            Self { url: url.into(), token: set(variable), variable }
        };
        let url = set("GITHUB_API_URL").unwrap_or_else(|| PUBLIC_API.into());
        let url = url.trim_end_matches('/');
        let (_, api_host, port) = origin(url).ok_or("GITHUB_API_URL is not an http or https address")?;
        let site = api_host.strip_prefix("api.").unwrap_or(&api_host);
        let is_own = |host: &str| [site, &api_host].iter().any(|own| host == *own || host == format!("{own}:{port}"));
        let is_cloud = site == PUBLIC_HOST || site.ends_with(".ghe.com");
        match host {
            Some(host) if !is_own(host) && host != PUBLIC_HOST => {
                Err(format!("it is on {host}; set GITHUB_API_URL to that server's API"))
            }
            // Any API but an enterprise's is taken for a proxy of the public one.
            Some(host) if !is_own(host) && !is_cloud && !url.ends_with("/api/v3") => Ok(with(url, &TOKENS)),
            // Unless the enterprise has a token of its own, the usual one may be the enterprise's.
            Some(host) if !is_own(host) => {
                let public = with(PUBLIC_API, &TOKENS);
                let is_meant = !is_cloud && with(url, &ENTERPRISE_TOKENS).token.is_some();
                Ok(Self { token: public.token.clone().filter(|_| is_meant), ..public })
            }
            _ if is_cloud => Ok(with(url, &TOKENS)),
            _ => {
                let own = with(url, &[ENTERPRISE_TOKENS, TOKENS].concat());
                Ok(if own.token.is_some() || url.ends_with("/api/v3") { own } else { with(url, &TOKENS) })
            }
        }
    }

    /// The token, if `url` has the API's scheme, host and port.
    pub(super) fn token_for(&self, url: &str) -> Option<&str> {
        self.token.as_deref().filter(|_| origin(url) == origin(&self.url))
    }
}

/// Scheme, host and port.
pub(super) fn origin(url: &str) -> Option<(String, String, u16)> {
    let uri: Uri = url.parse().ok()?;
    let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let port = uri.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    Some((scheme.to_owned(), uri.host()?.to_ascii_lowercase(), port))
}

#[cfg(test)]
mod tests {
    use super::{Api, PUBLIC_API};

    const SERVER: &str = "https://git.corp.test/api/v3";
    const TENANT: &str = "https://api.corp.ghe.com";

    /// Each token is its variable's name.
    fn chosen(host: Option<&str>, api: &str, tokens: &str) -> Result<(String, String), String> {
        let variable = |name: &str| match name {
            "GITHUB_API_URL" => Some(api.to_owned()),
            _ => tokens.split(' ').find(|token| *token == name).map(String::from),
        };
        Api::serving(host, variable).map(|api| (api.url, api.token.unwrap_or_default()))
    }

    #[test]
    fn an_issue_and_a_token_go_to_their_own_api() {
        let both = "GH_TOKEN GH_ENTERPRISE_TOKEN";
        for (host, api, tokens, url, token) in [
            (None, "", both, PUBLIC_API, "GH_TOKEN"),
            (Some("github.com"), "", "GH_ENTERPRISE_TOKEN", PUBLIC_API, ""),
            (None, SERVER, both, SERVER, "GH_ENTERPRISE_TOKEN"),
            (Some("git.corp.test"), SERVER, "GITHUB_TOKEN", SERVER, "GITHUB_TOKEN"),
            (Some("github.com"), SERVER, both, PUBLIC_API, "GH_TOKEN"),
            (Some("github.com"), SERVER, "GITHUB_TOKEN", PUBLIC_API, ""),
            (Some("corp.ghe.com"), TENANT, both, TENANT, "GH_TOKEN"),
            (Some("github.com"), TENANT, both, PUBLIC_API, ""),
            (Some("github.com"), "https://proxy.test", both, "https://proxy.test", "GH_TOKEN"),
        ] {
            assert_eq!(chosen(host, api, tokens), Ok((url.into(), token.into())), "{host:?} {api} {tokens}");
        }
    }

    #[test]
    fn a_host_that_only_resembles_the_api_is_refused() {
        for host in ["git.corp.test.other.test", "old.git.corp.test", "git.corp.test:8443", "corp.test"] {
            assert!(chosen(Some(host), SERVER, "").is_err_and(|problem| problem.contains(host)));
        }
    }
}
