//! Turns the top-level blocks of a folder's files into a module. One file for each kind of block.

mod address;
mod calls;
mod conditions;
mod encryption;
mod lifecycle;
mod overrides;
mod providers;
mod provisioners;
mod reader;
mod refactoring;
mod references;
mod requirements;
mod resources;
mod settings;
mod test_file;
mod values;

pub(crate) use address::Address;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

pub(super) use reader::{Layout, Reader};
pub(super) use requirements::invalid_constraint;

use super::{Module, ProviderConfig, Resource};
use crate::diagnostic::{ConfigCode, Diagnostic, closest};
use crate::dialect::{Dialect, Feature};
use crate::schema::Mode;
use crate::source::{Sources, Span, Text};
use crate::syntax::{Block, Body, Name};

const FILE: Layout = Layout::new("a configuration file")
    .blocks(&[
        ("terraform", &[]),
        ("required_providers", &[]),
        ("provider", &["name"]),
        ("variable", &["name"]),
        ("locals", &[]),
        ("output", &["name"]),
        ("module", &["name"]),
        ("resource", &["type", "name"]),
        ("data", &["type", "name"]),
        ("ephemeral", &["type", "name"]),
        ("action", &["type", "name"]),
        ("moved", &[]),
        ("removed", &[]),
        ("import", &[]),
        ("check", &["name"]),
    ])
    .features(&[
        ("moved", Feature::Moved),
        ("check", Feature::Check),
        ("import", Feature::Import),
        ("removed", Feature::Removed),
        ("ephemeral", Feature::Ephemeral),
        ("action", Feature::Actions),
    ]);

/// A module that is being read: first its primary files, then its override files.
pub(super) struct Builder<'a> {
    reader: Reader<'a>,
    module: Module,
    settings: settings::Settings,
    /// Where each provider configuration is in `module.providers`, by local name and alias.
    providers: BTreeMap<(Text, Option<Text>), usize>,
    /// The `import` blocks whose keys are all constant, by their address as written.
    imported: BTreeMap<String, Span>,
}

impl<'a> Builder<'a> {
    pub(super) fn new(folder: &str, sources: &'a Sources, dialect: Dialect) -> Self {
        Self {
            reader: Reader::new(sources, dialect),
            module: Module { folder: folder.into(), dialect, ..Module::default() },
            settings: settings::Settings::default(),
            providers: BTreeMap::new(),
            imported: BTreeMap::new(),
        }
    }

    /// `None` stands for a file that could not be read.
    pub(super) fn add_file(&mut self, file: Option<Body>, overriding: bool) {
        let Some(body) = file else {
            self.module.damaged = true;
            return;
        };
        self.reader.overriding = overriding;
        self.module.damaged |= body.damaged;
        for block in &body.damaged_blocks {
            self.lose(&block.kind.text, &block.labels);
        }
        let layout = FILE.in_dialect(self.module.dialect);
        for block in body.blocks.iter().filter(|block| !layout.fits(block)) {
            let meant = closest(&block.kind.text, FILE.block_kinds()).unwrap_or(&block.kind.text);
            self.lose(meant, &block.labels);
        }
        let mut settings = settings::Settings::default();
        for block in &self.reader.content(&body, &FILE).blocks {
            match block.kind.text.as_str() {
                "terraform" => self.reader.settings(block, &mut settings),
                "required_providers" => {
                    self.reader.top_level_requirements(block);
                    self.lose("terraform", &[]);
                }
                _ if overriding => self.override_with(block),
                _ => self.declare(block),
            }
        }
        if overriding {
            self.reader.override_settings(&mut self.settings, settings);
        } else {
            self.settings.append(settings);
        }
    }

    pub(super) fn finish(mut self) -> Module {
        self.reader.finish_settings(self.settings, &mut self.module);
        self.reader.check_import_providers(&self.module);
        self.reader.check_triggered_actions(&self.module);
        (self.module.diagnostics, self.module.features) = (self.reader.out, self.reader.features);
        self.module
    }

    /// Notes a top-level block that could not be read, so that references to it stay quiet.
    fn lose(&mut self, kind: &str, labels: &[Name]) {
        let labels: Vec<&str> = labels.iter().map(|label| label.text.as_str()).collect();
        let address = match (kind, &labels[..]) {
            ("variable", [name, ..]) => format!("var.{name}"),
            ("output" | "module" | "provider", [name, ..]) => format!("{kind}.{name}"),
            ("resource", [resource, name, ..]) => format!("{resource}.{name}"),
            ("data" | "ephemeral" | "action", [resource, name, ..]) => format!("{kind}.{resource}.{name}"),
            ("terraform", _) => kind.into(),
            ("variable" | "output" | "module" | "provider" | "locals" | "check", _)
            | ("resource" | "data" | "ephemeral" | "action", _) => return self.module.damaged = true,
            _ => return,
        };
        self.module.lost.insert(address.into());
    }

    fn declare(&mut self, block: &Block) {
        let (reader, module) = (&mut self.reader, &mut self.module);
        let name = block.labels.first().map(|label| label.text.clone()).unwrap_or_default();
        let (first, summary, what) = match block.kind.text.as_str() {
            "variable" => {
                let first = insert(&mut module.variables, name.clone(), reader.variable(block), |first| first.header);
                (first, "Duplicate variable declaration".into(), "a variable")
            }
            "output" => {
                let first = insert(&mut module.outputs, name.clone(), reader.output(block), |first| first.header);
                (first, "Duplicate output definition".into(), "an output")
            }
            "module" => {
                let first = insert(&mut module.calls, name.clone(), reader.call(block), |first| first.header);
                (first, "Duplicate module call".into(), "a module call")
            }
            "check" => {
                let (check, data) = reader.check(block);
                let first = insert(&mut module.checks, name.clone(), check, |first| first.header);
                data.into_iter().for_each(|data| self.declare_resource(data));
                (first, format!("Duplicate check {name:?} configuration"), "a check")
            }
            _ => return self.declare_other(block),
        };
        if let Some(first) = first {
            self.reader.out.push(duplicate(block.header, first, summary, &format!("{what} named `{name}`")));
        }
    }

    fn declare_other(&mut self, block: &Block) {
        match block.kind.text.as_str() {
            "locals" => self.declare_locals(block),
            "provider" => {
                if let Some(provider) = self.reader.provider(block) {
                    self.declare_provider(provider);
                } else {
                    self.lose("provider", &block.labels);
                }
            }
            "moved" => self.module.moves.extend(self.reader.moved(block)),
            "removed" => self.module.removals.extend(self.reader.removed(block)),
            "import" => self.module.imports.push(self.reader.import(block, &mut self.imported)),
            _ => {
                let resource = self.reader.resource(block);
                self.declare_resource(resource);
            }
        }
    }

    fn declare_locals(&mut self, block: &Block) {
        self.module.damaged |= block.body.damaged;
        self.module.lost.extend(block.body.blocks.iter().map(|nested| format!("local.{}", nested.kind.text).into()));
        for local in self.reader.locals(block) {
            let name = local.name.clone();
            if let Some(first) = insert(&mut self.module.locals, name.text.clone(), local, |first| first.name.span) {
                let what = format!("a local value named `{}`", name.text);
                self.reader.out.push(duplicate(name.span, first, "Duplicate local value definition".into(), &what));
            }
        }
    }

    fn declare_resource(&mut self, resource: Resource) {
        let (address, header) = (resource.address.clone(), resource.header);
        if let Some(first) = insert(&mut self.module.resources, address.clone(), resource, |first| first.header) {
            let summary = format!("Duplicate {} {:?} configuration", block_kind(address.mode), address.kind);
            self.reader.out.push(duplicate(header, first, summary, &format!("`{address}`")));
        }
    }

    fn declare_provider(&mut self, provider: ProviderConfig) {
        let key = (provider.name.local_name.clone(), provider.name.alias.clone());
        match insert(&mut self.providers, key, self.module.providers.len(), |&at| self.module.providers[at].header) {
            None => self.module.providers.push(provider),
            Some(first) => {
                let what = format!("a configuration for `{}`", provider.name);
                self.reader.out.push(
                    duplicate(provider.header, first, "Duplicate provider configuration".into(), &what)
                        .help("to keep both, give this one an alias of its own:\nalias = \"second\""),
                );
            }
        }
    }
}

/// The keyword that opens a block of this mode.
fn block_kind(mode: Mode) -> &'static str {
    match mode {
        Mode::Managed => "resource",
        Mode::Data => "data",
        Mode::Ephemeral => "ephemeral",
        Mode::Action => "action",
    }
}

/// Adds a declaration, unless its key is taken: then says where the first one is.
fn insert<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: V, place: impl Fn(&V) -> Span) -> Option<Span> {
    match map.entry(key) {
        Entry::Occupied(first) => Some(place(first.get())),
        Entry::Vacant(free) => {
            free.insert(value);
            None
        }
    }
}

fn duplicate(second: Span, first: Span, summary: String, what: &str) -> Diagnostic {
    Diagnostic::error(ConfigCode::Duplicate, second)
        .summary(summary)
        .detail(format!("This module already declares {what}."))
        .related(first, "first declared here")
        .help("rename or remove one of the two")
}
