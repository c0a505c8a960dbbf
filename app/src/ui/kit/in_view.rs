//! Leaving out the parts of a long page that nobody can see.

use egui::{Event, Key, Rect, Ui, UiBuilder, vec2};

use crate::ui::spotlight;

/// What a part was like when it was last drawn.
#[derive(Clone, Copy)]
struct Seen {
    height: f32,
    has_focus: bool,
}

/// A screen reader, the Tab key and a link can all reach what is out of view.
fn needs_everything(ui: &Ui) -> bool {
    let is_tab = |event: &Event| matches!(event, Event::Key { key: Key::Tab, .. });
    ui.ctx().has_accesskit_node(egui::accesskit_root_id())
        || ui.input(|input| input.events.iter().any(is_tab))
        || spotlight::is_pending(ui)
}

/// Draws a part under an ID of its own, or only leaves room for it: as much as it last took, else `guess`.
pub fn if_in_view(
    ui: &mut Ui,
    salt: impl std::hash::Hash + std::fmt::Debug,
    guess: f32,
    contents: impl FnOnce(&mut Ui),
) {
    let id = ui.scope_id().with(salt);
    let seen = ui.data(|data| data.get_temp(id)).unwrap_or(Seen { height: guess, has_focus: false });
    let room = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), seen.height));
    if !ui.clip_rect().intersects(room) && !seen.has_focus && !needs_everything(ui) {
        ui.allocate_space(room.size());
        return;
    }
    let drawn = ui.scope_builder(UiBuilder::new().scope_id(id), contents).response.rect;
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let has_focus = focused.is_some_and(|focused| focused.rect.intersects(drawn));
    ui.data_mut(|data| data.insert_temp(id, Seen { height: drawn.height(), has_focus }));
}
