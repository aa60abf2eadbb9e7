//! Reads an issue and its comments from GitHub's REST API.

use std::collections::HashSet;
use std::time::Duration;

use ureq::http::HeaderMap;

use super::api::{Api, origin};
use super::rate_limit::RateLimit;
use super::thread::{JsonPost, Thread};
use super::{MAX_BYTES, MAX_POSTS};
use crate::author::import::ImportError;
use crate::author::import::text::{excerpt, pattern};

const MAX_REDIRECTS: usize = 5;
const MAX_RETRIES: u32 = 3;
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

/// `timeout` bounds each request, and all waiting for a rate limit.
pub(super) fn thread(issue: &IssueRef, timeout: Duration) -> Result<Thread, ImportError> {
    let api = Api::serving(issue.host.as_deref(), |name| std::env::var(name).ok());
    let read = |api| GitHub { api, timeout, received: 0, waited: Duration::ZERO }.read(issue);
    api.and_then(read).map_err(|problem| ImportError::GitHub { issue: issue.to_string(), problem })
}

struct GitHub {
    api: Api,
    timeout: Duration,
    received: usize,
    waited: Duration,
}

impl GitHub {
    fn read(&mut self, issue: &IssueRef) -> Result<Thread, String> {
        let url = format!("{}/repos/{}/issues/{}", self.api.url, issue.repository, issue.number);
        let (opening, _, url): (JsonPost, _, _) = self.get(url)?;
        let too_many = || format!("it has more than the limit of {MAX_POSTS} posts");
        let count = opening.comments.as_u64();
        if count.is_some_and(|count| count >= MAX_POSTS as u64) {
            return Err(too_many());
        }
        // After a transfer, the comments are at the new address.
        let own = opening.comments_url.clone().filter(|link| origin(link) == origin(&self.api.url));
        let first = own.unwrap_or_else(|| format!("{url}/comments"));
        let mut next = (count != Some(0)).then(|| format!("{first}?per_page={PAGE}"));
        let (mut comments, mut read) = (Vec::new(), HashSet::new());
        while let Some(link) = next.take().filter(|link| !read.contains(&page_of(link))) {
            let (page, headers, url): (Vec<JsonPost>, _, _) = self.get(link.clone())?;
            // A redirect may lead back too.
            if !read.insert(page_of(&url)) {
                break;
            }
            read.insert(page_of(&link));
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
        let (mut redirects, mut retries) = (0, 0);
        while redirects <= MAX_REDIRECTS {
            let mut request = agent
                .get(&url)
                .header("Accept", "application/vnd.github+json")
                .header("X-GitHub-Api-Version", "2022-11-28");
            if let Some(token) = self.api.token_for(&url) {
                request = request.header("Authorization", format!("Bearer {token}"));
            }
            let (head, body) = request.call().map_err(|error| self.failure(&error, &url))?.into_parts();
            if let Some(location) = header(&head.headers, "location").filter(|_| head.status.is_redirection()) {
                url = absolute(location, &url);
                redirects += 1;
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
                let (status, message) = (head.status.as_u16(), self.message(&bytes));
                let limit = RateLimit::of(status, &head.headers, &message);
                self.wait_out(limit.ok_or_else(|| self.refusal(status, &message))?, retries)?;
                retries += 1;
                continue;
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

    fn message(&self, body: &[u8]) -> String {
        let json: serde_json::Value = serde_json::from_slice(body).unwrap_or_default();
        let message = json["message"].as_str().unwrap_or_default();
        self.api.token.as_ref().map_or_else(|| message.to_owned(), |token| message.replace(token, "REDACTED"))
    }

    /// Advice to set a token, unless one is set.
    fn advice(&self, opening: &str) -> String {
        let is_unset = std::env::var(self.api.variable).unwrap_or_default().trim().is_empty();
        if is_unset { format!("{opening} set {}", self.api.variable) } else { String::new() }
    }

    /// Waits for a secondary limit to pass, twice as long each time, if that is soon. Otherwise says when to come back.
    fn wait_out(&mut self, limit: RateLimit, retries: u32) -> Result<(), String> {
        let wait = limit.wait.saturating_mul(1 << retries);
        self.waited = self.waited.saturating_add(wait);
        if limit.is_secondary && retries < MAX_RETRIES && self.waited < self.timeout {
            std::thread::sleep(wait);
            return Ok(());
        }
        let state = if limit.is_secondary { "secondary rate limit was hit" } else { "rate limit is used up" };
        Err(format!("GitHub's {state}; try again in {} min{}", wait.as_secs().div_ceil(60).max(1), self.advice(", or")))
    }

    fn refusal(&self, status: u16, message: &str) -> String {
        match status {
            401 => format!("GitHub wants a valid token (401); check {}", self.api.variable),
            404 => format!("not found (404){}", self.advice("; for a private repository,")),
            410 => "it was deleted, or the repository's issues are turned off (410)".to_owned(),
            _ => format!("GitHub answered {status} {}", excerpt(message)).trim_end().to_owned(),
        }
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn next_page(headers: &HeaderMap) -> Option<&str> {
    Some(pattern!(r#"<([^>]+)>\s*;\s*rel="?next\b"#).captures(header(headers, "link")?)?.get(1)?.as_str())
}

/// A link, the same whether or not it spells out its port.
fn page_of(url: &str) -> (Option<(String, String, u16)>, Option<String>) {
    (origin(url), url.splitn(4, '/').nth(3).map(String::from))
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
