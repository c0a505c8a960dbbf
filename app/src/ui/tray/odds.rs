//! The chance of each result band, or the spread of totals.

use egui::{Rect, Sense, Ui, pos2, vec2};
use sheaf_core::features::roll::OddsView;
use sheaf_core::text::tr;
use sheaf_engine::dice::Odds;

use super::heading;
use crate::ui::kit::{self, Text};
use crate::ui::theme::{Font, GAP, Palette};

/// More totals than this share bars.
const MOST_BARS: u64 = 60;

/// Rounding never makes a chance look impossible or certain.
pub(super) fn percent(chance: f64) -> String {
    match chance * 100.0 {
        1e-9..1.0 => "<1%".into(),
        99.0..99.999_999 => ">99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

pub(super) fn show(ui: &mut Ui, view: &OddsView) {
    let colors = Palette::of(ui);
    ui.add_space(GAP / 2.0);
    kit::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        heading(ui, &if view.odds.exact { tr!("odds") } else { tr!("odds-estimate") });
        if view.bands.len() < 2 {
            return spread(ui, &view.odds);
        }
        for (name, chance) in &view.bands {
            let name = Text::new(name, Font::Note, colors.dim);
            let share = Text::new(&percent(*chance), Font::Note, colors.text);
            kit::row_of_height(
                ui,
                18.0,
                &mut (),
                |ui, ()| {
                    name.line(ui);
                },
                |ui, ()| {
                    share.line(ui);
                },
            );
            kit::bar(ui, *chance as f32, colors.accent);
        }
    });
}

fn spread(ui: &mut Ui, odds: &Odds) {
    let (colors, Some(&min), Some(&max)) = (Palette::of(ui), odds.totals.keys().next(), odds.totals.keys().next_back())
    else {
        return;
    };
    let each = max.abs_diff(min) / MOST_BARS + 1;
    let mut bars = vec![0.0; (max.abs_diff(min) / each + 1) as usize];
    for (total, chance) in &odds.totals {
        bars[(total.abs_diff(min) / each) as usize] += chance;
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 40.0), Sense::hover());
    let tallest = bars.iter().copied().fold(0.0, f64::max);
    let pitch = rect.width() / bars.len() as f32;
    let pointed = response.hover_pos().map(|at| (((at.x - rect.left()) / pitch) as usize).min(bars.len() - 1));
    for (at, chance) in bars.iter().enumerate() {
        let left = rect.left() + at as f32 * pitch;
        let height = (chance / tallest) as f32 * rect.height();
        let bar = Rect::from_min_max(
            pos2(left + 0.75, rect.bottom() - height.max(1.0)),
            pos2(left + pitch - 0.75, rect.bottom()),
        );
        ui.painter().rect_filled(bar, 1, if pointed == Some(at) { colors.text } else { colors.accent });
    }
    let caption = match pointed {
        Some(at) => tr!(
            "odds-total",
            total = min.saturating_add_unsigned(at as u64 * each),
            chance = percent(bars[at..].iter().sum())
        ),
        None => tr!("odds-spread", min = min, max = max, mean = format!("{:.1}", odds.mean())),
    };
    Text::new(&caption, Font::Note, colors.dim).line(ui);
}
