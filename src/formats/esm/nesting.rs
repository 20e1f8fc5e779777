//! What brackets would cost a parser that recurses and backtracks.

/// How the brackets of a module nest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Nesting {
    /// The most that are open at once.
    pub depth: usize,
    /// Bytes in parentheses that begin like an arrow function's parameters, counted for each such pair around them. A
    /// parser reads them again on finding no arrow.
    pub reread_bytes: u64,
}

impl Nesting {
    /// Counts what lies between a pair of parentheses where an operand may start.
    pub(super) fn add_group(&mut self, inside: &[u8]) {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || byte.is_ascii_whitespace() || b"_$,.".contains(byte);
        let rest = inside.get(inside.iter().take_while(|byte| is_plain(byte)).count()..).unwrap_or_default();
        // Only a default value or a pattern leads on to an expression. Anything unusual might hide one.
        if let [b'=', b'=' | b'>', ..] = rest {
            return;
        }
        if let [b'=' | b'{' | b'[' | b'/' | b'\\' | b'@' | 0x0B | 0x80.., ..] = rest {
            self.reread_bytes += inside.len() as u64;
        }
    }
}
