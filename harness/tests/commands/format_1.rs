//! A corpus that tfcase 0.1.0 wrote, in `tests/format-1`. Every later release opens it whole, so it is never edited.

use std::path::Path;

use crate::sandbox::Sandbox;

fn sample() -> Sandbox {
    let (sandbox, root) = (Sandbox::with(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1"));
    for path in ignore::Walk::new(&root).map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file()) {
        let inner = path.strip_prefix(&root).unwrap();
        let up = if inner.starts_with("cache") { "../" } else { "" };
        sandbox.write(&format!("{up}{}", inner.display()), std::fs::read(&path).unwrap());
    }
    sandbox
}

#[test]
fn cases_snapshots_and_schemas_are_read() {
    let ran = sample().tfcase("run --format json");
    let report = ran.json();
    assert_eq!(report["cases"].as_array().unwrap().len(), 6);
    assert!(report["summary"]["passed"].as_u64() >= Some(1) && report["summary"]["known_gaps"] == 1, "{report:#}");
    // The wording of a detail may improve. Anything else would be a case, record or schema that was misread.
    assert!(ran.kinds().iter().all(|kind| kind == "changed-snapshot"), "{report:#}");
}

#[test]
fn a_record_gives_the_history_that_it_gave_then() {
    let sandbox = sample();
    let then: serde_json::Value = serde_json::from_str(&sandbox.read("history.json")).unwrap();
    let now = sandbox.tfcase("history all/fields --json").exits(0).json();
    assert_eq!(now["releases"].as_array().unwrap().len(), 3);
    for (then, now) in then["releases"].as_array().unwrap().iter().zip(now["releases"].as_array().unwrap()) {
        then.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(now[field], *value, "{field}"));
    }
}

#[test]
fn the_list_of_releases_is_read() {
    let listed = sample().tfcase("engines list --json").exits(0).json();
    let providers: Vec<_> = listed.as_array().unwrap().iter().map(|release| &release["providers"]["null"]).collect();
    assert_eq!(providers, ["2.1.2", "3.3.0", "3.3.0"]);
    assert_eq!(listed[1]["reference"], true);
}
