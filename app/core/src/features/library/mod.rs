//! The characters and tables that save themselves: listing, adding and deleting them, their backups and their conflict copies.

mod adding;
mod backups;
mod bin;
mod commands;
mod conflict_copies;
mod list;
mod moving;
mod summary;

pub(crate) use adding::{keep_as_copy, named_copy};
pub use backups::{Earlier, age_in_words};
pub(crate) use backups::{back_up, offer_good_version, supersede};
pub(crate) use bin::delete;
pub use commands::LibraryCommand;
pub(crate) use commands::perform;
pub(crate) use conflict_copies::compare;
pub use conflict_copies::{Choice, Comparison, Side};
pub(crate) use list::LibraryList;
pub(crate) use moving::follow_settings;
pub use summary::{Search, Summary};
