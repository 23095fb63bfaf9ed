import { declareSignal, defineClientComponent, defineComponent, game, list } from "earshot";
import { mapOf, oneOf, optional, range, union } from "earshot";
import Door, { Hero, Light } from "./components.js";

game.configure({ strict: true });

declareSignal("hit", { args: { damage: "u8", kind: oneOf("cut", "burn") } });
declareSignal("price", { args: { gold: "f32", item: "string" }, answer: "f32" });
declareSignal("mayOpen", { args: { door: "string" }, answer: "bool" });
declareSignal("greeting", { answer: "string" });
declareSignal("met");
declareSignal("said", { to: "clients", args: { words: "string", loudness: optional(range(0, 1, 0.1)) } });
declareSignal("move", { from: "clients", args: { to: "vec2" } });
declareSignal("stored", {
  args: { id: optional("u64"), blob: "bytes", rows: list({ name: "string", tags: list(optional(oneOf("a", "b"))) }) },
});
declareSignal("built", { args: { walls: mapOf("uuid", union({ circle: { r: "f32" }, gap: {} })) } });

defineComponent("Hero", Hero, {
  params: { player: "object", speed: "f32", home: "vec2", title: optional("string"), motto: optional("string") },
  defaults: { player: null, home: { x: 0, y: 0 }, motto: null },
  replicate: { score: "u32" },
});
defineComponent("Door", Door);
defineComponent("Lamp", Light);
defineComponent("Hidden", class {});
defineComponent("Label", class {}, { params: { own: "bool" } });
defineClientComponent("Glow", { params: { radius: "f32" } });
