//! The well-known formats that providers demand.

use std::net::Ipv6Addr;

use crate::functions::is_match;
use crate::schema::rules::Format;

/// The members of a Google policy that are not written as `kind:name`.
const SPECIAL_MEMBERS: [&str; 5] =
    ["allUsers", "allAuthenticatedUsers", "projectOwners", "projectReaders", "projectWriters"];

impl Format {
    pub fn accepts(self, text: &str) -> bool {
        let matches = |pattern| is_match(pattern, text).unwrap_or(true);
        match self {
            Self::Ipv4 => address(text).is_some_and(|(address, bits)| bits == 32 || address >> 32 == 0xffff),
            Self::Ip => address(text.split_once('%').map_or(text, |(address, _zone)| address)).is_some(),
            Self::Network => host_part(text) == Some(0),
            Self::Cidr => host_part(text).is_some(),
            Self::AwsArn => arn(text).is_some_and(|[_, partition, _, region, account, resource]| {
                partition.starts_with("aws")
                    && (region.is_empty() || is_region(region))
                    && (!is_digits(account) || account.len() == 12)
                    && !resource.is_empty()
            }),
            Self::Arn => arn(text).is_some(),
            Self::AwsRegion => is_region(text),
            Self::AwsAccount => is_digits(text) && text.len() == 12,
            Self::Uuid => text.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && Self::LooseUuid.accepts(text),
            Self::LooseUuid => uuid::Uuid::try_parse(&text.to_ascii_lowercase()).is_ok(),
            Self::Json => serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok(),
            Self::Timestamp => matches(r"^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$"),
            Self::Date => matches(r"^\d{4}-\d\d?-\d\d?$"),
            Self::TimeOfDay => matches(r"^\d\d?:?\d\d?(:\d\d(\.\d+)?)?Z?$"),
            Self::TimeWindow => matches(r"^([A-Za-z]{3}:)?\d\d?:\d\d-([A-Za-z]{3}:)?\d\d?:\d\d$"),
            Self::Duration => matches(r"^[+-]?(0|([\d.]+(ns|us|µs|μs|ms|s|m|h))+)$"),
            Self::IsoDuration => matches(r"^[+-]?P[\d.,+YMWDTHS-]*$"),
            Self::IamMember => text.contains(':') || SPECIAL_MEMBERS.iter().any(|special| text.contains(special)),
            Self::Url => text.contains("://"),
            Self::Email => text.contains('@'),
            Self::Base64 => text.chars().all(|c| c.is_ascii_alphanumeric() || "+/=-_\r\n".contains(c)),
            Self::Integer => is_digits(text.strip_prefix(['-', '+']).unwrap_or(text)),
            Self::Boolean => ["true", "false", "t", "f", "1", "0"].iter().any(|it| it.eq_ignore_ascii_case(text)),
            Self::Keyword => !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic()),
            Self::Quantity => matches(r"^[+-]?[\d.]*([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$"),
        }
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An address and its width. Providers built with an older Go take leading zeros.
fn address(text: &str) -> Option<(u128, u32)> {
    if text.contains(':') {
        return Some((text.parse::<Ipv6Addr>().ok()?.to_bits(), 128));
    }
    let octets = text.split('.').map(|part| part.parse().ok().filter(|_| is_digits(part)));
    let octets: [u8; 4] = octets.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some((u32::from_be_bytes(octets).into(), 32))
}

/// The bits of a CIDR block's address that come after its prefix.
fn host_part(text: &str) -> Option<u128> {
    let (first, prefix) = text.split_once('/').filter(|(_, prefix)| is_digits(prefix))?;
    let (first, bits) = address(first)?;
    let host_bits = bits.checked_sub(prefix.parse().ok()?)?;
    Some(first & u128::MAX.checked_shr(128 - host_bits).unwrap_or(0))
}

fn arn(text: &str) -> Option<[&str; 6]> {
    text.splitn(6, ':').collect::<Vec<_>>().try_into().ok().filter(|_| text.starts_with("arn:"))
}

/// Lower-case words and a number, between hyphens.
fn is_region(text: &str) -> bool {
    text.rsplit_once('-').is_some_and(|(words, number)| {
        is_digits(number) && words.contains('-') && words.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    })
}
