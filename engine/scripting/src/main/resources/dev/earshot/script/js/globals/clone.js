// `structuredClone`. It is loaded at its first use, so it can import nothing.

/** @import { Kind } from "../values/walk-value.js" */

const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const TYPED_ARRAY = Object.getPrototypeOf(Uint8Array);

/** @param {object} object @param {string} key @param {unknown} value @param {boolean} enumerable */
const define = (object, key, value, enumerable) =>
  Object.defineProperty(object, key, { value, enumerable, writable: true, configurable: true });

/** @param {any} whole @param {Kind} kind @param {any} key @param {unknown} part */
function add(whole, kind, key, part) {
  if (kind === "map") whole.set(key, part);
  else if (kind === "set") whole.add(part);
  else if (kind === "error" || key in whole) define(whole, key, part, kind !== "error");
  else whole[key] = part;
}

/** Of its class, only a built-in one is kept. @param {any} view @param {ArrayBuffer} buffer */
function viewLike(view, buffer) {
  if (view instanceof DataView) return new DataView(buffer, view.byteOffset, view.byteLength);
  let type = view.constructor;
  while (Object.getPrototypeOf(type) !== TYPED_ARRAY) type = Object.getPrototypeOf(type);
  return new type(buffer, view.byteOffset, view.length);
}

/** @param {any} buffer */
function copyOfBuffer(buffer) {
  const copy = Reflect.construct(ArrayBuffer, [
    buffer.byteLength,
    buffer.resizable ? { maxByteLength: buffer.maxByteLength } : undefined,
  ]);
  new Uint8Array(copy).set(new Uint8Array(buffer));
  return copy;
}

/** @param {import("./globals.js").Tools} tools */
export function create({ port, DOMException, LABEL, brief, checkOptions }) {
  /** @type {typeof import("../values/walk-value.js")} */
  const { walkValue } = port.load("values/walk-value.js");
  const OPTIONS = { transfer: { allowed: "an array", test: Array.isArray } };

  /** @param {string} path @param {unknown} value @param {string} allowed */
  const refusal = (path, value, allowed) =>
    new DOMException(`structuredClone: ${path} is ${brief(value)}; allowed: ${allowed}`, "DataCloneError");

  /** @param {Error} error */
  function copyOfError(error) {
    const type = ERRORS.find(({ name }) => name === error.name) ?? Error;
    const copy = error instanceof DOMException ? new DOMException(error.message, error.name) : new type(error.message);
    return define(copy, "stack", error.stack, false);
  }

  /** @param {unknown} root @param {unknown} [options] */
  function structuredClone(root, options) {
    /** @type {{ transfer?: any[] }} */
    const { transfer = [] } = checkOptions("structuredClone", options ?? undefined, OPTIONS);
    transfer.forEach((buffer, i) => {
      if (!(buffer instanceof ArrayBuffer) || Reflect.get(buffer, "detached") || transfer.indexOf(buffer) < i) {
        throw refusal(`transfer[${i}]`, buffer, "an ArrayBuffer that has not been transferred");
      }
    });

    /** Views share these with each other, and with any reference to the buffer itself. */
    const buffers = new Map();
    /** @param {any} buffer @param {() => string} path */
    function bufferFor(buffer, path) {
      if (buffer.detached) throw refusal(path(), buffer, "a buffer that has not been transferred");
      if (!buffers.has(buffer)) buffers.set(buffer, copyOfBuffer(buffer));
      return buffers.get(buffer);
    }

    /** @param {any} value @param {Kind} kind @param {() => string} path */
    function make(value, kind, path) {
      switch (kind) {
        case "primitive":
          return value;
        case "object":
          return {};
        case "array":
          return new Array(value.length);
        case "map":
          return new Map();
        case "set":
          return new Set();
        case "date":
          return new Date(value.getTime());
        case "regexp":
          return new RegExp(value.source, value.flags);
        case "error":
          return copyOfError(value);
        case "buffer":
          return bufferFor(value, path);
        case "view":
          return viewLike(value, bufferFor(value.buffer, path));
        case "boxed":
          return Object(value.valueOf());
        case "other":
          throw refusal(path(), value, "data, such as objects, arrays, maps, sets, dates and typed arrays");
      }
    }

    const copy = walkValue(root, "value", { make, add, isOpaque: (object) => LABEL in object });
    for (const buffer of transfer) buffer.transfer();
    return copy;
  }

  return { structuredClone };
}
