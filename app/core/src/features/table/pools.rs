//! Moving members' pools by hand.

use std::path::PathBuf;

use sheaf_engine::action::{ActionInput, Proposal};
use sheaf_engine::model::Change;

use crate::cards::Verb;
use crate::document::{Document, Edit, Part, Pool, PoolChange};
use crate::features::roll::{Prepared, Report, RollCommand, RollOptions, RollPreview, RollRequest, run_unasked};
use crate::text::{Wording, tr};
use crate::typed::Direction;
use crate::workspace::Workspace;

#[derive(Debug, Clone, PartialEq)]
pub struct PoolMove {
    /// Of what the sheet shows. Without one it does harm: off health or a supply, and onto anything else, such as stress.
    pub direction: Option<Direction>,
    pub amount: f64,
    /// Such as a kind of damage.
    pub words: String,
}

fn direction_on(pool: Pool, sign: Option<Direction>) -> Direction {
    sign.unwrap_or(if pool.runs_down() { Direction::Down } else { Direction::Up })
}

fn card_verb(sign: Option<Direction>) -> Verb {
    if sign == Some(Direction::Up) { Verb::Heal } else { Verb::Damage }
}

/// What moving a member's pool is called, or why it can't be done with these words.
pub fn name_of_move(document: &Document, sign: Option<Direction>, words: &str) -> Result<String, String> {
    if let Some(tile) = document.table_row().pool() {
        let pool = Pool { document, tile };
        return pool.name_of_change(direction_on(pool, sign), words);
    }
    let name = if card_verb(sign) == Verb::Heal { tr!("card-heal") } else { tr!("card-damage") };
    if words.is_empty() { Ok(name) } else { Err(tr!("typed-no-words", word = words, name = name)) }
}

impl Workspace {
    /// All or none, as one step.
    pub(super) fn move_pools(&mut self, paths: &[PathBuf], by: &PoolMove) -> Result<(), String> {
        let mut parts = Vec::new();
        let mut of_cards = Vec::new();
        for position in 0..self.documents.len() {
            let document = &self.documents[position];
            let path = document.path().to_owned();
            if !paths.contains(&path) {
                continue;
            }
            let name = document.name();
            let refusal = |reason: String| format!("{name}: {reason}");
            if let Some(tile) = document.table_row().pool() {
                let pool = Pool { document, tile };
                match pool.change(direction_on(pool, by.direction), by.amount, &by.words).map_err(refusal)? {
                    // One member's action can stop to ask, as it would on its own sheet.
                    PoolChange::Action(request) if paths.len() == 1 && RollPreview::plain(document, &request).asks => {
                        let request = RollRequest { by: Some(path), ..request };
                        self.perform(RollCommand::Start(request, None).into());
                        return Ok(());
                    }
                    PoolChange::Action(request) => {
                        let changes = self.run_for_member(position, &request).map_err(refusal)?;
                        parts.push((position, Part::Edit(Edit::Changes(changes))));
                    }
                    PoolChange::Edit(edit) => parts.push((position, Part::Edit(edit))),
                }
            } else if let Some((card, _)) = document.table_row().card_health() {
                name_of_move(document, by.direction, &by.words).map_err(refusal)?;
                let mut deck = document.deck_to_play(&self.tray.dice);
                let lines = deck.act_by_hand(card.position, &card_verb(by.direction).of("", by.amount))?;
                of_cards.extend(lines.into_iter().map(|line| format!("{name}: {}", line.after)));
                parts.push((position, Part::Deck(deck.into())));
            }
        }
        let mut notices = self.commit_and_tell("".as_ref(), parts)?;
        notices.extend(of_cards);
        self.tell_of(notices);
        Ok(())
    }

    /// Runs an action and logs its dice. Gives its changes for the member.
    fn run_for_member(&mut self, position: usize, request: &RollRequest) -> Result<Vec<Change>, String> {
        let document = &self.documents[position];
        let words = Wording::new(document.evaluation());
        let prepared = Prepared::new(document, request, &RollOptions::default(), Default::default());
        if let Some(refusal) = prepared.refusal(&words) {
            return Err(refusal);
        }
        let mut input = ActionInput::new(request.action.clone());
        input.params = prepared.input.params;
        let finished = run_unasked(document, input, &mut self.tray.dice).map_err(|error| words.error(&error))?;
        let report = Report::of_log(&words, &document.game().extras, &request.title, &finished.log);
        if !report.rolls.is_empty() {
            self.tray.record_all(report.logged(Some(&document.name())));
        }
        let own = finished.proposed_changes.into_iter().filter(Proposal::is_for_actor);
        Ok(own.map(|proposal| proposal.change).collect())
    }
}
