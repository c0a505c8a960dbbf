//! Markdown notes on the command line.

use std::process::ExitCode;

use sheaf_core::store::Note;
use sheaf_test_support::{Schemas, or_skip, project, read};
use sheaf_tests::sheaf;

use crate::support::arg;

#[test]
fn notes_become_one_character_and_a_note_again_with_their_bad_block() {
    let folder = tempfile::tempdir().unwrap();
    let notes = ["ferrywoman", "gear"].map(|name| project(&format!("tests/fixtures/notes/{name}.md")));
    let file = folder.path().join("odile.yaml");
    let back = folder.path().join("odile.md");
    let converted = sheaf(&["convert", arg(&notes[0]), arg(&notes[1]), arg(&file)], "");
    assert!(
        converted.status == ExitCode::SUCCESS
            && converted.messages.contains("Smudged page: Line 2: This isn’t valid YAML"),
        "{converted:?}"
    );
    sheaf(&["convert", arg(&file), arg(&back)], "");
    let cards = notes.each_ref().map(|note| Note::read(note).unwrap().cards).concat();
    assert_eq!((cards.len(), Note::read(&back).unwrap()), (7, Note { character: Some("Odile Marsh".into()), cards }));
    assert!(sheaf(&["show", arg(&back)], "").output.starts_with("Odile Marsh\n"));
    assert!(sheaf(&["roll", arg(&back)], "").output.contains("Eel bow/Hit  1d20+1d4+7"));
    or_skip!(Schemas::load()).check("character.schema.json", &read(&file));
}

#[test]
fn a_note_is_never_changed_and_what_cannot_be_converted_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let text = "---\ncharacter: Ann\n---\n```dicelist\nrolls: [{ name: Go, dice: 1d6 }]\n```\n";
    let ann = write("ann.md", text);
    let bo = write("bo.md", &text.replace("Ann", "Bo"));
    let prose = write("prose.md", "Only words.");
    let out = folder.path().join("out.json");
    for (arguments, cause) in [
        (&["roll", &ann, "Go", "--save"][..], "never changes a note"),
        (&["convert", &ann, &ann], "never changes a note"),
        (&["convert", &ann, &bo, arg(&out)], "several characters: Ann, Bo"),
        (&["convert", &ann, "missing.md", arg(&out)], "missing.md"),
        (&["show", &prose], "has no dicelist block"),
    ] {
        let refused = sheaf(arguments, "");
        assert!(refused.status == ExitCode::from(1) && refused.messages.contains(cause), "{refused:?}");
    }
    assert_eq!((std::fs::read_to_string(&ann).unwrap().as_str(), out.exists()), (text, false));
    let utf16: Vec<u8> =
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("ann.TXT"), utf16).unwrap();
    assert_eq!(sheaf(&["show", arg(&folder.path().join("ann.TXT"))], "").output, sheaf(&["show", &ann], "").output);
}

#[test]
fn a_card_with_a_fence_in_it_survives_a_note() {
    let note =
        Note { character: Some("A: \"b\"".into()), cards: vec!["description: |\n  ```\n  code\n  ```\n".into()] };
    assert_eq!(Note::parse(&note.to_text()), note);
}

#[test]
fn a_picture_is_taken_only_from_under_its_notes_folder() {
    let folder = tempfile::tempdir().unwrap();
    let note = folder.path().join("vault/note.md");
    std::fs::create_dir_all(folder.path().join("vault/attachments")).unwrap();
    std::fs::write(&note, "").unwrap();
    let outside = folder.path().join("private.png");
    for path in [&outside, &folder.path().join("vault/attachments/bow.png")] {
        image::RgbImage::new(4, 4).save(path).unwrap();
    }
    assert!(Note::picture(&note, "![[bow.png|200]]").is_some());
    assert_eq!([Note::picture(&note, "../private.png"), Note::picture(&note, arg(&outside))], [None, None]);
}
