//! The window. Screens draw a [`Workspace`](crate::document::Workspace) and send it commands.

mod app;
mod dialogs;
mod kit;
mod library;
mod overlays;
mod settings;
mod sheet;
mod shortcuts;
pub mod theme;
mod tray;
mod welcome;

pub use app::{App, open_window};
pub use dialogs::{Dialog, Dialogs, Reply};

/// Where a frame's commands gather. They are carried out once it is drawn.
type Commands = Vec<crate::document::Command>;
