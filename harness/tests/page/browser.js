// Writes a matrix as a page with `tfcase matrix --merge`, and starts Chromium to read it.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const scratch = mkdtempSync(join(tmpdir(), "tfcase-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** @type {(tfcase: string, matrix: object) => string} */
export const writePage = (tfcase, matrix) => {
  const folder = mkdtempSync(join(scratch, "page-"));
  const [json, html] = [join(folder, "matrix.json"), join(folder, "matrix.html")];
  writeFileSync(json, JSON.stringify(matrix));
  spawnSync(tfcase, ["matrix", "--merge", json, "--format", "html", "-o", html], { stdio: ["ignore", "ignore", "inherit"] });
  if (!existsSync(html)) throw new Error(`${tfcase} wrote no page`);
  return pathToFileURL(html).href;
};

/** @type {() => Promise<import("playwright-core").Browser>} */
export const launch = () => {
  const executablePath = execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
};
