//! Dice whose result is multiplied or divided, as players type them: `1d6*10`, `(8d6+2)/2`.
//!
//! Packs can't write these. In a formula, `*` multiplies the number of dice.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Dice, Term};
use crate::base::number::six_places;

/// Dice whose total is multiplied, with any fraction dropped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scaled {
    pub dice: Dice,
    pub factor: f64,
}

/// Parts that are added up. Two plain parts are never next to each other.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct DiceSum {
    parts: Vec<Scaled>,
}

impl Scaled {
    pub fn is_plain(&self) -> bool {
        self.factor == 1.0
    }
}

/// A total times a factor, without its fraction.
pub(crate) fn scale(total: f64, factor: f64) -> f64 {
    six_places(total * factor).trunc() + 0.0
}

impl From<Dice> for DiceSum {
    fn from(dice: Dice) -> Self {
        Scaled { dice, factor: 1.0 }.into()
    }
}

impl From<Scaled> for DiceSum {
    fn from(part: Scaled) -> Self {
        Self { parts: vec![part] }
    }
}

impl DiceSum {
    pub fn parts(&self) -> &[Scaled] {
        &self.parts
    }

    /// The terms, in the order that they are rolled.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.parts.iter().flat_map(|part| &part.dice.terms)
    }

    /// `None` if any of it is multiplied.
    pub fn into_plain(mut self) -> Option<Dice> {
        self.parts.pop().filter(|only| self.parts.is_empty() && only.is_plain()).map(|only| only.dice)
    }

    #[must_use]
    pub fn plus(mut self, other: Self) -> Self {
        for part in other.parts {
            match self.parts.last_mut() {
                Some(last) if last.is_plain() && part.is_plain() => {
                    last.dice.terms.extend(part.dice.terms);
                    last.dice.flat = last.dice.flat.saturating_add(part.dice.flat);
                }
                _ => self.parts.push(part),
            }
        }
        self
    }

    /// `None` for a fraction of several parts, which would be rounded once for each.
    pub fn times(self, factor: f64) -> Option<Self> {
        if self.parts.len() > 1 && factor.fract() != 0.0 {
            return None;
        }
        let mut product = Self::default();
        for mut part in self.parts {
            part.factor *= factor;
            if part.dice.terms.is_empty() {
                part.dice.flat = scale(part.dice.flat as f64, part.factor) as i64;
                part.factor = 1.0;
            } else if part.factor == -1.0 {
                part.dice = part.dice.negated();
                part.factor = 1.0;
            }
            product = product.plus(part.into());
        }
        Some(product)
    }

    /// How far from zero it could come, were no die to explode.
    pub fn greatest_size(&self) -> f64 {
        let of_term = |term: &Term| term.count as f64 * (*term.die.faces().end() as f64).max(1.0);
        let of_part = |part: &Scaled| {
            let total = part.dice.terms.iter().map(of_term).sum::<f64>() + (part.dice.flat as f64).abs();
            total.max(1.0) * part.factor.abs()
        };
        self.parts.iter().map(of_part).sum()
    }
}

/// Writes the part without the sign of its factor.
fn write_part(part: &Scaled, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let size = part.factor.abs();
    let is_one_term = matches!(&part.dice.terms[..], [only] if only.sign > 0) && part.dice.flat == 0;
    if is_one_term {
        write!(f, "{}", part.dice)?
    } else {
        write!(f, "({})", part.dice)?
    }
    // A third has no exact decimal, so a factor is written as a fraction where one fits.
    let fits = |divisor: &f64| (size * divisor - (size * divisor).round()).abs() < 1e-9;
    let Some(divisor) = (1..=1000).map(f64::from).find(fits) else { return write!(f, " * {size}") };
    let multiplier = (size * divisor).round();
    if multiplier != 1.0 {
        write!(f, " * {multiplier}")?;
    }
    if divisor != 1.0 {
        write!(f, " / {divisor}")?;
    }
    Ok(())
}

impl fmt::Display for DiceSum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, part) in self.parts.iter().enumerate() {
            let is_negative = if part.is_plain() { part.dice.to_string().starts_with('-') } else { part.factor < 0.0 };
            f.write_str(match (position, is_negative) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            if part.is_plain() {
                f.write_str(part.dice.to_string().trim_start_matches('-'))?;
            } else {
                write_part(part, f)?;
            }
        }
        Ok(())
    }
}
