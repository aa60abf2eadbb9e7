//! Reads an issue and its comments from GitHub's REST API.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ureq::http::{HeaderMap, Uri};

use super::thread::{JsonPost, Thread};
use super::{MAX_BYTES, MAX_POSTS};
use crate::author::import::ImportError;
use crate::author::import::text::{excerpt, pattern};

const MAX_REDIRECTS: usize = 5;
const PAGE: usize = 100;
/// GitHub wraps each post in kilobytes of links, so its answers may be larger than the text that they hold.
const MAX_ANSWER_BYTES: usize = 4 * MAX_BYTES;

/// An issue, or one comment on it.
#[derive(Debug, PartialEq)]
pub(super) struct IssueRef {
    /// Absent in `owner/repo#N`.
    host: Option<String>,
    repository: String,
    number: u64,
    comment: Option<u64>,
}

impl IssueRef {
    pub(super) fn parse(source: &str) -> Option<Self> {
        let url = pattern!(concat!(
            r"^(?:https?://)?(?:www\.)?(?<host>[\w.:-]+)/(?<repository>\w[\w-]*/[\w.-]+)/(?:issues|pull)/(?<number>\d+)",
            r"/?(?:\?[^#]*)?(?:#issuecomment-(?<comment>\d+)|#.*)?$"
        ));
        let short = pattern!(r"^(?<repository>\w[\w-]*/[\w.-]+)#(?<number>\d+)$");
        let found = url.captures(source).or_else(|| short.captures(source))?;
        Some(Self {
            host: found.name("host").map(|host| host.as_str().to_ascii_lowercase()),
            repository: Some(found["repository"].to_owned()).filter(|name| !name.ends_with("/.."))?,
            number: found["number"].parse().ok()?,
            comment: found.name("comment").and_then(|id| id.as_str().parse().ok()),
        })
    }
}

impl std::fmt::Display for IssueRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}#{}", self.repository, self.number)
    }
}

pub(super) struct GitHub {
    api: String,
    token: Option<String>,
    timeout: Duration,
    received: usize,
}

impl GitHub {
    pub(super) fn from_environment(timeout: Duration) -> Self {
        let variable = |name| std::env::var(name).ok().map(|value| value.trim().to_owned()).filter(|v| !v.is_empty());
        let api = variable("GITHUB_API_URL").unwrap_or_else(|| "https://api.github.com".to_owned());
        let token = variable("GH_TOKEN").or_else(|| variable("GITHUB_TOKEN"));
        Self { api: api.trim_end_matches('/').to_owned(), token, timeout, received: 0 }
    }

    pub(super) fn thread(&mut self, issue: &IssueRef) -> Result<Thread, ImportError> {
        self.read(issue).map_err(|problem| ImportError::GitHub { issue: issue.to_string(), problem })
    }

    fn read(&mut self, issue: &IssueRef) -> Result<Thread, String> {
        let (_, api_host, _) = origin(&self.api).ok_or("GITHUB_API_URL is not an http or https address")?;
        if let Some(host) = issue.host.as_ref().filter(|host| *host != "github.com" && !host.contains(&api_host))
            && api_host != format!("api.{host}")
        {
            return Err(format!("it is on {host}; set GITHUB_API_URL to that server's API"));
        }
        let url = format!("{}/repos/{}/issues/{}", self.api, issue.repository, issue.number);
        let (opening, _, url): (JsonPost, _, _) = self.get(url)?;
        let too_many = || format!("it has more than the limit of {MAX_POSTS} posts");
        let count = opening.comments.as_u64();
        if count.is_some_and(|count| count >= MAX_POSTS as u64) {
            return Err(too_many());
        }
        // After a transfer, the comments are at the new address.
        let own = opening.comments_url.clone().filter(|link| origin(link) == origin(&self.api));
        let first = own.unwrap_or_else(|| format!("{url}/comments"));
        let mut next = (count != Some(0)).then(|| format!("{first}?per_page={PAGE}"));
        let mut comments = Vec::new();
        while let Some(url) = next {
            let (page, headers, url): (Vec<JsonPost>, _, _) = self.get(url)?;
            next = next_page(&headers).filter(|_| !page.is_empty()).map(|link| absolute(link, &url));
            comments.extend(page);
            if comments.len() >= MAX_POSTS {
                return Err(too_many());
            }
        }
        let mut thread = Thread::of(opening, comments);
        let host = issue.host.as_deref().unwrap_or("github.com");
        thread.posts[0]
            .url
            .get_or_insert_with(|| format!("https://{host}/{}/issues/{}", issue.repository, issue.number));
        if let Some(id) = issue.comment {
            let anchor = format!("#issuecomment-{id}");
            let found =
                thread.posts.iter().position(|post| post.url.as_ref().is_some_and(|url| url.ends_with(&anchor)));
            thread.focus = found.ok_or_else(|| format!("it has no comment {id}"))?;
        }
        Ok(thread)
    }

    /// Follows redirects itself, to decide at each step whether the token may go along. Returns the last address.
    fn get<T: serde::de::DeserializeOwned>(&mut self, mut url: String) -> Result<(T, HeaderMap, String), String> {
        let config = crate::engine::http::client().max_redirects(0).http_status_as_error(false);
        let agent = config.timeout_global(Some(self.timeout)).build().new_agent();
        for _ in 0..=MAX_REDIRECTS {
            let mut request = agent
                .get(&url)
                .header("Accept", "application/vnd.github+json")
                .header("X-GitHub-Api-Version", "2022-11-28");
            if let Some(token) = self.token.as_ref().filter(|_| origin(&url) == origin(&self.api)) {
                request = request.header("Authorization", format!("Bearer {token}"));
            }
            let (head, body) = request.call().map_err(|error| self.failure(&error, &url))?.into_parts();
            if let Some(location) = header(&head.headers, "location").filter(|_| head.status.is_redirection()) {
                url = absolute(location, &url);
                continue;
            }
            // The limit is on the unpacked bytes.
            let mut bytes = Vec::new();
            let mut reader = std::io::Read::take(body.into_reader(), (MAX_ANSWER_BYTES - self.received) as u64 + 1);
            std::io::Read::read_to_end(&mut reader, &mut bytes).map_err(|error| self.failure(&error.into(), &url))?;
            self.received += bytes.len();
            if self.received > MAX_ANSWER_BYTES {
                return Err(format!("GitHub's answers are larger than the limit of {} MiB", MAX_ANSWER_BYTES >> 20));
            }
            if !head.status.is_success() {
                return Err(self.refusal(head.status.as_u16(), &head.headers, &bytes));
            }
            let value = serde_json::from_slice(&bytes).map_err(|_| "the answer is not the JSON of GitHub's API")?;
            return Ok((value, head.headers, url));
        }
        Err(format!("it was redirected more than {MAX_REDIRECTS} times"))
    }

    fn failure(&self, error: &ureq::Error, url: &str) -> String {
        let host = origin(url).map_or_else(|| "the server".to_owned(), |(_, host, _)| host);
        match error {
            ureq::Error::Timeout(_) => format!("timed out: no answer from {host} in {} s", self.timeout.as_secs()),
            _ => format!("the request to {host} failed: {error}"),
        }
    }

    fn refusal(&self, status: u16, headers: &HeaderMap, body: &[u8]) -> String {
        let json: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
        let mut message = json["message"].as_str().unwrap_or_default().to_owned();
        if let Some(token) = &self.token {
            message = message.replace(token, "REDACTED");
        }
        let number = |name| header(headers, name).and_then(|value| value.parse::<u64>().ok());
        let limited = number("x-ratelimit-remaining") == Some(0)
            || number("retry-after").is_some()
            || message.contains("rate limit");
        let advice = |text| if self.token.is_none() { text } else { "" };
        match status {
            403 | 429 if limited || status == 429 => {
                let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
                let wait = number("retry-after").or(number("x-ratelimit-reset").map(|reset| reset.saturating_sub(now)));
                let minutes = wait.unwrap_or_default().div_ceil(60).max(1);
                format!("GitHub's rate limit is used up; try again in {minutes} min{}", advice(", or set GH_TOKEN"))
            }
            401 => "GitHub wants a valid token (401); check GH_TOKEN and GITHUB_TOKEN".to_owned(),
            404 => format!("not found (404){}", advice("; for a private repository, set GH_TOKEN")),
            410 => "it was deleted, or the repository's issues are turned off (410)".to_owned(),
            _ => format!("GitHub answered {status} {}", excerpt(&message)).trim_end().to_owned(),
        }
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn next_page(headers: &HeaderMap) -> Option<&str> {
    Some(pattern!(r#"<([^>]+)>\s*;\s*rel="?next\b"#).captures(header(headers, "link")?)?.get(1)?.as_str())
}

/// Scheme, host and port: all three must be the API's for the token to be sent.
fn origin(url: &str) -> Option<(String, String, u16)> {
    let uri: Uri = url.parse().ok()?;
    let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let port = uri.port_u16().unwrap_or(if scheme == "https" { 443 } else { 80 });
    Some((scheme.to_owned(), uri.host()?.to_ascii_lowercase(), port))
}

fn absolute(link: &str, base: &str) -> String {
    match origin(base) {
        Some((scheme, ..)) if link.starts_with("//") => format!("{scheme}:{link}"),
        Some((scheme, host, port)) if link.starts_with('/') => format!("{scheme}://{host}:{port}{link}"),
        _ => link.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::IssueRef;

    #[test]
    fn reads_each_way_to_name_an_issue() {
        for source in
            ["acme/infra#7", "https://github.com/acme/infra/issues/7/", "github.com/acme/infra/pull/7?x=1#top"]
        {
            assert_eq!(IssueRef::parse(source).unwrap().to_string(), "acme/infra#7");
        }
        assert_eq!(IssueRef::parse("https://github.com/a/b/issues/7#issuecomment-12").unwrap().comment, Some(12));
        for source in ["https://github.com/acme/infra", "acme/..#7", "notes.md"] {
            assert_eq!(IssueRef::parse(source), None);
        }
    }
}
