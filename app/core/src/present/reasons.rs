//! Why content can't be used now, and why a choice's picks don't count or can't be changed.

use sheaf_engine::formula::{BinaryOp, Expr, Formula};
use sheaf_engine::layout::Row;
use sheaf_engine::sheet::ListedChoice;

use crate::text::{Wording, tr};

/// A condition in words, if it only names a switch or holds a value against a number. Any other is code to a player.
fn in_words(words: &Wording, condition: &Formula) -> Option<String> {
    let program = condition.program()?;
    let pack = program.pack()?;
    let is_shown_field = |node: &Expr| {
        let Expr::Name { path } = node else { return false };
        let rules = words.rules();
        let field = rules.resolve_name(pack, &path.join(".")).filter(|id| rules.fields.contains_key(id));
        field.is_some_and(|id| rules.display.fields.get(&id).is_none_or(|hints| !hints.hidden))
    };
    let is_plain = match program.tree() {
        Expr::Binary { op: BinaryOp::And | BinaryOp::Or | BinaryOp::In, .. } => false,
        Expr::Binary { left, right, .. } => is_shown_field(left) && matches!(**right, Expr::Int { .. }),
        other => is_shown_field(other),
    };
    is_plain.then(|| words.formula(program.tree(), pack).0)
}

pub(super) fn why_unavailable(words: &Wording, row: &Row) -> String {
    let Some(owner) = row.owner.as_ref().and_then(|owner| words.rules().content.get(owner)) else {
        return tr!("row-unavailable");
    };
    let grant = owner.grants.iter().find(|grant| grant.item.written() == Some(&row.item));
    match grant.and_then(|grant| in_words(words, grant.available.as_ref()?)) {
        Some(condition) => tr!("row-unavailable-needs", condition = condition),
        None => tr!("row-unavailable-from", name = words.item(&owner.id)),
    }
}

pub(crate) fn choice_note(words: &Wording, choice: &ListedChoice) -> Option<String> {
    if !choice.inactive {
        return choice.preset.then(|| tr!("choice-preset"));
    }
    let rules = words.rules();
    let declared = rules.content.get(&choice.owner).map_or(rules.choices(), |item| &item.choices);
    let id = choice.slot.as_ref().map_or(&choice.id, |slot| &slot.choice);
    let condition =
        declared.iter().find(|own| own.id == *id).and_then(|own| in_words(words, own.active_when.as_ref()?));
    Some(match condition {
        Some(condition) => tr!("choice-inactive-needs", condition = condition),
        None => tr!("choice-inactive"),
    })
}
