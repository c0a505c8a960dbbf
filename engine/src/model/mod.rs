//! The format's documents as types: what packs define, what a character file holds, and changes.
//!
//! Definitions are read as written. In a loaded [`Ruleset`](crate::Ruleset) their references
//! are qualified and their formulas compiled.

mod action;
mod aura;
mod bands;
mod change;
mod character;
mod choice;
mod content;
mod display;
mod effect;
mod field;
mod follow_up;
mod kept;
mod observed;
mod pack;
mod proposed;
mod rules;
mod situational;

pub use action::*;
pub use aura::*;
pub use bands::*;
pub use change::*;
pub use character::*;
pub use choice::*;
pub use content::*;
pub use display::*;
pub use effect::*;
pub use field::*;
pub use follow_up::*;
pub use kept::Kept;
pub use observed::*;
pub use pack::*;
pub use proposed::*;
pub use rules::*;
pub use situational::*;

/// Declares pack definitions. They all read and write the format's camel-case JSON, and a later
/// version of the format may add to any of them.
macro_rules! definitions {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

/// Declares the closed word lists of pack definitions.
macro_rules! keywords {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

use definitions;
use keywords;

fn yes() -> bool {
    true
}
