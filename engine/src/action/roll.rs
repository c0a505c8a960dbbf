//! Roll steps: getting faces for a built roll, adding it up, and what its effects then propose.

use super::build::{Built, build};
use super::changes::Author;
use super::checkpoint::Halt;
use super::frame::{At, Frame, Turn};
use super::judge::Judge;
use super::roll_effects::{Facet, Gathering, Reaching, Scores, gather};
use super::runner::Runner;
use super::throwing::Handful;
use super::*;
use crate::base::Id;
use crate::formula::Value;
use crate::model::{Amount, Destination, RollStep, ThenOnce, ThenWhen, any_tag_matches};
use crate::sheet::Proposer;

/// A roll step's result, for a later step to classify again.
pub(super) struct Made {
    path: Id,
    roll: Roll,
    scores: Scores,
}

impl Runner<'_, '_> {
    pub fn roll_step(&mut self, frame: &Frame, step: &RollStep, at: &At) -> Result<Option<Value>, Halt> {
        match &step.of {
            Some(path) => self.classify_again(frame, step, &earlier_path(frame, path, at), at),
            None => self.roll_anew(frame, step, at).map(Some),
        }
    }

    fn roll_anew(&mut self, frame: &Frame, step: &RollStep, at: &At) -> Result<Value, Halt> {
        let (built, effects) = build(frame, step, at, self.input)?;
        let judge = Judge::new(frame, step, &built.scores, at);
        let summary = judge.summary();
        let need = DiceNeed {
            items: built.pieces.iter().map(|piece| piece.item.clone()).collect(),
            repeat: built.repeat.clone(),
            summary: Some(summary.clone()),
            tags: at.tags.clone(),
            included: built.included.clone(),
            is_pool: built.is_pool(step),
            odds: self.wants_odds.then(|| judge.odds(&built)).flatten(),
            ..DiceNeed::default()
        };
        let handfuls = handfuls(&built);
        self.has_thrown |= !handfuls.is_empty();
        let thrown = self.throw(frame, at, &handfuls, need)?;
        let landed = judge.settle(&built, &thrown.terms.iter().collect::<Vec<_>>(), true)?;
        let mut roll = Roll { faces: thrown.faces, included: built.included.clone(), summary, ..landed };
        let result = judge.classify(&mut roll, true)?;
        let made = Made { path: at.path.clone(), roll: roll.clone(), scores: built.scores.clone() };
        let parts: Vec<Id> = built
            .pieces
            .iter()
            .filter(|piece| piece.part.is_some())
            .flat_map(|piece| piece.item.tags.clone())
            .collect();
        let fired = firing(&effects, &built.scores, &roll, &parts);
        self.rolls.push(made);
        self.note(frame, at, thrown.by, Logged::Roll(Box::new(roll)));
        self.follow_through(frame, &fired, at)?;
        Ok(result.into())
    }

    /// Gives nothing if the earlier roll wasn't made.
    fn classify_again(&mut self, frame: &Frame, step: &RollStep, path: &Id, at: &At) -> Result<Option<Value>, Halt> {
        let Some(earlier) = self.rolls.iter().rfind(|made| made.path == *path) else { return Ok(None) };
        let effects = gather(frame, at, Gathering::Scores)?;
        let mut roll = Roll { of: Some(path.clone()), faces: Vec::new(), ..earlier.roll.clone() };
        let scores = Scores::new(frame, at, &effects, Some(&earlier.scores), &mut roll.included);
        let judge = Judge::new(frame, step, &scores, at);
        roll.unclassify();
        let (total, own_bounds) = scores.bound(&Facet::Itself, roll.total.0);
        roll.total = Amount(total);
        roll.bounds.extend_from_slice(&own_bounds);
        roll.tallies.clone_from(&scores.logged);
        roll.summary = judge.summary();
        let result = judge.classify(&mut roll, true)?;
        let logged = Roll { bounds: own_bounds, rolls: Vec::new(), ..roll.clone() };
        let fired = firing(&effects, &scores, &logged, &[]);
        self.rolls.push(Made { path: at.path.clone(), roll, scores });
        self.note(frame, at, By::Engine, Logged::Roll(Box::new(logged)));
        self.follow_through(frame, &fired, at)?;
        Ok(Some(result.into()))
    }

    /// Proposes the `then` of each of some effects, unless it has had its one turn in this run.
    fn follow_through(&mut self, frame: &Frame, effects: &[&Reaching], at: &At) -> Result<(), Halt> {
        let before = self.proposed.len();
        for Reaching { instance, key, roots, .. } in effects {
            let effect = &instance.effect;
            let rule = effect.then_rule();
            if rule.is_none_or(|rule| rule.once == ThenOnce::Action) {
                if self.fired.contains(key) {
                    continue;
                }
                self.fired.push(key.clone());
            }
            match rule.and_then(|rule| rule.to.as_ref()) {
                None | Some(Destination::Actor) => {
                    let mut proposer = Proposer::new(at.sheet, &effect.pack, instance.activation, &Destination::Actor);
                    for change in proposer.then(effect.then_changes(), roots)? {
                        self.push(Destination::Actor, None, at, change);
                    }
                }
                Some(to) => {
                    self.propose(frame, at, effect.then_changes(), to, &Author::content_with(instance, roots.clone()))?
                }
            }
        }
        for proposal in &mut self.proposed[before..] {
            proposal.records_roll = true;
        }
        Ok(())
    }
}

fn handfuls(built: &Built) -> Vec<Handful<'_>> {
    let throws = built.throws().into_iter();
    throws.map(|(piece, throw)| Handful { throw, tags: &piece.item.tags, field: None }).collect()
}

/// The effects whose `then` a roll sets off. `parts` has the tags of its parts.
fn firing<'e>(effects: &'e [Reaching], scores: &Scores, roll: &Roll, parts: &[Id]) -> Vec<&'e Reaching> {
    scores.mark(&Facet::Itself, &roll.bounds, effects);
    scores.mark(&Facet::BandValue, &roll.band_bounds, effects);
    let fires = |effect: &&Reaching| match effect.instance.effect.then_rule().map(|rule| rule.when).unwrap_or_default()
    {
        ThenWhen::Changed => effect.changed.get(),
        ThenWhen::Applied => effect.parts.is_empty() || any_tag_matches(&effect.parts, parts),
    };
    effects.iter().filter(|effect| effect.instance.effect.then.is_some()).filter(fires).collect()
}

/// The full path of the roll that a step's `of` names.
fn earlier_path(frame: &Frame, written: &str, at: &At) -> Id {
    let (first, rest) = written.split_at(written.find('/').unwrap_or(written.len()));
    if let Some(Value::Text(latest)) = frame.grouped_paths.seen(first, at.turn) {
        return format!("{latest}{rest}").into();
    }
    let same_role = |turn: &&Turn| {
        frame.action.all_steps().iter().any(|step| step.id == first && step.each.as_ref() == Some(&turn.role))
    };
    let index = at.turn.filter(same_role).map(|turn| format!("[{}]", turn.index)).unwrap_or_default();
    format!("{}{first}{index}{rest}", frame.prefix).into()
}
