//! The one reader for numbers and dice that people type, in any box and on the command line.
//!
//! It is separate from the packs' formulas, where `*` on dice multiplies their count.

mod amount;
mod dice_term;
mod expression;
mod number_rule;
mod separators;
mod unreadable;

pub use amount::{Amount, Direction};
pub use expression::{Quantity, Typed, read, read_dice, read_plain_dice};
pub use number_rule::{NumberRule, Signs, Wanted};
pub use separators::write_number;
pub use unreadable::Unreadable;
