//! Spending a budget on fields, or handing values out among them.

use egui::{Align2, Sense, Ui, vec2};
use sheaf_core::features::wizard::{Share, Sharing};
use sheaf_core::text::{list, tr};
use sheaf_engine::Map;
use sheaf_engine::action::AllocatedField;

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};

/// Rows of values past this count go in two columns, if they fit.
const MANY: usize = 10;

/// Gives the amounts that the user asked for.
pub fn show(ui: &mut Ui, sharing: &Sharing, shares: &[Share]) -> Option<Map<i64>> {
    let colors = Palette::of(ui);
    let mut asked = None;
    let status = match (sharing.left(), sharing.allocation.budget, &sharing.unplaced()[..]) {
        (Some(left), Some(budget), _) => tr!("allocate-left", count = left, budget = budget),
        (.., []) => tr!("allocate-all-given"),
        (.., values) => {
            let name = |value: &i64| {
                shares
                    .iter()
                    .flat_map(|share| &share.values)
                    .find(|(own, _)| own == value)
                    .map(|(_, name)| name.clone())
            };
            tr!("allocate-values", values = list(values.iter().filter_map(name)))
        }
    };
    Text::new(
        &status,
        Font::Strong,
        if sharing.fits() && sharing.left().is_none_or(|left| left == 0) { colors.good } else { colors.accent },
    )
    .wrapped(ui);
    ui.add_space(GAP / 2.0);
    let rows: Vec<_> = sharing.allocation.fields.iter().zip(shares).collect();
    let count = if rows.len() > MANY && ui.available_width() > 720.0 { 2 } else { 1 };
    kit::columns(ui, count, 32.0, |ui, column| {
        for (position, (field, share)) in
            rows.chunks(rows.len().div_ceil(count).max(1)).nth(column).unwrap_or_default().iter().enumerate()
        {
            if position > 0 {
                kit::divider(ui);
            }
            ui.push_id(&field.id, |ui| {
                let height = if share.description.is_some() { 36.0 } else { 28.0 };
                kit::row_of_height(
                    ui,
                    height,
                    &mut asked,
                    |ui, _| name(ui, share),
                    |ui, asked| {
                        let given = if sharing.allocation.budget.is_some() {
                            spend(ui, sharing, field, share)
                        } else {
                            hand_out(ui, sharing, field, share)
                        };
                        *asked = given.or(asked.take());
                    },
                );
            });
        }
    });
    asked
}

fn name(ui: &mut Ui, share: &Share) {
    let colors = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    Text::new(&share.name, Font::Medium, colors.text).paint(
        ui,
        rect,
        if share.description.is_some() { Align2::LEFT_TOP } else { Align2::LEFT_CENTER },
    );
    if let Some(description) = &share.description {
        kit::markdown_line(description, Font::Note, colors.dim).paint(ui, rect, Align2::LEFT_BOTTOM);
        response.on_hover_ui(|ui| kit::markdown(ui, description, Font::Note, colors.text));
    }
}

/// "8 + 7 bought + 2 Dwarf", where there is more than one thing to add up.
fn sum(share: &Share, start: i64, bought: i64) -> Option<String> {
    let term = |number: f64| format!("{} {}", if number < 0.0 { '−' } else { '+' }, number.abs());
    let bought = (bought != 0).then(|| tr!("allocate-bought", amount = term(bought as f64)));
    let terms: Vec<String> =
        bought.into_iter().chain(share.bonuses.iter().map(|(source, by)| format!("{} {source}", term(*by)))).collect();
    (terms.len() + usize::from(start != 0) > 1 || !share.bonuses.is_empty()).then(|| {
        if start == 0 {
            terms.join(" ").trim_start_matches("+ ").into()
        } else {
            format!("{start} {}", terms.join(" "))
        }
    })
}

/// From the right edge inwards.
fn spend(ui: &mut Ui, sharing: &Sharing, field: &AllocatedField, share: &Share) -> Option<Map<i64>> {
    let colors = Palette::of(ui);
    let amount = sharing.amount(field).unwrap_or(0);
    let step = |ui: &mut Ui, icon, name: String, by| {
        let stepped = sharing.stepped(field, by);
        ui.add_enabled_ui(stepped.is_some(), |ui| Button::icon_only(icon, &name).show(ui).clicked())
            .inner
            .then_some(stepped)
            .flatten()
    };
    let raised = step(ui, Icon::Plus, tr!("value-increase", name = &share.name), 1);
    let total =
        Text::new(&(field.value + amount).to_string(), Font::Die, if amount > 0 { colors.accent } else { colors.text });
    ui.add_sized(vec2(28.0, 28.0), egui::Label::new(total.fit(ui, 40.0, 1)));
    let lowered = step(ui, Icon::Minus, tr!("value-decrease", name = &share.name), -1);
    let next =
        usize::try_from(amount + 1).ok().and_then(|at| field.costs.get(at)).map(|cost| cost - sharing.cost(field));
    let notes = [
        sum(share, field.input, amount),
        next.filter(|cost| *cost != 1).map(|cost| tr!("allocate-next-costs", count = cost)),
    ];
    let note = Text::new(&notes.into_iter().flatten().collect::<Vec<_>>().join(" · "), Font::Note, colors.dim);
    ui.label(note.fit(ui, (ui.available_width() - 90.0).max(0.0), 1));
    raised.or(lowered)
}

fn hand_out(ui: &mut Ui, sharing: &Sharing, field: &AllocatedField, share: &Share) -> Option<Map<i64>> {
    let colors = Palette::of(ui);
    let unplaced = sharing.unplaced();
    let mut asked = None;
    ui.spacing_mut().item_spacing.x = 4.0;
    for (value, label) in share.values.iter().rev() {
        let is_held = sharing.amount(field) == Some(*value);
        let name = tr!("allocate-give", name = &share.name, value = label);
        let button = Button::new(label).named(&name).on(is_held);
        let button = match (is_held, unplaced.contains(value)) {
            (true, _) => button.primary(),
            (_, true) => button,
            _ => button.quiet().color(colors.dim),
        };
        asked = asked.or(button.min_width(40.0).show(ui).clicked().then(|| sharing.giving(field, *value)));
    }
    if let Some(sum) = sharing.amount(field).and_then(|amount| sum(share, amount, 0)) {
        ui.label(Text::new(&sum, Font::Note, colors.dim).fit(ui, (ui.available_width() - 90.0).max(0.0), 1));
    }
    asked
}
