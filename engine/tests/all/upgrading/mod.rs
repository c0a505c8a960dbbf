//! Upgrades and release checks.

mod carrying;
mod checks;
mod spec;
mod steps;

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{call, release, yaml};

/// Version 0.2.0 of the pack `t`, with a script of these steps if there are any.
fn next(body: &str, steps: &str) -> Json {
    let mut next = release("t", &[], body);
    next["manifest"]["version"] = "0.2.0".into();
    if !steps.is_empty() {
        next["upgrades"] =
            json!([{ "pack": "t", "from": "0.1.0", "to": "0.2.0", "steps": yaml(&format!("[{steps}]")) }]);
    }
    next
}

/// A character of version 0.1.0 of that pack.
fn saved(keys: &str) -> Json {
    yaml(&format!("{{ specVersion: 0.1.0, id: me, packs: [{{ id: t, version: 0.1.0 }}], {keys} }}"))
}

fn upgraded(old: &str, new: &str, steps: &str, keys: &str) -> Json {
    let from = [release("t", &[], old)];
    let reply = call(&json!({ "call": "upgrade", "from": from, "to": [next(new, steps)], "character": saved(keys) }));
    assert_eq!(reply["ok"], true, "{reply}");
    reply
}

/// A character without the keys that every upgrade writes.
fn state_of(character: &Json) -> Json {
    let mut keys = character.as_object().unwrap().clone();
    keys.retain(|key, _| !["specVersion", "id", "packs"].contains(&key.as_str()));
    keys.into()
}

#[track_caller]
fn assert_state(reply: &Json, keys: &str) {
    assert_eq!(state_of(&reply["character"]), yaml(&format!("{{ {keys} }}")));
}
