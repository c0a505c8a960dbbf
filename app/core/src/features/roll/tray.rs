//! The dice tray's state, and setting up the next roll.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheaf_engine::action::Answer;
use sheaf_engine::dice::{DiceSource, DiceSum, Die};
use sheaf_engine::model::Change;
use sheaf_engine::{Id, Literal, Map};

use super::form::{TARGET, roles};
use super::running::PendingRoll;
use super::{
    Approval, Asking, Form, Prepared, Previews, Report, RollOptions, RollOverride, RollPreview, RollRequest, Waiting,
};
use crate::dice::{RandomDice, SharedDice};
use crate::document::Document;
use crate::document::undo::{Direction, JointStep};
use crate::store::{FileProblem, LoggedRoll, RollLog};
use crate::text::tr;
use crate::workspace::{Command, Workspace};

#[derive(Debug, Clone, PartialEq)]
pub enum RollCommand {
    Start(RollRequest, Option<RollOverride>),
    /// With the answer to the choice that it opens with.
    StartWith(RollRequest, Id),
    /// Shows a roll's options, unless another is pinned.
    Aim(RollRequest),
    /// Shows a roll's options until it is rolled or dropped.
    Pin(RollRequest),
    SetOptions(RollOptions),
    /// Unpins the next roll and resets its options.
    Reset,
    /// Dice that belong to no character.
    Throw(String),
    /// Dice that were typed as an amount. Their total is left in the tray.
    ThrowAmount {
        name: String,
        dice: DiceSum,
    },
    /// Sets a situational choice of the participant that a run is waiting for.
    SetForParticipant(Id, Option<Literal>),
    RollForParticipant,
    /// The dice have stopped tumbling.
    Land,
    Answer(Answer),
    /// Gives up a run that is asking something.
    Cancel,
    /// Makes the changes that wait at these positions, as one step.
    Approve(Vec<usize>),
    Decline(Vec<usize>),
    /// Puts changes that were skipped back in the tray.
    Requeue(Vec<Waiting>),
    /// Puts other changes in the place of some that wait.
    Amend(usize, Vec<Change>),
}

impl From<RollCommand> for Command {
    fn from(command: RollCommand) -> Self {
        Self::Roll(Box::new(command))
    }
}

pub struct Tray {
    pub(crate) dice: SharedDice,
    /// The roll whose options are shown, and the file that was showing when it was pointed at.
    pub(super) aimed: Option<(PathBuf, RollRequest)>,
    pub pinned: bool,
    pub options: RollOptions,
    pub(super) pending_roll: Option<PendingRoll>,
    /// The dice that are in the air.
    pub tumbling: Vec<Die>,
    pub asking: Option<Asking>,
    pub report: Option<Report>,
    /// The character that the report changed, and its revision just after.
    pub(crate) changed: Option<(PathBuf, u64)>,
    /// Whether the step that is being made is the report's.
    pub(crate) has_changed: bool,
    pub approvals: Vec<Approval>,
    /// Those of rolls that have been undone, in case they are redone.
    pub(super) withdrawn: Vec<Approval>,
    /// Those that have been applied, in case that is undone.
    pub(super) applied: Vec<Approval>,
    /// The title under which the log has the step that is being made.
    pub(crate) fresh_title: Option<String>,
    /// The same for earlier steps, so that undoing one is logged too.
    logged_steps: Vec<(JointStep, String)>,
    /// The step that made the report's changes.
    pub(crate) report_step: Option<JointStep>,
    /// The total of the last amount that was thrown.
    pub thrown_amount: Option<f64>,
    pub log: RollLog,
    pub(crate) log_unsaved: bool,
    /// Goes up whenever the tray has something new to show.
    pub turn: u64,
    previews: Previews,
    form: OnceCell<Option<Form>>,
}

impl Tray {
    pub(crate) fn new(log: RollLog) -> Self {
        Self {
            dice: SharedDice::new(Box::new(RandomDice::unpredictable())),
            aimed: None,
            pinned: false,
            options: RollOptions::default(),
            pending_roll: None,
            tumbling: Vec::new(),
            asking: None,
            report: None,
            changed: None,
            has_changed: false,
            approvals: Vec::new(),
            withdrawn: Vec::new(),
            applied: Vec::new(),
            fresh_title: None,
            logged_steps: Vec::new(),
            report_step: None,
            thrown_amount: None,
            log,
            log_unsaved: false,
            turn: 0,
            previews: Previews::default(),
            form: OnceCell::new(),
        }
    }

    /// Previews are made when first drawn, and last until anything might have changed them.
    pub(crate) fn forget_previews(&mut self) {
        self.previews = Previews::default();
        for approval in &mut self.approvals {
            approval.forget_words();
        }
        self.form.take();
    }

    pub(crate) fn record(&mut self, roll: LoggedRoll) {
        self.log.add(roll);
        self.log_unsaved = true;
    }

    pub(crate) fn record_all(&mut self, rolls: Vec<LoggedRoll>) {
        for roll in rolls {
            self.record(roll);
        }
    }

    pub(crate) fn note_step(&mut self, step: JointStep) {
        if let Some(title) = self.fresh_title.take() {
            self.logged_steps.push((step, title));
        }
    }

    /// Has the log and the report say that a step of theirs was undone or redone.
    pub(crate) fn tell_of_undo(&mut self, step: JointStep, direction: Direction) {
        let Some((_, title)) = self.logged_steps.iter().find(|(logged, _)| *logged == step) else { return };
        let detail = if direction == Direction::Back { tr!("tray-undone") } else { tr!("tray-redone") };
        self.record(LoggedRoll { title: title.clone(), detail: detail.clone(), ..LoggedRoll::default() });
        let is_the_reports = self.report_step == Some(step) && self.changed.is_some();
        if let Some(report) = self.report.as_mut().filter(|_| is_the_reports) {
            report.notices = vec![detail];
        }
    }

    /// Drops a roll that is waiting for an answer. If any of its dice are in the log, that says what became of it.
    pub(crate) fn give_up_roll(&mut self) {
        self.asking = None;
        if let Some(PendingRoll::Action(running)) = self.pending_roll.take()
            && running.has_logged_dice()
        {
            let title = running.request.title;
            self.record(LoggedRoll { title, detail: tr!("tray-given-up"), ..LoggedRoll::default() });
        }
    }

    pub(crate) fn reset(&mut self) {
        self.options = RollOptions::default();
        self.pinned = false;
    }

    /// Whether a waiting change is for a character. A roll that is under way may be for any.
    pub(crate) fn involves(&self, path: &Path) -> bool {
        let mut approvals = self.approvals.iter().chain(&self.withdrawn).chain(&self.applied);
        self.pending_roll.is_some() || approvals.any(|approval| approval.waiting.file == path)
    }

    pub fn is_aimed_at(&self, request: &RollRequest) -> bool {
        self.aimed.as_ref().is_some_and(|(_, aimed)| aimed == request)
    }

    /// Whether the options were set for the character that makes a roll, as opposed to another at its table.
    pub(super) fn has_options_of(&self, request: &RollRequest) -> bool {
        self.aimed.as_ref().is_none_or(|(_, aimed)| aimed.by == request.by)
    }

    /// Whether pointing at a roll turns the tray to it. That never costs an option that has been set.
    pub fn follows_pointer_to(&self, request: &RollRequest) -> bool {
        let keeps_options = self.has_options_of(request) || self.options == RollOptions::default();
        keeps_options && !self.pinned && !self.is_aimed_at(request)
    }

    /// The options as they apply to a roll. Parameters are only for the action that they were set on.
    pub(super) fn options_for(&self, request: &RollRequest) -> RollOptions {
        if !self.has_options_of(request) {
            return RollOptions::default();
        }
        let is_same_action = self.aimed.as_ref().is_some_and(|(_, aimed)| aimed.action.id == request.action.id);
        RollOptions {
            params: if is_same_action { self.options.params.clone() } else { Map::default() },
            ..self.options.clone()
        }
    }

    pub(super) fn aim(&mut self, path: &Path, request: RollRequest) {
        self.options = self.options_for(&request);
        self.aimed = Some((path.into(), request));
        self.form.take();
    }
}

impl Workspace {
    pub fn tray(&self) -> &Tray {
        &self.tray
    }

    /// Replaces the random dice, so that rolls can be repeated.
    pub fn roll_with(&mut self, dice: Box<dyn DiceSource>) {
        self.tray.dice = SharedDice::new(dice);
    }

    pub(super) fn prepare(&self, document: &Document, request: &RollRequest, options: &RollOptions) -> Prepared {
        let sheet = document.evaluation();
        let declared = |role| {
            sheet.action(&request.action).is_some_and(|offered| offered.definition.participants.contains_key(role))
        };
        let views = |paths: &[PathBuf]| {
            paths.iter().filter_map(|path| Some(self.document(path)?.evaluation().to_view())).collect()
        };
        let targets = self.targets_for(document, request, options);
        let participants =
            targets.iter().filter(|(role, _)| declared(*role)).map(|(role, paths)| (role.clone(), views(paths)));
        Prepared::new(document, request, options, participants.collect())
    }

    /// Those set for the roll, or else the members that are marked at the table. They fill the role `target`, or the
    /// first that isn't for allies.
    pub fn targets_for(&self, document: &Document, request: &RollRequest, options: &RollOptions) -> Map<Vec<PathBuf>> {
        let mut targets = options.targets.clone();
        let offered = document.evaluation().action(&request.action);
        let roles: Vec<_> = offered.into_iter().flat_map(|offered| roles(&offered.definition)).collect();
        targets.retain(|wanted, _| roles.iter().any(|(role, _)| role == wanted));
        let open = roles.into_iter().filter(|(role, _)| !document.game().extras.ally_roles.contains(role));
        if let Some((role, max)) = open.min_by_key(|(role, _)| *role != TARGET) {
            let mut marked = self.seating.marked_files();
            // Whoever is marked among others, and rolls, is seldom their own target.
            if marked.len() > 1 && max.is_some() {
                marked.retain(|path| path != document.path());
            }
            // Of more than it takes, the latest count.
            marked.drain(..marked.len().saturating_sub(max.unwrap_or(usize::MAX)));
            if !marked.is_empty() {
                targets.entry(role).or_insert(marked);
            }
        }
        targets
    }

    /// The character that makes a roll.
    pub fn roller(&self, request: &RollRequest) -> Option<&Document> {
        self.document(request.by.as_ref().or(self.showing.as_ref())?)
    }

    /// What a roll would do now.
    pub fn preview(&self, request: &RollRequest) -> Rc<RollPreview> {
        let Some(document) = self.roller(request) else { return Rc::default() };
        let make = || RollPreview::new(document, &self.prepare(document, request, &self.tray.options_for(request)));
        self.tray.previews.get_or_make(request, make)
    }

    /// The options of the roll that was last pointed at, if it is on the character that is showing.
    pub fn next_roll(&self) -> Option<&Form> {
        let form = || {
            let (path, request) = self.tray.aimed.as_ref()?;
            let document = self.roller(request)?;
            (Some(path) == self.showing.as_ref())
                .then(|| Form::new(document, request, &self.prepare(document, request, &self.tray.options)))?
        };
        self.tray.form.get_or_init(form).as_ref()
    }

    /// Whether Undo would take back what the tray reports, and nothing else.
    pub fn can_undo_roll(&self) -> bool {
        self.current()
            .zip(self.tray.changed.as_ref())
            .is_some_and(|(document, (path, revision))| document.path() == path && document.revision() == *revision)
    }

    pub(crate) fn roll(&mut self, command: RollCommand) -> Result<(), FileProblem> {
        let showing = self.showing.clone().unwrap_or_default();
        match command {
            RollCommand::Aim(_) if self.tray.pinned && self.next_roll().is_some() => {}
            RollCommand::Aim(request) => self.tray.aim(&showing, request),
            RollCommand::Pin(request) => self.pin(request),
            RollCommand::SetOptions(options) => {
                options.targets.values().flatten().try_for_each(|path| self.load(path).map(drop))?;
                // Moving the pointer to another action would lose a parameter.
                self.tray.pinned |= options.params != self.tray.options.params;
                self.tray.options = options;
            }
            RollCommand::Reset => self.tray.reset(),
            RollCommand::Start(request, roll_override) => self.start(request, roll_override, None),
            RollCommand::StartWith(request, option) => self.start(request, None, Some(option)),
            RollCommand::Throw(text) => self.throw(&text),
            RollCommand::ThrowAmount { name, dice } => self.throw_amount(&name, &dice),
            RollCommand::SetForParticipant(choice, value) => self.set_for_participant(choice, value),
            RollCommand::RollForParticipant => self.roll_for_participant(),
            RollCommand::Land => self.land(),
            RollCommand::Answer(answer) => self.answer_roll(answer),
            RollCommand::Cancel => {
                self.land();
                self.tray.give_up_roll();
                self.tray.report = None;
            }
            RollCommand::Approve(positions) => self.approve(&positions),
            RollCommand::Decline(positions) => self.decline(&positions),
            RollCommand::Requeue(waiting) => self.requeue(waiting),
            RollCommand::Amend(position, changes) => self.amend(position, changes),
        }
        Ok(())
    }

    pub(super) fn pin(&mut self, request: RollRequest) {
        self.tray.aim(&self.showing.clone().unwrap_or_default(), request);
        self.tray.pinned = true;
        self.tray.turn += 1;
    }
}
