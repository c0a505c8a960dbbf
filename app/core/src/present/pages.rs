//! Which blocks a sheet has, and in what order.

use sheaf_engine::layout::{View, lay_out_closed};
use sheaf_engine::sheet::ListedChoice;

use super::{Block, BlockId, Emptiness, HeadingButton, PageView, Part, Place, SheetView, ViewBuilder};
use crate::store::OwnData;
use crate::text::tr;

const ANY_COLUMN: Place = Place::Column { stack: None };

/// The blocks that say what state the character is in.
fn status(view: &SheetView) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !view.links.is_empty() {
        blocks.push(Block::built_in(BlockId::Links, tr!("links"), Place::Status, Part::Links(view.links.clone())));
    }
    if !view.offers.is_empty() {
        let part = Part::Offers(view.offers.clone());
        blocks.push(Block::built_in(BlockId::Offers, tr!("cli-offers"), Place::Status, part));
    }
    let is_finished = view.checklist.is_none() && !view.has_wizard;
    let place = if is_finished { Place::Status } else { Place::Banner };
    if !view.prompts.is_empty() {
        blocks.push(Block::built_in(BlockId::Prompts, tr!("cli-pending"), place, Part::Prompts(view.prompts.clone())));
    }
    if !view.warnings.is_empty() {
        blocks.push(Block::built_in(BlockId::Issues, tr!("cli-issues"), place, Part::Issues(view.warnings.clone())));
    }
    if !view.auras.is_empty() {
        blocks.push(Block::built_in(BlockId::Auras, tr!("auras"), Place::Status, Part::Auras(view.auras.clone())));
    }
    if view.can_apply || !view.applied.is_empty() {
        let part = Part::Applied { rows: view.applied.clone(), can_add: view.can_apply };
        blocks.push(Block::built_in(BlockId::Applied, tr!("cli-applied"), Place::Status, part));
    }
    blocks
}

impl ViewBuilder<'_> {
    /// `view` is complete but for its pages. `cards` has a block for each of the player's cards.
    pub(super) fn pages(&self, view: &SheetView, data: &OwnData, mut cards: Vec<Block>) -> Vec<PageView> {
        let layout = lay_out_closed(self.evaluation, self.extras, self.mode);
        let is_freeform = self.evaluation.rules().fields.is_empty();
        let mut blocks = Vec::new();
        if !layout.strip.is_empty() {
            let tiles = layout.strip.into_iter().map(|tile| self.tile(tile)).collect();
            blocks.push(Block::built_in(BlockId::Strip, String::new(), Place::Top, Part::Tiles(tiles)));
        }
        blocks.extend(status(view));
        if data.table.as_ref().is_some_and(|table| !table.members.is_empty()) {
            let part = Part::Members { has_notes: true };
            blocks.push(Block::built_in(BlockId::Members, tr!("roster"), Place::Roster, part));
        }
        blocks.extend(self.groups(layout.groups));
        if let Some(table) = &data.table {
            let clocks =
                Block::built_in(BlockId::Clocks, tr!("clocks"), ANY_COLUMN, Part::Clocks(table.clocks.clone()));
            blocks.push(Block { button: Some(HeadingButton::AddClock), ..clocks });
        }
        if self.mode == View::Compact && !is_freeform {
            cards.retain(|block| block.parts.iter().any(|part| matches!(part, Part::Health(_))));
        }
        blocks.extend(cards);
        if self.mode != View::Compact {
            // A pick that doesn't count yet has no row, so in play it is listed here.
            let is_listed = |choice: &&ListedChoice| match self.mode {
                View::Edit => choice.max != Some(0) || !choice.picks.is_empty(),
                View::Play | View::Compact => choice.inactive && !choice.picks.is_empty(),
            };
            let choices: Vec<_> =
                self.sheet.choices.iter().filter(is_listed).map(|choice| self.choice(choice)).collect();
            if !choices.is_empty() {
                blocks.push(Block::built_in(BlockId::Choices, tr!("choices"), ANY_COLUMN, Part::Choices(choices)));
            }
            let effects = self.effects();
            if !effects.is_empty() {
                blocks.push(Block::built_in(BlockId::Effects, tr!("effects"), ANY_COLUMN, Part::Effects(effects)));
            }
            blocks.push(Block::built_in(BlockId::Notes, tr!("notes"), ANY_COLUMN, Part::Notes(data.notes())));
        }

        let emptiness = if is_freeform && data.table.is_none() && view.cards.is_empty() && view.problems.is_empty() {
            Some(Emptiness::NoCards)
        } else if blocks.iter().all(|block| matches!(block.place, Place::Status | Place::Banner)) {
            Some(Emptiness::NothingInView)
        } else {
            None
        };
        vec![PageView { blocks, emptiness }]
    }
}
