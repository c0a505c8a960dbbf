//! The health that a card keeps: its bar, and an amount to take off or put back.

use egui::{Align2, Sense, Ui};
use sheaf_core::cards::Verb;
use sheaf_core::present::Health;
use sheaf_core::text::{plain_number, tr};
use sheaf_core::typed::Direction;

use super::Page;
use crate::ui::amount_box::{AmountBox, AmountUses, Used, without_words};
use crate::ui::kit::{self, Button, Text, TypedBox};
use crate::ui::theme::{Font, Palette};

/// The uses of a health card's amount.
struct HealthUses;

impl HealthUses {
    fn label(verb: Verb) -> String {
        match verb {
            Verb::Temp => tr!("card-temp"),
            Verb::Heal => tr!("card-heal"),
            _ => tr!("card-damage"),
        }
    }
}

impl AmountUses<Verb> for HealthUses {
    fn on_enter(&self, sign: Option<Direction>) -> Option<Verb> {
        Some(if sign == Some(Direction::Up) { Verb::Heal } else { Verb::Damage })
    }

    fn name(&self, verb: &Verb, words: &str) -> Result<String, String> {
        without_words(Self::label(*verb), words)
    }
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, title: &str, health: &Health) {
    let colors = Palette::of(ui);
    let vitals = match &health.vitals {
        Ok(vitals) => vitals,
        Err(problem) => {
            Text::new(problem, Font::Note, colors.bad).wrapped(ui);
            return;
        }
    };
    let reading = |ui: &mut Ui, _: &mut Page| {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let spoken =
            format!("{title} {}", tr!("card-vitals", current = vitals.current, max = vitals.max, temp = vitals.temp));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &spoken));
        Text::new(&plain_number(vitals.current), Font::Value, colors.text)
            .after_value(&format!(" / {}", plain_number(vitals.max)), colors.dim)
            .paint(ui, rect, Align2::LEFT_CENTER);
    };
    kit::row_of_height(ui, 34.0, page, reading, |ui, page| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut clicked = None;
        for verb in [Verb::Temp, Verb::Heal, Verb::Damage] {
            let label = HealthUses::label(verb);
            if Button::new(&label).named(&format!("{label} ({title})")).small().show(ui).clicked() {
                clicked = Some(verb);
            }
        }
        let name = tr!("value-amount", name = title);
        let amount_box = AmountBox { typed_box: TypedBox::prompt(&name, "1", 46.0), is_whole: true, usual: 1.0 };
        if let Some(Used { purpose, amount, .. }) = page.used(amount_box.show(ui, &HealthUses, clicked).used) {
            page.click(health.change(purpose, amount));
        }
    });
    kit::health_bar(ui, (vitals.current / vitals.max) as f32);
    if vitals.temp > 0.0 {
        Text::new(&tr!("card-temporary", temp = vitals.temp), Font::NoteStrong, colors.accent).line(ui);
    }
}
