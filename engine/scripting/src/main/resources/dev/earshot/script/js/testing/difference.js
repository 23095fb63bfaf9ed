// Compares two values in depth, and says where they differ.
import { inspect, LABEL } from "../values/inspect.js";
import { isObject } from "../common/checks.js";

const MAX_DIFFERENCES = 10;
const MAX_SHOWN_LENGTH = 100;
/** How much of a long string is shown before its first difference. */
const CONTEXT_LENGTH = 20;

/** On one line. @param {unknown} value */
export function showOnOneLine(value) {
  const shown = inspect(value, 2).replace(/\n\s*/g, " ");
  return shown.length > MAX_SHOWN_LENGTH ? `${shown.slice(0, MAX_SHOWN_LENGTH)}...` : shown;
}

/** NaN is NaN, and 0 is -0. @param {unknown} a @param {unknown} b */
export const same = (a, b) => a === b || Object.is(a, b);

/**
 * A line for each of the first few differences, as in `hits[2].damage is 3; expected 4`.
 * @param {unknown} actual @param {unknown} expected
 * @param {boolean} partly whether only the properties that a plain `expected` names count, at any depth
 */
export function differences(actual, expected, partly) {
  const comparison = new Comparison(partly);
  comparison.compare("", actual, expected);
  return comparison.found;
}

class Comparison {
  /** @type {string[]} */
  found = [];
  /** The pairs already met, which ends cycles. @type {Map<object, Set<object>>} */
  #met = new Map();
  #partly;

  /** @param {boolean} partly */
  constructor(partly) {
    this.#partly = partly;
  }

  /** @param {string} path @param {any} actual @param {any} expected */
  compare(path, actual, expected) {
    if (same(actual, expected) || this.found.length >= MAX_DIFFERENCES) return;
    if (typeof actual === "string" && typeof expected === "string") this.#strings(path, actual, expected);
    else if (!isObject(actual) || !isObject(expected)) this.#differ(path, actual, expected);
    else if (this.#meetsAgain(actual, expected)) return;
    else if (this.#partly && isPlain(expected)) this.#named(path, actual, expected);
    else if (isOpaque(actual) || isOpaque(expected) || !ofOneKind(actual, expected))
      this.#differ(path, actual, expected);
    else this.#contents(path, actual, expected);
  }

  /** @param {string} path @param {any} actual @param {any} expected of the same kind */
  #contents(path, actual, expected) {
    if (expected instanceof Date) {
      if (!same(+actual, +expected)) this.#differ(path, actual, expected);
    } else if (expected instanceof RegExp || expected instanceof Error) {
      if (String(actual) !== String(expected)) this.#differ(path, actual, expected);
    } else if (expected instanceof ArrayBuffer || expected instanceof DataView) {
      this.#lists(path, bytesOf(actual), bytesOf(expected));
    } else if (Array.isArray(expected) || ArrayBuffer.isView(expected)) {
      this.#lists(path, actual, /** @type {unknown[]} */ (expected));
    } else if (expected instanceof Map || expected instanceof Set) {
      this.#members(path, actual, expected);
    } else {
      this.#named(path, actual, expected);
      for (const key of Object.keys(actual)) {
        if (!Object.hasOwn(expected, key)) this.#extra(pathTo(path, key), actual[key]);
      }
    }
  }

  /** @param {string} path @param {string} actual @param {string} expected */
  #strings(path, actual, expected) {
    let at = 0;
    while (actual[at] === expected[at]) at++;
    if (at < MAX_SHOWN_LENGTH - CONTEXT_LENGTH) this.#differ(path, actual, expected);
    else
      this.#differ(
        `${path}.slice(${at - CONTEXT_LENGTH})`,
        actual.slice(at - CONTEXT_LENGTH),
        expected.slice(at - CONTEXT_LENGTH),
      );
  }

  /** @param {string} path @param {ArrayLike<unknown>} actual @param {ArrayLike<unknown>} expected */
  #lists(path, actual, expected) {
    const length = Math.max(actual.length, expected.length);
    for (let i = 0; i < length && this.found.length < MAX_DIFFERENCES; i++) {
      if (i >= actual.length) this.#missing(`${path}[${i}]`, expected[i]);
      else if (i >= expected.length) this.#extra(`${path}[${i}]`, actual[i]);
      else this.compare(`${path}[${i}]`, actual[i], expected[i]);
    }
  }

  /**
   * Keys and members are found as the collection finds them.
   * @param {string} path @param {any} actual @param {any} expected
   */
  #members(path, actual, expected) {
    for (const key of expected.keys()) {
      if (!actual.has(key)) this.#note(path, `lacks ${showOnOneLine(key)}`);
      else if (expected instanceof Map)
        this.compare(`${path}.get(${showOnOneLine(key)})`, actual.get(key), expected.get(key));
    }
    for (const key of actual.keys()) {
      if (!expected.has(key)) this.#note(path, `has ${showOnOneLine(key)}, which was not expected`);
    }
  }

  /** @param {string} path @param {any} actual @param {any} expected */
  #named(path, actual, expected) {
    for (const key of Object.keys(expected)) {
      if (key in actual) this.compare(pathTo(path, key), actual[key], expected[key]);
      else this.#missing(pathTo(path, key), expected[key]);
    }
  }

  /** @param {object} actual @param {object} expected */
  #meetsAgain(actual, expected) {
    const partners = this.#met.get(actual) ?? new Set();
    if (partners.has(expected)) return true;
    this.#met.set(actual, partners.add(expected));
    return false;
  }

  /** @param {string} path @param {unknown} actual @param {unknown} expected */
  #differ(path, actual, expected) {
    this.#note(path, mismatch(actual, expected));
  }

  /** @param {string} path @param {unknown} expected */
  #missing(path, expected) {
    this.#note(path, `is missing; expected ${showOnOneLine(expected)}`);
  }

  /** @param {string} path @param {unknown} actual */
  #extra(path, actual) {
    this.#note(path, `is ${showOnOneLine(actual)}; expected none`);
  }

  /** @param {string} path @param {string} fault */
  #note(path, fault) {
    if (this.found.length < MAX_DIFFERENCES) this.found.push(`${path ? `value${path}` : "the value"} ${fault}`);
  }
}

/** @param {unknown} actual @param {unknown} expected */
export function mismatch(actual, expected) {
  const [found, wanted] = [showOnOneLine(actual), showOnOneLine(expected)];
  return `is ${found}; expected ${found === wanted ? "another that looks the same" : wanted}`;
}

/** @param {string} path @param {string} key */
const pathTo = (path, key) => (/^[A-Za-z_$][\w$]*$/.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`);

/** @param {object} object */
const isPlain = (object) => [null, Object.prototype].includes(Object.getPrototypeOf(object));

/** Whether its contents are out of sight, so that it equals only itself. @param {object} object */
const isOpaque = (object) =>
  LABEL in object || [Function, Promise, WeakMap, WeakSet, WeakRef].some((kind) => object instanceof kind);

/** A plain object may stand for an instance of a game's class. @param {object} a @param {object} b */
const ofOneKind = (a, b) =>
  Object.getPrototypeOf(a) === Object.getPrototypeOf(b) ||
  ((isPlain(a) || isPlain(b)) && isOrdinary(a) && isOrdinary(b));

/** @param {object} object */
const isOrdinary = (object) => Object.prototype.toString.call(object) === "[object Object]";

/** @param {ArrayBuffer | DataView} bytes */
const bytesOf = (bytes) =>
  bytes instanceof DataView ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength) : new Uint8Array(bytes);
