//! Working out who goes first.

use sheaf_engine::Id;
use sheaf_engine::action::ActionInput;
use sheaf_engine::layout::{Subject, TurnOrder};
use sheaf_engine::model::ValueType;
use sheaf_engine::sheet::ActionRef;

use super::turns::{Turn, follow_turn};
use super::{Seating, TableRow};
use crate::document::{DocId, Document, Edit, Part, TableEdit, Transaction};
use crate::features::roll::{ChangeRecord, Report, RollPreview, RollRecord, own_changes, run_unasked};
use crate::features::{Context, Problem};
use crate::store::Settings;
use crate::text::{Wording, list, tr};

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

/// The GM's pick for a character's game, else its pack's.
pub fn turn_order_of<'a>(document: &'a Document, settings: &'a Settings) -> Option<&'a TurnOrder> {
    settings.turn_orders.get(game_of(document)?).or(document.game().extras.turn_order.as_ref())
}

/// What could order the members' game: rolls that need nothing more, and the numbers on its sheet.
pub fn order_choices<'a>(members: impl Iterator<Item = &'a Document>, settings: &Settings) -> Vec<OrderChoice> {
    let with_rules = members.filter(|document| !document.evaluation().rules().fields.is_empty());
    let Some(document) = with_rules.min_by_key(|document| turn_order_of(document, settings).is_some()) else {
        return Vec::new();
    };
    let Some(game) = game_of(document) else { return Vec::new() };
    let table_row = TableRow::of(document);
    let choice = |name, order| OrderChoice { name, game: game.clone(), order };
    let actions = table_row.rolls.iter().filter(|roll| {
        let is_plain =
            roll.params.is_empty() && roll.card.is_none() && roll.action == ActionRef::new(roll.action.id.clone());
        is_plain && matches!(RollPreview::plain(document, roll), RollPreview { dice: Some(_), asks: false, .. })
    });
    let actions =
        actions.map(|roll| choice(tr!("order-by-roll", name = &roll.title), TurnOrder::Action(roll.action.id.clone())));
    let tiles = table_row.view.tiles();
    let fields = tiles.filter_map(|tile| match (&tile.main.shown.subject, tile.main.shown.kind) {
        (Subject::Field(id), ValueType::Integer | ValueType::Decimal) => {
            Some(choice(tr!("order-by-field", name = &tile.main.label), TurnOrder::Field(id.clone())))
        }
        _ => None,
    });
    actions.chain(fields).collect()
}

/// It is one step, with whatever else the rolls change. A member that can't roll keeps its number.
pub(super) fn order(table: DocId, ordering: Ordering, seating: &Seating, context: &mut Context) -> Result<(), Problem> {
    let mut numbers = Vec::new();
    let mut batches = Vec::new();
    let mut unrolled = Vec::new();
    for (member, document) in seating.seated(&context.documents) {
        if ordering == Ordering::Newcomers && member.order.is_some() {
            continue;
        }
        let mut number = None;
        match turn_order_of(document, context.settings.get()) {
            None => continue,
            Some(TurnOrder::Field(field)) => {
                number = document.evaluation().value(field).ok().and_then(|value| value.to_number().ok());
            }
            Some(TurnOrder::Action(action)) => {
                let input = ActionInput::new(ActionRef::new(action.clone()));
                if let Ok(finished) = run_unasked(document, input, &mut context.dice) {
                    let title = Wording::new(document.evaluation()).action(action);
                    let record = RollRecord::of_log(&title, Some(document), &finished.log);
                    if let Some(last) = record.rolls.iter().rfind(|recorded| recorded.amount.is_none()) {
                        number = Some(last.roll.total.0);
                        context
                            .outbox
                            .log(Report::new(&record, None, &context.documents).logged(Some(&document.name())));
                        batches.push((document.id(), own_changes(&finished)));
                    }
                }
            }
        }
        match number {
            Some(number) => numbers.push((member.id.clone(), Some(number))),
            None => unrolled.push(document.name()),
        }
    }
    let edit = if ordering == Ordering::Everyone { TableEdit::Begin(numbers) } else { TableEdit::Number(numbers) };
    let mut transaction = Transaction::of_changes(batches);
    transaction.add(table, Part::Edit(Edit::Table(edit)));
    let before = Turn::at(table, context);
    let changed = context.commit_for(Some(table), transaction)?;
    follow_turn(table, before, ChangeRecord::all(changed, &context.documents), seating, context);
    if !unrolled.is_empty() {
        context.outbox.warn(tr!("order-unrolled", names = list(unrolled.into_iter())));
    }
    Ok(())
}
