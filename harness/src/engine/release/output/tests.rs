//! Output in the forms that releases print, with wording of our own.

use std::path::Path;
use std::process::ExitStatus;

use super::{MissingPart, OutputStyle, ProcessOutput, lack, read};
use crate::corpus::case::{FileSet, Input};
use crate::engine::{Diagnostic, Outcome};

const FOLDER: &str = "/scratch/tfcase-1/case";

fn failed(stdout: &str, stderr: &str, style: OutputStyle) -> Result<Outcome, String> {
    #[cfg(unix)]
    let status: ExitStatus = std::os::unix::process::ExitStatusExt::from_raw(1 << 8);
    #[cfg(windows)]
    let status: ExitStatus = std::os::windows::process::ExitStatusExt::from_raw(1);
    let input = Input::from(FileSet::from([("m/main.tf".into(), "one\r\ntwo\r\n".into())]));
    read(&ProcessOutput { status, stdout: stdout.into(), stderr: stderr.into() }, style, Path::new(FOLDER), &input)
}

fn read_output(stdout: &str, stderr: &str, style: OutputStyle) -> Vec<Diagnostic> {
    failed(stdout, stderr, style).unwrap().diagnostics().unwrap().to_vec()
}

fn lines(diagnostics: &[Diagnostic]) -> Vec<String> {
    diagnostics.iter().map(ToString::to_string).collect()
}

#[test]
fn json_is_sorted_and_so_is_a_cycle() {
    let stdout = r#"{"diagnostics": [
        {"severity": "warning", "summary": "Old", "range": {"filename": "m\\main.tf", "start": {"line": 2, "column": 1}}},
        {"severity": "error", "summary": "Cycle: local.b (x, y), local.a"}]}"#;
    let diagnostics = read_output(stdout, "", OutputStyle::Modern);
    assert_eq!(lines(&diagnostics), ["error: Cycle: local.a, local.b (x, y)", "warning: Old (m/main.tf:2)"]);
    assert_eq!(diagnostics[1].line_text.as_deref(), Some("two"));
}

#[test]
fn a_failed_init_gives_its_errors_once_and_without_the_notice() {
    let error = "\nError: Invalid expression\n\n  on m/main.tf line 1, in output \"a\":\n   1: one\n\nIt is\nwrong.\n";
    let notice = "\nError: Terraform encountered problems during initialisation, and\nso on.\n\nMore.\n";
    let diagnostics = read_output("Initializing...\n", &format!("{notice}{error}{error}"), OutputStyle::Modern);
    assert_eq!(lines(&diagnostics), ["error: Invalid expression (m/main.tf:1)"]);
    assert_eq!(diagnostics[0].detail, "It is wrong.");
}

#[test]
fn the_lists_of_0_11_are_flattened() {
    let stderr = format!(
        "\nError: a.b: 1 error occurred:\n\t* a.b: 2 errors occurred:\n\t* a.b: first in:\n\n${{x}}\n\t* a.b: second\n\n\
         \nError: Error parsing {FOLDER}{}main.tf: third\n\n",
        std::path::MAIN_SEPARATOR
    );
    let expected = ["error: Error parsing main.tf: third", "error: a.b: first", "error: a.b: second"];
    assert_eq!(lines(&read_output("", &stderr, OutputStyle::Legacy)), expected);
}

#[test]
fn a_missing_provider_is_no_mistake_of_the_case() {
    let diagnostics =
        read_output("", "\nMissing required providers.\n\nThese:\n\n* foo (any version)\n", OutputStyle::Legacy);
    assert_eq!(diagnostics.iter().map(lack).collect::<Vec<_>>(), [Some(MissingPart::Provider)]);
    assert_eq!(
        lack(&Diagnostic { summary: "Missing required provider configuration".into(), ..Diagnostic::default() }),
        None
    );
}

#[test]
fn a_crash_keeps_its_first_line_without_addresses() {
    let plain = failed("", "log\npanic: bad value 0xc000123abc\n\ngoroutine 1:\npanic: again\n", OutputStyle::Modern);
    assert_eq!(plain, Ok(Outcome::Crashed("panic: bad value 0x?".into())));
    let banner = "!!!!!! TERRAFORM CRASH !!!!!!\n";
    let bare = failed(
        "",
        &format!("{banner}\nPlease report it.\n\n{banner}\nvalue is marked\ngoroutine 1\n"),
        OutputStyle::Modern,
    );
    assert_eq!(bare, Ok(Outcome::Crashed("value is marked".into())));
}

#[test]
fn a_failure_without_a_diagnostic_is_not_valid() {
    assert!(failed("", "\nout of disk\n", OutputStyle::Modern).unwrap_err().contains("out of disk"));
}
