//! The roll that is in the air, that is asking something, or that has just landed.

use std::rc::Rc;

use sheaf_engine::action::{Answer, Finished, Roll, Run};
use sheaf_engine::dice::{DiceSource, DiceSum, Die, Faces};
use sheaf_engine::model::{Destination, Source, SourceKind};
use sheaf_engine::{Error, Evaluation, Id, Literal};

use super::log::undone_or_redone;
use super::running::Running;
use super::{Approvals, Asking, ChangeRecord, Delivery, Report, RollRecord, Who};
use crate::dice::SharedDice;
use crate::document::{Direction, Documents, SheetErrors, StepId};
use crate::features::{Context, Problem};
use crate::store::LoggedRoll;
use crate::text::{dice_text, tr};

#[derive(Default)]
pub struct CurrentRoll {
    pending: Option<PendingRoll>,
    /// The dice that are in the air.
    pub tumbling: Vec<Die>,
    pub asking: Option<Asking>,
    landed: Option<LandedRoll>,
    /// The total of the last amount that was thrown.
    pub thrown_amount: Option<f64>,
    /// Goes up whenever there is something new to show.
    pub(super) turn: u64,
}

/// A roll that has begun and isn't over.
enum PendingRoll {
    Action(Box<Running>),
    /// Dice of no character's, and their faces so far.
    Loose(DiceSum, Vec<i64>),
}

#[derive(Default)]
struct LandedRoll {
    record: RollRecord,
    /// The roller's sheet before the roll's changes.
    rolled_on: Option<Rc<Evaluation>>,
    problem: Option<Problem>,
    /// The step that made its changes, and the way that it was last stepped through since.
    step: Option<StepId>,
    stepped: Option<Direction>,
    report: Report,
}

impl LandedRoll {
    fn new(record: RollRecord, documents: &Documents) -> Self {
        let mut landed = Self { record, ..Self::default() };
        landed.word(documents);
        landed
    }

    fn word(&mut self, documents: &Documents) {
        self.report = Report::new(&self.record, self.rolled_on.as_deref(), documents);
        self.report.problem = self.problem.as_ref().map(Problem::notice);
        if let Some(direction) = self.stepped {
            self.report.notices = vec![undone_or_redone(direction)];
        }
    }
}

/// Known faces, then those of another source if there is one. It notes what it gives, and the die that it lacks.
struct Recording {
    known: Faces,
    more: Option<SharedDice>,
    given: Vec<(Die, i64)>,
    lacking: Option<Die>,
}

impl DiceSource for Recording {
    fn face(&mut self, die: Die) -> Option<i64> {
        let face = self.known.face(die).or_else(|| self.more.as_mut()?.face(die));
        match face {
            Some(face) => self.given.push((die, face)),
            None => self.lacking = Some(die),
        }
        face
    }
}

fn throw(dice: &DiceSum, faces: &mut dyn DiceSource) -> Result<Roll, Error> {
    Roll::throw(dice, faces, &Source::new(SourceKind::App, &Id::default()))
}

impl CurrentRoll {
    /// What has landed so far.
    pub fn record(&self) -> Option<&RollRecord> {
        Some(&self.landed.as_ref()?.record)
    }

    pub fn report(&self) -> Option<&Report> {
        Some(&self.landed.as_ref()?.report)
    }

    /// The step that made the changes that the report tells of.
    pub fn step(&self) -> Option<StepId> {
        self.landed.as_ref()?.step
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.pending.is_some()
    }

    /// For when the language has changed.
    pub(crate) fn word_again(&mut self, documents: &Documents) {
        if let Some(landed) = &mut self.landed {
            landed.word(documents);
        }
        if let Some(PendingRoll::Action(running)) = &self.pending
            && self.asking.is_some()
        {
            self.asking = running.asking(documents);
        }
    }

    pub(super) fn follow_step(&mut self, step: StepId, direction: Direction, documents: &Documents) {
        if let Some(landed) = self.landed.as_mut().filter(|landed| landed.step == Some(step)) {
            landed.stepped = Some(direction);
            landed.word(documents);
        }
    }

    /// Empties the tray. If a roll that was waiting for an answer has dice in the log, that says what became of it.
    pub(super) fn give_up(&mut self, context: &mut Context) {
        self.asking = None;
        self.landed = None;
        if let Some(PendingRoll::Action(running)) = self.pending.take()
            && running.has_logged_dice()
        {
            let title = running.request.title;
            context.outbox.log([LoggedRoll { title, detail: tr!("tray-given-up"), ..LoggedRoll::default() }]);
        }
    }

    /// Takes a run as far as it goes without the player, then throws any new dice.
    pub(super) fn advance(
        &mut self,
        mut running: Running,
        approvals: &mut Approvals,
        context: &mut Context,
    ) -> Result<(), Problem> {
        self.asking = None;
        self.turn += 1;
        if let Err(problem) = running.run_ahead(&context.documents, &mut context.dice) {
            context.outbox.log(running.take_unlogged(&context.documents));
            return Err(problem.not_rolled());
        }
        let dice = running.take_unseen_dice();
        self.launch(PendingRoll::Action(Box::new(running)), dice, approvals, context);
        Ok(())
    }

    fn launch(&mut self, pending: PendingRoll, dice: Vec<Die>, approvals: &mut Approvals, context: &mut Context) {
        self.pending = Some(pending);
        self.tumbling = dice;
        if self.tumbling.is_empty() || !context.settings.get().motion {
            self.reveal(approvals, context);
        }
    }

    /// Throws dice that were typed as an amount, and leaves their total for the box that asked.
    pub(super) fn throw_amount(&mut self, name: &str, dice: &DiceSum, context: &mut Context) -> Result<(), Problem> {
        self.thrown_amount = None;
        let roll = throw(dice, &mut context.dice).map_err(|_| Problem::EndlessDice)?;
        self.thrown_amount = Some(roll.total.0);
        let record = RollRecord::of_loose(format!("{name} ({})", dice_text(dice)), roll);
        let landed = LandedRoll::new(record, &context.documents);
        context.outbox.log(landed.report.logged(None));
        if self.pending.is_none() {
            self.landed = Some(landed);
        }
        Ok(())
    }

    /// Throws dice of no character's, or asks for their faces. `known` are those that the player has given.
    pub(super) fn throw_loose(
        &mut self,
        dice: DiceSum,
        known: Vec<i64>,
        approvals: &mut Approvals,
        context: &mut Context,
    ) -> Result<(), Problem> {
        let are_physical = context.settings.get().own_dice;
        self.asking = None;
        self.turn += 1;
        let more = if are_physical { None } else { Some(context.dice.clone()) };
        let mut source = Recording { known: known.into_iter().collect(), more, given: Vec::new(), lacking: None };
        let is_complete = throw(&dice, &mut source).is_ok();
        let (thrown, faces): (Vec<Die>, Vec<i64>) = source.given.into_iter().unzip();
        if is_complete {
            let tumbling = if are_physical { Vec::new() } else { thrown };
            self.launch(PendingRoll::Loose(dice, faces), tumbling, approvals, context);
            return Ok(());
        }
        let next = source.lacking.ok_or(Problem::EndlessDice)?;
        // A term's first dice are asked for together. Later terms wait, in case this one needs more.
        let is_plain = dice.terms().flat_map(|term| &term.modifiers).all(|modifier| modifier.kind.keeps_or_drops());
        let wanted = if is_plain {
            dice.terms().flat_map(|term| std::iter::repeat_n(term.die, term.count)).collect()
        } else if faces.is_empty() {
            vec![next; dice.terms().next().map_or(1, |term| term.count.max(1))]
        } else {
            vec![next]
        };
        self.asking = Some(Asking::Faces { prompt: dice_text(&dice), dice: wanted });
        self.pending = Some(PendingRoll::Loose(dice, faces));
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        answer: Answer,
        approvals: &mut Approvals,
        context: &mut Context,
    ) -> Result<(), Problem> {
        match (self.pending.take(), answer) {
            (Some(PendingRoll::Loose(dice, known)), Answer::Faces(faces)) => {
                self.throw_loose(dice, [known, faces].concat(), approvals, context)
            }
            (Some(PendingRoll::Action(mut running)), answer) => {
                let Some(asked) = context.documents.get(running.asked()) else {
                    self.asking = None;
                    return Err(Problem::ParticipantGone.not_rolled());
                };
                if let Err(error) = running.answer(asked.evaluation(), answer, &mut context.dice) {
                    self.pending = Some(PendingRoll::Action(running));
                    return Err(Problem::WrongAnswer(SheetErrors::one(error, asked.shared_evaluation())));
                }
                self.advance(*running, approvals, context)
            }
            (pending, _) => {
                self.pending = pending;
                Ok(())
            }
        }
    }

    pub(super) fn set_for_participant(&mut self, choice: Id, value: Option<Literal>, documents: &Documents) {
        if let Some(PendingRoll::Action(running)) = &mut self.pending
            && let Some(handed) = &mut running.handed
        {
            handed.set(choice, value);
            self.asking = running.asking(documents);
        }
    }

    pub(super) fn roll_for_participant(
        &mut self,
        approvals: &mut Approvals,
        context: &mut Context,
    ) -> Result<(), Problem> {
        let is_handed = |pending: &mut PendingRoll| matches!(pending, PendingRoll::Action(own) if own.handed.is_some());
        let Some(PendingRoll::Action(mut running)) = self.pending.take_if(is_handed) else { return Ok(()) };
        if let Some(handed) = &mut running.handed {
            handed.confirm();
        }
        self.advance(*running, approvals, context)
    }

    /// Brings down any dice that are in the air.
    pub(super) fn land(&mut self, approvals: &mut Approvals, context: &mut Context) {
        if !self.tumbling.is_empty() {
            self.reveal(approvals, context);
        }
    }

    fn reveal(&mut self, approvals: &mut Approvals, context: &mut Context) {
        self.tumbling.clear();
        match self.pending.take() {
            Some(PendingRoll::Loose(dice, faces)) => {
                let Ok(roll) = throw(&dice, &mut faces.into_iter().collect::<Faces>()) else { return };
                let landed = LandedRoll::new(RollRecord::of_loose(dice_text(&dice), roll), &context.documents);
                context.outbox.log(landed.report.logged(None));
                self.landed = Some(landed);
            }
            Some(PendingRoll::Action(mut running)) => {
                context.outbox.log(running.take_unlogged(&context.documents));
                if let Run::Finished(finished) = &running.run {
                    self.landed = finish(&running, finished, approvals, context);
                    return;
                }
                self.asking = running.asking(&context.documents);
                self.landed = Some(LandedRoll::new(running.record_so_far(&context.documents), &context.documents));
                self.pending = Some(PendingRoll::Action(running));
            }
            None => {}
        }
    }
}

/// Makes a finished run's changes, or leaves them to be approved.
fn finish(
    running: &Running,
    finished: &Finished,
    approvals: &mut Approvals,
    context: &mut Context,
) -> Option<LandedRoll> {
    let documents = &context.documents;
    let roller = documents.get(running.roller)?;
    let name = roller.name();
    let request = &running.request;
    let handed_changes = running.handed_changes.clone();
    let delivery = Delivery::new(roller, &finished.proposed_changes, &running.targets, handed_changes, documents);
    let transaction = delivery.transaction(request, &running.due, finished);
    let unnamed = delivery.unnamed();

    let mut record = RollRecord::of_finished(&request.title, roller, &request.action.id, finished);
    for (role, ids) in &running.targets {
        record.targets.push((role.clone(), ids.iter().filter_map(|&id| documents.get(id)).map(Who::of).collect()));
    }
    record.handed_off.clone_from(&running.handed_off);
    record.undelivered = delivery.undelivered;
    // That nobody had an earlier effect to end is no news where the action has done something else.
    if finished.proposed_changes.iter().any(|proposal| proposal.to != Destination::Applied) {
        record.undelivered.retain(|proposal| proposal.to != Destination::Applied);
    }
    let waiting = delivery.waiting;
    let mut landed =
        LandedRoll { record, rolled_on: Some(roller.shared_evaluation().clone()), ..LandedRoll::default() };

    let mut is_a_step = !waiting.is_empty();
    match context.commit_for(Some(running.roller), transaction) {
        Ok(changed) => {
            is_a_step |= changed.iter().any(|one| one.has_changed);
            landed.record.changes = ChangeRecord::all(changed, &context.documents);
            landed.record.unnamed = unnamed;
        }
        Err(problem) => landed.problem = Some(problem),
    }
    for (target, changes) in waiting {
        if let Err(problem) = approvals.add(target, format!("{name} · {}", request.title), changes, context) {
            landed.problem = Some(problem);
        }
    }
    if is_a_step {
        let step = context.documents.step();
        landed.step = Some(step);
        context.outbox.logged_steps.push((step, request.title.clone()));
    }
    landed.word(&context.documents);
    if landed.record.rolls.is_empty() {
        context.outbox.log(landed.report.logged(Some(&name)));
    }
    Some(landed)
}
