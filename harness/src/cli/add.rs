//! `tfcase add`: from a bug report to a case.

use std::path::PathBuf;
use std::time::Duration;

use super::options::{CorpusOption, TextFormat};
use super::releases::ReleaseOptions;
use super::sources::{InstallProgress, SourceOptions};
use super::{CommandResult, Exit, console};
use crate::author::import::{
    BugReport, Choice, Imported, Importer, Judge, Listed, RealModules, Replayer, Store, Stored,
};
use crate::corpus::case::CaseId;
use crate::corpus::{EnginesFile, RECORD, SNAPSHOT, slashed};
use crate::engine::{BUILTIN, Builtin};
use crate::output::{self, escape};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A GitHub issue or comment URL, OWNER/REPO#NUMBER, a file (Markdown, text, or the JSON of `gh issue view`),
    /// `-` for standard input, or a folder of .tf files
    #[arg(value_name = "SOURCE")]
    report: String,
    /// The new case's id [default: reported/ and a name made from the diagnostic]
    #[arg(long, value_name = "AREA/NAME")]
    name: Option<CaseId>,
    /// The new case's title [default: made from the diagnostic]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    title: Option<String>,
    /// The report's address, for a file or a folder
    #[arg(long, value_name = "URL")]
    link: Option<String>,
    /// The reported error, where the source does not hold it: its headline, or the whole message
    #[arg(long, value_name = "TEXT")]
    error: Option<String>,
    /// Show each configuration in the thread, and add none
    #[arg(long, conflicts_with = "pick")]
    list: bool,
    /// Take the configuration that has this number in --list
    #[arg(long, value_name = "NUMBER")]
    pick: Option<usize>,
    /// Build the configuration from the lines that the error quotes
    #[arg(long, conflicts_with_all = ["pick", "list"])]
    from_error: bool,
    /// Let a real release decide the status: terraform@VERSION, opentofu@VERSION, or the path of a binary
    #[arg(long, value_name = "NAME", default_value = BUILTIN)]
    engine: String,
    /// Judge on today's release and on the reporter's versions, and find the version that fixed the error
    #[arg(long, conflicts_with = "engine")]
    replay: bool,
    /// With --replay, install the releases and the versions of your providers that it needs
    #[arg(long, requires = "replay")]
    install: bool,
    /// Take the module that the report calls by this source from this folder [default: this repository, if it is that module]
    #[arg(long = "module", value_name = "SOURCE=DIR", value_parser = module)]
    modules: Vec<(String, PathBuf)>,
    /// Keep the whole configuration
    #[arg(long)]
    no_reduce: bool,
    /// Print the case, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// With `markdown`, print a reply to the report
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["json", "list"])]
    format: TextFormat,
    /// How long to wait for each answer from GitHub
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    fetch_timeout: u64,
    #[command(flatten)]
    installed: ReleaseOptions,
    #[command(flatten)]
    sources: SourceOptions,
}

fn module(text: &str) -> Result<(String, PathBuf), String> {
    // A source may hold `?ref=v1`.
    let (source, folder) = text.rsplit_once('=').ok_or("write it like acme/network/aws=../terraform-aws-network")?;
    let folder =
        std::fs::canonicalize(folder).ok().filter(|path| path.is_dir()).ok_or(format!("`{folder}` is no folder"))?;
    Ok((source.to_owned(), folder))
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let read = || {
        BugReport::read(
            &args.report,
            args.error.as_deref(),
            args.link.as_deref(),
            Duration::from_secs(args.fetch_timeout),
        )
    };
    if args.list {
        list(&read()?.list()?, args.json)?;
        return Ok(Exit::Success);
    }
    let (corpus, builtin) = (place.open()?, Builtin::default());
    let installed = (args.engine != BUILTIN || args.replay).then(|| args.installed.open(&corpus)).transpose()?;
    let release = installed.as_ref().filter(|_| !args.replay).map(|it| it.release(&args.engine)).transpose()?;
    if let Some(release) = &release {
        release.program()?;
    }
    let report = read()?;
    let bar = console::progress(1);
    let (progress, note) = (InstallProgress::default(), |text: &str| bar.suspend(|| console::note(text)));
    let installer =
        installed.as_ref().filter(|_| args.install).map(|it| args.sources.installer(it, &progress)).transpose()?;
    let replayer =
        installed.as_ref().map(|installed| Replayer { installed, installer: installer.as_ref(), note: &note });
    let reference =
        installed.as_ref().map_or_else(|| EnginesFile::default().reference, |it| it.engines_file.reference.clone());
    let importer = Importer {
        builtin: &builtin,
        judge: match (&release, &replayer) {
            (Some(release), _) => Judge::Release(release),
            (None, Some(replayer)) => Judge::Replay(replayer),
            (None, None) => Judge::Builtin,
        },
        reference: &reference,
        real_modules: &RealModules::new(args.modules.clone(), corpus.repository()),
        reduce: !args.no_reduce,
        progress: &|size| bar.set_message(format!("reducing: {size}")),
    };
    let choice = args.pick.map_or(if args.from_error { Choice::FromError } else { Choice::Default }, Choice::Pick);
    let mut imported = importer.import(&report, choice)?;
    bar.finish_and_clear();
    if let Some(title) = &args.title {
        imported.case.title.clone_from(title);
    }
    let store = Store { corpus: &corpus, builtin: &builtin, installed: installed.as_ref(), dry_run: args.dry_run };
    let stored = store.put(&imported, args.name.as_ref(), args.pick.is_some())?;
    let expected = |ending| slashed(&corpus.expected_path(&stored.file.id, ending));
    let record = (!imported.runs.is_empty()).then(|| expected(RECORD));
    let added = Added { args, imported: &imported, stored: &stored, snapshot: expected(SNAPSHOT), record };
    if args.json || args.format == TextFormat::Json {
        console::print(&escape::json(&added.json()))?;
    } else if args.format == TextFormat::Markdown {
        console::print(&output::reply(&imported))?;
        added
            .replay_command()
            .into_iter()
            .for_each(|command| console::note(&format!("real releases may tell more: {command}")));
    } else {
        added.text().iter().try_for_each(|line| console::line(line))?;
    }
    Ok(Exit::Success)
}

fn list(candidates: &[Listed], as_json: bool) -> std::io::Result<()> {
    if as_json {
        return console::print(&escape::json(&serde_json::json!({ "candidates": candidates })));
    }
    for Listed { number, post, files, lines, blocks, error } in candidates {
        let post = if *post == 0 { "opening post".to_owned() } else { format!("comment {post}") };
        let more = if blocks.len() > 4 { format!(", and {} more", blocks.len() - 4) } else { String::new() };
        console::line(&format!("{number:>3}  {post}: {lines} lines in {}", files.join(", ")))?;
        console::line(&format!("     {}{more}", blocks[..blocks.len().min(4)].join(", ")))?;
        console::line(&format!(
            "     {}",
            error.as_ref().map_or("no error quoted".to_owned(), |error| format!("error: {error}"))
        ))?;
    }
    Ok(())
}

/// What came of a report, and where it went.
struct Added<'a> {
    args: &'a Args,
    imported: &'a Imported,
    stored: &'a Stored,
    snapshot: String,
    record: Option<String>,
}

impl Added<'_> {
    /// The same command on real releases, if they could tell more. It writes nothing, since this one has.
    fn replay_command(&self) -> Option<String> {
        let mut words: Vec<String> =
            ["tfcase", "add", &self.args.report, "--replay", "--install"].map(String::from).into();
        let modules =
            self.args.modules.iter().map(|(source, folder)| ("--module", format!("{source}={}", folder.display())));
        let pick = self.args.pick.map(|number| ("--pick", number.to_string()));
        // As it is after redaction.
        let error =
            self.args.error.as_ref().and(self.imported.case.reported.clone().and_then(|reported| reported.error));
        words.extend(
            modules
                .chain(pick)
                .chain(error.map(|error| ("--error", error)))
                .flat_map(|(flag, value)| [flag.into(), value]),
        );
        words.extend(self.args.from_error.then(|| "--from-error".into()));
        words.extend(self.stored.written.then(|| "--dry-run".into()));
        self.imported.wants_replay.then(|| escape::command_line(&words))
    }

    fn json(&self) -> serde_json::Value {
        let Self { args, imported, stored, snapshot, record } = self;
        let reported = imported.case.reported.clone().unwrap_or_default();
        serde_json::json!({
            "case": slashed(&stored.file.path),
            "id": stored.file.id,
            "snapshot": snapshot,
            "record": record,
            "written": stored.written,
            "already_in_corpus": stored.known,
            "status": imported.status,
            "reason": imported.reason,
            "engine": imported.runs.first().map_or(&args.engine, |run| &run.release),
            "stage": imported.case.stage,
            "runs": imported.runs,
            "fixed_in": imported.fixed_in,
            "remedy": imported.remedy,
            "replay": self.replay_command(),
            "reported": { "engine": reported.engine, "providers": reported.providers, "error": reported.error },
            "diagnostics": imported.diagnostics,
            "edits": imported.edits,
            "lines": { "before": imported.lines.0, "after": imported.lines.1 },
            "yaml": imported.case.to_yaml(),
        })
    }

    fn text(&self) -> Vec<String> {
        let Self { args, imported, stored, snapshot, record } = self;
        let mut lines = Vec::new();
        let mut field = |name: &str, text: &dyn std::fmt::Display| lines.push(format!("{name:>9}  {text}"));
        if let Some(reported) = &imported.case.reported {
            let providers = reported.providers.iter().map(|(name, version)| format!("{name} {version}"));
            let versions: Vec<String> = reported.engine.iter().cloned().chain(providers).collect();
            let versions = if versions.is_empty() { String::new() } else { format!(" ({})", versions.join(", ")) };
            field("reported", &format_args!("{}{versions}", reported.error.as_deref().unwrap_or("no error")));
        }
        imported.edits.iter().for_each(|edit| field("edit", edit));
        if let (before, after) = imported.lines
            && after < before
        {
            field("reduced", &format_args!("{before} lines to {after}"));
        }
        imported.diagnostics.iter().for_each(|diagnostic| field("expects", diagnostic));
        for run in &imported.runs {
            field(
                "ran",
                &format_args!("{}: {}", run.release, run.answer.to_string().lines().next().unwrap_or_default()),
            );
        }
        let judge = if args.engine == BUILTIN { String::new() } else { format!(" on {}", args.engine) };
        let stage = if imported.case.stage.is_validate() { "" } else { " at plan" };
        field("status", &format_args!("{}{stage}{judge}: {}", imported.status, imported.reason));
        imported.remedy.iter().for_each(|remedy| field("remedy", &remedy.lines().next().unwrap_or_default()));
        self.replay_command().iter().for_each(|command| field("try", command));
        let path = slashed(&stored.file.path);
        match &stored.known {
            Some(known) if *known == stored.file.id => {
                field("kept", &format_args!("{path} is already in the corpus; give --name to add the report again"));
                return lines;
            }
            Some(known) => field("note", &format_args!("the same report is already in the corpus as {known}")),
            None => {}
        }
        if stored.written {
            field("wrote", &path);
            std::iter::once(snapshot).chain(record).for_each(|path| field("wrote", path));
        } else {
            field("dry run", &format_args!("{path} would hold:"));
            lines.extend(std::iter::once("").chain(imported.case.to_yaml().lines()).map(str::to_owned));
        }
        lines
    }
}
