// Components that scripts define: their types go to Java, which calls back here to create and update them.
import { check, checkOptions, rules } from "../common/checks.js";
import { attach, attachForClients, classes } from "./entities.js";
import { report } from "../errors/failures.js";
import { game } from "../game.js";
import { identityOf } from "../values/identity.js";
import { loop, ports } from "../ports.js";
import { defineReplicated } from "./replicas.js";
import { fieldsType, optional, sendableFieldsType } from "../values/types.js";

/** @import { Identity } from "../ports.js" */
/** @import { JavaType } from "../values/types.js" */
/** @typedef {{ readonly isParams: true }} JavaParams */
/** @typedef {(params: Record<string, any>) => string | undefined} Rule says what is wrong, if anything */

/**
 * @typedef {object} ComponentPort
 * @property {(name: string) => boolean} isDefined
 * @property {(name: string, type: Function | null, params: JavaType, defaults: object, factory: Function,
 *   rule: Function | null) => void} define
 * @property {(params: JavaType) => number} paramCount
 * @property {(params: JavaType, index: number) => string} paramName
 * @property {(params: JavaParams, index: number) => unknown} param
 * @property {(component: Identity, updates: boolean) => unknown} componentCreated
 * @property {() => any} next
 */

/** @type {ComponentPort} */
const port = ports.components;

const CLIENT_OPTIONS = { params: rules.record, defaults: rules.record };
const OPTIONS = { ...CLIENT_OPTIONS, replicate: rules.record };
const CLASS = {
  allowed: "a class",
  test: (/** @type {any} */ value) => typeof value === "function" && value.prototype !== undefined,
};

/** @param {string} name @param {Function} type @param {unknown} [options] */
export function defineComponent(name, type, options) {
  checkCall("defineComponent", name);
  check("defineComponent: the class", type, CLASS);
  define(name, type, checkOptions("defineComponent", options, OPTIONS));
}

/** @param {string} name @param {unknown} [options] */
export function defineClientComponent(name, options) {
  checkCall("defineClientComponent", name);
  define(name, undefined, checkOptions("defineClientComponent", options, CLIENT_OPTIONS));
}

/**
 * Defines a built-in, unless the game has its own of that name.
 * @param {string} name @param {Function} type @param {object} options @param {Rule} [rule]
 */
export function defineUnlessHidden(name, type, options, rule) {
  if (!port.isDefined(name)) define(name, type, options, rule);
}

/** @param {string} call @param {unknown} name */
function checkCall(call, name) {
  if (!loop.loading()) throw new Error(`${call} was called after loading; call it at the top of a script`);
  check(`${call}: the name`, name, rules.name);
}

/** @param {string} name @param {any} type @param {Record<string, any>} options @param {Rule} [rule] */
function define(name, type, { params = {}, defaults = {}, replicate, fieldsOf, finite }, rule) {
  const replicated = type
    ? replicate && sendableFieldsType(`replicate of ${name}`, replicate)
    : sendableFieldsType(`params of ${name}`, params);
  const fields = fieldsType(`params of ${name}`, withNullsOptional(params, defaults));
  const names = Array.from({ length: port.paramCount(fields) }, (_, i) => port.paramName(fields, i));
  const nullable = names.map((param) => defaults[param] === null);

  const read = readerOf(names, nullable);

  /** @param {any} entity @param {JavaParams} given */
  function make(entity, given) {
    const component = new type(entity, read(given));
    attach(entity, name, component);
    return port.componentCreated(identityOf(component), typeof component.update === "function");
  }

  /** @param {any} entity @param {JavaParams} given */
  const makeForClients = (entity, given) => attachForClients(entity, name, read(given));

  const validate = rule && ((/** @type {JavaParams} */ given) => rule(read(given)));
  port.define(name, type ?? null, fields, defaults, type ? make : makeForClients, validate ?? null);
  if (type) classes.set(name, type);
  if (replicated) defineReplicated(name, replicated, { type, fieldsOf, finite });
}

let readerCount = 0;

/**
 * Generates a function that returns a new copy of a component's params, which the component may keep and change. In
 * generated code each store sees one property name and is compiled for it. Only numbers go into the source; the counter
 * makes it unique, so that the engine does not share it between components.
 * @param {string[]} names @param {boolean[]} nullable which are null when absent, not left out
 * @returns {(given: JavaParams) => Record<string, unknown>}
 */
function readerOf(names, nullable) {
  const stores = nullable.map((keepsNull, i) => {
    return `if ((value = port.param(given, ${i}) ?? null) !== null || ${keepsNull}) values[names[${i}]] = value;`;
  });
  const body = `"use strict"; /* ${++readerCount} */
    return (given) => { const values = {}; let value; ${stores.join(" ")} return values; };`;
  return new Function("port", "names", body)(port, names);
}

/** To Java, an object whose default is null is an optional one. @param {any} params @param {any} defaults */
function withNullsOptional(params, defaults) {
  const names = Object.keys(defaults).filter((name) => defaults[name] === null && params[name] === "object");
  if (names.length === 0) return params;
  return { ...params, ...Object.fromEntries(names.map((name) => [name, optional("object")])) };
}

/** Java calls this when a frame's updates reach the first script component. @param {any} first @param {number} dt */
export function updateComponents(first, dt) {
  for (let component = first; component !== null; component = port.next()) {
    let update;
    try {
      update = component.update;
      update?.call(component, dt);
    } catch (thrown) {
      report(thrown, update, "update", game, component);
    }
  }
}
