//! What a typed modifier does to a roll.

use sheaf_engine::action::{DiceNeed, RollChange};
use sheaf_engine::dice::{Dice, DiceSum, Die, Term};
use sheaf_engine::model::Format;

use crate::text::{dice_in_words, format_number, tr};
use crate::typed::{Unreadable, read_dice};

#[derive(Debug, Clone, PartialEq)]
pub enum Modifier {
    None,
    Adds(DiceSum),
    /// A pool grows or shrinks by so many dice. Dice of another size join it, and are counted as its own are.
    PoolDice {
        count: i64,
        others: Vec<Term>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum ModifierProblem {
    Unreadable(Unreadable),
    /// It can't be added to a pool of this die.
    NotForPool(Die),
}

impl std::fmt::Display for ModifierProblem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Unreadable(problem) => problem.fmt(formatter),
            Self::NotForPool(die) => formatter.write_str(&tr!("typed-pool-modifier", die = die.to_string())),
        }
    }
}

impl Modifier {
    pub(super) fn read(text: &str, roll: Option<&DiceNeed>) -> Result<Self, ModifierProblem> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(Self::None);
        }
        let pool =
            roll.filter(|roll| roll.is_pool).and_then(|roll| roll.items.iter().find_map(|item| item.dice.as_ref()));
        let Some(pool) = pool else {
            return read_dice(text).map(Self::Adds).map_err(ModifierProblem::Unreadable);
        };
        // Players of such games say "+1d".
        let typed = read_dice(text.strip_suffix(['d', 'D']).unwrap_or(text)).map_err(ModifierProblem::Unreadable)?;
        let refusal = || ModifierProblem::NotForPool(pool.die);
        let dice = typed.into_plain().ok_or_else(refusal)?;
        let keeps_some = pool.modifiers.iter().any(|modifier| modifier.kind.keeps_or_drops());
        let mut count = dice.flat;
        let mut others = Vec::new();
        for mut term in dice.terms {
            if term.die == pool.die && term.modifiers.is_empty() {
                count += term.count as i64 * term.sign;
                continue;
            }
            if keeps_some || term.sign < 0 {
                return Err(refusal());
            }
            if term.modifiers.is_empty() {
                term.modifiers.clone_from(&pool.modifiers);
            }
            others.push(term);
        }
        Ok(Self::PoolDice { count, others })
    }

    pub(super) fn changes(&self) -> Vec<RollChange> {
        let mut changes = Vec::new();
        match self {
            Self::None => {}
            Self::Adds(sum) => {
                for part in sum.parts() {
                    changes.push(if part.is_plain() {
                        RollChange::Add(part.dice.clone())
                    } else {
                        RollChange::AddScaled(part.clone())
                    });
                }
            }
            Self::PoolDice { count, others } => {
                if *count != 0 {
                    changes.push(RollChange::PoolDice(*count));
                }
                if !others.is_empty() {
                    changes.push(RollChange::Add(Dice { terms: others.clone(), flat: 0 }));
                }
            }
        }
        changes
    }

    /// What was understood, in words.
    pub fn echo(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::Adds(sum) => tr!("typed-adds", dice = dice_in_words(sum)),
            Self::PoolDice { count, others } => {
                let added = count + others.iter().map(|term| term.count as i64).sum::<i64>();
                tr!("typed-pool-dice", count = format_number(added as f64, &Format::Signed))
            }
        }
    }
}
