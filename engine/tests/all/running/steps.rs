//! Choice, allocate, branch, group and action steps.

use serde_json::json;
use sheaf_test_support::{Player, each};

use super::{amounts, changes, data, failure, finished};

const RULES: &str = "
  tags: [stat, mend]
  fields:
    coin: { type: integer, input: true, default: 5 }
    arm: { type: integer, input: true, default: 0, tags: [stat] }
    eye: { type: integer, input: true, default: 1, tags: [stat] }
  contentTypes: { trade: {} }
  choices:
    - { id: home, from: { values: [hill, dale] } }
    - { id: creed, from: { options: [{ id: old, choices: [{ id: rite, from: { values: [ash, oak] } }] }] } }";

const CONTENT: &str = "
  - id: smith
    type: trade
    choices: [{ id: metal, from: { values: [tin, iron] }, recommend: \"'iron'\" }]
    actions:
      - { id: oath, listed: false, steps: [{ id: end, kind: outcome, data: { copy: self.id } }] }
      - id: forge
        params: { blind: { type: boolean, default: false } }
        steps: [{ id: shape, kind: choice, options: { values: [nail, hook] }, random: params.blind }]
  - id: luck
    type: trade
    effects:
      - target: { choices: [mend] }
        op: option
        value: { id: again, changes: [{ type: adjust, field: coin, by: -1 }] }";

/// A character whose one rules action, `do`, has these steps and the role `foe`.
fn with_steps(steps: &str, character: &str) -> Player {
    let action = format!("{{ id: do, participants: {{ foe: {{}} }}, steps: [{steps}] }}");
    Player::under(&format!("rules:{RULES}\n  actions: [{}]\ncontent:{CONTENT}", action.replace('\n', " ")), character)
}

const DO: &str = "'~:do'";
const FOES: &str = "participants: { foe: [{ id: a }, { id: b }] }";

#[test]
fn a_choice_over_values_keeps_numbers_and_offers_each_once() {
    let steps = "
{ id: pay, kind: choice, options: { values: { formula: '[1, 3, 3, 9]' }, where: value <= coin }, prefer: value,
  changes: [{ type: adjust, field: coin, by: -picked.value }] },
{ id: end, kind: outcome, data: { id: steps.pay.picked, more: steps.pay.value + 1 } }";
    let player = with_steps(steps, "{}");
    let run = finished(&player, DO, "");
    assert_eq!((&run["outcome"]["data"], amounts(&run)), (&json!({ "id": "3", "more": 4 }), json!([-3])));
    assert_eq!(player.act(DO, "policy: { choices: pause }")["needs"]["options"], json!(["1", "3"]));
}

#[test]
fn a_repeated_choice_reads_the_values_picked_so_far() {
    let steps = "
{ id: take, kind: choice, options: { values: [1, 2, 3], where: 'sumList(steps.take.values, x) + value <= 4' },
  repeat: { max: 9 }, prefer: value },
{ id: end, kind: outcome, data: { values: steps.take.values, ids: steps.take.picked } }";
    assert_eq!(data(&with_steps(steps, "{}"), DO, ""), json!({ "values": [3, 1], "ids": ["3", "1"] }));
}

#[test]
fn a_pause_over_values_names_the_content_that_it_runs_for() {
    let player = with_steps("{ id: end, kind: outcome }", "features: [{ id: s, item: '~:smith' }]");
    for (input, kind) in [("", "choice"), ("params: { blind: true }, policy: { dice: pause }", "dice")] {
        let needs = &player.act("'~:smith#forge', entry: s", input)["needs"];
        assert_eq!([&needs["kind"], &needs["content"]], [kind, "t:smith"]);
    }
}

#[test]
fn later_steps_find_the_copies_that_a_step_added() {
    let steps = "
{ id: learn, kind: choice, options: [{ id: one }], repeat: { max: 2 }, recommend: \"'one'\",
  changes: [{ type: addItem, entry: { item: \"'smith'\" } }] },
{ id: gift, kind: changes, changes: [{ type: addItem, entry: { item: \"'luck'\" } }] },
{ id: send, kind: changes, to: foe, changes: [{ type: addItem, entry: { item: \"'luck'\" } }] },
{ id: ask, kind: choice, options: { pending: { entry: 'steps.learn.added[1]' } } },
{ id: end, kind: outcome, data: { learnt: steps.learn.added, given: steps.gift.added, sent: steps.send.added, asked: steps.ask.paths } }";
    let player = with_steps(steps, "{}");
    let expected =
        "{ learnt: [smith-1, smith-2], given: [luck-1], sent: [], asked: [{ entry: smith-2, choice: [metal] }] }";
    assert_eq!(data(&player, DO, ""), player.yaml(expected));
}

#[test]
fn a_step_asks_only_the_pending_choices_under_a_path() {
    let steps =
        "{ id: ask, kind: choice, options: { pending: { path: { choice: [creed] } } }, recommend: 'options[0]' }";
    let player = with_steps(steps, "features: [{ id: s, item: '~:smith' }]");
    assert_eq!(each(&changes(&finished(&player, DO, "")), "option"), json!(["old", "ash"]));
}

#[test]
fn a_step_with_only_added_options_is_declined_or_skipped() {
    let steps = "{ id: mend, kind: choice, tags: [mend], options: [], repeat: { max: 1 }, recommend: \"'#done'\" }";
    assert_eq!(finished(&with_steps(steps, "{}"), DO, "")["log"], json!([]));
    let lucky = with_steps(steps, "features: [{ id: l, item: '~:luck' }]");
    assert_eq!(finished(&lucky, DO, "")["log"][0]["option"], "#done");
    let paid = finished(&lucky, DO, "policy: { choices: pause }, answers: [{ option: '~:luck#again' }]");
    assert_eq!(amounts(&paid), json!([-1]));
    let over_pending = with_steps("{ id: ask, kind: choice, options: { pending: {} }, recommend: \"'#done'\" }", "{}");
    assert_eq!(over_pending.act(DO, "")["status"], "paused");
}

#[test]
fn an_allocation_is_recommended_for_the_fields_that_it_offers() {
    for recommend in ["'field.value > 0 ? 2 : null'", "{ eye: 2, coin: floor(1 / 0) }"] {
        let fields = "{ type: field, where: \"'stat' in item.tags\" }";
        let steps = format!("{{ id: spend, kind: allocate, fields: {fields}, budget: 2, recommend: {recommend} }}");
        assert_eq!(finished(&with_steps(&steps, "{}"), DO, "")["log"][0]["amounts"], json!({ "t:eye": 2 }));
    }
}

#[test]
fn a_branch_that_skips_everyone_leaves_a_null_for_each() {
    let steps = "
{ id: sort, kind: branch, each: foe, when: \"participant.id == 'c'\", cases: [{ when: true, flags: { hit: 1 } }] },
{ id: end, kind: outcome, data: { count: size(flags.hit) } }";
    assert_eq!(data(&with_steps(steps, "{}"), DO, FOES)["count"], 2);
}

const PRESS: &str = "
{ id: press, kind: group, repeat: { while: has(steps.more), max: coin }, steps: [
  { id: peek, kind: roll, parts: [{ dice: 1d6 }] },
  { id: more, kind: roll, when: steps.peek.total > 3, parts: [{ dice: 1d10 }, { value: size(steps.press) }] }] }";

#[test]
fn a_group_runs_in_passes_and_keeps_each_steps_latest_result() {
    let after = "
{ id: again, kind: roll, of: more },
{ id: end, kind: outcome, data: { passes: size(steps.press), first: 'steps.press[0].more.total', latest: steps.more.total,
  peek: steps.peek.total } }";
    let player = with_steps(&format!("{PRESS}, {after}"), "{}");
    let run = finished(&player, DO, "faces: [4, 7, 5, 2, 1]");
    assert_eq!(run["outcome"]["data"], json!({ "passes": 3, "first": 7, "latest": 3, "peek": 1 }));
    let paths = ["press[0]/peek", "press[0]/more", "press[1]/peek", "press[1]/more", "press[2]/peek", "again"];
    assert_eq!((each(&run["log"], "step"), &run["log"][5]["of"]), (json!(paths), &json!("press[1]/more")));
    let paused = player.act(DO, "faces: [4, 7], policy: { rules: [{ step: 'press[1]/peek', then: pause }] }");
    assert_eq!(paused["needs"]["step"], "press[1]/peek");
}

#[test]
fn a_group_stops_at_its_most_passes_or_at_the_safety_limit() {
    let steps = "
{ id: spin, kind: group, repeat: { while: true, max: coin }, steps: [{ id: idle, kind: changes, tags: [mend] }] },
{ id: end, kind: outcome, data: { passes: size(steps.spin) } }";
    let with_coin = |coin: i64| with_steps(steps, &format!("values: {{ '~:coin': {coin} }}"));
    for coin in [0, 3, 100] {
        assert_eq!(data(&with_coin(coin), DO, "")["passes"], coin);
    }
    assert_eq!(failure(&with_coin(101), DO, "")["data"]["limit"], "maxGroupPasses");
}

#[test]
fn a_group_runs_for_each_participant_of_a_branch() {
    let steps = format!(
        "{{ id: all, kind: branch, each: foe, cases: [{{ when: true, steps: [{}] }}] }},
{{ id: end, kind: outcome, data: {{ passes: 'mapList(steps.press, size(x))', peeks: 'mapList(steps.peek, x.total)' }} }}",
        PRESS.replace("has(steps.more)", "'has(steps.more) && size(steps.press) < 2'")
    );
    let input = format!("{FOES}, faces: [6, 1, 5, 1, 2]");
    assert_eq!(data(&with_steps(&steps, "{}"), DO, &input), json!({ "passes": [2, 1], "peeks": [5, 2] }));
}

#[test]
fn an_action_step_finds_a_new_copys_unlisted_action_by_its_item_or_its_entry() {
    for finder in ["source: \"'smith'\"", "entry: 'steps.learn.added[0]'"] {
        let steps = format!(
            "{{ id: learn, kind: changes, changes: [{{ type: addItem, entry: {{ item: \"'smith'\" }} }}] }},
{{ id: swear, kind: action, sheet: proposed, use: oath, {finder} }},
{{ id: end, kind: outcome, data: {{ copy: steps.swear.data.copy }} }}"
        );
        assert_eq!(data(&with_steps(&steps, "{}"), DO, "")["copy"], "smith-1");
    }
    let error = failure(&with_steps("{ id: swear, kind: action, use: oath, source: \"'smith'\" }", "{}"), DO, "");
    assert_eq!(error, json!({ "code": "unknown-action", "data": { "action": "t:smith#oath", "source": "t:smith" } }));
}

#[test]
fn changes_say_who_sent_them_and_keep_their_order_across_characters() {
    let steps = "
{ id: lift, kind: changes, to: applied, changes: [{ type: removeEffect, applied: { where: true } }] },
{ id: tax, kind: changes, to: foe, changes: [{ type: adjust, field: coin, by: -1 }] }";
    let run = finished(&with_steps(steps, "{}"), DO, "participants: { foe: [{ id: a }, { id: me }] }");
    assert_eq!(each(&run["proposedChanges"], "to"), json!(["applied", "foe", "foe"]));
    assert_eq!(each(&run["proposedChanges"], "character"), json!([null, "a", "me"]));
    assert_eq!(changes(&run)[0]["applied"]["appliedBy"], "me");
    assert_eq!(each(&changes(&run), "from"), json!([null, "me", null]));
}

#[test]
fn a_paused_run_keeps_its_appliers() {
    let player = with_steps("{ id: roll, kind: roll, parts: [{ dice: 1d6 }] }", "{}");
    let paused = player.act(DO, "policy: { dice: pause }, appliers: [{ id: bard, values: { coin: 3 } }]");
    assert_eq!(paused["state"]["appliers"], json!([{ "id": "bard", "values": { "coin": 3 } }]));
    let run = player.call("continueAction", json!({ "paused": paused, "answer": { "faces": [2] } }));
    assert_eq!(run["log"][0]["total"], 2);
}
