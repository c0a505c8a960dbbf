use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How many sides a die has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sides {
    /// Minus, blank and plus.
    #[serde(rename = "F")]
    Fate,
    #[serde(untagged)]
    Numbered(i64),
}

/// A kind of die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Die {
    pub sides: Sides,
    /// Faces count from 0, as on a d100 read 00 to 99.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub zero: bool,
}

impl Die {
    /// An ordinary die, with faces from 1.
    pub fn numbered(sides: i64) -> Self {
        Self { sides: Sides::Numbered(sides), zero: false }
    }

    /// The faces it can show.
    pub fn faces(self) -> RangeInclusive<i64> {
        match self.sides {
            Sides::Fate => -1..=1,
            Sides::Numbered(sides) if self.zero => 0..=sides - 1,
            Sides::Numbered(sides) => 1..=sides,
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.sides {
            Sides::Fate => write!(f, "dF"),
            Sides::Numbered(sides) => write!(f, "d{sides}{}", if self.zero { "z" } else { "" }),
        }
    }
}

/// The dice modifiers, in the order they apply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ModifierKind {
    Reroll,
    RerollOnce,
    Explode,
    ExplodeCompound,
    Minimum,
    Maximum,
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
    CountSuccesses,
    CountFailures,
}

impl ModifierKind {
    /// Every kind, longer spellings before the shorter ones they start with.
    pub(crate) const BY_SPELLING: [Self; 12] = [
        Self::RerollOnce,
        Self::Reroll,
        Self::ExplodeCompound,
        Self::Explode,
        Self::Minimum,
        Self::Maximum,
        Self::KeepHighest,
        Self::KeepLowest,
        Self::DropHighest,
        Self::DropLowest,
        Self::CountSuccesses,
        Self::CountFailures,
    ];

    pub(crate) fn spelling(self) -> &'static str {
        match self {
            Self::Reroll => "r",
            Self::RerollOnce => "ro",
            Self::Explode => "!",
            Self::ExplodeCompound => "!!",
            Self::Minimum => "min",
            Self::Maximum => "max",
            Self::KeepHighest => "kh",
            Self::KeepLowest => "kl",
            Self::DropHighest => "dh",
            Self::DropLowest => "dl",
            Self::CountSuccesses => "cs",
            Self::CountFailures => "cf",
        }
    }

    pub fn keeps_or_drops(self) -> bool {
        (Self::KeepHighest..=Self::DropLowest).contains(&self)
    }
}

/// How a face is compared with a modifier's target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Compare {
    #[serde(rename = "=")]
    Equal,
    #[serde(rename = "<")]
    Less,
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = ">")]
    Greater,
    #[serde(rename = ">=")]
    AtLeast,
}

/// One modifier of a dice term, such as `kh1` or `cs>=5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Modifier {
    #[serde(rename = "type")]
    pub kind: ModifierKind,
    /// Dice to keep or drop; on a reroll, the most dice to reroll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compare: Option<Compare>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<i64>,
}

impl Modifier {
    pub(crate) fn bare(kind: ModifierKind) -> Self {
        Self { kind, count: None, compare: None, target: None }
    }

    /// Without a target, only the die's highest face matches.
    pub(crate) fn matches(&self, face: i64, die: Die) -> bool {
        let target = self.target.unwrap_or(*die.faces().end());
        match self.compare.unwrap_or(Compare::Equal) {
            Compare::Equal => face == target,
            Compare::Less => face < target,
            Compare::AtMost => face <= target,
            Compare::Greater => face > target,
            Compare::AtLeast => face >= target,
        }
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let compare = match self.compare {
            None | Some(Compare::Equal) => "",
            Some(Compare::Less) => "<",
            Some(Compare::AtMost) => "<=",
            Some(Compare::Greater) => ">",
            Some(Compare::AtLeast) => ">=",
        };
        write!(f, "{}{compare}", self.kind.spelling())?;
        self.target.or(self.count).map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

pub(crate) fn write_modifiers(modifiers: &[Modifier], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match modifiers {
        [] => Ok(()),
        // In their own order they would be `!!!`, which reads as `!!` and then `!`.
        [plain, compound, rest @ ..]
            if *plain == Modifier::bare(ModifierKind::Explode) && compound.kind == ModifierKind::ExplodeCompound =>
        {
            write!(f, "{compound}{plain}").and_then(|()| write_modifiers(rest, f))
        }
        [first, rest @ ..] => write!(f, "{first}").and_then(|()| write_modifiers(rest, f)),
    }
}

/// Some dice of one kind, added or subtracted.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Term {
    /// 1 or −1.
    pub sign: i64,
    pub count: usize,
    #[serde(flatten)]
    pub die: Die,
    pub modifiers: Vec<Modifier>,
}

impl Term {
    /// `count` dice with no modifiers.
    pub fn plain(count: usize, die: Die) -> Self {
        Self { sign: 1, count, die, modifiers: Vec::new() }
    }

    pub fn modifier(&self, kind: ModifierKind) -> Option<&Modifier> {
        self.modifiers.iter().find(|modifier| modifier.kind == kind)
    }
}

/// Writes the term without its sign.
impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.count, self.die)?;
        write_modifiers(&self.modifiers, f)
    }
}

/// Dice not yet rolled, plus a whole number: `2d6 + 3`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Dice {
    pub terms: Vec<Term>,
    pub flat: i64,
}

impl Dice {
    /// The mean that stacking compares by. It ignores modifiers, as the specification does.
    pub fn average(&self) -> f64 {
        let mean = |term: &Term| {
            let faces = term.die.faces();
            (*faces.start() as f64 + *faces.end() as f64) / 2.0 * term.count as f64 * term.sign as f64
        };
        self.terms.iter().map(mean).sum::<f64>() + self.flat as f64
    }

    #[must_use]
    pub fn negated(mut self) -> Self {
        for term in &mut self.terms {
            term.sign = -term.sign;
        }
        self.flat = -self.flat;
        self
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, term) in self.terms.iter().enumerate() {
            let sign = match (position, term.sign < 0) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            };
            write!(f, "{sign}{term}")?;
        }
        match self.flat {
            flat if self.terms.is_empty() => write!(f, "{flat}"),
            0 => Ok(()),
            flat => write!(f, " {} {}", if flat < 0 { '-' } else { '+' }, flat.unsigned_abs()),
        }
    }
}
