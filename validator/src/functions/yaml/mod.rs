//! `yamldecode` and `yamlencode`.

mod decode;
mod encode;
mod events;

use super::declare::{Function, Kind, any, fixed, string};
use crate::value::Value;

pub(super) static FUNCTIONS: &[Function] = &[
    fixed("yamldecode", &[string("src")], Kind::Any, |call| decode::document(call.text(0))).may_be_null(),
    fixed("yamlencode", &[any("value").null().undecided()], Kind::String, |call| {
        if call[0].is_wholly_known() { encode::document(&call[0]).map(Value::string) } else { Ok(call.unknown()) }
    })
    .may_be_null(),
];
