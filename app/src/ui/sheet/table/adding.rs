//! Finding members for a table: in the library, among stat blocks, at random, or by name alone.

use egui::{Id, ScrollArea, Ui};
use sheaf_core::document::TableEdit;
use sheaf_core::features::library::{LibraryCommand, Search, Summary};
use sheaf_core::features::new_character::{NPC_COUNTS, NewCommand, Selection};
use sheaf_core::features::table::{Newcomers, TableCommand};
use sheaf_core::store::{Kind, Member, Table};
use sheaf_core::text::tr;
use sheaf_core::workspace::Command;

use crate::ui::browse::header;
use crate::ui::browse::list::{Click, List};
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::sheet::Page;
use crate::ui::theme::{Font, GAP, Palette};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Library,
    StatBlocks,
    Random,
    Name,
}

fn key() -> Id {
    Id::unique("adding members")
}

pub(super) fn button(ui: &mut Ui, button: Button) {
    if button.icon(Icon::Plus).show(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(key(), Source::Library));
    }
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, table: &Table) {
    let Some(mut source) = ui.data(|data| data.get_temp::<Source>(key())) else { return };
    let mut is_done = false;
    is_done |= kit::large_modal(ui, key(), |ui| {
        header(ui, &tr!("adding-title", count = table.members.len()), "", |ui| {
            is_done = Button::new(&tr!("choice-done")).icon(Icon::Check).show(ui).clicked();
        });
        let sources = [
            (Source::Library, tr!("library")),
            (Source::StatBlocks, tr!("adding-stat-blocks")),
            (Source::Random, tr!("new-random")),
            (Source::Name, tr!("adding-name")),
        ];
        let shown = source;
        let tabs = |ui: &mut Ui, _: &mut Page| source = kit::segmented(ui, &sources, shown).unwrap_or(shown);
        kit::row_of_height(ui, 30.0, page, tabs, |ui, page| {
            if matches!(shown, Source::StatBlocks | Source::Random) {
                game(ui, page);
            }
        });
        page.act((shown == Source::Library && source != shown).then_some(TableCommand::SelectGame));
        ui.add_space(GAP);
        match shown {
            Source::Library => library(ui, page, table),
            Source::StatBlocks => stat_blocks(ui, page),
            Source::Random => random(ui, page),
            Source::Name => name(ui, page),
        }
    });
    ui.data_mut(|data| {
        if is_done {
            data.remove::<Source>(key())
        } else {
            data.insert_temp(key(), source);
        }
    });
}

fn game(ui: &mut Ui, page: &mut Page) {
    let games = &page.workspace.starting().games;
    let label = tr!("new-game");
    let chosen = games.iter().find(|game| game.is_chosen).map_or("", |game| &game.name);
    let button = Button::new(chosen).trailing(Icon::ChevronDown).named(&format!("{label} {chosen}")).show(ui);
    let picked = kit::dropdown(&button, &label, games.iter().map(|game| (game.name.as_str(), game.is_chosen)), false);
    page.send(
        picked.map(|at| NewCommand::Select(Selection { game: Some(games[at].id.clone()), ..Selection::default() })),
    );
}

fn counts(ui: &mut Ui, page: &mut Page, name: &str, newcomers: &Newcomers) {
    kit::chip_line(ui, |ui| {
        for count in NPC_COUNTS {
            let label = format!("+{count}");
            let spoken = tr!("adding-count", count = count, name = name);
            let button = Button::new(&label).named(&spoken);
            let clicked = if count == 1 { button.primary() } else { button }.show(ui).clicked();
            page.act(clicked.then(|| TableCommand::AddNpcs(count, newcomers.clone())));
        }
    });
}

fn hint(ui: &mut Ui, text: &str) {
    Text::new(text, Font::Body, Palette::of(ui).dim).wrapped(ui);
}

fn stat_blocks(ui: &mut Ui, page: &mut Page) {
    let Some(listing) = page.workspace.starting().stat_blocks() else { return hint(ui, &tr!("adding-no-stat-blocks")) };
    let block = |offering: &sheaf_core::features::catalog::Offering| {
        Newcomers::StatBlock(offering.value.as_id().unwrap_or_default())
    };
    let list = List { listing, name: &tr!("adding-stat-blocks"), picks: false, bends_rules: false };
    if let Some(Click::Pick(offering)) =
        list.show(ui, |ui, offering| counts(ui, page, &offering.name, &block(offering)))
    {
        page.act(Some(TableCommand::AddNpcs(1, block(offering))));
    }
}

fn random(ui: &mut Ui, page: &mut Page) {
    let colors = Palette::of(ui);
    let starting = page.workspace.starting();
    if starting.random_starts().next().is_none() {
        hint(ui, &tr!("new-random-none"));
    }
    ScrollArea::vertical().show(ui, |ui| {
        for start in starting.random_starts() {
            kit::card(ui, |ui| {
                Text::new(&start.name, Font::Strong, colors.text).line(ui);
                kit::markdown(ui, &start.note, Font::Note, colors.dim);
                counts(ui, page, &start.name, &Newcomers::Random(start.id.clone()));
            });
            ui.add_space(GAP / 2.0);
        }
    });
}

fn library(ui: &mut Ui, page: &mut Page, table: &Table) {
    let colors = Palette::of(ui);
    let label = tr!("filter-of", name = tr!("library"));
    let mut search = Search::new(&kit::search_box(ui, key().with("filter"), Icon::Search, &label, &tr!("filter")).1);
    let matches = |summary: &&Summary| {
        summary.id.is_some() && search.as_mut().is_none_or(|search| search.matches(&summary.words()))
    };
    let mut listed: Vec<&Summary> = page.workspace.listed().iter().filter(matches).collect();
    listed.sort_by_key(|summary| (summary.kind == Kind::Template, !summary.folder.is_empty()));
    ui.add_space(GAP);
    if listed.is_empty() {
        hint(ui, &if page.workspace.listed().is_empty() { tr!("adding-no-characters") } else { tr!("filter-none") });
    }
    let open = page.workspace.open_files().filter(|document| document.table().is_none());
    for document in open {
        let label = tr!("adding-open-file", name = document.name());
        if let Some(path) = document.path()
            && Button::new(&label).icon(Icon::FolderInput).show(ui).clicked()
        {
            page.commands.push(LibraryCommand::Add(path.into()).into());
            page.commands.push(Command::ShowDocument(page.id()));
        }
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, 40.0, listed.len(), |ui, rows| {
        for summary in &listed[rows] {
            let words = |ui: &mut Ui, _: &mut Page| {
                let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(32.0), egui::Sense::hover());
                kit::avatar(
                    ui,
                    rect,
                    &summary.name,
                    summary.id.as_deref().unwrap_or_default(),
                    summary.portrait.as_ref(),
                );
                let line = [&summary.line, &summary.folder]
                    .into_iter()
                    .filter(|part| !part.is_empty())
                    .fold(String::new(), |line, part| line + "   " + part);
                Text::new(&summary.name, Font::Strong, colors.text).then(&line, Font::Note, colors.dim).line(ui);
            };
            kit::row_of_height(ui, 40.0, page, words, |ui, page| {
                ui.add_space(GAP * 2.0);
                ui.push_id(&summary.path, |ui| joining(ui, page, table, summary));
            });
        }
    });
}

/// A character joins as itself, and a template as copies.
fn joining(ui: &mut Ui, page: &mut Page, table: &Table, summary: &Summary) {
    let name = &summary.name;
    if summary.kind == Kind::Template {
        let label = tr!("npcs-add");
        let counts = NPC_COUNTS.map(|count| tr!("npcs-count", count = count));
        let button = Button::new(&label).named(&format!("{label} ({name})")).show(ui);
        let picked = kit::dropdown(&button, &label, counts.iter().map(|count| (count.as_str(), false)), false);
        return page.act(
            picked.map(|at| TableCommand::AddNpcs(NPC_COUNTS[at], Newcomers::CopiesOf(summary.path.clone().into()))),
        );
    }
    let seated = table.members.iter().find(|member| member.character == summary.id);
    let spoken = tr!("adding-seat", name = name);
    let (label, icon) =
        if seated.is_some() { (tr!("adding-seated"), Icon::Check) } else { (tr!("adding-add"), Icon::Plus) };
    let button = Button::new(&label).icon(icon).named(&spoken).on(seated.is_some());
    if if seated.is_some() { button.color(Palette::of(ui).good) } else { button }.show(ui).clicked() {
        page.act(Some(match seated {
            Some(member) => TableEdit::Remove(vec![member.id.clone()]),
            None => TableEdit::Add(vec![Member::of_library(summary.id.clone().unwrap_or_default(), name.clone())]),
        }));
    }
}

fn name(ui: &mut Ui, page: &mut Page) {
    hint(ui, &tr!("adding-name-note"));
    ui.add_space(GAP);
    let id = key().with("name");
    let label = tr!("adding-name-box");
    let (response, typed) = kit::search_box(ui, id, Icon::UserPlus, &label, &label);
    ui.add_space(GAP / 2.0);
    let clicked = Button::new(&tr!("adding-add")).primary().show(ui).clicked();
    let is_asked = clicked || kit::entered(&response);
    if is_asked && typed.trim().is_empty() {
        page.send(Some(Command::ShowError(tr!("homebrew-lacks", list = tr!("name")))));
        response.request_focus();
    } else if is_asked {
        page.act(Some(TableEdit::Add(vec![Member::named(typed.trim().into())])));
        ui.data_mut(|data| data.remove::<String>(id));
        response.request_focus();
    }
}
