//! The members that are marked as targets, and changing them together.

use egui::Ui;
use sheaf_engine::model::{Aim, Change};

use crate::document::tables::{PoolMove, TableCommand, TableEdit};
use crate::document::{Command, Document, Edit};
use crate::text::tr;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::sheet::Page;
use crate::ui::theme::{Font, Palette};

/// A box that moves each character's pool by what is typed. Without a sign, an amount does harm.
pub(super) fn pool_box(ui: &mut Ui, page: &mut Page, documents: &[&Document], whose: &str) {
    let Some((pool, short)) = documents.iter().find_map(|document| document.brief().pool_name()) else { return };
    let hint = if short.chars().count() <= 4 { format!("± {short}") } else { "±".into() };
    let (response, typed) = kit::prompt_box(ui, &tr!("pool-change", pool = pool, name = whose), &hint, 52.0);
    response.on_hover_text(tr!("pool-change-hint"));
    let Some(text) = typed.filter(|text| !text.is_empty()) else { return };
    let paths = documents.iter().map(|document| document.path().into()).collect();
    page.send(Some(match kit::read_number(&text) {
        None => Command::Complain(tr!("pool-not-a-number", text = text)),
        Some(amount) if amount < 0.0 || text.starts_with('+') => TableCommand::Move(paths, PoolMove::By(amount)).into(),
        Some(amount) => TableCommand::Move(paths, PoolMove::Harm(amount)).into(),
    }));
}

/// Puts an effect on those of the characters whose game has it. If all of them have it on, takes it off.
pub(super) fn effect_button(ui: &mut Ui, page: &mut Page, documents: &[&Document], name: &str) {
    let Some(first) = documents.iter().find(|document| document.brief().view.can_apply) else { return };
    let button = Button::new(&tr!("effect-add")).icon(Icon::Plus).named(name).show(ui);
    kit::popover(&button, 280.0, |ui| {
        let options = first.brief().view.applicable(first.evaluation());
        let source = |at: usize| match &options[at].edit {
            Some(Edit::Changes(changes)) if let [Change::ApplyEffect { source, .. }] = &changes[..] => Some(source),
            _ => None,
        };
        let entries = |document: &Document, at: usize| -> Vec<_> {
            let applied = document.file().character.applied.iter();
            applied.filter(|entry| Some(&entry.source) == source(at)).map(|entry| entry.id.clone()).collect()
        };
        let is_on_all = |at: usize| documents.iter().all(|document| !entries(document, at).is_empty());
        let choices = options.iter().enumerate().map(|(at, option)| kit::Choice {
            name: &option.name,
            note: option.note.as_deref(),
            description: &option.description,
            picked: is_on_all(at),
        });
        let Some(at) = kit::picker(ui, &tr!("effects"), &choices.collect::<Vec<_>>(), button.clicked()) else { return };
        let batch = |document: &&Document| {
            let source =
                source(at).filter(|source| document.evaluation().rules().content.contains_key(*source))?.clone();
            let changes = match entries(document, at) {
                held if is_on_all(at) => {
                    held.into_iter().map(|id| Change::RemoveEffect { aim: Aim::Effect { id } }).collect()
                }
                held if held.is_empty() => vec![Change::ApplyEffect { id: None, source, active: None, state: None }],
                _ => return None,
            };
            Some((document.path().into(), changes))
        };
        page.send(Some(TableCommand::Change(documents.iter().filter_map(batch).collect())));
        ui.close();
    });
}

pub(super) fn bar(ui: &mut Ui, page: &mut Page) {
    let (colors, workspace) = (Palette::of(ui), page.workspace);
    let marked = &workspace.seating().marked;
    let documents: Vec<&Document> =
        workspace.seated().filter(|(member, _)| marked.contains(&member.id)).map(|(_, own)| own).collect();
    let count = |ui: &mut Ui, _: &mut Page| {
        let text = Text::new(&tr!("marked", count = marked.len()), Font::Strong, colors.bad);
        text.then(&format!("  {}", tr!("marked-hint")), Font::Note, colors.dim).line(ui);
    };
    kit::row_of_height(ui, 30.0, page, count, |ui, page| {
        let clear = Button::icon_only(Icon::X, &tr!("marked-clear")).quiet().show(ui);
        page.send(clear.clicked().then(|| TableCommand::Mark(Vec::new())));
        let remove = Button::icon_only(Icon::Trash2, &tr!("marked-remove")).show(ui);
        page.send(remove.clicked().then(|| TableEdit::Remove(marked.clone())));
        effect_button(ui, page, &documents, &tr!("marked-effect"));
        pool_box(ui, page, &documents, &tr!("marked-all"));
    });
}
