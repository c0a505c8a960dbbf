//! What can be done to a character's cards: using them, editing them, and bringing them in from notes.

mod commands;
mod editor;
mod form;
mod notes;

pub use commands::CardCommand;
pub(crate) use commands::perform;
pub use editor::{CardDraft, CardEditor};
pub use form::{Input, Slot, added, effect_kinds, slots, with_kind, with_typed};
pub use notes::{character_of_cards, character_of_notes, export_note};
