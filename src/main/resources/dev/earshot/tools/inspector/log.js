// The view of signals as they are sent, nested by cause.
import { element, span } from "./dom.js";

const MAX_ROWS = 600;
const MAX_NAMED_RECEIVERS = 12;
const MAX_INDENT = 12;
const ANSWERS = { answers: " answers ", changes: " changes it to ", vetoes: " vetoes" };

/**
 * @typedef {object} Line
 * @property {number} frame
 * @property {number} nesting
 * @property {"sends" | "posts" | "queues" | "asks" | "adjusts" | "proposes" | "hears" | keyof typeof ANSWERS} verb
 * @property {string} who
 * @property {string} signal
 * @property {string} args
 * @property {string} note
 */

export class Log {
  node = element("div", { className: "view log" });
  #frame = -1;

  /**
   * Follows the newest line, unless the reader has scrolled away from it.
   * @param {Line[]} lines @param {number} skipped
   */
  add(lines, skipped) {
    const { node } = this;
    const following = node.scrollHeight - node.scrollTop - node.clientHeight < 30;
    for (let i = 0; i < lines.length;) {
      let end = i + 1;
      while (lines[i].verb === "hears" && lines[end]?.verb === "hears" && lines[end].nesting === lines[i].nesting)
        end++;
      this.#addRow(lines.slice(i, end));
      i = end;
    }
    if (skipped > 0) this.remark(`${skipped} more were left out; narrow the filter`);
    while (node.childElementCount > MAX_ROWS) node.firstElementChild?.remove();
    if (following) this.toEnd();
  }

  toEnd() {
    this.node.scrollTop = this.node.scrollHeight;
  }

  /** @param {string} text */
  remark(text) {
    this.node.append(element("div", { className: "remark" }, text));
  }

  clear() {
    this.node.replaceChildren();
    this.#frame = -1;
  }

  /** @param {Line[]} lines one send, or calls that follow each other */
  #addRow(lines) {
    const [{ frame, nesting, verb, who, signal, args, note }] = lines;
    const event = element("div", { className: verb });
    event.style.setProperty("--nesting", String(Math.min(nesting, MAX_INDENT)));
    if (verb === "hears") {
      const names = lines.slice(0, MAX_NAMED_RECEIVERS).map((line) => line.who);
      const more = lines.length - names.length;
      event.append(span("faint", "to "), names.join(", "), span("faint", more > 0 ? ` and ${more} more` : ""));
    } else if (verb === "answers" || verb === "changes" || verb === "vetoes") {
      event.append(span("who", who), span("faint", ANSWERS[verb]), span("args", args));
    } else {
      event.append(span("who", who), span("faint", ` ${verb} `), span("signal", signal), span("args", `(${args})`));
      if (note) event.append(" ", span("note", note));
    }
    const first = frame !== this.#frame;
    this.#frame = frame;
    this.node.append(
      element("div", { className: first ? "row first" : "row" }, span("frame", first ? `${frame}` : ""), event),
    );
  }
}
