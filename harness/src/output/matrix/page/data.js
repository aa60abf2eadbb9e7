// What the page was written with. Text from cases goes into the document only as text, never as markup.

/**
 * @typedef {{name: string, product: string, version: string}} Column
 * @typedef {{rerun: string, bless: ?string}} Commands
 *
 * @typedef {object} Cell
 * @property {string} providers
 * @property {string} state
 * @property {"valid" | "error" | "crash" | "skip" | "none"} verdict
 * @property {boolean} mocked Whether it is from a plan with mocks.
 * @property {boolean} withFixed Whether it is about the case with `fixed` laid over it.
 * @property {?{reason: string, commands: Commands}} failure
 * @property {?string[]} before What it was compared with, if that differs.
 * @property {string[]} now
 * @property {string[]} places The flagged lines, as FILE:LINE.
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} title
 * @property {"validate" | "plan"} stage The only one that its cells speak of.
 * @property {?string} link
 * @property {string[]} tags
 * @property {?string} reported The headline that the report gave.
 * @property {?string} error Why the case cannot be read.
 * @property {Record<string, string>} files
 * @property {?Record<string, ?string>} fixed
 * @property {(?number)[]} cells For each column, a place in `data.cells`.
 *
 * @typedef {{row: Row, column: number}} Position
 * @typedef {{kind: "verdict" | "wording", column: number, cell: Cell}} Turn How a cell differs from an earlier one.
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tag: string, className: string, ...content: (Node | string)[]) => HTMLElement} */
const element = (tag, className, ...content) => {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...content);
  return made;
};

/** @type {{baseline: string, columns: Column[], cells: Cell[], rows: Row[]}} */
const data = JSON.parse(byId("data").textContent ?? "");

/** @type {(row: Row, column: number) => ?Cell} */
const cellAt = (row, column) => data.cells[row.cells[column] ?? -1] ?? null;

/** @type {(row: Row) => Cell[]} */
const cellsOf = (row) => row.cells.flatMap((_, column) => cellAt(row, column) ?? []);

/** @type {(row: Row, cells: (?Cell)[]) => string} */
const stageOf = (row, cells) => (cells.some((cell) => cell?.mocked) ? `${row.stage}, mocked` : row.stage);

/** @type {(cell: Cell) => boolean} */
const hasRun = (cell) => cell.verdict !== "skip" && cell.verdict !== "none";

/**
 * The cell, if it holds an answer about the case as it is written.
 * @type {(row: Row, column: number) => ?Cell}
 */
const answerAt = (row, column) => {
  const cell = cellAt(row, column);
  return cell && hasRun(cell) && !cell.withFixed ? cell : null;
};

/**
 * Compares a cell with the last release of the same product that gave an answer.
 * @type {(row: Row, column: number) => ?Turn}
 */
const turnAt = (row, column) => {
  const now = answerAt(row, column);
  if (!now) return null;
  for (let earlier = column - 1; earlier >= 0; earlier--) {
    const cell = answerAt(row, earlier);
    if (!cell || data.columns[earlier].product !== data.columns[column].product) continue;
    if (cell.verdict !== now.verdict) return { kind: "verdict", column: earlier, cell };
    return cell === now || cell.now.join("\n") === now.now.join("\n") ? null : { kind: "wording", column: earlier, cell };
  }
  return null;
};
