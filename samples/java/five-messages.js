// The script half of FiveMessages.java.
import { defineMessage, game, range } from "earshot";

const ServerInfo = defineMessage("ServerInfo", {
  playerCount: "u8",
  maxPlayerCount: "u8",
  gameName: "string",
  worldName: "string",
});
const GameInfo = defineMessage("GameInfo", { flags: "u32", world: "string" });
const UpdateScore = defineMessage("UpdateScore", "i32");
const UpdateHealth = defineMessage("UpdateHealth", { health: range(0, 100) });
const ClientOrientation = defineMessage("ClientOrientation", {
  azimuth: range(0, 360, 0.1),
  altitude: range(-90, 90, 0.1),
});

/** A packet is an id, one byte up to 127, and then the message. @type {import("earshot").Message<unknown>[]} */
const BY_ID = [ServerInfo, GameInfo, UpdateScore, UpdateHealth, ClientOrientation];

class Client {
  constructor() {
    receive(this, game, "start");
    receive(this, 0, "toScript");
  }

  start() {
    this.send(ServerInfo, { playerCount: 3, maxPlayerCount: 8, gameName: "Starfall", worldName: "Orion" });
    this.send(GameInfo, { flags: 5, world: "Orion" });
    this.send(UpdateScore, 1200);
    this.send(UpdateHealth, { health: 75 });
    this.send(ClientOrientation, { azimuth: 271.27, altitude: -12.5 });
  }

  /** @template T @param {import("earshot").Message<unknown, T>} type @param {T} value */
  send(type, value) {
    multicast(this, "toJava", Uint8Array.of(BY_ID.indexOf(type), ...type.encode(value)));
  }

  /** @param {Uint8Array} packet */
  toScript(packet) {
    const type = BY_ID[packet[0]];
    console.log(`script, ${type.name} ${JSON.stringify(type.decode(packet.subarray(1)))}`);
  }
}

new Client();
