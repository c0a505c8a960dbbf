use std::fmt;

use super::write_number;
use crate::text::tr;

/// Why typed text can't be used. It is displayed in the user's language.
#[derive(Debug, Clone, PartialEq)]
pub enum Unreadable {
    /// The text, from the place where it stops making sense.
    Unexpected(String),
    Unfinished,
    /// Its separator might start the decimals or group the thousands.
    UnclearSeparator(String),
    /// The number after a minus sign, which might be a negative value or an amount to take off.
    UnclearMinus(String),
    DivisionByZero,
    /// Dice are multiplied by dice, or divided in a way that no roll can be.
    UnsupportedProduct,
    /// The box hands dice on to the game, which can only add them up.
    MultipliedDice,
    /// Dice where a number is needed and none can be thrown.
    NeedsThrowing,
    TooManyDice,
    TooLarge,
    NotWhole,
    BelowMinimum {
        value: f64,
        min: f64,
    },
    AboveMaximum {
        value: f64,
        max: f64,
    },
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unexpected(text) => tr!("typed-unexpected", text = text),
            Self::Unfinished => tr!("typed-unfinished"),
            Self::UnclearSeparator(text) => tr!("typed-unclear-separator", text = text),
            Self::UnclearMinus(number) => tr!("typed-unclear-minus", number = number),
            Self::DivisionByZero => tr!("typed-division-by-zero"),
            Self::UnsupportedProduct => tr!("typed-unsupported-product"),
            Self::MultipliedDice => tr!("typed-multiplied-dice"),
            Self::NeedsThrowing => tr!("typed-needs-throwing"),
            Self::TooManyDice => tr!("too-many-dice", max = sheaf_engine::limits::DICE_PER_ITEM.max),
            Self::TooLarge => tr!("typed-too-large"),
            Self::NotWhole => tr!("typed-not-whole"),
            Self::BelowMinimum { value, min } => {
                tr!("typed-below-minimum", value = write_number(*value), min = write_number(*min))
            }
            Self::AboveMaximum { value, max } => {
                tr!("typed-above-maximum", value = write_number(*value), max = write_number(*max))
            }
        })
    }
}
