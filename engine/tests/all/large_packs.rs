//! Order and limits in a pack of many items.

use serde_json::json;
use sheaf_engine::model::PackRelease;
use sheaf_engine::{Error, ErrorCode, Json, Ruleset, load_ruleset};
use sheaf_test_support::release;

const ITEMS: usize = 1000;

fn load(keys: usize, item: impl Fn(usize) -> Json) -> Result<Ruleset, Vec<Error>> {
    let mut pack =
        release("t", &[], "rules: { fields: { power: { type: integer, input: true } }, contentTypes: { tool: {} } }");
    pack["rules"]["families"] = json!({ "slot": (0..keys).map(|key| format!("k{key}")).collect::<Json>() });
    pack["content"] = (0..ITEMS).map(item).collect();
    load_ruleset([&PackRelease::from_json(&pack).unwrap()])
}

fn tool(number: usize, value: &str) -> Json {
    json!({ "id": format!("tool-{number}"), "type": "tool", "effects": [{ "target": "power", "op": "add", "value": value }] })
}

fn with_state_by_slot(number: usize) -> Json {
    json!({ "id": format!("tool-{number}"), "type": "tool", "state": { "used{slot}": { "type": "boolean" } } })
}

fn paths(errors: &[Error]) -> Vec<&str> {
    errors.iter().map(|error| error.path.as_deref().unwrap()).collect()
}

#[test]
fn items_keep_their_order_with_and_without_families() {
    let rules = load(2, |number| if number % 7 == 0 { with_state_by_slot(number) } else { tool(number, "1") }).unwrap();
    assert!(rules.content.keys().map(|id| id.to_string()).eq((0..ITEMS).map(|number| format!("t:tool-{number}"))));
    assert!(rules.content["t:tool-994"].state.keys().eq(["usedk0", "usedk1"].iter()));
}

#[test]
fn every_fault_is_reported_in_the_order_of_the_items() {
    let faulty = || (0..ITEMS).step_by(37);
    let errors = load(1, |number| tool(number, if number % 37 == 0 { "unheard.of" } else { "1" })).unwrap_err();
    assert_eq!(paths(&errors), faulty().map(|number| format!("/packs/0/content/{number}")).collect::<Vec<_>>());

    let misshapen = |number| if number % 37 == 0 { json!({ "id": "x", "tags": 1 }) } else { tool(number, "1") };
    let errors = load(1, misshapen).unwrap_err();
    assert_eq!(paths(&errors), faulty().map(|number| format!("/packs/0/content/{number}/tags")).collect::<Vec<_>>());
}

#[test]
fn the_limit_on_family_entries_counts_all_items_together() {
    let keys = sheaf_engine::limits::FAMILY_ENTRIES.max / (ITEMS - 1) + 1;
    let errors = load(keys, with_state_by_slot).unwrap_err();
    let first_over = sheaf_engine::limits::FAMILY_ENTRIES.max / keys;
    assert_eq!(errors[0].code, ErrorCode::SafetyLimitExceeded);
    assert_eq!(paths(&errors)[0], format!("/packs/0/content/{first_over}"));
}
