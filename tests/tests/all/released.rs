//! What earlier releases stored opens whole.

use std::path::Path;
use std::rc::Rc;

use sheaf_core::document::Document;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::{CharacterFile, Home, Paper, Settings, Theme};
use sheaf_engine::Json;
use sheaf_test_support::{entries, project, read};

use crate::games::assert_clean;
use crate::support::write;
use crate::window::Window;

/// Whether some JSON has all that an earlier form of it had.
fn holds(now: &Json, earlier: &Json) -> bool {
    match earlier {
        Json::Object(entries) => entries.iter().all(|(key, value)| holds(&now[key], value)),
        _ => now == earlier,
    }
}

#[test]
fn characters_saved_by_a_release_open_whole() {
    let registry = PackRegistry::new(Vec::new());
    let others = ["ines-okafor", "low-water-company", "marisol-teague", "mother-skarn"];
    for name in ["dagna-flintmere", "oren-ashgrove", "wren"].into_iter().chain(others) {
        let path = project(&format!("tests/fixtures/released/0.1/{name}.yaml"));
        let document = Document::open(&path, &registry).unwrap();
        assert_clean(document.evaluation(), name);
        assert_eq!(CharacterFile::read(&path).unwrap().0.to_json(), read(&path));
        // An upgrade may add to the saved state, and takes nothing from these.
        let (saved, played) = (read(&path), document.file().to_json());
        for (key, value) in
            saved.as_object().unwrap().iter().filter(|(key, _)| !["specVersion", "packs"].contains(&key.as_str()))
        {
            assert!(holds(&played[key], value), "{name}: {key}: {}", played[key]);
        }
    }
}

/// The fixture has `HOME` where the release wrote its own folder's path.
fn copy(from: &Path, to: &Path, home: &Path) {
    if from.is_dir() {
        return entries(from).iter().for_each(|entry| copy(entry, &to.join(entry.file_name().unwrap()), home));
    }
    let home = serde_json::to_string(home).unwrap();
    write(to, std::fs::read_to_string(from).unwrap().replace("\"HOME", home.trim_end_matches('"')));
}

#[test]
fn a_whole_data_folder_of_release_0_1_opens() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let home = folder.path().join("home");
    copy(&project("tests/fixtures/released/0.1/home"), &home, &home);
    let files = entries(&home.join("characters"));
    assert_eq!(files.len(), 4);
    for path in files {
        assert_eq!(CharacterFile::read(&path).unwrap().0.to_json(), read(&path));
    }
    let settings = Settings::load(&Home::at(&home)).unwrap();
    assert_eq!((settings.theme, settings.paper, settings.strict), (Theme::Light, Some(Paper::Letter), true));
    assert_eq!(settings.window.map(|size| (size.width, size.height)), Some((1200.0, 800.0)));

    let mut window = Window::start(folder, Theme::Dark, |_| {});
    window.sees("Unsaved changes were recovered for Wren.");
    assert_eq!(window.value("stress.current"), "5");
    window.click_each(&["More", "History…"]);
    window.sees("Stress 5 → 4");
    window.press(egui::Key::Escape);

    window.click("Table 1");
    for text in ["Round 1 · 4 in play", "Details of Goblin, whose turn it is", "4 / 7", "Thick smoke"] {
        window.sees(text);
    }
    window.sees("Goblin · 3 + Scimitar 2");
    let table = window.workspace().table().unwrap().table().unwrap();
    assert_eq!((table.members[3].name.as_str(), table.members[3].note.as_str()), ("The fire", "Spreads each round"));
    let clock = &table.clocks[0];
    assert_eq!((clock.name.as_str(), clock.filled, clock.segments), ("Alarm raised", 2, 6));

    window.show("Ansa");
    assert_eq!((window.value("luck").as_str(), window.document().game().pins()[0].id.as_str()), ("3", "my-game"));
    window.click_each(&["Settings", "Restore from the bin…", "Mother Skarn"]);
    assert_eq!(window.workspace().listed().len(), 4);
}
