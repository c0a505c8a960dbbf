//! The commands of a table that reach beyond its own file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sheaf_engine::Id;
use sheaf_engine::layout::{TurnOrder, View};
use sheaf_engine::model::{Change, Character};

use super::{Ordering, PoolMove, Seat, TableEdit};
use crate::document::{Document, Edit, TypingRun};
use crate::features::wizard::{Selection, numbered};
use crate::packs::FREEFORM;
use crate::store::{CharacterFile, FileProblem, Member, Npc, OwnData, Table};
use crate::text::{file_problem, tr};
use crate::workspace::{Command, Workspace};

/// Members go by their IDs.
#[derive(Debug, Clone, PartialEq)]
pub enum TableCommand {
    New,
    /// Selects the members' game, for those who are about to be added.
    SelectGame,
    AddNpcs(usize, Newcomers),
    /// Marks these members as targets, and no others.
    Mark(Vec<String>),
    /// An edit of a member's own.
    Edit(PathBuf, Edit, Option<TypingRun>),
    /// Changes several members, all or none.
    Change(Vec<(PathBuf, Vec<Change>)>),
    /// Moves the pools of several members, all or none.
    Move(Vec<PathBuf>, PoolMove),
    Order(Ordering),
    /// Orders everyone in a way that then holds for the game.
    OrderBy(Id, TurnOrder),
    NextTurn,
    Duplicate(String),
    /// Puts a copy in the library, for any table to make NPCs of.
    KeepAsTemplate(PathBuf),
    /// Moves an NPC to the library. The table then refers to it.
    KeepInLibrary(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Newcomers {
    /// Of the game that is selected.
    StatBlock(Id),
    /// By a start of the game that is selected.
    Random(Id),
    CopiesOf(PathBuf),
}

impl From<TableCommand> for Command {
    fn from(command: TableCommand) -> Self {
        Self::Table(Box::new(command))
    }
}

/// A copy of a table has NPCs of its own.
pub(crate) fn with_new_npcs(mut file: CharacterFile) -> CharacterFile {
    for member in file.own.table.iter_mut().flat_map(|table| &mut Arc::make_mut(table).members) {
        member.npc = member.npc_file().map(|npc| Npc::Read(npc.clone().with_new_id())).or(member.npc.take());
    }
    file
}

impl Workspace {
    pub(crate) fn table_command(&mut self, command: TableCommand) -> Result<(), FileProblem> {
        match command {
            TableCommand::New => self.new_table()?,
            TableCommand::SelectGame => self.select_members_game(),
            TableCommand::AddNpcs(count, newcomers) => {
                let made = self.newcomers(count, newcomers);
                self.add_npcs(made, None);
            }
            TableCommand::Mark(members) => {
                self.seating.marked = members;
                self.tray.options.targets.clear();
            }
            TableCommand::Edit(path, edit, typing) => {
                self.edit_at(&path, edit, typing);
            }
            TableCommand::Change(batches) => match self.change_together("".as_ref(), batches) {
                Ok(notices) => self.tell_of(notices),
                Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
            },
            TableCommand::Move(paths, by) => {
                if let Err(problem) = self.move_pools(&paths, &by) {
                    self.show_error(tr!("nothing-changed", problem = problem));
                }
            }
            TableCommand::Order(ordering) => self.order(ordering),
            TableCommand::OrderBy(game, order) => {
                self.settings.turn_orders.insert(game, order);
                self.settings_unsaved = true;
                self.order(Ordering::Everyone);
            }
            TableCommand::NextTurn => {
                self.seating.marked.clear();
                self.edit(Edit::Table(TableEdit::NextTurn), None);
            }
            TableCommand::Duplicate(member) => {
                if let Some(path) = self.seating.file_of(&member).cloned() {
                    let made = self.newcomers(1, Newcomers::CopiesOf(path));
                    self.add_npcs(made, Some(&member));
                }
            }
            TableCommand::KeepAsTemplate(path) => self.keep_as_template(&path)?,
            TableCommand::KeepInLibrary(member) => self.keep_in_library(&member)?,
        }
        Ok(())
    }

    fn new_table(&mut self) -> Result<(), FileProblem> {
        let pins = self.registry.find(FREEFORM, "*").map(|pack| pack.release.manifest().pin()).into_iter().collect();
        let character = Character::blank(uuid::Uuid::new_v4().to_string(), pins);
        let mut own = OwnData::default();
        let mut names = (1..).map(|number| tr!("table-numbered", number = number));
        own.set_name(&names.find(|name| self.tables().iter().all(|table| table.name != *name)).unwrap_or_default());
        own.table = Some(Arc::new(Table::default()));
        self.add_new(&CharacterFile { character: Arc::new(character), own }, View::Play)
    }

    /// Without members, the game that most of the library plays.
    fn select_members_game(&mut self) {
        let of_member = self
            .seated()
            .map(|(_, document)| document.game().pins())
            .find(|pins| pins.iter().any(|pin| pin.id != FREEFORM));
        let count = |packs: &&Vec<Id>| self.listed().iter().filter(|other| other.packs == **packs).count();
        let usual = || {
            self.listed().iter().take(50).map(|summary| &summary.packs).max_by_key(count).cloned().unwrap_or_default()
        };
        let mut packs = of_member.map_or_else(usual, |pins| pins.into_iter().map(|pin| pin.id).collect()).into_iter();
        self.selection = Selection { game: packs.next(), add_ons: packs.collect(), start: None };
        self.starting = Default::default();
    }

    fn newcomers(&mut self, count: usize, newcomers: Newcomers) -> Result<Vec<Document>, String> {
        match newcomers {
            Newcomers::StatBlock(block) => self.make_npcs(count, Some(&block)),
            Newcomers::Random(start) => {
                self.selection.start = Some(start);
                self.starting = Default::default();
                self.make_npcs(count, None)
            }
            Newcomers::CopiesOf(path) => {
                let file = self.named_copy(&path, str::to_string).map_err(|problem| file_problem(&problem))?;
                Ok((0..count).map(|_| Document::of_file(&path, file.clone().with_new_id(), &self.registry)).collect())
            }
        }
    }

    /// At the end, or after a member whose number they then share.
    fn add_npcs(&mut self, made: Result<Vec<Document>, String>, after: Option<&str>) {
        let Some(table) = self.current().and_then(Document::table) else { return };
        let name = |member: &Member| {
            if let Seat::Character(own) = self.seat_of(member) { own.name() } else { member.name.clone() }
        };
        let files = match made.and_then(|made| numbered(&made, table.members.iter().map(name).collect())) {
            Ok(files) => files,
            Err(problem) => return self.show_error(tr!("nothing-changed", problem = problem)),
        };
        let count = files.len();
        let place = after.and_then(|id| table.position(id));
        let member = |mut file: CharacterFile| {
            file.own.set_template(false);
            file.own.set_folder("");
            let mut member = Member::of_npc(file);
            member.order = place.and_then(|at| table.members[at].order);
            member
        };
        let members: Vec<Member> = files.into_iter().map(member).collect();
        let first = members.first().map(|member| member.id.clone());
        let run = Some(TypingRun(crate::dice::RandomDice::new_seed()));
        if self.edit(Edit::Table(TableEdit::Add(members)), run) {
            place.zip(first).map(|(at, id)| self.edit(Edit::Table(TableEdit::Move(id, at + 1)), run));
            self.say(tr!("table-added", count = count), Some(Command::Undo));
        }
    }

    fn keep_as_template(&mut self, path: &Path) -> Result<(), FileProblem> {
        let unnumbered = |name: &str| {
            name.trim_end_matches(|last: char| last.is_ascii_digit()).strip_suffix(' ').unwrap_or(name).to_string()
        };
        let mut file = self.named_copy(path, unnumbered)?.with_new_id();
        let folder = tr!("folder-templates");
        file.own.set_template(true);
        file.own.set_folder(&folder);
        let kept = self.library.add(&file)?;
        self.list_library()?;
        self.say(tr!("template-kept", folder = folder), Some(Command::Delete(vec![kept])));
        Ok(())
    }

    fn keep_in_library(&mut self, id: &str) -> Result<(), FileProblem> {
        let Some((member, document)) = self.seated().find(|(member, _)| member.id == id) else { return Ok(()) };
        // Undo brings the NPC back into the table, so the library's must not share its ID.
        let mut member = member.clone();
        let mut file = document.file().clone().with_new_id();
        let name = document.name();
        let folder = tr!("folder-npcs");
        file.own.set_folder(&folder);
        self.library.add(&file)?;
        self.list_library()?;
        member.npc = None;
        member.character = Some(file.character.id.clone());
        member.name = name;
        self.edit(Edit::Table(TableEdit::Replace(Box::new(member))), None);
        self.say(tr!("npcs-made", count = 1, folder = folder), None);
        Ok(())
    }
}
