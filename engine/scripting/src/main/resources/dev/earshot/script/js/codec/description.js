// The form in which Java describes a message type that it has validated. Only types live here.

/**
 * @typedef {object} Description
 * @property {string} name safe to print
 * @property {number} limit the most bytes in a message
 * @property {boolean} frameBit whether a message starts with the bit that says if it has tails
 * @property {boolean} hasTail whether some composite ends in optional fields
 * @property {Node[]} nodes each refers to earlier ones by position, and the last is the whole message
 */

/**
 * @typedef {(Leaf | Range | OneOf | List | MapOf | Optional | Composite | Union) & { allowed: string }} Node
 * @typedef {"bool" | "i8" | "u8" | "i16" | "u16" | "i32" | "u32" | "i64" | "u64" | "f32" | "f64" | "string" | "bytes"
 *   | "uuid" | "custom"} LeafKind a custom leaf can be checked, as any object, but has no bytes here
 * @typedef {{ kind: LeafKind }} Leaf
 * @typedef {{ kind: "range", min: number, max: number, lowest: number, highest: number, scale: number, base: number,
 *   stride: number, last: number, bits: number }} Range
 *   value number `i` is `(base + i * stride) / scale`; numbers from `lowest` to `highest` fit
 * @typedef {{ kind: "oneOf", names: string[], bits: number }} OneOf `bits` is -1 if it can grow
 * @typedef {{ kind: "list", element: number, max: number, lengthBits: number, leastBits: number }} List
 *   `lengthBits` is -1 for a varint; `leastBits` is an element's
 * @typedef {{ kind: "map", key: number, value: number, max: number, lengthBits: number }} MapOf
 * @typedef {{ kind: "union", kinds: number, variants: number[] }} Union
 *   `kinds` is the oneOf of the variants' names, and each variant is a composite
 * @typedef {{ kind: "optional", value: number }} Optional
 * @typedef {{ kind: "composite", fields: Field[], leading: number }} Composite the other fields are its tail
 * @typedef {{ name: string, step: string, node: number }} Field `step` is the name as a path shows it
 */

export {};
