//! Who applied an entry, and who sent an adjust.

use serde_json::json;
use sheaf_test_support::{Player, each, yaml};

const PACK: &str = "
rules:
  tags: [harm]
  fields:
    life: { type: integer, input: true, default: 9, min: 0 }
    grudges: { type: integer, formula: \"countList(character.applied, x.appliedBy == 'rival')\" }
  contentTypes:
    curse: { state: { power: { type: integer, default: 1 } }, reapply: { state: { power: highest } } }
  followUps:
    - { id: lift, becomes: life == 0, to: applied, changes: [{ type: removeEffect, applied: { where: self.power < 3 } }] }
    - id: avenge
      on: { field: life, tags: [harm] }
      to: character
      character: change.from
      changes: [{ type: adjust, field: life, by: -1 }, { type: applyEffect, source: \"'hex'\" }]
content:
  - { id: hex, type: curse }
  - { id: taunt, type: curse, reapply: { match: [appliedBy], state: { power: add } } }
";

#[test]
fn a_merged_entry_takes_the_latest_applier() {
    let mut player = Player::under(PACK, "{}");
    player.apply("[{ type: applyEffect, source: '~:hex', appliedBy: friend, state: { power: 2 } }]");
    player.apply("[{ type: applyEffect, source: '~:hex', appliedBy: rival }]");
    player.apply("[{ type: applyEffect, source: '~:hex' }]");
    assert_eq!(
        player.character["applied"],
        yaml("[{ id: hex-1, source: 't:hex', appliedBy: rival, state: { power: 2 } }]")
    );
    assert_eq!(player.value("grudges"), 1);
}

#[test]
fn matching_by_applier_keeps_an_entry_for_each_and_a_query_finds_only_ones_own() {
    let mut player = Player::under(PACK, "{}");
    for applier in ["a", "b", "a"] {
        player.apply(&format!("[{{ type: applyEffect, source: '~:taunt', appliedBy: {applier} }}]"));
    }
    assert_eq!(each(&player.character["applied"], "state"), json!([{ "power": 2 }, null]));
    let reply = player.apply("[{ type: removeEffect, applied: { where: true, appliedBy: b } }]");
    assert_eq!(reply["adjustments"], yaml("[{ applied: [taunt-2] }]"));
    assert_eq!(each(&player.character["applied"], "appliedBy"), json!(["a"]));
}

#[test]
fn a_follow_up_for_the_sender_is_stored_with_its_id_and_signs_its_changes() {
    let mut player = Player::under(PACK, "{}");
    assert_eq!(player.apply("[{ type: adjust, field: '~:life', by: -1, tags: [harm] }]")["followUps"], json!([]));
    let reply = player.apply("[{ type: adjust, field: '~:life', by: -2, tags: [harm], from: rival }]");
    assert_eq!(reply["adjustments"][0].get("from"), None);
    let offer = &player.sheet()["offers"][0];
    assert_eq!([&offer["to"], &offer["character"], &offer["cause"]["from"]], ["character", "rival", "rival"]);
    let changes =
        "[{ type: adjust, field: 't:life', by: -1, from: me }, { type: applyEffect, source: 't:hex', appliedBy: me }]";
    assert_eq!(offer["changes"], yaml(changes));
}

#[test]
fn a_follow_up_to_applied_reaches_only_the_characters_own_entries() {
    let reply = Player::under(PACK, "{}").apply("[{ type: set, field: '~:life', value: 0 }]");
    let changes = "[{ type: removeEffect, applied: { where: self.power < 3, appliedBy: me } }]";
    assert_eq!([&reply["followUps"][0]["to"], &reply["followUps"][0]["changes"]], [&json!("applied"), &yaml(changes)]);
}

#[test]
fn only_queries_of_applied_entries_can_be_sent_to_applied() {
    let errors = |follow_up: &str| {
        let pack = format!(
            "rules: {{ fields: {{ a: {{ type: integer, input: true }} }}, followUps: [{follow_up}],
            actions: [{{ id: go, steps: [{{ id: end, kind: outcome }}] }}] }}"
        );
        each(&Player::under(&pack, "{}").call("loadRuleset", json!({}))["errors"], "code")
    };
    let refused = json!(["invalid-applied-change"]);
    assert_eq!(errors("{ id: f, to: applied, action: go }"), refused);
    assert_eq!(errors("{ id: f, to: applied, changes: [{ type: set, field: a, value: 1 }] }"), refused);
    assert_eq!(errors("{ id: f, to: applied, changes: [{ type: removeEffect, id: x }] }"), refused);
    let by_query = "{ id: f, to: applied, changes: [{ type: removeEffect, applied: { where: CONDITION } }] }";
    assert_eq!(errors(&by_query.replace("CONDITION", "\"self.appliedBy != ''\"")), json!([]));
    assert_eq!(errors(&by_query.replace("CONDITION", "self.equipped")), json!(["formula-error"]));
}
