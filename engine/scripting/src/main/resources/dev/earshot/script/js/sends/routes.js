// The routes that Java has published. Java builds each one, and says when it is out of date.
import { identityOf } from "../values/identity.js";
import { sends as port } from "../ports.js";
import { ENDED, Entry, INDIRECT } from "../common/walk.js";
import { NO_ROUTE, recordOf, Route } from "./channels.js";
import { borrowStack } from "./send-stack.js";

/** @import { Signal } from "./channels.js" */

/**
 * Borrows the stack, and returns the route for a script's send; undefined if the send must begin in Java.
 * @param {Signal} signal @param {object} sender
 */
export function routeFor(signal, sender) {
  if (signal.shared === false || !borrowStack()) return undefined;
  signal.shared ??= port.shareRoutes(signal.channel, signal);
  if (signal.filteredByPattern) return port.route(signal.channel, identityOf(sender));
  const own = signal.bySender?.get(sender);
  let route = signal.shared ? (own ?? signal.fromAnyone) : undefined;
  if (route !== undefined && route.version !== signal.version) {
    route = port.route(signal.channel, own === undefined ? null : identityOf(sender));
    route.version = signal.version;
    if (own === undefined) signal.fromAnyone = route;
    else signal.bySender?.set(sender, route.reusable ? route : NO_ROUTE);
  }
  return route;
}

/**
 * @param {string} name @param {boolean} reusable @param {boolean} anyIndirect
 * @param {...any} entries each an Entry, or a listener of Java's that only Java can deal with
 */
export function makeRoute(name, reusable, anyIndirect, ...entries) {
  for (let i = 0; anyIndirect && i < entries.length; i++) {
    if (!(entries[i] instanceof Entry)) entries[i] = new Entry(entries[i], undefined, INDIRECT);
  }
  return new Route(recordOf(name), entries, reusable);
}

/** A route that is out of date may hold it for long, so it lets go of the game's objects. @param {Entry} entry */
export function endEntry(entry) {
  entry.site = ENDED;
  entry.receiver = entry.handler = undefined;
}

/** @param {Signal} signal */
export function allRoutesChanged(signal) {
  signal.version++;
}

/** @param {Signal} signal @param {boolean} filters */
export function patternsChanged(signal, filters) {
  signal.version++;
  signal.filteredByPattern = filters;
}

/** @param {Signal} signal @param {object} sender */
export function routeChanged(signal, sender) {
  (signal.bySender ??= new SenderMap()).set(sender, NO_ROUTE);
}

/** @param {Signal} signal @param {object} sender */
export function routeRemoved(signal, sender) {
  if (signal.bySender?.delete(sender) && signal.bySender.size === 0) signal.bySender = undefined;
}

/** Has its own copies of Map's methods, so that a game that replaces those cannot break its sends. @extends {Map<object, Route>} */
class SenderMap extends Map {}
Object.defineProperties(SenderMap.prototype, Object.getOwnPropertyDescriptors(Map.prototype));
