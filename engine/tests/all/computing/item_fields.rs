//! What item fields take: lists, `where`, and the values that a copy has of its own.

use serde_json::json;
use sheaf_test_support::{Player, each, release, yaml};

use super::{assert_revises, error_with, load, refused};

const PACK: &str = r#"
rules:
  tags: [skill]
  fields:
    climb: { type: integer, input: true, tags: [skill] }
    swim: { type: integer, input: true, tags: [skill] }
    luck: { type: integer, input: true }
    might: { type: integer }
    first: { type: string }
    weights: { type: integer, formula: "sumCopies(copy.fields.bonus, copy.type == 'stunt')" }
  contentTypes:
    style: { fields: { rare: { type: boolean, required: true } } }
    stunt:
      fields:
        bonus: { type: integer, default: 1, perCopy: true }
        skill: { type: id, of: field, where: "'skill' in item.tags", perCopy: true }
        limit: { type: enum, values: [none, scene], default: none, perCopy: true }
        order: { type: list, of: field, unique: true, perCopy: true }
        table: { type: list, of: integer, default: [0] }
        words: { type: set, of: string }
      state:
        uses: { type: integer, default: item.bonus }
        style: { type: id, of: style, where: '!item.rare' }
      effects:
        - { target: might, op: add, value: "item.bonus + sumList(item.table, x * i)" }
        - { target: first, op: set, value: "item.order[0]", when: has(item.order) }
content:
  - { id: plain, type: style, fields: { rare: false } }
  - { id: showy, type: style, fields: { rare: true } }
  - { id: showier, type: style, extends: showy }
  - { id: custom, type: stunt }
  - { id: drill, type: stunt, fields: { order: [swim, climb], table: [5, -2, -2], words: [b, a, b] } }
  - { id: honed, type: template, appliesTo: { type: stunt }, fields: { bonus: prior.bonus + 10, limit: scene } }
"#;

#[test]
fn a_list_keeps_its_order_and_may_hold_whole_numbers() {
    let player = Player::under(PACK, "features: [{ id: d, item: '~:drill', templates: ['~:honed'] }]");
    assert_eq!([player.value("first"), player.value("might")], [json!("t:swim"), json!(5)]);
    let fields = "{ bonus: 11, limit: scene, order: ['t:swim', 't:climb'], table: [5, -2, -2], words: [a, b] }";
    assert_eq!(player.sheet()["templated"][0]["fields"], yaml(fields));
}

#[test]
fn an_items_fields_are_checked_against_its_type() {
    for (of, fields, field, reason) in [
        ("style", "", "rare", "missing"),
        ("stunt", "colour: red", "colour", "undeclared"),
        ("stunt", "bonus: [1]", "bonus", "wrong-type"),
        ("stunt", "limit: day", "limit", "wrong-type"),
        ("stunt", "words: a", "words", "wrong-type"),
        ("stunt", "order: [swim, swim]", "order", "wrong-type"),
        ("stunt", "table: [1, 1.5]", "table", "wrong-type"),
        ("stunt", "skill: luck", "skill", "not-allowed"),
    ] {
        let error = error_with(PACK, &format!("{{ id: odd, type: {of}, fields: {{ {fields} }} }}"));
        let path = format!("/packs/0/content/6/fields/{field}");
        let data = json!({ "item": "t:odd", "field": field, "reason": reason, "pack": "t" });
        assert_eq!(error, json!({ "code": "invalid-item-field", "path": path, "data": data }));
    }
}

#[test]
fn a_faulty_field_of_homebrew_is_placed_in_the_character() {
    let homebrew = "homebrew: { defaultLanguage: en, content: [{ id: mine, type: stunt, fields: { limit: day } }] }";
    let error = &Player::under(PACK, homebrew).sheet()["errors"][0];
    let expected = ["homebrew-error", "invalid-item-field", "/homebrew/content/0/fields/limit"];
    assert_eq!([&error["code"], &error["data"]["cause"], &error["path"]], expected);
}

#[test]
fn a_declaration_lists_and_takes_only_what_its_condition_lets_through() {
    let stunt = &load(&[release("t", &[], PACK)])["ruleset"]["contentTypes"]["t:stunt"];
    assert_eq!(stunt["fields"]["skill"]["options"], json!(["t:climb", "t:swim"]));
    assert_eq!(stunt["state"]["style"]["options"], json!(["t:plain"]));
    let mut player = Player::under(PACK, "features: [{ id: c, item: '~:custom' }]");
    player.apply("[{ type: setState, entry: c, key: style, value: '~:plain' }]");
    for change in [
        "{ type: setState, entry: c, key: style, value: '~:showy' }",
        "{ type: addItem, entry: { id: n, item: '~:custom', state: { style: '~:showy' } } }",
        "{ type: applyEffect, source: '~:custom', state: { style: '~:showy' } }",
    ] {
        let error = refused(&player, &format!("[{change}]"));
        let found = [&error["code"], &error["data"]["target"], &error["data"]["option"]];
        assert_eq!(found, ["invalid-option", "style", "t:showy"], "{change}");
    }
    let reads_the_character = "{ id: odd, type: stunt, state: { s: { type: id, of: style, where: luck > 0 } } }";
    assert_eq!(error_with(PACK, reads_the_character)["data"]["cause"], "unknown-name");
}

#[test]
fn a_copys_own_value_lies_over_its_templates_until_it_is_removed() {
    let mut player = Player::under(PACK, "{}");
    player.apply("[{ type: addItem, entry: { id: c, item: '~:custom', fields: { bonus: 4 } } }]");
    assert_eq!(player.character["features"][0]["state"], json!({ "uses": 4 }));
    assert_eq!(each(&player.sheet()["templated"], "templates"), json!([[]]));
    player.apply("[{ type: applyTemplate, entry: c, template: '~:honed' }]");
    assert_eq!([player.value("might"), player.value("weights")], [4, 4]);
    player.apply("[{ type: setField, copies: { type: '~:stunt' }, key: bonus, value: item.bonus + 1 }]");
    assert_eq!(player.value("might"), 5);
    player.apply("[{ type: setField, entry: c, key: bonus, value: null }]");
    assert_eq!(player.value("might"), 11);
    assert_eq!(player.character["features"][0].get("fields"), None);
}

#[test]
fn a_copys_own_value_is_checked_as_it_comes_in() {
    let player = Player::under(PACK, "features: [{ id: c, item: '~:custom' }]");
    for (key, value, code) in [
        ("table", "[1]", "not-per-copy"),
        ("bonus", "1 + 1", "wrong-type"),
        ("order", "['~:swim', '~:swim']", "wrong-type"),
        ("skill", "'~:fly'", "unknown-id"),
        ("skill", "'~:luck'", "invalid-option"),
    ] {
        assert_eq!(player.refusal(&format!("[{{ type: setField, entry: c, key: {key}, value: {value} }}]")), code);
        let entry = format!("{{ id: n, item: '~:custom', fields: {{ {key}: {value} }} }}");
        assert_eq!(player.refusal(&format!("[{{ type: addItem, entry: {entry} }}]")), code);
    }
}

#[test]
fn a_saved_value_that_does_not_apply_is_left_out_with_its_error() {
    let player = Player::under(PACK, "features: [{ id: c, item: '~:custom', fields: { table: [0, 9], bonus: 2 } }]");
    assert_eq!(player.value("might"), 2);
    let error = &player.sheet()["errors"][0];
    assert_eq!([&error["code"], &error["data"]["field"], &error["data"]["entry"]], ["not-per-copy", "table", "c"]);
}

#[test]
fn own_values_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &Player::under(PACK, "features: [{ id: c, item: '~:custom' }, { id: d, item: '~:drill' }]"),
        &[
            "{ type: setField, entry: c, key: order, value: ['~:climb'] }",
            "{ type: setField, entry: d, key: bonus, value: 3 }",
            "{ type: applyTemplate, entry: d, template: '~:honed' }",
            "{ type: setField, entry: d, key: bonus, value: null }",
        ],
    );
}
