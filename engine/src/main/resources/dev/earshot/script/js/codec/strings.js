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
/** Well within what an engine takes as the arguments of one call. */
const CHUNK = 4096;
/** The least code point that needs so many bytes after its first. */
const LEAST = [0, 0x80, 0x800, 0x10000];

/**
 * @param {Writer} out
 * @param {string} text
 */
export function writeString(out, text) {
  const { length } = text;
  if (length >= UNPACKED || !isAscii(text)) {
    out.bits(UNPACKED, HEAD_BITS);
    writeUtf8(out, text);
    return;
  }
  out.bits(length, HEAD_BITS);
  for (let from = 0; from < length; from += RUN) {
    const count = Math.min(RUN, length - from);
    let word = 0;
    for (let i = 0; i < count; i++) word |= text.charCodeAt(from + i) << (CHAR_BITS * i);
    out.bits(word, CHAR_BITS * count);
  }
}

/** @param {string} text */
function isAscii(text) {
  let all = 0;
  for (let i = 0; i < text.length; i++) all |= text.charCodeAt(i);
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
  if (length === UNPACKED) return readUtf8(input);
  const codes = new Array(length);
  for (let from = 0; from < length; from += RUN) {
    const count = Math.min(RUN, length - from);
    const word = input.bits(CHAR_BITS * count);
    for (let i = 0; i < count; i++) codes[from + i] = (word >> (CHAR_BITS * i)) & 0x7f;
  }
  return String.fromCharCode.apply(null, codes);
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
