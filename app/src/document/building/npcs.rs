//! Making several NPCs at once, in the library's folder for them.

use sheaf_engine::{Id, Map};

use super::{BuildCommand, Mode, new_file};
use crate::document::{Command, Document, Edit, Workspace};
use crate::store::FileProblem;
use crate::text::tr;

impl BuildCommand {
    /// The commands to choose among, each with its label. Without a stat block, the NPCs are random.
    pub fn npcs_by_count(block: Option<&Id>) -> Vec<(String, Command)> {
        let option = |count: usize| (tr!("npcs-count", count = count), Self::CreateNpcs(count, block.cloned()).into());
        [1, 2, 3, 4, 5, 6, 8, 12].map(option).into()
    }
}

impl Workspace {
    pub(super) fn create_npcs(&mut self, count: usize, block: Option<Id>) -> Result<(), FileProblem> {
        let (starting, folder) = (self.starting(), tr!("folder-npcs"));
        let Ok(game) = starting.game.clone() else { return Ok(()) };
        let (start, params) = match game.extras.stat_blocks.as_ref().zip(block) {
            Some((blocks, block)) => (
                game.ruleset.creation.iter().find(|start| start.id == blocks.start),
                Map::from_iter([(blocks.param.clone(), (&block).into())]),
            ),
            None => (starting.random_start(), Map::default()),
        };
        let Some(start) = start else { return Ok(()) };
        let made = (0..count).map(|_| {
            Ok(Document::of_file("".as_ref(), new_file(&game, Some(start), &params, Mode::Random)?, &self.shelf))
        });
        let mut files = Vec::new();
        let outcome = made.collect::<Result<Vec<_>, String>>().and_then(|made| {
            let mut taken: Vec<String> = self.listed.iter().map(|summary| summary.name.clone()).collect();
            for document in &made {
                let name = &document.view().name;
                let is_alone = made.iter().filter(|other| other.view().name == *name).count() == 1;
                let mut names =
                    is_alone.then(|| name.clone()).into_iter().chain((1..).map(|number| format!("{name} {number}")));
                let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
                files.push_mut(document.edited(Edit::Rename(name.clone()))?).own.set_folder(&folder);
                taken.push(name);
            }
            Ok(())
        });
        if let Err(problem) = outcome {
            self.complain(tr!("nothing-changed", problem = problem));
            return Ok(());
        }
        let paths: Result<Vec<_>, _> = files.iter().map(|file| self.library.add(file)).collect();
        self.list_library()?;
        self.say(tr!("npcs-made", count = count, folder = folder), Some(Command::Delete(paths?)));
        Ok(())
    }
}
