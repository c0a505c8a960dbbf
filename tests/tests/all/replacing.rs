//! A file is replaced only by a newer form of itself, and only by what can be read again.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use egui::{Key, Modifiers};
use serde_json::json;
use sheaf_core::store::CharacterFile;
use sheaf_test_support::{entries, project, read};
use sheaf_tests::sheaf;

use crate::link_journeys::{CREW, wren_in_her_crew};
use crate::sharing::Run;
use crate::support::{arg, starter, write};
use crate::window::Window;

const CARD: &str = "```dicelist\nname: Bow\nrolls: [{ name: Go, dice: 1d6 }]\n```\n";

pub fn sample(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name);
    write(&path, std::fs::read(project("assets/samples").join(name)).unwrap());
    path
}

pub fn text(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn every_writer_refuses_another_file_unless_it_is_forced() {
    let folder = tempfile::tempdir().unwrap();
    let wren = sample(folder.path(), "wren.yaml");
    let pack = starter(folder.path());
    let ann = folder.path().join("ann.md");
    write(&ann, format!("---\ncharacter: Ann\n---\n{CARD}"));
    let pell = text(&project("assets/samples/pell-tarrow.yaml"));
    let other_release = sheaf_test_support::release("other", &[], "{}").to_string();
    let cases: [(&[&str], &str, &str); 13] = [
        (&["convert", arg(&wren)], "pell.yaml", &pell),
        (&["convert", arg(&wren)], "list.json", "[\"milk\"]"),
        (&["convert", arg(&wren)], "damaged.json", "{ \"specVersion\": "),
        (&["convert", arg(&wren)], "pell.pdf", &pell),
        (&["new", "fate-core", "-o"], "new.yaml", &pell),
        (&["build", arg(&pack), "-o"], "release.yaml", &pell),
        (&["build", arg(&pack), "-o"], "other.json", &other_release),
        (&["convert", arg(&ann)], "prose.md", "My diary."),
        (&["convert", arg(&ann)], "mixed.md", &format!("My diary.\n\n{CARD}")),
        (&["convert", arg(&ann)], "code.md", &format!("```sh\nls\n```\n{CARD}")),
        (&["convert", arg(&ann)], "tagged.md", &format!("---\ntags: [pc]\n---\n{CARD}")),
        (&["convert", arg(&ann)], "bo.md", &format!("---\ncharacter: Bo\n---\n{CARD}")),
        (&["convert", arg(&ann)], "more.md", &format!("---\ncharacter: Ann\n---\n{}", CARD.replace("Bow", "Axe"))),
    ];
    for (command, name, held) in cases {
        let target = folder.path().join(name);
        write(&target, held);
        let refused = sheaf(&[command, &[arg(&target)]].concat(), "");
        assert!(refused.status == ExitCode::from(1) && refused.messages.contains("--force"), "{name}: {refused:?}");
        assert_eq!(text(&target), held);
        let forced = Run::start(folder.path(), &[command, &[arg(&target), "--force"]].concat()).finish();
        assert!(forced.0 && std::fs::read(&target).unwrap() != held.as_bytes(), "{name}: {forced:?}");
    }
    assert_eq!(sheaf(&["init", arg(&pack)], "").status, ExitCode::from(1));
    assert_eq!(sheaf(&["init", arg(&pack), "--force"], "").status, ExitCode::SUCCESS);
}

#[test]
fn every_writer_replaces_an_earlier_form_of_what_it_writes() {
    let folder = tempfile::tempdir().unwrap();
    let wren = sample(folder.path(), "wren.yaml");
    let ann = folder.path().join("ann.md");
    write(&ann, format!("---\ncharacter: Ann\n---\n{CARD}"));
    let cases: [(&[&str], &str); 5] = [
        (&["convert", arg(&wren)], "out.json"),
        (&["convert", arg(&wren)], "out.pdf"),
        (&["convert", arg(&ann)], "out.md"),
        (&["new", "fate-core", "--seed", "1", "-o"], "new.json"),
        (&["build", "fitd-scoundrel", "-o"], "release.json"),
    ];
    for (command, name) in cases.into_iter().chain(cases) {
        let written = Run::start(folder.path(), &[command, &[arg(&folder.path().join(name))]].concat()).finish();
        assert_eq!(written, (true, String::new()), "{name}");
    }
}

#[test]
fn a_release_leaves_extras_that_are_not_a_releases() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("extras.yaml"), "mine: true\n");
    let refused = sheaf(&["build", "5e-srd-5.1", "-o", arg(&folder.path().join("release.json"))], "");
    assert!(refused.status == ExitCode::from(1) && refused.messages.contains("extras.yaml"), "{refused:?}");
    assert_eq!((entries(folder.path()).len(), text(&folder.path().join("extras.yaml"))), (1, "mine: true\n".into()));
}

#[test]
fn converting_a_whole_folder_destroys_no_character() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["dagna-flintmere.yaml", "pell-tarrow.yaml", "wren.yaml"].map(|name| sample(folder.path(), name));
    let before = files.each_ref().map(|file| text(file));
    let [one, two, three] = files.each_ref().map(|file| arg(file));
    for arguments in
        [&["convert", one, two][..], &["convert", one, two, three], &["convert", one, two, three, "--force"]]
    {
        assert_eq!(sheaf(arguments, "").status, ExitCode::from(1));
        assert_eq!(files.each_ref().map(|file| text(file)), before);
    }
}

#[test]
fn the_dialog_confirms_only_the_name_that_was_chosen() {
    let mut window = Window::playing("Wren", &[]);
    let pell = sample(window.folder.path(), "pell-tarrow.yaml");
    window.will_choose(&pell);
    window.click_each(&["More", "Export…"]);
    assert_eq!(read(&pell)["values"]["fitd-scoundrel:stash"], 11);
    let kept = window.workspace().library().versions(&pell.canonicalize().unwrap()).list();
    assert_eq!(text(&kept[0].path), text(&project("assets/samples/pell-tarrow.yaml")));

    for (key, modifiers, name) in
        [(Key::S, Modifiers::COMMAND | Modifiers::SHIFT, "mine.json"), (Key::P, Modifiers::COMMAND, "mine.pdf")]
    {
        write(&window.path(name), "my diary");
        for (answer, stays) in [("Cancel", true), ("Replace it", false)] {
            window.will_choose(&window.path("mine"));
            window.shortcut(modifiers, key);
            window.sees(&format!("Replace {name}?"));
            window.click(answer);
            assert_eq!(std::fs::read(window.path(name)).unwrap() == b"my diary", stays);
        }
    }
}

#[test]
fn an_edited_copy_of_the_crew_beside_an_export_is_asked_about() {
    let mut window = wren_in_her_crew(&[]);
    let folder = window.path("out");
    let heat = "fitd-crew:heat.current";
    std::fs::create_dir(&folder).unwrap();
    let export = |window: &mut Window| {
        window.will_choose(&folder.join("wren.json"));
        window.click_each(&["More", "Export…"]);
    };
    export(&mut window);
    export(&mut window);
    assert!(window.workspace().question().is_none());
    let crew = folder.join(format!("{CREW}.json"));
    let mut edited = read(&crew);
    edited["values"][heat] = 7.into();
    write(&crew, edited.to_string());
    for (answer, left) in [("Leave it", 7), ("Replace it", 4)] {
        export(&mut window);
        assert_eq!(read(&crew), edited);
        window.click(answer);
        assert_eq!((read(&crew)["values"][heat].clone(), entries(&folder).len()), (json!(left), 2));
    }
}

#[test]
fn nothing_is_written_that_could_not_be_opened_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.json");
    let mut large = read(&project("assets/samples/wren.yaml"));
    // Small while it is compact, and past the limit once every line is indented.
    let deep = (0..100).fold(json!(vec![0; 180_000]), |inner, _| json!([inner]));
    large["extensions"]["org.example"] = deep;
    write(&path, large.to_string());
    assert_eq!(Run::start(folder.path(), &["convert", arg(&path), arg(&path)]).finish(), (true, String::new()));
    assert_eq!(read(&path), large);

    let mut file = CharacterFile::read(&project("assets/samples/wren.yaml")).unwrap().0;
    file.own.set_notes(&"x".repeat(33 << 20));
    let problem = file.write(&path, sheaf_core::store::Notation::Json).unwrap_err();
    assert!(sheaf_core::text::file_problem(&problem).contains("more than Sheaf can open again"));
    assert_eq!(read(&path), large);
}
