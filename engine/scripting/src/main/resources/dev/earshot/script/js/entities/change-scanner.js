// Generates the functions that compare a component with what clients last saw of it, and write what differs. Both are
// compared as the wire would round them. Names reach generated code only as values, as in codec/codegen.js.
//
// These run for every component in every frame, long before anything is compiled, so the usual field costs no call.
import { misfit } from "../codec/faults.js";
import { leafSource } from "../codec/leaves.js";
import { isBranch, makeCheckers, makeWriters, own, put } from "../codec/codegen.js";
import { MAX_BITS } from "../codec/writer.js";

/** @import { Composite, Node, Union } from "../codec/description.js" */
/** @import { Writer } from "../codec/writer.js" */

/** Stands for the value of a field that has never had one that fits. */
export const UNSET = Symbol("unset");

/** The first mask is written together with the component's own bit. */
const FIELDS_PER_MASK = MAX_BITS - 1;

/**
 * @callback Scan brings `sent` up to date, and returns whether any field differed; if so, it sets `masks` to those
 * @param {any} component @param {unknown[]} sent @param {number[]} masks
 * @param {{ fail(field: number, thrown: unknown): void }} owner is told of a field that cannot be read, or does not fit
 * @returns {boolean}
 */

/** @typedef {(out: Writer, sent: unknown[], masks: number[]) => void} Write writes a changed component's fields in `masks` */

/**
 * @param {Node[]} nodes the last is the composite of a component's fields
 * @param {boolean} finite whether a field that is NaN or infinite does not fit
 * @returns {{ scan: Scan, write: Write }}
 */
export function makeScanAndWrite(nodes, finite) {
  const root = nodes.length - 1;
  const parts = nodes.map((node, at) => {
    const keys = node.kind === "composite" ? node.fields.map((_, i) => `, k${at}_${i} = n${at}.fields[${i}].name`) : [];
    return `var n${at} = nodes[${at}], check${at} = checkers[${at}], write${at} = writers[${at}]${keys.join("")};
      function same${at}(v, s) { ${sameBody(nodes, at)} }
      function copy${at}(v) { ${copyBody(nodes, at)} }`;
  });
  const { fields } = /** @type {Composite} */ (nodes[root]);
  const masks = Array.from({ length: Math.ceil(fields.length / FIELDS_PER_MASK) || 1 }, (_, at) => `m${at}`);
  const scans = fields.map(({ name, node }, i) => {
    const changed = `{ sent[${i}] = v; ${masks[maskOf(i)]} |= ${bitOf(i)}; }`;
    return `try { if ((v = ${get("o", name, root, i)}) !== sent[${i}]) { s = sent[${i}]; ${update(nodes, node, finite, changed)} } }
      catch (thrown) { owner.fail(${i}, thrown); }`;
  });
  const bits = masks.map((mask, at) => {
    const count = Math.min(FIELDS_PER_MASK, fields.length - at * FIELDS_PER_MASK);
    return `const ${mask} = masks[${at}]; out.bits(${at === 0 ? `${mask} << 1 | 1, ${count + 1}` : `${mask}, ${count}`});`;
  });
  const values = fields.map(({ node }, i) => {
    const write = roundedLeaf(nodes, node)?.write ?? `write${node}(out, v)`;
    return `if (${masks[maskOf(i)]} & ${bitOf(i)}) { v = sent[${i}]; ${write}; }`;
  });
  const body = `"use strict"; ${parts.join("\n")}
    function scan(o, sent, masks, owner) {
      let v, s, ${masks.map((mask) => `${mask} = 0`)};
      ${scans.join("\n")}
      const any = (${masks.join(" | ")}) !== 0;
      if (any) { ${masks.map((mask, at) => `masks[${at}] = ${mask};`).join(" ")} }
      return any;
    }
    function write(out, sent, masks) { let v; ${bits.join("\n")} ${values.join("\n")} }
    return { scan, write };`;
  const scope = { nodes, checkers: makeCheckers(nodes), writers: makeWriters(nodes), own, put, notFinite, UNSET };
  return new Function(...Object.keys(scope), body)(...Object.values(scope));
}

/** The masks of all the fields that have a value. @param {unknown[]} sent */
export function masksOfAll(sent) {
  const masks = [0];
  for (let i = 0; i < sent.length; i++) {
    if (maskOf(i) === masks.length) masks[masks.length] = 0;
    if (sent[i] !== UNSET) masks[maskOf(i)] |= bitOf(i);
  }
  return masks;
}

const maskOf = (/** @type {number} */ field) => (field / FIELDS_PER_MASK) | 0;
const bitOf = (/** @type {number} */ field) => 1 << (field % FIELDS_PER_MASK);

/** The source of a number that the wire rounds; undefined for any other node. @param {Node[]} nodes @param {number} at */
function roundedLeaf(nodes, at) {
  const node = nodes[at];
  const leaf = node.kind === "optional" || isBranch(node) ? undefined : leafSource(node, at);
  return leaf?.rounded === undefined ? undefined : leaf;
}

/**
 * Statements that throw if `v` does not fit. If it would not be sent as `s`, they make it a copy and run `changed`.
 * @param {Node[]} nodes @param {number} at @param {boolean} finite @param {string} changed
 */
function update(nodes, at, finite, changed) {
  const checkFinite = finite ? 'if (typeof v === "number" && v - v !== 0) throw notFinite(v);' : "";
  const leaf = roundedLeaf(nodes, at);
  return leaf === undefined
    ? `if (!(${same(nodes, at)})) { check${at}(null, v); ${checkFinite} v = copy${at}(v); ${changed} }`
    : `if (!(${leaf.fits})) check${at}(null, v); ${checkFinite} v = ${leaf.rounded};
      if (v !== s && (v === v || s === s)) ${changed}`;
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
