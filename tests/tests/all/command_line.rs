//! Subcommands, their output and their exit statuses.

use std::process::ExitCode;

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, entries, or_skip, project, read, shared};
use sheaf_tests::sheaf;

use crate::support::arg;

#[test]
fn show_prints_the_work_or_the_computed_sheet() {
    let path = or_skip!(shared("characters/5e-tamsin.yaml"));
    let shown = sheaf(&["show", arg(&path)], "");
    assert!(shown.output.contains("Armor class: 17 = Mage Armor 15 + Shield 2"), "{shown:?}");
    assert_eq!((shown.status, shown.messages.as_str()), (ExitCode::SUCCESS, ""));
    let json: Json = serde_json::from_str(&sheaf(&["show", arg(&path), "--json"], "").output).unwrap();
    assert_eq!(json, Player::of_file(&path).sheet());
}

#[test]
fn convert_keeps_everything_both_ways() {
    let given = shared("characters").map(|folder| entries(&folder)).unwrap_or_default();
    for path in entries(&project("assets/samples")).into_iter().chain(given) {
        let folder = tempfile::tempdir().unwrap();
        let json = folder.path().join("a.json");
        let yaml = folder.path().join("b.yaml");
        assert_eq!(sheaf(&["convert", arg(&path), arg(&json)], "").status, ExitCode::SUCCESS);
        assert_eq!(sheaf(&["convert", arg(&json), arg(&yaml)], "").status, ExitCode::SUCCESS);
        assert_eq!(read(&yaml), read(&path), "{}", path.display());
    }
}

#[test]
fn errors_in_a_character_are_warnings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("me.json");
    let mut character = read(&entries(&project("assets/samples"))[0]);
    character["features"] = json!([{ "id": "x", "item": "lost:relic\u{1b}[2J" }]);
    std::fs::write(&path, character.to_string()).unwrap();
    let shown = sheaf(&["show", arg(&path)], "");
    assert_eq!(shown.status, ExitCode::SUCCESS);
    assert!(shown.messages.contains("Relic") && !shown.messages.contains('\u{1b}'), "{shown:?}");
}

#[test]
fn refused_input_exits_1_and_wrong_usage_2() {
    let missing = sheaf(&["show", "no-such-file.json"], "");
    assert_eq!((missing.status, missing.output.as_str()), (ExitCode::from(1), ""));
    assert!(missing.messages.contains("no-such-file.json"));
    assert_eq!(sheaf(&["show"], "").status, ExitCode::from(2));
}

#[test]
fn call_answers_each_line_even_after_a_bad_one() {
    let lines = "not json\n{\"call\": \"fly\"}\n\n{\"call\": \"loadRuleset\", \"packs\": [\"fitd-scoundrel\"]}\n";
    let replies: Json = sheaf(&["call"], lines).output.lines().map(|line| line.parse::<Json>().unwrap()).collect();
    assert_eq!(each(&replies, "ok"), json!([false, false, true]));
}

fn roll(file: &std::path::Path, arguments: &[&str]) -> (ExitCode, Json) {
    let rolled = sheaf(&[&["roll", arg(file), "--json"], arguments].concat(), "");
    (rolled.status, rolled.output.parse().unwrap())
}

#[test]
fn roll_spends_only_with_save_and_refuses_when_there_is_nothing_to_spend() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dagna.json");
    let mut character = read(&project("assets/samples/dagna-flintmere.yaml"));
    let inventory = character["inventory"].as_array_mut().unwrap();
    inventory.iter_mut().find(|entry| entry["item"] == "5e-srd-5.1:gear.arrows").unwrap()["quantity"] = json!(1);
    std::fs::write(&path, character.to_string()).unwrap();

    let (_, shot) = roll(&path, &["Longbow", "--faces", "17,3,5"]);
    let said = json!([shot["dice"], shot["total"], shot["natural"], shot["includes"], shot["notices"]]);
    assert_eq!(said, json!(["1d20+1d4+8", 28, 17, ["Archery", "Bless"], ["Used 1 of Arrows. 0 left."]]));
    assert_eq!(read(&path), character);
    let (_, twisted) =
        roll(&path, &["longbow", "--disadvantage", "--critical", "--modifier", "-2", "--seed", "1", "--save"]);
    assert_eq!(twisted["dice"], "2d20kl1+1d4+6");
    assert_eq!(twisted["rolls"][1]["dice"], "2d8+3");
    assert_eq!(read(&path), twisted["character"]);
    assert_eq!(
        roll(&path, &["Longbow"]),
        (ExitCode::from(1), json!({ "refused": "Not enough Arrows: have 0, need 1" }))
    );
}

#[test]
fn roll_lists_its_rolls_and_names_what_is_wrong_with_a_request() {
    let path = project("assets/samples/dagna-flintmere.yaml");
    assert!(sheaf(&["roll", arg(&path)], "").output.contains("Athletics  1d20+5"));
    let both =
        roll(&path, &["skill-check", "--param", "skill=stealth", "--advantage", "--disadvantage", "--faces", "4,9"]).1;
    assert_eq!(both["dice"], "2d20kl1+3", "the two cancel, and half plate's disadvantage stands");
    for (arguments, cause) in [
        (&["Fly"][..], "“Fly”"),
        (&["Attack"], "Warhammer +1"),
        (&["heal"], "Amount"),
        (&["heal", "--param", "amount=-3"], "less than 0"),
        (&["Athletics", "--faces", "21"], "no face 21"),
        (&["Athletics", "--modifier", "lots"], "can’t read “lots”"),
        (&["Athletics", "--situational", "recklessAttack=true"], "Reckless Attack"),
    ] {
        let (status, reply) = roll(&path, arguments);
        assert!(
            status == ExitCode::from(1) && reply["refused"].as_str().unwrap().contains(cause),
            "{arguments:?}: {reply}"
        );
    }
}

#[test]
fn a_reaction_goes_on_the_change_that_it_is_offered_for() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("t.json");
    let path = folder.path().join("me.json");
    let body = "
rules:
  fields: { hp: { type: integer, input: true, default: 10 }, coin: { type: integer, input: true, default: 10 } }
  situational:
    - { id: dodge, type: boolean, incoming: { fields: [hp] }, effects: [{ target: { incoming: {} }, op: multiply, value: 0.5 }] }
  actions:
    - id: mugged
      steps: [{ id: lose, kind: changes, changes: [{ type: adjust, field: hp, by: -6 }, { type: adjust, field: coin, by: -6 }] }]";
    std::fs::write(&pack, sheaf_test_support::release("t", &[], body).to_string()).unwrap();
    std::fs::write(&path, "{ specVersion: 0.1.0, id: me, packs: [{ id: t, version: 0.1.0 }] }").unwrap();
    let (_, reply) = roll(&path, &["mugged", "--situational", "dodge=true", "--pack", arg(&pack)]);
    assert_eq!(reply["notices"], json!(["Hp 10 → 7", "Coin 10 → 4"]), "{reply}");
}
