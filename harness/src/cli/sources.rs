//! The arguments that say where programs are installed from, and the progress of an installation.

use std::error::Error;

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console;
use crate::engine::release::install::{Installer, Progress, Source, Sources};
use crate::engine::release::{InstalledReleases, Package};

#[derive(Debug, clap::Args)]
pub(super) struct SourceOptions {
    /// Who supplies what no mirror does [default: TFCASE_SOURCE, or conda-forge]
    #[arg(long, value_enum)]
    source: Option<Source>,
    /// Take releases from this copy of the makers' archives [default: TFCASE_RELEASE_MIRROR]
    #[arg(long, value_name = "URL")]
    release_mirror: Option<String>,
    /// Take providers from this network mirror [default: TFCASE_NETWORK_MIRROR]
    #[arg(long, value_name = "URL")]
    network_mirror: Option<String>,
}

impl SourceOptions {
    pub(super) fn installer<'a>(
        &self,
        installed: &'a InstalledReleases,
        progress: &'a InstallProgress,
    ) -> Result<Installer<'a>, Box<dyn Error + Send + Sync>> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let source = match (self.source, variable("TFCASE_SOURCE")) {
            (None, Some(name)) => Source::from_str(&name, true)
                .map_err(|_| format!("TFCASE_SOURCE is `{name}`; set it to conda-forge or makers"))?,
            (source, _) => source.unwrap_or_default(),
        };
        let mirror = |given: &Option<String>, name| match given.clone().or_else(|| variable(name)) {
            Some(url) if !url.starts_with("https://") && !url.starts_with("http://") => {
                Err(format!("the mirror `{url}` is not an http or https address"))
            }
            url => Ok(url.map(|url| url.trim_end_matches('/').to_owned())),
        };
        let release_mirror = mirror(&self.release_mirror, "TFCASE_RELEASE_MIRROR")?;
        let network_mirror = mirror(&self.network_mirror, "TFCASE_NETWORK_MIRROR")?;
        Ok(Installer { installed, sources: Sources { source, release_mirror, network_mirror }, progress })
    }
}

/// A line on stderr for each package, and on a terminal a bar for each download.
#[derive(Default)]
pub(super) struct InstallProgress {
    /// What the next line starts with.
    pub counter: std::cell::Cell<String>,
    bar: std::cell::RefCell<Option<ProgressBar>>,
}

impl Progress for InstallProgress {
    fn started(&self, package: &Package) {
        self.bar.take();
        console::note(&format!("{}installing {package}", self.counter.take()));
    }

    fn received(&self, bytes: u64, of: Option<u64>) {
        let mut bar = self.bar.borrow_mut();
        let new = || {
            let style = ProgressStyle::with_template("{bar:30} {bytes}/{total_bytes} {bytes_per_sec}");
            let bar = of.map_or_else(ProgressBar::no_length, ProgressBar::new);
            bar.with_style(style.expect("the template is well formed")).with_finish(ProgressFinish::AndClear)
        };
        bar.get_or_insert_with(new).set_position(bytes);
        bar.take_if(|_| Some(bytes) == of);
    }
}
