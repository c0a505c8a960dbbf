//! The frame loop: read input, draw, carry out commands, save.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use egui::{CentralPanel, Context, Frame, ThemePreference, Ui, ViewportCommand};

use super::dialogs::NativeDialogs;
use super::theme::{self, Palette};
use super::{
    Commands, Dialog, Dialogs, Reply, browse, library, new_character, overlays, settings, sheet, shortcuts, tray,
    welcome, wizard,
};
use crate::document::{Command, FileRequest, Screen, Workspace};
use crate::store::{Note, Settings, Theme};
use crate::text::tr;

/// How long edits gather before a library character is written, in seconds.
const SAVE_DELAY: f64 = 0.4;
/// How long to wait before trying a save that failed again.
const RETRY_DELAY: f64 = 5.0;

type Answered = (FileRequest, Reply);

pub struct App {
    workspace: Workspace,
    dialogs: Box<dyn Dialogs>,
    replies: (Sender<Answered>, Receiver<Answered>),
    /// The settings that the window shows now. `None` before the first frame.
    applied: Option<Settings>,
    title: String,
    save_at: Option<f64>,
}

/// Runs the window until it is closed.
pub fn open_window(workspace: Workspace) -> eframe::Result {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("sheaf")
        .with_icon(icon)
        .with_inner_size([1440.0, 900.0])
        .with_min_inner_size([640.0, 480.0])
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        &tr!("app-title"),
        options,
        Box::new(|_| Ok(Box::new(App::new(workspace, Box::new(NativeDialogs))))),
    )
}

impl App {
    pub fn new(workspace: Workspace, dialogs: Box<dyn Dialogs>) -> Self {
        Self { workspace, dialogs, replies: channel(), applied: None, title: String::new(), save_at: None }
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if self.applied.is_none() {
            // Fonts arrive a pass later, so this one draws nothing.
            theme::install(ctx);
            self.apply_settings(ctx);
            ctx.request_discard("fonts");
            return ctx.request_repaint();
        }
        let mut commands = self.read_input(ctx);
        let workspace = &self.workspace;
        match workspace
            .current()
            .filter(|_| workspace.screen() == Screen::Wizard)
            .and_then(|document| Some((document, document.wizard()?)))
        {
            Some((document, under_way)) => wizard::show(ui, workspace, document, under_way, &mut commands),
            None => with_library(ui, workspace, &mut commands),
        }
        overlays::show(ui, workspace, &mut commands);
        self.perform(ctx, commands);
        self.apply_settings(ctx);
        self.save_when_due(ctx);
    }

    fn read_input(&mut self, ctx: &Context) -> Commands {
        let dropped: Vec<PathBuf> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        let (notes, others): (Vec<_>, Vec<_>) = dropped.into_iter().partition(|path| Note::is_one(path));
        let mut commands: Commands = others
            .into_iter()
            .map(Command::Drop)
            .chain((!notes.is_empty()).then_some(Command::DropNotes(notes)))
            .collect();
        for (request, reply) in self.replies.1.try_iter() {
            match reply {
                Reply::Chosen(paths) => commands.push(Command::Chosen(request, paths)),
                Reply::Unavailable => self.workspace.complain(tr!("no-dialog")),
                Reply::Cancelled => {}
            }
        }
        if self.workspace.question().is_none() {
            shortcuts::read(ctx, &self.workspace, &mut commands);
        }
        if ctx.input(|input| input.viewport().close_requested()) && !self.workspace.may_quit() {
            ctx.memory_mut(|memory| memory.stop_text_input());
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            commands.push(Command::Quit);
        }
        commands
    }

    fn perform(&mut self, ctx: &Context, mut commands: Commands) {
        if commands.is_empty() {
            return;
        }
        // An edit is for the sheet that was drawn, even if the same click shows another.
        commands.sort_by_key(|command| !matches!(command, Command::Edit(..)));
        commands.into_iter().for_each(|command| self.workspace.perform(command));
        if let Some(request) = self.workspace.take_dialog() {
            let (dialog, replies, ctx) = (Dialog::of(&request, &self.workspace), self.replies.0.clone(), ctx.clone());
            self.dialogs.ask(
                dialog,
                Box::new(move |reply| {
                    if replies.send((request, reply)).is_ok() {
                        ctx.request_repaint();
                    }
                }),
            );
        }
        if self.workspace.may_quit() {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        ctx.request_repaint();
    }

    fn apply_settings(&mut self, ctx: &Context) {
        let settings = self.workspace.settings();
        if self.applied.as_ref() != Some(settings) {
            ctx.set_theme(match settings.theme {
                Theme::System => ThemePreference::System,
                Theme::Dark => ThemePreference::Dark,
                Theme::Light => ThemePreference::Light,
            });
            if self.applied.as_ref().is_none_or(|applied| applied.zoom != settings.zoom) {
                ctx.set_zoom_factor(settings.zoom.clamp(0.5, 3.0));
            }
            ctx.all_styles_mut(|style| {
                style.animation_time = if settings.motion { 0.1 } else { 0.0 };
                style.scroll_animation =
                    if settings.motion { Default::default() } else { egui::style::ScrollAnimation::none() };
                style.visuals.text_cursor.blink = settings.motion;
            });
            self.applied = Some(settings.clone());
        }
        let title = self
            .workspace
            .current()
            .map_or_else(|| tr!("app-title"), |document| tr!("window-title", name = &document.view().name));
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn save_when_due(&mut self, ctx: &Context) {
        if !self.workspace.has_pending_saves() {
            self.save_at = None;
            return;
        }
        let now = ctx.input(|input| input.time);
        let mut due = *self.save_at.get_or_insert(now + SAVE_DELAY);
        if now >= due {
            self.workspace.save_pending();
            ctx.request_repaint();
            due = now + RETRY_DELAY;
            self.save_at = self.workspace.has_pending_saves().then_some(due);
        }
        ctx.request_repaint_after(Duration::from_secs_f64(due - now));
    }
}

/// Every screen but the wizard has the library beside it.
fn with_library(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    library::show(ui, workspace, commands);
    tray::show(ui, workspace, commands);
    CentralPanel::no_frame().frame(Frame::new().fill(Palette::of(ui).bg)).show(ui, |ui| {
        match (workspace.screen(), workspace.current()) {
            (Screen::Settings, _) => settings::show(ui, workspace, commands),
            (Screen::NewCharacter, _) => new_character::show(ui, workspace, commands),
            (Screen::Compendium, _) => browse::compendium(ui, workspace, commands),
            (Screen::Sheet | Screen::Wizard, Some(document)) => sheet::show(ui, workspace, document, commands),
            (Screen::Sheet | Screen::Wizard, None) => welcome::show(ui, commands),
        }
    });
    browse::show(ui, workspace, commands);
    super::card_editor::show(ui, workspace, commands);
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Runs even while the window is hidden and draws nothing.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.workspace.save_pending();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.workspace.save_pending();
    }
}
