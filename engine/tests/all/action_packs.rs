//! Every action of the format's test packs, held to what the packs' comments say.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, or_skip};

const TARGET: &str = "participants: { target: [{ id: fan }] }";

fn performer() -> Option<Player> {
    Player::of_test_pack(
        "test-actions",
        "
choices: { knack: [{ option: '~:knacks.juggle' }] }
features:
  - { id: act, item: '~:routines.showcase' }
  - { id: box, item: '~:kits.box', choices: { tricks: [{ option: '~:tricks.spark' }, { option: '~:tricks.flare' }] } }
inventory:
  - { id: hat, item: '~:props.hat', equipped: true }
  - { id: cane, item: '~:props.cane', equipped: true }
  - { id: spare, item: '~:props.hat' }",
    )
}

/// Each proposed adjust as "field by".
fn adjusts(run: &Json) -> Vec<String> {
    let adjust = |proposal: &Json| {
        format!(
            "{} {}",
            proposal["change"]["field"].as_str().unwrap().rsplit(':').next().unwrap(),
            proposal["change"]["by"]
        )
    };
    run["proposedChanges"].as_array().unwrap_or_else(|| panic!("{run}")).iter().map(adjust).collect()
}

#[test]
fn an_action_runs_for_the_content_that_lists_it() {
    let player = or_skip!(performer());
    for (action, input, outcome) in [
        ("'~:perform', entry: box, source: '~:tricks.flare'", "", "{ result: '~:tricks.flare', data: { power: 3 } }"),
        ("'~:flourish', entry: hat", TARGET, "{ result: '~:props.hat', data: { copy: hat, flair: 1, target: fan } }"),
        ("'~:boast', source: '~:knacks.juggle'", "", "{ result: '~:knacks.juggle' }"),
        (
            "'~:knacks.juggle#juggle', source: '~:knacks.juggle'",
            "",
            "{ result: '~:knacks.juggle', data: { hasSelf: false } }",
        ),
        (
            "'~:routines.showcase#showcase', entry: act",
            "",
            "{ result: '~:props.cane', data: { copy: cane, flair: 2 } }",
        ),
        (
            "'~:routines.showcase#encore', entry: act",
            "participants: { target: [{ id: a }, { id: b }] }",
            "{ data: { targets: 2, last: b } }",
        ),
        ("'~:routines.showcase#wield', entry: act", "params: { prop: hat }", "{ result: '~:props.hat' }"),
        (
            "'~:routines.showcase#trick', entry: act",
            "params: { kit: box, trick: tricks.spark }",
            "{ result: '~:tricks.spark', data: { power: 1 } }",
        ),
    ] {
        assert_eq!(player.act(action, input)["outcome"], player.yaml(outcome), "{action}");
    }
    for (action, input) in [
        ("'~:flourish', entry: spare", ""),
        ("'~:boast'", ""),
        ("'~:routines.showcase#wield', entry: act", "params: { prop: spare }"),
    ] {
        assert_eq!(player.act(action, input)["errors"][0]["code"], "unknown-action", "{action}");
    }
}

#[test]
fn a_show_carries_its_styles_tags() {
    let player = or_skip!(performer());
    let icy = player.act("'~:show'", "params: { style: styles.storm, extra: style.fire }, faces: [4]");
    let applause =
        "{ type: adjust, field: '~:applause', by: 16, tags: [show, style, style.ice, style.wind, style.fire] }";
    assert_eq!(icy["proposedChanges"][0]["change"], player.yaml(applause));
    assert_eq!(adjusts(&player.act("'~:show'", "params: { style: styles.plain }, faces: [4]")), ["applause 4"]);
    assert_eq!(
        player.act("'~:show'", "params: { style: styles.plain, extra: loud }")["errors"][0]["code"],
        "unknown-tag"
    );
}

#[test]
fn a_held_bow_is_dropped_released_filtered_or_combined() {
    let player = or_skip!(performer());
    for (action, changes, data) in [
        ("bow", &["fatigue 1", "applause 3", "tips -2"][..], json!({ "fatigue": 1 })),
        ("bow-dropped", &[], json!({ "fatigue": 1 })),
        ("bow-released", &["fatigue 1", "applause 3", "tips -2", "applause 1"], json!({ "before": 0, "after": 1 })),
        ("bow-filtered", &["applause 3", "tips -2", "fatigue 1"], Json::Null),
        ("bows-combined", &["fatigue 2", "applause 6", "tips -5"], Json::Null),
    ] {
        let run = player.act(&format!("'~:{action}'"), TARGET);
        assert_eq!(adjusts(&run), changes, "{action}");
        assert_eq!(run["outcome"]["data"], data, "{action}");
    }
    let tip = &player.act("'~:bow-released'", TARGET)["proposedChanges"][2];
    assert_eq!([&tip["to"], &tip["character"], &tip["step"]], ["target", "fan", "bow/tip"]);
}

#[test]
fn conditions_are_put_on_worsened_and_ended() {
    let applied = "applied: [{ id: p, source: '~:conditions.poisoned' }, { id: c, source: '~:conditions.charmed' }]";
    let mut player = or_skip!(Player::of_test_pack("test-applied", applied));
    let curse = player.act(
        "'~:curse'",
        "params: { condition: poisoned, level: 2 }, participants: { target: [{ id: a }, { id: b }] }",
    );
    assert_eq!(each(&curse["proposedChanges"], "character"), json!(["a", "b"]));
    let poison =
        "{ type: applyEffect, source: '~:conditions.poisoned', appliedBy: me, state: { level: 2, by: fiend } }";
    assert_eq!(curse["proposedChanges"][1]["change"], player.yaml(poison));
    player.perform("'~:worsen'", "params: { by: 2 }");
    assert_eq!(player.value("speed"), 15);
    player.perform("'~:calm'", "params: { condition: poisoned }");
    assert_eq!((player.value("speed"), each(&player.character["applied"], "id")), (json!(30), json!(["c"])));
    let mark = each(&player.act("'~:mark'", TARGET)["proposedChanges"], "change");
    let named = [&mark[0]["field"], &mark[1]["source"], &mark[2]["entry"]["item"]];
    assert_eq!(named, ["test-elsewhere:marks.count", "test-elsewhere:conditions.marked", "test-elsewhere:marks.brand"]);
}

#[test]
fn a_drunk_potion_brings_actions_of_its_own() {
    let mut player =
        or_skip!(Player::of_test_pack("test-applied", "inventory: [{ id: vial, item: '~:potions.haste' }]"));
    player.perform("'~:potions.haste#drink', entry: vial", "");
    assert_eq!(player.act("'~:potions.haste#drink', entry: vial", "")["errors"][0]["code"], "unknown-action");
    let surge = "'~:potions.haste#surge', entry: potions-haste-1";
    for left in [1, 0] {
        let data = format!("{{ entry: potions-haste-1, item: '~:potions.haste', left: {left}, speed: 40 }}");
        assert_eq!(player.perform(surge, "")["outcome"]["data"], player.yaml(&data));
    }
    assert_eq!(player.act(surge, "")["errors"][0]["code"], "unknown-action");
    assert_eq!(player.act("'~:boast', entry: potions-haste-1", "")["outcome"]["data"]["entry"], "potions-haste-1");
}

#[test]
fn every_offer_runs_and_clears_itself() {
    let character = "{ values: { '~:guarded': true }, inventory: [{ id: e, item: '~:charms.ember' }] }";
    let mut player = or_skip!(Player::of_test_pack("test-follow-ups", character));
    assert_eq!(player.perform("'~:swing'", "")["outcome"]["result"], "swung");
    assert_eq!(each(&player.sheet()["offers"], "params"), json!([{ "damage": 3 }, null]));
    player.apply("[{ type: adjust, field: '~:hp.current', by: -10, tags: [damage] }]");
    let runnable = |player: &Player| {
        player.sheet()["offers"]
            .as_array()
            .unwrap()
            .iter()
            .find(|offer| offer["to"] == "self" && offer["action"].is_object())
            .cloned()
    };
    let mut results = Vec::new();
    while let Some(offer) = runnable(&player).filter(|_| results.len() < 9) {
        let run = player.call(
            "startAction",
            json!({ "action": offer["action"], "params": offer.get("params").unwrap_or(&json!({})) }),
        );
        results.push(run["outcome"]["result"].as_str().unwrap().to_string());
        player.apply_json(each(&run["proposedChanges"], "change"));
    }
    results.sort();
    assert_eq!(results, ["braced", "flashed", "flashed", "rested", "steady"]);
    assert_eq!(player.act("'~:rest', followUp: gone", "")["errors"][0]["code"], "unknown-follow-up");
}

#[test]
fn luck_counts_only_while_there_is_some() {
    let mut player = or_skip!(Player::of_test_pack("test-situational", "{}"));
    let lucky = "situational: { '~:lucky': true }, faces: [3]";
    assert_eq!(player.act("'~:try'", lucky)["errors"][0]["code"], "situational-unavailable");
    assert_eq!(player.act("'~:try'", "situational: { '~:steady': true }, faces: [3]")["outcome"]["data"]["total"], 3);
    player.apply("[{ type: set, field: '~:luck', value: 1 }]");
    assert_eq!(player.act("'~:try'", lucky)["outcome"]["data"]["total"], 5);
}

#[test]
fn lighting_a_standard_copy_saves_it() {
    let mut player = or_skip!(Player::of_test_pack("test-standard", "{}"));
    let light = "'~:gear.lantern#light', entry: test-standard-gear-lantern";
    player.perform(light, "");
    assert_eq!(each(&player.character["inventory"], "state"), json!([{ "lit": true }]));
    assert_eq!(player.act(light, "")["errors"][0]["code"], "unknown-action");
}
