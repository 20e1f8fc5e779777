// Users' text as text.

/**
 * What would move the cursor, break the line, reorder the text around it or not show at all; and the bracket that makes
 * a command of `##[…]` in a CI log.
 */
const ACTIVE = /[\p{Cc}\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]|(?<=##(?:vso)?)\[/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function visible(text: string): string {
  return text.replace(ACTIVE, escaped);
}

/** `JSON.stringify` leaves the C1 controls and the bidi marks as they are. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(ACTIVE, (character) =>
    character === "\n" ? character : escaped(character),
  );
}
