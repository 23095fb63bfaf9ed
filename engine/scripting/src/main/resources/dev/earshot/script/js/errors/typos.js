// Warns when a script sets a misspelt property on one of Earshot's objects, which adds it to no effect. The script may
// have meant to add it, so this is no error.
//
// The guard is a proxy at the far end of the prototype chain, so only a name that the object lacks ever reaches it.
import { text } from "../ports.js";

/** In a shorter name, one typo makes another word. */
const MIN_LENGTH_FOR_TYPOS = 4;

/** @type {Set<unknown>} */
const guards = new Set();

/** Whether it is a proxy that runs none of the game's code. @param {object} object */
export const isGuard = (object) => guards.has(object);

/** Puts a guard with these traps behind `prototype`. @param {object} prototype @param {ProxyHandler<object>} traps */
export function guard(prototype, traps, behind = {}) {
  const proxy = new Proxy(behind, traps);
  guards.add(proxy);
  Object.setPrototypeOf(prototype, proxy);
}

/**
 * Warns once of each name that resembles one of `settable`, unless the value is a function.
 * @param {Function} type a class with no parent
 * @param {string} label
 * @param {string[]} settable
 * @param {Record<string, string>} [aliases] what other engines call some of them, in lower case
 */
export function warnOfTypos({ prototype }, label, settable, aliases = {}) {
  // With these on the prototype, a constructor's first store of a field does not reach the proxy.
  for (const name of settable) if (!(name in prototype)) Object.defineProperty(prototype, name, { writable: true });

  /** @param {string} name in lower case */
  const meantBy = (name) =>
    Object.hasOwn(aliases, name) ? aliases[name] : settable.find((known) => resembles(name, known.toLowerCase()));
  const warnedOf = new Set();
  guard(prototype, {
    set(target, key, value, object) {
      const meant = typeof key === "string" && typeof value !== "function" ? meantBy(key.toLowerCase()) : undefined;
      if (meant !== undefined && !warnedOf.has(key)) {
        warnedOf.add(key);
        text.warn(`${label} had no property ${JSON.stringify(key)}; did you mean "${meant}"?`);
      }
      return Reflect.set(target, key, value, object);
    },
  });
}

/** @param {string} name @param {string} known */
const resembles = (name, known) =>
  name === known || (known.length >= MIN_LENGTH_FOR_TYPOS && name[0] === known[0] && text.oneTypoApart(name, known));
