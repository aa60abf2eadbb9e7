//! What Terraform's messages mean: their subjects, and the headlines that they have had over the years.

use std::sync::LazyLock;

use regex::Regex;
use tfcase_validator::Code;

use super::text::{compile, pattern};

const WRONG_TYPE: &[&str] = &["Incorrect attribute value type", "Invalid value for input variable"];
const UNSUPPORTED: &[&str] = &["Unsupported argument", "Unsupported block type"];
const MISSING: &[&str] = &["Missing required argument", "Insufficient "];
const BAD_CALL: &[&str] = &["Invalid function argument", "Error in function call"];

/// Headlines that the parser gives.
const SYNTAX: &[&str] = &[
    "Argument or block definition required",
    "Argument definition required",
    "Attribute redefined",
    "Extra characters after interpolation expression",
    "Invalid 'for' expression",
    "Invalid argument name",
    "Invalid attribute name",
    "Invalid block definition",
    "Invalid character",
    "Invalid escape sequence",
    "Invalid expression",
    "Invalid multi-line string",
    "Invalid single-argument block definition",
    "Invalid string literal",
    "Missing argument separator",
    "Missing attribute separator",
    "Missing attribute value",
    "Missing close bracket on index",
    "Missing expression",
    "Missing false expression in conditional",
    "Missing item separator",
    "Missing key/value separator",
    "Missing newline after argument",
    "Missing newline after block definition",
    "Unbalanced parentheses",
    "Unclosed configuration block",
    "Unclosed template interpolation sequence",
    "Unexpected comma after argument",
    "Unterminated function call",
    "Unterminated object constructor expression",
    "Unterminated template string",
    "Unterminated tuple constructor expression",
];

/// An earlier message, with its subject in the group `s`, and how today's headlines for that mistake start.
const RENAMED: &[(&str, &[&str])] = &[
    (r"invalid or unknown key: (?<s>[\w-]+)", UNSUPPORTED),
    (r#""?(?<s>[\w-]+)"? is not a valid (?:argument|parameter)"#, UNSUPPORTED),
    (r"(?i)unknown root level key: ?(?<s>[\w-]+)", UNSUPPORTED),
    (r#"(?<s>[\w-]+)"?: required field is not set"#, MISSING),
    (r#"(?:missing required argument|required variable) "(?<s>[\w-]+)""#, MISSING),
    (r"^Required attribute is not set", MISSING),
    (
        r#"(?<s>[\w-]+)"?: (?:this field cannot be set|computed attributes cannot be set)"#,
        &["Value for unconfigurable"],
    ),
    (r"^Computed attributes? cannot be set", &["Value for unconfigurable"]),
    (r"(?<s>[\w-]+): attribute supports \d+ item maximum", &["Too many "]),
    (r"^List longer than MaxItems|^Too many list items", &["Too many "]),
    (r"(?<s>[\w-]+): attribute supports \d+ item as a minimum", &["Insufficient "]),
    (r"^List shorter than MinItems|^Not enough list items", &["Insufficient "]),
    (r"(?<s>[\w-]+):? (?:should be a (?:list|map)|must be a single value|expected (?:type|object))", WRONG_TYPE),
    (r"variable (?<s>[\w-]+) in module \S+ should be type", WRONG_TYPE),
    (r"^Invalid value for module argument", &["Invalid value for input variable"]),
    (r#"unknown variable (?:referenced|accessed): ['"]?(?:var\.)?(?<s>[\w-]+)"#, &["Reference to undeclared input"]),
    (r#"unknown resource '(?:data\.)?(?<s>\w+)\.[\w-]+' referenced"#, &["Reference to undeclared resource"]),
    (
        r#"(?:unknown module referenced: |reference to undefined module ")(?<s>[\w-]+)"#,
        &["Reference to undeclared module"],
    ),
    (r"no local value of this name has been declared", &["Reference to undeclared local"]),
    (r#""?(?<s>[\w-]+)"? is not a valid output for module"#, &["Unsupported attribute"]),
    (r"^Reference to undeclared output value", &["Unsupported attribute"]),
    (r"does not have attribute '(?<s>[\w-]+)", &["Unsupported attribute"]),
    (r"unknown function called: (?<s>\w+)", &["Call to unknown function"]),
    (r"(?<s>\w+): expected \d+ arguments, got", &["Not enough function arguments", "Too many function arguments"]),
    (r"(?<s>\w+): argument \d+ should be type", BAD_CALL),
    (r"true and false expression types must match", &["Inconsistent conditional result types"]),
    (r"Provider doesn't support resource: (?<s>\w+)|unknown resource type", &["Invalid resource type"]),
    (r"Provider doesn't support data source: (?<s>\w+)", &["Invalid data source"]),
    (r"resource repeated multiple times|duplicate found\. \w+ names must be unique", &["Duplicate "]),
    (r"self reference not allowed|cannot contain self-reference", &["Self-referential", "Cycle"]),
    (r"count variables are only valid within resources", &["Reference to \"count\""]),
    (r"cannot contain interpolations?", &["Variables not allowed", "Function calls not allowed"]),
    (r"Error (?:loading|parsing) \S+\.tf: (?:At \d|object expected)|parse error at \d", SYNTAX),
    (r"^Invalid legacy variable type hint|^Quoted type constraints are deprecated", &["Invalid quoted type"]),
    (r"^Unsupported attribute", &["Can't access attributes on a"]),
    (r"^Invalid index", &["Cannot index a set value"]),
    (r"^Invalid function argument|^Error in function call", BAD_CALL),
    (
        r"^Invalid variable validation condition|^Invalid reference in variable validation",
        &["Invalid variable validation"],
    ),
    (r"^Module does not support (?:count|for_each|depends_on)", &["Module is incompatible with count"]),
    (r"^Cycle: ", &["Cycle: "]),
];

/// The start of a detail that is often quoted without its headline.
const DETAILS: &[(&str, &str)] = &[
    (r#"(?i)an argument named \S+ is not expected"#, "Unsupported argument"),
    (r#"(?i)blocks? of type \S+ (?:is|are) not expected"#, "Unsupported block type"),
    (r#"(?i)the argument \S+ is required"#, "Missing required argument"),
    (r#"(?i)(?:does not have an|has no argument, nested block, or exported) attribute named"#, "Unsupported attribute"),
    (r#"(?i)inappropriate value for attribute"#, "Incorrect attribute value type"),
    (r#"(?i)there is no variable named"#, "Unknown variable"),
    (r#"(?i)there is no function named"#, "Call to unknown function"),
    (r#"(?i)variables may not be used here"#, "Variables not allowed"),
    (r#"(?i)result expressions must have consistent types"#, "Inconsistent conditional result types"),
];

fn renamed() -> &'static [(Regex, &'static [&'static str])] {
    static COMPILED: LazyLock<Vec<(Regex, &[&str])>> =
        LazyLock::new(|| RENAMED.iter().map(|(old, today)| (compile(old), *today)).collect());
    &COMPILED
}

fn headlines() -> impl Iterator<Item = &'static str> {
    let others = DETAILS.iter().map(|(_, headline)| *headline).chain(["Invalid value for module argument"]);
    Code::all().map(Code::headline).chain(SYNTAX.iter().copied()).chain(others)
}

pub(super) fn is_known(headline: &str) -> bool {
    headlines().any(|known| known == headline)
}

pub(super) fn is_syntax(headline: &str) -> bool {
    SYNTAX.contains(&headline)
}

/// Whether this is one of the messages of 0.11 and before, which have no headline.
pub(super) fn is_old_message(message: &str) -> bool {
    renamed().iter().any(|(old, _)| !old.as_str().starts_with('^') && old.is_match(message))
}

/// The headline that a sentence names, or whose detail it quotes.
pub(super) fn headline_in(sentence: &str) -> Option<&'static str> {
    static COMPILED: LazyLock<Vec<Regex>> =
        LazyLock::new(|| DETAILS.iter().map(|(detail, _)| compile(detail)).collect());
    let by_detail = COMPILED.iter().zip(DETAILS).find(|(detail, _)| detail.is_match(sentence)).map(|(_, row)| row.1);
    let named = |headline: &&str| headline.contains(' ') && sentence.contains(headline);
    by_detail.or_else(|| headlines().filter(named).max_by_key(|headline| headline.len()))
}

/// How today's headlines start for the mistake that an earlier message describes.
pub(super) fn today(message: &str) -> impl Iterator<Item = &'static str> {
    renamed().iter().filter(|(old, _)| old.is_match(message)).flat_map(|(_, today)| today.iter().copied())
}

/// The name that an error is about.
pub(super) fn subject(summary: &str, detail: &str) -> Option<String> {
    let in_detail = pattern!(concat!(
        r#"(?:(?:named|of type|with the name|[Tt]he (?:argument|attribute)|for attribute|module variable|resource type"#,
        r#"|data source|(?:managed|data) resource) ["`“]|not suitable for \S*var\.)(?<s>[\w-]+)"#
    ));
    let found = renamed().iter().find_map(|(old, _)| old.captures(summary)?.name("s"));
    found.or_else(|| in_detail.captures(detail)?.name("s")).map(|name| name.as_str().to_owned())
}

/// Whether the message comes from a rule in a provider's own code, which no schema carries.
pub(super) fn is_providers(message: &str) -> bool {
    pattern!(concat!(
        r"(?i)conflict(?:s with|ing configuration)|ConflictsWith|(?:Exactly|AtLeast)One|RequiredWith|invalid combination of arguments",
        r"|invalid attribute (?:value|combination)|expected \S+ to (?:be|not|contain|match)|expected length of|invalid value for \w+ \(",
        r"|(?:one|all) of `[\w.,]+` (?:must|can) be specified|is an invalid|contains an invalid|is not a valid (?:CIDR|IP)",
        r#"|^"[\w.]+" (?:must|cannot|can only|may|doesn't)|\[REMOVED\]|parsing "#
    ))
    .is_match(message)
}

/// Whether the message says that a value was not known, which `validate` never minds.
pub(super) fn is_about_unknowns(detail: &str) -> bool {
    detail.contains("cannot be determined until apply")
}
