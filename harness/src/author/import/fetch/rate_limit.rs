//! How long GitHub wants a client to wait, by its documentation on rate limits.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use ureq::http::HeaderMap;

/// For a secondary limit that names no time.
const LEAST_WAIT: u64 = 60;

#[derive(Debug, PartialEq)]
pub(super) struct RateLimit {
    pub wait: Duration,
    /// The limit is on bursts of requests, and not the hourly one.
    pub is_secondary: bool,
}

impl RateLimit {
    /// The limit that an answer tells of, if any.
    pub(super) fn of(status: u16, headers: &HeaderMap, message: &str) -> Option<Self> {
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<u64>().ok();
        let (retry_after, is_used_up) = (number("retry-after"), number("x-ratelimit-remaining") == Some(0));
        let is_limit = retry_after.is_some() || is_used_up || message.contains("rate limit");
        // Every answer has the time of the next reset, which counts only when nothing remains.
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let until_reset = number("x-ratelimit-reset").filter(|_| is_used_up).map(|reset| reset.saturating_sub(now));
        let wait = Duration::from_secs(retry_after.or(until_reset).unwrap_or(LEAST_WAIT));
        (status == 429 || status == 403 && is_limit).then_some(Self { wait, is_secondary: !is_used_up })
    }
}
