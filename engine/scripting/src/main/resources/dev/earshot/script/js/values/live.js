// Java objects of the classes that the host has exposed, and views of their collections. LiveObjects calls this.

/**
 * @typedef {object} LiveClass
 * @property {(java: unknown, field: number) => unknown} get
 * @property {(java: unknown, field: number, value: unknown) => void} set
 * @property {(java: unknown, method: number, args: unknown[]) => unknown} call
 * @property {(java: unknown) => unknown[]} items
 */

/**
 * @typedef {object} LiveCollection
 * @property {() => string} name
 * @property {() => boolean} fixed
 * @property {() => number} size
 * @property {() => unknown[]} items
 * @property {() => unknown[]} values
 * @property {(index: number) => unknown} at
 * @property {(index: number, item: unknown) => void} put
 * @property {(count: number) => void} keepFirst
 * @property {(item: unknown) => void} add
 * @property {(item: unknown) => boolean} has
 * @property {(item: unknown) => boolean} delete
 * @property {() => void} clear
 * @property {(key: unknown) => unknown} get
 * @property {(key: unknown, value: unknown) => void} set
 */

/** The language and libraries look for these on any object, so their absence is no typo. */
const PROBED = ["then", "toJSON"];

const RESIZING = ["push", "pop", "shift", "unshift", "splice"];

/** How far past its end one write may lengthen a list, as `splice` and `unshift` do. */
const MAX_GAP = 65_536;

/** By a field's type in Java: when GraalJS can store `value` itself, and what it is to store. @type {Record<string, string[]>} */
const DIRECT_STORES = {
  int: ['typeof value === "number" && (value | 0) === value', "value | 0"],
  float: ['typeof value === "number"', "fround(value)"],
  double: ['typeof value === "number"', "value"],
  boolean: ['typeof value === "boolean"', "value"],
};

/** @param {typeof import("./host.js").hostTools} tools */
export function create({ OpaqueHandle, LABEL, guard, text }) {
  const TYPES = Symbol("the exposed types");
  let classCount = 0;

  /** Ends the prototypes of a live object, and so meets only the names that it lacks. */
  const strictBase = (/** @type {string} */ name, /** @type {string[]} */ members) => {
    class Strict extends OpaqueHandle {}
    /** @param {string} key */
    const missing = (key) =>
      new TypeError(`${name} has no public field or method ${JSON.stringify(key)}${text.hint(key, members)}`);
    /** @type {ProxyHandler<any>} */
    const traps = {
      get(target, key, object) {
        if (typeof key === "string" && !(key in target) && !PROBED.includes(key)) throw missing(key);
        return Reflect.get(target, key, object);
      },
      set(target, key, value, object) {
        if (typeof key === "string") throw missing(key);
        return Reflect.set(target, key, value, object);
      },
    };
    guard(Strict.prototype, traps, Object.create(OpaqueHandle.prototype));
    return Object.defineProperty(Strict, "name", { value: name });
  };

  /**
   * Returns a function that wraps a Java object. Each member gets code of its own, so that each access sees one field.
   * Only numbers go into the source; the counter keeps the engine from sharing it between classes.
   * @param {LiveClass} port @param {string[]} types @param {string[]} fields
   * @param {string[]} direct for each field that GraalJS reaches, its type or "final"
   * @param {string[]} methods @param {boolean} iterable
   */
  function defineLiveClass(port, types, fields, direct, methods, iterable) {
    const accessors = fields.map((_, i) => {
      const [test, stored] = DIRECT_STORES[direct[i]] ?? ["false", "value"];
      return `get [f${i}]() { return ${direct[i] ? `this.#java[f${i}]` : `port.get(this.#java, ${i}) ?? null`}; }
        set [f${i}](value) { if (${test}) this.#java[f${i}] = ${stored}; else port.set(this.#java, ${i}, value); }`;
    });
    const calls = methods.map(
      (_, i) => `[methods[${i}]](...args) { return plain(port.call(this.#java, ${i}, args)); }`,
    );
    const body = `"use strict"; /* ${++classCount} */ const [${fields.map((_, i) => `f${i}`)}] = fields;
      return class extends Base {
        #java;
        constructor(label, java) { super(label); this.#java = java; }
        ${accessors.join(" ")} ${calls.join(" ")}
        ${iterable ? "[Symbol.iterator]() { return port.items(this.#java).values(); }" : ""}
      };`;
    const given = {
      Base: strictBase(types[0], [...fields, ...methods]),
      port,
      fields,
      methods,
      plain,
      fround: Math.fround,
    };
    const Live = new Function(...Object.keys(given), body)(...Object.values(given));
    Object.defineProperty(Live, "name", { value: types[0] });
    Object.defineProperties(Live.prototype, {
      [TYPES]: { value: types },
      [LABEL]: { get: () => types[0] },
      ...Object.fromEntries(methods.map((method) => [method, { writable: false }])),
    });
    return (/** @type {unknown} */ java) => new Live(types[0], java);
  }

  /** @param {string} name @param {Function | null} construct a Java object, which scripts must not hold */
  function defineHostClass(name, construct) {
    /** @param {unknown[]} args */
    function HostClass(...args) {
      construct ??= null;
      if (construct === null) {
        throw new TypeError(`scripts cannot make a ${name}; the host can allow it with exposeConstructors`);
      }
      return construct(...args);
    }
    return Object.defineProperties(HostClass, {
      name: { value: name },
      [Symbol.hasInstance]: {
        value: (/** @type {any} */ object) =>
          object instanceof OpaqueHandle && Reflect.get(object, TYPES)?.includes(name),
      },
    });
  }

  /** An array to scripts, so all the methods of arrays work on it. @param {LiveCollection} port */
  function viewList(port) {
    /** @param {string | symbol} key @returns {number} -1 if it is no index */
    const indexOf = (key) => (typeof key === "string" && String(Number(key) >>> 0) === key ? Number(key) : -1);
    /** @param {string | symbol} key */
    const holds = (key) => indexOf(key) >= 0 && indexOf(key) < port.size();
    /** @param {string | symbol} key @param {unknown} value */
    function store(key, value) {
      const size = port.size();
      if (key === "length" && Number.isInteger(value) && Number(value) >= 0 && Number(value) <= size) {
        if (value !== size) port.keepFirst(Number(value));
      } else if (indexOf(key) >= 0 && indexOf(key) <= size + MAX_GAP) {
        port.put(indexOf(key), value);
      } else {
        throw new TypeError(
          `${String(key)} of Java's ${port.name()} cannot be set so; allowed: an item, or a smaller length`,
        );
      }
      return true;
    }
    return new Proxy(/** @type {unknown[]} */ ([]), {
      get(array, key, view) {
        if (key === Symbol.iterator) return () => port.items().values();
        if (RESIZING.includes(/** @type {string} */ (key)) && port.fixed()) {
          throw new TypeError(`Java's ${port.name()} keeps its length, so it has no ${String(key)}`);
        }
        return key === "length"
          ? port.size()
          : holds(key)
            ? (port.at(indexOf(key)) ?? null)
            : Reflect.get(array, key, view);
      },
      set: (array, key, value) => store(key, value),
      defineProperty: (array, key, { value }) => store(key, value),
      // Arrays' methods delete only their last items, and a list has no holes.
      deleteProperty: (array, key) =>
        !holds(key) || (indexOf(key) === port.size() - 1 && store("length", indexOf(key))),
      has: (array, key) => holds(key) || key in array,
      ownKeys: () => [...Array.from({ length: port.size() }, (_, i) => String(i)), "length"],
      getOwnPropertyDescriptor(array, key) {
        if (key === "length") return { value: port.size(), writable: true };
        if (!holds(key)) return undefined;
        return { value: port.at(indexOf(key)) ?? null, writable: true, enumerable: true, configurable: true };
      },
    });
  }

  /** @type {(view: IterableView) => LiveCollection} */
  let portOf;

  class IterableView extends strictBase("a Java collection", ["get", "set", "add", "has", "delete", "size"]) {
    #port;
    static {
      portOf = (view) => view.#port;
    }
    /** @param {LiveCollection} port */
    constructor(port) {
      super(port.name());
      this.#port = port;
    }
    /** @returns {IterableIterator<any>} */
    [Symbol.iterator]() {
      return this.values();
    }
    values() {
      return this.#port.items().values();
    }
    /** @param {(item: unknown) => void} action */
    forEach(action) {
      for (const item of this) action(item);
    }
  }

  /** What a Set and a Map share. */
  class SizedView extends IterableView {
    get size() {
      return portOf(this).size();
    }
    /** @param {unknown} item */
    has(item) {
      return portOf(this).has(item);
    }
    /** @param {unknown} item */
    delete(item) {
      return portOf(this).delete(item);
    }
    clear() {
      portOf(this).clear();
    }
    keys() {
      return portOf(this).items().values();
    }
  }

  class CollectionView extends SizedView {
    /** @param {unknown} item */
    add(item) {
      portOf(this).add(item);
      return this;
    }
  }

  class MapView extends SizedView {
    [Symbol.iterator]() {
      return this.entries();
    }
    entries() {
      const values = portOf(this).values();
      return portOf(this)
        .items()
        .map((key, i) => [key, values[i]])
        .values();
    }
    values() {
      return portOf(this).values().values();
    }
    /** @param {(value: unknown, key?: unknown) => void} action */
    forEach(action) {
      for (const [key, value] of this) action(value, key);
    }
    /** @param {unknown} key */
    get(key) {
      return this.has(key) ? (portOf(this).get(key) ?? null) : undefined;
    }
    /** @param {unknown} key @param {unknown} value */
    set(key, value) {
      portOf(this).set(key, value);
      return this;
    }
  }

  /** @param {typeof IterableView} View */
  const viewing = (View) => (/** @type {LiveCollection} */ port) => new View(port);

  return {
    freeze,
    itemsOf: (/** @type {any} */ value) =>
      Array.isArray(value) || value instanceof Set || value instanceof IterableView ? [...value] : null,
    entriesOf(/** @type {any} */ value) {
      if (value instanceof Map || value instanceof MapView) return [...value];
      return typeof value === "object" && isPlain(value) ? Object.entries(value) : null;
    },
    defineLiveClass,
    defineHostClass,
    viewList,
    viewIterable: viewing(IterableView),
    viewCollection: viewing(CollectionView),
    viewMap: viewing(MapView),
  };
}

/** @param {object} object */
const isPlain = (object) => [Object.prototype, null].includes(Object.getPrototypeOf(object));

/** A record is a copy, so a write to it must fail rather than be lost. @param {any} value */
function freeze(value) {
  if (typeof value === "object" && value !== null && (Array.isArray(value) || isPlain(value))) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** A Java null is not `null` until it has been through here. @param {unknown} value */
const plain = (value) => (value === undefined ? value : (value ?? null));
