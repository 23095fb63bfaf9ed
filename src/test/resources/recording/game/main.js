// The game of version-1.rec. Every release must replay that file with it, so neither may change.
import { declareSignal, defineComponent, destroy, game, list, optional, post, spawn } from "earshot";

declareSignal("say", { from: "clients", args: { text: "string", volume: "u8" } });
declareSignal("secret", { to: "player", args: { number: "i32" } });
declareSignal("news", { to: "cluster", args: { headline: "string" } });

class Pack {
  items = ["rope"];
  at = { x: 0.1, y: 0 };
  serial = 2n ** 63n;
  seal = Uint8Array.of(1, 254);
  /** @type {string | undefined} */
  note = "new";
}
defineComponent("Pack", Pack, {
  replicate: { items: list("string"), at: "vec2", serial: "u64", seal: "bytes", note: optional("string") },
});

multicast(game, "marks", undefined, null, false, true, {}, Symbol("s"));
multicast(game, "numbers", -7, 0.5, 0.1, NaN, -0, -(2n ** 70n));
multicast(game, "texts", "", "é\ud800", "long ".repeat(100));

const rules = {
  /** @type {any} */
  hero: undefined,
  start() {
    console.log(game.id, game.room, JSON.stringify(game.kept), Math.random());
    this.hero = spawn("hero");
    post(game, "posted", game.frame);
  },
  playerJoined(/** @type {any} */ player) {
    console.log(game.frame, player.name, "joins");
    player.send("secret", 42);
  },
  playerLeft(/** @type {any} */ player) {
    console.log(game.frame, player.name, "leaves after", player.latency, "ms");
    destroy(this.hero);
    game.quit(7);
  },
  key(/** @type {string} */ code, /** @type {boolean} */ down) {
    console.log(game.frame, code, down);
    this.hero.get("Position").x += Math.random();
    this.hero.get("Health").damage(1);
  },
  pointer(/** @type {number} */ x, /** @type {number} */ y) {
    Object.assign(this.hero.get("Pack").at, { x, y });
    destroy(spawn("spark"));
  },
  say(/** @type {string} */ text, /** @type {number} */ volume) {
    console.log(game.frame, text, volume);
    this.hero.get("Pack").items.push(text);
    this.hero.get("Pack").note = undefined;
  },
  news(/** @type {string} */ headline) {
    throw new Error(headline);
  },
};
for (const signal of ["start", "playerJoined", "playerLeft", "key", "pointer", "say", "news"])
  receive(rules, 0, signal);
