import { defineComponent, destroy, entities, game, multicast, spawn } from "earshot";
import { overlap } from "./box.js";
/** @import { Entity } from "earshot" */

/** From straight up, in radians, off a paddle's very end. */
const WIDEST_BOUNCE = 1.1;
const UP = -Math.PI / 2;

/** Flies along its angle. What it breaks counts for the paddle that touched it last. */
class Ball {
  /**
   * @param {Entity} entity
   * @param {{ paddle: Entity, speed: number }} params
   */
  constructor(entity, { paddle, speed }) {
    this.entity = entity;
    this.at = entity.get("Position");
    this.paddle = paddle;
    this.speed = speed;
  }

  /** @param {number} dt */
  update(dt) {
    const { at } = this;
    const [dx, dy] = [Math.cos(at.angle), Math.sin(at.angle)];
    at.x += dx * this.speed * dt;
    at.y += dy * this.speed * dt;
    if (at.y > game.height) {
      destroy(this.entity);
      multicast(this, "ballLost");
    } else if ((at.x < 0 && dx < 0) || (at.x > game.width && dx > 0)) at.angle = Math.PI - at.angle;
    else if (at.y < 0 && dy < 0) at.angle = -at.angle;
    else if (!(dy > 0 && this.bounceOffPaddle())) this.bounceOffBrick();
  }

  bounceOffPaddle() {
    const paddle = entities("Paddle").find((each) => overlap(this.entity, each));
    if (!paddle) return false;
    const offCenter = (this.at.x - paddle.get("Position").x) / (paddle.get("Look").size / 2);
    this.at.angle = UP + offCenter * WIDEST_BOUNCE;
    this.paddle = paddle;
    return true;
  }

  bounceOffBrick() {
    const { at } = this;
    for (const brick of entities("Brick")) {
      const depth = overlap(this.entity, brick);
      if (!depth) continue;
      const { x, y } = brick.get("Position");
      if (depth.x < depth.y) {
        at.x += Math.sign(at.x - x) * depth.x;
        at.angle = Math.PI - at.angle;
      } else {
        at.y += Math.sign(at.y - y) * depth.y;
        at.angle = -at.angle;
      }
      brick.get("Health").damage(1, this.paddle);
      return;
    }
  }
}

defineComponent("Ball", Ball, { params: { paddle: "object", speed: "f32" } });

/**
 * @param {Entity} paddle
 * @param {number} tilt radians from straight up
 */
export function serve(paddle, tilt) {
  const { x, y } = paddle.get("Position");
  spawn("ball", { Position: { x, y: y - 20, angle: UP + tilt }, Ball: { paddle } });
}
