// Shows values to people. It calls no getter, so looking at a game does not change it.
import { isObject } from "../common/checks.js";

/** The key of a getter by which Earshot's own objects say what they are called. */
export const LABEL = Symbol("label");

const LINE_WIDTH = 76;
const MAX_DEPTH = 6;
const MAX_ITEMS = 100;
const BRIEF_LENGTH = 60;

/** @param {object} object @param {string} key */
const ownValue = (object, key) => Object.getOwnPropertyDescriptor(object, key)?.value;

/** @param {object} object @returns {string} its class's name, or "" for a plain object */
function classOf(object) {
  for (
    let prototype = Object.getPrototypeOf(object);
    prototype !== null;
    prototype = Object.getPrototypeOf(prototype)
  ) {
    const type = ownValue(prototype, "constructor");
    if (typeof type === "function" && typeof ownValue(type, "name") === "string" && type.name !== "") {
      return type.name === "Object" ? "" : type.name;
    }
  }
  return "";
}

/** @param {object} object @returns {string | undefined} */
const ownLabel = (object) => (LABEL in object ? String(object[LABEL]) : undefined);

/** What a sender or receiver is called in a report: `Ship "red"`, or `{ update, fire }`. @param {object} object */
export function label(object) {
  try {
    if (typeof object === "function") return show(object, 0, []);
    const name = ownValue(object, "name");
    const named = [classOf(object), typeof name === "string" ? JSON.stringify(name) : ""].join(" ").trim();
    const keys = named ? [] : Object.keys(object);
    const shownKeys = keys.slice(0, 3).concat(keys.length > 3 ? "..." : []);
    return ownLabel(object) ?? (named || (keys.length ? `{ ${shownKeys.join(", ")} }` : "{}"));
  } catch {
    return "an object";
  }
}

/** @param {unknown} value @param {number} [depth] how many levels of objects to open */
export function inspect(value, depth = MAX_DEPTH) {
  try {
    return show(value, depth, []);
  } catch {
    return "[unreadable]"; // a revoked or hostile proxy
  }
}

/** A value in a few words, for an error. @param {unknown} value */
export function brief(value) {
  const shown = inspect(typeof value === "string" ? value.slice(0, BRIEF_LENGTH) : value, 1).replace(/\n\s*/g, " ");
  return shown.length > BRIEF_LENGTH ? `${shown.slice(0, BRIEF_LENGTH)}...` : shown;
}

/** @param {unknown} value @param {number} depth @param {object[]} ancestors @returns {string} */
function show(value, depth, ancestors) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    const name = ownValue(value, "name") || "(anonymous)";
    return Function.prototype.toString.call(value).startsWith("class") ? `[class ${name}]` : `[Function: ${name}]`;
  }
  if (!isObject(value)) return Object.is(value, -0) ? "-0" : String(value);
  if (ancestors.includes(value)) return "[Circular]";
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "Invalid Date" : value.toISOString();
  if (value instanceof RegExp) return String(value);
  if (value instanceof Error) return showError(value, depth, [...ancestors, value]);
  return ownLabel(value) ?? showParts(value, depth, [...ancestors, value]);
}

/**
 * With its cause, and the errors of an `AggregateError`.
 * @param {Error} error @param {number} depth @param {object[]} ancestors @returns {string}
 */
function showError(error, depth, ancestors) {
  if (depth === 0 || ancestors.length > MAX_ITEMS) return String(error);
  const cause = ownValue(error, "cause");
  const errors = error instanceof AggregateError ? ` ${show(ownValue(error, "errors"), depth, ancestors)}` : "";
  return `${error}${errors}${cause === undefined ? "" : `, caused by ${show(cause, depth, ancestors)}`}`;
}

/** @param {any} object @param {number} depth @param {object[]} ancestors */
function showParts(object, depth, ancestors) {
  const name = classOf(object);
  const isList = Array.isArray(object) || (ArrayBuffer.isView(object) && !(object instanceof DataView));
  if (depth === 0) return `[${name || "Object"}]`;
  /** @param {unknown} part */
  const inner = (part) => show(part, depth - 1, ancestors);
  /** @param {string | number} key */
  const property = (key) => {
    const found = Object.getOwnPropertyDescriptor(object, key);
    return found === undefined ? "<empty>" : "value" in found ? inner(found.value) : "[Getter]";
  };

  if (isList) {
    const { length } = /** @type {unknown[]} */ (object);
    return enclose(name === "Array" ? "[" : `${name}(${length}) [`, firstOf(length, property), "]");
  }
  if (object instanceof Map || object instanceof Set) {
    const entries = object.entries();
    const parts = firstOf(object.size, () => {
      const [key, value] = /** @type {[unknown, unknown]} */ (entries.next().value);
      return object instanceof Map ? `${inner(key)} => ${inner(value)}` : inner(value);
    });
    return enclose(`${name}(${object.size}) {`, parts, "}");
  }
  const keys = Object.keys(object);
  const parts = firstOf(keys.length, (i) => {
    return `${/^[A-Za-z_$][\w$]*$/.test(keys[i]) ? keys[i] : JSON.stringify(keys[i])}: ${property(keys[i])}`;
  });
  return enclose(name ? `${name} {` : "{", parts, "}");
}

/** @param {number} count @param {(index: number) => string} partAt */
function firstOf(count, partAt) {
  const parts = Array.from({ length: Math.min(count, MAX_ITEMS) }, (_, i) => partAt(i));
  return count > MAX_ITEMS ? [...parts, `... ${count - MAX_ITEMS} more`] : parts;
}

/** On one line if it fits; else short parts fill lines, and long ones get their own. */
function enclose(/** @type {string} */ open, /** @type {string[]} */ parts, /** @type {string} */ close) {
  if (parts.length === 0) return open + close;
  const line = `${open} ${parts.join(", ")} ${close}`;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  const longest = Math.max(...parts.slice(0, MAX_ITEMS).map((part) => part.length));
  const perLine = close === "]" && longest < 12 ? Math.floor(LINE_WIDTH / (longest + 2)) : 1;
  const lines = [];
  for (let i = 0; i < parts.length; i += perLine) lines.push(parts.slice(i, i + perLine).join(", "));
  return `${open}\n  ${lines.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}
