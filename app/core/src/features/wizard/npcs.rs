//! Making several NPCs at once.

use sheaf_engine::{Id, Map};

use super::creation::new_creature;
use super::{BuildCommand, Mode, NewCharacter, new_file};
use crate::document::{Document, Edit};
use crate::store::{CharacterFile, FileProblem};
use crate::text::tr;
use crate::workspace::{Command, Workspace};

/// How many are offered at a click.
pub const NPC_COUNTS: [usize; 8] = [1, 2, 3, 4, 5, 6, 8, 12];

impl BuildCommand {
    /// The commands to choose among, each with its label. Without a stat block, the NPCs are random.
    pub fn npcs_by_count(block: Option<&Id>) -> Vec<(String, Command)> {
        let option = |count: usize| (tr!("npcs-count", count = count), Self::CreateNpcs(count, block.cloned()).into());
        NPC_COUNTS.map(option).into()
    }
}

/// Names for newcomers: their own where it is theirs alone, else with the first number that is free.
pub(crate) fn numbered(made: &[Document], mut taken: Vec<String>) -> Result<Vec<CharacterFile>, String> {
    let names: Vec<String> = made.iter().map(Document::name).collect();
    let rename = |(document, name): (&Document, &String)| {
        let stem = name.trim_end_matches(|last: char| last.is_ascii_digit()).strip_suffix(' ').unwrap_or(name);
        let has_namesakes = names.iter().filter(|other| *other == name).count() > 1
            || taken
                .iter()
                .any(|other| other.strip_prefix(name).is_some_and(|rest| rest.trim().parse::<u32>().is_ok()));
        // An unnumbered namesake counts as the first.
        let first = 1 + usize::from(taken.iter().any(|other| other == stem));
        let mut candidates = (!has_namesakes)
            .then(|| name.clone())
            .into_iter()
            .chain((first..).map(|number| format!("{stem} {number}")));
        let name = candidates.find(|name| !taken.contains(name)).unwrap_or_default();
        taken.push(name.clone());
        document.edited(Edit::Rename(name))
    };
    made.iter().zip(&names).map(rename).collect()
}

impl Workspace {
    /// So many of a stat block, or else at random, in the game that is selected.
    pub(crate) fn make_npcs(&mut self, count: usize, block: Option<&Id>) -> Result<Vec<Document>, String> {
        let game = self.starting().game.clone().map_err(|problems| problems.join(" "))?;
        let start = self.starting().random_start().cloned();
        let mut made = Vec::new();
        for _ in 0..count {
            let NewCharacter { file, dice } = match (block, &start) {
                (Some(block), _) => new_creature(&game, block, None)?,
                (None, Some(start)) => new_file(&game, Some(start), &Map::default(), Mode::Random)?,
                (None, None) => return Err(tr!("new-random-none")),
            };
            self.tray.record_all(dice);
            made.push(Document::of_file(tr!("npc").as_ref(), file, &self.registry));
        }
        Ok(made)
    }

    /// It goes in the library, in its owner's folder.
    pub(super) fn create_companion(&mut self, block: &Id) -> Result<(), FileProblem> {
        let Some(owner) = self.current() else { return Ok(()) };
        let made = new_creature(owner.game(), block, Some(owner.stocked().character())).and_then(|made| {
            let creature = Document::of_file(tr!("npc").as_ref(), made.file, &self.registry);
            let name = tr!("companion-name", name = creature.name(), owner = owner.name());
            let mut file = creature.edited(Edit::Rename(name.clone()))?;
            file.own.set_folder(owner.file().own.folder());
            Ok((name, file, made.dice))
        });
        match made {
            Ok((name, file, dice)) => {
                self.tray.record_all(dice);
                let path = self.library.add(&file)?;
                self.list_library()?;
                self.say(tr!("companion-made", name = name), Some(Command::Delete(vec![path])));
            }
            Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
        }
        Ok(())
    }

    pub(super) fn create_npcs(&mut self, count: usize, block: Option<Id>) -> Result<(), FileProblem> {
        let folder = tr!("folder-npcs");
        let taken = self.listed().iter().map(|summary| summary.name.clone()).collect();
        match self.make_npcs(count, block.as_ref()).and_then(|made| numbered(&made, taken)) {
            Ok(mut files) => {
                for file in &mut files {
                    file.own.set_folder(&folder);
                }
                let paths: Result<Vec<_>, _> = files.iter().map(|file| self.library.add(file)).collect();
                self.list_library()?;
                self.say(tr!("npcs-made", count = count, folder = folder), Some(Command::Delete(paths?)));
            }
            Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
        }
        Ok(())
    }
}
