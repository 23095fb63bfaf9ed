// Components and signals, as the server describes them.
import { Codec } from "/earshot/codec/codec.js";
import { makeReaders, own, put } from "/earshot/codec/made.js";

/** @import { Composite, Description } from "/earshot/codec/description.js" */
/** @import { Reader } from "/earshot/codec/reader.js" */

/** @param {Description} description */
const fieldsOf = ({ nodes }) => /** @type {Composite} */ (nodes.at(-1)).fields;

export class ComponentDefinition {
  #fields;

  /** @param {{ name: string, type: string }} part */
  constructor({ name, type }) {
    const description = JSON.parse(type);
    const readers = makeReaders(description.nodes);
    this.name = name;
    this.#fields = fieldsOf(description).map((field) => ({ name: field.name, read: readers[field.node] }));
  }

  /** @param {Reader} input @param {Record<string, unknown>} values */
  readChanges(input, values) {
    for (const { name, read } of this.#fields) {
      if (!input.bool()) continue;
      const value = read(input);
      if (value === undefined) delete values[name];
      else if (Object.hasOwn(values, name)) values[name] = value;
      else put(values, name, value);
    }
  }
}

export class SignalDefinition {
  #codec;
  #names;

  /** @param {{ name: string, type: string, fromClients: boolean }} part */
  constructor({ name, type, fromClients }) {
    const description = JSON.parse(type);
    this.name = name;
    this.fromClients = fromClients;
    this.#codec = new Codec(description);
    this.#names = fieldsOf(description).map((field) => field.name);
  }

  /** Throws a TypeError if they do not fit. @param {unknown[]} args */
  encode(args) {
    this.#codec.checkArguments(args);
    return this.#codec.encode(Object.fromEntries(this.#names.map((name, index) => [name, args[index]])));
  }

  /** @param {Uint8Array} bytes */
  decode(bytes) {
    const values = this.#codec.decode(bytes);
    return this.#names.map((name) => own(values, name));
  }
}
