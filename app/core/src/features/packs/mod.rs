//! Installing packs, and changing which ones a character has.

mod add_ons;
mod installing;
mod upgrading;

use std::path::PathBuf;

pub use add_ons::add_ons_for;
pub use installing::Installer;
use sheaf_engine::Id;
pub use upgrading::Upgrade;

use self::installing::Replacing;
use super::outbox::Panel;
use super::{Context, Problem, library};
use crate::document::DocId;
use crate::packs::download::{Link, read_integrity};
use crate::packs::installation::{Order, Source};
use crate::text::tr;

#[derive(Debug, Clone, PartialEq)]
pub enum PackCommand {
    /// Installs a pack, in the place of any with its ID and version.
    Install(PathBuf),
    /// Asks first, if it would take another's place.
    InstallOrAsk(PathBuf),
    /// The same for a link, as it was typed. The integrity may be empty.
    InstallFromLink {
        link: String,
        integrity: String,
    },
    /// The same for anything else.
    Order(Box<Order>),
    /// Goes on with the pack that is being read, waiting for it if need be.
    Finish,
    /// Answers the question whether a pack is to take another's place.
    Replace,
    KeepInstalled,
    /// Gives up all that is being installed.
    Cancel,
    /// Removes the pack or the translations that are installed in this folder.
    Remove(PathBuf),
    /// Brings them back from this folder of the bin.
    Restore(PathBuf),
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

pub(crate) fn perform(
    command: PackCommand,
    installer: &mut Installer,
    showing: Option<DocId>,
    context: &mut Context,
) -> Result<(), Problem> {
    match command {
        PackCommand::Install(path) => installer.take(Order::of(Source::File(path)), Replacing::Freely, context),
        PackCommand::InstallOrAsk(path) => installer.take(Order::of(Source::File(path)), Replacing::IfAgreed, context),
        PackCommand::InstallFromLink { link, integrity } => {
            let mut order = Order::of(Source::Link(Link::parse(&link)?));
            if !integrity.trim().is_empty() {
                order.integrity = Some(read_integrity(&integrity)?);
            }
            installer.take(order, Replacing::IfAgreed, context);
        }
        PackCommand::Order(order) => installer.take(*order, Replacing::IfAgreed, context),
        PackCommand::Finish => installer.finish(showing, context)?,
        PackCommand::Replace => installer.replace(showing, context)?,
        PackCommand::KeepInstalled => installer.keep_installed(context),
        PackCommand::Cancel => installer.cancel(context),
        PackCommand::Remove(folder) => installing::remove(context, &folder)?,
        PackCommand::Restore(binned) => installing::restore(context, &binned)?,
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
