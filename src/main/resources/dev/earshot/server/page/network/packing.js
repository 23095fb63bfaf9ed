// Sends as text, for the way to another server's page.
import { arrival } from "./handover.js";

/** @import { PackedSend } from "./handover.js" */
/** @import { SignalDefinition } from "./definitions.js" */
/** @import { Send } from "./outbox.js" */

/** Browsers limit the length of an address. Past this, sends go without their arguments. */
const MAX_CHARACTERS = 64_000;

/** What the page that this one replaced had not delivered. @returns {Send[]} */
export function arrivedSends() {
  return (arrival?.sends ?? []).map((packed) => ({ signal: packed.signal, args: [], number: packed.number, packed }));
}

/** @param {Send[]} sends @returns {PackedSend[]} */
export function pack(sends) {
  let space = MAX_CHARACTERS;
  return sends.map(({ signal, number, args, bytes, packed }) => {
    const { base64, json } = packed ?? asText(args, bytes);
    space -= (base64 ?? json ?? "").length;
    return space < 0 ? { signal, number } : { signal, number, base64, json };
  });
}

/**
 * A page that has never had a seat knows no signal's type, and so has no bytes.
 * @param {unknown[]} args @param {Uint8Array} [bytes]
 */
function asText(args, bytes) {
  if (bytes !== undefined) return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  try {
    return { json: JSON.stringify(args) };
  } catch {
    return {};
  }
}

/**
 * The arguments, unless they were left behind or do not fit.
 * @param {PackedSend} packed @param {SignalDefinition} [definition]
 */
export function unpack({ base64, json }, definition) {
  try {
    return definition?.codec.decodeArguments(
      base64 === undefined
        ? definition.codec.encodeArguments(JSON.parse(json ?? ""))
        : Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
    );
  } catch {
    return undefined;
  }
}
