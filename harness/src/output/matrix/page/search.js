// Chooses the rows that a search and a filter leave.

/**
 * @typedef {object} Searchable
 * @property {string} text Everything that a word or a phrase may be found in.
 * @property {Set<string>} labels What must be matched whole: `#123`, `tag:x`, `state:x`, `stage:x`.
 */

const LABEL = /^(#\d+|(tag|state|stage):.+)$/;

/** @type {(text: string) => string} */
const folded = (text) => text.normalize().toLowerCase().replace(/\s+/g, " ");

/** @type {(row: Row) => Searchable} */
const searchable = (row) => {
  const cells = [...new Set(cellsOf(row))];
  const states = cells.flatMap((cell) => [cell.state, cell.verdict]);
  const stages = stageOf(row, cells).split(", ");
  const messages = cells.flatMap((cell) => [...cell.now, ...(cell.before ?? []), cell.failure?.reason]);
  const parts = new Set([row.id, row.title, row.link, row.reported, row.error, ...row.tags, ...states, ...messages]);
  const numbers = [...(row.link ?? "").matchAll(/\/(\d+)(?=$|[/?#])/g), ...row.title.matchAll(/#(\d+)/g)];
  const labels = [
    ...numbers.map((number) => `#${number[1]}`),
    ...row.tags.map((tag) => `tag:${folded(tag)}`),
    ...states.map((state) => `state:${state}`),
    ...stages.map((stage) => `stage:${stage}`),
  ];
  return { text: [...parts].map((part) => folded(part ?? "")).join("\n"), labels: new Set(labels) };
};

/**
 * Made at the first search, so that the page opens without it.
 * @type {Searchable[] | undefined}
 */
let searchIndex;

/**
 * Words, and phrases in quotes. A phone types curly ones, and the closing one may still be missing.
 * @type {(query: string) => string[]}
 */
const terms = (query) =>
  [...folded(query).matchAll(/["\u201c]([^"\u201d]*)["\u201d]?|\S+/g)].map((match) => (match[1] ?? match[0]).trim());

/** @type {Map<string, (row: Row) => boolean>} */
const FILTERS = new Map([
  ["drift", (row) => row.cells.some((_, column) => cellAt(row, column)?.failure)],
  ["verdict", (row) => row.cells.some((_, column) => turnAt(row, column)?.kind === "verdict")],
  ["wording", (row) => row.cells.some((_, column) => turnAt(row, column))],
]);

/** @type {(query: string, show: string) => Row[]} */
const matchingRows = (query, show) => {
  let rows = data.rows;
  const wanted = terms(query);
  if (wanted.length > 0) {
    const index = (searchIndex ??= data.rows.map(searchable));
    /** @type {(entry: Searchable, term: string) => boolean} */
    const has = (entry, term) => (LABEL.test(term) ? entry.labels.has(term) : entry.text.includes(term));
    rows = rows.filter((_, place) => wanted.every((term) => has(index[place], term)));
  }
  const filter = FILTERS.get(show);
  return filter ? rows.filter(filter) : rows;
};
