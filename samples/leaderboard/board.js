import { game, postAfter } from "earshot";

/** @typedef {{ name: string, room: string, points: number }} Entry */

export const PLACES = 10;
const SECONDS_BETWEEN_REMINDERS = 3;

/**
 * This room's copy of the best scores. A cluster signal can be lost, and a room that opens later has missed them all.
 * So rooms send totals, which do no harm when heard twice, and send them again now and then.
 */
export class Board {
  /** @type {Entry[]} */
  entries = game.kept.entries ?? [];

  constructor() {
    receive(this, 0, "scored");
    receive(this, 0, "standings");
    receive(this, this, "remind");
    multicast(this, "boardChanged", this.entries);
    this.remind();
  }

  /** @param {string} name @param {number} points */
  scored(name, points) {
    const entry = { name, room: game.room, points };
    if (points <= (this.entries[PLACES - 1]?.points ?? 0)) return;
    const leader = this.entries[0];
    multicast(this, "standings", [entry]);
    if (this.entries[0] === entry && !(leader && samePlayer(leader, entry))) {
      multicast(this, "announce", `${name} in ${game.room} takes the lead`);
    }
  }

  /** From this room or any other. @param {Entry[]} news */
  standings(news) {
    const best = [...this.entries, ...news].sort(byRank);
    const onceEach = best.filter((entry, place) => best.findIndex((other) => samePlayer(entry, other)) === place);
    game.kept.entries = this.entries = onceEach.slice(0, PLACES);
    multicast(this, "boardChanged", this.entries);
  }

  remind() {
    if (this.entries.length > 0) multicast(this, "standings", this.entries);
    postAfter(SECONDS_BETWEEN_REMINDERS, this, "remind");
  }
}

/** @param {Entry} a @param {Entry} b */
function samePlayer(a, b) {
  return a.name === b.name && a.room === b.room;
}

/** Ties go by name, so that rooms agree whatever order they heard things in. @param {Entry} a @param {Entry} b */
function byRank(a, b) {
  return b.points - a.points || a.name.localeCompare(b.name) || a.room.localeCompare(b.room);
}
