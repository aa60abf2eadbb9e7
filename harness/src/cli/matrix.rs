//! `tfcase matrix`: cases by releases, compared with the record.

use std::error::Error;
use std::path::{Path, PathBuf};

use super::options::{CorpusOption, SelectOptions};
use super::releases::{ReleaseChoice, ReleaseOptions};
use super::{CommandResult, Exit, console};
use crate::check::replay::{Columns, Matrix};
use crate::corpus::EnginesFile;
use crate::engine::release;
use crate::output::{MatrixFormat, MatrixReport};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    select: SelectOptions,
    /// How to report the results [default: what the ending of --output stands for, or else text]
    #[arg(long, value_enum)]
    format: Option<MatrixFormat>,
    /// Write that report to a file, and print the grid
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Run nothing, and report on these JSON reports as one
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["filters", "tags", "shard", "engines", "providers", "dev_providers"])]
    merge: Vec<PathBuf>,
    /// Fail where a release or a provider is not installed, or a merged report lacks a release
    #[arg(long)]
    require_engines: bool,
    #[command(flatten)]
    choice: ReleaseChoice,
    #[command(flatten)]
    installed: ReleaseOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let (matrix, absent) = if args.merge.is_empty() { (replay(args, place)?, Vec::new()) } else { merge(args, place)? };
    let report = MatrixReport { matrix: &matrix, require_engines: args.require_engines, absent, color: false };
    let format = args.format.or(args.output.as_deref().map(MatrixFormat::of_file)).unwrap_or_default();
    if let Some(path) = &args.output {
        let text = report.render(format);
        release::uninterrupted(|| crate::corpus::atomic::write(path, text))?;
    }
    let report = MatrixReport { color: console::color(), ..report };
    console::print(&report.render(if args.output.is_some() { MatrixFormat::Text } else { format }))?;
    Ok(Exit::success_if(report.is_success()))
}

fn replay(args: &Args, place: &CorpusOption) -> Result<Matrix, Box<dyn Error + Send + Sync>> {
    let (corpus, selection) = (place.open()?, args.select.selection());
    let (cases, installed) = (args.installed.cases(&corpus, &selection)?, args.installed.open(&corpus)?);
    let columns: Columns = args.choice.columns(&installed, &corpus, &selection)?;
    let bar = console::progress(cases.len());
    let mut matrix = Matrix::run(&corpus, &cases, selection.shard, &columns, || bar.inc(1));
    args.installed.describe(&mut matrix.origin, &corpus);
    Ok(matrix)
}

/// The whole matrix, and the parts that it lacks.
fn merge(args: &Args, place: &CorpusOption) -> Result<(Matrix, Vec<String>), Box<dyn Error + Send + Sync>> {
    let matrix = Matrix::merged(args.merge.iter().map(|path| read(path)).collect::<Result<_, _>>()?);
    let mut absent = matrix.absent_shards();
    if args.require_engines {
        let engines_file = EnginesFile::of(&place.open()?)?;
        absent.extend(
            engines_file.releases().map(ToString::to_string).filter(|release| !matrix.releases.contains(release)),
        );
    }
    Ok((matrix, absent))
}

fn read(path: &Path) -> Result<Matrix, String> {
    let text = std::fs::read_to_string(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("{} is not the output of `tfcase matrix --format json`: {error}", path.display()))
}
