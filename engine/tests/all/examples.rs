//! Whole characters, with values worked out from their games' rules.

use serde_json::json;
use sheaf_test_support::{Player, ash, call, each, entries, or_skip, project, read, shared_newer, tamsin};

#[test]
fn armor_class_is_mage_armor_and_a_shield() {
    let tamsin = or_skip!(tamsin());
    let expected = tamsin.yaml(
        "{ value: 17, base: 12, shown: true, breakdown: [
           { op: set, value: 15, source: { type: item, id: '~:spells.mage-armor' } },
           { op: add, value: 2, source: { type: item, id: '~:armor.shield', entry: inv-3 } } ] }",
    );
    assert_eq!(tamsin.field("combat.ac"), expected);
    assert_eq!([tamsin.value("abilities.str.score"), tamsin.value("hp.max")], [19, 37]);
    assert_eq!(tamsin.sheet()["errors"], json!([]));
}

#[test]
fn a_competing_pick_applies_and_a_stale_one_falls_back() {
    let tamsin = or_skip!(tamsin());
    let competing = &tamsin.sheet()["competing"][0];
    assert_eq!(each(&competing["options"], "value"), json!([14, 15]));
    assert_eq!(competing["recommended"], "5e-srd-5.1:spells.mage-armor#0");
    let armor_class = |pick: &str| {
        let sheet = tamsin.call("computeSheet", json!({ "competing": { "5e-srd-5.1:combat.ac": pick } }));
        sheet["values"]["5e-srd-5.1:combat.ac"]["value"].clone()
    };
    assert_eq!(armor_class("5e-srd-5.1:features.unarmored-defense#0"), 16);
    assert_eq!(armor_class("5e-srd-5.1:gone#0"), 17);
}

#[test]
fn a_second_bless_is_suppressed() {
    let mut tamsin = or_skip!(tamsin());
    tamsin.apply("[{ type: applyEffect, source: '~:spells.bless' }]");
    let sheet = tamsin.sheet();
    let blesses =
        sheet["effects"].as_array().unwrap().iter().filter(|effect| {
            effect["source"]["id"] == "5e-srd-5.1:spells.bless" && effect["target"]["rolls"].is_array()
        });
    let (suppressed, counted): (Vec<_>, Vec<_>) = blesses.partition(|effect| effect["suppressed"] == true);
    assert_eq!((suppressed.len(), counted.len()), (1, 1));
}

#[test]
fn a_homebrew_playbook_gives_dots_and_a_stress_box() {
    let ash = or_skip!(ash());
    assert_eq!([ash.value("ratings.skirmish"), ash.value("ratings.wreck"), ash.value("stress.max")], [3, 2, 10]);
    assert_eq!(ash.sheet()["errors"], json!([]));
}

#[test]
fn the_samples_are_finished_and_legal() {
    let paths = entries(&project("assets/samples"));
    assert!(!paths.is_empty());
    for path in paths {
        let sheet = Player::of_file(&path).sheet();
        for output in ["errors", "issues", "pending"] {
            assert_eq!(sheet[output], json!([]), "{output} of {}", path.display());
        }
    }
}

#[test]
fn the_formats_newer_characters_compute_cleanly() {
    let export = read(&or_skip!(shared_newer("exports/mork-borg-grub.yaml")));
    let mut characters = export["characters"].as_array().unwrap().clone();
    for name in ["5e-tamsin", "fitd-ash", "fitd-crew-ravens", "mothership-okafor"] {
        characters.push(read(&shared_newer(&format!("characters/{name}.yaml")).unwrap()));
    }
    assert_eq!(characters.len(), 6);
    for character in characters {
        let sheet = call(&json!({ "call": "computeSheet", "character": character }));
        assert_eq!([&sheet["errors"], &sheet["issues"]], [&json!([]); 2], "{}", character["id"]);
    }
}
