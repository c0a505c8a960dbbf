//! What loading refuses in actions and in the effects on them.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_engine::schema::{Document, outline};
use sheaf_test_support::{call, release, yaml};

/// Each error as its code, then its reason or its cause, then the parameter, role or step that it names.
fn faults_of(packs: Vec<Json>) -> Vec<String> {
    let reply = call(&json!({ "call": "loadRuleset", "packs": packs }));
    let words = |error: &Json| {
        let particulars = ["reason", "cause", "param", "role", "step"].map(|key| &error["data"][key]);
        [&error["code"]].into_iter().chain(particulars).filter_map(Json::as_str).collect::<Vec<_>>().join(" ")
    };
    reply["errors"].as_array().into_iter().flatten().map(words).collect()
}

/// `END` stands for an action's steps.
fn faults(pack: &str) -> Vec<String> {
    faults_of(vec![release("t", &[], &pack.replace("END", "steps: [{ id: end, kind: outcome }]"))])
}

fn adding(target: &str, params: &str) -> String {
    format!("{{ target: {{ actions: {target} }}, op: params, value: {{ {params} }} }}")
}

const FLAG: &str = "mode: { type: boolean, default: false }";
const COUNT: &str = "mode: { type: integer, default: 0 }";

#[test]
fn an_added_parameter_is_optional_new_and_declared_one_way() {
    for (effects, expected) in [
        (vec![adding("[cast]", "mode: { type: boolean }")], Some("required mode")),
        (vec![adding("[cast]", "mode: { type: integer, formula: 1 }")], None),
        (vec![adding("[cast]", "rank: { type: integer, default: 0 }")], Some("declared rank")),
        (vec![adding("[rest]", "rank: { type: integer, default: 0 }")], None),
        (vec![adding("[cast]", "rank: { max: 3 }"), adding("[cast]", "rank: { max: 2 }")], None),
        (vec![adding("[cast]", "mode: { max: 3 }"), adding("[cast]", COUNT)], None),
        (vec![adding("[cast]", "rung: { max: 3 }")], Some("undeclared rung")),
        (vec![adding("[cast]", FLAG), adding("[cast]", FLAG)], None),
        (vec![adding("[rest]", FLAG), adding("[rest.long]", COUNT)], Some("conflict mode")),
        (vec![adding("[cast]", FLAG), adding("[loud]", COUNT)], Some("conflict mode")),
        (vec![adding("[cast]", FLAG), adding("[rest]", COUNT)], None),
    ] {
        let action = "{ id: cast, tags: [cast, loud], params: { rank: { type: integer } }, END }";
        let pack = format!(
            "rules: {{ tags: [cast, loud, rest.long], actions: [{action}], effects: [{}] }}",
            effects.join(", ")
        );
        assert_eq!(
            faults(&pack),
            Vec::from_iter(expected.map(|rest| format!("invalid-added-param {rest}"))),
            "{effects:?}"
        );
    }
}

#[test]
fn two_items_own_parameters_conflict_only_where_one_run_takes_both() {
    let own = |params| adding("[cast], from: self", params);
    let with_second = |second: &str, more: &str| {
        let types = "{ spell: { actions: [{ id: cast, tags: [cast], END }] }, book: {} }";
        let content = format!("{{ id: one, type: spell, effects: [{}] }}, {{ id: two, {second} }}, {more}", own(FLAG));
        faults(&format!("{{ rules: {{ tags: [cast], contentTypes: {types} }}, content: [{content}] }}"))
    };
    let spell = format!("type: spell, effects: [{}]", own(COUNT));
    let names_both = "grants: [{ item: one }], choices: [{ id: more, from: { items: [two] } }]";
    assert_eq!(with_second(&spell, ""), [""; 0]);
    assert_eq!(with_second(&spell, &format!("{{ id: holder, type: book, {names_both} }}")), [""; 0]);
    for found in [
        with_second(&spell, &format!("{{ id: holder, type: spell, {names_both} }}")),
        with_second(&format!("{spell}, grants: [{{ item: one }}]"), ""),
        with_second(&format!("type: spell, effects: [{}]", adding("[cast]", COUNT)), ""),
        with_second(&format!("type: template, appliesTo: {{ type: spell }}, effects: [{}]", own(COUNT)), ""),
    ] {
        assert_eq!(found, ["invalid-added-param conflict mode"]);
    }
}

#[test]
fn added_parameters_conflict_between_add_ons_and_never_between_games() {
    let adds = |params| format!("rules: {{ tags: [cast], effects: [{}] }}", adding("[cast]", params));
    let core = || release("core", &[], "rules: { tags: [cast] }");
    let add_ons = vec![core(), release("one", &["core"], &adds(FLAG)), release("two", &["core"], &adds(COUNT))];
    assert_eq!(faults_of(add_ons), ["invalid-added-param conflict mode"]);
    let games = vec![
        release("one", &[], &adds(FLAG)),
        release("two", &[], &adds(COUNT)),
        release("mix", &["one", "two"], "{}"),
    ];
    assert_eq!(faults_of(games), [""; 0]);
}

#[test]
fn a_derived_parameter_reads_only_the_derived_ones_before_it() {
    let first = "first: { type: integer, formula: params.given }";
    let second = "second: { type: integer, formula: params.first }";
    let given = "given: { type: integer, default: 1 }";
    for (params, expected) in
        [([first, second, given], &[][..]), ([second, first, given], &["formula-error unknown-name"])]
    {
        let params = params.join(", ");
        assert_eq!(faults(&format!("rules: {{ actions: [{{ id: do, params: {{ {params} }}, END }}] }}")), expected);
        assert_eq!(faults(&format!("rules: {{ tags: [cast], effects: [{}] }}", adding("[cast]", &params))), expected);
    }
}

#[test]
fn a_clock_action_needs_nobodys_help() {
    let pack = "
rules:
  contentTypes: { toy: { actions: [{ id: wind, clock: turn-boundary, END }] } }
  actions:
    - { id: fine, clock: turn-boundary, params: { ended: { type: string, optional: true } }, END }
    - { id: hidden, clock: turn-boundary, listed: false, END }
    - id: needy
      clock: turn-boundary
      params: { started: { type: integer, default: 0 }, by: { type: integer } }
      participants: { aide: { min: 1 } }
      steps:
        - { id: pass, kind: action, each: aide, as: participant, use: fine }
        - { id: run, kind: action, use: ask }
    - { id: ask, steps: [{ id: which, kind: choice, options: [{ id: one }] }, { id: loop, kind: action, use: ask }] }";
    let expected =
        ["", "", " started", " by", " aide", " pass", " which"].map(|cause| format!("invalid-clock-action{cause}"));
    assert_eq!(faults(pack), expected);
}

#[test]
fn effects_on_actions_are_checked_against_what_the_rules_declare() {
    let then = "changes: [{ type: adjust, field: grit, by: 1 }]";
    for (effect, expected) in [
        ("{ steps: [hit] }, op: changes, value: { flags: { harm: 1 } }", None),
        ("{ steps: [hit] }, op: changes, value: { flags: { hurt: 1 } }", Some("formula-error unknown-name")),
        ("{ steps: [hit] }, op: changes, value: { flags: { harm: true } }", Some("formula-error type-mismatch")),
        ("{ steps: [hit] }, op: action, value: { id: more, use: nothing }", Some("unknown-reference")),
        ("{ rolls: [hit], parts: [hit] }, op: tag, value: [sharp]", Some("unknown-tag")),
        ("{ rolls: [hit], parts: [hit] }, op: set, value: grit / 2", None),
        ("{ rolls: [hit] }, op: add, value: participant.guard.left", None),
        ("{ rolls: [hit] }, op: add, value: 'participants.foe[0].grit'", Some("formula-error unknown-name")),
        (&format!("{{ rolls: [hit] }}, op: add, value: 1, then: {{ {then} }}"), Some("then-without-copy")),
        (&format!("{{ rolls: [hit] }}, op: add, value: 1, then: {{ to: target, {then} }}"), None),
        (&format!("{{ incoming: {{}} }}, op: add, value: 1, then: {{ to: target, {then} }}"), Some("invalid-shape")),
    ] {
        let pack = format!(
            "
rules:
  tags: [hit]
  fields: {{ grit: {{ type: integer, input: true }} }}
  effects: [{{ target: {effect} }}]
  actions:
    - id: hit
      participants: {{ foe: {{ fields: {{ guard.left: {{ type: integer }} }} }} }}
      steps:
        - {{ id: set, kind: branch, cases: [{{ when: true, flags: {{ harm: 2 }} }}] }}
        - {{ id: deal, kind: changes, tags: [hit] }}"
        );
        assert_eq!(faults(&pack), Vec::from_iter(expected), "{effect}");
    }
}

#[test]
fn only_effects_that_act_in_a_run_read_computed_values() {
    let pack = |target: &str| {
        let rules = "{ tags: [hit], fields: { grit: { type: integer, input: true } }, contentTypes: { toy: { computed: { fun: { type: integer, formula: grit } } } } }";
        format!(
            "{{ rules: {rules}, content: [{{ id: top, type: toy, effects: [{{ target: {target}, op: add, value: self.fun }}] }}] }}"
        )
    };
    assert_eq!(faults(&pack("{ rolls: [hit] }")), [""; 0]);
    assert_eq!(faults(&pack("{ incoming: {} }")), [""; 0]);
    assert_eq!(faults(&pack("grit")), ["formula-error unknown-name"]);
}

#[test]
fn a_query_reads_only_the_keys_that_its_entries_can_have() {
    for (to, query, key, is_known) in [
        ("self", "applied", "appliedBy", true),
        ("self", "applied", "rounds", true),
        ("target", "applied", "depth", true),
        ("target", "applied", "source", false),
        ("self", "applied", "quantity", false),
        ("{ link: crew }", "applied", "theirs", true),
        ("self", "picks", "depth", true),
        ("self", "picks", "appliedBy", false),
        ("self", "grants", "rounds", true),
        ("self", "grants", "id", false),
    ] {
        let change = format!("{{ type: setState, {query}: {{ where: has(self.{key}) }}, key: rounds, value: 0 }}");
        let pack = format!(
            "
rules:
  links: {{ crew: {{ fields: {{}} }} }}
  contentTypes: {{ hex: {{ state: {{ rounds: {{ type: integer }} }} }} }}
  actions: [{{ id: lift, steps: [{{ id: lift, kind: changes, to: {to}, changes: [{change}] }}] }}]
content: [{{ id: mire, type: hex, state: {{ depth: {{ type: integer }} }} }}]"
        );
        let expected: &[&str] = if is_known { &[] } else { &["formula-error unknown-name"] };
        assert_eq!(faults(&pack), expected, "{change}");
    }
}

#[test]
fn only_a_step_that_holds_changes_can_be_released() {
    for (hold, expected) in [(true, &[][..]), (false, &["unknown-reference"])] {
        let steps = format!(
            "{{ id: run, kind: action, use: inner, hold: {hold} }}, {{ id: pass, kind: changes, release: {{ steps: [run] }} }}"
        );
        let pack = format!("rules: {{ actions: [{{ id: inner, END }}, {{ id: outer, steps: [{steps}] }}] }}");
        assert_eq!(faults(&pack), expected);
    }
}

#[test]
fn a_role_that_the_action_lacks_is_reported_with_its_step() {
    for (step, expected) in [
        ("kind: changes, to: foe, changes: [{ type: finishCreation }]", "unknown-role foe send"),
        ("kind: choice, options: [{ id: one, to: foe }]", "unknown-role foe send"),
        ("kind: action, use: do, each: foe", "unknown-role foe send"),
        ("kind: action, use: do, as: participant", "unknown-role send"),
    ] {
        assert_eq!(
            faults(&format!("rules: {{ actions: [{{ id: do, steps: [{{ id: send, {step} }}] }}] }}")),
            [expected]
        );
    }
}

#[test]
fn the_outline_takes_an_open_parameter_and_refuses_a_held_handoff() {
    let places = |action: &str| -> Vec<String> {
        let rules = yaml(&format!("actions: [{{ id: do, {action} }}]"));
        outline(Document::Rules, &rules).faults.into_iter().map(|fault| fault.at).collect()
    };
    let open = "params: { way: { type: enum, values: [up], open: true } }, steps: [{ id: end, kind: outcome, result: params.way }]";
    assert_eq!(places(open), [""; 0]);
    let held = "steps: [{ id: pass, kind: action, use: do, each: foe, as: participant, hold: true }]";
    assert_eq!(places(held), ["/actions/0/steps/0/hold"]);
}

#[test]
fn misshapen_steps_and_roles_are_refused() {
    let group = |id: &str, inner: &str| {
        format!("{{ id: {id}, kind: group, repeat: {{ while: true, max: 2 }}, steps: [{inner}] }}")
    };
    for (action, expected) in [
        (format!("steps: [{}]", group("outer", &group("inner", "{ id: end, kind: outcome }"))), "invalid-shape inner"),
        (
            "steps: [{ id: pick, kind: choice, options: { values: { formula: '[true]' } } }]".into(),
            "formula-error type-mismatch",
        ),
        ("participants: { applied: {} }, END".into(), "invalid-applied-change applied"),
    ] {
        assert_eq!(faults(&format!("rules: {{ actions: [{{ id: do, {action} }}] }}")), [expected]);
    }
}
