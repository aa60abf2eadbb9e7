// The address holds the search, the filter and the open cell. Controls change the address, and the page follows it.

const panel = byId("panel");
const queryBox = /** @type {HTMLInputElement} */ (byId("query"));
const showBox = /** @type {HTMLSelectElement} */ (byId("show"));

/** The search and filter that the grid was last drawn for. */
let drawnFor = "";
/** Whether the last step in the history was typed: a search is one step, not one for each letter. */
let isTyping = false;

/** @type {() => URLSearchParams} */
const address = () => new URLSearchParams(location.hash.slice(1));

/** @type {() => void} */
const followAddress = () => {
  const fields = address();
  const [query, show] = [fields.get("q") ?? "", fields.get("show") ?? ""];
  if (queryBox.value !== query) queryBox.value = query;
  showBox.value = FILTERS.has(show) ? show : "";
  if (drawnFor !== `${show} ${query}`) {
    drawnFor = `${show} ${query}`;
    grid.show(matchingRows(query, show));
    byId("shown").textContent = `${grid.rows.length} of ${data.rows.length} cases`;
  }

  const id = fields.get("case");
  const row = data.rows.find((row) => row.id === id);
  const column = data.columns.findIndex((column) => column.name === fields.get("release"));
  const open = row && column >= 0 ? { row, column } : null;
  if (!open && panel.contains(document.activeElement)) grid.focus();
  panel.hidden = !open;
  panel.replaceChildren(...(open ? [closeButton, ...describe(open)] : []));
  panel.scrollTop = 0;
  grid.select(open);
};

/** @type {(changes: Record<string, string>, step: "pushState" | "replaceState") => void} */
const navigate = (changes, step) => {
  const fields = address();
  Object.entries(changes).forEach(([name, value]) => (value ? fields.set(name, value) : fields.delete(name)));
  if (`${fields}` === `${address()}`) return;
  history[step](null, "", `#${fields}`);
  isTyping = "q" in changes;
  followAddress();
};

/** @type {(position: Position) => Record<string, string>} */
const cellAddress = ({ row, column }) => ({ case: row.id, release: data.columns[column].name });

/** @type {() => void} */
const closePanel = () => navigate({ case: "", release: "" }, "pushState");

const closeButton = Object.assign(element("button", "close", "\u00d7"), { ariaLabel: "Close", onclick: closePanel });

const grid = new Grid(
  (position) => navigate(cellAddress(position), "pushState"),
  (position) => panel.hidden || navigate(cellAddress(position), "replaceState"),
);

queryBox.addEventListener("input", () => navigate({ q: queryBox.value }, isTyping ? "replaceState" : "pushState"));
queryBox.addEventListener("change", () => (isTyping = false));
showBox.addEventListener("change", () => navigate({ show: showBox.value }, "pushState"));
document.addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
window.addEventListener("popstate", () => {
  isTyping = false;
  followAddress();
});
followAddress();
