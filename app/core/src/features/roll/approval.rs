//! Changes for other characters, which wait to be applied, edited or skipped.

use std::cell::OnceCell;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::model::{Adjust, Change, Reason, Target};
use sheaf_engine::{Adjustment, Applied, ApplyOptions, Evaluation};

use super::{RollCommand, Tray};
use crate::dice::RandomDice;
use crate::document::Document;
use crate::document::undo::{Direction, JointStep};
use crate::store::LoggedRoll;
use crate::text::{Wording, file_problem, list, plain_number, tr};
use crate::workspace::{Command, Workspace};

/// Changes for one character, as they are kept from one start to the next.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    /// The character's ID, which finds it if its file has moved.
    character: String,
    pub(super) file: PathBuf,
    /// Who rolled what.
    pub cause: String,
    /// With the faces of any dice that soak them up, so that what is shown is what is applied.
    pub changes: Vec<Change>,
}

pub struct Approval {
    pub waiting: Waiting,
    /// The step that left it waiting.
    origin: Origin,
    /// The step that last applied it.
    applied_in: Option<Origin>,
    words: OnceCell<Foretold>,
}

/// An undo step.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// That of the command in hand.
    Fresh,
    Step(JointStep),
    /// It has none, being from an earlier start or put back after a skip.
    Restored,
}

/// What an approval would do to its character, once those before it in the tray are made.
#[derive(Default)]
pub struct Foretold {
    pub name: String,
    pub text: String,
    /// Where an amount isn't the one that was asked for, and why.
    pub resistances: Vec<String>,
    /// What each change is of, for editing it.
    pub labels: Vec<String>,
    /// Why it can't be applied.
    pub problem: Option<String>,
}

impl Approval {
    pub(super) fn forget_words(&mut self) {
        self.words.take();
    }
}

impl Tray {
    fn take_approvals(&mut self, wanted: &[usize]) -> Vec<Approval> {
        let mut positions = 0..;
        self.approvals.extract_if(.., |_| positions.next().is_some_and(|position| wanted.contains(&position))).collect()
    }

    pub(crate) fn has_fresh_approvals(&self) -> bool {
        self.approvals.iter().any(|approval| approval.origin == Origin::Fresh)
            || self.applied.iter().any(|approval| approval.applied_in == Some(Origin::Fresh))
    }

    pub(crate) fn join_approvals(&mut self, step: JointStep) {
        for approval in self.approvals.iter_mut().filter(|approval| approval.origin == Origin::Fresh) {
            approval.origin = Origin::Step(step);
        }
        for approval in self.applied.iter_mut().filter(|approval| approval.applied_in == Some(Origin::Fresh)) {
            approval.applied_in = Some(Origin::Step(step));
        }
    }

    /// Undoing a step withdraws what it left waiting, and has what it applied wait again. Redoing does the opposite.
    /// Gives a notice if any changes were withdrawn or came back.
    pub(crate) fn follow_step(&mut self, step: JointStep, direction: Direction) -> Option<String> {
        let was_left = |approval: &mut Approval| approval.origin == Origin::Step(step);
        let was_applied = |approval: &mut Approval| approval.applied_in == Some(Origin::Step(step));
        if direction == Direction::Forward {
            self.approvals.extend(self.withdrawn.extract_if(.., was_left));
            self.applied.extend(self.approvals.extract_if(.., was_applied));
            return None;
        }
        let withdrawn: Vec<Approval> = self.approvals.extract_if(.., was_left).collect();
        let cause = withdrawn.first().map(|approval| approval.waiting.cause.clone());
        self.withdrawn.extend(withdrawn);
        let returning: Vec<Approval> = self.applied.extract_if(.., was_applied).collect();
        let notice = if returning.is_empty() {
            cause.map(|cause| tr!("approval-withdrawn", cause = cause))
        } else {
            Some(tr!("approval-returned"))
        };
        self.approvals.splice(..0, returning);
        notice
    }
}

fn tried(document: &Document, sheet: &Evaluation, changes: &[Change]) -> Result<Applied, String> {
    document.editable()?;
    let mut dice = RandomDice::seeded(0);
    sheet
        .apply(changes, ApplyOptions::in_play(&mut dice))
        .map_err(|rejected| list(rejected.errors.iter().map(|error| Wording::new(sheet).error(error))))
}

/// "11 slashing".
fn amount(words: &Wording, adjust: &Adjust) -> String {
    let kind = adjust.tags().last().filter(|tag| tag.contains('.')).map(|tag| words.tag(tag));
    [plain_number(adjust.by.0.abs())].into_iter().chain(kind).collect::<Vec<_>>().join(" ")
}

impl Foretold {
    fn new(document: &Document, sheet: &Evaluation, changes: &[Change]) -> Self {
        let name = document.name();
        let words = Wording::new(sheet);
        let label = |change: &Change| match change {
            Change::Adjust(adjust) => words.adjusted(adjust),
            other => list(words.foretell(std::slice::from_ref(other)).into_iter()),
        };
        let labels = changes.iter().map(label).collect();
        let applied = match tried(document, sheet, changes) {
            Ok(applied) => applied,
            Err(problem) => return Self { name, labels, problem: Some(problem), ..Self::default() },
        };
        let health = document.game().extras.health.as_ref();
        let harms = changes.iter().filter_map(|change| match change {
            Change::Adjust(adjust) if Some(&adjust.field) == health && adjust.by.0 < 0.0 => {
                Some(amount(&words, adjust))
            }
            _ => None,
        });
        let harm = Some(list(harms)).filter(|harm| !harm.is_empty()).map(|harm| tr!("approval-takes", amount = harm));
        let effects = sheet.sheet().effects;
        let resistance = |adjustment: &Adjustment| {
            let Adjustment::Field(made) = adjustment else { return None };
            let asked = made.requested?.0.abs();
            let taken = made.taken?.0.abs();
            (made.reason == Reason::Requested && asked != taken).then_some(())?;
            let causes = effects.iter().filter(|effect| {
                !effect.suppressed
                    && matches!(&effect.target, Target::Incoming { incoming } if incoming.matches(&made.field, &made.tags))
            });
            // What applies only sometimes is named only if nothing else can be the cause.
            let is_certain = causes.clone().any(|effect| !effect.is_conditional);
            let mut names: Vec<_> = causes
                .filter(|effect| !is_certain || !effect.is_conditional)
                .map(|effect| words.source(&effect.source))
                .collect();
            names.dedup();
            let from = plain_number(asked);
            let to = plain_number(taken);
            let source = list(names.into_iter());
            Some(match () {
                () if taken == 0.0 => tr!("approval-immune", from = from, source = source),
                () if taken < asked => tr!("approval-resists", from = from, to = to, source = source),
                () => tr!("approval-vulnerable", from = from, to = to, source = source),
            })
        };
        let mut lines = words.foretell(changes);
        // Harm to someone who has nothing left to lose changes no value, and is then only described again.
        if harm.is_some() && sheet.differences_after(changes).is_ok_and(|found| found.is_empty()) {
            lines = vec![tr!("approval-no-effect")];
        }
        Self {
            text: harm.into_iter().chain(lines).collect::<Vec<_>>().join(" · "),
            resistances: applied.adjustments.iter().filter_map(resistance).collect(),
            name,
            labels,
            problem: None,
        }
    }
}

impl Workspace {
    /// The words for the approval at a position in the tray.
    pub fn foretold(&self, position: usize) -> Option<&Foretold> {
        let (earlier, rest) = self.tray.approvals.split_at_checked(position)?;
        let approval = rest.first()?;
        Some(approval.words.get_or_init(|| {
            let Some(document) = self.document(&approval.waiting.file) else {
                return Foretold { problem: Some(tr!("approval-gone")), ..Foretold::default() };
            };
            let mut trial = document.trial();
            for other in earlier.iter().filter(|other| other.waiting.file == approval.waiting.file) {
                trial = trial.then(&other.waiting.changes).unwrap_or(trial);
            }
            Foretold::new(document, &trial.sheet, &approval.waiting.changes)
        }))
    }

    pub(super) fn ask_approval(&mut self, file: PathBuf, cause: String, changes: Vec<Change>) -> Result<(), String> {
        let position = self.load(&file).map_err(|problem| file_problem(&problem))?;
        let changes = self.throw_incoming_dice(position, changes);
        let document = &self.documents[position];
        let applied = tried(document, document.evaluation(), &changes);
        let changes = applied.map_err(|problem| format!("{}: {problem}", document.name()))?.changes;
        let waiting = Waiting { character: document.file().character.id.clone(), file, cause, changes };
        self.tray.approvals.push(Approval { waiting, origin: Origin::Fresh, applied_in: None, words: OnceCell::new() });
        Ok(())
    }

    /// Changes whose character can't be found wait all the same, and say so.
    pub(crate) fn requeue(&mut self, all: Vec<Waiting>) {
        for mut waiting in all {
            if let Some(file) = self.reopen(&waiting.file, &waiting.character) {
                waiting.file = file;
            }
            self.tray.approvals.push(Approval {
                waiting,
                origin: Origin::Restored,
                applied_in: None,
                words: OnceCell::new(),
            });
        }
        self.notice.take_if(|notice| !notice.is_problem);
    }

    pub(super) fn decline(&mut self, positions: &[usize]) {
        let skipped = positions.iter().filter_map(|&position| self.tray.approvals.get(position));
        let skipped: Vec<Waiting> = skipped.map(|approval| approval.waiting.clone()).collect();
        let mut names: Vec<String> =
            skipped.iter().filter_map(|own| self.document(&own.file)).map(Document::name).collect();
        names.dedup();
        self.tray.take_approvals(positions);
        if !names.is_empty() {
            self.say(
                tr!("approval-skipped", names = list(names.into_iter())),
                Some(RollCommand::Requeue(skipped).into()),
            );
        }
    }

    pub(super) fn amend(&mut self, position: usize, changes: Vec<Change>) {
        match self.tray.approvals.get_mut(position) {
            Some(approval) if !changes.is_empty() => approval.waiting.changes = changes,
            _ => self.decline(&[position]),
        }
    }

    /// If any can't be made, all go on waiting.
    pub(super) fn approve(&mut self, positions: &[usize]) {
        let approved = positions.iter().filter_map(|&position| self.tray.approvals.get(position));
        let batches =
            approved.map(|approval| (approval.waiting.file.clone(), approval.waiting.changes.clone())).collect();
        match self.change_together("".as_ref(), batches) {
            Ok(notices) => {
                for mut approval in self.tray.take_approvals(positions) {
                    approval.applied_in = Some(Origin::Fresh);
                    self.tray.applied.push(approval);
                }
                self.tell_of(notices);
            }
            Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
        }
    }

    /// Says what a step did to several characters, and offers to undo it.
    pub(crate) fn tell_of(&mut self, notices: Vec<String>) {
        if notices.is_empty() {
            self.say(tr!("change-none"), None);
        } else {
            let detail = notices.join(" · ");
            let title = tr!("log-changes");
            self.tray.record(LoggedRoll { title: title.clone(), detail: detail.clone(), ..LoggedRoll::default() });
            self.tray.fresh_title = Some(title);
            self.say(detail, Some(Command::Undo));
        }
    }
}
