//! The values of a module's configuration, which the lock and the manifest both hold.

/// A value of a module's configuration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigValue {
    /// A string.
    Text(String),
    /// An integer.
    Integer(i64),
    /// A boolean.
    Flag(bool),
}

/// A string in double quotes, so that `"1"` and `1` read differently.
impl std::fmt::Display for ConfigValue {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            ConfigValue::Text(text) => write!(f, "\"{text}\""),
            ConfigValue::Integer(integer) => integer.fmt(f),
            ConfigValue::Flag(flag) => flag.fmt(f),
        }
    }
}

impl Default for ConfigValue {
    fn default() -> ConfigValue {
        ConfigValue::Flag(false)
    }
}
