//! The tile sets and word lists that rooms may name.

/// What games draw on besides their options. The default holds what is built in.
#[derive(Debug, Clone, Default)]
pub struct Library {}

impl Library {
    /// The values that the option `tiles` may take.
    pub fn tile_set_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// The values that the option `lexicon` may take.
    pub fn lexicon_names(&self) -> Vec<String> {
        Vec::new()
    }
}
