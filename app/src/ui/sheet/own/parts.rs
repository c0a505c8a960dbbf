//! A card's components, apart from its rolls.

use egui::{Align2, Sense, Ui};
use sheaf_core::cards::{Action, Formula, Verb};
use sheaf_core::features::card_editor::{CardCommand, CardEdit};
use sheaf_core::present::OwnCardView;
use sheaf_core::text::{capitalized, list, plain_number, tr};
use sheaf_core::typed::{Direction, NumberRule};
use sheaf_engine::Json;
use sheaf_engine::model::Bounds;

use crate::ui::amount_box::{AmountBox, AmountUses, Used, without_words};
use crate::ui::kit::{self, Button, Icon, InPlace, MarkShape, Marks, Text, TypedBox};
use crate::ui::number_box::stepper;
use crate::ui::sheet::Page;
use crate::ui::sheet::controls::MOST_PIPS;
use crate::ui::theme::{Font, Palette, ROW_HEIGHT};

impl Page<'_> {
    fn act(&mut self, view: &OwnCardView, action: Option<Action>) {
        self.send(action.map(|action| CardCommand::Act(view.position, action)));
    }
}

/// A name with its control at the other end.
fn line(ui: &mut Ui, page: &mut Page, name: &str, control: impl FnOnce(&mut Ui, &mut Page)) {
    let name = Text::new(name, Font::Body, Palette::of(ui).text);
    kit::row_of_height(
        ui,
        ROW_HEIGHT + 2.0,
        page,
        |ui, _| {
            name.line(ui);
        },
        control,
    );
}

/// What is said under a line: facts, then a description in Markdown.
fn under(ui: &mut Ui, facts: impl IntoIterator<Item = String>, description: &str) {
    let dim = Palette::of(ui).dim;
    let facts = facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>();
    if !facts.is_empty() || !description.is_empty() {
        ui.add_space(-4.0);
    }
    if !facts.is_empty() {
        Text::new(&facts.join(" · "), Font::Note, dim).wrapped(ui);
    }
    kit::markdown(ui, description, Font::Note, dim);
}

fn trouble<T>(ui: &mut Ui, outcome: &Result<T, String>) {
    if let Some(problem) = outcome.as_ref().err() {
        Text::new(problem, Font::Note, Palette::of(ui).bad).wrapped(ui);
    }
}

pub(super) fn fields(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    let colors = Palette::of(ui);
    for field in &view.card.fields {
        ui.add_space(2.0);
        Text::new(&field.label, Font::Note, colors.dim).line(ui);
        if field.is_list {
            for line in &field.lines {
                Text::new(&format!("• {line}"), Font::Body, colors.text).wrapped(ui);
            }
            continue;
        }
        let text = field.lines.concat();
        let hint = tr!("value-type-here");
        let (_, typed) =
            InPlace { text: &text, name: &field.label, hint: (&hint, colors.dim), font: Font::Body, lines: false }
                .show(ui);
        page.typed(typed, |text| Some(CardEdit::Set(view.position, field.at.clone(), text.into()).into()));
    }
}

pub(super) fn values(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    let colors = Palette::of(ui);
    let is_editing = page.editing() || !page.is_live();
    for (value, outcome) in view.card.values.iter().zip(&view.values).filter(|(value, _)| !value.hidden || is_editing) {
        ui.push_id(&value.at, |ui| {
            line(ui, page, &value.name, |ui, page| {
                let plain = value.value.plain();
                let total = outcome.as_ref().ok().map(|(total, _)| *total);
                if let Some(plain) = plain {
                    let bound = |formula: &Option<Formula>| formula.as_ref()?.number(page.document.deck(), None).ok();
                    let bounds = Bounds { min: bound(&value.min), max: bound(&value.max) };
                    let wanted = stepper(ui, &value.name, &NumberRule::new(plain, false, bounds), 1.0);
                    page.act(view, wanted.map(|wanted| Verb::Set.of(&value.name, wanted)));
                }
                if let Some(total) = total.filter(|total| Some(*total) != plain) {
                    let shown = Text::new(&plain_number(total), Font::Strong, colors.text).line(ui);
                    if let Ok((_, work)) = outcome {
                        shown.clone().on_hover_text(work);
                    }
                }
            });
            let work =
                outcome.iter().filter(|_| value.value.plain().is_some() || is_editing).map(|(_, work)| work.clone());
            under(ui, work, &value.description);
            trouble(ui, outcome);
        });
    }
}

pub(super) fn modifiers(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    let colors = Palette::of(ui);
    for (modifier, bonus) in view.card.modifiers.iter().zip(&view.bonuses).filter(|(own, _)| own.item.is_none()) {
        let switch = |ui: &mut Ui, page: &mut Page| {
            let clicked =
                ui.push_id(&modifier.at, |ui| kit::toggle(ui, &modifier.name, modifier.active, true, true).clicked());
            page.act(view, clicked.inner.then(|| Verb::Toggle.of(&modifier.name, 1.0)));
        };
        let bonus = Text::new(bonus, Font::Strong, if modifier.active { colors.accent } else { colors.dim });
        kit::row_of_height(ui, ROW_HEIGHT + 2.0, page, switch, |ui, _| {
            bonus.line(ui);
        });
        let applies = (!modifier.applies_to.is_empty())
            .then(|| tr!("card-applies-to", list = list(modifier.applies_to.iter().cloned())));
        under(
            ui,
            applies.into_iter().chain(modifier.concentration.then(|| tr!("card-concentration"))),
            &modifier.description,
        );
    }
}

pub(super) fn consumables(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    for (own, outcome) in view.card.consumables.iter().zip(&view.supplies) {
        ui.push_id(&own.at, |ui| {
            line(ui, page, &own.name, |ui, page| {
                let Ok(supply) = outcome else { return };
                let left = if (1.0..=MOST_PIPS).contains(&supply.max) {
                    let length = supply.max as i64;
                    let filled = supply.left as i64;
                    let marks =
                        Marks { shape: MarkShape::Dots, name: &own.name, length, filled, granted: 0, editable: true };
                    marks.show(ui).1.map(|left| left as f64)
                } else {
                    Text::new(&format!("/ {}", plain_number(supply.max)), Font::Note, Palette::of(ui).dim).line(ui);
                    let bounds = Bounds { min: Some(0.0), max: Some(supply.max) };
                    stepper(ui, &own.name, &NumberRule::new(supply.left, false, bounds), 1.0)
                };
                let verb = |left: f64| if left < supply.left { Verb::Use } else { Verb::Restore };
                page.act(view, left.map(|left| verb(left).of(&own.name, (left - supply.left).abs())));
            });
            let refill =
                (!own.refill.is_empty()).then(|| tr!("card-refills-on", list = list(own.refill.iter().cloned())));
            let gains = own.gain.iter().map(|(event, by)| tr!("card-gains-on", count = &by.text, name = event));
            let losses = own.lose.iter().map(|(event, by)| tr!("card-loses-on", count = &by.text, name = event));
            under(ui, refill.into_iter().chain(gains).chain(losses), &own.description);
            trouble(ui, outcome);
        });
    }
}

pub(super) fn inventory(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    let colors = Palette::of(ui);
    for (position, item) in view.card.inventory.iter().enumerate() {
        ui.push_id(&item.at, |ui| {
            line(ui, page, &item.name, |ui, page| {
                if let Some(had) = item.quantity {
                    let rule = NumberRule::new(had, false, Bounds { min: Some(0.0), max: None });
                    let wanted = stepper(ui, &tr!("quantity-of", name = &item.name), &rule, 1.0);
                    let verb = |count: f64| if count < had { Verb::Remove } else { Verb::Add };
                    page.act(view, wanted.map(|count| verb(count).of(&item.name, (count - had).abs())));
                }
            });
            let modifiers = view.card.modifiers.iter().zip(&view.bonuses).filter(|(own, _)| own.item == Some(position));
            under(
                ui,
                modifiers.map(|(own, bonus)| format!("{bonus} ({})", list(own.applies_to.iter().cloned()))),
                &item.description,
            );
            if !item.switches.is_empty() {
                kit::chip_line(ui, |ui| {
                    for switch in &item.switches {
                        let label = capitalized(&switch.label);
                        let name = format!("{}: {}", item.name, switch.label);
                        let chip = Button::chip(&label).named(&name).on(switch.on);
                        let clicked = if switch.on { chip.icon(Icon::Check).color(colors.accent) } else { chip }
                            .show(ui)
                            .clicked();
                        page.edit(
                            clicked.then(|| CardEdit::Set(view.position, switch.at.clone(), Json::Bool(!switch.on))),
                        );
                    }
                });
            }
        });
    }
}

/// The uses of a health card's amount.
struct Health;

impl Health {
    fn label(verb: Verb) -> String {
        match verb {
            Verb::Temp => tr!("card-temp"),
            Verb::Heal => tr!("card-heal"),
            _ => tr!("card-damage"),
        }
    }
}

impl AmountUses<Verb> for Health {
    fn on_enter(&self, sign: Option<Direction>) -> Option<Verb> {
        Some(if sign == Some(Direction::Up) { Verb::Heal } else { Verb::Damage })
    }

    fn name(&self, verb: &Verb, words: &str) -> Result<String, String> {
        without_words(Self::label(*verb), words)
    }
}

pub(super) fn health(ui: &mut Ui, page: &mut Page, view: &OwnCardView) {
    let (colors, Some(outcome)) = (Palette::of(ui), &view.vitals) else { return };
    trouble(ui, outcome);
    let Ok(vitals) = outcome else { return };
    let reading = |ui: &mut Ui, _: &mut Page| {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let spoken = format!(
            "{} {}",
            view.title,
            tr!("card-vitals", current = vitals.current, max = vitals.max, temp = vitals.temp)
        );
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &spoken));
        Text::new(&plain_number(vitals.current), Font::Value, colors.text)
            .after_value(&format!(" / {}", plain_number(vitals.max)), colors.dim)
            .paint(ui, rect, Align2::LEFT_CENTER);
    };
    kit::row_of_height(ui, 34.0, page, reading, |ui, page| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut clicked = None;
        for verb in [Verb::Temp, Verb::Heal, Verb::Damage] {
            let label = Health::label(verb);
            if Button::new(&label).named(&format!("{label} ({})", view.title)).small().show(ui).clicked() {
                clicked = Some(verb);
            }
        }
        let name = tr!("value-amount", name = &view.title);
        let amount_box = AmountBox { typed_box: TypedBox::prompt(&name, "1", 46.0), is_whole: true, usual: 1.0 };
        if let Some(Used { purpose, amount, .. }) = page.used(amount_box.show(ui, &Health, clicked).used) {
            page.act(view, Some(purpose.of("", amount)));
        }
    });
    kit::health_bar(ui, (vitals.current / vitals.max) as f32);
    if vitals.temp > 0.0 {
        Text::new(&tr!("card-temporary", temp = vitals.temp), Font::NoteStrong, colors.accent).line(ui);
    }
}

pub(super) fn events(ui: &mut Ui, page: &mut Page, view: &OwnCardView, events: &[String]) {
    if !events.is_empty() {
        kit::chip_line(ui, |ui| {
            for event in events {
                let button = Button::new(&capitalized(event)).named(&tr!("card-fire", name = event)).small().show(ui);
                page.act(view, button.clicked().then(|| Verb::Emit.of(event, 1.0)));
            }
        });
    }
}
