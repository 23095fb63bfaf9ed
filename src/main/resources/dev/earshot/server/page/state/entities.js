// The mirrors of the entities that this page may see.
import { check, rules } from "/earshot/common/checks.js";
import { kindOf } from "/earshot/common/selectors.js";
import { playhead, Track } from "../motion.js";

/** @typedef {Record<string, any>} Fields */

export class Entity {
  #components;
  alive = true;

  /** @param {number} id @param {string} template @param {Map<string, Fields>} components */
  constructor(id, template, components) {
    this.id = id;
    this.template = template;
    this.#components = components;
  }

  /** @param {string} name */
  get(name) {
    check("entity.get: the name", name, rules.name);
    return this.#components.get(name);
  }
}

/** An entity, and the page's state for it that game code cannot see. */
export class Replica {
  track = new Track();

  /** @param {number} id @param {string} template @param {string[]} names of its components */
  constructor(id, template, names) {
    /** @type {Map<string, Fields>} */
    this.components = new Map(names.map((name) => [name, {}]));
    this.entity = new Entity(id, template, this.components);
  }
}

/** @type {Map<number, Replica>} */
export const replicas = new Map();

/** @param {string} [component] */
export function entities(component) {
  if (component !== undefined) check("entities: the name", component, rules.name);
  const found = [];
  for (const { entity, components } of replicas.values()) {
    if (entity.alive && (component === undefined || components.has(component))) found.push(entity);
  }
  return found.sort((a, b) => a.id - b.id);
}

/** @param {string | Function} type */
export const anyOf = (type) =>
  kindOf(type, (sender, name) => sender instanceof Entity && sender.get(name) !== undefined);

/** @param {Entity} entity */
export function drawnPlace(entity) {
  check("drawnPlace: the entity", entity, { allowed: "an entity", test: (value) => value instanceof Entity });
  const replica = replicas.get(entity.id);
  return replica?.entity === entity ? replica.track.at(playhead.frame) : undefined;
}
