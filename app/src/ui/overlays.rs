//! What floats over any screen: the notice, a question, an export, a pack being installed, and the hint while a file is dragged.

use std::time::Duration;

use egui::{Align2, Area, Color32, Frame, Id, LayerId, Margin, Modal, Order, Ui, vec2};
use sheaf_core::text::tr;
use sheaf_core::workspace::{Answer, Command, Notice, Question, Workspace};

use super::Commands;
use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};

/// How long a notice that isn't a problem stays, in seconds.
const NOTICE_TIME: f64 = 8.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    if let Some(arrival) = workspace.arrival() {
        super::arrival::show(ui, arrival, commands);
    }
    super::installing::progress(ui, workspace.installer(), commands);
    match workspace.notice() {
        Some(shown) => notice(ui, shown, commands),
        None => ui.data_mut(|data| data.remove::<(String, f64)>(notice_id())),
    }
    if let Some(asked) = workspace.question() {
        commands.extend(question(ui, asked).map(Command::Answer));
    }
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop")));
        let window = ui.ctx().content_rect();
        let hint = Text::new(&tr!("drop-hint"), Font::Value, Color32::WHITE).fit(ui, window.width() - 80.0, 3);
        painter.rect_filled(window, 0, Color32::from_black_alpha(190));
        painter.galley(window.center() - hint.size() / 2.0, hint, Color32::WHITE);
    }
}

fn notice_id() -> Id {
    Id::unique("notice")
}

fn notice(ui: &Ui, notice: &Notice, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let now = ui.input(|input| input.time);
    let since = ui
        .data(|data| data.get_temp::<(String, f64)>(notice_id()))
        .filter(|(text, _)| *text == notice.text)
        .map_or(now, |(_, since)| since);
    ui.data_mut(|data| data.insert_temp(notice_id(), (notice.text.clone(), since)));
    if !notice.is_problem {
        match Duration::try_from_secs_f64(since + NOTICE_TIME - now) {
            Ok(left) => ui.ctx().request_repaint_after(left),
            Err(_) => commands.push(Command::DismissNotice),
        }
    }
    let text = Text::new(&notice.text, Font::Body, colors.text).fit(
        ui,
        (ui.ctx().content_rect().width() - 220.0).min(560.0),
        8,
    );
    let (icon, color) = if notice.is_problem { (Icon::TriangleAlert, colors.bad) } else { (Icon::Check, colors.good) };
    Area::new(notice_id()).order(Order::Tooltip).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -20.0)).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| {
            ui.allocate_ui_with_layout(
                vec2(text.size().x + 160.0, text.size().y.max(28.0)),
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    Text::icon(icon, Font::Icon, color).line(ui);
                    let label = ui.label(text);
                    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
                    if notice.undo.is_some()
                        && Button::new(&tr!("undo"))
                            .quiet()
                            .color(colors.link)
                            .named(&tr!("notice-undo"))
                            .show(ui)
                            .clicked()
                    {
                        commands.extend(notice.undo.clone());
                    }
                    if Button::icon_only(Icon::X, &tr!("dismiss")).quiet().small().show(ui).clicked() {
                        commands.push(Command::DismissNotice);
                    }
                },
            );
        });
    });
}

fn question(ui: &Ui, question: &Question) -> Option<Answer> {
    let colors = Palette::of(ui);
    let file = |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
    let (title, text, answers) = match question {
        Question::InTheWay { file: path, .. } => (
            tr!("in-the-way-title", file = file(path)),
            tr!("file-in-the-way", file = path.display().to_string()),
            vec![(Answer::Update, tr!("in-the-way-replace"))],
        ),
        Question::LinkedDiffers { name, file: path, .. } => (
            tr!("in-the-way-title", file = file(path)),
            tr!("linked-differs", name = name, file = file(path)),
            vec![(Answer::Discard, tr!("linked-leave")), (Answer::Update, tr!("in-the-way-replace"))],
        ),
        Question::Damaged { problem, age, .. } => (
            tr!("damaged-title"),
            tr!("damaged-text", problem = problem, age = age),
            vec![(Answer::Update, tr!("damaged-restore"))],
        ),
        Question::ReplacePack { name, lines, .. } => {
            let effects = if lines.is_empty() { tr!("replace-no-changes") } else { lines.join("\n") };
            (
                tr!("replace-title", name = name),
                format!("{}\n\n{effects}", tr!("replace-text")),
                vec![(Answer::Update, tr!("replace-go"))],
            )
        }
        Question::OlderTranslation { name } => (
            tr!("translation-older-title"),
            tr!("translation-older", name = name),
            vec![(Answer::Update, tr!("replace-go"))],
        ),
        Question::SameId { name, .. } => (
            tr!("same-id-title", name = name),
            tr!("same-id-text"),
            vec![(Answer::Update, tr!("same-id-update")), (Answer::KeepBoth, tr!("same-id-keep-both"))],
        ),
        Question::Unsaved { name, path, .. } => (
            tr!("unsaved-title", name = name),
            tr!("unsaved-text", file = file(path)),
            vec![(Answer::Save, tr!("save")), (Answer::Discard, tr!("unsaved-discard"))],
        ),
    };
    let mut answer = None;
    let shown = Modal::new(Id::unique("question")).frame(Frame::window(ui.style())).show(ui.ctx(), |ui| {
        ui.set_width(440.0);
        Text::new(&title, Font::Strong, colors.text).wrapped(ui);
        egui::ScrollArea::vertical()
            .max_height(260.0)
            .show(ui, |ui| Text::new(&text, Font::Body, colors.dim).wrapped(ui));
        ui.add_space(GAP * 1.5);
        kit::row(
            ui,
            &mut answer,
            |_, _| {},
            |ui, answer| {
                for (position, (given, label)) in
                    answers.into_iter().chain([(Answer::Cancel, tr!("cancel"))]).enumerate()
                {
                    let button = Button::new(&label);
                    if if position == 0 { button.primary() } else { button }.show(ui).clicked() {
                        *answer = Some(given);
                    }
                }
            },
        );
    });
    answer.or(shown.should_close().then_some(Answer::Cancel))
}
