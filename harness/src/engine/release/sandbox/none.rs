//! For a system without a sandbox.

use std::io;
use std::path::Path;
use std::process::Command;

use super::Sandbox;

pub(super) fn command(_: &Sandbox, program: &Path) -> Command {
    Command::new(program)
}

pub(super) fn start<T>(_: &Sandbox, spawn: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    spawn()
}
