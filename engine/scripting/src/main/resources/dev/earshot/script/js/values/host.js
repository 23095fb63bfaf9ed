// The objects that an embedding Java program exposes.
import { guard } from "../errors/typos.js";
import { text } from "../ports.js";
import { OpaqueHandle } from "./identity.js";
import { LABEL } from "./inspect.js";

/** @type {Record<string, unknown>} */
export const host = {};

// It is not frozen, since the host may expose more at any time.
guard(
  host,
  {
    set(target, key) {
      throw new TypeError(`host.${String(key)} cannot be set: only the Java host adds to host`);
    },
  },
  Object.create(null),
);

/** @param {string} name @param {unknown} value */
export function addToHost(name, value) {
  Object.defineProperty(host, name, { value, enumerable: true, configurable: true });
}

/** @param {object} opaque @param {string} name @param {Function} call a Java object, which scripts must not hold */
export function addMethod(opaque, name, call) {
  const method = { [name]: (/** @type {unknown[]} */ ...args) => call(...args) }[name];
  Object.defineProperty(opaque, name, { value: method, enumerable: true, configurable: true });
}

/** What live.js, which is loaded late, gets in place of imports. */
export const hostTools = { OpaqueHandle, LABEL, guard, text };
