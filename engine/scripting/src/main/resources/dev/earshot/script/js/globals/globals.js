// Sets up the globals that scripts share with browsers. A script may overwrite any of them.
import { callAndReport, clearTimeout, now, queueMicrotask, setInterval, setTimeout } from "./timers.js";
import { check, checkOptions, rules } from "../common/checks.js";
import { EPOCH, replace } from "../determinism.js";
import { brief, LABEL } from "../values/inspect.js";
import { ports } from "../ports.js";

/**
 * @typedef {object} GlobalsPort
 * @property {(path: string) => any} load
 * @property {(path: string) => (exports: object, require: (name: string) => unknown, module: object) => void} library
 * @property {(path: string) => string} libraryText
 * @property {(message: string, stack: string) => string} withStack
 * @property {(bytes: string) => string | null} toBase64
 * @property {(text: string) => string | null} fromBase64
 */

/** @type {GlobalsPort} */
const port = ports.globals;

class DOMException extends Error {
  constructor(message = "", name = "Error") {
    super(message);
    replace(this, { name: `${name}` });
  }
}

/** @param {string} call @param {string} found @param {string} allowed @returns {never} */
function refuseText(call, found, allowed) {
  throw new DOMException(`${call}: the text is ${brief(found)}; allowed: ${allowed}`, "InvalidCharacterError");
}

/** @param {string} text */
const atob = (text) => port.fromBase64(`${text}`) ?? refuseText("atob", text, "Base64");

/** @param {string} text */
const btoa = (text) => port.toBase64(`${text}`) ?? refuseText("btoa", text, "characters up to U+00FF");

replace(globalThis, {
  setTimeout,
  setInterval,
  clearTimeout,
  clearInterval: clearTimeout,
  queueMicrotask,
  performance: { now, timeOrigin: EPOCH },
  atob,
  btoa,
  DOMException,
});

/** What the modules that are loaded late get in place of imports. @typedef {typeof tools} Tools */
const tools = { port, DOMException, LABEL, brief, callAndReport, check, checkOptions, rules, setTimeout };

/**
 * Globals that the module's `create` makes when one of them is first read, so that other games start no slower.
 * @param {string} path @param {string[]} names
 */
function defineLazily(path, names) {
  /** @type {Record<string, unknown> | undefined} */
  let made;
  for (const name of names) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      get: () => (made ??= port.load(path).create(tools))[name],
      set(value) {
        replace(this, { [name]: value });
      },
    });
  }
}

defineLazily("globals/abort.js", ["AbortController", "AbortSignal"]);
defineLazily("globals/clone.js", ["structuredClone"]);
defineLazily("globals/url.js", ["URL", "URLSearchParams"]);
