//! Child processes and temporary folders, none of which outlives a time-out or Ctrl-C.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, mpsc};
use std::time::Duration;

use super::sandbox::Sandbox;

/// The most that is read of what one process prints.
const MAX_OUTPUT: u64 = 64 << 20;

/// What an interrupt has to clear away.
struct ToCleanUp {
    groups: BTreeSet<u32>,
    folders: BTreeSet<PathBuf>,
}

/// The interrupt handler takes this lock and never gives it back. So no thread can start a process after it,
/// or take a process that it has killed for one that crashed.
fn live() -> MutexGuard<'static, ToCleanUp> {
    static LIVE: Mutex<ToCleanUp> = Mutex::new(ToCleanUp { groups: BTreeSet::new(), folders: BTreeSet::new() });
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // This fails only where the program that embeds us has taken charge of interrupts itself.
        let _ = ctrlc::set_handler(|| {
            let live = live();
            live.groups.iter().copied().for_each(kill_group);
            for folder in &live.folders {
                // A process that is still dying may add a file under us.
                let _ = (0..3).find_map(|_| std::fs::remove_dir_all(folder).ok());
            }
            std::process::exit(130);
        });
    });
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does a short job, such as writing a file, that an interrupt waits for. No process starts meanwhile.
pub(crate) fn uninterrupted<T>(job: impl FnOnce() -> T) -> T {
    let _live = live();
    job()
}

/// A private folder, removed when this is dropped.
#[derive(Debug)]
pub(super) struct TempFolder(tempfile::TempDir);

impl TempFolder {
    pub(super) fn new_in(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let mut live = live();
        let folder = builder.prefix("tfcase-").tempdir_in(parent)?;
        live.folders.insert(folder.path().into());
        Ok(Self(folder))
    }

    pub(super) fn new() -> io::Result<Self> {
        Self::new_in(&std::env::temp_dir())
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        let mut live = live();
        let _ = std::fs::remove_dir_all(self.path());
        live.folders.remove(self.path());
    }
}

/// A process and all that it starts, killed when this is dropped.
#[derive(Debug)]
pub(super) struct ProcessGroup(u32);

impl ProcessGroup {
    /// The command is one of that sandbox's.
    pub(super) fn spawn_in(sandbox: &Sandbox, command: &mut Command) -> io::Result<(Self, Child)> {
        // The interrupt handler's thread must not be started from inside.
        drop(live());
        sandbox.start(|| Self::spawn(command))
    }

    fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut live = live();
        let child = command.spawn()?;
        live.groups.insert(child.id());
        Ok((Self(child.id()), child))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let mut live = live();
        kill_group(self.0);
        live.groups.remove(&self.0);
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    // It fails when every member has ended already.
    let _ = nix::sys::signal::killpg(nix::unistd::Pid::from_raw(leader.cast_signed()), nix::sys::signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_group(leader: u32) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output();
}

/// What a process left.
#[derive(Debug)]
pub(super) struct ProcessOutput {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command to its end, or gives nothing if that takes longer than the limit.
pub(super) fn run(command: &mut Command, limit: Duration) -> io::Result<Option<ProcessOutput>> {
    run_by(ProcessGroup::spawn, command, limit)
}

/// The same for one of a sandbox's commands.
pub(super) fn run_in(sandbox: &Sandbox, command: &mut Command, limit: Duration) -> io::Result<Option<ProcessOutput>> {
    run_by(|command| ProcessGroup::spawn_in(sandbox, command), command, limit)
}

fn run_by(
    spawn: impl FnOnce(&mut Command) -> io::Result<(ProcessGroup, Child)>,
    command: &mut Command,
    limit: Duration,
) -> io::Result<Option<ProcessOutput>> {
    // Files, not pipes: a grandchild that holds a pipe open would keep a reader waiting.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let (group, mut child) = spawn(command)?;
    // Windows keeps a process's id from being reused only while its handle is open.
    let ended = within(limit, move || (child.wait(), child));
    drop(group);
    let status = ended.map(|(status, _)| status);
    status
        .map(|status| Ok(ProcessOutput { status: status?, stdout: text_of(stdout)?, stderr: text_of(stderr)? }))
        .transpose()
}

/// Waits for a job that blocks on a process. If the limit passes, the caller ends the job by killing that process.
pub(super) fn within<T: Send + 'static>(limit: Duration, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || drop(sender.send(job())));
    receiver.recv_timeout(limit).ok()
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
