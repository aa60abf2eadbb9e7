//! Finds the module that each call names, within the limits on the depth and size of a tree.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Node;
use super::constants::Constants;
use super::early::Early;
use super::installed::Installed;
use super::source::ModuleSource;
use crate::config::read::invalid_constraint;
use crate::config::{Loader, Module, ModuleCall, ValidateOptions};
use crate::diagnostic::{ConfigCode, Diagnostic, Diagnostics, Fix, LinkCode, closest};
use crate::dialect::{Behaviour, Feature};
use crate::eval;
use crate::schema::Constraints;
use crate::source::{EntryKind, Span, Text, path};
use crate::syntax::Expr;

/// How many calls may lie between the root and a module.
const MAX_DEPTH: usize = 64;

/// How many calls a tree may have, counting each once for every way to reach it.
const MAX_CALLS: usize = 100_000;

/// What is known in a module before modules are installed.
pub(super) enum Known<'a> {
    Constants(Constants<'a>),
    Early(Early<'a>),
}

impl<'a> Known<'a> {
    fn of_child(&'a self, child: &'a Module, call: &'a ModuleCall, out: &mut Diagnostics) -> Self {
        match self {
            Self::Constants(constants) => Self::Constants(constants.of_child(child, call, out)),
            Self::Early(early) => Self::Early(early.of_child(child, call)),
        }
    }

    fn text(&self, expr: &Expr, argument: &str, out: &mut Diagnostics) -> Option<Option<Text>> {
        match self {
            Self::Constants(constants) => constants.text(expr, argument, out),
            Self::Early(early) => early.text(expr, argument, out),
        }
    }
}

/// The tree, and each distinct module in it. A tree past a limit is cut back to its root.
pub(super) fn follow(
    loader: &Loader,
    root: &Arc<Module>,
    options: &ValidateOptions,
    constants: &Known,
    out: &mut Diagnostics,
) -> (Arc<Node>, Vec<Arc<Module>>) {
    let mut follower = Follower {
        loader,
        options,
        installed: FxHashMap::default(),
        trail: Vec::new(),
        calls: 0,
        refusal: None,
        modules: BTreeMap::from([(root.folder.clone(), root.clone())]),
        nodes: FxHashMap::default(),
        out,
    };
    let children = follower.children(root, constants).unwrap_or_else(|refusal| {
        follower.out.push(refusal);
        BTreeMap::new()
    });
    let modules = follower.modules.into_values().collect();
    (Arc::new(Node { module: root.clone(), children }), modules)
}

struct Follower<'a> {
    loader: &'a Loader<'a>,
    options: &'a ValidateOptions,
    /// By the folder that `init` was run in. Each is read when a remote module is first looked for there.
    installed: FxHashMap<String, Installed>,
    /// The calls that lead to the module at hand.
    trail: Vec<Step>,
    calls: usize,
    /// Why no more calls can be followed.
    refusal: Option<Diagnostic>,
    modules: BTreeMap<String, Arc<Module>>,
    /// By the identity of the module, and of the nodes that it calls.
    nodes: FxHashMap<(*const Module, Vec<*const Node>), Arc<Node>>,
    out: &'a mut Diagnostics,
}

struct Step {
    caller: Arc<Module>,
    call: Text,
}

impl Follower<'_> {
    fn children(&mut self, module: &Arc<Module>, constants: &Known) -> Result<BTreeMap<Text, Arc<Node>>, Diagnostic> {
        if let Known::Early(early) = constants {
            early.check_providers(self.out);
        }
        if !self.trail.is_empty() && !module.dialect.has(Feature::ImportInModule) {
            self.out.extend(module.imports.iter().map(|import| {
                let error =
                    Diagnostic::error(ConfigCode::InvalidImport, import.header).summary("Invalid import configuration");
                module.dialect.lacking(Feature::ImportInModule, error)
            }));
        }
        let mut children = BTreeMap::new();
        for (name, call) in &module.calls {
            self.count(call)?;
            self.trail.push(Step { caller: module.clone(), call: name.clone() });
            if let Some(child) = self.load(module, call, constants) {
                let inner = constants.of_child(&child, call, self.out);
                let called = self.children(&child, &inner)?;
                let identity = (Arc::as_ptr(&child), called.values().map(Arc::as_ptr).collect());
                let node = || Arc::new(Node { children: called, module: child.clone() });
                children.insert(name.clone(), self.nodes.entry(identity).or_insert_with(node).clone());
            }
            self.trail.pop();
            self.refusal.take().map_or(Ok(()), Err)?;
        }
        Ok(children)
    }

    fn count(&mut self, call: &ModuleCall) -> Result<(), Diagnostic> {
        self.calls += 1;
        let limit = match (self.trail.len() >= MAX_DEPTH, self.calls > MAX_CALLS) {
            (true, _) => format!("Modules can be nested at most {MAX_DEPTH} calls deep, and this call goes deeper."),
            (_, true) => format!(
                "A tree can have at most {MAX_CALLS} module calls, counting each once for every way to reach it."
            ),
            _ => return Ok(()),
        };
        Err(Diagnostic::error(LinkCode::TooManyModules, call.header).detail(limit + " No called module was checked."))
    }

    fn load(&mut self, caller: &Module, call: &ModuleCall, constants: &Known) -> Option<Arc<Module>> {
        let expr = call.source.as_deref()?;
        let text = self.text(expr, "source", call, constants);
        let versions = match call.version.as_deref() {
            Some(version) => match self.text(version, "version", call, constants)? {
                Some(text) => {
                    let refuse = |problem: String| self.out.push(invalid_constraint(&problem, version.span));
                    Some(Constraints::parse(&text).map_err(refuse).ok()?)
                }
                None => None,
            },
            None => None,
        };
        let text = text?.unwrap_or_default();
        let source = ModuleSource::parse(&text, expr.span).map_err(|problem| self.out.push(problem)).ok()?;
        if versions.is_some() && !matches!(source, ModuleSource::Registry(_)) {
            self.out.push(source.refuse_version(expr.span));
        }
        let folder = match &source {
            ModuleSource::Local(relative) => path::join(&caller.folder, relative),
            remote => self.installed_folder(remote, versions.as_ref(), call)?,
        };
        let child = match self.loader.module(&folder) {
            Ok(child) => child,
            Err(problem @ (ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::PermissionDenied)) => {
                self.out.push(match source {
                    ModuleSource::Local(_) => self.not_found(&folder, &text, problem, expr.span),
                    _ => not_installed(call, "Its folder under `.terraform` is gone"),
                });
                return None;
            }
            // A loop of symbolic links ends like this, and there may be more ways into it than could ever be tried.
            Err(problem) => {
                let detail = format!("This folder cannot be read: {problem}. No called module was checked.");
                self.refusal = Some(Diagnostic::error(LinkCode::ModuleNotFound, expr.span).detail(detail));
                return None;
            }
        };
        if let Some(cycle) = self.cycle_to(&child, expr.span) {
            self.out.push(cycle);
            return None;
        }
        self.modules.entry(folder).or_insert_with(|| child.clone());
        Some(child)
    }

    fn text(&mut self, expr: &Expr, argument: &str, call: &ModuleCall, known: &Known) -> Option<Option<Text>> {
        let reported = self.out.len();
        let text = known.text(expr, argument, self.out);
        let is_unexplained = text.is_none() && self.out.len() == reported && !eval::references(expr).is_empty();
        if is_unexplained && self.options.may_get_more_values() {
            let warning = not_installed(call, &format!("Its `{argument}` needs a variable that has no value here"));
            self.out.push(warning.help("give the value with `-var` or `-var-file`"));
        }
        text
    }

    /// Looks among what was installed for the root, and then for each module on the way, had `init` been run there.
    fn installed_folder(
        &mut self,
        source: &ModuleSource,
        versions: Option<&Constraints>,
        call: &ModuleCall,
    ) -> Option<String> {
        let mut first_reason = None;
        for (depth, step) in self.trail.iter().enumerate() {
            let root = &step.caller.folder;
            let read = || Installed::read(self.loader.files, &self.options.data_file(root, "modules/modules.json"));
            let key = self.trail[depth..].iter().map(|step| step.call.as_str()).collect::<Vec<_>>().join(".");
            match self.installed.entry(root.clone()).or_insert_with(read).folder(&key, source, versions) {
                Ok(folder) => return Some(path::join(root, &folder)),
                Err(why) => first_reason = first_reason.or(Some(why)),
            }
        }
        self.out.extend(first_reason.map(|why| not_installed(call, why)));
        None
    }

    /// A module with `const` or early variables can be told where to stop, so only the limit on depth applies to it.
    fn cycle_to(&self, child: &Arc<Module>, span: Span) -> Option<Diagnostic> {
        let cycle = &self.trail[self.trail.iter().position(|step| Arc::ptr_eq(&step.caller, child))?..];
        let is_computed = |call: &ModuleCall| call.source.as_ref().is_some_and(|it| !eval::references(it).is_empty());
        let may_stop = |step: &Step| is_computed(&step.caller.calls[&step.call]);
        if child.variables.values().any(|variable| variable.constant)
            || child.dialect.does(Behaviour::EvaluatesEarly) && cycle.iter().any(may_stop)
        {
            return None;
        }
        let folders: Vec<&str> = cycle.iter().map(|step| step.caller.folder.as_str()).chain([&*child.folder]).collect();
        Some(
            Diagnostic::error(LinkCode::ModuleCycle, span)
                .detail(format!("These calls never end: `{}`.", folders.join("` calls `")))
                .help("`count = 0` does not stop a module from being loaded: move what both need into a module of its own"),
        )
    }

    fn not_found(&self, folder: &str, written: &str, problem: ErrorKind, span: Span) -> Diagnostic {
        let files = self.loader.files;
        let (before, last) = written.trim_end_matches('/').rsplit_once('/').unwrap_or((".", written));
        let siblings = files.list(&path::join(folder, "..")).unwrap_or_default();
        let siblings = siblings.iter().filter(|entry| entry.kind == EntryKind::Folder).map(|entry| &entry.name);
        let meant = closest(last, siblings)
            .map(|name| Fix::guess(format!("did you mean `{before}/{name}`?")).rename(span, last, name));
        let error = Diagnostic::error(LinkCode::ModuleNotFound, span);
        match files.kind(folder) {
            None => error
                .detail(format!("There is no folder `{folder}`."))
                .help("a local source starts from the folder of the file that it is written in")
                .fix(meant),
            Some(EntryKind::File) => error
                .detail(format!("`{folder}` is a file, and a module is a whole folder."))
                .help(format!("name the folder:\nsource = \"{before}/\"")),
            Some(EntryKind::Folder) => error.detail(format!("The folder `{folder}` cannot be read: {problem}.")),
        }
    }
}

fn not_installed(call: &ModuleCall, why: &str) -> Diagnostic {
    Diagnostic::warning(LinkCode::ModuleNotInstalled, call.header)
        .detail(format!("{why}, so this module's inputs are not checked and its outputs are unknown."))
        .help("run `terraform get` to download it")
}
