//! Cards: a player's own rolls, modifiers and counters. Nothing here touches a file.
//!
//! A card is its YAML text. [`Card::read`] gives it types, a [`Deck`] joins a character's cards to each other and to
//! its pack, and a change is written back into the text.

mod deck;
mod effects;
mod error;
mod events;
mod formula;
mod index;
mod model;
mod pack;
mod parse;
mod plan;
mod read;
pub(crate) mod renaming;
pub mod source;

pub use deck::{Deck, Supply, Vitals};
pub use effects::Line;
pub use error::CardError;
pub use formula::{Amount, Formula, Landed, Names};
pub use model::*;
pub use plan::{Due, Plan, RollAt};

/// What names and categories are compared by.
pub fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

pub fn is_same(name: &str, other: &str) -> bool {
    if name.is_ascii() && other.is_ascii() {
        return name.trim().eq_ignore_ascii_case(other.trim());
    }
    folded(name) == folded(other)
}
