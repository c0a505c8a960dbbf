//! The characters and tables that save themselves: listing, adding and deleting them, their backups and their conflict copies.

pub(crate) mod backups;
mod commands;
pub(crate) mod conflict_copies;
mod listing;
pub(crate) mod summary;

pub use backups::{Earlier, age_in_words};
pub use conflict_copies::{Choice, Comparison, Side};
pub use summary::{Search, Summary};
