//! The prober against made-up providers, which word their errors as the two libraries do.

use std::cell::Cell;
use std::io;

use serde_json::{Value, json};
use tfcase_validator::internal::rules::{BlockRules, RelationKind};

use super::{Entry, learn_all};
use crate::engine::plugin::messages::{AnyAttribute, Attribute, AttributePath, Block, Diagnostic, Step};
use crate::engine::plugin::{Subject, Verdict};

/// A type of the older SDK, all of whose attributes are optional.
fn block(attributes: &[(&str, &str)]) -> Block {
    let attribute = |&(name, ty): &(&str, &str)| {
        let (ty, computed) = (json!(ty).to_string().into(), name == "id");
        AnyAttribute(Attribute { name: name.into(), ty, optional: true, computed, ..Attribute::default() })
    };
    Block { attributes: attributes.iter().chain(&[("id", "string")]).map(attribute).collect(), ..Block::default() }
}

fn error(name: &str, summary: impl Into<String>, detail: impl Into<String>) -> Diagnostic {
    let path = AttributePath { steps: vec![Step { name: Some(name.into()) }] };
    Diagnostic { severity: Diagnostic::ERROR, summary: summary.into(), detail: detail.into(), path }
}

/// An unknown is read as `[]`.
fn read(msgpack: &[u8]) -> Value {
    let rmpv::Value::Map(fields) = rmpv::decode::read_value(&mut &*msgpack).unwrap() else { panic!("no object") };
    let value = |value: rmpv::Value| match value {
        rmpv::Value::Nil => Value::Null,
        rmpv::Value::String(text) => text.as_str().into(),
        rmpv::Value::Integer(number) => number.as_i64().into(),
        rmpv::Value::F64(number) => number.into(),
        rmpv::Value::Boolean(value) => value.into(),
        _ => json!([]),
    };
    fields.into_iter().map(|(name, field)| (name.as_str().unwrap().to_owned(), value(field))).collect()
}

fn probe(block: &Block, mut provider: impl FnMut(&Value) -> Option<Vec<Diagnostic>>) -> Entry {
    let (folder, subjects) = (tempfile::tempdir().unwrap(), [(Subject::Resource("widget_box"), block)]);
    let mut validate = |_: Subject, config: Vec<u8>| Ok(provider(&read(&config)));
    learn_all(&mut validate, &subjects, 1, &folder.path().join("journal"), &|_| {}).unwrap().remove(0)
}

fn outermost(entry: &Entry) -> BlockRules {
    entry.rules.blocks.last().cloned().unwrap_or_default()
}

/// Learns one attribute's check, and holds the rules to its verdict on values that the prober does not know.
#[track_caller]
fn assert_learnt(ty: &str, check: impl Fn(&str) -> Option<String>, accepted: &[&str], refused: &[&str]) {
    let entry = probe(&block(&[("item", ty)]), |config| {
        let text = match &config["item"] {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        Some(text.and_then(|text| check(&text)).map(|summary| error("item", summary, "")).into_iter().collect())
    });
    let checks = outermost(&entry).values.remove("item").unwrap_or_default();
    for (values, verdict) in [(accepted, true), (refused, false)] {
        for value in values {
            assert_eq!(check(value).is_none(), verdict, "the test misjudges {value:?}");
            assert_eq!(checks.iter().all(|check| check.accepts(value)), verdict, "{value:?} under {checks:?}");
        }
    }
}

fn one_of(value: &str, is_allowed: bool) -> Option<String> {
    (!is_allowed).then(|| format!(r#"expected item to be one of ["Hot" "Cold"], got {value}"#))
}

#[test]
fn a_list_of_values_keeps_its_case() {
    assert_learnt("string", |it| one_of(it, ["Hot", "Cold"].contains(&it)), &["Cold"], &["cold", "Warm", ""]);
}

#[test]
fn a_list_may_ignore_case_and_take_an_empty_string_without_saying_so() {
    let check = |it: &str| one_of(it, ["hot", "cold", ""].contains(&&*it.to_lowercase()));
    assert_learnt("string", check, &["cOLD", ""], &["Warm"]);
}

#[test]
fn a_list_that_is_not_all_that_is_accepted_is_dropped() {
    let check = |it: &str| one_of(it, ["Hot", "Cold"].contains(&it) || it.len() == 8);
    assert_learnt("string", check, &["Lukewarm"], &[]);
}

#[test]
fn a_list_for_a_part_of_the_value_is_not_taken_for_the_whole() {
    let check = |it: &str| match it.split_once(':').unwrap_or((it, "")) {
        ("TCP" | "UDP", port) => port.parse::<u16>().err().map(|_| "the port is missing".into()),
        _ => Some("the protocol must be one of `TCP` or `UDP`".into()),
    };
    assert_learnt("string", check, &["TCP:80"], &[]);
}

#[test]
fn the_bounds_of_a_prefix_are_learnt_beside_the_format() {
    let bits = |it: &str| {
        let (address, bits) = it.split_once('/')?;
        address.parse::<std::net::Ipv4Addr>().ok().and(bits.parse::<u8>().ok())
    };
    let check = |it: &str| match bits(it) {
        None => Some(format!("expected item to contain a valid CIDR, got: {it}")),
        Some(12..=20) => None,
        Some(bits) => Some(format!("expected item to have between 12 and 20 significant bits, got: {bits}")),
    };
    assert_learnt("string", check, &["172.16.0.0/12", "10.0.16.0/20"], &["10.0.0.0/11", "10.0.8.0/21", "10.0.0.0"]);
}

#[test]
fn a_check_in_its_own_words_may_take_a_keyword_that_it_does_not_name() {
    let check = |it: &str| {
        let is_time = it.len() == 20 && it.ends_with('Z') && it.starts_with('2');
        (!is_time && it != "Never").then(|| format!("item has the wrong RFC3339 form: {it}"))
    };
    assert_learnt("string", check, &["Never", "2030-01-31T23:00:00Z"], &["2030-01-31"]);
}

#[test]
fn bounds_that_no_message_names_are_found_by_bisection() {
    let check = |it: &str| (!(20.0..=4711.0).contains(&it.parse::<f64>().unwrap())).then(|| "out of range".into());
    assert_learnt("number", check, &["20", "4711"], &["19", "4712"]);
}

#[test]
fn the_characters_and_the_length_of_a_name_are_found_from_prose() {
    let check = |it: &str| {
        let fits = (3..=24).contains(&it.len()) && it.bytes().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
        (!fits).then(|| "item can only consist of lowercase letters and numbers, and must be short".into())
    };
    assert_learnt("string", check, &["0logs", &"x".repeat(24)], &["Logs", "my-logs", ""]);
}

#[test]
fn a_printed_pattern_is_taken_over() {
    let pattern = regex::Regex::new("^v[0-9]+$").unwrap();
    let check =
        |it: &str| (!pattern.is_match(it)).then(|| format!(r#""item" ({it:?}) doesn't match regexp "{pattern}""#));
    assert_learnt("string", check, &["v2077"], &["2077", "v1.0"]);
}

#[test]
fn a_format_is_recognised() {
    let check =
        |it: &str| it.parse::<std::net::Ipv4Addr>().err().map(|_| format!("expected a valid IPv4 address, got: {it}"));
    assert_learnt("string", check, &["192.0.2.7"], &["192.0.2", "192.0.2.0/24", "::1"]);
}

#[test]
fn a_conflict_hides_no_rule_of_a_value() {
    let entry = probe(&block(&[("item", "string"), ("other", "string"), ("partner", "string")]), |config| {
        let (item, is_set) = (config["item"].as_str(), |name| !config[name].is_null());
        Some(match item {
            _ if is_set("item") && !is_set("partner") => {
                vec![error("item", "Missing required argument", r#""item": all of `item,partner` must be specified"#)]
            }
            Some(_) if config["other"].is_string() => {
                vec![error("item", "Conflicting configuration arguments", r#""item": conflicts with other"#)]
            }
            Some(it) => Vec::from_iter(one_of(it, ["Hot", "Cold"].contains(&it)).map(|said| error("item", said, ""))),
            None => Vec::new(),
        })
    });
    let rules = outermost(&entry);
    let relations: Vec<_> = rules.relations.iter().map(|it| (it.kind, it.members.join(" "), it.even_unknown)).collect();
    let conflict = (RelationKind::AtMostOne, "item other".into(), false);
    assert_eq!(relations, [conflict, (RelationKind::RequiredWith, "item partner".into(), true)]);
    assert!(!rules.values["item"][0].accepts("Warm"));
}

#[test]
fn an_attribute_that_crashes_the_provider_costs_only_its_own_rules() {
    let entry = probe(&block(&[("fragile", "string"), ("item", "string")]), |config| {
        let said = config["item"].as_str().and_then(|it| one_of(it, ["Hot", "Cold"].contains(&it)));
        (config["fragile"] != "").then(|| Vec::from_iter(said.map(|said| error("item", said, ""))))
    });
    assert_eq!((entry.tally.unasked, entry.tally.exact), (1, 1));
    assert_eq!(outermost(&entry).values.keys().collect::<Vec<_>>(), ["item"]);
}

#[test]
fn a_value_that_cannot_be_read_hides_no_rule_of_another() {
    let entry = probe(&block(&[("count", "number"), ("item", "string")]), |config| {
        let said = config["item"].as_str().and_then(|it| one_of(it, ["Hot", "Cold"].contains(&it)));
        Some(match config["count"].is_f64() {
            true => vec![error("elsewhere", "Configuration Read Error", "1.5 is not an integer")],
            false => Vec::from_iter(said.map(|said| error("item", said, ""))),
        })
    });
    let values = outermost(&entry).values;
    let accepts = |name: &str, value| values[name].iter().all(|check| check.accepts(value));
    assert!(accepts("item", "Hot") && !accepts("item", "hot") && !accepts("item", "abcdefgh"));
    assert!(accepts("count", "2") && !accepts("count", "2.5"));
}

#[test]
fn a_run_that_is_cut_short_goes_on_to_the_same_rules() {
    let (block, calls) = (block(&[("item", "string")]), Cell::new(0));
    let subjects = ["a", "b", "c"].map(|name| (Subject::Resource(name), &block));
    let run = |journal: &std::path::Path, fails_on: &str| {
        let mut validate = |subject: Subject, config: Vec<u8>| -> Verdict {
            calls.set(calls.get() + 1);
            let said = read(&config)["item"].as_str().and_then(|it| one_of(it, ["Hot", "Cold"].contains(&it)));
            let errors = Vec::from_iter(said.map(|said| error("item", said, "")));
            if subject == Subject::Resource(fails_on) { Err(io::Error::other("gone")) } else { Ok(Some(errors)) }
        };
        learn_all(&mut validate, &subjects, 3, journal, &|_| {}).map(|entries| json!(entries))
    };
    let folder = tempfile::tempdir().unwrap();
    let (whole, resumed) = (folder.path().join("whole"), folder.path().join("resumed"));
    let (expected, all_calls) = (run(&whole, "").unwrap(), calls.take());
    run(&resumed, "c").unwrap_err();
    std::fs::write(&resumed, std::fs::read_to_string(&resumed).unwrap() + r#"{"key": "resou"#).unwrap();
    calls.take();
    assert_eq!(run(&resumed, "").unwrap(), expected);
    assert!(calls.get() < all_calls / 2);
}
