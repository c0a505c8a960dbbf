//! Templates that are kept on picked and granted content, and that content's computed values.

use serde_json::json;
use sheaf_test_support::{Player, each, yaml};

use super::{assert_revises, error_with};

const PACK: &str = r#"
rules:
  tags: [far]
  fields:
    wit: { type: integer, input: true, default: 2 }
    focus: { type: integer, formula: wit * 2 }
    longest: { type: integer }
  contentTypes:
    class:
      state: { level: { type: integer, default: 3 } }
      computed: { dc: { type: integer, formula: 8 + focus } }
      grants: [{ item: dart }]
    feat: {}
    stance: { state: { element: { type: string, default: '' } } }
    wand: { fields: { charge: { type: integer, default: 1 } } }
    spell:
      fields:
        range: { type: integer, default: 10 }
        element: { type: enum, values: [force, fire], default: force }
      computed: { save: { type: integer, formula: self.dc + item.range } }
      effects: [{ target: longest, op: atLeast, value: item.range }]
      actions: [{ id: cast, available: self.save > 30, steps: [{ id: end, kind: outcome }] }]
  choices: [{ id: cantrip, required: false, from: { type: spell } }]
content:
  - { id: dart, type: spell }
  - { id: ray, type: spell }
  - { id: rod, type: wand }
  - { id: twig, type: wand }
  - { id: mantle, type: stance }
  - { id: bard, type: class }
  - { id: witch, type: class, choices: [{ id: pact, from: { items: [spear] } }] }
  - id: spear
    type: feat
    choices: [{ id: spell, from: { type: spell }, activate: false }]
    keepsTemplates:
      - template: longer
        content: { type: spell, where: "item.id in picksOf('spell') && owner.id == @witch" }
        params: { feet: 10 * self.level }
  - id: attuned
    type: feat
    keepsTemplates:
      - template: tinted
        content: { type: spell }
        when: size(character.applied) > 0
        params: { element: "character.applied[0].state.element" }
  - id: whittler
    type: feat
    choices: [{ id: wand, from: { type: wand }, activate: false }]
    keepsTemplates: [{ template: carved, copies: { type: wand, where: "item.id in picksOf('wand')" }, params: { by: wit } }]
  - id: longer
    type: template
    appliesTo: { type: spell }
    tags: [far]
    params: { feet: { type: integer, default: 0 } }
    fields: { range: prior.range + params.feet }
    computed: { gain: { type: integer, formula: item.range - base.range } }
  - id: tinted
    type: template
    appliesTo: { type: spell }
    params: { element: { type: string, default: '' } }
    fields: { element: { formula: params.element } }
  - id: carved
    type: template
    appliesTo: { type: wand }
    params: { by: { type: integer, default: 7 } }
    fields: { charge: prior.charge + params.by }
    effects: [{ target: longest, op: add, value: 1 }]
"#;

const TWO_CLASSES: &str = "
features:
  - { id: b, item: '~:bard' }
  - { id: w, item: '~:witch', choices: { pact: [{ option: '~:spear', choices: { spell: [{ option: '~:dart' }] } }] } }";

#[test]
fn a_template_is_kept_on_one_activation_with_its_keepers_params() {
    let player = Player::under(PACK, TWO_CLASSES);
    let sheet = player.sheet();
    assert_eq!(each(&sheet["activations"], "item"), json!(["t:bard", "t:dart", "t:witch", "t:dart", "t:spear"]));
    let merged = "[{ activation: 3, item: 't:dart', templates: ['t:longer'], tags: [far], fields: { range: 40, element: force } }]";
    assert_eq!(sheet["templated"], yaml(merged));
    assert_eq!(player.value("longest"), 40);
}

#[test]
fn granted_content_has_computed_values_that_its_actions_read() {
    let sheet = Player::under(PACK, TWO_CLASSES).sheet();
    let values = "[{ activation: 1, values: { save: 22 } }, { activation: 3, values: { save: 52, gain: 30 } }]";
    assert_eq!(sheet["activationValues"], yaml(values));
    assert_eq!(each(&sheet["actions"], "entry"), json!(["w"]));
}

#[test]
fn a_picks_value_that_fails_is_left_out_with_its_activation() {
    let sheet = Player::under(PACK, "choices: { cantrip: [{ option: '~:ray' }] }").sheet();
    assert_eq!(sheet["activationValues"], json!([]));
    let error = "[{ code: formula-error, data: { activation: 0, name: save, cause: unknown-name } }]";
    assert_eq!(sheet["errors"], yaml(error));
}

#[test]
fn a_templates_text_may_follow_what_is_applied() {
    let element = |applied: &str| {
        let features = "features: [{ id: b, item: '~:bard' }, { id: a, item: '~:attuned' }]";
        let character =
            format!("{features}\napplied: [{{ id: m, source: '~:mantle', state: {{ element: {applied} }} }}]");
        Player::under(PACK, &character).sheet()["templated"][0]["fields"]["element"].clone()
    };
    assert_eq!([element("fire"), element("mud")], ["fire", "force"]);
}

#[test]
fn a_keeper_picks_the_copy_and_a_saved_template_has_its_default_params() {
    let character = "
features:
  - { id: k, item: '~:whittler', choices: { wand: [{ option: '~:rod' }] } }
  - { id: kept, item: '~:rod' }
  - { id: saved, item: '~:rod', templates: ['~:carved'] }
  - { id: other, item: '~:twig' }";
    let templated = &Player::under(PACK, character).sheet()["templated"];
    assert_eq!(each(templated, "entry"), json!(["kept", "saved"]));
    assert_eq!(each(&each(templated, "fields"), "charge"), json!([3, 8]));
}

#[test]
fn a_kept_template_is_checked_against_what_it_is_kept_on() {
    let keeping = |rule: &str| error_with(PACK, &format!("{{ id: odd, type: feat, keepsTemplates: [{{ {rule} }}] }}"));
    let error = keeping("template: carved, content: { type: wand }");
    assert_eq!(error["code"], "template-without-copy");
    assert_eq!(error["data"], yaml("{ item: 't:odd', template: 't:carved', keys: [effects], pack: t }"));
    for rule in [
        "template: longer, content: { type: spell }, params: { yards: 1 }",
        "template: longer, content: { type: spell }, params: { feet: focus }",
        "template: carved, copies: { type: wand, where: owner.id == @witch }",
    ] {
        assert_eq!(keeping(rule)["data"]["cause"], "unknown-name", "{rule}");
    }
}

#[test]
fn kept_templates_are_revised_as_they_are_computed_anew() {
    assert_revises(
        &Player::under(PACK, TWO_CLASSES),
        &[
            "{ type: setState, entry: w, key: level, value: 5 }",
            "{ type: addItem, entry: { id: a, item: '~:attuned' } }",
            "{ type: applyEffect, id: m, source: '~:mantle', state: { element: fire } }",
            "{ type: addItem, entry: { id: r, item: '~:rod' } }",
            "{ type: addItem, entry: { id: k, item: '~:whittler', choices: { wand: [{ option: '~:rod' }] } } }",
            "{ type: set, field: '~:wit', value: 4 }",
            "{ type: choose, path: { choice: [cantrip] }, option: '~:ray' }",
            "{ type: removeEffect, id: m }",
        ],
    );
}
