// Entities as scripts see them. Java knows which exist; each object here keeps a copy of its list of components.
import { check, checkOptions, isObject, misfit, rules } from "../common/checks.js";
import { kindOf } from "../common/selectors.js";
import { identityOf, setIdentity } from "../values/identity.js";
import { LABEL } from "../values/inspect.js";
import { isPlayer } from "../players.js";
import { loop, ports } from "../ports.js";
import { warnOfExtra } from "../errors/extra-arguments.js";
import { warnOfTypos } from "../errors/typos.js";

/** @import { Identity } from "../ports.js" */
/** @typedef {{ readonly isEntity: true }} JavaEntity */

/**
 * @typedef {object} SpawnRequest
 * @property {(name: string) => void} component
 * @property {(param: string, value: number) => boolean} number
 * @property {(param: string, value: unknown) => void} value
 * @property {(owner: Identity | null) => Entity} spawn
 */

/** @typedef {{ keepThoseWith(component: string): void, size(): number, at(index: number): Entity }} EntityList */

/**
 * @typedef {object} EntityPort
 * @property {(object: Entity, entity: JavaEntity) => Identity} newIdentity
 * @property {(template: string) => SpawnRequest} newSpawnRequest
 * @property {(entity: JavaEntity) => void} destroy
 * @property {(entity: JavaEntity) => boolean} alive
 * @property {(entity: JavaEntity) => number} size
 * @property {(entity: JavaEntity, index: number) => string} nameAt
 * @property {(entity: JavaEntity, index: number) => object} componentAt
 * @property {(component: string | null) => EntityList} list
 */

/** @type {EntityPort} */
const port = ports.entities;

const SPAWN_OPTIONS = { owner: rules.object };
const PLAYERS = {
  allowed: "null for everyone, or an array of players",
  test: (/** @type {unknown} */ value) => value === null || (Array.isArray(value) && value.every(isPlayer)),
};

/** The class that was defined under each component's name. @type {Map<string, Function>} */
export const classes = new Map();

/** @type {(entity: Entity, name: string, component: object) => void} */
export let attach;
/** @type {(entity: Entity, name: string, params: object) => void} */
export let attachForClients;
/**
 * Includes client-only components.
 * @type {(entity: Entity, action: (name: string, component: object) => void) => void}
 */
export let forEachComponent;
/** @typedef {{ visibleTo: object[] | null }} Visibility read in each frame; faster than a private field */
/** @type {(entity: Entity) => Visibility} */
export let visibilityOf;
/** Names and components, alternating; not a copy. @type {(entity: Entity) => any[]} */
export let componentsOf;
/** @type {(value: unknown) => JavaEntity | undefined} */
let javaEntityOf;

class Entity {
  #java;
  #id;
  #template;
  /** Names and components, alternating. @type {any[]} */
  #components = [];
  /** Likewise, the components that only clients have. @type {any[] | undefined} */
  #clientComponents;
  /** @type {Visibility | undefined} */
  #visibility;

  static {
    attach = (entity, name, component) => void entity.#components.push(name, component);
    attachForClients = (entity, name, params) => void (entity.#clientComponents ??= []).push(name, params);
    forEachComponent = (entity, action) => {
      const components = entity.#components.concat(entity.#clientComponents ?? []);
      for (let i = 0; i < components.length; i += 2) action(components[i], components[i + 1]);
    };
    componentsOf = (entity) => (entity.#fetchJavaComponents(), entity.#components);
    visibilityOf = (entity) => (entity.#visibility ??= { visibleTo: null });
    javaEntityOf = (value) => (isObject(value) && #java in value ? value.#java : undefined);
  }

  /** @param {JavaEntity} java @param {number} id @param {string} template */
  constructor(java, id, template) {
    this.#java = java;
    this.#id = id;
    this.#template = template;
  }

  get id() {
    return this.#id;
  }

  get template() {
    return this.#template;
  }

  get alive() {
    return port.alive(this.#java);
  }

  get visibleTo() {
    return this.#visibility?.visibleTo ?? null;
  }

  set visibleTo(players) {
    visibilityOf(this).visibleTo = check("entity.visibleTo", players, PLAYERS);
  }

  /** @param {string} name @param {unknown} [extra] @param {unknown} [next] @returns {any} */
  get(name, extra, next) {
    if (extra !== undefined) warnOfExtra("entity.get", "one name; call it for each", extra, next);
    const components = this.#components;
    for (let i = 0; i < components.length; i += 2) {
      if (components[i] === name) return components[i + 1];
    }
    check("entity.get: the name", name, rules.name);
    return this.#fetchJavaComponents() ? this.get(name) : undefined;
  }

  /** @param {string | Function} type @param {(component: any) => void} messenger @param {unknown} [extra] */
  visit(type, messenger, extra) {
    if (extra !== undefined) warnOfExtra("entity.visit", "a type and a function", extra);
    const byName = typeof type === "string";
    if (!byName && typeof type !== "function") {
      throw misfit("entity.visit: the type", type, "a component's name, or a class");
    }
    check("entity.visit: the second argument", messenger, rules.function);
    this.#fetchJavaComponents();
    const components = this.#components;
    const base = byName ? classes.get(type) : type;
    let visited = 0;
    for (let i = 0; i < components.length; i += 2) {
      // One class may be defined under two names; by name, only its subclasses are the same kind of component.
      const derived =
        base !== undefined && components[i + 1] instanceof base && !(byName && classes.get(components[i]) === base);
      if (derived || components[i] === type) {
        visited++;
        messenger(components[i + 1]);
      }
    }
    return visited;
  }

  /** Fetches the components that Java made, and returns whether there were any. */
  #fetchJavaComponents() {
    const size = port.size(this.#java);
    if (size * 2 === this.#components.length) return false;
    const components = [];
    for (let i = 0; i < size; i++) components.push(port.nameAt(this.#java, i), port.componentAt(this.#java, i));
    this.#components = components;
    return true;
  }

  get [LABEL]() {
    return `${this.#template}#${this.#id}`;
  }
}

warnOfTypos(Entity, "an entity", ["visibleTo"]);

/** @param {unknown} value */
export const isEntity = (value) => javaEntityOf(value) !== undefined;

/** @param {JavaEntity} java @param {number} id @param {string} template */
export function makeEntity(java, id, template) {
  const entity = new Entity(java, id, template);
  setIdentity(entity, port.newIdentity(entity, java));
  return entity;
}

/** @param {string} template @param {any} [overrides] @param {unknown} [options] @param {unknown} [extra] */
export function spawn(template, overrides, options, extra) {
  if (extra !== undefined) warnOfExtra("spawn", "a template, one object of overrides and one of options", extra);
  check("spawn: the template", template, rules.name);
  if (loop.loading()) throw new Error(`spawn was called while loading; call it from "start" on`);
  const owner = options === undefined ? undefined : checkOptions("spawn", options, SPAWN_OPTIONS).owner;
  const request = port.newSpawnRequest(template);
  if (overrides !== undefined && overrides !== null) {
    const components = Object.keys(check("spawn: overrides", overrides, rules.record));
    for (let i = 0; i < components.length; i++) {
      const params = overrides[components[i]];
      if (params !== undefined) override(request, components[i], params);
    }
  }
  return request.spawn(owner === undefined ? null : identityOf(owner));
}

/** @param {SpawnRequest} request @param {string} component @param {any} params */
function override(request, component, params) {
  if (!rules.record.test(params)) throw misfit(`spawn: overrides.${component}`, params, "an object of params");
  request.component(component);
  const names = Object.keys(params);
  for (let i = 0; i < names.length; i++) {
    const name = names[i];
    const value = params[name];
    if (value !== undefined && !(typeof value === "number" && request.number(name, value))) request.value(name, value);
  }
}

/** @param {unknown} entity @param {unknown} [extra] @param {unknown} [next] */
export function destroy(entity, extra, next) {
  if (extra !== undefined) warnOfExtra("destroy", "one entity, and destroys it at once", extra, next);
  const java = javaEntityOf(entity);
  if (java === undefined) throw misfit("destroy: the entity", entity, "an entity that spawn returned");
  port.destroy(java);
}

/** @param {string | Function} type */
export const anyOf = (type) =>
  kindOf(type, (sender, name) => isEntity(sender) && getComponent.call(sender, name) !== undefined);

const getComponent = Entity.prototype.get;

/** @param {string} [component] @param {...unknown} others */
export function entities(component, ...others) {
  const list = port.list(component === undefined ? null : check("entities: the name", component, rules.name));
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    if (typeof other === "string") list.keepThoseWith(other);
    else if (isMeantAsComponent(other, others[i - 1])) warnOfExtra("entities", "the names of components", other);
  }
  const found = [];
  for (let i = 0, size = list.size(); i < size; i++) found.push(list.at(i));
  return found;
}

/**
 * A class or an array of names, but not the array that follows the index in `names.flatMap(entities)`.
 * @param {unknown} argument @param {unknown} previous
 */
const isMeantAsComponent = (argument, previous) =>
  typeof argument === "function" || (Array.isArray(argument) && typeof previous !== "number");
