//! What cards do once a run has finished: a card roll's effects, or the event that a pack's action fires.

use sheaf_engine::action::{Finished, LogEntry};

use super::RollRequest;
use crate::cards::{Due, Landed};
use crate::document::Document;
use crate::document::view::events_of;
use crate::text::Wording;

impl Document {
    /// Makes those changes, and says what they did. With `joins`, they are part of the last undo step.
    pub fn settle_cards(
        &mut self,
        request: &RollRequest,
        due: &Due,
        finished: &Finished,
        joins: bool,
    ) -> Result<Vec<String>, String> {
        let mut deck = self.deck().clone();
        let notices = if request.card.is_some() {
            let roll = finished.log.iter().find_map(LogEntry::roll);
            deck.settle(due, roll.map(|roll| Landed { total: roll.total.0, natural: roll.natural() }))?
        } else {
            let [name, id] = events_of(&Wording::new(self.evaluation()), &request.action.id);
            deck.fire(&[&name, &id]).into_iter().map(|line| line.after).collect()
        };
        if !notices.is_empty() {
            let file = self.with_deck(&deck)?;
            if joins {
                self.become_file(file);
            } else {
                self.take(file, None);
            }
        }
        Ok(notices)
    }
}
