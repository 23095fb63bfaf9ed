/**
 * @typedef {object} Plan
 * @property {string} name
 * @property {string[]} baddies the templates that a wave is drawn from
 * @property {number} pace how much faster than at first they come, fly and fire
 * @property {{ hull: number, bolts: number }} mothership
 */

/** @type {Plan[]} */
export const LEVELS = [
  {
    name: "The Shallows",
    baddies: ["drone", "drone", "weaver"],
    pace: 1,
    mothership: { hull: 40, bolts: 3 },
  },
  {
    name: "The Gun Line",
    baddies: ["drone", "weaver", "gunboat"],
    pace: 1.15,
    mothership: { hull: 55, bolts: 4 },
  },
  {
    name: "Hornets' Nest",
    baddies: ["dart", "dart", "weaver", "gunboat"],
    pace: 1.3,
    mothership: { hull: 70, bolts: 5 },
  },
  {
    name: "The Iron Reef",
    baddies: ["drone", "dart", "gunboat", "dreadnought"],
    pace: 1.5,
    mothership: { hull: 85, bolts: 6 },
  },
  {
    name: "The Maw",
    baddies: ["dart", "weaver", "gunboat", "dreadnought"],
    pace: 1.7,
    mothership: { hull: 110, bolts: 7 },
  },
];
