// What the panel says about one cell.

/** @type {(heading: string, lines: HTMLElement[], className?: string) => HTMLElement[]} */
const section = (heading, lines, className = "") => {
  const block = element("pre", className);
  lines.forEach((line) => block.append(line));
  return [element("h3", "", heading), block];
};

/** @type {(heading: string, before: string[], now: string[]) => HTMLElement[]} */
const difference = (heading, before, now) => {
  const gone = [...before];
  const come = now.map((line) => {
    const place = gone.indexOf(line);
    if (place < 0) return element("span", "come", `+ ${line}`);
    gone.splice(place, 1);
    return element("span", "", `  ${line}`);
  });
  return section(heading, [...gone.map((line) => element("span", "gone", `- ${line}`)), ...come]);
};

/** @type {(cell: Cell, turn: ?Turn) => HTMLElement[]} */
const result = (cell, turn) => {
  if (cell.failure && cell.before) return difference(`Compared with the ${data.baseline}`, cell.before, cell.now);
  if (turn) return difference(`Compared with ${data.columns[turn.column].name}`, turn.cell.now, cell.now);
  return section("Result", cell.now.map((line) => element("span", "", line)));
};

/** @type {(commands: Commands) => HTMLElement[]} */
const commandList = ({ rerun, bless }) => {
  const list = element("dl", "commands", element("dt", "", "rerun"), element("dd", "", rerun));
  if (bless) list.append(element("dt", "", "bless"), element("dd", "", bless));
  return [element("h3", "", "At the top of the repository"), list];
};

/**
 * The files that the release was given, with the flagged lines marked.
 * @type {(row: Row, cell: ?Cell) => HTMLElement[]}
 */
const listings = (row, cell) => {
  const fixed = (cell?.withFixed && row.fixed) || {};
  const flagged = new Set(cell?.places);
  return Object.entries({ ...row.files, ...fixed }).flatMap(([path, text]) => {
    if (text === null) return [element("h3", "", `${path}, removed by \`fixed\``)];
    const lines = text.trimEnd().split("\n");
    const code = lines.map((line, index) => element("span", flagged.has(`${path}:${index + 1}`) ? "flagged" : "", line));
    return section(Object.hasOwn(fixed, path) ? `${path}, from \`fixed\`` : path, code, "code");
  });
};

/** @type {(position: Position) => HTMLElement[]} */
const describe = ({ row, column }) => {
  const cell = cellAt(row, column);
  const release = data.columns[column].name;
  const facts = [
    `${release}${cell?.providers ? ` with ${cell.providers}` : ""}, at ${stageOf(row, [cell])}`,
    [row.id, ...row.tags.map((tag) => `tag:${tag}`)].join(" \u00b7 "),
    row.link && Object.assign(element("a", "", row.link), { href: row.link, rel: "noreferrer" }),
    row.reported && `Reported: ${row.reported}`,
    row.error,
  ];
  const parts = [element("h2", "", row.title || row.id), ...facts.flatMap((fact) => (fact ? element("p", "", fact) : []))];
  if (cell?.failure) parts.push(element("p", "reason", element("span", `chip fails ${cell.state}`, cell.state), ` ${cell.failure.reason}`));
  parts.push(...(cell ? result(cell, turnAt(row, column)) : [element("p", "", "The report has no result for this cell.")]));
  if (cell?.failure) parts.push(...commandList(cell.failure.commands));
  return [...parts, ...listings(row, cell)];
};
