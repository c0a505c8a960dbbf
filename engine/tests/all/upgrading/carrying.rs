//! Upgrading characters and add-ons without the old release.

use serde_json::json;
use sheaf_engine::model::{Character, PackRelease};
use sheaf_engine::upgrade::{Carrier, carry_add_on};
use sheaf_engine::{Context, Error, Id, Json, Literal, Map, compute_sheet, load_ruleset};
use sheaf_test_support::{release, yaml};

use super::{next, saved, state_of, upgraded};

const OLD: &str = "
rules:
  fields: { vim: { type: integer, input: true }, hide: { type: integer, formula: 'sumCopies(copy.fields.bulk, true)' } }
  contentTypes:
    critter: { fields: { bulk: { type: integer, default: 0 } }, state: { naps: { type: integer, default: 0 } } }
    trick: {}
  choices: [{ id: call, required: false, from: { options: [{ id: hiss }] } }]
content:
  - { id: stoat, type: critter, fields: { bulk: 3 }, grants: [{ item: nip }] }
  - { id: nip, type: trick }";

const NEW: &str = "
rules:
  fields: { pep: { type: integer, input: true }, hide: { type: integer, input: true } }
  contentTypes:
    critter:
      fields: { heft: { type: integer, default: 0 }, tricks: { type: list, of: trick, default: [] } }
      state: { rests: { type: integer, default: 0 } }
    trick: {}
  choices: [{ id: call, required: false, from: { type: trick } }]
content:
  - { id: ermine, type: critter, fields: { heft: 3, tricks: [nip] } }
  - { id: nip, type: trick }
  - { id: hissing, type: trick }";

const STEPS: &str = "
  { op: renameState, item: stoat, type: critter, from: naps, to: rests },
  { op: renameContent, from: stoat, to: ermine },
  { op: renameField, from: vim, to: pep },
  { op: renameItemField, type: critter, from: bulk, to: heft },
  { op: renameOption, choice: call, from: hiss, to: hissing },
  { op: setDefault, field: hide, value: \"countCopies(copy.type == 'critter') * 3\" },
  { op: grantsToCopies, type: critter }";

fn read(release: &Json) -> PackRelease {
    PackRelease::from_json(release).unwrap()
}

fn carrier(character: &Character) -> Carrier {
    Carrier::new(&character.packs, &load_ruleset([&read(&next(NEW, STEPS))]).unwrap()).unwrap()
}

fn carried(character: &Json) -> Json {
    let character = Error::read(character).unwrap();
    let former_grants = Map::from_iter([(Id::from("t:critter"), vec![Id::from("tricks")])]);
    json!(carrier(&character).character(&character, &former_grants).unwrap())
}

#[test]
fn a_character_comes_out_as_it_does_with_the_old_release() {
    let keys = "values: { t:vim: 2 }, choices: { call: [{ option: hiss }] },
        homebrew: { content: [
          { id: big, extends: stoat, fields: { bulk: 5 }, effects: [{ target: vim, op: add, value: item.bulk + self.naps }] }] },
        features: [{ id: s, item: homebrew:big, state: { naps: 1 } }]";
    let character = carried(&saved(keys));
    assert_eq!(character, upgraded(OLD, NEW, STEPS, keys)["character"]);
    let expected = "{ values: { t:pep: 2, t:hide: 3 }, choices: { call: [{ option: t:hissing }] },
        homebrew: { content: [
          { id: big, extends: 't:ermine', fields: { heft: 5 }, effects: [{ target: 't:pep', op: add, value: item.heft + self.rests }] }] },
        features: [{ id: s, item: homebrew:big, state: { rests: 1 } }, { id: nip-1, item: t:nip }] }";
    assert_eq!(state_of(&character), yaml(expected));
}

#[test]
fn a_version_inside_a_scripts_span_gets_the_script() {
    let mut character = saved("values: { t:vim: 2 }");
    character["packs"][0]["version"] = "0.1.7".into();
    assert_eq!(carried(&character)["values"]["t:pep"], 2);
}

#[test]
fn homebrew_that_never_loaded_is_kept() {
    let homebrew = "{ content: [{ id: odd, type: nothing }, { id: big, extends: stoat }], notes: mine }";
    let character = carried(&saved(&format!("homebrew: {homebrew}")));
    assert_eq!(character["homebrew"], yaml(&homebrew.replace("stoat", "'t:ermine'")));
    assert_eq!(carried(&saved("homebrew: [1]"))["homebrew"], json!([1]));
}

#[test]
fn an_apps_own_references_follow_the_renames() {
    let renames = carrier(&Error::read(&saved("values: {}")).unwrap()).renames();
    let mut own = json!({ "t:vim": ["t:stoat#0", "t:stoats", "stoat", "t:rules/call/hiss#1"] });
    renames.apply(&mut own);
    assert_eq!(own, json!({ "t:pep": ["t:ermine#0", "t:stoats", "stoat", "t:hissing#1"] }));
    let mut option = Literal::from("hiss");
    renames.apply_to_option("call", &mut option);
    assert_eq!(option, Literal::from("t:hissing"));
}

#[test]
fn an_add_on_follows_the_steps_and_loads_on_the_new_release() {
    let add_on = read(&release(
        "more",
        &["t"],
        "rules: { fields: { zeal: { type: integer, formula: vim * 2 } } }
content: [{ override: 't:stoat', fields: { bulk: 4 }, effects: [{ target: vim, op: add, value: item.bulk }] }]",
    ));
    let base = read(&next(NEW, STEPS));
    assert!(load_ruleset([&base, &add_on]).is_err());
    let range = |range: &str| Map::from_iter([(Id::from("t"), range.to_string())]);
    let add_on = carry_add_on(&add_on, &[&base], &range("^0.1.0")).unwrap();
    let character = carried(&saved("values: { t:vim: 1 }, features: [{ id: s, item: t:stoat }]"));
    let sheet =
        compute_sheet(&load_ruleset([&base, &add_on]).unwrap(), &Error::read(&character).unwrap(), &Context::default());
    assert_eq!(sheet.values["more:zeal"].value, Some(Literal::Int(10)));
    assert!(carry_add_on(&add_on, &[&base], &range("^0.2.0")).is_none());
    assert!(carry_add_on(&add_on, &[&base], &range("^0.9.0")).is_none());
}
