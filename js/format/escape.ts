// Users' text as text.

/**
 * What would move the cursor, break the line, reorder the text around it or not show at all. The two joiners and the
 * emoji selector are left out, since real words need them.
 */
export const INVISIBLE = /(?!\u200C|\u200D|\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;

/** The invisible characters, and the bracket of `##[…]`, which a CI log would take for a command. */
const UNSAFE = new RegExp(String.raw`${INVISIBLE.source}|(?<=##(?:vso)?)\[`, "gu");

/** As JSON writes it, so a character past U+FFFF is two escapes. */
const escaped = (character: string) =>
  character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function visible(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** `JSON.stringify` escapes only the C0 controls. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(UNSAFE, (character) =>
    character === "\n" ? character : escaped(character),
  );
}
