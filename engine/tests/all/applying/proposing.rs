//! What the changes that a pack writes are resolved to.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, each, yaml};

const HERO: &str = "{ features: [{ id: c, item: '~:sage', choices: { art: [{ option: '~:recall', choices: { topic: [{ option: stars }] } }] } }] }";

/// `recall` is both picked and granted, and its action proposes the changes.
fn player(changes: &str) -> Player {
    let pack = format!(
        "
rules:
  fields: {{ a: {{ type: integer, input: true }} }}
  contentTypes: {{ class: {{}}, curse: {{}}, art: {{ state: {{ uses: {{ type: integer, default: 1, max: 5 }} }} }} }}
  actions: [{{ id: go, participants: {{ ally: {{}} }}, steps: [{{ id: do, kind: changes, changes: {changes} }}] }}]
content:
  - {{ id: hex, type: curse }}
  - {{ id: sage, type: class, grants: [{{ item: focus, state: {{ uses: 3 }} }}], choices: [{{ id: art, from: {{ items: [recall] }} }}] }}
  - {{ id: recall, type: art, actions: [{{ use: go }}], grants: [{{ item: echo }}], choices: [{{ id: topic, from: {{ values: [stars] }} }}] }}
  - {{ id: focus, type: art, actions: [{{ use: go }}] }}
  - {{ id: echo, type: art, actions: [{{ use: go }}] }}
"
    );
    Player::under(&pack, HERO)
}

/// The changes, or the first error's code.
fn proposed(changes: &str, source: &str) -> Json {
    let run = player(changes)
        .act(&format!("'~:go', entry: c, source: '~:{source}'"), "participants: { ally: [{ id: pal }] }");
    if run["ok"] == false { run["errors"][0]["code"].clone() } else { each(&run["proposedChanges"], "change") }
}

#[test]
fn a_grant_is_named_beside_the_copy_or_pick_that_saves_its_state() {
    let spend = "[{ type: adjustState, grant: self, key: uses, by: -1 }]";
    assert_eq!(
        proposed(spend, "focus"),
        yaml("[{ type: adjustState, entry: c, grant: 't:focus', key: uses, by: -1 }]")
    );
    let on_pick = "[{ type: adjustState, path: { entry: c, choice: [art] }, option: 't:recall', grant: 't:echo', key: uses, by: -1 }]";
    assert_eq!(proposed(spend, "echo"), yaml(on_pick));
    assert_eq!(proposed(spend, "recall"), "unknown-reference");
    assert_eq!(proposed(&spend.replace("grant: self", "pick: owner"), "echo"), "unknown-reference");
}

#[test]
fn a_grants_state_is_saved_only_while_it_differs_from_the_grants_own() {
    let mut player = player("[{ type: finishCreation }]");
    let spend = "[{ type: adjustState, entry: c, grant: '~:focus', key: uses, by: -1 }]";
    player.apply(spend);
    player.apply(spend);
    assert_eq!(player.character["features"][0]["grants"], yaml("{ 't:focus': { state: { uses: 1 } } }"));
    player.apply("[{ type: adjustState, grants: { where: self.uses == 1 }, key: uses, by: 2 }]");
    let copy = &player.character["features"][0];
    assert_eq!(copy.get("grants"), None);
    assert_eq!(copy["choices"]["art"][0]["grants"], yaml("{ 't:echo': { state: { uses: 3 } } }"));
    assert_eq!(player.refusal(&spend.replace("focus", "echo")), "not-granted");
    assert_eq!(player.refusal(&spend.replace("entry: c", "entry: nothing")), "not-owned");
    assert_eq!(player.refusal(&spend.replace("-1", "3")), "out-of-range");
}

#[test]
fn an_entry_is_applied_in_the_actors_name_or_in_the_one_that_the_pack_gives() {
    let applier = |rest: &str| proposed(&format!("[{{ type: applyEffect, source: \"'hex'\", {rest} }}]"), "focus");
    assert_eq!(applier("")[0]["appliedBy"], "me");
    assert_eq!(applier("appliedBy: 'participants.ally[0].id'")[0]["appliedBy"], "pal");
    assert_eq!(applier("appliedBy: \"''\""), "type-mismatch");
    let own = proposed("[{ type: removeEffect, applied: { where: true, appliedBy: self } }]", "focus");
    assert_eq!(own[0]["applied"]["appliedBy"], "me");
}

#[test]
fn a_choice_is_cleared_by_its_owner_wherever_that_has_picks() {
    let by_owner = |owner: &str, source| {
        proposed(&format!("[{{ type: unchoose, choice: {{ owner: {owner}, id: topic }} }}]"), source)
    };
    let by_path = yaml("[{ type: unchoose, path: { entry: c, choice: [art, 't:recall', topic] } }]");
    assert_eq!(by_owner("self", "recall"), by_path);
    assert_eq!(by_owner("recall", "focus"), by_path);
    assert_eq!(by_owner("self", "focus"), json!([]));
    assert_eq!(by_owner("nothing", "focus"), "unknown-reference");
}

#[test]
fn a_repeated_change_knows_its_position() {
    let changes = proposed("[{ type: adjust, field: a, forEach: '[10, 20]', by: x + i }]", "focus");
    assert_eq!(each(&changes, "by"), json!([10, 21]));
}
