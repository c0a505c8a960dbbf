//! The packs that build on a character's game.

use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::Id;

use crate::document::{DocId, Document};
use crate::features::{Context, Problem};
use crate::packs::{Pack, PackRegistry};

/// Those that the character has come first, at the versions that it has.
pub fn add_ons_for(document: &Document, registry: &PackRegistry) -> Vec<Rc<Pack>> {
    let own = &document.game().packs;
    let builds_on_it = |pack: &Rc<Pack>| {
        let needed = registry.with_dependencies(std::slice::from_ref(pack));
        own.first().is_some_and(|base| base.id() != pack.id() && needed.iter().any(|needed| needed.id() == base.id()))
    };
    let others = registry.packs().into_iter().filter(|pack| own.iter().all(|own| own.id() != pack.id()));
    own.iter().skip(1).cloned().chain(others.filter(builds_on_it)).collect()
}

pub(super) fn toggle(context: &mut Context, document: DocId, pack: &Id) -> Result<(), Problem> {
    let mut file = context.documents.require(document)?.editable()?.clone();
    let pins = &mut Arc::make_mut(&mut file.character).packs;
    let is_taken_away = pins.iter().any(|pin| pin.id == *pack);
    if is_taken_away {
        pins.retain(|pin| pin.id != *pack);
    } else if let Some(found) = context.packs.find(pack, "*") {
        pins.push(found.release.manifest().pin());
    }
    let game = context.packs.game(pins)?;
    if is_taken_away && game.ruleset.packs.contains_key(pack) {
        return Err(Problem::AddOnNeeded);
    }
    let pinned = std::mem::take(pins);
    for loaded in game.pins() {
        pins.push(pinned.iter().find(|own| own.id == loaded.id).cloned().unwrap_or(loaded));
    }
    context.replace(document, file)
}
