//! What is wrong with the file: a save that failed, a game that doesn't load, parts left out.

use egui::{Color32, Frame, Margin, Stroke, Ui};

use super::{Page, card_gap};
use crate::document::view::ProblemKind;
use crate::document::{Command, Edit, FileRequest};
use crate::text::tr;
use crate::ui::kit::{Button, Icon, Text};
use crate::ui::theme::{CARD_RADIUS, Font, Palette};

/// How many problems of one kind are spelled out.
const LISTED: usize = 6;

pub(super) fn show(ui: &mut Ui, page: &mut Page) {
    let colors = Palette::of(ui);
    let seated = page.workspace.seated().map(|(_, document)| document).filter(|_| page.document.table().is_some());
    let mut kept = std::iter::once(page.workspace.keeper(page.document)).chain(seated);
    if let Some((document, problem)) = kept.find_map(|document| Some((document, document.save_failure()?))) {
        banner(ui, Icon::TriangleAlert, colors.bad, None, &[&tr!("save-failed", problem = problem)], |ui| {
            ui.horizontal(|ui| {
                page.commands.extend(Button::new(&tr!("try-again")).show(ui).clicked().then_some(Command::Save));
                page.commands.extend(
                    Button::new(&tr!("save-as"))
                        .show(ui)
                        .clicked()
                        .then(|| Command::Ask(FileRequest::SaveAs(document.path().into()))),
                );
            });
        });
    }
    for kind in [ProblemKind::Game, ProblemKind::Homebrew, ProblemKind::LeftOut, ProblemKind::Link, ProblemKind::Quiet]
    {
        let lines: Vec<&str> = page
            .view
            .problems
            .iter()
            .filter(|problem| problem.kind == kind)
            .map(|problem| problem.text.as_str())
            .collect();
        let (icon, color, title) = match kind {
            _ if lines.is_empty() => continue,
            ProblemKind::Game => (Icon::TriangleAlert, colors.bad, Some(tr!("problems-game"))),
            ProblemKind::Homebrew => (Icon::TriangleAlert, colors.accent, Some(tr!("problems-homebrew"))),
            ProblemKind::LeftOut => (Icon::TriangleAlert, colors.accent, Some(tr!("problems-left-out"))),
            ProblemKind::Link => (Icon::Unlink, colors.accent, None),
            ProblemKind::Quiet => (Icon::Info, colors.dim, None),
        };
        banner(ui, icon, color, title.as_deref(), &lines, |ui| {
            page.edit(
                (kind == ProblemKind::Homebrew && Button::new(&tr!("homebrew-drop")).show(ui).clicked())
                    .then_some(Edit::DropBrokenHomebrew),
            );
        });
    }
}

pub(super) fn banner(
    ui: &mut Ui,
    icon: Icon,
    color: Color32,
    title: Option<&str>,
    lines: &[&str],
    buttons: impl FnOnce(&mut Ui),
) {
    let colors = Palette::of(ui);
    let frame =
        Frame::new().fill(colors.card).stroke(Stroke::new(1.0, if color == colors.dim { colors.line } else { color }));
    frame.corner_radius(CARD_RADIUS).inner_margin(Margin::symmetric(12, 10)).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal_top(|ui| {
            Text::icon(icon, Font::Icon, color).line(ui);
            ui.vertical(|ui| {
                title.into_iter().for_each(|title| drop(Text::new(title, Font::Strong, colors.text).wrapped(ui)));
                lines.iter().take(LISTED).for_each(|line| drop(Text::new(line, Font::Body, colors.text).wrapped(ui)));
                if lines.len() > LISTED {
                    Text::new(&tr!("problems-more", count = lines.len() - LISTED), Font::Body, colors.dim)
                        .wrapped(ui)
                        .on_hover_text(lines[LISTED..].join("\n"));
                }
                buttons(ui);
            });
        });
    });
    card_gap(ui);
}
