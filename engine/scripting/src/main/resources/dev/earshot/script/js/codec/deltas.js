// The difference between two values, both fresh from a decode and so rounded as the wire rounds them.
//
//   delta                | changed: 1 bit | change, if changed |
//   change of composite  | a delta for each field |
//   change of optional   | the value |   if it was absent, else   | present: 1 bit | change, if present |
//   change of list       | resized: 1 bit | length, if resized | gap, change, gap, ... | added elements |
//   change of union      | other variant: 1 bit | the value, if so, else the change of the variant |
//   change of map        see map-deltas.js
//   change of leaf       | the value |

import { prependPath } from "./faults.js";
import { own, put } from "./codegen.js";
import { readMapChange, writeMapChange } from "./map-deltas.js";

/** @import { Composite, List, Node, OneOf, Union } from "./description.js" */
/** @import { Reader } from "./reader.js" */
/** @import { Writer } from "./writer.js" */

/** In each method, `at` is the position of the node that the values are of. */
export class Deltas {
  /**
   * @param {Node[]} nodes
   * @param {((out: Writer, value: unknown) => void)[]} writers
   * @param {((input: Reader) => any)[]} readers
   */
  constructor(nodes, writers, readers) {
    this.nodes = nodes;
    this.writers = writers;
    this.readers = readers;
  }

  /** @type {(at: number, a: any, b: any) => boolean} */
  same(at, a, b) {
    if (typeof a !== "object" || typeof b !== "object") return Object.is(a, b);
    const node = this.nodes[at];
    if (node.kind === "optional") return this.same(node.value, a, b);
    if (node.kind === "composite") return node.fields.every((f) => this.same(f.node, own(a, f.name), own(b, f.name)));
    if (node.kind === "union") return a.kind === b.kind && this.same(this.variantOf(node, a), a, b);
    if (node.kind === "map") {
      const keys = [...b.keys()];
      return (
        a.size === b.size && [...a].every(([key, v], i) => key === keys[i] && this.same(node.value, v, b.get(key)))
      );
    }
    if (a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) {
      if (node.kind === "list" ? !this.same(node.element, a[i], b[i]) : a[i] !== b[i]) return false;
    }
    return true;
  }

  /** The position of the node of a value's variant. @type {(union: Union, value: { kind: string }) => number} */
  variantOf(union, { kind }) {
    return union.variants[/** @type {OneOf} */ (this.nodes[union.kinds]).names.indexOf(kind)];
  }

  /** @type {(out: Writer, at: number, base: any, next: any) => void} */
  write(out, at, base, next) {
    const changed = !this.same(at, base, next);
    out.bool(changed);
    if (changed) this.writeChange(out, at, base, next);
  }

  /** @type {(out: Writer, at: number, base: any, next: any) => void} */
  writeChange(out, at, base, next) {
    const node = this.nodes[at];
    if (node.kind === "composite") {
      for (const field of node.fields) this.write(out, field.node, own(base, field.name), own(next, field.name));
    } else if (node.kind === "list") {
      this.writeListChange(out, node, base, next);
    } else if (node.kind === "map") {
      writeMapChange(this, out, node, base, next);
    } else if (node.kind === "union") {
      out.bool(base.kind !== next.kind);
      if (base.kind !== next.kind) this.writers[at](out, next);
      else this.writeChange(out, this.variantOf(node, base), base, next);
    } else if (node.kind !== "optional") {
      this.writers[at](out, next);
    } else if (base === undefined) {
      this.writers[node.value](out, next);
    } else {
      out.bool(next !== undefined);
      if (next !== undefined) this.writeChange(out, node.value, base, next);
    }
  }

  /** @type {(out: Writer, list: List, base: unknown[], next: unknown[]) => void} */
  writeListChange(out, list, base, next) {
    out.bool(base.length !== next.length);
    if (base.length !== next.length) out.length(next.length, list.lengthBits);
    const kept = Math.min(base.length, next.length);
    let gapStart = 0;
    for (let i = 0; i < kept; i++) {
      if (this.same(list.element, base[i], next[i])) continue;
      out.gap(i - gapStart);
      this.writeChange(out, list.element, base[i], next[i]);
      gapStart = i + 1;
    }
    if (gapStart < kept) out.gap(kept - gapStart);
    for (let i = kept; i < next.length; i++) {
      if (list.leastBits === 0) out.bool(false);
      this.writers[list.element](out, next[i]);
    }
  }

  /**
   * Takes over `base`, and returns it changed or replaced.
   * @type {(input: Reader, at: number, base: any) => any}
   */
  read(input, at, base) {
    return input.bool() ? this.readChange(input, at, base) : base;
  }

  /** @type {(input: Reader, at: number, base: any) => any} */
  readChange(input, at, base) {
    const node = this.nodes[at];
    if (node.kind === "composite") return this.readCompositeChange(input, node, base);
    if (node.kind === "list") return this.readListChange(input, node, base);
    if (node.kind === "map") return readMapChange(this, input, node, base);
    if (node.kind === "union" && !input.bool()) {
      return { kind: base.kind, ...this.readChange(input, this.variantOf(node, base), base) };
    }
    if (node.kind !== "optional") return this.readers[at](input);
    if (base === undefined) return this.readers[node.value](input);
    return input.bool() ? this.readChange(input, node.value, base) : undefined;
  }

  /**
   * Makes a new object, so that a field that appears takes its place in the order.
   * @type {(input: Reader, composite: Composite, base: Record<string, unknown>) => object}
   */
  readCompositeChange(input, composite, base) {
    const next = {};
    for (const { name, step, node } of composite.fields) {
      try {
        const value = this.read(input, node, own(base, name));
        if (value !== undefined) put(next, name, value);
      } catch (thrown) {
        throw prependPath(thrown, step);
      }
    }
    return next;
  }

  /** @type {(input: Reader, list: List, elements: unknown[]) => unknown[]} */
  readListChange(input, list, elements) {
    const length = input.bool() ? input.length(list.lengthBits, list.max) : elements.length;
    const kept = Math.min(length, elements.length);
    elements.length = kept;
    for (let i = 0; i < kept; i++) {
      i += input.gap(kept - i);
      try {
        if (i < kept) elements[i] = this.readChange(input, list.element, elements[i]);
      } catch (thrown) {
        throw prependPath(thrown, i);
      }
    }
    input.expect(length - kept, list.leastBits);
    try {
      while (elements.length < length) {
        if (list.leastBits === 0) input.filler();
        elements.push(this.readers[list.element](input));
      }
    } catch (thrown) {
      throw prependPath(thrown, elements.length);
    }
    return elements;
  }
}
