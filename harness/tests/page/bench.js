// Times the pages that two builds write for 4,750 cases: `node bench.js OLD-TFCASE NEW-TFCASE`.

import { launch, writePage } from "./browser.js";
import { recordedMatrix } from "./records.js";

const CASES = 4750;
const ROUNDS = 5;

/**
 * Runs in the page. Each time lasts from the event until the frame that shows its result has been drawn.
 * @type {() => Promise<Record<string, number>>}
 */
const act = async () => {
  /** @type {(action: () => void) => Promise<number>} */
  const time = async (action) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    await frame();
    const start = performance.now();
    action();
    await frame();
    return performance.now() - start;
  };
  const box = /** @type {HTMLInputElement} */ (document.querySelector("input[type=search]"));
  /** @type {(value: string) => () => void} */
  const type = (value) => () => Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  const search = await time(type("cycle"));
  const clear = await time(type(""));
  const cell = /** @type {HTMLElement} */ (document.querySelector("td button, [role=gridcell]"));
  const open = await time(() => cell.click());
  if (document.querySelector("aside")?.hidden) throw new Error("no cell was opened");
  return { search, "clear the search": clear, "open a cell": open };
};

const matrix = recordedMatrix();
const cases = Array.from({ length: CASES }, (_, index) => {
  const row = matrix.cases[index % matrix.cases.length];
  return { ...row, id: `${row.id}-${index}` };
});
const pages = process.argv.slice(2, 4).map((tfcase) => writePage(tfcase, { ...matrix, cases }));

const browser = await launch();
/** @type {Record<string, number>[][]} */
const times = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, url] of pages.entries()) {
    const page = await browser.newPage({ viewport: { width: 1360, height: 800 } });
    const start = performance.now();
    await page.goto(url, { timeout: 0 });
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    times[index].push({ load: performance.now() - start, ...(await page.evaluate(act)) });
    await page.close();
  }
}
await browser.close();

console.log("| action | old, ms | new, ms | times faster |\n| --- | ---: | ---: | ---: |");
for (const action of Object.keys(times[0][0])) {
  const [old, now] = times.map((rounds) => rounds.map((round) => round[action]).sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(`| ${action} | ${old.toFixed(0)} | ${now.toFixed(0)} | ${(old / now).toFixed(0)} |`);
}
