//! File dialogs, behind a trait that tests replace.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use sheaf_core::document::{Document, Storage};
use sheaf_core::store::{Note, Portrait, file_name};
use sheaf_core::text::tr;
use sheaf_core::workspace::{FileRequest, Workspace};

/// A file to ask the user for.
#[derive(Debug, Clone, PartialEq)]
pub struct Dialog {
    /// A name to suggest, if the file is to be written.
    pub save_as: Option<String>,
    pub takes_several: bool,
    pub takes_a_folder: bool,
    pub filters: Vec<(String, Vec<&'static str>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    Chosen(Vec<PathBuf>),
    Cancelled,
    /// The system has no dialog to show.
    Unavailable,
}

pub trait Dialogs {
    /// Must not block: `reply` may be called later, from another thread.
    fn ask(&mut self, dialog: Dialog, reply: Box<dyn FnOnce(Reply) + Send>);
}

impl Dialog {
    pub(super) fn of(request: &FileRequest, workspace: &Workspace) -> Self {
        let notes = (tr!("filter-notes"), Note::EXTENSIONS.into());
        let reading =
            |filter, takes_several| Self { save_as: None, takes_a_folder: false, takes_several, filters: vec![filter] };
        let writing =
            |name, filters| Self { save_as: Some(name), takes_a_folder: false, takes_several: false, filters };
        match request {
            FileRequest::Open | FileRequest::AddToLibrary => {
                reading((tr!("filter-characters"), [&["json", "yaml", "yml"][..], &Note::EXTENSIONS].concat()), true)
            }
            FileRequest::ImportCards => reading(notes, true),
            FileRequest::InstallPack => reading((tr!("packs"), vec!["json", "tgz", "gz"]), true),
            FileRequest::InstallPackFolder | FileRequest::StudioFolder | FileRequest::MoveLibrary => {
                Self { save_as: None, takes_a_folder: true, takes_several: false, filters: Vec::new() }
            }
            FileRequest::NewPack(_) => writing("my-game".into(), Vec::new()),
            FileRequest::Release => writing(
                file_name(workspace.any_studio().map_or("", |studio| &studio.checked.pack), "json"),
                vec![("JSON".into(), vec!["json"])],
            ),
            FileRequest::Print(paths) => {
                let name = match &paths[..] {
                    [only] => workspace.document(only).map(Document::name),
                    _ => None,
                };
                writing(
                    file_name(&name.unwrap_or_else(|| tr!("library-characters")), "pdf"),
                    vec![("PDF".into(), vec!["pdf"])],
                )
            }
            FileRequest::PrintWithNotes(table) => Self::of(&FileRequest::Print(vec![table.clone()]), workspace),
            FileRequest::Portrait(_) => reading((tr!("filter-pictures"), Portrait::EXTENSIONS.into()), false),
            FileRequest::ExportCards(path) => writing(
                file_name(workspace.document(path).map_or("", |document| &document.view().name), "md"),
                vec![notes],
            ),
            FileRequest::SaveAs(path) | FileRequest::Export(path) => {
                let listed = workspace.listed().iter().chain(workspace.tables()).find(|summary| summary.path == *path);
                let unfiled = workspace.document(path).filter(|document| document.storage() != Storage::File);
                let name = listed.map(|summary| summary.name.clone()).or(unfiled.map(Document::name)).map_or_else(
                    || path.file_name().unwrap_or_default().display().to_string(),
                    |name| file_name(&name, "json"),
                );
                writing(name, vec![("JSON".into(), vec!["json"]), ("YAML".into(), vec!["yaml", "yml"])])
            }
        }
    }
}

/// The platform's own dialogs.
pub struct NativeDialogs;

impl Dialogs for NativeDialogs {
    fn ask(&mut self, dialog: Dialog, reply: Box<dyn FnOnce(Reply) + Send>) {
        let native = dialog
            .filters
            .iter()
            .fold(rfd::AsyncFileDialog::new(), |native, (name, extensions)| native.add_filter(name, extensions));
        // macOS needs the dialog started on the main thread. Only the waiting moves off it.
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match dialog.save_as {
            Some(name) => Box::pin(alone(native.set_file_name(name).save_file())),
            None if dialog.takes_a_folder => Box::pin(alone(native.pick_folder())),
            None if dialog.takes_several => Box::pin(native.pick_files()),
            None => Box::pin(alone(native.pick_file())),
        };
        std::thread::spawn(move || {
            let asked = Instant::now();
            reply(match pollster::block_on(answer) {
                Some(files) => Reply::Chosen(files.iter().map(|file| file.path().into()).collect()),
                // With no portal or zenity, Linux answers at once as if cancelled.
                None if asked.elapsed() < Duration::from_millis(300) => Reply::Unavailable,
                None => Reply::Cancelled,
            });
        });
    }
}

async fn alone<T>(answer: impl Future<Output = Option<T>>) -> Option<Vec<T>> {
    answer.await.map(|only| vec![only])
}
