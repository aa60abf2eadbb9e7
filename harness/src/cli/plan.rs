//! `tfcase plan`: the first plan of a real folder, on the built-in validator.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, FromArgMatches};
use tfcase_validator::{Plan, PlanOptions, Severity, Validator};

use super::validate::{self, FolderArgs};
use super::{CommandResult, Exit, console};
use crate::corpus::{read_at_most, yaml};
use crate::engine::panic;
use crate::output::counted;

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

/// `--var` and `--var-file`, in the order in which they were given, since the later wins.
#[derive(Debug)]
struct Variables(Vec<(VariableFlag, String)>);

#[derive(Clone, Copy, Debug)]
enum VariableFlag {
    Var,
    VarFile,
}

impl clap::Args for Variables {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flag = |name: &'static str, value| {
            clap::Arg::new(name).long(name).value_name(value).action(clap::ArgAction::Append)
        };
        command
            .arg(flag("var", "NAME=VALUE").help("Set a variable of the root module; `-var` works too"))
            .arg(flag("var-file", "FILE").help("Set variables from a file; `-var-file` works too"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Variables {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Vec::new();
        for (name, flag) in [("var", VariableFlag::Var), ("var-file", VariableFlag::VarFile)] {
            let (places, values) = (matches.indices_of(name), matches.get_many::<String>(name));
            flags.extend(
                places.into_iter().flatten().zip(values.into_iter().flatten().map(|value| (flag, value.clone()))),
            );
        }
        flags.sort_by_key(|(place, _)| *place);
        Ok(Self(flags.into_iter().map(|(_, flag)| flag).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|variables| *self = variables)
    }
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (files, is_module) = args.folder.open()?;
    if !is_module {
        return Err(format!("{} holds no .tf or .tf.json file", args.folder.dir.display()).into());
    }
    let (schemas, options) = (args.folder.schemas()?, options(args)?);
    let validator = Validator::new(&files, &schemas);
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
    let mut options = PlanOptions::default();
    for (name, value) in std::env::vars_os() {
        if let Some(name) = name.to_str().and_then(|name| name.strip_prefix("TF_VAR_")) {
            options = options.environment_variable(name, value.to_string_lossy());
        }
    }
    for (flag, value) in &args.variables.0 {
        options = match flag {
            VariableFlag::Var => options.var(value),
            VariableFlag::VarFile => options.var_file(variable_file(value, &args.folder.dir)),
        };
    }
    for path in &args.given {
        let given = read_given(path).map_err(|why| format!("{}: {why}", path.display()))?;
        options =
            given.into_iter().fold(options, |options, (address, values)| options.given(address, values.to_string()));
    }
    Ok(options)
}

/// A path from the module's folder, as with Terraform's `-chdir`; or else, as a shell completes it, from this one.
fn variable_file(path: &str, folder: &Path) -> String {
    let from_here = std::path::absolute(path).ok().filter(|here| here.exists() && !folder.join(path).exists());
    from_here.map_or_else(|| path.into(), |here| here.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
}

fn summary(plan: &Plan) -> String {
    let (report, instances) = (plan.report(), counted(plan.instance_count(), "instance"));
    match report.count(Severity::Warning) {
        _ if !report.is_valid() => validate::summary(report, None),
        0 => format!("Planned {instances}."),
        warnings => {
            format!("Planned {instances}, with no errors in what could be checked; {}.", counted(warnings, "warning"))
        }
    }
}

fn read_given(path: &Path) -> Result<serde_json::Map<String, serde_json::Value>, Box<dyn std::error::Error>> {
    Ok(yaml::parse(&String::from_utf8(read_at_most(path, yaml::MAX_BYTES)?)?)?)
}
