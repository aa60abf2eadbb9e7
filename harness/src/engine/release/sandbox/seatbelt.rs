//! Seatbelt, through `sandbox-exec`. The folders in which people keep files are closed, and so is the network.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::Sandbox;

/// A later rule wins over an earlier one.
const PROFILE: &str = r#"(version 1)
(allow default)
(deny network-outbound (remote ip))
(deny file-write* (subpath "/"))
(allow file-write* (subpath "/dev"))
(deny file-read-data (subpath "/Users") (subpath "/Volumes") (subpath "/opt") (subpath "/private/etc")
  (subpath "/private/tmp") (subpath "/private/var/folders") (subpath "/private/var/root"))
(allow file-read-data file-write* (subpath (param "P0")))
"#;

/// Paths are parameters, so that none is read as part of the profile.
pub(super) fn command(sandbox: &Sandbox, program: &Path) -> Command {
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), PROFILE.to_owned());
    for (index, path) in [&sandbox.home].into_iter().chain(&sandbox.programs).enumerate() {
        let mut parameter = OsString::from(format!("P{index}="));
        parameter.push(path.canonicalize().as_ref().unwrap_or(path));
        command.arg("-D").arg(parameter);
        profile += &format!("(allow file-read-data (subpath (param \"P{index}\")))\n");
    }
    command.arg("-p").arg(profile).arg(program);
    command
}

pub(super) fn start<T>(_: &Sandbox, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    spawn()
}
