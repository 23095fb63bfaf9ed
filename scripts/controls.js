import { disconnect, game, multicast, receive } from "earshot";
/** @import { Player } from "earshot" */

const KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  fire: ["Space"],
  bomb: ["KeyB", "Enter", "NumpadEnter"],
  start: ["Enter", "NumpadEnter"],
};
/** A ship flies ahead of the finger that leads it, or it could not be seen. */
const AHEAD_OF_THE_POINTER = 56;

/** Turns one player's keys and pointer into a pilot's signals: `steer`, `dropBomb` and `ready`. */
export class Controls {
  /** @type {Set<string>} */
  held = new Set();
  /** @type {import("./field.js").Place | undefined} */
  goal;

  /** @param {Player} player */
  constructor(player) {
    receive(this, player, "key");
    receive(this, player, "pointer");
    receive(this, game, "playerLeft", (leaver) => leaver === player && disconnect(this));
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  key(code, down) {
    if (down) this.held.add(code);
    else this.held.delete(code);
    this.steer();
    if (down && KEYS.bomb.includes(code)) multicast(this, "dropBomb");
    if (down && KEYS.start.includes(code)) multicast(this, "ready");
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {boolean} down
   */
  pointer(x, y, down) {
    const wasDown = this.goal !== undefined;
    this.goal = down && Number.isFinite(x + y) ? { x, y: y - AHEAD_OF_THE_POINTER } : undefined;
    if (down || wasDown) this.steer();
    if (down && !wasDown) multicast(this, "ready");
  }

  steer() {
    const holds = (/** @type {string[]} */ codes) => Number(codes.some((code) => this.held.has(code)));
    const firing = holds(KEYS.fire) === 1 || this.goal !== undefined;
    multicast(
      this,
      "steer",
      holds(KEYS.right) - holds(KEYS.left),
      holds(KEYS.down) - holds(KEYS.up),
      firing,
      this.goal,
    );
  }
}
