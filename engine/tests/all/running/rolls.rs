//! Rolls made more than once, tags on parts, band sets, rolls classified again, and what effects propose afterwards.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::action::ActionInput;
use sheaf_engine::sheet::ActionRef;
use sheaf_test_support::{Player, each};

use super::{amounts, changes, data, evaluated, finished};

/// A pack whose item `boon` has some effects. In them, `HIT` stands for a target on the whole roll, and `SPEND` for a
/// list of one change to the boon.
fn pack(effects: &[&str]) -> String {
    let effects = effects
        .join(", ")
        .replace("HIT", "target: { rolls: [hit] }")
        .replace("SPEND", "[{ type: adjustState, entry: self, key: used, by: 1 }]");
    format!(
        "
rules:
  tags: [hit, versus, blade, poison, harm.cold, harm.fire]
  rollTallies: [edge]
  settings: {{ rollModifiers: {{ advantage: net }}, stacking: {{ keys: {{ skill: highestOnly }} }} }}
  fields: {{ grit: {{ type: integer, input: true, default: 9 }} }}
  contentTypes: {{ boon: {{ state: {{ used: {{ type: integer, default: 0 }} }} }} }}
  resultBands:
    tier:
      total: roll.total + 2 * roll.tallies.edge
      value: 'roll.total >= 12 ? 2 : 1'
      bands: [{{ id: high, when: roll.value >= 2, success: true }}, {{ id: low, when: true }}]
  actions:
    - id: hit
      participants: {{ foe: {{ fields: {{ prone: {{ type: boolean, default: false }} }} }} }}
      steps:
        - id: roll
          kind: roll
          tags: [hit]
          bands: tier
          parts: [{{ id: blade, dice: 2d6, tags: [blade] }}, {{ id: poison, dice: 1d4, tags: [poison] }}, {{ value: 1 }}]
        - {{ id: versus, kind: roll, each: foe, of: roll, tags: [versus], bands: tier }}
        - id: end
          kind: outcome
          data:
            total: steps.roll.total
            bounded: steps.roll.bounded
            rolls: 'has(steps.roll.rolls) ? mapList(steps.roll.rolls, x.total) : []'
    - id: flurry
      steps:
        - {{ id: blows, kind: group, repeat: {{ while: true, max: 2 }}, steps: [{{ id: blow, kind: action, use: hit }}] }}
    - {{ id: feint, steps: [{{ id: blow, kind: action, use: burn, hold: true }}] }}
    - id: burn
      steps:
        - {{ id: roll, kind: roll, tags: [hit], parts: [{{ value: 3, tags: [blade] }}, {{ value: 1 }}] }}
        - {{ id: deal, kind: changes, changes: [{{ type: adjust, field: grit, split: {{ roll: roll, by: harm }}, by: -part.total }}] }}
    - {{ id: aimed, participants: {{ foe: {{}} }}, steps: [{{ id: in, kind: action, use: hit, tags: [poison], participants: {{ foe: participants.foe }} }}] }}
content: [{{ id: boon, type: boon, effects: [{effects}] }}]"
    )
}

const HOLDER: &str = "features: [{ id: b, item: '~:boon' }]";
const HIT: &str = "'~:hit'";

fn under(effects: &[&str]) -> Player {
    Player::under(&pack(effects), HOLDER)
}

const WHOLE: &str = "{ HIT, op: rollModifier, value: { kind: advantage, of: roll } }";
const BLADE: &str =
    "{ target: { rolls: [hit], parts: [blade] }, op: rollModifier, value: { kind: disadvantage, of: roll } }";

#[test]
fn a_whole_roll_is_made_again_for_each_extra() {
    let player = under(&[WHOLE, "{ HIT, op: rollModifier, value: { kind: advantage } }", BLADE]);
    let run = finished(&player, HIT, "faces: [1, 1, 1, 4, 4, 2, 6, 3, 1]");
    assert_eq!(run["outcome"]["data"], json!({ "total": 11, "bounded": 11, "rolls": [4, 11, 11] }));
    assert_eq!(each(&run["log"][0]["rolls"], "kept"), json!([false, true, false]));
    assert_eq!(run["log"][0]["items"], run["log"][0]["rolls"][1]["items"]);
    let needs = &player.act(HIT, "policy: { dice: pause }")["needs"];
    assert_eq!(needs["repeat"], json!({ "times": 3, "keep": "high" }));
    assert_eq!(each(&needs["dice"], "sides"), json!([6, 4, 6, 4, 6, 4]));
}

#[test]
fn only_the_first_of_several_rolls_has_given_faces() {
    let player = under(&[WHOLE, "{ HIT, op: rollModifier, value: { kind: setFaces, faces: [6] } }"]);
    assert_eq!(each(&player.act(HIT, "policy: { dice: pause }")["needs"]["dice"], "count"), json!([1, 1, 2, 1]));
    let run = finished(&player, HIT, "policy: { dice: pause }, answers: [{ faces: [1, 1, 5, 5, 1] }]");
    assert_eq!(run["outcome"]["data"]["rolls"], json!([9, 12]));
    assert_eq!(each(&run["log"][0]["items"][0]["faces"], "set"), json!([null, null]));
}

#[test]
fn parts_are_rolled_again_while_the_rest_is_rolled_once() {
    let player = under(&[BLADE]);
    assert_eq!(data(&player, HIT, "faces: [5, 5, 3, 1, 2]"), json!({ "total": 7, "bounded": 7, "rolls": [14, 7] }));
    let needs = &player.act(HIT, "policy: { dice: pause }")["needs"];
    assert_eq!(needs["repeat"], json!({ "times": 2, "keep": "low", "items": [0] }));
    assert_eq!(each(&needs["dice"], "sides"), json!([6, 4, 6]));
    let unhindered = under(&[BLADE, "{ HIT, op: rollModifier, value: { kind: noDisadvantage } }"]);
    assert_eq!(data(&unhindered, HIT, "faces: [5, 5, 3]")["rolls"], json!([]));
}

#[test]
fn the_odds_of_a_roll_made_twice_are_those_of_the_better_effective_total() {
    let pack = pack(&[WHOLE, "{ target: { rolls: [hit], tally: edge }, op: add, value: 1 }"]);
    let sheet = evaluated(&pack, HOLDER);
    let odds = sheet.odds(&ActionInput::new(ActionRef::new("t:hit".into()))).unwrap();
    // The dice have to show 9 or more. Of the 144 ways that they land, 52 show less.
    let both_miss = (52.0f64 / 144.0).powi(2);
    assert!(odds.exact && (odds.bands["low"] - both_miss).abs() < 1e-9, "{odds:?}");
    assert_eq!(odds.totals.keys().next(), Some(&6));
}

#[test]
fn pool_dice_stack_by_key_on_each_part() {
    let pool = |count: i64, part: &str| {
        format!("{{ HIT, op: rollModifier, stackKey: skill, value: {{ kind: poolDice, count: {count}{part} }} }}")
    };
    let player = under(&[&pool(1, ""), &pool(2, ", part: blade"), &pool(1, ", part: poison")]);
    assert_eq!(each(&player.act(HIT, "policy: { dice: pause }")["needs"]["dice"], "count"), json!([4, 2]));
}

#[test]
fn a_tag_effect_types_a_part_for_a_split() {
    let player = under(&[
        "{ target: { rolls: [hit], parts: [blade] }, op: tag, value: [{ formula: \"'harm.' + 'cold'\" }] }",
        "{ target: { rolls: [hit], parts: [harm.cold] }, op: tag, value: [harm.fire] }",
    ]);
    let run = finished(&player, "'~:burn'", "");
    assert_eq!(run["log"][0]["items"][0]["tags"], json!(["blade", "harm.cold"]));
    assert_eq!((amounts(&run), each(&changes(&run), "tags")), (json!([-3, -1]), json!([["harm.cold"], null])));
}

#[test]
fn the_untagged_group_of_a_split_has_a_null_tag() {
    let pack = pack(&["{ target: { rolls: [hit], parts: [blade] }, op: tag, value: [harm.cold] }"]);
    let pack = pack.replace("by: -part.total", "by: 'part.tag == null ? 0 : -part.total'");
    assert_eq!(amounts(&finished(&Player::under(&pack, HOLDER), "'~:burn'", "")), json!([-3, 0]));
}

#[test]
fn a_band_set_gives_the_effective_total_and_marks_what_is_needed() {
    let run =
        finished(&under(&["{ target: { rolls: [hit], tally: edge }, op: add, value: 1 }"]), HIT, "faces: [4, 4, 1]");
    assert_eq!(run["outcome"]["data"], json!({ "total": 12, "bounded": 10, "rolls": [] }));
    let roll = &run["log"][0];
    assert_eq!([&roll["total"], &roll["bounded"], &roll["band"]], [&json!(12), &json!(10), &json!("high")]);
    assert_eq!(each(&roll["summary"]["bands"], "success"), json!([true, null]));
    assert_eq!(finished(&under(&[]), HIT, "faces: [4, 4, 1]")["log"][0]["bounded"], Json::Null);
}

const FOES: &str = "participants: { foe: [{ id: a, values: { prone: true } }, { id: b }] }";
const AGAINST_PRONE: &str =
    "{ target: { rolls: [versus], tally: edge }, op: add, value: 1, when: participant.prone, then: SPEND }";

#[test]
fn a_bound_on_the_band_value_holds_when_the_roll_is_classified_again() {
    let player = under(&["{ target: { rolls: [hit], band: value }, op: atLeast, value: 2 }"]);
    let log = &finished(&player, HIT, &format!("{FOES}, faces: [1, 1, 1]"))["log"];
    assert_eq!((each(log, "total"), each(log, "band")), (json!([4, 4, 4]), json!(["high", "high", "high"])));
    let bound = player.yaml("{ source: { type: item, id: '~:boon', entry: b }, op: atLeast, value: 2 }");
    assert_eq!([&log[0]["bandBounds"][0], &log[2]["bandBounds"][0]], [&bound, &bound]);
}

#[test]
fn each_target_brings_its_own_tallies_and_bounds() {
    let own_edge = "{ target: { rolls: [hit], tally: edge }, op: add, value: 1 }";
    let others =
        "{ target: { rolls: [versus] }, op: add, value: 50 }, { target: { rolls: [versus] }, op: atMost, value: 8 }";
    let input = format!("{FOES}, faces: [4, 4, 1]");
    let run = finished(&under(&[own_edge, AGAINST_PRONE, others]), HIT, &input);
    assert_eq!((each(&run["log"], "total"), each(&run["log"], "bounded")), (json!([12, 12, 10]), json!([10, 8, 8])));
    let prone = &run["log"][1];
    assert_eq!(
        (&prone["tallies"][0]["value"], each(&prone["tallies"][0]["sources"], "value")),
        (&json!(2), json!([1]))
    );
    assert_eq!((each(&prone["bounds"], "op"), &run["log"][2]["tallies"]), (json!(["atMost"]), &Json::Null));
    assert_eq!(each(&run["proposedChanges"], "step"), json!(["versus[0]"]));

    let capped = finished(
        &under(&[AGAINST_PRONE, "{ target: { rolls: [hit], tally: edge }, op: atMost, value: 0 }"]),
        HIT,
        &input,
    );
    assert_eq!(each(&capped["log"], "total"), json!([10, 10, 10]));
}

#[test]
fn an_action_steps_tags_count_once_on_a_roll_that_is_classified_again() {
    let pack = pack(&["{ target: { rolls: [poison], tally: edge }, op: add, value: 1 }"]);
    let run =
        finished(&Player::under(&pack, HOLDER), "'~:aimed'", "participants: { foe: [{ id: a }] }, faces: [4, 4, 1]");
    assert_eq!(each(&run["log"], "total"), json!([12, 12]));
}

#[test]
fn then_follows_only_an_effect_that_changed_the_roll() {
    let modifier = |value: &str| format!("HIT, op: rollModifier, value: {{ kind: {value} }}");
    let disadvantage = format!("{{ {} }}", modifier("disadvantage"));
    let better = "{ HIT, op: add, value: 5, stackKey: skill }";
    for (effect, other, fires) in [
        ("HIT, op: add, value: 1".into(), "", true),
        ("HIT, op: add, value: 1, stackKey: skill".into(), better, false),
        ("HIT, op: atLeast, value: 99".into(), "", true),
        ("HIT, op: atLeast, value: 1".into(), "", false),
        ("target: { rolls: [hit], tally: edge }, op: add, value: 0".into(), "", false),
        ("target: { rolls: [hit], tally: edge }, op: atLeast, value: 1".into(), "", true),
        ("target: { rolls: [hit], band: value }, op: atLeast, value: 3".into(), "", true),
        ("target: { rolls: [hit], parts: [blade] }, op: set, value: 3".into(), "", true),
        (modifier("advantage"), "", true),
        (modifier("advantage"), &disadvantage, false),
        (modifier("noDisadvantage"), "", false),
        (modifier("noDisadvantage"), &disadvantage, true),
        (modifier("multiply, factor: 1"), "", false),
        (modifier("multiplyDice, factor: 2"), "", true),
        (modifier("poolDice, count: 1"), "", true),
        (modifier("stepDie, steps: 1"), "", true),
        (modifier("stepDie, steps: 0"), "", false),
        (modifier("setFaces, faces: [2]"), "", true),
        (modifier("minimumFace, value: 2"), "", true),
    ] {
        let proposes = |then: &str| {
            let run = finished(&under(&[&format!("{{ {effect}, then: {then} }}"), other]), HIT, "seed: 1");
            changes(&run) == json!([{ "type": "adjustState", "entry": "b", "key": "used", "by": 1 }])
        };
        assert_eq!(proposes("SPEND"), fires, "{effect} {other}");
        assert!(proposes("{ when: applied, changes: SPEND }"), "{effect} {other}");
    }
}

#[test]
fn then_fires_once_a_run_or_once_a_roll() {
    let steps = |then: &str| {
        let run = finished(&under(&[&format!("{{ HIT, op: add, value: 1, then: {then} }}")]), "'~:flurry'", "seed: 1");
        each(&run["proposedChanges"], "step")
    };
    assert_eq!(steps("SPEND"), json!(["blows[0]/blow/roll"]));
    assert_eq!(steps("{ once: roll, changes: SPEND }"), json!(["blows[0]/blow/roll", "blows[1]/blow/roll"]));
}

#[test]
fn then_is_not_held_back_with_an_actions_other_changes() {
    let run = finished(&under(&["{ HIT, op: add, value: 1, then: SPEND }"]), "'~:feint'", "");
    assert_eq!(each(&changes(&run), "type"), json!(["adjustState"]));
}

#[test]
fn then_ends_an_applied_entry_or_goes_to_another_character() {
    let ending = "{ HIT, op: add, value: 1, scope: applied, then: [{ type: removeEffect, entry: self }] }";
    let applied = Player::under(&pack(&[ending]), "applied: [{ id: charm, source: '~:boon' }]");
    assert_eq!(changes(&finished(&applied, HIT, "seed: 1")), json!([{ "type": "removeEffect", "id": "charm" }]));
    let sending =
        under(&["{ HIT, op: add, value: 1, then: { to: foe, changes: [{ type: adjust, field: grit, by: -1d4 }] } }"]);
    let run = finished(&sending, HIT, &format!("{FOES}, faces: [1, 1, 1, 3]"));
    assert_eq!((amounts(&run), each(&run["proposedChanges"], "character")), (json!([-3, -3]), json!(["a", "b"])));
    assert_eq!([&run["log"][1]["step"], &run["log"][1]["dice"]], ["roll", "-1d4"]);
}
