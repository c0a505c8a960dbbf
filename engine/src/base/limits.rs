//! Bounds that keep untrusted packs and characters from hanging the engine.

use super::{Error, ErrorCode};

/// A named upper bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    /// The name reported in a `safety-limit-exceeded` error.
    pub name: &'static str,
    /// The highest amount allowed.
    pub max: usize,
}

impl Limit {
    /// Refuses an amount over the bound.
    pub fn check(self, amount: usize) -> Result<(), Error> {
        if amount > self.max { Err(self.exceeded()) } else { Ok(()) }
    }

    pub(crate) fn exceeded(self) -> Error {
        Error::new(ErrorCode::SafetyLimitExceeded).with("limit", self.name).with("max", self.max)
    }
}

const fn limit(name: &'static str, max: usize) -> Limit {
    Limit { name, max }
}

pub(crate) const EXPLOSIONS: Limit = limit("maxExplosions", 100);
pub(crate) const REROLLS: Limit = limit("maxRerolls", 100);
pub const DICE_PER_ITEM: Limit = limit("maxDicePerItem", 1000);
pub(crate) const FORMULA_DEPTH: Limit = limit("maxFormulaDepth", 64);
pub(crate) const FORMULA_LENGTH: Limit = limit("maxFormulaLength", 4096);
pub(crate) const CHOICE_DEPTH: Limit = limit("maxChoiceDepth", 16);
pub(crate) const ACTION_STEPS: Limit = limit("maxActionSteps", 1000);
pub(crate) const ACTION_DEPTH: Limit = limit("maxActionDepth", 16);
pub(crate) const GROUP_PASSES: Limit = limit("maxGroupPasses", 100);
pub const EXTENDS_DEPTH: Limit = limit("maxExtendsDepth", 16);
pub(crate) const OVERFLOW_CHAIN: Limit = limit("maxOverflowChain", 16);
pub(crate) const FOLLOW_UPS: Limit = limit("maxFollowUps", 100);
pub(crate) const HOMEBREW_ITEMS: Limit = limit("maxHomebrewItems", 500);
pub(crate) const HOMEBREW_FORMULAS: Limit = limit("maxHomebrewFormulas", 2000);

// The specification's limits leave the growth below unbounded, so these are our own.

/// Operators chained without brackets (`a + b + c …`) deepen a tree without nesting it.
pub(crate) const FORMULA_HEIGHT: Limit = limit("maxFormulaHeight", 200);
/// Content that grants itself several times over multiplies at each of the 16 levels.
pub(crate) const ACTIVATIONS: Limit = limit("maxActivations", 20_000);
/// Fields that each join the one before to itself double in size every time.
pub(crate) const VALUE_SIZE: Limit = limit("maxValueSize", 100_000);
/// Each placeholder in a family key multiplies the entries it stands for.
pub const FAMILY_ENTRIES: Limit = limit("maxFamilyEntries", 50_000);
