//! Pages, and the blocks on them. Packs' groups, the player's cards and Sheaf's additions are all blocks.

use std::rc::Rc;

use sheaf_engine::Id;
use sheaf_engine::model::ChoicePath;

use super::{BlockId, CardSummary, Later, Part};

pub struct PageView {
    /// In reading order.
    pub blocks: Vec<Block>,
    /// Why the page has next to nothing on it, if that needs saying.
    pub emptiness: Option<Emptiness>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emptiness {
    /// The character has no game to fill its sheet, and no cards yet.
    NoCards,
    /// The view leaves out everything that the character has.
    NothingInView,
}

pub struct Block {
    pub id: BlockId,
    /// The strip's is empty.
    pub title: String,
    /// A word beside the title, such as a card's type.
    pub tag: Option<String>,
    pub place: Place,
    /// What the settings remember its folding by. They already hold these keys, which are older than `BlockId`.
    pub fold_key: String,
    pub button: Option<HeadingButton>,
    pub parts: Vec<Part>,
}

/// Where on its page a block belongs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// On the line under the name, which several blocks share.
    Status,
    /// Like `Status`, except that on screen the banner of an unfinished character stands for it.
    Banner,
    /// Across the top of the page.
    Top,
    /// Above the columns of a table.
    Roster,
    /// In one of the columns. Blocks with the same `stack` share theirs.
    Column { stack: Option<usize> },
}

/// What the button on a block's heading does.
pub enum HeadingButton {
    AddContent(AddContent),
    AddClock,
    CardMenu(Rc<CardSummary>),
}

/// The ways in which a pack's group gets more rows.
pub struct AddContent {
    /// The content types that copies can be added of.
    pub content_types: Vec<Id>,
    /// The choices whose picks the group lists, each with its prompt.
    pub choices: Later<Vec<(ChoicePath, String)>>,
}

impl Block {
    /// A block that comes from neither a pack's group nor a card.
    pub(super) fn built_in(id: BlockId, title: String, place: Place, part: Part) -> Self {
        Self { fold_key: format!("#{id}"), id, title, tag: None, place, button: None, parts: vec![part] }
    }

    /// The card that the block shows, if it shows one.
    pub fn card(&self) -> Option<&Rc<CardSummary>> {
        match self.button.as_ref()? {
            HeadingButton::CardMenu(card) => Some(card),
            HeadingButton::AddContent(_) | HeadingButton::AddClock => None,
        }
    }

    /// Whether the block holds nothing yet, and is on the sheet only so that something can be put in it.
    pub fn is_blank(&self) -> bool {
        match &self.parts[..] {
            [Part::Applied { rows, .. }] => rows.is_empty(),
            [Part::Clocks(clocks)] => clocks.is_empty(),
            [Part::Notes(notes)] => notes.is_empty(),
            _ => false,
        }
    }
}
