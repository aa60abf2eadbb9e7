//! `tfcase add`: from a bug report to a case.

use std::time::Duration;

use super::options::CorpusOption;
use super::releases::ReleaseOptions;
use super::{CommandResult, Exit, console};
use crate::author::import::{self, BugReport, Choice, Imported, Importer, Listed, Stored};
use crate::corpus::case::CaseId;
use crate::corpus::{SNAPSHOT, slashed};
use crate::engine::{BUILTIN, Builtin, Engine};
use crate::output::escape;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// A GitHub issue or comment URL, OWNER/REPO#NUMBER, a file (Markdown, text, or the JSON of `gh issue view`),
    /// `-` for standard input, or a folder of .tf files
    source: String,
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
    /// Keep the whole configuration
    #[arg(long)]
    no_reduce: bool,
    /// Print the case, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// How long to wait for each answer from GitHub
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=3600))]
    fetch_timeout: u64,
    #[command(flatten)]
    installed: ReleaseOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let read = || {
        BugReport::read(
            &args.source,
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
    let installed = (args.engine != BUILTIN).then(|| args.installed.open(&corpus)).transpose()?;
    let release = match &installed {
        Some(installed) => Some(installed.release(&args.engine)?),
        None => None,
    };
    if let Some(release) = &release {
        release.program()?;
    }
    let report = read()?;
    let bar = console::progress(1);
    let importer = Importer {
        builtin: &builtin,
        release: release.as_ref().map(|release| release as &dyn Engine),
        reduce: !args.no_reduce,
        progress: &|size| bar.set_message(format!("reducing: {size}")),
    };
    let choice = args.pick.map_or(if args.from_error { Choice::FromError } else { Choice::Default }, Choice::Pick);
    let mut imported = importer.import(&report, choice)?;
    bar.finish_and_clear();
    if let Some(title) = &args.title {
        imported.case.title.clone_from(title);
    }
    let stored = import::store(&corpus, &builtin, &imported, args.name.as_ref(), args.pick.is_some(), args.dry_run)?;
    let snapshot = slashed(&corpus.expected_path(&stored.file.id, SNAPSHOT));
    if args.json {
        console::print(&escape::json(&json(args, &imported, &stored, &snapshot)))?;
    } else {
        text(args, &imported, &stored, &snapshot).iter().try_for_each(|line| console::line(line))?;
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

fn json(args: &Args, imported: &Imported, stored: &Stored, snapshot: &str) -> serde_json::Value {
    let reported = imported.case.reported.clone().unwrap_or_default();
    serde_json::json!({
        "case": slashed(&stored.file.path),
        "id": stored.file.id,
        "snapshot": snapshot,
        "written": stored.written,
        "already_in_corpus": stored.known,
        "status": imported.status,
        "reason": imported.reason,
        "engine": args.engine,
        "reported": { "engine": reported.engine, "providers": reported.providers, "error": reported.error },
        "diagnostics": imported.diagnostics,
        "edits": imported.edits,
        "lines": { "before": imported.lines.0, "after": imported.lines.1 },
        "yaml": imported.case.to_yaml(),
    })
}

fn text(args: &Args, imported: &Imported, stored: &Stored, snapshot: &str) -> Vec<String> {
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
    let judge = if args.engine == BUILTIN { String::new() } else { format!(" on {}", args.engine) };
    field("status", &format_args!("{}{judge}: {}", imported.status, imported.reason));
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
        field("wrote", &snapshot);
    } else {
        field("dry run", &format_args!("{path} would hold:"));
        lines.extend(std::iter::once("").chain(imported.case.to_yaml().lines()).map(str::to_owned));
    }
    lines
}
