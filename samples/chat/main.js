// A chat room with a page of its own. Try it with `earshot play samples/chat`, in two tabs.
import { currentSender, declareSignal, game, list } from "earshot";

const LONGEST_LINE = 300;
const LINES_REMEMBERED = 50;
const Line = /** @type {const} */ ({ name: "string", text: "string" });

game.configure({ title: "Chat", maxPlayers: 32, frameRate: 20 });

declareSignal("say", { from: "clients", args: { text: "string" } });
declareSignal("said", { to: "clients", args: Line });
declareSignal("history", { to: "player", args: { lines: list(Line, LINES_REMEMBERED) } });
declareSignal("catchUp", { from: "clients", args: {} });

class Chat {
  constructor() {
    receive(this, 0, "say");
    receive(this, 0, "catchUp");
  }

  /** @returns {{ name: string, text: string }[]} */
  get lines() {
    return (game.kept.lines ??= []);
  }

  /** @param {string} typed */
  say(typed) {
    const line = { name: currentSender().name, text: typed.trim().slice(0, LONGEST_LINE) };
    if (line.text === "") return;
    if (this.lines.push(line) > LINES_REMEMBERED) this.lines.shift();
    multicast(this, "said", line.name, line.text);
  }

  catchUp() {
    currentSender().send("history", this.lines);
  }
}

new Chat();
console.log("the chat is open"); // expect: the chat is open
