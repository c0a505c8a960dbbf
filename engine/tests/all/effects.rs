//! Stacking, immunity, kept templates and standard copies, on the format's test packs.

use serde_json::json;
use sheaf_test_support::{Player, each, or_skip};

fn holding(pack: &str, features: &[&str], applied: &[&str]) -> Option<Player> {
    let list = |items: &[&str], key: &str| {
        let entries = items.iter().enumerate().map(|(at, item)| format!("{{ id: {key}{at}, {key}: '~:{item}' }}"));
        entries.collect::<Vec<_>>().join(", ")
    };
    Player::of_test_pack(
        pack,
        &format!("{{ features: [{}], applied: [{}] }}", list(features, "item"), list(applied, "source")),
    )
}

#[test]
fn stacking_keys_keep_what_their_policy_says() {
    for (boons, field, value) in [
        (["boons.ring-a", "boons.ring-b"], "stats.might", 13),
        (["boons.curse-a", "boons.curse-b"], "stats.might", 7),
        (["boons.blessing", "boons.blessing"], "stats.might", 11),
        (["boons.ring-a", "boons.blessing"], "stats.might", 13),
        (["boons.cheer", "boons.rally"], "stats.might", 12),
        (["boons.stance-low", "boons.stance-high"], "stats.might", 16),
        (["boons.halve", "boons.aid"], "stats.guard", 7),
        (["boons.halve", "boons.aid"], "stats.guard-up", 8),
        (["boons.halve-up", "boons.aid"], "stats.guard", 8),
    ] {
        assert_eq!(or_skip!(holding("test-effects", &boons, &[])).value(field), value, "{boons:?}");
    }
}

#[test]
fn two_resistances_halve_once() {
    let mut player = or_skip!(holding("test-effects", &["boons.ward-a", "boons.ward-b"], &[]));
    player.apply("[{ type: adjust, field: '~:hp.current', by: -9 }]");
    assert_eq!(player.value("hp.current"), 15, "this pack rounds −4.5 down");
}

#[test]
fn immunity_blocks_an_entry_and_the_earlier_of_two_wins() {
    for (features, applied, speed) in [
        (&["features.steady"][..], &["conditions.slowed"][..], 30),
        (&[], &["conditions.slowed", "conditions.stone"], 25),
        (&[], &["conditions.burning", "conditions.frozen"], 27),
        (&[], &["conditions.frozen", "conditions.burning"], 24),
        (&["features.alert"], &["conditions.dazed"], 30),
    ] {
        let player = or_skip!(holding("test-immunity", features, applied));
        assert_eq!(player.value("speed"), speed, "{applied:?}");
        assert_eq!(each(&player.sheet()["issues"], "code"), json!(["immune"]));
    }
}

#[test]
fn a_kept_template_shapes_a_standard_copy() {
    let player = or_skip!(holding("test-kept-templates", &["features.iron-fists"], &[]));
    let sheet = player.sheet();
    let fist = &sheet["copies"][sheet["standardCopies"][0]["entry"].as_str().unwrap()];
    assert_eq!((&fist["bonus"], &fist["heavy"], &fist["light"]), (&json!(2), &json!(true), &json!(false)));
    assert_eq!([player.value("kept.count"), player.value("heavy.count")], [1, 1]);
}

#[test]
fn a_standard_copy_is_saved_only_while_it_differs() {
    let mut player = or_skip!(holding("test-standard", &[], &[]));
    let standard = player.sheet()["standardCopies"].clone();
    let rope = standard.as_array().unwrap().iter().find(|copy| copy["item"] == "test-standard:gear.rope").unwrap();
    let (rope, equip) = (&rope["entry"], |on| format!("[{{ type: equip, entry: {}, equipped: {on} }}]", rope["entry"]));
    player.apply(&equip(true));
    assert_eq!((player.value("load"), each(&player.character["inventory"], "id")), (json!(2), json!([rope])));
    player.apply(&equip(false));
    assert_eq!(each(&player.character["inventory"], "id"), json!([]));
    assert_eq!(player.refusal(&format!("[{{ type: removeItem, entry: {rope} }}]")), "standard-copy");
}

#[test]
fn a_grant_of_what_a_set_has_already_is_not_in_its_breakdown() {
    let pack = "rules: { tags: [a, b, c], fields: { known: { type: set, of: tag, formula: \"['c', 'a']\" } },
        effects: [{ target: known, op: grant, value: { tag: a } }, { target: known, op: grant, value: { tag: b } }] }";
    let known = Player::under(pack, "{}").field("known");
    assert_eq!((&known["value"], each(&known["breakdown"], "value")), (&json!(["a", "b", "c"]), json!(["b"])));
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let pack =
        "rules: { fields: { n: { type: integer, formula: 2.0 } }, display: { groups: [{ id: g, priority: 1.0 }] } }";
    assert_eq!(Player::under(pack, "{}").value("n"), 2);
}
