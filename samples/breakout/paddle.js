import { defineComponent, destroy, game, multicast, postAfter, receive } from "earshot";
/** @import { Entity, Player } from "earshot" */

const WIDER_BY = 60;

/** Goes where its player's keys say, and keeps that player's score. */
export class Paddle {
  name = "";
  score = 0;
  // Private fields are not saved, and a player is not yet back when a match is restored.
  /** @type {Player | undefined} */
  #player;
  /** @type {Set<string>} */
  #held = new Set();

  /**
   * @param {Entity} entity
   * @param {{ speed: number }} params
   */
  constructor(entity, { speed }) {
    this.entity = entity;
    this.speed = speed;
    receive(this, 0, "brickBroken");
    receive(this, this, "widthExpired", () => (entity.get("Look").size -= WIDER_BY));
    receive(this, game, "playerLeft", (player) => player === this.#player && destroy(entity));
  }

  get player() {
    return this.#player;
  }

  /** @param {Player} player */
  giveTo(player) {
    this.#player = player;
    this.name = this.entity.get("Label").text = player.name;
    receive(this, player, "key");
  }

  /** @param {number} seconds */
  widen(seconds) {
    this.entity.get("Look").size += WIDER_BY;
    postAfter(seconds, this, "widthExpired");
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  key(code, down) {
    if (down) this.#held.add(code);
    else this.#held.delete(code);
    if (down && code === "Space" && !game.paused) multicast(this.entity, "serveAsked");
  }

  /**
   * @param {Entity} breaker
   * @param {number} points
   */
  brickBroken(breaker, points) {
    if (breaker === this.entity) multicast(this, "scoreUpdated", (this.score += points));
  }

  /** @param {number} dt */
  update(dt) {
    const at = this.entity.get("Position");
    const half = this.entity.get("Look").size / 2;
    const way = Number(this.#held.has("ArrowRight")) - Number(this.#held.has("ArrowLeft"));
    at.x = Math.min(Math.max(at.x + way * this.speed * dt, half), game.width - half);
  }
}

defineComponent("Paddle", Paddle, { params: { speed: "f32" } });
