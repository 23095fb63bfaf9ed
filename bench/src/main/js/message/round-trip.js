// The messages of Samples.java, with no ranges. JSON gets the easier job: short decimals, and text that stays text.
import { defineMessage, list } from "earshot";
import { expectEqual } from "../harness.js";
/** @import { Case } from "../harness.js" */
/** @import { Message } from "earshot" */

const COUNT = 16;
const GAMES = ["Starfall", "Capture the Flag", "Friday Night Arena", "Last Ship Flying"];
const WORLDS = ["Orion Nebula", "Europa", "Asteroid Belt", "Rings of Saturn"];

/** @param {number} below */
const whole = (below) => Math.floor(Math.random() * below);
/** @param {number} below */
const hundredths = (below) => whole(100 * below) / 100;

const Entity = defineMessage("Entity", { id: "i32", x: "f32", y: "f32", angle: "f32", health: "i32" });

/** In the order of Samples.Kind. @type {{ type: Message<any>, make: (index: number) => object }[]} */
const KINDS = [
  {
    type: defineMessage("ServerInfo", {
      playerCount: "i32",
      maxPlayerCount: "i32",
      gameName: "string",
      worldName: "string",
    }),
    make: (i) => ({
      playerCount: 1 + whole(32),
      maxPlayerCount: 32,
      gameName: GAMES[i % 4],
      worldName: WORLDS[i >> 2],
    }),
  },
  {
    type: defineMessage("ClientOrientation", { azimuth: "f32", altitude: "f32" }),
    make: () => ({ azimuth: hundredths(360), altitude: hundredths(90) }),
  },
  {
    type: defineMessage("State", { frame: "i32", entities: list(Entity) }),
    make: (i) => ({
      frame: 1000 + i,
      entities: Array.from({ length: 100 }, (_, n) => ({
        id: 4 * n + whole(4),
        x: hundredths(2000),
        y: hundredths(2000),
        angle: hundredths(360),
        health: 1 + whole(100),
      })),
    }),
  },
];

/** @param {number} kind */
export function earshot(kind) {
  const { type } = KINDS[kind];
  return roundTrips(kind, type.encode, type.decode);
}

/** @param {number} kind */
export function json(kind) {
  return roundTrips(kind, JSON.stringify, JSON.parse);
}

/**
 * Keeps what is encoded and what is decoded, so that neither can be optimised away.
 * @template Encoded
 * @param {number} kind @param {(value: object) => Encoded} encode @param {(encoded: Encoded) => object} decode
 * @returns {Case}
 */
function roundTrips(kind, encode, decode) {
  const values = Array.from({ length: COUNT }, (_, i) => KINDS[kind].make(i));
  /** @type {Encoded[]} */
  const sent = [];
  /** @type {object[]} */
  const copies = [];
  /** @param {object} value */
  const asFloats = (value) => JSON.stringify(value, (_, v) => (typeof v === "number" ? Math.fround(v) : v));
  return {
    operation(index) {
      const turn = index % COUNT;
      copies[turn] = decode((sent[turn] = encode(values[turn])));
    },
    check: () => expectEqual(asFloats(copies), asFloats(values)),
  };
}
