//! Getting faces for dice: those of a roll step, or of a change's amount.

use std::collections::VecDeque;

use super::checkpoint::Halt;
use super::frame::{At, Frame};
use super::runner::Runner;
use super::*;
use crate::base::{Id, limits};
use crate::dice::{Dice, Die, RolledTerm, Throw};
use crate::model::Amount;

/// One term's dice, with what a pause says of them.
pub(super) struct Handful<'a> {
    pub throw: Throw<'a>,
    pub tags: &'a [Id],
    pub field: Option<&'a Id>,
}

impl Handful<'_> {
    fn wanted(&self, count: usize) -> DiceWanted {
        DiceWanted { count, die: self.throw.term.die, tags: self.tags.into(), field: self.field.cloned() }
    }
}

pub(super) struct Thrown {
    pub terms: Vec<RolledTerm>,
    /// The faces that were supplied.
    pub faces: Vec<i64>,
    pub by: By,
}

/// Gives a term the faces that are known, then asks for one at a time.
struct Supply<F> {
    known: VecDeque<i64>,
    ask: F,
    halt: Option<Halt>,
}

impl<F: FnMut(Die) -> Result<i64, Halt>> DiceSource for Supply<F> {
    fn face(&mut self, die: Die) -> Option<i64> {
        self.known.pop_front().or_else(|| (self.ask)(die).map_err(|halt| self.halt = Some(halt)).ok())
    }
}

impl Runner<'_, '_> {
    /// The dice function gives faces term by term. The app gives every first face at once, then any more singly.
    pub fn throw(&mut self, frame: &Frame, at: &At, handfuls: &[Handful], mut need: DiceNeed) -> Result<Thrown, Halt> {
        let first = handfuls.iter().map(|handful| handful.wanted(handful.throw.term.count - handful.throw.given.len()));
        need.dice = first.filter(|wanted| wanted.count > 0).collect();
        let mut supplied = Vec::new();
        let mut by = By::Engine;
        if !need.dice.is_empty() && !self.rolls_itself(at) {
            (supplied, by) = self.faces(frame, at, &need)?;
        }
        let mut first_faces = supplied.clone().into_iter();
        let mut terms = Vec::new();
        for handful in handfuls {
            let Throw { term, given } = handful.throw;
            let known = given.iter().copied().chain(&mut first_faces).take(term.count).collect();
            let ask = |_| {
                need.dice = vec![handful.wanted(1)];
                let (faces, from) = self.faces(frame, at, &need)?;
                if from == By::App {
                    by = from;
                }
                supplied.push(faces[0]);
                Ok(faces[0])
            };
            let mut supply = Supply { known, ask, halt: None };
            let rolled = term.roll(&mut supply);
            terms.push(rolled.map_err(|error| supply.halt.unwrap_or(error.into()))?);
        }
        Ok(Thrown { terms, faces: supplied, by })
    }

    /// Rolls the amount of a change with these tags, and gives its total.
    pub fn roll_amount(
        &mut self,
        frame: &Frame,
        at: &At,
        dice: &Dice,
        tags: &[Id],
        field: Option<&Id>,
    ) -> Result<i64, Halt> {
        if dice.terms.is_empty() {
            return Ok(dice.flat);
        }
        for term in &dice.terms {
            limits::DICE_PER_ITEM.check(term.count)?;
        }
        let at = at.clone().tagged(tags.into());
        let wanted = DiceAmount { dice: dice.clone(), tags: tags.into(), field: field.cloned() };
        let handfuls: Vec<_> =
            dice.terms.iter().map(|term| Handful { throw: Throw { term, given: &[] }, tags, field }).collect();
        let need = DiceNeed { tags: tags.into(), amount: Some(wanted.clone()), ..DiceNeed::default() };
        let Thrown { terms, faces, by } = self.throw(frame, &at, &handfuls, need)?;
        let total = dice.total(terms.iter().map(|rolled| rolled.value));
        let mut items = Vec::new();
        for (term, rolled) in dice.terms.iter().zip(&terms) {
            let mut item = RollItem::new(Some(term.clone()), None, &frame.source(), tags, true);
            item.land(rolled);
            items.push(item);
        }
        if dice.flat != 0 {
            items.push(RollItem::new(None, Some(dice.flat as f64), &frame.source(), tags, true));
        }
        let roll = Roll { items, total: Amount(total as f64), unbounded: total as f64, ..Roll::default() };
        self.note(frame, &at, by, Logged::Amount(Box::new(RolledAmount { faces, amount: wanted, total, roll })));
        Ok(total)
    }
}
