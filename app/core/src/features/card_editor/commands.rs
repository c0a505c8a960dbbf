//! The commands and edits on cards.

use std::path::PathBuf;

use sheaf_engine::{Id, Json};

use super::form::duplicated;
use super::updating::forget_block_of;
use super::{Bundle, CardDraft, CardEditor, Import};
use crate::cards::{Action, source};
use crate::document::{Document, Edit, Part, Transaction};
use crate::store::{CharacterFile, FileProblem};
use crate::text::tr;
use crate::workspace::{Command, Workspace};

/// Cards go by their position.
#[derive(Debug, Clone, PartialEq)]
pub enum CardEdit {
    Add(Bundle),
    /// Adds the cards of notes, or updates those that came from them.
    Import(Import),
    Rewrite(usize, String),
    /// One part of a card, by its JSON Pointer.
    Set(usize, String, Json),
    Duplicate(usize),
    Remove(usize),
    Swap(usize, usize),
    /// Which of the pack's fields is its health.
    Pool(Id),
}

#[derive(Debug, Clone, PartialEq)]
pub enum CardCommand {
    /// From a control on a card.
    Act(usize, Action),
    /// Opens the editor on a card, or on a new one.
    Open(Option<usize>),
    /// Opens the editor on a draft that was discarded.
    Reopen(CardDraft),
    /// The editor's card, as it is being written.
    Draft(String),
    Save,
    Close,
    Copy(usize, PathBuf),
}

impl From<CardCommand> for Command {
    fn from(command: CardCommand) -> Self {
        Self::Card(Box::new(command))
    }
}

impl From<CardEdit> for Edit {
    fn from(edit: CardEdit) -> Self {
        Self::Card(edit)
    }
}

impl Document {
    pub(crate) fn edit_cards(&self, file: &mut CharacterFile, edit: CardEdit) {
        let mut sources = self.deck().sources();
        let cards = &self.deck().cards;
        match edit {
            CardEdit::Add(bundle) => return bundle.add_to(&mut file.own),
            CardEdit::Import(import) => {
                import.bring_into(&mut file.own);
                return;
            }
            CardEdit::Pool(field) => return file.own.set_pool(&field),
            CardEdit::Rewrite(at, text) if at < cards.len() => sources[at] = text,
            CardEdit::Set(at, part, value) if at < cards.len() => {
                sources[at] = cards[at].changed(|data| source::put(data, &part, Some(value))).source;
            }
            CardEdit::Duplicate(at) if at < cards.len() => {
                sources.insert(at + 1, duplicated(&cards[at], self.deck()).source)
            }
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
}

impl Workspace {
    pub fn card_editor(&self) -> Option<&CardEditor> {
        self.card_editor.as_ref()
    }

    /// A draft that was open comes back once this one closes.
    fn open_card_editor(&mut self, draft: CardDraft) {
        self.set_drafts_aside(self.draft_owner());
        self.card_editor = self.current().map(|document| CardEditor::new(document, draft));
    }

    fn act_on_card(&mut self, card: usize, action: &Action) -> Result<(), String> {
        let showing = self.documents.iter().position(|document| Some(document.path()) == self.showing.as_deref());
        let Some(position) = showing else { return Ok(()) };
        let mut deck = self.documents[position].deck_to_play(&self.tray.dice);
        let lines = deck.act_by_hand(card, action)?;
        let committed =
            self.commit(Transaction::of(position, Part::Deck(deck.into()))).map_err(|refusal| refusal.reason)?;
        // The control shows its own change. What else came of it doesn't show by itself.
        if lines.len() > 1 || action.verb == crate::cards::Verb::Emit {
            let notices: Vec<String> = lines.into_iter().map(|line| line.after).collect();
            self.say(notices.join(" "), (notices.len() > 1).then_some(Command::Undo));
        } else if committed.iter().all(|one| !one.has_changed) {
            self.say(tr!("change-none"), None);
        }
        Ok(())
    }

    pub(crate) fn card(&mut self, command: CardCommand) -> Result<(), FileProblem> {
        let Some(document) = self.current() else { return Ok(()) };
        match command {
            CardCommand::Act(card, action) => {
                if let Err(problem) = self.act_on_card(card, &action) {
                    self.show_error(tr!("nothing-changed", problem = problem));
                }
            }
            CardCommand::Open(card) => {
                let draft = card.and_then(|card| CardDraft::of_card(document, card)).unwrap_or_default();
                self.open_card_editor(draft);
            }
            CardCommand::Reopen(draft) => self.open_card_editor(draft),
            CardCommand::Draft(text) => {
                let draft = self.card_editor().map(|editor| CardDraft { text, ..editor.draft.clone() });
                self.card_editor = draft.map(|draft| CardEditor::new(document, draft));
            }
            CardCommand::Save => {
                let edit = self.card_editor().map(|editor| editor.draft.saving(document));
                if edit.is_some_and(|edit| self.edit(edit.into(), None)) {
                    self.card_editor = None;
                }
            }
            CardCommand::Close => {
                if let Some(editor) = self.card_editor.take().filter(|editor| editor.draft.is_begun()) {
                    self.say(tr!("draft-discarded"), Some(CardCommand::Reopen(editor.draft).into()));
                }
            }
            CardCommand::Copy(card, to) => {
                let Some(card) = document.deck().cards.get(card).cloned() else { return Ok(()) };
                let bundle = Bundle::of(&card, &document.file().own);
                let position = self.load(&to)?;
                let whom = self.documents[position].name();
                match self.commit(Transaction::of(position, Part::Edit(CardEdit::Add(bundle).into()))) {
                    Ok(_) => self.say(tr!("card-copied", name = card.title(), whom = whom), None),
                    Err(refusal) => self.show_error(refusal.reason),
                }
            }
        }
        Ok(())
    }
}
