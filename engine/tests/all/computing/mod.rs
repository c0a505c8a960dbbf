//! Loading packs and computing sheets.

mod auras;
mod choices;
mod conditions;
mod display;
mod extensions;
mod grants;
mod item_fields;
mod kept;
mod picks;
mod stacking;

use std::sync::Arc;

use serde_json::json;
use sheaf_engine::model::{Change, Character, PackRelease};
use sheaf_engine::{ApplyOptions, Context, Evaluation, Json, Ruleset, load_ruleset};
use sheaf_test_support::{Player, call, release};

fn load(packs: &[Json]) -> Json {
    call(&json!({ "call": "loadRuleset", "packs": packs }))
}

/// The one error that some packs fail to load with.
#[track_caller]
fn only_error(packs: &[Json]) -> Json {
    let errors = load(packs)["errors"].clone();
    assert_eq!(errors.as_array().map(Vec::len), Some(1), "{errors}");
    errors[0].clone()
}

/// The error that a pack has with one more item. Its content must come last.
#[track_caller]
fn error_with(pack: &str, item: &str) -> Json {
    only_error(&[release("t", &[], &format!("{pack}  - {item}\n"))])
}

/// The first error that a batch is refused with.
#[track_caller]
fn refused(player: &Player, changes: &str) -> Json {
    let reply = player.call("applyChanges", json!({ "changes": player.yaml(changes) }));
    assert_eq!(reply["ok"], false, "{reply}");
    reply["errors"][0].clone()
}

fn options(player: &Player, path: &str) -> Json {
    player.call("listOptions", json!({ "choice": player.yaml(path) }))["options"].clone()
}

fn ruleset_of(player: &Player) -> Ruleset {
    let request = player.request("loadRuleset", json!({}));
    let packs = request["packs"].as_array().unwrap().iter().map(|pack| PackRelease::from_json(pack).unwrap());
    load_ruleset(&packs.collect::<Vec<_>>()).unwrap()
}

fn evaluation(rules: &Ruleset, player: &Player) -> Evaluation {
    let character: Character = serde_json::from_value(player.character.clone()).unwrap();
    Evaluation::new(rules, Arc::new(character), &Context::default()).unwrap()
}

#[track_caller]
fn after(sheet: &Evaluation, player: &Player, change: &str) -> Evaluation {
    let change = Change::from_json(&player.yaml(change)).unwrap();
    sheet.revised(sheet.changed(&[change], ApplyOptions::default()).unwrap(), &Context::default()).unwrap()
}

/// Makes the changes in turn. Going from any of those states to any other must give what computing anew does.
#[track_caller]
fn assert_revises(player: &Player, changes: &[&str]) {
    let rules = ruleset_of(player);
    let plain = rules.without_shortcuts();
    let context = Context::default();
    let mut states = vec![evaluation(&rules, player)];
    for change in changes {
        states.push(after(states.last().unwrap(), player, change));
    }
    for (to, target) in states.iter().enumerate() {
        let anew = json!(Evaluation::new(&plain, target.character().clone(), &context).unwrap().sheet());
        assert_eq!(json!(target.sheet()), anew, "state {to}");
        for (from, start) in states.iter().enumerate() {
            let revised = start.revised(target.character().clone(), &context).unwrap();
            assert_eq!(json!(revised.sheet()), anew, "from state {from} to state {to}");
        }
    }
}
