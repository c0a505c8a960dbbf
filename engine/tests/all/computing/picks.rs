//! Formulas that read picks, and the content that picks name.

use serde_json::json;
use sheaf_test_support::{Player, each};

use super::{assert_revises, error_with, options};

const PACK: &str = r#"
rules:
  fields:
    might: { type: integer }
    breath: { type: string, formula: "size(picksOf('rules', 'blood')) > 0 ? itemField(picksOf('rules', 'blood')[0], 'element') : ''" }
    owed: { type: integer, formula: "countPicks(pick.type == 'blood' && !pick.state.paid)" }
  contentTypes:
    feat: {}
    blood:
      fields: { element: { type: string, default: fire } }
      state: { paid: { type: boolean, default: false } }
      computed: { rank: { type: integer, formula: "has(self.level) ? self.level : 1" } }
  choices: [{ id: blood, from: { type: blood } }]
  constraints: [{ id: warm, check: "countList(picksOf('rules', 'blood'), itemField(x, 'element') == 'ice') == 0" }]
content:
  - { id: red, type: blood }
  - { id: white, type: blood, fields: { element: ice } }
  - { id: ember, type: feat, effects: [{ target: might, op: add, value: 5 }] }
  - id: soul
    type: feat
    grants: [{ item: ember, when: "countList(picksOf('rules', 'blood'), itemField(x, 'element') == 'fire') > 0" }]
    computed: { arts: { type: integer, formula: "size(picksOf('first') + picksOf('second'))" } }
    choices:
      - { id: first, from: { values: [claw, wing] } }
      - { id: second, from: { values: [claw, wing] }, eligible: "!(value in picksOf('first'))" }
"#;

const SOUL: &str = "features: [{ id: s, item: '~:soul' }]";

#[test]
fn the_rules_picks_and_their_content_are_read_wherever_a_character_is() {
    let picking =
        |blood: &str| Player::under(PACK, &format!("{SOUL}\nchoices: {{ blood: [{{ option: '~:{blood}' }}] }}"));
    let red = picking("red");
    assert_eq!([red.value("breath"), red.value("might"), red.value("owed")], [json!("fire"), json!(5), json!(1)]);
    assert_eq!(red.sheet()["activationValues"], json!([{ "activation": 0, "values": { "rank": 1 } }]));
    let white = picking("white");
    assert_eq!([white.value("breath"), white.value("might")], [json!("ice"), json!(0)]);
    assert_eq!(each(&white.sheet()["issues"], "id"), json!(["t:warm"]));
}

#[test]
fn an_owner_reads_the_picks_of_its_own_choices() {
    let mut player = Player::under(PACK, SOUL);
    player.apply("[{ type: choose, path: { entry: s, choice: [first] }, option: claw }]");
    assert_eq!(each(&options(&player, "{ entry: s, choice: [second] }"), "eligible"), json!([false, true]));
    assert_eq!(player.sheet()["copies"]["s"], json!({ "arts": 1 }));
}

#[test]
fn picks_and_item_fields_that_nothing_declares_do_not_load() {
    for value in ["size(picksOf('third'))", "size(picksOf('rules', 'third'))", "itemField('red', 'weight')"] {
        let item = format!("{{ id: odd, type: feat, effects: [{{ target: might, op: add, value: \"{value}\" }}] }}");
        assert_eq!(error_with(PACK, &item)["data"]["cause"], "unknown-reference", "{value}");
    }
}

#[test]
fn what_reads_picks_is_revised_as_it_is_computed_anew() {
    assert_revises(
        &Player::under(PACK, SOUL),
        &[
            "{ type: choose, path: { choice: [blood] }, option: '~:red' }",
            "{ type: setState, picks: { where: true }, key: paid, value: true }",
            "{ type: choose, path: { entry: s, choice: [first] }, option: wing }",
            "{ type: unchoose, path: { choice: [blood] } }",
        ],
    );
}
