//! Dice in the air, then what came of them.

use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use sheaf_core::document::{Direction, TypingRun};
use sheaf_core::features::roll::{Report, RollCommand, Thrown, Unnamed};
use sheaf_core::text::tr;
use sheaf_core::workspace::Command;
use sheaf_engine::dice::{Die, Face};
use sheaf_engine::layout::Tone;
use sheaf_engine::model::{Aim, Change};

use super::Desk;
use crate::ui::kit::{self, Button, Text};
use crate::ui::theme::{Font, Palette};

/// How long dice tumble, in seconds.
const TUMBLE: f64 = 0.6;
const MOST_DRAWN: usize = 40;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let colors = Palette::of(ui);
    let tray = desk.workspace.tray();
    if !tray.current.tumbling.is_empty() {
        return kit::card(ui, |ui| tumble(ui, desk));
    }
    match tray.current.report() {
        Some(report) if !report.rolls.is_empty() || !report.facts.is_empty() || tray.current.asking.is_none() => {
            kit::card(ui, |ui| landed(ui, desk, report))
        }
        None if tray.current.asking.is_none() && !tray.next.pinned => {
            kit::card(ui, |ui| {
                Text::new(&tr!("tray-empty"), Font::Note, colors.dim).wrapped(ui);
            });
        }
        _ => {}
    }
}

/// Places for some dice, in centred lines. More dice are drawn smaller.
fn places(ui: &mut Ui, count: usize, largest: f32) -> Vec<Rect> {
    let side = match count {
        0..=4 => largest,
        5..=15 => largest.min(42.0),
        _ => 32.0,
    };
    let pitch = side + 3.0;
    let shown = count.min(MOST_DRAWN);
    let across = ((ui.available_width() + 3.0) / pitch).max(1.0) as usize;
    let (_, room) = ui.allocate_space(vec2(ui.available_width(), shown.div_ceil(across) as f32 * pitch));
    if count > shown {
        Text::new(&tr!("dice-more", count = count - shown), Font::Note, Palette::of(ui).dim).line(ui);
    }
    let place = |at: usize| {
        let in_line = (shown - at / across * across).min(across) as f32;
        let offset = vec2((at % across) as f32 - (in_line - 1.0) / 2.0, (at / across) as f32 + 0.5) * pitch;
        Rect::from_center_size(room.center_top() + offset, Vec2::splat(side))
    };
    (0..shown).map(place).collect()
}

fn tumble(ui: &mut Ui, desk: &mut Desk) {
    let tray = desk.workspace.tray();
    let now = ui.input(|input| input.time);
    let thrown = ui.data_mut(|data| {
        let start = data.get_temp_mut_or(Id::unique("tumble"), (tray.turn(), now));
        *start = if start.0 == tray.turn() { *start } else { (tray.turn(), now) };
        start.1
    });
    let progress = (now - thrown) / TUMBLE;
    for (position, (rect, die)) in
        places(ui, tray.current.tumbling.len(), 58.0).into_iter().zip(&tray.current.tumbling).enumerate()
    {
        kit::tumbling_die(ui, rect, *die, progress as f32, position);
    }
    kit::row_of_height(
        ui,
        56.0,
        &mut (),
        |ui, ()| {
            Text::new(&tr!("tray-rolling"), Font::Strong, Palette::of(ui).dim).line(ui);
        },
        |_, ()| {},
    );
    desk.send((progress >= 1.0).then_some(RollCommand::Land));
    ui.ctx().request_repaint();
}

fn spoken(die: Die, face: Face) -> String {
    let (die, value) = (die.to_string(), kit::face_text(die, face.value));
    match face {
        Face { rerolled: true, .. } => tr!("die-rerolled", die = die, face = value),
        Face { kept: false, .. } => tr!("die-dropped", die = die, face = value),
        Face { exploded: true, .. } => tr!("die-exploded", die = die, face = value),
        _ => tr!("die-kept", die = die, face = value),
    }
}

fn thrown(ui: &mut Ui, name: &str, roll: &Thrown, is_first: bool) {
    let colors = Palette::of(ui);
    for (position, (rect, &(die, face))) in
        places(ui, roll.dice.len(), if is_first { 58.0 } else { 42.0 }).into_iter().zip(&roll.dice).enumerate()
    {
        kit::landed_die(ui, rect, die, face);
        let response = ui.interact(rect, ui.make_persistent_id(position), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, spoken(die, face)));
        response.on_hover_text(spoken(die, face));
    }
    let toned = roll.tone.map(|tone| if tone == Tone::Good { colors.good } else { colors.bad });
    // Where low is good, a natural 1 is too.
    let color = toned.or(super::log::natural_color(colors, roll.natural));
    let verdict: Vec<String> = roll.band.clone().into_iter().chain(roll.natural_text()).collect();
    let left = |ui: &mut Ui, (): &mut ()| {
        if verdict.is_empty() {
            Text::new(name, Font::Strong, colors.text).line(ui);
            return;
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            Text::new(name, Font::Strong, colors.text).line(ui);
            Text::new(&verdict.join(" · "), Font::Strong, color.unwrap_or(colors.accent)).line(ui);
        });
    };
    kit::row_of_height(ui, 38.0, &mut (), left, |ui, ()| {
        let total = Text::new(&roll.total_text(), Font::Total, color.unwrap_or(colors.text)).line(ui);
        ui.ctx().accesskit_node_builder(total.id, |node| node.set_live(egui::accesskit::Live::Polite));
    });
    if roll.sum != roll.total_text() {
        Text::new(&roll.sum, Font::Note, colors.dim).wrapped(ui);
    }
}

fn landed(ui: &mut Ui, desk: &mut Desk, report: &Report) {
    let colors = Palette::of(ui);
    let showing = desk.workspace.current();
    if let Some((roller, name)) = &report.by
        && showing.is_none_or(|showing| showing.id() != *roller)
    {
        Text::new(name, Font::Note, colors.dim).line(ui);
    }
    if report.rolls.is_empty() {
        Text::new(&report.title, Font::Strong, colors.text).wrapped(ui);
    }
    for (position, roll) in report.rolls.iter().enumerate() {
        if position > 0 {
            kit::divider(ui);
        }
        ui.push_id(position, |ui| thrown(ui, report.name_of(position), roll, position == 0));
    }
    if let Some(against) = &report.against {
        Text::new(against, Font::Note, colors.dim).wrapped(ui);
    }
    let is_silent =
        report.result.is_none() && report.facts.is_empty() && report.notices.is_empty() && report.problem.is_none();
    if is_silent && (!report.rolls.is_empty() || !desk.workspace.tray().approvals.waiting().is_empty()) {
        return;
    }
    kit::divider(ui);
    if let Some(result) = &report.result {
        Text::new(result, Font::Strong, colors.accent).wrapped(ui);
    }
    for fact in report.facts.iter().chain(&is_silent.then(|| tr!("change-none"))) {
        Text::new(fact, Font::Note, colors.dim).wrapped(ui);
    }
    if let Some(problem) = &report.problem {
        Text::new(problem, Font::Note, colors.bad).wrapped(ui);
    }
    // Undo here takes back what the tray reports, and nothing else.
    let step = desk.workspace.tray().current.step();
    let undoable = step.filter(|_| showing.and_then(|showing| showing.next_step(Direction::Back)) == step);
    let can_undo = undoable.is_some();
    for notice in &report.notices {
        Text::new(notice, Font::Note, if can_undo { colors.text } else { colors.dim }).wrapped(ui);
    }
    let roller = report.by.as_ref().and_then(|(roller, _)| desk.workspace.documents().get(*roller));
    for (Unnamed { entry, key, .. }, item) in &report.unnamed {
        let Some(roller) = roller else { continue };
        let Some(copy) = roller.file().character.entry(entry) else { continue };
        let label = tr!("tray-name", name = item);
        let name = copy.state.get(key).map(ToString::to_string).unwrap_or_default();
        crate::ui::form::label(ui, &label);
        if let (response, Some(name)) = ui.push_id(entry, |ui| kit::text_box(ui, &label, &name, f32::INFINITY, 1)).inner
        {
            let naming = Change::SetState {
                aim: Aim::Entry { entry: entry.clone() },
                key: key.clone(),
                value: name.as_str().into(),
            };
            desk.commands.push(Command::Edit(roller.id(), naming.into(), Some(TypingRun(response.id.value()))));
        }
    }
    if let Some(step) = undoable
        && Button::link(&tr!("undo")).named(&tr!("tray-undo")).show(ui).clicked()
    {
        desk.commands.push(Command::UndoStep(step));
    }
}
