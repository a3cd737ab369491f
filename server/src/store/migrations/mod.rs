//! The stored formats. A released migration is never edited: add the next one.

/// The step from one format to the next. Only the log needs a part for each database.
pub(super) struct Migration {
    /// Runs on both, first.
    pub(super) shared: &'static str,
    pub(super) sqlite: &'static str,
    pub(super) postgres: &'static str,
}

/// Migration `n` takes format `n` to `n + 1`.
pub(super) const MIGRATIONS: &[Migration] = &[
    Migration {
        shared: "",
        sqlite: include_str!("../sqlite/v1.sql"),
        postgres: include_str!("../postgres/v1.sql"),
    },
    Migration {
        shared: include_str!("v2.sql"),
        sqlite: include_str!("../sqlite/v2.sql"),
        postgres: include_str!("../postgres/v2.sql"),
    },
    Migration {
        shared: include_str!("v3.sql"),
        sqlite: include_str!("../sqlite/v3.sql"),
        postgres: include_str!("../postgres/v3.sql"),
    },
    Migration { shared: include_str!("v4.sql"), sqlite: "", postgres: "" },
    Migration { shared: "", sqlite: "", postgres: include_str!("../postgres/v5.sql") },
];
