//! The release checks of the format's versions 0.2 to 0.4.1.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::schema::{Document, FaultKind, outline};
use sheaf_test_support::{call, each, release, yaml};

use super::next;

fn checked(old: &str, new: &str, steps: &str) -> Json {
    call(&json!({ "call": "checkRelease", "previous": release("t", &[], old), "next": next(new, steps) }))
}

/// Each change as its kind and its ID.
#[track_caller]
fn assert_changes(reply: &Json, expected: &[&str]) {
    let line = |change: &Json| format!("{} {}", change["kind"].as_str().unwrap(), change["id"].as_str().unwrap());
    assert_eq!(reply["changes"].as_array().unwrap().iter().map(line).collect::<Vec<_>>(), expected, "{reply}");
}

fn uncovered(old: &str, new: &str, steps: &str) -> Json {
    each(&each(&checked(old, new, steps)["errors"], "data"), "id")
}

const DONE: &str = "steps: [{ id: end, kind: outcome, result: \"'done'\" }]";

#[test]
fn each_state_step_covers_the_keys_that_it_reaches() {
    let pack = |of: &str, own: &str| {
        format!(
            "rules: {{ contentTypes: {{ lamp: {{ state: {{ {of} }} }} }} }}
content: [{{ id: a, type: lamp, state: {{ {own} }} }}, {{ id: b, type: lamp, state: {{ {own} }} }}]"
        )
    };
    let oil = "oil: { type: integer }";
    for step in ["removeState, key: oil", "moveState, from: oil, grant: b", "stateToField, from: oil"] {
        assert_eq!(uncovered(&pack("", oil), &pack("", ""), &format!("{{ op: {step}, type: lamp }}")), json!([]));
        assert_eq!(uncovered(&pack("", oil), &pack("", ""), &format!("{{ op: {step}, item: a }}")), json!(["t:b/oil"]));
        assert_eq!(
            uncovered(&pack(oil, ""), &pack("", ""), &format!("{{ op: {step}, item: a }}")),
            json!(["t:lamp/oil"])
        );
    }
    assert_changes(&checked(&pack("", oil), &pack(oil, ""), ""), &[]);
    let retyped = checked(&pack("", oil), &pack("oil: { type: boolean }", ""), "");
    assert_changes(&retyped, &["state-removed t:a/oil", "state-removed t:b/oil"]);
}

#[test]
fn nested_choices_are_compared_and_covered_through_their_paths() {
    let pack = |inner: &str| {
        let choices = format!("choices: [{{ id: road, from: {{ options: [{{ id: sea, choices: [{inner}] }}] }} }}]");
        format!(
            "rules: {{ contentTypes: {{ job: {{}} }}, {choices} }}\ncontent: [{{ id: pilot, type: job, {choices} }}]"
        )
    };
    let old = pack("{ id: ship, from: { values: [cog] } }, { id: port, from: { values: [east, west] } }");
    let new = pack("{ id: flag, from: { values: [red] } }, { id: port, from: { values: [east] } }");
    let steps = "{ op: removeChoice, owner: pilot/road/sea, choice: ship }, { op: requireChoice, owner: road/sea, choice: flag },
        { op: renameOption, owner: 't:pilot/road/sea', choice: port, from: west }";
    assert_eq!(
        uncovered(&old, &new, steps),
        json!(["t:road/sea/ship", "t:road/sea/port/west", "t:pilot/road/sea/flag"])
    );
}

#[test]
fn moving_granted_picks_covers_the_new_choice_and_not_the_removed_one() {
    let pack = |a: &str, b: &str| {
        format!(
            "rules: {{ contentTypes: {{ job: {{}} }} }}\ncontent: [{{ id: a, type: job, {a} }}, {{ id: b, type: job, {b} }}]"
        )
    };
    let choice = "choices: [{ id: topic, from: { values: [tides] } }]";
    let step = "{ op: renameChoice, owner: a, from: 't:b/topic', to: topic }";
    assert_eq!(uncovered(&pack("", choice), &pack(choice, ""), step), json!(["t:b/topic"]));
}

#[test]
fn options_and_copies_of_a_choice_are_compared_where_both_write_them() {
    let pack = |choice: &str| format!("rules: {{ contentTypes: {{ job: {{}} }}, choices: [{{ id: c, {choice} }}] }}");
    let computed = pack("from: { values: { formula: \"['b']\" } }");
    assert_changes(&checked(&pack("from: { values: [a, b] }"), &computed, ""), &[]);
    let copied = checked(&pack("from: { type: job }"), &pack("from: { type: job }, addAs: copy"), "");
    assert_changes(&copied, &["choice-copies-changed t:c"]);
    assert_eq!(copied["ok"], true);
}

#[test]
fn a_lost_grant_and_a_changed_type_need_their_steps() {
    let old = "rules: { contentTypes: { hive: { grants: [{ item: a }] }, bee: {}, wasp: {} } }
content: [{ id: h, type: hive, grants: [{ item: b }] }, { id: a, type: bee }, { id: b, type: bee }]";
    let new = "rules: { contentTypes: { hive: {}, bee: {}, wasp: {} } }
content: [{ id: h, type: hive }, { id: a, type: wasp }, { id: b, type: bee, grantOnly: true }]";
    let steps = "{ op: changeContentType, id: a, from: bee, to: wasp }, { op: grantsToCopies, type: hive }";
    let reply = checked(old, new, steps);
    assert_changes(&reply, &["content-type-changed t:a", "grant-removed t:h/a"]);
    assert_eq!(reply["ok"], true);
    assert_eq!(uncovered(old, new, "{ op: removeContent, id: a }"), json!([]));
    assert_eq!(uncovered(old, new, &steps.replace("type: hive", "type: bee")), json!(["t:h/a"]));
    let errors = &checked(old, new, &steps.replace("to: wasp", "to: hive"))["errors"];
    assert_eq!(each(errors, "code"), json!(["upgrade-script-incomplete", "upgrade-step-mismatch"]));
    assert_eq!(errors[1]["data"], yaml("{ pack: t, id: 't:a', from: bee, to: hive }"));
}

#[test]
fn a_removed_derived_field_is_listed_among_the_inputs_and_needs_no_step() {
    let old = "rules: { fields: { a: { type: integer, formula: 1 }, b: { type: integer, input: true },
        c: { type: integer, input: true } } }";
    let reply =
        checked(old, "rules: { fields: { c: { type: boolean, input: true } } }", "{ op: removeField, field: b }");
    assert_changes(&reply, &["field-removed t:a", "field-removed t:b", "field-type-changed t:c"]);
    assert_eq!(each(&each(&reply["errors"], "data"), "id"), json!(["t:c"]));
}

#[test]
fn parameters_may_only_take_more() {
    let pack = |params: &str| format!("rules: {{ actions: [{{ id: row, params: {{ {params} }}, {DONE} }}] }}");
    let changed: &[&str] = &["param-type-changed t:actions.row.params.oar"];
    for (old, new, expected) in [
        ("oar: { type: integer }", "", &["param-removed t:actions.row.params.oar"][..]),
        ("oar: { type: integer }", "oar: { type: decimal }", changed),
        ("oar: { type: integer, default: 1 }", "oar: { type: integer }", changed),
        ("oar: { type: integer }", "oar: { type: integer, formula: 2 }", changed),
        ("oar: { type: enum, values: [a, b] }", "oar: { type: enum, values: [a] }", changed),
        ("", "oar: { type: integer }", changed),
        ("oar: { type: integer }", "oar: { type: integer, optional: true }, sail: { type: integer, formula: 2 }", &[]),
    ] {
        assert_changes(&checked(&pack(old), &pack(new), ""), expected);
    }
}

#[test]
fn the_actions_of_items_and_types_are_part_of_the_interface() {
    let pack = |actions: &str| {
        format!(
            "rules: {{ actions: [{{ id: row, {DONE} }}], contentTypes: {{ boat: {{ actions: [{actions}] }} }} }}
content: [{{ id: skiff, type: boat, actions: [{}] }}]",
            actions.replace("bail", "tack").replace("{ use: row }, ", "")
        )
    };
    let old = pack(&format!("{{ use: row }}, {{ id: bail, {DONE} }}"));
    let expected =
        ["action-removed t:skiff.actions.tack", "action-removed t:types.boat.bail", "action-removed t:types.boat.row"];
    assert_changes(&checked(&old, &pack(""), ""), &expected);
    let stricter = pack(&format!("{{ use: row }}, {{ id: bail, params: {{ n: {{ type: integer }} }}, {DONE} }}"));
    let expected =
        ["param-type-changed t:skiff.actions.tack.params.n", "param-type-changed t:types.boat.bail.params.n"];
    assert_changes(&checked(&old, &stricter, ""), &expected);
}

#[test]
fn added_parameters_are_compared_and_added_bounds_are_not() {
    let pack = |value: &str| {
        let effect = format!("{{ target: {{ actions: [rowing] }}, op: params, value: {{ {value} }} }}");
        format!(
            "rules:
  tags: [rowing]
  contentTypes: {{ boat: {{}} }}
  actions: [{{ id: row, tags: [rowing], params: {{ oar: {{ type: integer, default: 1 }} }}, {DONE} }}]
content: [{{ id: skiff, type: boat, choices: [{{ id: rig, from: {{ options: [{{ id: mast, effects: [{effect}] }}] }} }}] }}]"
        )
    };
    let old = pack("oar: { max: 2 }, sail: { type: boolean, default: false }, keel: { type: integer, default: 0 }");
    let reply = checked(&old, &pack("keel: { type: boolean, default: false }"), "");
    assert_changes(&reply, &["param-removed t:skiff.params.sail", "param-type-changed t:skiff.params.keel"]);
}

#[test]
fn situational_choices_and_open_enums_are_part_of_the_interface() {
    let old = "rules: { fields: { wind: { type: enum, values: [calm], input: true, default: calm, open: true } },
        situational: [{ id: fog, type: boolean }, { id: swell, type: enum, values: [low, high] }] }";
    let new = "rules: { fields: { wind: { type: enum, values: [calm], input: true, default: calm } },
        situational: [{ id: swell, type: enum, values: [low] }] }";
    let reply = checked(old, new, "");
    assert_changes(
        &reply,
        &["situational-removed t:fog", "situational-type-changed t:swell", "enum-closed t:fields.wind"],
    );
    assert_eq!(reply["ok"], true);
}

#[test]
fn an_add_on_must_go_on_adding_its_values_and_options() {
    let base = release(
        "t",
        &[],
        "rules: { fields: { wind: { type: enum, values: [calm], input: true, default: calm, open: true } },
           choices: [{ id: port, from: { values: [east] } }] }",
    );
    let previous = release(
        "more",
        &["t"],
        "rules: { extendEnums: { 't:fields.wind': [gale, gust] }, extendChoices: { 't:rules': { port: { values: [west] } } } }",
    );
    let mut next = release("more", &["t"], "rules: { extendEnums: { 't:fields.wind': [gust] } }");
    next["manifest"]["version"] = "0.1.1".into();
    let dependencies = json!({ "previous": [base], "next": [base] });
    let reply =
        call(&json!({ "call": "checkRelease", "previous": previous, "next": next, "dependencies": dependencies }));
    assert_changes(&reply, &["extension-removed t:fields.wind/gale", "extension-removed t:rules/port/west"]);
    assert_eq!(each(&reply["errors"], "code"), json!(["version-bump-too-small"]));
}

#[test]
fn formula_errors_of_the_previous_release_are_only_warnings() {
    let broken = "rules: { fields: { a: { type: integer, formula: nothing + 1 }, b: { type: integer, formula: 1 } } }";
    let mended = "rules: { fields: { a: { type: integer, formula: 1 } } }";
    let reply = checked(broken, mended, "");
    assert_changes(&reply, &["field-removed t:b"]);
    assert_eq!((&reply["ok"], &each(&reply["warnings"], "code")), (&json!(true), &json!(["formula-error"])));
    assert_eq!(reply["warnings"][0]["data"]["release"], "previous");
    assert_eq!(checked(mended, broken, "")["errors"][0]["data"]["release"], "next");
    assert_eq!(checked("content: [{ id: a, type: nothing }]", mended, "")["errors"][0]["data"]["release"], "previous");
}

#[test]
fn a_step_that_lacks_what_its_op_needs_is_a_fault_of_the_script() {
    let faults = |step: &str| {
        let script = yaml(&format!("{{ pack: t, from: 0.1.0, to: 0.2.0, steps: [{{ op: {step} }}] }}"));
        outline(Document::UpgradeScript, &script).faults.into_iter().map(|fault| fault.kind).collect::<Vec<_>>()
    };
    for (step, missing) in [
        ("renameTag, from: a", "to"),
        ("renameAction, to: a", "from"),
        ("changeContentType, from: a, to: b", "id"),
        ("removeState, item: a", "key"),
        ("removeChoice, owner: a", "choice"),
        ("stateToField, to: a", "from"),
        ("moveState, from: a, choice: b", "grant option"),
        ("moveState, from: a, option: b", "choice"),
    ] {
        assert_eq!(faults(step), [FaultKind::Missing(missing.split(' ').collect())], "{step}");
    }
    assert_eq!(faults("moveState, from: a, grant: b, owner: c"), [FaultKind::Excluded { key: "owner", by: "grant" }]);
    assert_eq!(faults("grantsToCopies"), []);
}

#[test]
fn an_open_parameter_is_well_formed_and_may_not_be_closed() {
    let pack = |open: bool| {
        let oar = format!("oar: {{ type: enum, values: [a], open: {open} }}");
        format!("rules: {{ actions: [{{ id: row, params: {{ {oar} }}, {DONE} }}] }}")
    };
    assert_eq!(outline(Document::Rules, &yaml(&pack(true))["rules"]).faults, []);
    assert_changes(&checked(&pack(true), &pack(false), ""), &["enum-closed t:actions.row.params.oar"]);
}

#[test]
fn a_release_without_its_rules_or_its_content_is_misshapen() {
    for key in ["rules", "content"] {
        let mut broken = next("{}", "");
        broken.as_object_mut().unwrap().remove(key);
        let loaded = call(&json!({ "call": "loadRuleset", "packs": [broken] }));
        let compared = call(&json!({ "call": "checkRelease", "previous": release("t", &[], "{}"), "next": broken }));
        for reply in [loaded, compared] {
            assert_eq!(each(&reply["errors"], "code"), json!(["invalid-shape"]), "{key}");
        }
    }
}
