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
/** @type {Uint8Array[]} */
const views = [];
/**
 * Even for a short string, it takes a third of the time that `String.fromCharCode` takes on GraalJS.
 * @type {{ decode(bytes: Uint8Array): string }}
 */
const decoder = new /** @type {any} */ (globalThis).TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** @type {{ encode(text: string): Uint8Array }} */
const encoder = new /** @type {any} */ (globalThis).TextEncoder();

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
 * @param {Writer} out
 * @param {string} text
 */
function writeUtf8(out, text) {
  if (text.length > out.limit) out.grow(text.length); // refuses it before any work
  out.block(encoder.encode(text));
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
  return decoder.decode((views[length] ??= scratch.subarray(0, length)));
}

/** @param {Reader} input */
function readUtf8(input) {
  const from = input.take(input.blockLength());
  try {
    return decoder.decode(input.bytes.subarray(from, input.at));
  } catch {
    throw input.bad("malformed text", "UTF-8");
  }
}
