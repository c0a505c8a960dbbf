//! Arithmetic over numbers and dice, with any words after it.

use sheaf_engine::dice::{Dice, DiceSum};
use sheaf_engine::formula::Value;
use sheaf_engine::limits::DICE_PER_ITEM;

use super::separators::{number_length, read_number};
use super::{Unreadable, dice_term};

/// Far above any number in play, and far below where whole numbers lose their precision.
const LARGEST: f64 = 1e15;
const MOST_NESTING: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub enum Quantity {
    Number(f64),
    Dice(DiceSum),
}

/// What some text says.
#[derive(Debug, Clone, PartialEq)]
pub struct Typed {
    pub quantity: Quantity,
    /// What follows it, in lower case, such as a kind of damage.
    pub words: String,
    /// Whether a fraction in it comes from dividing, as opposed to being typed.
    is_divided: bool,
}

impl Typed {
    pub fn without_words(self) -> Result<Self, Unreadable> {
        if self.words.is_empty() { Ok(self) } else { Err(Unreadable::Unexpected(self.words)) }
    }

    /// For a place that takes whole numbers. What a division leaves over is dropped, as games do.
    pub fn whole(mut self) -> Result<Self, Unreadable> {
        if let Quantity::Number(number) = &mut self.quantity {
            if number.fract() != 0.0 && !self.is_divided {
                return Err(Unreadable::NotWhole);
            }
            *number = number.trunc() + 0.0;
        }
        Ok(self)
    }
}

impl Quantity {
    fn into_dice(self) -> Result<DiceSum, Unreadable> {
        match self {
            Self::Dice(dice) => Ok(dice),
            Self::Number(number) if number.fract() == 0.0 => Ok(Dice { terms: Vec::new(), flat: number as i64 }.into()),
            Self::Number(_) => Err(Unreadable::NotWhole),
        }
    }

    fn plus(self, other: Self) -> Result<Self, Unreadable> {
        match (self, other) {
            (Self::Number(left), Self::Number(right)) => Self::Number(left + right).checked(),
            (left, right) => Self::Dice(left.into_dice()?.plus(right.into_dice()?)).checked(),
        }
    }

    fn times(self, other: Self) -> Result<Self, Unreadable> {
        match (self, other) {
            (Self::Number(left), Self::Number(right)) => Self::Number(left * right).checked(),
            (Self::Dice(dice), Self::Number(factor)) | (Self::Number(factor), Self::Dice(dice)) => {
                Self::Dice(dice.times(factor).ok_or(Unreadable::UnsupportedProduct)?).checked()
            }
            (Self::Dice(_), Self::Dice(_)) => Err(Unreadable::UnsupportedProduct),
        }
    }

    fn divided_by(self, other: Self) -> Result<Self, Unreadable> {
        match (self, other) {
            (_, Self::Number(0.0)) => Err(Unreadable::DivisionByZero),
            (Self::Number(left), Self::Number(right)) => Self::Number(left / right).checked(),
            (dice, Self::Number(divisor)) => dice.times(Self::Number(1.0 / divisor)),
            (_, Self::Dice(_)) => Err(Unreadable::UnsupportedProduct),
        }
    }

    fn negated(self) -> Result<Self, Unreadable> {
        self.times(Self::Number(-1.0))
    }

    fn checked(self) -> Result<Self, Unreadable> {
        let size = match &self {
            Self::Number(number) => number.abs(),
            Self::Dice(dice) => dice.greatest_size(),
        };
        if size < LARGEST { Ok(self) } else { Err(Unreadable::TooLarge) }
    }
}

struct Parser {
    text: Vec<char>,
    position: usize,
    nesting: usize,
    is_divided: bool,
}

impl Parser {
    /// What is still to be read, after any spaces.
    fn rest(&mut self) -> &[char] {
        self.position += self.text[self.position..].iter().take_while(|letter| letter.is_whitespace()).count();
        &self.text[self.position..]
    }

    fn takes(&mut self, signs: &str) -> bool {
        let is_next = self.rest().first().is_some_and(|next| signs.contains(*next));
        if is_next {
            self.position += 1;
        }
        is_next
    }

    fn unexpected(&mut self) -> Unreadable {
        match self.rest() {
            [] => Unreadable::Unfinished,
            rest => Unreadable::Unexpected(rest.iter().collect()),
        }
    }

    fn sum(&mut self) -> Result<Quantity, Unreadable> {
        let mut sum = self.product()?;
        loop {
            if self.takes("+") {
                sum = sum.plus(self.product()?)?;
            } else if self.takes("-−–") {
                sum = sum.plus(self.product()?.negated()?)?;
            } else {
                return Ok(sum);
            }
        }
    }

    fn product(&mut self) -> Result<Quantity, Unreadable> {
        let mut product = self.signed()?;
        loop {
            // An x that begins a word, as in "450 xp", is no sign.
            let begins_word = matches!(self.rest(), ['x', next, ..] if next.is_alphabetic());
            if !begins_word && self.takes("*x×·") {
                product = product.times(self.signed()?)?;
            } else if self.takes("/÷") {
                self.is_divided = true;
                product = product.divided_by(self.signed()?)?;
            } else {
                return Ok(product);
            }
        }
    }

    fn signed(&mut self) -> Result<Quantity, Unreadable> {
        if self.takes("-−–") {
            return self.operand()?.negated();
        }
        self.takes("+");
        self.operand()
    }

    /// A number or a bracket, which is the count of any dice that follow it.
    fn operand(&mut self) -> Result<Quantity, Unreadable> {
        let start = self.position;
        let count = self.number_or_bracket()?;
        let Some((notation, length)) = dice_term::read(self.rest()) else {
            return count.ok_or_else(|| self.unexpected());
        };
        let unexpected = Unreadable::Unexpected(self.text[start..self.position + length].iter().collect());
        let count = match count {
            None => 1.0,
            Some(Quantity::Number(count)) if count >= 0.0 && count.fract() == 0.0 => count,
            Some(_) => return Err(unexpected),
        };
        if count > DICE_PER_ITEM.max as f64 {
            return Err(Unreadable::TooManyDice);
        }
        self.position += length;
        let dice = Value::parse_dice(&format!("{count}{notation}")).and_then(|value| value.to_dice());
        Quantity::Dice(dice.map_err(|_| unexpected)?.into()).checked()
    }

    fn number_or_bracket(&mut self) -> Result<Option<Quantity>, Unreadable> {
        if self.nesting < MOST_NESTING && self.takes("(") {
            self.nesting += 1;
            let inner = self.sum()?;
            self.nesting -= 1;
            return if self.takes(")") { Ok(Some(inner)) } else { Err(self.unexpected()) };
        }
        let length = number_length(self.rest());
        if length == 0 {
            return Ok(None);
        }
        let digits: String = self.rest()[..length].iter().collect();
        self.position += length;
        Quantity::Number(read_number(&digits)?).checked().map(Some)
    }
}

/// Reads a number or dice, such as `12+7`, `1,000`, `(1W8+3)*2` or `2d6 fire`.
pub fn read(text: &str) -> Result<Typed, Unreadable> {
    let mut parser = Parser { text: text.to_lowercase().chars().collect(), position: 0, nesting: 0, is_divided: false };
    let mut quantity = parser.sum()?;
    if let Quantity::Number(number) = &mut quantity {
        // The format keeps six places, which also hides that 0.1 + 0.2 isn't exact.
        *number = format!("{number:.6}").parse().unwrap_or(*number) + 0.0;
    }
    let rest = parser.rest();
    let are_words = rest.first().is_none_or(|first| first.is_alphabetic())
        && rest.iter().all(|letter| letter.is_alphabetic() || letter.is_whitespace() || "-'’,".contains(*letter));
    if !are_words {
        return Err(parser.unexpected());
    }
    let words = rest.iter().collect::<String>().trim().into();
    Ok(Typed { quantity, words, is_divided: parser.is_divided })
}

/// Reads dice to throw, or a whole number.
pub fn read_dice(text: &str) -> Result<DiceSum, Unreadable> {
    read(text)?.without_words()?.whole()?.quantity.into_dice()
}

/// Reads dice for a game's rules to throw, which have no way to multiply a result.
pub fn read_plain_dice(text: &str) -> Result<Dice, Unreadable> {
    read_dice(text)?.into_plain().ok_or(Unreadable::MultipliedDice)
}
