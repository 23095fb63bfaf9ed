// Generates the function that compares a component with what clients last saw of it. Both are compared as the wire
// would round them. Names reach generated code only as values, as in codec/codegen.js.
import { misfit } from "../codec/faults.js";
import { leafSource } from "../codec/leaves.js";
import { isBranch, makeCheckers, own, put } from "../codec/codegen.js";

/** @import { Composite, Node, Union } from "../codec/description.js" */

/** Stands for the value of a field that has never had one that fits. */
export const UNSET = Symbol("unset");

/**
 * @callback Scan brings `sent` up to date, sets `changed` for each field that differed, and returns whether any did
 * @param {any} component @param {unknown[]} sent @param {boolean[]} changed
 * @param {{ fail(field: number, thrown: unknown): void }} owner is told of a field that cannot be read, or does not fit
 * @returns {boolean}
 */

/**
 * @param {Node[]} nodes the last is the composite of a component's fields
 * @param {boolean} finite whether a field that is NaN or infinite does not fit
 * @returns {Scan}
 */
export function makeScan(nodes, finite) {
  const root = nodes.length - 1;
  const parts = nodes.map((node, at) => {
    const keys = node.kind === "composite" ? node.fields.map((_, i) => `, k${at}_${i} = n${at}.fields[${i}].name`) : [];
    return `const n${at} = nodes[${at}], check${at} = checkers[${at}]${keys.join("")};
      function same${at}(v, s) { ${sameBody(nodes, at)} }
      function copy${at}(v) { ${copyBody(nodes, at)} }`;
  });
  const fields = /** @type {Composite} */ (nodes[root]).fields.map(({ name, node }, i) => {
    return `try {
      v = ${get("o", name, root, i)}; s = sent[${i}];
      if (!(${same(nodes, node)})) { check${node}(null, v);
        ${finite ? 'if (typeof v === "number" && v - v !== 0) throw notFinite(v);' : ""}
        sent[${i}] = copy${node}(v); any = changed[${i}] = true; }
    } catch (thrown) { owner.fail(${i}, thrown); }`;
  });
  const body = `"use strict"; ${parts.join("\n")}
    return function scan(o, sent, changed, owner) { let v, s, any = false; ${fields.join("\n")} return any; };`;
  const scope = { nodes, checkers: makeCheckers(nodes), own, put, notFinite, UNSET };
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}

/** @param {number} number */
const notFinite = (number) => misfit(number, { allowed: "a finite number" });

/** @param {string} object @param {string} name @param {number} at @param {number} field */
function get(object, name, at, field) {
  const key = `k${at}_${field}`;
  return name in Object.prototype ? `own(${object}, ${key})` : `${object}[${key}]`;
}

/**
 * An expression for whether `v`, which may be anything, would be sent as the copy `s`.
 * @param {Node[]} nodes @param {number} at @returns {string}
 */
function same(nodes, at) {
  const node = nodes[at];
  if (node.kind === "optional") {
    return `v === undefined || v === null ? s === undefined : s !== undefined && (${same(nodes, node.value)})`;
  }
  if (isBranch(node) || node.kind === "bytes") return `same${at}(v, s)`;
  if (node.kind === "f64") return "v === s || (v !== v && s !== s)";
  const { fits, rounded } = leafSource(node, at);
  return rounded === undefined ? "v === s" : `v === s || (${fits} && (${rounded} === s || (v !== v && s !== s)))`;
}

/** @param {Node[]} nodes @param {number} at */
function sameBody(nodes, at) {
  const node = nodes[at];
  const objects = 'const a = v, b = s; let same = typeof a === "object" && a !== null && b !== UNSET;';
  if (node.kind === "composite") {
    const steps = node.fields.map(({ name, node: field }, i) => {
      return `if (same) { v = ${get("a", name, at, i)}; s = ${get("b", name, at, i)}; same = ${same(nodes, field)}; }`;
    });
    return `${objects} ${steps.join("\n")} return same;`;
  }
  if (node.kind === "union") {
    return `${objects} if (!same || a.kind !== b.kind) return false; ${forVariant(node, (variant) => `return same${variant}(a, b);`)}`;
  }
  if (node.kind === "map") {
    return `${objects} if (!same || !(a instanceof Map) || a.size !== b.size) return false;
      const keys = b.keys();
      for (const key of a.keys()) {
        v = a.get(key); s = b.get(key);
        if (key !== keys.next().value || !(${same(nodes, node.value)})) return false;
      }
      return true;`;
  }
  if (node.kind !== "list" && node.kind !== "bytes") return `return ${same(nodes, at)};`;
  return `${objects} same &&= a.length === b.length;
    for (let i = 0; same && i < b.length; i++) {
      v = a[i]; s = b[i]; same = ${node.kind === "list" ? same(nodes, node.element) : "v === s"};
    }
    return same;`;
}

/** Runs the statement for the variant that `v` is. @param {Union} union @param {(variant: number) => string} statement */
function forVariant({ kinds, variants }, statement) {
  return variants.map((variant, i) => `if (v.kind === n${kinds}.names[${i}]) { ${statement(variant)} }`).join("\n");
}

/** For a `v` that fits. @param {Node[]} nodes @param {number} at */
function copyBody(nodes, at) {
  const node = nodes[at];
  if (node.kind === "optional") return `return v === undefined || v === null ? undefined : copy${node.value}(v);`;
  if (node.kind === "list") return `return Array.from(v, copy${node.element});`;
  if (node.kind === "map") return `return new Map(Array.from(v, (entry) => [entry[0], copy${node.value}(entry[1])]));`;
  if (node.kind === "union") return forVariant(node, (variant) => `return { kind: v.kind, ...copy${variant}(v) };`);
  if (node.kind === "bytes") return "return new Uint8Array(v);";
  if (node.kind !== "composite") return `return ${leafSource(node, at).rounded ?? "v"};`;
  const steps = node.fields.map(({ name, node: field }, i) => {
    const value = `copy${field}(${get("v", name, at, i)})`;
    return name in Object.prototype ? `put(o, k${at}_${i}, ${value});` : `o[k${at}_${i}] = ${value};`;
  });
  return `const o = {}; ${steps.join(" ")} return o;`;
}
