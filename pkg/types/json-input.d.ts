/** JSON text, its UTF-8 bytes, or a parsed value. A string is always taken for text. */
export type JsonInput = string | Uint8Array | object | number | boolean | null;
