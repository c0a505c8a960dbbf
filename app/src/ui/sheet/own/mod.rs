//! The player's own cards on the sheet.

mod parts;
mod rolls;

use egui::{Popup, Sense, Ui, Vec2};
use sheaf_core::cards::{Component, Deck};
use sheaf_core::features::card_editor::{Bundle, CardCommand, CardEdit, CardEditor};
use sheaf_core::present::OwnCardView;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, FileRequest, Workspace};

use super::{Page, cards};
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::library::command_item;
use crate::ui::theme::{Font, GAP, Palette, ROW_HEIGHT};
use crate::ui::{Commands, spotlight};

pub(super) fn height(view: &OwnCardView) -> f32 {
    let card = &view.card;
    let rows = card.values.len() + card.modifiers.len() + card.inventory.len() + card.events.len().min(1);
    let rolls = view.every_roll().count() as f32 * if card.grid.is_some() { 0.7 } else { 1.8 };
    let tall = card.consumables.len() + card.fields.len() + card.health.iter().len() * 2;
    (rows as f32 + rolls + tall as f32 * 1.7) * (ROW_HEIGHT + 2.0) + card.description.len() as f32 / 2.5
}

/// The editor's card as it would look. Its controls only say that it is a preview.
pub fn preview(ui: &mut Ui, workspace: &Workspace, editor: &CardEditor, with_lines: bool, commands: &mut Commands) {
    let document = &editor.trial;
    let mut asked = Vec::new();
    let kind = super::PageKind::Editor(editor);
    let page = &mut Page { workspace, document, view: document.view(), commands: &mut asked, kind };
    if let Some(view) = page.view.own_cards.get(editor.position) {
        kit::card(ui, |ui| show(ui, page, view, with_lines));
    }
    if !asked.is_empty() {
        commands.push(Command::ShowError(tr!("card-only-preview")));
    }
    for hint in &editor.hints {
        Text::new(hint, Font::Note, Palette::of(ui).accent).wrapped(ui);
    }
}

/// Without `with_lines` the YAML isn't in view, so problems go without their line, and none that a roll gives is repeated.
pub(super) fn show(ui: &mut Ui, page: &mut Page, view: &OwnCardView, with_lines: bool) {
    let (colors, card, key) = (Palette::of(ui), &view.card, format!("#card/{}", view.title));
    let mut open = true;
    let heading = |ui: &mut Ui, page: &mut Page| open = cards::heading(ui, page, &view.title, &key, Font::Heading);
    kit::row_of_height(ui, 18.0, page, heading, |ui, page| {
        if page.is_live() {
            menu(ui, page, view, &key);
        }
        if !card.name.is_empty() {
            ui.add(egui::Label::new(Text::new(&card.label, Font::Note, colors.dim).fit(ui, 110.0, 1)));
        }
    });
    if !open && page.is_live() {
        return;
    }
    ui.add_space(2.0);
    let is_said = |text: &String| {
        card.grid.is_none() && view.every_roll().any(|roll| page.preview(&roll.request).refusal.as_ref() == Some(text))
    };
    for problem in view.problems.iter().filter(|problem| with_lines || !is_said(&problem.text)) {
        let text = if with_lines || card.data.is_null() { problem.with_line() } else { problem.text.clone() };
        Text::new(&text, Font::Note, if problem.is_warning { colors.accent } else { colors.bad }).wrapped(ui);
    }
    if card.data.is_null() && page.is_live() {
        let edit = Button::new(&tr!("card-edit")).icon(Icon::PencilLine).show(ui);
        return page.send(edit.clicked().then_some(CardCommand::Open(Some(view.position))));
    }
    if view.picture.is_some() {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(96.0), Sense::hover());
        kit::avatar(ui, rect, &view.title, "", view.picture.as_ref());
        ui.add_space(GAP / 2.0);
    }
    kit::markdown(ui, &card.description, Font::Note, colors.dim);
    if card.components.is_empty() && card.description.is_empty() && view.problems.is_empty() {
        Text::new(&tr!("card-bare"), Font::Note, colors.dim).wrapped(ui);
    }
    for (position, component) in card.components.iter().enumerate() {
        if position > 0 {
            kit::divider(ui);
        }
        ui.push_id(component, |ui| match component {
            Component::Fields => parts::fields(ui, page, view),
            Component::Values => parts::values(ui, page, view),
            Component::Rolls => rolls::show(ui, page, view),
            Component::Modifiers => parts::modifiers(ui, page, view),
            Component::Consumables => parts::consumables(ui, page, view),
            Component::Inventory => parts::inventory(ui, page, view),
            Component::Health => parts::health(ui, page, view),
            Component::Events => parts::events(ui, page, view, &card.events),
        });
    }
    parts::events(ui, page, view, &view.unfired);
    if !view.pools.is_empty() {
        let label = tr!("card-choose-pool");
        let button = Button::new(&label).trailing(Icon::ChevronDown).show(ui);
        let picked = kit::dropdown(&button, &label, view.pools.iter().map(|(_, name)| (name.as_str(), false)), false);
        page.edit(picked.map(|at| CardEdit::Pool(view.pools[at].0.clone())));
    }
}

fn menu(ui: &mut Ui, page: &mut Page, view: &OwnCardView, key: &str) {
    let at = view.position;
    let button = Button::icon_only(Icon::Ellipsis, &tr!("card-menu", name = &view.title)).quiet().small().show(ui);
    if spotlight::is_wanted(ui, std::iter::once(&view.anchor)) {
        button.request_focus();
        button.scroll_to_me(Some(egui::Align::Center));
        let (key, is_folded) = page.fold(key);
        if is_folded {
            page.commands.push(Command::Fold(key));
        }
    }
    let copying = button.id.with("copying");
    kit::menu(Popup::menu(&button), |ui| {
        let edit = |edit: CardEdit| Command::Edit(edit.into(), None);
        let items = [
            (true, Icon::PencilLine, tr!("card-edit"), CardCommand::Open(Some(at)).into()),
            (at > 0, Icon::ArrowUp, tr!("card-earlier"), edit(CardEdit::Swap(at, at.saturating_sub(1)))),
            (at + 1 < page.view.own_cards.len(), Icon::ArrowDown, tr!("card-later"), edit(CardEdit::Swap(at, at + 1))),
            (true, Icon::Copy, tr!("duplicate"), edit(CardEdit::Duplicate(at))),
            (true, Icon::Trash2, tr!("delete"), edit(CardEdit::Remove(at))),
        ];
        for (_, icon, label, command) in items.into_iter().filter(|item| item.0) {
            if kit::menu_item(ui, icon, &label, None) {
                page.commands.push(command);
            }
        }
        if page.workspace.listed().iter().any(|other| other.path != page.document.path())
            && kit::menu_item(ui, Icon::Users, &tr!("card-copy"), None)
        {
            ui.data_mut(|data| data.insert_temp(copying, true));
        }
    });
    // The menu's own closing would take the list with it, so the list opens a frame later.
    let opens = !Popup::is_any_open(ui.ctx()) && ui.data_mut(|data| data.remove_temp::<bool>(copying)).is_some();
    let popup = Popup::menu(&button).id(copying).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    kit::menu(popup.open_memory(opens.then_some(egui::SetOpenCommand::Bool(true))), |ui| {
        let others: Vec<_> = page
            .workspace
            .listed()
            .iter()
            .filter(|other| other.id.is_some() && other.path != page.document.path())
            .collect();
        let choices: Vec<_> = others
            .iter()
            .map(|other| kit::Choice { name: &other.name, note: None, description: "", picked: false })
            .collect();
        let picked = kit::picker(ui, &tr!("card-copy"), &choices, opens).inspect(|_| ui.close());
        page.send(picked.map(|other| CardCommand::Copy(at, others[other].path.clone())));
    });
}

/// The ways to get a card.
pub(super) fn add_items(ui: &mut Ui, page: &mut Page) {
    let workspace = page.workspace;
    let path = page.document.path();
    command_item(ui, workspace, Icon::PencilLine, &tr!("card-new"), CardCommand::Open(None).into(), page.commands);
    let game = page.document.game();
    for (position, starter) in game.extras.cards.iter().enumerate() {
        let name = starter["name"].as_str().unwrap_or_default();
        if page.view.own_cards.iter().all(|own| own.card.name != name)
            && kit::menu_item(ui, Icon::Plus, &tr!("card-starter", name = name), None)
        {
            let cards = game.starter_cards().into_iter().skip(position).take(1).collect();
            page.edit(Some(CardEdit::Add(Bundle { cards, pictures: Vec::new() })));
            spotlight::ask_for(ui, &Deck::anchor(page.view.own_cards.len()));
        }
    }
    kit::divider(ui);
    command_item(
        ui,
        workspace,
        Icon::FileInput,
        &tr!("card-import"),
        Command::Ask(FileRequest::ImportCards),
        page.commands,
    );
    if !page.view.own_cards.is_empty() {
        let export = Command::Ask(FileRequest::ExportCards(path.into()));
        command_item(ui, workspace, Icon::FileOutput, &tr!("card-export"), export, page.commands);
    }
}
