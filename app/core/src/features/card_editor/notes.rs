//! Cards from Markdown notes, and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sheaf_engine::model::{Character, PackPin};
use sheaf_files::data;

use crate::cards::{Card, folded, is_same};
use crate::dice::RandomDice;
use crate::document::{Brought, Bundle, CardEdit, DocId, Import};
use crate::features::{Context, Problem};
use crate::packs::FREEFORM;
use crate::store::{Cause, CharacterFile, FileProblem, Force, Form, Note, NoteBlock, OwnData, write_text};
use crate::text::tr;

/// A freeform character with nothing but these cards.
pub fn character_of_cards(cards: Vec<String>, name: &str) -> CharacterFile {
    let mut file = blank(name);
    Bundle { cards, pictures: Vec::new() }.add_to(&mut file.own);
    file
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
    for path in paths {
        let note = match Note::read(path) {
            Ok(note) => note,
            Err(problem) => {
                problems.push(problem);
                continue;
            }
        };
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
pub fn character_of_notes(paths: &[PathBuf]) -> Result<(CharacterFile, Vec<FileProblem>), Problem> {
    let (imports, mut problems) = read(paths);
    let names: Vec<String> = imports.iter().filter_map(|(name, _)| name.clone()).collect();
    if imports.is_empty() && !problems.is_empty() {
        return Err(problems.swap_remove(0).into());
    }
    if names.len() > 1 || imports.is_empty() {
        return Err(Problem::NotesOfSeveral(names));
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

/// Cards go to the character that their note names: the one that is showing, else the library's, which is made if need
/// be. Those of a note that names nobody go `onto` a character, or else make a new one.
pub(super) fn import(
    paths: &[PathBuf],
    onto: Option<DocId>,
    showing: Option<DocId>,
    context: &mut Context,
) -> Result<(), Problem> {
    let (imports, problems) = read(paths);
    let mut outcome = Ok(());
    for (name, import) in imports {
        let imported = match &name {
            None => import_onto(onto, stem(paths), import, context),
            Some(name) => {
                named(name, showing, context).and_then(|named| import_onto(named, name.clone(), import, context))
            }
        };
        outcome = outcome.and(imported);
    }
    // Among several notes, one of plain prose is no fault.
    let nothing_read = problems.len() == paths.len();
    match problems.into_iter().find(|problem| nothing_read || !matches!(problem.cause, Cause::NoCards)) {
        Some(problem) => Err(problem.into()),
        None => outcome,
    }
}

fn named(name: &str, showing: Option<DocId>, context: &mut Context) -> Result<Option<DocId>, Problem> {
    if showing.and_then(|id| context.documents.get(id)).is_some_and(|own| is_same(&own.name(), name)) {
        return Ok(showing);
    }
    match context.list.all().iter().find(|own| own.id.is_some() && is_same(&own.name, name)) {
        Some(listed) => Ok(Some(context.open(&listed.path.clone())?)),
        None => Ok(None),
    }
}

/// Without a character, one is made with this name.
fn import_onto(onto: Option<DocId>, name: String, import: Import, context: &mut Context) -> Result<(), Problem> {
    let Some(id) = onto else {
        let count = import.blocks.len();
        let path = context.library.add(&new_character(import, &name).with_new_id())?;
        context.show_added(&path)?;
        context.outbox.say(tr!("notes-imported", count = count, name = name, known = 0));
        return Ok(());
    };
    context.outbox.show(id);
    let document = context.documents.require(id)?;
    let brought = import.clone().bring_into(&mut document.file().own.clone());
    let notice = in_words(&brought, &document.name());
    context.edit(id, CardEdit::Import(import), None)?;
    if !brought.unread.is_empty() {
        context.outbox.warn(notice);
    } else if brought.added + brought.updated > 0 {
        context.say_with_undo(notice);
    } else {
        context.outbox.say(notice);
    }
    Ok(())
}
