// Makes the values that Java hands to scripts, so that they are native JavaScript values.
import { isObject } from "../common/checks.js";

/** A Java null is not `null` until it has been through here. @param {unknown} value */
const normalizeNull = (value) => (value === undefined ? value : (value ?? null));

/** @param {...unknown} items */
export const makeArray = (...items) => items;

/** @param {ArrayLike<unknown>} items */
export const copyArray = (items) => Array.from(items, normalizeNull);

/** An undefined value has no key. @param {string[]} keys @param {unknown[]} values */
export const makeObject = (keys, values) =>
  Object.fromEntries(keys.map((key, i) => [key, values[i]]).filter(([, value]) => value !== undefined));

/** @param {unknown[]} keys @param {unknown[]} values */
export const makeMap = (keys, values) => new Map(keys.map((key, i) => [key, values[i]]));

/** @param {string} digits */
export const makeBigInt = (digits) => BigInt(digits);

/** @param {string} octets one in each character */
export function makeBytes(octets) {
  const bytes = new Uint8Array(octets.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = octets.charCodeAt(i);
  return bytes;
}

/** @param {unknown} value */
export const isBytes = (value) => value instanceof Uint8Array;

export const nothing = () => undefined;

/** @param {unknown} value */
export const kindOf = (value) => (isObject(value) ? "object" : typeof value);

/** @type {Record<string, string>} */
const LETTERS = { number: "#", bigint: "b", string: "s", undefined: "u", symbol: "y", object: "o", function: "o" };

/** A letter for each argument, found with no method that a game could have replaced. @param {unknown[]} args */
export function kindsOf(args) {
  let kinds = "";
  for (let i = 0; i < args.length; i++) {
    const arg = args[i];
    kinds += arg === true ? "t" : arg === false ? "f" : arg === null ? "n" : LETTERS[typeof arg];
  }
  return kinds;
}
