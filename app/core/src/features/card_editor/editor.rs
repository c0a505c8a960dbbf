//! A card that is being written, on a copy of its character.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::cards::Card;
use crate::document::{Address, Bundle, CardEdit, DocId, Document, Documents, edit_cards};
use crate::features::roll::{Previews, RollPreview};
use crate::features::unfinished::{AnyDraft, OwnedDraft};
use crate::present::RollRequest;

/// What has been written so far.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct CardDraft {
    pub text: String,
    pub original: Option<Original>,
}

/// The card that a draft is a new version of, as it was when the editor opened.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Original {
    position: usize,
    text: String,
}

pub struct CardEditor {
    pub owner: DocId,
    owner_address: Address,
    pub draft: CardDraft,
    pub card: Card,
    /// The character as it would be with the card, which is at `position` there.
    pub trial: Document,
    pub position: usize,
    /// What is allowed but probably not meant.
    pub hints: Vec<String>,
    previews: Previews,
}

impl CardDraft {
    pub(super) fn of_card(document: &Document, position: usize) -> Option<Self> {
        let text = document.deck().cards.get(position)?.source.clone();
        Some(Self { text: text.clone(), original: Some(Original { position, text }) })
    }

    /// Whether there is anything in it to lose.
    pub(crate) fn is_begun(&self) -> bool {
        self.text != self.original.as_ref().map_or("", |original| &original.text)
    }

    /// Where its card is now. Another program may have moved it, changed it or removed it.
    fn position_in(&self, document: &Document) -> Option<usize> {
        let original = self.original.as_ref()?;
        let cards = &document.deck().cards;
        let title = Card::read(&original.text).title();
        let nearest = |is_it: &dyn Fn(&Card) -> bool| {
            (0..cards.len()).filter(|&at| is_it(&cards[at])).min_by_key(|at| at.abs_diff(original.position))
        };
        nearest(&|card| card.source == original.text).or_else(|| nearest(&|card| card.title() == title))
    }

    pub(super) fn saving(&self, document: &Document) -> CardEdit {
        match self.position_in(document) {
            Some(position) => CardEdit::Rewrite(position, self.text.clone()),
            None => CardEdit::Add(Bundle { cards: vec![self.text.clone()], pictures: Vec::new() }),
        }
    }
}

impl CardEditor {
    pub(crate) fn new(document: &Document, draft: CardDraft, documents: &Documents) -> Self {
        let mut file = document.file().clone();
        edit_cards(document, &mut file, draft.saving(document));
        let card = Card::read(&draft.text);
        let trial = document.as_if(file);
        Self {
            owner: document.id(),
            owner_address: documents.address_of(document),
            hints: trial.deck().idle_categories(&card),
            card,
            trial,
            position: draft.position_in(document).unwrap_or(document.deck().cards.len()),
            draft,
            previews: Previews::default(),
        }
    }

    /// Keeps up with a character whose file has moved.
    pub(crate) fn follow_owner(&mut self, documents: &Documents) {
        if let Some(document) = documents.get(self.owner) {
            self.owner_address = documents.address_of(document);
        }
    }

    /// Its draft, if there is anything in it to lose.
    pub(crate) fn begun_draft(&self) -> Option<OwnedDraft> {
        if !self.draft.is_begun() {
            return None;
        }
        Some(OwnedDraft { owner: self.owner_address.clone(), draft: AnyDraft::Card(self.draft.clone()) })
    }

    pub fn preview(&self, request: &RollRequest) -> Rc<RollPreview> {
        self.previews.get_or_make(self.owner, request, || RollPreview::plain(&self.trial, request))
    }
}
