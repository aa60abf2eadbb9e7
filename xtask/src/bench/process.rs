//! What one process costs.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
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

fn once(command: &mut Command) -> anyhow::Result<Cost> {
    let started = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let used = child.with_context(|| format!("cannot run {}", command.get_program().display()))?.wait4()?;
    let seconds = started.elapsed().as_secs_f64();
    ensure!(used.status.success(), "{command:?} failed");
    let busy = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { seconds, megabytes: used.rusage.maxrss as f64 / 1e6, cores: busy / seconds })
}
