//! `tfcase reduce`: shrinks a case in place.

use std::cell::Cell;
use std::time::Instant;

use super::options::CorpusOption;
use super::releases::ReleaseOptions;
use super::{CommandResult, Exit, console};
use crate::author::reduce::{Size, reduce_case};
use crate::check::run::{self, Mode};
use crate::corpus::atomic;
use crate::engine::{BUILTIN, Builtin, Engine};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The id or the path of a case
    case: String,
    /// Print the reduced case, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Have a real release judge each step too: terraform@VERSION, opentofu@VERSION, or the path of a binary
    #[arg(long, value_name = "NAME", default_value = BUILTIN)]
    engine: String,
    #[command(flatten)]
    installed: ReleaseOptions,
}

pub(super) fn run(args: &Args, place: &CorpusOption) -> CommandResult {
    let corpus = place.open()?;
    let loaded = corpus.load(&corpus.case(&args.case)?)?;
    let builtin = Builtin::default();
    let release =
        if args.engine == BUILTIN { None } else { Some(args.installed.open(&corpus)?.release(&args.engine)?) };
    let mut engines: Vec<&dyn Engine> = vec![&builtin];
    engines.extend(release.as_ref().map(|release| release as &dyn Engine));

    let before = Size::of(&loaded.input.files);
    let (bar, attempts, shown) = (console::progress(before.lines), Cell::new(0_usize), Cell::new(Instant::now()));
    let reduced = reduce_case(&loaded, &engines, &|size| {
        attempts.set(attempts.get() + 1);
        let state = format!("{size} after {} attempts", attempts.get());
        bar.set_position(before.lines.saturating_sub(size.lines) as u64);
        bar.set_message(format!("lines removed; {state}"));
        // A log has no bar, so it gets a line now and then.
        if bar.is_hidden() && shown.get().elapsed().as_secs() >= 5 {
            shown.set(Instant::now());
            console::note(&state);
        }
    })?;
    drop(bar);

    let kept =
        reduced.kept.iter().map(|diagnostic| format!("\n  kept {}: {}", diagnostic.severity, diagnostic.summary));
    let change = match reduced.text == loaded.text {
        true => format!("{before}; nothing more can go"),
        false => format!("{before} to {}", reduced.size),
    };
    let summary = format!("{}: {change}{}", loaded.file.id, kept.collect::<String>());
    if args.dry_run {
        console::note(&summary);
        console::line(reduced.text.replace("\r\n", "\n").trim_end())?;
        return Ok(Exit::Success);
    }
    if reduced.text != loaded.text {
        // A real engine may have taken minutes.
        if corpus.load(&loaded.file)?.text != loaded.text {
            return Err(format!(
                "{} changed while it was being reduced; nothing was written",
                loaded.file.path.display()
            )
            .into());
        }
        // A link stays a link. Loading has shown that it leads to a place in the repository.
        atomic::rewrite(&loaded.file.path.canonicalize()?, reduced.text.as_bytes())?;
    }
    console::line(&summary)?;
    let checked = run::one(&corpus, &builtin, &loaded.file, Mode::Bless);
    if let Some(snapshot) = &checked.wrote {
        console::line(&format!("  wrote {}", snapshot.display()))?;
    }
    for failure in checked.failures() {
        console::note(&format!("note: the case does not pass: {}", failure.problem.message()));
    }
    Ok(Exit::Success)
}
