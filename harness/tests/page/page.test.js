// The matrix page, used in headless Chromium. `.ci/page` runs this.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, writePage } from "./browser.js";

const RELEASES = ["terraform@1.0.0", "terraform@1.1.0", "terraform@1.2.0", "opentofu@1.9.1"];
const VALID = { said: [] };
const MARKUP = "</script><img src=x onerror=alert(1)>";
const PHONE = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

const error = (summary) => ({ said: [{ error: summary, at: "main.tf:1" }] });
const same = (answer) => ({ state: "same", before: answer, now: answer });
const row = (id, cells, more) => ({
  id,
  title: `About ${id}`,
  files: { "main.tf": "locals {}\n" },
  cells: RELEASES.map((release, column) => ({ release, providers: {}, seconds: 0, ...(cells[column] ?? same(VALID)) })),
  ...more,
});
const regressed = { state: "regressed", before: VALID, now: error("New refusal") };
const stale = { ...same(VALID), state: "stale", providers: { tls: "4.0.0" }, stale: { case_changed: false, recorded_providers: { tls: "3.0.0" } } };

const cases = [
  ...Array.from({ length: 500 }, (_, index) => row(`plain/${`${index}`.padStart(3, "0")}`, [])),
  row("turn/verdict", [same(error("Invalid count argument"))], { source: "https://example.com/issues/337", tags: ["core"] }),
  row("turn/wording", ["Invalid argument count", "B", "B", "B"].map((text) => same(error(text))), { source: "https://example.com/issues/3374" }),
  row("turn/product", [null, null, null, same(error("Only here"))], { reported: "Quoted in a report" }),
  row("z/fixed", [{ state: "fixed", before: error("Old complaint"), now: VALID }]),
  row("z/it's & more", [null, regressed, regressed], { title: MARKUP, files: { [MARKUP]: MARKUP }, tags: [MARKUP] }),
  row("z/mended", [{ ...regressed, with_fixed: true }], { fixed: { "main.tf": "# mended\n" } }),
  row("z/stale", [stale]),
];
const origin = { date: "2030-01-02T03:04:05Z", commits: ["0123456789abcdef"], corpus: "tests/corpus" };
const matrix = { releases: RELEASES, upgrade: false, shards: {}, origin, cases };
const pageOf = (changes) => writePage(process.env.TFCASE, { ...matrix, ...changes });
const url = pageOf({});

const browser = await launch();
after(() => browser.close());

const visit = (name, use, options = {}) =>
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1360, height: 800 }, ...options });
    const faults = [];
    page.on("pageerror", (fault) => faults.push(fault.message));
    page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
    await page.goto(url);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });

const ids = (page) => page.locator("[role=rowheader] small").allTextContents();
const cell = (page, id, column) => page.getByRole("gridcell", { name: `About ${id}, on ${RELEASES[column]}` });
const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);
const inView = (locator) =>
  locator.evaluate((element) => {
    const box = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
  });
/** Goes through the history, and waits until the page has followed. */
const travel = (page, steps) =>
  page.evaluate((steps) => new Promise((resolve) => (addEventListener("popstate", () => resolve()), history.go(steps))), steps);

visit("drift comes first, with its commands, under the date and commit", async (page) => {
  assert.match(await page.innerText("header"), /Drift from the record\s+2030-01-02 03:04:05 UTC at 0123456789\s/);
  assert.deepEqual((await ids(page)).slice(0, 5), ["z/it's & more", "z/mended", "z/fixed", "z/stale", "plain/000"]);
  const rest = String.raw`--corpus tests/corpus --engine terraform@1.1.0 --engine terraform@1.2.0 'z/it'\''s & more'`;
  const commands = page.locator("article").first().locator("dd");
  assert.deepEqual(await commands.allTextContents(), [`tfcase matrix --no-cache ${rest}`, `tfcase bless ${rest}`]);
  assert.ok(await inView(commands.last()));
  const colour = (id) => cell(page, id, 0).evaluate((element) => getComputedStyle(element).backgroundColor);
  assert.equal(new Set(await Promise.all(["z/fixed", "z/mended", "z/stale", "plain/000"].map(colour))).size, 4);
});

visit("an upgrade is rerun with its providers, and has nothing to bless", async (page) => {
  const releases = ["terraform@1.0.0+aws@5.0.0+tls@4.0.0", "terraform@1.0.0+aws@5.0.0+tls@3.0.0"];
  const cells = [same(VALID), regressed].map((cell, column) => ({ ...cell, release: releases[column], providers: {}, seconds: 0 }));
  await page.goto(pageOf({ releases, upgrade: true, origin: {}, cases: [row("a", [], { cells })] }));
  const command = "tfcase matrix --no-cache --engine terraform@1.0.0+aws@5.0.0 --provider tls@4.0.0 --provider tls@3.0.0 a";
  assert.deepEqual(await page.locator("dd").allTextContents(), [command]);
});

visit("a cell shows the files that drifted, and what made it stale", async (page) => {
  await cell(page, "z/mended", 0).click();
  assert.equal(await page.innerText("aside .flagged"), "# mended");
  await cell(page, "z/mended", 1).click();
  assert.equal(await page.innerText("aside .code"), "locals {}");
  await cell(page, "z/stale", 0).click();
  assert.match(await page.innerText("aside .reason"), /recorded with tls 3.0.0, and ran with tls 4.0.0/);
});

visit("a plan is marked as one, and so is a mocked one", async (page) => {
  const planned = [row("a", []), row("b", [], { stage: "plan" }), row("c", [{ ...same(VALID), mocked: true }], { stage: "plan" })];
  await page.goto(pageOf({ cases: planned }));
  assert.deepEqual(await ids(page), ["a", "plan b", "plan, mocked c"]);
  await page.fill("#query", "stage:mocked");
  assert.deepEqual(await ids(page), ["plan, mocked c"]);
  await page.getByRole("gridcell", { name: "valid, at plan, mocked: About c" }).click();
  assert.match(await page.innerText("aside"), /terraform@1.0.0, at plan, mocked/);
});

visit("a link in the list opens its cell, and markup stays text", async (page) => {
  await page.getByRole("link", { name: MARKUP }).click();
  assert.equal(await page.innerText("aside h2"), MARKUP);
  assert.equal(await page.innerText("aside .code"), MARKUP);
  assert.equal(await page.locator("img").count(), 0);
});

visit("the address holds the search, the filter and the open cell", async (page) => {
  await page.locator("#query").pressSequentially("turn/");
  await page.selectOption("#show", "verdict");
  await cell(page, "turn/verdict", 1).click();
  await page.reload();
  assert.deepEqual([await page.inputValue("#query"), await ids(page)], ["turn/", ["turn/verdict"]]);
  assert.match(await page.innerText("aside"), /Compared with terraform@1.0.0\s+- error: Invalid count/);
  await travel(page, -1);
  assert.ok(await page.isHidden("aside"));
  await travel(page, -1);
  assert.deepEqual([await page.inputValue("#show"), (await ids(page)).length], ["", 3]);
  await travel(page, -1);
  assert.equal(await page.innerText("#shown"), "507 of 507 cases");
  await travel(page, 3);
  assert.ok(await page.isVisible("aside"));
});

visit("a link to a far cell scrolls to it, and a wrong one opens nothing", async (page) => {
  await page.goto("about:blank");
  await page.goto(`${url}#case=plain/400&release=opentofu@1.9.1`);
  assert.ok(await inView(cell(page, "plain/400", 3)));
  await page.goto(`${url}#case=gone&release=%zz&show=constructor`);
  await page.locator("aside").waitFor({ state: "hidden" });
  assert.equal(await page.innerText("#shown"), "507 of 507 cases");
});

visit("search finds phrases, numbers, tags, states, and old and reported messages", async (page) => {
  for (const [query, found] of [
    ["invalid count", ["turn/verdict", "turn/wording"]],
    ['"invalid  COUNT"', ["turn/verdict"]],
    ["\u201cargument count", ["turn/wording"]],
    ["#337", ["turn/verdict"]],
    ["3374", ["turn/wording"]],
    ["tag:core", ["turn/verdict"]],
    ["core", ["turn/verdict"]],
    ["state:fixed", ["z/fixed"]],
    ["regressed mended", ["z/mended"]],
    ["old complaint", ["z/fixed"]],
    ["quoted in a report", ["turn/product"]],
    ["nowhere (", []],
  ]) {
    await page.fill("#query", query);
    assert.deepEqual(await ids(page), found, query);
  }
});

visit("a change of verdict is told from one of wording, within one product", async (page) => {
  await page.fill("#query", "turn/");
  for (const [show, found] of [["verdict", ["turn/verdict"]], ["wording", ["turn/verdict", "turn/wording"]], ["drift", []]]) {
    await page.selectOption("#show", show);
    assert.deepEqual(await ids(page), found, show);
  }
});

visit("the grid is one tab stop, and keys move through it", async (page) => {
  await page.focus("#show");
  for (const [keys, name] of [
    ["Tab ArrowUp ArrowLeft ArrowDown ArrowDown", "valid, fixed: About z/fixed, on terraform@1.0.0"],
    ["Control+End", "error: About turn/wording, on opentofu@1.9.1"],
    ["ArrowUp Home ArrowRight", "valid, verdict differs from terraform@1.0.0: About turn/verdict, on terraform@1.1.0"],
    ["Shift+Tab", "Show"],
    ["Tab Enter Tab", "Close"],
    ["Escape", "valid, verdict differs from terraform@1.0.0: About turn/verdict, on terraform@1.1.0"],
  ]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    assert.equal(await focused(page), name, keys);
    assert.ok(await inView(page.locator(":focus")), keys);
  }
  for (const key of ["Enter", "PageUp", "PageUp", "PageUp", "PageUp"]) await page.keyboard.press(key);
  assert.ok((await focused(page)).includes(await page.innerText("aside h2")));
  assert.ok(await inView(page.locator(":focus")));
  assert.equal(await page.locator("#grid [tabindex='0']").count(), 1);
});

visit("only the rows in view are drawn, in order, and scrolling keeps the focus", async (page) => {
  await cell(page, "plain/000", 0).click();
  await page.locator("#grid").evaluate((grid) => (grid.scrollTop = grid.scrollHeight / 2));
  await cell(page, "plain/252", 0).waitFor();
  assert.ok(await inView(cell(page, "plain/252", 0)));
  const drawn = await ids(page);
  assert.ok(drawn.length < 50);
  assert.deepEqual(drawn, drawn.toSorted());
  assert.match(await focused(page), /plain\/000/);
});

for (const [device, options] of [["desktop", {}], ["phone", PHONE]]) {
  visit(`long lists leave room for the grid on a ${device}`, async (page) => {
    const broken = Array.from({ length: 300 }, (_, index) => row(`x/${index}`, [], { cells: [], error: `${index} is ${"x".repeat(200)}` }));
    const drifted = Array.from({ length: 300 }, (_, index) => row(`y/${index}`, [regressed]));
    await page.goto(pageOf({ cases: [...broken, ...drifted] }));
    const { width, height } = page.viewportSize();
    const grid = await page.locator("#grid").boundingBox();
    assert.ok(grid.height >= 0.39 * height && grid.y < height, JSON.stringify(grid));
    const widths = await page.locator("html, main, #grid").evaluateAll((all) => all.map((element) => element.scrollWidth));
    assert.ok(Math.max(...widths) <= width, `${widths}`);
  }, options);
}

visit("a tap opens a cell on a phone", async (page) => {
  await cell(page, "z/mended", 3).tap();
  assert.ok(await inView(page.locator("aside h2")));
  await page.getByRole("button", { name: "Close" }).tap();
  assert.ok(await inView(cell(page, "z/mended", 3)));
}, PHONE);
