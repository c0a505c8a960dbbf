//! Picture snapshots of the invented game's sheet.

use std::rc::Rc;

use sheaf::document::Command;
use sheaf::store::Theme;
use sheaf_engine::layout::View;

use crate::support::project;
use crate::window::Window;

#[test]
fn the_lantern_sheet_looks_as_it_did() {
    let mut results = egui_kittest::SnapshotResults::new();
    for (name, theme, view, size) in [
        ("play-dark", Theme::Dark, View::Play, [1440.0, 1400.0]),
        ("edit-light", Theme::Light, View::Edit, [1440.0, 1700.0]),
        ("compact-narrow", Theme::Dark, View::Compact, [640.0, 480.0]),
    ] {
        let mut window = Window::start(Rc::new(tempfile::tempdir().unwrap()), theme, |workspace| {
            workspace.open(&project("tests/fixtures/lantern-keeper.yaml"));
            workspace.perform(Command::SetView(view));
        });
        window.harness.set_size(size.into());
        window.settle();
        results.add(window.harness.try_snapshot(format!("lantern-{name}")));
    }
}
