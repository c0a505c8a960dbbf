//! MÖRK BORG's rules, on Mother Skarn: 5 of 7 HP, Presence +2, and a scroll that deals d8 to each of d2 targets.

use serde_json::json;
use sheaf_test_support::{Player, each};

use crate::playing::{changes_for, choosing, line_of, offers, refused, sample, start_for, strip_shows};
use crate::window::Window;

fn skarn() -> Player {
    sample("mother-skarn")
}

fn adjusted(by: i64) -> Player {
    let mut skarn = skarn();
    skarn.apply(&format!("[{{ type: adjust, field: '~:hp.current', by: {by} }}]"));
    skarn
}

fn holding(item: &str) -> Player {
    let mut skarn = skarn();
    let equipped = if item.starts_with("weapons") { ", equipped: true" } else { "" };
    skarn.apply(&format!("[{{ type: addItem, entry: {{ id: new, item: '~:{item}'{equipped} }} }}]"));
    skarn
}

#[test]
fn the_broken_do_not_fight_until_they_regain_hit_points() {
    assert!(!strip_shows(&skarn(), "condition.broken"));
    let mut skarn = adjusted(-5);
    assert!(strip_shows(&skarn, "condition.broken"));
    assert_eq!(offers(&skarn), ["broken"]);
    for action in ["attack", "use-power", "read-sins"] {
        assert_eq!(refused(&skarn, &[action]), "You are broken, at 0 HP");
    }
    skarn.perform("'~:heal'", "params: { amount: 1 }");
    assert!(!strip_shows(&skarn, "condition.broken") && offers(&skarn).is_empty());
}

#[test]
fn a_hemorrhage_kills_unless_it_is_treated_before_the_night() {
    let mut bleeding = adjusted(-5);
    bleeding.perform("'~:broken'", "faces: [3, 2]");
    assert!(strip_shows(&bleeding, "condition.hemorrhage") && !strip_shows(&bleeding, "condition.broken"));
    for (action, params) in [("'~:rest'", "length: long"), ("'~:new-day'", "fed: true")] {
        for (answer, is_dead) in [("treated", false), ("bled-out", true)] {
            let mut skarn = bleeding.clone();
            skarn.perform(action, &format!("params: {{ {params} }}, faces: [2, 2], {}", choosing(&[answer])));
            assert_eq!(skarn.value("dead"), is_dead, "{action}");
            assert!(!strip_shows(&skarn, "condition.hemorrhage"));
        }
    }
}

#[test]
fn the_dead_neither_heal_nor_act_until_revived() {
    let mut skarn = adjusted(-6);
    assert!(strip_shows(&skarn, "dead") && offers(&skarn).is_empty());
    for action in [&["Strength"][..], &["attack"], &["rest"], &["heal", "--param", "amount=5"], &["use-decoction"]] {
        assert_eq!(refused(&skarn, action), "You are dead");
    }
    skarn.apply("[{ type: adjust, field: '~:hp.current', by: 6, tags: [healing] }]");
    skarn.apply("[{ type: adjust, field: '~:hp.current', by: 6 }]");
    assert_eq!(skarn.value("hp.current"), -1);
    skarn.perform("'~:revive'", "");
    assert_eq!(skarn.value("hp.current"), 1);
    assert!(!strip_shows(&skarn, "dead"));
}

#[test]
fn unmet_fate_raises_one_of_the_dead() {
    let dead = "values: { '~:dead': true }";
    let targets = format!("[{{ id: a, values: {{}} }}, {{ id: b, {dead} }}, {{ id: c, {dead} }}]");
    let input = format!("participants: {{ target: {targets} }}, faces: [15]");
    let run = holding("scrolls.sacred.unmet-fate").act("'~:use-power', entry: new", &input);
    assert_eq!([changes_for(&run, "a"), changes_for(&run, "c")], [json!([]), json!([])]);
    let mut skarn = adjusted(-9);
    skarn.apply_json(changes_for(&run, "b"));
    assert_eq!(skarn.value("hp.current"), 1);
}

#[test]
fn a_power_rolls_for_each_target_and_reaches_no_more_than_it_rolled() {
    let targets = "participants: { target: [{ id: a, values: {} }, { id: b, values: {} }, { id: c, values: {} }] }";
    let run = skarn().act("'~:use-power', entry: scroll", &format!("{targets}, faces: [15, 2, 3, 7]"));
    assert_eq!(json!(["a", "b", "c"].map(|id| each(&changes_for(&run, id), "by"))), json!([[-3], [-7], []]));
    let run = skarn().act("'~:use-power', entry: scroll", "faces: [15, 2, 3, 7]");
    assert_eq!(each(&run["log"], "total"), json!([17, 2, 3, 7]));
}

#[test]
fn a_power_with_one_amount_reaches_a_lone_target() {
    let input = "participants: { target: [{ id: a, values: {} }] }, faces: [15, 1, 2, 3, 4]";
    let run = holding("scrolls.unclean.death").act("'~:use-power', entry: new", input);
    assert_eq!(each(&changes_for(&run, "a"), "by"), json!([-10]));
}

#[test]
fn aegis_of_sorrow_raises_hit_points_until_it_is_removed() {
    let hit_points = |player: &Player| [player.value("hp.current"), player.value("hp.max")];
    let mut skarn = holding("scrolls.sacred.aegis-of-sorrow");
    assert_eq!(hit_points(&skarn), [5, 7]);
    skarn.perform("'~:use-power', entry: new", "faces: [15, 4, 6]");
    assert_eq!(hit_points(&skarn), [15, 17]);
    skarn.perform("'~:use-power', entry: new", "faces: [15, 1, 2]");
    assert_eq!(hit_points(&skarn), [10, 10], "the second replaces the first");
    skarn.apply("[{ type: removeEffect, id: aegis-3 }]");
    assert_eq!(hit_points(&skarn), [7, 7]);
    skarn.perform("'~:take-damage'", "params: { amount: 2, direct: true }");
    assert_eq!(hit_points(&skarn), [5, 7]);
    assert_eq!(skarn.sheet()["errors"], json!([]));
}

#[test]
fn aegis_of_sorrow_goes_to_the_first_target() {
    let input = "participants: { target: [{ id: a, values: {} }, { id: b, values: {} }] }, faces: [15, 4, 6]";
    let run = holding("scrolls.sacred.aegis-of-sorrow").act("'~:use-power', entry: new", input);
    assert_eq!(run["needs"]["run"]["params"], json!({ "amount": 10 }), "{run}");
    assert_eq!(run["needs"]["participant"]["id"], "a", "{run}");
}

#[test]
fn poison_and_a_smashed_skull_kill_the_target() {
    for (weapon, faces, is_dead) in [
        ("snake-skin-dagger", "15, 1", true),
        ("snake-skin-dagger", "15, 2", false),
        ("shoe-of-deaths-horse", "15, 2, 1", true),
    ] {
        let input = format!("participants: {{ target: [{{ id: a, values: {{}} }}] }}, faces: [{faces}]");
        let run = holding(&format!("weapons.{weapon}")).act("'~:attack', entry: new", &input);
        let mut target = skarn();
        target.apply("[{ type: removeItem, entry: mail }]");
        target.apply_json(changes_for(&run, "a"));
        assert_eq!(target.value("dead"), is_dead, "{weapon} {faces}");
    }
}

fn of_class(class: &str) -> Player {
    let mut player = skarn();
    player.character["features"] = player.yaml(&format!("[{{ id: class, item: '~:classes.{class}' }}]"));
    player.apply("[{ type: removeItem, entry: mail }]");
    player
}

#[test]
fn the_scum_defends_at_dr_10_and_the_deserter_at_12() {
    assert_eq!(of_class("gutterborn-scum").value("tests.normal.defense"), 10);
    assert_eq!(of_class("fanged-deserter").value("tests.normal.defense"), 12);
}

#[test]
fn a_herbmaster_is_asked_which_doses_have_spoiled() {
    let mut herbmaster = of_class("occult-herbmaster");
    herbmaster
        .perform("'~:new-day'", &format!("params: {{ fed: true }}, faces: [1, 1], {}", choosing(&["stale", "elixir"])));
    assert_eq!(each(&herbmaster.character["inventory"], "id"), json!(["hammer", "scroll"]));
}

#[test]
fn at_a_table_the_broken_die_and_stay_dead_until_revived() {
    let mut window = Window::at_table(&["Mother Skarn"], &[1, 4]);
    window.click("Done");
    // Her armor takes 1 off.
    window.enter("Change Hit points of Mother Skarn", "-6");
    assert_eq!(line_of(&window, "Mother Skarn")[..2], ["Broken", "Roll for being broken"]);
    start_for(&mut window, "Mother Skarn", "Broken");
    window.enter("Change Hit points of Mother Skarn", "+5");
    assert_eq!(line_of(&window, "Mother Skarn")[..2], ["Dead", "Omens 2 / 3"]);
    window.sees("−1 / 7");
    start_for(&mut window, "Mother Skarn", "Revive");
    assert_eq!(line_of(&window, "Mother Skarn")[0], "Omens 2 / 3");
}
