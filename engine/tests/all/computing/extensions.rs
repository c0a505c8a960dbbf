//! What a pack adds to those that it depends on, and what it takes from them.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, release, yaml};

use super::{load, only_error, options, refused};

const CORE: &str = r#"
rules:
  families: { stat: [might, wit] }
  viewFields:
    foe: { 'stats.{stat}': { type: integer, default: 0 }, kin: { type: enum, values: [folk], default: folk, open: true } }
  links: { friend: { fields: foe } }
  fields:
    'stats.{stat}': { type: integer }
    kin: { type: enum, values: [folk], input: true, default: folk, open: true }
    mood: { type: enum, values: [calm], input: true, default: calm }
    friendKin: { type: string, formula: "has(links.friend) ? links.friend.kin : ''" }
    chiefKin: { type: string }
  contentTypes:
    oath: {}
    blade:
      fields: { edge: { type: enum, values: [steel], open: true } }
      state: { grip: { type: enum, values: [one], default: one, open: true } }
  actions:
    - { id: shout, params: { tone: { type: enum, values: [low], open: true } }, steps: [{ id: end, kind: outcome }] }
  choices: [{ id: boon, from: { values: [luck] } }]
content:
  - { id: oaths.vale, type: oath }
  - { id: oaths.ash, type: oath }
  - id: sword
    type: blade
    state: { rune: { type: enum, values: [none], default: none, open: true } }
    auras: [{ id: hum, fields: foe, effects: [{ target: chiefKin, op: set, value: applier.kin }] }]
    actions:
      - id: swing
        params: { arc: { type: enum, values: [wide], default: wide, open: true } }
        participants: { target: { fields: foe } }
        steps: [{ id: end, kind: outcome, data: { wit: "sumList(participants.target, x.stats.wit)" } }]
  - id: warden
    type: oath
    choices:
      - { id: vow, from: { items: [oaths.vale] } }
      - { id: any, from: { type: oath } }
      - id: knack
        slots: [2]
        from: { options: [{ id: hunt, choices: [{ id: prey, from: { values: [deer] } }] }] }
"#;

const ADD_ON: &str = r#"
rules:
  fields: { hexPower: { type: integer, formula: 3 } }
  extendEnums:
    'core:fields.kin': [fey]
    'core:types.blade.fields.edge': [glass]
    'core:types.blade.state.grip': [two]
    'core:sword.state.rune': [sun]
    'core:actions.shout.params.tone': [high]
    'core:sword.actions.swing.params.arc': [tight]
  extendChoices:
    'core:rules': { boon: { values: [grace, luck] } }
    'core:warden':
      vow: { items: [storm] }
      knack: { options: [{ id: hex, effects: [{ target: stats.wit, op: add, value: hexPower * slot }] }] }
      knack/hunt/prey: { values: [boar] }
content:
  - { id: storm, type: oath }
  - { id: shard, type: blade, fields: { edge: glass } }
"#;

fn packs(add_on: &str) -> Vec<Json> {
    vec![release("core", &[], CORE), release("addon", &["core"], add_on)]
}

fn warden() -> Player {
    Player::with_packs(packs(ADD_ON), "features: [{ id: w, item: '~:warden' }, { id: s, item: '~:sword' }]")
}

#[test]
fn an_open_enum_takes_an_add_ons_values_wherever_it_is_declared() {
    let origins = &load(&packs(ADD_ON))["ruleset"]["enumOrigins"];
    assert_eq!(origins["core:fields.kin"], json!({ "fey": "addon" }));
    assert_eq!(origins.as_object().unwrap().len(), 6);
    let mut player = warden();
    player.apply(
        "[{ type: set, field: '~:kin', value: fey }, { type: setState, entry: s, key: grip, value: two },
          { type: setState, entry: s, key: rune, value: sun }]",
    );
    assert_eq!(player.act("'~:shout'", "params: { tone: high }")["status"], "finished");
    assert_eq!(player.act("'~:sword#swing', entry: s", "params: { arc: tight }")["status"], "finished");
    let error = refused(&player, "[{ type: set, field: '~:kin', value: giant }]");
    assert_eq!([&error["code"], &error["data"]["values"]], [&json!("wrong-type"), &json!(["folk", "fey"])]);
}

#[test]
fn an_open_view_field_follows_the_enum_and_a_shared_set_expands_its_families() {
    let character =
        "{ features: [{ id: s, item: '~:sword' }], applied: [{ id: h, source: '~:sword', aura: hum, appliedBy: x }] }";
    let player = Player::with_packs(packs(ADD_ON), character);
    let view = "{ id: x, values: { kin: fey, stats.wit: 4 } }";
    let sheet =
        player.call("computeSheet", player.yaml(&format!("{{ links: {{ '~:friend': {view} }}, appliers: [{view}] }}")));
    assert_eq!(sheet["errors"], json!([]));
    assert_eq!([&sheet["values"]["core:friendKin"]["value"], &sheet["values"]["core:chiefKin"]["value"]], ["fey"; 2]);
    let run = player.act("'~:sword#swing', entry: s", &format!("participants: {{ target: [{view}] }}"));
    assert_eq!(run["outcome"]["data"], json!({ "wit": 4 }), "{run}");
}

#[test]
fn an_open_role_field_follows_the_enum_of_the_roles_pack() {
    let hunter = "
rules:
  actions:
    - id: track
      participants: { prey: { pack: core, fields: { kin: { type: enum, values: [folk], open: true } } } }
      steps: [{ id: end, kind: outcome }]";
    let player = Player::with_packs([vec![release("hunter", &[], hunter)], packs(ADD_ON)].concat(), "{}");
    let run = player.act("'~:track'", "participants: { prey: [{ id: x, values: { kin: fey } }] }");
    assert_eq!(run["status"], "finished", "{run}");
}

#[test]
fn sets_of_view_fields_are_a_packs_own() {
    for rules in ["links: { rival: { fields: foe } }", "viewFields: { 'core:foe': { luck: { type: integer } } }"] {
        assert_eq!(only_error(&packs(&format!("rules: {{ {rules} }}")))["code"], "invalid-family", "{rules}");
    }
}

#[test]
fn a_value_that_is_only_called_fields_names_no_set() {
    let farm = "
rules: { contentTypes: { farm: { fields: { fields: { type: string } } } } }
content: [{ id: croft, type: farm, fields: { fields: barley } }]";
    assert_eq!(load(&[release("t", &[], farm)])["errors"], Json::Null);
}

#[test]
fn added_options_follow_a_choices_own_and_read_their_own_pack() {
    let mut player = warden();
    player.apply("[{ type: choose, path: { entry: w, choice: [knack-2] }, option: hunt }]");
    for (path, listed) in [
        ("{ choice: [boon] }", json!(["luck", "grace"])),
        ("{ entry: w, choice: [vow] }", json!(["core:oaths.vale", "addon:storm"])),
        ("{ entry: w, choice: [knack-2] }", json!(["hunt", "hex"])),
        ("{ entry: w, choice: [knack-2, hunt, prey] }", json!(["deer", "boar"])),
    ] {
        assert_eq!(each(&options(&player, path), "option"), listed, "{path}");
    }
    player.apply("[{ type: choose, path: { entry: w, choice: [knack-2] }, option: hex }]");
    assert_eq!(player.value("stats.wit"), 6);
    let origins = "{ 'core:rules/boon': { grace: addon }, 'core:warden/knack': { hex: addon },
        'core:warden.choices.knack.options.hunt/prey': { boar: addon } }";
    assert_eq!(load(&packs(ADD_ON))["ruleset"]["optionOrigins"], yaml(origins));
}

#[test]
fn an_addition_that_does_not_apply_is_refused() {
    for (rules, code) in [
        ("extendEnums: { 'core:fields.mood': [wild] }", "invalid-extension"),
        ("extendEnums: { 'core:fields.friendKin': [wild] }", "invalid-extension"),
        ("extendEnums: { 'other:fields.kin': [fey] }", "invalid-extension"),
        ("extendChoices: { 'core:warden': { any: { items: ['core:oaths.ash'] } } }", "invalid-extension"),
        ("extendChoices: { 'core:warden': { vow: { values: [x] } } }", "invalid-extension"),
        ("extendChoices: { 'core:warden': { pledge: { values: [x] } } }", "invalid-extension"),
        ("extendChoices: { 'core:nobody': { vow: { values: [x] } } }", "unknown-reference"),
        ("extendChoices: { 'core:warden': { knack: { options: [{ id: hunt }] } } }", "duplicate-id"),
    ] {
        let error = only_error(&packs(&format!("rules: {{ {rules} }}")));
        assert_eq!([&error["code"], &error["data"]["pack"]], [code, "addon"], "{rules}");
    }
}

#[test]
fn content_is_listed_in_load_order_with_homebrew_last() {
    let character = "{ features: [{ id: w, item: '~:warden' }], homebrew: { defaultLanguage: en, content: [{ id: a, type: oath }] } }";
    let listed = options(&Player::with_packs(packs(ADD_ON), character), "{ entry: w, choice: [any] }");
    let order = json!(["core:oaths.vale", "core:oaths.ash", "core:warden", "addon:storm", "homebrew:a"]);
    assert_eq!(each(&listed, "option"), order);
}

#[test]
fn a_variants_follow_up_may_name_an_action_that_it_inherits() {
    let add_on = "
content:
  - { id: horn, type: oath, actions: [{ id: blow, steps: [{ id: end, kind: outcome }] }] }
  - { id: loud, type: oath, extends: horn, followUps: [{ id: again, while: true, action: blow }] }";
    let player = Player::with_packs(packs(add_on), "features: [{ id: h, item: 'addon:loud' }]");
    assert_eq!(player.sheet()["offers"][0]["action"]["id"], "addon:loud#blow");
}
