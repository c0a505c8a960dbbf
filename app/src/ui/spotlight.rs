//! A link leaves the ID of what it leads to here, and that part of the sheet answers when it is next drawn.

use egui::Ui;
use sheaf_engine::Id;

fn key() -> egui::Id {
    egui::Id::unique("spotlight")
}

/// An entry, an item or a field.
pub fn ask_for(ui: &Ui, id: &Id) {
    let pass = ui.ctx().cumulative_pass_nr();
    ui.data_mut(|data| data.insert_temp(key(), (id.clone(), pass)));
    ui.ctx().request_repaint();
}

/// Whether a link has asked for one of these. It answers once, and not before the click's own commands have run.
pub fn is_wanted<'a>(ui: &Ui, mut ids: impl Iterator<Item = &'a Id>) -> bool {
    let (wanted, now) = (ui.data(|data| data.get_temp::<(Id, u64)>(key())), ui.ctx().cumulative_pass_nr());
    let found = wanted.is_some_and(|(wanted, pass)| pass < now && ids.any(|id| *id == wanted));
    if found {
        ui.data_mut(|data| data.remove::<(Id, u64)>(key()));
    }
    found
}

/// Whether a link has just asked. One that nothing answers is given up on.
pub fn is_pending(ui: &Ui) -> bool {
    let asked = ui.data(|data| data.get_temp::<(Id, u64)>(key()));
    asked.is_some_and(|(_, pass)| ui.ctx().cumulative_pass_nr() < pass + 4)
}
