//! The rules for `moved`, `removed` and `import` blocks that need the plan's instances, but no state.

use rustc_hash::{FxHashMap, FxHashSet};

use super::planner::Planner;
use super::{Action, address_in};
use crate::config::{Address, Import, InstanceKey, Move, Removal};
use crate::decode::Site;
use crate::diagnostic::{Diagnostic, Diagnostics, LinkCode, PlanCode};
use crate::dialect::Behaviour;
use crate::eval::Target;
use crate::eval::written::native;
use crate::resolve::ResolvedModule;
use crate::source::Span;
use crate::syntax::{Expr, ExprKind, StepKind};
use crate::walk::import;
use crate::walk::instance::Place;

/// One `moved` block, as it stands in one module instance.
struct Statement<'a> {
    from: String,
    to: String,
    block: &'a Move,
}

impl Planner<'_> {
    pub(super) fn check_refactoring(&mut self) {
        let root = self.modules[0].clone();
        let mut out = Vec::new();
        check_removals(root.instance.resolved, &mut FxHashSet::default(), &mut out);
        self.check_moves(&mut out);
        if !root.instance.resolved.module.imports.is_empty() {
            let changes = self.changes.iter().enumerate().filter(|(_, change)| change.action == Action::Create);
            let planned = changes.map(|(at, change)| (change.address(), at)).collect();
            let is_sound = !self.findings.has_errors();
            for block in &root.instance.resolved.module.imports {
                self.check_import(&root.instance.place().passing_on(), block, &planned, is_sound, &mut out);
            }
        }
        out.into_iter().for_each(|error| self.findings.add(vec![error], ""));
    }

    fn check_moves(&self, out: &mut Diagnostics) {
        let mut statements = Vec::new();
        for module in &self.modules {
            let whole =
                |address: &Address| address_in(&module.address, address.canonical.as_deref().unwrap_or_default(), None);
            let moves = module.instance.resolved.module.moves.iter();
            statements.extend(moves.map(|block| Statement { from: whole(&block.from), to: whole(&block.to), block }));
        }
        if statements.is_empty() {
            return;
        }
        let mut instances: FxHashSet<String> = self.changes.iter().map(|change| change.address()).collect();
        let mut declared: FxHashMap<String, Span> = FxHashMap::default();
        for module in &self.modules {
            let blocks = module.instance.resolved.module;
            let resources = blocks.resources.values().map(|it| (Target::from(&it.address), it.header));
            let calls = blocks.calls.values().map(|it| (Target::Module(it.name.text.clone()), it.header));
            declared
                .extend(resources.chain(calls).map(|(name, header)| (address_in(&module.address, name, None), header)));
            instances.insert(module.address.to_string());
        }
        let (mut by_source, mut by_destination) = (FxHashMap::default(), FxHashMap::default());
        for statement @ Statement { from, to, block } in &statements {
            let error = |code| Diagnostic::error(code, block.header);
            if from == to {
                let error = error(PlanCode::InvalidMove).summary("Redundant move statement");
                out.push(error.detail(format!("This moves `{from}` to where it is.")).help("remove the block"));
                continue;
            }
            // With a key on either side, the block moves one instance; otherwise all of them.
            let is_instance = from.ends_with(']') || to.ends_with(']');
            if if is_instance { instances.contains(from) } else { declared.contains_key(from) } {
                let error = error(PlanCode::StillDeclared)
                    .detail(format!("`{from}` is said to have moved, and the configuration still has it."))
                    .help(format!("declare it as `{to}` instead, or remove this block"));
                out.push(declared.get(from).into_iter().fold(error, |error, at| error.related(*at, "declared here")));
            }
            for earlier in [by_source.entry(from).or_insert(statement), by_destination.entry(to).or_insert(statement)] {
                if (&earlier.from, &earlier.to) != (from, to) {
                    let detail = format!(
                        "This moves `{from}` to `{to}`, and another block `{}` to `{}`.",
                        earlier.from, earlier.to
                    );
                    let error = error(PlanCode::InvalidMove).detail(detail).related(earlier.block.header, "the other");
                    out.push(
                        error.help("an object can move to one place, and a place take one object; chain the moves"),
                    );
                }
            }
        }
        out.extend(cycle(&statements, &by_source));
    }

    /// After an error an instance may be missing from the plan, so nothing is said of those unless it `is_sound`.
    fn check_import(
        &mut self,
        place: &Place,
        block: &Import,
        planned: &FxHashMap<String, usize>,
        is_sound: bool,
        out: &mut Diagnostics,
    ) {
        let (Some(to), Some(target)) = (&block.to, &block.target) else { return };
        let elements =
            block.for_each.as_ref().map(|expr| import::elements(place, expr, &mut Vec::new()).unwrap_or_default());
        for each in elements.map_or(vec![None], |elements| elements.into_iter().map(Some).collect()) {
            let Some(address) = instance_address(native(to), &place.with(|scope| scope.each = each), out) else {
                continue;
            };
            let mut prefixes = address.match_indices(['.', '[']).map(|(end, _)| &address[..end]).chain([&*address]);
            match planned.get(&address) {
                Some(&at) => self.changes[at].action = Action::Import,
                None if !is_sound || prefixes.any(|prefix| self.unexpanded.contains(prefix)) => {}
                None => out.push(
                    Diagnostic::error(LinkCode::ImportTarget, target.span)
                        .detail(format!("The configuration has no instance `{address}` to import into."))
                        .help("declare it, or have its `count` or `for_each` give that key"),
                ),
            }
        }
    }
}

/// The first chain of moves that comes round.
fn cycle(statements: &[Statement], by_source: &FxHashMap<&String, &Statement>) -> Option<Diagnostic> {
    let mut reached_from: FxHashMap<&String, usize> = FxHashMap::default();
    for (start, first) in statements.iter().enumerate() {
        let mut at = &first.from;
        while let Some(statement) = by_source.get(at) {
            match reached_from.insert(at, start) {
                None => at = &statement.to,
                Some(earlier) if earlier != start => break,
                Some(_) => {
                    let error = Diagnostic::error(PlanCode::InvalidMove, statement.block.header)
                        .summary("Cyclic dependency in move statements")
                        .detail(format!(
                            "A chain of moves leads from `{at}` back to it, so the object ends up nowhere."
                        ));
                    return Some(error.help("remove the block for the older move"));
                }
            }
        }
    }
    None
}

/// `None` where a key is not known.
fn instance_address(to: &Expr, place: &Place, out: &mut Diagnostics) -> Option<String> {
    let ExprKind::Traversal(start, steps) = &to.kind else { return None };
    let ExprKind::Variable(root) = &start.kind else { return None };
    let mut address = root.to_string();
    for step in steps {
        address += &match &step.kind {
            StepKind::Attribute(name) => format!(".{name}"),
            StepKind::Index(key) | StepKind::LegacyIndex(key) => {
                InstanceKey::of(&place.evaluate(key, &[], out))?.to_string()
            }
            StepKind::AttributeSplat | StepKind::FullSplat => return None,
        };
    }
    Some(address.strip_prefix("resource.").unwrap_or(&address).into())
}

/// These go by what is declared, whether or not it has instances.
fn check_removals(resolved: &ResolvedModule, checked: &mut FxHashSet<*const ()>, out: &mut Diagnostics) {
    out.extend(resolved.module.removals.iter().filter_map(|removal| still_declared(removal, resolved)));
    for child in resolved.children.values() {
        if checked.insert(std::rc::Rc::as_ptr(child).cast()) {
            check_removals(child, checked, out);
        }
    }
}

fn still_declared(Removal { header, from }: &Removal, mut resolved: &ResolvedModule) -> Option<Diagnostic> {
    let (last, path) = match from.resource {
        Some(_) => (None, &from.calls[..]),
        None => from.calls.split_last().map(|(last, path)| (Some(last), path))?,
    };
    for call in path {
        resolved = resolved.children.get(call)?;
    }
    let (kind, declared) = match last {
        Some(call) => ("module", resolved.module.calls.get(call)?.header),
        None => ("resource", resolved.module.resources.get(from.resource.as_ref()?)?.header),
    };
    let (span, other, label) = match resolved.module.dialect.does(Behaviour::BlamesHeader) {
        true => (*header, declared, "declared here"),
        false => (declared, *header, "removed here"),
    };
    let error = Diagnostic::error(PlanCode::StillDeclared, span)
        .summary(format!("Removed {kind} still exists"))
        .detail(format!("`{}` is said to have been removed, and it is still declared.", from.canonical.as_ref()?));
    Some(error.related(other, label).help(if span == declared {
        "delete this block, or the `removed` block"
    } else {
        "delete this block, or the declaration"
    }))
}
