//! Starting, answering and ending wizards.

use std::path::PathBuf;

use sheaf_engine::layout::View;
use sheaf_engine::model::{Action, Change, CreationStart, StepKind, StepOptions};
use sheaf_engine::sheet::ActionRef;
use sheaf_engine::{Evaluation, Id, Literal, Map};

use super::creation::{name_param, new_file, stat_block_name};
use super::replay::Ending;
use super::{Mode, NewCharacter, Reply, Selection, Starting, Wizard};
use crate::dice::{RandomDice, SharedDice};
use crate::document::{Document, Edit, ready_made};
use crate::store::{CharacterFile, FileProblem, Progress};
use crate::text::{Wording, tr};
use crate::workspace::{Command, Screen, Workspace};

#[derive(Debug, Clone, PartialEq)]
pub enum BuildCommand {
    Select(Selection),
    /// Makes a character of what is selected.
    Create(Mode),
    /// So many of a stat block, or else at random, in the game that is selected.
    CreateNpcs(usize, Option<Id>),
    /// A creature of a stat block, for the character that is showing.
    CreateCompanion(Id),
    /// Opens an action in the wizard, with the item whose level it is to change already picked.
    ChangeLevel {
        action: Id,
        item: Id,
    },
    /// Takes up again a wizard that was abandoned.
    Resume(Box<Progress>),
    /// Replaces the character that was just made at random with another.
    RollAgain,
    KeepRolled,
    Name(String),
    Reply(Reply),
    Finish(Finishing),
    Abandon,
}

impl From<BuildCommand> for Command {
    fn from(command: BuildCommand) -> Self {
        Self::Build(Box::new(command))
    }
}

impl From<Reply> for Command {
    fn from(reply: Reply) -> Self {
        BuildCommand::Reply(reply).into()
    }
}

/// What becomes of `creating` when a wizard's changes are made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finishing {
    /// It ends if nothing is missing. Otherwise the sheet lists what is.
    IfComplete,
    Anyway,
}

/// A character that was made at random and hasn't been touched since.
pub(crate) struct Rolled {
    path: PathBuf,
    revision: u64,
    start: CreationStart,
}

/// Whether an action builds the character: it creates one, shares out points or asks for picks.
/// One that involves other characters stays in the tray, where they are picked.
pub(crate) fn is_for_wizard(sheet: &Evaluation, action: &ActionRef) -> bool {
    fn builds(sheet: &Evaluation, action: &Action, depth: usize) -> bool {
        action.all_steps().iter().any(|step| match &step.kind {
            StepKind::Allocate(_) => true,
            StepKind::Choice(choice) => matches!(choice.options, StepOptions::Pending { .. }),
            // Actions may use each other in a loop.
            StepKind::Action(nested) if depth < 3 => {
                sheet.rules().actions.get(&nested.action).is_some_and(|used| builds(sheet, used, depth + 1))
            }
            _ => false,
        })
    }
    sheet.action(action).is_some_and(|offered| {
        offered.definition.participants.is_empty()
            && (builds(sheet, &offered.definition, 0)
                || sheet.rules().creation.iter().any(|start| start.action == action.id))
    })
}

impl Workspace {
    /// The games and starts on offer.
    pub fn starting(&self) -> &Starting {
        self.starting.get_or_init(|| Starting::new(&self.registry, &self.selection))
    }

    pub fn can_roll_again(&self) -> bool {
        let untouched = |(document, rolled): (&Document, &Rolled)| {
            (document.path(), document.revision()) == (&rolled.path, rolled.revision)
        };
        self.current().zip(self.rolled.as_ref()).is_some_and(untouched)
    }

    pub(crate) fn build(&mut self, command: BuildCommand) -> Result<(), FileProblem> {
        match command {
            BuildCommand::Select(selection) => {
                self.selection = selection;
                self.starting = Default::default();
            }
            BuildCommand::Create(mode) => self.create(mode)?,
            BuildCommand::CreateNpcs(count, block) => self.create_npcs(count, block)?,
            BuildCommand::RollAgain => self.roll_again(),
            BuildCommand::KeepRolled => self.rolled = None,
            BuildCommand::Name(name) => {
                self.with_current(|document, _| document.name_in_wizard(&name)).unwrap_or_default()
            }
            BuildCommand::Reply(reply) => self.reply(reply),
            BuildCommand::CreateCompanion(block) => self.create_companion(&block)?,
            BuildCommand::ChangeLevel { action, item } => self.change_level(&action, &item),
            BuildCommand::Resume(progress) => {
                self.with_current(|document, _| document.set_progress(Some(&progress)));
                self.screen = Screen::Wizard;
            }
            BuildCommand::Finish(finishing) => self.finish_wizard(finishing),
            BuildCommand::Abandon => self.abandon()?,
        }
        Ok(())
    }

    /// Answers the wizard, and logs any dice that this throws.
    fn reply(&mut self, reply: Reply) {
        let Some(wizard) = self.current().and_then(Document::wizard) else { return };
        let mut earlier = wizard.rolls();
        let if_unchanged = match reply {
            Reply::FinishForMe => Some(tr!("wizard-nothing-left")),
            Reply::PickForMe => Some(tr!("wizard-same-pick")),
            _ => None,
        };
        let before = (wizard.place().clone(), wizard.replay.so_far.changes.clone(), earlier.clone());
        let progress = wizard.answered(reply);
        self.with_current(|document, _| document.set_progress(Some(&progress)));
        let wizard = self.current().and_then(Document::wizard);
        let after = wizard.map(|wizard| (wizard.place().clone(), wizard.replay.so_far.changes.clone(), wizard.rolls()));
        if let Some(notice) = if_unchanged.filter(|_| after == Some(before)) {
            self.say(notice, None);
        }
        let Some(document) = self.current() else { return };
        let name = document.name();
        for mut roll in document.wizard().map(Wizard::rolls).unwrap_or_default() {
            match earlier.iter().position(|known| *known == roll) {
                Some(position) => {
                    earlier.remove(position);
                }
                None => {
                    roll.detail = format!("{name} · {}", roll.detail);
                    self.tray.record(roll);
                }
            }
        }
    }

    fn change_level(&mut self, action: &Id, item: &Id) {
        let Some(document) = self.current() else { return };
        let is_under_way = document.wizard().is_some();
        self.begin_wizard(&ActionRef::new(action.clone()), &Map::default());
        let wizard = self.current().and_then(Document::wizard);
        if !is_under_way && wizard.is_some_and(|wizard| wizard.offers(item)) {
            self.reply(Reply::Pick { option: item.into(), anyway: false });
            self.reply(Reply::Next);
        }
    }

    fn create(&mut self, mode: Mode) -> Result<(), FileProblem> {
        let starting = self.starting();
        let Ok(game) = starting.game.clone() else { return Ok(()) };
        let start = if mode == Mode::Random { starting.random_start() } else { starting.start.as_ref() };
        let start = start.cloned();
        match new_file(&game, start.as_ref(), &Map::default(), mode) {
            Ok(NewCharacter { file, dice }) => {
                self.tray.record_all(dice);
                let is_by_hand = mode == Mode::Manual && file.character.creating.is_some();
                self.add_new(&file, if is_by_hand { View::Edit } else { View::Play })?;
            }
            Err(problem) => {
                self.show_error(tr!("nothing-changed", problem = problem));
                return Ok(());
            }
        }
        let rolled = self.current().zip(start).filter(|_| mode == Mode::Random);
        self.rolled = rolled.map(|(document, start)| Rolled {
            path: document.path().into(),
            revision: document.revision(),
            start,
        });
        Ok(())
    }

    pub(crate) fn add_new(&mut self, file: &CharacterFile, view: View) -> Result<(), FileProblem> {
        let path = self.library.add(file)?;
        self.view = view;
        self.show_listed(&path)
    }

    fn roll_again(&mut self) {
        let Some((document, rolled)) = self.current().zip(self.rolled.as_ref()).filter(|_| self.can_roll_again())
        else {
            return;
        };
        let id = document.file().character.id.clone();
        match new_file(document.game(), Some(&rolled.start), &Map::default(), Mode::Random) {
            Ok(NewCharacter { file, dice }) => {
                self.tray.record_all(dice);
                let revision = self.with_current(|document, registry| {
                    document.replace(file.with_id(id), registry);
                    document.revision()
                });
                for (rolled, revision) in self.rolled.iter_mut().zip(revision) {
                    rolled.revision = revision;
                }
            }
            Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
        }
    }

    /// Opens an action in the wizard. A wizard that is under way is taken up instead, so that its answers aren't lost.
    pub(crate) fn begin_wizard(&mut self, action: &ActionRef, params: &Map<Literal>) {
        let Some(document) = self.current() else { return };
        match document.file().own.progress() {
            Some(under_way) if under_way.action.id != action.id => self.say(tr!("wizard-under-way"), None),
            Some(_) => {}
            None => {
                let progress = Progress::new(action.clone(), params.clone(), RandomDice::new_seed());
                self.with_current(|document, _| document.set_progress(Some(&progress)));
            }
        }
        self.screen = Screen::Wizard;
    }

    fn finish_wizard(&mut self, finishing: Finishing) {
        let Some((document, wizard)) = self.current().and_then(|document| Some((document, document.wizard()?))) else {
            return;
        };
        let Ending::Finished(others) = &wizard.replay.ending else { return };
        let game = document.game();
        let built = &wizard.replay.so_far;
        let others = others.clone();
        let mut changes = ready_made::keeping_used(game, document.evaluation(), built);
        let is_complete = built.sheet.unfinished().is_empty();
        if wizard.is_creation && is_complete {
            changes.push(Change::FinishCreation);
        }
        let mut edits = vec![Edit::Changes(changes)];
        if wizard.is_creation {
            let typed = Some(document.view().typed_name.clone()).filter(|name| !name.trim().is_empty());
            edits.extend(typed.or_else(|| stat_block_name(game, &built.sheet)).map(Edit::Rename));
            if finishing == Finishing::Anyway {
                edits.push(Edit::FinishAnyway);
            }
        }
        let is_creation = wizard.is_creation;
        let action = wizard.progress.action.id.clone();
        let done = tr!("wizard-done", name = Wording::new(document.evaluation()).action(&action));
        let dice = self.tray.dice.clone();
        match self.with_current(|document, _| document.finish_wizard(&action, edits, is_creation, &dice)) {
            Some(Err(problem)) => return self.show_error(tr!("nothing-changed", problem = problem)),
            _ if is_creation && !is_complete && finishing == Finishing::IfComplete => {
                self.perform(Command::SetView(View::Edit))
            }
            _ if is_creation => {}
            Some(Ok(notices)) => self.say([vec![done], notices].concat().join(" "), Some(Command::Undo)),
            None => {}
        }
        self.screen = Screen::Sheet;
        self.send_to_links(&others);
    }

    /// A character that the wizard was to create, and that has nothing else, goes to the bin with its answers.
    fn abandon(&mut self) -> Result<(), FileProblem> {
        let Some(document) = self.current() else { return Ok(()) };
        let character = &document.file().character;
        let path = document.path().to_owned();
        let is_blank = character.creating == Some(true)
            && character.values.is_empty()
            && character.choices.is_empty()
            && character.entries().next().is_none();
        self.screen = Screen::Sheet;
        if is_blank && self.library.holds(&path) {
            let id = self.current().map(|document| document.file().character.id.clone());
            self.delete(&[path])?;
            return self.unlink_from(&id.unwrap_or_default());
        }
        let progress = self.current().and_then(|document| document.file().own.progress());
        self.with_current(|document, _| document.set_progress(None));
        self.say(tr!("wizard-abandoned"), progress.map(|progress| BuildCommand::Resume(progress.into()).into()));
        Ok(())
    }
}

impl Document {
    /// The name waits in Sheaf's own data until the wizard ends. The action is given it too, if it asks for it.
    fn name_in_wizard(&mut self, name: &str) {
        let Some(mut progress) = self.file().own.progress() else { return };
        if let Some(param) = name_param(self.game(), self.evaluation(), &progress.action) {
            progress.params.insert(param, name.into());
        }
        self.change_quietly(|own| {
            own.set_name(name);
            own.set_progress(Some(&progress));
        });
    }

    fn set_progress(&mut self, progress: Option<&Progress>) {
        self.change_quietly(|own| own.set_progress(progress));
    }

    /// Only the first edit can be refused. A new character has nothing to undo to.
    fn finish_wizard(
        &mut self,
        action: &Id,
        edits: Vec<Edit>,
        is_creation: bool,
        dice: &SharedDice,
    ) -> Result<Vec<String>, String> {
        let revision = self.revision();
        edits.into_iter().try_for_each(|edit| self.apply(edit, None))?;
        self.set_progress(None);
        let notices = self.fire_event_of(action, self.revision() != revision, dice)?;
        if is_creation {
            self.forget_history();
        }
        Ok(notices)
    }
}
