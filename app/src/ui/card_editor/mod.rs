//! The card editor: a form or the YAML, beside the card as it will look.

mod form;

use egui::text::LayoutJob;
use egui::{Align2, FontId, Frame, Id, Margin, ScrollArea, TextBuffer, TextEdit, TextFormat, Ui, UiBuilder, vec2};
use sheaf_core::cards::{Card, Deck};
use sheaf_core::features::card_editor::{CardCommand, CardEditor};
use sheaf_core::text::tr;
use sheaf_core::workspace::{Screen, Workspace};

use super::browse::header;
use super::kit::{self, Button, Text};
use super::theme::{BETWEEN_CARDS, BUTTON_RADIUS, Font, GAP, Palette};
use super::{Commands, sheet, spotlight};

/// Below this width the preview goes under what is edited.
const SIDE_BY_SIDE: f32 = 820.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let id = Id::unique("card editor");
    let Some(editor) = workspace.card_editor().filter(|_| workspace.screen() == Screen::Sheet) else {
        return ui.data_mut(|data| data.remove::<bool>(id));
    };
    let known = ui.data(|data| data.get_temp::<bool>(id));
    let mut shows_yaml = known.unwrap_or(editor.card.data.is_null());
    // It closes only by its buttons, so that a stray click can't throw the card away.
    kit::large_modal(ui, id, |ui| {
        let title = editor
            .draft
            .original
            .as_ref()
            .map_or_else(|| tr!("card-editor-new"), |_| tr!("card-editor-edit", name = editor.card.title()));
        let mut ending = None;
        header(ui, &title, "", |ui| {
            let is_written = !editor.card.source.trim().is_empty();
            if ui.add_enabled_ui(is_written, |ui| Button::new(&tr!("save")).primary().show(ui).clicked()).inner {
                ending = Some(CardCommand::Save);
                spotlight::ask_for(ui, &Deck::anchor(editor.position));
            }
            if Button::new(&tr!("cancel")).show(ui).clicked() {
                ending = Some(CardCommand::Close);
            }
            let views = [(false, tr!("card-editor-form")), (true, tr!("card-editor-yaml"))];
            shows_yaml = kit::segmented(ui, &views, shows_yaml).unwrap_or(shows_yaml);
        });
        let is_fresh = known.is_none() || ui.is_sizing_pass();
        if let Some(text) = body(ui, workspace, editor, shows_yaml, is_fresh, commands) {
            commands.push(CardCommand::Draft(text).into());
        }
        commands.extend(ending.map(Into::into));
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(id, shows_yaml));
        }
    });
}

/// Gives the card's new text.
fn body(
    ui: &mut Ui,
    workspace: &Workspace,
    editor: &CardEditor,
    shows_yaml: bool,
    is_fresh: bool,
    commands: &mut Commands,
) -> Option<String> {
    let colors = Palette::of(ui);
    let room = ui.available_rect_before_wrap();
    let (left, right) = room.split_left_right_at_fraction(0.62);
    let is_wide = room.width() >= SIDE_BY_SIDE;
    let mut preview = |ui: &mut Ui| {
        Text::new(&tr!("card-editor-preview"), Font::Heading, colors.dim).line(ui);
        ui.push_id("preview", |ui| sheet::card_preview(ui, workspace, editor, shows_yaml, commands));
    };
    if is_wide {
        ScrollArea::vertical()
            .show(&mut ui.new_child(UiBuilder::new().id_salt("beside").max_rect(right)), &mut preview);
    }
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(shows_yaml).max_rect(if is_wide { left } else { room }));
    let shown = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - BETWEEN_CARDS);
        let text = match editor.card.data.is_null() {
            _ if shows_yaml => yaml(ui, &editor.card),
            true => {
                Text::new(&tr!("card-editor-yaml-only"), Font::Body, colors.dim).wrapped(ui);
                None
            }
            false => form::show(ui, &editor.card, is_fresh).map(|card| card.source),
        };
        if !is_wide {
            ui.add_space(GAP);
            preview(ui);
        }
        text
    });
    shown.inner
}

/// The text with its line numbers. A line with a problem is tinted.
fn yaml(ui: &mut Ui, card: &Card) -> Option<String> {
    let colors = Palette::of(ui);
    let mut text = card.source.clone();
    let font = FontId::monospace(13.0);
    let color_of = |line: usize| {
        let problems = card.problems.iter().filter(|problem| problem.line == Some(line));
        problems
            .map(|problem| problem.is_warning)
            .min()
            .map(|is_warning| if is_warning { colors.accent } else { colors.bad })
    };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let mut job = LayoutJob::default();
        for (number, line) in (1..).zip(text.as_str().split_inclusive('\n').chain([""])) {
            let background = color_of(number).unwrap_or_default().gamma_multiply(0.22);
            job.append(
                line,
                0.0,
                TextFormat { background, line_height: Some(19.0), ..TextFormat::simple(font.clone(), colors.text) },
            );
        }
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let frame = Frame::new().fill(colors.card).stroke(colors.outline()).corner_radius(BUTTON_RADIUS);
    let edit =
        TextEdit::multiline(&mut text).id_salt("yaml").font(font.clone()).layouter(&mut layouter).desired_rows(24);
    let shown =
        edit.frame(frame.inner_margin(Margin { left: 42, ..Margin::same(8) })).desired_width(f32::INFINITY).show(ui);
    let mut number = 0;
    let mut starts_line = true;
    for row in &shown.galley.rows {
        if std::mem::replace(&mut starts_line, row.ends_with_newline) {
            number += 1;
            let place = shown.galley_pos + vec2(-10.0, row.pos.y);
            ui.painter().text(place, Align2::RIGHT_TOP, number, font.clone(), color_of(number).unwrap_or(colors.dim));
        }
    }
    shown.response.response.accessible_name(tr!("card-editor-yaml-text")).changed().then_some(text)
}
