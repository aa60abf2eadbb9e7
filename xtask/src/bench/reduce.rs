//! Times `tfcase reduce` on a real module with one misspelt argument, beside `terraform validate` on that module.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use tfcase_validator::internal::{NodeKind, outline};

use super::timer::once;

/// Time `tfcase reduce` on a module, with one argument after another misspelt
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// A root module in which `terraform init` has been run
    module: PathBuf,
    /// How many arguments to misspell, one at a time, spread evenly over the resources
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    samples: u16,
    #[arg(long, value_name = "PATH", default_value = "terraform")]
    terraform: PathBuf,
    /// A release build
    #[arg(long, value_name = "PATH", default_value = "target/release/tfcase")]
    tfcase: PathBuf,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let files = configuration(&args.module)?;
    let arguments: Vec<_> =
        files.iter().flat_map(|(path, text)| name_ends(path, text).into_iter().map(move |end| (path, end))).collect();
    ensure!(!arguments.is_empty(), "{} has no resource with an argument", args.module.display());

    let mut validate = Command::new(&args.terraform);
    validate.arg(format!("-chdir={}", args.module.display())).arg("validate").env("CHECKPOINT_DISABLE", "1");
    once(&mut validate)?;
    let budget = (0..3).map(|_| Ok(once(&mut validate)?.seconds)).sum::<anyhow::Result<f64>>()?;

    let corpus = tempfile::tempdir()?;
    let case = corpus.path().join("cases/bench/misspelt.yaml");
    std::fs::create_dir_all(corpus.path().join("cases/bench"))?;
    let (mut times, mut sizes) = (Vec::new(), Vec::new());
    for &(path, end) in arguments.iter().step_by(arguments.len().div_ceil(args.samples.into())) {
        let mut files = files.clone();
        files.entry(path.clone()).and_modify(|text| text.insert(end, 'z'));
        let expect = [BTreeMap::from([("summary", "Unsupported argument")])];
        std::fs::write(
            &case,
            serde_yaml::to_string(&serde_json::json!({ "title": "Misspelt", "files": files, "expect": expect }))?,
        )?;
        let mut reduce = Command::new(&args.tfcase);
        times.push(once(reduce.arg("--corpus").arg(corpus.path()).args(["reduce", "bench/misspelt"]))?.seconds);
        let reduced: serde_json::Value = serde_yaml::from_str(&std::fs::read_to_string(&case)?)?;
        let texts = reduced["files"].as_object().context("the reduced case has no files")?.values();
        sizes.push(texts.filter_map(|text| text.as_str()).map(|text| text.lines().count()).sum::<usize>());
    }
    times.sort_by(f64::total_cmp);
    sizes.sort_unstable();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    println!("{} lines, {} misspellings", files.values().map(|text| text.lines().count()).sum::<usize>(), times.len());
    println!("three runs of terraform validate: {budget:.2} s");
    for (name, at) in [("median", middle), ("worst", last)] {
        println!("{name}: {} lines; {:.2} s, or {:.3} of those three runs", sizes[at], times[at], times[at] / budget);
    }
    Ok(())
}

fn configuration(folder: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in std::fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| name.ends_with(".tf")) {
            files.insert(name.to_owned(), std::fs::read_to_string(entry.path())?);
        }
    }
    Ok(files)
}

/// Where the name of each argument of each resource ends.
fn name_ends(path: &str, text: &str) -> Vec<usize> {
    let blocks = outline(path, text).nodes.into_iter();
    let resources = blocks.filter(|node| matches!(&node.kind, NodeKind::Block(header) if header[0] == "resource"));
    let ends = resources.flat_map(|resource| resource.children).filter_map(|item| match item.kind {
        NodeKind::Argument(name) => Some(item.range.start + name.len()),
        _ => None,
    });
    ends.collect()
}
