// This repository's records as the JSON of a matrix, so that a real page needs no release to be run.

import { readdirSync, readFileSync } from "node:fs";

import { parse } from "yaml";

const RECORD = ".engines.yaml";
const repository = new URL("../../../", import.meta.url);

/** @type {(path: string) => any} */
const read = (path) => parse(readFileSync(new URL(path, repository), "utf8"));

/** @type {(group: {releases: string[], mocked?: boolean}) => object[]} */
const cells = ({ releases, mocked, ...answer }) =>
  releases.map((entry) => {
    const [release, list] = entry.split(" with ");
    const providers = Object.fromEntries(list?.split(", ").map((provider) => provider.split(" ")) ?? []);
    return { release, providers, mocked, state: "skipped" in answer ? "skipped" : "same", before: answer, now: answer, seconds: 0 };
  });

/** @type {() => {releases: string[], upgrade: boolean, shards: object, cases: {id: string}[]}} */
export const recordedMatrix = () => {
  const paths = readdirSync(new URL("expected", repository), { recursive: true, encoding: "utf8" });
  const cases = paths.filter((path) => path.endsWith(RECORD)).map((path) => {
    const id = path.slice(0, -RECORD.length);
    const { title, stage, source, tags, reported, config, files } = read(`cases/${id}.yaml`);
    const row = { id, title, stage, source, tags, reported: reported?.error, files: { "main.tf": config, ...files } };
    return { ...row, cells: read(`expected/${path}`).results.flatMap(cells) };
  });
  return { releases: Object.keys(read("engines.yaml").releases), upgrade: false, shards: {}, cases };
};
