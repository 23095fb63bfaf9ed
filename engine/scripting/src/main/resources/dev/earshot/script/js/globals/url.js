// `URL` and `URLSearchParams`, from the package whatwg-url. They are loaded at their first use, so this can import nothing.

/** The packages that the build unpacks, by the names that they are required by. @type {Record<string, string>} */
const MAIN_FILES = {
  "whatwg-url": "whatwg-url/index.js",
  "webidl-conversions": "webidl-conversions/lib/index.js",
  tr46: "tr46/index.js",
  "punycode/": "punycode/punycode.js",
};

/** @param {import("./globals.js").Tools} tools */
export function create({ port, LABEL }) {
  /** @type {Map<string, { exports: any }>} */
  const modules = new Map();

  /** As Node's, for the few forms that these packages use. @param {string} folder @param {string} name */
  function require(folder, name) {
    const file = MAIN_FILES[name] ?? `${folder}${name.slice("./".length)}${name.lastIndexOf(".") > 0 ? "" : ".js"}`;
    let module = modules.get(file);
    if (module === undefined) {
      modules.set(file, (module = { exports: {} }));
      const itsFolder = file.slice(0, file.lastIndexOf("/") + 1);
      if (file.endsWith(".json")) module.exports = JSON.parse(port.libraryText(file));
      else port.library(file)(module.exports, (/** @type {string} */ next) => require(itsFolder, next), module);
    }
    return module.exports;
  }

  const { URL, URLSearchParams } = require("", "whatwg-url");
  for (const { name, prototype } of [URL, URLSearchParams]) {
    Object.defineProperty(prototype, LABEL, {
      get() {
        return `${name} ${JSON.stringify(String(this))}`;
      },
    });
  }
  return { URL, URLSearchParams };
}
