// Strings on the wire. Short ASCII, which names mostly are, is packed; anything else is UTF-8.
//
//   | head: 5 bits, 0 to 30 | that many characters of 7 bits |
//   | head: 5 bits, 31      | varint: byte count | UTF-8     |

/** @import { Reader } from "./reader.js" */
/** @import { Writer } from "./writer.js" */

const HEAD_BITS = 5;
const UNPACKED = 31;
const CHAR_BITS = 7;
/** Characters that move as one word. */
const RUN = 4;
/** Where a packed string is unpacked, and for each length a view of that much of it, as views are costly to make. */
const scratch = new Uint8Array(UNPACKED);
const VIEWS = Array.from({ length: UNPACKED }, (_, length) => scratch.subarray(0, length));
/**
 * Makes a short string in a third of the time that `String.fromCharCode` takes on GraalJS.
 * @type {{ decode(bytes: Uint8Array): string }}
 */
const decoder = new /** @type {any} */ (globalThis).TextDecoder();
/** Well within what an engine takes as the arguments of one call. */
const CHUNK = 4096;
/** The least code point that needs so many bytes after its first. */
const LEAST = [0, 0x80, 0x800, 0x10000];

/**
 * @param {Writer} out
 * @param {string} text
 */
export function writeString(out, text) {
  if (text.length >= UNPACKED || !writePacked(out, text)) {
    out.bits(UNPACKED, HEAD_BITS);
    writeUtf8(out, text);
  }
}

/**
 * Writes nothing and returns false unless the text is ASCII. It packs first and takes that back if it must, since
 * reading a string twice costs more than packing it.
 * @param {Writer} out
 * @param {string} text
 */
function writePacked(out, text) {
  const { length } = text;
  const { size, open, free } = out;
  out.bits(length, HEAD_BITS);
  let all = 0;
  for (let from = 0; from < length; from += RUN) {
    const a = text.charCodeAt(from);
    const b = from + 1 < length ? text.charCodeAt(from + 1) : 0;
    const c = from + 2 < length ? text.charCodeAt(from + 2) : 0;
    const d = from + 3 < length ? text.charCodeAt(from + 3) : 0;
    all |= a | b | c | d;
    const word = a | (b << CHAR_BITS) | (c << (2 * CHAR_BITS)) | (d << (3 * CHAR_BITS));
    out.bits(word, CHAR_BITS * (length - from < RUN ? length - from : RUN));
  }
  if (all >= 0x80) out.rewind(size, open, free);
  return all < 0x80;
}

/**
 * A lone surrogate becomes U+FFFD.
 * @param {string} text
 * @param {number} index
 */
function pointAt(text, index) {
  const point = /** @type {number} */ (text.codePointAt(index));
  return isSurrogate(point) ? 0xfffd : point;
}

/** @param {number} point */
function isSurrogate(point) {
  return point >= 0xd800 && point <= 0xdfff;
}

/** @param {number} point */
function bytesAfterFirst(point) {
  return point < LEAST[1] ? 0 : point < LEAST[2] ? 1 : point < LEAST[3] ? 2 : 3;
}

/**
 * @param {Writer} out
 * @param {string} text
 */
function writeUtf8(out, text) {
  if (text.length > out.limit) out.grow(text.length); // refuses it before any counting
  let size = 0;
  for (let i = 0; i < text.length; i++) {
    const more = bytesAfterFirst(pointAt(text, i));
    size += more + 1;
    if (more === 3) i++;
  }
  out.varint(size);
  let at = out.claim(size);
  const { bytes } = out;
  for (let i = 0; i < text.length; i++) {
    const point = pointAt(text, i);
    const more = bytesAfterFirst(point);
    bytes[at++] = more === 0 ? point : (0xff80 >> more) | (point >> (6 * more));
    for (let left = more - 1; left >= 0; left--) bytes[at++] = 0x80 | ((point >> (6 * left)) & 0x3f);
    if (more === 3) i++;
  }
}

/** @param {Reader} input */
export function readString(input) {
  const length = input.bits(HEAD_BITS);
  return length === UNPACKED ? readUtf8(input) : readPacked(input, length);
}

/**
 * @param {Reader} input
 * @param {number} length
 */
function readPacked(input, length) {
  let { pool, pooled } = input;
  let at = input.take((CHAR_BITS * length - pooled + 7) >> 3);
  const { bytes } = input;
  for (let i = 0; i < length; i++) {
    if (pooled < CHAR_BITS) {
      pool |= bytes[at++] << pooled;
      pooled += 8;
    }
    scratch[i] = pool & 0x7f;
    pool >>= CHAR_BITS;
    pooled -= CHAR_BITS;
  }
  input.pool = pool;
  input.pooled = pooled;
  return decoder.decode(VIEWS[length]);
}

/** @param {Reader} input */
function readUtf8(input) {
  let at = input.take(input.blockLength());
  const { bytes, at: end } = input;
  let text = "";
  while (at < end) {
    const codes = [];
    while (at < end && codes.length < CHUNK) {
      let point = bytes[at++];
      if (point >= 0x80) {
        const more = Math.clz32(~point << 24) - 1;
        let wellFormed = more >= 1 && more <= 3 && at + more <= end;
        point &= 0x3f >> more;
        for (let i = 0; wellFormed && i < more; i++, at++) {
          wellFormed = (bytes[at] & 0xc0) === 0x80;
          point = (point << 6) | (bytes[at] & 0x3f);
        }
        if (!wellFormed || point < LEAST[more] || point > 0x10ffff || isSurrogate(point)) {
          throw input.bad("malformed text", "UTF-8");
        }
      }
      if (point < LEAST[3]) codes.push(point);
      else codes.push(0xd7c0 + (point >> 10), 0xdc00 | (point & 0x3ff));
    }
    text += String.fromCharCode.apply(null, codes);
  }
  return text;
}
