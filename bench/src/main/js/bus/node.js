// Times a case on Node.js, where there is no game to run its frames.

/** @import { Case } from "../harness.js" */

const WARM_UP_MILLIS = 300;
const SAMPLE_MILLIS = 50;

/**
 * Prints each sample's nanoseconds for an operation.
 * @param {(size: number) => Case} makeCase @param {number} size @param {number} batch @param {number} samples
 */
export function time(makeCase, size, batch, samples) {
  const { operation, check } = makeCase(size);
  const clock = Reflect.get(globalThis, "performance");
  let operations = 0;
  function frame() {
    for (let index = 0; index < batch; index++) operation(index);
    operations += batch;
  }
  /** @param {number} millis */
  function sample(millis) {
    const [start, before] = [clock.now(), operations];
    while (clock.now() - start < millis) frame();
    return ((clock.now() - start) * 1e6) / (operations - before);
  }
  sample(WARM_UP_MILLIS);
  const nanos = Array.from({ length: samples }, () => sample(SAMPLE_MILLIS));
  check(operations);
  console.log(nanos.join(" "));
}
