// The module that the server makes of the protocol's Java records.
export const version: number;
export const kinds: import("/earshot/codec/description.js").Description[];
