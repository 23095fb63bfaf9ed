// Added to Starfall by the benchmark of rooms. Each client's numbers come back to it, so it can tell if one is lost or
// out of turn, either way.
import { currentSender, declareSignal } from "earshot";

declareSignal("bench:number", { args: { number: "i32" }, from: "clients", to: "player" });
receive({}, 0, "bench:number", (number) => currentSender().send("bench:number", number));
