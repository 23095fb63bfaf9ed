// Takes a snapshot: entities with their spawns, components and timers.

/** @import { SavedEntity, SavedTimer, Snapshot, Tools } from "./saving.js" */
/** @import { ValueWriter } from "./write-values.js" */

/** @param {Tools} tools */
export function create(tools) {
  const { port, globals, componentsOf, identityOf, label, put } = tools;
  /** @type {typeof import("../values/walk-value.js")} */
  const { walkValue } = globals.load("values/walk-value.js");
  /** @type {typeof import("./write-values.js")} */
  const values = globals.load("saving/write-values.js");

  /** @param {any} entity @param {ValueWriter} writer @param {Map<number, number>} positions by id */
  function saveEntity(entity, writer, positions) {
    /** @type {SavedEntity} */
    const saved = { template: entity.template, components: {} };
    port.describeSpawn(identityOf(entity), (owner, spawnerId, component, earlier, ...overrides) => {
      const spawner = spawnerId === 0 ? undefined : positions.get(spawnerId);
      if (spawner !== undefined) saved.spawner = [spawner, component, earlier];
      if (owner !== null) saved.owner = writer.owner(owner, () => `the owner of ${label(entity)}`);
      if (overrides.length > 0) saved.overrides = saveOverrides(entity, overrides, writer, spawner !== undefined);
    });
    const components = componentsOf(entity);
    for (let i = 0; i < components.length; i += 2) {
      const state = writer.state(components[i + 1], () => `${label(entity)}.${components[i]}`);
      put(saved.components, components[i], state);
    }
    if (entity.visibleTo !== null) {
      const source = { path: () => `${label(entity)}.visibleTo` };
      saved.visibleTo = Array.from(entity.visibleTo, (player, i) => writer.value(player, source, i));
    }
    if (Object.keys(entity).length > 0)
      saved.fields = writer.fields(entity, { path: () => label(entity), remade: true });
    if (writer.unfinished.length > 0) writer.finish();
    return saved;
  }

  /**
   * @param {object} entity @param {any[]} overrides each as a component, a param and a value
   * @param {ValueWriter} writer @param {boolean} remade whether a constructor gives them again
   */
  function saveOverrides(entity, overrides, writer, remade) {
    /** @type {Record<string, any>} */
    const saved = {};
    let component = "";
    let params = {};
    const source = { path: () => `the overrides of ${label(entity)}: ${component}`, remade, given: !remade };
    for (let i = 0; i < overrides.length; i += 3) {
      if (overrides[i] !== component) put(saved, (component = overrides[i]), (params = {}));
      put(params, overrides[i + 1], writer.value(overrides[i + 2] ?? null, source, overrides[i + 1]));
    }
    return saved;
  }

  /** In the order they were made. @param {any[]} entities @param {ValueWriter} writer */
  function saveTimers(entities, writer) {
    /** @type {Map<number, SavedTimer>} */
    const byNumber = new Map();
    /** @type {Parameters<typeof port.describeTimers>[1]} */
    const take = (number, sender, signal, args, seconds) => {
      const source = { path: () => `the pending ${JSON.stringify(signal)} of ${label(sender)}: args` };
      /** @type {SavedTimer} */
      const timer = {
        sender: writer.value(sender, source),
        signal,
        args: args.map((arg, i) => writer.value(arg === undefined ? arg : (arg ?? null), source, i)),
      };
      if (seconds >= 0) timer.seconds = seconds;
      byNumber.set(number, timer);
      writer.finish();
    };
    for (let i = 0; i < entities.length; i++) port.describeTimers(identityOf(entities[i]), take);
    // Arguments may lead to more senders, which this loop meets too.
    for (const sender of writer.senders) {
      const identity = tools.knownIdentityOf(sender);
      if (identity !== undefined) port.describeTimers(identity, take);
    }
    return [...byNumber.keys()]
      .sort((a, b) => a - b)
      .map((number, position) => {
        writer.handles.get(number)?.splice(0, 1, "timer", position);
        return /** @type {SavedTimer} */ (byNumber.get(number));
      });
  }

  /** A post is delivered even if its entity is destroyed first, so a snapshot of everything has it. */
  function destroyedPosters() {
    const prototypes = new Set([...tools.classes.values()].map((type) => type.prototype));
    return port
      .retiredPosters()
      .filter((sender) => tools.isEntity(sender) || prototypes.has(Object.getPrototypeOf(sender)));
  }

  /** @param {any[]} entities in spawn order @param {boolean} isAll @returns {Snapshot} */
  return function write(entities, isAll) {
    const writer = new values.ValueWriter(tools, walkValue);
    const positions = new Map();
    entities.forEach((entity, position) => {
      positions.set(entity.id, position);
      writer.known.set(entity, ["entity", position]);
      const components = componentsOf(entity);
      for (let i = 0; i < components.length; i += 2) {
        writer.known.set(components[i + 1], ["component", position, components[i]]);
      }
    });
    const saved = entities.map((entity) => saveEntity(entity, writer, positions));
    const timers = saveTimers(isAll ? entities.concat(destroyedPosters()) : entities, writer);
    return { format: tools.FORMAT, version: tools.VERSION, entities: saved, objects: writer.objects, timers };
  };
}
