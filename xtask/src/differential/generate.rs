//! Builds random expressions. Most parts are of a sort that fits where they stand; some are of any sort.

use anyhow::ensure;
use fastrand::Rng;

use super::vocabulary::{FORMS, FUNCTIONS, SORTS};

/// One part in this many ignores the sort that is wanted.
const MISFIT: usize = 12;
/// The sorts that any expression is drawn from.
const GENERAL: [&str; 8] = ["string", "number", "bool", "list", "strings", "map", "set", "odd"];

/// A way to write an expression: the sort that it gives, and its text, with `<sort>` for each part.
type Production = (&'static str, &'static str);

pub(super) struct Generator {
    random: Rng,
    /// What the outermost expression may be.
    roots: Vec<Production>,
    /// The loop variables in scope.
    loops: usize,
}

/// The function that a production calls.
fn callee(text: &str) -> &str {
    text.split('(').next().unwrap_or(text)
}

impl Generator {
    pub(super) fn new(seed: u64, only: &[String]) -> anyhow::Result<Self> {
        let roots: Vec<Production> = match only {
            [] => [FUNCTIONS, FORMS, FORMS, FORMS].concat(),
            _ => FUNCTIONS.iter().filter(|(_, text)| only.iter().any(|name| name == callee(text))).copied().collect(),
        };
        ensure!(!roots.is_empty(), "there is no function of that name");
        Ok(Self { random: Rng::with_seed(seed), roots, loops: 0 })
    }

    /// Each part starts a line, so that the line of an error tells which part is blamed.
    pub(super) fn sample(&mut self) -> String {
        let (_, text) = self.roots[self.random.usize(..self.roots.len())];
        let depth = self.random.usize(..3);
        self.fill(text, depth)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// `<sort>` is one part, `<sort*>` up to three more arguments, and `<sort+>` a part inside a loop.
    fn fill(&mut self, text: &str, depth: usize) -> String {
        let is_hole =
            |name: &str| !name.is_empty() && name.bytes().all(|c| c.is_ascii_lowercase() || b"*+".contains(&c));
        let mut pieces = text.split('<');
        let mut out = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let Some((hole, after)) = piece.split_once('>').filter(|(hole, _)| is_hole(hole)) else {
                out.extend(["<", piece]);
                continue;
            };
            let sort = hole.trim_end_matches(['*', '+']);
            let in_loop = usize::from(hole.ends_with('+'));
            self.loops += in_loop;
            if hole.ends_with('*') {
                (0..self.random.usize(..4)).for_each(|_| out.extend([",".into(), self.part(sort, depth)]));
            } else {
                out += &self.part(sort, depth);
            }
            self.loops -= in_loop;
            out += after;
        }
        out
    }

    fn part(&mut self, sort: &str, depth: usize) -> String {
        if sort == "type" {
            let text = self.pick(literals(sort));
            return self.fill(text, depth);
        }
        let sort = if sort == "any" || self.random.usize(..MISFIT) == 0 { self.pick(&GENERAL) } else { sort };
        let fits = |(gives, _): &&Production| *gives == sort || (*gives == "any" && GENERAL.contains(&sort));
        let table = if self.random.bool() { FUNCTIONS } else { FORMS };
        let compound: Vec<Production> = table.iter().filter(fits).copied().collect();
        let text = match self.random.usize(..10) {
            0..4 if self.loops > 0 => self.pick(&["k", "v", "v"]).into(),
            0..7 if depth > 0 && !compound.is_empty() => {
                let (_, text) = self.pick(&compound);
                self.fill(text, depth - 1)
            }
            _ => self.literal(sort),
        };
        format!("\n({text})")
    }

    /// The literals of a sort whose name starts with `text` are pieces of one string.
    fn literal(&mut self, sort: &str) -> String {
        if !sort.starts_with("text") {
            return self.pick(literals(sort)).into();
        }
        let text: String = (0..self.random.usize(1..6)).map(|_| self.pick(literals(sort))).collect();
        // Two pieces of a pattern must not spell an interpolation.
        format!("\"{}\"", if sort == "textregex" { text.replace("${", "$b{") } else { text })
    }
}

fn literals(sort: &str) -> &'static [&'static str] {
    SORTS.iter().find(|(name, _)| *name == sort).map_or_else(|| panic!("no sort {sort}"), |(_, literals)| literals)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::differential::complaint;
    use crate::differential::vocabulary::FILES;

    fn samples(seed: u64, count: usize) -> Vec<String> {
        let mut generator = Generator::new(seed, &[]).unwrap();
        (0..count).map(|_| generator.sample()).collect()
    }

    #[test]
    fn every_function_is_generated() {
        let text = samples(1, 3000).join("\n(");
        let missing = tfcase_validator::internal::function_names().filter(|name| !text.contains(&format!("({name}(")));
        assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn a_seed_gives_the_same_expressions() {
        assert_eq!(samples(7, 50), samples(7, 50));
        assert_ne!(samples(7, 50), samples(8, 50));
    }

    #[test]
    fn no_expression_panics_and_each_is_well_formed() {
        let locals: String = samples(2, 3000).iter().enumerate().map(|(at, it)| format!("e{at} = ({it})\n")).collect();
        let main = format!("locals {{\n{locals}}}\n");
        let files = FILES.iter().copied().chain([("main.tf", &*main)]).map(|(name, text)| (name.into(), text.into()));
        let files = files.collect();
        let report =
            tfcase_validator::Validator::new(&complaint::in_memory(&files), &tfcase_validator::Schemas::embedded())
                .validate(".");
        let codes: std::collections::BTreeSet<&str> = report.findings().iter().map(|it| it.code.name()).collect();
        assert!(codes.contains("invalid-function-argument") && codes.len() > 10, "{codes:?}");
        assert!(codes.iter().all(|code| !code.contains("syntax") && !code.contains("limit")), "{codes:?}");
    }
}
