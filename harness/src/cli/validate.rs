//! `tfcase validate`: the built-in validator on a real folder.

use std::path::PathBuf;

use rayon::prelude::*;
use tfcase_validator::internal::json_with;
use tfcase_validator::{Files, Report, Schemas, Severity, Validator};

use super::fix::{self, Fixing};
use super::{CommandResult, Exit, console};
use crate::corpus::disk::DiskFiles;
use crate::corpus::schemas;
use crate::engine::panic;
use crate::output::counted;

/// What `validate` and `plan` share.
#[derive(Debug, clap::Args)]
pub(super) struct FolderArgs {
    /// The root module
    #[arg(default_value = ".")]
    pub dir: PathBuf,
    /// The output of `terraform providers schema -json`; it wins over other schemas
    #[arg(long, value_name = "FILE")]
    schema: Vec<PathBuf>,
    /// Check as if this version were required, as in `aws@6`, to see what an upgrade would break
    #[arg(long = "provider", value_name = "NAME@VERSION", value_parser = super::schema::versioned)]
    providers: Vec<(String, String)>,
    /// Never use colour
    #[arg(long)]
    no_color: bool,
}

impl FolderArgs {
    /// The folder's files, and whether it holds a configuration itself.
    pub(super) fn open(&self) -> Result<(DiskFiles, bool), String> {
        let (dir, files) = (self.dir.display(), DiskFiles::new(&self.dir));
        if self.dir.is_file() {
            return Err(format!("{dir} is a file; name the folder that holds it, since a module is a whole folder"));
        }
        let is_module = files.is_module().map_err(|error| format!("cannot read {dir}: {error}"))?;
        Ok((files, is_module))
    }

    pub(super) fn schemas(&self) -> Result<Schemas, Box<dyn std::error::Error + Send + Sync>> {
        let mut schemas = schemas::with_imports();
        self.schema.iter().try_for_each(|path| schemas::add_file(&mut schemas, path))?;
        self.providers.iter().try_for_each(|(name, version)| schemas.assume(name, version))?;
        Ok(schemas)
    }

    pub(super) fn color(&self) -> bool {
        !self.no_color && console::color()
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    folder: FolderArgs,
    /// Print the shape of `terraform validate -json`, plus `code`, `help`, `fix` and more
    #[arg(long)]
    json: bool,
    /// Validate every folder under DIR that holds a configuration
    #[arg(long, short)]
    recursive: bool,
    #[command(flatten)]
    fixes: fix::Args,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let (files, is_module) = args.folder.open()?;
    let folders: Vec<String> = match args.recursive {
        true => files.modules()?.into_iter().collect(),
        false => Vec::from_iter(is_module.then(|| ".".into())),
    };
    let schemas = args.folder.schemas()?;
    let validate = |files: &dyn Files| validate_all(&Validator::new(files, &schemas), &folders, args);
    let fixing =
        (args.fixes.fix || args.fixes.diff).then(|| Fixing::run(&args.fixes, &files, &validate)).transpose()?;
    let validator = Validator::new(&files, &schemas);
    // The report is on the files as they stand on disk.
    let report = match &fixing {
        Some(fixing) if !args.fixes.diff => fixing.fixed.report.clone(),
        _ => validate_all(&validator, &folders, args)?,
    };
    let summary = summary(&report, args.recursive.then_some(folders.len()));
    let mut last_lines = fixing.iter().flat_map(Fixing::summary).chain([summary]);
    if args.json {
        console::print(&(json_with(&report, fixing.as_ref().map(|fixing| ("fixes", fixing.json()))) + "\n"))?;
        if folders.is_empty() {
            console::note(&nothing_checked(args));
        }
    } else if folders.is_empty() {
        console::line(&nothing_checked(args))?;
    } else if let Some(fixing) = fixing.as_ref().filter(|_| args.fixes.diff) {
        console::print(&fixing.diff())?;
        last_lines.for_each(|line| console::note(&line));
    } else {
        let drawn = report.render(args.folder.color());
        let gap = if drawn.is_empty() { "" } else { "\n" };
        console::print(&format!("{drawn}{gap}"))?;
        last_lines.try_for_each(|line| console::line(&line))?;
    }
    // The process is about to end, which frees every parsed module at no cost.
    std::mem::forget(validator);
    Ok(Exit::success_if(report.is_valid()))
}

fn validate_all(validator: &Validator, folders: &[String], args: &Args) -> Result<Report, String> {
    let validate = |folder: &String| {
        panic::catch(|| validator.validate(folder)).map_err(|panic| {
            format!("tfcase crashed on {}, which is a bug: {panic}", args.folder.dir.join(folder).display())
        })
    };
    // One folder is done before a pool of threads would have started.
    if let [folder] = folders {
        return validate(folder);
    }
    let reports: Vec<Report> = folders.par_iter().map(validate).collect::<Result<_, _>>()?;
    Ok(reports.iter().flat_map(Report::findings).cloned().collect())
}

fn nothing_checked(args: &Args) -> String {
    let hint = if args.recursive { "" } else { " With --recursive, the folders below it are searched." };
    format!("Nothing was checked: {} holds no .tf or .tf.json file.{hint}", args.folder.dir.display())
}

/// Whatever was left unchecked has a warning, so only a report with no finding at all is called valid.
pub(super) fn summary(report: &Report, folders: Option<usize>) -> String {
    let place = folders.map(|count| format!(" in {}", counted(count, "folder"))).unwrap_or_default();
    match (report.count(Severity::Error), report.count(Severity::Warning)) {
        (0, 0) => format!("The configuration is valid{place}."),
        (0, warnings) => format!("No errors in what could be checked{place}; {}.", counted(warnings, "warning")),
        (errors, 0) => format!("{}{place}.", counted(errors, "error")),
        (errors, warnings) => format!("{} and {}{place}.", counted(errors, "error"), counted(warnings, "warning")),
    }
}
