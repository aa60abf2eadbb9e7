//! Finds the name that a misspelt one was meant to be.

/// `; did you mean `name`?`, to end a message with, or nothing when no candidate is near.
pub(crate) fn did_you_mean<S: AsRef<str>>(written: &str, candidates: impl IntoIterator<Item = S>) -> String {
    const LONGEST_NAME: usize = 256;
    if written.len() > LONGEST_NAME {
        return String::new();
    }
    let (folded, allowed) = (written.to_lowercase(), written.len().div_ceil(3).min(4));
    candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&folded, &name.as_ref().to_lowercase()), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| format!("; did you mean `{}`?", name.as_ref()))
        .unwrap_or_default()
}
