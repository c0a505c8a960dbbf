//! Roll effects and modifiers, and the built-in packs' rolls.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, ash, or_skip, tamsin};

/// The log entry of `1d6 + bonus` under some effects. The bonus is 1, plus a keyed 2.
fn rolled(effects: &[&str], input: &str) -> Json {
    let effects: String = effects
        .iter()
        .map(|effect| {
            let target = if effect.contains("target") { "" } else { "target: { rolls: [hit] }, " };
            format!(", {{ {target}{effect} }}")
        })
        .collect();
    let pack = format!(
        "
rules:
  tags: [hit, main]
  rollTallies: [edge]
  settings: {{ stacking: {{ keys: {{ luck: highestOnly }} }} }}
  fields: {{ bonus: {{ type: integer, formula: 1 }} }}
  effects: [{{ target: bonus, op: add, value: 2, stackKey: luck }}{effects}]
  actions:
    - id: hit
      steps: [{{ id: roll, kind: roll, tags: [hit], parts: [{{ dice: 1d6, ifEmpty: 2d6kl1, tags: [main] }}, {{ value: bonus }}] }}]"
    );
    let run = Player::under(&pack, "{}").act("'~:hit'", input);
    assert_eq!(run["status"], "finished", "{run}");
    run["log"][0].clone()
}

#[test]
fn each_effect_and_modifier_changes_the_total_as_specified() {
    let modifier = |value: &str| format!("op: rollModifier, value: {{ kind: {value} }}");
    let plain = String::from;
    for (effects, faces, total) in [
        (vec![plain("op: add, value: -1d4")], json!([5, 2]), 6),
        (vec![plain("op: add, value: 5, stackKey: luck")], json!([5]), 11),
        (vec![plain("op: add, value: 1, stackKey: luck")], json!([5]), 8),
        (vec![plain("op: atLeast, value: 7"), plain("op: atMost, value: 6")], json!([1]), 6),
        (vec![plain("target: { rolls: [hit], parts: [main] }, op: set, value: 10")], Json::Null, 13),
        (vec![modifier("advantage"), modifier("advantage")], json!([2, 5]), 8),
        (vec![modifier("advantage"), modifier("disadvantage")], json!([2]), 5),
        (vec![modifier("advantage"), modifier("disadvantage"), modifier("noAdvantage")], json!([5, 2]), 5),
        (
            vec![modifier("multiplyDice, factor: 2"), plain("op: add, value: 1d4, multiplied: false")],
            json!([6, 6, 1]),
            16,
        ),
        (vec![modifier("multiply, factor: 0.5")], json!([5]), 3),
        (vec![modifier("reroll, below: 2, once: true")], json!([2, 1]), 4),
        (vec![modifier("minimumFace, value: 4")], json!([2]), 7),
        (vec![modifier("explode, at: 5")], json!([5, 6, 1]), 15),
        (vec![modifier("stepDie, steps: 9")], json!([12]), 15),
        (vec![modifier("poolDice, count: 2")], json!([1, 2, 3]), 9),
        (vec![modifier("poolDice, count: -3")], json!([6, 2]), 5),
        (vec![modifier("setFaces, faces: [6]"), modifier("disadvantage")], json!([4]), 7),
    ] {
        let roll = rolled(&effects.iter().map(String::as_str).collect::<Vec<_>>(), &format!("faces: {faces}"));
        assert_eq!((&roll["total"], &roll["faces"]), (&json!(total), &faces), "{effects:?}");
    }
}

#[test]
fn tallies_are_counted_apart_from_the_total() {
    let edge = |rest: &str| format!("target: {{ rolls: [hit], tally: edge }}, {rest}");
    let roll = rolled(
        &[&edge("op: add, value: 3"), &edge("op: atMost, value: 2"), &edge("op: atLeast, value: 1")],
        "faces: [1]",
    );
    let tally = &roll["tallies"][0];
    assert_eq!(
        (&roll["total"], &tally["value"], tally["sources"].as_array().unwrap().len()),
        (&json!(4), &json!(2), 2)
    );
}

#[test]
fn the_apps_adjustments_cancel_and_never_double_twice() {
    let adjusted = |effects: &[&str], changes: [&str; 2]| {
        let [first, second] = changes.map(|change| format!("{{ aim: {{ step: roll }}, change: {change} }}"));
        rolled(effects, &format!("seed: 1, adjustments: [{first}, {second}]"))["items"].clone()
    };
    assert_eq!(adjusted(&[], ["advantage", "disadvantage"])[0]["count"], 1);
    assert_eq!(
        adjusted(&["op: rollModifier, value: { kind: multiplyDice, factor: 2 }"], ["doubleDice", "doubleDice"])[0]["count"],
        2
    );
    let items = adjusted(&[], ["doubleDice", "{ add: { terms: [], flat: -4 } }"]);
    assert_eq!(
        (&items[0]["count"], &items[2]["value"], &items[2]["source"]),
        (&json!(2), &json!(-4), &json!({ "type": "app" }))
    );
}

#[test]
fn a_fight_runs_from_a_critical_hit_to_a_long_rest() {
    let mut tamsin = or_skip!(tamsin());
    let hit = tamsin.act("'~:weapon-attack', entry: inv-1", "params: { targetAc: 40 }, faces: [19, 1, 8, 2]");
    assert_eq!((&hit["outcome"]["result"], &hit["proposedChanges"][0]["change"]["by"]), (&json!("hit"), &json!(-17)));
    tamsin.perform("'~:take-damage'", "params: { amount: 20, type: damage.fire }");
    assert_eq!(tamsin.value("hp.current"), 27);
    tamsin.perform("'~:take-damage'", "params: { amount: 30 }");
    tamsin.perform("'~:death-save'", "faces: [1, 4]");
    tamsin.perform("'~:death-save'", "faces: [8, 2]");
    assert_eq!([tamsin.value("deathSaves.failures"), tamsin.value("deathSaves.successes")], [2, 1]);
    tamsin.perform("'~:death-save'", "faces: [20, 1]");
    tamsin.perform("'~:spend-hit-die', entry: fighter", "faces: [6]");
    assert_eq!([tamsin.value("hp.current"), tamsin.value("deathSaves.failures")], [9, 0]);
    tamsin.perform("'~:long-rest'", "");
    assert_eq!(
        (tamsin.value("hp.current"), &tamsin.character["features"][0]["state"]["hitDiceSpent"]),
        (json!(37), &json!(0))
    );
}

#[test]
fn a_score_runs_from_a_push_to_indulging_a_vice() {
    let mut ash = or_skip!(ash());
    let pushed = "params: { rating: ratings.skirmish }, situational: { '~:bonusDie': push, '~:position': desperate }, faces: [6, 2, 6, 1]";
    assert_eq!(ash.perform("'~:action-roll'", pushed)["outcome"]["result"], "critical");
    assert_eq!([ash.value("stress.current"), ash.value("xp.prowess")], [7, 1]);
    let untrained = ash.perform("'~:action-roll'", "params: { rating: ratings.attune }, faces: [6, 6]");
    assert_eq!(untrained["outcome"]["result"], "success", "no dots can't be critical");
    ash.perform("'~:resistance-roll'", "params: { attribute: attributes.prowess }, faces: [4, 1]");
    assert_eq!(ash.perform("'~:fortune-roll'", "params: { dice: 1 }, faces: [4]")["outcome"]["result"], "partial");
    ash.perform("'~:take-harm'", "params: { level: 2, label: Cracked ribs }");
    assert_eq!(
        ash.perform("'~:action-roll'", "params: { rating: ratings.wreck }, faces: [3]")["outcome"]["result"],
        "failure"
    );
    ash.perform("'~:recovery-roll'", "params: { dots: 2 }, faces: [6, 6]");
    ash.perform("'~:indulge-vice'", "faces: [5]");
    assert_eq!([ash.value("stress.current"), ash.value("harm.level1"), ash.value("healing.current")], [4, 1, 1]);
}
