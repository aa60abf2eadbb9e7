//! `tfcase plan`: the first plan of a real folder, on the built-in validator.

use std::path::{Path, PathBuf};

use tfcase_validator::{Plan, PlanOptions, Severity};

use super::validate::FolderArgs;
use super::variables::Variables;
use super::{CommandResult, Exit, console};
use crate::corpus::settings::Settings;
use crate::corpus::{read_at_most, yaml};
use crate::engine::panic;
use crate::output::{counted, verdict};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    folder: FolderArgs,
    /// Print the fields of `validate --json`, plus `resource_changes` and `output_changes`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    variables: Variables,
    /// A YAML or JSON file with what only a provider could tell: attributes by address, as under `given` in a case
    #[arg(long, value_name = "FILE")]
    given: Vec<PathBuf>,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (files, is_module) = args.folder.open()?;
    if !is_module {
        return Err(format!("{} holds no .tf or .tf.json file", args.folder.dir.display()).into());
    }
    let (schemas, options) = (args.folder.schemas()?, options(args)?);
    let validator = args.folder.validator(&files, &schemas, &Settings::around(&args.folder.dir)?);
    let plan = panic::catch(|| validator.plan(".", &options))
        .map_err(|panic| format!("tfcase crashed on {}, which is a bug: {panic}", args.folder.dir.display()))?;
    if args.json {
        console::print(&(plan.to_json() + "\n"))?;
    } else {
        let parts = [plan.render_changes(), plan.report().render(args.folder.color()), summary(&plan) + "\n"];
        console::print(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"))?;
    }
    let exit = Exit::success_if(plan.report().is_valid());
    // The process is about to end, which frees every module and instance at no cost.
    std::mem::forget((validator, plan));
    Ok(exit)
}

fn options(args: &Args) -> Result<PlanOptions, String> {
    let mut options = PlanOptions::from(args.variables.with_environment(&args.folder.dir));
    for path in &args.given {
        let given = read_given(path).map_err(|why| format!("{}: {why}", path.display()))?;
        options =
            given.into_iter().fold(options, |options, (address, values)| options.given(address, values.to_string()));
    }
    Ok(options)
}

fn summary(plan: &Plan) -> String {
    let (report, instances) = (plan.report(), counted(plan.instance_count(), "instance"));
    match report.count(Severity::Warning) {
        _ if !report.is_valid() => verdict(report.count(Severity::Error), report.count(Severity::Warning), "") + ".",
        0 => format!("Planned {instances}."),
        warnings => {
            format!("Planned {instances}, with no errors in what could be checked; {}.", counted(warnings, "warning"))
        }
    }
}

fn read_given(path: &Path) -> Result<serde_json::Map<String, serde_json::Value>, Box<dyn std::error::Error>> {
    Ok(yaml::parse(&String::from_utf8(read_at_most(path, yaml::MAX_BYTES)?)?)?)
}
