//! What content adds to an action's steps, and which actions it reaches.

use serde_json::json;
use sheaf_engine::action::ActionInput;
use sheaf_engine::sheet::ActionRef;
use sheaf_test_support::{Player, each, release};

use super::{amounts, changes, data, evaluated, failure, finished};

fn pack(effects: &str) -> String {
    format!(
        "
rules:
  tags: [blow, volley, tactic, burn]
  fields: {{ grit: {{ type: integer, input: true, default: 9 }} }}
  contentTypes: {{ trick: {{ computed: {{ edge: {{ type: integer, formula: grit + 1 }} }} }} }}
  followUps: [{{ id: breather, action: resist, params: {{ against: 1 }} }}]
  actions:
    - id: strike
      participants: {{ foe: {{}}, ally: {{}} }}
      steps:
        - {{ id: set, kind: branch, cases: [{{ when: true, flags: {{ harm: 2 }} }}] }}
        - {{ id: blow, kind: changes, to: foe, tags: [blow], changes: [{{ type: adjust, field: grit, by: -flags.harm }}] }}
        - {{ id: volley, kind: changes, each: foe, to: foe, tags: [volley] }}
        - {{ id: tactic, kind: choice, tags: [tactic], options: [] }}
        - {{ id: end, kind: outcome, data: {{ harm: flags.harm }} }}
    - id: resist
      params: {{ against: {{ type: integer }} }}
      results: [held, fell]
      steps:
        - {{ id: roll, kind: roll, parts: [{{ dice: 1d12 }}] }}
        - {{ id: end, kind: outcome, result: \"steps.roll.total >= params.against ? 'held' : 'fell'\" }}
content: [{{ id: feint, type: trick, effects: [{}] }}]",
        effects.replace('\n', " ")
    )
}

const HOLDER: &str = "features: [{ id: one, item: '~:feint' }]";
const STRIKE: &str = "'~:strike'";
const FOES: &str = "participants: { foe: [{ id: a }, { id: b }] }";

fn with_effects(effects: &str) -> Player {
    Player::under(&pack(effects), HOLDER)
}

#[test]
fn added_changes_set_flags_first_and_come_before_or_after_the_steps_own() {
    let player = with_effects(
        "{ target: { steps: [blow] }, op: changes, value: { flags: { harm: flags.harm + 1 }, changes: [{ type: adjust, field: grit, by: 7 }] } },
{ target: { steps: [blow] }, op: changes, when: flags.harm == 3,
  value: { order: before, to: self, changes: [{ type: adjust, field: grit, by: self.edge }] } }",
    );
    let run = finished(&player, STRIKE, "");
    assert_eq!(amounts(&run), json!([10, -3, 7]));
    assert_eq!(each(&run["proposedChanges"], "to"), json!(["self", "foe", "foe"]));
}

#[test]
fn an_added_flag_is_set_for_one_participant() {
    let player = with_effects(
        "{ target: { steps: [volley] }, op: changes, when: \"participant.id == 'b'\", value: { flags: { harm: 5 } } }",
    );
    assert_eq!(data(&player, STRIKE, FOES)["harm"], json!([2, 5]));
}

const SCORCH: &str = "{ target: { steps: [blow] }, op: changes, value: { changes: [{ type: adjust, field: grit, by: -2d4 - 1, tags: [burn] }] } }";

#[test]
fn an_amount_that_is_dice_is_rolled_once_and_logged() {
    let player = with_effects(SCORCH);
    let run = finished(&player, STRIKE, &format!("{FOES}, faces: [3, 4]"));
    assert_eq!(amounts(&run), json!([-2, -2, -8, -8]));
    let entry = "{ step: blow, action: '~:strike', by: engine, kind: dice, faces: [3, 4], dice: -2d4 - 1, total: -8, tags: [burn], field: '~:grit' }";
    assert_eq!(run["log"], json!([player.yaml(entry)]));
    let pausing = "policy: { rules: [{ kind: roll, tags: [burn], then: pause }] }";
    let needs =
        "{ step: blow, action: '~:strike', kind: dice, dice: [{ count: 2, sides: 4, tags: [burn], field: '~:grit' }] }";
    assert_eq!(player.act(STRIKE, pausing)["needs"], player.yaml(needs));
    assert_eq!(
        amounts(&finished(&player, STRIKE, &format!("{pausing}, answers: [{{ faces: [1, 1] }}]"))),
        json!([-2, -3])
    );
}

#[test]
fn a_preview_gives_a_rolled_amount_as_dice_and_not_as_a_number() {
    let pack = pack(&SCORCH.replace("value: { ", "value: { to: self, "));
    let sheet = evaluated(&pack, HOLDER);
    let preview = sheet.preview(&ActionInput::new(ActionRef::new("t:strike".into())));
    assert!(preview.roll.is_none() && preview.changes.is_empty() && !preview.asks, "{preview:?}");
    assert_eq!(preview.amounts[0].dice.to_string(), "-2d4 - 1");
}

fn rider(tag: &str, value: &str) -> String {
    let follows = "changes: [{ type: adjust, field: grit, by: -5, when: \"run.result == 'fell'\" }]";
    format!("{{ target: {{ steps: [{tag}] }}, op: action, value: {{ use: resist, {follows}, {value} }} }}")
}

#[test]
fn each_action_effect_runs_its_own_action_once() {
    let riders =
        [rider("blow", "id: trip, params: { against: self.edge }"), rider("blow", "id: daze, params: { against: 3 }")];
    let twice = "features: [{ id: one, item: '~:feint' }, { id: two, item: '~:feint' }]";
    let run = finished(&Player::under(&pack(&riders.join(", ")), twice), STRIKE, "faces: [9, 9]");
    assert_eq!(each(&run["log"], "step"), json!(["blow/t:feint#trip/roll", "blow/t:feint#daze/roll"]));
    assert_eq!((amounts(&run), each(&run["proposedChanges"], "step")), (json!([-2, -5]), json!(["blow", "blow"])));
}

#[test]
fn an_action_effect_is_handed_to_each_participant() {
    let answers = "answers: [{ outcome: { result: held } }, { outcome: { result: fell } }]";
    for (tag, each_role, paths) in [
        ("blow", "each: foe,", ["blow/t:feint#trip[0]", "blow/t:feint#trip[1]"]),
        ("volley", "", ["volley[0]/t:feint#trip", "volley[1]/t:feint#trip"]),
    ] {
        let player = with_effects(&rider(
            tag,
            &format!("id: trip, {each_role} as: participant, params: {{ against: size(action.step.id) }}"),
        ));
        assert_eq!(
            player.act(STRIKE, FOES)["needs"]["run"],
            json!({ "action": "t:resist", "params": { "against": tag.len() } })
        );
        let run = finished(&player, STRIKE, &format!("{FOES}, {answers}"));
        assert_eq!(each(&run["log"], "step"), json!(paths));
        assert_eq!((amounts(&run), &run["proposedChanges"][2]["character"]), (json!([-2, -2, -5]), &json!("b")));
    }
}

#[test]
fn an_action_effect_without_its_participant_fails() {
    for (tag, value) in [("blow", "as: participant"), ("volley", "each: ally")] {
        let error =
            failure(&with_effects(&rider(tag, &format!("id: trip, params: {{ against: 1 }}, {value}"))), STRIKE, FOES);
        assert_eq!([&error["code"], &error["data"]["step"]], ["unknown-role", "t:feint#trip"]);
    }
}

#[test]
fn a_runs_outcome_is_written_into_a_formula_that_is_passed_on() {
    let player = with_effects(
        "{ target: { steps: [blow] }, op: action, value: { id: trip, use: resist, params: { against: 1 },
  changes: [{ type: removeEffect, applied: { where: self.id == run.result } }] } }",
    );
    assert_eq!(changes(&finished(&player, STRIKE, "faces: [4]"))[1]["applied"]["where"], "self.id == 'held'");
}

#[test]
fn added_changes_can_offer_the_rules_follow_up() {
    let player = with_effects(
        "{ target: { steps: [blow] }, op: changes, value: { changes: [{ type: offerFollowUp, followUp: breather }] } }",
    );
    let offer = &finished(&player, STRIKE, "")["proposedChanges"][1];
    assert_eq!([&offer["to"], &offer["change"]["followUp"]], ["self", "t:breather"]);
}

#[test]
fn an_add_ons_rules_add_options_and_changes_to_its_cores_steps() {
    let add_on = "
rules:
  effects:
    - { target: { choices: [tactic] }, op: option, value: { id: press, flags: { harm: 8 } } }
    - { target: { steps: [blow] }, op: changes, value: { changes: [{ type: adjust, field: grit, by: 1 }] } }";
    let player = Player::with_packs(vec![release("t", &[], &pack("")), release("more", &["t"], add_on)], "{}");
    let run = finished(&player, STRIKE, "answers: [{ option: 'more:rules#press' }]");
    assert_eq!((amounts(&run), &run["outcome"]["data"]["harm"]), (json!([-2, 1]), &json!(8)));
}

#[test]
fn a_tag_reaches_only_packs_that_share_a_pack_which_declares_it() {
    let bonus = |tag: &str, value: i64| format!("{{ target: {{ rolls: [{tag}] }}, op: add, value: {value} }}");
    let rolls = |tags: &str| {
        format!(
            "actions: [{{ id: hit, steps: [{{ id: roll, kind: roll, tags: [{tags}], parts: [{{ value: 0 }}] }}] }}]"
        )
    };
    let packs = vec![
        release("base", &[], "rules: { tags: [luck] }"),
        release("core", &["base"], &format!("rules: {{ tags: [hit], effects: [{}] }}", bonus("hit", 1))),
        release("beasts", &["core"], &format!("rules: {{ {} }}", rolls("hit, luck"))),
        release("spells", &["core"], &format!("rules: {{ effects: [{}] }}", bonus("hit", 10))),
        release(
            "other",
            &["base"],
            &format!(
                "rules: {{ tags: [hit], effects: [{}, {}], {} }}",
                bonus("hit", 100),
                bonus("luck", 1000),
                rolls("hit")
            ),
        ),
    ];
    let player = Player::with_packs(packs, "{}");
    assert_eq!(finished(&player, "'beasts:hit'", "")["log"][0]["total"], 1011);
    assert_eq!(finished(&player, "'other:hit'", "")["log"][0]["total"], 100);
}

#[test]
fn from_self_reaches_only_the_granted_content_that_the_action_runs_for() {
    let own = |value: i64| format!("effects: [{{ target: {{ rolls: [hit], from: self }}, op: add, value: {value} }}]");
    let pack = format!(
        "
rules:
  tags: [hit]
  contentTypes: {{ move: {{ actions: [{{ use: hit }}] }} }}
  actions: [{{ id: hit, steps: [{{ id: roll, kind: roll, tags: [hit], parts: [{{ value: 0 }}] }}] }}]
content:
  - {{ id: style, type: move, grants: [{{ item: jab }}, {{ item: hook }}], {} }}
  - {{ id: jab, type: move, {} }}
  - {{ id: hook, type: move, {} }}",
        own(1),
        own(10),
        own(100)
    );
    let player = Player::under(&pack, "features: [{ id: s, item: '~:style' }]");
    assert_eq!(finished(&player, "'~:hit', entry: s, source: '~:jab'", "")["log"][0]["total"], 10);
    assert_eq!(finished(&player, "'~:hit', entry: s", "")["log"][0]["total"], 111);
}
