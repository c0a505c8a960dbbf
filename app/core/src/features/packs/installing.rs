//! Installing packs and removing them.

use std::path::Path;
use std::rc::Rc;

use sheaf_engine::compute_sheet;

use super::PackCommand;
use crate::document::DocId;
use crate::features::library::Summary;
use crate::features::new_character::NewCommand;
use crate::features::question::Question;
use crate::features::studio::StudioCommand;
use crate::features::{Command, Context, Problem, Screen};
use crate::packs::{Game, Installed, Pack, PackRegistry, release};
use crate::store::CharacterFile;
use crate::text::{pack_name, tr};

pub(super) fn install(
    context: &mut Context,
    path: &Path,
    may_replace: bool,
    showing: Option<DocId>,
) -> Result<(), Problem> {
    let source = release::read(path)?;
    let pack = Rc::new(Pack::of_source(&source, path)?);
    let name = format!("{} {}", pack_name(&pack.release), pack.version());
    let with_it = context.packs.behind(pack.clone());
    if let Err(problem) = Game::load(&with_it.with_dependencies(std::slice::from_ref(&pack))) {
        return Err(Problem::PackRefused(name, problem));
    }
    let replaces = context.packs.find(pack.id(), pack.version()).is_some_and(|own| own.version() == pack.version());
    if replaces && !may_replace {
        let users = context.list.characters().iter().filter(|summary| summary.packs.contains(pack.id()));
        let lines = users.filter_map(|summary| effect_on(summary, &pack, &context.packs, &with_it)).collect();
        context.outbox.ask(Question::ReplacePack { name, from: path.into(), lines });
        return Ok(());
    }
    Installed::add(&context.home, &pack, &source, path)?;
    log::info!("Installed {} {}", pack.id(), pack.version());
    restock(context)?;
    let showing = showing.and_then(|id| context.documents.get(id));
    let shows_on_sheet = showing.is_some_and(|own| own.file().character.packs.iter().any(|pin| pin.id == *pack.id()));
    if !shows_on_sheet {
        context.outbox.then(Command::Show(Screen::Packs));
    }
    context.outbox.say(tr!("pack-installed", name = name));
    Ok(())
}

/// What would be different for a character of the library, if it pins the pack's version.
fn effect_on(summary: &Summary, pack: &Pack, now: &PackRegistry, with_it: &PackRegistry) -> Option<String> {
    let character = CharacterFile::read(&summary.path).ok()?.0.character;
    character.packs.iter().find(|pin| pin.id == *pack.id() && pin.version == pack.version())?;
    let sheet = |registry: &PackRegistry| {
        let game = registry.game(&character.packs).ok()?;
        Some(compute_sheet(&game.ruleset, &character, &sheaf_engine::Context::default()))
    };
    let before = sheet(now)?;
    let Some(after) = sheet(with_it) else { return Some(tr!("replace-breaks", name = &summary.name)) };
    let changed =
        before.values.iter().filter(|(id, own)| after.values.get(*id).is_none_or(|new| new.value != own.value));
    let values = changed.count();
    let parts = after.errors.len().saturating_sub(before.errors.len());
    if values + parts == 0 {
        return None;
    }
    Some(tr!("replace-changes", name = &summary.name, values = values, parts = parts))
}

pub(super) fn uninstall(context: &mut Context, folder: &Path) -> Result<(), Problem> {
    if let Some(installed) = Installed::all(&context.home).into_iter().find(|own| own.folder == folder) {
        let binned = installed.remove(&context.home)?;
        restock(context)?;
        let name = format!("{} {}", installed.id, installed.version);
        context.outbox.say_with_undo(tr!("pack-removed", name = name), PackCommand::Install(binned));
    }
    Ok(())
}

/// Reads the installed packs again, and has everything that depends on them follow.
fn restock(context: &mut Context) -> Result<(), Problem> {
    context.packs.stock(&context.home);
    context.documents.reload_rules(&context.packs);
    context.outbox.then(NewCommand::ListGamesAgain);
    context.outbox.then(StudioCommand::Refresh(Vec::new()));
    Ok(context.list_library()?)
}
