//! Checks that a reference names something that exists and may be used here, and records the dependency.

use super::graph::Vertex;
use super::place::Place;
use super::schema_path;
use crate::config::{InstanceKey, Resource};
use crate::diagnostic::{CheckCode, DecodeCode, Diagnostic, Diagnostics, EvalCode, Fix, SubjectKind, closest};
use crate::dialect::Feature;
use crate::eval::{PathStep, Reference, StaticPath, Target, static_list};
use crate::schema::Mode;
use crate::source::{Span, Text};
use crate::syntax::{Expr, Name};

impl Place<'_, '_> {
    /// The reference, if nothing is wrong with it.
    pub(super) fn resolve(&self, path: &StaticPath, out: &mut Diagnostics) -> Option<Reference> {
        let reference = match Reference::parse(path) {
            Ok(it) => Reference { target: it.target.in_dialect(self.resolver.module.dialect), ..it },
            Err(error) => {
                out.push(error.fix(self.prefixed(&path.root)).fix(misspelt_loop_name(path)));
                return None;
            }
        };
        let (module, span, before) = (self.resolver.module, reference.span, out.len());
        let needs = match &reference.target {
            Target::Variable(name) if module.variables.contains_key(name) => {
                Some(Vertex::Object(reference.target.clone()))
            }
            Target::Local(name) if module.locals.contains_key(name) => Some(Vertex::Object(reference.target.clone())),
            Target::Module(name) if module.calls.contains_key(name) => {
                Some(self.module_part(name, &reference.rest, out))
            }
            Target::Resource { mode: Mode::Action, .. } => {
                let detail = "An action has no value. It can only be named in the `actions` of an `action_trigger`.";
                out.push(Diagnostic::error(EvalCode::InvalidReference, span).detail(detail));
                None
            }
            Target::Resource { mode, kind, name } if let Some(resource) = self.resolver.resource(*mode, kind, name) => {
                self.check_resource(resource, &reference, out);
                Some(Vertex::Object(reference.target.clone()))
            }
            Target::Variable(_) | Target::Local(_) | Target::Module(_) | Target::Resource { .. } => {
                let is_bare = matches!(&reference.target, Target::Resource { kind, .. } if *kind == path.root.text);
                let fix = || misspelt_loop_name(path).filter(|_| is_bare);
                let error = self.undeclared(&reference.target, span).map(|error| error.fix(fix()));
                out.extend(error.map(|it| {
                    reference.target.feature().into_iter().fold(it, |it, feature| module.dialect.lacking(feature, it))
                }));
                return None;
            }
            _ => {
                self.check_built_in(&path.root.text, &reference, out);
                None
            }
        };
        if let Some((owner, needs)) = self.owner.zip(needs) {
            self.resolver.graph.borrow_mut().depend(owner, needs, Some(span));
        }
        if out[before..].iter().any(Diagnostic::is_error) {
            self.resolver.references.borrow_mut().refused.insert(path.span());
            return None;
        }
        Some(reference)
    }

    /// `depends_on`: references to whole objects.
    pub(super) fn depends_on(&self, list: Option<&Expr>, out: &mut Diagnostics) {
        for path in list.and_then(static_list).unwrap_or_default().iter().filter_map(StaticPath::of) {
            let Some(Reference { target, rest, span }) = self.resolve(&path, out) else { continue };
            let rest = match (&target, rest.as_slice()) {
                (Target::Module(_), [PathStep::Index(..), PathStep::Attribute(_), rest @ ..]) => rest,
                (Target::Module(_), [_, rest @ ..]) | (Target::Resource { .. }, [PathStep::Index(..), rest @ ..]) => {
                    rest
                }
                (_, rest) => rest,
            };
            if let [first, ..] = rest {
                out.push(
                    Diagnostic::error(CheckCode::DependsOn, first.span().to(path.span()))
                        .detail("`depends_on` names whole objects, not their attributes.")
                        .fix(Fix::sure(format!("write `{target}`")).remove(span.between(path.span().after()))),
                );
            }
        }
    }

    /// Naming one output waits for that output alone; anything else waits for the whole module.
    fn module_part(&self, call: &Text, rest: &[PathStep], out: &mut Diagnostics) -> Vertex {
        let ([PathStep::Attribute(name), ..] | [PathStep::Index(..), PathStep::Attribute(name), ..]) = rest else {
            return Vertex::Whole(call.clone());
        };
        let outputs = self.resolver.children.get(call).map(|child| &child.module.outputs);
        let output = outputs.and_then(|outputs| outputs.get(&name.text));
        let keyed = matches!(rest[0], PathStep::Index(..));
        if let (Some(outputs), None) = (outputs, output)
            && keyed == self.resolver.module.calls[call].repetition.is_set()
            && self.resolver.searches.allow()
        {
            let error = Diagnostic::error(EvalCode::UnsupportedAttribute, name.span)
                .detail(format!(
                    "Module `{call}` has no output `{}`. Only its outputs can be seen from outside.",
                    name.text
                ))
                .subject(SubjectKind::Output, &name.text)
                .help(format!("declare it in that module: `output \"{}\" {{ value = ... }}`", name.text))
                .suggest(&name.text, outputs.keys());
            self.resolver.references.borrow_mut().missing_outputs.insert(name.span, error);
        }
        if let Some(advice) = output.and_then(|output| output.deprecated.as_ref()) {
            out.push(
                Diagnostic::warning(DecodeCode::Deprecated, name.span)
                    .summary("Deprecated value used")
                    .detail(format!("The module has deprecated `{}`: {advice}", name.text)),
            );
        }
        let (result, mut graph) = (Vertex::Result(call.clone(), name.text.clone()), self.resolver.graph.borrow_mut());
        let vertex = graph.add(result.clone());
        graph.depend(vertex, Vertex::Call(call.clone()), None);
        result
    }

    fn check_resource(&self, resource: &Resource, reference: &Reference, out: &mut Diagnostics) {
        let Reference { target, span, rest } = reference;
        if let Some(check) = resource.check.as_ref().filter(|check| self.check != Some(check)) {
            return out.push(
                Diagnostic::error(CheckCode::OutOfContext, *span)
                    .summary("Reference to scoped resource")
                    .detail(format!("`{target}` is declared in the check `{check}`, and only that block can use it."))
                    .help("declare it outside the `check` block"),
            );
        }
        if self.configuring.is_some_and(|own| std::ptr::eq(own, resource)) {
            let key = match rest.first() {
                Some(PathStep::Index(key, _)) if resource.repetition.is_set() => InstanceKey::of(key),
                _ => None,
            };
            let named = key.map_or(target.to_string(), |key| format!("{target}{key}"));
            let error = Diagnostic::error(CheckCode::SelfReference, *span)
                .summary("Self-referential block")
                .subject(SubjectKind::Reference, named);
            out.push(error.detail(format!("`{target}` is configured in terms of itself.")).latent());
        }
        let whole = rest.last().map_or(*span, |last| span.to(last.span()));
        let repeated = resource.repetition.is_set();
        let inside = match rest.as_slice() {
            [PathStep::Attribute(name), ..] if name.text == "count" => {
                return out.push(
                    Diagnostic::error(EvalCode::UnsupportedAttribute, whole)
                        .summary("Invalid resource count attribute")
                        .detail("A resource has had no `count` attribute since Terraform 0.12.")
                        .help(format!("write `length({target})`")),
                );
            }
            [PathStep::Attribute(name), ..] if repeated => {
                out.push(missing_key(resource, target, name, whole));
                rest
            }
            [PathStep::Index(key, brackets), inside @ ..] if key.as_text().is_some() || key.as_number().is_some() => {
                if !repeated {
                    return out.push(
                        Diagnostic::error(CheckCode::UnexpectedInstanceKey, whole)
                            .detail(format!(
                                "`{target}` has neither `count` nor `for_each`, so there is one of it, with no key."
                            ))
                            .subject(SubjectKind::Reference, target)
                            .fix(Fix::guess("remove the brackets and the key").remove(*brackets)),
                    );
                }
                inside
            }
            _ => rest.as_slice(),
        };
        if let Some(schema) = self.resolver.schema(resource) {
            schema_path::check(schema, &resource.address.kind, inside, out);
        }
    }

    fn check_built_in(&self, root: &str, reference: &Reference, out: &mut Diagnostics) {
        let (span, dialect) = (reference.span, self.resolver.module.dialect);
        let elsewhere = |summary, detail| {
            Diagnostic::error(CheckCode::OutOfContext, span)
                .summary(summary)
                .detail(detail)
                .subject(SubjectKind::Reference, &reference.target)
        };
        let unknown = |object: &str, name: &str, known: &[&str]| {
            Diagnostic::error(CheckCode::UnknownBuiltin, span)
                .summary(format!("Invalid \"{object}\" attribute"))
                .detail(format!("`{object}` has no `{name}`, only `{}`.", known.join("`, `")))
                .subject(SubjectKind::Reference, &reference.target)
                .suggest(name, known)
        };
        let instead = |applies: bool, fix: Fix, meant: &str| {
            applies.then(|| fix.rename(span, reference.target.to_string(), meant))
        };
        out.push(match &reference.target {
            Target::Count(name) if name != "index" => unknown("count", name, &["index"]),
            Target::Count(_) if !self.counted => {
                // A key has no attributes or elements.
                let meant = if reference.rest.is_empty() { "each.key" } else { "each.value" };
                elsewhere("Reference to \"count\" in non-counted context", "`count.index` exists only inside a block that sets `count`.")
                    .fix(instead(self.has_each, Fix::guess("this block uses `for_each`: write `each.key` or `each.value`"), meant))
                    .latent_unless(!self.lenient)
            }
            Target::Each(name) if name != "key" && name != "value" => unknown("each", name, &["key", "value"])
                .fix(instead(closest(name, ["key", "value"]).is_none(), Fix::guess(format!("for an attribute of the element, write `each.value.{name}`")), &format!("each.value.{name}"))),
            Target::Each(name) if !self.has_each => {
                let summary = match name.as_str() {
                    "key" => "Reference to \"each\" in context without for_each",
                    _ => "each.value cannot be used in this context",
                };
                elsewhere(summary, "`each` exists only inside a resource or module block that sets `for_each`. A `dynamic` block has an iterator instead, named after the block.")
                    .fix(instead(self.counted, Fix::guess("this block uses `count`: write `count.index`"), "count.index"))
                    .latent_unless(!self.lenient)
            }
            Target::Path(name) if !["module", "root", "cwd"].contains(&name.as_str()) => unknown("path", name, &["module", "root", "cwd"]),
            Target::Terraform(name) if name != "workspace" && name != "applying" => {
                unknown(root, name, &["workspace", "applying"]).fix(instead(name == "env" && root == "terraform", Fix::sure("write `terraform.workspace`"), "terraform.workspace"))
            }
            Target::Terraform(name) if name == "applying" && !dialect.has(Feature::Ephemeral) => {
                dialect.lacking(Feature::Ephemeral, unknown(root, name, &["workspace"]))
            }
            Target::SelfObject => match self.own {
                None => elsewhere("Invalid \"self\" reference", "`self` exists only in a resource's `provisioner`, `connection` and `postcondition` blocks."),
                Some(own) => {
                    let Some(schema) = self.resolver.schema(own) else { return };
                    return schema_path::check(schema, &own.address.kind, &reference.rest, out);
                }
            },
            _ => return,
        });
    }

    /// Nothing, if the declaration may have been lost to an error that has been reported.
    fn undeclared(&self, target: &Target, span: Span) -> Option<Diagnostic> {
        let module = self.resolver.module;
        let address = target.to_string();
        if module.may_have_lost(&address) {
            return None;
        }
        let (code, name, declaration) = match target {
            Target::Variable(name) => (CheckCode::UndeclaredVariable, name, Some(format!("variable \"{name}\" {{}}"))),
            Target::Local(name) => (CheckCode::UndeclaredLocal, name, Some(format!("locals {{ {name} = ... }}"))),
            Target::Module(name) => (CheckCode::UndeclaredModule, name, None),
            Target::Resource { name, .. } => (CheckCode::UndeclaredResource, name, None),
            _ => return None,
        };
        let meant = self.resolver.searches.allow().then(|| self.meant(target, name)).flatten();
        Some(
            Diagnostic::error(code, span)
                .detail(format!("This module does not declare `{address}`."))
                .subject(SubjectKind::Reference, &address)
                .maybe_help(declaration.map(|code| format!("declare it: `{code}`")))
                .fix(meant.map(|meant| Fix::did_you_mean(span, &address, &meant))),
        )
    }

    /// The declared address that an undeclared one was meant to be: misspelt, or with the wrong prefix.
    fn meant(&self, target: &Target, name: &Text) -> Option<String> {
        let module = self.resolver.module;
        let near = match target {
            Target::Variable(_) => closest(name, module.variables.keys()).cloned().map(Target::Variable),
            Target::Local(_) => closest(name, module.locals.keys()).cloned().map(Target::Local),
            Target::Module(_) => closest(name, module.calls.keys()).cloned().map(Target::Module),
            Target::Resource { mode, kind, .. } => {
                let all = || module.resources.keys().filter(|it| it.mode != Mode::Action);
                let same_type = || all().filter(|it| it.mode == *mode && it.kind == *kind);
                let near_name = closest(name, same_type().map(|it| &it.name));
                let near_kind = closest(kind, all().filter(|it| it.name == *name).map(|it| &it.kind));
                all()
                    .find(|it| it.kind == *kind && it.name == *name)
                    .or_else(|| same_type().find(|it| Some(&it.name) == near_name))
                    .or_else(|| all().find(|it| it.name == *name && Some(&it.kind) == near_kind))
                    .or_else(|| same_type().next().filter(|_| same_type().count() == 1))
                    .map(|it| Target::Resource { mode: it.mode, kind: it.kind.clone(), name: it.name.clone() })
            }
            _ => None,
        };
        near.or_else(|| self.named(name)).map(|target| target.to_string()).or_else(|| self.misspelt_keyword(target))
    }

    /// `cuont.index` and `dta.aws_ami` read as resources.
    fn misspelt_keyword(&self, target: &Target) -> Option<String> {
        let Target::Resource { mode: Mode::Managed, kind, name } = target else { return None };
        let is_data_source =
            || self.resolver.module.resources.keys().any(|it| it.mode == Mode::Data && it.kind == *name);
        let keyword = match name.as_str() {
            "index" => "count",
            "key" | "value" => "each",
            "module" | "root" | "cwd" => "path",
            "workspace" => "terraform",
            _ if is_data_source() => "data",
            _ => return None,
        };
        closest(kind, [keyword]).map(|keyword| format!("{keyword}.{name}"))
    }

    /// The variable, local or module call that has this name.
    fn named(&self, name: &Text) -> Option<Target> {
        let module = self.resolver.module;
        let kind = match () {
            () if module.variables.contains_key(name) => Target::Variable,
            () if module.locals.contains_key(name) => Target::Local,
            () if module.calls.contains_key(name) => Target::Module,
            () => return None,
        };
        Some(kind(name.clone()))
    }

    fn prefixed(&self, bare: &Name) -> Option<Fix> {
        self.named(&bare.text).map(|target| Fix::did_you_mean(bare.span, &bare.text, &target.to_string()))
    }
}

fn misspelt_loop_name(path: &StaticPath) -> Option<Fix> {
    let root = &path.root;
    closest(&root.text, path.loop_names.as_deref()?).map(|meant| Fix::did_you_mean(root.span, &root.text, meant))
}

fn missing_key(resource: &Resource, target: &Target, next: &Name, span: Span) -> Diagnostic {
    let next = &next.text;
    let (argument, help) = match resource.repetition.count {
        Some(_) => (
            "count",
            format!(
                "pick one, as in `{target}[count.index].{next}` or `{target}[0].{next}`, or take all with `{target}[*].{next}`"
            ),
        ),
        None => (
            "for_each",
            format!("pick one, as in `{target}[each.key].{next}`, or take all with `values({target})[*].{next}`"),
        ),
    };
    Diagnostic::error(CheckCode::MissingInstanceKey, span)
        .detail(format!("`{target}` has `{argument}`, so it is a collection of instances, even if there is only one."))
        .subject(SubjectKind::Reference, target)
        .help(help)
}
