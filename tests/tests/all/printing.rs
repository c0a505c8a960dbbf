//! PDFs, read back with `pdftotext` where that is installed.

use std::path::Path;

use serde_json::json;
use sheaf_core::store::{CharacterFile, Notation};
use sheaf_test_support::{entries, or_skip, project, read, skipped};
use sheaf_tests::sheaf;

use crate::support::{arg, write};
use crate::window::Window;

/// Each page's text.
pub fn pages(pdf: &Path) -> Option<Vec<String>> {
    assert!(std::fs::read(pdf).unwrap().starts_with(b"%PDF-"));
    let Ok(read) = std::process::Command::new("pdftotext").args(["-raw", arg(pdf), "-"]).output() else {
        return skipped("pdftotext");
    };
    Some(
        String::from_utf8(read.stdout)
            .unwrap()
            .split_terminator('\u{c}')
            .map(|page| page.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect(),
    )
}

#[test]
fn every_sample_is_printed_on_pages_of_its_own_with_its_credit() {
    let folder = tempfile::tempdir().unwrap();
    let samples = entries(&project("assets/samples"));
    let pdf = folder.path().join("party.pdf");
    for (paper, size) in [("a4", "595.28 841.89"), ("letter", "612 792")] {
        let files = samples.iter().map(|path| arg(path));
        let printed =
            sheaf(&["convert", "--paper", paper].into_iter().chain(files).chain([arg(&pdf)]).collect::<Vec<_>>(), "");
        assert_eq!(printed.messages, "");
        assert!(String::from_utf8_lossy(&std::fs::read(&pdf).unwrap()).contains(&format!("0 0 {size}]")));
        let pages = or_skip!(pages(&pdf));
        assert_eq!(pages.iter().filter(|page| page.contains("page 1 of")).count(), samples.len());
        for text in ["Dagna Flintmere", "41 / 54", "Longbow: Attack 1d20+1d4+8", "Creative Commons"] {
            assert!(pages[0].contains(text), "no {text} in {}", pages[0]);
        }
    }
}

#[test]
fn long_text_in_other_scripts_flows_over_pages_and_can_be_copied() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = CharacterFile::read(&project("assets/samples/pell-tarrow.yaml")).unwrap().0;
    let path = folder.path().join("me.json");
    let pdf = folder.path().join("me.pdf");
    file.own.set_name("Дарья Ωμέγα Nguyễn");
    file.own.set_notes(&(0..400).map(|line| format!("Line {line} of the office story.\n")).collect::<String>());
    file.write(&path, Notation::Json).unwrap();
    sheaf(&["convert", arg(&path), arg(&pdf)], "");
    let pages = or_skip!(pages(&pdf));
    assert!(pages[0].starts_with("Дарья Ωμέγα Nguyễn") && pages[1].starts_with("NOTES (CONTINUED)"), "{pages:?}");
    assert!((0..400).all(|line| pages.iter().any(|page| page.contains(&format!("Line {line} of the office story.")))));
}

#[test]
fn a_gm_prints_a_whole_table() {
    let mut window = Window::at_table(&["Wren", "Ines Okafor"], &[]);
    window.click("Done");
    window.will_choose(&window.path("table"));
    window.shortcut(egui::Modifiers::COMMAND, egui::Key::P);
    window.sees("Wrote table.pdf: ");
    let text = or_skip!(pages(&window.path("table.pdf"))).concat();
    assert!(
        ["Wren · page 1", "Ines Okafor · page 1", "Table 1 · page 1"].iter().all(|line| text.contains(line)),
        "{text}"
    );
}

#[test]
fn a_table_is_printed_with_its_notes_only_when_asked() {
    let mut window = Window::new();
    let mut npc = read(&project("assets/samples/wren.yaml"));
    npc["extensions"]["app.sheaf"]["notes"] = "Is the traitor".into();
    let own =
        json!({ "name": "Heist", "notes": "The vault is empty", "table": { "members": [{ "id": "a", "npc": npc }] } });
    let packs = json!([{ "id": sheaf_core::packs::FREEFORM, "version": "0.1.0" }]);
    let table = json!({ "specVersion": "0.1.0", "id": "heist", "packs": packs, "extensions": { "app.sheaf": own } });
    let path = window.path("heist.json");
    write(&path, table.to_string());
    sheaf(&["convert", arg(&path), arg(&window.path("1.pdf"))], "");
    sheaf(&["convert", arg(&path), arg(&window.path("2.pdf")), "--gm-notes"], "");
    window.open(&path);
    window.will_choose(&window.path("3.pdf"));
    window.shortcut(egui::Modifiers::COMMAND, egui::Key::P);
    window.will_choose(&window.path("4.pdf"));
    window.command("Print with the GM’s notes");
    for (file, has_notes) in [("1.pdf", false), ("2.pdf", true), ("3.pdf", false), ("4.pdf", true)] {
        let text = or_skip!(pages(&window.path(file))).concat();
        let found = ["Wren · page 1", "Is the traitor", "The vault is empty"].map(|words| text.contains(words));
        assert_eq!(found, [true, has_notes, has_notes], "{file}");
    }
}

#[test]
fn a_table_is_printed_with_its_roster_and_each_stat_block_once() {
    let mut window = Window::new();
    let npc = |name: &str, stash: i64| {
        let mut npc = read(&project("assets/samples/wren.yaml"));
        npc["id"] = name.into();
        npc["values"]["fitd-scoundrel:stash"] = stash.into();
        npc["values"]["fitd-scoundrel:identity.alias"] = name.into();
        json!({ "id": name, "npc": npc, "note": "Carries the key" })
    };
    let members =
        [npc("Thug 1", 1), npc("Thug 2", 1), npc("Boss", 9), json!({ "id": "h", "name": "Hound", "order": 7 })];
    let clocks = json!([{ "name": "Alarm", "segments": 6, "filled": 2 }]);
    let own = json!({ "name": "Heist", "table": { "members": members, "clocks": clocks } });
    let packs = json!([{ "id": sheaf_core::packs::FREEFORM, "version": "0.1.0" }]);
    let path = window.path("heist.json");
    write(
        &path,
        json!({ "specVersion": "0.1.0", "id": "heist", "packs": packs, "extensions": { "app.sheaf": own } })
            .to_string(),
    );
    let shown = sheaf(&["show", arg(&path)], "").output;
    assert!(shown.contains("  Boss: Carries the key\n  Hound (7)\n\nClocks\n  Alarm: 2 / 6"), "{shown}");
    sheaf(&["convert", arg(&path), arg(&window.path("1.pdf"))], "");
    window.open(&path);
    window.will_choose(&window.path("2.pdf"));
    window.shortcut(egui::Modifiers::COMMAND, egui::Key::P);
    for file in ["1.pdf", "2.pdf"] {
        let text = or_skip!(pages(&window.path(file))).concat();
        let words = ["Thug 1 · page 1", "Thug 2 · page 1", "Boss · page 1", "Thug 2", "Hound (7)", "Carries the key"];
        assert_eq!(words.map(|words| text.contains(words)), [true, false, true, true, true, false], "{text}");
    }
}
