// Gives each object that Java keeps one identity.
import { guard } from "../errors/typos.js";
import { LABEL } from "./inspect.js";
import { bus, identities, text } from "../ports.js";
import { isObject, misfit, rules } from "../common/checks.js";
import { Kind } from "../common/selectors.js";

/** @typedef {import("../ports.js").Identity} Identity */

class Passthrough {
  /** @param {object} object */
  constructor(object) {
    return object;
  }
}

/**
 * Uses a private field as a weak map. No script can see it, even on a frozen object or through a proxy, and it costs a
 * fraction of the hash table that GraalJS hangs on every key of a WeakMap.
 */
class IdentityField extends Passthrough {
  #identity;

  /** @param {object} object @param {Identity} identity */
  constructor(object, identity) {
    super(object);
    this.#identity = identity;
  }

  /** @param {object} object @returns {Identity | undefined} */
  static read(object) {
    return #identity in object ? object.#identity : undefined;
  }
}

/**
 * Each load defines a distinct private field, which gives its objects a distinct shape. Property access would then be
 * slow in code that many loads share, as a server's rooms do. So only an engine's first load uses the private field,
 * and later ones use a WeakMap.
 * @type {WeakMap<object, Identity> | undefined}
 */
const weakIdentities = identities.sharesCode()
  ? Object.assign(new WeakMap(), { get: WeakMap.prototype.get, set: WeakMap.prototype.set })
  : undefined;

/** Undefined for an object that Java has never seen. @type {(object: object) => Identity | undefined} */
export const knownIdentityOf =
  weakIdentities === undefined ? IdentityField.read : (object) => weakIdentities.get(object);

/** @param {object} object @param {Identity} identity */
export function setIdentity(object, identity) {
  if (weakIdentities === undefined) new IdentityField(object, identity);
  else weakIdentities.set(object, identity);
  return identity;
}

/** @param {object} object */
export function identityOf(object) {
  return knownIdentityOf(object) ?? setIdentity(object, identities.newHandle(object));
}

/** The identity of a sender, receiver or owner. @param {string} what @param {unknown} value */
export function identify(what, value) {
  if (!isObject(value)) throw misfit(what, value, rules.object.allowed);
  return identityOf(value);
}

/** What stands in Java for a `from`; null for any sender. @param {string} what @param {unknown} from */
export function identifyFilter(what, from) {
  if (from !== 0 && !isObject(from)) throw misfit(what, from, rules.from.allowed);
  const includes = Kind.testOf(from);
  if (includes === undefined) return from === 0 ? null : identityOf(from);
  const { type } = /** @type {Kind} */ (from);
  return bus.kind(typeof type === "string" ? type : identityOf(type), includes);
}

/** A Java object as scripts see it. */
export class OpaqueHandle {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  get [LABEL]() {
    return this.#name;
  }
}

// A script may keep properties of its own on a handle, but one that Java has too is surely meant for Java.
guard(OpaqueHandle.prototype, {
  set(target, key, value, handle) {
    const identity = knownIdentityOf(handle);
    const warning = typeof key === "string" && identity !== undefined ? identities.warningOnWrite(identity, key) : null;
    if (typeof warning === "string") text.warnOnce(warning, warning);
    return Reflect.set(target, key, value, handle);
  },
});

/** Undefined unless it is an object that has an identity. @param {unknown} value */
export const javaIdentityOf = (value) => (isObject(value) ? knownIdentityOf(value) : undefined);

/** @param {string} name */
export const makeOpaqueHandle = (name) => new OpaqueHandle(name);

/** @param {unknown} value */
export const isOpaqueHandle = (value) => value instanceof OpaqueHandle;
