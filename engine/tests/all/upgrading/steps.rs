//! The steps of the format's versions 0.2 to 0.4.

use serde_json::json;
use sheaf_test_support::{call, each, release, yaml};

use super::{assert_state, next, saved, upgraded};

const GUILD: &str = "
rules:
  contentTypes:
    guild: { state: { dues: { type: integer, default: 0 } } }
    knack: { state: { dues: { type: integer, default: 0 }, spent: { type: boolean, default: false } } }
    tool: { carried: true }
  choices:
    - id: oath
      required: false
      from: { options: [{ id: silence, choices: [{ id: sign, from: { values: [nod, wink] } }] }, { id: toil }] }
    - { id: gift, required: false, from: { type: knack } }
content:
  - id: smiths
    type: guild
    grants: [{ item: temper }]
    choices:
      - { id: lesson, slots: [1, 2], required: false, from: { type: knack } }
      - { id: kit, required: false, from: { type: tool }, addAs: copy }
      - id: shop
        required: false
        from:
          options:
            - { id: forge, choices: [{ id: sign, from: { values: [nod, wink] } }] }
            - { id: mint, choices: [{ id: sign, from: { values: [nod, wink] } }] }
  - { id: weavers, type: guild }
  - { id: temper, type: knack, choices: [{ id: metal, required: false, from: { values: [tin, iron] } }] }
  - { id: haggle, type: knack }
  - { id: tongs, type: tool, choices: [{ id: spare, required: false, from: { type: tool }, addAs: copy }] }
  - { id: file, type: tool }";

#[track_caller]
fn assert_step(steps: &str, before: &str, after: &str) {
    let reply = upgraded(GUILD, GUILD, steps, before);
    assert_state(&reply, after);
    assert_eq!(reply["report"]["steps"] == json!([]), before == after, "{steps}");
}

/// The smiths' guild with some more keys.
fn smiths(keys: &str) -> String {
    format!("features: [{{ id: g, item: t:smiths, {keys} }}]")
}

const DUES: &str = "state: { dues: 1 }, grants: { t:temper: { state: { dues: 2 } } },
    choices: { lesson-1: [{ option: t:haggle, state: { dues: 3 } }] }";

#[test]
fn state_steps_reach_copies_picks_and_grants() {
    assert_step("{ op: renameState, from: dues, to: fees }", &smiths(DUES), &smiths(&DUES.replace("dues", "fees")));
    assert_step(
        "{ op: removeState, key: dues }",
        &smiths(DUES),
        &smiths("choices: { lesson-1: [{ option: t:haggle }] }"),
    );
}

#[test]
fn a_state_step_with_an_item_and_a_type_needs_both() {
    let renamed = |limit: &str| format!("{{ op: renameState, {limit}, from: dues, to: fees }}");
    assert_step(&renamed("item: temper"), &smiths(DUES), &smiths(&DUES.replace("dues: 2", "fees: 2")));
    assert_step(&renamed("item: haggle, type: knack"), &smiths(DUES), &smiths(&DUES.replace("dues: 3", "fees: 3")));
    assert_step(&renamed("item: haggle, type: guild"), &smiths(DUES), &smiths(DUES));
}

#[test]
fn a_state_step_with_an_item_reaches_only_the_homebrew_that_extends_it() {
    let character = |key: &str| {
        format!(
            "homebrew: {{ content: [
               {{ id: a, extends: smiths }},
               {{ id: b, extends: a, state: {{ {key}: {{ type: integer, default: 5 }} }} }},
               {{ id: c, type: guild, state: {{ dues: {{ type: integer, default: 5 }} }} }}] }},
             features: [{{ id: b, item: homebrew:b, state: {{ {key}: 1 }} }}, {{ id: c, item: homebrew:c, state: {{ dues: 1 }} }}]"
        )
    };
    assert_step("{ op: renameState, item: smiths, from: dues, to: fees }", &character("dues"), &character("fees"));
}

#[test]
fn state_moves_to_a_pick_in_any_slot_unless_it_is_the_default_or_has_nowhere_to_go() {
    let step = "{ op: moveState, type: guild, from: dues, owner: smiths, choice: lesson, option: haggle }";
    let lesson = |state: &str| format!("choices: {{ lesson-2: [{{ option: t:haggle{state} }}] }}");
    let with_dues = |dues: i32, rest: &str| smiths(&format!("state: {{ dues: {dues} }}, {rest}"));
    assert_step(step, &with_dues(4, &lesson("")), &smiths(&lesson(", state: { dues: 4 }")));
    assert_step(step, &with_dues(0, &lesson("")), &smiths(&lesson("")));
    let newer = lesson(", state: { dues: 9 }");
    assert_step(step, &with_dues(4, &newer), &smiths(&newer));
    assert_step(step, &with_dues(4, "quantity: 1"), &smiths("quantity: 1"));
    assert_step(&step.replace("dues,", "dues, to: unheard,"), &with_dues(4, &lesson("")), &smiths(&lesson("")));
    assert_step(
        "{ op: moveState, from: dues, choice: gift, option: haggle }",
        &format!("{}, choices: {{ gift: [{{ option: t:haggle }}] }}", with_dues(4, "quantity: 1")),
        &format!("{}, choices: {{ gift: [{{ option: t:haggle, state: {{ dues: 4 }} }}] }}", smiths("quantity: 1")),
    );
}

#[test]
fn state_moves_only_to_content_that_the_copy_grants() {
    assert_step(
        "{ op: moveState, from: dues, grant: temper }",
        "features: [{ id: g, item: t:smiths, state: { dues: 4 } }, { id: w, item: t:weavers, state: { dues: 4 } }]",
        "features: [{ id: g, item: t:smiths, grants: { t:temper: { state: { dues: 4 } } } }, { id: w, item: t:weavers }]",
    );
}

#[test]
fn a_move_that_names_no_place_is_refused() {
    let to = [next(GUILD, "{ op: moveState, from: dues, choice: gift }")];
    let request =
        json!({ "call": "upgrade", "from": [release("t", &[], GUILD)], "to": to, "character": saved("values: {}") });
    assert_eq!(call(&request)["errors"][0]["path"], "/upgrades/0/steps/0");
}

#[test]
fn saved_grants_follow_their_content() {
    let before = smiths("grants: { t:temper: { state: { dues: 2 } } }, quantity: 1");
    assert_step("{ op: renameContent, from: temper, to: haggle }", &before, &before.replace("temper", "haggle"));
    assert_step("{ op: removeContent, id: temper }", &before, &smiths("quantity: 1"));
}

#[test]
fn an_owner_path_names_one_nested_choice() {
    let character = |[forge, mint, oath]: [&str; 3]| {
        let shop =
            format!("shop: [{{ option: forge, choices: {{ {forge} }} }}, {{ option: mint, choices: {{ {mint} }} }}]");
        format!(
            "{}, choices: {{ oath: [{{ option: silence, choices: {{ {oath} }} }}] }}",
            smiths(&format!("choices: {{ {shop} }}"))
        )
    };
    let nod = "sign: [{ option: nod }]";
    let before = character([nod; 3]);
    assert_step("{ op: removeChoice, owner: smiths/shop/mint, choice: sign }", &before, &character([nod, "", nod]));
    assert_step(
        "{ op: renameChoice, owner: 't:smiths/shop/forge', from: sign, to: mark }",
        &before,
        &character(["mark: [{ option: nod }]", nod, nod]),
    );
    assert_step(
        "{ op: renameOption, owner: oath/silence, choice: sign, from: nod, to: wink }",
        &before,
        &character([nod, nod, "sign: [{ option: wink }]"]),
    );
    assert_step("{ op: removeChoice, owner: smiths, choice: sign }", &before, &before);
}

#[test]
fn a_prefixed_key_moves_onto_its_owner_and_back() {
    let granted = smiths("choices: { t:temper/metal: [{ option: tin }] }");
    let own = smiths("choices: { alloy: [{ option: tin }] }");
    assert_step("{ op: renameChoice, owner: smiths, from: 't:temper/metal', to: alloy }", &granted, &own);
    assert_step("{ op: renameChoice, owner: smiths, from: alloy, to: 't:temper/metal' }", &own, &granted);
    assert_step("{ op: renameChoice, owner: weavers, from: 't:temper/metal', to: alloy }", &granted, &granted);
    assert_step(
        "{ op: renameChoice, owner: temper, from: metal, to: ore }",
        &granted,
        &granted.replace("metal", "ore"),
    );
}

#[test]
fn an_option_that_becomes_content_is_saved_with_its_pack() {
    let new = GUILD.replace("from: { values: [tin, iron] }", "from: { type: tool }");
    let step = "{ op: renameOption, owner: temper, choice: metal, from: tin, to: file }";
    let reply = upgraded(GUILD, &new, step, &smiths("choices: { t:temper/metal: [{ option: tin }] }"));
    assert_state(&reply, &smiths("choices: { t:temper/metal: [{ option: t:file }] }"));
}

#[test]
fn a_removed_pick_takes_its_copy_along_and_that_copys_own() {
    let before = format!(
        "{}, inventory: [{{ id: a, item: t:tongs, choices: {{ spare: [{{ option: t:file, entry: b }}] }} }},
           {{ id: b, item: t:file }}, {{ id: c, item: t:file }}]",
        smiths("choices: { kit: [{ option: t:tongs, entry: a }] }")
    );
    let after = format!("{}, inventory: [{{ id: c, item: t:file }}]", smiths("choices: {}"));
    assert_step("{ op: removeChoice, owner: smiths, choice: kit }", &before, &after);
    assert_step("{ op: renameOption, owner: smiths, choice: kit, from: tongs }", &before, &after);
    assert_step("{ op: removeContent, id: smiths }", &before, "features: [], inventory: [{ id: c, item: t:file }]");
    let adopted = upgraded(GUILD, GUILD, "{ op: adoptStandard, item: file }", &before);
    assert_eq!(each(&adopted["character"]["inventory"], "id"), json!(["a", "b", "t-file"]));
}

#[test]
fn a_required_choice_is_listed_for_those_who_hold_its_owner() {
    let is_listed = |owner: &str, keys: &str| {
        let step = format!("{{ op: requireChoice, {owner} choice: mark }}");
        upgraded(GUILD, GUILD, &step, keys)["report"]["steps"] != json!([])
    };
    let picked = "choices: { gift: [{ option: t:haggle }], oath: [{ option: toil }] }";
    assert!(is_listed("", "values: {}") && is_listed("owner: smiths,", &smiths("quantity: 1")));
    assert!(is_listed("owner: haggle,", picked) && is_listed("owner: oath/toil,", picked));
    assert!(!is_listed("owner: smiths,", picked) && !is_listed("owner: oath/silence,", picked));
}

#[test]
fn state_becomes_a_copys_own_field_where_it_fits_and_differs() {
    let pack = |rest: &str| {
        format!(
            "rules: {{ contentTypes: {{ ink: {{}}, pen: {{ {rest} }} }} }}
content: [{{ id: quill, type: pen }}, {{ id: red, type: ink }}, {{ id: blue, type: ink }}]"
        )
    };
    let old = pack("state: { ink: { type: string }, nib: { type: string } }");
    let new = pack("fields: { tint: { type: id, of: ink, perCopy: true, default: blue }, nib: { type: string } }");
    let steps = "{ op: stateToField, type: pen, from: ink, to: tint }, { op: stateToField, from: nib }";
    for (before, after) in [
        ("state: { ink: t:red }", "fields: { tint: t:red }"),
        ("state: { ink: t:blue }", ""),
        ("state: { ink: t:green }", ""),
        ("state: { ink: 3 }", ""),
        ("state: { nib: fine }", ""),
        ("state: { ink: t:red }, fields: { tint: t:blue }", "fields: { tint: t:blue }"),
    ] {
        let reply = upgraded(&old, &new, steps, &format!("features: [{{ id: q, item: t:quill, {before} }}]"));
        assert_state(&reply, &format!("features: [{{ id: q, item: t:quill, {after} }}]"));
    }
}

#[test]
fn a_changed_type_moves_copies_and_drops_what_it_lacks() {
    let new =
        GUILD.replace("{ id: haggle, type: knack }", "{ id: haggle, type: tool, state: { dues: { type: integer } } }");
    let reply = upgraded(
        GUILD,
        &new,
        "{ op: changeContentType, id: haggle, from: knack, to: tool }",
        "homebrew: { content: [{ id: barter, extends: haggle }] }, inventory: [{ id: f, item: t:file }],
         features: [{ id: h, item: t:haggle, equipped: false, state: { dues: 1, spent: true } }, { id: b, item: homebrew:barter }],
         choices: { gift: [{ option: t:haggle, state: { spent: true } }] }",
    );
    assert_state(
        &reply,
        "homebrew: { content: [{ id: barter, extends: haggle }] }, features: [], choices: { gift: [{ option: t:haggle }] },
         inventory: [{ id: f, item: t:file }, { id: h, item: t:haggle, state: { dues: 1 } }, { id: b, item: homebrew:barter }]",
    );
}

#[test]
fn grants_become_copies_once_and_as_the_old_sheet_had_them() {
    let pack = |grants: &str, more: &str| {
        format!(
            "rules:
  fields: {{ rank: {{ type: integer, input: true, default: 2 }} }}
  contentTypes: {{ hive: {{}}, bee: {{ state: {{ stings: {{ type: integer, default: 0 }} }} }}, comb: {{ carried: true }} }}
content: [{{ id: hive, type: hive, grants: [{grants}] }}, {{ id: wax.comb, type: comb }}, {{ id: queen, type: bee }}, {more}]"
        )
    };
    let old = pack(
        "{ item: wax.comb }, { item: queen, when: rank > 5 }, { item: moth },
         { forEach: \"['drone']\", item: { formula: x }, state: { stings: rank + 1 } }",
        "{ id: drone, type: bee }, { id: moth, type: bee }",
    );
    let reply = upgraded(
        &old,
        &pack("", "{ id: worker, type: bee }"),
        "{ op: renameContent, from: drone, to: worker }, { op: grantsToCopies, type: hive }, { op: grantsToCopies }",
        "features: [{ id: h, item: t:hive, grants: { t:moth: { state: { stings: 1 } } } }, { id: q, item: t:queen }]",
    );
    assert_state(
        &reply,
        "features: [{ id: h, item: t:hive }, { id: worker-1, item: t:worker, state: { stings: 3 } }, { id: q, item: t:queen }],
         inventory: [{ id: wax-comb-1, item: t:wax.comb }]",
    );
    assert_eq!(reply["report"]["errors"], yaml("[{ code: grant-not-copied, data: { entry: h, item: 't:moth' } }]"));
    assert_eq!(reply["report"]["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn the_report_says_whether_each_changed_value_is_shown() {
    let old = "rules: { fields: { a: { type: integer, formula: 1 }, b: { type: integer, formula: 1 } },
        display: { fields: { a: { hidden: true } } } }";
    let new = "rules: { fields: { a: { type: integer, formula: 2 }, c: { type: integer, formula: 1 } },
        display: { fields: { c: { showWhen: a > 5 } } } }";
    let expected = "[{ field: 't:a', before: 1, after: 2, shownBefore: false, shownAfter: true },
        { field: 't:b', before: 1, shownBefore: true }, { field: 't:c', after: 1, shownAfter: false }]";
    assert_eq!(upgraded(old, new, "", "values: {}")["report"]["values"], yaml(expected));
}
