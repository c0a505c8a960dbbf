//! Follow-ups that watch other characters.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, yaml};

const PACK: &str = "
rules:
  tags: [harm.cold]
  links: { pet: { fields: {} } }
  fields:
    ward: { type: integer, input: true, default: 2, min: 0 }
    life: { type: integer, input: true, default: 9, min: 0, absorbedBy: [ward] }
    zeal: { type: integer, input: true }
  contentTypes: { curse: {} }
  followUps:
    - { id: anyone, on: { field: life, from: any }, changes: [{ type: adjust, field: zeal, by: -change.by }] }
    - id: quarry
      on: { field: life, tags: [harm], from: applied, once: true }
      when: '@mark in change.applied'
      changes: [{ type: adjust, field: zeal, by: -change.taken }]
    - { id: pet, on: { field: ward, from: { link: pet } }, changes: [{ type: adjust, field: zeal, by: 1 }] }
content:
  - id: mark
    type: curse
    effects: [{ target: { incoming: {} }, op: add, value: 0, scope: applied, then: [{ type: removeEffect, entry: self }] }]
";

fn hurt(id: &str, marked_by: &str) -> Json {
    let file = format!("{{ id: {id}, applied: [{{ id: m, source: '~:mark', appliedBy: {marked_by} }}] }}");
    let blow = "{ type: adjust, field: '~:life', by: -3, tags: [harm.cold], from: ally }";
    Player::under(PACK, &file).apply(&format!("[{blow}, {blow}]"))["observe"].clone()
}

#[test]
fn a_batch_tells_what_its_fields_took_and_names_a_mark_that_it_ended() {
    let expected = "
        type: observe
        character: wolf
        adjustments:
          - { field: 't:ward', by: -2, reason: absorbed, tags: [harm.cold], from: ally }
          - { field: 't:life', by: -1, requested: -3, taken: -3, reason: requested, tags: [harm.cold], from: ally }
          - { field: 't:life', by: -3, requested: -3, taken: -3, reason: requested, tags: [harm.cold], from: ally }
        applied: [{ source: 't:mark', appliedBy: me }]";
    assert_eq!(hurt("wolf", "me"), yaml(expected));
    assert_eq!(Player::under(PACK, "{}").apply("[{ type: set, field: '~:life', value: 1 }]").get("observe"), None);
}

#[test]
fn each_follow_up_sees_only_whom_it_watches() {
    let fired = |observed: &[Json]| {
        let mut player = Player::under(PACK, "{ links: { '~:pet': dog } }");
        let reply = player.apply_json(observed.into());
        assert_eq!([reply.get("observe"), player.character.get("values")], [None, None]);
        assert_eq!(reply["changes"], json!(observed));
        reply["followUps"].clone()
    };
    assert_eq!(each(&fired(&[hurt("wolf", "other")]), "id"), json!(["anyone-1", "anyone-2"]));
    assert_eq!(each(&fired(&[hurt("dog", "other")]), "id"), json!(["anyone-1", "anyone-2", "pet-1"]));
    assert_eq!(fired(&[hurt("me", "me")]), json!([]));

    let two_events = fired(&[hurt("wolf", "me"), hurt("bear", "me")]);
    assert_eq!(each(&two_events, "id").as_array().unwrap()[4..], ["quarry-1", "quarry-2"]);
    let cause =
        "{ field: 't:life', by: -4, requested: -6, taken: -6, reason: requested, clamped: false, tags: [harm.cold],
        from: ally, character: bear, applied: ['t:mark'] }";
    assert_eq!(two_events[5]["cause"], yaml(cause));
    assert_eq!(two_events[5]["changes"][0]["by"], 6);
}

#[test]
fn a_watcher_lists_its_fields_and_ignores_its_own_batch() {
    let mut player = Player::under(PACK, "{}");
    assert_eq!(player.sheet()["observes"], json!(["t:life", "t:ward"]));
    assert_eq!(player.apply("[{ type: adjust, field: '~:life', by: -5 }]")["followUps"], json!([]));
    assert_eq!(Player::under("{}", "{}").sheet().get("observes"), None);
}
