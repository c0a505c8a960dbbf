//! The editor's form. Each part gives the card as the user has just changed it.

use egui::{Align, Layout, Ui, UiBuilder, vec2};
use sheaf_core::cards::source::{child, put};
use sheaf_core::cards::{Card, Component, Spelling};
use sheaf_core::features::card_editor::{Input, Slot, added, effect_kinds, slots, with_kind, with_typed};
use sheaf_core::text::tr;
use sheaf_engine::Json;

use crate::ui::form::label;
use crate::ui::kit::{self, Button, Icon, Text, TypedBox, Understood};
use crate::ui::theme::{Font, GAP, Palette};

/// The room that a line keeps for its remove button.
const REMOVE: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, card: &Card, is_fresh: bool) -> Option<Card> {
    let slot = |key: &str, width| Slot::new(child("", key), key, Input::Text, width);
    let form = &mut Form { card, changed: None, wants_focus: is_fresh && card.source.is_empty() };
    form.line(ui, &[slot("name", 2.0), slot("type", 1.0)], "", None);
    let description = slot("description", 1.0);
    label(ui, &description.label);
    let typed = kit::text_box(ui, &description.label, &card.description, f32::INFINITY, 2).1;
    form.take(typed.map(|text| with_typed(card, &description, &text)));
    for component in &card.components {
        ui.add_space(GAP);
        ui.push_id(component, |ui| form.section(ui, *component));
    }
    ui.add_space(GAP * 1.5);
    kit::chip_line(ui, |ui| {
        for component in Component::ALL.into_iter().filter(|own| *own != Component::Health || !card.has(*own)) {
            let name = tr!("card-form-add", component = component.key());
            let button = Button::new(&name).icon(Icon::Plus).named(&tr!("card-form-add-named", name = &name)).show(ui);
            form.take(button.clicked().then(|| added(card, component)));
        }
    });
    form.changed.take()
}

struct Form<'a> {
    card: &'a Card,
    changed: Option<Card>,
    /// Whether the next box takes the keyboard.
    wants_focus: bool,
}

impl Form<'_> {
    fn take(&mut self, changed: Option<Card>) {
        self.changed = changed.or(self.changed.take());
    }

    /// The pointers of what a list or mapping holds.
    fn members(&self, at: &str) -> Vec<String> {
        match self.card.data.pointer(at) {
            Some(Json::Array(members)) => (0..members.len()).map(|position| format!("{at}/{position}")).collect(),
            Some(Json::Object(keys)) if at == "/fields" => keys.keys().map(|key| child(at, key)).collect(),
            Some(Json::Null) | None => Vec::new(),
            Some(_) => vec![at.into()],
        }
    }

    fn section(&mut self, ui: &mut Ui, component: Component) {
        let card = self.card;
        let key = component.key();
        let title = Text::new(&tr!("card-form-section", component = key), Font::Heading, Palette::of(ui).dim);
        kit::row(
            ui,
            self,
            |ui, _| {
                title.line(ui);
            },
            |ui, form| {
                if component == Component::Rolls
                    && Button::chip(&tr!("card-form-grid"))
                        .on(card.grid.is_some())
                        .icon(if card.grid.is_some() { Icon::Check } else { Icon::LayoutGrid })
                        .show(ui)
                        .clicked()
                {
                    form.take(Some(
                        card.changed(|data| put(data, "/layout", card.grid.is_none().then(|| "grid".into()))),
                    ));
                }
            },
        );
        for (number, at) in (1..).zip(self.members(&child("", key))) {
            let suffix = if number > 1 { format!(" {number}") } else { String::new() };
            let kind = tr!("card-form-add", component = key);
            ui.push_id(number, |ui| {
                kit::card(ui, |ui| {
                    if component == Component::Fields {
                        self.field_label(ui, number - 1, &suffix);
                    }
                    for (position, line) in slots(component, &at).iter().enumerate() {
                        self.line(ui, line, &suffix, (position == 0).then(|| (at.as_str(), format!("{kind}{suffix}"))));
                    }
                    if component == Component::Rolls {
                        self.effects(ui, &child(&at, "effects"), &suffix);
                    }
                });
            });
        }
    }

    /// Boxes side by side under their labels. `suffix` tells them from like ones, and `entry` is what the line's button removes.
    fn line(&mut self, ui: &mut Ui, slots: &[Slot], suffix: &str, entry: Option<(&str, String)>) {
        let is_switches = slots.iter().all(|slot| slot.input == Input::Switch) && !slots.is_empty();
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), if is_switches { 26.0 } else { 52.0 }));
        let room = rect.width() + GAP - if entry.is_some() { REMOVE } else { 0.0 };
        let shares = slots.iter().map(|slot| slot.width).sum::<f32>();
        let mut left = rect.left();
        for (position, slot) in slots.iter().enumerate() {
            let width = room * slot.width / shares;
            let place = UiBuilder::new()
                .id_salt((position, &slot.label))
                .max_rect(rect.with_min_x(left).with_max_x(left + width - GAP));
            self.slot(&mut ui.new_child(place), slot, suffix);
            left += width;
        }
        if let Some((at, name)) = entry {
            let corner = &mut ui.new_child(
                UiBuilder::new().max_rect(rect.shrink2(vec2(0.0, 6.0))).layout(Layout::right_to_left(Align::Max)),
            );
            self.remover(corner, at, &name);
        }
    }

    /// The last entry takes its list with it.
    fn remover(&mut self, ui: &mut Ui, at: &str, name: &str) {
        let clicked =
            Button::icon_only(Icon::X, &tr!("row-remove-named", name = name)).quiet().small().show(ui).clicked();
        let parent = at.rsplit_once('/').map(|(parent, _)| parent).filter(|parent| !parent.is_empty());
        let emptied = parent.filter(|parent| self.members(parent) == [at]);
        self.take(clicked.then(|| self.card.changed(|data| put(data, emptied.unwrap_or(at), None))));
    }

    fn slot(&mut self, ui: &mut Ui, slot: &Slot, suffix: &str) {
        let shown = slot.shown(self.card);
        let typed = if slot.input == Input::Switch {
            kit::toggle(ui, &slot.label, shown == "true", true, true).clicked().then(|| (shown != "true").to_string())
        } else {
            label(ui, &slot.label);
            let (response, typed) = kit::hinted_box(ui, &format!("{}{suffix}", slot.label), &shown, &slot.hint);
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            typed
        };
        self.take(typed.map(|text| with_typed(self.card, slot, &text)));
    }

    /// A field's label is its key, so it changes only when the box is left, and never to another field's.
    fn field_label(&mut self, ui: &mut Ui, position: usize, suffix: &str) {
        let (card, name) = (self.card, tr!("card-form-label"));
        let Some(field) = card.fields.get(position) else { return };
        label(ui, &name);
        let read = |text: &str| match text {
            "" => Err(tr!("typed-label-empty")),
            _ if text != field.label && card.fields.iter().any(|other| other.label == text) => {
                Err(tr!("typed-label-taken"))
            }
            _ => Ok(Understood::new(text.to_string(), String::new())),
        };
        let typed = TypedBox::value(&format!("{name}{suffix}"), &field.label, 180.0).show(ui, read).entered;
        let renamed = |label: String| {
            card.changed(|data| {
                if let Some(fields) = data["fields"].as_object_mut().filter(|fields| !fields.contains_key(&label)) {
                    let text = fields.shift_remove(&field.label).unwrap_or_default();
                    fields.shift_insert(position, label, text);
                }
            })
        };
        self.take(typed.map(renamed));
    }

    fn effects(&mut self, ui: &mut Ui, list: &str, suffix: &str) {
        let (card, kinds, name) = (self.card, effect_kinds(), tr!("card-form-effect-kind"));
        let pick = |button: &egui::Response| {
            kit::dropdown(button, &name, kinds.iter().map(|(_, name)| (name.as_str(), false)), false)
                .map(|at| kinds[at].0)
        };
        for (position, at) in self.members(list).iter().enumerate() {
            let part = |key: &str| card.data.pointer(&child(at, key)).and_then(Json::as_str).unwrap_or_default();
            let kind = Spelling::find(part("target"), part("action"));
            let suffix = format!("{suffix} ({name} {})", position + 1);
            let shown = kind.map_or_else(|| tr!("next-choose"), |kind| tr!("card-form-effect", verb = kind.key()));
            let argument =
                |key: &str, label, input, width| Slot::new(child(&child(at, "args"), key), label, input, width);
            let slots = [
                kind.and_then(|kind| kind.name).map(|key| argument(key, "which", Input::Text, 1.5)),
                kind.and_then(|kind| kind.amount).map(|key| argument(key, "amount", Input::Formula, 0.8)),
                Some(Slot::new(child(at, "if"), "if", Input::Text, 1.1)),
            ];
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 52.0));
            let (left, right) = rect.split_left_right_at_x(rect.left() + 158.0);
            let chooser = &mut ui
                .new_child(UiBuilder::new().id_salt(("kind", position)).max_rect(left.with_max_x(left.right() - GAP)));
            label(chooser, &name);
            let button = Button::new(&shown)
                .trailing(Icon::ChevronDown)
                .named(&format!("{shown}{suffix}"))
                .min_width(150.0)
                .show(chooser);
            self.take(pick(&button).map(|kind| with_kind(card, list, Some(at), kind)));
            let boxes = &mut ui.new_child(UiBuilder::new().id_salt(("boxes", position)).max_rect(right));
            self.line(
                boxes,
                &slots.into_iter().flatten().collect::<Vec<_>>(),
                &suffix,
                Some((at, format!("{shown}{suffix}"))),
            );
        }
        let adding = tr!("card-form-add-effect");
        let button = Button::link(&adding).named(&format!("{adding}{suffix}")).show(ui);
        self.take(pick(&button).map(|kind| with_kind(card, list, None, kind)));
    }
}
