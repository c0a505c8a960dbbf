//! The command palette: any roll, character or command, by a few letters.

use std::sync::Arc;

use egui::{Align2, Context, Frame, Id, Key, Modal, Modifiers, Ui, vec2};
use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use sheaf_core::document::Document;
use sheaf_core::features::files::FileCommand;
use sheaf_core::features::roll::RollCommand;
use sheaf_core::features::table::TableRow;
use sheaf_core::present::RollRequest;
use sheaf_core::text::{dice_in_words, tr};
use sheaf_core::typed::read_dice;
use sheaf_core::workspace::{Command, Screen, Workspace};

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};
use super::{Commands, shortcuts};

const LISTED: usize = 10;

struct Item {
    icon: Icon,
    name: String,
    note: String,
    command: Command,
}

/// What there is to find is gathered once, when it opens.
#[derive(Clone, Default)]
struct State {
    items: Option<Arc<Vec<Item>>>,
    selected: usize,
}

fn key() -> Id {
    Id::unique("palette")
}

pub fn open(ctx: &Context) {
    ctx.data_mut(|data| {
        data.insert_temp(key(), State::default());
        data.remove::<String>(key().with("query"));
    });
    ctx.request_repaint();
}

fn gather(ctx: &Context, workspace: &Workspace) -> Vec<Item> {
    let roll = |request: RollRequest, roller: &Document| Item {
        icon: Icon::Dices,
        name: request.title.clone(),
        note: roller.name(),
        command: RollCommand::Start(roller.id(), request, None).into(),
    };
    let mut items = Vec::new();
    if let Some(shown) = workspace.current().filter(|_| workspace.screen() == Screen::Sheet) {
        items.extend(shown.view().rolls(shown.evaluation()).into_iter().map(|request| roll(request, shown)));
        for (_, member) in workspace.seated().filter(|_| shown.table().is_some()) {
            items.extend(TableRow::of(member).rolls.iter().map(|request| roll(request.clone(), member)));
        }
    }
    let files = workspace
        .listed()
        .iter()
        .map(|own| (Icon::User, own))
        .chain(workspace.tables().iter().map(|own| (Icon::Swords, own)));
    items.extend(files.map(|(icon, own)| {
        let note = if own.kind == sheaf_core::store::Kind::Table { String::new() } else { own.line.clone() };
        Item { icon, name: own.name.clone(), note, command: FileCommand::Open(own.path.clone()).into() }
    }));
    items.extend(workspace.open_files().map(|own| Item {
        icon: Icon::File,
        name: own.name(),
        note: String::new(),
        command: Command::ShowDocument(own.id()),
    }));
    for entry in shortcuts::entries(ctx, workspace) {
        let name = (entry.label)();
        let note = entry.shortcut(ctx).unwrap_or_default();
        items.extend(entry.command.map(|command| Item { icon: entry.icon, name, note, command }));
    }
    items
}

/// The best first, and of those that fit alike the shortest.
fn found<'a>(items: &'a [Item], query: &str) -> Vec<&'a Item> {
    let pattern = Pattern::new(query, CaseMatching::Ignore, Normalization::Smart, AtomKind::Fuzzy);
    let mut matcher = Matcher::new(Config::DEFAULT);
    let mut score = |text: &str| pattern.score(Utf32Str::new(text, &mut Vec::new()), &mut matcher);
    let mut scored: Vec<_> = items
        .iter()
        .filter_map(|item| {
            Some((
                score(&item.name)
                    .map(|own| own * 2)
                    .or_else(|| score(&format!("{} {}", item.note, item.name)).filter(|_| query.contains(' ')))?,
                item,
            ))
        })
        .collect();
    scored.sort_by_key(|(score, item)| {
        (
            std::cmp::Reverse(*score),
            if query.is_empty() { usize::from(item.icon.unicode() == Icon::Dices.unicode()) } else { item.name.len() },
        )
    });
    scored.into_iter().map(|(_, item)| item).take(LISTED).collect()
}

pub fn show(ui: &Ui, workspace: &Workspace, commands: &mut Commands) {
    if workspace.question().is_none() && ui.input_mut(|input| input.consume_shortcut(&shortcuts::PALETTE)) {
        open(ui.ctx());
    }
    let Some(mut state) = ui.data(|data| data.get_temp::<State>(key())) else { return };
    let items = state.items.get_or_insert_with(|| Arc::new(gather(ui.ctx(), workspace))).clone();
    let area = Modal::default_area(key()).anchor(Align2::CENTER_TOP, vec2(0.0, 56.0));
    let before = commands.len();
    let shown = Modal::new(key()).area(area).frame(Frame::popup(ui.style())).show(ui.ctx(), |ui| {
        ui.set_width((ui.ctx().content_rect().width() - 80.0).min(560.0));
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let (entry, query) =
            kit::search_box(ui, key().with("query"), Icon::Search, &tr!("palette"), &tr!("palette-hint"));
        entry.request_focus();
        let dice = read_dice(&query).ok().filter(|dice| dice.terms().next().is_some() && workspace.current().is_some());
        let dice = dice.map(|dice| Item {
            icon: Icon::Dices,
            name: tr!("roll-named", name = dice_in_words(&dice)),
            note: String::new(),
            command: RollCommand::Throw(query.clone()).into(),
        });
        let listed: Vec<&Item> = dice.iter().chain(found(&items, query.trim())).collect();
        let moved = if entry.changed() {
            0
        } else {
            state.selected + listed.len() + usize::from(down) - usize::from(up && !listed.is_empty())
        };
        state.selected = moved % listed.len().max(1);
        ui.add_space(GAP / 2.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        if listed.is_empty() {
            Text::new(&tr!("filter-none"), Font::Body, Palette::of(ui).dim).wrapped(ui);
        }
        for (position, item) in listed.into_iter().enumerate() {
            let is_selected = position == state.selected;
            let line = Button::line(&item.name)
                .icon(item.icon)
                .hint(Some(&item.note))
                .on(is_selected)
                .lit(is_selected)
                .show(ui);
            kit::describe(&line, &item.note);
            if line.clicked() || enter && is_selected {
                commands.push(item.command.clone());
            }
        }
    });
    let closes = shown.should_close() || commands.len() > before;
    ui.data_mut(|data| if closes { data.remove::<State>(key()) } else { *data.get_temp_mut_or_default(key()) = state });
}
