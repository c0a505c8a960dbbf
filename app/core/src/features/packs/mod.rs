//! Installing packs, and changing which ones a character has.

mod add_ons;
mod installing;
mod upgrading;

use std::path::PathBuf;

pub use add_ons::add_ons_for;
use sheaf_engine::Id;
pub use upgrading::Upgrade;

use super::outbox::Panel;
use super::{Context, Problem, library};
use crate::document::DocId;
use crate::text::tr;

#[derive(Debug, Clone, PartialEq)]
pub enum PackCommand {
    /// Installs a pack, in the place of any with its ID and version.
    Install(PathBuf),
    /// Asks first, if it would take another's place.
    InstallOrAsk(PathBuf),
    /// Removes the pack that is installed in this folder.
    Remove(PathBuf),
    /// Lists a character's packs.
    ShowOwn(DocId),
    /// Gives a character an add-on, or takes one away.
    Toggle(DocId, Id),
    ShowUpgrade(DocId),
    /// Upgrades a character, if it is still at the revision that the report was made for.
    Upgrade {
        document: DocId,
        revision: u64,
    },
}

pub(crate) fn perform(command: PackCommand, showing: Option<DocId>, context: &mut Context) -> Result<(), Problem> {
    match command {
        PackCommand::Install(path) => installing::install(context, &path, true, showing)?,
        PackCommand::InstallOrAsk(path) => installing::install(context, &path, false, showing)?,
        PackCommand::Remove(folder) => installing::uninstall(context, &folder)?,
        PackCommand::ShowOwn(document) => context.outbox.panel = Some(Panel::Packs(document)),
        PackCommand::Toggle(document, pack) => add_ons::toggle(context, document, &pack)?,
        PackCommand::ShowUpgrade(id) => {
            let upgrade = Upgrade::new(context.documents.require(id)?, &context.packs);
            context.outbox.panel = Some(Panel::Upgrade(id, Box::new(upgrade)));
        }
        PackCommand::Upgrade { document: id, revision } => {
            let document = context.documents.require(id)?;
            if document.revision() != revision {
                context.outbox.then(PackCommand::ShowUpgrade(id));
                return Ok(());
            }
            let upgrade = Upgrade::new(document, &context.packs)?;
            library::supersede(context, id, upgrade.file)?;
            context.say_with_undo(tr!("upgraded"));
        }
    }
    Ok(())
}
