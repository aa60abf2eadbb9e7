//! The repository's issue form, filled in and rendered as GitHub does it.

use super::add;

fn submitted(answers: &[(&str, &str)]) -> String {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../.github/ISSUE_TEMPLATE/diagnostic.yml");
    let form: serde_yaml::Value = serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let section = |field: &serde_yaml::Value| {
        let attribute = |name: &str| field["attributes"][name].as_str();
        let given = answers.iter().find(|(id, _)| field["id"] == *id).map(|(_, answer)| *answer);
        let answer = match (given.or(attribute("placeholder")).unwrap_or_default(), attribute("render")) {
            (answer, Some(language)) => format!("```{language}\n{answer}\n```"),
            ("", None) => "_No response_".to_owned(),
            (answer, None) => answer.to_owned(),
        };
        format!("### {}\n\n{answer}\n\n", attribute("label").unwrap())
    };
    form["body"].as_sequence().unwrap().iter().map(section).collect()
}

#[test]
fn its_own_example_reproduces() {
    add(&submitted(&[]), "--no-reduce")
        .is("reproduces")
        .holds("modules/name/main.tf: |")
        .holds("engine: terraform 1.7.5");
}

#[test]
fn only_the_configuration_is_needed() {
    let wish = "Error: Invalid index\n\nlocals {\n  wished = 1\n}";
    add(&submitted(&[("version", ""), ("output", ""), ("expected", wish)]), "")
        .is("unconfirmed")
        .lacks("Invalid index");
}

#[test]
fn whatever_is_typed_as_the_configuration_imports() {
    for (configuration, headline) in [
        ("size = 1", "Unsupported argument"),
        ("locals\n{\n}", "Argument or block definition required"),
        ("locals {\n  ...\n}", "Argument or block definition required"),
        ("what is this?", "Invalid block definition"),
        ("# main.tf.json\n{\"output\": {\"a\": {}}}", "Missing required argument"),
    ] {
        let report = submitted(&[("configuration", configuration), ("output", &format!("Error: {headline}"))]);
        let added = add(&report, "");
        assert_eq!(added.json["diagnostics"][0]["summary"], headline, "{}", added.yaml);
    }
}
