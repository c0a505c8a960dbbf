//! Cards from Markdown notes, and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sheaf_engine::Json;
use sheaf_engine::model::{Character, PackPin};

use super::CardEdit;
use crate::cards::{Card, folded, is_same};
use crate::dice::RandomDice;
use crate::document::{Command, Workspace};
use crate::store::{
    Cause, CharacterFile, FREEFORM, FileProblem, Force, Form, Note, OwnData, Portrait, data, write_text,
};
use crate::text::tr;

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
        for (name, picture) in self.pictures {
            own.pictures.retain(|(other, _)| *other != name);
            own.pictures.push((name, picture));
        }
    }

    pub fn into_file(self, name: &str) -> CharacterFile {
        // The same notes always give the same character.
        let id = RandomDice::keyed(0, &folded(name)).uuid();
        let (character, mut own) =
            (Character::blank(id, vec![PackPin::new(FREEFORM.into(), "0.1.0")]), OwnData::default());
        own.set_name(name);
        self.add_to(&mut own);
        CharacterFile { character: Arc::new(character), own }
    }
}

/// The cards of some notes, by the character that the notes name.
fn read(paths: &[PathBuf]) -> (Vec<(Option<String>, Bundle)>, Vec<FileProblem>) {
    let (mut bundles, mut problems) = (Vec::<(Option<String>, Bundle)>::new(), Vec::new());
    for (path, note) in
        paths.iter().filter_map(|path| Some((path, Note::read(path).map_err(|problem| problems.push(problem)).ok()?)))
    {
        let key = note.character.as_deref().map(folded);
        let known = bundles.iter().position(|(name, _)| name.as_deref().map(folded) == key);
        let (_, bundle) = match known {
            Some(position) => &mut bundles[position],
            None => bundles.push_mut((note.character, Bundle::default())),
        };
        let named = note.cards.iter().filter_map(|card| Card::read(card).picture);
        bundle.pictures.extend(named.filter_map(|name| Some((name.clone(), Note::picture(path, &name)?))));
        bundle.cards.extend(note.cards);
    }
    (bundles, problems)
}

fn stem(paths: &[PathBuf]) -> String {
    paths.first().and_then(|path| path.file_stem()).unwrap_or_default().display().to_string()
}

/// One freeform character from all its notes, with the notes that gave nothing. Notes of several characters are refused.
pub fn character_of_notes(paths: &[PathBuf]) -> Result<(CharacterFile, Vec<FileProblem>), String> {
    let (bundles, problems) = read(paths);
    let names: Vec<String> = bundles.iter().filter_map(|(name, _)| name.clone()).collect();
    if names.len() > 1 || bundles.is_empty() {
        let unread = problems.first().filter(|_| bundles.is_empty()).map(crate::text::file_problem);
        return Err(unread.unwrap_or_else(|| tr!("notes-several-characters", list = names.join(", "))));
    }
    let (cards, pictures): (Vec<_>, Vec<_>) =
        bundles.into_iter().map(|(_, bundle)| (bundle.cards, bundle.pictures)).unzip();
    let bundle = Bundle { cards: cards.concat(), pictures: pictures.concat() };
    Ok((bundle.into_file(names.first().unwrap_or(&stem(paths))), problems))
}

pub fn export_note(file: &CharacterFile, name: &str, path: &Path, force: &Force) -> Result<(), FileProblem> {
    force.allows(path, Form::Cards(name))?;
    let text = Note { character: Some(name.into()), cards: file.own.cards() }.to_text();
    if text.len() as u64 > data::MAX_FILE_BYTES {
        return Err(Cause::WouldNotOpen.in_file(path));
    }
    write_text(path, &text)
}

/// A card without what changes in play, to know it again by.
fn essence(card: &Card) -> Json {
    fn strip(data: &mut Json) {
        match data {
            Json::Array(members) => members.iter_mut().for_each(strip),
            Json::Object(keys) => {
                keys.retain(|key, _| {
                    !["used", "active", "current", "temp", "quantity", "switches"].contains(&key.as_str())
                });
                keys.values_mut().for_each(strip);
            }
            _ => {}
        }
    }
    let mut data = if card.data.is_null() { card.source.as_str().into() } else { card.data.clone() };
    card.values
        .iter()
        .filter(|own| own.value.plain().is_some())
        .for_each(|own| crate::cards::source::put(&mut data, &format!("{}/value", own.at), None));
    strip(&mut data);
    data
}

impl Workspace {
    /// Cards go to the library's character that their note names, which is made if need be. Those of a note that names
    /// none go to the character that is showing with `to_current`, and else make a new one.
    pub(in crate::document) fn import_notes(&mut self, paths: &[PathBuf], to_current: bool) -> Result<(), FileProblem> {
        let (bundles, problems) = read(paths);
        for (name, mut bundle) in bundles {
            let is_named = |own: &str| name.as_ref().is_some_and(|name| is_same(name, own));
            let showing = self.current().filter(|own| is_named(&own.view().name) || to_current && name.is_none());
            let listed = self.listed.iter().find(|own| own.id.is_some() && is_named(&own.name));
            let Some(path) = showing.map(|own| own.path().to_owned()).or(listed.map(|own| own.path.clone())) else {
                let (name, count) = (name.unwrap_or_else(|| stem(paths)), bundle.cards.len());
                let path = self.library.add(&bundle.into_file(&name).with_new_id())?;
                self.show_listed(&path)?;
                self.say(tr!("notes-imported", count = count, name = name, known = 0), None);
                continue;
            };
            self.show(&path)?;
            let Some(document) = self.current() else { continue };
            let held: Vec<Json> = document.deck().cards.iter().map(|card| essence(card)).collect();
            let (name, all) = (document.view().name.clone(), bundle.cards.len());
            bundle.cards.retain(|card| !held.contains(&essence(&Card::read(card))));
            let count = bundle.cards.len();
            if self.edit(CardEdit::Add(bundle).into(), None) {
                self.say(
                    tr!("notes-imported", count = count, name = name, known = all - count),
                    (count > 0).then_some(Command::Undo),
                );
            }
        }
        // Among several notes, one of plain prose is no fault.
        let is_fault = |problem: &FileProblem| !matches!(problem.cause, Cause::NoCards);
        let nothing_read = problems.len() == paths.len();
        problems.into_iter().find(|problem| nothing_read || is_fault(problem)).map_or(Ok(()), Err)
    }
}
