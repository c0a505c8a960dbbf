//! The `warden` fixture's characters, held to what their files' comments list.

use serde_json::json;
use sheaf_engine::Json;
use sheaf_test_support::{Player, Schemas, each, or_skip};

const NUMBERS: [&str; 9] = [
    "vigor.current",
    "vigor.max",
    "resolve.current",
    "resolve.max",
    "luck",
    "guard",
    "pace",
    "traits.might",
    "traits.wits",
];

fn warden(name: &str) -> Player {
    Player::of_fixture(&format!("warden-{name}"))
}

/// The position and the listing of some content among a sheet's activations.
fn activation(sheet: &Json, item: &str) -> (usize, Json) {
    let activations = sheet["activations"].as_array().unwrap().iter().cloned();
    activations.enumerate().find(|(_, own)| own["item"] == format!("warden:{item}")).unwrap()
}

fn computed(sheet: &Json, item: &str) -> Json {
    let (position, _) = activation(sheet, item);
    let all = sheet["activationValues"].as_array().unwrap();
    all.iter().find(|own| own["activation"] == position).unwrap()["values"].clone()
}

#[test]
fn each_warden_is_finished_and_has_the_numbers_listed() {
    for (name, numbers) in [
        ("sentinel", [6, 14, 3, 4, 1, 7, 5, 2, 1]),
        ("tracker", [12, 12, 4, 4, 0, 7, 5, 1, 3]),
        ("outlaw", [20, 20, 1, 4, 0, 7, 5, 1, 2]),
    ] {
        let player = warden(name);
        assert_eq!(NUMBERS.map(|field| player.value(field)), numbers, "{name}");
        let sheet = player.sheet();
        for output in ["errors", "issues", "pending"] {
            assert_eq!(sheet[output], json!([]), "{output} of {name}");
        }
    }
}

#[test]
fn the_wardens_and_their_sheets_fit_the_schemas() {
    let mut schemas = or_skip!(Schemas::load());
    for player in ["sentinel", "tracker", "outlaw"].map(warden) {
        schemas.check("character.schema.json", &player.character);
        schemas.check_reply("computeSheet", &player.sheet());
    }
}

#[test]
fn the_sentinels_gifts_have_their_numbers_and_one_waits_for_a_shield() {
    let mut sentinel = warden("sentinel");
    let sheet = sentinel.sheet();
    assert_eq!(computed(&sheet, "gifts.second-wind"), json!({ "healing": 5 }));
    assert_eq!(computed(&sheet, "gifts.stunning-blow"), json!({ "difficulty": 9 }));
    assert_eq!(activation(&sheet, "gifts.shield-wall").1["unavailable"], true);
    sentinel.apply("[{ type: equip, entry: shield, equipped: true }]");
    assert_eq!(activation(&sentinel.sheet(), "gifts.shield-wall").1.get("unavailable"), None);
    assert_eq!(sentinel.value("guard"), 8);
}

#[test]
fn the_sentinels_legend_wakes_with_renown_and_her_sword_goes_only_with_its_pick() {
    let mut sentinel = warden("sentinel");
    assert_eq!(each(&sentinel.sheet()["choices"], "inactive"), json!([null, null, true]));
    sentinel.apply("[{ type: set, field: '~:renown', value: 3 }]");
    assert_eq!(sentinel.value("guard"), 8);
    assert_eq!(sentinel.refusal("[{ type: removeItem, entry: warden-weapons-sword_pick }]"), "picked-copy");
    sentinel.apply("[{ type: unchoose, path: { choice: [calling, '~:callings.sentinel', weapon] } }]");
    assert_eq!(each(&sentinel.character["inventory"], "id"), json!(["shield", "ring"]));
}

#[test]
fn the_sentinels_ring_has_fields_of_its_own_and_helps_one_trait() {
    let sentinel = warden("sentinel");
    let ring = sentinel.yaml("{ trait: '~:traits.wits', boost: 2, metal: iron, owners: [Aldo, Berit] }");
    assert_eq!(each(&sentinel.sheet()["templated"], "fields"), json!([ring]));
    let total = |of: &str| {
        sentinel.act("'~:test'", &format!("params: {{ trait: traits.{of} }}, faces: [4, 4]"))["log"][0]["total"].clone()
    };
    assert_eq!([total("wits"), total("might")], [11, 10]);
}

#[test]
fn the_sentinels_banner_guards_the_tracker_and_blocks_her_fright() {
    let sentinel = warden("sentinel");
    let banner = "[{ source: '~:gifts.banner', aura: rally, size: 4, affects: allies }]";
    assert_eq!(sentinel.sheet()["auras"], sentinel.yaml(banner));
    let mut tracker = warden("tracker");
    tracker.apply("[{ type: applyEffect, source: '~:gifts.banner', aura: rally, appliedBy: warden-brann }]");
    let view = json!({ "id": "warden-brann", "values": { "warden:traits.might": sentinel.value("traits.might") } });
    let sheet = tracker.call("computeSheet", json!({ "appliers": [view] }));
    assert_eq!(sheet["values"]["warden:guard"]["value"], 9);
    assert_eq!(each(&sheet["issues"], "code"), json!(["immune"]));
}

#[test]
fn the_tracker_takes_one_stance_for_both_ranges() {
    let tracker = warden("tracker");
    assert_eq!([tracker.value("bonus.near"), tracker.value("bonus.far")], [2, 1]);
    let stances = &tracker.sheet()["competing"][0];
    assert_eq!(each(&each(&stances["options"], "source"), "entry"), json!(["bear", "hawk"]));
    assert_eq!(stances["recommended"], stances["options"][0]["id"]);
    let hawk = tracker.call("computeSheet", json!({ "competing": [stances["options"][1]["id"]] }));
    assert_eq!(["near", "far"].map(|range| hawk["values"][format!("warden:bonus.{range}")]["value"].clone()), [0, 2]);
}

#[test]
fn the_trackers_strike_burns_up_to_three_embers_and_rolls_the_bow_twice() {
    let strike = |embers: i32| {
        let input = format!("params: {{ embers: {embers} }}, faces: [6, 6, 1, 1, 4, 3]");
        warden("tracker").act("'~:strike', entry: warden-weapons-bow_pick", &input)
    };
    let log = &strike(3)["log"];
    assert_eq!(each(log, "total"), json!([12 + 3 - 2, 7 + 1 + 6]));
    assert_eq!(each(&log[1]["rolls"], "kept"), json!([false, true]));
    assert_eq!(strike(4)["errors"][0]["code"], "out-of-range");
}

#[test]
fn the_trackers_hearthfire_has_the_reach_of_the_sign_that_kindled_it() {
    for (sign, reach) in [("spark", 1), ("flame", 3), ("beacon", 6)] {
        let mut tracker = warden("tracker");
        assert_eq!(tracker.sheet()["auras"], json!([]));
        tracker.perform("'~:kindle', entry: hearthfire", &format!("answers: [{{ option: {sign} }}]"));
        assert_eq!(each(&tracker.sheet()["auras"], "size"), json!([reach]));
    }
}

#[test]
fn the_outlaw_pricks_whoever_cuts_him_bleeds_and_is_heartened_once() {
    let mut outlaw = warden("outlaw");
    let cut = outlaw.apply("[{ type: adjust, field: '~:vigor.current', by: -4, tags: [damage.blade], from: ansa }]");
    let prick = &cut["followUps"][0];
    assert_eq!((&prick["character"], &prick["changes"][0]["by"]), (&json!("ansa"), &json!(-1)));
    outlaw.perform("'~:turn-boundary'", "params: { ended: ansa, started: warden-corvin }");
    assert_eq!(outlaw.value("vigor.current"), 16);
    outlaw.perform("'~:turn-boundary'", "params: { ended: warden-corvin, started: ansa }");
    assert_eq!(outlaw.value("vigor.current"), 15);
    for total in [11, 10] {
        let test = outlaw.perform("'~:test'", "params: { trait: traits.wits }, faces: [4, 4]");
        assert_eq!(test["log"][0]["total"], total);
    }
}
