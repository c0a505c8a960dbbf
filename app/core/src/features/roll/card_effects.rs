//! What cards do once a run has finished: a card roll's effects, or the event that a pack's action fires.

use sheaf_engine::Id;
use sheaf_engine::action::{Finished, LogEntry};

use super::RollRequest;
use super::routing::incoming_rolls;
use crate::cards::{Deck, Due, Landed};
use crate::dice::SharedDice;
use crate::document::Document;
use crate::present::events_of;
use crate::text::Wording;

impl Document {
    /// Makes those changes, and says what they did. With `joins`, they are part of the last undo step.
    pub fn settle_cards(
        &mut self,
        request: &RollRequest,
        due: &Due,
        finished: &Finished,
        joins: bool,
        dice: &SharedDice,
    ) -> Result<Vec<String>, String> {
        if request.card.is_none() {
            return self.fire_event_of(&request.action.id, joins, dice);
        }
        let mut deck = self.deck_to_play(dice);
        let roll = finished.log.iter().find_map(LogEntry::roll);
        let notices = deck.settle(due, roll.map(|roll| Landed { total: roll.total.0, natural: roll.natural() }))?;
        self.keep(&deck, notices, joins)
    }

    pub(crate) fn fire_event_of(&mut self, action: &Id, joins: bool, dice: &SharedDice) -> Result<Vec<String>, String> {
        let mut deck = self.deck_to_play(dice);
        let [name, id] = events_of(&Wording::new(self.evaluation()), action);
        let notices = deck.fire(&[&name, &id]).into_iter().map(|line| line.after).collect();
        self.keep(&deck, notices, joins)
    }

    /// Leaves for the log any dice that cards' effects met on their way to a field, such as armor's.
    fn note_dice_of(&mut self, deck: &Deck) {
        let rolls = incoming_rolls(&Wording::new(self.evaluation()), &self.name(), &deck.moved);
        self.unlogged.extend(rolls);
    }

    fn keep(&mut self, deck: &Deck, notices: Vec<String>, joins: bool) -> Result<Vec<String>, String> {
        self.note_dice_of(deck);
        if !notices.is_empty() {
            let file = self.with_deck(deck)?;
            if joins {
                self.become_file(file);
            } else {
                self.take(file, None);
            }
        }
        Ok(notices)
    }
}
