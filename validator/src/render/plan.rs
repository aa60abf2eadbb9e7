//! A plan as users see it: its report, its instances and its outputs, as text or JSON.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::value::RawValue;

use super::{Report, json, printable};
use crate::config::InstanceKey;
use crate::schema::Mode;
use crate::value::{Data, Fields, Marks, OTHER_ATTRIBUTES, Value};
use crate::walk::{Action, Assertion, Change, Planned};

/// The first plan of a configuration, from an empty state. One with errors has no instances, outputs or assertions.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) report: Report,
    pub(crate) planned: Planned,
}

impl Plan {
    /// What `validate` finds, and then what only the plan does.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// How each of the assertions came out, in the order in which they were given.
    pub fn assertions(&self) -> &[Assertion] {
        &self.planned.assertions
    }

    /// How many instances are to be created, imported or read at apply.
    pub fn instance_count(&self) -> usize {
        self.planned.changes.len()
    }

    /// The instances by module, each with the arguments that it sets, and then the outputs. Empty if there is neither.
    pub fn render_changes(&self) -> String {
        let assignments = |fields: &Fields, indent: usize| -> String {
            fields.iter().map(|(name, value)| format!("{:indent$}{name} = {}\n", "", value.written(indent))).collect()
        };
        let mut sections = Vec::new();
        for changes in self.planned.changes.chunk_by(|a, b| a.module == b.module) {
            let module = &*changes[0].module;
            let mut text = format!("{}:\n", if module.is_empty() { "Root module" } else { module });
            for change in changes {
                let key = change.key.as_ref().map(ToString::to_string).unwrap_or_default();
                let note = match change.action {
                    Action::Create => "",
                    Action::Read => " (read at apply)",
                    Action::Import => " (imported)",
                };
                text += &format!("  {}{key}{note}\n", change.resource);
                text.extend(change.arguments.fields().map(|fields| assignments(fields, 4)));
            }
            sections.push(text);
        }
        if !self.planned.outputs.is_empty() {
            sections.push(format!("Outputs:\n{}", assignments(&self.planned.outputs, 2)));
        }
        printable(&sections.join("\n")).into_owned()
    }

    /// [`Report::to_json`], plus `resource_changes` and `output_changes` as `terraform show -json` gives them.
    pub fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct Whole<'a> {
            #[serde(flatten)]
            report: serde_json::Value,
            resource_changes: Vec<ResourceChange<'a>>,
            output_changes: std::collections::BTreeMap<&'a str, ValueChange<'a>>,
        }
        let outputs = self.planned.outputs.iter();
        json::to_text(&Whole {
            report: json::object(&self.report),
            resource_changes: self.planned.changes.iter().map(ResourceChange::new).collect(),
            output_changes: outputs.map(|(name, value)| (name.as_str(), ValueChange::new("create", value))).collect(),
        })
    }
}

#[derive(serde::Serialize)]
struct ResourceChange<'a> {
    address: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    module_address: &'a str,
    mode: &'static str,
    r#type: &'a str,
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<serde_json::Value>,
    change: ValueChange<'a>,
}

impl<'a> ResourceChange<'a> {
    fn new(change: &'a Change) -> Self {
        let action = match change.action {
            Action::Create => "create",
            Action::Read => "read",
            // Only the object itself could tell whether it needs changing.
            Action::Import => "update",
        };
        Self {
            address: change.address(),
            module_address: &change.module,
            mode: if change.resource.mode == Mode::Data { "data" } else { "managed" },
            r#type: &change.resource.kind,
            name: &change.resource.name,
            index: change.key.as_ref().map(|key| match key {
                InstanceKey::Index(index) => (*index).into(),
                InstanceKey::Name(name) => name.as_str().into(),
            }),
            change: ValueChange::new(action, &change.value),
        }
    }
}

#[derive(serde::Serialize)]
struct ValueChange<'a> {
    actions: [&'static str; 1],
    before: (),
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Json<'a>>,
    after_unknown: Json<'a>,
    after_sensitive: Json<'a>,
}

impl<'a> ValueChange<'a> {
    fn new(action: &'static str, value: &'a Value) -> Self {
        Self {
            actions: [action],
            before: (),
            after: value.is_known().then_some(Json(value, Aspect::Known)),
            after_unknown: Json(value, Aspect::Unknown),
            after_sensitive: Json(value, Aspect::Sensitive),
        }
    }
}

/// JSON gives a value as three trees: what is known of it, where it is unknown, and where sensitive.
#[derive(Clone, Copy, PartialEq)]
enum Aspect {
    Known,
    Unknown,
    Sensitive,
}

#[derive(Clone, Copy)]
struct Json<'a>(&'a Value, Aspect);

impl Json<'_> {
    /// `true` or `false`, where that says all that there is to say of this part.
    fn flag(self) -> Option<bool> {
        let Self(value, aspect) = self;
        let is_set = match aspect {
            Aspect::Known => return None,
            Aspect::Unknown => !value.is_known(),
            Aspect::Sensitive => value.marks().has(Marks::SENSITIVE),
        };
        (is_set || value.len().is_none()).then_some(is_set)
    }

    fn is_left_out(self) -> bool {
        self.flag() == Some(false) || self.1 == Aspect::Known && !self.0.is_known()
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(flag) = self.flag() {
            return serializer.serialize_bool(flag);
        }
        match self.0.data() {
            Data::Bool(value) => serializer.serialize_bool(*value),
            Data::String(text) => serializer.serialize_str(text),
            // Numbers keep all their digits. JSON has no infinity.
            Data::Number(number) if number.is_writable() => {
                RawValue::from_string(number.to_string()).ok().serialize(serializer)
            }
            Data::Number(_) | Data::Null(_) | Data::Unknown(..) => serializer.serialize_none(),
            Data::List(items) | Data::Set(items) | Data::Tuple(items) => {
                serializer.collect_seq(items.iter().map(|item| Json(item, self.1)))
            }
            Data::Map(fields) | Data::Object(fields) => {
                let mut map = serializer.serialize_map(None)?;
                for (name, part) in fields.iter().map(|(name, value)| (name, Json(value, self.1))) {
                    if name != OTHER_ATTRIBUTES && !part.is_left_out() {
                        map.serialize_entry(name.as_str(), &part)?;
                    }
                }
                map.end()
            }
        }
    }
}
