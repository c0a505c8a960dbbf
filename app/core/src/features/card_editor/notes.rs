//! Cards from Markdown notes, and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sheaf_engine::model::{Character, PackPin};
use sheaf_files::data;

use super::CardEdit;
use super::updating::{Brought, Import};
use crate::cards::{Card, folded, is_same};
use crate::dice::RandomDice;
use crate::packs::FREEFORM;
use crate::store::{Cause, CharacterFile, FileProblem, Force, Form, Note, NoteBlock, OwnData, Portrait, write_text};
use crate::text::tr;
use crate::workspace::{Command, Workspace};

/// Cards on their way to a character, with the pictures that they name.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle {
    pub cards: Vec<String>,
    pub pictures: Vec<(String, Portrait)>,
}

impl Bundle {
    pub(super) fn of(card: &Card, own: &OwnData) -> Self {
        let pictures = own.pictures.iter().filter(|(name, _)| Some(name) == card.picture.as_ref());
        Self { cards: vec![card.source.clone()], pictures: pictures.cloned().collect() }
    }

    pub(super) fn add_to(self, own: &mut OwnData) {
        own.set_cards(&[own.cards(), self.cards].concat());
        add_pictures(own, self.pictures);
    }

    pub fn into_file(self, name: &str) -> CharacterFile {
        let mut file = blank(name);
        self.add_to(&mut file.own);
        file
    }
}

pub(super) fn add_pictures(own: &mut OwnData, pictures: Vec<(String, Portrait)>) {
    for (name, picture) in pictures {
        match own.pictures.iter_mut().find(|(other, _)| *other == name) {
            Some((_, held)) => *held = picture,
            None => own.pictures.push((name, picture)),
        }
    }
}

fn blank(name: &str) -> CharacterFile {
    // The same notes always give the same character.
    let id = RandomDice::keyed(0, &folded(name)).uuid();
    let character = Character::blank(id, vec![PackPin::new(FREEFORM.into(), "0.1.0")]);
    let mut own = OwnData::default();
    own.set_name(name);
    CharacterFile { character: Arc::new(character), own }
}

fn new_character(import: Import, name: &str) -> CharacterFile {
    let mut file = blank(name);
    import.bring_into(&mut file.own);
    file
}

/// The cards of some notes, by the character that the notes name.
fn read(paths: &[PathBuf]) -> (Vec<(Option<String>, Import)>, Vec<FileProblem>) {
    let mut imports = Vec::<(Option<String>, Import)>::new();
    let mut problems = Vec::new();
    for (path, note) in
        paths.iter().filter_map(|path| Some((path, Note::read(path).map_err(|problem| problems.push(problem)).ok()?)))
    {
        let key = note.character.as_deref().map(folded);
        let known = imports.iter().position(|(name, _)| name.as_deref().map(folded) == key);
        let (_, import) = match known {
            Some(position) => &mut imports[position],
            None => imports.push_mut((note.character, Import::default())),
        };
        let named = note.cards.iter().filter_map(|card| Card::read(card).picture);
        import.pictures.extend(named.filter_map(|name| Some((name.clone(), Note::picture(path, &name)?))));
        let file_name = path.file_name().unwrap_or_default().display().to_string();
        import.blocks.extend(note.cards.into_iter().map(|card| NoteBlock::new(file_name.clone(), card)));
    }
    (imports, problems)
}

fn stem(paths: &[PathBuf]) -> String {
    paths.first().and_then(|path| path.file_stem()).unwrap_or_default().display().to_string()
}

/// One freeform character from all its notes, with the notes that gave nothing. Notes of several characters are refused.
pub fn character_of_notes(paths: &[PathBuf]) -> Result<(CharacterFile, Vec<FileProblem>), String> {
    let (imports, problems) = read(paths);
    let names: Vec<String> = imports.iter().filter_map(|(name, _)| name.clone()).collect();
    if names.len() > 1 || imports.is_empty() {
        let unread = problems.first().filter(|_| imports.is_empty()).map(crate::text::file_problem);
        return Err(unread.unwrap_or_else(|| tr!("notes-several-characters", list = names.join(", "))));
    }
    let mut all = Import::default();
    for (_, import) in imports {
        all.blocks.extend(import.blocks);
        all.pictures.extend(import.pictures);
    }
    Ok((new_character(all, names.first().unwrap_or(&stem(paths))), problems))
}

pub fn export_note(file: &CharacterFile, name: &str, path: &Path, force: &Force) -> Result<(), FileProblem> {
    force.allows(path, Form::Cards(name))?;
    let text = Note { character: Some(name.into()), cards: file.own.cards() }.to_text();
    if text.len() as u64 > data::MAX_FILE_BYTES {
        return Err(Cause::WouldNotOpen.in_file(path));
    }
    write_text(path, &text)
}

fn in_words(brought: &Brought, name: &str) -> String {
    let mut sentences = Vec::new();
    if brought.updated > 0 {
        sentences.push(tr!("notes-updated", count = brought.updated, name = name));
    }
    if brought.added > 0 || brought.updated == 0 && brought.unread.is_empty() {
        sentences.push(tr!("notes-imported", count = brought.added, name = name, known = brought.known));
    }
    for (card, problem) in &brought.unread {
        sentences.push(tr!("notes-not-updated", card = card, problem = problem));
    }
    sentences.join(" ")
}

impl Workspace {
    /// Cards go to the library's character that their note names, which is made if need be. Those of a note that names
    /// none go to the character that is showing with `to_current`, and else make a new one.
    pub(crate) fn import_notes(&mut self, paths: &[PathBuf], to_current: bool) -> Result<(), FileProblem> {
        let (imports, problems) = read(paths);
        for (name, import) in imports {
            let is_named = |own: &str| name.as_ref().is_some_and(|name| is_same(name, own));
            let showing = self.current().filter(|own| is_named(&own.view().name) || to_current && name.is_none());
            let listed = self.listed.iter().find(|own| own.id.is_some() && is_named(&own.name));
            let Some(path) = showing.map(|own| own.path().to_owned()).or(listed.map(|own| own.path.clone())) else {
                let name = name.unwrap_or_else(|| stem(paths));
                let count = import.blocks.len();
                let path = self.library.add(&new_character(import, &name).with_new_id())?;
                self.show_listed(&path)?;
                self.say(tr!("notes-imported", count = count, name = name, known = 0), None);
                continue;
            };
            self.show(&path)?;
            let Some(document) = self.current() else { continue };
            let brought = import.clone().bring_into(&mut document.file().own.clone());
            let notice = in_words(&brought, &document.view().name);
            if !self.edit(CardEdit::Import(import).into(), None) {
                continue;
            }
            if brought.unread.is_empty() {
                self.say(notice, (brought.added + brought.updated > 0).then_some(Command::Undo));
            } else {
                self.show_error(notice);
            }
        }
        // Among several notes, one of plain prose is no fault.
        let is_fault = |problem: &FileProblem| !matches!(problem.cause, Cause::NoCards);
        let nothing_read = problems.len() == paths.len();
        problems.into_iter().find(|problem| nothing_read || is_fault(problem)).map_or(Ok(()), Err)
    }
}
