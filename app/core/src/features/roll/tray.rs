//! The dice tray: the next roll, the current one, the changes that wait, and the log.

use sheaf_engine::action::Answer;
use sheaf_engine::dice::DiceSum;
use sheaf_engine::model::Change;
use sheaf_engine::{Id, Literal};

use super::running::Running;
use super::{ApprovalId, Approvals, CurrentRoll, Log, NextRoll, RollOptions, RollOverride, Waiting};
use crate::document::{Direction, DocId, DocRef, StepId};
use crate::features::command::ForDocument;
use crate::features::wizard::{WizardCommand, is_for_wizard};
use crate::features::{Context, Problem};
use crate::present::RollRequest;
use crate::store::RollLog;
use crate::typed::read_dice;

#[derive(Debug, Clone, PartialEq)]
pub enum RollCommand {
    Start(DocId, RollRequest, Option<RollOverride>),
    /// Starts a roll with the answer to the choice that it opens with.
    StartWith(DocId, RollRequest, Id),
    /// Shows a roll's options, unless another is pinned.
    Aim(DocId, RollRequest),
    /// Shows a roll's options until it is rolled or dropped.
    Pin(DocId, RollRequest),
    SetOptions(RollOptions),
    /// Says who fills one of the next roll's roles.
    SetTargets(Id, Vec<DocRef>),
    /// Goes back to the members that are marked at the table.
    ClearTargets,
    /// Unpins the next roll and resets its options.
    Reset,
    /// Throws dice that belong to no character.
    Throw(String),
    /// Throws dice that were typed as an amount. Their total is left in the tray.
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
    /// Makes these waiting changes, as one step.
    Approve(Vec<ApprovalId>),
    Decline(Vec<ApprovalId>),
    /// Puts changes that were skipped back in the tray.
    Requeue(Vec<Waiting>),
    /// Puts other changes in the place of some that wait.
    Amend(ApprovalId, Vec<Change>),
    /// Sets a situational choice on changes that wait.
    React(ApprovalId, Id, Option<Literal>),
    /// Leaves changes waiting that no roll has made.
    Hold {
        target: DocId,
        cause: String,
        changes: Vec<Change>,
    },
}

impl RollCommand {
    /// Whether it begins a new roll.
    pub(crate) fn throws_dice(&self) -> bool {
        matches!(self, Self::Start(..) | Self::StartWith(..) | Self::Throw(_))
    }
}

pub struct Tray {
    pub next: NextRoll,
    pub current: CurrentRoll,
    pub approvals: Approvals,
    pub log: Log,
}

impl Tray {
    pub(crate) fn new(log: RollLog) -> Self {
        Self {
            next: NextRoll::default(),
            current: CurrentRoll::default(),
            approvals: Approvals::default(),
            log: Log::new(log),
        }
    }

    /// Goes up whenever the tray has something new to show.
    pub fn turn(&self) -> u64 {
        self.next.times_pinned + self.current.turn
    }

    /// `marked` are the characters that are marked as targets at the table.
    pub(crate) fn perform(
        &mut self,
        command: RollCommand,
        marked: &[DocId],
        context: &mut Context,
    ) -> Result<(), Problem> {
        let approvals = &mut self.approvals;
        match command {
            RollCommand::Start(roller, request, way) => self.start(roller, request, way, None, marked, context)?,
            RollCommand::StartWith(roller, request, option) => {
                self.start(roller, request, None, Some(option), marked, context)?
            }
            RollCommand::Aim(roller, request) => self.next.point_at(roller, request, marked, &context.documents),
            RollCommand::Pin(roller, request) => self.next.pin(roller, request),
            RollCommand::SetOptions(options) => self.next.set_options(options),
            RollCommand::SetTargets(role, wanted) => {
                let targets = wanted.iter().map(|target| context.resolve(target)).collect::<Result<_, _>>()?;
                self.next.options.targets.insert(role, targets);
            }
            RollCommand::ClearTargets => self.next.options.targets.clear(),
            RollCommand::Reset => self.next.reset(),
            RollCommand::Throw(text) => {
                let dice = read_dice(&text).map_err(Problem::NotDice)?;
                self.current.give_up(context);
                self.current.throw_loose(dice, Vec::new(), approvals, context)?;
            }
            RollCommand::ThrowAmount { name, dice } => self.current.throw_amount(&name, &dice, context)?,
            RollCommand::SetForParticipant(choice, value) => {
                self.current.set_for_participant(choice, value, &context.documents)
            }
            RollCommand::RollForParticipant => self.current.roll_for_participant(approvals, context)?,
            RollCommand::Land => self.current.land(approvals, context),
            RollCommand::Answer(answer) => self.current.answer(answer, approvals, context)?,
            RollCommand::Cancel => self.current.give_up(context),
            RollCommand::Approve(ids) => approvals.approve(&ids, context)?,
            RollCommand::Decline(ids) => approvals.decline(&ids, context),
            RollCommand::Requeue(waiting) => approvals.requeue(waiting, context),
            RollCommand::Amend(id, changes) => approvals.amend(id, changes, context),
            RollCommand::React(id, choice, value) => approvals.react(id, &choice, value.as_ref(), context),
            RollCommand::Hold { target, cause, changes } => {
                approvals.add(target, cause, changes, context)?;
                self.current.turn += 1;
            }
        }
        Ok(())
    }

    fn start(
        &mut self,
        roller: DocId,
        request: RollRequest,
        way: Option<RollOverride>,
        first_answer: Option<Id>,
        marked: &[DocId],
        context: &mut Context,
    ) -> Result<(), Problem> {
        let document = context.documents.require(roller)?;
        if is_for_wizard(document.evaluation(), &request.action) {
            context.outbox.then(WizardCommand::Begin(request.action, request.params).to(roller));
            return Ok(());
        }
        let options = self.next.options_for(roller, &request).with(way);
        let (prepared, targets) = NextRoll::prepare(document, &request, &options, marked, &context.documents);
        if let Some(mistake) = prepared.mistake() {
            return Err(mistake.not_rolled());
        }
        if prepared.wants_input() {
            self.next.pin(roller, request);
            self.next.options = options;
            return Ok(());
        }
        let own_dice = context.settings.get().own_dice;
        let running = Running::begin(document, request, prepared, targets, first_answer, own_dice, &context.dice)
            .map_err(Problem::not_rolled)?;
        self.next.reset_for(roller);
        self.current.give_up(context);
        self.current.advance(running, &mut self.approvals, context)
    }

    /// Has the log, the report and the waiting changes follow a step that was undone or redone.
    pub(crate) fn follow_step(&mut self, step: StepId, direction: Direction, context: &mut Context) {
        self.log.follow_step(step, direction);
        self.current.follow_step(step, direction, &context.documents);
        if let Some(notice) = self.approvals.follow_step(step, direction) {
            context.outbox.say(notice);
        }
    }

    /// Previews are made when they are first drawn, and last until anything might have changed them.
    pub(crate) fn forget_words(&mut self) {
        self.next.forget_words();
        self.approvals.forget_words();
    }

    /// Whether it needs a document to stay open. A roll that is under way may need any.
    pub(crate) fn involves(&self, document: DocId) -> bool {
        self.current.is_under_way()
            || self.approvals.involves(document)
            || self.next.options.targets.values().flatten().any(|target| *target == document)
    }
}
