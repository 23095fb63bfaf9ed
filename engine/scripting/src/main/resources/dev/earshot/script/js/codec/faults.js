// Bad values and bad bytes, with the same messages as in Java.

const MAX_QUOTE_LENGTH = 40;

/** Bytes are not a message of the type: they are cut short, run on, or hold something out of range. */
export class DecodeError extends Error {
  /**
   * @param {string} message
   * @param {string} path the field being read; empty for the message as a whole
   * @param {number} offset the byte at which the fault was found
   */
  constructor(message, path, offset) {
    super(message);
    this.path = path;
    this.offset = offset;
  }
}
Object.defineProperty(DecodeError.prototype, "name", { value: "DecodeError", writable: true, configurable: true });

/**
 * A problem that is thrown up through the type's nodes. Each level adds its step to the path, and the top turns it into
 * an error.
 */
export class Fault {
  path = "";

  /**
   * @param {string} problem continues a sentence that starts with the path
   * @param {number} [offset] only for bad bytes
   */
  constructor(problem, offset) {
    this.problem = problem;
    this.offset = offset;
  }
}

/**
 * @param {unknown} value
 * @param {{ allowed: string }} node
 */
export function misfit(value, node) {
  return new Fault(`is ${found(value)}; allowed: ${node.allowed}`);
}

/**
 * Adds a field's name or an element's index to a fault's path. Anything else that was thrown passes unchanged.
 * @param {unknown} thrown
 * @param {string | number} step
 */
export function prependPath(thrown, step) {
  if (thrown instanceof Fault) {
    const dot = thrown.path === "" || thrown.path.startsWith("[") ? "" : ".";
    thrown.path = (typeof step === "number" ? `[${step}]` : step) + dot + thrown.path;
  }
  return thrown;
}

/**
 * As `prependPath`, for a fault in the value of a map's key.
 * @param {unknown} thrown
 * @param {unknown} key
 */
export const prependKey = (thrown, key) => prependPath(thrown, `[${found(key)}]`);

/**
 * The error that a caller of the codec sees.
 * @param {unknown} thrown
 * @param {string} name the message's
 */
export function toError(thrown, name) {
  if (!(thrown instanceof Fault)) return thrown;
  const { path, problem, offset } = thrown;
  const sentence = path === "" ? `${name} ${problem}` : `${name}: ${path} ${problem}`;
  return offset === undefined
    ? new TypeError(sentence)
    : new DecodeError(`${sentence} (at byte ${offset})`, path, offset);
}

/**
 * Short, however large the value, and made without running any of its code.
 * @param {unknown} value
 */
export function found(value) {
  switch (typeof value) {
    case "undefined":
      return "missing";
    case "string":
      return JSON.stringify(value.length > MAX_QUOTE_LENGTH ? `${value.slice(0, MAX_QUOTE_LENGTH)}...` : value);
    case "bigint":
      return `${value}n`;
    case "function":
    case "symbol":
      return `a ${typeof value}`;
    case "object":
      if (value === null) return "null";
      if (ArrayBuffer.isView(value) && value instanceof Uint8Array) return "bytes";
      return Array.isArray(value) ? `a list of ${value.length}` : "an object";
    default:
      return String(value);
  }
}
