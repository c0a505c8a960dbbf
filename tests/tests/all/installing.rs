//! Installing packs and upgrading characters, through the real UI.

use std::path::{Path, PathBuf};

use serde_json::json;
use sheaf_core::packs::release;
use sheaf_core::store::CharacterFile;
use sheaf_test_support::{read, release as inline_release};
use sheaf_tests::sheaf;

use crate::support::{arg, edit, starter, write};
use crate::window::Window;

pub fn archive(file: &Path, entries: &[(&str, &[u8])]) {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, *bytes).unwrap();
    }
    write(file, tar.into_inner().unwrap().finish().unwrap());
}

/// As npm packs one: the text apart from the release.
fn npm_package(pack: &Path, file: &Path) {
    let mut release = release::read(pack).unwrap().release;
    let text = release.as_object_mut().unwrap().shift_remove("i18n").unwrap()["en"].to_string();
    let release = release.to_string();
    archive(
        file,
        &[
            ("package/package.json", b"{}"),
            ("package/dist/release.json", release.as_bytes()),
            ("package/dist/i18n/en.json", text.as_bytes()),
            ("package/dist/i18n/en.js", b"export default"),
        ],
    );
}

fn next_version(pack: &Path) {
    edit(&pack.join("pack.yaml"), "version: 0.1.0", "version: 0.2.0");
    edit(&pack.join("rules/core.yaml"), "4 + traits.grit", "6 + traits.grit");
    for file in ["rules/core.yaml", "rules/display.yaml"] {
        edit(&pack.join(file), "luck: {", "fortune: {");
    }
    edit(&pack.join("i18n/en.yaml"), "fields.luck.name: Luck", "fields.fortune.name: Fortune");
    write(
        &pack.join("upgrades/0.1.0-to-0.2.0.yaml"),
        "{ pack: my-game, from: 0.1.0, to: 0.2.0, steps: [{ op: renameField, from: luck, to: fortune }] }",
    );
}

fn character(window: &Window) -> PathBuf {
    let path = window.workspace().library().folder().join("ansa.json");
    write(&path, json!({ "specVersion": "0.1.0", "id": "ansa", "packs": [{ "id": "my-game", "version": "0.1.0" }], "values": { "my-game:luck": 3 } }).to_string());
    path
}

#[test]
fn versions_are_installed_side_by_side_and_an_upgrade_is_offered() {
    let mut window = Window::new();
    let pack = starter(window.folder.path());
    let package = window.path("my-game-0.2.0.tgz");
    let path = character(&window);
    window.drop_file(&pack);
    next_version(&pack);
    npm_package(&pack, &package);
    window.will_choose(&package);
    window.click_each(&["Packs", "Install a pack…", "From a release or .tgz file…"]);
    for text in ["Version 0.1.0 · CC0-1.0", "Version 0.2.0 · CC0-1.0", "Installed from ", "Built in"] {
        window.sees(text);
    }
    let old = std::fs::read(&path).unwrap();
    let mut window = window.restart();
    window.sees("Supply 4");
    window.click("See the upgrade…");
    window.sees("Supply 4 → 6");
    window.sees("Luck is now Fortune.");
    window.wait_for_saves();
    assert_eq!(std::fs::read(&path).unwrap(), old, "nothing happens unasked");
    window.click("Upgrade");
    window.wait_for_saves();
    assert_eq!(
        (&read(&path)["packs"][0]["version"], &read(&path)["values"]),
        (&json!("0.2.0"), &json!({ "my-game:fortune": 3 }))
    );
    let versions = window.workspace().library().versions(&path).list();
    assert!(versions[1].is_landmark && std::fs::read(&versions[1].path).unwrap() == old);
    window.click("Undo");
    assert_eq!(window.document().file().character.packs[0].version, "0.1.0");
    window.sees("Supply 4");
}

#[test]
fn a_character_without_its_pack_is_explained_and_untouched() {
    let window = Window::new();
    let pack = starter(window.folder.path());
    let path = character(&window);
    let old = std::fs::read(&path).unwrap();
    let mut window = window.restart();
    window.sees("This character needs the pack “my-game”");
    window.type_in("Name", "Changed");
    window.sees("can’t be changed until its pack is here");
    next_version(&pack);
    window.drop_file(&pack);
    window.sees("This character needs My game 0.1.0, and Sheaf has 0.2.0.");
    window.does_not_see("Supply");
    window.click("View it with 0.2.0");
    window.sees("Supply 6");
    window.focus("Strain");
    window.press(egui::Key::ArrowRight);
    window.wait_for_saves();
    assert_eq!(std::fs::read(&path).unwrap(), old);
    window.click_each(&["See the upgrade…", "Upgrade"]);
    assert_eq!(window.value("fortune"), "3");
}

#[test]
fn a_pack_that_cannot_work_is_refused_in_plain_words() {
    let mut window = Window::new();
    let file = window.path("pack.json");
    let mut newer = inline_release("t", &[], "{}");
    newer["manifest"]["specVersion"] = "0.4.0".into();
    for (release, words) in [
        (newer, "t needs version 0.4.0 of the format"),
        (inline_release("t", &["other"], "{}"), "t needs the pack other ^0.1.0"),
    ] {
        write(&file, release.to_string());
        window.drop_file(&file);
        window.sees(words);
    }
    write(&file, inline_release("../../t", &[], "{}").to_string());
    window.drop_file(&file);
    window.sees("expected an ID like my-game");
    archive(&file, &[("package/readme.md", b"hello")]);
    window.drop_file(&file);
    window.sees("has no package/dist/release.json");
    assert!(!window.path("home/packs").exists());
}

#[test]
fn add_ons_show_their_conflicts_and_a_built_in_pack_is_replaced_only_after_a_report() {
    let mut window = Window::playing("Dagna", &[]);
    for (id, damage) in [("long-bows", "1d10"), ("longer-bows", "1d12")] {
        let body = format!("content: [{{ override: 5e-srd-5.1:weapons.longbow, fields: {{ damage: {damage} }} }}]");
        write(&window.path(id), inline_release(id, &["5e-srd-5.1"], &body).to_string());
        window.drop_file(&window.path(id));
    }
    window.show("Dagna");
    window.click_each(&["More", "Add-on packs…", "long-bows 0.1.0", "longer-bows 0.1.0"]);
    window.sees("both change Longbow (Damage)");
    window.click("Close");
    window.sees("then 1d12+3");

    let file = window.path("fate.json");
    let mut fate = sheaf_core::packs::built_in_source("fate-core").unwrap().release;
    fate["rules"]["fields"]["turnOrder.physical"]["formula"] = 1.into();
    write(&file, fate.to_string());
    window.drop_file(&file);
    window.sees("Marisol Teague: values that change: 1;");
    window.click("Replace");
    window.show("Marisol Teague");
    assert_eq!(window.value("turnOrder.physical"), "1");
    window.click_each(&["Packs", "Remove fate-core 0.1.0"]);
    window.show("Marisol Teague");
    assert_eq!(window.value("turnOrder.physical"), "343");
}

#[test]
fn the_pack_option_takes_a_package_too() {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("game.tgz");
    let made = folder.path().join("me.json");
    npm_package(&starter(folder.path()), &package);
    sheaf(&["--pack", arg(&package), "new", "my-game", "-o", arg(&made)], "");
    assert_eq!(CharacterFile::read(&made).unwrap().0.character.packs[0].id, "my-game");
    assert!(sheaf(&["--pack", arg(&package), "show", arg(&made)], "").output.contains("Traits\n  Grit: "));
}
