// Replaces all that would differ between two runs with one seed: randomness, the clock, and inexact mathematics.
import { loop, math } from "./ports.js";

/** @param {object} target @param {Record<string, unknown>} members */
export function replace(target, members) {
  for (const [name, value] of Object.entries(members)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true, enumerable: false });
  }
}

const { abs, round, sign, sqrt, LN2, LOG2E } = Math;
/** Beyond this, adding 1 to a number's square changes nothing. */
const HUGE = 2 ** 28;

/** @type {Record<string, (...numbers: number[]) => number>} */
const strict = {
  random: () => loop.random(),
  acos: (x) => math.acos(+x),
  asin: (x) => math.asin(+x),
  atan: (x) => math.atan(+x),
  atan2: (y, x) => math.atan2(+y, +x),
  cbrt: (x) => math.cbrt(+x),
  cos: (x) => math.cos(+x),
  cosh: (x) => math.cosh(+x),
  exp: (x) => math.exp(+x),
  expm1: (x) => math.expm1(+x),
  log: (x) => math.log(+x),
  log10: (x) => math.log10(+x),
  log1p: (x) => math.log1p(+x),
  pow: (base, exponent) => math.pow(+base, +exponent),
  sin: (x) => math.sin(+x),
  sinh: (x) => math.sinh(+x),
  tan: (x) => math.tan(+x),
  tanh: (x) => math.tanh(+x),
  // StrictMath has none of these four.
  log2(x) {
    const near = math.log(+x) * LOG2E;
    return math.pow(2, round(near)) === +x ? round(near) : near;
  },
  asinh(x) {
    const size = abs(x);
    if (size > HUGE) return sign(x) * (math.log(size) + LN2);
    return sign(x) * math.log1p(size + (size * size) / (1 + sqrt(1 + size * size)));
  },
  acosh(x) {
    if (!(x >= 1)) return NaN;
    return x > HUGE ? math.log(+x) + LN2 : math.log1p(x - 1 + sqrt((x - 1) * (+x + 1)));
  },
  atanh: (x) => sign(x) * 0.5 * math.log1p((2 * abs(x)) / (1 - abs(x))),
};
replace(Math, strict);

export const EPOCH = Date.UTC(2000, 0, 1);
const now = () => EPOCH + round(loop.time() * 1000);

const GameDate = new Proxy(Date, {
  apply: (RealDate) => new RealDate(now()).toString(),
  construct: (RealDate, args, subclass) => Reflect.construct(RealDate, args.length === 0 ? [now()] : args, subclass),
});
replace(Date, { now });
replace(Date.prototype, { constructor: GameDate });
replace(globalThis, { Date: GameDate });

const formats = Intl.DateTimeFormat.prototype;
const realFormat = /** @type {() => (date: unknown) => string} */ (
  Object.getOwnPropertyDescriptor(formats, "format")?.get
);
const realFormatToParts = formats.formatToParts;
Object.defineProperty(formats, "format", {
  get() {
    const format = realFormat.call(this);
    return (date = now()) => format(date);
  },
});
replace(formats, {
  formatToParts(date = now()) {
    return realFormatToParts.call(this, date);
  },
});
