// The socket to a room: getting a seat, keeping it through drops, following the room to another server, and
// saying why it was lost.
import { gameInfo } from "../game.js";
import { moveTo } from "./handover.js";
import { Mirror } from "./mirror.js";
import * as outbox from "./outbox.js";
import { hideNotice, showNotice } from "../ui/panels.js";
import { serverProblem } from "../ui/problems.js";
import { remember, seat } from "./seat.js";
import { findRoomElsewhere, setOtherServers } from "./servers.js";
import { settings } from "../settings.js";
import { encodePart, partsOf, version } from "./wire.js";

/** A closing status other than 1000, which would give the seat up. */
const KEEPS_THE_SEAT = 4000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 3000;
const CHECK_EVERY_MS = 3000;
/** Longer than a script may hang, so that the server can report a hung script first. */
const MAX_SILENT_CHECKS = 5;

/** For each cause of a Goodbye that ends the seat. @type {Record<string, string>} */
const HEADLINES = {
  FULL: "This room is full",
  KICKED: "You were kicked from the game",
  REPLACED: "You were replaced: your seat is now played from another window",
  BAD_INPUT: "The server refused what this page sent",
  OVER_LIMIT: "The server dropped this page",
  ENDED: "The game has ended",
  FAILED: "The game has stopped with an error",
  SHUTTING_DOWN: "The server has shut down",
  MOVED: "This room has moved",
};

/** @typedef {{ token: string, generation: number, lastTaken: number }} Welcome */

export class Connection {
  #name;
  #mirror = new Mirror();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Welcome | undefined} */
  #welcome;
  #hasSeat = false;
  /** Above 0 while the page is trying to get a seat back. */
  #retries = 0;
  #retryTimer = 0;
  #silentChecks = 0;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    setInterval(() => this.#checkForSilence(), CHECK_EVERY_MS);
  }

  open() {
    showNotice("Connecting…");
    this.#retries = 0;
    this.#connect();
  }

  #connect() {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + settings.socket);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#send("Hello", { version, name: this.#name, token: seat.token });
    socket.onmessage = ({ data }) => this.#read(new Uint8Array(data));
    socket.onclose = () => this.#onLost();
    this.#socket = socket;
    this.#silentChecks = 0;
  }

  /** @param {string} kind @param {object} fields */
  #send(kind, fields) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encodePart(kind, fields));
  }

  /** @param {Uint8Array} message */
  #read(message) {
    this.#silentChecks = 0;
    for (const [kind, part] of partsOf(message)) {
      if (kind === "Welcome") this.#onWelcome(part);
      else if (kind === "Goodbye") this.#onGoodbye(part);
      else if (kind === "Taken") outbox.confirmUpTo(part.number);
      else if (kind === "Servers") setOtherServers(part.addresses);
      else if (kind === "Problem") this.#onProblem(part.text);
      else if (kind === "Refresh") location.reload();
      else if (kind !== "Echo") this.#mirror.apply(kind, part);
    }
    this.#mirror.endMessage(() => this.#onSeated());
    if (this.#hasSeat) outbox.tellUndelivered();
  }

  /** @param {Welcome} welcome */
  #onWelcome(welcome) {
    outbox.closeOutbox(); // until the Reset says which signals this generation has
    if (welcome.token === seat.token) outbox.confirmUpTo(welcome.lastTaken);
    if (welcome.token !== this.#welcome?.token || welcome.generation !== this.#welcome.generation) {
      outbox.giveUpUnconfirmed();
      this.#mirror.clear();
    }
    this.#welcome = welcome;
    remember({ token: welcome.token });
  }

  /** @param {string} text */
  #onProblem(text) {
    serverProblem(text);
    if (text !== "" && !this.#hasSeat) showNotice("The game has not started", "It starts when its scripts load.");
  }

  #onSeated() {
    this.#hasSeat = true;
    this.#retries = 0;
    hideNotice();
    if (!settings.ownPage || document.title === "") document.title = gameInfo.title;
    const { generation, lastTaken } = /** @type {Welcome} */ (this.#welcome);
    outbox.openOutbox(this.#mirror.signals, lastTaken, (signal, args, number) =>
      this.#send("Input", { generation, signal, args, number }),
    );
  }

  /** @param {{ cause: string, reason: string, address?: string }} goodbye */
  #onGoodbye({ cause, reason, address = "" }) {
    if (cause === "TOO_SLOW" || cause === "UNAVAILABLE") return this.#onLost();
    if (cause === "MOVED" && /^https?:\/\//i.test(address)) return this.#move(address);
    this.#closeSocket();
    if (cause === "SHUTTING_DOWN") {
      showNotice(HEADLINES.SHUTTING_DOWN, "This page will join again as soon as it can.");
      return this.#retry();
    }
    this.#retries = 0;
    remember({ token: undefined });
    showNotice(HEADLINES[cause], reason, { label: "Join again", onClick: () => this.open() });
    outbox.giveUpUnconfirmed();
    outbox.tellUndelivered();
  }

  /** @param {string} address the room's page */
  async #move(address) {
    if (new URL(address).origin !== location.origin) {
      this.#closeSocket();
      this.#retries = 0;
      showNotice(HEADLINES.MOVED);
      await outbox.handOverOutbox((sends) => moveTo(address, { name: this.#name, token: seat.token, sends }));
    }
    this.#onLost();
  }

  #onLost() {
    this.#closeSocket();
    if (this.#retries === 0) {
      showNotice(this.#welcome ? "The connection was lost" : "The server cannot be reached", "Trying again…");
    }
    this.#retry();
  }

  #retry() {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#retries++, MAX_RETRY_MS);
    this.#retryTimer = setTimeout(() => this.#tryAgain(), delay * (0.75 + Math.random() / 2));
  }

  /** Looks for another server at the same time, since a connection to a frozen one takes long to fail. */
  async #tryAgain() {
    this.#connect();
    const elsewhere = await findRoomElsewhere();
    if (elsewhere !== undefined && this.#retries > 0) this.#move(elsewhere);
  }

  #closeSocket() {
    clearTimeout(this.#retryTimer);
    this.#hasSeat = false;
    outbox.closeOutbox();
    const socket = this.#socket;
    this.#socket = undefined;
    if (socket === undefined) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close(KEEPS_THE_SEAT);
  }

  /** A dead network closes no socket, and a page cannot see pings. Under `play`, a debugger may hold the game. */
  #checkForSilence() {
    if (this.#socket === undefined || settings.play) return;
    if (++this.#silentChecks > MAX_SILENT_CHECKS) this.#onLost();
    else if (this.#silentChecks === 2 && this.#hasSeat) this.#send("Echo", { number: 0 });
  }
}
