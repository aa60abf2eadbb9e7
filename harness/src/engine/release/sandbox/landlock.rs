//! Landlock, as much of it as the kernel has: files from Linux 5.13 on, and TCP from 6.7.

use std::io;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, path_beneath_rules,
};

use super::Sandbox;

const RIGHTS: ABI = ABI::V5;

/// What a program and a shell script need in order to start. Those that a system lacks are passed over.
const SYSTEM: [&str; 14] = [
    "/bin",
    "/dev/random",
    "/dev/urandom",
    "/etc/ld.so.cache",
    "/gnu/store",
    "/lib",
    "/lib64",
    "/nix/store",
    "/sys/fs/cgroup",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/zoneinfo",
];

pub(super) fn command(_: &Sandbox, program: &Path) -> Command {
    Command::new(program)
}

/// A restriction holds for one thread and for what that starts, so a thread is spent on each process.
pub(super) fn start<T: Send>(sandbox: &Sandbox, spawn: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    let confined = || restrict(sandbox).map_err(io::Error::other).and_then(|()| spawn());
    let ended =
        std::thread::scope(|scope| std::thread::Builder::new().spawn_scoped(scope, confined).map(|it| it.join()));
    ended?.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn restrict(sandbox: &Sandbox) -> Result<(), RulesetError> {
    let readable = SYSTEM.iter().map(Path::new).chain(sandbox.programs.iter().map(AsRef::as_ref));
    Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .handle_access(AccessNet::from_all(RIGHTS))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(RIGHTS)))?
        .add_rules(path_beneath_rules([&sandbox.home, Path::new("/dev/null")], AccessFs::from_all(RIGHTS)))?
        .restrict_self()
        .map(drop)
}
