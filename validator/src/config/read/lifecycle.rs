//! The `lifecycle` block of a resource.

use super::references::parse_quoted;
use std::sync::Arc;

use super::reader::Content;
use super::references::{Dotted, attribute_names};
use super::{Layout, Reader, block_kind};
use crate::config::{ActionTrigger, Lifecycle, Module, ResourceAddress};
use crate::diagnostic::{ConfigCode, Diagnostic, Fix, LinkCode};
use crate::dialect::{Behaviour, Feature};
use crate::eval::written::{is_broken, keyword, native};
use crate::eval::{self, Reference, Target};
use crate::schema::Mode;
use crate::syntax::{Attribute, Block, Expr, ExprKind};

const LIFECYCLE: Layout = Layout::new("a `lifecycle` block")
    .optional(&["create_before_destroy", "prevent_destroy", "ignore_changes", "replace_triggered_by", "enabled"])
    .blocks(&[("precondition", &[]), ("postcondition", &[]), ("action_trigger", &[])])
    .features(&[
        ("precondition", Feature::Conditions),
        ("postcondition", Feature::Conditions),
        ("replace_triggered_by", Feature::ReplaceTriggeredBy),
        ("action_trigger", Feature::Actions),
        ("enabled", Feature::Enabled),
    ]);

const ACTION_TRIGGER: Layout =
    Layout::new("an `action_trigger` block").required(&["events", "actions"]).optional(&["condition"]);

const EVENTS: [&str; 4] = ["before_create", "after_create", "before_update", "after_update"];

impl Reader<'_> {
    /// Its `enabled` is given apart, since that belongs with `count` and `for_each`.
    pub(super) fn lifecycle(&mut self, block: &Block, owner: &ResourceAddress) -> (Lifecycle, Option<Attribute>) {
        let mut content = self.content(&block.body, &LIFECYCLE);
        let enabled = content.attributes.extract_if(.., |attribute| attribute.name.text == "enabled").next();
        let conditions = Lifecycle {
            preconditions: self.resource_conditions(&content, "precondition", owner),
            postconditions: self.resource_conditions(&content, "postcondition", owner),
            ..Lifecycle::default()
        };
        if owner.mode != Mode::Managed {
            self.refuse_managed_only(block, &content, owner.mode);
            return (conditions, enabled);
        }
        self.flag(&content, "create_before_destroy");
        self.flag(&content, "prevent_destroy");
        let lifecycle = Lifecycle {
            ignore_changes: content.get("ignore_changes").and_then(|attribute| self.ignore_changes(attribute)),
            replace_triggered_by: content.get("replace_triggered_by").and_then(|list| self.replace_triggers(list)),
            action_triggers: content.all("action_trigger").map(|block| self.action_trigger(block)).collect(),
            ..conditions
        };
        (lifecycle, enabled)
    }

    fn refuse_managed_only(&mut self, lifecycle: &Block, content: &Content, mode: Mode) {
        let owner = block_kind(mode);
        let blames_block = mode == Mode::Ephemeral && self.dialect.does(Behaviour::BlamesHeader);
        let arguments = content.attributes.iter().map(|attribute| (&attribute.name, "argument"));
        let blocks = content.all("action_trigger").map(|block| (&block.kind, "nested block"));
        for (name, what) in arguments.chain(blocks) {
            self.out.push(
                Diagnostic::error(ConfigCode::Misplaced, if blames_block { lifecycle.header } else { name.span })
                    .summary(format!("Invalid {owner} resource lifecycle {what}"))
                    .detail(format!("`{}` applies only to `resource` blocks.", name.text))
                    .help(format!(
                        "remove it: in `{owner}` blocks, `lifecycle` holds only preconditions and postconditions"
                    )),
            );
        }
    }

    fn ignore_changes(&mut self, attribute: &Attribute) -> Option<Arc<Expr>> {
        const ALL: &str = "to ignore every attribute, write:\nignore_changes = all";
        let list = &*attribute.value;
        let all = || Fix::sure(ALL).replace_gap(list.span, "all");
        if keyword(list) == Some("all") {
            return None;
        }
        let Some(items) = self.list(list, "ignore_changes") else {
            if matches!(&list.kind, ExprKind::String(text) if text == "all" || text == "*") {
                let problem = self.out.pop()?;
                self.out.push(problem.fix(all()));
            }
            return None;
        };
        let is_wildcard = |item: &&Expr| match &item.kind {
            ExprKind::String(text) => text == "*",
            ExprKind::JsonString(string) => string.literal == "*",
            _ => false,
        };
        if let Some(wildcard) = items.iter().find(is_wildcard) {
            let fix = || if items.len() == 1 { all() } else { Fix::guess(ALL) };
            let problem = |span| Diagnostic::error(ConfigCode::IgnoreWildcard, span).fix(fix());
            self.out.push(problem(list.span).detail("`[\"*\"]` is how Terraform 0.11 said `all`."));
            if !items.iter().all(|item| is_wildcard(&item)) {
                let detail = "Either every attribute is ignored, or those that are listed.";
                self.out.push(problem(wildcard.span).summary("Invalid ignore_changes ruleset").detail(detail));
            }
        }
        Some(self.references(items.iter().filter(|item| !is_wildcard(item)), attribute))
    }

    /// The list, if nothing in it is wrong.
    fn replace_triggers(&mut self, attribute: &Attribute) -> Option<Arc<Expr>> {
        let reported = self.out.len();
        for item in self.list(&attribute.value, "replace_triggered_by")? {
            if matches!(native(item).kind, ExprKind::JsonString(_)) {
                self.not_static(item, "replace_triggered_by");
            } else if !is_broken(item) {
                self.replace_trigger(native(item));
            }
        }
        (self.out.len() == reported).then(|| attribute.value.clone())
    }

    fn replace_trigger(&mut self, expr: &Expr) {
        const THROUGH_A_RESOURCE: &str = "to replace on a change of any other value, keep it in a resource and name that:\n\
                                          resource \"terraform_data\" \"trigger\" {\n  input = ...\n}";
        const A_STRING: &str = "This is a string, and not a reference.";
        let problem = || Diagnostic::error(ConfigCode::InvalidReplaceTrigger, expr.span);
        let mut resources = 0;
        for path in eval::references(expr) {
            if let Err(malformed) = Reference::parse(&path) {
                return self.out.push(malformed);
            }
            let (summary, detail) = match (path.root.text.as_str(), attribute_names(&path).nth(1)) {
                ("count", Some("index")) | ("each", Some("key")) => continue,
                ("count", _) => ("count reference", "Of `count`, only `count.index` can be used here."),
                ("each", _) => ("each reference", "Of `each`, only `each.key` can be used here."),
                ("var" | "local" | "module" | "self" | "path" | "terraform" | "action", _) => {
                    ("reference", "Only a resource can be named here, with `count.index` or `each.key` as its key.")
                }
                _ => {
                    resources += 1;
                    continue;
                }
            };
            self.out.push(
                problem().summary(format!("Invalid {summary} in replace_triggered_by expression")).detail(detail),
            );
        }
        match (resources, &expr.kind) {
            (1, _) => {}
            (0, ExprKind::String(text)) if parse_quoted(text, expr.span).is_ok() => {
                self.out.push(problem().detail(A_STRING).fix(Fix::unquote(expr.span, text)))
            }
            (0, ExprKind::String(text)) => {
                self.out.push(problem().detail(A_STRING).help(format!("remove the quotes:\n{text}")))
            }
            (0, _) => self.out.push(problem().detail("Each item must name a resource.").help(THROUGH_A_RESOURCE)),
            _ => self.out.push(problem().detail("Each item can name only one resource.").help("list them one by one")),
        }
    }

    fn action_trigger(&mut self, block: &Block) -> ActionTrigger {
        let content = self.content(&block.body, &ACTION_TRIGGER);
        let mut seen = Vec::new();
        for event in self.filled_list(&content, "events", block) {
            let name = keyword(event).unwrap_or_default();
            let problem = Diagnostic::error(ConfigCode::InvalidActionTrigger, event.span);
            if seen.contains(&name) {
                self.out
                    .push(problem.summary(format!("Duplicate {name:?} event")).detail("It is already in this list."));
            } else if EVENTS.contains(&name) {
                seen.push(name);
            } else if !is_broken(event) {
                let detail = format!("An event is one of these, without quotes: {}.", EVENTS.join(", "));
                self.out.push(
                    problem.summary(format!("Invalid \"event\" value {name}")).detail(detail).suggest(name, EVENTS),
                );
            }
        }
        let reported = self.out.len();
        for action in self.filled_list(&content, "actions", block) {
            self.out.extend(check_action(native(action)));
        }
        let actions = content.expr("actions").filter(|_| self.out.len() == reported);
        ActionTrigger { condition: content.expr("condition"), actions }
    }

    /// Each action that a trigger names must be declared in the same module.
    pub(super) fn check_triggered_actions(&mut self, module: &Module) {
        let triggers = module.resources.values().flat_map(|resource| &resource.lifecycle.action_triggers);
        let items = triggers.filter_map(|trigger| eval::static_list(trigger.actions.as_deref()?)).flatten();
        for path in items.flat_map(|item| eval::references(native(item))) {
            let Ok(Reference { target: Target::Resource { mode: mode @ Mode::Action, kind, name }, span, .. }) =
                Reference::parse(&path)
            else {
                continue;
            };
            let action = ResourceAddress { mode, kind, name };
            if !module.resources.contains_key(&action) && !module.may_have_lost(&action.to_string()) {
                let declared = module.resources.keys().filter(|address| address.mode == mode);
                self.out.push(
                    Diagnostic::error(LinkCode::UndeclaredAction, span)
                        .detail(format!("This module does not declare `{action}`."))
                        .help(format!("declare it:\naction {:?} {:?} {{", action.kind, action.name))
                        .suggest(&action.to_string(), declared.map(ToString::to_string)),
                );
            }
        }
    }

    fn filled_list<'c>(&mut self, content: &'c Content, name: &str, block: &Block) -> &'c [Expr] {
        let items = content.get(name).and_then(|attribute| self.list(&attribute.value, name));
        if items.is_some_and(<[Expr]>::is_empty) {
            self.out.push(
                Diagnostic::error(ConfigCode::InvalidActionTrigger, block.header)
                    .summary(format!("No {name} specified"))
                    .detail(format!("`{name}` cannot be empty.")),
            );
        }
        items.unwrap_or_default()
    }
}

/// What is wrong with one item of `actions`, if anything.
fn check_action(expr: &Expr) -> Option<Diagnostic> {
    let paths = eval::references(expr);
    if let Some(malformed) = paths.iter().find_map(|path| Reference::parse(path).err()) {
        return Some(malformed);
    }
    let problem = Diagnostic::error(ConfigCode::InvalidActionTrigger, expr.span);
    let root = Dotted::of(expr).map(|dotted| dotted.root.text);
    let problem = match (paths.iter().filter(|path| path.root.text == "action").count(), root.as_deref()) {
        (1, _) => return None,
        _ if is_broken(expr) => return None,
        (0, Some("module")) => problem.summary("Invalid reference to action outside this module"),
        (0, None | Some("var" | "local" | "each" | "count" | "path" | "terraform" | "self")) => problem,
        (0, _) => problem.summary("Invalid action argument inside action_triggers"),
        _ => problem.summary("Invalid action expression"),
    };
    Some(problem.detail("Each item names one action of this module, as `action.TYPE.NAME`."))
}
