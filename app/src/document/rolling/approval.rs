//! Changes for other characters, which wait to be applied, edited or skipped.

use std::cell::OnceCell;
use std::path::PathBuf;

use sheaf_engine::model::{Adjust, Change, Reason, Target};
use sheaf_engine::{Adjustment, Applied, ApplyOptions};

use super::Tray;
use crate::document::{Command, Document, RandomDice, Workspace};
use crate::text::{Wording, file_problem, list, plain_number, tr};

pub struct Approval {
    path: PathBuf,
    /// With the faces of any dice that soak them up, so that what is shown is what is applied.
    pub changes: Vec<Change>,
    words: OnceCell<Foretold>,
}

/// What an approval would do to its character as it is now.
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
    pub(super) fn drop_approvals(&mut self, dropped: &[usize]) {
        let mut positions = 0..;
        self.approvals.retain(|_| positions.next().is_none_or(|position| !dropped.contains(&position)));
    }
}

fn tried(document: &Document, changes: &[Change]) -> Result<Applied, String> {
    let (sheet, mut dice) = (document.evaluation(), RandomDice::unpredictable());
    document.editable()?;
    let options = ApplyOptions::new(false, Some(&mut dice));
    sheet
        .apply(changes, options)
        .map_err(|rejected| list(rejected.errors.iter().map(|error| Wording::new(sheet).error(error))))
}

/// "11 slashing".
fn amount(words: &Wording, adjust: &Adjust) -> String {
    let kind = adjust.tags().last().filter(|tag| tag.contains('.')).map(|tag| words.tag(tag));
    [plain_number(adjust.by.0.abs())].into_iter().chain(kind).collect::<Vec<_>>().join(" ")
}

impl Foretold {
    fn new(document: &Document, changes: &[Change]) -> Self {
        let (sheet, name) = (document.evaluation(), document.name());
        let words = Wording::new(sheet);
        let label = |change: &Change| match change {
            Change::Adjust(adjust) => words.adjusted(adjust),
            other => list(words.foretell(std::slice::from_ref(other)).into_iter()),
        };
        let labels = changes.iter().map(label).collect();
        let applied = match tried(document, changes) {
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
            let (asked, taken) = (made.requested?.0.abs(), made.taken?.0.abs());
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
            let (from, to, source) = (plain_number(asked), plain_number(taken), list(names.into_iter()));
            Some(match () {
                () if taken == 0.0 => tr!("approval-immune", from = from, source = source),
                () if taken < asked => tr!("approval-resists", from = from, to = to, source = source),
                () => tr!("approval-vulnerable", from = from, to = to, source = source),
            })
        };
        Self {
            text: harm.into_iter().chain(words.foretell(changes)).collect::<Vec<_>>().join(" · "),
            resistances: applied.adjustments.iter().filter_map(resistance).collect(),
            name,
            labels,
            problem: None,
        }
    }
}

impl Workspace {
    pub fn foretold<'a>(&self, approval: &'a Approval) -> &'a Foretold {
        approval.words.get_or_init(|| match self.document(&approval.path) {
            Some(document) => Foretold::new(document, &approval.changes),
            None => Foretold { problem: Some(tr!("approval-gone")), ..Foretold::default() },
        })
    }

    pub(super) fn ask_approval(&mut self, path: PathBuf, changes: Vec<Change>) -> Result<(), String> {
        let position = self.load(&path).map_err(|problem| file_problem(&problem))?;
        let document = &self.documents[position];
        let changes = tried(document, &changes).map_err(|problem| format!("{}: {problem}", document.name()))?.changes;
        self.tray.approvals.push(Approval { path, changes, words: OnceCell::new() });
        Ok(())
    }

    pub(super) fn amend(&mut self, position: usize, changes: Vec<Change>) {
        match self.tray.approvals.get_mut(position) {
            Some(approval) if !changes.is_empty() => approval.changes = changes,
            _ => self.tray.drop_approvals(&[position]),
        }
    }

    /// If any can't be made, all go on waiting.
    pub(super) fn approve(&mut self, positions: &[usize]) {
        let mut batches: Vec<(PathBuf, Vec<Change>)> = Vec::new();
        for approval in positions.iter().filter_map(|&position| self.tray.approvals.get(position)) {
            match batches.iter_mut().find(|(path, _)| *path == approval.path) {
                Some((_, changes)) => changes.extend(approval.changes.clone()),
                None => batches.push((approval.path.clone(), approval.changes.clone())),
            }
        }
        match self.change_together("".as_ref(), batches) {
            Ok(notices) => {
                self.tray.drop_approvals(positions);
                self.tell_of(notices);
            }
            Err(problem) => self.complain(tr!("nothing-changed", problem = problem)),
        }
    }

    /// Says what a step did to several characters, and offers to undo it.
    pub(in crate::document) fn tell_of(&mut self, notices: Vec<String>) {
        if notices.is_empty() {
            self.say(tr!("change-none"), None);
        } else {
            self.say(notices.join(" · "), Some(Command::Undo));
        }
    }
}
