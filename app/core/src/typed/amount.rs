//! An amount to move a pool by, such as `7`, `+2d4` or `10 fire`.

use super::{Quantity, Unreadable, read};

/// The sign that an amount was typed with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Amount {
    pub direction: Option<Direction>,
    /// A number here is never negative.
    pub size: Quantity,
    /// In lower case.
    pub words: String,
}

impl Amount {
    /// A leading sign is for the whole amount, so `-2d6+3` takes off what `2d6+3` comes to.
    pub fn read(text: &str, is_whole: bool) -> Result<Self, Unreadable> {
        let text = text.trim();
        let (direction, size) = match (text.strip_prefix('+'), text.strip_prefix(['-', '−', '–'])) {
            (Some(size), _) => (Some(Direction::Up), size),
            (_, Some(size)) => (Some(Direction::Down), size),
            _ => (None, text),
        };
        let mut typed = read(size)?;
        if is_whole {
            typed = typed.whole()?;
        }
        match typed.quantity {
            Quantity::Number(value) if value < 0.0 => Err(Unreadable::BelowMinimum { value, min: 0.0 }),
            size => Ok(Self { direction, size, words: typed.words }),
        }
    }
}
