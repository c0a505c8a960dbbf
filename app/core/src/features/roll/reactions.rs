//! Situational choices on changes that are coming in, such as a block or a dodge.

use std::rc::Rc;

use sheaf_engine::formula::Value;
use sheaf_engine::model::{Adjust, Change, ProposedKind, Situational, SituationalScope};
use sheaf_engine::{ApplyOptions, Difference, ErrorCode, Evaluation, Id, Literal, Rules, differences};

use crate::dice::RandomDice;
use crate::document::{Document, Trial};
use crate::text::{Tense, Wording, list, tr};

fn adjusts(changes: &[Change]) -> impl Iterator<Item = &Adjust> {
    changes.iter().filter_map(|change| if let Change::Adjust(adjust) = change { Some(adjust) } else { None })
}

fn adjusts_mut(changes: &mut [Change]) -> impl Iterator<Item = &mut Adjust> {
    changes.iter_mut().filter_map(|change| if let Change::Adjust(adjust) = change { Some(adjust) } else { None })
}

pub(super) fn reaches(choice: &Situational, field: &Id, tags: &[Id]) -> bool {
    choice.incoming.as_ref().is_some_and(|filter| filter.matches(field, tags))
}

/// The choices that a character has for some changes. One that is selected stays, so that it can be taken back.
pub(super) fn offered(sheet: &Evaluation, changes: &[Change]) -> Vec<Id> {
    let available = sheet.situational();
    let mut offered = Vec::new();
    for (id, choice) in &sheet.rules().situational {
        let is_reached = adjusts(changes).any(|adjust| reaches(choice, &adjust.field, adjust.tags()));
        if is_reached && available.contains(id) || selected(changes, id).is_some() {
            offered.push(id.clone());
        }
    }
    offered
}

pub(super) fn selections(changes: &[Change]) -> impl Iterator<Item = (&Id, &Literal)> {
    adjusts(changes).flat_map(|adjust| adjust.situational.iter().flatten())
}

pub(super) fn selected<'a>(changes: &'a [Change], id: &Id) -> Option<&'a Literal> {
    selections(changes).find(|(own, _)| *own == id).map(|(_, value)| value)
}

fn retain(changes: &mut [Change], is_kept: impl Fn(&Id) -> bool) {
    for adjust in adjusts_mut(changes) {
        if let Some(selections) = &mut adjust.situational {
            selections.retain(|id, _| is_kept(id));
        }
        adjust.situational.take_if(|selections| selections.is_empty());
    }
}

/// Sets a choice on each change that it reaches. One that covers a whole batch goes on the first alone.
pub(super) fn select(rules: &Rules, changes: &mut [Change], id: &Id, value: Option<&Literal>) {
    retain(changes, |other| other != id);
    let (Some(choice), Some(value)) = (rules.situational.get(id), value) else { return };
    if !choice.is_selected(&Value::from(value)) {
        return;
    }
    for adjust in adjusts_mut(changes).filter(|adjust| reaches(choice, &adjust.field, adjust.tags())) {
        adjust.situational.get_or_insert_default().insert(id.clone(), value.clone());
        if choice.scope == SituationalScope::Batch {
            break;
        }
    }
}

/// Takes back the choices that the game has lost since they were made.
pub(super) fn drop_unknown(sheet: &Evaluation, changes: &mut [Change]) {
    let is_known = |id: &Id| sheet.rules().situational.contains_key(id);
    if !selections(changes).all(|(id, _)| is_known(id)) {
        retain(changes, is_known);
        drop_spare_faces(sheet, changes);
    }
}

/// A choice that is taken back takes the faces of its dice along. Those of the character's own effects come first.
pub(super) fn drop_spare_faces(sheet: &Evaluation, changes: &mut [Change]) {
    let has_spare = |changes: &[Change]| {
        let tried = sheet.changed(changes, ApplyOptions::in_play(&mut RandomDice::seeded(0)));
        let errors = tried.err().map(|rejected| rejected.errors).unwrap_or_default();
        errors.iter().any(|error| matches!(error.code, ErrorCode::FacesMismatch | ErrorCode::InvalidFace))
    };
    for position in 0..changes.len() {
        while has_spare(&changes[..=position]) {
            let Change::Adjust(adjust) = &mut changes[position] else { break };
            if adjust.faces.as_mut().and_then(Vec::pop).is_none() {
                break;
            }
        }
    }
}

fn is_cost_of(choice: &Situational, difference: &Difference) -> bool {
    choice.changes.iter().any(|cost| match (&cost.kind, difference) {
        (ProposedKind::Set { field: Some(own), .. }, Difference::Field { field, .. }) => own.written() == Some(field),
        (ProposedKind::Adjust(adjust), Difference::Field { field, .. }) => {
            adjust.field.as_ref().and_then(|own| own.written()) == Some(field)
        }
        (
            ProposedKind::SetState { key: own, .. } | ProposedKind::AdjustState { key: own, .. },
            Difference::State { key, .. },
        ) => own.as_ref() == Some(key),
        _ => false,
    })
}

/// What a choice would cost on some changes: "With Brace: Resolve 3 → 2".
pub(super) fn cost(document: &Document, sheet: &Rc<Evaluation>, changes: &[Change], id: &Id) -> Option<String> {
    let choice = sheet.rules().situational.get(id).filter(|choice| !choice.changes.is_empty())?;
    let mut tried = changes.to_vec();
    if selected(changes, id).is_none() {
        select(sheet.rules(), &mut tried, id, Some(&true.into()));
    }
    let after = Trial::new(sheet.clone()).then(&tried).ok()?.sheet;
    let mut paid = differences(sheet, &after);
    paid.retain(|difference| is_cost_of(choice, difference));
    if paid.is_empty() {
        return None;
    }
    let words = Wording::new(sheet);
    let told = paid.iter().map(|difference| document.view().tell(&words, difference, Tense::Before));
    Some(tr!("reaction-cost", name = words.situational(id), cost = list(told)))
}
