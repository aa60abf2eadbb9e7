//! The timer of every benchmark: what one process costs.

use std::process::{Command, Output};
use std::time::{Duration, Instant};
use std::{fmt, fs};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;
use wait4::Wait4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    /// By the clock on the wall.
    pub seconds: f64,
    /// The peak resident size of the largest process in its tree.
    pub megabytes: f64,
    /// Processor time over wall time.
    pub cores: f64,
}

impl Cost {
    pub(crate) fn time(&self) -> String {
        match self.seconds {
            seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
            seconds if seconds >= 0.001 => format!("{:.1} ms", seconds * 1e3),
            seconds => format!("{:.0} µs", seconds * 1e6),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {:.0} MB", self.time(), self.megabytes)
    }
}

/// A short command is repeated for this long, so that one slow moment of the machine does not decide its median.
const LEAST_TIME: Duration = Duration::from_secs(3);

/// Runs a command at least this many times, and gives the run of median duration.
/// It must succeed: a refusal could be quick.
pub(crate) fn median(runs: usize, command: &mut Command) -> anyhow::Result<Cost> {
    let (started, mut costs) = (Instant::now(), Vec::new());
    while costs.len() < runs || started.elapsed() < LEAST_TIME {
        costs.push(once(command)?);
    }
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs.get(costs.len() / 2).copied().context("nothing was run")
}

/// Runs a command, which must succeed. What it prints is dropped.
pub(crate) fn once(command: &mut Command) -> anyhow::Result<Cost> {
    let (cost, output) = measure(command)?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(cost)
}

/// Runs a command, however it ends. It prints to files, so that it never waits for a reader.
pub(crate) fn measure(command: &mut Command) -> anyhow::Result<(Cost, Output)> {
    let (stdout, stderr) = (NamedTempFile::new()?, NamedTempFile::new()?);
    command.stdout(stdout.reopen()?).stderr(stderr.reopen()?);
    let started = Instant::now();
    let used = command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))?.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    let busy = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    let cost = Cost { seconds, megabytes: used.rusage.maxrss as f64 / 1e6, cores: busy / seconds };
    Ok((cost, Output { status: used.status, stdout: fs::read(stdout)?, stderr: fs::read(stderr)? }))
}
