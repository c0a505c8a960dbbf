//! Opening, saving, exporting and closing files, and following what other programs do to them.

mod opening;
mod reloading;
mod request;
mod saving;
mod writing;

use std::path::PathBuf;

pub(crate) use reloading::{is_watched, touches, watched_folders};
pub use request::{FileRequest, Output};
pub(crate) use saving::{has_unsaved_in_library, save, save_library, unsaved_question};

use super::{Command, Context, Problem};
use crate::document::{DocId, Edit};
use crate::store::{Force, Portrait};

#[derive(Debug, Clone, PartialEq)]
pub enum FileCommand {
    /// Opens a character, a table, an export, a note or a pack. What is open already is shown.
    Open(PathBuf),
    /// These were dropped on the window. A picture becomes the portrait, and anything else is opened.
    Drop(Vec<PathBuf>),
    /// A dialog has answered a request.
    Chosen(FileRequest, Vec<PathBuf>),
    SetPortrait(DocId, PathBuf),
    Save(DocId),
    Write(Output, PathBuf, Force),
    /// Writes a linked character over a file of it that has changes of its own.
    ReplaceLinked {
        linked: DocId,
        file: PathBuf,
    },
    /// Asks first, if the document has unsaved edits.
    Close(DocId),
    CloseUnsaved {
        document: DocId,
        edits: Unsaved,
        quitting: bool,
    },
    /// Takes in what has changed on disk at these paths, or with none anywhere.
    Refresh(Vec<PathBuf>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unsaved {
    Save,
    Discard,
}

pub(crate) fn perform(command: FileCommand, showing: Option<DocId>, context: &mut Context) -> Result<(), Problem> {
    match command {
        FileCommand::Open(path) => opening::open(context, &path)?,
        FileCommand::Drop(paths) => opening::take_dropped(context, paths, showing)?,
        FileCommand::Chosen(request, paths) => context.outbox.commands.extend(request.commands(paths)),
        FileCommand::SetPortrait(document, path) => {
            context.edit(document, Edit::Portrait(Some(Portrait::import(&path)?)), None)?;
            context.outbox.show(document);
        }
        FileCommand::Save(document) => save(context, document)?,
        FileCommand::Write(output, chosen, force) => {
            let outcome = writing::write(context, &output, &chosen, &force);
            context.outbox.ask_if_in_the_way(outcome, FileCommand::Write(output, chosen, Force::On).into())?;
        }
        FileCommand::ReplaceLinked { linked, file } => writing::replace_linked(context, linked, &file)?,
        FileCommand::Close(id) => match unsaved_question(context.documents.require(id)?, false) {
            Some(question) => context.outbox.ask(question),
            None => context.documents.close(id),
        },
        FileCommand::CloseUnsaved { document, edits, quitting } => {
            if edits == Unsaved::Save {
                save(context, document)?;
                if context.documents.require(document)?.is_dirty() {
                    // Its sheet says why it isn't saved.
                    context.outbox.show(document);
                    return Ok(());
                }
            }
            context.documents.close(document);
            if quitting {
                context.outbox.then(Command::Quit);
            }
        }
        FileCommand::Refresh(changed) => reloading::refresh(context, &changed, showing)?,
    }
    Ok(())
}
