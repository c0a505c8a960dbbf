//! The actions that content runs at a changes step, such as a saving throw on a hit.

use super::additions::added_id;
use super::changes::Author;
use super::checkpoint::Halt;
use super::frame::{At, Frame, Turn};
use super::nested::Call;
use super::runner::Runner;
use crate::base::{Error, ErrorCode, Id};
use crate::formula::Root;
use crate::model::{AddedAction, Destination, Operation};
use crate::sheet::Instance;

/// An `action` effect that reaches a step.
struct Rider<'a> {
    instance: &'a Instance,
    added: &'a AddedAction,
    id: Id,
}

impl Rider<'_> {
    fn call(&self, frame: &Frame, at: &At) -> Call<'_> {
        let AddedAction { action, params, participants, .. } = self.added;
        Call { action, params, participants, roots: frame.effect_roots(self.instance, at) }
    }

    fn unknown_role(&self) -> Error {
        let error = Error::new(ErrorCode::UnknownRole).with("role", &self.added.each);
        error.with("step", &self.id).with("pack", &self.instance.effect.pack)
    }
}

impl Runner<'_, '_> {
    /// `to` is where the step's own changes go.
    pub fn run_added_actions(
        &mut self,
        frame: &Frame,
        additions: &[&Instance],
        to: &Destination,
        at: &At,
    ) -> Result<(), Halt> {
        let mut paths = Vec::new();
        for &instance in additions {
            let Operation::Action(added) = &instance.effect.operation else { continue };
            let rider = Rider { instance, added, id: added_id(instance, &added.id) };
            let path = Id::from(format!("{}/{}", at.path, rider.id));
            let turns: Vec<(Id, Option<Turn>)> = match (&added.each, at.turn) {
                (Some(role), Some(turn)) if *role != turn.role => return Err(rider.unknown_role().into()),
                (Some(role), None) => {
                    let count = frame.members(role).len();
                    if count == 0 && added.handed_to.is_some() {
                        let call = rider.call(frame, at);
                        if at.sheet.effect_holds(instance, &call.roots).unwrap_or(false) {
                            self.note_unsent_call(frame, &call, role, at);
                        }
                    }
                    let turn =
                        |index| (format!("{path}[{index}]").into(), Some(Turn { role: role.clone(), index, count }));
                    (0..count).map(turn).collect()
                }
                (_, turn) => vec![(path, turn.cloned())],
            };
            for (path, turn) in turns {
                let at = at.in_turn(turn.as_ref());
                if !paths.contains(&path) && at.sheet.effect_holds(instance, &frame.effect_roots(instance, &at))? {
                    self.run_added_action(frame, &rider, path.clone(), to, &at)?;
                    paths.push(path);
                }
            }
        }
        Ok(())
    }

    fn run_added_action(
        &mut self,
        frame: &Frame,
        rider: &Rider,
        path: Id,
        to: &Destination,
        at: &At,
    ) -> Result<(), Halt> {
        self.count_step(1)?;
        let call = rider.call(frame, at);
        let run_at = at.at_path(path);
        let outcome = if rider.added.handed_to.is_some() {
            let turn = at.turn.ok_or_else(|| rider.unknown_role())?;
            self.hand_off(frame, &call, turn, &run_at)?
        } else {
            let mut nested = call.frame(frame, None, frame.situational.clone(), &run_at)?;
            self.action(&mut nested)?.into_value()
        };
        let author = Author::content_with(rider.instance, call.roots.with(Root::Run, outcome));
        self.propose(frame, at, &rider.added.changes, rider.added.to.as_ref().unwrap_or(to), &author)
    }
}
