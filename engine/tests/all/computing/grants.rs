//! Grants: their presets, their saved state, and those that are made per key or by query.

use serde_json::json;
use sheaf_engine::differences;
use sheaf_test_support::{Player, each, release, yaml};

use super::{after, assert_revises, error_with, evaluation, load, only_error, refused, ruleset_of};

const PACK: &str = r#"
rules:
  families: { school: [fire, ice] }
  fields:
    'ranks.{school}': { type: integer, input: true, default: 0 }
    whim: { type: string, input: true, default: sea }
    topics: { type: set, of: string }
    might: { type: integer }
    lores: { type: integer, formula: "size(picksOf('lore', 'topic'))" }
    spent: { type: integer, formula: "countGrants(grant.type == 'art' && grant.state.used > 0)" }
    tried: { type: integer, formula: "countPicks(pick.type == 'art' && pick.state.used > 0)" }
  contentTypes:
    path: { state: { level: { type: integer, default: 1 } } }
    feat: {}
    art:
      grantOnly: true
      fields: { school: { type: string, default: '' } }
      state: { used: { type: integer, default: 0, max: 3 } }
      effects: [{ target: might, op: add, value: self.used }]
content:
  - { id: spark, type: art, fields: { school: fire } }
  - { id: blaze, type: art, fields: { school: fire } }
  - { id: frost, type: art, fields: { school: ice } }
  - { id: knack, type: art, grantOnly: false }
  - id: lore
    type: feat
    choices:
      - { id: topic, from: { values: [sea, sky] }, effects: [{ target: topics, op: grant, value: { formula: pick.value } }] }
  - { id: tutor, type: feat, choices: [{ id: lesson, from: { items: [lore, spark] } }] }
  - { id: sailor, type: path, grants: [{ item: lore, choices: { topic: [{ option: { formula: whim } }] } }] }
  - { id: pupil, type: path, grants: [{ item: tutor, choices: { lesson: [{ option: lore }] } }] }
  - id: scholar
    type: path
    grants:
      - { item: lore }
      - { item: spark, when: "'sky' in grantedPicksOf('lore', 'topic')" }
  - { id: adept, type: path, grants: [{ item: spark, when: self.level > 0, state: { used: self.level } }] }
  - id: mage
    type: path
    grants:
      - forEach: keysOf('school')
        when: "fieldOf('ranks.{school}', x) > 0"
        item: { query: { type: art, where: item.school == x } }
        state: { used: i }
"#;

fn holding(item: &str) -> Player {
    Player::under(PACK, &format!("features: [{{ id: p, item: '~:{item}' }}]"))
}

#[test]
fn a_preset_choice_is_answered_by_its_grant_alone() {
    let mut player = holding("sailor");
    let sheet = player.sheet();
    assert_eq!([&sheet["choices"][0]["preset"], &sheet["choices"][0]["picks"]], [&json!(true), &json!(["sea"])]);
    assert_eq!(sheet["pending"], json!([]));
    for kind in ["choose", "unchoose"] {
        let change = format!("[{{ type: {kind}, path: {{ entry: p, choice: ['~:lore/topic'] }}, option: sea }}]");
        assert_eq!(player.refusal(&change), "preset-choice");
    }
    player.apply("[{ type: set, field: '~:whim', value: sky }]");
    assert_eq!([player.value("topics"), player.value("lores")], [json!(["sky"]), json!(1)]);
}

#[test]
fn what_a_preset_leaves_open_is_saved_under_a_pick_of_it() {
    let mut player = holding("pupil");
    let path = "{ entry: p, choice: ['t:tutor/lesson', 't:lore', topic] }";
    assert_eq!(each(&player.sheet()["pending"], "path"), json!([yaml(path)]));
    player.apply(&format!("[{{ type: choose, path: {path}, option: sky }}]"));
    let saved = "{ 't:tutor/lesson': [{ option: 't:lore', choices: { topic: [{ option: sky }] } }] }";
    assert_eq!(player.character["features"][0]["choices"], yaml(saved));
    assert_eq!(player.value("topics"), json!(["sky"]));
}

#[test]
fn a_preset_must_name_a_choice_and_one_of_its_options() {
    for (grant, kind) in [
        ("item: lore, choices: { theme: [{ option: sea }] }", "choice"),
        ("item: lore, choices: { topic: [{ option: land }] }", "option"),
        ("item: tutor, choices: { lesson: [{ option: nothing }] }", "content"),
        ("item: lore, scope: applied, choices: { topic: [{ option: sea }] }", "choice"),
    ] {
        let error = error_with(PACK, &format!("{{ id: odd, type: path, grants: [{{ {grant} }}] }}"));
        assert_eq!([&error["code"], &error["data"]["kind"]], ["unknown-reference", kind], "{grant}");
    }
}

#[test]
fn a_grant_follows_the_picks_of_another() {
    let mut player = holding("scholar");
    assert_eq!(each(&player.sheet()["activations"], "item"), json!(["t:scholar", "t:lore"]));
    player.apply("[{ type: choose, path: { entry: p, choice: ['~:lore/topic'] }, option: sky }]");
    assert_eq!(each(&player.sheet()["activations"], "item"), json!(["t:scholar", "t:lore", "t:spark"]));
}

#[test]
fn granted_state_is_the_saved_value_else_the_grants_and_outlasts_the_grant() {
    let mut player = holding("adept");
    assert_eq!([player.value("might"), player.value("spent")], [1, 1]);
    let more = "[{ type: adjustState, entry: p, grant: '~:spark', key: used, by: 2 }]";
    player.apply(more);
    assert_eq!(player.value("might"), 3);
    assert_eq!(player.refusal(more), "out-of-range");
    player.apply("[{ type: setState, entry: p, key: level, value: 0 }]");
    assert_eq!([player.value("might"), player.value("spent")], [0, 0]);
    assert_eq!(player.refusal(more), "not-granted");
    assert_eq!(player.character["features"][0]["grants"], yaml("{ 't:spark': { state: { used: 3 } } }"));
}

#[test]
fn a_grant_is_made_for_each_key_and_each_match_an_add_ons_too() {
    let add_on = "
rules: { families: { 't:school': [storm] }, fields: { ranks.storm: { type: integer, input: true, default: 1 } } }
content: [{ id: bolt, type: art, fields: { school: storm } }]";
    let packs = vec![release("t", &[], PACK), release("more", &["t"], add_on)];
    assert_eq!(load(&packs)["ruleset"]["familyOrigins"], yaml("{ 't:school': { storm: more } }"));
    let player = Player::with_packs(packs, "{ values: { '~:ranks.fire': 1 }, features: [{ id: p, item: '~:mage' }] }");
    assert_eq!(each(&player.sheet()["activations"], "item"), json!(["t:mage", "t:spark", "t:blaze", "more:bolt"]));
    assert_eq!(player.value("might"), 2);
}

#[test]
fn a_grants_list_that_fails_grants_nothing_and_says_so() {
    let pack = format!("{PACK}  - {{ id: odd, type: path, grants: [{{ forEach: self.keys, item: spark }}] }}");
    let sheet = Player::under(&pack, "features: [{ id: p, item: '~:odd' }]").sheet();
    assert_eq!(each(&sheet["activations"], "item"), json!(["t:odd"]));
    assert_eq!(sheet["errors"][0]["code"], "no-such-key");
    assert!(sheet["errors"][0]["data"]["where"].as_str().unwrap().ends_with("forEach"));
}

#[test]
fn what_activation_decides_is_not_read_by_a_grants_condition() {
    for when in ["countGrants(true) > 0", "size(picksOf('lore', 'topic')) > 0"] {
        let error =
            error_with(PACK, &format!("{{ id: odd, type: path, grants: [{{ item: spark, when: \"{when}\" }}] }}"));
        assert_eq!(error["data"]["cause"], "unknown-function", "{when}");
    }
}

#[test]
fn grant_only_content_is_marked_and_cannot_be_added() {
    let content = &load(&[release("t", &[], PACK)])["ruleset"]["content"];
    assert_eq!(["t:spark", "t:knack", "t:lore"].map(|id| content[id]["grantOnly"] == true), [true, false, false]);
    let character = "
features: [{ id: old, item: '~:frost', state: { used: 2 } }]
homebrew: { defaultLanguage: en, content: [{ id: mine, type: art }] }";
    let mut player = Player::under(PACK, character);
    assert_eq!(player.value("might"), 2);
    for item in ["t:spark", "homebrew:mine"] {
        let error = refused(&player, &format!("[{{ type: addItem, entry: {{ id: new, item: '{item}' }} }}]"));
        assert_eq!([&error["code"], &error["data"]["item"]], ["not-addable", item]);
    }
    player.apply("[{ type: addItem, entry: { id: new, item: '~:knack' } }]");
}

#[test]
fn two_items_of_one_pack_may_not_share_an_id() {
    let error = only_error(&[release("t", &[], &format!("{PACK}  - {{ id: lore, type: feat }}"))]);
    assert_eq!(error["code"], "duplicate-content-id");
    assert_eq!(error["data"], yaml("{ id: 't:lore', pack: t }"));
}

#[test]
fn a_change_to_a_picks_or_a_grants_state_is_a_difference() {
    let character = "features: [{ id: a, item: '~:adept' }, { id: p, item: '~:tutor', choices: { lesson: [{ option: '~:spark' }] } }]";
    let player = Player::under(PACK, character);
    let before = evaluation(&ruleset_of(&player), &player);
    for (aim, from) in
        [("entry: a, grant: 't:spark'", 1), ("path: { entry: p, choice: [lesson] }, option: 't:spark'", 0)]
    {
        let changed = after(&before, &player, &format!("{{ type: setState, {aim}, key: used, value: 3 }}"));
        let state = format!("[{{ state: {{ of: {{ {aim} }}, item: 't:spark', key: used, from: {from}, to: 3 }} }}]");
        assert_eq!(json!(differences(&before, &changed)), yaml(&state));
    }
}

#[test]
fn grants_are_revised_as_they_are_computed_anew() {
    let character = "
features:
  - { id: a, item: '~:adept' }
  - { id: s, item: '~:sailor' }
  - { id: c, item: '~:scholar' }
  - { id: p, item: '~:tutor', choices: { lesson: [{ option: '~:spark' }] } }
  - { id: m, item: '~:mage' }";
    assert_revises(
        &Player::under(PACK, character),
        &[
            "{ type: set, field: '~:whim', value: sky }",
            "{ type: set, field: '~:ranks.ice', value: 1 }",
            "{ type: setState, entry: a, grant: '~:spark', key: used, value: 3 }",
            "{ type: setState, path: { entry: p, choice: [lesson] }, option: '~:spark', key: used, value: 1 }",
            "{ type: choose, path: { entry: c, choice: ['~:lore/topic'] }, option: sky }",
            "{ type: setState, grants: { where: true }, key: used, value: 0 }",
        ],
    );
}
