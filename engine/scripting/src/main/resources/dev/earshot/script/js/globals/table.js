// The text of `console.table`. It is loaded at its first use, so it can import nothing.

/** It calls no getter, as the rest of the console does not. @param {object} object @returns {[string, unknown][]} */
const entriesOf = (object) =>
  Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, property]) => property.enumerable && "value" in property)
    .map(([key, { value }]) => [key, value]);

/** @param {object} rows @returns {[unknown, unknown][]} */
function rowsOf(rows) {
  if (rows instanceof Map) return [...rows];
  return rows instanceof Set ? [...[...rows].entries()] : entriesOf(rows);
}

/**
 * A row for each of `rows`, and a column for each of their properties.
 * @param {object} rows @param {unknown[] | undefined} wanted the columns to show @param {(value: unknown) => string} show
 */
export function table(rows, wanted, show) {
  const all = rowsOf(rows).map(([index, row]) => {
    const cells = new Map(typeof row === "object" && row !== null ? entriesOf(row) : []);
    return { index: typeof index === "string" ? index : show(index), cells, whole: cells.size > 0 ? "" : show(row) };
  });
  const columns = [...new Set(wanted?.map(String) ?? all.flatMap(({ cells }) => [...cells.keys()]))];
  const anyWhole = all.some(({ whole }) => whole !== "");
  const lines = [
    ["(index)", ...columns, ...(anyWhole ? ["Value"] : [])],
    ...all.map(({ index, cells, whole }) => [
      index,
      ...columns.map((column) => (cells.has(column) ? show(cells.get(column)) : "")),
      ...(anyWhole ? [whole] : []),
    ]),
  ];
  const widths = lines[0].map((_, i) => lines.reduce((widest, line) => Math.max(widest, line[i].length), 0));
  const rule = widths.map((width) => "-".repeat(width));
  return [lines[0], rule, ...lines.slice(1)]
    .map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`)
    .join("\n");
}
