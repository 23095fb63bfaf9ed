// Gives each object that Java keeps one identity.
import { LABEL } from "./inspect.js";
import { bus, identities } from "../ports.js";
import { isObject, misfit, rules } from "../shared/checks.js";
import { Kind } from "../shared/selectors.js";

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
class OpaqueHandle {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  get [LABEL]() {
    return this.#name;
  }
}

/** @param {string} name */
export const makeOpaqueHandle = (name) => new OpaqueHandle(name);

/** @param {unknown} value */
export const isOpaqueHandle = (value) => value instanceof OpaqueHandle;
