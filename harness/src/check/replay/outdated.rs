//! Finds the entries of a record that a replay is sure to contradict, with no release installed.

use crate::check::record::{Answer, Entry, Record, provider_list};
use crate::corpus::LoadedCase;
use crate::corpus::case::Input;
use crate::engine::release::{Release, SkipRule, same_providers};

/// One line for each entry that was made with other providers, or under other rules for skipping, than today's.
pub(crate) fn outdated_entries(loaded: &LoadedCase, record: &Record, releases: &[Release]) -> Vec<String> {
    let fixed = loaded.input.overlaid(&loaded.case.fixed);
    let forms = [(&record.results, &loaded.input, ""), (&record.fixed, &fixed, ", with `fixed`")];
    let mut lines = Vec::new();
    for release in releases {
        for (entries, input, form) in forms {
            let why = entries.get(release.id()).and_then(|entry| why_outdated(entry, release, input));
            lines.extend(why.map(|why| format!("{}{form}: {why}", release.id())));
        }
    }
    lines
}

fn why_outdated(entry: &Entry, release: &Release, input: &Input) -> Option<String> {
    let recorded_rule = match &entry.answer {
        Answer::Skipped(reason) => SkipRule::recorded_as(reason),
        _ => None,
    };
    let (rule, providers) = (SkipRule::find(release.id(), input), release.providers_for(input));
    match rule {
        Some(rule) if recorded_rule != Some(rule) => Some(format!("it is now skipped: {}", rule.reason())),
        None if recorded_rule.is_some() => Some("it is no longer skipped".into()),
        _ if !same_providers(&entry.providers, &providers) => {
            Some(format!("its providers are now [{}]", provider_list(&providers)))
        }
        _ => None,
    }
}
