//! Situational choices that reach a whole batch, and what choosing them costs.

use serde_json::json;
use sheaf_test_support::{Player, each, yaml};

const PACK: &str = "
rules:
  tags: [harm, toil]
  fields:
    life: { type: integer, input: true, default: 30 }
    focus: { type: integer, input: true, default: 2, min: 0 }
    spent: { type: boolean, input: true }
  contentTypes:
    shield: { carried: true, state: { dents: { type: integer, default: 0, max: 9 } } }
  actions: [{ id: riposte, params: { power: { type: integer, default: 0 } }, steps: [{ id: end, kind: outcome }] }]
  followUps: [{ id: riposte, action: riposte }]
  effects: [{ target: { incoming: { fields: [focus] } }, op: multiply, value: 0 }]
  situational:
    - id: parry
      type: boolean
      incoming: { tags: [harm] }
      scope: batch
      effects: [{ target: { incoming: {} }, op: add, value: 1d6 + 2 }]
      changes:
        - { type: set, field: spent, value: true }
        - { type: offerFollowUp, followUp: riposte, params: { power: size(batch.adjustments) }, when: life == 30 }
    - id: effort
      type: integer
      incoming: { tags: [harm] }
      changes: [{ type: adjust, field: focus, by: -situational.effort, tags: [toil] }]
    - id: block
      type: boolean
      incoming: { tags: [harm] }
      changes:
        - type: adjustState
          copies: { type: shield, where: situational.block && self.dents < 9 }
          limit: 1
          key: dents
          by: -sumList(batch.adjustments, x.requested)
content: [{ id: targe, type: shield }]
";

fn blow(by: i64, rest: &str) -> String {
    format!("{{ type: adjust, field: '~:life', by: {by}, tags: [harm], {rest} }}")
}

fn batch(changes: &[String]) -> String {
    format!("[{}]", changes.join(", "))
}

#[test]
fn a_batch_scoped_reduction_is_rolled_once_and_spent_over_the_blows_in_order() {
    let mut player = Player::under(PACK, "{}");
    let parry = "situational: { '~:parry': true }, faces: [5]";
    let reply = player.apply(&batch(&[blow(-1, ""), blow(-3, parry), blow(2, ""), blow(-6, ""), blow(-2, "")]));
    assert_eq!(each(&reply["adjustments"], "taken"), json!([-1, 0, 2, -2, -2]));
    assert_eq!(each(&reply["changes"], "faces"), json!([null, [5], null, null, null]));
    assert_eq!([player.value("spent"), reply["followUps"].clone()], [json!(true), json!([])]);
    assert_eq!(player.refusal(&batch(&[blow(-3, parry), blow(-3, parry)])), "situational-unavailable");
}

#[test]
fn a_cost_offers_a_follow_up_by_what_the_whole_batch_did() {
    let parried = batch(&[blow(-2, "situational: { '~:parry': true }, faces: [6]"), blow(-4, "")]);
    let reply = Player::under(PACK, "{}").apply(&parried);
    assert_eq!(each(&reply["followUps"], "params"), yaml("[{ power: 2 }]"));
}

#[test]
fn a_cost_is_paid_once_clamps_and_skips_incoming_effects() {
    let mut player = Player::under(PACK, "{}");
    let effort = |points: i64| blow(-1, &format!("situational: {{ '~:effort': {points} }}, from: ogre"));
    assert_eq!(player.refusal(&batch(&[effort(1), effort(2)])), "situational-unavailable");
    let reply = player.apply(&batch(&[effort(3), effort(3)]));
    let paid = "{ field: 't:focus', by: -2, requested: -3, taken: -3, reason: requested, clamped: true,
        source: { type: situational, id: 't:effort' } }";
    assert_eq!(reply["adjustments"].as_array().unwrap()[2..], [yaml(paid)]);
    assert_eq!(each(&reply["observe"]["adjustments"], "from"), json!(["ogre", "ogre", null]));
    assert_eq!(each(&reply["changes"], "field"), json!(["t:life", "t:life"]));
}

#[test]
fn a_cost_changes_held_copies_and_fails_at_the_change_that_selected_it() {
    let shields = "{ inventory: [{ id: a, item: '~:targe', state: { dents: 9 } }, { id: b, item: '~:targe' }, { id: c, item: '~:targe' }] }";
    let mut player = Player::under(PACK, shields);
    let blocked = batch(&[blow(-1, ""), blow(-5, "situational: { '~:block': true }")]);
    let reply = player.apply(&blocked);
    assert_eq!(reply["adjustments"][2], yaml("{ copies: [b], source: { type: situational, id: 't:block' } }"));
    assert_eq!(each(&player.character["inventory"], "state"), yaml("[{ dents: 9 }, { dents: 6 }, null]"));
    let error = &player.call("applyChanges", json!({ "changes": player.yaml(&blocked) }))["errors"][0];
    assert_eq!([&error["code"], &error["path"]], ["out-of-range", "/changes/1"]);
}

#[test]
fn undeclared_choices_and_tags_refuse_the_batch() {
    let player = Player::under(PACK, "{}");
    assert_eq!(player.refusal(&batch(&[blow(-1, "situational: { '~:dodge': true }")])), "unknown-situational");
    assert_eq!(player.refusal("[{ type: adjust, field: '~:life', by: -1, tags: [harm.odd] }]"), "unknown-tag");
}

#[test]
fn a_cost_that_could_never_be_paid_does_not_load() {
    for (change, code, reason) in [
        ("{ type: set, field: size, value: 1 }", "invalid-situational-change", Some("not-input")),
        ("{ type: adjust, field: name, by: 1 }", "invalid-situational-change", Some("not-numeric")),
        ("{ type: setState, key: worn, value: true }", "invalid-situational-change", Some("copies")),
        (
            "{ type: setState, copies: { type: hat }, key: lost, value: true }",
            "invalid-situational-change",
            Some("state-key"),
        ),
        (
            "{ type: adjustState, copies: { type: hat }, key: worn, by: 1 }",
            "invalid-situational-change",
            Some("not-numeric"),
        ),
        ("{ type: offerFollowUp, followUp: later, params: { odd: 1 } }", "invalid-situational-change", Some("param")),
        ("{ type: setState, copies: { type: cap }, key: worn, value: true }", "unknown-reference", None),
        ("{ type: offerFollowUp, followUp: never }", "unknown-reference", None),
        ("{ type: offerFollowUp, followUp: always }", "unknown-reference", None),
        ("{ type: adjust, field: life, by: 1, tags: [odd] }", "unknown-tag", None),
    ] {
        let pack = format!(
            "rules:
              fields: {{ size: {{ type: integer }}, name: {{ type: string, input: true }}, life: {{ type: integer, input: true }} }}
              contentTypes: {{ hat: {{ state: {{ worn: {{ type: boolean }} }} }} }}
              actions: [{{ id: go, steps: [{{ id: end, kind: outcome }}] }}]
              followUps: [{{ id: later, action: go }}, {{ id: always, while: true, action: go }}]
              situational: [{{ id: duck, type: boolean, incoming: {{}}, changes: [{change}] }}]"
        );
        let errors = &Player::under(&pack, "{}").call("loadRuleset", json!({}))["errors"];
        assert_eq!((each(errors, "code"), errors[0]["data"]["reason"].as_str()), (json!([code]), reason), "{change}");
    }
}

#[test]
fn a_cost_may_pass_a_parameter_that_an_effect_adds() {
    let pack = "
rules:
  tags: [riposte]
  actions: [{ id: go, tags: [riposte], steps: [{ id: end, kind: outcome }] }]
  effects: [{ target: { actions: [riposte] }, op: params, value: { force: { type: integer, default: 0 } } }]
  followUps: [{ id: later, action: go }]
  situational:
    - { id: duck, type: boolean, incoming: {}, changes: [{ type: offerFollowUp, followUp: later, params: { force: 2 } }] }";
    assert_eq!(Player::under(pack, "{}").call("loadRuleset", json!({}))["errors"], json!(null));
}
