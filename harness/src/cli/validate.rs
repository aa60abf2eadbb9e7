//! `tfcase validate`: the built-in validator on a real folder.

use std::path::PathBuf;

use clap::ValueEnum;
use tfcase_validator::{Files, Schemas, Severity, Target, Validator};

use super::fix::{self, Fixing};
use super::variables::{self, Variables};
use super::{CommandResult, Exit, console};
use crate::check::folders::Folders;
use crate::corpus::disk::DiskFiles;
use crate::corpus::schemas;
use crate::corpus::settings::Settings;
use crate::output::ValidationReport;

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
    /// Whose language to speak, as in `terraform@1.5.7` or `opentofu` [default: the settings', or what the files point to]
    #[arg(long, value_name = "RELEASE")]
    target: Option<Target>,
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

    pub(super) fn validator<'a>(
        &self,
        files: &'a dyn Files,
        schemas: &'a Schemas,
        settings: &Settings,
    ) -> Validator<'a> {
        let validator = Validator::new(files, schemas);
        match self.target.or(settings.target) {
            Some(target) => validator.with_target(target),
            None => validator.with_detected_targets(),
        }
    }

    pub(super) fn color(&self) -> bool {
        !self.no_color && console::color()
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    folder: FolderArgs,
    /// How to report the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Validate every folder under DIR that holds a configuration, a called one through its callers
    #[arg(long, short)]
    recursive: bool,
    /// List each thing that was not checked, instead of counting them in the last line
    #[arg(long, short)]
    verbose: bool,
    /// Exit with 1 on any warning, or if there is nothing to check
    #[arg(long)]
    deny_warnings: bool,
    /// Leave out the *.tftest.hcl files; `-no-tests` works too
    #[arg(long)]
    no_tests: bool,
    #[command(flatten)]
    variables: Variables,
    #[command(flatten)]
    fixes: fix::Args,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// For a person
    #[default]
    Text,
    /// The shape of `terraform validate -json`, plus `code`, `help`, `fix`, `coverage` and more
    Json,
    /// GitHub Actions annotations
    Github,
    /// SARIF 2.1.0, with fixes
    Sarif,
}

pub(super) fn run(args: &Args) -> CommandResult {
    let ((files, _), dir) = (args.folder.open()?, &args.folder.dir);
    let (settings, schemas) = (Settings::around(dir)?, args.folder.schemas()?);
    let options = args.variables.with_environment(dir);
    let options = if args.no_tests { options.without_tests() } else { options };
    let folders = Folders::find(&files, args.recursive, &settings, options, variables::data_folder())?;
    let validate = |files: &dyn Files| Ok(folders.validate(&args.folder.validator(files, &schemas, &settings))?.report);
    let writable = |path: &str| files.writable(path).filter(|_| !folders.is_downloaded(path));
    let fixing = args.fixes.fix || args.fixes.diff;
    let fixing = fixing.then(|| Fixing::run(&args.fixes, &files, &writable, &validate)).transpose()?;
    // The report is on the files as they stand on disk.
    let validator = args.folder.validator(&files, &schemas, &settings);
    let validation = folders.validate(&validator)?;
    let Args { recursive, verbose, deny_warnings, .. } = *args;
    let report = ValidationReport { validation: &validation, files: &files, dir, recursive, verbose, deny_warnings };
    print(&report, fixing.as_ref(), args)?;
    let is_clean = validation.folders > 0 && validation.report.count(Severity::Warning) == 0;
    let exit = Exit::success_if(validation.report.is_valid() && (is_clean || !deny_warnings));
    // The process is about to end, which frees every parsed module at no cost.
    std::mem::forget(validator);
    Ok(exit)
}

fn print(report: &ValidationReport, fixing: Option<&Fixing>, args: &Args) -> std::io::Result<()> {
    let mut last_lines = fixing.into_iter().flat_map(Fixing::summary).chain(report.summary());
    let format = if args.json { Format::Json } else { args.format };
    match (format, fixing.filter(|_| args.fixes.diff && report.validation.folders > 0)) {
        (Format::Json, _) => console::print(&report.json(fixing.map(Fixing::json)))?,
        (Format::Sarif, _) => console::print(&report.sarif())?,
        (Format::Github, _) => console::annotations(&report.github())?,
        (Format::Text, None) => console::print(&report.text(args.folder.color()))?,
        (Format::Text, Some(fixing)) => {
            console::print(&fixing.diff())?;
            last_lines.for_each(|line| console::note(&line));
            return Ok(());
        }
    }
    match format {
        Format::Text | Format::Github => last_lines.try_for_each(|line| console::line(&line))?,
        _ if report.validation.folders == 0 => report.summary().iter().for_each(|line| console::note(line)),
        _ => {}
    }
    Ok(())
}
