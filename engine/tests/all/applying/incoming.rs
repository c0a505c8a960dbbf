//! What incoming-change effects do afterwards, and overflow into a full field.

use serde_json::json;
use sheaf_test_support::{Player, each, yaml};

const PACK: &str = "
rules:
  fields:
    life: { type: integer, input: true, default: 10 }
  contentTypes:
    ward: { state: { soaked: { type: integer, default: 0 }, luck: { type: integer, default: 0 } } }
    class: { state: { blows: { type: integer, default: 0 } } }
    gift: { state: { uses: { type: integer, default: 2 } } }
content:
  - id: bubble
    type: ward
    effects:
      - id: soak
        target: { incoming: {} }
        op: add
        value: 1d4
        scope: applied
        then:
          - { type: adjustState, entry: self, key: soaked, by: incoming.taken - incoming.amount }
          - { type: setState, entry: self, key: luck, value: incoming.rolled }
      - id: pop
        target: { incoming: {} }
        op: add
        value: 0
        scope: applied
        when: size(batch.adjustments) > 0
        then: [{ type: removeEffect, entry: self }, { type: setState, entry: self, key: luck, value: 0 }, { type: removeEffect, entry: self }]
  - { id: monk, type: class, grants: [{ item: calm, state: { uses: 5 } }], choices: [{ id: way, from: { items: [calm] } }] }
  - id: calm
    type: gift
    effects:
      - target: { incoming: {} }
        op: add
        value: 1
        then: [{ type: adjustState, entry: self, key: uses, by: -1 }, { type: adjustState, entry: self, key: blows, by: 1 }]
";

#[test]
fn an_applied_effect_reads_what_it_stopped_and_ends_its_entry_once() {
    let mut player = Player::under(PACK, "{ applied: [{ id: b, source: '~:bubble' }] }");
    let blow = "{ type: adjust, field: '~:life', by: -5, faces: [3] }";
    player.apply(&format!("[{blow}]"));
    assert_eq!(player.character["applied"][0]["state"], yaml("{ soaked: 3, luck: 3 }"));
    let reply = player.apply(&format!("[{blow}, {blow}]"));
    let removal = yaml("{ entry: b, removed: true, source: { type: item, id: 't:bubble', effect: pop } }");
    assert_eq!(reply["adjustments"].as_array().unwrap()[6..], [removal]);
    assert_eq!(player.character["applied"], json!([]));
}

#[test]
fn then_changes_the_state_that_self_reads() {
    let mut player =
        Player::under(PACK, "{ features: [{ id: m, item: '~:monk', choices: { way: [{ option: '~:calm' }] } }] }");
    let reply = player.apply("[{ type: adjust, field: '~:life', by: -5 }]");
    let expected =
        "{ id: m, item: 't:monk', state: { blows: 2 }, choices: { way: [{ option: 't:calm', state: { uses: 1 } }] },
        grants: { 't:calm': { state: { uses: 4 } } } }";
    assert_eq!(player.character["features"][0], yaml(expected));
    assert_eq!(each(&reply["adjustments"], "grant"), json!([null, "t:calm", null, null, null]));
    assert_eq!(reply["adjustments"][3]["path"], yaml("{ entry: m, choice: [way] }"));
}

#[test]
fn an_overflow_into_a_full_field_clamps_instead() {
    let pack = "rules:
      fields:
        scars: { type: integer, input: true, min: 0, max: 2 }
        life: { type: integer, input: true, default: 4, min: 0,
          overflow: [{ at: min, inclusive: true, into: scars, reset: 4, carry: true }] }";
    let mut lives = Vec::new();
    for by in [-3, -5, -9, -12, -1000] {
        let mut player = Player::under(pack, "{}");
        player.apply(&format!("[{{ type: adjust, field: '~:life', by: {by} }}]"));
        lives.push(json!([player.value("scars"), player.value("life")]));
    }
    assert_eq!(json!(lives), json!([[0, 1], [1, 3], [2, 3], [2, 0], [2, 0]]));
}
