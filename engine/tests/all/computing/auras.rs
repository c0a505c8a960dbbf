//! Auras: who projects one, and what it does to whoever is inside.

use serde_json::json;
use sheaf_test_support::{Player, each, yaml};

use super::{assert_revises, error_with, refused};

const PACK: &str = r#"
rules:
  fields:
    awake: { type: boolean, input: true, default: true }
    zeal: { type: integer, input: true, default: 2 }
    reach: { type: integer, formula: zeal * 5 }
    guard: { type: integer }
  contentTypes:
    gift: { state: { rank: { type: integer, default: 1 } }, reapply: { state: { rank: highest } } }
    trouble: {}
    kit: { carried: true }
content:
  - { id: fear, type: trouble, effects: [{ target: guard, op: add, value: -50, scope: applied }] }
  - { id: pole, type: kit }
  - id: banner
    type: gift
    effects: [{ target: guard, op: add, value: 100, scope: applied }]
    grants: [{ item: fear, scope: applied }]
    standardCopies: [{ type: kit }]
    actions: [{ id: wave, scope: applied, steps: [{ id: end, kind: outcome }] }]
    auras:
      - id: rally
        when: awake
        size: reach + self.rank
        affects: allies
        fields: { zeal: { type: integer, default: 1 } }
        effects: [{ target: guard, op: add, value: applier.zeal }]
      - { id: nerve, immuneTo: [{ id: calm, items: [fear] }] }
  - id: song
    type: gift
    auras: [{ id: chorus, scope: applied, size: 10 / self.rank, effects: [{ target: guard, op: add, value: 1 }] }]
  - id: medley
    type: trouble
    grants: [{ item: song, scope: applied }, { item: song, scope: applied, state: { rank: 5 } }]
"#;

const INSIDE: &str = "applied: [{ id: r, source: '~:banner', aura: rally, appliedBy: chief }]";

#[test]
fn a_holder_projects_each_aura_whose_condition_holds() {
    let mut player = Player::under(PACK, "features: [{ id: b, item: '~:banner' }]");
    let both = "[{ source: 't:banner', aura: rally, entry: b, size: 11, affects: allies },
        { source: 't:banner', aura: nerve, entry: b, affects: all }]";
    assert_eq!(player.sheet()["auras"], yaml(both));
    assert_eq!(player.value("guard"), 0);
    player.apply("[{ type: set, field: '~:awake', value: false }]");
    assert_eq!(each(&player.sheet()["auras"], "aura"), json!(["nerve"]));
}

#[test]
fn an_auras_entry_runs_only_the_auras_rules() {
    let player = Player::under(PACK, INSIDE);
    let sheet = player.sheet();
    assert_eq!(player.value("guard"), 1);
    assert_eq!(each(&sheet["activations"], "item"), json!(["t:banner"]));
    for list in ["actions", "standardCopies", "auras", "errors"] {
        assert_eq!(sheet[list], json!([]), "{list}");
    }
}

#[test]
fn an_auras_effects_read_the_view_of_whoever_applied_it() {
    let player = Player::under(PACK, INSIDE);
    let seen = |appliers: &str| {
        let sheet = player.call("computeSheet", json!({ "appliers": player.yaml(appliers) }));
        json!([sheet["values"]["t:guard"]["value"], each(&sheet["errors"], "code")])
    };
    assert_eq!(seen("[{ id: other, values: { zeal: 9 } }, { id: chief, values: { '~:zeal': 4 } }]"), json!([4, []]));
    assert_eq!(seen("[{ id: chief, values: { zeal: much } }]"), json!([1, ["invalid-link-value"]]));
    let twice = "[{ id: chief, values: { zeal: 3 } }, { id: chief, values: { zeal: 7 } }]";
    assert_eq!(seen(twice), json!([3, ["duplicate-id"]]));
}

#[test]
fn an_aura_is_one_entry_for_each_applier() {
    let mut player = Player::under(PACK, "{}");
    for (aura, applier) in [("rally", "a"), ("rally", "b"), ("rally", "a"), ("nerve", "a")] {
        player.apply(&format!("[{{ type: applyEffect, source: '~:banner', aura: {aura}, appliedBy: {applier} }}]"));
    }
    assert_eq!(each(&player.character["applied"], "aura"), json!(["rally", "rally", "nerve"]));
    let error = refused(&player, "[{ type: applyEffect, source: '~:banner', aura: gloom }]");
    assert_eq!([&error["code"], &error["data"]["id"]], ["unknown-id", "t:banner#gloom"]);
    let stale = Player::under(PACK, "applied: [{ id: r, source: '~:banner', aura: gloom }]");
    assert_eq!(each(&stale.sheet()["errors"], "code"), json!(["unknown-id"]));
}

#[test]
fn an_auras_immunity_blocks_what_is_applied_inside_it() {
    let applied =
        "applied: [{ id: f, source: '~:fear' }, { id: n, source: '~:banner', aura: nerve, appliedBy: chief }]";
    let player = Player::under(PACK, applied);
    assert_eq!(player.value("guard"), 0);
    let issues = &player.sheet()["issues"];
    assert_eq!(each(issues, "id"), json!(["t:banner#nerve/calm"]));
    assert_eq!(issues[0]["data"], yaml("{ entry: f, item: 't:fear' }"));
}

#[test]
fn each_cast_of_ones_own_projects_one_aura() {
    let character = "
features: [{ id: known, item: '~:song' }]
applied:
  - { id: loud, source: '~:song', state: { rank: 4 }, appliedBy: me }
  - { id: heard, source: '~:song', appliedBy: bard }
  - { id: hushed, source: '~:song', active: false }
  - { id: mixed, source: '~:medley' }";
    let auras = &Player::under(PACK, character).sheet()["auras"];
    assert_eq!(each(auras, "entry"), json!(["loud", "mixed"]));
    assert_eq!([auras[0]["size"].as_f64(), auras[1]["size"].as_f64()], [Some(2.5), Some(10.0)]);
}

#[test]
fn an_aura_whose_size_fails_is_left_out_with_the_error() {
    let sheet = Player::under(PACK, "applied: [{ id: s, source: '~:song', state: { rank: 0 } }]").sheet();
    assert_eq!(sheet["auras"], json!([]));
    let error = &sheet["errors"][0];
    assert_eq!([&error["code"], &error["data"]["where"]], ["division-by-zero", "t:song#chorus size"]);
}

#[test]
fn a_faulty_aura_does_not_load() {
    let lift = "effects: [{ target: guard, op: add, value: 1 }]";
    for (auras, code) in [
        ("{ id: a }".to_string(), "invalid-aura"),
        (format!("{{ id: a, {lift} }}, {{ id: a, {lift} }}"), "invalid-aura"),
        ("{ id: a, immuneTo: [{ id: calm, items: [fear], scope: holder }] }".into(), "invalid-aura"),
        (format!("{{ id: a, fields: {{ zeal: {{ type: string }} }}, {lift} }}"), "link-field-mismatch"),
        ("{ id: a, effects: [{ target: guard, op: add, value: applier.zeal }] }".into(), "formula-error"),
    ] {
        assert_eq!(error_with(PACK, &format!("{{ id: odd, type: gift, auras: [{auras}] }}"))["code"], code, "{auras}");
    }
}

#[test]
fn auras_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &Player::under(PACK, "features: [{ id: b, item: '~:banner' }]"),
        &[
            "{ type: set, field: '~:zeal', value: 3 }",
            "{ type: applyEffect, source: '~:fear' }",
            "{ type: applyEffect, id: n, source: '~:banner', aura: nerve, appliedBy: chief }",
            "{ type: applyEffect, source: '~:medley' }",
            "{ type: toggleEffect, id: n, active: false }",
            "{ type: setState, entry: b, key: rank, value: 2 }",
        ],
    );
}
