//! What makes a control roll: its click, its menu, and its preview.

use egui::{Key, Modifiers, Popup, Response, SetOpenCommand, Ui};
use sheaf_core::features::roll::{Link, RollCommand, RollOverride, RollPreview, Sentence};
use sheaf_core::present::RollRequest;
use sheaf_core::text::{shown_dice, tr};

use super::Page;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::spotlight;
use crate::ui::theme::{Font, Palette};

/// How long the pointer rests on a roll before the tray turns to it, so that crossing others on the way is harmless.
const DWELL: f32 = 0.2;
/// How many of an action's changes a preview spells out.
const LISTED: usize = 4;

impl Page<'_> {
    pub(super) fn start(&mut self, request: &RollRequest, roll_override: Option<RollOverride>) {
        self.commands.push(RollCommand::Start(self.id(), request.clone(), roll_override).into());
    }

    /// A click rolls. The rest is as for [`Page::offers_roll`].
    pub(super) fn rolls(&mut self, response: &Response, request: &RollRequest) {
        if response.clicked() {
            self.start(request, None);
        }
        self.offers_roll(response, request, false);
    }

    /// Pointing shows its options in the tray. A right click or the menu key, or with `on_click` any click, opens its menu.
    pub(super) fn offers_roll(&mut self, response: &Response, request: &RollRequest, on_click: bool) {
        if !self.is_live() {
            return;
        }
        let ctx = &response.ctx;
        let tray = self.workspace.tray();
        if (response.hovered() || response.has_focus()) && tray.next.follows_pointer_to(self.id(), request) {
            let rested = ctx.input(|input| input.pointer.time_since_last_movement());
            if response.gained_focus() || response.hovered() && rested >= DWELL {
                self.commands.push(RollCommand::Aim(self.id(), request.clone()).into());
            } else if response.hovered() {
                ctx.request_repaint_after_secs(DWELL - rested);
            }
        }
        let by_key = response.has_focus()
            && ctx.input_mut(|input| {
                input.consume_key(Modifiers::NONE, Key::Menu) || input.consume_key(Modifiers::SHIFT, Key::F10)
            });
        let opens = by_key || response.secondary_clicked() || on_click && response.clicked();
        let popup =
            Popup::menu(response).open_memory((opens || response.clicked()).then_some(SetOpenCommand::Bool(opens)));
        kit::menu(popup, |ui| self.menu(ui, request, response));
    }

    /// Turns the tray to damage that is being typed, if the character has a choice about it.
    pub(super) fn offers_reactions(&mut self, request: &RollRequest) {
        let follows = self.is_live() && self.workspace.tray().next.follows_pointer_to(self.id(), request);
        if follows && self.preview(request).has_reactions {
            self.commands.push(RollCommand::Aim(self.id(), request.clone()).into());
        }
    }

    fn menu(&mut self, ui: &mut Ui, request: &RollRequest, opener: &Response) {
        let preview = self.preview(request);
        let rolls = preview.dice.is_some() && preview.refusal.is_none();
        let roller = self.id();
        let start = |roll_override| RollCommand::Start(roller, request.clone(), Some(roll_override));
        let items = [
            (
                preview.lacks_only_supplies,
                Icon::Dices,
                tr!("roll-without-spending"),
                start(RollOverride::WithoutSpending),
            ),
            (
                rolls && preview.can_have_advantage,
                Icon::ChevronsUp,
                tr!("roll-advantage"),
                start(RollOverride::Advantage),
            ),
            (
                rolls && preview.can_have_advantage,
                Icon::ChevronsDown,
                tr!("roll-disadvantage"),
                start(RollOverride::Disadvantage),
            ),
            (rolls && preview.can_be_critical, Icon::Zap, tr!("roll-critical"), start(RollOverride::Critical)),
            (
                true,
                Icon::SlidersHorizontal,
                if rolls { tr!("roll-modifier") } else { tr!("roll-options") },
                RollCommand::Pin(roller, request.clone()),
            ),
        ];
        for (position, (_, icon, label, command)) in items.into_iter().filter(|item| item.0).enumerate() {
            let item = Button::line(&label).icon(icon).show(ui);
            if position == 0 && opener.has_focus() && !ui.is_sizing_pass() {
                item.request_focus();
            }
            if item.clicked() {
                self.commands.push(command.into());
                ui.close();
            }
        }
    }

    /// A small button beside a value, for a roll that isn't the value's own click.
    pub(super) fn roll_button(&mut self, ui: &mut Ui, request: &RollRequest) {
        let name = tr!("roll-named", name = &request.title);
        let button = Button::new(&request.label).named(&name).small().show(ui);
        self.rolls(&button, request);
        self.previews(&button, request);
    }

    pub(super) fn previews(&mut self, response: &Response, request: &RollRequest) {
        if !Popup::is_any_open(&response.ctx) {
            response.clone().on_hover_ui(|ui| {
                ui.set_width(250.0);
                self.roll_summary(ui, request);
            });
        }
    }

    /// A roll's name, dice and preview, for a tooltip.
    pub(super) fn roll_summary(&mut self, ui: &mut Ui, request: &RollRequest) {
        let preview = self.preview(request);
        name_and_dice(ui, &request.label, &preview);
        self.preview_lines(ui, &preview);
    }

    pub(super) fn preview_lines(&mut self, ui: &mut Ui, preview: &RollPreview) {
        let plain = |text: String| Sentence { text, links: Vec::new() };
        let ahead = preview.repeated.iter().chain(&preview.needs).chain(&preview.then);
        let ahead: Vec<Sentence> = ahead.cloned().map(plain).collect();
        let more =
            (preview.changes.len() > LISTED).then(|| plain(tr!("change-more", count = preview.changes.len() - LISTED)));
        let handoffs: Vec<Sentence> = preview.handoffs.iter().cloned().map(plain).collect();
        self.sentences(ui, preview.includes.iter().chain(&ahead).chain(&handoffs).chain(&preview.off).collect());
        if preview.is_a_cards {
            for change in &preview.changes {
                self.sentences(ui, vec![change]);
            }
        } else {
            self.sentences(ui, preview.changes.iter().take(LISTED).chain(&more).collect());
        }
        if let Some(refusal) = &preview.refusal {
            Text::new(refusal, Font::Note, Palette::of(ui).bad).wrapped(ui);
        }
    }

    fn sentences(&mut self, ui: &mut Ui, sentences: Vec<&Sentence>) {
        if sentences.is_empty() {
            return;
        }
        let dim = Palette::of(ui).dim;
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
                let mut waiting = String::new();
                for (position, sentence) in sentences.into_iter().enumerate() {
                    waiting += if position > 0 { " · " } else { "" };
                    let mut rest = sentence.text.as_str();
                    for link in &sentence.links {
                        let Some((before, after)) = rest.split_once(&link.name) else { continue };
                        Text::new(&(std::mem::take(&mut waiting) + before), Font::Note, dim).wrapped(ui);
                        self.link(ui, link);
                        rest = after;
                    }
                    waiting += rest;
                }
                Text::new(&waiting, Font::Note, dim).wrapped(ui);
            });
        });
    }

    fn link(&mut self, ui: &mut Ui, link: &Link) {
        let colors = Palette::of(ui);
        let Some(row) = &link.leads_to else {
            Text::new(&link.name, Font::Note, colors.dim).wrapped(ui);
            return;
        };
        let name = Button::link(&link.name).named(&tr!("link-to", name = &link.name)).show(ui);
        if name.clicked() {
            spotlight::ask_for(ui, row);
        }
        name.on_hover_ui(|ui| {
            ui.set_max_width(260.0);
            Text::new(&link.name, Font::Strong, colors.text).wrapped(ui);
            kit::markdown(ui, &link.description, Font::Note, colors.text);
            if let Some((label, command)) = &link.switch {
                self.send(Button::new(label).small().show(ui).clicked().then(|| command.clone()));
            }
        });
    }
}

/// The first line of a roll's tooltip.
pub(super) fn name_and_dice(ui: &mut Ui, name: &str, preview: &RollPreview) {
    let colors = Palette::of(ui);
    let dice = Text::new(&shown_dice(preview.dice.as_deref().unwrap_or_default()), Font::Strong, colors.accent);
    let name = Text::new(name, Font::Strong, colors.text);
    kit::row_of_height(
        ui,
        18.0,
        &mut (),
        |ui, ()| {
            name.line(ui);
        },
        |ui, ()| {
            dice.line(ui);
        },
    );
}
