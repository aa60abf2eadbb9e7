//! What a provider's own code demands of a configuration, beyond its schema. The harness learns it by asking.
//!
//! Every rule is a necessary condition: what breaks it the provider refuses, and what keeps it may still be refused.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// In a headline: the value as it is.
pub const VALUE: &str = "{value}";
/// In a headline: the length of the prefix, if the value is a CIDR block.
pub const PREFIX: &str = "{prefix}";
/// In a headline: the argument's path, as in `rule.0.port`.
pub const PATH: &str = "{path}";
/// In a headline: that path with the index or key of the element, as in `rule.0.ports.2`.
pub const ELEMENT: &str = "{element}";
/// In a headline: the key of a map's element.
pub const KEY: &str = "{key}";
/// In a headline: the last name in that path.
pub const NAME: &str = "{name}";

/// The rules of one resource type or provider block.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TypeRules {
    /// It is built on the older SDK, which checks no argument or block with an unknown anywhere inside.
    pub older_sdk: bool,
    /// Its distinct blocks, each after those it holds.
    pub blocks: Vec<BlockRules>,
}

/// The rules of a block, or of an object in an argument.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BlockRules {
    /// For each string or number in an argument, whether it stands alone or in a collection.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub values: BTreeMap<String, Vec<Check>>,
    /// For the number of an argument's elements, or of the blocks of a type.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub sizes: BTreeMap<String, Vec<Check>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub relations: Vec<Relation>,
    /// Places in the [`TypeRules`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub nested: BTreeMap<String, usize>,
}

/// A value must pass one of the tests.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub any_of: Vec<Test>,
    /// The provider's, with [`VALUE`], [`PREFIX`], [`PATH`], [`ELEMENT`], [`KEY`] and [`NAME`] in it.
    pub headline: String,
}

/// A condition on a string, or on a number written in decimal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    OneOf(Vec<String>),
    OneOfAnyCase(Vec<String>),
    /// Least and most.
    Range(Option<f64>, Option<f64>),
    MultipleOf(u64),
    /// Least in bytes, and most in characters: providers count either way.
    Length(usize, Option<usize>),
    /// It holds more than white space.
    NotBlank,
    /// In RE2's syntax.
    Pattern(String),
    Format(Format),
    /// The least and most bits in the prefix of a CIDR block.
    PrefixLength(u8, u8),
    /// None of these characters stands at that place.
    Without(String, Position),
    /// It does not hold this text.
    Lacks(String),
    ResourceId(ResourceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Position {
    Anywhere,
    First,
    Inside,
    Last,
}

/// An Azure resource id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResourceId {
    /// Its segments, with [`ResourceId::ANY`] for each that may be anything.
    pub template: String,
    pub any_case: bool,
    /// It may have another number of segments.
    pub open: bool,
}

impl ResourceId {
    pub const ANY: &str = "*";
}

/// Each is read as leniently as any provider reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Ipv4,
    Ip,
    /// A CIDR block whose host bits are zero.
    Network,
    Cidr,
    /// An ARN with a well-formed partition, region and account.
    AwsArn,
    Arn,
    AwsRegion,
    AwsAccount,
    Uuid,
    /// Also in braces, as a URN, or without hyphens.
    LooseUuid,
    Json,
    Timestamp,
    Date,
    TimeOfDay,
    TimeWindow,
    Duration,
    IsoDuration,
    IamMember,
    Url,
    Email,
    Base64,
    Integer,
    Boolean,
    Quantity,
    /// Letters only. The provider may take some such word, and has not said which.
    Keyword,
}

/// Which arguments and blocks may be set together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relation {
    pub kind: RelationKind,
    /// Paths from this block: `a`, `b/c`, `../d`.
    pub members: Vec<String>,
    /// The arguments of this block at which the provider reports it. An empty name is the block itself.
    pub owners: Vec<String>,
    pub headline: String,
    /// An empty or zero value may count as not set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unless_blank: bool,
    /// An owner that is unknown counts as set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub even_unknown: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RelationKind {
    /// With `AtMostOne` of the same members, this is "exactly one of".
    AtLeastOne,
    /// With two members, this is "conflicts with".
    AtMostOne,
    /// An owner that is set needs all the members.
    RequiredWith,
}
