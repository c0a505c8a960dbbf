//! Which of the character's effects reach a running action.

use super::frame::{At, Frame};
use crate::base::Id;
use crate::model::{Reach, SourceKind, Target};
use crate::ruleset::TagTarget;
use crate::sheet::{Activation, Instance};

/// Whether an effect's `from` lets it reach an action that runs for some content.
pub(super) fn is_aimed_at(instance: &Instance, from: Reach, owner: &Activation) -> bool {
    if from == Reach::Any {
        return true;
    }
    let entry = owner.source.entry.as_ref();
    instance.entry() == entry
        && match owner.bringer() {
            Some(content) => instance.source.id.as_ref() == Some(content),
            None => entry.is_some(),
        }
}

/// Whether an effect aimed at some tags reaches this step of this action.
pub(super) fn reaches(instance: &Instance, wanted: &[Id], from: Reach, frame: &Frame, at: &At) -> bool {
    let pack = &instance.effect.pack;
    // No pack wrote the app's own roll, so the effects of every pack reach it.
    let writer = if frame.is_apps_own { pack } else { &frame.action.pack };
    TagTarget { pack, tags: wanted }.reaches(at.sheet.rules(), writer, &at.tags)
        && is_aimed_at(instance, from, &frame.owner.activation)
}

/// The effects that add to a choice step or a changes step, whether or not their conditions hold.
pub(super) fn added_to<'a>(frame: &Frame, at: &At<'a>) -> Vec<&'a Instance> {
    if at.tags.is_empty() {
        return Vec::new();
    }
    let adds = |instance: &&Instance| match &instance.effect.target {
        Target::Choices { choices: wanted, from } | Target::Steps { steps: wanted, from } => {
            reaches(instance, wanted, *from, frame, at)
        }
        _ => false,
    };
    at.sheet.effects.all.iter().filter(adds).collect()
}

/// What the IDs of the things that an effect adds start with: its content, or `<pack>:rules`.
pub(super) fn carrier_name(instance: &Instance) -> Id {
    match &instance.source.id {
        Some(content) if instance.source.kind != SourceKind::Rules => content.clone(),
        _ => Id::qualify(&instance.effect.pack, "rules"),
    }
}

/// The ID of an option or an action that an effect adds.
pub(super) fn added_id(instance: &Instance, local: &Id) -> Id {
    format!("{}#{local}", carrier_name(instance)).into()
}
