// Connects the message types that Java has validated to the codec.
import { check, rules } from "../common/checks.js";
import { Codec } from "../codec/codec.js";
import { own } from "../codec/codegen.js";
import { warnOfExtra } from "../errors/extra-arguments.js";
import { LABEL } from "./inspect.js";
import { port, resolve, sendable, Type } from "./types.js";

/** @param {string} name begins its errors @param {import("./types.js").JavaType} type */
export const codecOf = (name, type) => new Codec(JSON.parse(port.describe(name, type)));

/** Its functions need no `this`, so that `packets.map(Shot.decode)` works. */
class Message extends Type {
  /** @param {string} name @param {import("./types.js").Resolved} type */
  constructor(name, type) {
    super(type);
    const codec = codecOf(name, type.java);
    this.name = name;
    /** @type {(value: unknown, extra?: unknown, next?: unknown) => Uint8Array} */
    this.encode = (value, extra, next) => {
      if (extra !== undefined) warnOfExtra(`${name}.encode`, "one value", extra, next);
      return codec.encode(value);
    };
    /** @type {(bytes: any, extra?: unknown, next?: unknown) => any} */
    this.decode = (bytes, extra, next) => {
      if (extra !== undefined) warnOfExtra(`${name}.decode`, "the bytes of one message, and no offset", extra, next);
      return codec.decode(bytes);
    };
    /** @type {Codec["encodeDelta"]} */
    this.encodeDelta = (base, next) => codec.encodeDelta(base, next);
    /** @type {Codec["decodeDelta"]} */
    this.decodeDelta = (base, delta) => codec.decodeDelta(base, delta);
    /** @param {unknown} earlier */
    this.checkReads = (earlier) => port.checkReads(name, type.java, resolve(`${name}.checkReads`, earlier).java);
    Object.freeze(this);
  }

  get [LABEL]() {
    return `${this.name} ${super[LABEL]}`;
  }
}

/** @param {string} name @param {unknown} type */
export function defineMessage(name, type) {
  check("defineMessage: the name", name, rules.name);
  return new Message(name, sendable(name, resolve(name, type)));
}

/**
 * The codec of the signal's `args`, if it has any.
 * @param {import("../ports.js").Channel} channel
 */
export function argumentCodec(channel) {
  const description = port.describeArgs(channel);
  return typeof description === "string" ? new Codec(JSON.parse(description)) : undefined;
}

/** Reads a field for Java as the codec would. @param {Record<string, unknown>} object @param {string} name */
export const fieldOf = (object, name) => (name in Object.prototype ? own(object, name) : object[name]);
