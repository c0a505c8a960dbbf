//! The options of the roll that was last pointed at.

use egui::{Response, Ui};
use sheaf_core::document::DocRef;
use sheaf_core::features::roll::{Form, FormField, FormInput, RoleField, RollCommand, RollOptions, Slot};
use sheaf_core::text::{shown_dice, tr};
use sheaf_engine::Literal;

use super::{Desk, heading, odds};
use crate::ui::form;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};

/// Room for this many letters lets options sit side by side.
const SIDE_BY_SIDE: usize = 26;
const BOX_WIDTH: f32 = 84.0;

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let colors = Palette::of(ui);
    let tray = desk.workspace.tray();
    let Some(form) = desk.workspace.next_roll().filter(|_| tray.current.asking.is_none()) else { return };
    ui.add_space(GAP);
    kit::row_of_height(
        ui,
        16.0,
        desk,
        |ui, _| heading(ui, &tr!("next-roll")),
        |ui, desk| {
            if tray.next.pinned || tray.next.options != RollOptions::default() {
                desk.send(Button::link(&tr!("next-reset")).show(ui).clicked().then_some(RollCommand::Reset));
            }
        },
    );
    let lacking = form.fields.iter().position(|field| field.required && field.value.is_none());
    let mut starts = false;
    let is_showing = desk.workspace.current().is_some_and(|showing| showing.id() == form.roller);
    let whose = desk
        .workspace
        .documents()
        .get(form.roller)
        .filter(|_| !is_showing)
        .map(|roller| format!("  {}", roller.name()));
    let title = |ui: &mut Ui, _: &mut bool| {
        Text::new(&form.request.title, Font::Strong, colors.text)
            .then(&whose.unwrap_or_default(), Font::Note, colors.dim)
            .line(ui);
    };
    kit::row_of_height(ui, 30.0, &mut starts, title, |ui, starts| {
        let label = form
            .preview
            .dice
            .as_deref()
            .map(shown_dice)
            .unwrap_or_else(|| if form.preview.rolls { tr!("roll") } else { tr!("roll-use") });
        let name = tr!("next-start", name = &form.request.title);
        let button = Button::new(&label).named(&name);
        let button = if form.preview.dice.is_some() { button.icon(Icon::Dices) } else { button };
        if form.preview.refusal.is_none() {
            *starts = ui
                .add_enabled_ui(lacking.is_none(), |ui| {
                    if tray.next.pinned { button.primary() } else { button }.show(ui).clicked()
                })
                .inner;
        }
    });
    if let Some(refusal) = &form.preview.refusal {
        Text::new(refusal, Font::Note, colors.bad).wrapped(ui);
    }
    if let Some(needed) = &form.needed {
        let chance = needed.chance.map(|chance| format!(" · {}", odds::percent(chance))).unwrap_or_default();
        Text::new(&needed.text, Font::NoteStrong, colors.text).then(&chance, Font::Note, colors.dim).wrapped(ui);
    }
    for change in form.preview.changes.iter().take(6) {
        Text::new(&change.text, Font::Note, colors.dim).wrapped(ui);
    }

    let takes_keys = desk.is_fresh && tray.next.pinned;
    if form.has_advantage || tray.next.pinned && form.preview.can_have_advantage {
        edge(ui, desk);
    }
    let is_switch = |field: &&FormField| matches!(field.input, FormInput::Switch) && !field.required;
    for (position, field) in form.fields.iter().enumerate().filter(|(_, field)| !is_switch(field)) {
        let control = ui.push_id(&field.slot, |ui| control(ui, desk, field)).inner;
        let is_ready = match field.input {
            // Text in a number's box is dice that Enter throws first, or else a mistake.
            FormInput::Number(_) => field.value.as_ref().is_none_or(|value| value.as_text().is_none()),
            FormInput::Dice | FormInput::Text => true,
            _ => false,
        };
        starts |= is_ready && control.as_ref().is_some_and(kit::entered);
        if let Some(control) = control.filter(|_| takes_keys && lacking == Some(position)) {
            control.request_focus();
        }
    }
    for role in &form.roles {
        ui.push_id(&role.role, |ui| targets(ui, desk, form, role));
        if role.chosen.len() < role.min {
            Text::new(&tr!("next-needs-role", count = role.min), Font::Note, colors.accent).wrapped(ui);
        }
    }
    form::notes(ui, &form.worked_out);
    if form.preview.dice.is_some() {
        starts |= modifier(ui, desk, form, takes_keys && lacking.is_none());
    }
    switches(ui, desk, form, form.fields.iter().filter(is_switch));
    form::notes(ui, &form.costs);
    form::notes(ui, form.preview.repeated.as_slice());
    desk.send(starts.then(|| RollCommand::Start(form.roller, form.request.clone(), None)));
    if let Some(chances) = &form.odds {
        odds::show(ui, chances);
    }
}

impl Desk<'_> {
    fn options(&self) -> RollOptions {
        self.workspace.tray().next.options.clone()
    }

    fn set(&mut self, slot: &Slot, value: Option<Literal>) {
        self.send(Some(RollCommand::SetOptions(self.options().setting(slot, value))));
    }
}

fn labelled<T>(ui: &mut Ui, label: &str, description: Option<&str>, control: impl FnOnce(&mut Ui) -> T) -> Option<T> {
    let colors = Palette::of(ui);
    let mut made = None;
    let name = |ui: &mut Ui, _: &mut Option<T>| {
        let name = Text::new(label, Font::Body, colors.text).line(ui);
        if let Some(text) = description {
            name.clone().on_hover_ui(|ui| kit::markdown(ui, text, Font::Note, colors.text));
        }
    };
    kit::row_of_height(ui, 30.0, &mut made, name, |ui, made| *made = Some(control(ui)));
    made
}

fn edge(ui: &mut Ui, desk: &mut Desk) {
    let options = desk.options();
    let edges = [(-1, tr!("next-disadvantage")), (0, tr!("next-normal")), (1, tr!("next-advantage"))];
    let picked = kit::segmented(ui, &edges, i8::from(options.advantage) - i8::from(options.disadvantage));
    desk.send(
        picked.map(|edge| {
            RollCommand::SetOptions(RollOptions { advantage: edge > 0, disadvantage: edge < 0, ..options })
        }),
    );
}

fn control(ui: &mut Ui, desk: &mut Desk, field: &FormField) -> Option<Response> {
    let yes_or_no = [(true.into(), tr!("yes")), (false.into(), tr!("no"))];
    let (options, several) = match &field.input {
        FormInput::One(options) => (&options[..], false),
        FormInput::Several(options) => (&options[..], true),
        FormInput::Switch => (&yes_or_no[..], false),
        FormInput::Number(_) | FormInput::Dice | FormInput::Text => {
            let width = if matches!(field.input, FormInput::Text) { 130.0 } else { BOX_WIDTH };
            let (response, asked) =
                labelled(ui, &field.label, field.description.as_deref(), |ui| form::line(ui, field, width))?;
            if let Some(value) = asked {
                desk.set(&field.slot, value);
            }
            return Some(response);
        }
    };
    let held = field.value.as_ref().map_or(&[][..], Literal::members);
    let is_short =
        options.len() <= 3 && options.iter().map(|(_, name)| name.chars().count()).sum::<usize>() <= SIDE_BY_SIDE;
    if is_short && !several && !held.is_empty() && !field.optional {
        let segments: Vec<_> = options.iter().map(|(value, name)| (value, name.clone())).collect();
        Text::new(&field.label, Font::Note, Palette::of(ui).dim).line(ui);
        if let Some(value) = kit::segmented(ui, &segments, &held[0]) {
            desk.set(&field.slot, Some(value.clone()));
        }
        return None;
    }
    let (button, asked) = labelled(ui, &field.label, field.description.as_deref(), |ui| {
        narrowed(ui, |ui| form::select(ui, field, options, true))
    })?;
    if let Some(value) = asked {
        desk.set(&field.slot, value);
    }
    Some(button)
}

/// Leaves room on the line for a label.
fn narrowed<T>(ui: &mut Ui, control: impl FnOnce(&mut Ui) -> T) -> T {
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() * 0.6);
        control(ui)
    })
    .inner
}

fn targets(ui: &mut Ui, desk: &mut Desk, form: &Form, role: &RoleField) {
    let workspace = desk.workspace;
    let me = DocRef::Open(form.roller);
    let mut others: Vec<(DocRef, String)> =
        workspace.seated().map(|(_, document)| (document.id().into(), document.name())).collect();
    if workspace.table().is_none() {
        for listed in workspace.listed().iter().filter(|listed| listed.id.is_some()) {
            others.push((workspace.documents().reference_to(&listed.path), listed.name.clone()));
        }
    }
    others.retain(|(other, _)| *other != me);
    let mut people = vec![(None, tr!("target-nobody")), (Some(me), tr!("target-me"))];
    people.extend(others.into_iter().map(|(other, name)| (Some(other), name)));
    let mut chosen: Vec<DocRef> = role.chosen.iter().copied().map(DocRef::Open).collect();
    let is_chosen =
        |person: &Option<DocRef>| person.as_ref().map_or(chosen.is_empty(), |person| chosen.contains(person));
    let lines: Vec<(&str, bool)> = people.iter().map(|(person, name)| (name.as_str(), is_chosen(person))).collect();
    let shown = lines
        .iter()
        .filter(|(_, picked)| *picked)
        .map(|(name, _)| *name)
        .collect::<Vec<_>>()
        .join(&tr!("list-separator"));
    let several = role.max != Some(1);
    let name = format!("{} {shown}", role.label);
    let button = labelled(ui, &role.label, None, |ui| {
        narrowed(ui, |ui| Button::new(&shown).trailing(Icon::ChevronDown).named(&name).small().show(ui))
    });
    let Some(at) = button.and_then(|button| kit::dropdown(&button, &role.label, lines.into_iter(), several)) else {
        return;
    };
    match &people[at].0 {
        Some(person) if several && chosen.contains(person) => chosen.retain(|other| other != person),
        Some(person) if several => {
            if role.max.is_none_or(|max| chosen.len() < max) {
                chosen.push(person.clone());
            }
        }
        person => chosen = person.iter().cloned().collect(),
    }
    desk.send(Some(RollCommand::SetTargets(role.role.clone(), chosen)));
}

/// Gives whether Enter was pressed on something that can be rolled with.
fn modifier(ui: &mut Ui, desk: &mut Desk, form: &Form, takes_keys: bool) -> bool {
    let options = desk.options();
    let label = tr!("next-modifier");
    let shown = labelled(ui, &label, None, |ui| kit::text_box(ui, &label, &options.modifier, BOX_WIDTH, 1));
    let Some((response, typed)) = shown else { return false };
    if let Some(modifier) = typed {
        desk.send(Some(RollCommand::SetOptions(RollOptions { modifier, ..options })));
    }
    let is_entered = kit::entered(&response);
    if takes_keys || is_entered && form.modifier.is_err() {
        response.request_focus();
    }
    let (note, color) = match &form.modifier {
        Ok(modifier) => (modifier.echo(), Palette::of(ui).dim),
        Err(reason) => (reason.to_string(), Palette::of(ui).bad),
    };
    if !note.is_empty() {
        kit::describe(&response, &note);
        Text::new(&note, Font::Note, color).wrapped(ui);
    }
    is_entered && form.modifier.is_ok()
}

fn switches<'a>(ui: &mut Ui, desk: &mut Desk, form: &Form, fields: impl Iterator<Item = &'a FormField>) {
    let colors = Palette::of(ui);
    let chip = |ui: &mut Ui, label: &str, on: bool| {
        let chip = Button::chip(label).on(on);
        if on { chip.icon(Icon::Check).color(colors.accent) } else { chip }.show(ui)
    };
    let mut fields = fields.peekable();
    if fields.peek().is_none() && !form.preview.can_be_critical {
        return;
    }
    kit::chip_line(ui, |ui| {
        let options = desk.options();
        if form.preview.can_be_critical && chip(ui, &tr!("next-critical"), options.critical).clicked() {
            desk.send(Some(RollCommand::SetOptions(RollOptions { critical: !options.critical, ..options })));
        }
        for field in fields {
            let on = field.value == Some(Literal::Bool(true));
            let response = chip(ui, &field.label, on);
            if response.clicked() {
                desk.set(&field.slot, Some((!on).into()));
            }
            if let Some(text) = &field.description {
                response.clone().on_hover_ui(|ui| kit::markdown(ui, text, Font::Note, colors.text));
            }
        }
    });
}
