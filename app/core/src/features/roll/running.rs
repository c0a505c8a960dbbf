//! An action that has begun and isn't over.

use sheaf_engine::action::{ActionInput, Answer, By, Finished, Handling, Handoff, NeedKind, Policy, Run};
use sheaf_engine::dice::{DiceSource, Die};
use sheaf_engine::model::Change;
use sheaf_engine::{Error, ErrorCode, Evaluation, Id, Map, continue_action};

use super::handoff::HandedRun;
use super::{Asking, Delivery, Prepared, RecordedRoll, Report, RollRecord};
use crate::cards::Due;
use crate::dice::SharedDice;
use crate::document::{DocId, Document, Documents, SheetErrors};
use crate::features::Problem;
use crate::present::RollRequest;
use crate::store::LoggedRoll;
use crate::text::Wording;

pub(super) struct Running {
    pub roller: DocId,
    pub request: RollRequest,
    pub targets: Map<Vec<DocId>>,
    pub run: Run,
    pub due: Due,
    /// How much of its log the player has seen.
    seen: usize,
    /// A participant's own run, while it is asking something.
    pub handed: Option<HandedRun>,
    /// How the participants' own runs went, and what those propose.
    pub handed_off: Vec<RollRecord>,
    pub handed_changes: Vec<(DocId, Vec<Change>)>,
    /// How many of its own rolls are in the roll log, and then how many of each participant's run.
    logged: Vec<usize>,
}

impl Running {
    /// With `own_dice` it pauses for the faces of physical dice.
    pub fn begin(
        roller: &Document,
        request: RollRequest,
        mut prepared: Prepared,
        targets: Map<Vec<DocId>>,
        first_answer: Option<Id>,
        own_dice: bool,
        dice: &SharedDice,
    ) -> Result<Self, Problem> {
        // The dry run took the recommended option, so its refusal says nothing of another.
        if (first_answer.is_none() || prepared.cards.refusal.is_some())
            && let Some(refusal) = prepared.refusal(roller)
        {
            return Err(refusal);
        }
        let handling = if own_dice { Handling::Pause } else { Handling::Auto };
        prepared.input.policy = Policy::new(handling, Handling::Pause, Handling::Pause);
        let run = start(roller.evaluation(), &prepared.input, first_answer, &mut dice.clone())
            .map_err(|error| SheetErrors::one(error, roller.shared_evaluation()))?;
        Ok(Self {
            roller: roller.id(),
            request,
            targets,
            run,
            due: prepared.cards.due,
            seen: 0,
            handed: None,
            handed_off: Vec::new(),
            handed_changes: Vec::new(),
            logged: Vec::new(),
        })
    }

    /// Takes it as far as it goes without the player.
    pub fn run_ahead(&mut self, documents: &Documents, dice: &mut SharedDice) -> Result<(), Problem> {
        let roller = documents.get(self.roller).ok_or(Problem::ParticipantGone)?;
        let sheet = roller.shared_evaluation();
        let failure = |error: Error| Problem::from(SheetErrors::one(error, sheet));
        let involved = self.targets.values().flatten().chain([&self.roller]);
        let present: Vec<&Document> = involved.filter_map(|&id| documents.get(id)).collect();
        loop {
            self.run = settle_foregone(sheet, self.run.clone(), dice).map_err(failure)?;
            let Run::Paused(paused) = &self.run else { return Ok(()) };
            let NeedKind::Handoff { participant, run } = &paused.needs.kind else { return Ok(()) };
            let other = present.iter().find(|document| document.file().character.id == participant.id);
            let other = other.ok_or(Problem::ParticipantGone)?;
            let added_by = Wording::new(sheet).step_adder(&paused.needs.step);
            let handed = self.handed.get_or_insert_with(|| HandedRun::new(other, run, added_by, &present));
            let advanced = handed.advance(other.evaluation(), dice).map_err(|error| failure(error).of(other.name()))?;
            let Some(finished) = advanced else { return Ok(()) };
            self.handed_off.push(RollRecord::of_finished(&handed.title, other, handed.action(), &finished));
            let roles = in_roles(run, &present);
            let delivery = Delivery::new(other, &finished.proposed_changes, &roles, Vec::new(), documents);
            self.handed_changes.extend(delivery.into_batches());
            self.handed = None;
            self.run = resume(sheet, &self.run, Answer::Outcome(finished.outcome), dice).map_err(failure)?;
        }
    }

    /// The dice of the first roll that the player hasn't seen. Seeing damage dice in the air would give away a hit.
    pub fn take_unseen_dice(&mut self) -> Vec<Die> {
        let unseen = self.run.log().iter().skip(self.seen).filter(|entry| entry.by == By::Engine);
        let first = unseen
            .filter_map(RecordedRoll::of)
            .map(|recorded| recorded.roll)
            .find(|roll| roll.of.is_none() && roll.items.iter().any(|item| !item.faces.is_empty()));
        let terms = first.iter().flat_map(|roll| &roll.items).filter_map(|item| item.dice.as_ref());
        let dice = terms.flat_map(|term| std::iter::repeat_n(term.die, term.count)).collect();
        self.seen = self.run.log().len();
        dice
    }

    /// The character that its question is for.
    pub fn asked(&self) -> DocId {
        self.handed.as_ref().map_or(self.roller, |handed| handed.document)
    }

    pub fn asking(&self, documents: &Documents) -> Option<Asking> {
        let document = documents.get(self.asked())?;
        match (&self.handed, &self.run) {
            (Some(handed), _) => handed.asking(document),
            (None, Run::Paused(paused)) => Asking::new(document.evaluation(), &paused.needs),
            (None, Run::Finished(_)) => None,
        }
    }

    pub fn answer(&mut self, sheet: &Evaluation, answer: Answer, dice: &mut SharedDice) -> Result<(), Error> {
        match &mut self.handed {
            Some(handed) => handed.answer(sheet, answer, dice)?,
            None => self.run = resume(sheet, &self.run, answer, dice)?,
        }
        Ok(())
    }

    /// It has the participants' dice too, since a question may be about those.
    pub fn record_so_far(&self, documents: &Documents) -> RollRecord {
        let mut record = RollRecord::of_log(&self.request.title, documents.get(self.roller), self.run.log());
        record.handed_off.clone_from(&self.handed_off);
        if let Some(handed) = &self.handed
            && let Some(run) = handed.run()
        {
            let unfinished = RollRecord::of_log(&handed.title, documents.get(handed.document), run.log());
            if !unfinished.rolls.is_empty() {
                record.handed_off.push(unfinished);
            }
        }
        record
    }

    pub fn has_logged_dice(&self) -> bool {
        self.logged.iter().any(|count| *count > 0)
    }

    /// The log's lines for the rolls that it lacks. Dice are logged as they land, since a run may never finish.
    pub fn take_unlogged(&mut self, documents: &Documents) -> Vec<LoggedRoll> {
        let own = self.record_so_far(documents);
        let mut lines = Vec::new();
        for (position, record) in [&own].into_iter().chain(&own.handed_off).enumerate() {
            if self.logged.len() <= position {
                self.logged.push(0);
            }
            // A participant's name is in the title of its run.
            let who = record.roller.as_ref().filter(|_| position == 0).map(|who| who.name.as_str());
            let all = Report::new(record, None, documents).logged(who);
            lines.extend(all.into_iter().take(record.rolls.len()).skip(self.logged[position]));
            self.logged[position] = record.rolls.len();
        }
        lines
    }
}

/// The characters in the roles of a participant's own run.
fn in_roles(handoff: &Handoff, present: &[&Document]) -> Map<Vec<DocId>> {
    let find =
        |id: &String| present.iter().find(|document| document.file().character.id == *id).map(|found| found.id());
    handoff.participants.iter().map(|(role, ids)| (role.clone(), ids.iter().filter_map(find).collect())).collect()
}

/// The changes that a run proposes for the character that made it.
pub(crate) fn own_changes(finished: &Finished) -> Vec<Change> {
    let own = finished.proposed_changes.iter().filter(|proposal| proposal.is_for_actor());
    own.map(|proposal| proposal.change.clone()).collect()
}

/// Answers every choice that has only one option, since there is nothing to ask.
pub(super) fn settle_foregone(sheet: &Evaluation, mut run: Run, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    while let Run::Paused(paused) = &run
        && let NeedKind::Choice(choice) = &paused.needs.kind
        && let [only] = &choice.options[..]
    {
        run = resume(sheet, &run, Answer::Option(only.clone()), dice)?;
    }
    Ok(run)
}

fn start(sheet: &Evaluation, input: &ActionInput, answer: Option<Id>, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    let run = settle_foregone(sheet, sheet.start(input, Some(dice))?, dice)?;
    // The faces of physical dice may be asked for first, and the choice is then asked again.
    let is_at_choice = matches!(&run, Run::Paused(paused) if matches!(paused.needs.kind, NeedKind::Choice(_)));
    match answer {
        Some(option) if is_at_choice => resume(sheet, &run, Answer::Option(option), dice),
        _ => Ok(run),
    }
}

/// Answers what a run is paused at.
pub fn resume(sheet: &Evaluation, run: &Run, answer: Answer, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    let Run::Paused(paused) = run else { return Err(ErrorCode::AnswerMismatch.into()) };
    continue_action(sheet.ruleset(), &paused.state, answer, None, Some(dice))
        .map_err(|mut errors| errors.swap_remove(0))
}

/// Runs an action with nobody there to ask, so it takes what the rules recommend, else the first option.
pub(crate) fn run_unasked(
    document: &Document,
    mut input: ActionInput,
    dice: &mut dyn DiceSource,
) -> Result<Finished, Error> {
    input.adjustments = document.deck().adjustments();
    let sheet = document.evaluation();
    let mut run = sheet.start(&input, Some(dice))?;
    loop {
        let first = match &run {
            Run::Finished(finished) => return Ok(finished.clone()),
            Run::Paused(paused) if let NeedKind::Choice(choice) = &paused.needs.kind => choice.options.first().cloned(),
            _ => None,
        };
        run = resume(sheet, &run, Answer::Option(first.ok_or(ErrorCode::UnknownAction)?), dice)?;
    }
}
