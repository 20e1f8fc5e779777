//! The limits on the text of the app's schema.

use crate::engine::tokens::Tokens;
use crate::engine::wording::Excess;
use crate::limits::{MAX_CEDAR_NESTING, MAX_SCHEMA_BYTES, MAX_SCHEMA_DECLARATION_TOKENS, MAX_SCHEMA_TOKENS};

pub(super) fn scan(text: &str) -> Result<(), Excess> {
    if text.len() > MAX_SCHEMA_BYTES {
        return Err(Excess::new("the schema is larger than", MAX_SCHEMA_BYTES, "bytes"));
    }
    // The commas on the level of a `;` part the names of its declaration, and Cedar copies the body for each.
    let mut commas = 0;
    let mut outer_commas = Vec::new();
    let mut declaration_tokens = 0;
    let mut total_tokens = 0;
    for token in Tokens::new(text) {
        let token = token?;
        declaration_tokens += 1;
        if declaration_tokens > MAX_SCHEMA_DECLARATION_TOKENS {
            let excess = Excess::new("a declaration has more than", MAX_SCHEMA_DECLARATION_TOKENS, "tokens");
            return Err(excess.at(token.range));
        }
        match token.text {
            "{" | "[" | "(" | "<" if outer_commas.len() == MAX_CEDAR_NESTING => return Err(token.too_deeply_nested()),
            "{" | "[" | "(" | "<" => outer_commas.push(std::mem::take(&mut commas)),
            "}" | "]" | ")" | ">" => commas = outer_commas.pop().unwrap_or(commas),
            "," => commas += 1,
            ";" => {
                total_tokens += (commas + 1) * (declaration_tokens - 2 * commas.min(declaration_tokens / 2));
                (commas, declaration_tokens) = (0, 0);
                if total_tokens > MAX_SCHEMA_TOKENS {
                    return Err(Excess::new("the schema has more than", MAX_SCHEMA_TOKENS, "tokens")
                        .at(token.range)
                        .with_help("a declaration counts once for each name that it declares"));
                }
            }
            _ => {}
        }
    }
    Ok(())
}
