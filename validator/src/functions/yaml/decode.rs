//! Turns YAML events into a value, reading plain scalars as Terraform does.

use dashu_int::IBig;
use rustc_hash::FxHashMap;

use super::events::{Event, NodeKind, Parser, Style};

use crate::functions::call::{CallError, Outcome, failed, room_for};
use crate::functions::encoding::from_base64;
use crate::functions::{MAX_DOCUMENT_DEPTH, time};
use crate::value::{Fields, Number, Type, Value, convert};

const STANDARD_TAG: &str = "tag:yaml.org,2002:";

pub(super) fn document(text: &str) -> Outcome<Value> {
    let mut reader = Reader { parser: Parser::new(text), anchors: FxHashMap::default(), size: 0 };
    reader.next()?;
    if !matches!(reader.next()?, Event::DocumentStart) {
        return Err(failed("the text holds no YAML document"));
    }
    let value = reader.node(0)?.ok_or_else(|| failed("the document is empty"))?;
    reader.next()?;
    if matches!(reader.next()?, Event::StreamEnd) {
        Ok(value)
    } else {
        Err(failed("the text holds several YAML documents"))
    }
}

struct Reader<'a> {
    parser: Parser<'a>,
    /// `None` while the node is still being read.
    anchors: FxHashMap<String, Option<Value>>,
    /// Of all that has been read, with an alias counted as a copy.
    size: usize,
}

impl Reader<'_> {
    fn next(&mut self) -> Outcome<Event> {
        self.parser.next().map_err(|(problem, line)| failed(format!("line {line} is not valid YAML: {problem}")))
    }

    /// `None` at the end of a sequence or mapping.
    fn node(&mut self, depth: usize) -> Outcome<Option<Value>> {
        if depth > MAX_DOCUMENT_DEPTH {
            return Err(CallError::TooDeep);
        }
        let (anchor, value) = match self.next()? {
            Event::Alias(anchor) => {
                let value = self.anchors.get(&anchor).cloned().flatten();
                let value = value.ok_or_else(|| failed("an alias names no anchor that is complete before it"))?;
                self.size += value.size();
                (None, value)
            }
            Event::Node { anchor, tag, kind: NodeKind::Scalar(value, style) } => {
                (anchor, scalar(&value, tag.as_deref(), style)?)
            }
            Event::Node { anchor, tag, kind: NodeKind::Sequence } => {
                self.begin(anchor.as_deref(), tag.as_deref(), "seq")?;
                let items = std::iter::from_fn(|| self.node(depth + 1).transpose());
                (anchor, Value::tuple(items.collect::<Outcome<_>>()?))
            }
            Event::Node { anchor, tag, kind: NodeKind::Mapping } => {
                self.begin(anchor.as_deref(), tag.as_deref(), "map")?;
                (anchor, self.mapping(depth + 1)?)
            }
            _ => return Ok(None),
        };
        self.size += 1;
        room_for(self.size)?;
        self.anchors.extend(anchor.map(|anchor| (anchor, Some(value.clone()))));
        Ok(Some(value))
    }

    fn begin(&mut self, anchor: Option<&str>, tag: Option<&str>, kind: &str) -> Outcome<()> {
        self.anchors.extend(anchor.map(|anchor| (anchor.into(), None)));
        match tag {
            Some(tag) if tag.strip_prefix(STANDARD_TAG) != Some(kind) => Err(unsupported(tag)),
            _ => Ok(()),
        }
    }

    /// Of two equal keys the later wins, whether it is written out or merged in.
    fn mapping(&mut self, depth: usize) -> Outcome<Value> {
        let mut fields = Fields::new();
        while let Some(key) = self.node(depth)? {
            let key = convert(&key, &Type::String).ok().and_then(|key| key.as_text().cloned());
            let key = key.ok_or_else(|| failed("a key must be a string, a number or a bool"))?;
            let value = self.node(depth)?.unwrap_or(Value::null(Type::Any));
            if key == "<<" {
                fields
                    .extend(value.fields().ok_or_else(|| failed("`<<` merges one mapping, and nothing else"))?.clone());
            } else {
                fields.insert(key, value);
            }
        }
        Ok(Value::object(fields))
    }
}

fn unsupported(tag: &str) -> CallError {
    failed(format!("Terraform does not support the tag {tag:?} here"))
}

fn scalar(text: &str, tag: Option<&str>, style: Style) -> Outcome<Value> {
    let kind = tag.map(|tag| tag.strip_prefix(STANDARD_TAG).ok_or_else(|| unsupported(tag))).transpose()?;
    let misfit = || failed("a value does not fit its tag");
    match kind {
        Some("binary") => from_base64(text).map(|_| Value::string(text)).ok_or_else(misfit),
        None if style != Style::Plain => Ok(Value::string(text)),
        Some("str") => Ok(Value::string(text)),
        Some("bool" | "int" | "float" | "null" | "timestamp") if style == Style::Quoted => Ok(Value::string(text)),
        _ if matches!(text, ".nan" | ".NaN" | ".NAN") => Err(failed("Terraform has no number for `.nan`")),
        None => Ok(plain(text).unwrap_or_else(|| Value::string(text))),
        Some("null") => Ok(plain(text).unwrap_or(Value::null(Type::Any))),
        Some("bool" | "int" | "float" | "timestamp") => plain(text).ok_or_else(misfit),
        Some(_) => Err(unsupported(tag.unwrap_or_default())),
    }
}

/// What a scalar stands for, if not for its own text.
fn plain(text: &str) -> Option<Value> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let in_base = |prefix, base| {
        let digits = text.strip_prefix(prefix).filter(|digits| digits.chars().all(|c| c.is_digit(base)))?;
        IBig::from_str_radix(digits, base).ok().map(Number::from_integer)
    };
    let number = match text {
        "" | "~" | "null" | "Null" | "NULL" => return Some(Value::null(Type::Any)),
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            return Some(Value::bool(true));
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            return Some(Value::bool(false));
        }
        _ if matches!(unsigned, ".inf" | ".Inf" | ".INF") => Number::parse(&text.replace('.', "").to_lowercase()),
        _ if text.contains(['p', 'P', 'n']) => None,
        _ => in_base("0x", 16).or_else(|| in_base("0o", 8)).or_else(|| Number::parse(text)),
    };
    number.map(Value::number).or_else(|| time::parse_yaml(text).map(|at| Value::string(time::timestamp(&at))))
}
