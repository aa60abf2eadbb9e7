//! The terminal: results go to stdout and progress to stderr, in colour only where that is wanted.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tfcase_validator::printable;

use crate::output::escape::without_commands;

/// Whether stdout takes colour.
pub(super) fn color() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Writes a result that holds no raw text from a user, and styles only if [`color`] holds.
pub(super) fn print(text: &str) -> io::Result<()> {
    annotations(&without_commands(text))
}

/// Like [`print`], for the one kind of result whose lines may be GitHub Actions workflow commands.
///
/// A reader that has gone away is no error: the job is finished, and keeps its exit code.
pub(super) fn annotations(text: &str) -> io::Result<()> {
    let mut stdout = anstream::AutoStream::always(io::stdout().lock());
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes one line of a result, with its control characters spelt out.
pub(super) fn line(text: &str) -> io::Result<()> {
    print(&format!("{}\n", printable(text)))
}

/// Writes one line to stderr, with its control characters spelt out.
pub(super) fn note(text: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{}", without_commands(&printable(text)));
}

/// A bar on stderr. It is drawn only on a terminal, and gone when it is dropped.
pub(super) fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg}").expect("the template is well formed");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
