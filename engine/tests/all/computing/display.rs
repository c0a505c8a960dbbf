//! What a sheet says of its display hints.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, yaml};

use super::assert_revises;

const PACK: &str = r#"
rules:
  tags: [magic, loud]
  fields:
    caster: { type: boolean, input: true, default: false }
    mana: { type: integer, tags: [magic] }
    focus: { type: integer, tags: [magic] }
    poise: { type: integer, tags: [{ formula: "caster ? ['magic'] : []" }] }
    helper: { type: integer }
    fragile: { type: integer }
  standardCopies: [{ type: spell, where: item.id == @spark }]
  contentTypes:
    spell:
      fields: { rank: { type: integer }, name: { type: string, default: '' } }
      state: { ready: { type: boolean, default: false }, notes: { type: string, default: '' } }
      actions: [{ id: cast, tags: [{ formula: "has(item.rank) && item.rank > 1 ? ['loud'] : []" }], steps: [{ id: end, kind: outcome }] }]
  display:
    groups:
      - { id: magic, showWhen: caster, members: { type: field, where: "'magic' in item.tags" } }
      - { id: summary }
      - { id: shouts, kind: actions, members: { type: action, where: "'loud' in item.tags" } }
      - { id: spells, kind: content, showWhen: caster, members: { type: spell }, sectionBy: item.rank, sortBy: item.name }
      - { id: upon, kind: content, showWhen: countCopies(true) > 9, members: { type: spell, from: applied } }
    fields:
      focus: { groups: [summary] }
      helper: { hidden: true }
      fragile: { showWhen: 1 / mana > 0 }
    types:
      spell: { state: { notes: { hidden: true }, ready: { showWhen: "has(item.rank) && item.rank > 0" } } }
content:
  - { id: spark, type: spell, fields: { rank: 0 } }
  - { id: bolt, type: spell, fields: { rank: 2, name: b } }
  - { id: arc, type: spell, fields: { rank: 2, name: a } }
  - { id: riddle, type: spell }
"#;

const CASTER: &str = "
features: [{ id: r, item: '~:riddle' }, { id: b, item: '~:bolt' }, { id: a, item: '~:arc' }]
applied: [{ id: lit, source: '~:bolt' }, { id: out, source: '~:bolt', active: false }]";

#[test]
fn a_field_is_shown_by_its_hints_and_its_groups() {
    let mut player = Player::under(PACK, "{}");
    let shown =
        |player: &Player| ["mana", "focus", "poise", "helper", "fragile"].map(|id| player.field(id)["shown"].clone());
    assert_eq!(shown(&player), [false, true, true, false, true]);
    assert_eq!(player.sheet()["groups"][0], yaml("{ id: magic, shown: false, fields: ['t:mana', 't:focus'] }"));
    assert_eq!(player.sheet()["groups"][1], yaml("{ id: summary, shown: true, fields: ['t:focus'] }"));
    player.apply("[{ type: set, field: '~:caster', value: true }]");
    assert_eq!(shown(&player), [true, true, true, false, true]);
    assert_eq!(player.sheet()["groups"][0]["fields"], json!(["t:mana", "t:focus", "t:poise"]));
    assert_eq!(player.sheet()["errors"], json!([]));
}

#[test]
fn groups_list_their_actions_and_their_content_in_order() {
    let groups = &Player::under(PACK, CASTER).sheet()["groups"];
    assert_eq!(groups[2]["actions"], json!([1, 2]));
    let held = "[{ activation: 3, section: 0 }, { activation: 2, section: 2 }, { activation: 1, section: 2 }, { activation: 0 }]";
    assert_eq!(groups[3]["items"], yaml(held));
    assert_eq!(groups[4]["items"], yaml("[{ entry: lit, activation: 4 }, { entry: out, hiddenState: [notes] }]"));
}

#[test]
fn a_content_group_shows_once_it_has_more_than_standard_copies() {
    let shown = |character: &str| each(&Player::under(PACK, character).sheet()["groups"], "shown");
    assert_eq!(shown("{}"), json!([false, true, true, false, false]));
    assert_eq!(shown(CASTER), json!([false, true, true, true, true]));
}

#[test]
fn an_activation_says_whether_it_is_standard_and_which_state_is_hidden() {
    let mut player = Player::under(PACK, "features: [{ id: b, item: '~:bolt' }]");
    let listed = |player: &Player, key: &str| -> Json { each(&player.sheet()["activations"], key) };
    assert_eq!(listed(&player, "hiddenState"), json!([["notes"], ["ready", "notes"]]));
    assert_eq!(listed(&player, "standard"), json!([null, true]));
    player.apply("[{ type: setState, entry: t-spark, key: ready, value: true }]");
    assert_eq!(listed(&player, "standard"), json!([null, true]));
}

#[test]
fn groups_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &Player::under(PACK, CASTER),
        &[
            "{ type: set, field: '~:caster', value: true }",
            "{ type: toggleEffect, id: out, active: true }",
            "{ type: setState, entry: t-spark, key: ready, value: true }",
            "{ type: removeItem, entry: b }",
        ],
    );
}
