//! Functions that Terraform still knows by name, only to refuse each call.

use super::call::failed;
use super::declare::{Function, any, generic};

pub(super) static FUNCTIONS: &[Function] = &[removed("list"), removed("map")];

const fn removed(name: &'static str) -> Function {
    generic(name, &[], |_| Err(failed("it was removed in Terraform 0.15")), |call| Ok(call.unknown()))
        .variadic(any("vals").as_given())
}
