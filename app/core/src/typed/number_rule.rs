//! What typing over a number makes of it.

use sheaf_engine::dice::DiceSum;
use sheaf_engine::model::Bounds;

use super::{Quantity, Unreadable, read, write_number};
use crate::text::{dice_in_words, tr};

/// What a leading `+` or `-` means. In every box, `+=2` and `-=2` change the number and `=2` sets it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    /// They add and take off, since the number is never negative.
    Change,
    /// They are the number's own, as a modifier's are.
    Own,
    /// A plus adds. A minus could mean either, so the user is asked which.
    Unclear,
}

/// The number that a box holds, and what it may become.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NumberRule {
    pub current: f64,
    pub is_whole: bool,
    pub bounds: Bounds,
    pub signs: Signs,
}

/// A number's new value.
#[derive(Debug, Clone, PartialEq)]
pub enum Wanted {
    Number(f64),
    /// The dice are yet to be thrown, and their total is added to `base`.
    Thrown {
        base: f64,
        dice: DiceSum,
    },
}

impl NumberRule {
    /// For a number that is shown without a sign.
    pub fn new(current: f64, is_whole: bool, bounds: Bounds) -> Self {
        let signs = if bounds.min.is_some_and(|min| min >= 0.0) { Signs::Change } else { Signs::Unclear };
        Self { current, is_whole, bounds, signs }
    }

    /// For a count from zero.
    pub fn count(current: f64, max: Option<f64>) -> Self {
        Self::new(current, true, Bounds { min: Some(0.0), max })
    }

    /// For a number that is shown with its sign, if it can have one.
    pub fn signed(self) -> Self {
        if self.signs == Signs::Unclear { Self { signs: Signs::Own, ..self } } else { self }
    }

    /// The text to read, and whether its result is added to the number.
    fn expression(&self, text: &str) -> Result<(String, bool), Unreadable> {
        let text = text.trim().replace(['−', '–'], "-");
        if let Some(absolute) = text.strip_prefix('=') {
            return Ok((absolute.into(), false));
        }
        if text.starts_with("+=") || text.starts_with("-=") {
            return Ok((text.replacen('=', "", 1), true));
        }
        if text.starts_with(['*', '×', '/', '÷']) {
            return Ok((format!("{}{text}", write_number(self.current)), false));
        }
        let is_relative = match (text.chars().next(), self.signs) {
            (Some('+' | '-'), Signs::Change) | (Some('+'), Signs::Unclear) => true,
            (Some('-'), Signs::Unclear) if self.current != 0.0 => {
                read(&text)?;
                return Err(Unreadable::UnclearMinus(text[1..].trim().into()));
            }
            _ => false,
        };
        Ok((text, is_relative))
    }

    pub fn read(&self, text: &str) -> Result<Wanted, Unreadable> {
        let (expression, is_relative) = self.expression(text)?;
        let mut typed = read(&expression)?.without_words()?;
        if self.is_whole {
            typed = typed.whole()?;
        }
        let base = if is_relative { self.current } else { 0.0 };
        let value = match typed.quantity {
            Quantity::Dice(dice) => return Ok(Wanted::Thrown { base, dice }),
            Quantity::Number(number) => base + number,
        };
        match (self.bounds.min, self.bounds.max) {
            (Some(min), _) if value < min => Err(Unreadable::BelowMinimum { value, min }),
            (_, Some(max)) if value > max => Err(Unreadable::AboveMaximum { value, max }),
            _ => Ok(Wanted::Number(value)),
        }
    }

    /// What was understood, in words. Nothing where the text is just the new number.
    pub fn echo(&self, text: &str, wanted: &Wanted) -> String {
        match wanted {
            Wanted::Number(number) if write_number(*number) == text.trim() => String::new(),
            Wanted::Number(number) => {
                tr!("typed-becomes", from = write_number(self.current), to = write_number(*number))
            }
            Wanted::Thrown { base: 0.0, dice } => tr!("typed-rolls", dice = dice_in_words(dice)),
            Wanted::Thrown { base, dice } => {
                tr!("typed-rolls-onto", dice = dice_in_words(dice), base = write_number(*base))
            }
        }
    }
}
