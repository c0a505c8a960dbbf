//! Markdown notes whose `dicelist` blocks are cards.

use super::{Detected, Input};
use crate::store::Note;

/// A note with cards is known whatever it is called, since its extension may be wrong.
pub(super) fn detect(input: &Input) -> Option<Detected> {
    let text = input.text?;
    let has_cards = || text.contains(Note::LANGUAGE) && !Note::parse(text).cards.is_empty();
    (Note::is_named_as_one(input.name) || has_cards()).then_some(Detected::Note)
}
