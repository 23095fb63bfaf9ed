// What stands for many signals or senders in a subscription, in the engine and in the page.
import { check, isObject, misfit, rules } from "./checks.js";

/** Every signal whose whole name fits. */
export class Pattern {
  /** @param {string} text in which `*` is any run of characters */
  constructor(text) {
    this.text = text;
    Object.freeze(this);
  }
}

/** @param {string} text */
export const matching = (text) => new Pattern(check("matching: the pattern", text, rules.name));

/** Throws unless it is a name, or a pattern that has a handler. @param {unknown} signal @param {unknown} handler */
export function checkReceivable(signal, handler) {
  if (typeof signal === "object" && signal instanceof Pattern) {
    if (handler === undefined) {
      throw new TypeError(`receive: matching(${JSON.stringify(signal.text)}) names no method; give a handler`);
    }
  } else {
    check("receive: the signal", signal, rules.name);
  }
}

/** All senders of one class, or with one component. */
export class Kind {
  #includes;

  /** @param {string | Function} type tells kinds apart @param {(sender: object) => boolean} includes */
  constructor(type, includes) {
    this.type = type;
    this.#includes = includes;
    Object.freeze(this);
  }

  /** Undefined unless `from` is a kind. Runs no trap of a proxy. @param {unknown} from */
  static testOf(from) {
    return isObject(from) && #includes in from ? from.#includes : undefined;
  }
}

/** @param {object} object @param {Function} type */
export function isInstance(object, type) {
  try {
    return object instanceof type;
  } catch {
    return false; // a revoked proxy, or a test of the class's own that throws
  }
}

/** @param {string | Function} type @param {(sender: object, name: string) => boolean} hasComponent */
export function kindOf(type, hasComponent) {
  if (typeof type === "string" && type !== "") return new Kind(type, (sender) => hasComponent(sender, type));
  if (typeof type !== "function" || !isObject(type.prototype)) {
    throw misfit("anyOf: the kind", type, "a class, or a component's name");
  }
  return new Kind(type, (sender) => isInstance(sender, type));
}
