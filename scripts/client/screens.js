import { multicast, receive } from "earshot";
import { figure, find, make } from "./dom.js";

const HEADLINE_MS = 2200;

/** The words over the field: the title, the headlines and the end. style.css picks them by the phase. */
export class Screens {
  constructor() {
    receive(this, 0, "phaseChanged");
    receive(this, 0, "highScores");
    receive(this, 0, "headline");
    receive(this, 0, "levelBegan", (number, name) => this.headline(`Level ${number}\n${name}`, false));
    find("#bomb").onpointerdown = (event) => {
      event.preventDefault();
      multicast(this, "key", "KeyB", true);
      multicast(this, "key", "KeyB", false);
    };
  }

  /** @param {string} phase */
  phaseChanged(phase) {
    document.body.dataset.phase = phase;
    if (phase !== "playing") find("#headline").textContent = "";
  }

  /** @param {{ name: string, points: number }[]} best */
  highScores(best) {
    const rows = best.map(({ name, points }) => make("li", "", make("span", "name", name), figure(points)));
    find("#best ol").replaceChildren(...rows);
  }

  /**
   * @param {string} words
   * @param {boolean} alarming
   */
  headline(words, alarming) {
    const element = find("#headline");
    element.textContent = words;
    element.classList.toggle("alarming", alarming);
    element.animate({ opacity: [0, 1, 1, 1, 1, 0], scale: [0.92, 1.04] }, HEADLINE_MS);
  }
}
