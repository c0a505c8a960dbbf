//! One character's undo and redo steps.

use std::collections::VecDeque;

use super::TypingRun;
use crate::store::CharacterFile;

const UNDO_STEPS: usize = 500;

/// Marks the steps that one action made in several characters, which are undone together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct JointStep(uuid::Uuid);

impl JointStep {
    pub fn new() -> Self {
        Self(uuid::Uuid::new_v4())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Back,
    Forward,
}

type Step = (CharacterFile, Option<JointStep>);

#[derive(Default)]
pub(crate) struct History {
    earlier: VecDeque<Step>,
    later: VecDeque<Step>,
    typing: Option<TypingRun>,
    /// Whether the command in hand has added a step.
    pub is_fresh: bool,
}

impl History {
    /// Notes the file as it was before an edit.
    pub fn record(&mut self, before: CharacterFile, typing: Option<TypingRun>) {
        if typing.is_none() || typing != self.typing {
            self.earlier.push_back((before, None));
            self.is_fresh = true;
        }
        if self.earlier.len() > UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.typing = typing;
        self.later.clear();
    }

    pub fn join_last(&mut self, joint: JointStep) {
        if let Some(step) = self.earlier.back_mut() {
            step.1 = Some(joint);
        }
    }

    /// Whether a step that isn't undone yet changed this character.
    pub fn changed_in(&self, joint: JointStep, present: &CharacterFile) -> bool {
        let afterwards = self.earlier.iter().skip(1).map(|step| &step.0).chain([present]);
        self.earlier.iter().zip(afterwards).any(|((before, own), after)| *own == Some(joint) && before != after)
    }

    /// The step that lies one way, if there is one, by what it is joined in.
    pub fn next(&self, direction: Direction) -> Option<Option<JointStep>> {
        if direction == Direction::Back { &self.earlier } else { &self.later }.back().map(|step| step.1)
    }

    /// Gives the file one step that way, and keeps the present one for coming back to.
    pub fn undo_or_redo(&mut self, direction: Direction, present: &CharacterFile) -> Option<CharacterFile> {
        let (from, to) = if direction == Direction::Back {
            (&mut self.earlier, &mut self.later)
        } else {
            (&mut self.later, &mut self.earlier)
        };
        let (file, joint) = from.pop_back()?;
        to.push_back((present.clone(), joint));
        self.typing = None;
        Some(file)
    }
}
