// Turns the values in a snapshot's fields into their saved form, and says what to do about one that has none.

/** @import { Saved, State, Tools } from "./saving.js" */
/** @import { Builder, Kind } from "../values/walk-value.js" */

/**
 * Where values come from.
 * @typedef {object} Source
 * @property {() => string} path
 * @property {boolean} [remade] whether a constructor makes their functions and promises again
 * @property {boolean} [given] whether they were given to `spawn`
 */

const CHUNK = 4096;
const NAME_IT = "give it a name with defineSaved(name, object)";
const TAKE_OVER = "give the component saveState() and loadState(state)";

/** @param {string | number} key */
const step = (key) => (/^[A-Za-z_$][\w$]*$/.test(`${key}`) ? `.${key}` : `[${JSON.stringify(key)}]`);

/** @param {any} value @returns {Saved} */
function savePrimitive(value) {
  if (value === undefined) return ["undefined"];
  if (typeof value === "bigint") return ["bigint", `${value}`];
  if (typeof value !== "number" || (value - value === 0 && (value !== 0 || 1 / value > 0))) return value;
  return ["number", value === 0 ? "-0" : `${value}`];
}

/** @param {unknown[]} array */
function isDense(array) {
  const keys = Object.keys(array);
  return keys.length === array.length && (keys.length === 0 || keys.at(-1) === `${array.length - 1}`);
}

/** @param {unknown} value */
const isPrimitive = (value) =>
  value === null || (typeof value !== "object" && typeof value !== "function" && typeof value !== "symbol");

/** These are common, and need no walk. @param {unknown} value @returns {value is unknown[]} */
const isFlatArray = (value) =>
  Array.isArray(value) &&
  Object.getPrototypeOf(value) === Array.prototype &&
  isDense(value) &&
  value.every(isPrimitive);

/** @implements {Builder<Saved>} */
export class ValueWriter {
  /** The snapshot's table. @type {any[][]} */
  objects = [];
  /** What stands for each object that has been met. @type {Map<unknown, Saved>} */
  known = new Map();
  /** The objects of the table that may be the sender of a timer. @type {object[]} */
  senders = [];
  /** What stands for the handle of each running timer, by the timer's number. @type {Map<number, any[]>} */
  handles = new Map();
  /** Objects of the table whose parts are still to be saved. @type {(() => void)[]} */
  unfinished = [];
  /** @type {Source} */
  source = { path: () => "" };
  /** @type {string | number | undefined} */
  key;

  /** @param {Tools} tools @param {typeof import("../values/walk-value.js").walkValue} walkValue */
  constructor(tools, walkValue) {
    this.tools = tools;
    this.walkValue = walkValue;
    /** By a class's prototype. @type {Map<unknown, string>} */
    this.helperNames = new Map();
    for (const [name, value] of tools.named()) {
      this.known.set(value, ["named", name]);
      if (typeof value === "function" && value.prototype) this.helperNames.set(value.prototype, name);
    }
    const builtIn = [Object, Array, Map, Set, Date, RegExp, ArrayBuffer, ...Object.values(tools.VIEWS)];
    this.dataPrototypes = new Set([null, ...builtIn.map((type) => type.prototype)]);
  }

  /** @param {unknown} value @param {Source} source @param {string | number} [key] @returns {Saved} */
  value(value, source, key) {
    if (isPrimitive(value)) return savePrimitive(value);
    const known = this.known.get(value);
    if (known !== undefined) return known;
    if (isFlatArray(value)) return this.enter(value, ["array", value.map(savePrimitive)]);
    this.source = source;
    this.key = key;
    return this.walkValue(value, "", this);
  }

  /** @param {any} object @param {Source} source */
  fields(object, source) {
    /** @type {Record<string, Saved>} */
    const saved = {};
    const keys = Object.keys(object);
    for (let i = 0; i < keys.length; i++) {
      const key = keys[i];
      const value = object[key];
      const isPlain = typeof value === "string" || (typeof value === "number" && value > 0 && value < Infinity);
      const part = isPlain ? value : this.value(value, source, key);
      if (key === "__proto__") this.tools.put(saved, key, part);
      else saved[key] = part;
    }
    return saved;
  }

  /** Of a component or a helper. @param {any} object @param {() => string} path @returns {State} */
  state(object, path) {
    const { port, savedHealth, identityOf, isOpaqueHandle } = this.tools;
    let state;
    if (isOpaqueHandle(object)) {
      if (!port.isSaveable(identityOf(object))) return {};
      state = port.saveState(identityOf(object));
    } else if (typeof object.saveState !== "function" && typeof object.loadState !== "function") {
      return this.fields(savedHealth.is(object) ? savedHealth.fields(object) : object, { path, remade: true });
    } else if (typeof object.saveState !== typeof object.loadState) {
      throw new TypeError(`snapshot: ${path()} has only one of saveState and loadState; allowed: both, or neither`);
    } else {
      state = object.saveState();
    }
    return ["state", this.value(state, { path: () => `${path()}.saveState()` })];
  }

  /** Saves the parts of the helpers and destroyed entities that have been met. */
  finish() {
    const { unfinished } = this;
    for (let i = 0; i < unfinished.length; i++) unfinished[i]();
    unfinished.length = 0;
  }

  isOpaque = (/** @type {object} */ object) =>
    this.known.has(object) || !this.dataPrototypes.has(Object.getPrototypeOf(object));

  make = (/** @type {any} */ value, /** @type {Kind} */ kind, /** @type {() => string} */ inner) => {
    if (kind === "primitive") return savePrimitive(value);
    if (kind === "other") return this.known.get(value) ?? this.other(value, inner);
    return this.enter(value, this.recordOf(value, kind, inner));
  };

  add = (/** @type {any} */ whole, /** @type {Kind} */ kind, /** @type {any} */ key, /** @type {Saved} */ part) => {
    const parts = this.objects[whole[1]][1];
    if (kind === "map") parts.push([key, part]);
    else if (Array.isArray(parts)) parts.push(part);
    else this.tools.put(parts, key, part);
  };

  /** @param {object} object @param {any[]} record */
  enter(object, record) {
    const saved = ["object", this.objects.push(record) - 1];
    this.known.set(object, saved);
    return saved;
  }

  /** @param {() => string} inner */
  pathTo(inner) {
    return this.source.path() + (this.key === undefined ? "" : step(this.key)) + inner();
  }

  /** Still without its parts. @param {any} value @param {Kind} kind @param {() => string} inner @returns {any[]} */
  recordOf(value, kind, inner) {
    const { port, knownIdentityOf } = this.tools;
    switch (kind) {
      case "array":
        return isDense(value) ? ["array", []] : ["sparseArray", {}, value.length];
      case "map":
      case "set":
        return [kind, []];
      case "date":
        return [kind, savePrimitive(value.getTime())];
      case "regexp":
        return [kind, value.source, value.flags];
      case "buffer":
        return [kind, this.base64Of(value, inner)];
      case "view": {
        const buffer = this.known.get(value.buffer) ?? this.make(value.buffer, "buffer", inner);
        return [kind, value.constructor.name, buffer, value.byteOffset, value.length ?? value.byteLength];
      }
    }
    const identity = knownIdentityOf(value);
    if (identity !== undefined && port.isOnBus(identity)) {
      if (this.source.given)
        throw this.refusal(inner, value, "a sender, receiver or owner outside the snapshot", NAME_IT);
      this.senders.push(value);
    }
    return [Object.getPrototypeOf(value) === null ? "dictionary" : "object", {}];
  }

  /** @param {any} buffer @param {() => string} inner */
  base64Of(buffer, inner) {
    if (buffer.detached) throw this.refusal(inner, buffer, "which has been transferred", TAKE_OVER);
    const bytes = new Uint8Array(buffer);
    let text = "";
    for (let i = 0; i < bytes.length; i += CHUNK) text += String.fromCharCode(...bytes.subarray(i, i + CHUNK));
    return this.tools.globals.toBase64(text);
  }

  /** What is not plain data. @param {any} value @param {() => string} inner @returns {Saved} */
  other(value, inner) {
    const { port, identityOf, isEntity, isPlayer, registrationOf } = this.tools;
    if (typeof value === "symbol") throw this.refusal(inner, value, "which cannot be saved", "use a string");
    if (isEntity(value)) return this.outsideEntity(value, inner);
    if (isPlayer(value)) {
      const hasLeft = port.isRetired(identityOf(value));
      return this.enter(value, hasLeft ? ["departedPlayer", value.name] : ["player", value.name, value.id]);
    }
    const registration = registrationOf(value);
    const timer = registration === undefined ? undefined : port.timerNumber(registration);
    if (timer === -1) return ["endedTimer"];
    if (timer !== undefined && timer >= 0) {
      if (!this.handles.has(timer)) this.handles.set(timer, ["unsaved"]);
      return /** @type {any[]} */ (this.handles.get(timer));
    }
    if (timer === undefined && typeof value !== "function" && !(value instanceof Promise)) {
      return this.instance(value, inner);
    }
    if (this.source.remade) return ["unsaved"];
    throw this.refusal(inner, value, "which no constructor makes again", `leave it out, or ${NAME_IT}`);
  }

  /** @param {any} entity @param {() => string} inner */
  outsideEntity(entity, inner) {
    if (entity.alive) throw this.refusal(inner, entity, "which is not in the snapshot", `add it, or ${NAME_IT}`);
    const { componentsOf, isOpaqueHandle, label, put } = this.tools;
    const components = {};
    const all = componentsOf(entity);
    const saved = this.enter(entity, ["destroyedEntity", entity.template, components]);
    for (let i = 0; i < all.length; i += 2) {
      const [name, component] = [all[i], all[i + 1]];
      if (isOpaqueHandle(component)) continue;
      const path = `${label(entity)}${step(name)}`;
      put(components, name, this.known.get(component) ?? this.destroyedComponent(name, component, path));
    }
    return saved;
  }

  /** No constructor will run for it, so it could not load a state. @param {string} name @param {any} component @param {string} path */
  destroyedComponent(name, component, path) {
    const record = ["destroyedComponent", {}, name];
    if (typeof component.saveState !== "function") {
      this.unfinished.push(() => (record[1] = this.state(component, () => path)));
    }
    return this.enter(component, record);
  }

  /** @param {any} value @param {() => string} inner */
  instance(value, inner) {
    const { port, classes, isOpaqueHandle, knownIdentityOf, LABEL } = this.tools;
    const prototype = Object.getPrototypeOf(value);
    const helperName = this.helperNames.get(prototype);
    const isOrdinary = Object.prototype.toString.call(value) === "[object Object]";
    if (helperName !== undefined && isOrdinary) {
      const path = this.pathTo(inner);
      const record = ["helper", {}, helperName];
      this.unfinished.push(() => (record[1] = this.state(value, () => path)));
      this.senders.push(value);
      return this.enter(value, record);
    }
    const identity = knownIdentityOf(value);
    const component = identity && [...classes].find(([, type]) => type.prototype === prototype)?.[0];
    if (identity && component !== undefined) {
      if (port.isRetired(identity)) return this.destroyedComponent(component, value, this.pathTo(inner));
      throw this.refusal(inner, value, "a component of an entity that is not in the snapshot", "add that entity");
    }
    if (isOpaqueHandle(value)) throw this.refusal(inner, value, "a Java object", `expose it in host, or ${NAME_IT}`);
    if (!isOrdinary || LABEL in value) {
      throw this.refusal(inner, value, "which cannot be saved", `${TAKE_OVER}, or ${NAME_IT}`);
    }
    const type = prototype.constructor?.name || "Helper";
    const cure = `to save such objects with their fields, call defineSaved("${type}", ${type}); if this one is a shared constant or outlives the entities, ${NAME_IT}`;
    throw this.refusal(inner, value, "whose class snapshots do not know", cure);
  }

  /** @param {() => string} inner @param {unknown} value @param {string} why @param {string} cure */
  refusal(inner, value, why, cure) {
    return new TypeError(`snapshot: ${this.pathTo(inner)} is ${this.tools.brief(value)}, ${why}; ${cure}`);
  }

  /** An owner is never copied, since nothing could disconnect the copy. @param {any} owner @param {() => string} path */
  owner(owner, path) {
    const { isEntity, isPlayer } = this.tools;
    if (this.known.has(owner) || isEntity(owner) || isPlayer(owner)) return this.value(owner, { path });
    this.source = { path };
    this.key = undefined;
    throw this.refusal(() => "", owner, "which is not in the snapshot", NAME_IT);
  }
}
