//! Compares small random edits of corpus cases. Terraform stops at its first failing stage, so we may say more.

use std::path::Path;

use anyhow::ensure;
use fastrand::Rng;

use super::Disagreement;
use super::complaint::{self, listed, share};
use super::configurations::configurations;
use super::terraform::{FileSet, Terraform};

/// What a word is replaced by, besides the other words of its file.
const REPLACEMENTS: [&str; 16] =
    ["", "null", "[]", "{}", "1", "\"x\"", "true", "=", ",", ".", "{", "}", "\"", "var.x", "[0]", "\n"];
/// With these Terraform says only that `init` has not been run.
const NOT_INSTALLED: [&str; 2] = ["Missing required provider", "Module not installed"];

pub(super) fn compare(
    terraform: &Terraform,
    corpus: &Path,
    seed: u64,
    count: usize,
) -> anyhow::Result<(Vec<Disagreement>, String)> {
    let mut cases = configurations(corpus)?;
    cases.retain(|(_, files)| files.contains_key("main.tf") && files.values().all(|text| stands_alone(text)));
    ensure!(!cases.is_empty(), "no case of this corpus runs without a provider");
    let mut random = Rng::with_seed(seed);
    let (mut disagreements, mut valid, mut invalid) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let (id, original) = &cases[random.usize(..cases.len())];
        let mut files: FileSet = original.clone();
        let text = edited(&files["main.tf"], &mut random);
        files.insert("main.tf".into(), text.clone());
        let theirs = if stands_alone(&text) { terraform.validate(&files)? } else { None };
        let Some(theirs) = theirs.filter(|all| all.iter().all(|it| !NOT_INSTALLED.contains(&&*it.summary))) else {
            continue;
        };
        let ours = complaint::ours(&files);
        // After one syntax error Terraform often lists several, so one in common is agreement.
        let shared = theirs.iter().filter(|it| ours.contains(it)).count();
        if theirs.is_empty() {
            valid.push(ours.is_empty());
        } else {
            invalid.push([!ours.is_empty(), shared > 0, shared == theirs.len()]);
        }
        if shared == 0 && theirs != ours {
            let input = format!("{id}, edited:\n{text}");
            disagreements.push(Disagreement { input, terraform: listed(&theirs), ours: listed(&ours) });
        }
    }
    let of_invalid = |measure: usize| share(invalid.iter().filter(|it| it[measure]).count(), invalid.len());
    let summary = format!(
        "valid, and accepted: {}\ninvalid, and rejected: {}\ninvalid, with one of Terraform's headlines on its line: {}\n\
         invalid, with each of them: {}\nleft out, since Terraform crashed or needed something installed: {}",
        share(valid.iter().filter(|accepted| **accepted).count(), valid.len()),
        of_invalid(0),
        of_invalid(1),
        of_invalid(2),
        count - valid.len() - invalid.len(),
    );
    Ok((disagreements, summary))
}

/// Whether it names no provider's block and calls no module, so that `validate` needs no `init`.
fn stands_alone(text: &str) -> bool {
    text.lines().all(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["module" | "required_providers", ..] => false,
        ["resource" | "data" | "ephemeral" | "provider" | "action", name, ..] => name.starts_with("\"terraform"),
        _ => true,
    })
}

/// Drops, repeats or swaps lines, or changes one word.
fn edited(text: &str, random: &mut Rng) -> String {
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let by_line = random.usize(..3) == 0;
    let mut pieces: Vec<&str> = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let end = match by_line {
            true => rest.find('\n').map(|end| end + 1),
            false if in_word(first) => rest.find(|c| !in_word(c)),
            false => Some(first.len_utf8()),
        };
        let piece;
        (piece, rest) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(piece);
    }
    let visible: Vec<usize> = (0..pieces.len()).filter(|at| !pieces[*at].trim().is_empty()).collect();
    let (Some(&at), Some(&other)) = (random.choice(&visible), random.choice(&visible)) else { return text.into() };
    match (by_line, random.usize(..3)) {
        (true, 0) => pieces[at] = "",
        (true, 1) => pieces.insert(at, pieces[other]),
        (true, _) => pieces.swap(at, other),
        (false, 0) => pieces[at] = REPLACEMENTS[random.usize(..REPLACEMENTS.len())],
        (false, _) => pieces[at] = pieces[other],
    }
    pieces.concat()
}
