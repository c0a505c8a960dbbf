//! The homebrew form, beside a preview of its item.

use egui::{ScrollArea, Ui, UiBuilder};
use sheaf_core::features::catalog::{BrowseCommand, Browsing, Draft, DraftForm, EffectForm, SimpleEffect};
use sheaf_core::features::roll::{FormField, FormInput, Slot};
use sheaf_core::text::{tr, translate};
use sheaf_engine::Id;

use super::{header, list};
use crate::ui::kit::{self, Button, Choice, Icon, Text};
use crate::ui::theme::{BETWEEN_CARDS, Font, GAP, Palette};
use crate::ui::{Commands, form, list_box};

pub(super) fn show(ui: &mut Ui, asked: &DraftForm, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let mut draft = asked.draft.clone();
    header(ui, &asked.title, "", |ui| {
        if Button::new(&tr!("save")).primary().show(ui).clicked() {
            commands.push(BrowseCommand::SaveDraft.into());
        }
        if Button::new(&tr!("cancel")).show(ui).clicked() {
            commands.push(BrowseCommand::Close.into());
        }
    });
    let (left, right) = ui.available_rect_before_wrap().split_left_right_at_fraction(0.6);
    ScrollArea::vertical().auto_shrink(false).show(
        &mut ui.new_child(UiBuilder::new().id_salt("form").max_rect(left)),
        |ui| {
            ui.set_max_width(left.width() - BETWEEN_CARDS);
            inputs(ui, asked, &mut draft);
        },
    );
    ScrollArea::vertical().show(&mut ui.new_child(UiBuilder::new().id_salt("preview").max_rect(right)), |ui| {
        kit::card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            Text::new(
                &if draft.name.trim().is_empty() { tr!("homebrew-preview") } else { draft.name.clone() },
                Font::Die,
                colors.text,
            )
            .wrapped(ui);
            if let Some(problem) = asked.saving.as_ref().err() {
                Text::new(problem, Font::Body, colors.accent).wrapped(ui);
            }
            kit::markdown(ui, &asked.card, Font::Body, colors.text);
            list::consequences(ui, &asked.consequences);
        });
    });
    if draft != asked.draft {
        commands.insert(0, BrowseCommand::Show(Browsing::Draft(draft.into())).into());
    }
}

fn inputs(ui: &mut Ui, asked: &DraftForm, draft: &mut Draft) {
    for (label, text, lines) in
        [(tr!("homebrew-name"), &mut draft.name, 1), (tr!("homebrew-description"), &mut draft.description, 3)]
    {
        form::label(ui, &label);
        let (response, typed) = kit::text_box(ui, &label, text, f32::INFINITY, lines);
        if lines == 1
            && text.is_empty()
            && ui.memory(|memory| memory.focused().is_none())
            && !egui::Popup::is_any_open(ui.ctx())
            && !ui.input(|input| input.pointer.any_down())
        {
            response.request_focus();
        }
        if let Some(typed) = typed {
            *text = typed;
        }
        ui.add_space(GAP);
    }

    let fields = |ui: &mut Ui, draft: &mut Draft, fields: &[FormField]| {
        let across = if ui.available_width() > 420.0 { 2 } else { 1 };
        for line in fields.chunks(across) {
            kit::columns(ui, across, 16.0, |ui, at| {
                let Some(field @ FormField { slot: Slot::Param(name), .. }) = line.get(at) else { return };
                match form::field(ui, field) {
                    Some(Some(value)) => {
                        draft.fields.insert(name.clone(), value);
                    }
                    Some(None) => {
                        draft.fields.shift_remove(name);
                    }
                    None => {}
                }
                problem(ui, asked, name);
            });
        }
    };
    fields(ui, draft, &asked.fields);
    for (name, list) in &asked.lists {
        form::label(ui, &list.label);
        if let Some(value) = ui.push_id(name, |ui| list_box::show(ui, list)).inner {
            draft.fields.insert(name.clone(), value);
        }
        problem(ui, asked, name);
        ui.add_space(GAP);
    }
    let id = ui.make_persistent_id("more");
    let more = tr!("homebrew-more-fields", count = asked.more_fields.len());
    if let Some((name, _)) = &asked.field_problem
        && asked.more_fields.iter().any(|field| field.slot == Slot::Param(name.clone()))
    {
        ui.data_mut(|data| data.insert_temp(id, true));
    }
    if ui.data(|data| data.get_temp(id)) == Some(true) {
        fields(ui, draft, &asked.more_fields);
    } else if !asked.more_fields.is_empty() {
        let opens = Button::link(&more).icon(Icon::ChevronDown).show(ui).clicked();
        ui.data_mut(|data| data.insert_temp(id, opens));
        ui.add_space(GAP);
    }
    if !asked.tags.is_empty() {
        let tags = FormField {
            has_default_text: false,
            slot: Slot::Param("#tags".into()),
            label: tr!("tags"),
            description: None,
            required: false,
            optional: true,
            value: Some(sheaf_engine::Literal::List(draft.tags.iter().map(Into::into).collect())),
            input: FormInput::Several(asked.tags.iter().map(|(tag, name)| (tag.into(), name.clone())).collect()),
        };
        if let Some(Some(tags)) = form::field(ui, &tags) {
            draft.tags = tags.members().iter().filter_map(|tag| tag.as_id()).collect();
        }
    }
    effects(ui, asked, draft);
}

/// Says what is wrong with a field, if it is the one that keeps the item from loading.
fn problem(ui: &mut Ui, asked: &DraftForm, field: &Id) {
    if let Some((_, problem)) = asked.field_problem.as_ref().filter(|(name, _)| name == field) {
        Text::new(problem, Font::Note, Palette::of(ui).bad).wrapped(ui);
    }
}

fn effects(ui: &mut Ui, asked: &DraftForm, draft: &mut Draft) {
    form::label(ui, &tr!("homebrew-effects"));
    if asked.other_effects > 0 {
        Text::new(&tr!("homebrew-other-effects", count = asked.other_effects), Font::Note, Palette::of(ui).dim)
            .wrapped(ui);
    }
    let mut forms = asked.effects.iter().enumerate();
    draft.effects.retain_mut(|own| {
        forms.next().is_none_or(|(position, form)| ui.push_id(position, |ui| effect(ui, form, own)).inner)
    });
    let add = Button::new(&tr!("homebrew-add-effect")).icon(Icon::Plus).show(ui);
    kit::popover(&add, 320.0, |ui| {
        let choices: Vec<_> = asked
            .targets
            .iter()
            .map(|(_, name, kind, _)| Choice { name, note: Some(kind), description: "", picked: false })
            .collect();
        if let Some((target, .., op)) =
            kit::picker(ui, &tr!("homebrew-effects"), &choices, add.clicked()).map(|at| &asked.targets[at])
        {
            draft.effects.push(SimpleEffect { target: target.clone(), op: *op, value: String::new() });
            ui.close();
        }
    });
    if !draft.effects.is_empty() {
        ui.add_space(GAP);
        draft.applies = kit::segmented(ui, &asked.applies, draft.applies).unwrap_or(draft.applies);
    }
}

/// Gives whether the effect is to stay.
fn effect(ui: &mut Ui, form: &EffectForm, effect: &mut SimpleEffect) -> bool {
    let mut stays = true;
    let name = Text::new(&form.target, Font::Medium, Palette::of(ui).text);
    kit::row_of_height(
        ui,
        32.0,
        &mut (),
        |ui, ()| {
            name.line(ui);
        },
        |ui, ()| {
            stays =
                !Button::icon_only(Icon::X, &tr!("row-remove-named", name = &form.target)).quiet().show(ui).clicked();
            let amount = tr!("value-amount", name = &form.target);
            if !form.members.is_empty() {
                let held = form
                    .members
                    .iter()
                    .find(|(id, _)| **id == effect.value)
                    .map_or_else(|| tr!("next-choose"), |(_, name)| name.clone());
                let button =
                    Button::new(&held).trailing(Icon::ChevronDown).named(&format!("{} {held}", form.target)).show(ui);
                let picked = kit::dropdown(
                    &button,
                    &form.target,
                    form.members.iter().map(|(id, name)| (name.as_str(), **id == effect.value)),
                    false,
                );
                if let Some(at) = picked {
                    effect.value = form.members[at].0.to_string();
                }
            } else if effect.op.takes_value() {
                let (response, typed) = kit::text_box(ui, &amount, &effect.value, 80.0, 1);
                if let Some(typed) = typed {
                    effect.value = typed;
                }
                match effect.echo() {
                    Ok(echo) if response.has_focus() => kit::typing_note(ui, &response, &echo, false),
                    Ok(_) => {}
                    Err(reason) => kit::typing_note(ui, &response, &reason, true),
                }
            }
            let names: Vec<String> = form
                .ops
                .iter()
                .map(|op| translate(&format!("homebrew-op-{}", op.key()), None).unwrap_or_default())
                .collect();
            let options = || names.iter().zip(form.ops).map(|(name, op)| (name.as_str(), *op == effect.op));
            let shown = options().find(|(_, is_it)| *is_it).map_or("", |(name, _)| name);
            let button =
                Button::new(shown).trailing(Icon::ChevronDown).named(&format!("{}: {shown}", form.target)).show(ui);
            if let Some(at) = kit::dropdown(&button, &form.target, options(), false) {
                effect.op = form.ops[at];
            }
        },
    );
    stays
}
