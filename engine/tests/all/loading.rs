//! Loading packs together, and the limits on what a pack may ask for.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, call, each, release};

fn base() -> Json {
    release(
        "base",
        &[],
        "
rules:
  fields: { might: { type: integer, input: true, default: 10 } }
  contentTypes: { ring: { fields: { bonus: { type: integer, default: 0 } } } }
  choices: [{ id: ring, pick: 1, from: { type: ring } }]
content:
  - { id: plain, type: ring, fields: { bonus: 1 }, effects: [{ target: might, op: add, value: item.bonus }] }
  - { id: fine, extends: plain, fields: { bonus: 2 } }",
    )
}

fn load(packs: &[Json]) -> Json {
    call(&json!({ "call": "loadRuleset", "packs": packs }))
}

fn first_error(body: &str) -> Json {
    load(&[release("t", &[], body)])["errors"][0].clone()
}

fn stronger(id: &str, by: i64) -> Json {
    let ring = format!("{{ override: 'base:plain', effects: [{{ target: might, op: add, value: {by} }}] }}");
    release(id, &["base"], &format!("content: [{ring}]"))
}

#[test]
fn an_item_inherits_what_it_extends() {
    let player = Player::with_packs(vec![base()], "features: [{ id: a, item: '~:fine' }]");
    assert_eq!(player.value("might"), 12);
}

#[test]
fn the_later_of_two_overrides_wins_and_the_conflict_is_reported() {
    let packs = vec![base(), stronger("one", 5), stronger("two", 7)];
    assert_eq!(load(&packs)["ruleset"]["conflicts"].as_array().unwrap().len(), 1);
    assert_eq!(Player::with_packs(packs, "features: [{ id: a, item: '~:plain' }]").value("might"), 17);
}

#[test]
fn hidden_content_is_not_offered_but_still_works() {
    let mut hiding = release("less", &["base"], "content: []");
    hiding["manifest"]["hides"] = json!(["base:fine"]);
    let player = Player::with_packs(vec![base(), hiding], "features: [{ id: a, item: '~:fine' }]");
    let path = player.sheet()["pending"][0]["path"].clone();
    assert_eq!(
        each(&player.call("listOptions", json!({ "choice": path }))["options"], "option"),
        json!(["base:plain"])
    );
    assert_eq!(player.value("might"), 12);
}

#[test]
fn packs_that_cannot_load_together_say_why() {
    assert_eq!(load(&[stronger("one", 5)])["errors"][0]["code"], "missing-dependency");
    assert_eq!(load(&[base(), base()])["errors"][0]["code"], "duplicate-pack");
    assert_eq!(first_error("content: [{ id: a, extends: b }, { id: b, extends: a }]")["code"], "circular-extends");
    assert_eq!(first_error("rules: { fields: { a: { type: integer, formula: nowhere } } }")["code"], "formula-error");
}

#[test]
fn homebrew_reads_its_packs_and_stays_with_its_character() {
    let homebrew =
        "homebrew: { defaultLanguage: en, content: [{ id: mine, extends: '~:plain', fields: { bonus: 9 } }] }";
    let owner =
        Player::with_packs(vec![base()], &format!("{homebrew}\nfeatures: [{{ id: a, item: 'homebrew:mine' }}]"));
    assert_eq!(owner.value("might"), 19);
    let other = Player::with_packs(vec![base()], "features: [{ id: a, item: 'homebrew:mine' }]");
    assert_eq!((other.value("might"), each(&other.sheet()["errors"], "code")), (json!(10), json!(["unknown-id"])));
}

#[test]
fn a_loop_breaks_only_the_fields_in_it() {
    let player = Player::under(
        "
rules:
  fields:
    a: { type: integer, formula: 1 }
    b: { type: integer, formula: a + 1 }
    apart: { type: integer, formula: 7 }
  contentTypes: { glass: {} }
content: [{ id: mirror, type: glass, effects: [{ target: a, op: add, value: b }] }]",
        "features: [{ id: m, item: '~:mirror' }]",
    );
    assert_eq!([&player.field("a")["error"]["code"], &player.field("b")["error"]["code"]], ["circular-formula"; 2]);
    assert_eq!(player.value("apart"), 7);
}

#[test]
fn a_pack_may_not_propose_the_changes_that_only_an_app_makes() {
    let proposing = |kind: &str| {
        let step = format!("{{ id: s, kind: changes, changes: [{{ type: {kind}, id: a }}] }}");
        first_error(&format!("rules: {{ actions: [{{ id: act, steps: [{step}] }}] }}"))
    };
    for kind in ["setHomebrew", "dismissFollowUp", "clearFollowUp"] {
        assert_eq!(proposing(kind)["code"], "invalid-shape", "{kind}");
    }
    assert_eq!(proposing("removeEffect"), Json::Null);
    // The format lets a change lack its keys, so this one fails only when it is proposed.
    assert_eq!(proposing("equip"), Json::Null);
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let mut pack = release("t", &[], "rules: { choices: [{ id: a, slots: [1], from: { values: [x] } }] }");
    pack["rules"]["choices"][0]["slots"][0] = json!(1.0);
    assert_eq!(load(&[pack])["errors"][0], Json::Null);
}

#[test]
fn a_long_chain_of_fields_does_not_overflow_the_stack() {
    let chain: String = (0..3000).map(|at| format!("f{at}: {{ type: integer, formula: f{} + 1 }}, ", at + 1)).collect();
    let player =
        Player::under(&format!("rules: {{ fields: {{ {chain} f3000: {{ type: integer, formula: 0 }} }} }}"), "{}");
    assert_eq!(player.value("f0"), 3000);
}

#[test]
fn safety_limits_refuse_what_is_past_them() {
    let formula =
        |text: String| first_error(&format!("rules: {{ fields: {{ a: {{ type: integer, formula: '{text}' }} }} }}"));
    let nested = |depth: usize| formula(format!("{}1{}", "abs(".repeat(depth), ")".repeat(depth)));
    assert_eq!(nested(60), Json::Null);
    assert!(nested(70).to_string().contains("maxFormulaDepth"));
    assert!(formula(format!("1{}+ 1", " ".repeat(4100))).to_string().contains("maxFormulaLength"));

    let heirs: String = (1..=17).map(|at| format!(", {{ id: i{at}, extends: i{} }}", at - 1)).collect();
    assert_eq!(first_error(&format!("content: [{{ id: i0 }}{heirs}]"))["data"]["limit"], "maxExtendsDepth");

    let items: String = (0..501).map(|at| format!("{{ id: i{at} }}, ")).collect();
    let hoarder = Player::under("{}", &format!("homebrew: {{ defaultLanguage: en, content: [{items}] }}"));
    assert!(hoarder.sheet()["errors"].to_string().contains("maxHomebrewItems"));
}

#[test]
fn version_ranges_read_as_npm_reads_them() {
    for (range, inside, outside) in [
        ("1.2.3", "1.2.3", "1.2.4"),
        ("^0.1.0", "0.1.9", "0.2.0"),
        ("~1.2", "1.2.9", "1.3.0"),
        (">= 1 <3", "2.9.0", "3.0.0"),
        ("<=1.2", "1.2.9", "1.3.0"),
        ("1.x || 3.0.0", "3.0.0", "2.0.0"),
        ("1.2 - 2", "2.9.0", "3.0.0"),
        ("v1.2.3", "1.2.3", "1.2.4"),
        ("*", "4.0.0", "4.0.0-beta"),
        (">=*", "4.0.0", "four"),
        ("", "4.0.0", "4.0.0-beta"),
    ] {
        assert!(sheaf_engine::version_in_range(inside, range), "{inside} in {range}");
        assert!(!sheaf_engine::version_in_range(outside, range), "{outside} in {range}");
    }
    for range in [">=2 <1", "latest", "^18446744073709551615"] {
        assert!(!sheaf_engine::version_in_range("2.0.0", range), "{range}");
    }
}

#[test]
fn a_release_needs_its_rules_and_its_content() {
    for key in ["rules", "content"] {
        let mut pack = base();
        pack.as_object_mut().unwrap().remove(key);
        assert_eq!(load(&[pack])["errors"][0]["code"], "invalid-shape", "{key}");
    }
}

#[test]
fn only_numbers_add_up_when_content_is_applied_again() {
    let error = first_error(
        "rules: { contentTypes: { hex: { state: { word: { type: string } }, reapply: { state: { word: add } } } } }",
    );
    assert_eq!([&error["code"], &error["data"]["target"]], ["wrong-type", "word"]);
}
