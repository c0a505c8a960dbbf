//! The content that an action runs for, and the content that a change is written on.

use serde_json::json;
use sheaf_test_support::{Player, each};

use super::{changes, data, failure, finished};

const PACK: &str = "
rules:
  tags: [dawn, fare, cast]
  contentTypes:
    order: { state: { rank: { type: integer, default: 0 } }, fields: { motto: { type: string, perCopy: true } } }
    rite: { state: { used: { type: boolean, default: false } }, grantOnly: true }
  choices: [{ id: home, from: { values: [hill, dale] } }]
  actions:
    - id: join
      steps:
        - { id: add, kind: changes, changes: [{ type: addItem, entry: { item: \"'wardens'\" } }] }
        - { id: swear, kind: action, sheet: proposed, source: \"'wardens'\", use: swear }
        - { id: keep, kind: action, sheet: proposed, source: \"'vigil'\", use: keep }
    - { id: steal, steps: [{ id: add, kind: changes, changes: [{ type: addItem, entry: { item: \"'vigil'\" } }] }] }
    - { id: wake, steps: [{ id: dawn, kind: changes, tags: [dawn] }] }
    - id: climb
      available: \"'hill' in picksOf('home')\"
      steps: [{ id: end, kind: outcome, data: { home: \"picksOf('home')[0]\" } }]
    - id: signal
      participants: { ally: {} }
      steps: [{ id: tell, kind: changes, to: ally, changes: [{ type: applyEffect, source: \"'vigil'\" }] }]
content:
  - id: wardens
    type: order
    grants: [{ item: vigil }]
    choices: [{ id: post, from: { values: [gate, wall] } }]
    effects:
      - target: { steps: [dawn] }
        op: changes
        value: { changes: [{ type: unchoose, choice: { owner: self, id: post } }] }
    actions:
      - id: swear
        steps:
          - id: oath
            kind: changes
            changes:
              - { type: setState, entry: self, key: rank, value: 1 }
              - { type: setField, entry: self, key: motto, value: \"'Stand'\" }
              - { type: choose, path: { entry: self, choice: [post] }, option: \"'wall'\" }
      - id: quit
        steps:
          - { id: leave, kind: changes, changes: [{ type: removeItem, entry: self }] }
          - { id: rejoin, kind: changes, sheet: proposed, changes: [{ type: equip, entry: self, equipped: false }] }
  - id: vigil
    type: rite
    effects:
      - target: { choices: [fare] }
        op: option
        value: { id: free, changes: [{ type: setState, grant: owner, key: used, value: true }] }
    actions:
      - { id: keep, steps: [{ id: mark, kind: changes, changes: [{ type: setState, grant: self, key: used, value: true }] }] }
  - { id: pilgrims, type: order, choices: [{ id: rite, from: { items: [march, alms] }, pick: 2 }] }
  - id: march
    type: rite
    actions:
      - id: go
        steps:
          - { id: fare, kind: choice, tags: [fare], options: [] }
          - { id: roll, kind: roll, tags: [cast], parts: [{ value: 1 }] }
  - id: alms
    type: rite
    effects:
      - target: { choices: [fare] }
        op: option
        value:
          id: beg
          changes:
            - { type: setState, pick: owner, key: used, value: true }
            - { type: setState, pick: self, key: used, value: true }
      - { target: { rolls: [cast] }, op: add, value: 1, then: [{ type: setState, pick: owner, key: used, value: false }] }
  - id: gilded
    type: template
    appliesTo: { type: order }
    actions: [{ id: shine, steps: [{ id: hue, kind: choice, options: { values: [red, gold] } }] }]";

#[test]
fn content_that_a_run_adds_changes_itself_in_its_own_action() {
    let mut player = Player::under(PACK, "{}");
    player.perform("'~:join'", "");
    let copy = &player.character["features"][0];
    assert_eq!([&copy["state"], &copy["fields"]], [&json!({ "rank": 1 }), &json!({ "motto": "Stand" })]);
    assert_eq!(copy["choices"]["post"], json!([{ "option": "wall" }]));
    assert_eq!(copy["grants"], json!({ "t:vigil": { "state": { "used": true } } }));
}

#[test]
fn an_action_still_names_its_entry_once_it_has_proposed_removing_it() {
    let player = Player::under(PACK, "features: [{ id: w, item: '~:wardens' }]");
    assert_eq!(each(&changes(&finished(&player, "'~:wardens#quit', entry: w", "")), "entry"), json!(["w", "w"]));
}

#[test]
fn content_that_is_active_twice_clears_each_of_its_choices_once() {
    let copy = |id: &str| format!("{{ id: {id}, item: '~:wardens', choices: {{ post: [{{ option: gate }}] }} }}");
    let player = Player::under(PACK, &format!("features: [{}, {}]", copy("one"), copy("two")));
    let paths = each(&changes(&finished(&player, "'~:wake'", "")), "path");
    assert_eq!(each(&paths, "entry"), json!(["one", "two"]));
}

#[test]
fn owner_names_the_content_that_carries_a_change_and_self_the_actions() {
    let pilgrim = "{ id: p, item: '~:pilgrims', choices: { rite: [{ option: '~:march' }, { option: '~:alms' }] } }";
    let player = Player::under(PACK, &format!("features: [{pilgrim}, {{ id: w, item: '~:wardens' }}]"));
    let paid_by = |option: &str| {
        let answers = format!("answers: [{{ option: '~:{option}' }}]");
        changes(&finished(&player, "'~:march#go', entry: p, source: '~:march'", &answers))
    };
    // The last is the roll effect's `then`.
    assert_eq!(each(&paid_by("alms#beg"), "option"), json!(["t:alms", "t:march", "t:alms"]));
    let free = &paid_by("vigil#free")[0];
    assert_eq!([&free["entry"], &free["grant"]], ["w", "t:vigil"]);
}

#[test]
fn a_templates_values_are_named_by_the_item_that_it_is_on() {
    let player = Player::under(PACK, "features: [{ id: w, item: '~:wardens', templates: ['~:gilded'] }]");
    assert_eq!(player.act("'~:gilded#shine', entry: w", "")["needs"]["content"], "t:wardens");
}

#[test]
fn a_rules_action_reads_the_rules_own_picks() {
    let from = |home: &str| Player::under(PACK, &format!("choices: {{ home: [{{ option: {home} }}] }}"));
    assert_eq!(data(&from("hill"), "'~:climb'", "")["home"], "hill");
    assert_eq!(failure(&from("dale"), "'~:climb'", "")["code"], "unknown-action");
}

#[test]
fn an_action_cannot_add_content_that_is_only_granted() {
    let error = failure(&Player::under(PACK, "{}"), "'~:steal'", "");
    assert_eq!(error, json!({ "code": "not-addable", "data": { "item": "t:vigil" } }));
}

#[test]
fn a_change_for_an_empty_role_is_proposed_once_for_nobody() {
    let player = Player::under(PACK, "{}");
    let expected = "[{ to: ally, step: tell, change: { type: applyEffect, source: '~:vigil', appliedBy: me } }]";
    assert_eq!(finished(&player, "'~:signal'", "")["proposedChanges"], player.yaml(expected));
}
