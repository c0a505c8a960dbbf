//! Choices, allocations, participants, pauses and limits.

use serde_json::json;
use sheaf_test_support::{Schemas, caster, each, or_skip};

const TWO_TARGETS: &str = "participants: { target: [{ id: a }, { id: b, values: { 'other:guard': 30 } }] }";

#[test]
fn dice_are_asked_for_together_and_extra_ones_singly() {
    let paused = |answers: &str| caster().act("'~:blast'", &format!("policy: {{ dice: pause }}, answers: [{answers}]"));
    assert_eq!(paused("")["needs"]["dice"], json!([{ "count": 2, "sides": 6 }, { "count": 1, "sides": 4 }]));
    assert_eq!(paused("{ faces: [6, 2, 1] }")["needs"]["dice"], json!([{ "count": 1, "sides": 6 }]));
    let roll = &paused("{ faces: [6, 2, 1] }, { faces: [5] }, { faces: [3] }")["log"][1];
    assert_eq!((&roll["total"], &roll["by"], &roll["faces"]), (&json!(17), &json!("app"), &json!([6, 2, 1, 5, 3])));
    for (answers, index) in [
        ("{ faces: [1, 2] }", 0),
        ("{ faces: [1, 2, 5] }", 0),
        ("{ option: mana }", 0),
        ("{ faces: [1, 2, 3] }, { faces: [1] }", 1),
    ] {
        let error = &paused(answers)["errors"][0];
        assert_eq!((&error["code"], &error["data"]["index"]), (&json!("answer-mismatch"), &json!(index)), "{answers}");
    }
}

#[test]
fn content_adds_an_option_that_is_never_recommended() {
    let asking = "policy: { rules: [{ kind: choice, tags: [cost], then: pause }] }, faces: [1, 2, 3]";
    let needs = &caster().act("'~:blast'", asking)["needs"];
    assert_eq!((&needs["options"], &needs["recommended"]), (&json!(["mana", "t:stone#free"]), &json!("mana")));
    let run = caster().act("'~:blast'", &format!("{asking}, answers: [{{ option: 't:stone#free' }}]"));
    assert_eq!(run["proposedChanges"][0]["change"], json!({ "type": "removeItem", "entry": "s" }));
}

#[test]
fn each_target_is_judged_handed_its_save_and_changed() {
    let run =
        |answers: &str| caster().act("'~:blast'", &format!("{TWO_TARGETS}, faces: [1, 2, 3], answers: [{answers}]"));
    let first = run("");
    let handoff = "{ step: 'saves[0]', action: '~:blast', kind: handoff, participant: { role: target, id: a }, run: { action: '~:save', params: { dc: 7 } } }";
    assert_eq!(first["needs"], caster().yaml(handoff));
    assert_eq!(each(&first["log"], "band"), json!([null, null, "pass", "fail"]));
    let bands = "[{ band: pass, when: 30 <= roll.total, tests: [{ of: roll.total, compare: ge, value: 30 }] }, { band: fail, when: 'true', tests: [] }]";
    assert_eq!(first["log"][3]["summary"]["bands"], caster().yaml(bands));
    assert_eq!(run("{ outcome: { result: maybe } }")["errors"][0]["code"], "answer-mismatch");
    let changes = &run("{ outcome: { result: fail } }, { outcome: { result: fail } }")["proposedChanges"];
    assert_eq!(each(changes, "step"), json!(["pay", "burn[0]", "tell"]));
    assert_eq!(each(changes, "character"), json!([null, "a", "friend"]));
}

#[test]
fn bad_arguments_and_endless_actions_are_refused() {
    for (action, input, code) in [
        ("save", "", "missing-param"),
        ("save", "params: { dc: high }", "wrong-type"),
        ("blast", "participants: { judge: [{ id: a }] }", "invalid-participants"),
        ("blast", "participants: { target: [{ id: a }, { id: b }, { id: c }] }", "invalid-participants"),
        ("blast", "participants: { target: [{ id: a }, { id: a }] }", "duplicate-id"),
        ("blast", "participants: { target: [{ id: a, values: { guard: stout } }] }", "invalid-link-value"),
        ("loop", "", "safety-limit-exceeded"),
    ] {
        assert_eq!(caster().act(&format!("'~:{action}'"), input)["errors"][0]["code"], code, "{action} {input}");
    }
}

#[test]
fn a_budget_pending_choices_and_repeats_are_asked_in_turn() {
    let run = |answers: &str| caster().act("'~:grow'", &format!("answers: [{answers}]"));
    let fields = &run("")["needs"]["allocate"]["fields"];
    assert_eq!(fields[0], json!({ "id": "t:wit", "value": 1, "input": 1, "limit": 2, "costs": [0, 1, 4] }));
    for unfit in ["'t:wit': 3", "'t:wit': 2, 't:grit': 1", "'t:mana': 1", "'t:grit': -1"] {
        assert_eq!(run(&format!("{{ amounts: {{ {unfit} }} }}"))["errors"][0]["code"], "answer-mismatch", "{unfit}");
    }
    let spent = "{ amounts: { 't:grit': 1 } }";
    assert_eq!(run(spent)["needs"]["options"], json!(["t:fire", "t:ice", "#done"]));
    let schooled = format!("{spent}, {{ option: 't:ice' }}");
    assert_eq!(run(&schooled)["needs"]["options"], json!(["t:bead", "t:stone"]));
    assert_eq!(run(&format!("{schooled}, {{ option: 't:bead' }}"))["needs"]["options"], json!(["t:stone", "#done"]));
    let mut player = caster();
    player.perform("'~:grow'", &format!("answers: [{schooled}, {{ option: 't:bead' }}, {{ option: '#done' }}]"));
    assert_eq!([player.value("wit"), player.value("grit")], [2, 3]);
    assert_eq!(player.character["choices"]["school"], json!([{ "option": "t:ice" }]));
}

#[test]
fn random_picks_are_drawn_with_dice() {
    let run = caster().act("'~:grow'", "params: { random: true }, faces: [2, 2, 2, 1]");
    assert_eq!(run["log"][0]["draw"]["among"], json!(["t:wit", "t:grit"]));
    let picks: Vec<_> = run["log"].as_array().unwrap().iter().filter_map(|entry| entry.get("option")).collect();
    assert_eq!(run["status"], "finished", "{run}");
    assert_eq!(picks, ["t:ice", "t:bead", "t:stone"]);
}

#[test]
fn every_kind_of_pause_and_log_entry_validates() {
    let mut schemas = or_skip!(Schemas::load());
    for (action, input) in [
        ("blast", "policy: { choices: pause }".to_string()),
        ("blast", "policy: { dice: pause }".into()),
        ("blast", format!("{TWO_TARGETS}, seed: 1, answers: [{{ outcome: {{ result: fail }} }}]")),
        ("blast", "seed: 2".into()),
        ("grow", "".into()),
        ("grow", "answers: [{ amounts: {} }]".into()),
        ("grow", "params: { random: true }, seed: 1".into()),
    ] {
        let run = caster().act(&format!("'~:{action}'"), &input);
        assert!(run["status"].is_string(), "{run}");
        schemas.check_reply("startAction", &run);
    }
}
