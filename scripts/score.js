import { multicast } from "earshot";

/** One ship's points. It does not know who is listening. */
export class Score {
  total = 0;

  /** @param {number} points */
  add(points) {
    this.total += points;
    multicast(this, "scoreUpdated", this.total, points);
  }
}
