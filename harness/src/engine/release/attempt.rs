//! One configuration through one release: as little of `init` as gives the same result, then `validate` or a plan.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use tfcase_validator::internal::ModuleCalls;

use super::output::{self, MissingPart, OutputStyle};
use super::plugins::Plugin;
use super::process::{self, ProcessOutput, TempFolder, uninterrupted};
use super::sandbox::Sandbox;
use super::serve::Attached;
use super::survey::Survey;
use super::{AvailableProviders, NotRun, Release, fault, plan};
use crate::corpus::case::{Input, Stage};
use crate::engine::{Diagnostic, Outcome};

/// The text that 0.11 takes for a string that is not known yet, which is what later releases give every variable.
const UNKNOWN_IN_0_11: &str = "74D93920-ED26-11E3-AC10-0800200C9A66";

pub(super) const MODULE_ELSEWHERE: &str = "it calls a module that is not among its files";

/// Why a case is skipped whose provider is not on offer: without a schema file, and with one.
pub(super) const NO_PROVIDER: [&str; 2] =
    ["no pinned provider meets its requirements", "a schema file has no provider to run"];

/// What ends an attempt before it has diagnostics to go on with.
pub(super) enum EarlyEnd {
    With(Outcome),
    NotRun(NotRun),
}

impl From<io::Error> for EarlyEnd {
    fn from(error: io::Error) -> Self {
        Self::NotRun(error.into())
    }
}

pub(super) fn skip<T>(reason: impl Into<String>) -> Result<T, EarlyEnd> {
    Err(EarlyEnd::With(Outcome::Unavailable(reason.into())))
}

pub(super) struct Attempt<'a> {
    pub release: &'a Release,
    program: &'a Path,
    pub input: &'a Input,
    pub offer: &'a AvailableProviders,
    style: OutputStyle,
    /// Holds the configuration's folder, and everything else that the release may read or write.
    home: TempFolder,
    sandbox: Sandbox,
    pub folder: PathBuf,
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
    let program = release.program()?;
    let sandbox = Sandbox::new(home.path(), offer.all.iter().map(|plugin| &*plugin.path).chain([program]));
    let attempt = Attempt { release, program, input, offer, style, home, sandbox, folder };
    uninterrupted(|| attempt.write_files())?;
    let diagnostics = match input.stage {
        Stage::Validate => attempt.validate_diagnostics(survey),
        Stage::Plan => attempt.plan_diagnostics(survey).and_then(|found| attempt.unless_lacking(found, true)),
    };
    let outcome = match diagnostics {
        Ok(diagnostics) => Outcome::Finished(diagnostics),
        Err(EarlyEnd::With(outcome)) => outcome,
        Err(EarlyEnd::NotRun(why)) => return Err(why),
    };
    fault::silence(&outcome, input).map_or(Ok(outcome), |why| Err(NotRun::Broken(why)))
}

impl Attempt<'_> {
    fn write_files(&self) -> io::Result<()> {
        std::fs::create_dir(&self.folder)?;
        std::fs::write(self.home.path().join("cli.tfrc"), "disable_checkpoint = true\n")?;
        let is_left_out = |path| self.input.stage == Stage::Plan && plan::leaves_out(path);
        self.input
            .all_files()
            .filter(|(path, _)| !is_left_out(*path))
            .try_for_each(|(path, bytes)| self.write(path, bytes))
    }

    pub(super) fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(path);
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::write(path, bytes)
    }

    pub(super) fn attach(&self, plugins: &[Plugin], survey: &Survey<'_>) -> io::Result<Attached> {
        let shared = &self.release.shared;
        if !shared.settings.relay {
            return Ok(Attached::default());
        }
        shared.pool.attach(&self.release.id, plugins, survey, &self.folder, shared.settings.timeout)
    }

    pub(super) fn validate_diagnostics(&self, survey: &Survey<'_>) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let modules = survey.modules();
        let attached = self.attach(&self.offer.named, survey)?;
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
                return skip(MODULE_ELSEWHERE);
            }
            return Ok(diagnostics);
        }

        let needs_no_init = modules == ModuleCalls::None && !survey.has_requirements();
        if needs_no_init && attached.is_complete() {
            let diagnostics = validate()?;
            if !attached.is_broken() && diagnostics.iter().all(|diagnostic| output::lack(diagnostic).is_none()) {
                return Ok(diagnostics);
            }
        }

        let mut diagnostics = self.init(&self.offer.all)?;
        let installed = !diagnostics.iter().any(Diagnostic::is_error);
        if installed {
            diagnostics = validate()?;
            // A shared provider may have died of another case. One of the release's own shows whether this is the one.
            if attached.is_broken() {
                diagnostics = self.validate(None)?;
            }
        } else if needs_no_init && !self.release.shared.settings.relay {
            // With the relay such a case goes straight to `validate`, which may repeat an error that `init` gives once.
            let direct = validate()?;
            if direct.iter().any(Diagnostic::is_error) && direct.iter().all(|it| output::lack(it).is_none()) {
                return Ok(direct);
            }
        }
        self.unless_lacking(diagnostics, installed)
    }

    /// The diagnostics, or a skip if they are about the set-up. `installed` says whether `init` went well.
    pub(super) fn unless_lacking(
        &self,
        diagnostics: Vec<Diagnostic>,
        installed: bool,
    ) -> Result<Vec<Diagnostic>, EarlyEnd> {
        match diagnostics.iter().find_map(output::lack) {
            // Every provider is in place, so the plugin that is missing is a provisioner.
            Some(MissingPart::Provider) if installed => Ok(diagnostics),
            Some(MissingPart::Provider) => skip(NO_PROVIDER[usize::from(self.input.schema.file.is_some())]),
            Some(MissingPart::Protocol) => skip("the release cannot run this version of the provider"),
            Some(MissingPart::Module) | None => Ok(diagnostics),
        }
    }

    pub(super) fn init<'p>(&self, offered: impl IntoIterator<Item = &'p Plugin>) -> Result<Vec<Diagnostic>, EarlyEnd> {
        let plugins = self.home.path().join("plugins");
        let flat = self.release.id.version.is_before([0, 13, 0]);
        uninterrupted(|| {
            std::fs::create_dir(&plugins)?;
            offered.into_iter().try_for_each(|plugin| plugin.offer(&plugins, flat))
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

    pub(super) fn command(&self, verb: &str) -> Command {
        let mut command = self.sandbox.command(self.program);
        command.current_dir(&self.folder).env("TF_CLI_CONFIG_FILE", self.home.path().join("cli.tfrc"));
        command.args([verb, "-no-color"]);
        command
    }

    pub(super) fn run(&self, command: &mut Command) -> Result<ProcessOutput, EarlyEnd> {
        process::run_in(&self.sandbox, command, self.release.shared.settings.timeout)?
            .ok_or(EarlyEnd::With(Outcome::TimedOut))
    }

    pub(super) fn finish(&self, command: &mut Command) -> Result<Vec<Diagnostic>, EarlyEnd> {
        match output::read(&self.run(command)?, self.style, &self.folder, self.input) {
            Ok(outcome) if let Some(why) = fault::refusal(&outcome, self.input) => {
                Err(EarlyEnd::NotRun(NotRun::Broken(why)))
            }
            Ok(Outcome::Finished(diagnostics)) => Ok(diagnostics),
            Ok(outcome) => Err(EarlyEnd::With(outcome)),
            Err(why) => Err(EarlyEnd::NotRun(NotRun::Broken(why))),
        }
    }
}
