//! Cards, flowing into balanced columns in priority order.

use egui::{Align2, CursorIcon, Id, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use sheaf_core::features::card_editor::CardCommand;
use sheaf_core::features::catalog::{Browsing, Section};
use sheaf_core::present::{ActionView, CardView, ChoiceView, OwnCardView};
use sheaf_core::store::Clock;
use sheaf_core::text::{stated_max, tr};
use sheaf_core::workspace::Command;
use sheaf_engine::layout::View;

use super::deal::{self, Places};
use super::{Page, actions, card_gap, fields, notes, own, rows};
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{BETWEEN_CARDS, BUTTON_RADIUS, CARD_PADDING, Font, Palette, ROW_HEIGHT};

const NARROWEST: f32 = 340.0;

/// A card of the pack's, or one of Sheaf's own.
#[derive(Clone, Copy)]
enum Card<'a> {
    Group(&'a CardView),
    Own(&'a OwnCardView),
    Clocks(&'a [Clock]),
    Choices,
    Effects,
    Notes,
}

impl Card<'_> {
    /// Sheaf's own start with a character that no group ID has.
    fn key(&self) -> &str {
        match self {
            Self::Group(card) if card.id.is_empty() => "#other",
            Self::Group(card) => &card.id,
            Self::Own(card) => &card.anchor,
            Self::Choices => "#choices",
            Self::Clocks(_) => "#clocks",
            Self::Effects => "#effects",
            Self::Notes => "#notes",
        }
    }

    /// An estimate that ignores folding and open rows, so that cards stay put while they are used.
    fn height(&self, page: &Page, width: f32) -> f32 {
        60.0 + match self {
            Self::Group(card) => {
                fields::height(page, &card.tiles, width) + rows::height(card) + actions::height(&card.actions)
            }
            Self::Own(card) => own::height(card),
            Self::Choices => page.view.choices.len() as f32 * 50.0,
            Self::Effects => page.view.effects.len() as f32 * 40.0,
            Self::Notes => 50.0,
            Self::Clocks(clocks) => clocks.len() as f32 * 48.0,
        }
    }
}

pub(super) fn show(ui: &mut Ui, page: &mut Page) {
    let view = page.view;
    let is_freeform = page.document.evaluation().rules().fields.is_empty();
    let players =
        view.own_cards.iter().filter(|card| view.mode != View::Compact || is_freeform || card.vitals.is_some());
    let usual = [
        (Card::Choices, !view.choices.is_empty()),
        (Card::Effects, !view.effects.is_empty()),
        (Card::Notes, view.mode != View::Compact),
    ];
    let cards: Vec<Card> = view
        .cards
        .iter()
        .map(Card::Group)
        .chain(page.document.table().map(|table| Card::Clocks(&table.clocks)))
        .chain(players.map(Card::Own))
        .chain(usual.into_iter().filter(|(_, shown)| *shown).map(|(card, _)| card))
        .collect();
    if is_freeform && page.document.table().is_none() && view.own_cards.is_empty() && view.problems.is_empty() {
        Text::new(&tr!("cards-none"), Font::Body, Palette::of(ui).dim).wrapped(ui);
        page.send(Button::new(&tr!("card-new")).primary().show(ui).clicked().then_some(CardCommand::Open(None)));
        card_gap(ui);
    } else if cards.is_empty() && view.strip.is_empty() {
        Text::new(&tr!("compact-empty"), Font::Body, Palette::of(ui).dim).wrapped(ui);
    }
    let count = (((ui.available_width() + BETWEEN_CARDS) / (NARROWEST + BETWEEN_CARDS)) as usize).clamp(1, 4);
    let width = ui.available_width() / count as f32 - 2.0 * CARD_PADDING - BETWEEN_CARDS;
    let sized: Vec<_> = cards
        .iter()
        .map(|card| deal::Card {
            key: card.key(),
            height: card.height(page, width),
            stack: if let Card::Group(card) = card { card.stack } else { None },
        })
        .collect();
    let columns = columns(ui, page, &sized, count);
    // A card keeps its identity, and so its focus and open popovers, if it moves to another column.
    let scope = ui.scope_id();
    kit::columns(ui, count, BETWEEN_CARDS, |ui, at| {
        for &position in &columns[at] {
            ui.scope_builder(UiBuilder::new().scope_id(scope), |ui| {
                kit::if_in_view(ui, sized[position].key, sized[position].height, |ui| {
                    kit::card(ui, |ui| contents(ui, page, cards[position]))
                })
            });
            card_gap(ui);
        }
    });
}

/// Cards hold their places during play. A sheet that is being built or authored is dealt as it will next open.
fn columns(ui: &Ui, page: &Page, cards: &[deal::Card], count: usize) -> deal::Columns {
    let id = Id::unique(("card places", page.document.path(), page.view.mode, count));
    let is_in_flux = page.workspace.studio().is_some() || page.view.has_wizard || page.workspace.can_roll_again();
    if is_in_flux || !page.is_live() {
        return Places::default().deal(cards, count);
    }
    ui.data_mut(|data| data.get_temp_mut_or_default::<Places>(id).deal(cards, count))
}

fn contents(ui: &mut Ui, page: &mut Page, card: Card) {
    let title = match card {
        Card::Group(card) => card.title.clone(),
        Card::Own(card) => return own::show(ui, page, card, false),
        Card::Choices => tr!("choices"),
        Card::Clocks(_) => tr!("clocks"),
        Card::Effects => tr!("effects"),
        Card::Notes => tr!("notes"),
    };
    let mut open = true;
    kit::row_of_height(
        ui,
        18.0,
        page,
        |ui, page| open = heading(ui, page, &title, card.key(), Font::Heading),
        |ui, page| match card {
            Card::Group(card) => add_button(ui, page, card),
            Card::Clocks(_) => super::table::add_clock(ui, page),
            _ => {}
        },
    );
    if !open {
        if let Card::Group(group) = card {
            let rows = group.sections.iter().flat_map(|section| &section.rows).flat_map(rows::link_ids);
            page.unfold_for_link(ui, card.key(), rows.chain(fields::link_ids(&group.tiles)));
        }
        return;
    }
    ui.add_space(2.0);
    match card {
        Card::Group(card) => {
            fields::show(ui, page, &card.tiles);
            for choice in &card.play_choices {
                play_choice(ui, page, choice);
            }
            rows::show(ui, page, card);
            let is_on_a_row = |action: &&ActionView| {
                card.sections.iter().flat_map(|section| &section.rows).any(|row| row.offers(action))
            };
            actions::show(
                ui,
                page,
                &card.actions.iter().filter(|action| !is_on_a_row(action)).collect::<Vec<_>>(),
                card.sections.is_empty(),
            );
            if card.tiles.is_empty() && card.sections.is_empty() && card.actions.is_empty() {
                Text::new(
                    &if card.addable.is_empty() { tr!("value-none") } else { tr!("card-empty") },
                    Font::Note,
                    Palette::of(ui).dim,
                )
                .wrapped(ui);
            }
        }
        Card::Own(_) => {}
        Card::Choices => choices(ui, page),
        Card::Clocks(clocks) => super::table::clocks(ui, page, clocks),
        Card::Effects => effects(ui, page),
        Card::Notes => notes::show(ui, page),
    }
}

/// A title that folds what is under it. Gives whether that is open.
pub(super) fn heading(ui: &mut Ui, page: &mut Page, title: &str, part: &str, font: Font) -> bool {
    let colors = Palette::of(ui);
    let (key, folded) = page.fold(part);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::DisclosureTriangle, true, !folded, title));
    let lit = response.hovered() || response.has_focus();
    let drawn = Text::new(title, font, if lit { colors.text } else { colors.dim }).paint(
        ui,
        rect.with_max_x(rect.right() - 18.0),
        Align2::LEFT_CENTER,
    );
    if folded || lit {
        Text::icon(if folded { Icon::ChevronRight } else { Icon::ChevronDown }, Font::SmallIcon, colors.dim).paint(
            ui,
            rect.with_min_x(drawn.right() + 4.0),
            Align2::LEFT_CENTER,
        );
    }
    kit::focus_ring(ui, &response, BUTTON_RADIUS);
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        page.commands.push(Command::Fold(key));
    }
    !folded
}

/// Opens the catalog at the card's content, or asks first where choices fill the card too.
fn add_button(ui: &mut Ui, page: &mut Page, card: &CardView) {
    if card.addable.is_empty() && card.choices.is_empty() || page.view.mode == View::Compact {
        return;
    }
    let catalog = Browsing::Catalog(if let [only] = &card.addable[..] {
        Section::Type(only.clone())
    } else {
        Section::Everything
    });
    let icon = if card.choices.is_empty() { Icon::Plus } else { Icon::ListChecks };
    let add = Button::icon_only(icon, &tr!("card-add", name = &card.title)).quiet().small().show(ui);
    match &card.choices[..] {
        [] => page.browse(add.clicked().then_some(catalog)),
        [(only, _)] if card.addable.is_empty() => page.browse(add.clicked().then(|| Browsing::Choice(only.clone()))),
        choices => {
            let from_catalog = tr!("card-from-catalog");
            let names =
                choices.iter().map(|(_, prompt)| prompt).chain((!card.addable.is_empty()).then_some(&from_catalog));
            let picked = kit::dropdown(&add, &card.title, names.map(|name| (name.as_str(), false)), false);
            page.browse(picked.map(|at| choices.get(at).map_or(catalog, |(path, _)| Browsing::Choice(path.clone()))));
        }
    }
}

fn play_choice(ui: &mut Ui, page: &mut Page, view: &ChoiceView) {
    let colors = Palette::of(ui);
    let picked = view.picks.len();
    kit::row_of_height(
        ui,
        ROW_HEIGHT + 2.0,
        page,
        |ui, _| {
            Text::new(&view.text, Font::Body, colors.text).line(ui);
        },
        |ui, page| {
            let button = Button::new(&tr!("choice-change"))
                .icon(Icon::ListChecks)
                .named(&tr!("value-edit", name = &view.text))
                .show(ui);
            page.browse(button.clicked().then(|| Browsing::Choice(view.choice.path.clone())));
            Text::new(
                &stated_max(&view.choice).map_or(picked.to_string(), |max| format!("{picked} / {max}")),
                Font::Body,
                colors.dim,
            )
            .line(ui);
        },
    );
}

fn choices(ui: &mut Ui, page: &mut Page) {
    let colors = Palette::of(ui);
    for choice in &page.view.choices {
        Text::new(&choice.text, Font::Note, colors.dim).line(ui);
        let picks = if choice.picks.is_empty() { tr!("value-none") } else { choice.picks.join(&tr!("list-separator")) };
        let name = tr!("value-edit", name = &choice.text);
        let button = Button::new(&picks)
            .trailing(Icon::ChevronDown)
            .named(&name)
            .color(if choice.choice.open { colors.accent } else { colors.text })
            .show(ui);
        page.browse(button.clicked().then(|| Browsing::Choice(choice.choice.path.clone())));
        ui.add_space(2.0);
    }
}

fn effects(ui: &mut Ui, page: &mut Page) {
    let colors = Palette::of(ui);
    ui.spacing_mut().item_spacing.y = 1.0;
    for (position, effect) in page.view.effects.iter().enumerate() {
        ui.add_space(if position > 0 { ROW_HEIGHT / 4.0 } else { 0.0 });
        let (source, color) = if effect.suppressed {
            (tr!("effect-suppressed", name = effect.source.as_str()), colors.dim)
        } else {
            (effect.source.to_string(), colors.text)
        };
        Text::new(&source, Font::Body, color).line(ui);
        Text::new(&effect.text, Font::Note, colors.dim).struck(effect.suppressed).wrapped(ui);
    }
}
