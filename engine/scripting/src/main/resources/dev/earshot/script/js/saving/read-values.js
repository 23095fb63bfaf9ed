// Makes the values of a snapshot that has been checked.
//
// An object of the table is made empty when it is first asked for, and filled later, so cycles need no care and chains no
// stack. What a constructor is given is filled early, when some of the entities that it refers to do not exist yet; so in
// the end all objects are filled again.

/** @import { Saved, Snapshot, State, Tools } from "./saving.js" */

const { isArray } = Array;

export class ValueReader {
  /** Those that have been spawned, by position. @type {any[]} */
  entities = [];
  /** The handles of the timers that have been set. @type {object[]} */
  timers = [];
  /** The objects of the table that have been made. @type {any[]} */
  made = [];
  /** For each of the table's objects, what a constructor put in its place, if anything. @type {any[]} */
  constructed = [];
  /** The position of each of those; -1 for one that must be left alone, being named or shared. @type {Map<object, number>} */
  paired = new Map();
  /** Which of the table's objects have been asked for. @type {boolean[]} */
  asked = [];
  /** The positions of those that have yet to be filled. @type {number[]} */
  unfilled = [];
  /** The calls of `loadState`, which wait until all else is whole. @type {[object, Saved, string][]} */
  states = [];

  /** @param {Tools} tools @param {Snapshot} saved @param {Map<string, any>} named */
  constructor(tools, saved, named) {
    this.tools = tools;
    this.records = saved.objects;
    this.named = named;
    for (const object of named.values()) this.paired.set(object, -1);
    this.made.length = this.constructed.length = this.asked.length = saved.objects.length;
  }

  /** @param {Saved} saved @param {unknown} [constructed] what a constructor put in its place @returns {any} */
  value(saved, constructed) {
    if (typeof saved !== "object" || saved === null) return saved;
    switch (saved[0]) {
      case "entity":
        return this.entities[saved[1]];
      case "component":
        return this.entities[saved[1]]?.get(saved[2]);
      case "object":
        return this.object(saved[1]);
      case "named":
        return this.named.get(saved[1]);
      case "timer":
        return this.timers[saved[1]];
      case "endedTimer":
        return constructed instanceof this.tools.Handle
          ? constructed
          : new this.tools.Handle(this.tools.port.endedTimer());
      case "number":
        return Number(saved[1]);
      case "bigint":
        return BigInt(saved[1]);
      case "unsaved":
        return constructed;
      default:
        return undefined;
    }
  }

  /** With all its parts that exist by now. @param {Saved} saved */
  earlyValue(saved) {
    const value = this.value(saved);
    for (let at; (at = this.unfilled.pop()) !== undefined;) this.fill(at, false);
    return value;
  }

  /** @param {number} at */
  object(at) {
    if (!this.asked[at]) this.unfilled.push(at);
    this.asked[at] = true;
    return this.make(at);
  }

  /** @param {number} at @param {unknown} [owner] of a destroyed component, if it is known */
  make(at, owner) {
    return (this.made[at] ??= this.empty(this.records[at], at, owner));
  }

  /** @param {any[]} record @param {number} at @param {any} owner @returns {object} */
  empty(record, at, owner) {
    const { port, classes, identityOf, savedHealth } = this.tools;
    switch (record[0]) {
      case "object":
        return {};
      case "dictionary":
        return Object.create(null);
      case "array":
      case "sparseArray":
        return [];
      case "map":
        return new Map();
      case "set":
        return new Set();
      case "date":
        return new Date(this.value(record[1]));
      case "departedPlayer":
        return port.newDepartedPlayer(record[1]);
      case "helper": {
        const type = this.named.get(record[2]);
        return this.reusable(at, type.prototype) ?? (isArray(record[1]) ? new type() : Object.create(type.prototype));
      }
      case "destroyedComponent": {
        const { prototype } = /** @type {Function} */ (classes.get(record[2]));
        const component = savedHealth.isPrototype(prototype)
          ? savedHealth.blank(owner ?? {})
          : Object.create(prototype);
        port.retire(identityOf(component));
        return component;
      }
      default:
        return this.leaf(record, at);
    }
  }

  /** What only its constructor can check. @param {any[]} record @param {number} at */
  leaf(record, at) {
    const { globals, makeBytes, misfit, VIEWS } = this.tools;
    const [kind, first, second, offset, length] = record;
    const bytes = kind === "buffer" ? globals.fromBase64(first) : null;
    const isBuffer = kind === "view" && (second?.[0] === "named" || this.records[second?.[1]]?.[0] === "buffer");
    const buffer = isBuffer ? this.value(second) : undefined;
    let cause;
    try {
      if (bytes !== null) return makeBytes(bytes).buffer;
      if (kind === "regexp") return new RegExp(first, second);
      if (buffer instanceof ArrayBuffer) return new VIEWS[first](buffer, offset, length);
    } catch (thrown) {
      cause = thrown;
    }
    throw Object.assign(misfit(`restore: the snapshot is damaged: objects[${at}]`, record, "a saved object"), {
      cause,
    });
  }

  /** The constructor's own object, whose subscriptions and private fields are worth keeping. @param {number} at @param {object} prototype */
  reusable(at, prototype) {
    const object = this.constructed[at];
    return this.paired.get(object) === at && Object.getPrototypeOf(object) === prototype && !Object.isFrozen(object)
      ? object
      : undefined;
  }

  /** Notes what a constructor has put where the snapshot has objects, at any depth. @param {any} component @param {State} state */
  pair(component, state) {
    /** @type {number[]} */
    const found = [];
    /** @param {any} saved @param {any} holder @param {any} key */
    const pair = (saved, holder, key) => {
      if (!isArray(saved) || saved[0] !== "object" || this.made[saved[1]] || this.constructed[saved[1]]) return;
      const object = holder instanceof Map ? holder.get(key) : holder[key];
      if (typeof object !== "object" || object === null) return;
      // One object in the places of two is a default that constructors share.
      if (this.paired.has(object)) return void this.paired.set(object, -1);
      this.paired.set(object, saved[1]);
      this.constructed[saved[1]] = object;
      found.push(saved[1]);
    };
    if (!isArray(state)) for (const key in state) pair(state[key], component, key);
    for (const at of found) {
      const [kind, parts] = this.records[at];
      const object = this.constructed[at];
      if (kind === "map" && object instanceof Map) for (const [key, part] of parts) pair(part, object, key);
      else if (kind === "array" && isArray(object))
        parts.forEach((/** @type {Saved} */ part, i = 0) => pair(part, object, i));
      else if (["object", "dictionary", "helper"].includes(kind))
        for (const key in parts) pair(parts[key], object, key);
      if (kind === "object" && this.isOnBus(object) && this.reusable(at, Object.prototype)) this.made[at] = object;
    }
  }

  /** @param {object} object */
  isOnBus(object) {
    const identity = this.tools.knownIdentityOf(object);
    return identity !== undefined && this.tools.port.isOnBus(identity);
  }

  /** The objects that a constructor may have made the sender of a timer. */
  senders() {
    const senders = [];
    for (let at = 0; at < this.records.length; at++) {
      const kind = this.records[at][0];
      if (kind === "helper" || (kind === "object" && this.made[at] !== undefined)) senders.push(this.make(at));
    }
    return senders;
  }

  fillAll() {
    for (let at = 0; at < this.records.length; at++) {
      this.make(at);
      this.fill(at, true);
    }
  }

  /** @param {number} at @param {boolean} isLast */
  fill(at, isLast) {
    const [kind, parts, extra] = this.records[at];
    const object = this.made[at];
    const constructed = this.constructed[at] ?? object;
    if (kind === "array") {
      for (let i = 0; i < parts.length; i++) Reflect.set(object, i, this.value(parts[i], constructed[i]));
      Reflect.set(object, "length", parts.length);
    } else if (kind === "map") {
      const before = new Map(constructed instanceof Map ? constructed : []);
      const keys = [...before.keys()];
      object.clear();
      parts.forEach((/** @type {Saved[]} */ [savedKey, part], /** @type {number} */ i) => {
        const key = this.value(savedKey, keys[i]);
        const value = this.value(part, before.get(key));
        if (!isLost(savedKey, key) && !isLost(part, value)) object.set(key, value);
      });
    } else if (kind === "set") {
      const before = constructed instanceof Set ? [...constructed] : [];
      object.clear();
      parts.forEach((/** @type {Saved} */ part, /** @type {number} */ i) => {
        const value = this.value(part, before[i]);
        if (!isLost(part, value)) object.add(value);
      });
    } else if (kind === "destroyedEntity") {
      for (const name in extra) this.value(extra[name]);
    } else if (kind === "helper" || kind === "destroyedComponent") {
      if (isLast || !isArray(parts)) this.load(object, parts, `the helper ${extra}`);
    } else if (kind === "object" || kind === "dictionary" || kind === "sparseArray") {
      if (kind === "sparseArray") Reflect.set(object, "length", extra);
      this.setFields(object, parts, constructed);
    }
  }

  /** @param {any} object @param {Record<string, Saved>} fields @param {any} [constructed] */
  setFields(object, fields, constructed = object) {
    const keys = Object.keys(fields);
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const saved = fields[key];
      const property = object === constructed ? undefined : Reflect.getOwnPropertyDescriptor(constructed, key);
      if (property?.get !== undefined) {
        Reflect.defineProperty(object, key, property); // a getter is a function, so it is the constructor's
        continue;
      }
      const before = constructed[key];
      const value = typeof saved === "object" ? this.value(saved, before) : saved;
      const isThere = object === constructed && before !== undefined && Object.is(before, value);
      if (!isThere && (value !== undefined || !isLost(saved, value))) this.tools.put(object, key, value);
    }
  }

  /** @param {any} object a component or a helper @param {State} state @param {string} name */
  load(object, state, name) {
    const { savedHealth } = this.tools;
    if (isArray(state)) this.states.push([object, state[1], name]);
    else this.setFields(object, savedHealth.is(object) ? savedHealth.load(object, state) : state);
  }

  loadStates() {
    const { port, identityOf, isOpaqueHandle } = this.tools;
    for (const [object, state, name] of /** @type {[any, Saved, string][]} */ (this.states)) {
      const inJava = isOpaqueHandle(object);
      if (inJava ? !port.isSaveable(identityOf(object)) : typeof object.loadState !== "function") {
        throw new TypeError(`restore: ${name} was saved by saveState(), but has no loadState(state)`);
      }
      if (inJava) port.loadState(identityOf(object), this.value(state), `restore: the state of ${name}`);
      else object.loadState(this.value(state));
    }
  }
}

/** Whether it is a function, promise or handle that no constructor made again. @param {Saved} saved @param {unknown} value */
const isLost = (saved, value) => value === undefined && isArray(saved) && saved[0] === "unsaved";
