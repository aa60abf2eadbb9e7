//! The shape of the tree, recovery, limits and robustness. What each mistake is called is tested by cases.

mod second_opinion;
mod show;

use show::{joined, show};

use super::*;
use crate::source::Sources;

fn read(path: &str, text: &str) -> (Body, Vec<String>) {
    let file = Sources::default().add(path.into(), text.into());
    let mut errors = Vec::new();
    let parsed = parse(&file, &mut errors);
    let line = |span: Option<Span>| file.line_of(span.unwrap().start as usize);
    (parsed, errors.iter().map(|error| format!("{}: {}", line(error.0.span), error.0.summary)).collect())
}

#[track_caller]
fn assert_parses(written: &str, expected: &str) {
    let (parsed, errors) = read("main.tf", &format!("\u{feff}a = {written}\nb = 1"));
    assert_eq!(errors, [""; 0], "{written}");
    assert_eq!(joined(&parsed.attributes, |attribute| show(&attribute.value)), format!("{expected} 1"));
    assert_eq!(parsed.attributes[0].value.span.range(), 7..7 + written.len(), "{written}");
}

#[test]
fn parses_every_kind_of_expression() {
    assert_parses("1 + -2 * 3 - !x", "(Subtract (Add 1 (Multiply (Negate 2) 3)) (Not x))");
    assert_parses("a || b && c == d < e ? null : (true)", "(? (Or a (And b (Equal c (Less d e)))) null (true))");
    assert_parses("a.b[0].*.c.012[*].é-1", "(a .b [0] .* .c .012 [*] .é-1)");
    assert_parses("a.0-1", "(Subtract (a .0) 1)");
    assert_parses("provider :: p::f(1, x...)", "provider::p::f(1 x...)");
    assert_parses("{a = 1, null: 2 # note\n(b) = [], \"c\" = {}}", r#"{"a"=1 "null"=2 (b)=[] "c"={}}"#);
    assert_parses("{for k, v in m : k => v... if v}", "(for k,v m k v... v)");
    assert_parses(r#""${a}""#, "(just a)");
    assert_parses(r#""""#, r#""""#);
    assert_parses(r#""$${a} %%{b} $ % \u00e9\"""#, r#""${a} %{b} $ % é\"""#);
    assert_parses(r#""a ${~ "b" ~} c${for}""#, r#"(join "a" "b" "c" for)"#);
    assert_parses(
        r#""%{for k, v in m}%{if v}a%{else}b%{endif}%{endfor}""#,
        r#"(join (for k,v m [(if v ["a"] ["b"])]))"#,
    );
}

#[test]
fn reads_what_hcl_rs_refuses_or_misreads() {
    assert_parses("{a=1,a=2}", r#"{"a"=1 "a"=2}"#);
    assert_parses("{for x in y : x => c\n? 1\n: 2}", "(for ,x y x (? c 1 2) _)");
    assert_parses("{for x in y : x => c ? 1 :\n2}", "(for ,x y x (? c 1 2) _)");
    assert_parses("[for\r\nx in y\n.z : x]", "(for ,x (y .z) _ x _)");
    assert_parses("(!\ntrue)", "((Not true))");
    assert_parses("[1e309, 123456789012345678901234567890]", "[1e309 123456789012345678901234567890]");
    assert_parses("<<E\nE x\nE", r#""E x\n""#);
    assert_parses("<<E\nE", r#""""#);
    assert_parses(r#""%{if a}\t%{endif}""#, r#"(join (if a ["\t"] []))"#);
    assert_parses("<<-E\n    a\n\n  %{if b}\n   c\n  %{endif}\n  E", r#"(join "  a\n\n" (if b ["\n c\n"] []) "\n")"#);
}

#[test]
fn refuses_what_hcl_rs_wrongly_accepts() {
    for written in ["\"a\nb\"", "f(1) &&\ntrue", "[1]\n[0]", "f(<<E\nx\nE)", "[<<E\nx\nE,\n]", "{for=1}", "1.2.3"] {
        assert_eq!(read("main.tf", &format!("a = {written}\n")).1.len(), 1, "{written}");
    }
}

/// The kinds and labels of the blocks that were read, with `!` after a damaged one.
fn blocks(body: &Body) -> String {
    joined(&body.blocks, |block| {
        let names = joined(&block.body.attributes, |attribute| attribute.name.text.to_string());
        format!("{}({names}){}", block.kind.text, if block.body.damaged { "!" } else { "" })
    })
}

#[test]
fn a_mistake_costs_one_item() {
    let text = "a {\n  x = 1 1\n  y = [1,\n  z = 3\n}\nb {\n  x 1\n  y = 2\n}\nc \"l\" = {\n  x = 1\n}\nd \"m\" {\n  x = 1\nlocals {}\n";
    let (parsed, errors) = read("main.tf", text);
    assert_eq!(
        errors.iter().map(|error| error.split(':').next().unwrap()).collect::<Vec<_>>(),
        ["2", "4", "7", "10", "13"]
    );
    assert_eq!(blocks(&parsed), "a(x y z) b(y)! locals()");
    let damaged =
        |block: &DamagedBlock| format!("{}.{} {:?}", block.kind.text, block.labels[0].text, &text[block.span.range()]);
    assert_eq!(joined(&parsed.damaged_blocks, damaged), r#"c.l "c \"l\" = {\n  x = 1\n}" d.m "d \"m\" {\n  x = 1""#);
    assert!(!parsed.damaged);
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let clean = "a \"l\" { # note\n  x = {\n    k = 1 // note\n  }\n  y = <<E\nE\n  z = \"open\n  w = 1,\n}\nb {}\n";
    let (expected, expected_errors) = read("main.tf", clean);
    assert_eq!(expected_errors, ["7: Invalid multi-line string", "8: Unexpected comma after argument"]);
    for text in
        [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.replace("  ", "\t"), clean.trim_end().into()]
    {
        let (parsed, errors) = read("main.tf", &text);
        assert_eq!((blocks(&parsed), &errors), (blocks(&expected), &expected_errors), "{text:?}");
    }
}

#[test]
fn json_keeps_repeated_keys_and_drops_comments() {
    let text = r#"{"//": 0, "a": {"x": {"k": "${v}\ud800"}, "y": [{}, {"//": 0}]}, "a": null}"#;
    let (parsed, errors) = read("main.tf.json", text);
    assert_eq!((errors.len(), parsed.attributes.len()), (0, 2));
    let found = json_blocks(&parsed.attributes[0], 1, &mut Vec::new());
    assert_eq!(joined(&found, |block| format!("{}{}", block.labels[0].text, block.body.attributes.len())), "x1 y0 y0");
    let ExprKind::JsonString(string) = &found[0].body.attributes[0].value.kind else { panic!("not a string") };
    let Ok(Expr { kind: ExprKind::Template(parts), .. }) = &string.template else { panic!("not a template") };
    assert!(matches!(&parts[0], TemplatePart::Interpolation(value) if &text[value.span.range()] == "v"));
}

/// Each way to nest, as the text before and after what is nested.
const NESTINGS: [(&str, &str); 11] = [
    ("(", ")"),
    ("[", "]"),
    ("{a=", "}"),
    ("f(", ")"),
    ("a[", "]"),
    ("!", ""),
    ("a?b:", ""),
    ("1+1+(", ")"),
    ("[for a in ", ":a]"),
    ("\"${", "}\""),
    ("<<E\n${", "}\nE\n"),
];

#[test]
fn the_deepest_input_fits_a_small_stack_and_deeper_is_refused() {
    let check = || {
        let in_blocks =
            |levels: usize, value: &str| format!("{}a = {value}\n{}", "b {\n".repeat(levels), "}\n".repeat(levels));
        let errors = |text: String| joined(&read("main.tf", &text).1, |error| error.split_once(": ").unwrap().1.into());
        for (before, after) in NESTINGS {
            let nested = |levels: usize| format!("{}1{}", before.repeat(levels), after.repeat(levels));
            assert_eq!(errors(in_blocks(limits::MAX_DEPTH, &nested(limits::MAX_DEPTH - 1))), "", "{before}");
            assert!(errors(in_blocks(1, &nested(10_000))).starts_with("Nested too deeply"), "{before}");
        }
        let chain = |operators: usize| {
            in_blocks(1, &format!("{}1{}{}", "[".repeat(63), "+1".repeat(operators), "]".repeat(63)))
        };
        assert_eq!(errors(chain(limits::MAX_OPERATORS)), "");
        assert_eq!(errors(chain(limits::MAX_OPERATORS + 1)), "Too many operators");
        assert_eq!(errors(in_blocks(10_000, "1")), "Nested too deeply");
        assert_eq!(errors(in_blocks(1, &format!("\"{}\"", "%{if a}".repeat(10_000)))), "Nested too deeply");
        assert_eq!(read("main.tf.json", &"[".repeat(10_000)).1, ["1: Nested too deeply"]);
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn size_and_the_number_of_errors_are_limited() {
    assert_eq!(read("main.tf", &" ".repeat(MAX_FILE_BYTES + 1)).1, ["1: File too large"]);
    let (parsed, errors) = read("main.tf", &"a 1\n".repeat(1000));
    assert_eq!(errors[limits::MAX_ERRORS..], ["51: Too many syntax errors"]);
    assert!(parsed.damaged);
}

#[test]
fn any_run_of_tokens_is_read_whole_or_refused() {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed, TestRunner};

    let tokens = "a é 1 1.5 for in if else endif endfor null E <<E\n <<-E\n \nE\n \n \r\n \t { } [ ] ( ) \" \"s\" ${ %{ ~} \
                  , . ... : :: = => ? ! - * + == && \\ # /* */ ' “";
    let token = proptest::sample::select(tokens.split(' ').chain([" "; 8]).collect::<Vec<_>>());
    let config = Config { cases: 5000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let texts =
        (proptest::sample::select(vec!["", "a = ", "b {\n  a = ", "a = \""]), proptest::collection::vec(token, 0..9));
    let checked = TestRunner::new(config).run(&texts, |(start, tokens)| {
        for path in ["main.tf", "main.tf.json"] {
            let sources = Sources::default();
            let mut errors = Vec::new();
            let body = parse(&sources.add(path.into(), start.to_owned() + &tokens.concat()), &mut errors);
            let invalid = body.attributes.iter().any(|attribute| matches!(attribute.value.kind, ExprKind::Invalid));
            let whole = !invalid && !body.damaged && body.damaged_blocks.is_empty();
            prop_assert!(
                whole || crate::Report::new(errors, &sources, Default::default()).render(false).contains("error")
            );
        }
        Ok(())
    });
    checked.unwrap();
}
