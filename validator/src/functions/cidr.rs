//! Functions on IP address ranges.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

use super::call::{Call, Outcome, failed, invalid};
use super::declare::{Function, Kind, fixed, number, string};
use super::strings::text;
use crate::value::{Type, Value};

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("cidrcontains", &[string("containing_prefix"), string("contained_ip_or_prefix")], Kind::Bool, contains),
    fixed("cidrhost", &[string("prefix"), number("hostnum")], Kind::String, host),
    fixed("cidrnetmask", &[string("prefix")], Kind::String, netmask),
    fixed("cidrsubnet", &[string("prefix"), number("newbits"), number("netnum")], Kind::String, subnet),
    fixed("cidrsubnets", &[string("prefix")], Kind::STRINGS, subnets).variadic(number("newbits")),
];

const NOT_A_RANGE: &str = "an address range such as \"10.0.0.0/16\" is required";

#[derive(Clone, Copy)]
struct Network {
    first: u128,
    prefix: u32,
    /// 32 or 128.
    bits: u32,
}

/// A number with this many low bits set.
fn ones(bits: u32) -> u128 {
    u128::MAX.checked_shr(128 - bits).unwrap_or(0)
}

impl Network {
    /// Terraform ignores leading zeros, which the standard parser refuses.
    fn parse(text: &str) -> Option<Self> {
        let (address, prefix) = text.split_once('/').filter(|(_, prefix)| !prefix.starts_with('+'))?;
        let parts = address.split_inclusive(['.', ':']).map(|part| match part.trim_start_matches('0') {
            short @ ("" | "." | ":") if short != part => &part[part.len() - short.len() - 1..],
            short => short,
        });
        let (address, bits) = match parts.collect::<String>().parse().ok()? {
            IpAddr::V4(address) => (address.to_bits().into(), 32),
            IpAddr::V6(address) => (address.to_bits(), 128),
        };
        let prefix = prefix.parse().ok().filter(|prefix| *prefix <= bits)?;
        Some(Self { first: address & !ones(bits - prefix), prefix, bits })
    }

    /// As IPv4, if it is IPv4 written as IPv6.
    fn unmapped(self) -> Self {
        match Ipv6Addr::from_bits(self.first).to_ipv4_mapped() {
            Some(address) => Self { first: address.to_bits().into(), prefix: self.prefix - 96, bits: 32 },
            None => self,
        }
    }

    fn host_bits(self) -> u32 {
        self.bits - self.prefix
    }

    fn address(self, address: u128) -> String {
        match self.bits {
            32 => Ipv4Addr::from_bits(address as u32).to_string(),
            _ => Ipv6Addr::from_bits(address).to_canonical().to_string(),
        }
    }

    fn written(self) -> String {
        format!("{}/{}", self.address(self.first), self.prefix)
    }
}

fn network(call: &Call) -> Outcome<Network> {
    Network::parse(call.text(0)).ok_or_else(|| failed(NOT_A_RANGE))
}

fn integer(call: &Call, at: usize) -> Outcome<IBig> {
    call.number(at).to_integer().ok_or_else(|| failed(format!("argument {} must be a whole number", at + 1)))
}

fn contains(call: &Call) -> Outcome<Value> {
    let (outer, written) = (network(call)?, call.text(1));
    let as_host = || Network::parse(&format!("{written}/{}", if written.contains(':') { 128 } else { 32 }));
    let inner = Network::parse(written).or_else(as_host);
    let inner = inner.ok_or_else(|| failed("the second argument must be an address or an address range"))?;
    let [outer, inner] = [outer, inner].map(Network::unmapped);
    if outer.bits != inner.bits {
        return Err(failed("one argument is IPv4, and the other IPv6"));
    }
    Ok(Value::bool(inner.prefix >= outer.prefix && inner.first & !ones(outer.host_bits()) == outer.first))
}

/// A negative number counts back from the end of the range.
fn host(call: &Call) -> Outcome<Value> {
    let (number, network) = (integer(call, 1)?, network(call)?);
    let number = if number < IBig::ZERO { number + (IBig::ONE << network.host_bits() as usize) } else { number };
    let number = u128::try_from(number).ok().filter(|number| *number <= ones(network.host_bits()));
    let number = number.ok_or_else(|| failed(format!("a /{} range has no host of that number", network.prefix)))?;
    text(network.address(network.first | number))
}

fn netmask(call: &Call) -> Outcome<Value> {
    let network = network(call)?;
    if network.bits == 128 && Ipv6Addr::from_bits(network.first).to_ipv4_mapped().is_none() {
        return Err(failed("an IPv6 range has no netmask"));
    }
    text(network.address(!ones(network.host_bits())))
}

fn subnet(call: &Call) -> Outcome<Value> {
    let (more, number, network) = (call.whole(1)?, integer(call, 2)?, network(call)?);
    if more > network.host_bits().into() {
        return Err(failed(format!("a /{} range has no room for {more} more bits", network.prefix)));
    }
    if more >= 0 && number >= IBig::ONE << more as usize {
        return Err(failed(format!("with {more} more bits, the subnets are numbered from 0 to {}", ones(more as u32))));
    }
    // Terraform lets negative arguments through, and gives an address that means nothing.
    let Ok(prefix) = u32::try_from(i64::from(network.prefix) + more) else { return text("<nil>") };
    let subnet = Network { prefix, ..network };
    let moved = IBig::from(network.first) | number << subnet.host_bits() as usize;
    let first = u128::try_from(moved.unsigned_abs()).ok().filter(|first| *first <= ones(network.bits));
    text(Network { first: first.ok_or_else(|| failed("the subnet number is out of range"))?, ..subnet }.written())
}

/// Each subnet starts at the first free address that its size allows.
fn subnets(call: &Call) -> Outcome<Value> {
    let network = Network::parse(call.text(0)).ok_or_else(|| invalid(0, NOT_A_RANGE))?;
    let last = network.first | ones(network.host_bits());
    let mut free = Some(network.first);
    let mut ranges = Vec::new();
    for at in 1..call.arguments.len() {
        let most = network.host_bits().min(32);
        let more = call.number(at).to_i64().filter(|more| (1..=most.into()).contains(more));
        let more = more.ok_or_else(|| invalid(at, format!("a whole number from 1 to {most} is required")))?;
        let subnet = Network { prefix: network.prefix + more as u32, ..network };
        let span = ones(subnet.host_bits());
        let first = free.and_then(|free| free.checked_add(span)).map(|end| end & !span);
        // Terraform finds no room in a range that starts at address zero.
        let first = first.filter(|first| *first <= last && network.first > 0);
        let first = first.ok_or_else(|| invalid(at, format!("the range has no room left for a /{}", subnet.prefix)))?;
        ranges.push(Value::string(Network { first, ..subnet }.written()));
        free = (first | span).checked_add(1);
    }
    Ok(Value::list(Type::String, ranges))
}
