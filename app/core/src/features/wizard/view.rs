//! A wizard in words: its steps, the one that is showing, and the character so far.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use sheaf_engine::model::ChoicePath;
use sheaf_engine::sheet::ListedChoice;
use sheaf_engine::{Id, Literal};

use super::creation::name_param;
use super::replay::{Ending, Replay, input_of};
use super::script::{Fill, Menu, Question, Step};
use super::{Page, Sharing};
use crate::dice::RandomDice;
use crate::document::Trial;
use crate::document::{DocId, Document};
use crate::features::roll::{Params, RecordedRoll, Report, RollRecord};
use crate::packs::Game;
use crate::present::{Consequence, WizardSummary, consequences, pick_consequences};
use crate::store::{LoggedRoll, Place, Progress};
use crate::text::{Wording, list, readable, tr};

pub struct Wizard {
    pub document: DocId,
    pub title: String,
    pub is_creation: bool,
    pub steps: Vec<StepLine>,
    /// The position of the step that is showing.
    pub at: usize,
    pub heading: String,
    pub subheading: String,
    pub page: Page,
    pub summary: WizardSummary,
    /// Why the action can't go on.
    pub problem: Option<String>,
    pub can_go_on: bool,
    pub may_skip: bool,
    pub(super) progress: Progress,
    pub(super) replay: Replay,
    /// The character on this step, with the step's own picks.
    pub(super) here: Trial,
    game: Rc<Game>,
    foretold: RefCell<HashMap<String, Rc<[Consequence]>>>,
}

pub struct StepLine {
    pub place: Place,
    pub name: String,
    /// Its answer, or what it asks for.
    pub note: String,
    pub state: StepState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StepState {
    Done,
    Open,
    /// It can't be reached until the steps before it are done.
    Ahead,
}

/// "Pick 2", or "Optional".
fn demand(choice: &ListedChoice) -> String {
    if choice.open {
        tr!("wizard-pick", count = choice.min - choice.picks.len() as i64)
    } else {
        tr!("wizard-optional")
    }
}

fn choice_line(words: &Wording, choice: &ListedChoice, state: StepState) -> StepLine {
    let picks = list(choice.picks.iter().map(|pick| words.option(choice, pick)));
    // "Fighting style" names a choice of one, where "Spell" wouldn't say which.
    let is_only_picked = |of: &&Id| {
        words
            .rules()
            .content_types
            .get(*of)
            .and_then(|of| of.copies.as_ref()?.max.as_ref())
            .is_some_and(|max| *max.written() == Literal::Int(0))
    };
    let of =
        choice.content_type.as_ref().filter(is_only_picked).filter(|_| choice.max == Some(1) && choice.slot.is_none());
    StepLine {
        place: Place::Choice(choice.path.clone()),
        name: words
            .short_choice(choice)
            .or(of.map(|of| words.name_of("types.", of)))
            .unwrap_or_else(|| words.choice(choice)),
        note: if choice.open || picks.is_empty() { demand(choice) } else { picks },
        state,
    }
}

/// A step's own name or prompt.
pub(super) fn step_text(words: &Wording, step: &Step, parts: [&str; 2]) -> String {
    let (Some(action), Place::Step(path)) = (&step.action, &step.place) else { return String::new() };
    match &step.question {
        Question::Dice(throws) if throws.iter().any(|throw| throw.step != *path) => tr!("wizard-dice"),
        _ => parts
            .iter()
            .find_map(|part| words.step_text(action, path, part))
            .unwrap_or_else(|| readable(path.rsplit('/').next().unwrap_or(path))),
    }
}

fn step_line(replay: &Replay, words: &Wording, position: usize) -> Option<StepLine> {
    let step = &replay.steps()[position];
    let is_waiting = !replay.is_finished() && position + 1 == replay.steps().len();
    let state = if is_waiting { StepState::Open } else { StepState::Done };
    let name = step_text(words, step, ["name", "prompt"]);
    let note = match (&step.question, &step.place) {
        (_, Place::Choice(path)) => {
            let choice = words.sheet().choice(path)?;
            return Some(choice_line(
                words,
                &choice,
                if choice.open || choice.picks.is_empty() { StepState::Open } else { state },
            ));
        }
        (Question::Options(menu), _) => {
            let action = step.action.clone().unwrap_or_default();
            list(menu.picked.iter().map(|option| words.step_option(&action, menu.content.as_ref(), option)))
        }
        (Question::Dice(throws), _) => {
            let landed = replay.log.iter().filter(|entry| throws.iter().any(|throw| throw.step == entry.step));
            list(landed.filter_map(|entry| {
                let recorded = RecordedRoll::of(entry)?;
                let name = words.roll_name(&entry.action, &entry.step, recorded.amount.as_ref());
                let total = Literal::number(recorded.roll.total.0);
                Some(name.filter(|_| throws.len() > 1).map_or(total.to_string(), |name| format!("{name} {total}")))
            }))
        }
        (Question::Amounts(allocation), Place::Step(path)) => {
            let sharing = Sharing::new(allocation, &replay.answers().amounts.get(path).cloned().unwrap_or_default());
            let amount = |(field, amount): (&Id, &i64)| {
                format!("{} {}{amount}", words.short_field(field), if allocation.budget.is_some() { "+" } else { "" })
            };
            list(sharing.amounts.iter().map(amount))
        }
        _ => String::new(),
    };
    Some(StepLine { place: step.place.clone(), name, note, state })
}

/// The steps so far, then the choices that are known to lie ahead.
fn step_lines(replay: &Replay, words: &Wording) -> Vec<StepLine> {
    let mut lines: Vec<StepLine> =
        (0..replay.steps().len()).filter_map(|position| step_line(replay, words, position)).collect();
    let is_ahead = |choice: &ListedChoice| {
        choice.open && replay.steps().iter().all(|step| step.place != Place::Choice(choice.path.clone()))
    };
    let ahead = words.sheet().choices().into_iter().filter(is_ahead).filter(|_| !replay.is_finished());
    lines.extend(ahead.map(|choice| choice_line(words, &choice, StepState::Ahead)));
    let state = if replay.is_finished() { StepState::Open } else { StepState::Ahead };
    lines.push(StepLine { place: Place::Review, name: tr!("wizard-review"), note: String::new(), state });
    lines
}

impl Wizard {
    /// The wizard that a character has under way. It is replayed when first asked for after a change.
    pub fn of(document: &Document) -> Option<&Self> {
        document.derived(|| Some(Self::new(document, document.file().own.progress()?))).as_ref()
    }

    fn new(document: &Document, progress: Progress) -> Self {
        let game = document.game().clone();
        let base = document.stocked();
        let name = document.view().typed_name.as_str();
        let replay = Replay::new(base, &progress, Fill::Nothing, RandomDice::seeded(progress.seed));
        let words = Wording::new(&replay.so_far.sheet);
        let base_words = Wording::new(base);
        let is_creation = base.character().creating == Some(true)
            && base.rules().creation.iter().any(|start| start.action == progress.action.id);
        let mut given = progress.fixed.clone();
        given.extend(name_param(&game, base, &progress.action).filter(|_| is_creation).map(|param| (param, "".into())));
        let params = Params::new(base, &input_of(base, &progress), &given);
        let fields = &params.fields;
        let has_basics = is_creation || !fields.is_empty() || replay.steps().is_empty() && !replay.is_finished();
        let basics = StepLine {
            place: Place::Basics,
            name: if is_creation && fields.is_empty() { tr!("name") } else { tr!("wizard-basics") },
            note: if is_creation { name.into() } else { String::new() },
            state: StepState::Done,
        };
        let steps: Vec<StepLine> =
            has_basics.then_some(basics).into_iter().chain(step_lines(&replay, &words)).collect();
        let reachable = |step: &StepLine| step.state != StepState::Ahead;
        let wanted = steps.iter().position(|step| step.place == progress.at && reachable(step));
        let at =
            wanted.or((progress.at == Place::Basics).then_some(0)).or(steps.iter().rposition(reachable)).unwrap_or(0);
        let place = &steps[at].place;
        let position = replay.steps().iter().position(|step| step.place == *place);
        let before = position.map_or_else(|| replay.so_far.clone(), |position| replay.before(position));
        let here = match place {
            Place::Choice(path) => replay.with_picks_of(before.clone(), path),
            _ => before.clone(),
        };
        let after = position.map_or_else(|| before.clone(), |position| replay.before(position + 1));
        let lacks_input = fields.iter().any(|field| field.required && field.value.is_none());
        let (heading, subheading, page) = match position {
            Some(position) => Page::of_step(&replay, position, &here),
            None if *place == Place::Review => Page::review(&replay, &game, is_creation),
            None => Page::basics(&base_words, &progress, is_creation.then_some(name), params),
        };
        let problem = match &replay.ending {
            Ending::Failed(error) if !lacks_input => Some(words.error(error)),
            _ => None,
        };
        let is_last = !steps[at + 1..].iter().any(reachable);
        let step = position.map(|position| &replay.steps()[position]);
        let can_go_on = match (&page, step.map(|step| &step.question)) {
            _ if matches!(replay.ending, Ending::Failed(_)) && is_last => false,
            (Page::Amounts(sharing, _), _) => sharing.fits(),
            (_, Some(Question::Options(menu))) => {
                menu.more.as_ref().is_none_or(|more| more.iter().any(|option| *option == sheaf_engine::action::DONE))
            }
            _ => !is_last,
        };
        Self {
            document: document.id(),
            title: if is_creation {
                tr!("wizard-new", game = &document.view().game)
            } else {
                base_words.action(&progress.action.id)
            },
            is_creation,
            at,
            heading,
            subheading,
            page,
            summary: WizardSummary::new(&replay.so_far.sheet, &game.extras, (&before.sheet, &after.sheet)),
            problem,
            can_go_on,
            may_skip: matches!(step, Some(Step { question: Question::Picks { may_skip: true, .. }, .. })),
            steps,
            progress,
            here,
            replay,
            game,
            foretold: RefCell::default(),
        }
    }

    pub fn place(&self) -> &Place {
        &self.steps[self.at].place
    }

    pub(super) fn step(&self) -> Option<&Step> {
        self.replay.steps().iter().find(|step| step.place == *self.place())
    }

    /// Whether the step that is showing has this option.
    pub(super) fn offers(&self, option: &Id) -> bool {
        matches!(self.step(), Some(Step { question: Question::Options(menu), .. }) if menu.offered.contains(option))
    }

    /// Its rolls so far, as lines of the log.
    pub(super) fn rolls(&self) -> Vec<LoggedRoll> {
        let words = Wording::new(&self.replay.base.sheet);
        let mut lines = Vec::new();
        for entry in &self.replay.log {
            let Some(RecordedRoll { amount, .. }) = RecordedRoll::of(entry) else { continue };
            let name =
                words.roll_name(&entry.action, &entry.step, amount.as_ref()).unwrap_or_else(|| self.title.clone());
            let record = RollRecord::of_log(&name, None, std::slice::from_ref(entry));
            lines.extend(Report::of_dice(&record, &words, &self.game.extras).logged(None));
        }
        lines
    }

    /// The step that asks a choice, or that shares out a field.
    pub fn step_for(&self, choice: Option<&ChoicePath>, field: Option<&Id>) -> Option<&Place> {
        let is_it = |step: &&Step| match (&step.place, &step.question) {
            (Place::Choice(path), _) => Some(path) == choice,
            (_, Question::Amounts(allocation)) => allocation.fields.iter().any(|own| Some(&own.id) == field),
            _ => false,
        };
        self.replay.steps().iter().rfind(is_it).map(|step| &step.place)
    }

    /// The run goes on past an option until it next has to ask. What it does there whichever option is picked is left out.
    fn own_consequences(&self, step: &Id, menu: &Menu, option: &Id) -> Vec<Consequence> {
        let trial = |option: &Id| {
            let mut answers = self.progress.answers.clone();
            answers.options.insert(step.clone(), vec![option.clone()]);
            Replay::trial(&self.replay.base.sheet, &self.progress, answers, self.place())
        };
        let tried = trial(option);
        let others: Vec<Replay> = menu.offered.iter().filter(|other| *other != option).take(2).map(trial).collect();
        let earlier = self.step().map_or(0, |step| step.before.len());
        let mut own = Vec::new();
        for proposal in tried.proposals.iter().skip(earlier) {
            let is_common =
                others.iter().all(|other| other.proposals.iter().skip(earlier).any(|made| made == proposal));
            if proposal.0 == *step || !is_common {
                own.push(proposal.1.clone());
            }
        }
        let after = self.here.then(&own).unwrap_or(tried.so_far);
        consequences(&self.here.sheet, &after.sheet, &self.game.extras, Some(option))
    }

    /// What one of this step's options would change on the sheet.
    pub fn consequences(&self, option: &Literal) -> Rc<[Consequence]> {
        let foretell = || match (self.place(), self.step().map(|step| &step.question)) {
            (Place::Choice(path), _) => pick_consequences(&self.here, &self.game.extras, path, option),
            (Place::Step(step), Some(Question::Options(menu))) => {
                self.own_consequences(step, menu, &option.to_string().into())
            }
            _ => Vec::new(),
        };
        self.foretold.borrow_mut().entry(option.to_string()).or_insert_with(|| foretell().into()).clone()
    }
}
