// xstate decides whether the guard sleeps, hunts or rests.
import { defineComponent, entities, type Entity, multicast, receive } from "earshot";
import { createActor, createMachine } from "xstate";
import type { Hero } from "./hero.js";
import { way } from "./map.js";
import type { Walker } from "./physics.js";
import { rules } from "./rules.js";

const moods = createMachine({
  initial: "asleep",
  states: {
    asleep: { on: { noise: "hunting" } },
    hunting: { on: { lost: "resting", caught: "resting" } },
    resting: { after: { 2000: "asleep" } }, // by setTimeout, and so in game time
  },
});

export class Guard {
  private readonly mood = createActor(moods);
  private readonly walker: Walker;

  constructor(entity: Entity) {
    this.walker = entity.get("Walker");
    let last: unknown;
    this.mood.subscribe(({ value }) => {
      if (value !== last) multicast(this, "moodChanged", (last = value));
    });
    this.mood.start();
    receive(this, 0, "coinTaken", () => this.mood.send({ type: "noise" }));
  }

  update(): void {
    const hero: Hero | undefined = entities("Hero")[0]?.get("Hero");
    if (hero === undefined || !this.mood.getSnapshot().matches("hunting")) return this.walker.head({ x: 0, y: 0 }, 0);
    const { position } = this.walker;
    const steps = way(position, hero.walker.position);
    const next = steps[0] ?? hero.walker.position;
    this.walker.head({ x: next.x - position.x, y: next.y - position.y }, rules.guardSpeed);
    if (steps.length > rules.sight) this.mood.send({ type: "lost" });
    else if (this.walker.isNear(hero.walker.position)) {
      this.mood.send({ type: "caught" });
      multicast(hero, "caught");
    }
  }
}

defineComponent("Guard", Guard);
