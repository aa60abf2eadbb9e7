//! The messages of providers' own rules. Each provider words them itself, so they are known by their form.

use crate::author::import::text::pattern;

/// What a provider's rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::author::import) enum Rule {
    /// The value of one argument.
    Value,
    /// Arguments that exclude each other.
    Conflict,
    /// Arguments of which one or all must be set.
    Companion,
}

/// The kind of rule that a message comes from, and where in the text that message starts.
pub(in crate::author::import) fn rule_in(text: &str) -> Option<(Rule, usize)> {
    let conflict = pattern!(
        r"(?i)\S+: conflicts with|conflicting configuration|ConflictsWith|(?:\S+: )?only one of `|cannot be specified when"
    );
    let companion =
        pattern!(r"(?i)(?:\S+: )?(?:one|all) of `[\w.,]+` must be specified|(?:Exactly|AtLeast)One|RequiredWith");
    let combination = pattern!(r"(?i)invalid (?:combination of arguments|attribute combination)");
    let value = pattern!(concat!(
        r"(?i)invalid (?:attribute|string enum) value|expected (?:(?:length|type) of )?\S+ to (?:be|not|contain|match|have)",
        r#"|invalid value for "?[\w.]+"? \(|\S+ (?:\(.*\) )?(?:is an|contains an) invalid|\S+ is not a valid (?:CIDR|IP)|\[REMOVED\]"#,
        r#"|^(?:parsing )?"[\w./-]*":? (?:\(.*\) )?(?:must|cannot|can only|may|doesn't|isn't|should|is not|parsing)|^[\w.]+ \(".*"\) "#,
        r#"|only [\w ,'-]+ (?:are )?allowed in "[\w.]+""#
    ));
    [(Rule::Conflict, conflict), (Rule::Companion, companion), (Rule::Conflict, combination), (Rule::Value, value)]
        .into_iter()
        .find_map(|(rule, form)| Some((rule, form.find(text)?.start())))
}

/// The argument that a provider's message is about, without the blocks around it.
pub(super) fn argument_in(message: &str) -> Option<&str> {
    let path = pattern!(concat!(
        r#"(?:expected (?:(?:length|type) of )?|value for |Attribute |allowed in |^)"?((?:\w+(?:\.\d+|\[\d+\])?\.)*[a-z]\w*)"#,
        r#"(?:\.\d+|\[\d+\])?(?:"|:| to | \(| (?:value|string|list|set|map) )"#
    ));
    path.captures(message)?.get(1)?.as_str().rsplit('.').next()
}

/// The value that a provider's message says it was given.
pub(in crate::author::import) fn refused_value(message: &str) -> Option<&str> {
    Some(pattern!(r#"\bgot:? "?([^\s",]+)"#).captures(message)?.get(1)?.as_str())
}

/// The arguments of which a provider's message asks for one, or for all.
pub(in crate::author::import) fn companions(message: &str) -> Vec<&str> {
    let list = pattern!(r"(?:^|: )(?:one|all) of `([\w.,]+)` must").captures(message).and_then(|found| found.get(1));
    list.iter().flat_map(|list| list.as_str().split(',')).filter_map(|path| path.rsplit('.').next()).collect()
}
