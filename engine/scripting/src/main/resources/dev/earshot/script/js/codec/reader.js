// Reads what writer.js wrote. Bad bytes are a Fault with the offset at which they were found.

import { Fault } from "./faults.js";
import { MAX_BITS } from "./writer.js";

/** Turns bits into floats, which spares making a view of each message. */
const scratch = new DataView(new ArrayBuffer(8));

export class Reader {
  /**
   * @param {Uint8Array} bytes
   * @param {boolean} tails
   */
  constructor(bytes, tails) {
    this.bytes = bytes;
    this.at = 0;
    this.end = bytes.length;
    /** The unread bits of the open byte. */
    this.pool = 0;
    this.pooled = 0;
    this.tails = tails;
  }

  /**
   * A fault in what was just read.
   * @param {string} found
   * @param {string} allowed
   */
  bad(found, allowed) {
    return new Fault(`is ${found}; allowed: ${allowed}`, Math.max(0, this.at - 1));
  }

  cutShort() {
    return new Fault("is cut short", this.end);
  }

  finish() {
    const left = this.end - this.at;
    if (left !== 0) throw new Fault(`runs on for ${left} ${left === 1 ? "byte" : "bytes"}`, this.at);
    if (this.pool !== 0) throw new Fault("has bits set after its last field", this.at - 1);
  }

  /**
   * Returns where the next bytes are.
   * @param {number} count
   */
  take(count) {
    const from = this.at;
    if (count > this.end - from) throw this.cutShort();
    this.at = from + count;
    return from;
  }

  bool() {
    if (this.pooled === 0) {
      this.pool = this.u8();
      this.pooled = 8;
    }
    const value = (this.pool & 1) !== 0;
    this.pool >>= 1;
    this.pooled--;
    return value;
  }

  /** @param {number} count at most MOST_BITS */
  bits(count) {
    const have = this.pooled;
    let word = this.pool;
    this.pooled = (have - count) & 7;
    if (count > have) {
      const more = (count - have + 7) >> 3;
      const from = this.take(more);
      const { bytes } = this;
      for (let i = 0; i < more; i++) word |= bytes[from + i] << (have + 8 * i);
      this.pool = bytes[from + more - 1] >> (8 - this.pooled);
    } else {
      this.pool = word >> count;
    }
    return word & ((1 << count) - 1);
  }

  /** @param {number} count at most 53 */
  wideBits(count) {
    if (count <= MAX_BITS) return this.bits(count);
    return this.bits(MAX_BITS) + this.bits(count - MAX_BITS) * 2 ** MAX_BITS;
  }

  /**
   * The number of a step or a choice.
   * @param {number} bits
   * @param {number} last
   */
  index(bits, last) {
    const index = this.wideBits(bits);
    if (index > last) throw this.pastLast(index, last);
    return index;
  }

  /**
   * The position of a variant, or of a name in a choice that can grow.
   * @param {number} last
   */
  position(last) {
    const index = this.anyGap();
    if (index > last) throw this.pastLast(index, last);
    return index;
  }

  /** @param {number} index @param {number} last */
  pastLast(index, last) {
    return this.bad(`number ${index} of its values`, `0 to ${last}`);
  }

  u8() {
    const { at } = this;
    if (at >= this.end) throw this.cutShort();
    this.at = at + 1;
    return this.bytes[at];
  }

  u16() {
    const at = this.take(2);
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  fixed32() {
    const at = this.take(4);
    const { bytes } = this;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  f32() {
    scratch.setInt32(0, this.fixed32(), true);
    return scratch.getFloat32(0, true);
  }

  f64() {
    scratch.setInt32(0, this.fixed32(), true);
    scratch.setInt32(4, this.fixed32(), true);
    return scratch.getFloat64(0, true);
  }

  u32() {
    const first = this.u8();
    return first < 0x80 ? first : this.longU32(this.at - 1);
  }

  /** @param {number} start */
  longU32(start) {
    this.at = start;
    let value = 0;
    for (let shift = 0; shift < MAX_BITS; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) {
        if (byte !== 0) return value;
        break;
      }
    }
    this.at = start; // large or malformed, which the general reader tells apart
    const large = this.u64();
    if (large > 0xffffffffn) throw this.bad("a varint of more than 32 bits", "up to 32");
    return Number(large);
  }

  i32() {
    const first = this.u8();
    const value = first < 0x80 ? first : this.longU32(this.at - 1);
    return (value >>> 1) ^ -(value & 1);
  }

  u64() {
    let value = 0n;
    for (let shift = 0n; ; shift += 7n) {
      const byte = this.u8();
      if (shift === 63n && byte > 1) throw this.bad("a varint of more than 64 bits", "up to 64");
      if (byte === 0 && shift > 0n) throw this.bad("an overlong varint", "its shortest form");
      value |= BigInt(byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  i64() {
    const value = this.u64();
    return (value >> 1n) ^ -(value & 1n);
  }

  anyGap() {
    let rest = 0;
    while (!this.bool()) {
      if (++rest >= 32) throw this.bad("a gap of more than 32 bits", "up to 32");
    }
    return 2 ** rest + this.wideBits(rest) - 1;
  }

  /**
   * A run of unchanged elements.
   * @param {number} max
   */
  gap(max) {
    const gap = this.anyGap();
    if (gap > max) throw this.bad(`a gap of ${gap}`, `up to ${max}`);
    return gap;
  }

  /** Reads a count of bytes, and makes sure that they are there. */
  blockLength() {
    const length = this.u32();
    if (length > this.end - this.at) throw this.cutShort();
    return length;
  }

  block() {
    const from = this.take(this.blockLength());
    return new Uint8Array(this.bytes.subarray(from, this.at));
  }

  /**
   * @param {number} bits -1 for a varint
   * @param {number} max
   * @param {string} what
   */
  length(bits, max, what = "a list") {
    const length = bits < 0 ? this.u32() : this.bits(bits);
    if (length > max) throw this.bad(`${what} of ${length}`, `${what} of at most ${max}`);
    return length;
  }

  /**
   * Makes sure, before room is made for them, that so many elements can be in the bytes that are left.
   * @param {number} count
   * @param {number} leastBits
   */
  expect(count, leastBits) {
    if (count * Math.max(1, leastBits) > 8 * (this.end - this.at) + this.pooled) throw this.cutShort();
  }

  /** @param {Map<unknown, unknown>} map @param {unknown} key */
  requireNewKey(map, key) {
    if (map.has(key)) throw this.bad("a repeated key", "each key once");
  }

  filler() {
    if (this.bool()) throw this.bad("a filler bit of 1", "0");
  }

  /** Narrows reading to the tail whose bit has just been read. */
  beginTail() {
    const length = this.blockLength();
    const mark = { end: this.end, pool: this.pool, pooled: this.pooled };
    this.end = this.at + length;
    this.pool = 0;
    this.pooled = 0;
    return mark;
  }

  /** Whether the tail's next field is present. One that the writer did not know is absent. */
  tailHasNext() {
    return (this.pooled > 0 || this.at < this.end) && this.bool();
  }

  /**
   * Skips the fields that this version does not know.
   * @param {ReturnType<Reader["beginTail"]>} mark
   */
  endTail({ end, pool, pooled }) {
    this.at = this.end;
    this.end = end;
    this.pool = pool;
    this.pooled = pooled;
  }
}
