// Run by Node. Prints a line for each count of moving entities: that count, the frames, their bytes, and what was decoded.
import { Decoder, Encoder, schema, t } from "@colyseus/schema";
import { ENTITIES, FRAMES, move, MOVING, startOf } from "./moves.js";

const Mover = schema(
  { x: t.float32(), y: t.float32(), angle: t.float32(), color: t.string(), size: t.float32() },
  "Mover",
);
const State = schema({ movers: t.array(Mover) }, "State");

for (const moving of MOVING) {
  const state = new State();
  for (let i = 0; i < ENTITIES; i++) state.movers.push(new Mover({ ...startOf(i), color: "orange", size: 12 }));
  const encoder = new Encoder(state);
  const decoder = new Decoder(new State());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  let bytes = 0;
  for (let frame = 1; frame <= FRAMES; frame++) {
    move([...state.movers], moving, frame);
    const patch = encoder.encode();
    bytes += patch.length;
    decoder.decode(patch);
    encoder.discardChanges();
  }
  const sum = [...decoder.state.movers].reduce((total, { x, y }) => total + (x + y), 0);
  console.log([moving, FRAMES, bytes, sum].join(" "));
}
