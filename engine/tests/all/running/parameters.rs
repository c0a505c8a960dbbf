//! Which actions are listed, and what they start with.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::action::ActionInput;
use sheaf_engine::sheet::ActionRef;
use sheaf_test_support::{Player, each};

use super::{amounts, data, evaluated, failure, finished};

const PACK: &str = "
rules:
  tags: [art, art.fire, art.frost, art.fire.blue, paid, knack]
  fields:
    breath: { type: integer, input: true, default: 4 }
    wit: { type: integer, input: true, default: 2, tags: [knack] }
  situational: [{ id: rested, type: boolean }]
  contentTypes:
    art:
      fields: { school: { type: string, default: art.fire }, stowed: { type: boolean, default: false } }
      state: { sealed: { type: boolean, default: false } }
      actions:
        - { use: perform, available: '!self.sealed && !item.stowed' }
        - { id: hum, steps: [{ id: end, kind: outcome, data: { item: item.id } }] }
    gift:
      computed: { toll: { type: integer, formula: wit + 1 } }
    charm:
      effects: [{ target: { actions: [art] }, op: params, value: { charmed: { type: boolean, default: false } } }]
  actions:
    - id: perform
      tags: [art, { formula: item.school }]
      results: [done]
      participants: { crowd: { max: 2, pack: t } }
      params:
        effort: { type: integer, default: 1, min: 1, max: 'breath + (situational.rested ? 1 : 0)' }
        encores: { type: integer, default: 0, max: params.effort }
        cost: { type: integer, formula: params.effort + params.encores + size(participants.crowd) }
        twice: { type: integer, formula: params.cost * 2 }
      steps:
        - { id: pay, kind: changes, tags: [paid] }
        - { id: end, kind: outcome, result: \"'done'\", data: { cost: params.cost, twice: params.twice } }
    - id: teach
      participants: { pupil: { min: 1 } }
      params:
        art: { type: id, of: art }
        knack: { type: id, of: field, where: \"'knack' in item.tags\", optional: true }
        schools: { type: set, of: tag, members: { under: [art] }, optional: true }
        mood: { type: enum, values: [calm, stern], default: calm, label: moods.name }
      steps: [{ id: end, kind: outcome, data: { art: params.art } }]
    - id: drill
      params: { hours: { type: integer, min: 1, max: 3 }, days: { type: integer, formula: params.hours } }
      listed: false
      steps: [{ id: end, kind: outcome, data: { days: params.days } }]
    - id: order
      participants: { pupil: {} }
      params: { hours: { type: integer }, days: { type: integer, optional: true } }
      steps:
        - id: drills
          kind: action
          each: pupil
          as: participant
          use: drill
          params: { hours: params.hours, days: 'has(params.days) ? params.days : null' }
    - { id: relay, steps: [{ id: inner, kind: action, use: perform, entry: \"'spark'\" }] }
    - { id: tick, clock: turn-boundary, steps: [{ id: end, kind: outcome }] }
content:
  - { id: spark, type: art }
  - { id: rime, type: art, fields: { school: art.frost } }
  - { id: odd, type: art, fields: { school: nonsense } }
  - id: steady
    type: art
    fields: { stowed: true }
    actions: [{ use: perform, params: { effort: 2, flair: 1 } }, { id: secret, listed: false, steps: [{ id: end, kind: outcome }] }]
  - { id: bead, type: charm }
  - id: ember
    type: gift
    effects:
      - target: { actions: [art.fire] }
        op: params
        when: action.item.id != @odd
        value:
          flair: { type: integer, default: 0, max: self.toll }
          fee: { type: integer, formula: params.flair * self.toll }
          effort: { min: params.flair, max: 3 }
      - target: { steps: [paid] }
        op: changes
        when: has(params.fee)
        value: { changes: [{ type: adjust, field: breath, by: -params.fee }] }";

fn holding(items: &[&str]) -> Player {
    let entries: Vec<String> = items.iter().map(|item| format!("{{ id: {item}, item: '~:{item}' }}")).collect();
    Player::under(PACK, &format!("features: [{}]", entries.join(", ")))
}

fn described(player: &Player, action: &str) -> Json {
    player.call("describeAction", player.yaml(&format!("action: {{ id: {action} }}")))
}

const SPARK: &str = "'~:perform', entry: spark";

#[test]
fn a_types_action_has_the_id_of_each_item() {
    let player = holding(&["spark"]);
    assert_eq!(player.sheet()["actions"][1], player.yaml("{ action: '~:spark#hum', entry: spark }"));
    assert_eq!(data(&player, "'~:spark#hum', entry: spark", "")["item"], "t:spark");
}

#[test]
fn a_use_is_offered_while_its_own_condition_holds() {
    let mut player = holding(&["spark"]);
    finished(&player, SPARK, "");
    player.apply("[{ type: setState, entry: spark, key: sealed, value: true }]");
    assert_eq!(failure(&player, SPARK, "")["code"], "unknown-action");
    // The type's use isn't available on this one, so the item's own counts, and fixes the effort.
    assert_eq!(data(&holding(&["steady"]), "'~:perform', entry: steady", "params: { effort: 4 }")["cost"], 2);
}

#[test]
fn an_unlisted_action_still_runs_and_a_clock_action_is_marked() {
    let player = holding(&["steady"]);
    let listed = player.sheet()["actions"].clone();
    let ids = ["t:steady#hum", "t:perform", "t:teach", "t:order", "t:relay", "t:tick"];
    assert_eq!(each(&listed, "action"), json!(ids));
    assert_eq!(listed[5], player.yaml("{ action: '~:tick', clock: turn-boundary }"));
    finished(&player, "'~:steady#secret', entry: steady", "");
    assert_eq!(data(&player, "'~:drill'", "params: { hours: 2 }")["days"], 2);
}

#[test]
fn tags_are_computed_for_each_listing() {
    let player = holding(&["spark", "rime", "odd"]);
    for (entry, tags) in
        [("spark", json!(["art", "art.fire"])), ("rime", json!(["art", "art.frost"])), ("odd", json!(["art"]))]
    {
        assert_eq!(described(&player, &format!("'~:perform', entry: {entry}"))["action"]["tags"], tags);
    }
}

#[test]
fn bounds_read_fields_situational_choices_and_other_parameters() {
    let player = holding(&["spark"]);
    let expected =
        "{ code: out-of-range, data: { target: effort, min: 1, max: 4, action: '~:perform', entry: spark } }";
    assert_eq!(failure(&player, SPARK, "params: { effort: 5 }"), player.yaml(expected));
    finished(&player, SPARK, "params: { effort: 5 }, situational: { '~:rested': true }");
    assert_eq!(failure(&player, SPARK, "params: { effort: 2, encores: 3 }")["data"]["max"], 2);
    let spent = Player::under(PACK, "{ values: { '~:breath': 0 }, features: [{ id: spark, item: '~:spark' }] }");
    assert_eq!(failure(&spent, SPARK, "params: { effort: 0 }")["code"], "out-of-range");
}

#[test]
fn a_derived_parameter_is_worked_out_and_never_given() {
    let player = holding(&["spark"]);
    let input = "params: { effort: 2, encores: 1 }, participants: { crowd: [{ id: a }] }";
    assert_eq!(data(&player, SPARK, input), json!({ "cost": 4, "twice": 8 }));
    let expected = "{ code: invalid-param, data: { param: cost, reason: derived, action: '~:perform', entry: spark } }";
    assert_eq!(failure(&player, SPARK, "params: { cost: 1 }"), player.yaml(expected));
}

#[test]
fn participants_are_checked_before_parameters() {
    let player = holding(&[]);
    assert_eq!(failure(&player, "'~:teach'", "")["code"], "invalid-participants");
    let expected = "{ code: missing-param, data: { param: art, action: '~:teach' } }";
    assert_eq!(failure(&player, "'~:teach'", "participants: { pupil: [{ id: a }] }"), player.yaml(expected));
}

#[test]
fn a_parameter_takes_only_what_it_names() {
    let player = holding(&[]);
    let with = |params: &str| format!("params: {{ {params} }}, participants: {{ pupil: [{{ id: a }}] }}");
    assert_eq!(data(&player, "'~:teach'", &with("art: rime, schools: [art.frost]"))["art"], "t:rime");
    for params in ["art: bead", "art: rime, knack: breath", "art: rime, schools: [paid]"] {
        assert_eq!(failure(&player, "'~:teach'", &with(params))["code"], "invalid-option", "{params}");
    }
}

#[test]
fn a_value_outside_an_enum_is_refused_with_the_enums_values() {
    let input = "params: { art: rime, mood: giddy }, participants: { pupil: [{ id: a }] }";
    let expected = "{ target: mood, expected: enum, values: [calm, stern], action: '~:teach' }";
    let player = holding(&[]);
    assert_eq!(failure(&player, "'~:teach'", input)["data"], player.yaml(expected));
}

#[test]
fn a_handoff_checks_written_bounds_and_derived_parameters() {
    let player = holding(&[]);
    let with = |params: &str| format!("params: {{ {params} }}, participants: {{ pupil: [{{ id: a }}] }}");
    assert_eq!(player.act("'~:order'", &with("hours: 3"))["needs"]["run"]["params"], json!({ "hours": 3 }));
    let expected = "{ code: out-of-range, data: { target: hours, min: 1, max: 3, action: '~:drill' } }";
    assert_eq!(failure(&player, "'~:order'", &with("hours: 4")), player.yaml(expected));
    assert_eq!(failure(&player, "'~:order'", &with("hours: 1, days: 1"))["code"], "invalid-param");
}

#[test]
fn an_undeclared_situational_choice_is_an_error() {
    let error = failure(&holding(&["spark"]), SPARK, "situational: { '~:weary': true }");
    assert_eq!(error, json!({ "code": "unknown-situational", "data": { "situational": "t:weary" } }));
}

#[test]
fn content_adds_parameters_to_the_run_that_the_app_starts() {
    let player = holding(&["spark", "rime", "steady", "ember"]);
    assert_eq!(amounts(&finished(&player, SPARK, "params: { effort: 2, flair: 2 }")), json!([-6]));
    assert_eq!(amounts(&finished(&player, "'~:perform', entry: steady", "params: { flair: 2 }")), json!([-3]));
    assert_eq!(amounts(&finished(&player, "'~:perform', entry: rime", "params: { flair: 2 }")), json!([]));
    assert_eq!(amounts(&finished(&player, "'~:relay'", "")), json!([]));
    let error = failure(&player, SPARK, "params: { flair: some }");
    assert_eq!([&error["code"], &error["data"]["addedBy"]], ["wrong-type", "t:ember"]);
}

#[test]
fn content_adds_bounds_to_an_actions_own_parameter() {
    let player = holding(&["spark", "ember"]);
    let expected = "{ target: effort, min: 2, max: 3, boundBy: '~:ember', action: '~:perform', entry: spark }";
    assert_eq!(failure(&player, SPARK, "params: { flair: 2 }")["data"], player.yaml(expected));
}

#[test]
fn an_action_is_described_with_its_parameters_and_roles() {
    let player = holding(&["steady", "ember", "bead"]);
    let expected = "
action: '~:perform'
entry: steady
definedBy: '~:perform'
tags: [art, art.fire]
results: [done]
params:
  - { name: effort, type: integer, required: false, default: 1, fixed: true, value: 2, min: 1, max: 4,
      addedBounds: [{ addedBy: '~:ember', max: 3 }] }
  - { name: encores, type: integer, required: false, default: 0 }
  - { name: cost, type: integer, required: false, derived: true }
  - { name: twice, type: integer, required: false, derived: true }
  - { name: flair, addedBy: '~:ember', type: integer, required: false, default: 0, fixed: true, value: 1, max: 3 }
  - { name: fee, addedBy: '~:ember', type: integer, required: false, derived: true }
  - { name: charmed, addedBy: '~:types.charm', type: boolean, required: false, default: false }
participants: [{ role: crowd, min: 0, max: 2, pack: t }]";
    assert_eq!(described(&player, "'~:perform', entry: steady")["action"], player.yaml(expected));
    let expected = "
- { name: art, type: id, of: '~:art', required: true, options: ['~:spark', '~:rime', '~:odd', '~:steady'] }
- { name: knack, type: id, of: field, required: false, options: ['~:wit'] }
- { name: schools, type: set, of: tag, required: false, options: [art.fire, art.fire.blue, art.frost] }
- { name: mood, type: enum, required: false, default: calm, values: [calm, stern], label: moods.name }";
    let params = &described(&player, "'~:teach'")["action"]["params"];
    assert_eq!(json!({ "params": params }), player.yaml(&format!("params:{expected}")));
    assert_eq!(described(&player, "'~:perform'")["errors"][0]["code"], "unknown-action");
}

#[test]
fn a_form_being_filled_in_gets_derived_values_and_dependent_bounds() {
    let sheet = evaluated(PACK, "features: [{ id: spark, item: '~:spark' }, { id: ember, item: '~:ember' }]");
    let mut input = ActionInput::new(ActionRef { entry: Some("spark".into()), ..ActionRef::new("t:perform".into()) });
    input.params.extend([("effort".into(), 3.into()), ("flair".into(), 2.into())]);
    let params = sheet.describe_filled(&input).unwrap().params;
    assert_eq!(
        [params[0].range().min, params[0].range().max, params[1].range().max],
        [Some(2.0), Some(3.0), Some(3.0)]
    );
    assert_eq!([&params[2].value, &params[5].value], [&Some(3.into()), &Some(6.into())]);
    assert_eq!(params.iter().filter(|param| param.is_asked()).count(), 3);
}
