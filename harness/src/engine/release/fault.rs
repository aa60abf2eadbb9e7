//! Tells a fault of the machine from a verdict. A release reports both as errors, and only the second may be kept.

use crate::corpus::case::Input;
use crate::engine::Outcome;
use crate::engine::headline::single_spaced;

/// What the system, or the start of a plugin, has refused.
const REFUSALS: [&str; 15] = [
    "cannot allocate memory",
    "disk quota exceeded",
    "exec format error",
    "failed to create new OS thread",
    "fork/exec ",
    "no space left on device",
    "operation not permitted",
    "out of memory",
    "permission denied",
    "plugin exited before we could connect",
    "read-only file system",
    "resource temporarily unavailable",
    "timeout while waiting for plugin to start",
    "too many open files",
    "Unrecognized remote plugin message",
];

/// A provider never answered, or has gone and left no panic behind.
const SILENCES: [&str; 5] = [
    "code = Unavailable",
    "connection is shut down",
    "Failed to load plugin schemas",
    "failed to retrieve schema",
    "Plugin did not respond",
];

pub(super) const ADVICE: &str = "this is a fault of the machine or of a provider's program, and no result; \
                                 TMPDIR must be short, have room and allow programs to run";

/// Why no step can go on from this outcome.
pub(super) fn refusal(outcome: &Outcome, input: &Input) -> Option<String> {
    find(&REFUSALS, outcome, input)
}

/// Why this outcome is no result, once every way of starting the providers has been tried.
pub(super) fn silence(outcome: &Outcome, input: &Input) -> Option<String> {
    find(&SILENCES, outcome, input)
}

/// Words that the case itself holds, as in an `error_message`, are no sign.
fn find(signs: &[&str], outcome: &Outcome, input: &Input) -> Option<String> {
    let messages = match outcome {
        Outcome::Finished(diagnostics) => (diagnostics.iter().filter(|it| it.is_error()))
            .map(|it| single_spaced(&format!("{} {}", it.summary, it.detail)))
            .collect(),
        Outcome::Crashed(panic) => vec![panic.clone()],
        Outcome::TimedOut | Outcome::Unavailable(_) => Vec::new(),
    };
    let is_quoted = |sign: &str| input.all_files().any(|(_, bytes)| String::from_utf8_lossy(bytes).contains(sign));
    let sign = signs.iter().find(|sign| messages.iter().any(|message| message.contains(**sign)) && !is_quoted(sign))?;
    Some(format!("the release said \"{}\": {ADVICE}", sign.trim()))
}
