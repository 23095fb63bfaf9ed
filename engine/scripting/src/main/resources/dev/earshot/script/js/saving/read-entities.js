// Restores a snapshot: spawns its entities, sets their timers, and then puts their fields in.

/** @import { SavedEntity, Snapshot, Spawns, Tools } from "./saving.js" */
/** @import { SnapshotCheck } from "./check.js" */
/** @import { ValueReader } from "./read-values.js" */

/** @param {Tools} tools */
export function create(tools) {
  const { port, globals, identityOf, isObject, label, misfit, put } = tools;
  /** @type {typeof import("./check.js")} */
  const checks = globals.load("saving/check.js");
  /** @type {typeof import("./read-values.js")} */
  const values = globals.load("saving/read-values.js");

  /** Each saved player is a present one of the same name: the very same, if they have stayed. @param {ValueReader} reader */
  function findPlayers({ records, made }) {
    const wanted = records.flatMap(([kind, name, id], at) => (kind === "player" ? [{ name, id, at }] : []));
    const free = new Set(wanted.length === 0 ? [] : tools.game.players);
    wanted.sort((a, b) => a.id - b.id);
    for (const mustBeSame of [true, false]) {
      for (const { name, id, at } of wanted) {
        made[at] ??= [...free].find((player) => player.name === name && (!mustBeSame || player.id === id));
        free.delete(made[at]);
      }
    }
    const absent = wanted.filter(({ at }) => made[at] === undefined).map(({ name }) => JSON.stringify(name));
    if (absent.length > 0) {
      throw new TypeError(
        `restore: the snapshot refers to players who are not here: ${absent.join(", ")}; ` +
          "restore it once they have joined, or keep players out of what is saved",
      );
    }
  }

  /** @param {ValueReader} reader @param {Spawns} spawns */
  function makeDestroyed(reader, spawns) {
    const { records, made } = reader;
    const positions = records.flatMap(([kind], at) => (kind === "destroyedEntity" ? [at] : []));
    for (const at of positions) made[at] = spawns.newDestroyed(records[at][1]);
    for (const at of positions) {
      for (const [name, saved] of Object.entries(records[at][2])) {
        const component = saved?.[0] === "object" && reader.make(saved[1], made[at]);
        if (component) {
          tools.attach(made[at], name, component);
          spawns.addToDestroyed(identityOf(made[at]), name, identityOf(component));
        }
      }
    }
  }

  /** @param {SavedEntity} saved @param {ValueReader} reader @param {SnapshotCheck} check */
  function spawn({ template, overrides, owner }, reader, check) {
    /** @type {Record<string, object>} */
    const given = {};
    for (const component in overrides) {
      const names = /** @type {string[]} */ (check.paramsOf(template, component));
      const saved = overrides[component];
      const params = {};
      for (const name in saved) {
        const value = saved[name];
        if (names.includes(name)) put(params, name, typeof value === "object" ? reader.earlyValue(value) : value);
      }
      put(given, component, params);
    }
    if (owner === undefined) return tools.spawn(template, given);
    const found = reader.earlyValue(owner);
    if (!isObject(found))
      throw misfit(`restore: the snapshot is damaged: the owner of a ${template}`, owner, "an older one");
    return tools.spawn(template, given, { owner: found });
  }

  /**
   * An entity that a constructor spawns serves as the saved one that this spawn made the first time, so what the
   * constructor did with it still holds. If the snapshot has no such entity, it is discarded, unless its spawner is a
   * component that the game has gained since.
   * @param {Snapshot} saved @param {ValueReader} reader @param {SnapshotCheck} check @param {Spawns} spawns
   */
  function spawnAll({ entities }, reader, check, spawns) {
    /** @type {Map<string, number>} */
    const bySpawn = new Map();
    entities.forEach(({ spawner, template }, at) => spawner && bySpawn.set(JSON.stringify([...spawner, template]), at));

    /** @param {any} entity @param {number} at */
    function accept(entity, at) {
      reader.entities[at] = entity;
      const { components } = entities[at];
      for (const name in components) {
        const component = entity.get(name);
        if (component === undefined) throw new TypeError(`restore: ${label(entity)} was made without its ${name}`);
        if (reader.records.length > 0) reader.pair(component, components[name]);
      }
    }

    /** @param {any[]} nested @param {Map<number, number>} positions by id */
    function acceptNested(nested, positions) {
      /** The ids of those that new components spawned, at any depth. */
      const gained = new Set();
      const unwanted = nested.filter((entity) => {
        port.describeSpawn(identityOf(entity), (_owner, spawner, component, earlier) => {
          const from = positions.get(spawner);
          const isNew = from !== undefined && component !== "" && !Object.hasOwn(entities[from].components, component);
          if (isNew || gained.has(spawner)) gained.add(entity.id);
          const at = bySpawn.get(JSON.stringify([from, component, earlier, entity.template]));
          if (at !== undefined) positions.set(entity.id, at);
        });
        const at = positions.get(entity.id);
        if (at !== undefined) accept(entity, at);
        return at === undefined && !gained.has(entity.id);
      });
      spawns.discard(unwanted.map(identityOf));
    }

    reader.entities.length = entities.length;
    for (let at = 0; at < entities.length; at++) {
      if (reader.entities[at] !== undefined) continue;
      const entity = spawn(entities[at], reader, check);
      accept(entity, at);
      const nested = spawns.takeNested();
      if (nested !== null) acceptNested(nested, new Map([[entity.id, at]]));
    }
  }

  /** @param {Snapshot} saved @param {ValueReader} reader */
  function replaceTimers({ entities, timers }, reader) {
    reader.entities.forEach((entity, at) => {
      const all = tools.componentsOf(entity);
      const gained = all.filter((name, i) => i % 2 === 0 && !Object.hasOwn(entities[at].components, name));
      port.cancelTimers(identityOf(entity), ...gained);
    });
    for (const sender of reader.senders()) {
      const identity = tools.knownIdentityOf(sender);
      if (identity !== undefined) port.cancelTimers(identity);
    }
    for (const { sender, signal, args, seconds } of timers) {
      const from = reader.earlyValue(sender);
      const values = args.map((arg) => reader.earlyValue(arg));
      const handle =
        seconds === undefined ? tools.post(from, signal, ...values) : tools.postAfter(seconds, from, signal, ...values);
      if (seconds !== undefined) port.setRemaining(tools.registrationOf(handle), seconds);
      reader.timers.push(handle);
    }
  }

  /** @param {Snapshot} saved @param {ValueReader} reader */
  function putFieldsIn({ entities }, reader) {
    reader.fillAll();
    entities.forEach(({ components, fields, visibleTo }, at) => {
      const entity = reader.entities[at];
      for (const name in components) reader.load(entity.get(name), components[name], name);
      if (fields !== undefined) reader.setFields(entity, fields);
      if (visibleTo !== undefined) entity.visibleTo = visibleTo.map((player) => reader.value(player));
      else if (entity.visibleTo !== null) entity.visibleTo = null;
    });
    reader.loadStates();
  }

  /** @param {any} saved */
  return function read(saved) {
    const check = new checks.SnapshotCheck(tools, saved);
    check.run();
    const reader = new values.ValueReader(tools, saved, check.named);
    findPlayers(reader);
    port.restore((spawns) => {
      makeDestroyed(reader, spawns);
      spawnAll(saved, reader, check, spawns);
      replaceTimers(saved, reader);
      putFieldsIn(saved, reader);
    });
    return reader.entities;
  };
}
