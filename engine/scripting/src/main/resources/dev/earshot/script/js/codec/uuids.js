// A UUID is text in scripts, and on the wire its 16 bytes in the order of that text.

/** @import { Reader } from "./reader.js" */
/** @import { Writer } from "./writer.js" */

/** Where in the text each byte's two digits begin. */
const STARTS = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];

/** Only lower case, so that equal UUIDs are equal strings. @param {unknown} value */
export const isUuid = (value) => typeof value === "string" && /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(value);

/** @param {Writer} out @param {string} text */
export function writeUuid(out, text) {
  for (const start of STARTS) out.fixed8(parseInt(text.slice(start, start + 2), 16));
}

/** @param {Reader} input */
export function readUuid(input) {
  let text = "";
  for (const start of STARTS) text += (text.length < start ? "-" : "") + input.u8().toString(16).padStart(2, "0");
  return text;
}
