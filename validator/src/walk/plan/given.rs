//! The values that a user states for what only a provider, or a download, could tell.

use rustc_hash::FxHashMap;

use super::address_in;
use super::planner::ModuleInstance;
use crate::config::{Address, InstanceKey};
use crate::diagnostic::{Diagnostic, Diagnostics, PlanCode, closest};
use crate::eval::Target;
use crate::functions::decode_json;
use crate::resolve::ResolvedModule;
use crate::value::Fields;

/// By address, in its usual spelling.
pub(super) struct Given(FxHashMap<String, Fields>);

impl Given {
    pub(super) fn read(entries: &[(String, String)], root: &ResolvedModule, out: &mut Diagnostics) -> Self {
        let mut given: FxHashMap<String, Fields> = FxHashMap::default();
        for (address, json) in entries {
            let fields = decode_json(json).and_then(|value| value.fields().cloned());
            match (declared(address, root), fields) {
                (Ok(address), Some(fields)) => given.entry(address).or_default().extend(fields),
                (found, _) => {
                    let problem =
                        found.err().unwrap_or_else(|| "its value must be a mapping of names to values".into());
                    let error = Diagnostic::error(PlanCode::InvalidGiven, None);
                    out.push(error.detail(format!("`{address}` is given, but {problem}.")).met_in_plan(None));
                }
            }
        }
        Self(given)
    }

    /// For one instance. An address with keys wins over one without.
    pub(super) fn of(&self, module: &ModuleInstance, target: &Target, key: Option<&InstanceKey>) -> Fields {
        if self.0.is_empty() {
            return Fields::new();
        }
        let spellings = [(&*module.path, None), (&module.address, None), (&module.path, key), (&module.address, key)];
        let found = spellings.into_iter().filter_map(|(module, key)| self.0.get(&address_in(module, target, key)));
        found.flat_map(Fields::clone).collect()
    }
}

/// The address in its usual spelling, or why it names nothing that can be given.
fn declared(text: &str, root: &ResolvedModule) -> Result<String, String> {
    let address = Address::read(text).ok_or("that is not the address of a data source, a resource or a module")?;
    let mut module = root;
    for (at, call) in address.calls.iter().enumerate() {
        let is_last = at + 1 == address.calls.len() && address.resource.is_none();
        module = match module.children.get(call) {
            _ if !module.module.calls.contains_key(call) => return Err(format!("there is no module call `{call}`")),
            Some(_) if is_last => return Err("that module is installed, so its outputs are worked out".into()),
            Some(child) => child,
            None if is_last => module,
            None => return Err(format!("`{call}` is not installed, so only its outputs can be given")),
        };
    }
    if let Some(resource) = address.resource.filter(|it| !module.module.resources.contains_key(it)) {
        let meant = closest(&resource.to_string(), module.module.resources.keys().map(ToString::to_string));
        return Err(format!(
            "no block declares it{}",
            meant.map(|it| format!(" (did you mean `{it}`?)")).unwrap_or_default()
        ));
    }
    Ok(address.canonical.unwrap_or_default())
}
