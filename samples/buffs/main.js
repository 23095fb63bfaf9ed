// A buff is an entity of its own that its target owns: it acts each frame, runs out, and never outlives its target.
// Armour, a shield and an achievement join in without the buffs knowing of them.
import {
  anyOf,
  currentSender,
  currentSignal,
  defineComponent,
  destroy,
  entities,
  game,
  matching,
  propose,
  spawn,
  wait,
} from "earshot";
/** @import { Entity } from "earshot" */

game.configure({ frameRate: 1 });

class Buff {
  /**
   * @param {Entity} entity
   * @param {{ target: Entity, seconds: number, perSecond: number }} params
   */
  constructor(entity, { target, seconds, perSecond }) {
    this.entity = entity;
    this.target = target;
    this.health = target.get("Health");
    this.left = seconds;
    this.perSecond = perSecond;
  }

  /** @param {number} dt */
  update(dt) {
    this.apply(this.perSecond * dt);
    this.left -= dt;
    if (this.left <= 0) destroy(this.entity);
  }

  /** @param {number} amount */
  apply(amount) {
    this.health.heal(amount);
  }
}

class Poison extends Buff {
  /** @param {number} amount */
  apply(amount) {
    if (propose(this.target, "poison.bites")) this.health.damage(amount, this);
  }
}

class Armour {
  /** @param {Entity} entity @param {{ rating: number }} params */
  constructor(entity, { rating }) {
    receive(this, entity, "earshot:damage", (amount) => amount - rating);
  }
}

class Shield {
  /** Vetoes the first bite. @param {Entity} entity */
  constructor(entity) {
    receive(this, entity, "poison.bites", { once: true, handler: () => false });
  }
}

const achievement = () => console.log(`achievement: ${currentSender().template} met ${currentSignal()}`);
receive({}, anyOf("Health"), matching("poison.*"), { once: true, priority: 1, handler: achievement });

defineComponent("Armour", Armour, { params: { rating: "f32" } });
defineComponent("Shield", Shield);
defineComponent("Regrowth", Buff, { params: { target: "object", seconds: "f32", perSecond: "f32" } });
defineComponent("Poison", Poison, { params: { target: "object", seconds: "f32", perSecond: "f32" } });

const story = {
  async start() {
    const hero = spawn("hero");
    spawn("snakebite", { Poison: { target: hero } }, { owner: hero });
    spawn("herb", { Regrowth: { target: hero } }, { owner: hero });

    await wait(this, 2); // expect: achievement: hero met poison.bites
    console.log(`${hero.get("Health").current} hp`); // expect: 18 hp
    for (const entity of entities()) {
      entity.visit(Buff, (buff) => console.log(`${entity.template}: ${buff.left} s left`));
    }
    // expect: snakebite: 1 s left
    // expect: herb: 58 s left

    await wait(this, 2); // expect: snakebite is gone
    destroy(hero);
    // expect: hero is gone
    // expect: herb is gone
  },
  destroyed() {
    console.log(`${currentSender().template} is gone`);
  },
};
receive(story, game, "start");
receive(story, 0, "destroyed");
