//! A second file with a character's ID, as a sync tool leaves after a conflict: comparing the two, and choosing.

use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;

use super::backups::{ago, supersede_with};
use super::{LibraryCommand, adding};
use crate::document::Document;
use crate::export::plain::{self, Section};
use crate::features::outbox::Panel;
use crate::features::{Command, Context, Problem, files, links};
use crate::packs::PackRegistry;
use crate::text::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Original,
    Copy,
    Both,
}

pub struct Side {
    pub path: PathBuf,
    /// How long ago its file was changed, in words.
    pub age: String,
}

pub struct Comparison {
    pub name: String,
    /// The original, then the copy.
    pub sides: [Side; 2],
    /// Under each title, the lines that only the original has, and those that only the copy has.
    pub differences: Vec<(String, [Vec<String>; 2])>,
    /// Whether they agree even in what no sheet shows.
    pub are_equal: bool,
}

impl Side {
    fn of(path: &Path) -> Self {
        let changed = path.metadata().and_then(|file| file.modified()).ok();
        Self { path: path.into(), age: ago(changed.and_then(|time| time.elapsed().ok()).unwrap_or_default()) }
    }
}

/// All that a character or a table shows. A table's NPCs follow it, each under its name.
fn sections(document: &Document, registry: &PackRegistry) -> Vec<Section> {
    let view = document.view_as(View::Play);
    let mut all = vec![Section { title: String::new(), lines: vec![view.name.clone(), view.subtitle()] }];
    all.extend(plain::sections(document, &view, registry));
    let members = document.table().into_iter().flat_map(|table| &table.members);
    for npc in members.filter_map(|member| document.open_npc(member, registry)) {
        let lines = sections(&npc, registry).into_iter().flat_map(|section| section.lines).collect();
        all.push(Section { title: npc.name(), lines });
    }
    all
}

fn differences(sides: [Vec<Section>; 2]) -> Vec<(String, [Vec<String>; 2])> {
    let mut titled: Vec<(String, [Vec<String>; 2])> = Vec::new();
    for (side, sections) in sides.into_iter().enumerate() {
        for Section { title, lines } in sections {
            let (_, both) = match titled.iter().position(|(own, _)| *own == title) {
                Some(position) => &mut titled[position],
                None => titled.push_mut((title, Default::default())),
            };
            for line in lines.into_iter().filter(|line| !line.trim().is_empty()) {
                if let Some(shared) = both[1 - side].iter().position(|other| *other == line) {
                    both[1 - side].remove(shared);
                } else {
                    both[side].push(line);
                }
            }
        }
    }
    titled.retain(|(_, both)| both.iter().any(|lines| !lines.is_empty()));
    titled
}

impl Comparison {
    pub fn keeping(&self, choice: Choice) -> Command {
        let [original, copy] = &self.sides;
        LibraryCommand::Keep { original: original.path.clone(), copy: copy.path.clone(), choice }.into()
    }
}

pub(crate) fn compare(context: &mut Context, original_path: &Path, copy_path: &Path) -> Result<(), Problem> {
    files::save_library(context);
    let id = context.open(original_path)?;
    links::relink(context);
    let original = context.documents.require(id)?;
    let copy = original.open_version(copy_path, &context.packs)?;
    let comparison = Comparison {
        name: original.name(),
        sides: [original_path, copy_path].map(Side::of),
        differences: differences([original, &copy].map(|document| sections(document, &context.packs))),
        are_equal: original.file() == copy.file(),
    };
    context.outbox.panel = Some(Panel::Conflict(Box::new(comparison)));
    Ok(())
}

/// The copy's file goes to the bin only once what was chosen is on disk.
pub(super) fn settle(context: &mut Context, original: &Path, copy_path: &Path, choice: Choice) -> Result<(), Problem> {
    context.outbox.then(Command::ClosePanel);
    let id = context.show_added(original)?;
    let original = context.documents.require(id)?;
    let name = original.name();
    let copy = original.open_version(copy_path, &context.packs)?;
    let notice = match choice {
        Choice::Original => tr!("copy-kept-original", name = &name),
        Choice::Copy => {
            supersede_with(context, id, &copy)?;
            files::save(context, id)?;
            if context.documents.require(id)?.is_dirty() {
                // The sheet says why it isn't saved.
                return Ok(());
            }
            tr!("copy-kept-copy", name = &name)
        }
        Choice::Both => {
            let new_name = if copy.name() == name { tr!("library-copy-name", name = &name) } else { copy.name() };
            adding::add_as_another(context, &copy, new_name.clone(), copy_path)?;
            tr!("copy-kept-both", name = new_name)
        }
    };
    let binned = context.library.delete(copy_path)?;
    context.documents.close_where(|document| document.is_at(copy_path));
    match choice {
        Choice::Original => context.outbox.say_with_undo(notice, LibraryCommand::Restore(vec![binned])),
        Choice::Copy => context.say_with_undo(notice),
        Choice::Both => context.outbox.say(notice),
    }
    Ok(context.list_library()?)
}
