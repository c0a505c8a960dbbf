//! The functions that read picks, grants, content and families, in real packs and on real characters.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, call, each, release, yaml};

/// The words in capitals mark where a test adds to the fields, the rules, the school's grants and the school.
const PACK: &str = "
rules:
  tags: [loud, art]
  families: { art: [song, dance] }
  fields:
    rank: { type: integer, input: true, default: 1 }
    fame: { type: integer, formula: rank * 2 }
    'arts.{art}': { type: integer, formula: 3, tags: [art] }
    FIELDS
  contentTypes:
    school: { state: { dues: { type: integer, default: 0 } } }
    knack:
      fields:
        cost: { type: integer, default: 1 }
        mood: { type: string }
        helps: { type: set, of: field, default: [] }
      state: { used: { type: boolean, default: false } }
    lore: { state: { depth: { type: integer, default: 1 } } }
  choices:
    - { id: patron, required: false, from: { type: knack } }
    - { id: motto, required: false, from: { values: [bold, wise] } }
  RULES
content:
  - id: school
    type: school
    choices:
      - { id: knacks, pick: { min: 0, max: 3 }, from: { type: knack } }
      - { id: prize, slots: [1, 2], when: rank > 5, from: { values: [cup, ring] } }
    grants: [{ item: history, state: { depth: 2 } }, { item: secrets, when: rank > 1 } GRANTS]
    ITEM
  - { id: tutor, type: school, grants: [{ item: history, choices: { topic: [{ option: kings }] } }] }
  - { id: hum, type: knack, tags: [loud], fields: { cost: rank + 1, mood: merry, helps: [arts.song] } }
  - { id: drone, type: knack, extends: hum, fields: { mood: grim } }
  - { id: hop, type: knack, choices: [{ id: twin, required: false, from: { type: knack } }] }
  - { id: history, type: lore, choices: [{ id: topic, from: { values: [wars, kings, tides] } }] }
  - { id: secrets, type: lore }
  - { id: echo, type: lore, choices: [{ id: of, from: { values: [wars, kings, tides] } }] }";

const PUPIL: &str = "
choices: { patron: [{ option: '~:drone' }], motto: [{ option: wise }] }
features:
  - id: s
    item: '~:school'
    choices:
      knacks: [{ option: '~:hop', choices: { twin: [{ option: '~:hum', state: { used: true } }] } }]
      prize-2: [{ option: ring }]
      '~:history/topic': [{ option: wars }]
  - { id: u, item: '~:tutor' }";

/// The pack with some text at one of its marks.
fn pack(mark: &str, text: &str) -> String {
    let marks = ["FIELDS", "RULES", "GRANTS", "ITEM"];
    marks.iter().fold(PACK.into(), |pack: String, own| pack.replace(own, if *own == mark { text } else { "" }))
}

fn pupil(mark: &str, text: &str) -> Player {
    Player::under(&pack(mark, text), PUPIL)
}

fn field(of: &str, formula: &str) -> String {
    format!("it: {{ {of}, formula: \"{formula}\" }}")
}

/// The output of a field with this formula.
fn worked_out(of: &str, formula: &str) -> Json {
    pupil("FIELDS", &field(of, formula)).field("it")
}

#[track_caller]
fn assert_holds(conditions: &[&str]) {
    for condition in conditions {
        let field = worked_out("type: boolean", condition);
        assert_eq!(field["value"], true, "{condition}: {field}");
    }
}

/// The data of the formula error that keeps the pack from loading, or null.
fn fault(mark: &str, text: &str) -> Json {
    let reply = call(&json!({ "call": "loadRuleset", "packs": [release("t", &[], &pack(mark, text))] }));
    assert!(reply["ok"] == true || each(&reply["errors"], "code") == json!(["formula-error"]), "{text}: {reply}");
    reply["errors"][0]["data"].clone()
}

#[track_caller]
fn assert_refused(cause: &str, formulas: &[&str]) {
    for formula in formulas {
        assert_eq!(fault("FIELDS", &field("type: boolean", &format!("{formula} == 0")))["cause"], cause, "{formula}");
    }
}

/// Whether a formula may stand in a field, a grant's `when`, a state key's default and an effect's `when`.
fn bound_in(formula: &str) -> [bool; 4] {
    let condition = format!("{formula} == 0");
    let places = [
        ("FIELDS", field("type: boolean", &condition)),
        ("GRANTS", format!(", {{ item: echo, when: \"{condition}\" }}")),
        ("ITEM", format!("state: {{ it: {{ type: boolean, default: \"{condition}\" }} }}")),
        ("ITEM", format!("effects: [{{ target: fame, op: add, value: 1, when: \"{condition}\" }}]")),
    ];
    places.map(|(mark, text)| {
        let fault = fault(mark, &text);
        assert!(fault.is_null() || fault["cause"] == "unknown-function", "{text}: {fault}");
        fault.is_null()
    })
}

#[test]
fn each_function_is_bound_only_where_what_it_reads_is_known() {
    for (formula, places) in [
        ("countPicks(true)", [true, true, false, true]),
        ("countGrants(true)", [true, false, false, true]),
        ("picksOf('knacks')", [false, true, false, true]),
        ("grantedPicksOf('history', 'topic')", [false, true, false, true]),
        ("picksOf('history', 'topic')", [true, false, false, true]),
        ("picksOf('rules', 'motto')", [true, true, false, true]),
        ("itemField('hum', 'cost')", [true, true, false, true]),
        ("itemTags('hum')", [true, true, false, true]),
        ("fieldId('arts.{art}', 'song')", [true; 4]),
    ] {
        assert_eq!(bound_in(formula), places, "{formula}");
    }
}

#[test]
fn content_is_read_by_its_id_as_it_is_merged_at_load() {
    assert_holds(&[
        "itemField('hum', 'cost') == 2 && itemField(@hop, 'cost') == 1",
        "itemField(picksOf('rules', 'patron')[0], 'mood') == 'grim' && itemField('~:drone', 'cost') == 2",
        "itemField('hum', 'helps') == [@arts.song]",
        "itemField('hop', 'mood', 'none') == 'none' && itemField('no' + 'thing', 'cost', 7) == 7",
        "itemTags('drone') == ['loud'] && itemTags('h' + 'op') == []",
    ]);
    for formula in ["itemField('hop', 'mood')", "itemField('no' + 'thing', 'mood')", "itemTags('no' + 'thing')[0]"] {
        assert_eq!(worked_out("type: string", formula)["error"]["code"], "no-such-key", "{formula}");
    }
    assert_refused(
        "unknown-reference",
        &[
            "itemField('nothing', 'cost')",
            "itemField('h' + 'um', 'price')",
            "itemField('school', 'cost')",
            "itemTags('x')",
        ],
    );
    assert_refused("type-mismatch", &["itemField('hum', 'co' + 'st')", "itemField(1, 'cost')", "itemTags(1)"]);
}

#[test]
fn an_owners_picks_are_read_as_saved_whether_or_not_their_choice_applies() {
    let computed = "computed:
      knack: { type: string, formula: \"picksOf('knacks')[0]\" }
      prizes: { type: string, formula: \"string(size(picksOf('prize-1'))) + picksOf('prize-2')[0]\" }";
    assert_eq!(pupil("ITEM", computed).sheet()["copies"]["s"], json!({ "knack": "t:hop", "prizes": "0ring" }));
    for (choice, cause) in [("'motto'", "unknown-reference"), ("'kn' + 'acks'", "type-mismatch")] {
        let text = format!("computed: {{ it: {{ type: integer, formula: \"size(picksOf({choice}))\" }} }}");
        assert_eq!(fault("ITEM", &text)["cause"], cause);
    }
}

#[test]
fn a_rules_action_and_a_follow_ups_action_read_the_rules_picks() {
    let rules = "actions:
    - { id: muse, available: \"'wise' in picksOf('motto')\", steps: [{ id: end, kind: outcome, result: \"picksOf('motto')[0]\" }] }
    - { id: dare, available: \"'bold' in picksOf('motto')\", steps: [{ id: end, kind: outcome, result: \"'done'\" }] }
  followUps: [{ id: muse, while: true, action: muse }, { id: dare, while: true, action: dare }]";
    let pupil = pupil("RULES", rules);
    let sheet = pupil.sheet();
    assert_eq!(each(&sheet["actions"], "action"), json!(["t:muse"]));
    assert_eq!(each(&sheet["offers"], "followUp"), json!(["t:muse"]));
    assert_eq!(pupil.act("'~:muse'", "")["outcome"]["result"], "wise");
}

#[test]
fn other_contents_picks_are_read_on_every_activation_with_their_presets() {
    assert_holds(&[
        "picksOf('history', 'topic') == ['wars', 'kings']",
        "picksOf('~:hop', 'twin') == [@hum] && picksOf('echo', 'of') == []",
        "picksOf('school', 'prize-2') == ['ring']",
        "picksOf('rules', 'motto') == ['wise'] && picksOf('~:rules', 'patron') == [@drone]",
    ]);
    assert_refused(
        "unknown-reference",
        &[
            "picksOf('nothing', 'topic')",
            "picksOf('history', 'of')",
            "picksOf('rules', 'of')",
            "picksOf('u:rules', 'motto')",
        ],
    );
    assert_refused("type-mismatch", &["picksOf('his' + 'tory', 'topic')"]);
}

#[test]
fn a_grant_presets_its_pick_from_another_grants() {
    let echo =
        ", { item: echo, choices: { of: [{ option: { formula: \"grantedPicksOf('history', 'topic')[0]\" } }] } }";
    let sheet = pupil("GRANTS", echo).sheet();
    let choice = sheet["choices"].as_array().unwrap().iter().find(|choice| choice["id"] == "of").unwrap();
    assert_eq!((&choice["picks"], &choice["preset"]), (&json!(["wars"]), &json!(true)));
    for arguments in ["'rules', 'motto'", "'history', 'of'", "'nothing', 'of'"] {
        let grant = format!(", {{ item: echo, when: \"size(grantedPicksOf({arguments})) > 0\" }}");
        assert_eq!(fault("GRANTS", &grant)["cause"], "unknown-reference", "{arguments}");
    }
}

#[test]
fn a_query_that_reads_picks_follows_the_character() {
    let mut pupil = Player::under(
        &pack("", "").replace(
            "{ id: patron, required: false, from: { type: knack } }",
            "{ id: patron, from: { type: knack, where: \"('loud' in itemTags(item.id)) == ('wise' in picksOf('motto'))\" } }",
        ),
        "choices: { motto: [{ option: wise }] }",
    );
    let eligible = |pupil: &Player| {
        let mut options = pupil.call("listOptions", yaml("choice: { choice: [patron] }"))["options"].clone();
        options.as_array_mut().unwrap().retain(|option| option["eligible"] == true);
        each(&options, "option")
    };
    assert_eq!(eligible(&pupil), json!(["t:hum", "t:drone"]));
    pupil.apply("[{ type: unchoose, path: { choice: [motto] } }]");
    assert_eq!(eligible(&pupil), json!(["t:hop"]));
}

#[test]
fn saved_picks_of_content_are_counted_at_any_depth_with_their_state() {
    assert_holds(&[
        "countPicks(true) == 3",
        "countPicks(pick.state.used) == 1 && countPicks(pick.item == @hum && pick.state.used) == 1",
        "countPicks(pick.type == 'knack' && 'loud' in pick.tags && pick.fields.cost == 2) == 2",
    ]);
    assert_refused("unknown-name", &["countPicks(pick.id == '')", "pick.item"]);
    assert_refused("type-mismatch", &["countPicks(1)"]);
}

#[test]
fn active_grants_are_counted_with_the_state_that_they_give() {
    assert_holds(&[
        "countGrants(true) == 2 && countGrants(grant.item == @history && grant.type == 'lore') == 2",
        "countGrants(grant.state.depth == 2) == 1 && countGrants(grant.state.depth == 1) == 1",
    ]);
    let mut pupil = pupil("FIELDS", &field("type: integer", "countGrants(grant.state.depth == 1)"));
    pupil.apply("[{ type: set, field: '~:rank', value: 2 }]");
    assert_eq!(pupil.value("it"), 2);
    pupil.apply("[{ type: setState, entry: s, grant: '~:history', key: depth, value: 1 }]");
    assert_eq!(pupil.value("it"), 3);
}

#[test]
fn only_picks_and_grants_are_counted_inside_another_aggregate() {
    assert_holds(&[
        "sumFields(countPicks(f.id in pick.fields.helps) * f.value, 'art' in f.tags) == 6",
        "sumCopies(countGrants(copy.id == 's' && grant.type == 'lore')) == 2",
        "mapList([@hum, @school], countPicks(pick.item == x) * 10 + i) == [10, 1]",
    ]);
    assert_refused(
        "unknown-function",
        &["countPicks(countGrants(true) > 0)", "countPicks(countCopies(true) > 0)", "sumCopies(countList([1], true))"],
    );
}

#[test]
fn a_list_function_knows_each_position_and_a_skipped_null_keeps_its_place() {
    assert_holds(&[
        "mapList(['a', null, 'c'], i) == [0, 2] && sumList([5, 6, 7], x * i, i > 1) == 14",
        "sortList(['a', 'b', 'c'], -i) == ['c', 'b', 'a']",
        "mapList(filterList([4, 5, 6], i != 0), x + i) == [5, 7]",
    ]);
    assert_refused("unknown-name", &["i", "sumCopies(i)"]);
}

#[test]
fn a_field_under_the_name_of_a_newer_root_can_still_be_read() {
    let fields = "run.pace: { type: integer, formula: 4 }
    i.q: { type: integer, formula: 100 }
    it: { type: integer, formula: 'sumList([1, 1], run.pace + i.q + i)' }";
    assert_eq!(pupil("FIELDS", fields).value("it"), 209);
}

#[test]
fn a_field_id_reaches_a_derived_field_that_an_add_on_declared_for_its_key() {
    let core = release(
        "t",
        &[],
        "
rules:
  families: { art: [song] }
  fields:
    'arts.{art}': { type: integer, formula: 1 }
    'talents.{art}': { type: integer, input: true }
  choices:
    - id: art
      from: { values: { formula: \"keysOf('art')\" } }
      effects: [{ target: { formula: \"fieldId('arts.{art}', pick.value)\" }, op: add, value: 2 }]
  effects: [{ target: { formula: \"fieldOf('talents.{art}', picksOf('art')[0]) > 0 ? @arts.song : ''\" }, op: add, value: 5 }]",
    );
    let add_on = release(
        "more",
        &["t"],
        "rules:
  families: { 't:art': [mime] }
  fields: { arts.mime: { type: integer, formula: 10 }, talents.mime: { type: integer, input: true, default: 1 } }",
    );
    let sheet = Player::with_packs(vec![core, add_on], "choices: { art: [{ option: mime }] }").sheet();
    assert_eq!(sheet["errors"], json!([]));
    assert_eq!([&sheet["values"]["more:arts.mime"]["value"], &sheet["values"]["t:arts.song"]["value"]], [12, 6]);
    assert_refused("unknown-name", &["fieldId('skills.{art}', 'song')", "fieldId('arts.{craft}', 'song')"]);
    assert_refused("wrong-arity", &["fieldId('arts.{art}', 'song', 'dance')"]);
}

#[test]
fn a_formula_error_carries_what_its_message_names() {
    let detail = |formula| fault("FIELDS", &field("type: integer", formula))["detail"].clone();
    assert_eq!(detail("arts.juggling"), json!({ "name": "arts.juggling" }));
    assert_eq!(detail("@juggling"), json!({ "name": "juggling" }));
    assert_eq!(detail("juggle(1)"), json!({ "function": "juggle" }));
    for (of, function) in [("type: integer", "fieldOf"), ("type: string", "fieldId")] {
        let error = &worked_out(of, &format!("{function}('arts.{{art}}', 'mime')"))["error"];
        assert_eq!(error["code"], "no-such-key");
        assert_eq!([&error["data"]["key"], &error["data"]["family"]], ["mime", "art"]);
    }
}

#[test]
fn a_follow_up_keeps_an_id_literal_only_where_every_pack_reads_it_alike() {
    let add_on = release(
        "more",
        &["t"],
        "
rules:
  followUps:
    - { id: forget, while: true, changes: [{ type: removeEffect, applied: { where: 'item.id in [@hum, @hush]' } }] }
content: [{ id: hush, type: knack }]",
    );
    let applied = "applied: [{ id: a, source: t:hum }, { id: b, source: more:hush }, { id: c, source: t:hop }]";
    let mut pupil = Player::with_packs(vec![release("t", &[], &pack("", "")), add_on], applied);
    let changes = pupil.sheet()["offers"][0]["changes"].clone();
    assert_eq!(changes[0]["applied"]["where"], "item.id in [@hum, 'more:hush']");
    pupil.apply_json(changes);
    assert_eq!(each(&pupil.character["applied"], "id"), json!(["c"]));
}
