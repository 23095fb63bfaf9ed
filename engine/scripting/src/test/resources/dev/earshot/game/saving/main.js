// A tower defence whose whole state is in its entities. It prints each signal that it sends.
import { defineComponent, defineSaved, destroy, entities, game, observe, post, postAfter, spawn } from "earshot";

class Dice {
  constructor(seed) {
    this.state = BigInt(seed);
  }

  roll(sides) {
    this.state = BigInt.asUintN(64, this.state * 6364136223846793005n + 1442695040888963407n);
    return Number(this.state >> 33n) % sides;
  }
}

class Tally {
  byFoe = new Map();

  saveState() {
    return this.byFoe;
  }

  loadState(byFoe) {
    this.byFoe = byFoe;
  }

  add(foe) {
    this.byFoe.set(foe, (this.byFoe.get(foe) ?? 0) + 1);
    post(this, "tallied", this.byFoe.size, this.byFoe.get(foe));
  }
}

class Waves {
  count = 0;

  constructor(entity, { seed }) {
    this.dice = new Dice(seed);
    this.heard = receive(this, this, "wave");
    postAfter(0.2, this, "wave");
    for (let i = 0; i < 2; i++) spawn("tower", { Tower: { dice: this.dice } }, { owner: entity });
  }

  wave() {
    if (this.oddments) for (const oddment of this.oddments) console.log(oddment);
    this.oddments ??= [
      [undefined, null, true, NaN, -0, -Infinity, "é", game, Object.assign(new Array(3), { 1: 1 })],
      [new Set([1]), Object.create(null), new Date(5), /a/g, new Int16Array([1, -2, 3]).subarray(1)],
      post(this, "begun"),
    ];
    for (let n = this.dice.roll(3); n >= 0; n--) {
      spawn("foe", { Foe: { name: `foe ${++this.count}`, speed: 1 + this.dice.roll(5) } });
    }
    postAfter(this.dice.roll(100) / 100, this, "wave");
  }
}

class Foe {
  #shield;

  constructor(entity, { name, speed }) {
    Object.assign(this, { entity, name, speed, at: entity.get("Position") });
    this.#shield = spawn("shield", {}, { owner: entity });
    receive(this, this.#shield, "died", () => destroy(this.#shield));
    receive(this, entity, "died", () => destroy(entity));
    receive(this, entity, "hit", (amount) => (this.#shield.alive ? this.#shield : entity).get("Health").damage(amount));
  }

  update(dt) {
    if ((this.at.x += this.speed * dt) < 6) return;
    post(this.entity, "escaped", this.name);
    destroy(this.entity);
  }
}

class Tower {
  tally = new Tally();

  constructor(entity, { dice }) {
    this.dice = dice;
    receive(this, this, "fire");
    receive(this, this.tally, "tallied", (foes) => multicast(this, "boast", foes));
    postAfter(0.3, this, "fire");
  }

  fire() {
    const foes = entities("Foe");
    if (this.target && !this.target.alive) multicast(this, "lost", this.target.get("Foe").name);
    if (!this.target?.alive) this.target = foes[this.dice.roll(foes.length + 1)];
    postAfter(this.dice.roll(40) / 100, this, "fire");
    if (!this.target) return;
    this.tally.add(this.target);
    if (this.dice.roll(3) === 0)
      this.poison = spawn("poison", { Poison: { foe: this.target } }, { owner: this.target });
    else if (this.poison?.alive && this.dice.roll(2) === 0) this.poison.get("Poison").prolong();
    postAfter(0.15, this.target, "hit", 1, { by: this });
  }
}

class Poison {
  constructor(entity, { foe }) {
    this.foe = foe;
    receive(this, this, "worn", () => destroy(entity));
    receive(this, this, "sting");
    this.end = postAfter(0.6, this, "worn");
    postAfter(0.25, this, "sting");
  }

  prolong() {
    this.end.cancel();
    this.end = postAfter(0.9, this, "worn");
  }

  sting() {
    postAfter(0.25, this, "sting", this.end.remaining.toFixed(4));
    multicast(this.foe, "hit", 2);
  }
}

defineSaved("Dice", Dice);
defineSaved("Tally", Tally);
defineComponent("Waves", Waves, { params: { seed: "i32" } });
defineComponent("Foe", Foe, { params: { name: "string", speed: "f32" } });
defineComponent("Tower", Tower, { params: { dice: "object" } });
defineComponent("Poison", Poison, { params: { foe: "object" } });

game.configure({ frameRate: 20 });
observe({}, (signal, sender, args) => {
  const name = sender.get?.("Foe")?.name ?? sender.template ?? sender.constructor.name;
  console.log(signal, name, ...args.filter((arg) => typeof arg !== "object"));
});
