//! Firing an event, and what reacts to it.

use super::effects::Within;
use super::*;
use crate::text::tr;

/// Events that fire several others multiply, so one click may fire only this many.
const MOST_FIRED: usize = 100;

/// The events that are under way.
#[derive(Default)]
pub(super) struct Firing {
    chain: Vec<String>,
    fired: usize,
}

impl Deck {
    pub(super) fn emit(&mut self, event: &str, firing: &mut Firing) -> Result<Vec<Line>, CardError> {
        firing.fired += 1;
        if firing.chain.iter().any(|earlier| is_same(earlier, event)) {
            return Err(CardError::EventLoop { name: event.into() });
        }
        if firing.fired > MOST_FIRED {
            return Err(CardError::TooManyEvents { max: MOST_FIRED });
        }
        let fired = Line::new(event, None, |when| tr!("card-fired", when = when, name = event));
        Ok([vec![fired], self.react(&[event], firing)].concat())
    }

    /// Fires one event that goes by several names, as a pack's action does.
    pub fn fire(&mut self, names: &[&str]) -> Vec<Line> {
        self.react(names, &mut Firing::default())
    }

    fn react(&mut self, names: &[&str], firing: &mut Firing) -> Vec<Line> {
        let is_it = |event: &String| names.iter().any(|name| is_same(name, event));
        let mut lines = Vec::new();
        let depth = firing.chain.len();
        firing.chain.extend(names.iter().map(|name| name.to_string()));
        for (position, card) in self.cards.clone().iter().enumerate() {
            let mut outcomes = Vec::new();
            for consumable in &card.consumables {
                let refills = consumable.refill.iter().any(is_it).then(|| (Verb::Refill, Formula::new("0")));
                let moves = [(Verb::Restore, &consumable.gain), (Verb::Use, &consumable.lose)].into_iter().flat_map(
                    |(verb, by)| {
                        by.iter().filter(|(event, _)| is_it(event)).map(move |(_, amount)| (verb, amount.clone()))
                    },
                );
                for (verb, amount) in refills.into_iter().chain(moves) {
                    outcomes.push(self.shift(position, consumable, verb, &amount, firing));
                }
            }
            for (_, effect) in card.reactions.iter().filter(|(event, _)| is_it(event)) {
                outcomes.push(
                    match effect.condition.as_ref().map_or(Ok(true), |condition| condition.holds(self, None)) {
                        Ok(true) => self.carry_out(effect, Within::Card(position), None, firing),
                        other => other.map(|_| Vec::new()),
                    },
                );
            }
            let failed = |problem: CardError| vec![Line::new("", None, |_| format!("{}: {problem}", card.title()))];
            lines.extend(outcomes.into_iter().flat_map(|outcome| outcome.unwrap_or_else(failed)));
        }
        firing.chain.truncate(depth);
        lines
    }

    /// Moves a consumable as far as it goes, and says nothing if that is nowhere.
    fn shift(
        &mut self,
        card: usize,
        consumable: &Consumable,
        verb: Verb,
        amount: &Formula,
        firing: &mut Firing,
    ) -> Result<Vec<Line>, CardError> {
        let now = self.cards[card].consumables.iter().find(|own| own.at == consumable.at).unwrap_or(consumable);
        let supply = self.supply(now)?;
        let amount = amount.number(self, None)?;
        let room = if verb == Verb::Use { supply.left } else { supply.max - supply.left };
        if room == 0.0 {
            return Ok(Vec::new());
        }
        self.act(&verb.of(&consumable.name, amount.min(room)), Within::Card(card), None, firing)
    }
}
