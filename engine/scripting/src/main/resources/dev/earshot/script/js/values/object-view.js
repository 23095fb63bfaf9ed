// Shows values, on one line, to the tools that watch a game. Tools must not change what the game does, so none of its
// code runs here: no getter, proxy trap, iterator or toString, and no built-in method that it could have replaced.
import { LABEL } from "./inspect.js";
import { text } from "../ports.js";
import { isObject } from "../common/checks.js";

const ARGUMENT_LENGTH = 60;
const FIELDS_LENGTH = 400;
const KEYS_IN_A_NAME = 3;

const { apply, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
const { hasOwn, is, keys } = Object;
const { isArray } = Array;
const quote = JSON.stringify;
const textOf = String;
const { slice } = String.prototype;
const { exec } = RegExp.prototype;
const { getTime, toISOString } = Date.prototype;
const OBJECT = Object.prototype;
const ERROR = Error.prototype;
const DATE = Date.prototype;
const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** @param {object} prototype @param {string} key @returns {[object, Function]} */
const withSizeGetter = (prototype, key) => [
  prototype,
  /** @type {Function} */ (getOwnPropertyDescriptor(prototype, key)?.get),
];
const COLLECTIONS = [
  withSizeGetter(Map.prototype, "size"),
  withSizeGetter(Set.prototype, "size"),
  withSizeGetter(/** @type {object} */ (getPrototypeOf(Uint8Array.prototype)), "length"),
];

/** @param {object} object @param {PropertyKey} key */
function ownValue(object, key) {
  const found = getOwnPropertyDescriptor(object, key);
  return found !== undefined && hasOwn(found, "value") ? found.value : undefined;
}

/**
 * Asks an object and then its prototypes, and returns the first answer that is not undefined. Stops at a proxy.
 * @template T @param {object} object @param {(holder: object) => T | undefined} ask
 */
function search(object, ask) {
  /** @type {object | null} */
  let holder = object;
  for (; holder !== null && !text.isProxy(holder); holder = getPrototypeOf(holder)) {
    const answer = ask(holder);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** @param {unknown} named */
function nameIn(named) {
  const name = isObject(named) && !text.isProxy(named) ? ownValue(named, "name") : undefined;
  return typeof name === "string" && name !== "" ? name : undefined;
}

/** Undefined for a plain object. @param {object} object */
const classOf = (object) =>
  search(object, (holder) => {
    if (holder === object || holder === OBJECT) return undefined;
    return holder === DATE ? "Date" : nameIn(ownValue(holder, "constructor"));
  });

/** What one of Earshot's own objects calls itself. @param {object} object @returns {string | undefined} */
function ownLabel(object) {
  const found = search(object, (holder) => getOwnPropertyDescriptor(holder, LABEL));
  return found?.get === undefined ? undefined : apply(found.get, object, []);
}

/** @param {string} key */
const showKey = (key) => (apply(exec, IDENTIFIER, [key]) === null ? quote(truncate(key, ARGUMENT_LENGTH)) : key);

/** @param {string} shown @param {number} length */
const truncate = (shown, length) => (shown.length > length ? `${apply(slice, shown, [0, length])}...` : shown);

/** Stops once `length` is passed. @param {number} count @param {number} length @param {(i: number) => string} partAt */
function joined(count, length, partAt) {
  let line = "";
  let i = 0;
  for (; i < count && line.length <= length; i++) line += i === 0 ? partAt(i) : `, ${partAt(i)}`;
  return i < count ? `${line}, ...` : line;
}

/** @param {any} value @param {number} depth the levels of objects to open @param {number} length @returns {string} */
function show(value, depth, length) {
  if (typeof value === "string") return quote(truncate(value, length));
  if (typeof value === "bigint") return truncate(`${value}n`, length);
  if (!isObject(value)) return is(value, -0) ? "-0" : textOf(value);
  if (text.isProxy(value)) return "[Proxy]";
  if (typeof value === "function") return `[Function: ${nameIn(value) ?? "(anonymous)"}]`;
  try {
    return ownLabel(value) ?? showBuiltIn(value, length) ?? showParts(value, depth, length);
  } catch {
    return "[unreadable]"; // for example, it inherits from Date but is no Date
  }
}

/** @param {object} object @param {number} length */
function showBuiltIn(object, length) {
  return search(object, (holder) => {
    if (holder === DATE) return is(apply(getTime, object, []), NaN) ? "Invalid Date" : apply(toISOString, object, []);
    if (holder === ERROR) return `${classOf(object)}(${show(ownValue(object, "message") ?? "", 0, length)})`;
    for (let i = 0; i < COLLECTIONS.length; i++) {
      if (holder === COLLECTIONS[i][0]) return `${classOf(object)}(${apply(COLLECTIONS[i][1], object, [])})`;
    }
    return undefined;
  });
}

/** @param {object} object @param {number} depth @param {number} length @returns {string} */
function showParts(object, depth, length) {
  const name = classOf(object);
  if (depth === 0) return `[${name ?? "Object"}]`;
  /** @param {string | number} key */
  const property = (key) => {
    const found = getOwnPropertyDescriptor(object, key);
    if (found === undefined) return "<empty>";
    return hasOwn(found, "value") ? show(found.value, depth - 1, ARGUMENT_LENGTH) : "[Getter]";
  };
  if (isArray(object)) return object.length === 0 ? "[]" : `[ ${joined(object.length, length, property)} ]`;
  const names = keys(object);
  const parts = joined(names.length, length, (i) => `${showKey(names[i])}: ${property(names[i])}`);
  return `${name === undefined ? "" : `${name} `}${parts === "" ? "{}" : `{ ${parts} }`}`;
}

/** Its class; or for a plain object its `name`, or else its first keys. @param {object} object */
export function describeKind(object) {
  if (text.isProxy(object)) return "Proxy";
  if (typeof object === "function") return nameIn(object) ?? "a function";
  const known = classOf(object);
  if (known !== undefined) return known;
  const name = nameIn(object);
  if (name !== undefined) return quote(truncate(name, ARGUMENT_LENGTH));
  const names = keys(object);
  const first = joined(names.length < KEYS_IN_A_NAME ? names.length : KEYS_IN_A_NAME, Infinity, (i) =>
    showKey(names[i]),
  );
  return first === "" ? "{}" : `{ ${first}${names.length > KEYS_IN_A_NAME ? ", ..." : ""} }`;
}

/** As in `Ship "red"`. @param {object} object */
export function describeName(object) {
  const kind = describeKind(object);
  const name = typeof object !== "function" && classOf(object) !== undefined ? nameIn(object) : undefined;
  return name === undefined ? kind : `${kind} ${quote(truncate(name, ARGUMENT_LENGTH))}`;
}

/** @param {object} object */
export const describeFields = (object) => show(object, 2, FIELDS_LENGTH);

/** @param {unknown[]} args */
export const describeArguments = (args) => joined(args.length, FIELDS_LENGTH, (i) => show(args[i], 1, ARGUMENT_LENGTH));
