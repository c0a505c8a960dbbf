//! Where answers come from: the record, the policy, the input's `answers`, or a pause.

use super::frame::{At, Frame};
use super::runner::Runner;
use super::*;
use crate::base::{ErrorCode, Id};
use crate::dice::Die;

/// Why a run stopped short.
pub(super) enum Halt {
    Paused(Box<Need>),
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Need {
    pub(super) fn at(frame: &Frame, at: &At, kind: NeedKind) -> Self {
        Self { step: at.path.clone(), action: frame.id.clone(), kind }
    }
}

impl Runner<'_, '_> {
    /// Settles a checkpoint. `automatic` is the engine's own answer, if the policy lets it give one.
    /// `read` checks an answer, and says why it doesn't fit.
    pub fn settle<T>(
        &mut self,
        need: impl FnOnce() -> Need,
        automatic: Option<Answer>,
        read: impl Fn(&Answer) -> Result<T, &'static str>,
    ) -> Result<(T, By), Halt> {
        let mut index = None;
        let need = std::cell::LazyCell::new(need);
        if self.replayed == self.recorded.len() {
            let next = match (automatic, self.input.answers.get(self.answered)) {
                (Some(answer), _) => Recorded { by: By::Engine, answer },
                (None, Some(answer)) => {
                    index = Some(self.answered);
                    self.answered += 1;
                    Recorded { by: By::App, answer: answer.clone() }
                }
                (None, None) => {
                    let asked =
                        Asked { needs: &need, proposed_changes: &self.proposed, log: &self.log, unsent: &self.unsent };
                    match self
                        .guide
                        .as_mut()
                        .and_then(|guide| guide.answer(asked))
                        .filter(|answer| read(answer).is_ok())
                    {
                        Some(answer) => Recorded { by: By::App, answer },
                        None => return Err(Halt::Paused(Box::new(need.clone()))),
                    }
                }
            };
            self.recorded.push(next);
        }
        let Recorded { by, answer } = &self.recorded[self.replayed];
        self.replayed += 1;
        read(answer).map(|read| (read, *by)).map_err(|reason| {
            Error::new(ErrorCode::AnswerMismatch)
                .with("index", index)
                .with("needs", &*need)
                .with("reason", reason)
                .into()
        })
    }

    pub fn is_automatic(&self, kind: CheckpointKind, at: &At) -> bool {
        self.input.policy.is_automatic(kind, &at.path, &at.tags)
    }

    /// Whether the next faces come from the dice function, now or on an earlier pass.
    pub fn rolls_itself(&self, at: &At) -> bool {
        match self.recorded.get(self.replayed) {
            Some(recorded) => recorded.by == By::Engine,
            None => self.dice.is_some() && self.is_automatic(CheckpointKind::Roll, at),
        }
    }

    /// One face for each die that is wanted.
    pub fn faces(&mut self, frame: &Frame, at: &At, need: &DiceNeed) -> Result<(Vec<i64>, By), Halt> {
        let mut automatic = None;
        if self.replayed == self.recorded.len()
            && self.rolls_itself(at)
            && let Some(source) = &mut self.dice
        {
            let face = |die: Die| match source.face(die) {
                Some(face) if die.faces().contains(&face) => Ok(face),
                Some(face) => Err(Error::new(ErrorCode::InvalidFace).with("face", face).with("sides", die.sides)),
                None => Err(Error::new(ErrorCode::FacesRequired)),
            };
            automatic = Some(Answer::Faces(need.each_die().map(face).collect::<Result<_, _>>()?));
        }
        self.settle(
            || Need::at(frame, at, NeedKind::Dice(Box::new(need.clone()))),
            automatic,
            |answer| match answer {
                Answer::Faces(faces) if faces.len() != need.each_die().count() => Err("count"),
                Answer::Faces(faces) if need.each_die().zip(faces).any(|(die, face)| !die.faces().contains(face)) => {
                    Err("face")
                }
                Answer::Faces(faces) => Ok(faces.clone()),
                _ => Err("kind"),
            },
        )
    }

    /// Picks one of some IDs with a die. One alone needs no die. `choice` and `content` are for a pause to name them by.
    pub fn draw(
        &mut self,
        frame: &Frame,
        at: &At,
        among: &[Id],
        choice: Option<AskedChoice>,
        content: Option<Id>,
    ) -> Result<Option<Id>, Halt> {
        if among.len() < 2 {
            return Ok(among.first().cloned());
        }
        let draw = Draw { among: among.into() };
        let dice = vec![DiceWanted { count: 1, die: Die::numbered(among.len() as i64), tags: Vec::new(), field: None }];
        let (faces, by) = self.faces(
            frame,
            at,
            &DiceNeed { dice, draw: Some(draw.clone()), choice, content, ..DiceNeed::default() },
        )?;
        let drawn = among[faces[0] as usize - 1].clone();
        self.note(frame, at, by, Logged::Draw { faces, draw });
        Ok(Some(drawn))
    }
}
