//! One configuration through one release: as little of `init` as gives the same result, then `validate`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tfcase_validator::internal::ModuleCalls;

use super::output::{self, MissingPart, OutputStyle};
use super::process::{self, TempFolder, uninterrupted};
use super::survey::Survey;
use super::{AvailableProviders, NotRun, Release};
use crate::corpus::case::Input;
use crate::engine::{Diagnostic, Outcome};

/// The text that 0.11 takes for a string that is not known yet, which is what later releases give every variable.
const UNKNOWN_IN_0_11: &str = "74D93920-ED26-11E3-AC10-0800200C9A66";

/// What ends an attempt before it has diagnostics to go on with.
enum EarlyEnd {
    With(Outcome),
    NotRun(NotRun),
}

impl From<io::Error> for EarlyEnd {
    fn from(error: io::Error) -> Self {
        Self::NotRun(error.into())
    }
}

fn skip<T>(reason: impl Into<String>) -> Result<T, EarlyEnd> {
    Err(EarlyEnd::With(Outcome::Unavailable(reason.into())))
}

struct Attempt<'a> {
    release: &'a Release,
    program: &'a Path,
    input: &'a Input,
    offer: &'a AvailableProviders,
    style: OutputStyle,
    /// Holds the configuration's folder, and everything else that the release may read or write.
    home: TempFolder,
    folder: PathBuf,
}

pub(super) fn run(
    release: &Release,
    input: &Input,
    survey: &Survey<'_>,
    offer: &AvailableProviders,
) -> Result<Outcome, NotRun> {
    let home = TempFolder::new()?;
    let style = if release.id.version.is_before([0, 12, 0]) { OutputStyle::Legacy } else { OutputStyle::Modern };
    let folder = home.path().join("case");
    let attempt = Attempt { release, program: release.program()?, input, offer, style, home, folder };
    uninterrupted(|| attempt.write_files())?;
    match attempt.diagnostics(survey) {
        Ok(diagnostics) => Ok(Outcome::Finished(diagnostics)),
        Err(EarlyEnd::With(outcome)) => Ok(outcome),
        Err(EarlyEnd::NotRun(why)) => Err(why),
    }
}

impl Attempt<'_> {
    fn write_files(&self) -> io::Result<()> {
        std::fs::create_dir(&self.folder)?;
        std::fs::write(self.home.path().join("cli.tfrc"), "disable_checkpoint = true\n")?;
        self.input.all_files().try_for_each(|(path, bytes)| {
            let path = self.folder.join(path);
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            std::fs::write(path, bytes)
        })
    }

    fn diagnostics(&self, survey: &Survey<'_>) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let modules = survey.modules();
        let shared = &self.release.shared;
        let attached = shared.pool.attach(
            &self.release.id,
            &self.offer.named,
            survey,
            self.home.path(),
            shared.settings.timeout,
        )?;
        let validate = || {
            let diagnostics = self.validate(attached.variable());
            if matches!(diagnostics, Err(EarlyEnd::With(Outcome::TimedOut))) {
                attached.discard();
            }
            diagnostics
        };

        // `init` would fetch such a module, so only the mistakes that come before it can be found.
        if modules == ModuleCalls::Elsewhere {
            let mut diagnostics = validate()?;
            let lacking = diagnostics.iter().any(|diagnostic| output::lack(diagnostic).is_some());
            diagnostics.retain(|diagnostic| output::lack(diagnostic).is_none());
            if attached.is_broken() || lacking && !diagnostics.iter().any(Diagnostic::is_error) {
                return skip("it calls a module that is not among its files");
            }
            return Ok(diagnostics);
        }

        if modules == ModuleCalls::None && attached.is_complete() && !survey.has_requirements() {
            let diagnostics = validate()?;
            if !attached.is_broken() && diagnostics.iter().all(|diagnostic| output::lack(diagnostic).is_none()) {
                return Ok(diagnostics);
            }
        }

        let mut diagnostics = self.init()?;
        let installed = !diagnostics.iter().any(Diagnostic::is_error);
        if installed {
            diagnostics = validate()?;
            // A shared provider may have died of another case. One of the release's own shows whether this is the one.
            if attached.is_broken() {
                diagnostics = self.validate(None)?;
            }
        }
        match diagnostics.iter().find_map(output::lack) {
            // Every provider is in place, so the plugin that is missing is a provisioner.
            Some(MissingPart::Provider) if installed => Ok(diagnostics),
            Some(MissingPart::Provider) if self.input.schema.file.is_some() => {
                skip("a schema file has no provider to run")
            }
            Some(MissingPart::Provider) => skip("no pinned provider meets its requirements"),
            Some(MissingPart::Protocol) => skip("the release cannot run this version of the provider"),
            Some(MissingPart::Module) | None => Ok(diagnostics),
        }
    }

    fn init(&self) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let plugins = self.home.path().join("plugins");
        let flat = self.release.id.version.is_before([0, 13, 0]);
        uninterrupted(|| {
            std::fs::create_dir(&plugins)?;
            self.offer.all.iter().try_for_each(|plugin| plugin.offer(&plugins, flat))
        })?;
        let mut command = self.command("init");
        command.args(["-backend=false", "-input=false", "-plugin-dir"]).arg(plugins);
        self.finish(&mut command)
    }

    fn validate(&self, attached: Option<&str>) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let mut command = self.command("validate");
        if self.style == OutputStyle::Modern {
            return self.finish(command.arg("-json").envs(attached.map(|value| ("TF_REATTACH_PROVIDERS", value))));
        }
        // 0.11 wants a value for every variable, and checks nothing at all with `-check-variables=false`.
        let diagnostics = self.finish(&mut command)?;
        let unset: Vec<&str> = diagnostics
            .iter()
            .filter_map(|diagnostic| diagnostic.summary.strip_prefix("Required variable not set: "))
            .collect();
        if unset.is_empty() {
            return Ok(diagnostics);
        }
        let diagnostics =
            self.finish(command.args(unset.iter().map(|name| format!("-var={name}={UNKNOWN_IN_0_11}"))))?;
        let refused = |name| {
            diagnostics
                .iter()
                .any(|diagnostic| diagnostic.summary.starts_with(&format!("variable {name} should be type")))
        };
        if unset.iter().any(refused) {
            skip("0.11 cannot validate a list or map variable that has no value")
        } else {
            Ok(diagnostics)
        }
    }

    fn command(&self, verb: &str) -> Command {
        let mut command = process::sealed(self.program, self.home.path());
        command.current_dir(&self.folder).env("TF_CLI_CONFIG_FILE", self.home.path().join("cli.tfrc"));
        command.args([verb, "-no-color"]);
        command
    }

    fn finish(&self, command: &mut Command) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let printed =
            process::run(command, self.release.shared.settings.timeout)?.ok_or(EarlyEnd::With(Outcome::TimedOut))?;
        match output::read(&printed, self.style, &self.folder, self.input) {
            Ok(Outcome::Finished(diagnostics)) => Ok(diagnostics),
            Ok(outcome) => Err(EarlyEnd::With(outcome)),
            Err(why) => Err(EarlyEnd::NotRun(NotRun::Broken(why))),
        }
    }
}
