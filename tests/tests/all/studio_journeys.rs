//! The pack studio, through the real UI and a real folder.

use std::path::Path;

use sheaf_test_support::read;

use crate::support::{edit, write};
use crate::window::Window;

impl Window {
    fn in_studio(&mut self, button: &str, folder: &Path) {
        self.will_choose(folder);
        self.click_each(&["Packs", button]);
    }
}

#[test]
fn an_author_edits_breaks_mends_and_builds_a_pack() {
    let mut window = Window::new();
    let pack = window.path("my-game");
    window.in_studio("New pack…", &pack);
    window.sees("Watching · no problems");
    window.focus("Strain");
    window.press(egui::Key::ArrowRight);

    edit(&pack.join("rules/core.yaml"), "4 + traits.grit", "4 + traits.gritt");
    window.until_it_sees("No field named traits.gritt. Did you mean traits.grit?");
    for text in
        ["Showing the last version that loaded", "Supply 4", "10 |     formula: 4 + traits.gritt", "core.yaml:10:18"]
    {
        window.sees(text);
    }
    assert!(!window.has("Build release…"));

    // As editors do that write a new file and rename it, and then as those that replace the whole folder.
    let (core, spare) = (pack.join("rules/core.yaml"), pack.join("rules/core.yaml~"));
    write(&spare, std::fs::read_to_string(&core).unwrap().replace("4 + traits.gritt", "7 + strain"));
    std::fs::rename(&spare, &core).unwrap();
    window.until_it_sees("Supply 8");
    std::fs::rename(&pack, window.path("old")).unwrap();
    crate::support::starter(window.folder.path());
    window.until_it_sees("Supply 4");
    edit(&core, "4 + traits.grit", "20 + strain");
    window.until_it_sees("Supply 21");

    window.click_each(&[
        "Sample",
        "Wizard: Wanderer",
        "Next",
        "Grit: 3",
        "Wits: 2",
        "Heart: 1",
        "Next",
        "Satchel",
        "Next",
        "Create character",
    ]);
    window.sees("Supply 22");
    window.type_in("Try a formula", "traits.grit * 2 + 1d6");
    window.sees("= 1d6 + 6 dice");
    window.will_choose(&window.path("out.json"));
    window.click("Build release…");
    assert_eq!(read(&window.path("out.json"))["rules"]["fields"]["supply"]["formula"], "20 + strain");
    window.wait_for_saves();
    assert_eq!(window.workspace().library().files().unwrap().len(), 0, "the sample never reaches the library");
}

#[test]
fn the_inspector_says_why_a_field_is_there_or_is_not() {
    let mut window = Window::new();
    let pack = crate::support::starter(window.folder.path());
    edit(&pack.join("rules/display.yaml"), "luck: { groups", "luck: { showWhen: strain > 2, groups");
    write(&pack.join("i18n/de.yaml"), "fields.supply.name: Vorrat");
    window.in_studio("Open a pack’s folder…", &pack);
    window.click("Grit 0");
    for text in [
        "my-game:traits.grit",
        "integer, input",
        "traits (by query)",
        "primary, from its group",
        "trait-test",
        "core.yaml:10:14",
        "core.yaml:3:3",
    ] {
        window.sees(text);
    }
    window.click_each(&["Find a field…", "luck"]);
    window.sees("Not shown: its showWhen is false: strain > 2");
    window.click_each(&["Find a field…", "strain", "Compact"]);
    window.sees("the Compact view has only primary values");
    window.click_each(&["Play", "More", "Deutsch"]);
    window.sees("Vorrat 4");
    assert_eq!(window.workspace().settings().language, None);
}

#[test]
fn an_add_on_to_5e_is_previewed_on_a_copy_of_a_real_character() {
    let mut window = Window::playing("Dagna", &[]);
    let pack = window.path("grim-roads");
    let before = window.document().file().clone();
    write(
        &pack.join("pack.yaml"),
        "{ id: grim-roads, version: 0.1.0, specVersion: 0.1.0, license: CC0-1.0, defaultLanguage: en, dependencies: { 5e-srd-5.1: ^0.1.0 } }",
    );
    write(
        &pack.join("rules/dread.yaml"),
        "fields: { resolve: { type: integer, formula: 10 + abilities.con.mod } }\ndisplay: { fields: { resolve: { groups: [summary] } } }",
    );
    write(&pack.join("i18n/en.yaml"), "pack.name: Grim roads\nfields.resolve.name: Resolve");
    window.in_studio("Open a pack’s folder…", &pack);
    window.click("Sample");
    window.pick_by_typing("Copy of Dagna");
    window.sees("Resolve 13");
    window.click("Roll Damage");
    edit(&pack.join("rules/dread.yaml"), "10 + abilities.con.mod", "hp.current");
    window.until_it_sees("Resolve 40");
    window.click_each(&["More", "Install this pack"]);
    window.show("Dagna");
    assert_eq!(*window.document().file(), before);
    window.click_each(&["More", "Add-on packs…", "Grim roads 0.1.0", "Close"]);
    window.sees("Resolve 41");
}

#[test]
fn a_built_in_pack_and_a_characters_homebrew_become_packs() {
    let mut window = Window::creating("Mothership");
    window.click_each(&["Random", "Packs", "Copy a built-in pack…"]);
    window.will_choose(&window.path("Deep Space"));
    window.click("Mothership");
    window.sees("Watching · no problems");
    assert_eq!(read(&window.path("Deep Space/pack.yaml"))["id"], "deep-space");

    let mut window = Window::playing("Wren", &[]);
    let items = sheaf_core::store::Homebrew::of(&window.document().file().character).ids().count();
    window.in_studio("Turn the homebrew of Wren into a pack…", &window.path("wrens-things"));
    let checked = &window.workspace().studio().unwrap().checked;
    assert!(items > 0 && checked.is_fit(), "{:#?}", checked.findings);
    assert_eq!(
        checked.game.as_ref().unwrap().ruleset.content.keys().filter(|id| id.pack() == Some("wrens-things")).count(),
        items
    );
}
