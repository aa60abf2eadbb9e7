//! Confines a release, and all that it starts, with the system's sandbox: Landlock on Linux, Seatbelt on macOS.

#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(target_os = "macos", path = "seatbelt.rs")]
#[cfg_attr(not(any(target_os = "linux", target_os = "macos")), path = "none.rs")]
mod system;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

/// With the value `off`, nothing is confined: for a program that needs files of its own, such as a wrapper.
pub(super) const SWITCH: &str = "TFCASE_SANDBOX";

/// All that a process may touch, beside the system's libraries.
pub(super) struct Sandbox {
    /// To read and write.
    home: PathBuf,
    /// Files and folders to read and run.
    #[cfg_attr(not(any(target_os = "linux", target_os = "macos")), expect(dead_code))]
    programs: Vec<PathBuf>,
    is_on: bool,
}

impl Sandbox {
    pub(super) fn new<'a>(home: &Path, programs: impl IntoIterator<Item = &'a Path>) -> Self {
        let is_on = std::env::var_os(SWITCH).is_none_or(|value| value != "off");
        Self { home: home.into(), programs: programs.into_iter().map(PathBuf::from).collect(), is_on }
    }

    /// A command that inherits nothing: no credentials, no proxy, no CLI configuration, and no `PATH` to find `git` on.
    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = if self.is_on { system::command(self, program) } else { Command::new(program) };
        command.env_clear().current_dir(&self.home);
        command.envs(["HOME", "USERPROFILE", "APPDATA", "TMPDIR", "TMP"].map(|name| (name, &self.home)));
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.envs([
            ("CHECKPOINT_DISABLE", "1"),
            ("TF_IN_AUTOMATION", "1"),
            // Old aws providers refuse to validate without a region.
            ("AWS_DEFAULT_REGION", "us-east-1"),
            ("AWS_EC2_METADATA_DISABLED", "true"),
            // Most of a short Go process's work is collecting garbage that it is about to leave anyway.
            ("GOGC", "400"),
        ]);
        command
    }

    /// Calls `spawn`, which starts one of this sandbox's commands.
    pub(super) fn start<T: Send>(&self, spawn: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        if self.is_on { system::start(self, spawn) } else { spawn() }
    }
}
