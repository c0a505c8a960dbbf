//! Dice values and the rules for rolling them. Faces come from a [`DiceSource`].

mod notation;
mod odds;
mod roll;
mod sum;

pub(crate) use notation::write_modifiers;
pub use notation::{Compare, Dice, Die, Modifier, ModifierKind, Sides, Term};
pub use odds::Odds;
pub(crate) use odds::{Detail, Throw, odds};
pub use roll::{DiceSource, Face, Faces, Rolled, RolledTerm};
pub(crate) use sum::scale;
pub use sum::{DiceSum, Scaled};
