//! Whether an upgrade script has a step for each change to saved state.

use super::{ChangeKind, ReleaseChange, Sides};
use crate::base::{Error, ErrorCode, Id};
use crate::ruleset::{Kind, Rules};
use crate::upgrade::script::{Limit, Script, Step, qualified};

/// The changes that no step covers, then the steps that name the wrong types.
pub(super) fn faults(sides: Sides, script: &Script, changes: &[&ReleaseChange]) -> Vec<Error> {
    let cover = Cover { sides, script };
    let mut errors = Vec::new();
    for change in changes {
        if !script.steps.iter().any(|step| cover.covers(step, change)) {
            errors
                .push(Error::new(ErrorCode::UpgradeScriptIncomplete).with("kind", change.kind).with("id", &change.id));
        }
    }
    for step in &script.steps {
        if let Step::ChangeContentType { id, from, to } = step
            && !cover.has_types(id, from, to)
        {
            let error = Error::new(ErrorCode::UpgradeStepMismatch).with("pack", sides.pack);
            errors.push(error.with("id", qualified(sides.pack, id)).with("from", from).with("to", to));
        }
    }
    errors
}

struct Cover<'a> {
    sides: Sides<'a>,
    script: &'a Script,
}

impl Cover<'_> {
    fn id(&self, written: &Id) -> Id {
        qualified(self.sides.pack, written)
    }

    fn covers(&self, step: &Step, change: &ReleaseChange) -> bool {
        match (change.kind, step) {
            (ChangeKind::ContentRemoved, Step::RenameContent { from: id, .. })
            | (ChangeKind::ContentRemoved | ChangeKind::ContentTypeChanged, Step::RemoveContent { id })
            | (ChangeKind::FieldRemoved, Step::RenameField { from: id, .. })
            | (ChangeKind::FieldRemoved | ChangeKind::FieldTypeChanged, Step::RemoveField { field: id })
            | (ChangeKind::FieldTypeChanged, Step::MapValues { field: id, .. })
            | (ChangeKind::StandardCopyAdded, Step::AdoptStandard { item: id }) => self.id(id) == change.id,
            (ChangeKind::ContentTypeChanged, Step::ChangeContentType { id, from, to }) => {
                self.id(id) == change.id && self.has_types(id, from, to)
            }
            (
                ChangeKind::StateRemoved,
                Step::RenameState { limit, from: key, .. }
                | Step::RemoveState { limit, key }
                | Step::MoveState { limit, from: key, .. }
                | Step::StateToField { limit, from: key, .. },
            ) => change.id.rsplit_once('/').is_some_and(|(owner, own)| *key == own && self.reaches(limit, owner)),
            (
                ChangeKind::ChoiceRemoved,
                Step::RenameChoice { owner, from: choice, .. } | Step::RemoveChoice { owner, choice },
            )
            | (
                ChangeKind::ChoiceAdded,
                Step::RenameChoice { owner, to: choice, .. } | Step::RequireChoice { owner, choice },
            ) => self.choice_id(owner.as_ref(), choice) == change.id,
            (ChangeKind::OptionRemoved, Step::RenameOption { owner, choice, from, .. }) => {
                format!("{}/{from}", self.choice_id(owner.as_ref(), choice)) == change.id.as_str()
            }
            (ChangeKind::GrantRemoved, Step::GrantsToCopies { limit }) => {
                change.id.split_once('/').is_some_and(|(holder, _)| self.reaches(limit, holder))
            }
            (ChangeKind::GrantRemoved, Step::RemoveContent { id }) => {
                change.id.split('/').any(|part| self.id(&part.into()) == self.id(id))
            }
            _ => false,
        }
    }

    /// The ID that a change to a step's choice has. No change has that of a prefixed key, so moving another content's
    /// picks doesn't cover the removal of its choice.
    fn choice_id(&self, owner: Option<&Id>, choice: &Id) -> Id {
        let pack = self.sides.pack;
        match owner {
            None => Id::qualify(pack, choice),
            Some(owner) => format!("{}/{choice}", self.id(owner)).into(),
        }
    }

    fn is_type(&self, rules: &Rules, written: &Id, of: &Id) -> bool {
        rules.resolve(Kind::ContentType, self.sides.pack, written).as_ref().unwrap_or(written) == of
    }

    fn has_types(&self, item: &Id, from: &Id, to: &Id) -> bool {
        let has = |rules: &Rules, written| {
            rules.content.get(&self.id(item)).is_some_and(|item| self.is_type(rules, written, &item.content_type))
        };
        has(self.sides.old, from) && has(self.sides.new, to)
    }

    /// Whether a step is about all of an item or a content type of the old release.
    fn reaches(&self, limit: &Limit, owner: &str) -> bool {
        let Sides { old, new, .. } = self.sides;
        let of = old.content.get(owner).map_or(owner.into(), |item| item.content_type.clone());
        let is_new_name = |written: &Id| {
            let renames = |step: &Step| match step {
                Step::RenameContentType { from, to } => self.id(from) == of && self.is_type(new, written, &self.id(to)),
                _ => false,
            };
            self.script.steps.iter().any(renames)
        };
        limit.item.as_ref().is_none_or(|item| self.id(item) == owner)
            && limit.of.as_ref().is_none_or(|written| self.is_type(old, written, &of) || is_new_name(written))
    }
}
