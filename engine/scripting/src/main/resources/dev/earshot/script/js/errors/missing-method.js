// The error for a receiver that lacks the method named after its signal.
import { misfit } from "../common/checks.js";
import { label } from "../values/inspect.js";
import { text } from "../ports.js";

/** @param {object} receiver @param {string} signal @param {unknown} found what it has under that name */
export function missingMethod(receiver, signal, found) {
  const name = JSON.stringify(signal);
  if (found !== undefined && typeof found !== "function" && signal !== "__proto__") {
    return misfit(`receive: ${label(receiver)}'s ${name}`, found, "a method, or give a handler");
  }
  const methods = [];
  const assignments = [];
  for (let holder = receiver; holder !== null && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      if (typeof value !== "function") continue;
      if (key === "constructor") assignments.push(...assignmentsIn(value, signal));
      else methods.push(key);
    }
  }
  const missing = `receive: ${label(receiver)} has no method ${name}`;
  if (assignments.length === 0) {
    return new TypeError(`${missing}${text.hint(signal, methods)}; add one, or give a handler`);
  }
  const cause = assignments.includes("field")
    ? "it is a class field, which is set only after the base class's constructor and the fields above it"
    : "it is assigned later, like a class field";
  return new TypeError(`${missing} yet: ${cause}; write it as a method, or call receive once it is set`);
}

/**
 * Fields leave no trace until they are set, so the class's text is searched for `name =` at the start of a member, and
 * for `this.name =`. The name may be in quotes.
 * @param {Function} type @param {string} name
 */
function assignmentsIn(type, name) {
  const assignment =
    /(?:(\bthis\.)|(?:^|[{};]|\*\/)[ \t]*)(?:([\p{ID_Continue}$]+)|\[?["']([^"'\n]+)["']\]?)\s*=(?![=>])/gmu;
  return [...Function.prototype.toString.call(type).matchAll(assignment)]
    .filter(([, , bare, quoted]) => (bare ?? quoted) === name)
    .map(([, onThis]) => (onThis ? "property" : "field"));
}
