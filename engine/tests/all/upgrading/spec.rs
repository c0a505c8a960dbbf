//! Characters from other versions of the format.

use serde_json::json;
use sheaf_engine::upgrade::{SpecUpgrade, upgrade_spec};
use sheaf_engine::{Error, SPEC_VERSION};
use sheaf_test_support::{call, each, release, yaml};

use super::{saved, state_of};

#[test]
fn an_upgrade_stamps_an_older_file_and_refuses_a_newer_one() {
    let reply = |version: &str| {
        let mut character = saved("values: {}");
        character["specVersion"] = version.into();
        let packs = [release("t", &[], "{}")];
        call(&json!({ "call": "upgrade", "from": packs, "to": packs, "character": character }))
    };
    assert_eq!(reply("0.2.0")["character"]["specVersion"], SPEC_VERSION);
    assert_eq!(reply("0.2.0")["report"]["spec"], json!({ "from": "0.2.0", "steps": [] }));
    assert_eq!(reply(SPEC_VERSION)["report"].get("spec"), None);
    let data = json!({ "specVersion": "7.0.0", "implements": SPEC_VERSION });
    let refusal = json!([{ "code": "character-spec-unsupported", "path": "/specVersion", "data": data }]);
    assert_eq!(reply("7.0.0")["errors"], refusal);
}

#[test]
fn spec_upgrades_between_the_file_and_the_engine_move_remove_and_add() {
    let upgrades: Vec<SpecUpgrade> = Error::read(&yaml(
        "[{ id: 0.1.0, steps: [{ op: remove, path: /features }] },
          { id: 0.2.0, steps: [
            { op: move, from: /features/*/marks/*, to: /features/*/state/* },
            { op: remove, path: /features/*/marks },
            { op: remove, path: /applied/0 },
            { op: remove, path: /nothing/here },
            { op: add, path: /features/*/quantity, value: 2 },
            { op: add, path: /absent/key, value: 2 }] },
          { id: 9.0.0, steps: [{ op: remove, path: /features }] }]",
    ))
    .unwrap();
    let character = saved(
        "features: [{ id: a, item: t:a, marks: { x: 1, y: 2 } }, { id: b, item: t:b, quantity: 5 }],
         applied: [{ id: c, source: t:c }, { id: d, source: t:d }]",
    );
    let (character, report) = upgrade_spec(&Error::read(&character).unwrap(), &upgrades).unwrap();
    let expected =
        "{ features: [{ id: a, item: t:a, state: { x: 1, y: 2 }, quantity: 2 }, { id: b, item: t:b, quantity: 5 }],
        applied: [{ id: d, source: t:d }] }";
    assert_eq!(state_of(&json!(character)), yaml(expected));
    let steps = &json!(report)["steps"];
    assert_eq!(each(&each(steps, "step"), "op"), json!(["move", "remove", "remove", "add"]));
    assert_eq!(steps[0]["version"], "0.2.0");
}

#[test]
fn a_long_address_as_an_id_and_an_extensions_schema_outlast_an_upgrade() {
    let address = format!("https://example.com/{}", "a".repeat(2000));
    let mut character = saved("extensions: { com.example.vtt: { $schema: 'https://example.com/vtt.json', size: 2 } }");
    character["id"] = address.as_str().into();
    character["links"] = json!({ "t:ally": address });
    let packs = [release("t", &[], "rules: { links: { ally: { fields: {} } } }")];
    let reply = call(&json!({ "call": "upgrade", "from": packs, "to": packs, "character": character }));
    assert_eq!(reply["report"]["errors"], json!([]));
    character["specVersion"] = SPEC_VERSION.into();
    assert_eq!(reply["character"], character);
}
