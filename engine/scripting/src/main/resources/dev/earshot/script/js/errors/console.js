// The global `console`.
import { inspect } from "../values/inspect.js";
import { now } from "../globals/timers.js";
import { ports, text } from "../ports.js";

/** @type {import("../globals/globals.js").GlobalsPort} */
const globals = ports.globals;

/** @param {unknown} value */
function show(value) {
  if (typeof value === "string") return value;
  return inspect(value);
}

/** @type {Record<string, (value: any) => string>} */
const DIRECTIVES = {
  s: show,
  d: (value) => show(typeof value === "bigint" ? value : Number(value)),
  i: (value) => show(typeof value === "bigint" ? value : parseInt(value, 10)),
  f: (value) => show(parseFloat(value)),
  o: (value) => inspect(value),
  O: (value) => inspect(value),
  c: () => "",
};

/**
 * Values with spaces between them. As in a browser, a leading string's `%s` and similar directives consume the next
 * values.
 */
function format(/** @type {unknown[]} */ values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0 || !first.includes("%")) return values.map(show).join(" ");
  const filled = first.replace(/%([sdifoOc%])/g, (directive, letter) => {
    if (letter === "%") return "%";
    return rest.length === 0 ? directive : DIRECTIVES[letter](rest.shift());
  });
  return [filled, ...rest.map(show)].join(" ");
}

/** Of the open groups. */
let indent = "";

/** @param {string} lines */
const indented = (lines) => (indent === "" ? lines : indent + lines.replaceAll("\n", `\n${indent}`));

/** @param {...unknown} values */
function log(...values) {
  text.print(indented(format(values)));
}

/** @param {...unknown} values */
function error(...values) {
  text.printError(indented(format(values)));
}

/** @param {unknown} holds @param {...unknown} values */
function assert(holds, ...values) {
  if (!holds) error(values.length === 0 ? "Assertion failed" : `Assertion failed: ${format(values)}`);
}

/** @param {...unknown} label */
function group(...label) {
  if (label.length > 0) log(...label);
  indent += "  ";
}

/** @type {Map<string, number>} */
const counts = new Map();

/** When each timer was started. @type {Map<string, number>} */
const starts = new Map();

/** @param {string} call @param {string} label @param {unknown[]} values */
function logTime(call, label, values) {
  const start = starts.get(label);
  if (start === undefined) text.warn(`console.${call}: no timer ${JSON.stringify(label)} is running`);
  else log([`${label}: ${Number((now() - start).toFixed(3))} ms`, ...values.map(show)].join(" "));
}

/** @type {typeof import("../globals/table.js") | undefined} */
let tables;

export const console = {
  log,
  info: log,
  debug: log,
  warn: error,
  error,
  assert,
  dirxml: log,
  group,
  groupCollapsed: group,

  groupEnd() {
    indent = indent.slice(2);
  },

  clear() {
    indent = "";
  },

  /** @param {unknown} value @param {{ depth?: number | null }} [options] the levels to open below the first */
  dir(value, options) {
    const depth = options?.depth;
    log(inspect(value, depth === undefined ? undefined : Math.max(0, Math.floor(depth ?? Infinity)) + 1));
  },

  /** @param {unknown} rows @param {unknown} [columns] */
  table(rows, columns) {
    if (typeof rows !== "object" || rows === null) return log(rows);
    tables ??= /** @type {NonNullable<typeof tables>} */ (globals.load("globals/table.js"));
    const inOneLine = (/** @type {unknown} */ value) => inspect(value, 1).replace(/\n\s*/g, " ");
    log(tables.table(rows, Array.isArray(columns) ? columns : undefined, inOneLine));
  },

  /** @param {...unknown} values */
  trace(...values) {
    error(globals.withStack(values.length === 0 ? "Trace" : `Trace: ${format(values)}`, String(new Error().stack)));
  },

  count(label = "default") {
    const count = (counts.get(String(label)) ?? 0) + 1;
    counts.set(String(label), count);
    log(`${String(label)}: ${count}`);
  },

  countReset(label = "default") {
    counts.delete(String(label));
  },

  time(label = "default") {
    if (!starts.has(String(label))) starts.set(String(label), now());
    else text.warn(`console.time: the timer ${JSON.stringify(String(label))} is already running`);
  },

  /** @param {...unknown} values */
  timeLog(label = "default", ...values) {
    logTime("timeLog", String(label), values);
  },

  timeEnd(label = "default") {
    logTime("timeEnd", String(label), []);
    starts.delete(String(label));
  },

  timeStamp() {},
};
