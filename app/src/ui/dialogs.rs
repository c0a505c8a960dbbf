//! File dialogs, behind a trait that tests replace.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::document::{FileRequest, Workspace};
use crate::store::{Portrait, file_name};
use crate::text::tr;

/// A file to ask the user for.
#[derive(Debug, Clone, PartialEq)]
pub struct Dialog {
    /// A name to suggest, if the file is to be written.
    pub save_as: Option<String>,
    pub filters: Vec<(String, Vec<&'static str>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    Chosen(PathBuf),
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
        match request {
            FileRequest::Open | FileRequest::AddToLibrary => {
                Self { save_as: None, filters: vec![(tr!("filter-characters"), vec!["json", "yaml", "yml"])] }
            }
            FileRequest::Portrait(_) => {
                Self { save_as: None, filters: vec![(tr!("filter-pictures"), Portrait::EXTENSIONS.into())] }
            }
            FileRequest::SaveAs(path) | FileRequest::Export(path) => {
                let listed = workspace
                    .listed()
                    .iter()
                    .find(|summary| summary.path == *path)
                    .map(|summary| file_name(&summary.name, "json"));
                let name = listed.unwrap_or_else(|| path.file_name().unwrap_or_default().display().to_string());

                Self {
                    save_as: Some(name),
                    filters: vec![("JSON".into(), vec!["json"]), ("YAML".into(), vec!["yaml", "yml"])],
                }
            }
        }
    }
}

/// The platform's own dialogs.
pub(super) struct NativeDialogs;

impl Dialogs for NativeDialogs {
    fn ask(&mut self, dialog: Dialog, reply: Box<dyn FnOnce(Reply) + Send>) {
        let native = dialog
            .filters
            .iter()
            .fold(rfd::AsyncFileDialog::new(), |native, (name, extensions)| native.add_filter(name, extensions));
        // macOS needs the dialog started on the main thread. Only the waiting moves off it.
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match dialog.save_as {
            Some(name) => Box::pin(native.set_file_name(name).save_file()),
            None => Box::pin(native.pick_file()),
        };
        std::thread::spawn(move || {
            let asked = Instant::now();
            reply(match pollster::block_on(answer) {
                Some(file) => Reply::Chosen(file.path().into()),
                // With no portal or zenity, Linux answers at once as if cancelled.
                None if asked.elapsed() < Duration::from_millis(300) => Reply::Unavailable,
                None => Reply::Cancelled,
            });
        });
    }
}
