// Checks a snapshot before anything is spawned: that it is whole, and that the game has all that it names.

/** @import { Snapshot, Tools } from "./saving.js" */

const SPECIAL_NUMBERS = ["NaN", "Infinity", "-Infinity", "-0"];
const ENTITY_KEYS = ["template", "components", "overrides", "owner", "spawner", "visibleTo", "fields"];
const TIMER_KEYS = ["sender", "signal", "args", "seconds"];

const { isArray } = Array;
/** @param {unknown} value */
const isRecord = (value) => typeof value === "object" && value !== null && !isArray(value);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} value @param {number} end */
const isBelow = (value, end) => Number.isInteger(value) && value >= 0 && value < end;

export class SnapshotCheck {
  /** What the game no longer has. @type {Set<string>} */
  gone = new Set();
  /** The params of each template's components. @type {Map<string, Map<string, string[] | null> | null>} */
  templates = new Map();
  /** The part that is being checked, such as `entities[2]`. */
  list = "";
  index = 0;

  /** @param {Tools} tools @param {any} saved */
  constructor(tools, saved) {
    this.tools = tools;
    this.named = tools.named();
    /** @type {Snapshot} */
    this.saved = saved;
  }

  run() {
    const { saved } = this;
    const { FORMAT, VERSION, misfit } = this.tools;
    if (!isRecord(saved) || saved.format !== FORMAT) {
      throw misfit("restore: the argument", saved, "what snapshot() gave");
    }
    if (Number.isInteger(saved.version) && saved.version > VERSION) {
      throw new TypeError(
        `restore: the snapshot has version ${saved.version}, of a newer Earshot; allowed: ${VERSION}`,
      );
    }
    if (saved.version !== VERSION) throw this.damage("version", saved.version, `${VERSION}`);
    for (const list of /** @type {const} */ (["entities", "objects", "timers"])) {
      if (!isArray(saved[list])) throw this.damage(list, saved[list], "an array");
    }
    this.each("entities", this.entity);
    this.each("objects", this.object);
    this.each("timers", this.timer);
    if (this.gone.size > 0) {
      throw new TypeError(`restore: the snapshot needs what this game does not have: ${[...this.gone].join("; ")}`);
    }
  }

  /** @param {"entities" | "objects" | "timers"} list @param {(item: any) => void} check */
  each(list, check) {
    const items = this.saved[list];
    this.list = list;
    for (this.index = 0; this.index < items.length; this.index++) check.call(this, items[this.index]);
  }

  /** @param {string} path @param {unknown} found @param {string} allowed */
  damage(path, found, allowed) {
    const part = this.list && `${this.list}[${this.index}]`;
    return this.tools.misfit(`restore: the snapshot is damaged: ${part}${path}`, found, allowed);
  }

  /** @param {any} record @param {string[]} keys */
  keys(record, keys) {
    if (!isRecord(record)) throw this.damage("", record, "an object");
    for (const key in record) if (!keys.includes(key)) throw this.damage("'s key", key, keys.join(", "));
  }

  /** @param {any} entity */
  entity(entity) {
    this.keys(entity, ENTITY_KEYS);
    const { template, components, overrides, owner, spawner, visibleTo, fields } = entity;
    if (!isText(template)) throw this.damage(".template", template, "a string");
    if (!isRecord(components)) throw this.damage(".components", components, "an object");
    this.componentsOf(template);
    for (const name in components) {
      this.state(components[name], ".components.", name);
      this.paramsOf(template, name);
    }
    if (overrides !== undefined && !isRecord(overrides)) throw this.damage(".overrides", overrides, "an object");
    for (const name in overrides) {
      this.fields(overrides[name], ".overrides.", name);
      this.paramsOf(template, name);
    }
    if (owner !== undefined && !(isArray(owner) && this.isValue(owner)))
      throw this.damage(".owner", owner, "a reference");
    if (
      spawner !== undefined &&
      !(isArray(spawner) && isBelow(spawner[0], this.index) && isText(spawner[1]) && isBelow(spawner[2], Infinity))
    ) {
      throw this.damage(".spawner", spawner, "the position of an earlier entity, a component and a count");
    }
    if (visibleTo !== undefined) this.values(visibleTo, ".visibleTo");
    if (fields !== undefined) this.fields(fields, ".fields", "");
  }

  /** Null if the template is gone. @param {string} template */
  componentsOf(template) {
    let components = this.templates.get(template);
    if (components === undefined) {
      this.templates.set(template, (components = this.tools.port.hasTemplate(template) ? new Map() : null));
      if (components === null) this.gone.add(`the template ${JSON.stringify(template)}`);
    }
    return components;
  }

  /** The params that a template's component has now. @param {string} template @param {string} name */
  paramsOf(template, name) {
    const components = this.componentsOf(template);
    let params = components?.get(name);
    if (params === undefined) {
      const isDefined = () => this.tools.port.hasComponent(name);
      params = components ? (this.tools.port.paramNames(template, name) ?? null) : null;
      components?.set(name, params);
      if (params === null && !isDefined()) this.gone.add(`the component ${JSON.stringify(name)}`);
      else if (params === null && components) {
        this.gone.add(`the component ${JSON.stringify(name)} in the template ${JSON.stringify(template)}`);
      }
    }
    return params;
  }

  /** @param {any} record */
  object(record) {
    if (!isArray(record) || !this.isObject(record)) throw this.damage("", record, "a saved object");
  }

  /** @param {any[]} record */
  isObject([kind, first, second, third, fourth]) {
    const { classes, VIEWS } = this.tools;
    switch (kind) {
      case "object":
      case "dictionary":
        return this.fields(first, "[1]", "");
      case "sparseArray":
        return this.fields(first, "[1]", "") && !("length" in first) && isBelow(second, 2 ** 32);
      case "array":
      case "set":
        return this.values(first, "[1]");
      case "map":
        return isArray(first) && first.every((entry) => this.values(entry, "'s entry") && entry.length === 2);
      case "date":
        return typeof first === "number" || (first?.[0] === "number" && this.isValue(first));
      case "regexp":
        return isText(first) && isText(second);
      case "buffer":
      case "departedPlayer":
        return isText(first);
      case "view":
        return (
          isText(first) &&
          Object.hasOwn(VIEWS, first) &&
          this.isValue(second) &&
          isBelow(third, Infinity) &&
          isBelow(fourth, Infinity)
        );
      case "player":
        return isText(first) && isBelow(second, Infinity);
      case "helper":
        if (typeof this.named.get(second) !== "function") this.notNamed("class", second);
        return isText(second) && this.state(first, "[1]", "");
      case "destroyedComponent":
        if (!classes.has(second)) this.gone.add(`the component ${this.tools.brief(second)}`);
        return isText(second) && this.fields(first, "[1]", "");
      case "destroyedEntity":
        if (isText(first)) this.componentsOf(first);
        return isText(first) && this.fields(second, "[2]", "");
      default:
        return false;
    }
  }

  /** @param {string} what @param {unknown} name */
  notNamed(what, name) {
    this.gone.add(`the ${what} ${this.tools.brief(name)}, which defineSaved must name`);
  }

  /** @param {any} timer */
  timer(timer) {
    this.keys(timer, TIMER_KEYS);
    const { sender, signal, args, seconds } = timer;
    const { name, nonNegative } = this.tools.rules;
    if (!isArray(sender) || !this.isValue(sender)) throw this.damage(".sender", sender, "a reference");
    if (!name.test(signal)) throw this.damage(".signal", signal, name.allowed);
    if (seconds !== undefined && !nonNegative.test(seconds))
      throw this.damage(".seconds", seconds, nonNegative.allowed);
    this.values(args, ".args");
  }

  /** The path comes in two parts, which only an error joins. @param {any} state @param {string} path @param {string} name */
  state(state, path, name) {
    if (!isArray(state)) return this.fields(state, path, name);
    if (state[0] !== "state" || !this.isValue(state[1])) throw this.damage(path + name, state, "fields, or a state");
    return true;
  }

  /** @param {any} fields @param {string} path @param {string} name */
  fields(fields, path, name) {
    if (!isRecord(fields)) throw this.damage(path + name, fields, "an object");
    const values = Object.values(fields);
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (typeof value !== "number" && typeof value !== "string" && !this.isValue(value)) {
        throw this.damage(`${path}${name}.${Object.keys(fields)[i]}`, value, "a saved value");
      }
    }
    return true;
  }

  /** @param {any} values @param {string} path */
  values(values, path) {
    if (!isArray(values)) throw this.damage(path, values, "an array");
    const bad = values.findIndex((value) => !this.isValue(value));
    if (bad >= 0) throw this.damage(`${path}[${bad}]`, values[bad], "a saved value");
    return true;
  }

  /** @param {any} value @returns {boolean} */
  isValue(value) {
    if (!isArray(value)) {
      return value === null || typeof value === "boolean" || typeof value === "number" || typeof value === "string";
    }
    const { entities, objects, timers } = this.saved;
    const first = value[1];
    switch (value[0]) {
      case "entity":
        return isBelow(first, entities.length);
      case "component":
        return (
          isBelow(first, entities.length) &&
          isText(value[2]) &&
          Object.hasOwn(entities[first]?.components ?? {}, value[2])
        );
      case "object":
        return isBelow(first, objects.length);
      case "undefined":
      case "unsaved":
      case "endedTimer":
        return true;
      case "timer":
        return isBelow(first, timers.length);
      case "number":
        return SPECIAL_NUMBERS.includes(first);
      case "bigint":
        return isText(first) && /^-?\d+$/.test(first);
      case "named":
        if (!this.named.has(first)) this.notNamed("object", first);
        return isText(first);
      default:
        return false;
    }
  }
}
