//! A resource that refers to itself. `validate` warns of that; what Terraform says at plan depends on the instances.

use super::address_in;
use crate::diagnostic::{CheckCode, Diagnostic, Diagnostics};
use crate::eval::Target;
use crate::walk::repetition::Element;

/// The headline of a cycle names no more instances than these.
const MOST_NAMED: usize = 20;

/// A reference with a key is a mistake only in the instance that has the key.
pub(super) fn allow_other_keys(target: &Target, element: &Element, out: &mut Diagnostics) {
    let is_own = |name: &str| [None, element.key.as_ref()].into_iter().any(|key| name == address_in("", target, key));
    out.retain(|error| named(error).is_none_or(is_own));
}

/// A reference without a key is to every instance, so several of them wait for each other.
pub(super) fn name_cycle(module: &str, target: &Target, elements: &[Element], out: &mut Diagnostics) {
    for error in out.iter_mut().filter(|it| elements.len() > 1 && named(it).is_some_and(|it| it == target.to_string()))
    {
        let members = elements.iter().take(MOST_NAMED).map(|it| address_in(module, target, it.key.as_ref()));
        error.0.summary = format!("Cycle: {}", members.collect::<Vec<_>>().join(", ")).into();
    }
}

fn named(error: &Diagnostic) -> Option<&str> {
    let subject = error.0.subject.as_ref().filter(|_| error.0.code == CheckCode::SelfReference.into())?;
    Some(&subject.name)
}
