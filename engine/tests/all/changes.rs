//! `applyChanges`: each kind of change, routing, follow-ups and strict mode.

use serde_json::json;
use sheaf_test_support::{Player, each, or_skip};

const PACK: &str = "
rules:
  tags: [harm]
  fields:
    health: { type: integer, input: true, default: 10, min: 0, max: 10, absorbedBy: [ward],
              overflow: [{ at: min, into: wounds, reset: 0, tags: [harm] }] }
    ward: { type: integer, input: true, default: 3, min: 0 }
    wounds: { type: integer, input: true, default: 0, min: 0 }
    edge: { type: integer, formula: 0 }
  contentTypes:
    blade: { carried: true, equippable: true, state: { notches: { type: integer, default: 0, min: 0, max: 3 } } }
    knack: {}
  choices: [{ id: knack, pick: 1, from: { type: knack } }]
  constraints: [{ id: standing, check: wounds < 3 }]
content:
  - { id: sword, type: blade }
  - { id: keen, type: template, appliesTo: { type: blade }, effects: [{ target: edge, op: add, value: 1 }] }
  - { id: haste, type: knack, effects: [{ target: edge, op: add, value: 10, scope: applied }] }
  - { id: quick, type: knack, effects: [{ target: edge, op: add, value: 100 }] }";

fn fighter() -> Player {
    Player::under(PACK, "inventory: [{ id: s, item: '~:sword' }]")
}

#[test]
fn a_copy_is_equipped_counted_marked_and_removed() {
    let mut player = fighter();
    player.apply(
        "[{ type: equip, entry: s, equipped: true }, { type: applyTemplate, entry: s, template: '~:keen' },
          { type: setQuantity, entry: s, value: 5 }, { type: adjustQuantity, entry: s, by: -2 },
          { type: setState, entry: s, key: notches, value: 1 }, { type: adjustState, entry: s, key: notches, by: 1 }]",
    );
    let sword = "{ id: s, item: '~:sword', templates: ['~:keen'], equipped: true, quantity: 3, state: { notches: 2 } }";
    assert_eq!((&player.character["inventory"][0], player.value("edge")), (&player.yaml(sword), json!(1)));
    player.apply("[{ type: removeTemplate, entry: s, template: '~:keen' }]");
    assert_eq!(player.value("edge"), 0);
    player.apply("[{ type: addItem, entry: { id: spare, item: '~:sword' } }, { type: removeItem, entry: s }]");
    assert_eq!(each(&player.character["inventory"], "id"), json!(["spare"]));
}

#[test]
fn a_query_changes_every_copy_that_it_matches() {
    let mut player = fighter();
    player.apply(
        "[{ type: addItem, entry: { id: worn, item: '~:sword', state: { notches: 1 } } },
          { type: setState, copies: { type: '~:blade', where: self.notches > 0 }, key: notches, value: self.notches * 3 }]",
    );
    assert_eq!(each(&player.character["inventory"], "state"), json!([null, { "notches": 3 }]));
}

#[test]
fn effects_and_picks_come_and_go() {
    let mut player = fighter();
    let path = player.sheet()["pending"][0]["path"].clone();
    for (change, edge) in [
        ("{ type: applyEffect, id: h, source: '~:haste' }".to_string(), 10),
        ("{ type: toggleEffect, id: h, active: false }".into(), 0),
        ("{ type: toggleEffect, id: h, active: true }".into(), 10),
        (format!("{{ type: choose, path: {path}, option: '~:quick' }}"), 110),
        ("{ type: removeEffect, id: h }".into(), 100),
        (format!("{{ type: unchoose, path: {path} }}"), 0),
    ] {
        player.apply(&format!("[{change}]"));
        assert_eq!(player.value("edge"), edge, "after {change}");
    }
}

#[test]
fn extensions_and_homebrew_are_replaced_whole() {
    let mut player = fighter();
    player.apply(
        "[{ type: setExtension, namespace: org.example, value: { mood: grim } },
          { type: setHomebrew, homebrew: { defaultLanguage: en, content: [{ id: mine, extends: '~:quick' }] } },
          { type: addItem, entry: { id: m, item: 'homebrew:mine' } }]",
    );
    assert_eq!(
        (&player.character["extensions"]["org.example"]["mood"], player.value("edge")),
        (&json!("grim"), json!(100))
    );
}

#[test]
fn creation_finishes_only_once_nothing_is_pending() {
    let mut player = Player::under(PACK, "creating: true");
    assert_eq!(player.refusal("[{ type: finishCreation }]"), "creation-incomplete");
    let path = player.sheet()["pending"][0]["path"].clone();
    player.apply(&format!("[{{ type: choose, path: {path}, option: '~:quick' }}, {{ type: finishCreation }}]"));
    assert_eq!(player.character.get("creating"), None);
}

#[test]
fn harm_is_absorbed_then_taken_then_overflows() {
    let mut player = fighter();
    player.apply("[{ type: adjust, field: '~:health', by: -5, tags: [harm] }]");
    assert_eq!([player.value("ward"), player.value("health"), player.value("wounds")], [0, 8, 0]);
    let reply = player.apply("[{ type: adjust, field: '~:health', by: -9, tags: [harm] }]");
    assert_eq!([player.value("health"), player.value("wounds")], [0, 1]);
    assert!(each(&reply["adjustments"], "reason").as_array().unwrap().contains(&json!("overflow")));
}

#[test]
fn one_bad_change_refuses_the_batch_and_is_named() {
    let player = fighter();
    for (change, code) in [
        ("{ type: set, field: '~:health', value: 11 }", "out-of-range"),
        ("{ type: set, field: '~:edge', value: 1 }", "not-input-field"),
        ("{ type: equip, entry: nothing, equipped: true }", "not-owned"),
        ("{ type: addItem, entry: { id: s, item: '~:sword' } }", "duplicate-id"),
        ("{ type: setState, entry: s, key: rust, value: 1 }", "unknown-state-key"),
        ("{ type: dismissFollowUp, id: none }", "unknown-follow-up"),
        ("{ type: teleport }", "unknown-change-type"),
    ] {
        let changes = player.yaml(&format!("[{{ type: set, field: '~:ward', value: 0 }}, {change}]"));
        let reply = player.call("applyChanges", json!({ "changes": changes }));
        assert_eq!((&reply["errors"][0]["code"], reply.get("character")), (&json!(code), None));
        assert!(reply["errors"][0]["path"].as_str().unwrap().starts_with("/changes/1"), "{reply}");
    }
}

#[test]
fn a_rules_issue_stops_a_batch_only_in_strict_mode() {
    let mut player = fighter();
    let changes = player.yaml("[{ type: set, field: '~:wounds', value: 3 }]");
    let strict = player.call("applyChanges", json!({ "changes": changes, "strict": true }));
    assert_eq!(strict["errors"][0]["code"], "rules-issue");
    assert_eq!(each(&player.apply_json(changes)["issues"], "code"), json!(["constraint-failed"]));
}

#[test]
fn damage_stores_its_follow_up_until_it_is_dismissed() {
    let mut player = or_skip!(Player::of_test_pack("test-follow-ups", "values: { '~:focus': true }"));
    player.apply("[{ type: adjust, field: '~:hp.current', by: -4, tags: [damage] }]");
    let offer = player.sheet()["offers"][0].clone();
    assert_eq!((&offer["action"]["id"], &offer["params"]), (&json!("test-follow-ups:steady"), &json!({ "damage": 4 })));
    player.apply(&format!("[{{ type: dismissFollowUp, id: {} }}]", offer["id"]));
    assert!(!player.sheet()["offers"].to_string().contains("steady"));
}

#[test]
fn a_once_follow_up_sums_its_batch() {
    let mut player =
        or_skip!(Player::of_test_pack("test-follow-ups", "values: { '~:guarded': true, '~:fireWard': true }"));
    let reply = player.apply(
        "[{ type: adjust, field: '~:hp.current', by: -2, tags: [damage] },
          { type: adjust, field: '~:hp.current', by: -6, tags: [damage.fire] }]",
    );
    let braces: Vec<_> = reply["followUps"].as_array().unwrap().iter().filter(|offer| offer["to"] == "self").collect();
    assert_eq!(braces.len(), 1);
    assert_eq!(braces[0]["params"], json!({ "taken": 5, "requested": 8, "by": 5, "clamped": false, "fire": true }));
}

#[test]
fn a_reaction_halves_the_change_that_carries_it() {
    let mut player = or_skip!(Player::of_test_pack("test-situational", "values: { '~:agile': true }"));
    player.apply("[{ type: adjust, field: '~:hp', by: -6, tags: [damage, attack], situational: { '~:dodge': true } }]");
    assert_eq!(player.value("hp"), 7);
}

#[test]
fn a_change_sees_what_an_earlier_value_in_its_batch_activated() {
    let pack = "
rules:
  fields:
    level: { type: integer, input: true, default: 1 }
    cap: { type: integer, formula: 3 }
    focus: { type: integer, input: true, default: 0, max: cap }
  contentTypes: { knack: {} }
content:
  - { id: monk, type: knack, grants: [{ item: calm, when: level >= 2 }] }
  - { id: calm, type: knack, effects: [{ target: cap, op: add, value: 5 }] }";
    let mut player = Player::under(pack, "features: [{ id: m, item: '~:monk' }]");
    player.apply("[{ type: adjust, field: '~:focus', by: 9 }]");
    assert_eq!(player.value("focus"), 3);
    player.apply("[{ type: set, field: '~:level', value: 2 }, { type: adjust, field: '~:focus', by: 9 }]");
    assert_eq!(player.value("focus"), 8);
}
