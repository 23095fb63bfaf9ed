// The components that every game has, unless it defines its own of the same name.
import { check, rules } from "../common/checks.js";
import { defineUnlessHidden } from "./components.js";
import { multicast } from "../sends/delivery.js";
import { answerChecks, signalNamed } from "../sends/channels.js";
import { adjust } from "../sends/questions.js";
import { bus } from "../ports.js";
import { LABEL } from "../values/inspect.js";
import { warnOfExtra } from "../errors/extra-arguments.js";
import { warnOfTypos } from "../errors/typos.js";
import { list, oneOf, optional } from "../values/types.js";

const AMOUNT = { allowed: "a number, 0 or more", test: (/** @type {unknown} */ n) => typeof n === "number" && n >= 0 };
const POINTS = { allowed: "a number above 0", test: (/** @type {unknown} */ n) => typeof n === "number" && n > 0 };
const MAXIMUM = rules.nonNegative;

const DAMAGE = "earshot:damage";
answerChecks.set(DAMAGE, (answer) => void check(`the answer to "${DAMAGE}"`, answer, rules.number));

/** @type {(health: Health) => object} */
let pointsOf;

/** What a snapshot needs of `Health`, whose fields are private. */
export const savedHealth = {
  /** @type {(component: object) => boolean} */
  is: () => false,
  /** @type {(health: any) => object} */
  fields: () => ({}),
  /** Takes its own three out of `fields`, and sends no signal. @type {(health: any, fields: any) => any} */
  load: () => ({}),
  /** @param {object} prototype */
  isPrototype: (prototype) => prototype === Health.prototype,
  /** @param {object} entity */
  blank: (entity) => new Health(entity, { maxhealth: 0 }),
};

class Health {
  #entity;
  #points;
  #died = false;

  static {
    pointsOf = (health) => health.#points;
    savedHealth.is = (component) => #points in component;
    savedHealth.fields = (health) => {
      const { current, max } = health.#points;
      return { current, max, died: health.#died, ...health };
    };
    savedHealth.load = (health, { current, max, died, ...others }) => {
      health.#points.max = check("restore: Health.max", max, MAXIMUM);
      health.#points.current = Math.min(check("restore: Health.current", current, MAXIMUM), max);
      health.#died = check("restore: Health.died", died, rules.boolean);
      return others;
    };
  }

  /** @param {object} entity @param {{ maxhealth: number }} params */
  constructor(entity, { maxhealth }) {
    this.#entity = entity;
    this.#points = { current: maxhealth, max: maxhealth };
  }

  get current() {
    return this.#points.current;
  }

  set current(value) {
    this.#change(check("Health.current", value, rules.number), this.#points.max);
  }

  get max() {
    return this.#points.max;
  }

  set max(value) {
    this.#change(this.#points.current, check("Health.max", value, MAXIMUM));
  }

  /** @param {number} amount @param {unknown} [source] @param {unknown} [extra] */
  damage(amount, source, extra) {
    if (extra !== undefined) warnOfExtra("Health.damage", "an amount and a source", extra);
    check("Health.damage: the amount", amount, AMOUNT);
    if (bus.isReceived(signalNamed("adjust", DAMAGE).channel)) {
      amount = Math.max(adjust(this.#entity, DAMAGE, amount, source), 0);
    }
    this.#change(this.#points.current - amount, this.#points.max, source);
  }

  /** @param {number} amount @param {unknown} [extra] */
  heal(amount, extra) {
    if (extra !== undefined) warnOfExtra("Health.heal", "an amount, and no source", extra);
    this.#change(this.#points.current + check("Health.heal: the amount", amount, AMOUNT), this.#points.max);
  }

  /** Sets the points, and lets it die again. @param {number} [points] */
  revive(points = this.#points.max) {
    check("Health.revive: the points", points, POINTS);
    this.#died = false;
    this.#change(points, this.#points.max);
  }

  /** @param {number} wanted @param {number} max @param {unknown} [source] */
  #change(wanted, max, source) {
    const current = Math.min(Math.max(wanted, 0), max);
    if (current === this.#points.current && max === this.#points.max) return;
    // Decided before any signal is sent, so that a receiver that changes the health cannot cause a second death.
    const dies = current === 0 && this.#points.current > 0 && !this.#died;
    this.#points.current = current;
    this.#points.max = max;
    this.#died ||= dies;
    multicast(this.#entity, "healthChanged", current, max);
    if (dies) multicast(this.#entity, "died", source);
  }

  get [LABEL]() {
    return `Health ${this.#points.current}/${this.#points.max}`;
  }
}

class Position {
  /** @param {object} _entity @param {Record<"x" | "y" | "angle", number>} params */
  constructor(_entity, { x, y, angle }) {
    this.x = check("Position.x", x, rules.finite);
    this.y = check("Position.y", y, rules.finite);
    this.angle = check("Position.angle", angle, rules.finite);
  }
}

class Look {
  /** @param {object} _entity @param {Record<string, unknown>} params */
  constructor(_entity, { shape, points, image, color, size, height, layer, visible }) {
    this.shape = shape;
    this.points = points;
    this.image = image;
    this.color = color;
    this.size = size;
    this.height = height;
    this.layer = layer;
    this.visible = visible;
  }
}

class Label {
  /** @param {object} _entity @param {Record<string, unknown>} params */
  constructor(_entity, { text, color, size, align }) {
    this.text = text;
    this.color = color;
    this.size = size;
    this.align = align;
  }
}

/**
 * Defines a component whose fields are its params. The page draws them, so a number that is not finite is a fault.
 * @param {Function} type @param {object} params @param {object} defaults
 * @param {Record<string, string>} aliases as for `warnOfTypos` @param {import("./components.js").Rule} [rule]
 */
function defineDrawn(type, params, defaults, aliases, rule) {
  warnOfTypos(type, type.name, Object.keys(params), aliases);
  defineUnlessHidden(type.name, type, { params, defaults, replicate: params, finite: true }, rule);
}

export function defineBuiltIns() {
  const points = { current: "f64", max: "f64" };
  warnOfTypos(Health, "Health", Object.keys(points), { maxhealth: "max" });
  defineUnlessHidden(
    "Health",
    Health,
    { params: { maxhealth: "f64" }, replicate: points, fieldsOf: pointsOf },
    ({ maxhealth }) =>
      MAXIMUM.test(maxhealth) ? undefined : `Health.maxhealth is ${maxhealth}; allowed: ${MAXIMUM.allowed}`,
  );
  defineDrawn(Position, { x: "f32", y: "f32", angle: "f32" }, { x: 0, y: 0, angle: 0 }, { rotation: "angle" });
  defineDrawn(
    Look,
    {
      shape: oneOf("circle", "box", "triangle", "polygon"),
      color: "string",
      size: "f32",
      layer: "i32",
      visible: "bool",
      points: optional(list("vec2")),
      image: optional("string"),
      height: optional("f32"),
    },
    { shape: "circle", color: "white", size: 20, layer: 0, visible: true },
    { radius: "size", width: "size" },
    ({ shape, points }) =>
      shape === "polygon" && points === undefined ? `Look.shape is "polygon", which needs points` : undefined,
  );
  defineDrawn(
    Label,
    { text: "string", color: "string", size: "f32", align: oneOf("left", "center", "right") },
    { text: "", color: "white", size: 16, align: "center" },
    { fontsize: "size" },
  );
}
