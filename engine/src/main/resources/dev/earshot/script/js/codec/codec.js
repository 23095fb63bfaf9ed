// The JavaScript codec, for scripts and browsers alike: this folder imports nothing from outside it.

import { Deltas } from "./deltas.js";
import { Fault, found, toError, under } from "./faults.js";
import { makeCheckers, makeReaders, makeWriters, own, put } from "./made.js";
import { Reader } from "./reader.js";
import { Writer } from "./writer.js";

/** @import { Composite, Description } from "./description.js" */

/**
 * Taken while in use, since a getter of the value being written may itself encode.
 * @type {Writer | undefined}
 */
let spare;

function takeWriter() {
  const out = spare ?? new Writer();
  spare = undefined;
  return out;
}

/** @param {Writer} out */
function finish(out) {
  spare = out;
  return out.finish();
}

/**
 * A value that does not fit is a TypeError, and bad bytes are a DecodeError. No call changes its arguments, and no
 * result shares anything with them. Code is made at first use.
 */
export class Codec {
  #description;
  #root;
  /** @type {ReturnType<typeof makeWriters> | undefined} */
  #writers;
  /** @type {ReturnType<typeof makeReaders> | undefined} */
  #readers;
  /** @type {ReturnType<typeof makeCheckers> | undefined} */
  #checkers;

  /** @param {Description} description */
  constructor(description) {
    this.#description = description;
    this.#root = description.nodes.length - 1;
  }

  /** @param {unknown} value */
  encode(value) {
    const { name, nodes, limit, frameBit } = this.#description;
    const write = (this.#writers ??= makeWriters(nodes))[this.#root];
    const out = takeWriter();
    try {
      out.start(limit, false);
      if (frameBit) out.bool(false);
      write(out, value);
      if (out.lacksTails) {
        out.start(limit, true);
        if (frameBit) out.bool(true);
        write(out, value);
      }
    } catch (thrown) {
      throw toError(thrown, name);
    }
    return finish(out);
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  decode(bytes) {
    const { name, nodes, frameBit } = this.#description;
    const read = (this.#readers ??= makeReaders(nodes))[this.#root];
    try {
      const input = this.#reader(bytes, false);
      if (frameBit) input.tails = input.bool();
      const value = read(input);
      input.finish();
      return value;
    } catch (thrown) {
      throw toError(thrown, name);
    }
  }

  /**
   * @param {unknown} base
   * @param {unknown} next
   */
  encodeDelta(base, next) {
    const { name, limit, hasTail } = this.#description;
    const before = this.decode(this.encode(base));
    const after = this.decode(this.encode(next));
    const out = takeWriter();
    try {
      out.start(limit, hasTail);
      this.#deltas().write(out, this.#root, before, after);
    } catch (thrown) {
      throw toError(thrown, name);
    }
    return finish(out);
  }

  /**
   * @param {unknown} base
   * @param {Uint8Array | ArrayBuffer} delta
   */
  decodeDelta(base, delta) {
    const before = this.decode(this.encode(base));
    try {
      const input = this.#reader(delta, this.#description.hasTail);
      const value = this.#deltas().read(input, this.#root, before);
      input.finish();
      return value;
    } catch (thrown) {
      throw toError(thrown, this.#description.name);
    }
  }

  /**
   * Throws what `encode` would for a value that does not fit, but neither rounds it nor counts its bytes.
   * @param {unknown} value
   */
  check(value) {
    const { name, nodes } = this.#description;
    try {
      (this.#checkers ??= makeCheckers(nodes))[this.#root](null, value);
    } catch (thrown) {
      throw toError(thrown, name);
    }
  }

  /**
   * As `check`, for a composite whose fields are given in order.
   * @param {ArrayLike<unknown>} args
   */
  checkArguments(args) {
    const { name, nodes } = this.#description;
    const { fields } = /** @type {Composite} */ (nodes[this.#root]);
    const checkers = (this.#checkers ??= makeCheckers(nodes));
    if (args.length > fields.length) {
      const allowed = fields.length === 0 ? "none" : fields.map((field) => field.step).join(", ");
      throw new TypeError(`${name} has ${args.length} argument${args.length === 1 ? "" : "s"}; allowed: ${allowed}`);
    }
    let i = 0;
    try {
      for (; i < fields.length; i++) checkers[fields[i].node](null, args[i]);
    } catch (thrown) {
      throw toError(under(thrown, fields[i].step), name);
    }
  }

  /** As `encode`, for a composite whose fields are given in order. @param {ArrayLike<unknown>} args */
  encodeArguments(args) {
    const { fields } = /** @type {Composite} */ (this.#description.nodes[this.#root]);
    if (args.length > fields.length) this.checkArguments(args);
    const named = {};
    for (let i = 0; i < args.length; i++) put(named, fields[i].name, args[i]);
    return this.encode(named);
  }

  /** Undoes `encodeArguments`. @param {Uint8Array | ArrayBuffer} bytes */
  decodeArguments(bytes) {
    const { fields } = /** @type {Composite} */ (this.#description.nodes[this.#root]);
    const named = this.decode(bytes);
    return fields.map(({ name }) => own(named, name));
  }

  #deltas() {
    const { nodes } = this.#description;
    return new Deltas(nodes, (this.#writers ??= makeWriters(nodes)), (this.#readers ??= makeReaders(nodes)));
  }

  /**
   * @param {unknown} given
   * @param {boolean} tails
   */
  #reader(given, tails) {
    const { limit } = this.#description;
    const bytes =
      given instanceof Uint8Array ? given : given instanceof ArrayBuffer ? new Uint8Array(given) : undefined;
    if (bytes === undefined) throw new Fault(`cannot be decoded from ${found(given)}; allowed: a Uint8Array`);
    if (bytes.length > limit) {
      throw new Fault(`has ${bytes.length} bytes; allowed: ${limit} (the limit message-bytes)`, limit);
    }
    return new Reader(bytes, tails);
  }
}
