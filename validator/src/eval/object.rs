//! `{ key = value }`.

use super::{Evaluator, StaticPath};
use crate::diagnostic::{Diagnostic, EvalCode};
use crate::source::Text;
use crate::syntax::{ExprKind, ObjectItem};
use crate::value::{Fields, Marks, Type, Value, convert};

impl Evaluator<'_> {
    /// Of two equal keys the later wins, except in JSON.
    pub(super) fn object(&mut self, items: &[ObjectItem]) -> Value {
        let (mut fields, mut marks, mut known) = (Fields::new(), Marks::NONE, true);
        for item in items {
            let key = self.key(item, &mut marks);
            let value = self.eval(&item.value);
            let Some(key) = key else {
                known = false;
                continue;
            };
            if fields.insert(key.clone(), value).is_some() && matches!(item.key.kind, ExprKind::JsonString(_)) {
                let error =
                    Diagnostic::error(EvalCode::DuplicateKey, item.key.span).summary("Duplicate object attribute");
                self.out.push(error.detail(format!("This object already has the key {key:?}.")));
            }
        }
        if known { Value::object(fields) } else { Value::ANY }.marked_if_known(marks)
    }

    fn key(&mut self, item: &ObjectItem, marks: &mut Marks) -> Option<Text> {
        let expr = &item.key;
        if matches!(expr.kind, ExprKind::Traversal(..))
            && let Some(path) = StaticPath::of(expr)
        {
            self.out.push(
                Diagnostic::error(EvalCode::AmbiguousKey, expr.span)
                    .detail("This could be a reference, or a key with dots in it.")
                    .help(format!("write `({path})` for the reference, or \"{path}\" for the text")),
            );
            return None;
        }
        let key = self.eval(expr);
        *marks |= key.marks();
        // Terraform reports a null key on the line of its value.
        let span = if key.is_null() { item.value.span } else { expr.span };
        let error = |summary| Diagnostic::error(EvalCode::InvalidKey, span).summary(summary);
        match convert(&key, &Type::String) {
            _ if key.is_null() => self.out.push(error("Null value as key").detail("A key cannot be null.")),
            Err(why) => self.out.push(error("Incorrect key type").detail(format!("For a key {why}."))),
            Ok(key) => return key.as_text().cloned(),
        }
        None
    }
}
