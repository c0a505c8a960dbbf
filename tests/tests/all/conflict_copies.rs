//! One ID means one character, and a sync tool's second file is shown as what it is.

use std::path::{Path, PathBuf};

use sheaf_core::document::Edit;
use sheaf_core::features::files::FileCommand;
use sheaf_test_support::{entries, read};
use sheaf_tests::sheaf;

use crate::link_journeys::wren_in_her_crew;
use crate::replacing::{sample, text};
use crate::support::{arg, edit, write};
use crate::window::Window;

const STASH: &str = "fitd-scoundrel:stash";
const MARKS: [&str; 5] =
    [" (conflicted copy)", ".sync-conflict-20260102-030405-ABCDEFG", " 2", "-LAPTOP", " (Konfliktkopie von Ann)"];

/// Puts a copy with one other value beside a library file.
fn copy_with(original: &Path, mark: &str, field: &str, value: i64) -> PathBuf {
    let copy = original.with_file_name(format!("{}{mark}.json", original.file_stem().unwrap().display()));
    let mut json = read(original);
    json["values"][field] = value.into();
    json["extensions"]["app.sheaf"]["notes"] = "Written on the train".into();
    write(&copy, json.to_string());
    copy
}

fn wren_with_a_copy() -> (Window, PathBuf, PathBuf) {
    let mut window = Window::playing("Wren", &[]);
    let original = window.document().path().unwrap().to_owned();
    let copy = copy_with(&original, MARKS[0], STASH, 30);
    window.until_it_sees("The library has a conflict copy of Wren");
    (window, original, copy)
}

#[test]
fn a_table_reads_and_writes_the_original() {
    for mark in MARKS {
        let mut window = Window::at_table(&["Wren"], &[]);
        window.wait_for_saves();
        let original = window.workspace().seated().next().unwrap().1.path().unwrap().to_owned();
        let count = window.workspace().listed().len();
        let copy = copy_with(&original, mark, STASH, 30);
        let before = text(&copy);
        let mut window = window.restart();
        window.sees("The library has a conflict copy of Wren");
        let seated = window.workspace().seated().next().unwrap().1.path().unwrap().to_owned();
        assert_eq!((&seated, window.workspace().listed().len()), (&original, count), "{mark}");
        window.harness.state_mut().perform(FileCommand::Open(seated).into());
        window.act(Edit::Notes("At the table".into()));
        window.wait_for_saves();
        assert!(text(&original).contains("At the table") && text(&copy) == before, "{mark}");
    }
}

#[test]
fn a_link_reads_the_original_even_after_the_copy_was_looked_at() {
    let mut window = wren_in_her_crew(&[]);
    window.wait_for_saves();
    let linked = |window: &Window| {
        let (crew, _) = window.document().view().links[0].link.as_ref().unwrap().target().unwrap();
        window.workspace().documents().get(crew).unwrap().path().unwrap().to_owned()
    };
    let crew = linked(&window);
    let copy = copy_with(&crew, MARKS[0], "fitd-crew:heat.current", 7);
    let mut window = window.restart();
    assert_eq!(linked(&window), crew);
    window.open(&copy);
    window.sees("Two versions of");
    window.click("Close");
    assert_eq!(linked(&window), crew);
}

#[test]
fn the_command_line_links_to_the_original() {
    let mut window = wren_in_her_crew(&[]);
    let wren = window.path("out/wren.json");
    std::fs::create_dir(window.path("out")).unwrap();
    window.will_choose(&wren);
    window.click_each(&["More", "Export…"]);
    let crew = entries(&window.path("out")).into_iter().find(|path| *path != wren).unwrap();
    let shown = sheaf(&["show", arg(&wren), "--json"], "").output;
    for mark in MARKS {
        copy_with(&crew, mark, "fitd-crew:heat.current", 7);
    }
    let id = read(&crew)["id"].as_str().unwrap().to_owned();
    assert_eq!(sheaf_core::document::links::beside(&wren, &id), crew.canonicalize().ok());
    assert_eq!(sheaf(&["show", arg(&wren), "--json"], "").output, shown);
}

#[test]
fn the_two_are_compared_and_the_original_is_kept() {
    let (mut window, original, copy) = wren_with_a_copy();
    let held = [text(&original), text(&copy)];
    window.click("Conflict copy of Wren");
    for line in ["Two versions of Wren", "Stash: 11", "Stash: 30", "Written on the train"] {
        window.sees(line);
    }
    window.click("Keep the original");
    assert_eq!([text(&original), text(&window.workspace().library().binned()[0])], held);
    assert!(!copy.exists() && window.workspace().copies().is_empty());
    window.click("Undo that");
    assert!(copy.exists() && window.has("Conflict copy of Wren"));
}

#[test]
fn the_copy_takes_the_originals_place_and_that_stays_in_the_history() {
    let (mut window, original, copy) = wren_with_a_copy();
    window.click_each(&["Compare…", "Keep the copy"]);
    assert!(read(&original)["values"][STASH] == 30 && window.value("stash") == "30" && !copy.exists());
    let versions = window.workspace().library().versions(&original).list();
    assert!(versions.iter().any(|version| version.is_landmark && read(&version.path)["values"][STASH] == 11));
    window.click("Undo that");
    assert_eq!(window.value("stash"), "11");
}

#[test]
fn a_copy_stays_while_it_cannot_be_saved_in_the_originals_place() {
    let (mut window, original, copy) = wren_with_a_copy();
    let mut permissions = original.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&original, permissions).unwrap();
    window.click_each(&["Compare…", "Keep the copy"]);
    assert!(copy.exists() && window.document().save_failure().is_some());
}

#[test]
fn both_are_kept_as_two_characters() {
    let (mut window, original, _) = wren_with_a_copy();
    window.click_each(&["Compare…", "Keep both"]);
    let wrens: Vec<_> = window.workspace().listed().iter().filter(|own| own.name.starts_with("Wren")).collect();
    let stashes: Vec<_> = wrens.iter().map(|own| read(&own.path)["values"][STASH].as_i64().unwrap()).collect();
    assert!(wrens[0].path == original && wrens[0].id != wrens[1].id && wrens[0].name != wrens[1].name);
    assert_eq!((stashes, window.workspace().copies().len()), (vec![11, 30], 0));
}

#[test]
fn a_lone_copy_is_the_character_until_its_original_is_back() {
    let window = Window::new();
    let original = sample(&window.path("home/characters"), "wren.yaml");
    let copy = copy_with(&original, MARKS[1], STASH, 30);
    std::fs::rename(&original, window.path("wren.yaml")).unwrap();
    let mut window = window.restart();
    assert_eq!(window.value("stash"), "30");
    edit(&window.path("wren.yaml"), "stash: 11", "stash: 12");
    std::fs::rename(window.path("wren.yaml"), &original).unwrap();
    window.until_it_sees("The library has a conflict copy of Wren");
    assert!(window.value("stash") == "12" && copy.exists());
}
