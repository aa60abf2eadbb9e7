//! What a rule demands, in words.

use crate::schema::rules::{Format, Position, Test};

/// Of a longer list, only the start is named.
const MOST_LISTED: usize = 12;

/// The names in backquotes, with a word before the last.
pub(super) fn listed(names: &[impl AsRef<str>], word: &str) -> String {
    let quote = |name: &str| if name.is_empty() { "empty".into() } else { format!("`{name}`") };
    let mut parts: Vec<String> = names.iter().map(|name| quote(name.as_ref())).collect();
    if parts.len() > MOST_LISTED + 1 {
        parts.truncate(MOST_LISTED);
        parts.push(format!("{} others", names.len() - MOST_LISTED));
    }
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} {word} {last}", parts.join(", ")) }
}

/// What follows "must".
pub(super) fn demand(any_of: &[Test]) -> String {
    let known = any_of.iter().filter(|test| **test != Test::Format(Format::Keyword));
    known.map(demand_of).collect::<Vec<_>>().join(", or ")
}

fn demand_of(test: &Test) -> String {
    match test {
        Test::OneOf(values) => format!("be {}", listed(values, "or")),
        Test::OneOfAnyCase(values) => format!("be {}, in any case", listed(values, "or")),
        Test::Range(Some(least), Some(most)) => format!("be from {least} to {most}"),
        Test::Range(Some(least), None) => format!("be at least {least}"),
        Test::Range(None, Some(most)) => format!("be at most {most}"),
        Test::Range(None, None) => "be a number".into(),
        Test::MultipleOf(1) => "be a whole number".into(),
        Test::MultipleOf(step) => format!("be a multiple of {step}"),
        Test::Length(1, None) => "not be empty".into(),
        Test::Length(least, None) => format!("have at least {least} characters"),
        Test::Length(0, Some(most)) => format!("have at most {most} characters"),
        Test::Length(least, Some(most)) if least == most => format!("have {most} characters"),
        Test::Length(least, Some(most)) => format!("have {least} to {most} characters"),
        Test::NotBlank => "not be empty or only white space".into(),
        Test::Pattern(pattern) => format!("match `{pattern}`"),
        Test::Format(format) => format!("be {}", name_of(*format)),
        Test::PrefixLength(least, most) => format!("have a prefix from /{least} to /{most}"),
        Test::Without(refused, position) => {
            let place = match position {
                Position::Anywhere => "hold",
                Position::First => "start with",
                Position::Inside => "hold, between its ends,",
                Position::Last => "end with",
            };
            format!("not {place} {}", characters(refused))
        }
        Test::Lacks(part) => format!("not hold `{part}`"),
        Test::ResourceId(id) => format!("be a resource id of the form `{}`", id.template),
    }
}

fn characters(all: &str) -> String {
    let (mut rest, mut named) = (all.to_owned(), Vec::new());
    let classes =
        [('a'..='z', "a small letter"), ('A'..='Z', "a capital"), ('0'..='9', "a digit"), (' '..=' ', "a space")];
    for (class, name) in classes {
        if class.clone().all(|c| all.contains(c)) {
            rest.retain(|c| !class.contains(&c));
            named.push(name.to_owned());
        }
    }
    match rest.chars().count() {
        0 => {}
        1 => named.push(format!("`{rest}`")),
        _ => named.push(format!("any of {rest}")),
    }
    named.join(" or ")
}

fn name_of(format: Format) -> &'static str {
    match format {
        Format::Ipv4 => "an IPv4 address",
        Format::Ip => "an IP address",
        Format::Network => "a CIDR block that starts at its network's first address, such as 10.1.0.0/16",
        Format::Cidr => "a CIDR block, such as 10.1.0.0/16",
        Format::AwsArn | Format::Arn => "an ARN, as in arn:aws:SERVICE:REGION:ACCOUNT:RESOURCE",
        Format::AwsRegion => "a region, such as eu-west-1",
        Format::AwsAccount => "an account id of 12 digits",
        Format::Uuid | Format::LooseUuid => "a UUID",
        Format::Json => "JSON",
        Format::Timestamp => "a time, such as 2030-01-31T23:00:00Z",
        Format::Date => "a date, such as 2030-01-31",
        Format::TimeOfDay => "a time of day",
        Format::TimeWindow => "a window of time, such as 04:00-06:00 or mon:04:00-mon:06:00",
        Format::Duration => "a duration, such as 90s or 1h",
        Format::IsoDuration => "an ISO 8601 duration, such as PT90S or P1D",
        Format::IamMember => "an IAM member with its kind, as in user:EMAIL or serviceAccount:EMAIL",
        Format::Url => "a URL with its scheme",
        Format::Email => "an email address",
        Format::Base64 => "in Base64",
        Format::Integer => "a whole number",
        Format::Boolean => "true or false",
        Format::Keyword => "a keyword",
        Format::Quantity => "a quantity, such as 500m or 2Gi",
    }
}
