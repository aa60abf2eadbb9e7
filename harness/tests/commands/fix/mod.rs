//! `tfcase validate --fix`.

mod files;
mod rewrites;
mod taking_back;

use crate::sandbox::Sandbox;

/// `‹old›` is only in the text before fixing, and `«new»` only in the text after it.
fn before_and_after(marked: &str) -> (String, String) {
    let without =
        |dropped: [char; 2]| marked.split(dropped).step_by(2).collect::<String>().replace(['‹', '›', '«', '»'], "");
    (without(['«', '»']), without(['‹', '›']))
}

/// Fixes a `main.tf`, beside other files, into a configuration with no error. Line ends make no difference.
#[track_caller]
fn fixes_beside(flags: &str, marked: &str, others: &[(&str, &str)]) {
    for line_end in ["\n", "\r\n"] {
        let (before, after) = before_and_after(&marked.replace('\n', line_end));
        let sandbox = Sandbox::with(others);
        sandbox.write("main.tf", before);
        let ran = sandbox.tfcase(&format!("validate {flags}"));
        pretty_assertions::assert_eq!(sandbox.read("main.tf"), after, "{}", ran.stdout);
        ran.exits(0).says("Fixed ");
    }
}

#[track_caller]
fn surely_fixes(marked: &str) {
    fixes_beside("--fix", marked, &[]);
}

#[track_caller]
fn guesses(marked: &str) {
    fixes_beside("--fix --unsafe-fixes", marked, &[]);
}
