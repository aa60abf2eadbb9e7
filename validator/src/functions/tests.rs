//! What a case cannot show: refusals of huge results, decryption with a made-up key, and any text without a panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::encoding::to_base64;
use crate::{MemoryFiles, Schemas, Validator};

fn codes(expression: &str) -> Vec<&'static str> {
    let files = MemoryFiles::from_iter([("main.tf", format!("locals {{\n  a = {expression}\n}}\n"))]);
    Validator::new(&files, &Schemas::embedded()).validate(".").findings().iter().map(|it| it.code.name()).collect()
}

#[test]
fn huge_results_are_refused() {
    let aliases: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\\n", n - 1)).collect();
    let wide = r#"format("%99999s", "")"#;
    for expression in [
        r#"format("%99999999999s", "")"#.into(),
        r#"format("%.99999999999f", 1)"#.into(),
        r#"format("%d", 1e99999999)"#.into(),
        "jsonencode(1e99999999)".into(),
        r#"indent(99999999999, "\n")"#.into(),
        format!(r#"replace({wide}, " ", {wide})"#),
        format!(r#"replace({wide}, "/ /", {wide})"#),
        format!("join({wide}, range(1000))"),
        format!("formatlist(\"%s%d\", {wide}, range(1000))"),
        "setproduct(range(999), range(999), range(999), range(999))".into(),
        format!(r#"jsondecode(replace({wide}, " ", "["))"#),
        format!(r#"yamldecode("{}")"#, "- ".repeat(1000)),
        format!(r#"yamldecode("a0: &a0 1\n{aliases}")"#),
    ] {
        assert_eq!(codes(&expression), ["evaluation-limit"], "{expression:.60}");
    }
}

#[test]
fn decrypts_with_a_pkcs1_key() {
    use dashu_int::UBig;
    use dashu_int::fast_div::ConstDivisor;

    let (p, q) = ((UBig::ONE << 61) - 1_u8, (UBig::ONE << 89) - 1_u8);
    let (modulus, public) = (&p * &q, UBig::from(65537_u32));
    let private = ConstDivisor::new((&p - 1_u8) * (&q - 1_u8)).reduce(public.clone()).inv().unwrap().residue();
    let der = |tag: u8, content: &[u8]| [&[tag, content.len() as u8], content].concat();
    let members = [&UBig::ZERO, &modulus, &public, &private, &p, &q].map(|number| der(2, &number.to_be_bytes()));
    let key = to_base64(der(0x30, &members.concat()));
    let key = format!(r"-----BEGIN RSA PRIVATE KEY-----\n{key}\n-----END RSA PRIVATE KEY-----");
    let padded = UBig::from_be_bytes(b"\0\x02some padding\0word");
    let sealed = to_base64(ConstDivisor::new(modulus).reduce(padded).pow(&public).residue().to_be_bytes());

    let pick = |sealed: &str, name: &str| codes(&format!(r#"{{ {name} = 1 }}[rsadecrypt("{sealed}", "{key}")]"#));
    assert_eq!(pick(&sealed, "word"), [""; 0]);
    assert_eq!(pick(&sealed, "other"), ["invalid-index"]);
    assert_eq!(pick("aGk=", "word"), ["function-call-failed"]);
}

const TEXT: &str = r#"([\\%$(){}\[\]<>?*+|^:,."'!&/ \n\t#-]|[0-9]{1,3}|[éPQTZdhpsuvx]|2024-01-01T|10\.0\.0\.0/){0,12}"#;
const READERS: [&str; 14] = [
    "regex(_, _)",
    r#"replace("ab", "/(a)/", _)"#,
    "format(_, 1.5)",
    r#"formatdate(_, "2024-01-01T00:00:00Z")"#,
    r#"timeadd("2024-01-01T00:00:00Z", _)"#,
    "timecmp(_, _)",
    "cidrhost(_, 1)",
    "jsondecode(_)",
    "yamldecode(_)",
    "yamlencode({ (_) = _ })",
    "csvdecode(_)",
    "tonumber(_)",
    r#"fileset(".", _)"#,
    r#"rsadecrypt("", _)"#,
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_value_or_a_function_error(text in TEXT) {
        let literal = format!("base64decode(\"{}\")", to_base64(&text));
        let found = codes(&format!("[{}]", READERS.join(", ").replace('_', &literal)));
        prop_assert!(found.iter().all(|code| code.contains("function")), "{found:?}");
    }
}
