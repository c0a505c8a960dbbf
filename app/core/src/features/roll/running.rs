//! A roll from its start to its landing.

use std::path::{Path, PathBuf};

use sheaf_engine::action::{ActionInput, Answer, By, Finished, Handling, NeedKind, Policy, Proposal, Roll, Run};
use sheaf_engine::dice::{DiceSource, DiceSum, Die, Faces};
use sheaf_engine::model::{Change, Source, SourceKind};
use sheaf_engine::{Error, ErrorCode, Evaluation, Id, Literal, Map, continue_action};

use super::handoff::HandedRun;
use super::{Asking, Report, RollOverride, RollRequest, Thrown};
use crate::cards::Due;
use crate::document::Document;
use crate::features::wizard::is_for_wizard;
use crate::text::{Wording, dice_text, tr};
use crate::typed::read_dice;
use crate::workspace::Workspace;

/// A roll that has begun and isn't over.
pub(super) enum PendingRoll {
    Action(Box<Running>),
    /// Dice of no character's, and their faces so far.
    Loose(DiceSum, Vec<i64>),
}

pub(super) struct Running {
    pub path: PathBuf,
    pub request: RollRequest,
    pub targets: Map<Vec<PathBuf>>,
    pub run: Run,
    pub due: Due,
    /// How much of its log the player has seen.
    seen: usize,
    /// A participant's own run, while it is asking something.
    handed: Option<HandedRun>,
    /// What the participants' own runs propose for them, and how those runs went.
    pub handed_off: Vec<(PathBuf, Vec<Change>, Report)>,
    /// How many of its own rolls are in the roll log, and then how many of each participant's run.
    logged: Vec<usize>,
}

impl Running {
    pub fn has_logged_dice(&self) -> bool {
        self.logged.iter().any(|count| *count > 0)
    }
}

fn throw_loose(dice: &DiceSum, faces: &mut dyn DiceSource) -> Result<Roll, Error> {
    Roll::throw(dice, faces, &Source::new(SourceKind::App, &Id::default()))
}

/// Answers every choice that has only one option, since there is nothing to ask.
pub fn settle_foregone(sheet: &Evaluation, mut run: Run, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    while let Run::Paused(paused) = &run
        && let NeedKind::Choice(choice) = &paused.needs.kind
        && let [only] = &choice.options[..]
    {
        run = resume(sheet, &run, Answer::Option(only.clone()), dice)?;
    }
    Ok(run)
}

fn begin(sheet: &Evaluation, input: &ActionInput, answer: Option<Id>, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    let run = settle_foregone(sheet, sheet.start(input, Some(dice))?, dice)?;
    answer.map_or(Ok(run.clone()), |option| resume(sheet, &run, Answer::Option(option), dice))
}

pub(super) fn resume(sheet: &Evaluation, run: &Run, answer: Answer, dice: &mut dyn DiceSource) -> Result<Run, Error> {
    let Run::Paused(paused) = run else { return Err(ErrorCode::AnswerMismatch.into()) };
    continue_action(sheet.ruleset(), &paused.state, answer, None, Some(dice))
        .map_err(|mut errors| errors.swap_remove(0))
}

/// Known faces, then those of another source if there is one. It notes what it gives, and the die that it lacks.
struct Recording<'a> {
    known: Faces,
    more: Option<&'a mut crate::dice::SharedDice>,
    given: Vec<(Die, i64)>,
    lacking: Option<Die>,
}

impl DiceSource for Recording<'_> {
    fn face(&mut self, die: Die) -> Option<i64> {
        let face = self.known.face(die).or_else(|| self.more.as_mut()?.face(die));
        self.given.extend(face.map(|face| (die, face)));
        self.lacking = face.is_none().then_some(die);
        face
    }
}

impl Workspace {
    pub(super) fn start(
        &mut self,
        request: RollRequest,
        roll_override: Option<RollOverride>,
        first_answer: Option<Id>,
    ) {
        self.land();
        self.notice = None;
        let options = self.tray.options_for(&request).with(roll_override);
        let roller = request.by.as_deref().or(self.showing.as_deref());
        let Some(document) = self.documents.iter().find(|document| Some(document.path()) == roller) else {
            return;
        };
        let targets = self.targets_for(document, &request, &options);
        let sheet = document.evaluation();
        let path = document.path().to_owned();
        if is_for_wizard(sheet, &request.action) {
            let shown = self.show(&path);
            self.report(shown);
            return self.begin_wizard(&request.action, &request.params);
        }
        let mut prepared = self.prepare(document, &request, &options);
        if let Some(problem) = prepared.mistake() {
            return self.show_error(tr!("roll-refused", reason = problem));
        }
        if prepared.wants_input() {
            self.pin(request);
            self.tray.options = options;
            return;
        }
        let dice = if self.settings().own_dice { Handling::Pause } else { Handling::Auto };
        prepared.input.policy = Policy::new(dice, Handling::Pause, Handling::Pause);
        let words = Wording::new(sheet);
        // The dry run took the recommended option, so its refusal says nothing of another.
        let run =
            match prepared.refusal(&words).filter(|_| first_answer.is_none() || prepared.cards.refusal.is_some()) {
                Some(refusal) => Err(refusal),
                None => begin(sheet, &prepared.input, first_answer, &mut self.tray.dice)
                    .map_err(|error| words.error(&error)),
            };
        match run {
            Err(refusal) => self.show_error(tr!("roll-refused", reason = refusal)),
            Ok(run) => {
                if self.tray.has_options_of(&request) {
                    self.tray.reset();
                }
                self.tray.give_up_roll();
                self.tray.report = None;
                self.advance(Running {
                    path,
                    request,
                    targets,
                    run,
                    due: prepared.cards.due,
                    seen: 0,
                    handed: None,
                    handed_off: Vec::new(),
                    logged: Vec::new(),
                });
            }
        }
    }

    /// Takes a run as far as it goes without the player, then throws any new dice.
    fn advance(&mut self, mut running: Running) {
        self.tray.pending_roll = None;
        self.tray.asking = None;
        self.tray.changed = None;
        self.tray.turn += 1;
        if let Err(problem) = self.run_ahead(&mut running) {
            self.log_rolls(&mut running);
            return self.show_error(tr!("roll-refused", reason = problem));
        }
        let unseen = running.run.log().iter().skip(running.seen).filter(|entry| entry.by == By::Engine);
        // Only the first roll tumbles: seeing damage dice in the air would give away a hit.
        let first = unseen.filter_map(|entry| entry.roll()).find(|roll| !roll.faces.is_empty());
        let items = first.into_iter().flat_map(|roll| &roll.items);
        let dice = items
            .filter_map(|item| item.dice.as_ref())
            .flat_map(|term| std::iter::repeat_n(term.die, term.count))
            .collect();
        running.seen = running.run.log().len();
        self.launch(PendingRoll::Action(Box::new(running)), dice);
    }

    fn launch(&mut self, pending_roll: PendingRoll, dice: Vec<Die>) {
        self.tray.pending_roll = Some(pending_roll);
        self.tray.tumbling = dice;
        if self.tray.tumbling.is_empty() || !self.settings().motion {
            self.reveal();
        }
    }

    fn run_ahead(&mut self, running: &mut Running) -> Result<(), String> {
        let documents = &self.documents;
        let dice = &mut self.tray.dice;
        let at = |path: &Path| documents.iter().find(|document| document.path() == path);
        let sheet = at(&running.path).ok_or_else(|| tr!("error-unknown-action"))?.evaluation();
        let worded = |error: Error| Wording::new(sheet).error(&error);
        loop {
            running.run = settle_foregone(sheet, running.run.clone(), dice).map_err(worded)?;
            let Run::Paused(paused) = &running.run else { return Ok(()) };
            let NeedKind::Handoff { participant, run } = &paused.needs.kind else { return Ok(()) };
            let present: Vec<&Document> =
                running.targets.values().flatten().chain([&running.path]).filter_map(|path| at(path)).collect();
            let other = present.iter().copied().find(|document| document.file().character.id == participant.id);
            let other = other.ok_or_else(|| tr!("error-unknown-action"))?;
            let handed = running.handed.get_or_insert_with(|| HandedRun::new(other, run, &present));
            let advanced = handed.advance(other.evaluation(), dice);
            let Some(finished) = advanced.map_err(|error| format!("{}: {}", other.name(), worded(error)))? else {
                return Ok(());
            };
            let words = Wording::new(other.evaluation());
            let report = Report::of_finished(&words, &other.game().extras, &handed.title, handed.action(), &finished);
            let own =
                finished.proposed_changes.into_iter().filter(Proposal::is_for_actor).map(|proposal| proposal.change);
            running.handed = None;
            running.handed_off.push((other.path().into(), own.collect(), report));
            running.run = resume(sheet, &running.run, Answer::Outcome(finished.outcome), dice).map_err(worded)?;
        }
    }

    /// The rolls that a character's run has made so far.
    fn report_so_far(&self, path: &Path, title: &str, run: &Run) -> Option<Report> {
        let document = self.document(path)?;
        Some(Report::of_log(&Wording::new(document.evaluation()), &document.game().extras, title, run.log()))
    }

    /// Puts in the log every roll that isn't there yet. Dice are logged as they land, since a run may never finish.
    fn log_rolls(&mut self, running: &mut Running) {
        let who = self.document(&running.path).map(Document::name);
        let own = self.report_so_far(&running.path, &running.request.title, &running.run).unwrap_or_default();
        let handed = running.handed.as_ref();
        let unfinished = handed.and_then(|handed| self.report_so_far(&handed.path, &handed.title, handed.run()?));
        let others = running.handed_off.iter().map(|(.., report)| report).chain(&unfinished);
        for (position, report) in [&own].into_iter().chain(others).enumerate() {
            if running.logged.len() <= position {
                running.logged.push(0);
            }
            let lines = report.logged(who.as_deref().filter(|_| position == 0));
            for line in lines.into_iter().take(report.rolls.len()).skip(running.logged[position]) {
                self.tray.record(line);
            }
            running.logged[position] = report.rolls.len();
        }
    }

    /// Throws dice that were typed as an amount, and leaves their total for the box that asked.
    pub(super) fn throw_amount(&mut self, name: &str, dice: &DiceSum) {
        self.land();
        self.tray.thrown_amount = None;
        let Ok(roll) = throw_loose(dice, &mut self.tray.dice) else { return self.show_error(tr!("dice-endless")) };
        self.tray.thrown_amount = Some(roll.total.0);
        let title = format!("{name} ({})", dice_text(dice));
        let report = Report { title, rolls: vec![Thrown::new(None, None, &roll)], ..Report::default() };
        self.tray.record_all(report.logged(None));
        if self.tray.pending_roll.is_none() {
            self.tray.changed = None;
            self.tray.report = Some(report);
        }
    }

    pub(super) fn throw(&mut self, text: &str) {
        self.land();
        self.notice = None;
        match read_dice(text) {
            Ok(dice) => {
                self.tray.give_up_roll();
                self.throw_on(dice, Vec::new());
            }
            Err(problem) => self.show_error(problem.to_string()),
        }
    }

    fn throw_on(&mut self, dice: DiceSum, known: Vec<i64>) {
        let is_own = self.settings().own_dice;
        self.tray.asking = None;
        self.tray.report = None;
        self.tray.changed = None;
        self.tray.turn += 1;
        let more = (!is_own).then_some(&mut self.tray.dice);
        let mut source = Recording { known: known.into_iter().collect(), more, given: Vec::new(), lacking: None };
        let rolled = throw_loose(&dice, &mut source);
        let (thrown, faces): (Vec<Die>, Vec<i64>) = source.given.into_iter().unzip();
        match (rolled, source.lacking) {
            (Ok(_), _) => self.launch(PendingRoll::Loose(dice, faces), if is_own { Vec::new() } else { thrown }),
            (Err(_), Some(next)) => {
                // A term's first dice are asked for together. Later terms wait, in case this one needs more.
                let all: Vec<Die> = dice.terms().flat_map(|term| std::iter::repeat_n(term.die, term.count)).collect();
                let is_plain =
                    dice.terms().flat_map(|term| &term.modifiers).all(|modifier| modifier.kind.keeps_or_drops());
                let first = dice.terms().next().filter(|_| faces.is_empty()).map_or(1, |term| term.count.max(1));
                self.tray.asking = Some(Asking::Faces {
                    prompt: dice_text(&dice),
                    dice: if is_plain { all } else { vec![next; first] },
                });
                self.tray.pending_roll = Some(PendingRoll::Loose(dice, faces));
            }
            (Err(_), None) => self.show_error(tr!("dice-endless")),
        }
    }

    pub(super) fn answer_roll(&mut self, answer: Answer) {
        match (self.tray.pending_roll.take(), answer) {
            (Some(PendingRoll::Loose(dice, known)), Answer::Faces(faces)) => {
                self.throw_on(dice, [known, faces].concat())
            }
            (Some(PendingRoll::Action(mut running)), answer) => {
                let asked = running.handed.as_ref().map_or(&running.path, |handed| &handed.path);
                let Some(sheet) =
                    self.documents.iter().find(|document| document.path() == asked).map(Document::evaluation)
                else {
                    self.tray.asking = None;
                    return;
                };
                let dice = &mut self.tray.dice;
                let answered = match &mut running.handed {
                    Some(handed) => handed.answer(sheet, answer, dice),
                    None => resume(sheet, &running.run, answer, dice).map(|run| running.run = run),
                };
                match answered {
                    Ok(()) => self.advance(*running),
                    Err(error) => {
                        self.show_error(Wording::new(sheet).error(&error));
                        self.tray.pending_roll = Some(PendingRoll::Action(running));
                    }
                }
            }
            (pending_roll, _) => self.tray.pending_roll = pending_roll,
        }
    }

    pub(super) fn set_for_participant(&mut self, choice: Id, value: Option<Literal>) {
        let Some(PendingRoll::Action(running)) = &mut self.tray.pending_roll else { return };
        let Some(handed) = &mut running.handed else { return };
        handed.set(choice, value);
        let document = self.documents.iter().find(|document| document.path() == handed.path);
        self.tray.asking = document.and_then(|document| handed.asking(document));
    }

    pub(super) fn roll_for_participant(&mut self) {
        match self.tray.pending_roll.take() {
            Some(PendingRoll::Action(mut running)) if running.handed.is_some() => {
                if let Some(handed) = &mut running.handed {
                    handed.confirm();
                }
                self.advance(*running);
            }
            other => self.tray.pending_roll = other,
        }
    }

    /// Brings down any dice that are in the air.
    pub(crate) fn land(&mut self) {
        if !self.tray.tumbling.is_empty() {
            self.reveal();
            self.join_steps(true);
        }
    }

    fn reveal(&mut self) {
        self.tray.tumbling.clear();
        match self.tray.pending_roll.take() {
            Some(PendingRoll::Loose(dice, faces)) => {
                let Ok(roll) = throw_loose(&dice, &mut faces.into_iter().collect::<Faces>()) else { return };
                let rolls = vec![Thrown::new(None, None, &roll)];
                let report = Report { title: dice_text(&dice), rolls, ..Report::default() };
                self.tray.record_all(report.logged(None));
                self.tray.report = Some(report);
            }
            Some(PendingRoll::Action(mut running)) => {
                self.log_rolls(&mut running);
                let Run::Paused(paused) = &running.run else { return self.finish(*running) };
                self.tray.asking = match &running.handed {
                    Some(handed) => self.document(&handed.path).and_then(|document| handed.asking(document)),
                    None => self.document(&running.path).and_then(|own| Asking::new(own.evaluation(), &paused.needs)),
                };
                self.tray.report = self.report_so_far(&running.path, &running.request.title, &running.run);
                self.tray.pending_roll = Some(PendingRoll::Action(running));
            }
            None => {}
        }
    }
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
