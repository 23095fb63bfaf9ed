import { clock, receive, wait } from "earshot";

const SCALE = 0.25;
const REAL_SECONDS = 0.5;

/** Slows the game for a moment after a smart bomb. */
export class SlowMotion {
  constructor() {
    receive(this, 0, "bombDropped");
  }

  async bombDropped() {
    this.moment?.cancel(); // another ship's bomb starts the moment again
    clock.scale = SCALE;
    this.moment = wait(this, REAL_SECONDS, { realTime: true });
    await this.moment;
    clock.scale = 1;
  }
}
