//! A second file with a character's ID, as a sync tool leaves after a conflict: comparing the two, and choosing.

use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;

use super::Summary;
use super::backups::ago;
use crate::document::Document;
use crate::export::plain::{self, Section};
use crate::packs::PackRegistry;
use crate::store::FileProblem;
use crate::text::tr;
use crate::workspace::{Command, Panel, Workspace};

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
    copy: Document,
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
    for npc in document.table().iter().flat_map(|table| &table.members).filter_map(|member| member.npc_file()) {
        let npc = Document::of_npc(document.path(), npc.clone(), registry);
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

impl Workspace {
    /// The library's conflict copies. Nothing links to one, and no table seats one.
    pub fn copies(&self) -> &[Summary] {
        &self.copies
    }

    pub fn copies_of<'a>(&'a self, document: &'a Document) -> impl Iterator<Item = &'a Summary> {
        let is_of_it = |copy: &&Summary| copy.id.as_ref() == Some(&document.file().character.id);
        self.copies.iter().filter(is_of_it).filter(|_| self.library.holds(document.path()))
    }

    /// The file that another is a conflict copy of.
    pub(crate) fn original_of(&self, path: &Path) -> Option<PathBuf> {
        let copy = self.copies.iter().find(|copy| copy.path == path)?;
        Some(self.listed_with(copy.id.as_ref()?)?.path.clone())
    }

    /// Goes over to the original of an open file that has turned out to be a copy. Its edits are still saved to it.
    pub(crate) fn leave_copies(&mut self) -> Result<(), FileProblem> {
        let showing = self.current().and_then(|document| self.original_of(self.keeper(document).path()));
        let copies = &self.copies;
        self.documents.retain(|own| own.is_dirty() || copies.iter().all(|copy| copy.path != own.path()));
        showing.map_or(Ok(()), |original| self.show(&original))
    }

    pub(crate) fn compare(&mut self, original: &Path, copy: &Path) -> Result<(), FileProblem> {
        self.save_pending();
        let position = self.load(original)?;
        self.relink();
        let original = &self.documents[position];
        let sides = [original.path(), copy].map(Side::of);
        let mut copy = Document::open(copy, &self.registry)?;
        // Without a name of its own, it would go by that of its file.
        copy.follow_file(original.path().into());
        copy.link(original.linked.clone());
        self.panel = Some(Panel::Conflict(Box::new(Comparison {
            name: original.name(),
            sides,
            differences: differences([original, &copy].map(|document| sections(document, &self.registry))),
            are_equal: original.file() == copy.file(),
            copy,
        })));
        Ok(())
    }

    /// The copy's file goes to the bin only once what was chosen is on disk.
    pub(crate) fn settle_conflict(&mut self, choice: Choice) -> Result<(), FileProblem> {
        let Some(Panel::Conflict(comparison)) = self.panel.take() else { return Ok(()) };
        let Comparison { name, sides: [original, side], copy, .. } = *comparison;
        self.show(&original.path)?;
        let mut notice = tr!("copy-kept-original", name = &name);
        match choice {
            Choice::Original => {}
            Choice::Copy => {
                notice = tr!("copy-kept-copy", name = &name);
                self.supersede(copy.file().clone(), notice.clone())?;
                self.with_current(|document, _| document.take_text_of(&copy));
                self.save(&original.path);
                if self.document(&original.path).is_none_or(Document::is_dirty) {
                    // The sheet says why it isn't saved.
                    self.notice = None;
                    return Ok(());
                }
            }
            Choice::Both => {
                let own_name = if copy.name() == name { tr!("library-copy-name", name = &name) } else { copy.name() };
                notice = tr!("copy-kept-both", name = &own_name);
                self.add_as_another(&copy, own_name, &side.path)?;
            }
        }
        let binned = self.library.delete(&side.path)?;
        self.documents.retain(|document| document.path() != side.path);
        let undo = match choice {
            Choice::Original => Some(Command::Restore(vec![binned])),
            Choice::Copy => Some(Command::Undo),
            Choice::Both => None,
        };
        self.say(notice, undo);
        self.list_library()
    }
}
