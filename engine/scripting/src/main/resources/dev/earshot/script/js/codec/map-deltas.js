// The change of a map, as edits along the base's entries. An entry that stays costs nothing, wherever others come or go.
//
//   change of map  | gap | edit | gap | edit | ... until the base is used up | gap: a count | that many entries, to append |
//   edit           | 0: 2 bits | change of the next entry's value |
//                  | 1: 2 bits |                                      drops the next entry
//                  | 2: 2 bits | key | value |                        inserts an entry before it

import { prependPath } from "./faults.js";

/** @import { Deltas } from "./deltas.js" */
/** @import { MapOf } from "./description.js" */
/** @import { Reader } from "./reader.js" */
/** @import { Writer } from "./writer.js" */
/** @typedef {Map<unknown, unknown>} Entries */

const CHANGE = 0;
const DROP = 1;
const INSERT = 2;
const EDIT_BITS = 2;

/** @param {Deltas} deltas @param {Writer} out @param {MapOf} node @param {Entries} base @param {Entries} next */
export function writeMapChange(deltas, out, node, base, next) {
  const keys = [...next.keys()];
  const left = new Set(base.keys());
  let done = 0;
  let gap = 0;

  /** @param {number} edit */
  function writeEdit(edit) {
    out.gap(gap);
    out.bits(edit, EDIT_BITS);
    gap = 0;
  }

  function writeNextEntry() {
    deltas.writers[node.key](out, keys[done]);
    deltas.writers[node.value](out, next.get(keys[done++]));
  }

  for (const [key, old] of base) {
    while (done < keys.length && !left.has(keys[done])) {
      writeEdit(INSERT);
      writeNextEntry();
    }
    left.delete(key);
    if (keys[done] !== key) {
      writeEdit(DROP);
    } else if (deltas.same(node.value, old, next.get(keys[done++]))) {
      gap++;
    } else {
      writeEdit(CHANGE);
      deltas.writeChange(out, node.value, old, next.get(key));
    }
  }
  if (gap > 0) out.gap(gap);
  out.gap(keys.length - done);
  while (done < keys.length) writeNextEntry();
}

/** Takes over `base`. @param {Deltas} deltas @param {Reader} input @param {MapOf} node @param {Entries} base */
export function readMapChange(deltas, input, node, base) {
  const before = [...base];
  const next = new Map();
  let done = 0;

  /** @param {boolean} changed */
  function keep(changed) {
    const [key, old] = before[done++];
    try {
      input.requireNewKey(next, key);
      next.set(key, changed ? deltas.readChange(input, node.value, old) : old);
    } catch (thrown) {
      throw prependPath(thrown, next.size);
    }
  }

  function readEntry() {
    let part = "key";
    try {
      const key = deltas.readers[node.key](input);
      input.requireNewKey(next, key);
      part = "value";
      next.set(key, deltas.readers[node.value](input));
    } catch (thrown) {
      throw prependPath(prependPath(thrown, part), next.size);
    }
  }

  while (done < before.length) {
    for (let gap = input.gap(before.length - done); gap > 0; gap--) keep(false);
    if (done === before.length) break;
    const edit = input.index(EDIT_BITS, INSERT);
    if (edit === CHANGE) keep(true);
    else if (edit === DROP) done++;
    else readEntry();
  }
  for (let added = input.gap(node.max); added > 0; added--) readEntry();
  if (next.size > node.max) throw input.bad(`a Map of ${next.size}`, `a Map of at most ${node.max}`);
  return next;
}
