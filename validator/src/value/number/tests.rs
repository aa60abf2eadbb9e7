//! Each expected text is what Terraform 1.15.5 prints for the same expression.

use super::Number;

fn written(text: &str) -> Number {
    Number::parse(text).unwrap()
}

fn shown(number: Option<Number>) -> String {
    number.map_or("none".into(), |number| number.to_string())
}

#[test]
fn reads_what_terraform_reads() {
    let read = [("1e3", "1000"), ("+1", "1"), (".5", "0.5"), ("5.", "5"), ("-inf", "-Inf"), ("1p2", "4")];
    for (text, value) in read.into_iter().chain([("007", "7"), ("-0", "-0"), ("1e999999999", "+Inf")]) {
        assert_eq!(shown(Number::parse(text)), value, "{text}");
    }
    for text in ["", ".", "1e", " 1", "0x10", "1_000", "NaN", "infinity", "--1", "1e99999999999"] {
        assert_eq!(Number::parse(text), None, "{text}");
    }
}

#[test]
fn precision_follows_where_a_number_came_from() {
    assert_eq!(shown(written("1").divide(&written("3"))), format!("0.{}5", "3".repeat(154)));
    assert_eq!(shown(Number::from(1_i64).divide(&Number::from(3_i64))), "0.33333333333333333334");
    let root = Number::from_f64(2_f64.sqrt()).unwrap();
    assert_eq!(root.to_string(), "1.4142135623730951");
    assert_eq!(shown(root.add(&written("1"))), "2.4142135623730951454746218587388284504413604736328125");
    assert_eq!(shown(root.multiply(&root)), "2.00000000000000027343234630647693");
    assert_eq!(shown(Number::from_f64(2_f64.powi(64))), "18446744073709550000");
    assert!(Number::from_f64(0.1).unwrap().equals(&written("0.1")));
}

#[test]
fn rounds_at_512_bits() {
    assert_eq!(shown(written("0.1").add(&written("0.2"))), "0.3");
    assert_eq!(shown(written("1.1").multiply(&written("1.1"))), format!("1.21{}1", "0".repeat(151)));
    assert_eq!(shown(written("1e153").add(&written("1"))), format!("1{}1", "0".repeat(152)));
    assert_eq!(shown(written("1e200").add(&written("1"))), format!("1{}", "0".repeat(200)));
}

#[test]
fn zeros_and_infinities() {
    let (zero, one, infinity) = (written("0"), written("1"), written("Inf"));
    assert_eq!(shown(one.divide(&zero.negated())), "-Inf");
    assert_eq!(shown(zero.multiply(&one.negated())), "-0");
    assert_eq!(shown(one.modulo(&zero)), "1");
    assert_eq!(shown(written("-5.5").modulo(&written("2"))), "-1.5");
    assert_eq!(written("-0.5").ceil().to_string(), "0");
    assert_eq!(zero.divide(&zero), None);
    assert_eq!(infinity.subtract(&infinity), None);
    assert_eq!(infinity.multiply(&zero), None);
}

#[test]
fn huge_exponents_are_never_written_out() {
    let (huge, tiny) = (written("1e600000000"), written("1e-600000000"));
    assert!(huge > written("1e599999999") && tiny > written("0") && !huge.is_writable());
    assert_eq!(huge.add(&tiny), Some(huge.clone()));
    assert_eq!(shown(huge.multiply(&huge)), "+Inf");
    assert_eq!(tiny.ceil(), written("1"));
    assert!(huge.modulo(&written("7")).is_some());
    assert_eq!(written(&huge.to_string()), huge);
}
