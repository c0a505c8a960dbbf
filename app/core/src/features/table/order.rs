//! Working out who goes first.

use sheaf_engine::Id;
use sheaf_engine::action::ActionInput;
use sheaf_engine::layout::{Subject, TurnOrder};
use sheaf_engine::model::ValueType;
use sheaf_engine::sheet::ActionRef;

use super::TableEdit;
use crate::document::{Document, Edit};
use crate::features::roll::{Report, RollPreview, run_unasked};
use crate::text::{Wording, tr};
use crate::workspace::Workspace;

/// Whose numbers are worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ordering {
    /// The first round then starts.
    Everyone,
    /// Those who have none yet.
    Newcomers,
}

/// One way to order a game's characters.
pub struct OrderChoice {
    pub name: String,
    pub game: Id,
    pub order: TurnOrder,
}

fn game_of(document: &Document) -> Option<&Id> {
    document.file().character.packs.first().map(|pin| &pin.id)
}

impl Workspace {
    /// The GM's pick for a character's game, else its pack's.
    pub fn turn_order_of<'a>(&'a self, document: &'a Document) -> Option<&'a TurnOrder> {
        self.settings.turn_orders.get(game_of(document)?).or(document.game().extras.turn_order.as_ref())
    }

    /// What could order the members' game: rolls that need nothing more, and the numbers on its sheet.
    pub fn order_choices(&self) -> Vec<OrderChoice> {
        let with_rules = self
            .seated()
            .map(|(_, document)| document)
            .filter(|document| !document.evaluation().rules().fields.is_empty());
        let Some((document, game)) = with_rules
            .min_by_key(|document| self.turn_order_of(document).is_some())
            .and_then(|document| Some((document, game_of(document)?)))
        else {
            return Vec::new();
        };
        let table_row = document.table_row();
        let choice = |name, order| OrderChoice { name, game: game.clone(), order };
        let actions = table_row.rolls.iter().filter(|roll| {
            let is_plain =
                roll.params.is_empty() && roll.card.is_none() && roll.action == ActionRef::new(roll.action.id.clone());
            is_plain && matches!(RollPreview::plain(document, roll), RollPreview { dice: Some(_), asks: false, .. })
        });
        let actions = actions
            .map(|roll| choice(tr!("order-by-roll", name = &roll.title), TurnOrder::Action(roll.action.id.clone())));
        let tiles = table_row.view.tiles();
        let fields = tiles.filter_map(|tile| match (&tile.main.shown.subject, tile.main.shown.kind) {
            (Subject::Field(id), ValueType::Integer | ValueType::Decimal) => {
                Some(choice(tr!("order-by-field", name = &tile.main.label), TurnOrder::Field(id.clone())))
            }
            _ => None,
        });
        actions.chain(fields).collect()
    }

    /// One step, with whatever else the rolls change. A member that can't roll keeps its number.
    pub(super) fn order(&mut self, ordering: Ordering) {
        let wanted = self.seated().filter(|(member, _)| ordering == Ordering::Everyone || member.order.is_none());
        let wanted: Vec<_> = wanted
            .filter_map(|(member, document)| {
                Some((member.id.clone(), document.path().to_owned(), self.turn_order_of(document)?.clone()))
            })
            .collect();
        let mut numbers = Vec::new();
        let mut batches = Vec::new();
        let mut unrolled = Vec::new();
        for (member, path, order) in wanted {
            let Some(document) = self.documents.iter().find(|document| document.path() == path) else { continue };
            let words = Wording::new(document.evaluation());
            let number = match &order {
                TurnOrder::Field(field) => {
                    document.evaluation().value(field).ok().and_then(|value| value.to_number().ok())
                }
                TurnOrder::Action(action) => {
                    let input = ActionInput::new(ActionRef::new(action.clone()));
                    run_unasked(document, input, &mut self.tray.dice).ok().and_then(|finished| {
                        let report =
                            Report::of_log(&words, &document.game().extras, &words.action(action), &finished.log);
                        let total = report.rolls.last()?.total;
                        self.tray.record_all(report.logged(Some(&document.name())));
                        let own = finished.proposed_changes.into_iter().filter(|proposal| proposal.is_for_actor());
                        batches.push((path.clone(), own.map(|proposal| proposal.change).collect::<Vec<_>>()));
                        Some(total)
                    })
                }
            };
            match number {
                Some(number) => numbers.push((member, Some(number))),
                None => unrolled.push(document.name()),
            }
        }
        batches.retain(|(_, changes)| !changes.is_empty());
        match self.change_together("".as_ref(), batches) {
            Ok(notices) if !notices.is_empty() => self.tell_of(notices),
            Ok(_) => {}
            Err(problem) => return self.show_error(tr!("nothing-changed", problem = problem)),
        }
        let edit = if ordering == Ordering::Everyone { TableEdit::Begin(numbers) } else { TableEdit::Number(numbers) };
        self.edit(Edit::Table(edit), None);
        if !unrolled.is_empty() {
            self.show_error(tr!("order-unrolled", names = crate::text::list(unrolled.into_iter())));
        }
    }
}
