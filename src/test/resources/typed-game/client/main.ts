// tsc refuses each line that has a comment at its end, with those words in its message.
import { entities, game, multicast, receive } from "earshot";

declare module "earshot" {
  interface Signals {
    menuOpened(page: number): void;
  }
}

export class Log {
  constructor() {
    receive(this, 0, "said");
    receive(this, game, "earshot:drawAbove", (context) => context.fillRect(0, 0, 1, 1));
    receive(this, 0, "menuOpened"); // Property 'menuOpened' is missing in type 'Log'
    receive(this, 0, "said", (words: number) => {}); // Types of parameters 'words' and 'words' are incompatible
    receive(this, 0, "hit", () => {}); // '"hit"' is not assignable
  }

  said(words: string, loudness = 1) {}
}

multicast(game, "menuOpened", 1);
multicast(game, "move", { x: 1, y: 2 });
multicast(game, "move", 1); // parameter of type '{ x: number; y: number; }'
multicast(game, "mvoe"); // '"mvoe"' is not assignable

const [hero] = entities("Hero");
hero.get("Glow").radius + hero.get("Hero").score + hero.get("Position").x;
hero.get("Hero").position; // 'position' does not exist on type '{ score: number; }'
entities("Door"); // '"Door"' is not assignable
