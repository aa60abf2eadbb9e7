//! The matrix as one page. What has drifted is markup; the scripts draw the grid from the data beside it.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};
use tfcase_validator::printable;

use super::{MatrixReport, change, heading, verdict};
use crate::check::record::{Answer, provider_list};
use crate::check::replay::{Cell, Row};
use crate::output::counted;

/// Each uses only those before it.
const SCRIPTS: [&str; 5] = [
    include_str!("data.js"),
    include_str!("search.js"),
    include_str!("panel.js"),
    include_str!("grid.js"),
    include_str!("main.js"),
];

/// The list above the grid spells out this many drifts, and as many problems as there are.
const MOST_DRIFTS: usize = 50;

impl MatrixReport<'_> {
    pub(super) fn html(&self) -> String {
        let (failures, drifts, origin) = (self.failures().collect::<Vec<_>>(), self.drifts(), &self.matrix.origin);
        let failing: BTreeSet<_> = failures.iter().map(|(row, _)| &row.id).collect();
        let mut page = without_controls(json!({
            "ok": self.is_success(),
            "status": self.status(),
            "summary": self.summary(),
            "origin": origin,
            "date": origin.date.as_ref().map(|date| date.replace('T', " ").replace('Z', " UTC")),
            "problems": self.problems(),
            "failing": counted(failing.len(), "case"),
            "drifts": drifts.iter().take(MOST_DRIFTS).map(|cells| self.drift(cells)).collect::<Vec<_>>(),
            "more": drifts.len().saturating_sub(MOST_DRIFTS),
            "all": (drifts.len() > 1).then(|| self.commands(&failures)),
        }));
        // With no `<`, nothing in the data can end its element.
        page["data"] = without_controls(self.data()).to_string().replace('<', "\\u003c").into();
        page["style"] = include_str!("page.css").into();
        page["script"] = SCRIPTS.concat().into();
        // The name turns escaping on.
        let rendered = Environment::new().render_named_str("page.html", include_str!("page.html"), Serde(&page));
        rendered.expect("the template is well formed")
    }

    /// The cells that fail, the worst first. Those of a case that changed in the same way are together.
    fn drifts(&self) -> Vec<Vec<(&Row, &Cell)>> {
        let (mut drifts, mut places) = (Vec::<Vec<_>>::new(), HashMap::new());
        for (row, cell) in self.failures() {
            let place = places.entry((&row.id, self.reason(row, cell), change(cell))).or_insert_with(|| {
                drifts.push(Vec::new());
                drifts.len() - 1
            });
            drifts[*place].push((row, cell));
        }
        drifts.sort_by_key(|cells| Reverse(cells[0].1.state));
        drifts
    }

    fn drift(&self, cells: &[(&Row, &Cell)]) -> Value {
        let (row, cell) = cells[0];
        let address = form_urlencoded::Serializer::new(String::new())
            .extend_pairs([("case", printable(row.id.as_str())), ("release", printable(&cell.release))])
            .finish();
        json!({
            "title": row.title,
            "address": address,
            "state": cell.state,
            "releases": cells.iter().map(|(_, cell)| &cell.release).collect::<Vec<_>>(),
            "reason": self.reason(row, cell),
            "change": lines(&change(cell)),
            "commands": self.commands(cells),
        })
    }

    /// What `data.js` describes. Most cells are alike, so each kind is written once and rows hold its number.
    fn data(&self) -> Value {
        let mut rows: Vec<&Row> = self.matrix.cases.iter().collect();
        rows.sort_by_cached_key(|row| {
            Reverse((
                row.cells.iter().filter(|cell| self.fails(cell)).map(|cell| cell.state).max(),
                row.error.is_some(),
            ))
        });
        let (mut cells, mut numbers) = (Vec::new(), HashMap::new());
        let mut number = |cell: Value| {
            *numbers.entry(cell.to_string()).or_insert_with(|| {
                cells.push(cell);
                cells.len() - 1
            })
        };
        let mut row = |row: &Row| {
            let cells = self.matrix.releases.iter().map(|release| Some(number(self.cell(row, row.cell(release)?))));
            let link = row.source.as_ref().filter(|link| link.starts_with("https://") || link.starts_with("http://"));
            json!({
                "id": row.id,
                "title": row.title,
                "stage": row.stage,
                "link": link,
                "tags": row.tags,
                "reported": row.reported,
                "error": row.error,
                "files": row.files,
                "fixed": row.cells.iter().any(|cell| cell.with_fixed).then_some(&row.fixed),
                "cells": cells.collect::<Vec<_>>(),
            })
        };
        let rows: Vec<Value> = rows.into_iter().map(&mut row).collect();
        let column = |name: &String| json!({ "name": name, "product": heading(name).0, "version": heading(name).1 });
        let columns: Vec<Value> = self.matrix.releases.iter().map(column).collect();
        json!({ "baseline": self.baseline(), "columns": columns, "cells": cells, "rows": rows })
    }

    fn cell(&self, row: &Row, cell: &Cell) -> Value {
        let diagnostics = cell.now.iter().flat_map(Answer::diagnostics);
        let failure = || json!({ "reason": self.reason(row, cell), "commands": self.commands(&[(row, cell)]) });
        json!({
            "providers": provider_list(&cell.providers),
            "state": cell.state,
            "verdict": verdict(cell),
            "mocked": cell.mocked,
            "withFixed": cell.with_fixed,
            "failure": self.fails(cell).then(failure),
            "before": cell.before.as_ref().filter(|_| cell.before != cell.now).map(|before| lines(&before.to_string())),
            "now": lines(&cell.now_text()),
            "places": diagnostics.filter_map(|diagnostic| diagnostic.place()).collect::<Vec<_>>(),
        })
    }
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}

/// Spells out the control characters of every text and key, so that no field can be forgotten.
fn without_controls(value: Value) -> Value {
    let spelt = |text: &str| printable(&text.replace("\r\n", "\n")).into_owned();
    match value {
        Value::String(text) => spelt(&text).into(),
        Value::Array(items) => items.into_iter().map(without_controls).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (spelt(&key), without_controls(value))).collect()
        }
        other => other,
    }
}
