//! Which fields an effect reaches, and stack keys that span them.

use serde_json::json;
use sheaf_test_support::{Player, each, release, yaml};

use super::{assert_revises, error_with, load, only_error};

const PACK: &str = r#"
rules:
  tags: [tier]
  settings: { stacking: { keys: { kit: { policy: POLICY, spansFields: true } } } }
  families: { tier: [low, high] }
  fields:
    'tiers.{tier}': { type: integer, tags: [tier] }
    'doubled.{tier}': { type: integer, formula: 'tiers.{tier} * 2' }
    aim: { type: string, input: true, default: low }
    ready: { type: boolean, input: true, default: true }
  contentTypes: { kit: {} }
content:
  - id: even
    type: kit
    effects: [{ target: { fields: { where: "'tier' in item.tags" } }, op: add, value: 3, stackKey: kit, when: ready }]
  - { id: spiky, type: kit, effects: [{ target: tiers.high, op: add, value: 4, stackKey: kit }] }
  - { id: vain, type: kit, effects: [{ target: tiers.low, op: add, value: tiers.high, stackKey: kit }] }
  - { id: sight, type: kit, effects: [{ target: { formula: "aim == '' ? '' : 'tiers.' + aim" }, op: add, value: 1 }] }
  - { id: lens, type: kit, effects: [{ target: { formula: "fieldId('doubled.{tier}', aim)" }, op: add, value: 1 }] }
  - { id: blunder, type: kit, effects: [{ target: { formula: "'ready'" }, op: add, value: 1 }] }
"#;

fn holding(policy: &str, items: &[&str]) -> Player {
    let entries: Vec<String> = items.iter().map(|item| format!("{{ id: {item}, item: '~:{item}' }}")).collect();
    Player::under(&PACK.replace("POLICY", policy), &format!("features: [{}]", entries.join(", ")))
}

#[test]
fn a_spanning_key_keeps_one_source_on_every_field() {
    for (policy, tiers) in
        [("highestOnly", [3, 3]), ("lowestOnly", [0, 4]), ("highestOnly, score: { field: tiers.high }", [0, 4])]
    {
        let player = holding(policy, &["even", "spiky"]);
        assert_eq!([player.value("tiers.low"), player.value("tiers.high")], tiers, "{policy}");
    }
    let effects = &holding("highestOnly", &["even", "spiky"]).sheet()["effects"];
    assert_eq!(each(effects, "suppressed"), json!([null, null, true]));
}

#[test]
fn the_player_chooses_a_source_once_for_all_its_fields() {
    let player = holding("playerChooses", &["spiky", "even"]);
    let competing = "[{
        field: 't:tiers.low', fields: ['t:tiers.low', 't:tiers.high'], op: add, stackKey: kit,
        options: [
          { id: 't:spiky#0', value: 4, values: { 't:tiers.high': 4 }, source: { type: item, id: 't:spiky', entry: spiky } },
          { id: 't:even#0@t:tiers.low', value: 6, values: { 't:tiers.low': 3, 't:tiers.high': 3 },
            source: { type: item, id: 't:even', entry: even } }],
        recommended: 't:even#0@t:tiers.low', applied: 't:even#0@t:tiers.low' }]";
    assert_eq!(player.sheet()["competing"], yaml(competing));
    let values = &player.call("computeSheet", json!({ "competing": ["t:spiky#0"] }))["values"];
    assert_eq!([&values["t:tiers.low"]["value"], &values["t:tiers.high"]["value"]], [0, 4]);
}

#[test]
fn a_span_that_reads_one_of_its_fields_fails_them_all() {
    let player = holding("highestOnly", &["spiky", "vain"]);
    for field in ["tiers.low", "tiers.high"] {
        assert_eq!(player.field(field)["error"]["code"], "circular-formula", "{field}");
    }
}

#[test]
fn a_score_must_be_a_field_that_the_key_reaches() {
    let scored_by = |field: &str| {
        let policy = format!("highestOnly, score: {{ field: {field} }}");
        only_error(&[release("t", &[], &PACK.replace("POLICY", &policy))])
    };
    let error = scored_by("aim");
    assert_eq!(
        [&error["code"], &error["data"]],
        [&json!("invalid-stacking"), &yaml("{ key: kit, field: 't:aim', pack: t }")]
    );
    assert_eq!(scored_by("nothing")["code"], "unknown-reference");

    let of_an_aura = "
rules:
  settings: { stacking: { keys: { ward: { policy: highestOnly, spansFields: true, score: { field: guard } } } } }
  fields: { guard: { type: integer } }
  contentTypes: { gift: {} }
content: [{ id: halo, type: gift, auras: [{ id: light, effects: [{ target: guard, op: add, value: 1, stackKey: ward }] }] }]";
    assert_eq!(load(&[release("t", &[], of_an_aura)])["ok"], true);
}

#[test]
fn a_formula_names_an_effects_target() {
    let mut player = holding("highestOnly", &["sight", "lens"]);
    assert_eq!([player.value("tiers.low"), player.value("doubled.low")], [1, 3]);
    player.apply("[{ type: removeItem, entry: lens }, { type: set, field: '~:aim', value: '' }]");
    assert_eq!([&player.sheet()["effects"], &player.sheet()["errors"]], [&json!([]); 2]);
    player.apply("[{ type: set, field: '~:aim', value: mid }, { type: addItem, entry: { id: b, item: '~:blunder' } }]");
    assert_eq!(each(&player.sheet()["errors"], "code"), json!(["unknown-field", "type-mismatch"]));

    let derived = "{ id: odd, type: kit, effects: [{ target: { formula: string(tiers.low) }, op: add, value: 1 }] }";
    assert_eq!(error_with(&PACK.replace("POLICY", "highestOnly"), derived)["data"]["cause"], "unknown-name");
}

#[test]
fn a_query_reaches_only_the_fields_of_related_packs() {
    let theirs = "rules: { tags: [tier], fields: { theirs: { type: integer, tags: [tier] } } }";
    let own = release("t", &[], &PACK.replace("POLICY", "highestOnly"));
    let packs = vec![own, release("addon", &["t"], theirs), release("stranger", &[], theirs)];
    let values = &Player::with_packs(packs, "features: [{ id: e, item: '~:even' }]").sheet()["values"];
    assert_eq!([&values["addon:theirs"]["value"], &values["stranger:theirs"]["value"]], [3, 0]);
}

#[test]
fn a_computed_tag_that_is_not_declared_names_its_field() {
    let pack = r#"rules: { fields: { odd: { type: integer, tags: [{ formula: "'new'" }] }, next: { type: integer, formula: odd } } }"#;
    let error = yaml("{ code: unknown-tag, data: { tag: new, field: 't:odd' } }");
    for field in ["odd", "next"] {
        assert_eq!(Player::under(pack, "{}").field(field)["error"], error, "{field}");
    }
}

#[test]
fn spans_and_targets_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &holding("playerChooses", &["even", "sight", "spiky", "lens"]),
        &[
            "{ type: set, field: '~:aim', value: high }",
            "{ type: set, field: '~:ready', value: false }",
            "{ type: setQuantity, entry: spiky, value: 2 }",
            "{ type: set, field: '~:aim', value: mid }",
        ],
    );
}
