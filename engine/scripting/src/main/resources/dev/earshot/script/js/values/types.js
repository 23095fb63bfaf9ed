// The types that messages, `args` and params are made of. Java validates each definition and keeps the type itself.
import { check, misfit, rules, wholeNumber } from "../common/checks.js";
import { LABEL } from "./inspect.js";
import { ports } from "../ports.js";

/** @typedef {{ readonly isType: true }} JavaType */
/** @typedef {{ java: JavaType, isComposite: boolean, holdsObject: boolean }} Resolved */

/**
 * @type {{
 *   named(where: string, name: string): JavaType,
 *   range(min: number, max: number, step: number): JavaType,
 *   oneOf(names: string[], growing: boolean): JavaType,
 *   list(element: JavaType, max: number | undefined): JavaType,
 *   mapOf(key: JavaType, value: JavaType, max: number | undefined): JavaType,
 *   union(variants: JavaType): JavaType,
 *   checkReads(name: string, type: JavaType, earlier: JavaType): void,
 *   optional(value: JavaType): JavaType,
 *   composite(names: string[], types: JavaType[]): JavaType,
 *   show(type: JavaType): string,
 *   describe(name: string, type: JavaType): string,
 *   describeArgs(channel: import("../ports.js").Channel): string | null,
 * }}
 */
export const port = ports.messages;

const A_TYPE = 'a name such as "u8", a range, list, optional, oneOf or message, or an object of fields';
const LIST_MAX = wholeNumber(0, 2 ** 31 - 1);
/** JavaScript moves keys like these to the front of an object, so the order of fields would not be as written. */
const INDEX_KEY = /^(0|[1-9]\d*)$/;

export class Type {
  #resolved;

  /** @param {Resolved} resolved */
  constructor(resolved) {
    this.#resolved = resolved;
  }

  /** @param {object} object */
  static resolvedOf(object) {
    return #resolved in object ? object.#resolved : undefined;
  }

  get [LABEL]() {
    return port.show(this.#resolved.java);
  }
}

/** @param {JavaType} java @param {boolean} [holdsObject] */
const notComposite = (java, holdsObject = false) => ({ java, isComposite: false, holdsObject });

/**
 * @param {string} what begins an error, as in "Shot: hits"
 * @param {unknown} type
 * @param {object[]} [ancestors] the enclosing objects of fields
 * @returns {Resolved}
 */
export function resolve(what, type, ancestors = []) {
  if (typeof type === "string") {
    return { java: port.named(what, type), isComposite: /^vec\d$/.test(type), holdsObject: type === "object" };
  }
  if (typeof type !== "object" || type === null) throw misfit(what, type, A_TYPE);
  const known = Type.resolvedOf(type);
  if (known) return known;
  if (![Object.prototype, null].includes(Object.getPrototypeOf(type))) throw misfit(what, type, A_TYPE);
  if (ancestors.includes(type)) throw new TypeError(`${what} lies inside itself; allowed: a tree of finite depth`);
  const names = Object.keys(type);
  const fields = names.map((name) => {
    if (name === "" || INDEX_KEY.test(name)) {
      throw misfit(`${what}: a field's name`, name, "any string that is neither empty nor a whole number");
    }
    return resolve(`${what}${ancestors.length === 0 ? ": " : "."}${name}`, Reflect.get(type, name), [
      ...ancestors,
      type,
    ]);
  });
  const types = fields.map((field) => field.java);
  const holdsObject = fields.some((field) => field.holdsObject);
  return { java: port.composite(names, types), isComposite: true, holdsObject };
}

/** Refuses a type that cannot be turned into bytes. @param {string} what @param {Resolved} type */
export function sendable(what, type) {
  if (type.holdsObject) throw new TypeError(`${what} has the type "object" in it; allowed: that only in params`);
  return type;
}

/** @param {string} what @param {unknown} fields an object of fields, or a message that has fields */
function resolveFields(what, fields) {
  const type = resolve(what, fields);
  if (!type.isComposite) throw misfit(what, fields, "an object of fields");
  return type;
}

/**
 * Java's composite for a set of fields, which may hold the leaf "object".
 * @param {string} what @param {unknown} fields
 */
export const fieldsType = (what, fields) => resolveFields(what, fields).java;

/** As `fieldsType`, for fields that may have to leave the game. @param {string} what @param {unknown} fields */
export const sendableFieldsType = (what, fields) => sendable(what, resolveFields(what, fields)).java;

/** @param {number} min @param {number} max @param {number} [step] */
export function range(min, max, step = 1) {
  check("range: min", min, rules.finite);
  check("range: max", max, rules.finite);
  check("range: step", step, rules.positive);
  return new Type(notComposite(port.range(min, max, step)));
}

/** @param {string} call @param {string[]} names @param {boolean} growing */
function choice(call, names, growing) {
  for (const name of names) if (typeof name !== "string") throw misfit(`${call}: a name`, name, "a string");
  return new Type(notComposite(port.oneOf(names, growing)));
}

/** @param {...string} names */
export const oneOf = (...names) => choice("oneOf", names, false);

/** @param {...string} names */
export const growingOneOf = (...names) => choice("growingOneOf", names, true);

/** @param {unknown} type @param {number} [max] */
export function list(type, max) {
  const { java, holdsObject } = resolve("list: the element", type);
  if (max !== undefined) check("list: max", max, LIST_MAX);
  return new Type(notComposite(port.list(java, max === undefined ? max : max + 0), holdsObject));
}

/** @param {unknown} keyType @param {unknown} valueType @param {number} [max] */
export function mapOf(keyType, valueType, max) {
  const key = resolve("mapOf: the key", keyType);
  const { java, holdsObject } = resolve("mapOf: the value", valueType);
  if (max !== undefined) check("mapOf: max", max, LIST_MAX);
  return new Type(notComposite(port.mapOf(key.java, java, max === undefined ? max : max + 0), holdsObject));
}

/** @param {unknown} variants */
export function union(variants) {
  const { java, holdsObject } = resolveFields("union", variants);
  return new Type(notComposite(port.union(java), holdsObject));
}

/** @param {unknown} type */
export function optional(type) {
  const { java, holdsObject } = resolve("optional: the value", type);
  return new Type(notComposite(port.optional(java), holdsObject));
}
