//! Edits to which cards a character has, and to what they say.

use sheaf_engine::{Id, Json};

use super::note_import::forget_block_of;
use super::{Document, Import};
use crate::cards::Card;
use crate::cards::renaming::duplicated;
use crate::cards::source::put;
use crate::store::{CharacterFile, OwnData, Portrait};

/// Cards go by their position.
#[derive(Debug, Clone, PartialEq)]
pub enum CardEdit {
    Add(Bundle),
    /// Adds the cards of notes, or updates those that came from them.
    Import(Import),
    Rewrite(usize, String),
    /// Sets one part of a card, by its JSON Pointer.
    Set(usize, String, Json),
    Duplicate(usize),
    Remove(usize),
    Swap(usize, usize),
    /// Says which of the pack's fields is the character's health.
    Pool(Id),
}

/// Cards on their way to a character, with the pictures that they name.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Bundle {
    pub cards: Vec<String>,
    pub pictures: Vec<(String, Portrait)>,
}

impl Bundle {
    pub(crate) fn of(card: &Card, own: &OwnData) -> Self {
        let pictures = own.pictures.iter().filter(|(name, _)| Some(name) == card.picture.as_ref());
        Self { cards: vec![card.source.clone()], pictures: pictures.cloned().collect() }
    }

    pub(crate) fn add_to(self, own: &mut OwnData) {
        own.set_cards(&[own.cards(), self.cards].concat());
        add_pictures(own, self.pictures);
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

/// Makes an edit to a copy of a document's file.
pub(crate) fn edit_cards(document: &Document, file: &mut CharacterFile, edit: CardEdit) {
    let deck = document.deck();
    let cards = &deck.cards;
    let mut sources = deck.sources();
    match edit {
        CardEdit::Add(bundle) => return bundle.add_to(&mut file.own),
        CardEdit::Import(import) => {
            import.bring_into(&mut file.own);
            return;
        }
        CardEdit::Pool(field) => return file.own.set_pool(&field),
        CardEdit::Rewrite(at, text) if at < cards.len() => sources[at] = text,
        CardEdit::Set(at, part, value) if at < cards.len() => {
            sources[at] = cards[at].changed(|data| put(data, &part, Some(value))).source;
        }
        CardEdit::Duplicate(at) if at < cards.len() => sources.insert(at + 1, duplicated(&cards[at], deck).source),
        CardEdit::Remove(at) if at < cards.len() => {
            forget_block_of(at, &mut file.own);
            sources.remove(at);
            let is_shown = |name: &String| {
                (0..cards.len()).any(|other| other != at && cards[other].picture.as_ref() == Some(name))
            };
            file.own.pictures.retain(|(name, _)| is_shown(name));
        }
        CardEdit::Swap(one, other) if one.max(other) < cards.len() => sources.swap(one, other),
        _ => {}
    }
    file.own.set_cards(&sources);
}
