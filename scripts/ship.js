import { defineComponent, destroy, multicast, receive, spawn } from "earshot";
import { WIDTH } from "./field.js";
import { Score } from "./score.js";
/** @import { Entity } from "earshot" */

const POINTS_PER_BOMB = 1_000;

/** Flies as its pilot says, and earns smart bombs from its own score. */
export class Ship {
  score = new Score();
  bombs = 0;
  nextBombAt = POINTS_PER_BOMB;
  heading = 0;
  firing = false;
  reloading = 0;

  /**
   * @param {Entity} entity
   * @param {{ name: string, pilot: object, speed: number, reloadSeconds: number }} params
   */
  constructor(entity, { name, pilot, speed, reloadSeconds }) {
    this.entity = entity;
    this.position = entity.get("Position");
    this.name = name;
    this.speed = speed;
    this.reloadSeconds = reloadSeconds;
    receive(this, this.score, "scoreUpdated");
    receive(this, pilot, "steer");
    receive(this, pilot, "dropBomb");
    receive(this, entity, "died");
  }

  /** @param {number} total */
  scoreUpdated(total) {
    while (total >= this.nextBombAt) {
      this.nextBombAt += POINTS_PER_BOMB;
      this.bombs++;
      multicast(this, "bombEarned", this);
    }
  }

  /**
   * @param {number} heading -1 for left, 1 for right, 0 to stay
   * @param {boolean} firing
   */
  steer(heading, firing) {
    this.heading = heading;
    this.firing = firing;
  }

  dropBomb() {
    if (this.bombs === 0) return;
    this.bombs--;
    multicast(this, "bombDropped", this);
  }

  died() {
    destroy(this.entity);
    multicast(this, "shipLost", this);
  }

  /** @param {number} dt */
  update(dt) {
    const { position } = this;
    position.x = Math.min(Math.max(position.x + this.heading * this.speed * dt, 0), WIDTH);
    this.reloading -= dt;
    if (this.firing && this.reloading <= 0) {
      this.reloading = this.reloadSeconds;
      spawn("laser", { Position: { x: position.x, y: position.y }, Shot: { gunner: this } });
    }
  }
}

defineComponent("Ship", Ship, { params: { name: "string", pilot: "object", speed: "f32", reloadSeconds: "f32" } });
