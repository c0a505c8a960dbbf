//! What moving a character to newer packs would do, in words.

use std::sync::Arc;

use sheaf_engine::layout::field_value;
use sheaf_engine::model::PackPin;
use sheaf_engine::upgrade::{AppliedStep, Step};
use sheaf_engine::{Id, Literal, upgrade};

use crate::document::computed::Rulebook;
use crate::document::{Document, ReadOnly, SheetErrors};
use crate::features::Problem;
use crate::packs::PackRegistry;
use crate::present::Consequence;
use crate::store::CharacterFile;
use crate::text::{Wording, readable, tr};

pub struct Upgrade {
    pub(super) file: CharacterFile,
    /// Of the character that it was worked out from.
    pub revision: u64,
    /// Each pack's name, with its version before and after.
    pub packs: Vec<Consequence>,
    pub values: Vec<Consequence>,
    pub steps: Vec<String>,
    pub pending: Vec<String>,
    pub problems: Vec<String>,
}

impl Upgrade {
    pub(super) fn new(document: &Document, registry: &PackRegistry) -> Result<Self, Problem> {
        let character = &document.file().character;
        let old = Wording::new(document.evaluation());
        if !sheaf_engine::supports_spec(&character.spec_version) {
            return Err(ReadOnly::NewerFormat(character.spec_version.clone()).into());
        }
        let newest =
            |pin: &PackPin| PackPin::new(pin.id.clone(), registry.newer(pin).unwrap_or_else(|| pin.version.clone()));
        let game = registry.game(&character.packs.iter().map(newest).collect::<Vec<_>>())?;
        let upgraded = upgrade(&document.game().ruleset, &game.ruleset, character)
            .map_err(|errors| SheetErrors { errors, sheet: document.shared_evaluation().clone() })?;
        let file = CharacterFile { character: Arc::new(upgraded.character), own: document.file().own.clone() };
        let after = document.as_if_under(file.clone(), Rulebook::of(&file, registry));
        let new = Wording::new(after.evaluation());

        let moved = character.packs.iter().zip(&file.character.packs).filter(|(from, to)| from.version != to.version);
        let packs = moved.map(|(from, to)| Consequence {
            label: new.pack(&to.id),
            from: Some(from.version.clone()),
            to: to.version.clone(),
            is_loss: false,
        });
        let values = upgraded.report.values.iter().filter_map(|changed| {
            let words = if changed.after.is_some() { &new } else { &old };
            if changed.shown_after.or(changed.shown_before) == Some(false) {
                return None;
            }
            let shown = field_value(words.sheet(), &changed.field)?;
            let text = |value: &Literal| words.value(&shown, value);
            let (from, to) = match (&changed.before, &changed.after) {
                (before, Some(after)) => (before.as_ref().map(text), text(after)),
                (before, None) => (None, text(before.as_ref()?)),
            };
            Some(Consequence { label: words.label(&shown), from, to, is_loss: changed.after.is_none() })
        });
        let unknown = (!document.stand_ins().is_empty()).then(|| tr!("upgrade-without-old"));
        Ok(Self {
            packs: packs.collect(),
            values: values.collect(),
            steps: upgraded.report.steps.iter().map(|step| step_in_words(step, &old, &new)).collect(),
            pending: after.view().prompts.iter().map(|prompt| prompt.text.clone()).collect(),
            problems: unknown.into_iter().chain(upgraded.report.errors.iter().map(|error| new.error(error))).collect(),
            revision: document.revision(),
            file,
        })
    }
}

fn step_in_words(applied: &AppliedStep, old: &Wording, new: &Wording) -> String {
    let name = |words: &Wording, id: &Id| {
        words.reference(&Id::qualify(&applied.pack, id.local())).unwrap_or_else(|| readable(id))
    };
    match &applied.step {
        Step::RenameContent { from, to }
        | Step::RenameField { from, to }
        | Step::RenameState { from, to, .. }
        | Step::RenameChoice { from, to, .. }
        | Step::RenameOption { from, to: Some(to), .. }
        | Step::RenameTag { from, to }
        | Step::RenameContentType { from, to }
        | Step::RenameItemField { from, to, .. }
        | Step::RenameAction { from, to } => tr!("upgrade-renamed", from = name(old, from), to = name(new, to)),
        Step::RemoveContent { id }
        | Step::RemoveState { key: id, .. }
        | Step::RemoveChoice { choice: id, .. }
        | Step::RemoveField { field: id }
        | Step::RemoveItemField { field: id, .. }
        | Step::RenameOption { from: id, .. } => {
            tr!("upgrade-removed", name = name(old, id))
        }
        Step::SetDefault { field: id, .. }
        | Step::MapValues { field: id, .. }
        | Step::MapItemValues { field: id, .. }
        | Step::ChangeContentType { id, .. }
        | Step::MoveState { from: id, .. }
        | Step::StateToField { from: id, .. }
        | Step::AdoptStandard { item: id } => {
            tr!("upgrade-adjusted", name = name(new, id))
        }
        Step::GrantsToCopies { .. } => tr!("upgrade-grants-copied"),
        Step::RequireChoice { choice, .. } => tr!("upgrade-new-choice", name = readable(choice)),
    }
}
