//! Opening and writing exports, through the real UI and the command line.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;
use sheaf_core::packs::{Package, built_in_source};
use sheaf_engine::Json;
use sheaf_engine::export::release_integrity;
use sheaf_test_support::{call as engine_call, each, read, release, shared};
use sheaf_tests::{call, sheaf};

use crate::installing::{at_home, finish, installed, npm_package};
use crate::support::{arg, edit, starter, write};
use crate::window::Window;

const CREW: &str = "fitd-scoundrel:crew";

fn pin(pack: &str) -> Json {
    json!({ "id": pack, "version": built_in_source(pack).unwrap().release["manifest"]["version"] })
}

/// Vex and the crew that she links to, with a note on each.
fn gang(notes: &str) -> Json {
    let character = |name: &str, pack: &str| {
        json!({
            "specVersion": "0.4.0",
            "id": format!("urn:example:{name}"),
            "packs": [pin(pack)],
            "extensions": { "com.example.vtt": { "notes": notes } },
        })
    };
    let mut vex = character("vex", "fitd-scoundrel");
    vex["links"] = json!({ CREW: "urn:example:ravens" });
    let packs = [pin("fitd-scoundrel"), pin("fitd-crew")];
    json!({ "specVersion": "0.4.0", "characters": [vex, character("ravens", "fitd-crew")], "packs": packs })
}

fn saved(folder: &Path, name: &str, export: &Json) -> PathBuf {
    write(&folder.join(name), export.to_string());
    folder.join(name)
}

/// What the library's files hold.
fn library(window: &Window) -> Vec<Json> {
    window.workspace().listed().iter().map(|summary| read(&summary.path)).collect()
}

fn notes(character: &Json) -> &str {
    character["extensions"]["com.example.vtt"]["notes"].as_str().unwrap()
}

fn ansa(folder: &Path) -> PathBuf {
    let ansa = json!({ "specVersion": "0.4.0", "id": "ansa", "packs": [{ "id": "my-game", "version": "0.1.0" }] });
    saved(folder, "ansa.json", &ansa)
}

/// Ansa, with the starter pack inside as npm has it.
fn bundle(folder: &Path) -> PathBuf {
    let package = folder.join("game.tgz");
    npm_package(&starter(folder), &package);
    let file = folder.join("bundle.json");
    let done = sheaf(&["--pack", arg(&package), "export", arg(&ansa(folder)), "--embed", "-o", arg(&file)], "");
    assert_eq!((done.status, done.messages.as_str()), (ExitCode::SUCCESS, ""));
    file
}

#[test]
fn the_formats_example_joins_the_library_linked_and_ready_to_play() {
    let Some(path) = shared("../ocf-0.4/exports/mork-borg-grub.yaml") else { return };
    let mut window = Window::new();
    window.open(&path);
    window.sees("Added 2 characters to your library.");
    let grub = window.document();
    assert_eq!(grub.name(), "Example Mork Borg Grub");
    assert!(grub.stand_ins().is_empty() && grub.view().problems.is_empty(), "{}", window.words());
    assert!(window.workspace().documents().iter().any(|hound| hound.name() == "Example Mork Borg Grub Hound"));
    assert_eq!(window.value("hp.current"), "9");
    window.drop_file(&path);
    window.sees("Your library has these characters already.");
}

#[test]
fn an_export_is_opened_by_dialog_or_drop_and_adds_each_character_once() {
    let mut window = Window::new();
    let file = saved(window.folder.path(), "gang.json", &gang("first"));
    let before = std::fs::read(&file).unwrap();
    window.drop_file(&file);
    window.sees("Added 2 characters to your library.");
    window.sees("Crew: Ravens");
    window.open(&file);
    window.sees("Your library has these characters already.");
    window.will_choose(&file);
    window.command("Add a file to the library");
    assert_eq!(window.dialogs_opened(), 2);
    let stored = library(&window);
    assert_eq!(each(&json!(stored), "id"), json!(["urn:example:ravens", "urn:example:vex"]));
    assert_eq!((notes(&stored[1]), &stored[1]["links"][CREW]), ("first", &stored[0]["id"]));
    assert_eq!(std::fs::read(&file).unwrap(), before);
}

#[test]
fn a_character_that_the_library_has_is_replaced_only_when_asked() {
    let mut window = Window::new();
    window.drop_file(&saved(window.folder.path(), "gang.json", &gang("first")));
    let mut later = gang("first");
    later["characters"][0] = gang("second")["characters"][0].take();
    let later = saved(window.folder.path(), "later.json", &later);
    for button in ["Cancel", "Add the characters"] {
        window.drop_file(&later);
        window.sees("Your library has another version");
        window.sees("In your library already");
        window.click(button);
        window.wait_for_saves();
        assert_eq!(library(&window).iter().map(notes).collect::<Vec<_>>(), ["first", "first"]);
    }
    window.drop_file(&later);
    window.click_each(&["Replace mine", "Add the characters"]);
    window.sees("Replaced 1 character.");
    assert_eq!(library(&window).iter().map(notes).collect::<Vec<_>>(), ["first", "second"]);
    let versions = window.workspace().library().versions(window.document().path().unwrap()).list();
    assert!(versions.iter().any(|version| notes(&read(&version.path)) == "first"));
}

#[test]
fn keeping_both_links_those_who_arrive_together_to_each_other() {
    let mut window = Window::new();
    window.drop_file(&saved(window.folder.path(), "gang.json", &gang("first")));
    let mut later = gang("second");
    later["characters"][0]["id"] = "urn:example:newcomer".into();
    window.drop_file(&saved(window.folder.path(), "later.json", &later));
    window.click_each(&["Keep both", "Add the characters"]);
    window.sees("Added 2 characters");
    let stored = library(&window);
    assert_eq!(stored.len(), 4);
    for scoundrel in stored.iter().filter(|character| character.get("links").is_some()) {
        let crew = stored.iter().find(|crew| crew["id"] == scoundrel["links"][CREW]).unwrap();
        assert_eq!(notes(crew), notes(scoundrel));
    }
    assert!(window.workspace().copies().is_empty());
}

#[test]
fn an_embedded_pack_is_offered_and_installed_only_when_asked() {
    let mut window = Window::new();
    let file = bundle(window.folder.path());
    window.drop_file(&file);
    window.sees("You don’t have this pack.");
    window.click("Add the characters");
    window.sees("This character needs the pack “my-game”");
    assert_eq!(installed(window.folder.path()), [""; 0]);

    window.drop_file(&file);
    window.sees("In your library already");
    window.click("Install my-game 0.1.0");
    window.sees("You have this pack.");
    window.click("Add the characters");
    window.sees("Supply 4");

    let again = window.path("again.json");
    window.will_choose(&again);
    window.command("Export with packs inside");
    assert_eq!(read(&again)["packs"], read(&file)["packs"], "it is still the release that was published");
}

#[test]
fn integrity_decides_whether_the_installed_pack_is_the_same_release() {
    let mut window = Window::new();
    let file = bundle(window.folder.path());
    let mine = window.path("my-game");
    edit(&mine.join("rules/core.yaml"), "4 + traits.grit", "9 + traits.grit");
    window.drop_file(&mine);
    window.drop_file(&file);
    window.sees("Your pack has this version but other contents");
    assert!(window.has("Add with my packs") && library(&window).is_empty());

    let show = |file: &Path| finish(at_home(window.folder.path()).args(["show", arg(file)]));
    assert!(show(&file).1.contains("Supply: 4"), "the embedded release is used, not ours");
    let mut named = read(&file);
    named["packs"][0] = json!({ "id": "my-game", "version": "0.1.0", "integrity": named["packs"][0]["integrity"] });
    let (status, printed) = show(&saved(window.folder.path(), "named.json", &named));
    assert!(status == 1 && printed.contains("doesn’t match the export’s integrity"), "{printed}");
    named["packs"][0] = json!({ "id": "my-game", "version": "0.1.0" });
    assert!(show(&saved(window.folder.path(), "named.json", &named)).1.contains("Supply: 9"));

    window.click_each(&["Install My game 0.1.0", "Replace", "Add the characters"]);
    window.sees("Supply 4");
}

#[test]
fn an_embedded_pack_that_was_altered_is_neither_installed_nor_used() {
    let mut window = Window::new();
    let file = bundle(window.folder.path());
    edit(&file, "4 + traits.grit", "40 + traits.grit");
    window.drop_file(&file);
    window.click("Install my-game 0.1.0");
    window.sees("doesn’t match its integrity");
    assert_eq!(installed(window.folder.path()), [""; 0]);
    for command in ["show", "check"] {
        let done = sheaf(&[command, arg(&file)], "");
        assert!(done.status == ExitCode::FAILURE && format!("{done:?}").contains("has been altered"), "{done:?}");
    }
}

#[test]
fn a_built_in_edition_stands_in_for_the_official_pack_whatever_its_integrity() {
    let mut window = Window::new();
    let mut export = gang("first");
    export["packs"][0]["integrity"] = json!(release_integrity(&json!({})));
    let file = saved(window.folder.path(), "gang.json", &export);
    window.drop_file(&file);
    window.sees("Added 2 characters");
    let done = sheaf(&["show", arg(&file)], "");
    assert!(done.status == ExitCode::SUCCESS && done.messages.contains("Sheaf’s own edition stands in"), "{done:?}");
}

#[test]
fn the_window_writes_linked_characters_and_never_passes_an_edition_off_as_the_official_release() {
    let mut window = Window::new();
    window.drop_file(&saved(window.folder.path(), "gang.json", &gang("first")));
    for (command, name) in [("Export with linked characters", "out.json"), ("Export with packs inside", "out.yaml")] {
        window.will_choose(&window.path(name));
        window.command(command);
        window.sees(&format!("Wrote 2 characters to {name}."));
        let written = read(&window.path(name));
        assert_eq!(each(&written["characters"], "id"), json!(["urn:example:vex", "urn:example:ravens"]));
        assert_eq!((&written["packs"], notes(&written["characters"][1])), (&gang("")["packs"], "first"));
    }
    window.sees("is named but not inside, because it is Sheaf’s own edition");

    let mut other = Window::new();
    other.drop_file(&window.path("out.yaml"));
    assert_eq!(library(&other), library(&window));
}

#[test]
fn selected_characters_are_exported_together() {
    let mut window = Window::playing("Dagna", &[]);
    for name in ["Dagna", "Marisol"] {
        let is_it = |node: &egui_kittest::kittest::AccessKitNode| {
            node.role() == egui::accesskit::Role::Tab && node.label().is_some_and(|label| label.contains(name))
        };
        egui_kittest::kittest::Queryable::get_by(&window.harness, is_it).click_modifiers(egui::Modifiers::COMMAND);
        window.settle();
    }
    window.will_choose(&window.path("party"));
    window.click_each(&["Export the selected characters", "Export with linked characters…"]);
    let written = read(&window.path("party.json"));
    assert_eq!(
        (written["characters"].as_array().unwrap().len(), each(&written["packs"], "id")),
        (2, json!(["5e-srd-5.1", "fate-core"]))
    );
}

#[test]
fn a_faulty_export_says_where_and_adds_nobody() {
    let mut window = Window::new();
    for (place, value, words) in [
        ("/characters", json!([]), "at /characters: expected at least one character"),
        ("/characters/1/id", json!("urn:example:vex"), "`urn:example:vex` is listed twice"),
        ("/characters/1/extensions", json!(3), "at /characters/1/extensions"),
        ("/packs/0", json!({ "id": "fitd-crew" }), "at /packs/0: expected either"),
    ] {
        let mut export = gang("first");
        *export.pointer_mut(place).unwrap() = value;
        let file = saved(window.folder.path(), "gang.json", &export);
        window.drop_file(&file);
        window.sees(words);
        assert!(sheaf(&["show", arg(&file)], "").messages.contains(words));
    }
    assert!(library(&window).is_empty());
}

#[test]
fn show_roll_convert_and_check_take_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let file = saved(folder.path(), "gang.json", &gang("first"));
    let shown = sheaf(&["show", arg(&file)], "");
    assert!(shown.output.starts_with("Vex\n") && shown.output.contains("\nRavens\n"), "{shown:?}");
    assert!(
        shown.messages.contains("is an export of: Vex, Ravens.") && !shown.messages.contains("warning"),
        "{shown:?}"
    );
    let sheet: Json = sheaf(&["show", arg(&file), "--json"], "").output.parse().unwrap();
    assert!(sheet["values"].as_object().unwrap().keys().all(|field| field.starts_with("fitd-scoundrel:")));
    assert!(sheaf(&["roll", arg(&file)], "").output.contains("Prowl"));
    assert!(sheaf(&["roll", arg(&file), "--save"], "").messages.contains("--save doesn’t change an export"));

    for name in ["gang.yaml", "gang.pdf"] {
        assert_eq!(sheaf(&["convert", arg(&file), arg(&folder.path().join(name))], "").status, ExitCode::SUCCESS);
    }
    assert_eq!(read(&folder.path().join("gang.yaml")), gang("first"));

    let mut faulty = gang("first");
    faulty["packs"] = json!([pin("fitd-crew")]);
    faulty["characters"][1]["colour"] = "red".into();
    write(&file, format!("{faulty:#}"));
    let checked: Json = sheaf(&["check", arg(&file), "--json"], "").output.parse().unwrap();
    let problems = checked["problems"].as_array().unwrap();
    assert!(problems[0]["message"].as_str().unwrap().contains("which the export doesn’t list"), "{checked}");
    assert!(
        problems.iter().any(|problem| problem["source"].as_str().is_some_and(|line| line.contains("colour"))),
        "{checked}"
    );
}

#[test]
fn the_command_line_writes_an_export_and_replaces_only_an_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    let vex = saved(folder.path(), "vex.json", &gang("first")["characters"][0]);
    let crew = saved(folder.path(), "ravens.json", &gang("first")["characters"][1]);
    let out = folder.path().join("out.yaml");
    let export =
        |files: &[&Path], to: &Path| finish(at_home(folder.path()).arg("export").args(files).args(["-o", arg(to)]));
    assert_eq!(export(&[&vex, &crew], &out), (0, String::new()));
    assert_eq!(each(&read(&out)["characters"], "id"), json!(["urn:example:vex", "urn:example:ravens"]));
    edit(&out, "specVersion", "# For Thursday\nspecVersion");
    edit(&vex, "first", "second");
    assert_eq!(export(&[&vex], &out).0, 0);
    let text = std::fs::read_to_string(&out).unwrap();
    assert!(text.starts_with("# For Thursday") && text.contains("second"), "{text}");

    let twin = saved(folder.path(), "twin.json", &gang("third")["characters"][0]);
    for (files, to, words) in [
        (&[&*crew][..], &out, "give --force"),
        (&[&*vex], &vex, "give --force"),
        (&[&*vex, &*twin], &out, "different versions of"),
        (&[&*out], &twin, "is an export already"),
    ] {
        let before = std::fs::read(to).unwrap();
        let (status, printed) = export(files, to);
        assert!(status == 1 && printed.contains(words) && std::fs::read(to).unwrap() == before, "{printed}");
    }
    assert_eq!(export(&[&vex], &folder.path().join("out.pdf")).0, 2);
}

#[test]
fn an_embedded_release_is_the_one_that_was_published() {
    let folder = tempfile::tempdir().unwrap();
    let written = read(&bundle(folder.path()));
    let published = Package::read(&folder.path().join("game.tgz")).unwrap().source.release;
    assert!(published.get("i18n").is_none());
    assert_eq!(written["packs"], json!([{ "release": published, "integrity": release_integrity(&published) }]));
}

#[test]
fn call_creates_and_reads_exports() {
    let mut pack = release("small", &[], "{}");
    pack["manifest"]["homepage"] = "urn:example:small".into();
    let folder = tempfile::tempdir().unwrap();
    let path = saved(folder.path(), "small.json", &pack);
    let characters = json!([{ "specVersion": "0.4.0", "id": "me", "packs": [{ "id": "small", "version": "0.1.0" }] }]);
    let made = call(&json!({ "call": "createExport", "characters": characters, "releases": [path] }));
    let reference = json!({ "id": "small", "version": "0.1.0", "integrity": release_integrity(&pack) });
    assert_eq!(made["export"]["packs"], json!([reference]));
    let opened =
        |available: Json| call(&json!({ "call": "readExport", "file": made["export"], "available": available }));
    assert_eq!(
        opened(json!([pack])),
        json!({ "ok": true, "characters": characters, "releases": [pack], "missing": [] })
    );
    assert_eq!(opened(Json::Null)["missing"], json!([reference]));

    let own = json!({ "call": "createExport", "characters": gang("")["characters"], "embed": ["fitd-crew"] });
    assert_eq!(call(&own)["export"]["packs"][1]["release"], built_in_source("fitd-crew").unwrap().release);
    assert_eq!(call(&own), engine_call(&own));
    let refused = call(&json!({ "call": "createExport", "characters": characters }));
    assert_eq!(each(&refused["errors"], "code"), json!(["unknown-reference"]));
}
