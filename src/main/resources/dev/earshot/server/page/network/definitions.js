// Components and signals, as the server describes them.
import { Codec } from "/earshot/codec/codec.js";
import { makeReaders, put } from "/earshot/codec/codegen.js";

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
    for (const { name, read } of this.#fields.filter(() => input.bool())) {
      const value = read(input);
      if (value === undefined) delete values[name];
      else if (Object.hasOwn(values, name)) values[name] = value;
      else put(values, name, value);
    }
  }
}

export class SignalDefinition {
  /** @param {{ name: string, type: string, fromClients: boolean }} part */
  constructor({ name, type, fromClients }) {
    this.name = name;
    this.fromClients = fromClients;
    this.codec = new Codec(JSON.parse(type));
  }
}
