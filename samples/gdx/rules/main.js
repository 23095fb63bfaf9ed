// The rules of Hopper. Save this file while the game runs, and it starts again with your change.
import { currentSender, game, host } from "earshot";

const { world, Body } = host;
const JUMP = 420;
const SPEED = 160;
const COIN = 10;

class Hero {
  body = new Body("hero", 150, 40, 20, 20);

  constructor() {
    this.body.falls = true;
    world.bodies.push(this.body);
    receive(this, 0, "steered");
    receive(this, this.body, "touched");
  }

  /** @param {number} direction */
  steered(direction) {
    this.body.velocity.x = direction * SPEED;
  }

  /** @param {any} other */
  touched(other) {
    if (other.kind === "ledge" && this.body.velocity.y < 0) this.body.velocity.y = JUMP;
  }
}

class Purse {
  total = 0;

  constructor() {
    receive(this, 0, "touched");
  }

  /** @param {any} other */
  touched(other) {
    if (other.kind !== "coin" || currentSender().kind !== "hero") return;
    world.bodies.splice(world.bodies.indexOf(other), 1);
    multicast(this, "scored", (this.total += COIN));
  }
}

receive({}, game, "start", () => {
  world.bodies.length = 0;
  world.gravity = 900;
  for (let level = 0; level < 6; level++) {
    const ledge = level === 0 ? new Body("ledge", 0, -30, 340, 40) : new Body("ledge", 50 * level, 75 * level, 70, 10);
    const coin = new Body("coin", level === 0 ? 155 : 50 * level + 30, 75 * level + 70, 10, 10);
    ledge.color.set(0.3, 0.8, 0.4, 1);
    coin.color.set(1, 0.8, 0, 1);
    world.bodies.push(ledge, coin);
  }
  new Hero();
  new Purse();
});
