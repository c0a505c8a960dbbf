//! A game's ready-made content. It is offered as if the character had it, and copied in once it is used.

use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::model::{Change, Character, HOMEBREW};
use sheaf_engine::{Evaluation, Id};

use super::Trial;
use crate::packs::Game;
use crate::store::{Homebrew, References};

fn with(game: &Game, character: &Character, ids: &[&str]) -> Homebrew {
    let mut homebrew = Homebrew::of(character);
    if ids.iter().any(|id| homebrew.item(id).is_none()) {
        homebrew.adopt(&game.ready_made, ids);
        homebrew.adopt_rules(&game.ready_made);
    }
    homebrew
}

/// The character with all of it. If that doesn't load beside its own homebrew, the character as it is.
pub(crate) fn stocked(game: &Game, sheet: &Rc<Evaluation>) -> Rc<Evaluation> {
    let homebrew = with(game, sheet.character(), &game.ready_made.ids().collect::<Vec<_>>());
    if homebrew == Homebrew::of(sheet.character()) {
        return sheet.clone();
    }
    let mut character = Character::clone(sheet.character());
    character.homebrew = homebrew.section();
    Evaluation::new(sheet.ruleset(), Arc::new(character), sheet.context()).map_or_else(|_| sheet.clone(), Rc::new)
}

/// A character with nothing but the ready-made content, to word and list a game by.
pub(crate) fn blank_sheet(game: &Game) -> Option<Rc<Evaluation>> {
    let blank =
        Evaluation::new(&game.ruleset, Arc::new(Character::blank("", game.pins())), &Default::default()).ok()?;
    Some(stocked(game, &Rc::new(blank)))
}

/// What copies an item into a character, if it is ready-made and isn't there yet.
pub(crate) fn adopting(game: &Game, sheet: &Evaluation, item: &Id) -> Option<Change> {
    let is_lacking = item.pack() == Some(HOMEBREW) && !sheet.rules().content.contains_key(item);
    is_lacking.then(|| with(game, sheet.character(), &[item.local()]).change())
}

/// Changes that were tried on the stocked character, as a batch for the real one that keeps only what they use.
pub(crate) fn keeping_used(game: &Game, real: &Evaluation, tried: &Trial) -> Vec<Change> {
    let before = real.character();
    let after = tried.sheet.character();
    let all = Homebrew::of(after);
    if all == Homebrew::of(before) {
        return tried.changes.clone();
    }
    let mut references = References::of_character(after);
    // What every character holds comes with a new one, and isn't pressed on one that is in play.
    if before.creating == Some(true) {
        for copy in tried.sheet.sheet().standard_copies {
            references.add(&copy.item);
        }
    }
    let used: Vec<&str> = game.ready_made.ids().filter(|id| references.contains(id)).collect();
    [vec![all.change()], tried.changes.clone(), vec![with(game, before, &used).change()]].concat()
}
