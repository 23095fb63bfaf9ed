// A game to look at, whose names and values would be markup if a page took them for that.
import { defineComponent, game, spawn } from "earshot";

defineComponent(
  "Slide",
  class Slide {
    note = "<img src=y>";
    frame = 0;
    update() {
      this.frame = game.frame;
    }
  },
);

class Clock {
  update() {
    multicast(this, "<img src=z>", `frame ${game.frame}, paused ${game.paused}`);
  }
  key(code, down) {
    console.log(code, down);
    if (code === "KeyF") for (let i = 0; i < 5000; i++) multicast(this, "flood", i);
    if (code === "KeyS") for (let i = 0; i < 300; i++) spawn("<img src=x>");
  }
}

const clock = new Clock();
receive(clock, game, "update", { priority: 2 });
receive(clock, 0, "key");
receive({ name: "</script><img src=w>" }, clock, "<img src=z>", () => {});
receive({}, game, "start", () => spawn("<img src=x>"));
