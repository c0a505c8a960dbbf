//! Sheaf's own data in a character file, and the homebrew that goes along with an item.

use serde_json::json;
use sheaf_core::store::{CharacterFile, Homebrew, NoteBlock, Place, References};
use sheaf_engine::Json;

fn character_with(own: &Json) -> CharacterFile {
    let json = json!({ "specVersion": "0.1.0", "id": "ann", "packs": [], "extensions": { "app.sheaf": own } });
    CharacterFile::from_json(&json).unwrap()
}

fn written(file: &CharacterFile) -> Json {
    file.to_json()["extensions"]["app.sheaf"].take()
}

fn wizard() -> Json {
    json!({
        "action": { "id": "game:create" }, "fixed": {}, "params": {}, "seed": u64::MAX, "at": "basics", "later": 1,
        "answers": { "later": 2, "picks": [{ "path": { "choice": ["game:kin"] }, "added": ["elf"], "later": 3 }] },
    })
}

#[test]
fn any_value_of_any_key_is_written_back_and_outlasts_an_edit_of_another() {
    let keys =
        "version name notes folder portrait competing editions cards fromNotes pictures health template wizard later";
    let values =
        json!([null, true, false, 0, 2.5, "", "text", [], ["a", 1], [{ "b": 1 }], {}, { "c": "d" }, { "e": [1] }]);
    for key in keys.split(' ') {
        for value in values.as_array().unwrap() {
            let mut own = json!({ "version": 1 });
            own[key] = value.clone();
            let mut file = character_with(&own);
            assert_eq!(written(&file), own);
            if key == "name" {
                file.own.set_notes("Edited");
                own["notes"] = "Edited".into();
            } else {
                file.own.set_name("Edited");
                own["name"] = "Edited".into();
            }
            assert_eq!(written(&file), own);
            assert_eq!(character_with(&own), file);
        }
    }
}

#[test]
fn unknown_keys_outlast_an_edit_of_what_holds_them() {
    let mut file = character_with(&json!({
        "wizard": wizard(),
        "fromNotes": [{ "note": "a.md", "card": "name: A", "later": 4 }],
        "editions": { "game": "first" },
    }));
    let mut progress = file.own.progress().unwrap();
    progress.at = Place::Review;
    file.own.set_progress(Some(&progress));
    let mut blocks = file.own.note_blocks();
    blocks[0].update(NoteBlock::new("a.md".into(), "name: B".into()));
    file.own.set_note_blocks(&blocks);
    file.own.note_edition("other", 2);
    let own = written(&file);
    let answers = &own["wizard"]["answers"];
    assert_eq!(json!([own["wizard"]["later"], answers["later"], answers["picks"][0]["later"]]), json!([1, 2, 3]));
    assert!(own["wizard"]["at"] == "review" && own.get("wizard.unreadable").is_none(), "{own}");
    assert_eq!(own["fromNotes"], json!([{ "note": "a.md", "card": "name: B", "later": 4 }]));
    assert_eq!(own["editions"], json!({ "game": "first", "other": 2 }));
}

#[test]
fn what_is_set_aside_never_replaces_what_was_set_aside_before() {
    let mut newer_wizard = wizard();
    newer_wizard["action"]["later"] = 5.into();
    let mut file = character_with(&json!({ "name": ["Bo"], "name.unreadable": ["Ann"], "wizard": newer_wizard }));
    file.own.set_name("Cy");
    file.own.set_progress(character_with(&json!({ "wizard": wizard() })).own.progress().as_ref());
    file.own.set_progress(None);
    let expected = json!({
        "version": 1, "name": "Cy", "name.unreadable": ["Ann"], "name.unreadable.2": ["Bo"],
        "wizard.unreadable": newer_wizard,
    });
    assert_eq!(written(&file), expected);
}

#[test]
fn an_item_brings_the_homebrew_that_it_refers_to_and_no_other() {
    let mut content = vec![json!({
        "id": "blade", "type": "item", "extends": "homebrew:knife",
        "fields": { "twin": "game:shield", "motto": "a sharp rope cutter" },
        "effects": [{ "target": "might", "op": "add", "value": "has(@curse) ? luck : 0" }],
    })];
    for id in ["knife", "curse", "shield", "rope", "luck", "effects"] {
        content.push(json!({ "id": id, "type": "item" }));
    }
    let mut adopted = Homebrew::default();
    adopted.adopt(&Homebrew::from_json(&json!({ "content": content })), &["blade"]);
    assert_eq!(adopted.ids().collect::<Vec<_>>(), ["blade", "knife", "curse"]);
}

#[test]
fn a_character_refers_to_what_it_holds_and_picks_but_not_to_words_in_its_text() {
    let file = CharacterFile::from_json(&json!({
        "specVersion": "0.1.0", "id": "ann", "packs": [],
        "values": { "game:motto": "never without a rope" },
        "inventory": [{ "id": "lamp", "item": "homebrew:blade", "choices": { "rune": [{ "option": "homebrew:frost" }] } }],
        "applied": [{ "id": "a", "source": "homebrew:curse#itch" }],
        "features": [{ "id": "b", "item": "game:shield" }],
    }));
    let references = References::of_character(&file.unwrap().character);
    let ids = ["blade", "frost", "curse", "rope", "lamp", "shield"];
    assert_eq!(ids.map(|id| references.contains(id)), [true, true, true, false, false, false]);
}
