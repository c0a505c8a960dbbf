//! The two conditions that read the computed sheet: a grant's `available`, and `effectsWhen`.

use serde_json::json;
use sheaf_test_support::{Player, each};

use super::{assert_revises, error_with};

const PACK: &str = r#"
rules:
  fields:
    life: { type: integer, input: true, default: 20 }
    training: { type: integer, input: true, default: 0 }
    trained: { type: boolean, formula: training > 0 }
    might: { type: integer }
  contentTypes:
    power: { actions: [{ id: use, steps: [{ id: end, kind: outcome }] }] }
    gear: {}
    relic:
      state: { bound: { type: boolean, default: false } }
      effectsWhen: self.bound
      effects: [{ target: might, op: add, value: 1 }]
content:
  - { id: echo, type: power }
  - id: shout
    type: power
    grants: [{ item: echo }]
    effects: [{ target: might, op: add, value: 5 }]
    followUps: [{ id: again, while: true, changes: [{ type: adjust, field: life, by: 1 }] }]
    auras: [{ id: din, effects: [{ target: might, op: add, value: 1 }] }]
  - { id: horn, type: gear, grants: [{ item: shout, available: trained }] }
  - id: ring
    type: relic
    effects:
      - { target: might, op: add, value: 10 }
      - { target: might, op: add, value: 7, scope: applied }
      - { target: { incoming: {} }, op: multiply, value: 0.5 }
    auras: [{ id: glow, effects: [{ target: might, op: add, value: 1 }] }]
    choices:
      - id: gem
        from: { options: [{ id: ruby, effects: [{ target: might, op: add, value: 100 }] }] }
        effects: [{ target: might, op: add, value: 1000 }]
  - { id: pebble, type: relic, effectsWhen: true }
  - { id: staff, type: relic, effectsWhen: trained }
  - { id: mirror, type: relic, effectsWhen: might > 0 }
"#;

const RING: &str = "{ id: r, item: '~:ring', choices: { gem: [{ option: ruby }] } }";

#[test]
fn unavailable_content_keeps_its_effects_and_offers_nothing() {
    let mut player = Player::under(PACK, "features: [{ id: h, item: '~:horn' }]");
    let offered = |player: &Player| {
        let sheet = player.sheet();
        ["actions", "offers", "auras"].map(|list| sheet[list].as_array().unwrap().len())
    };
    assert_eq!(each(&player.sheet()["activations"], "unavailable"), json!([null, true, true]));
    assert_eq!(offered(&player), [0, 0, 0]);
    assert_eq!(player.value("might"), 5);
    player.apply("[{ type: set, field: '~:training', value: 1 }]");
    assert_eq!(each(&player.sheet()["activations"], "unavailable"), json!([null, null, null]));
    assert_eq!(offered(&player), [2, 1, 1]);
}

#[test]
fn every_holder_effect_of_an_item_needs_its_types_condition() {
    let mut player = Player::under(PACK, &format!("features: [{RING}]"));
    let blow = "[{ type: adjust, field: '~:life', by: -4 }]";
    player.apply(blow);
    assert_eq!([player.value("might"), player.value("life")], [0, 16]);
    assert_eq!([&player.sheet()["auras"], &player.sheet()["effects"]], [&json!([]); 2]);
    player.apply("[{ type: setState, entry: r, key: bound, value: true }]");
    player.apply(blow);
    assert_eq!([player.value("might"), player.value("life")], [1111, 14]);
    assert_eq!(each(&player.sheet()["auras"], "aura"), json!(["glow"]));
}

#[test]
fn an_item_replaces_the_condition_and_applied_effects_do_not_need_it() {
    assert_eq!(Player::under(PACK, "features: [{ id: p, item: '~:pebble' }]").value("might"), 1);
    assert_eq!(Player::under(PACK, "applied: [{ id: r, source: '~:ring' }]").value("might"), 7);
    let mut player = Player::under(PACK, "features: [{ id: s, item: '~:staff' }]");
    assert_eq!(player.value("might"), 0);
    player.apply("[{ type: set, field: '~:training', value: 1 }]");
    assert_eq!(player.value("might"), 1);
}

#[test]
fn a_condition_that_reads_what_its_effect_changes_is_a_loop() {
    let player = Player::under(PACK, "features: [{ id: m, item: '~:mirror' }]");
    assert_eq!(player.field("might")["error"]["code"], "circular-formula");
}

#[test]
fn only_the_conditions_beside_activation_read_derived_fields() {
    for keys in
        ["grants: [{ item: echo, when: trained }]", "choices: [{ id: c, from: { type: power }, activeWhen: trained }]"]
    {
        assert_eq!(error_with(PACK, &format!("{{ id: odd, type: gear, {keys} }}"))["code"], "formula-error", "{keys}");
    }
}

#[test]
fn conditions_are_revised_as_they_are_computed_anew() {
    let character = format!("features: [{RING}, {{ id: h, item: '~:horn' }}, {{ id: s, item: '~:staff' }}]");
    assert_revises(
        &Player::under(PACK, &character),
        &[
            "{ type: set, field: '~:training', value: 1 }",
            "{ type: setState, entry: r, key: bound, value: true }",
            "{ type: set, field: '~:training', value: 0 }",
            "{ type: removeItem, entry: r }",
        ],
    );
}
