//! A card that is being written, on a copy of its character.

use std::rc::Rc;

use super::{Bundle, CardEdit};
use crate::cards::Card;
use crate::document::Document;
use crate::document::rolling::{Previews, RollPreview, RollRequest};

pub struct CardEditor {
    /// The position of the card that it is a new version of.
    pub replaces: Option<usize>,
    pub card: Card,
    /// The character as it would be with the card, which is at `position` there.
    pub trial: Document,
    pub position: usize,
    /// What is allowed but probably not meant.
    pub hints: Vec<String>,
    previews: Previews,
}

fn saving(replaces: Option<usize>, text: String) -> CardEdit {
    match replaces {
        Some(at) => CardEdit::Rewrite(at, text),
        None => CardEdit::Add(Bundle { cards: vec![text], pictures: Vec::new() }),
    }
}

impl CardEditor {
    pub(super) fn new(document: &Document, replaces: Option<usize>, text: String) -> Self {
        let mut file = document.file().clone();
        document.edit_cards(&mut file, saving(replaces, text.clone()));
        let (card, trial) = (Card::read(&text), document.as_if(file));
        Self {
            replaces,
            hints: trial.deck().idle_categories(&card),
            card,
            trial,
            position: replaces.unwrap_or(document.deck().cards.len()),
            previews: Previews::default(),
        }
    }

    pub(super) fn edit(&self) -> CardEdit {
        saving(self.replaces, self.card.source.clone())
    }

    pub fn preview(&self, request: &RollRequest) -> Rc<RollPreview> {
        self.previews.get_or_make(request, || RollPreview::plain(&self.trial, request))
    }
}
