import { marked } from "marked";

/** What a Markdown parser makes of a page: the kinds of its tokens, its code spans and its other text. */
export function parsed(markdown) {
  const tokens = [];
  marked.walkTokens(marked.lexer(markdown), (token) => void tokens.push(token));
  const textOf = (kind) => tokens.filter(({ type, tokens }) => type === kind && !tokens).map(({ text }) => text);
  const kinds = [...new Set(tokens.map(({ type }) => type))].filter((type) => type !== "space").sort();
  return { kinds, code: textOf("codespan"), prose: textOf("text").join("") };
}
