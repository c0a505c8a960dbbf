//! What an edit makes of a character's file, or why it is refused.

use std::sync::Arc;

use sheaf_engine::dice::{DiceSource, Faces};
use sheaf_engine::model::Change;
use sheaf_engine::sheet::Issue;
use sheaf_engine::{Adjustment, ApplyOptions};

use super::{Document, Edit};
use crate::store::CharacterFile;
use crate::text::{Wording, tr};

impl Document {
    /// Refuses a new file that would add a rules issue.
    pub(crate) fn check_rules(&self, file: &CharacterFile) -> Result<(), String> {
        let after = self.computed.revised(file, &self.rulebook, &self.linked).evaluation;
        let known = self.evaluation().issues();
        // A rule that is broken already stays the same issue while its numbers move.
        let subject = |issue: &Issue| {
            (
                issue.code,
                issue.id.clone(),
                issue.source.clone(),
                ["entry", "option"].map(|key| issue.data.get(key).cloned()),
            )
        };
        let added = after.issues().into_iter().find(|issue| known.iter().all(|old| subject(old) != subject(issue)));
        added.map_or(Ok(()), |issue| Err(tr!("strict-refused", issue = Wording::new(&after).issue(&issue))))
    }

    /// The file, unless it is from a newer version of the format or lacks a pack.
    pub(crate) fn editable(&self) -> Result<&CharacterFile, String> {
        let version = &self.file.character.spec_version;
        match (&self.rulebook.problem, self.stand_ins()) {
            _ if !sheaf_engine::supports_spec(version) => Err(tr!("newer-format", version = version)),
            (None, []) => Ok(&self.file),
            _ => Err(tr!("pack-missing-read-only")),
        }
    }

    /// For an edit that throws no dice, or brings its own faces.
    pub(crate) fn edited(&self, edit: Edit) -> Result<CharacterFile, String> {
        self.edited_with(edit, &mut Faces::default()).map(|(file, _)| file)
    }

    /// Also gives what was done to its fields, if dice may have been thrown for that.
    pub(super) fn edited_with(
        &self,
        edit: Edit,
        dice: &mut dyn DiceSource,
    ) -> Result<(CharacterFile, Vec<Adjustment>), String> {
        let mut adjustments = Vec::new();
        let mut file = self.editable()?.clone();
        match edit {
            Edit::Changes(changes)
                if !self.computed.homebrew_errors.is_empty()
                    && changes.iter().any(|change| matches!(change, Change::SetHomebrew { .. })) =>
            {
                return Err(tr!("homebrew-broken-first"));
            }

            Edit::Card(edit) => self.edit_cards(&mut file, edit),
            Edit::Link { slot, to } => {
                let links = &mut Arc::make_mut(&mut file.character).links;
                match to {
                    Some(id) => links.insert(slot, id),
                    None => links.shift_remove(&slot),
                };
                links.omit_if_empty();
            }
            Edit::FinishAnyway => Arc::make_mut(&mut file.character).creating = None,
            Edit::Changes(changes) => {
                let sheet = self.evaluation();
                let options = ApplyOptions::in_play(dice);
                let applied = if changes.iter().any(|change| matches!(change, Change::Adjust(_))) {
                    sheet.apply(&changes, options).map(|applied| {
                        adjustments = applied.adjustments;
                        applied.character
                    })
                } else {
                    sheet.changed(&changes, options)
                };
                let words = Wording::new(sheet);
                file.character = applied.map_err(|rejected| {
                    rejected.errors.iter().map(|error| words.error(error)).collect::<Vec<_>>().join(" ")
                })?;
                if !self.computed.homebrew_errors.is_empty() {
                    Arc::make_mut(&mut file.character).homebrew.clone_from(&self.file.character.homebrew);
                }
            }
            Edit::Rename(name) => match self.rulebook.game.extras.name_field.clone() {
                Some(field) => {
                    file = self.edited(Change::Set { field, value: name.as_str().into() }.into())?;
                    file.own.set_name("");
                }
                None => file.own.set_name(&name),
            },
            Edit::Table(edit) => {
                if let Some(table) = &mut file.own.table {
                    edit.make(Arc::make_mut(table));
                }
            }
            Edit::Notes(notes) => file.own.set_notes(&notes),
            Edit::Portrait(portrait) => file.own.portrait = portrait,
            Edit::Prefer { option, over } => {
                let others =
                    file.own.competing().into_iter().filter(|earlier| !over.contains(earlier) && *earlier != option);
                file.own.set_competing(&others.chain([option.clone()]).collect::<Vec<_>>());
            }
            Edit::DropBrokenHomebrew => file.character = self.evaluation().character().clone(),
        }
        Ok((file, adjustments))
    }
}
