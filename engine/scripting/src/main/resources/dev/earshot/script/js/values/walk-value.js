// Walks a value to any depth, and builds something from it: a copy, or a form that can be stored.
//
// It is loaded at its first use, so it can import nothing.

/**
 * "object" is a plain object or an instance of a script's class. "other" has state that no script can read, as a promise has.
 * @typedef {"primitive" | "object" | "array" | "map" | "set" | "date" | "regexp" | "error" | "buffer" | "view" | "boxed"
 *   | "other"} Kind
 */

/**
 * @template T
 * @typedef {object} Builder
 * @property {(value: any, kind: Kind, path: () => string) => T} make what stands for a value, still without its parts. An
 *   object is given only once, so shared parts and cycles stay as they are.
 * @property {(whole: T, kind: Kind, key: any, part: T) => void} add is given the parts in order. A map's key has been made
 *   as a part is; a set's is its position.
 * @property {(object: object) => boolean} [isOpaque] whether an object's kind is "other", whatever its class
 */

/** @type {[Function, Kind][]} */
const KINDS = [
  [Map, "map"],
  [Set, "set"],
  [Date, "date"],
  [RegExp, "regexp"],
  [Error, "error"],
  [ArrayBuffer, "buffer"],
  [Number, "boxed"],
  [String, "boxed"],
  [Boolean, "boxed"],
  [BigInt, "boxed"],
  [Symbol, "other"],
  [Promise, "other"],
  [WeakMap, "other"],
  [WeakSet, "other"],
  [WeakRef, "other"],
  [FinalizationRegistry, "other"],
  [SharedArrayBuffer, "other"],
];
const ITERATOR = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/** @param {object} object @returns {Kind} */
function kindOf(object) {
  if (Array.isArray(object)) return "array";
  if (Object.getPrototypeOf(object) === Object.prototype) return "object";
  if (ArrayBuffer.isView(object)) return "view";
  if (Object.prototype.isPrototypeOf.call(ITERATOR, object)) return "other";
  return KINDS.find(([type]) => object instanceof type)?.[1] ?? "object";
}

/** @typedef {{ outer?: Place, kind?: Kind, key: string | number }} Place */

/** @param {Place} place */
function pathOf(place) {
  let path = "";
  for (; place.outer !== undefined; place = place.outer) {
    const { kind, key } = place;
    if (kind === "map" || kind === "set") path = `[entry ${key}]${path}`;
    else if (/^[A-Za-z_$][\w$]*$/.test(`${key}`)) path = `.${key}${path}`;
    else path = `[${kind === "array" ? key : JSON.stringify(key)}]${path}`;
  }
  return place.key + path;
}

/**
 * Uses a queue and no recursion, so that a long chain cannot overflow the stack.
 * @template T
 * @param {unknown} root @param {string} name with which paths begin @param {Builder<T>} builder
 * @returns {T}
 */
export function walkValue(root, name, { make, add, isOpaque }) {
  /** Also the queue, since a map's iterator meets what is added. @type {Map<any, { made: T, kind: Kind, place: Place }>} */
  const found = new Map();

  /** @param {unknown} value @param {Place} place */
  function visit(value, place) {
    const path = () => pathOf(place);
    if (typeof value === "function" || typeof value === "symbol") return make(value, "other", path);
    if (typeof value !== "object" || value === null) return make(value, "primitive", path);
    let entry = found.get(value);
    if (entry === undefined) {
      const kind = isOpaque?.(value) ? "other" : kindOf(value);
      found.set(value, (entry = { made: make(value, kind, path), kind, place }));
    }
    return entry.made;
  }

  const result = visit(root, { key: name });
  for (const [object, { made, kind, place: outer }] of found) {
    if (kind === "map" || kind === "set") {
      [...object.entries()].forEach(([key, part], position) => {
        const place = { outer, kind, key: position };
        add(made, kind, kind === "map" ? visit(key, place) : position, visit(part, place));
      });
    } else if (kind === "object" || kind === "array") {
      for (const key of Object.keys(object)) add(made, kind, key, visit(object[key], { outer, kind, key }));
    } else if (kind === "error" && Object.hasOwn(object, "cause")) {
      add(made, kind, "cause", visit(object.cause, { outer, kind, key: "cause" }));
    }
  }
  return result;
}
