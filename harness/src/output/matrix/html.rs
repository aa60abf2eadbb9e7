//! The matrix as one page: the grid is markup, and its script opens a cell from the data beside it.

use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::json;
use tfcase_validator::printable;

use super::{MatrixReport, heading, verdict};
use crate::check::record::{Answer, provider_list};
use crate::check::replay::{Cell, Row, State};

impl MatrixReport<'_> {
    pub(super) fn html(&self) -> String {
        let releases: Vec<_> = self.matrix.releases.iter().map(|release| heading(release)).collect();
        let rows: Vec<_> = self.matrix.cases.iter().map(|row| self.row(row)).collect();
        // With no `<`, nothing in the data can end its element.
        let data = json!({ "baseline": self.baseline(), "rows": rows }).to_string().replace('<', "\\u003c");
        let page = json!({
            "ok": self.is_success(),
            "baseline": self.baseline(),
            "summary": self.summary(),
            "problems": self.problems(),
            "releases": releases,
            "rows": rows,
            "data": data,
            "style": include_str!("page.css"),
            "script": include_str!("page.js"),
        });
        // The name turns escaping on.
        let rendered = Environment::new().render_named_str("page.html", include_str!("page.html"), Serde(&page));
        rendered.expect("the template is well formed")
    }

    fn row(&self, row: &Row) -> serde_json::Value {
        let mut last: Option<(&str, &Answer)> = None;
        let cells = self.matrix.releases.iter().map(|release| {
            let cell = row.cell(release)?;
            let product = heading(release).0;
            let ran = cell.now.as_ref().filter(|answer| !matches!(answer, Answer::Skipped(_)));
            let earlier = ran.and_then(|answer| last.replace((product, answer)));
            Some(self.cell(cell, earlier.is_some_and(|(other, answer)| other == product && Some(answer) != ran)))
        });
        let cells: Vec<_> = cells.collect();
        let files: Vec<_> = row.files.iter().map(|(path, text)| [printable(path), printable(text)]).collect();
        let link = row.source.as_ref().filter(|link| link.starts_with("https://") || link.starts_with("http://"));
        json!({ "id": row.id, "title": printable(&row.title), "link": link, "files": files, "cells": cells })
    }

    /// `turns` if the release before it said something else.
    fn cell(&self, cell: &Cell, turns: bool) -> serde_json::Value {
        let lines = |text: String| printable(&text).lines().map(String::from).collect::<Vec<_>>();
        let diagnostics = cell.now.iter().flat_map(Answer::diagnostics);
        let label = match verdict(cell) {
            _ if self.fails(cell) => cell.state.to_string(),
            "none" | "skip" => "\u{2013}".into(),
            verdict if cell.state == State::Unrecorded => format!("{verdict}?"),
            verdict => verdict.into(),
        };
        json!({
            "release": cell.release,
            "providers": provider_list(&cell.providers),
            "verdict": verdict(cell),
            "label": label,
            "fails": self.fails(cell),
            "turns": turns,
            "reason": self.fails(cell).then(|| self.reason(cell)),
            "before": cell.before.as_ref().map(|before| lines(before.to_string())),
            "now": lines(cell.now_text()),
            "places": diagnostics.filter_map(|diagnostic| diagnostic.place()).collect::<Vec<_>>(),
        })
    }
}
