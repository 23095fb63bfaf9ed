// Nothing here is a mistake. It is checked, and never run.
import { adjust, anyOf, ask, eachSignal, entities, game, host, matching, multicast, nextSignal } from "earshot";
import { post, postAfter, propose, receive, spawn } from "earshot";
import type { ArgsOf, Entity, Player, Signals, Templates } from "earshot";
import { collect, sendAs } from "earshot/test";
import type { Hero } from "./components.js";

declare module "earshot" {
  interface Signals {
    met(hero: Hero): void;
    undeclared(count: number): string;
  }
}

/** Compiles only if the two are the same type, and so not if one is `any`. */
declare function is<Expected>(): <Found>(
  value: Found,
  ...same: (<T>() => T extends Found ? 1 : 2) extends <T>() => T extends Expected ? 1 : 2 ? [] : [never]
) => void;
declare const player: Player, entity: Entity, computed: string;

multicast(game, "hit", 5, "cut");
multicast(game, "said", "hello");
multicast(game, "stored", undefined, new Uint8Array(), [{ name: "x", tags: ["a", undefined] }]);
multicast(game, "met", entity.get("Hero"));
multicast(game, computed, 1, 2);
multicast(game, `level${game.frame}`);
multicast(game, "built", new Map([[computed, { kind: "gap" }]]));
receive(game, 0, "built", (walls) => walls.forEach((wall) => wall.kind === "circle" && is<number>()(wall.r)));
post(game, "move", entity.get("Position"));
postAfter(1, game, "said", "hello", 0.5);
player.send("said", "hello");
sendAs(player, "move", { x: 1, y: 2 });
sendAs(player, "key", "KeyA", true);

is<number[]>()(ask(game, "price", 10, "sword"));
is<string[]>()(ask(game, "undeclared", 1));
is<number>()(adjust(game, "price", 10, "sword"));
is<string>()(adjust(game, "greeting", "hello", 1));
is<number>()(adjust(game, "hit", 1, "cut"));
propose(game, "mayOpen", "gate");

export class Hud {
  total = 0;

  constructor() {
    receive(this, 0, "hit");
    receive(this, game, "update", { once: true });
    receive(this, anyOf("Hero"), "died", () => this.total++);
    receive(this, 0, "said", (words) => is<string>()(words));
    receive(this, 0, "earshot:damage", (amount) => amount - 1);
    receive(this, 0, "mayOpen", { priority: 1, handler: (door) => door.length > 1 });
    receive(this, 0, "start", function () {
      is<number>()(this.total);
    });
    receive(this, 0, matching("h*"), (first, second) => first + second);
    receive(this, 0, computed);
    for (const signal of ["hit", "update"] as const) receive(this, 0, signal);
  }

  async hit(damage: number, kind: string) {}

  update() {
    return "ignored";
  }
}

receive({ count: 0, playerJoined: (joined: Player) => joined.name }, game, "playerJoined");

export function relay<S extends keyof Signals>(signal: S, ...args: ArgsOf<S>) {
  return multicast(game, signal, ...args);
}

const [damage, kind] = await nextSignal(game, 0, "hit");
is<number>()(damage);
is<"cut" | "burn">()(kind);
for await (const [id] of eachSignal(game, 0, "stored")) is<bigint | undefined>()(id);
is<string>()(collect("price")[0][1]);
is<number[]>()(collect("price")[0].answers);

spawn("hero");
spawn("hero", { Hero: { player, home: { x: 1 }, title: null }, Position: { x: 3 }, Glow: { radius: 1 }, Door: {} });
spawn(computed, { Position: { x: 3 } });
export const make = (template: keyof Templates) => spawn(template);
is<Hero>()(entity.get("Hero"));
is<boolean>()(entity.get("Door").open);
is<boolean>()(entity.get("Lamp").lit);
is<number>()(entity.get("Health").current);
entity.get("Hidden").anything;
entity.get("Label").anything;
entity.get(computed).anything;
entity.visit("Hero", (hero) => is<number>()(hero.score));
entities("Hero", "Door");
entities();
[computed].flatMap(entities);
host.anything;
