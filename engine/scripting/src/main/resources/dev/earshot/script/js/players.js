// Players, and the senders of other rooms' signals.
import { check, rules } from "./common/checks.js";
import { LABEL } from "./values/inspect.js";
import { methodsTaking } from "./errors/extra-arguments.js";
import { ports } from "./ports.js";

/** @typedef {{ readonly isPlayer: true }} JavaPlayer */

/**
 * @type {{
 *   add(name: string): Player,
 *   all(): Player[],
 *   latency(player: JavaPlayer): number,
 *   connected(player: JavaPlayer): boolean,
 *   kick(player: JavaPlayer, reason: string): void,
 *   send(player: JavaPlayer, signal: string, args: unknown[]): void,
 * }}
 */
const port = ports.players;

const TEXT = { allowed: "a string", test: (/** @type {unknown} */ value) => typeof value === "string" };

/** @type {(value: unknown) => boolean} */
export let isPlayer;

class Player {
  #java;
  #id;
  #name;

  static {
    isPlayer = (value) => typeof value === "object" && value !== null && #java in value;
  }

  /** @param {JavaPlayer} java @param {number} id @param {string} name */
  constructor(java, id, name) {
    this.#java = java;
    this.#id = id;
    this.#name = name;
  }

  get id() {
    return this.#id;
  }

  get name() {
    return this.#name;
  }

  get latency() {
    return port.latency(this.#java);
  }

  get connected() {
    return port.connected(this.#java);
  }

  /** @param {string} signal @param {...unknown} args */
  send(signal, ...args) {
    port.send(this.#java, check("player.send: the signal", signal, rules.name), args);
  }

  kick(reason = "the game has put you out") {
    port.kick(this.#java, check("player.kick: the reason", reason, TEXT));
  }

  get [LABEL]() {
    return `Player ${JSON.stringify(this.#name)}`;
  }
}

methodsTaking(Player, "player", { kick: [1, "a reason"] });

class Room {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  get name() {
    return this.#name;
  }

  get [LABEL]() {
    return `Room ${JSON.stringify(this.#name)}`;
  }
}

/** @param {JavaPlayer} java @param {number} id @param {string} name */
export const makePlayer = (java, id, name) => new Player(java, id, name);

/** @param {string} name */
export const makeRoom = (name) => new Room(name);

/** @param {string} name */
export const addPlayer = (name) => port.add(check("game.addPlayer: the name", name, rules.name));

export const allPlayers = () => port.all();
