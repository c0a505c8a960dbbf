//! The engine's errors and issues in words.

use sheaf_core::text::{Wording, error_as_written, set_language};
use sheaf_engine::action::ActionInput;
use sheaf_engine::model::Change;
use sheaf_engine::{ApplyOptions, Error, ErrorCode, Evaluation};
use sheaf_test_support::{project, release, yaml};

use super::sheet;

fn error(written: &str) -> Error {
    Error::read(&yaml(written)).unwrap()
}

#[test]
fn every_error_code_has_words_in_every_language() {
    let source = std::fs::read_to_string(project("engine/src/base/error.rs")).unwrap();
    let variants = source.split("pub enum ErrorCode {").nth(1).unwrap().split('}').next().unwrap();
    let kebab = |name: &str| {
        name.replace(char::is_whitespace, "").chars().fold(String::new(), |mut code, letter| {
            if letter.is_uppercase() && !code.is_empty() {
                code.push('-');
            }
            code + &letter.to_lowercase().to_string()
        })
    };
    let codes: Vec<String> = variants.split(',').map(kebab).filter(|code| !code.is_empty()).collect();
    assert!(codes.len() > 80);
    let particulars = "type id field target expected min max entry item key template option grant pack link property \
        supplied used required dependency range tally tag role effect keys start followUp action aura situational source \
        param result offset name function face from to previous next kind specVersion implements formula";
    for language in ["en", "de", "fr", "es"] {
        set_language(Some(language));
        let other = error_as_written(&error("{ code: not-owned }"));
        for code in &codes {
            let bare = error(&format!("{{ code: {code} }}")).with("cause", ErrorCode::Overflow);
            let full = particulars.split(' ').fold(bare, |error, key| error.with(key, key));
            let worded = error_as_written(&full.with("message", "raw"));
            assert!(worded != other && worded != "raw" && !worded.contains('{'), "{code} in {language}: {worded}");
        }
    }
}

#[test]
fn an_error_is_worded_by_what_its_data_holds() {
    for (written, worded) in [
        ("out-of-range, data: { target: a, min: 1, max: 1, value: 2 }", "a can only be 1."),
        ("out-of-range, data: { target: a, min: 1, max: 3, value: 4 }", "a must be from 1 to 3, not 4."),
        ("out-of-range, data: { target: a, min: 1, max: 3 }", "a must be from 1 to 3."),
        ("out-of-range, data: { target: a, min: 1 }", "a can’t be less than 1."),
        ("out-of-range, data: { target: a, max: 0.5 }", "a can’t be more than 0.5."),
        ("wrong-type, data: { target: a, expected: enum, values: [x, z, w] }", "a must be x, z or w."),
        ("wrong-type, data: { target: a, expected: integer }", "a must be a whole number."),
        ("invalid-option, data: { option: x }", "“x” is not one of the options."),
        ("invalid-option, data: { option: x, target: a }", "a can’t be “x”."),
        ("invalid-added-param, data: { param: a, source: s, reason: new }", "“s” can’t add the parameter “a”."),
        (
            "invalid-added-param, data: { param: a, source: s, reason: required }",
            "The added parameter “a” needs “optional”, a “default” or a “formula”.",
        ),
        (
            "safety-limit-exceeded, data: { limit: maxGroupPasses, max: 100 }",
            "It goes past a safety limit of 100 passes through a group of steps (maxGroupPasses).",
        ),
        ("safety-limit-exceeded, data: { limit: maxNew, max: 2 }", "It goes past a safety limit (maxNew, 2)."),
        ("invalid-extension, data: { message: It is closed. }", "It is closed."),
        ("not-owned", "Something went wrong."),
    ] {
        assert_eq!(error_as_written(&error(&format!("{{ code: {written} }}"))), worded);
    }
}

const GAME: &str = "
rules:
  tags: [spend, fire, cold]
  fields:
    mood: { type: enum, values: [calm, wild], input: true, default: calm }
    wards: { type: set, of: tag, members: { tags: [fire] }, input: true, default: [] }
  contentTypes: { feat: { copies: { perItem: 1 } }, fate: { copies: { max: 0 } }, gift: { grantOnly: true } }
  actions:
    - id: commit
      tags: [spend]
      params:
        effort: { type: integer, default: 1, min: 0, max: 5 }
        span: { type: enum, values: [scene, day], default: scene }
        ward: { type: id, of: tag, members: { tags: [fire] }, optional: true }
        twice: { type: integer, formula: params.effort * 2 }
      steps: [{ id: r, kind: roll, parts: [{ value: 1 }] }]
  choices:
    - { id: rigging, when: false, from: { values: [a] } }
    - { id: drill, slots: [2], from: { options: [{ id: march, prerequisites: [{ id: fit, when: false }] }, { id: rest }] } }
content:
  - id: grace
    type: feat
    effects:
      - target: { actions: [spend] }
        op: params
        value: { effort: { max: 2 }, hue: { type: enum, values: [red, blue], default: red } }
  - { id: scout, type: feat, prerequisites: [{ id: oath, when: false }, { id: unsaid, when: false }] }
  - { id: doom, type: fate }
  - { id: wings, type: gift }
i18n:
  en:
    fields.mood.name: Temper
    fields.mood.values.calm.name: Serene
    fields.mood.values.wild.name: Furious
    fields.wards.name: Protections
    tags.cold.name: Frost
    types.fate.name: Destiny
    actions.commit.params.effort.name: Will
    actions.commit.params.span.name: For
    actions.commit.params.span.values.scene.name: The scene
    actions.commit.params.span.values.day.name: The day
    actions.commit.params.ward.name: Against
    actions.commit.params.twice.name: Cost
    grace.name: Saving grace
    grace.params.hue.name: Glow
    grace.params.hue.values.red.name: Crimson
    grace.params.hue.values.blue.name: Azure
    scout.name: Pathfinder
    scout.prerequisites.oath: An oath
    wings.name: Great wings
    rules.choices.rigging.prompt: Pick your kit
    rules.choices.drill.prompt: Drill of year {slot}
    rules.choices.drill.options.march.name: Forced march
    rules.choices.drill.options.march.prerequisites.fit: Stamina 3";

fn playing(character: &str) -> Evaluation {
    sheet(&[release("t", &[], GAME)], character)
}

#[test]
fn a_parameters_error_names_it_and_its_values_by_their_labels() {
    let sheet = playing("features: [{ id: a, item: ~:grace }]");
    for (params, worded) in [
        ("effort: -1", "Will must be from 0 to 5."),
        ("effort: 3", "Will can’t be more than 2. That limit comes from Saving grace."),
        ("span: week", "For must be The scene or The day."),
        ("ward: cold", "Against can’t be “Frost”."),
        ("twice: 4", "Cost is calculated, so it can’t be given a value."),
        ("hue: green", "Glow must be Crimson or Azure."),
    ] {
        let input: ActionInput =
            Error::read(&yaml(&format!("{{ action: {{ id: 't:commit' }}, params: {{ {params} }} }}"))).unwrap();
        assert_eq!(Wording::new(&sheet).error(&sheet.start(&input, None).unwrap_err()), worded);
    }
}

#[test]
fn a_refused_change_names_the_field_its_values_and_the_item() {
    let sheet = playing("{}");
    for (change, worded) in [
        ("type: set, field: 't:mood', value: sad", "Temper must be Serene or Furious."),
        ("type: set, field: 't:wards', value: [cold]", "Protections can’t hold “Frost”."),
        (
            "type: addItem, entry: { id: w, item: 't:wings' }",
            "Great wings has to be granted or picked, and can’t be added by itself.",
        ),
    ] {
        let change: Change = Error::read(&yaml(&format!("{{ {change} }}"))).unwrap();
        let Err(rejected) = sheet.changed(&[change], ApplyOptions::new(false, None)) else { panic!("{worded}") };
        assert_eq!(Wording::new(&sheet).error(&rejected.errors[0]), worded);
    }
}

fn issues(character: &str) -> Vec<String> {
    let sheet = playing(character);
    sheet.issues().iter().map(|issue| Wording::new(&sheet).issue(issue)).collect()
}

#[test]
fn a_prerequisite_is_a_phrase_after_its_owner() {
    let scout = "features: [{ id: a, item: ~:scout }]";
    assert_eq!(issues(scout), ["Pathfinder needs: An oath", "Pathfinder: a requirement is not met"]);
    assert_eq!(issues("choices: { drill-2: [{ option: march }] }"), ["Forced march needs: Stamina 3"]);
    let sheet = playing(scout);
    assert_eq!(Wording::new(&sheet).reason(&sheet.issues()[0]), "Needs: An oath");
}

#[test]
fn a_choices_issue_starts_with_its_prompt() {
    assert_eq!(issues("choices: { rigging: [{ option: a }] }"), ["Pick your kit: picked before it applies"]);
    let too_many = issues("choices: { drill-2: [{ option: rest }, { option: march }] }");
    assert_eq!(too_many[0], "Drill of year 2: pick at most 1");
}

#[test]
fn too_many_copies_names_the_type_or_the_item() {
    assert_eq!(issues("features: [{ id: a, item: ~:doom }]"), ["Destiny: at most 0 allowed"]);
    let twice = "features: [{ id: a, item: ~:grace }, { id: b, item: ~:grace }]";
    assert_eq!(issues(twice), ["Saving grace: at most 1 allowed"]);
}
