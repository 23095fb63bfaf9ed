import { currentSender, multicast, post, receive } from "earshot";
/** @import { Entity } from "earshot" */

export const POINTS_TO_WIN = 20_000;

/** Counts the friendlies and baddies in play, and is complete when the ships together have scored enough in it. */
export class Level {
  points = 0;
  friendlies = 0;
  baddies = 0;

  /**
   * @param {number} number
   * @param {string} name
   */
  constructor(number, name) {
    this.number = number;
    this.name = name;
    this.scoring = receive(this, 0, "scoreUpdated");
    receive(this, 0, "spawned", () => this.count(1));
    receive(this, 0, "destroyed", () => this.count(-1));
    this.announce();
  }

  /**
   * @param {number} total
   * @param {number} gained
   */
  scoreUpdated(total, gained) {
    this.points += gained;
    this.announce();
    if (this.points >= POINTS_TO_WIN) {
      this.scoring.cancel();
      post(this, "levelComplete", this);
    }
  }

  /** @param {number} change */
  count(change) {
    const entity = /** @type {Entity} */ (currentSender());
    if (entity.get("Friendly")) this.friendlies += change;
    else if (entity.get("Baddie")) this.baddies += change;
    else return;
    this.announce();
  }

  announce() {
    multicast(this, "levelChanged", this.points, this.friendlies, this.baddies);
  }
}
