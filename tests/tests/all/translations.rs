//! Installing a pack's `-i18n` package, and reading in its languages.

use std::path::{Path, PathBuf};

use serde_json::json;
use sheaf_core::packs::PackRegistry;
use sheaf_core::store::Home;

use crate::installing::{archive, at_home, finish};
use crate::support::{arg, starter, write};
use crate::window::Window;

fn description(pack: &str, version: &str) -> String {
    json!({ "name": format!("@opencharacter/{pack}-i18n"), "version": version }).to_string()
}

fn translations(folder: &Path, version: &str, supply: &str) -> PathBuf {
    let file = folder.join(format!("my-game-i18n-{version}.tgz"));
    archive(
        &file,
        &[
            ("package/package.json", description("my-game", version).as_bytes()),
            ("package/dist/i18n/pt-BR.json", json!({ "fields.supply.name": supply }).to_string().as_bytes()),
            ("package/dist/i18n/._pt-BR.json", b"\0\x05\x16\x07"),
            ("package/dist/nl.json", br#"{ "fields.supply.name": "Voorraad" }"#),
            ("package/dist/index.json", b"[]"),
        ],
    );
    file
}

fn character(folder: &Path) -> PathBuf {
    let path = folder.join("ansa.json");
    write(&path, "{ specVersion: 0.1.0, id: ansa, packs: [{ id: my-game, version: 0.1.0 }] }");
    path
}

fn shown_in(language: &str, folder: &Path) -> String {
    let mut process = std::process::Command::new(env!("CARGO_BIN_EXE_command-line"));
    finish(process.env("SHEAF_HOME", folder.join("home")).args(["--lang", language, "show", arg(&character(folder))])).1
}

#[test]
fn translations_are_installed_before_or_after_their_pack_and_removed_by_themselves() {
    let mut window = Window::new();
    let folder = window.folder.path().to_owned();
    window.drop_file(&translations(&folder, "1.2.0", "Suprimento"));
    window.sees("Installed Translations 1.2.0 for my-game.");
    window.sees("Not in use until its pack is installed");
    window.drop_file(&starter(&folder));
    window.does_not_see("Not in use until");
    let sheet = shown_in("pt-BR", &folder);
    assert!(sheet.contains("Suprimento: 4") && sheet.contains("Luck"), "{sheet}");
    assert!(shown_in("nl", &folder).contains("Voorraad: 4") && shown_in("en", &folder).contains("Supply: 4"));

    window.open(&character(&folder));
    window.click_each(&["Settings", "Language", "pt-BR"]);
    window.show("Ansa");
    window.sees("Suprimento 4");
    window.drop_file(&translations(&folder, "1.3.0", "Provisões"));
    window.drop_file(&translations(&folder, "1.0.0", "Coisas"));
    window.sees("would take the place of newer ones");
    window.click("Cancel");
    window.show("Ansa");
    window.sees("Provisões 4");
    window.click_each(&["Packs", "Remove Translations 1.3.0 for my-game"]);
    window.show("Ansa");
    window.sees("Supply 4");
}

#[test]
fn translations_only_fill_the_gaps_of_a_built_in_edition() {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("package");
    write(&package.join("package.json"), description("fate-core", "0.1.0"));
    for language in ["en", "nl"] {
        write(&package.join(format!("dist/i18n/{language}.json")), r#"{ "pack.name": "Noodlot" }"#);
    }
    assert_eq!(finish(at_home(folder.path()).args(["install", arg(&package)])).0, 0);
    let mut registry = PackRegistry::new(Vec::new());
    let name = |registry: &PackRegistry, language: &str| {
        registry.find("fate-core", "*").unwrap().release.text()[language]["pack.name"].clone()
    };
    let own = name(&registry, "en");
    registry.stock(&Home::at(folder.path().join("home")));
    assert_eq!([name(&registry, "en"), name(&registry, "nl")], [own, "Noodlot".into()]);
}

#[test]
fn faulty_translations_are_refused() {
    let mut window = Window::new();
    let file = window.path("text.tgz");
    for (pack, name, text, words) in [
        ("my-game", "package/dist/de.js", "export default", "has no language’s JSON file"),
        ("my-game", "package/dist/de.json", r#"{ "pack.name": [] }"#, "at /i18n/de/pack.name: expected text"),
        ("My Game", "package/dist/de.json", "{}", "expected an ID like my-game"),
    ] {
        archive(&file, &[("package/package.json", description(pack, "0.1.0").as_bytes()), (name, text.as_bytes())]);
        window.drop_file(&file);
        window.sees(words);
    }
    assert!(!window.path("home/packs").exists());
}
