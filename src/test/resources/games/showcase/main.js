// A game for the page's tests. A client has it run code, and hears of its own input.
import * as earshot from "earshot";
import { currentSender, declareSignal, game, range } from "earshot";

game.configure({ title: "Show <case>", width: 200, height: 100, maxPlayers: 2, rejoinSeconds: 600 });

declareSignal("run", { from: "clients", args: { code: "string" } });
declareSignal("dial", { from: "clients", args: { value: range(0, 10) } });
declareSignal("note", { to: "clients", args: { text: "string" } });
declareSignal("weather", { to: "clients", sticky: true, args: { text: "string" } });

receive({}, 0, "run", (code) => {
  new Function("scope", `with (scope) { ${code} }`)({ ...earshot, player: currentSender() });
});
for (const signal of ["key", "pointer", "dial"]) {
  receive({}, 0, signal, (...args) => currentSender().send("note", [signal, ...args].join(" ")));
}
