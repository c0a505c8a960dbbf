//! Choices whose picks wait for a condition or are held as copies, and what choices recommend.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, yaml};

use super::{assert_revises, options, refused};

const PACK: &str = r#"
rules:
  fields:
    wins: { type: integer, input: true, default: 0 }
    might: { type: integer }
    hue: { type: string }
  contentTypes:
    knack: {}
    trouble: {}
    charm: { carried: true, equippable: true, state: { sparks: { type: integer, default: 1 + 2 } } }
  choices:
    - id: creed
      required: false
      from:
        options:
          - id: steady
            immuneTo: [{ id: calm, items: [fear] }]
            prerequisites: [{ id: proven, when: wins > 0 }]
            effects: [{ target: hue, op: set, value: "'grey'" }]
          - { id: wild }
      effects: [{ target: hue, op: set, value: "'red'" }]
content:
  - { id: fear, type: trouble }
  - id: roar
    type: knack
    effects: [{ target: might, op: add, value: 10 }]
    choices:
      - { id: pitch, from: { values: [low, high] }, effects: [{ target: might, op: add, value: 100 }] }
  - id: dreams
    type: knack
    choices:
      - { id: gift, from: { items: [roar] }, activeWhen: wins >= 5, effects: [{ target: might, op: add, value: 1 }] }
  - { id: charms.bead, type: charm, effects: [{ target: might, op: add, value: 2 }] }
  - { id: charms.crown, type: charm, prerequisites: [{ id: famous, when: wins > 9 }] }
  - { id: charms.relic, type: charm, grantOnly: true }
  - { id: twin, type: knack, choices: [{ id: keepsake, from: { type: charm }, addAs: copy }] }
  - id: study
    type: knack
    choices:
      - { id: major, unique: arts, from: { values: [1, 2, 3, 4, 5] } }
      - id: minor
        unique: arts
        pick: 2
        from: { values: [1, 2, 3, 4, 5], where: value > wins }
        eligible: value != 3
        recommend: options[0]
"#;

const DREAMER: &str = "features: [{ id: d, item: '~:dreams', choices: { gift: [{ option: '~:roar' }] } }]";
const TWINS: &str = "features: [{ id: a, item: '~:twin' }, { id: b, item: '~:twin' }]";

fn keepsake(kind: &str, entry: &str) -> String {
    format!("{{ type: {kind}, path: {{ entry: {entry}, choice: [keepsake] }}, option: '~:charms.bead' }}")
}

#[test]
fn picks_are_kept_and_asked_about_until_their_condition_wakes_them() {
    let mut player = Player::under(PACK, DREAMER);
    let sheet = player.sheet();
    assert_eq!(each(&sheet["choices"], "inactive"), json!([null, true, true]));
    assert_eq!(each(&sheet["pending"], "path"), yaml("[{ entry: d, choice: [gift, 't:roar', pitch] }]"));
    assert_eq!(each(&sheet["activations"], "item"), json!(["t:dreams"]));
    player.apply("[{ type: choose, path: { entry: d, choice: [gift, '~:roar', pitch] }, option: low }]");
    assert_eq!(player.value("might"), 0);
    player.apply("[{ type: set, field: '~:wins', value: 5 }]");
    assert_eq!(player.value("might"), 111);
    assert_eq!(each(&player.sheet()["choices"], "inactive"), json!([null, null, null]));
}

#[test]
fn a_pick_held_as_a_copy_applies_once_and_goes_with_its_pick() {
    let mut player = Player::under(PACK, TWINS);
    player.apply(&format!("[{}, {}]", keepsake("choose", "a"), keepsake("choose", "b")));
    let ids = json!(["t-charms-bead_pick", "t-charms-bead_pick-2"]);
    assert_eq!(each(&player.character["inventory"], "id"), ids);
    assert_eq!(player.character["inventory"][0]["state"], json!({ "sparks": 3 }));
    assert_eq!(player.character["features"][1]["choices"]["keepsake"][0]["entry"], ids[1]);
    assert_eq!(player.value("might"), 4);

    let error = refused(&player, "[{ type: removeItem, entry: t-charms-bead_pick }]");
    assert_eq!(error["code"], "picked-copy");
    assert_eq!(error["data"]["path"], yaml("{ entry: a, choice: [keepsake, 't:charms.bead'] }"));
    player.apply(&format!("[{}]", keepsake("unchoose", "a")));
    assert_eq!(each(&player.character["inventory"], "id"), json!([ids[1]]));
    player.apply("[{ type: removeItem, entry: b }]");
    assert_eq!(each(&player.character["inventory"], "id"), json!([]));
}

#[test]
fn an_option_to_be_held_as_a_copy_is_judged_as_that_copy() {
    let listed = options(&Player::under(PACK, TWINS), "{ entry: a, choice: [keepsake] }");
    let reasons: Json = listed.as_array().unwrap().iter().map(|own| each(&own["reasons"], "code")).collect();
    assert_eq!(reasons, json!([[], ["prerequisite-not-met"], ["option-not-eligible"]]));
}

#[test]
fn a_link_to_a_copy_that_does_not_hold_is_an_issue_and_binds_nothing() {
    let character = "
features:
  - { id: a, item: '~:twin', choices: { keepsake: [{ option: '~:charms.bead', entry: mine }] } }
  - { id: b, item: '~:twin', choices: { keepsake: [{ option: '~:charms.bead', entry: mine }] } }
  - { id: c, item: '~:twin', choices: { keepsake: [{ option: '~:charms.crown', entry: spare }] } }
  - { id: d, item: '~:twin', choices: { keepsake: [{ option: '~:charms.bead' }] } }
  - { id: e, item: '~:dreams', choices: { gift: [{ option: '~:roar', entry: loud }] } }
  - { id: loud, item: '~:roar' }
inventory: [{ id: mine, item: '~:charms.bead' }, { id: spare, item: '~:charms.bead' }]";
    let mut player = Player::under(PACK, character);
    let issues = &player.sheet()["issues"];
    assert_eq!(each(&each(issues, "data"), "problem"), json!(["shared", "other-item", "missing", "not-held-as-copy"]));
    assert_eq!([&issues[0]["code"], &issues[0]["id"]], ["picked-copy-invalid", "t:twin/keepsake"]);
    player
        .apply("[{ type: removeItem, entry: b }, { type: removeItem, entry: spare }, { type: removeItem, entry: e }]");
    assert_eq!(each(&player.character["inventory"], "id"), json!(["mine"]));
    assert_eq!(each(&player.character["features"], "id"), json!(["a", "c", "d", "loud"]));
}

#[test]
fn a_recommendation_sees_the_eligible_options_that_are_not_picked_yet() {
    let character =
        "{ values: { '~:wins': 1 }, features: [{ id: s, item: '~:study', choices: { major: [{ option: 2 }] } }] }";
    let mut player = Player::under(PACK, character);
    let recommended = |player: &Player| each(&options(player, "{ entry: s, choice: [minor] }"), "recommended");
    assert_eq!(recommended(&player), json!([false, false, false, true, false]));
    player.apply("[{ type: choose, path: { entry: s, choice: [minor] }, option: 4 }]");
    assert_eq!(recommended(&player), json!([false, false, false, false, true]));
}

#[test]
fn an_inline_option_has_immunities_and_the_rules_choices_are_named_by_their_pack() {
    let character =
        "{ choices: { creed: [{ option: steady }, { option: wild }] }, applied: [{ id: f, source: '~:fear' }] }";
    let sheet = Player::under(PACK, character).sheet();
    let ids = json!(["t:rules/creed", "t:rules/creed/steady/proven", "t:rules/creed/steady/calm"]);
    assert_eq!(each(&sheet["issues"], "id"), ids);
    assert_eq!(each(&sheet["issues"], "code"), json!(["too-many-picks", "prerequisite-not-met", "immune"]));
    let competing = json!(["t:rules/creed#steady/0", "t:rules/creed#wild/0", "t:rules/creed/steady#0"]);
    assert_eq!(each(&sheet["competing"][0]["options"], "id"), competing);
}

#[test]
fn choices_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &Player::under(PACK, DREAMER),
        &[
            "{ type: set, field: '~:wins', value: 5 }",
            "{ type: choose, path: { entry: d, choice: [gift, '~:roar', pitch] }, option: low }",
            "{ type: addItem, entry: { id: a, item: '~:twin' } }",
            &keepsake("choose", "a"),
            "{ type: choose, path: { choice: [creed] }, option: steady }",
            "{ type: set, field: '~:wins', value: 0 }",
        ],
    );
}
