//! Cards and their actions, in words.

use std::ops::Deref;

use sheaf_engine::Id;
use sheaf_engine::layout::{Card, Section};
use sheaf_engine::model::ChoicePath;
use sheaf_engine::sheet::{ListedAction, ListedChoice};

use super::{ChoiceView, Later, RowView, TileView, ViewBuilder};
use crate::features::roll::RollRequest;
use crate::text::{Wording, readable, tr};

pub struct CardView {
    pub id: Id,
    pub title: String,
    pub tiles: Vec<TileView>,
    pub sections: Vec<SectionView>,
    pub actions: Vec<ActionView>,
    /// The content types that copies can be added of.
    pub addable: Vec<Id>,
    /// The choices that are changed from it in play.
    pub play_choices: Vec<ChoiceView>,
    /// The ID that it shares with the cards that stay in its column.
    pub stack: Option<usize>,
    /// The choices whose picks it lists.
    pub choices: Later<Vec<(ChoicePath, String)>>,
}

pub struct SectionView {
    pub heading: Option<String>,
    pub rows: Vec<RowView>,
}

/// An action. It reads as its [`ActionWords`].
pub struct ActionView {
    pub listing: ListedAction,
    words: Later<Box<ActionWords>>,
}

impl Deref for ActionView {
    type Target = ActionWords;

    fn deref(&self) -> &ActionWords {
        &self.words
    }
}

pub struct ActionWords {
    pub request: RollRequest,
    /// The content that it belongs to, unless it has the same name.
    pub owner: Option<String>,
    /// Markdown.
    pub description: Option<Later<String>>,
}

/// The roll of an action, and its [`ActionWords::owner`].
pub(super) fn request(words: &Wording, listing: &ListedAction) -> (RollRequest, Option<String>) {
    let label = words.action(&listing.action);
    let owner = words.action_owner(listing).filter(|owner| *owner != label);
    let title = owner.as_ref().map_or_else(|| label.clone(), |owner| format!("{owner}: {label}"));
    (RollRequest { action: listing.into(), params: Default::default(), title, label, card: None, by: None }, owner)
}

impl ViewBuilder<'_> {
    fn action(&self, listing: ListedAction) -> ActionView {
        let own = listing.clone();
        let word = move |builder: &ViewBuilder| {
            let (request, owner) = request(&builder.words, &own);
            ActionWords { request, owner, description: builder.action_description(&own) }.into()
        };
        ActionView { listing, words: self.later(word) }
    }

    fn action_description(&self, ListedAction { action, entry, source, .. }: &ListedAction) -> Option<Later<String>> {
        let words = &self.words;
        let item = source.as_ref().or_else(|| Some(self.evaluation.copy_naming(entry.as_ref()?)?.0));
        // What content has in common with the rest of its type says less than its own text.
        let own =
            words.first(&words.action_keys(action), "description").filter(|_| item.is_none() || action.contains('#'));
        let is_sure =
            own.as_ref().is_some_and(|own| !own.is_empty()) || item.is_some_and(|item| words.has_description(item));
        let item = item.cloned();
        let text = self.later(move |builder| {
            let card = item.map(|item| builder.words.item_card(&item)).filter(|card| !card.is_empty());
            own.into_iter().chain(card).collect::<Vec<_>>().join("\n\n")
        });
        // Only wording a block shows whether it comes to anything.
        (is_sure || !text.is_empty()).then_some(text)
    }

    fn choices_of(&self, content_types: &[Id]) -> Vec<(ChoicePath, String)> {
        let is_wanted = |choice: &&ListedChoice| {
            choice.max != Some(0) && choice.content_type.as_ref().is_some_and(|of| content_types.contains(of))
        };
        self.sheet
            .choices
            .iter()
            .filter(is_wanted)
            .map(|choice| (choice.path.clone(), self.words.choice(choice)))
            .collect()
    }

    pub(super) fn card(&self, card: Card) -> CardView {
        let title = card
            .label
            .as_ref()
            .map_or_else(|| tr!("group-other"), |label| self.words.text(label).unwrap_or_else(|| readable(&card.id)));
        let mut sections: Vec<SectionView> = Vec::new();
        for section in card.sections.into_iter().map(|section| self.section(section)) {
            match sections.last_mut().filter(|last| last.heading.is_none() && section.heading.is_none()) {
                Some(last) => last.rows.extend(section.rows),
                None => sections.push(section),
            }
        }
        let is_barred = |of: &Id| {
            self.evaluation.copy_limits().iter().any(|limit| limit.content_type == *of && limit.max == Some(0))
        };
        let chosen_types = card.label.as_ref().map(|_| card.content_types.clone()).unwrap_or_default();
        let in_play = self.extras.play_choices.get(&card.id).map_or(&[][..], Vec::as_slice);
        let is_in_play =
            |choice: &&ListedChoice| in_play.iter().any(|named| **named == format!("{}/{}", choice.owner, choice.id));
        // An owner that every row has is the card's, and goes without saying.
        let rows = || sections.iter().flat_map(|section| &section.rows);
        if rows().count() > 1 && rows().all(|row| rows().next().is_some_and(|first| first.row.owner == row.row.owner)) {
            for row in sections.iter_mut().flat_map(|section| &mut section.rows) {
                row.shows_owner = false;
            }
        }
        CardView {
            play_choices: self.sheet.choices.iter().filter(is_in_play).map(|choice| self.choice(choice)).collect(),
            stack: self.extras.stacks.iter().position(|stack| stack.contains(&card.id)),
            id: card.id,
            title,
            tiles: card.tiles.into_iter().map(|tile| self.tile(tile)).collect(),
            sections,
            actions: card.actions.into_iter().map(|listing| self.action(listing)).collect(),
            choices: self.later(move |builder| builder.choices_of(&chosen_types)),
            addable: card.content_types.iter().filter(|of| !is_barred(of)).cloned().collect(),
        }
    }

    fn section(&self, section: Section) -> SectionView {
        let heading = section.heading.map(|(key, label)| {
            self.words.text(&label).unwrap_or_else(|| {
                key.as_id()
                    .map_or_else(|| key.to_string(), |id| self.words.reference(&id).unwrap_or_else(|| readable(&id)))
            })
        });
        SectionView { heading, rows: section.rows.into_iter().map(|row| self.row(row)).collect() }
    }

    pub(super) fn choice(&self, choice: &ListedChoice) -> ChoiceView {
        ChoiceView {
            text: self.words.choice(choice),
            picks: choice.picks.iter().map(|pick| self.words.option(choice, pick)).collect(),
            choice: choice.clone(),
        }
    }
}
