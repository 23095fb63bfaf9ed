// What clients last saw of one component, and the bytes of its changes.
//
// These classes have no private members, which would give their objects another shape in each room of a server.
import { Fault, toError, prependPath } from "../codec/faults.js";
import { isBranch } from "../codec/codegen.js";
import { report } from "../errors/failures.js";
import { label } from "../values/inspect.js";
import { ports, text } from "../ports.js";
import { isGuard } from "../errors/typos.js";
import { makeScanAndWrite, masksOfAll, UNSET } from "./change-scanner.js";

/** @import { Composite, Description } from "../codec/description.js" */
/** @import { Writer } from "../codec/writer.js" */
/** @import { JavaType } from "../values/types.js" */

/**
 * @type {{
 *   define(component: string, fields: JavaType): number,
 *   describe(component: number): string,
 *   misfit(message: string, type: Function | undefined, template: string, field: string): void,
 *   nextSpawnedOrDestroyed(): any,
 *   playerOf(viewer: number): object | null,
 *   needsFullState(viewer: number): boolean,
 *   changes(viewer: number, buffer: ArrayBufferLike, size: number): void,
 *   remove(viewer: number, entity: number): void,
 * }}
 */
export const port = ports.replication;

/**
 * @typedef {object} Traits
 * @property {Function} [type] its class, unless only clients have it
 * @property {(component: any) => object} [fieldsOf] gives the plain object in which a built-in keeps its fields
 * @property {boolean} [finite] whether a field that is NaN or infinite does not fit
 */

/** A kind of component that clients get. Its code is generated when the first one is sent. */
class ReplicatedType {
  /** @type {ReturnType<typeof compile> | undefined} */
  compiled;

  /** @param {number} number @param {Traits} traits */
  constructor(number, { type, fieldsOf, finite = false }) {
    this.number = number;
    this.type = type;
    this.fieldsOf = fieldsOf;
    this.finite = finite;
  }

  get code() {
    return (this.compiled ??= compile(JSON.parse(port.describe(this.number)), this.finite));
  }
}

/** @param {Description} description @param {boolean} finite */
function compile({ name, nodes }, finite) {
  const { fields } = /** @type {Composite} */ (nodes[nodes.length - 1]);
  const nested = fields.filter((field) => {
    const node = nodes[field.node];
    const present = node.kind === "optional" ? nodes[node.value] : node;
    return isBranch(present) || present.kind === "bytes";
  });
  return { name, fields, nested, ...makeScanAndWrite(nodes, finite) };
}

/** By the component's name. @type {Map<string, ReplicatedType>} */
export const replicatedTypes = new Map();

/** @param {string} name @param {JavaType} fields @param {Traits} traits */
export function defineReplicated(name, fields, traits) {
  replicatedTypes.set(name, new ReplicatedType(port.define(name, fields), traits));
}

export class Replica {
  /** @param {{ template: string }} entity @param {ReplicatedType} replicatedType @param {object} component */
  constructor(entity, replicatedType, component) {
    const { code } = replicatedType;
    this.entity = entity;
    this.replicatedType = replicatedType;
    this.code = code;
    this.component = replicatedType.fieldsOf?.(component) ?? component;
    /** @type {unknown[]} */
    this.sent = new Array(code.fields.length).fill(UNSET);
    /** Whether the last scan found a change. */
    this.changed = false;
    /** Which fields it was in. */
    this.masks = [0];
    /** Whether reading it runs none of the game's code. @type {boolean | undefined} */
    this.safeToRead = undefined;
    /** The value of each nested field when it was last found to be plain data. @type {unknown[] | undefined} */
    this.plain = undefined;
  }

  /** For a scan that the game must not notice: no getter runs, and nothing is reported. */
  scanUnnoticed() {
    const { code } = this;
    const safe = (this.safeToRead ??= this.isSafeToRead()) && (code.nested.length === 0 || this.holdsPlainData());
    return safe && code.scan(this.component, this.sent, this.masks, IGNORE_FAILURES);
  }

  /** @param {Writer} out */
  writeWhole(out) {
    this.code.write(out, this.sent, masksOfAll(this.sent));
  }

  /** @param {number} field @param {unknown} thrown */
  fail(field, thrown) {
    const { name, fields } = this.code;
    if (thrown instanceof Fault) {
      const error = toError(
        prependPath(thrown, fields[field].step),
        `${name} of ${label(this.entity)} cannot be replicated`,
      );
      port.misfit(String(error), this.replicatedType.type, this.entity.template, fields[field].name);
    } else {
      report(thrown, this.replicatedType.type);
    }
  }

  isSafeToRead() {
    for (let holder = this.component; holder !== null; holder = Object.getPrototypeOf(holder)) {
      if (isUserProxy(holder)) return false;
    }
    return this.code.fields.every(({ name }) => {
      for (let holder = this.component; holder !== null; holder = Object.getPrototypeOf(holder)) {
        const property = Object.getOwnPropertyDescriptor(holder, name);
        if (property) return property.get === undefined;
      }
      return true;
    });
  }

  holdsPlainData() {
    const { nested } = this.code;
    const plain = (this.plain ??= []);
    for (let i = 0; i < nested.length; i++) {
      const value = /** @type {any} */ (this.component)[nested[i].name];
      if (value !== plain[i] && !isPlainData(value, new Set())) return false;
      plain[i] = value;
    }
    return true;
  }
}

const IGNORE_FAILURES = { fail() {} };

/** @param {object} object */
const isUserProxy = (object) => !isGuard(object) && text.isProxy(object);

/** @param {unknown} value @param {Set<unknown>} seen @returns {boolean} */
function isPlainData(value, seen) {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || seen.has(value)) return true;
  seen.add(value);
  for (let holder = value; holder !== null && holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    if (holder === Array.prototype) break;
    if (holder === Map.prototype) return [...Map.prototype.values.call(value)].every((each) => isPlainData(each, seen));
    if (isUserProxy(holder)) return false;
    const properties = Object.values(Object.getOwnPropertyDescriptors(holder));
    if (properties.some((property) => property.get !== undefined || !isPlainData(property.value, seen))) return false;
  }
  return true;
}
