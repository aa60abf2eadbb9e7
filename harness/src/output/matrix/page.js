// @ts-check
// Filters the grid and opens its cells. Text from cases goes in only through `textContent`.
"use strict";

/**
 * @typedef {object} Cell
 * @property {string} release
 * @property {string} providers
 * @property {"valid" | "error" | "crash" | "skip" | "none"} verdict
 * @property {boolean} fails
 * @property {boolean} turns Whether the release before it said something else.
 * @property {?string} reason
 * @property {?string[]} before
 * @property {string[]} now
 * @property {string[]} places The flagged lines, as FILE:LINE.
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string} title
 * @property {?string} link
 * @property {[string, string][]} files
 * @property {(?Cell)[]} cells
 */

/** @type {(id: string) => HTMLInputElement} */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{baseline: string, rows: Row[]}} */
const { baseline, rows } = JSON.parse(byId("data").textContent ?? "");
const lines = [...document.querySelectorAll("tbody tr")].map((line) => /** @type {HTMLTableRowElement} */ (line));
const texts = rows.map((row) => [row.id, row.title, ...row.cells.flatMap((cell) => cell?.now ?? [])].join("\n").toLowerCase());
const panel = byId("panel");

/** @type {(tag: string, text?: string, className?: string) => HTMLElement} */
const element = (tag, text = "", className = "") => Object.assign(document.createElement(tag), { textContent: text, className });

/** @type {(heading: string, content: HTMLElement[], className?: string) => HTMLElement[]} */
const section = (heading, content, className = "") => {
  const block = element("pre", "", className);
  content.forEach((line) => block.append(line));
  return [element("h3", heading), block];
};

/** @type {(heading: string, before: string[], now: string[]) => HTMLElement[]} */
const difference = (heading, before, now) => {
  const left = [...before];
  const kept = now.map((line) => left.includes(line) && left.splice(left.indexOf(line), 1));
  const gone = left.map((line) => element("div", `- ${line}`, "gone"));
  const come = now.map((line, index) => (kept[index] ? element("div", `  ${line}`) : element("div", `+ ${line}`, "come")));
  return section(heading, [...gone, ...come]);
};

/** @type {(row: Row, column: number) => HTMLElement[]} */
const describe = (row, column) => {
  const cell = /** @type {Cell} */ (row.cells[column]);
  const parts = [element("h2", row.title), element("p", cell.providers ? `${cell.release} with ${cell.providers}` : cell.release)];
  if (row.link) parts.push(Object.assign(element("a", row.link), { href: row.link, rel: "noreferrer" }));
  if (cell.reason) parts.push(element("p", cell.reason));

  const earlier = row.cells.slice(0, column).reverse().find((other) => other && !["skip", "none"].includes(other.verdict));
  if (cell.fails && cell.before) parts.push(...difference(`Compared with the ${baseline}`, cell.before, cell.now));
  else if (cell.turns && earlier) parts.push(...difference(`Compared with ${earlier.release}`, earlier.now, cell.now));
  else parts.push(...section("Result", cell.now.map((line) => element("div", line))));

  for (const [path, text] of row.files) {
    const code = text.trimEnd().split("\n");
    const flagged = code.map((line, index) => element("div", line, cell.places.includes(`${path}:${index + 1}`) ? "flagged" : ""));
    parts.push(...section(path, flagged, "code"));
  }
  return parts;
};

/** @type {() => void} */
const closePanel = () => {
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  panel.hidden = true;
};

/** @type {() => void} */
const filter = () => {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  rows.forEach((row, index) => {
    const fails = !byId("only-fails").checked || row.cells.some((cell) => cell?.fails);
    const turns = !byId("only-turns").checked || row.cells.some((cell) => cell?.turns);
    lines[index].hidden = !(fails && turns && words.every((word) => texts[index].includes(word)));
  });
  byId("shown").textContent = `${lines.filter((line) => !line.hidden).length} of ${rows.length} cases`;
};

document.querySelector("tbody")?.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  const [place, line] = [button?.closest("td"), button?.closest("tr")];
  if (!button || !place || !line) return;
  closePanel();
  const cross = Object.assign(element("button", "\u00d7", "close"), { ariaLabel: "Close", onclick: closePanel });
  panel.replaceChildren(cross, ...describe(rows[line.sectionRowIndex], place.cellIndex - 1));
  panel.hidden = false;
  panel.scrollTop = 0;
  button.setAttribute("aria-current", "true");
  button.scrollIntoView({ block: "nearest", inline: "nearest" });
});
document.addEventListener("keydown", (event) => event.key === "Escape" && closePanel());
document.querySelector(".controls")?.addEventListener("input", filter);
filter();
