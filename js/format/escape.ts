// Users' text as text.

/**
 * What would move the cursor, break the line, reorder the text around it or not show at all. The two joiners and the
 * emoji selector are left out, since real words need them.
 */
export const INVISIBLE = /(?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;

/** Those, and the bracket that makes a command of `##[…]` in a CI log. */
const ACTIVE = new RegExp(String.raw`${INVISIBLE.source}|(?<=##(?:vso)?)\[`, "gu");

/** As JSON writes it, so a character past U+FFFF is two escapes. */
const escaped = (character: string) =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function visible(text: string): string {
  return text.replace(ACTIVE, escaped);
}

/** `JSON.stringify` escapes only the C0 controls. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(ACTIVE, (character) =>
    character === "\n" ? character : escaped(character),
  );
}
