//! Compares expressions, many to a run: errors through `validate`, values and types through `console`.

use std::collections::BTreeSet;

use anyhow::ensure;
use tfcase_validator::internal::Console;

use super::Disagreement;
use super::complaint::{self, Complaint, listed, share};
use super::terraform::{FileSet, Terraform};
use super::vocabulary::{FILES, UNPREDICTABLE};

const BATCH: usize = 250;
/// A file with a sure error. If Terraform misses it, it stopped early, and its silence about the rest means nothing.
const CANARY: &str = "canary.tf";

/// The counts behind the summary. Each pair is how many agreed, of how many.
#[derive(Default)]
struct Tally {
    accepted: (usize, usize),
    rejected: (usize, usize),
    named: (usize, usize),
    exact: (usize, usize),
    values: (usize, usize),
    crashes: usize,
    disagreements: Vec<Disagreement>,
}

fn count(pair: &mut (usize, usize), agreed: bool) {
    *pair = (pair.0 + usize::from(agreed), pair.1 + 1);
}

pub(super) fn compare(terraform: &Terraform, expressions: &[String]) -> anyhow::Result<(Vec<Disagreement>, String)> {
    let mut tally = Tally::default();
    for batch in expressions.chunks(BATCH) {
        let mut valid = Vec::new();
        tally.errors(terraform, batch, &mut valid)?;
        valid.retain(|expression| !UNPREDICTABLE.iter().any(|name| expression.contains(&format!("{name}("))));
        tally.values(terraform, &valid)?;
    }
    let rows = [
        ("valid, and accepted", tally.accepted),
        ("invalid, and rejected", tally.rejected),
        ("invalid, with each of Terraform's headlines on its line", tally.named),
        ("invalid, with those and no other", tally.exact),
        ("valid, with the same value and type", tally.values),
    ];
    let rows = rows.map(|(label, (agreed, all))| format!("{label}: {}\n", share(agreed, all)));
    Ok((tally.disagreements, format!("{}left out, since Terraform crashed: {}", rows.concat(), tally.crashes)))
}

fn surroundings() -> FileSet {
    FILES.iter().map(|(name, text)| (name.to_string(), text.to_string())).collect()
}

/// The expressions as local values, and the line on which each starts.
fn configuration(batch: &[String]) -> (FileSet, Vec<usize>) {
    let (mut text, mut starts, mut line) = (String::from("locals {\n"), Vec::new(), 2);
    for (at, expression) in batch.iter().enumerate() {
        text += &format!("e{at} = ({expression})\n");
        starts.push(line);
        line += 1 + expression.matches('\n').count();
    }
    let mut files = surroundings();
    files.insert("main.tf".into(), text + "}\n");
    files.insert(CANARY.into(), "locals {\n  canary = [][0]\n}\n".into());
    (files, starts)
}

/// Each expression's errors, with lines counted from its own start.
fn by_expression(complaints: Vec<Complaint>, starts: &[usize]) -> Vec<BTreeSet<Complaint>> {
    let mut sorted = vec![BTreeSet::new(); starts.len()];
    for complaint in complaints {
        let at = starts.partition_point(|start| *start <= complaint.line).saturating_sub(1);
        sorted[at].insert(Complaint { line: (complaint.line + 1).saturating_sub(starts[at]), ..complaint });
    }
    sorted
}

/// What `console` printed for each attribute of an object, given how the line of attribute `k7` starts.
fn attributes(printed: &str, start: impl Fn(usize) -> String, count: usize) -> Vec<&str> {
    let mut rest = printed.trim_end().rsplit_once('\n').map_or("", |(inside, _)| inside);
    let mut next = |at| {
        let part;
        (rest, part) = rest.rsplit_once(&start(at)).unwrap_or((rest, ""));
        part
    };
    let mut parts: Vec<&str> = (0..count).rev().map(&mut next).collect();
    parts.reverse();
    parts
}

/// A type without its layout.
fn compact(ty: &str) -> String {
    let ty = ty.split_whitespace().collect::<String>();
    ty.replace(",)", ")").replace(",]", "]").replace(",}", "}").trim_end_matches(',').into()
}

/// A value without the comments that name the type of a null; types are compared apart.
fn uncommented(value: &str) -> String {
    let mut parts = value.split(" /* ");
    let first = parts.next().unwrap_or_default();
    std::iter::once(first).chain(parts.map(|part| part.split_once(" */").map_or(part, |(_, after)| after))).collect()
}

impl Tally {
    /// Adds to `valid` what both sides accept.
    fn errors(&mut self, terraform: &Terraform, batch: &[String], valid: &mut Vec<String>) -> anyhow::Result<()> {
        let (files, starts) = configuration(batch);
        let Some(mut theirs) = terraform.validate(&files)? else {
            return self.in_halves(batch, |this, half| this.errors(terraform, half, valid));
        };
        let mut ours = complaint::ours(&files);
        ensure!(theirs.iter().any(|it| it.file == CANARY), "Terraform evaluated nothing: {}", listed(&theirs));
        [&mut theirs, &mut ours].into_iter().for_each(|all| all.retain(|it| it.file != CANARY));
        let sides = by_expression(theirs, &starts).into_iter().zip(by_expression(ours, &starts));
        for (expression, (theirs, ours)) in batch.iter().zip(sides) {
            if theirs.is_empty() {
                count(&mut self.accepted, ours.is_empty());
            } else {
                count(&mut self.rejected, !ours.is_empty());
                count(&mut self.named, ours.is_superset(&theirs));
                count(&mut self.exact, ours == theirs);
            }
            // Where Terraform gives up on an expression, we may go on to find more.
            if !ours.is_superset(&theirs) || ours.is_empty() != theirs.is_empty() {
                let input = expression.replace('\n', "⏎");
                self.disagreements.push(Disagreement { input, terraform: listed(&theirs), ours: listed(&ours) });
            } else if ours.is_empty() {
                valid.push(expression.replace('\n', " "));
            }
        }
        Ok(())
    }

    fn values(&mut self, terraform: &Terraform, batch: &[String]) -> anyhow::Result<()> {
        let files = surroundings();
        let fields: Vec<String> = batch.iter().enumerate().map(|(at, it)| format!("k{at:04} = ({it})")).collect();
        let object = format!("{{ {} }}", fields.join(", "));
        let values = terraform.console(&files, &object)?;
        let Some((values, types)) = values.zip(terraform.console(&files, &format!("type({object})"))?) else {
            return self.in_halves(batch, |this, half| this.values(terraform, half));
        };
        let values = attributes(&values, |at| format!("\n  \"k{at:04}\" = "), batch.len());
        let types = attributes(&types, |at| format!("\n    k{at:04}: "), batch.len());
        let files = complaint::in_memory(&files);
        let console = Console::new(&files);
        for ((expression, value), ty) in batch.iter().zip(values).zip(types) {
            let terraform = format!("{} : {}", uncommented(value), compact(ty));
            let ours = console.show(expression, 2).map(|(value, ty)| format!("{value} : {}", compact(&ty)));
            count(&mut self.values, ours.as_ref() == Some(&terraform));
            if ours.as_ref() != Some(&terraform) {
                let [terraform, ours] = [terraform, ours.unwrap_or("an error".into())].map(|it| it.replace('\n', "⏎"));
                self.disagreements.push(Disagreement { input: expression.clone(), terraform, ours });
            }
        }
        Ok(())
    }

    /// Narrows down the expressions on which Terraform crashes.
    fn in_halves(
        &mut self,
        batch: &[String],
        mut step: impl FnMut(&mut Self, &[String]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if batch.len() < 2 {
            self.crashes += batch.len();
            batch.iter().for_each(|it| eprintln!("Terraform crashed on {}", it.replace('\n', " ")));
            return Ok(());
        }
        batch.chunks(batch.len().div_ceil(2)).try_for_each(|half| step(self, half))
    }
}
