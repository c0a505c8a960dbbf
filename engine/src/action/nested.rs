//! Action steps: running another action here, or handing it to a participant.

use super::arguments::{invalid_participants, participants, situational_value, typed};
use super::checkpoint::Halt;
use super::frame::{At, Frame};
use super::runner::{Ending, Runner, declares, joined, unknown_action};
use super::*;
use crate::base::{Id, Map};
use crate::formula::{Bindings, Formula, Record, Value};
use crate::model::{ActionStep, Step, StepKind, View};
use crate::ruleset::Kind;
use crate::sheet::{ActionRef, OfferedAction};

impl Runner<'_, '_> {
    pub fn action_step(&mut self, frame: &mut Frame, step: &ActionStep, at: &At) -> Result<Value, Halt> {
        if step.handed_to.is_some() {
            return self.hand_off(frame, step, at);
        }
        let sheet = at.sheet;
        let roots = frame.roots(at);
        let params = sheet.arguments(&step.params, &roots)?;
        let views = passed_on(frame, step, at, &roots)?;
        let mut nested = if step.source.is_some() || step.entry.is_some() {
            Frame::of(sheet, listing(frame, step, at, &roots)?, &params, &views)?
        } else {
            let owner = (frame.owner.clone(), frame.owner_roots.clone());
            Frame::new(sheet, &step.action, definition(sheet, step)?, owner, &params, &views)?
        };
        nested.prefix = format!("{}/", at.path);
        nested.depth = frame.depth + 1;
        nested.tags = joined(&frame.tags, &at.tags);
        nested.situational = frame.situational.clone();
        for (id, formula) in &step.situational {
            let value = situational_value(sheet, id, &formula.evaluate(sheet, &roots)?.to_literal())?;
            nested.situational.insert(id.clone(), value);
        }
        let before = self.proposed.len();
        let Ending { result, data } = self.action(&mut nested)?;
        if step.hold {
            frame.held.entry(at.id.clone()).or_default().extend(self.proposed.drain(before..));
        }
        Ok(Record::default().with_some("result", result.as_ref()).with("data", data).into())
    }

    fn hand_off(&mut self, frame: &Frame, step: &ActionStep, at: &At) -> Result<Value, Halt> {
        let sheet = at.sheet;
        let roots = frame.roots(at);
        let turn = at.turn.ok_or_else(Error::mismatch)?;
        let action = definition(sheet, step)?;
        let params = sheet.arguments(&step.params, &roots)?;
        for (name, decl) in &action.params {
            typed(sheet, name, decl, params.get(name), &roots)?;
        }
        // Only the IDs are checked here: the participant's own run reads the views.
        let ids_only =
            |views: Vec<View>| views.into_iter().map(|view| View { id: view.id, ..View::default() }).collect();
        let views: Map<Vec<View>> =
            passed_on(frame, step, at, &roots)?.into_iter().map(|(role, views)| (role, ids_only(views))).collect();
        if !views.is_empty() {
            participants(action, &views)?;
        }
        let ids = views.into_iter().map(|(role, views)| (role, views.into_iter().map(|view| view.id).collect()));
        let run = Handoff {
            action: step.action.clone(),
            params,
            participants: ids.collect(),
            to: (frame.id.clone(), turn.role.clone()),
        };
        let participant =
            Participant { role: turn.role.clone(), id: frame.members(&turn.role)[turn.index].0.id.clone() };
        let need = || Need::at(frame, at, NeedKind::Handoff { participant: participant.clone(), run });
        let (outcome, by) = self.settle(need, None, |answer| match answer {
            Answer::Outcome(outcome)
                if outcome.result.as_ref().is_none_or(|result| declares(sheet, action, result)) =>
            {
                Ok(outcome.clone())
            }
            Answer::Outcome(_) => Err("result"),
            _ => Err("kind"),
        })?;
        let value = outcome.to_value();
        self.note(frame, at, by, Logged::Handoff { participant, outcome });
        Ok(value)
    }

    /// With nobody to hand an action to, the player can still be told what it would have asked.
    pub fn note_unsent(&mut self, frame: &Frame, step: &Step) {
        let nested = match &step.kind {
            StepKind::Action(nested) if nested.handed_to.is_some() => nested,
            _ => return,
        };
        let roots = frame.roots(&self.place(frame, None, step, Id::default(), None));
        if self.given.holds(step.when.as_ref(), &roots)
            && let Ok(params) = self.given.arguments(&nested.params, &roots)
        {
            let to = (frame.id.clone(), step.each.clone().unwrap_or_default());
            self.unsent.push(Handoff { action: nested.action.clone(), params, participants: Map::default(), to });
        }
    }
}

fn definition<'a>(sheet: &'a Evaluation, step: &ActionStep) -> Result<&'a Arc<crate::model::Action>, Error> {
    sheet.rules().actions.get(&step.action).ok_or_else(|| unknown_action(&ActionRef::new(step.action.clone())))
}

/// The listed action that a step's `source` and `entry` name.
fn listing<'a>(frame: &Frame, step: &ActionStep, at: &At<'a>, roots: &Bindings) -> Result<&'a OfferedAction, Error> {
    let sheet = at.sheet;
    let rules = at.sheet.rules();
    let id =
        |formula: &Option<Formula>| formula.as_ref().map(|formula| formula.evaluate(sheet, roots)?.to_id()).transpose();
    let source = id(&step.source)?.map(|id| rules.resolve(Kind::Content, &frame.action.pack, &id).unwrap_or(id));
    let entry = id(&step.entry)?;
    let fits = |offered: &&OfferedAction| {
        let listed = &offered.listing;
        (listed.action == step.action || listed.action.split_once('#').is_some_and(|(_, own)| step.action == own))
            && listed.source == source
            && (entry.is_none() || listed.entry == entry)
    };
    let found =
        sheet.actions().iter().filter(fits).min_by_key(|offered| offered.listing.entry.as_ref() != frame.entry());
    found.ok_or_else(|| unknown_action(&ActionRef { entry, source, ..ActionRef::new(step.action.clone()) }))
}

/// The participants that a step names, as the app passed them. A handoff may also name the actor.
fn passed_on(frame: &Frame, step: &ActionStep, at: &At, roots: &Bindings) -> Result<Map<Vec<View>>, Error> {
    let actor = step.handed_to.is_some().then(|| View { id: at.sheet.character().id.clone(), ..View::default() });
    let role = |(role, formula): (&Id, &Formula)| {
        let view = |named: &Value| {
            let id = named.get("id").unwrap_or(named).to_id()?;
            let mut known = frame.participants.values().flatten().map(|(view, _)| view).chain(&actor);
            known.find(|view| view.id == *id).cloned().ok_or_else(|| invalid_participants(role))
        };
        Ok((
            role.clone(),
            formula.evaluate(at.sheet, roots)?.to_list()?.iter().map(view).collect::<Result<_, Error>>()?,
        ))
    };
    step.participants.iter().map(role).collect()
}
