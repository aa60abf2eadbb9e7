//! The GitHub client, against servers on loopback.

use serde_json::json;

use super::{Added, REPORT, corpus};
use crate::sandbox::{BINARY, Ran, Sandbox};
use crate::server::Server;

const TOKEN: &str = "fake-token-for-tests";
const ISSUE: &str = "https://github.com/acme/infra/issues/7";

impl Server {
    /// `answer` is given the path, and returns the response; `SELF` in it stands for this server. Nothing, and it hangs.
    fn start(answer: impl Fn(&str) -> Option<String> + Send + 'static) -> Self {
        Self::answering(move |path, url| Some(answer(path)?.replace("SELF", url).into_bytes()))
    }

    fn run(&self, sandbox: &Sandbox, arguments: &str, variable: &str) -> Ran {
        let mut command = sandbox.command(BINARY);
        for inherited in ["GH_TOKEN", "GITHUB_TOKEN", "GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"] {
            command.env_remove(inherited);
        }
        command.env("NO_PROXY", "127.0.0.1").env("GITHUB_API_URL", format!("{}/", self.url)).env(variable, TOKEN);
        Ran::of(command.arg("add").args(arguments.split(' ')))
    }

    fn tokens(&self) -> Vec<bool> {
        self.requests
            .lock()
            .unwrap()
            .iter()
            .map(|head| head.contains(&format!("authorization: bearer {TOKEN}")))
            .collect()
    }
}

fn response(status: u16, headers: &str, body: impl std::fmt::Display) -> Option<String> {
    Some(format!("HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}\r\n{body}"))
}

fn issue(body: Option<&str>, comments: usize) -> Option<String> {
    response(
        200,
        "",
        json!({"title": "Help", "body": body, "html_url": ISSUE, "user": {"login": "a"}, "comments": comments}),
    )
}

#[test]
fn fetches_an_issue_with_either_token() {
    for (source, variable) in [("acme/infra#7", "GH_TOKEN"), (ISSUE, "GITHUB_TOKEN")] {
        let (sandbox, server) = (corpus(), Server::start(|_| issue(Some(REPORT), 0)));
        let ran = server.run(&sandbox, &format!("{source} --json"), variable).omits(TOKEN);
        Added::of(&sandbox, ran).is("reproduces").holds(&format!("source: {ISSUE}\n"));
        assert!(server.requests.lock().unwrap()[0].starts_with("get /repos/acme/infra/issues/7 "));
        assert_eq!(server.tokens(), [true]);
    }
}

#[test]
fn finds_a_comment_on_a_later_page_under_a_null_body() {
    let comment = |id: u32, body: Option<&str>| json!([{"body": body, "user": null, "html_url": format!("{ISSUE}#issuecomment-{id}")}]);
    let server = Server::start(move |path| match path {
        "/repos/acme/infra/issues/7" => issue(None, 2),
        "/repos/acme/infra/issues/7/comments?per_page=100" => {
            response(200, "Link: <SELF/first>; rel=\"first\", <SELF/second>; rel=\"next\"\r\n", comment(11, None))
        }
        "/second" => response(200, "", comment(12, Some(REPORT))),
        _ => response(404, "", ""),
    });
    let sandbox = corpus();
    server.run(&sandbox, ISSUE, "UNUSED").exits(2).says("the thread has 1: see --list");
    server.run(&sandbox, &format!("{ISSUE}#issuecomment-13"), "UNUSED").exits(2).says("it has no comment 13");
    let ran = server.run(&sandbox, &format!("{ISSUE}#issuecomment-12 --json"), "UNUSED");
    Added::of(&sandbox, ran).is("reproduces").holds("#issuecomment-12");
    assert!(!server.tokens().contains(&true));
}

#[test]
fn follows_a_transferred_issue_with_the_token() {
    let server = Server::start(|path| match path {
        "/repos/old/name/issues/1" => response(301, "Location: SELF/repositories/5/issues/7\r\n", ""),
        "/repositories/5/issues/7" => issue(Some(REPORT), 1),
        "/repositories/5/issues/7/comments?per_page=100" => response(200, "", "[]"),
        _ => response(404, "", ""),
    });
    let sandbox = corpus();
    Added::of(&sandbox, server.run(&sandbox, "old/name#1 --json", "GH_TOKEN")).holds(ISSUE);
    assert_eq!(server.tokens(), [true; 3]);
}

#[test]
fn the_token_goes_to_no_other_server() {
    let other = Server::start(|path| if path == "/issue" { issue(Some(REPORT), 0) } else { response(200, "", "[]") });
    let elsewhere = other.url.clone();
    let api = Server::start(move |path| match path {
        "/repos/a/moved/issues/1" => response(307, &format!("Location: {elsewhere}/issue\r\n"), ""),
        "/repos/a/paged/issues/1" => issue(Some(REPORT), 2),
        _ => response(200, &format!("Link: <{elsewhere}/page>; rel=\"next\"\r\n"), json!([{"body": "+1"}])),
    });
    api.run(&corpus(), "a/moved#1", "GH_TOKEN").exits(0);
    api.run(&corpus(), "a/paged#1", "GH_TOKEN").exits(0);
    api.run(&corpus(), "https://git.corp.test/a/b/issues/1", "GH_TOKEN").exits(2).says("set GITHUB_API_URL");
    assert_eq!((api.tokens(), other.tokens()), (vec![true; 3], vec![false; 2]));
}

#[test]
fn an_enterprise_token_goes_with_an_issue_of_that_server() {
    let server = Server::start(|_| issue(Some(REPORT), 0));
    let own = format!("{}/acme/infra/issues/7", server.url);
    for source in [&own, "acme/infra#7", ISSUE] {
        server.run(&corpus(), source, "GH_ENTERPRISE_TOKEN").exits(0);
    }
    let other = Server::start(|_| None);
    server.run(&corpus(), &own.replace(&server.url, &other.url), "GH_TOKEN").exits(2).says("set GITHUB_API_URL");
    assert_eq!((server.tokens(), other.tokens()), (vec![true, true, false], vec![]));
}

#[test]
fn pages_that_lead_in_a_circle_are_read_once() {
    for last in ["</repos/a/b/issues/1/comments?per_page=100>", "<SELF/second>", "<SELF/back>"] {
        let server = Server::start(move |path| match path {
            "/repos/a/b/issues/1" => issue(None, 2),
            "/second" => response(200, &format!("Link: {last}; rel=\"next\"\r\n"), json!([{"body": REPORT}])),
            "/back" => response(302, "Location: /second\r\n", ""),
            _ => response(200, "Link: <SELF/second>; rel=\"next\"\r\n", json!([{"body": "+1"}])),
        });
        server.run(&corpus(), "a/b#1", "UNUSED").exits(2).says("the thread has 1: see --list");
        assert_eq!(server.tokens().len(), if last.contains("back") { 5 } else { 3 });
    }
}

#[test]
fn a_short_secondary_limit_is_waited_out_a_few_times() {
    for (refusals, code, requests) in [(2, 0, 3), (9, 2, 4)] {
        let asked = std::sync::atomic::AtomicUsize::new(0);
        let server = Server::start(move |_| match asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) {
            count if count < refusals => response(403, "retry-after: 0\r\n", "{}"),
            _ => issue(Some(REPORT), 0),
        });
        server.run(&corpus(), "a/b#1", "GH_TOKEN").exits(code);
        assert_eq!(server.tokens().len(), requests);
    }
}

#[test]
fn each_failure_is_one_line() {
    for (answer, line) in [
        (response(404, "", "{}"), "not found (404); for a private repository, set GH_TOKEN"),
        (response(410, "", "{}"), "it was deleted"),
        (response(401, "", "{}"), "GitHub wants a valid token"),
        (response(403, "x-ratelimit-remaining: 0\r\nx-ratelimit-reset: 1\r\n", "{}"), "rate limit is used up"),
        (response(429, "retry-after: 120\r\n", "{}"), "try again in 2 min, or set GH_TOKEN"),
        (
            response(
                403,
                "x-ratelimit-remaining: 9\r\nx-ratelimit-reset: 9999999999\r\n",
                r#"{"message": "a rate limit"}"#,
            ),
            "secondary rate limit was hit; try again in 1 min",
        ),
        (response(403, "", json!({"message": "Blocked\nby policy"})), "GitHub answered 403 Blocked"),
        (response(502, "", "<html>"), "GitHub answered 502"),
        (response(200, "", "<html>"), "not the JSON of GitHub's API"),
        (response(301, "Location: /again\r\n", ""), "redirected more than 5 times"),
        (issue(None, 5000), "limit of 3000 posts"),
        (Some(String::new()), "the request to 127.0.0.1 failed"),
        (None, "timed out"),
    ] {
        let timeout = if answer.is_none() { 1 } else { 60 };
        let server = Server::start(move |_| answer.clone());
        let ran = server.run(&corpus(), &format!("acme/infra#7 --fetch-timeout {timeout}"), "UNUSED");
        let ran = ran.exits(2).says("cannot fetch acme/infra#7: ").says(line);
        assert_eq!((ran.stdout.as_str(), ran.stderr.lines().count()), ("", 1), "{}", ran.stderr);
    }
}
