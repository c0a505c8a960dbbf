//! The upgrade steps that the format's sample cases leave out.

use serde_json::json;
use sheaf_engine::{Json, SPEC_VERSION};
use sheaf_test_support::{call, each, release, yaml};

const OLD: &str = "
rules:
  tags: [hot, cold]
  fields:
    might: { type: integer, input: true }
    luck: { type: integer, input: true }
    size: { type: enum, values: [small, big], default: small, input: true }
    known: { type: set, of: gear, input: true }
    likes: { type: set, of: tag, input: true }
  contentTypes: { gear: { state: { uses: { type: integer, default: 0 } } } }
  choices: [{ id: motto, from: { values: [brave, bold] } }, { id: kit, from: { type: gear } }]
content:
  - { id: rope, type: gear, choices: [{ id: knot, from: { options: [{ id: reef }, { id: hitch }] } }] }
  - { id: torch, type: gear }";

/// `scripts` are `[from, to, steps]`. The new release has the old one's rules, since only the file is looked at.
fn upgraded(scripts: &str, character: &str) -> Json {
    let old = release("t", &[], OLD);
    let mut new = release("t", &[], OLD);
    let script = |own: &Json| json!({ "pack": "t", "from": own[0], "to": own[1], "steps": own[2] });
    new["manifest"]["version"] = "0.5.0".into();
    new["upgrades"] = yaml(scripts).as_array().unwrap().iter().map(script).collect();
    let character =
        yaml(&format!("{{ specVersion: 0.1.0, id: me, packs: [{{ id: t, version: 0.1.0 }}], {character} }}"));
    call(&json!({ "call": "upgrade", "from": [old], "to": [new], "character": character }))
}

#[test]
fn each_step_reaches_every_place_that_saves_what_it_names() {
    let rope = "features: [{ id: r, item: t:rope, state: { uses: 2 }, choices: { knot: [{ option: reef }] } }]";
    let cases = [
        (
            "renameContent, from: rope, to: cord",
            "values: { t:known: [t:rope] }, choices: { t:kit: [{ option: t:rope }], t:rope/knot: [{ option: reef }] }, applied: [{ id: a, source: t:rope }]",
            "values: { t:known: [t:cord] }, choices: { t:kit: [{ option: t:cord }], t:cord/knot: [{ option: reef }] }, applied: [{ id: a, source: t:cord }]",
        ),
        (
            "removeContent, id: rope",
            &format!("{rope}, values: {{ t:known: [t:rope, t:torch] }}, choices: {{ t:kit: [{{ option: t:rope }}] }}"),
            "features: [], values: { t:known: [t:torch] }, choices: {}",
        ),
        ("removeField, field: luck", "values: { t:luck: 1, t:might: 2 }", "values: { t:might: 2 }"),
        ("setDefault, field: luck, value: might + 1", "values: { t:might: 2 }", "values: { t:might: 2, t:luck: 3 }"),
        ("setDefault, field: luck, value: might + 1", "values: { t:luck: 9 }", "values: { t:luck: 9 }"),
        ("mapValues, field: luck, map: { '1': 5 }", "values: { t:luck: 1 }", "values: { t:luck: 5 }"),
        ("renameTag, from: hot, to: cold", "values: { t:likes: [hot, cold] }", "values: { t:likes: [cold] }"),
        ("renameState, type: gear, from: uses, to: spent", rope, &rope.replace("uses", "spent")),
        ("renameState, type: other, from: uses, to: spent", rope, rope),
        ("renameChoice, owner: rope, from: knot, to: tie", rope, &rope.replace("knot", "tie")),
        (
            "renameChoice, from: motto, to: creed",
            "choices: { t:motto: [{ option: bold }] }",
            "choices: { t:creed: [{ option: bold }] }",
        ),
        ("renameOption, owner: rope, choice: knot, from: reef, to: hitch", rope, &rope.replace("reef", "hitch")),
        ("renameOption, choice: motto, from: bold", "choices: { t:motto: [{ option: bold }] }", "choices: {}"),
    ];
    for (step, before, after) in cases {
        let reply = upgraded(&format!("[[0.1.0, 0.5.0, [{{ op: {step} }}]]]"), before);
        assert_eq!(
            reply["character"],
            yaml(&format!("{{ specVersion: {SPEC_VERSION}, id: me, packs: [{{ id: t, version: 0.5.0 }}], {after} }}")),
            "{step}"
        );
        assert_eq!(reply["report"]["steps"].as_array().unwrap().len(), usize::from(before != after), "{step}");
    }
}

#[test]
fn scripts_are_chained_over_gaps_and_only_up_to_the_target() {
    let step = |from, to| format!("[{{ op: mapValues, field: luck, map: {{ '{from}': {to} }} }}]");
    let scripts = format!(
        "[[0.3.0, 0.4.0, {}], [0.0.1, 0.1.0, {}], [0.1.2, 0.2.0, {}], [0.5.0, 0.6.0, {}]]",
        step(2, 3),
        step(1, 9),
        step(1, 2),
        step(3, 4)
    );
    let reply = upgraded(&scripts, "values: { t:luck: 1 }");
    assert_eq!(each(&reply["report"]["steps"], "from"), json!(["0.1.2", "0.3.0"]));
    let luck = "[{ field: 't:luck', before: 1, after: 3, shownBefore: true, shownAfter: true }]";
    assert_eq!(reply["report"]["values"], yaml(luck));
    assert_eq!(reply["pending"].as_array().unwrap().len(), 2);
}

#[test]
fn homebrew_follows_a_renamed_field_unless_it_has_its_own_of_that_name() {
    let scripts = "[[0.1.0, 0.5.0, [{ op: renameField, from: might, to: luck }]]]";
    let item = "content: [{ id: belt, type: gear, effects: [{ target: might, op: add, value: might*2 }] }]";
    let reply = upgraded(scripts, &format!("homebrew: {{ {item} }}"));
    assert_eq!(
        reply["character"]["homebrew"]["content"][0]["effects"][0],
        json!({ "target": "t:luck", "op": "add", "value": "luck * 2" })
    );
    let own = upgraded(
        scripts,
        &format!("homebrew: {{ rules: {{ fields: {{ might: {{ type: integer, input: true }} }} }}, {item} }}"),
    );
    assert_eq!(own["report"]["homebrew"], json!([]));
}

#[test]
fn homebrew_follows_a_renaming_wherever_it_refers_to_the_thing_and_nowhere_else() {
    let adding = |item: &str| {
        format!(
            "content: [{{ id: kit, type: gear, actions: [{{ id: open, steps: [{{ id: s, kind: changes,
               changes: [{{ type: addItem, entry: {{ item: \"'{item}'\" }} }}] }}] }}] }}]"
        )
    };
    let cases = [
        ("renameContent, from: rope, to: cord", adding("rope"), adding("t:cord")),
        (
            "renameContent, from: rope, to: cord",
            "rules: { fields: { best: { type: set, of: gear, input: true, default: [torch, rope] } } }".into(),
            "rules: { fields: { best: { type: set, of: gear, input: true, default: [torch, 't:cord'] } } }".into(),
        ),
        (
            "renameField, from: might, to: power",
            "rules: { fields: { mine: { type: integer, nameFrom: might } } }".into(),
            "rules: { fields: { mine: { type: integer, nameFrom: 't:power' } } }".into(),
        ),
        (
            "renameTag, from: hot, to: warm",
            "rules: { fields: { heat: { type: set, of: tag, members: { under: [hot] } } } }".into(),
            "rules: { fields: { heat: { type: set, of: tag, members: { under: [warm] } } } }".into(),
        ),
        (
            "renameState, from: uses, to: spent",
            "content: [{ id: a, type: gear, reapply: { match: [uses], state: { uses: add } } }]".into(),
            "content: [{ id: a, type: gear, reapply: { match: [spent], state: { spent: add } } }]".into(),
        ),
        (
            "renameContentType, from: gear, to: kit",
            "rules: { display: { types: { gear: {} } } }, content: [{ id: a, type: template, appliesTo: { type: gear } }]".into(),
            "rules: { display: { types: { 't:kit': {} } } }, content: [{ id: a, type: template, appliesTo: { type: 't:kit' } }]".into(),
        ),
        // The `type` of a value is no content type, even if one has that name.
        (
            "renameContentType, from: set, to: suit",
            "rules: { fields: { mine: { type: set, of: string } } }".into(),
            "rules: { fields: { mine: { type: set, of: string } } }".into(),
        ),
        // The second step finds the formula under the key that the first has renamed.
        (
            "renameState, from: uses, to: spent }, { op: renameField, from: might, to: power",
            "content: [{ id: a, type: gear, state: { uses: { type: integer, max: might } } }]".into(),
            "content: [{ id: a, type: gear, state: { spent: { type: integer, max: power } } }]".into(),
        ),
    ];
    let mut wrong = Vec::new();
    for (step, before, after) in cases {
        let reply = upgraded(&format!("[[0.1.0, 0.5.0, [{{ op: {step} }}]]]"), &format!("homebrew: {{ {before} }}"));
        if reply["character"]["homebrew"] != yaml(&format!("{{ {after} }}")) {
            wrong.push(format!("{step}: {} {}", reply["character"]["homebrew"], reply["errors"]));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
