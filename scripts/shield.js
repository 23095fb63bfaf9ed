import { defineComponent, postAfter, receive } from "earshot";
/** @import { Entity, Handle } from "earshot" */

/** Keeps a ship from harm for a moment after its launch, and after each hit. */
class Shield {
  up = false;
  /** @type {Handle | undefined} */
  timer;

  /**
   * @param {Entity} entity
   * @param {{ seconds: number }} params
   */
  constructor(entity, { seconds }) {
    this.body = entity.get("Body");
    this.seconds = seconds;
    receive(this, this, "faded");
    receive(this, entity, "healthChanged", this.raise);
    this.raise();
  }

  raise() {
    this.up = true;
    this.body.become("shielded");
    this.timer?.cancel();
    this.timer = postAfter(this.seconds, this, "faded");
  }

  faded() {
    this.up = false;
    this.body.become("ship");
  }
}

defineComponent("Shield", Shield, { params: { seconds: "f32" }, replicate: { up: "bool" } });
