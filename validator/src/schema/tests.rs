//! Tests of reading schemas and choosing among them.

use std::sync::Arc;

use super::*;
use crate::value::Type;

const WIDGET: &str = r#"{"resource_schemas": {"widget_box": {"block": {
    "attributes": {
        "size": {"type": ["object", {"h": "number", "w": "number"}, ["h"]], "required": true, "description": "é"},
        "lid": {"nested_type": {"nesting_mode": "list", "attributes": {"on": {"type": "bool", "optional": true}}},
                "optional": true, "write_only": true}},
    "block_types": {
        "label": {"nesting_mode": "set", "min_items": 1,
                  "block": {"attributes": {"text": {"type": "string", "required": true}}}},
        "extra": {"nesting_mode": "list", "block": {"attributes": {"any": {"type": "dynamic", "optional": true}}}}}
}}}}"#;

fn document(address: &str) -> String {
    format!(r#"{{"format_version": "1.0", "provider_schemas": {{"{address}": {WIDGET}}}}}"#)
}

fn choose(
    schemas: &Schemas,
    source: &str,
    constraints: &str,
    locked: &str,
) -> Result<Arc<ProviderSchema>, Unavailable> {
    let constraints = Constraints::parse_provider(constraints).unwrap_or_default();
    schemas
        .provider(&pack::read_source(source).unwrap(), &constraints, Version::parse(locked).ok().as_ref())
        .map(|choice| choice.schema)
}

/// A stand-in's version starts with `near`.
fn version_chosen(schemas: &Schemas, source: &str, constraints: &str, locked: &str) -> String {
    let (source, constraints) = (pack::read_source(source).unwrap(), Constraints::parse_provider(constraints));
    let locked = Version::parse(locked).ok();
    let choice = schemas.provider(&source, &constraints.unwrap_or_default(), locked.as_ref()).unwrap();
    let version = choice.schema.version().map_or("any".into(), Version::to_string);
    if choice.stand_in.is_some() { format!("near {version}") } else { version }
}

fn found(lookup: Lookup) -> Arc<BlockSchema> {
    match lookup {
        Lookup::Found(block) => block,
        other => panic!("{other:?}"),
    }
}

fn import(schemas: &mut Schemas, source: &str, version: Option<&str>) {
    let packed = pack_schemas(document(source).as_bytes(), &[], Effort::Quick).unwrap().remove(0);
    schemas.add_packed(&packed.source, version, move || Some(packed.bytes.clone())).unwrap();
}

#[test]
fn every_embedded_type_decodes() {
    let mut types = 0;
    for info in Schemas::embedded().list() {
        let provider = choose(&Schemas::embedded(), &info.source, "", info.version.as_deref().unwrap_or("")).unwrap();
        for mode in [Mode::Managed, Mode::Data, Mode::Ephemeral, Mode::Action] {
            for name in provider.names(mode) {
                found(provider.resource(mode, name));
                types += 1;
            }
        }
    }
    assert!(types > 5000, "{types}");
}

#[test]
fn embedded_schemas_hold_types_identities_and_functions() {
    let aws = choose(&Schemas::embedded(), "registry.opentofu.org/hashicorp/aws", "", "").unwrap();
    let group = found(aws.resource(Mode::Managed, "aws_security_group"));
    assert!(matches!(group.attributes["ingress"].ty, Type::Set(_)));
    assert!(Arc::ptr_eq(&group, &found(aws.resource(Mode::Managed, "aws_security_group"))));
    assert!(matches!(aws.resource(Mode::Data, "aws_security_grou"), Lookup::NoSuchType));
    assert_eq!(aws.identity("aws_acm_certificate"), Some(Type::object([("arn".into(), Type::String)])));
    assert_eq!(aws.function("arn_build").unwrap().parameters.len(), 5);
    assert!(aws.config().attributes.contains_key("region"));
    found(choose(&Schemas::embedded(), "terraform", "", "").unwrap().resource(Mode::Managed, "terraform_data"));
}

#[test]
fn a_given_schema_keeps_its_shape() {
    let mut schemas = Schemas::embedded();
    schemas.add_provider("", WIDGET.as_bytes()).unwrap();
    let block = found(choose(&schemas, "acme/widget", "= 9.0", "").unwrap().resource(Mode::Managed, "widget_box"));
    let Type::Object(whole) = &block.ty else { panic!() };
    assert_eq!(whole.get("extra").unwrap().ty, Type::Any);
    assert_eq!(whole.get("lid").unwrap().ty, Type::list(Type::object([("on".into(), Type::Bool)])));
    assert_ne!(whole.get("lid").unwrap().ty, block.attributes["lid"].ty);
    assert!(block.attributes["lid"].write_only && !block.attributes["size"].write_only);
    let required = schemas.requirements("resource", "widget_box", &[]).unwrap();
    let argument = |name: &str, value| Requirement { name: name.into(), placeholder: Placeholder::Argument(value) };
    let label = Placeholder::Block(vec![argument("text", "example".into())]);
    let label = Requirement { name: "label".into(), placeholder: label };
    assert_eq!(required, [argument("size", serde_json::json!({"w": 1})), label]);
}

#[test]
fn the_lock_file_and_then_the_constraints_choose() {
    let mut schemas = Schemas::embedded();
    import(&mut schemas, "hashicorp/aws", Some("5.9.0"));
    import(&mut schemas, "hashicorp/aws", Some("5.10.0"));
    import(&mut schemas, "hashicorp/aws", Some("7.0.0-beta1"));
    assert_eq!(version_chosen(&schemas, "aws", "", ""), "6.46.0");
    assert_eq!(version_chosen(&schemas, "aws", "~> 5.0, < 5.50", ""), "5.10.0");
    assert_eq!(version_chosen(&schemas, "aws", ">= 5.0", "5.9.0"), "5.9.0");
    assert_eq!(version_chosen(&schemas, "aws", "", "6.1.0"), "near 6.46.0");
    import(&mut schemas, "hashicorp/aws", None);
    assert_eq!(version_chosen(&schemas, "aws", "", "6.1.0"), "any");
    assert_eq!(version_chosen(&schemas, "aws", "", ""), "6.46.0");
    schemas.pin("aws", "5.9.0").unwrap();
    assert_eq!(version_chosen(&schemas, "aws", "~> 6.0", "6.46.0"), "5.9.0");
    let namesake = Some(ProviderSource::implied("aws"));
    assert_eq!(choose(&schemas, "acme/aws", "", "").err(), Some(Unavailable::Unknown { namesake }));
}

#[test]
fn the_nearest_version_is_of_the_same_major_if_there_is_one() {
    let mut schemas = Schemas::embedded();
    for version in ["1.2.0", "1.9.0", "1.9.4", "3.1.0", "3.7.0", "6.2.0"] {
        import(&mut schemas, "acme/widget", Some(version));
    }
    for (constraints, locked, chosen) in [
        ("", "1.3.0", "near 1.2.0"),
        ("", "1.8.9", "near 1.9.0"),
        ("", "1.9.2", "near 1.9.4"),
        ("", "1.99.0", "near 1.9.4"),
        ("", "0.1.0", "near 1.2.0"),
        ("", "2.9.0", "near 3.1.0"),
        ("", "4.0.0", "near 3.7.0"),
        ("", "3.4.0", "near 3.7.0"),
        (">= 7", "", "near 6.2.0"),
        ("~> 3.2.0", "", "near 3.1.0"),
        ("> 3.7, < 4", "", "near 3.7.0"),
        ("< 0.0.0", "", "near 1.2.0"),
        ("< 6", "", "3.7.0"),
        ("< 6.1", "", "near 6.2.0"),
    ] {
        assert_eq!(version_chosen(&schemas, "acme/widget", constraints, locked), chosen, "{constraints}{locked}");
    }
}

#[test]
fn a_version_that_init_would_pass_over_is_only_near() {
    let mut schemas = Schemas::embedded();
    assert_eq!(version_chosen(&schemas, "aws", "~> 5.0", ""), "5.100.0");
    assert_eq!(version_chosen(&schemas, "azurerm", "~> 3.0", ""), "near 3.62.1");
    assert_eq!(version_chosen(&schemas, "azurerm", "~> 3.62.0", ""), "3.62.1");
    assert_eq!(version_chosen(&schemas, "azurerm", "~> 3.0", "3.62.1"), "3.62.1");
    assert_eq!(version_chosen(&schemas, "integrations/github", "", ""), "near 5.45.0");
    import(&mut schemas, "hashicorp/azurerm", Some("3.117.1"));
    assert_eq!(version_chosen(&schemas, "azurerm", "~> 3.0", ""), "3.117.1");
}

#[test]
fn a_relative_stands_in_until_the_provider_has_a_schema_of_its_own() {
    let mut schemas = Schemas::embedded();
    assert_eq!(version_chosen(&schemas, "registry.opentofu.org/hashicorp/google-beta", "", "7.33.0"), "near 7.33.0");
    assert_eq!(version_chosen(&schemas, "google-beta", "~> 5.0", ""), "near 5.42.0");
    import(&mut schemas, "hashicorp/google-beta", Some("5.1.0"));
    assert_eq!(version_chosen(&schemas, "google-beta", "~> 5.0", ""), "5.1.0");
    assert_eq!(version_chosen(&schemas, "google-beta", "", "7.1.0"), "near 7.33.0");
    schemas.pin("google", "4.84.0").unwrap();
    assert_eq!(version_chosen(&schemas, "google-beta", "", "7.1.0"), "near 4.84.0");
}

#[test]
fn an_assumed_version_replaces_the_lock_file_and_the_constraints() {
    let chosen = |assumed: &str, source: &str| {
        let (mut schemas, (name, version)) = (Schemas::embedded(), assumed.split_once('@').unwrap());
        schemas.assume(name, version).map(|()| version_chosen(&schemas, source, "~> 4.0", "4.1.0"))
    };
    assert_eq!(chosen("google@6", "google").unwrap(), "6.49.2");
    assert_eq!(chosen("google@6", "google-beta").unwrap(), "near 6.49.2");
    assert_eq!(chosen("google-beta@6", "google").unwrap(), "near 4.84.0");
    assert_eq!(chosen("hashicorp/aws@5.100", "aws").unwrap(), "5.100.0");
    assert_eq!(chosen("aws@5.1.0", "aws").unwrap(), "near 5.100.0");
    assert_eq!(chosen("aws@2.30.0", "aws").unwrap(), "2.30.0");
    assert_eq!(chosen("docker@3", "kreuzwerker/docker").unwrap(), "3.9.0");
    for lacking in ["aws@2", "aws@9", "awz@6"] {
        assert!(matches!(chosen(lacking, "aws"), Err(SchemaError::NotAtHand { .. })), "{lacking}");
    }
}

#[test]
fn the_notices_name_every_embedded_provider() {
    let words: Vec<&str> = SCHEMA_NOTICES.split([' ', ',', ':', '\n']).collect();
    for info in Schemas::embedded().list().iter().filter(|info| info.version.is_some()) {
        assert!(words.contains(&info.source.trim_start_matches("hashicorp/")), "{}", info.source);
    }
}

#[test]
fn a_slice_serves_its_exact_version_and_denies_no_type() {
    let mut schemas = Schemas::embedded();
    assert_eq!(version_chosen(&schemas, "helm", "< 2.0", ""), "near 2.17.0");
    assert_eq!(version_chosen(&schemas, "helm", "1.2.0", ""), "1.2.0");
    assert!(schemas.pin("helm", "1.2.1").unwrap_err().to_string().contains("only 1.2.0, "));
    schemas.pin("helm", "1.2.0").unwrap();
    let helm = choose(&schemas, "helm", "", "").unwrap();
    assert!(found(helm.resource(Mode::Managed, "helm_release")).blocks.contains_key("set"));
    assert!(matches!(helm.resource(Mode::Data, "helm_repository"), Lookup::NotInSlice));
}

#[test]
fn an_unreadable_import_is_not_used() {
    let mut schemas = Schemas::embedded();
    schemas.add_packed("acme/widget", None, || Some(b"junk".to_vec())).unwrap();
    assert_eq!(choose(&schemas, "acme/widget", "", "").err(), Some(Unavailable::Unreadable));
}

#[test]
fn a_bad_document_is_refused_with_its_cause() {
    let good = document("acme/widget");
    let deep = format!("{}\"bool\"{}", "[\"list\",".repeat(200), "]".repeat(200));
    for (json, cause) in [
        (" \n".to_owned(), "is empty"),
        (WIDGET.to_owned(), "no `provider_schemas`"),
        (good[..100].to_owned(), "EOF"),
        (good.replace("1.0", "2.0"), "`format_version` \"2.0\""),
        (good.replace("\"bool\"", "\"boolean\""), "expected a type"),
        (good.replace("\"bool\"", &deep), "128 levels"),
        (good.replace("\"required\"", "\"requird\""), "in `widget_box`, in `label`, `text` must be `required`"),
        (good.replace("\"extra\"", "\"size\""), "both an attribute and a block"),
        (good.replace("widget_box", "a\\tb"), "is not a name"),
        (document("../widget"), "not a provider's address"),
    ] {
        let error = Schemas::embedded().add_document(json.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(Schemas::embedded().add_document(b"\xFF\xFE{\0"), Err(SchemaError::Utf16));
    Schemas::embedded().add_document(format!("\u{FEFF}{}", good.replace('\n', "\r\n")).as_bytes()).unwrap();
}
