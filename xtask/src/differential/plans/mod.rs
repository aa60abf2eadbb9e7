//! Compares first plans of random configurations: the verdict, the errors, and every instance and output.

mod generate;

use std::collections::BTreeMap;

use generate::Generator;
use serde_json::{Value, json};
use tfcase_validator::{PlanOptions, Schemas, Validator};

use super::Disagreement;
use super::complaint::{self, in_memory, listed, share};
use super::terraform::Terraform;

pub(super) fn compare(terraform: &Terraform, seed: u64, count: usize) -> anyhow::Result<(Vec<Disagreement>, String)> {
    let (mut generator, schemas) = (Generator::new(seed), Schemas::embedded());
    let (mut disagreements, mut valid, mut invalid) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..count {
        let files = generator.configuration();
        let Some(theirs) = terraform.plan(&files)? else { continue };
        let plan = Validator::new(&in_memory(&files), &schemas).plan(".", &PlanOptions::default());
        let ours = complaint::in_report(plan.report());
        let sides = match theirs {
            Ok(shown) => {
                let (theirs, planned) = (values(&shown), values(&serde_json::from_str(&plan.to_json())?));
                valid.push([ours.is_empty(), ours.is_empty() && theirs == planned]);
                let differing = |these: &BTreeMap<String, Value>, those: &BTreeMap<String, Value>| {
                    json!(these.iter().filter(|(at, value)| those.get(*at) != Some(value)).collect::<BTreeMap<_, _>>())
                };
                match ours.is_empty() {
                    true => (theirs != planned)
                        .then(|| (differing(&theirs, &planned).to_string(), differing(&planned, &theirs).to_string())),
                    false => Some((listed([]), listed(&ours))),
                }
            }
            Err(mut theirs) => {
                theirs.sort();
                theirs.dedup();
                let shared = theirs.iter().filter(|it| ours.contains(it)).count();
                invalid.push([!ours.is_empty(), shared > 0, shared == theirs.len()]);
                (shared == 0).then(|| (listed(&theirs), listed(&ours)))
            }
        };
        let input = || files.iter().map(|(path, text)| format!("# {path}\n{text}")).collect();
        disagreements.extend(sides.map(|(terraform, ours)| Disagreement { input: input(), terraform, ours }));
    }
    let of_valid = |measure: usize| share(valid.iter().filter(|it| it[measure]).count(), valid.len());
    let of_invalid = |measure: usize| share(invalid.iter().filter(|it| it[measure]).count(), invalid.len());
    let summary = format!(
        "valid, and accepted: {}\nvalid, with the same instances and outputs: {}\ninvalid, and rejected: {}\n\
         invalid, with one of Terraform's headlines on its line: {}\ninvalid, with each of them: {}\n\
         left out, since Terraform crashed: {}",
        of_valid(0),
        of_valid(1),
        of_invalid(0),
        of_invalid(1),
        of_invalid(2),
        count - valid.len() - invalid.len(),
    );
    Ok((disagreements, summary))
}

/// The `input` of each instance and the value of each output: what is known of it, and whether any of it is not.
fn values(plan: &Value) -> BTreeMap<String, Value> {
    let instances = plan["resource_changes"].as_array().into_iter().flatten().map(|instance| {
        let change = &instance["change"];
        let address = instance["address"].as_str().unwrap_or_default().to_owned();
        (address, json!([change["after"]["input"], has_unknown(&change["after_unknown"]["input"])]))
    });
    let outputs = plan["output_changes"].as_object().into_iter().flatten().map(|(name, change)| {
        (format!("output.{name}"), json!([change["after"], has_unknown(&change["after_unknown"])]))
    });
    // Terraform leaves out an output that is null.
    instances.chain(outputs.filter(|(_, value)| *value != json!([null, false]))).collect()
}

fn has_unknown(flags: &Value) -> bool {
    match flags {
        Value::Array(items) => items.iter().any(has_unknown),
        Value::Object(fields) => fields.values().any(has_unknown),
        flag => *flag == true,
    }
}
