// Generates straight-line functions for a type, so that each property access sees one shape and the engine can inline
// the rest. Names reach generated code only as values: `k3_1` holds the name of field 1 of the node at position 3.
//
//   optional   | present: 1 bit | value, if present |
//   list       | length | elements, each after a 0 bit if it could take none |
//   map        | length | key | value | key | value | ...
//   union      | the variant's position, as a gap | the variant, as a composite |
//                               + if the message has tails + if "has tail" is 1 ---------------------+
//   composite  | leading fields | has tail: 1 bit          | varint: byte count | its last optionals |

import { Fault, misfit, prependKey, prependPath } from "./faults.js";
import { leafSource, literal } from "./leaves.js";
import { readString, writeString } from "./strings.js";
import { isUuid, readUuid, writeUuid } from "./uuids.js";

/** @import { Composite, List, MapOf, Node, Optional, Union } from "./description.js" */
/** @import { Reader } from "./reader.js" */
/** @import { Writer } from "./writer.js" */

const PRESENT = "v !== undefined && v !== null";
const NOT_AN_OBJECT = 'typeof v !== "object" || v === null || Array.isArray(v)';

/** Whether its values hold other values. @param {Node} node @returns {node is Node & (Composite | List | MapOf | Union)} */
export const isBranch = (node) =>
  node.kind === "composite" || node.kind === "list" || node.kind === "map" || node.kind === "union";

/**
 * For each node, a function that checks a value and writes it.
 * @param {Node[]} nodes
 * @returns {((out: Writer, value: unknown) => void)[]}
 */
export function makeWriters(nodes) {
  return generate(nodes, "out, v", (position) => outBody(nodes, position, true));
}

/**
 * For each node, a function that only checks a value, given as its second argument.
 * @param {Node[]} nodes
 * @returns {((out: null, value: unknown) => void)[]}
 */
export function makeCheckers(nodes) {
  return generate(nodes, "out, v", (position) => outBody(nodes, position, false));
}

/**
 * For each node, a function that reads a value.
 * @param {Node[]} nodes
 * @returns {((input: Reader) => any)[]}
 */
export function makeReaders(nodes) {
  return generate(nodes, "input", (position) => readBody(nodes, position));
}

/**
 * @param {Node[]} nodes
 * @param {string} parameters
 * @param {(position: number) => string} body
 */
function generate(nodes, parameters, body) {
  const source = nodes.map((node, at) => {
    const keys = node.kind === "composite" ? node.fields.map((_, i) => `, k${at}_${i} = n${at}.fields[${i}].name`) : [];
    return `const n${at} = nodes[${at}]${keys.join("")};\nfunction f${at}(${parameters}) {\n${body(at)}\n}\n`;
  });
  const scope = {
    nodes: nodes.map(prepare),
    ...{ misfit, prependKey, prependPath, own, put, isList, javaOnly, checkMap, checkKeyText },
    ...{ writeString, readString, isUuid, writeUuid, readUuid },
  };
  const all = `"use strict";\n${source.join("")}return [${nodes.map((_, at) => `f${at}`).join(", ")}];`;
  return new Function(...Object.keys(scope), all)(...Object.values(scope));
}

/** @param {Node} node */
function prepare(node) {
  if (node.kind === "oneOf") return { ...node, positions: new Map(node.names.map((name, i) => [name, i])) };
  if (node.kind === "i64" || node.kind === "u64") return { ...node, allowed: `${node.allowed}, as a BigInt` };
  return node.kind === "bytes" ? { ...node, allowed: "a Uint8Array" } : node;
}

/**
 * Reads a field whose name every object inherits, such as `constructor`.
 * @param {Record<string, unknown>} object
 * @param {string} name
 */
export function own(object, name) {
  return Object.hasOwn(object, name) ? object[name] : undefined;
}

/**
 * Sets a field, even one called `__proto__`.
 * @param {object} object
 * @param {string} name
 * @param {unknown} value
 */
export function put(object, name, value) {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}

/** @param {unknown} value */
function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

/** @param {unknown} value @param {Node & MapOf} node */
function checkMap(value, node) {
  if (!(value instanceof Map)) throw misfit(value, node);
  if (value.size > node.max) throw new Fault(`is a Map of ${value.size}; allowed: ${node.allowed}`);
}

/** The wire would replace a lone surrogate, and so could make two keys one. @param {any} key a string */
function checkKeyText(key) {
  if (!key.isWellFormed()) throw new Fault("is text with a lone surrogate; allowed: well-formed text");
}

function javaOnly() {
  throw new TypeError("a message with a custom leaf has bytes only in Java");
}

/**
 * Statements that check `v`, and write it if `writes`.
 * @param {Node[]} nodes
 * @param {number} at
 * @param {boolean} writes
 * @returns {string}
 */
function outStatement(nodes, at, writes) {
  const node = nodes[at];
  if (isBranch(node)) return `f${Number(at)}(out, v);`;
  if (node.kind === "optional") {
    return `${writes ? `out.bool(${PRESENT});` : ""} if (${PRESENT}) { ${outStatement(nodes, node.value, writes)} }`;
  }
  const { fits, write } = leafSource(node, Number(at));
  return `if (!(${fits})) throw misfit(v, n${Number(at)}); ${writes ? `${write};` : ""}`;
}

/**
 * @param {Node[]} nodes
 * @param {number} at
 * @param {boolean} writes
 */
function outBody(nodes, at, writes) {
  const node = nodes[at];
  if (node.kind === "composite") return outComposite(nodes, node, at, writes);
  if (node.kind === "map") return outMap(nodes, node, at, writes);
  if (node.kind === "union") return outUnion(nodes, node, at, writes);
  if (node.kind !== "list") return outStatement(nodes, at, writes);
  return `if (!isList(v) || v.length > ${literal(node.max)}) throw misfit(v, n${at});
    const list = v, length = list.length;
    ${writes ? `out.length(length, ${literal(node.lengthBits)});` : ""}
    let i = 0;
    try {
      for (; i < length; i++) {
        ${writes && node.leastBits === 0 ? "out.bool(false);" : ""}
        v = list[i]; ${outStatement(nodes, node.element, writes)}
      }
    } catch (thrown) { throw prependPath(thrown, i); }`;
}

/**
 * Takes the entries out first, since a getter of one value could add or delete others.
 * @param {Node[]} nodes
 * @param {MapOf} node
 * @param {number} at
 * @param {boolean} writes
 */
function outMap(nodes, { key, value, lengthBits }, at, writes) {
  return `checkMap(v, n${at});
    const keys = [...v.keys()], values = [...v.values()];
    ${writes ? `out.length(keys.length, ${literal(lengthBits)});` : ""}
    for (let i = 0; i < keys.length; i++) {
      try {
        v = keys[i]; ${outStatement(nodes, key, writes)} ${nodes[key].kind === "string" ? "checkKeyText(v);" : ""}
      } catch (thrown) { throw prependPath(prependPath(thrown, "key"), i); }
      try {
        v = values[i]; ${outStatement(nodes, value, writes)}
      } catch (thrown) { throw prependKey(thrown, keys[i]); }
    }`;
}

/**
 * @param {Node[]} nodes
 * @param {Union} node
 * @param {number} at
 * @param {boolean} writes
 */
function outUnion(nodes, { kinds, variants }, at, writes) {
  const cases = variants.map((variant, i) => {
    return `case ${i}: ${writes ? `out.gap(${i});` : ""} ${outStatement(nodes, variant, writes)} return;`;
  });
  return `if (${NOT_AN_OBJECT}) throw misfit(v, n${at});
    const kind = v.kind;
    switch (n${Number(kinds)}.positions.get(kind)) {\n${cases.join("\n")}\n}
    throw prependPath(misfit(kind, n${Number(kinds)}), "kind");`;
}

/**
 * @param {Node[]} nodes
 * @param {Composite} node
 * @param {number} at
 * @param {boolean} writes
 */
function outComposite(nodes, { fields, leading }, at, writes) {
  const gets = fields.map(({ name }, i) => (name in Object.prototype ? `own(o, k${at}_${i})` : `o[k${at}_${i}]`));
  const head = `if (${NOT_AN_OBJECT}) throw misfit(v, n${at});\nconst o = v;\n`;
  /** @param {number} i @param {string} value */
  const step = (i, value) => `field = ${i}; v = ${value}; ${outStatement(nodes, fields[i].node, writes)}`;
  const first = gets.slice(0, writes ? leading : fields.length).map((get, i) => step(i, get));
  const noTail = writes ? "if (out.tails) out.bool(false);" : "";
  if (first.length === fields.length) return `${head}${withPath(at, first)}\n${noTail}`;
  const tail = gets.slice(leading);
  return `${head}const ${tail.map((get, i) => `t${i} = ${get}`).join(", ")};
    const hasTail = ${tail.map((_, i) => `(t${i} !== undefined && t${i} !== null)`).join(" || ")};
    if (hasTail && !out.tails) { out.lacksTails = true; return; }
    ${withPath(at, first)}
    if (!hasTail) { ${noTail} return; }
    const mark = out.beginTail();
    ${withPath(
      at,
      tail.map((_, i) => step(leading + i, `t${i}`)),
    )}
    out.endTail(mark);`;
}

/**
 * Wraps statements that keep `field` up to date, so that a fault in them gets that field's name.
 * @param {number} at
 * @param {string[]} statements
 */
function withPath(at, statements) {
  return `{ let field = 0;
    try {\n${statements.join("\n")}\n} catch (thrown) { throw prependPath(thrown, n${at}.fields[field].step); } }`;
}

/**
 * @param {Node[]} nodes
 * @param {number} at
 * @returns {string}
 */
function readExpression(nodes, at) {
  const node = nodes[at];
  if (isBranch(node)) return `f${Number(at)}(input)`;
  if (node.kind === "optional") return `(input.bool() ? ${readExpression(nodes, node.value)} : undefined)`;
  return leafSource(node, Number(at)).read;
}

/**
 * @param {Node[]} nodes
 * @param {number} at
 */
function readBody(nodes, at) {
  const node = nodes[at];
  if (node.kind === "composite") return readComposite(nodes, node, at, "{}");
  if (node.kind === "map") return readMap(nodes, node);
  if (node.kind === "union") return readUnion(nodes, node);
  return node.kind === "list" ? readList(nodes, node) : `return ${readExpression(nodes, at)};`;
}

/**
 * @param {Node[]} nodes
 * @param {List} list
 */
function readList(nodes, { element, lengthBits, max, leastBits }) {
  return `const length = input.length(${literal(lengthBits)}, ${literal(max)}), list = [];
    input.expect(length, ${literal(leastBits)});
    let i = 0;
    try {
      for (; i < length; i++) {
        ${leastBits === 0 ? "input.filler();" : ""}
        list[i] = ${readExpression(nodes, element)};
      }
    } catch (thrown) { throw prependPath(thrown, i); }
    return list;`;
}

/**
 * @param {Node[]} nodes
 * @param {MapOf} node
 */
function readMap(nodes, { key, value, lengthBits, max }) {
  return `const length = input.length(${literal(lengthBits)}, ${literal(max)}, "a Map"), map = new Map();
    let part;
    try {
      for (let i = 0; i < length; i++) {
        part = "key";
        const key = ${readExpression(nodes, key)};
        input.requireNewKey(map, key);
        part = "value";
        map.set(key, ${readExpression(nodes, value)});
      }
    } catch (thrown) { throw prependPath(prependPath(thrown, part), map.size); }
    return map;`;
}

/**
 * @param {Node[]} nodes
 * @param {Union} node
 */
function readUnion(nodes, { kinds, variants }) {
  const cases = variants.map((at, i) => {
    const start = `{ kind: n${Number(kinds)}.names[${i}] }`;
    return `case ${i}: { ${readComposite(nodes, /** @type {Composite} */ (nodes[at]), Number(at), start)} }`;
  });
  return `let position;
    try { position = input.position(${variants.length - 1}); } catch (thrown) { throw prependPath(thrown, "kind"); }
    switch (position) {\n${cases.join("\n")}\n}`;
}

/**
 * @param {Node[]} nodes
 * @param {Composite} node
 * @param {number} at
 * @param {string} start the object to add the fields to
 */
function readComposite(nodes, { fields, leading }, at, start) {
  const steps = fields.map(({ name, node }, i) => {
    const optional = nodes[node].kind === "optional";
    const value = readExpression(nodes, optional ? /** @type {Optional} */ (nodes[node]).value : node);
    const set = name in Object.prototype ? `put(o, k${at}_${i}, ${value});` : `o[k${at}_${i}] = ${value};`;
    return `field = ${i}; ${optional ? `if (input.${i < leading ? "bool" : "tailHasNext"}()) ` : ""}${set}`;
  });
  return `const o = ${start};
    ${withPath(at, steps.slice(0, leading))}
    if (input.tails && input.bool()) {
      const mark = input.beginTail();
      ${withPath(at, steps.slice(leading))}
      input.endTail(mark);
    }
    return o;`;
}
