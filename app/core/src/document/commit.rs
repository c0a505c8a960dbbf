//! Changing documents: worked out once, checked, and made for all of them or for none.

use std::rc::Rc;

use sheaf_engine::dice::DiceSource;
use sheaf_engine::{Adjustment, Evaluation, differences};

use super::{Document, Edit, TypingRun};
use crate::cards::Deck;
use crate::store::CharacterFile;
use crate::text::{Tense, Wording};

/// One change to one document.
pub enum Part {
    Edit(Edit),
    /// What some effects have made of a copy of its deck.
    Deck(Box<Deck>),
}

#[derive(Default)]
pub struct Transaction {
    /// Each with its document's position. A later part for the same document starts from where the earlier ends.
    pub parts: Vec<(usize, Part)>,
    pub typing: Option<TypingRun>,
    /// Whether to refuse it if it adds a rules issue.
    pub is_strict: bool,
}

/// Why nothing was changed.
pub struct Refusal {
    pub position: usize,
    pub reason: String,
    /// What had been worked out for that document, whose dice were thrown all the same.
    pub adjustments: Vec<Adjustment>,
}

/// A document that a transaction was for.
pub struct Committed {
    pub position: usize,
    pub has_changed: bool,
    /// What was done to its fields, with the dice that were thrown on the way.
    pub adjustments: Vec<Adjustment>,
    before: Rc<Evaluation>,
}

/// A document's new file, before it is taken.
struct Staged {
    position: usize,
    file: CharacterFile,
    adjustments: Vec<Adjustment>,
}

impl Transaction {
    pub fn of(position: usize, part: Part) -> Self {
        Self { parts: vec![(position, part)], ..Self::default() }
    }

    pub fn commit(self, documents: &mut [Document], dice: &mut dyn DiceSource) -> Result<Vec<Committed>, Refusal> {
        let mut staged: Vec<Staged> = Vec::new();
        for (position, part) in self.parts {
            let document = &documents[position];
            let earlier = staged.iter_mut().find(|own| own.position == position);
            let so_far = earlier.as_ref().map(|earlier| document.as_if(earlier.file.clone()));
            let base = so_far.as_ref().unwrap_or(document);
            let worked_out = match part {
                Part::Edit(edit) => base.edited_with(edit, dice),
                Part::Deck(deck) => base.with_deck(&deck).map(|file| (file, deck.moved)),
            };
            let (file, adjustments) =
                worked_out.map_err(|reason| Refusal { position, reason, adjustments: Vec::new() })?;
            match earlier {
                Some(earlier) => {
                    earlier.file = file;
                    earlier.adjustments.extend(adjustments);
                }
                None => staged.push(Staged { position, file, adjustments }),
            }
        }
        if self.is_strict {
            for own in &staged {
                if let Err(reason) = documents[own.position].check_rules(&own.file) {
                    return Err(Refusal { position: own.position, reason, adjustments: own.adjustments.clone() });
                }
            }
        }
        let mut committed = Vec::new();
        for Staged { position, file, adjustments } in staged {
            let before = documents[position].computed.evaluation.clone();
            let has_changed = documents[position].take(file, self.typing);
            committed.push(Committed { position, has_changed, adjustments, before });
        }
        Ok(committed)
    }
}

impl Committed {
    /// What a player would notice of it.
    pub fn notices(&self, document: &Document) -> Vec<String> {
        let words = Wording::new(document.evaluation());
        let found = differences(&self.before, document.evaluation());
        found.iter().map(|difference| document.view().tell(&words, difference, Tense::After)).collect()
    }
}
