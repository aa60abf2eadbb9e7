//! Regular expressions that messages print, and strings that fit them.

use std::sync::LazyLock;

use regex::Regex;
use regex_syntax::hir::{Class, Hir, HirKind};
use tfcase_validator::internal::rules::Test;

use super::stated::{Statement, unquoted};

/// A sample that would be longer is cut, and so does not match.
const LONGEST_SAMPLE: usize = 4096;

static PRINTED: LazyLock<Regex> = LazyLock::new(|| {
    let cue = r"(?i:regexp?|regular expression|pattern|restrictions|match|validation is)\W{0,3}?";
    let forms = r#"(?:(?<go>"(?:[^"\\]|\\.)*")|'(?<single>\S+)'|`(?<raw>[^`]+)`)|(?<bare>\^\S.*\$)"#;
    Regex::new(&format!("{cue}{forms}")).expect("it is valid")
});

pub(super) fn read(said: &str) -> Option<Statement> {
    let source = PRINTED.captures_iter(said).find_map(|found| {
        let source = match found.name("go").map(|it| it.as_str()) {
            Some(quoted) => unquoted(quoted).unwrap_or_else(|| quoted[1..quoted.len() - 1].into()),
            None => ["single", "raw", "bare"].iter().find_map(|name| found.name(name))?.as_str().into(),
        };
        source.contains(['[', '\\', '^', '|', '+', '*']).then_some(source)
    })?;
    let standard = ["doesn't match regexp \"", "match regular expression "].iter().any(|cue| said.contains(cue));
    Some(Statement { test: Test::Pattern(source), standard })
}

/// Messages leave out anchors, and that case is ignored. From the strictest.
pub(super) fn readings(source: &str) -> Vec<String> {
    let whole = Some(format!("^(?:{source})$")).filter(|_| !source.starts_with('^') && !source.ends_with('$'));
    whole.into_iter().chain([source.into(), format!("(?i){source}")]).collect()
}

/// Strings that match, and small changes to one of them.
pub(super) fn challenges(source: &str) -> Vec<String> {
    let Ok(hir) = regex_syntax::parse(source) else { return Vec::new() };
    let mut all = Vec::new();
    for (branch, repeats) in [(0, 1), (1, 3), (2, 8)] {
        let mut sample = String::new();
        write_sample(&hir, branch, repeats, &mut sample);
        all.push(sample);
    }
    let sample = all[1].clone();
    let (start, end) = sample.split_at(sample.floor_char_boundary(sample.len() / 2));
    all.extend([sample.to_uppercase(), sample.to_lowercase(), format!("1{sample}"), format!("!{sample}")]);
    all.extend(["-", ".", "/", "!", "*"].map(|c| format!("{sample}{c}")));
    all.extend(["_", "-", ".", " ", "A", "!"].map(|c| format!("{start}{c}{end}")));
    all
}

fn write_sample(hir: &Hir, branch: usize, repeats: u32, out: &mut String) {
    match hir.kind() {
        _ if out.len() > LONGEST_SAMPLE => {}
        HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => {}
        HirKind::Literal(literal) => *out += &String::from_utf8_lossy(&literal.0),
        HirKind::Class(Class::Unicode(class)) => {
            let holds = |c: &char| class.ranges().iter().any(|range| (range.start()..=range.end()).contains(c));
            out.extend("a1A".chars().chain(' '..='~').find(holds));
        }
        HirKind::Repetition(repetition) => {
            let count = repeats.min(repetition.max.unwrap_or(u32::MAX)).max(repetition.min);
            (0..count.min(LONGEST_SAMPLE as u32)).for_each(|_| write_sample(&repetition.sub, branch, repeats, out));
        }
        HirKind::Capture(capture) => write_sample(&capture.sub, branch, repeats, out),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write_sample(part, branch, repeats, out)),
        HirKind::Alternation(branches) => write_sample(&branches[branch % branches.len()], branch, repeats, out),
    }
}
