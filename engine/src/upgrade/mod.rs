//! Moving a character to newer versions of its packs, and checking that a release makes that possible.

mod check;
mod homebrew;
mod saved;
mod script;

use std::sync::Arc;

pub use check::{ChangeKind, ReleaseChange, ReleaseCheck, check_release};
pub use script::{Script, Step};

use crate::base::{Error, ErrorCode, Id, Literal, Map, Pointer};
use crate::model::Character;
use crate::ruleset::{Mentions, Ruleset};
use crate::sheet::{Context, Evaluation, PendingChoice, Sheet, compute_sheet, outputs};

outputs! {
    pub struct Upgraded {
        pub character: Character,
        pub pending: Vec<PendingChoice>,
        pub report: Report,
    }

    #[derive(Default)]
    pub struct Report {
        /// The values that differ, by field ID. A renamed field is compared under its new one.
        pub values: Vec<ChangedValue>,
        /// The steps that changed something.
        pub steps: Vec<AppliedStep>,
        pub homebrew: Vec<Rewrite>,
        /// What no script took care of.
        pub errors: Vec<Error>,
    }

    pub struct ChangedValue {
        pub field: Id,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub before: Option<Literal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub after: Option<Literal>,
    }

    pub struct AppliedStep {
        pub pack: Id,
        pub from: String,
        pub to: String,
        pub step: Step,
    }

    /// A place in the character's homebrew that a step rewrote.
    pub struct Rewrite {
        pub path: Pointer,
        pub step: Step,
    }
}

/// An upgrade under way.
struct Upgrade<'a> {
    /// The character as it was given, under the rules that it was saved with.
    original: &'a Evaluation,
    to: &'a Ruleset,
    character: Character,
    /// By its ID now, each item's content type as the steps so far have named it.
    types: Map<Id>,
    /// By its ID now, the first ID of each field that was renamed.
    former_fields: Map<Id>,
    /// What each piece of the homebrew is, by its place after the steps so far.
    mentions: Mentions,
}

/// Applies the scripts of `to` that lie between the character's pins and its own versions.
pub fn upgrade(from: &Ruleset, to: &Ruleset, character: &Character) -> Result<Upgraded, Vec<Error>> {
    let unknown = character.packs.iter().enumerate().filter(|(_, pin)| !to.packs.contains_key(&pin.id));
    let unknown: Vec<Error> = unknown
        .map(|(at, pin)| {
            Error::new(ErrorCode::UnknownId).with("id", &pin.id).at(Pointer::from("/character/packs").join(at))
        })
        .collect();
    if !unknown.is_empty() {
        return Err(unknown);
    }
    let original = &Evaluation::new(from, Arc::new(character.clone()), &Context::default())?;
    let types = original.rules().content.values().map(|item| (item.id.clone(), item.content_type.clone())).collect();
    let mentions = Mentions::clone(&original.rules().homebrew_mentions);
    let mut upgrade =
        Upgrade { original, to, character: character.clone(), types, former_fields: Map::default(), mentions };
    let mut report = Report::default();
    for (position, pin) in character.packs.iter().enumerate() {
        let pack = &to.packs[&pin.id];
        let scripts = Script::read_all(&pack.upgrades).map_err(|error| vec![error.with("pack", &pin.id)])?;
        for script in
            script::chain(&pin.id, &scripts, &pin.version, &pack.manifest.version).map_err(|error| vec![error])?
        {
            for step in &script.steps {
                let before = upgrade.character.clone();
                upgrade.change_saved(&pin.id, step).map_err(|error| vec![error])?;
                let paths = upgrade.rewrite_homebrew(&pin.id, step);
                upgrade.note_renaming(&pin.id, step);
                report.homebrew.extend(paths.into_iter().map(|path| Rewrite { path, step: step.clone() }));
                if upgrade.character != before {
                    let pack = pin.id.clone();
                    let from = script.from.clone();
                    let to = script.to.clone();
                    report.steps.push(AppliedStep { pack, from, to, step: step.clone() });
                }
            }
        }
        upgrade.character.packs[position].version.clone_from(&pack.manifest.version);
    }
    let mut after = compute_sheet(to, &upgrade.character, &Context::default());
    report.errors = std::mem::take(&mut after.errors);
    if to.for_character(&upgrade.character).is_err() {
        // The rest of the sheet is still worth comparing.
        let mut bare = upgrade.character.clone();
        bare.homebrew = None;
        after = compute_sheet(to, &bare, &Context::default());
    }
    report.values = upgrade.changed_values(&original.sheet(), &after);
    Ok(Upgraded { character: upgrade.character, pending: after.pending, report })
}

impl Upgrade<'_> {
    fn note_renaming(&mut self, pack: &Id, step: &Step) {
        let id = |written| script::qualified(pack, written);
        match step {
            Step::RenameField { from, to } => {
                let first = self.former_fields.shift_remove(&id(from)).unwrap_or_else(|| id(from));
                self.former_fields.insert(id(to), first);
            }
            Step::RenameContentType { from, to } => {
                for of in self.types.values_mut().filter(|of| **of == id(from)) {
                    *of = id(to);
                }
            }
            Step::RenameContent { from, to } => {
                if let Some(of) = self.types.swap_remove(&id(from)) {
                    self.types.insert(id(to), of);
                }
            }
            Step::RemoveContent { .. }
            | Step::RemoveField { .. }
            | Step::SetDefault { .. }
            | Step::MapValues { .. }
            | Step::RenameState { .. }
            | Step::RenameChoice { .. }
            | Step::RenameOption { .. }
            | Step::RequireChoice { .. }
            | Step::RenameTag { .. }
            | Step::AdoptStandard { .. }
            | Step::RenameItemField { .. }
            | Step::RemoveItemField { .. }
            | Step::MapItemValues { .. }
            | Step::RenameAction { .. } => {}
        }
    }

    fn changed_values(&self, before: &Sheet, after: &Sheet) -> Vec<ChangedValue> {
        let now = |field: &Id| {
            self.former_fields.iter().find(|(_, first)| *first == field).map_or(field, |(now, _)| now).clone()
        };
        let mut values: std::collections::BTreeMap<Id, [Option<Literal>; 2]> = Default::default();
        for (field, own) in &before.values {
            values.entry(now(field)).or_default()[0].clone_from(&own.value);
        }
        for (field, own) in &after.values {
            values.entry(field.clone()).or_default()[1].clone_from(&own.value);
        }
        let differing = values.into_iter().filter(|(_, [before, after])| before != after);
        differing.map(|(field, [before, after])| ChangedValue { field, before, after }).collect()
    }
}
