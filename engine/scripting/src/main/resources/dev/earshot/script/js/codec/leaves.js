// The source text that tests, writes and reads each kind of leaf in a generated function. There, `v` is the value,
// `out` a Writer, `input` a Reader, and `n7` the node at position 7. Only numbers are ever spliced in.

/** @import { Leaf, LeafKind, OneOf, Range } from "./description.js" */

/**
 * @typedef {{ fits: string, write: string, read: string, rounded?: string }} LeafSource
 *   `rounded` is what reading gives for a `v` that fits, if that may be another number
 */

const NUMBER = 'typeof v === "number"';
const BIGINT = 'typeof v === "bigint"';

/** The least number that rounds to a 32-bit float's infinity. */
const F32_OVERFLOW = 2 ** 128 - 2 ** 103;

/** @type {Record<LeafKind, LeafSource>} */
const LEAVES = {
  bool: { fits: 'typeof v === "boolean"', write: "out.bool(v)", read: "input.bool()" },
  i8: { fits: `${NUMBER} && v << 24 >> 24 === v`, write: "out.fixed8(v)", read: "input.u8() << 24 >> 24" },
  u8: { fits: `${NUMBER} && (v & 0xff) === v`, write: "out.fixed8(v)", read: "input.u8()" },
  i16: { fits: `${NUMBER} && v << 16 >> 16 === v`, write: "out.fixed16(v)", read: "input.u16() << 16 >> 16" },
  u16: { fits: `${NUMBER} && (v & 0xffff) === v`, write: "out.fixed16(v)", read: "input.u16()" },
  i32: { fits: `${NUMBER} && (v | 0) === v`, write: "out.varint((v << 1) ^ (v >> 31))", read: "input.i32()" },
  u32: { fits: `${NUMBER} && v >>> 0 === v`, write: "out.varint(v)", read: "input.u32()" },
  i64: {
    fits: `${BIGINT} && BigInt.asIntN(64, v) === v`,
    write: "out.bigVarint((v << 1n) ^ (v >> 63n))",
    read: "input.i64()",
  },
  u64: { fits: `${BIGINT} && BigInt.asUintN(64, v) === v`, write: "out.bigVarint(v)", read: "input.u64()" },
  f32: {
    fits: `${NUMBER} && ((v < ${F32_OVERFLOW} && v > -${F32_OVERFLOW}) || v - v !== 0)`,
    write: "out.f32(v)",
    read: "input.f32()",
    rounded: "Math.fround(v)",
  },
  f64: { fits: NUMBER, write: "out.f64(v)", read: "input.f64()" },
  string: { fits: 'typeof v === "string"', write: "writeString(out, v)", read: "readString(input)" },
  bytes: { fits: "v instanceof Uint8Array", write: "out.block(v)", read: "input.block()" },
  uuid: { fits: "isUuid(v)", write: "writeUuid(out, v)", read: "readUuid(input)" },
  custom: { fits: "Object(v) === v", write: "javaOnly()", read: "javaOnly()" },
};

/**
 * @param {Leaf | Range | OneOf} node
 * @param {number} position
 * @returns {LeafSource}
 */
export function leafSource(node, position) {
  if (node.kind === "oneOf") {
    const index = `n${position}.positions.get(v)`;
    const [bits, last] = [literal(node.bits), node.names.length - 1];
    return {
      fits: `n${position}.positions.has(v)`,
      write: node.bits < 0 ? `out.gap(${index})` : `out.bits(${index}, ${bits})`,
      read: `n${position}.names[${node.bits < 0 ? `input.position(${last})` : `input.index(${bits}, ${last})`}]`,
    };
  }
  if (node.kind !== "range") return LEAVES[node.kind];
  const { max, lowest, highest, scale, base, stride, last, bits } = node;
  const nearest = `Math.round((v * ${literal(scale)} - ${literal(base)}) / ${literal(stride)})`;
  const index = `Math.max(0, Math.min(${literal(last)}, ${nearest}))`;
  /** @param {string} step */
  const valueAt = (step) =>
    `Math.min(${literal(max)}, (${literal(base)} + ${step} * ${literal(stride)}) / ${literal(scale)})`;
  return {
    fits: `${NUMBER} && v >= ${literal(lowest)} && v <= ${literal(highest)}`,
    write: `out.wideBits(${index}, ${literal(bits)})`,
    read: valueAt(`input.index(${literal(bits)}, ${literal(last)})`),
    rounded: valueAt(index),
  };
}

/** @param {number} number */
export function literal(number) {
  return `(${Number(number)})`;
}
