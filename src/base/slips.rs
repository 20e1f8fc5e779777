//! What editors, keyboards and merges do to a hand-written JSON, TOML or Cedar file.

/// How far from a syntax error its cause is looked for, in characters of its line.
const REACH: usize = 80;

/// Help for the syntax error at `offset`, if its line shows such a slip.
pub(crate) fn help_at(text: &str, offset: usize) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(offset)?;
    let line = text.get(before.rfind('\n').map_or(0, |end| end + 1)..)?;
    if line.starts_with("```") {
        return Some("this is a Markdown fence; keep only what is inside it");
    }
    if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.starts_with(marker)) {
        return Some("this is a merge conflict marker");
    }
    if text.bytes().take(2).any(|byte| byte == 0) {
        return Some("the file has NUL bytes, as when it is saved as UTF-16; save it as UTF-8");
    }
    // A parser notices a quote that does not close, or a space inside a key, only later.
    let earlier: String = before.chars().rev().take(REACH).take_while(|&c| c != '\n').collect();
    let is_prose = earlier.contains('“') && earlier.contains('”');
    after.chars().take(1).chain(earlier.chars().filter(|_| !is_prose)).find_map(help_on)
}

fn help_on(character: char) -> Option<&'static str> {
    Some(match character {
        '“' | '”' | '„' | '‘' => "there is a typographic quote; type the straight one, \"",
        '\u{A0}' | '\u{202F}' | '\u{3000}' => "there is a non-ASCII space; type a plain one",
        '：' | '，' | '＝' | '｛' | '｝' | '［' | '］' => "there is full-width punctuation; type its ASCII form",
        '\u{200B}' | '\u{FEFF}' | '\u{1A}' => "there is an invisible character; remove it",
        _ => return None,
    })
}
