// The grid. Only the rows in view are in the document, so its speed does not depend on the number of cases.

/** Rows that are drawn beyond each edge of the view. */
const SPARE_ROWS = 10;

/** @type {(cell: ?Cell) => string} */
const cellText = (cell) => {
  if (cell?.failure) return cell.state;
  if (!cell || !hasRun(cell)) return "\u2013";
  return cell.state === "unrecorded" ? `${cell.verdict}?` : cell.verdict;
};

/**
 * All that colour and position tell the eye, for a screen reader.
 * @type {(position: Position, cell: ?Cell, turn: ?Turn) => string}
 */
const cellName = ({ row, column }, cell, turn) => {
  const words = [
    cell && hasRun(cell) ? cell.verdict : "not run",
    row.stage !== "validate" && `at ${stageOf(row, [cell])}`,
    cell?.state !== "same" && cell?.state,
    turn && `${turn.kind} differs from ${data.columns[turn.column].name}`,
  ];
  return `${words.filter(Boolean).join(", ")}: ${row.title || row.id}, on ${data.columns[column].name}`;
};

class Grid {
  view = byId("grid");
  head = byId("head");
  body = byId("rows");
  /** @type {Row[]} */
  rows = [];
  /** The rows in the document, by their place in `rows`. @type {Map<number, HTMLElement>} */
  drawn = new Map();
  /** The cell that is the grid's one tab stop. Its row stays drawn, so that scrolling never takes the focus away. */
  cursor = { place: 0, column: 0 };
  /** @type {?Position} */
  selected = null;

  /**
   * @param {(position: Position) => void} onOpen A cell was clicked, or Enter was pressed on it.
   * @param {(position: Position) => void} onMove The keys have moved to a cell.
   */
  constructor(onOpen, onMove) {
    const headings = data.columns.map((column) => element("div", "", element("small", "", column.product), column.version));
    headings.forEach((heading, column) => (heading.ariaLabel = data.columns[column].name));
    this.head.append(...[element("div", "", "Case"), ...headings].map((heading) => Object.assign(heading, { role: "columnheader" })));
    const longest = Math.max(0, ...data.columns.flatMap((column) => [column.product.length, column.version.length * 1.3]));
    this.view.style.setProperty("--columns", `${data.columns.length}`);
    this.view.style.setProperty("--heading", `${longest}`);

    this.view.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.view);
    this.body.addEventListener("click", (event) => {
      const { place, column } = /** @type {HTMLElement} */ (event.target).dataset;
      if (place && column) onOpen(this.moveTo(Number(place), Number(column)));
    });
    this.body.addEventListener("keydown", (event) => {
      const opens = event.key === "Enter" || event.key === " ";
      const target = opens ? [this.cursor.place, this.cursor.column] : this.destination(event);
      if (!target || event.altKey) return;
      event.preventDefault();
      (opens ? onOpen : onMove)(this.moveTo(target[0], target[1]));
    });
  }

  /** @param {Row[]} rows */
  show(rows) {
    this.rows = rows;
    this.drawn.clear();
    this.body.replaceChildren();
    this.cursor = { place: 0, column: 0 };
    this.view.ariaRowCount = `${rows.length + 1}`;
    this.body.style.setProperty("--rows", `${rows.length}`);
    this.view.scrollTop = 0;
    this.draw();
  }

  /**
   * Marks the open cell, and brings it into view unless the filters hide it.
   * @param {?Position} position
   */
  select(position) {
    this.selected = position;
    const place = position ? this.rows.indexOf(position.row) : -1;
    if (position && place >= 0) this.cursor = { place, column: position.column };
    this.draw();
    if (place >= 0) this.reveal();
  }

  focus() {
    this.cursorCell()?.focus({ preventScroll: true });
  }

  /** @type {(place: number, column: number) => Position} */
  moveTo(place, column) {
    /** @type {(value: number, count: number) => number} */
    const within = (value, count) => Math.max(0, Math.min(value, count - 1));
    const from = this.cursor.place;
    this.cursor = { place: within(place, this.rows.length), column: within(column, data.columns.length) };
    this.draw(from);
    this.focus();
    this.reveal();
    return { row: this.rows[this.cursor.place], column: this.cursor.column };
  }

  /** @type {(event: KeyboardEvent) => number[] | undefined} */
  destination({ key, ctrlKey, metaKey }) {
    const { place, column } = this.cursor;
    const page = Math.max(1, Math.floor(this.view.clientHeight / this.rowHeight()) - 1);
    const far = ctrlKey || metaKey;
    return {
      ArrowUp: [place - 1, column],
      ArrowDown: [place + 1, column],
      ArrowLeft: [place, column - 1],
      ArrowRight: [place, column + 1],
      PageUp: [place - page, column],
      PageDown: [place + page, column],
      Home: [far ? 0 : place, 0],
      End: [far ? Infinity : place, Infinity],
    }[key];
  }

  /** @returns {number} */
  rowHeight() {
    return parseFloat(getComputedStyle(this.view).getPropertyValue("--row"));
  }

  /** @returns {HTMLElement | undefined} */
  cursorCell() {
    return /** @type {HTMLElement | undefined} */ (this.drawn.get(this.cursor.place)?.children[this.cursor.column + 1]);
  }

  reveal() {
    this.cursorCell()?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.draw();
  }

  /** @param {number} kept A row that must stay for now, because it has the focus. */
  draw(kept = this.cursor.place) {
    const height = this.rowHeight();
    const first = Math.max(0, Math.floor(this.view.scrollTop / height) - SPARE_ROWS);
    const count = Math.ceil(this.view.clientHeight / height) + 2 * SPARE_ROWS;
    const inView = Array.from({ length: count }, (_, offset) => first + offset);
    const wanted = new Set([...inView, this.cursor.place, kept].filter((place) => place < this.rows.length));
    for (const [place, line] of this.drawn) {
      if (wanted.has(place)) continue;
      line.remove();
      this.drawn.delete(place);
    }
    // A screen reader follows the order of the document, and moving a row would take its focus.
    let next = null;
    for (const place of [...wanted].sort((a, b) => b - a)) {
      /** @type {HTMLElement} */
      const line = this.drawn.get(place) ?? this.body.insertBefore(this.line(place), next);
      this.drawn.set(place, line);
      this.mark(line, place);
      next = line;
    }
  }

  /** @type {(line: HTMLElement, place: number) => void} */
  mark(line, place) {
    data.columns.forEach((_, column) => {
      const cell = /** @type {HTMLElement} */ (line.children[column + 1]);
      const tabIndex = place === this.cursor.place && column === this.cursor.column ? 0 : -1;
      const selected = `${this.selected?.row === this.rows[place] && this.selected.column === column}`;
      if (cell.tabIndex !== tabIndex || cell.ariaSelected !== selected) Object.assign(cell, { tabIndex, ariaSelected: selected });
    });
  }

  /** @type {(place: number) => HTMLElement} */
  line(place) {
    const row = this.rows[place];
    const stage = row.stage === "validate" ? [] : [element("b", "stage", stageOf(row, cellsOf(row))), " "];
    const name = element("div", "", row.title, element("small", "", ...stage, row.id));
    const cells = data.columns.map((_, column) => {
      const [cell, turn] = [cellAt(row, column), turnAt(row, column)];
      const classes = ["chip", cell?.failure ? `fails ${cell.state}` : cell?.verdict, turn && `new-${turn.kind}`];
      const chip = element("div", classes.filter(Boolean).join(" "), cellText(cell));
      Object.assign(chip.dataset, { place, column });
      return Object.assign(chip, { role: "gridcell", ariaLabel: cellName({ row, column }, cell, turn) });
    });
    const line = element("div", "", Object.assign(name, { role: "rowheader", title: row.title }), ...cells);
    line.style.setProperty("--place", `${place}`);
    return Object.assign(line, { role: "row", ariaRowIndex: `${place + 2}` });
  }
}
