// What the engine's own loader lacks: CommonJS, data files, and the author's places in stacks. Loaded only when needed.
import * as api from "../earshot.js";
import { replace } from "../determinism.js";

/**
 * Files are named within the game's folder.
 * @typedef {object} LoaderPort
 * @property {(specifier: string, from: string) => string} resolve
 * @property {(file: string) => Function} compile
 * @property {(file: string) => string} text
 * @property {(file: string) => number} size
 * @property {(file: string, into: ArrayBuffer) => void} copyBytes
 * @property {(frames: string) => string} mapFrames
 */

const GAME = "/(game)/";

/** @type {LoaderPort} */
let port;

/** @type {Map<string, { exports: unknown }>} */
const required = new Map();

/** @param {LoaderPort} given */
export function connect(given) {
  port = given;
}

/** @param {"json" | "text" | "bytes"} type @param {string} file */
export function importData(type, file) {
  if (type === "json") return parseJson(file);
  if (type === "text") return port.text(file);
  const bytes = new Uint8Array(port.size(file));
  port.copyBytes(file, bytes.buffer);
  return bytes;
}

/** @param {string} file */
function parseJson(file) {
  const text = port.text(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) {
      const position = /at position (\d+)$/.exec(error.message)?.[1] ?? text.length;
      error.stack = `${error}\n    at ${GAME}${file}:${text.slice(0, Number(position)).split("\n").length}:1`;
    }
    throw error;
  }
}

/** Words a missing name as the engine does for an ES module. @param {string} file @param {string} specifier @param {string[]} names */
export function importCommonJs(file, specifier, names) {
  const exports = run(file);
  const missing = names.find((name) => !(name in Object(exports)));
  if (missing === undefined) return exports;
  throw new SyntaxError(`The requested module '${specifier}' does not provide an export named '${missing}'`);
}

/** @param {string} file */
export const hasRun = (file) => required.has(file);

/** A file that throws is run again by its import, which reports that. @param {string} file */
export function namesExportedBy(file) {
  try {
    const exports = run(file);
    return exports === Object(exports) ? Object.keys(Object(exports)) : [];
  } catch {
    return [];
  }
}

/** @param {string} file @returns {unknown} its `module.exports`, which in a cycle are not yet whole */
function run(file) {
  const known = required.get(file);
  if (known !== undefined) return known.exports;
  const path = GAME + file;
  const module = { exports: {}, id: path, filename: path, loaded: false, require: requireFrom(file) };
  required.set(file, module);
  try {
    if (file.endsWith(".json")) module.exports = parseJson(file);
    else {
      const folder = path.slice(0, path.lastIndexOf("/"));
      port.compile(file).call(module.exports, module.exports, module.require, module, path, folder);
    }
  } catch (error) {
    required.delete(file);
    throw error;
  }
  module.loaded = true;
  return module.exports;
}

/** @param {string} from */
function requireFrom(from) {
  /** @param {string} specifier */
  function resolve(specifier) {
    try {
      return port.resolve(String(specifier), from);
    } catch (error) {
      throw Object.assign(Object(error), { code: "MODULE_NOT_FOUND" }); // by which packages tell that an optional one is absent
    }
  }
  /** @param {string} specifier */
  const require = (specifier) => (specifier === "earshot" ? api : run(resolve(specifier)));
  require.resolve = (/** @type {string} */ specifier) => GAME + resolve(specifier);
  return require;
}

/** As much of Node's globals as a bundler gives to packages. A script's own are left alone. */
export function offerProcess() {
  const process = {
    env: { NODE_ENV: "production" },
    argv: [],
    version: "",
    versions: {},
    /** @param {Function} callback @param {unknown[]} args */
    nextTick: (callback, ...args) => void Promise.resolve().then(() => callback(...args)),
  };
  if (!("process" in globalThis)) replace(globalThis, { process });
  if (!("global" in globalThis)) replace(globalThis, { global: globalThis });
}

export function mapStacks() {
  const headlineOf = Error.prototype.toString;
  replace(Error, {
    /** @param {unknown} error @param {unknown[]} frames */
    prepareStackTrace: (error, frames) =>
      headlineOf.call(error) + port.mapFrames(frames.map((frame) => `\n    at ${frame}`).join("")),
  });
  // Loads the classes that this needs, which could not be done on a full stack.
  String(new Error().stack);
}
