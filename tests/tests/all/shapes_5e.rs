//! Wild Shape, Polymorph and their kin in 5E.

use serde_json::json;

use crate::creatures::Creature;

/// A dwarf with 30 of 32 hit points from hit dice, in scale mail (AC 14) and with a club.
fn druid(level: i64, spells: &[&str]) -> Creature {
    let mut druid = Creature::of_class("druid", level, "hp.current: 30, abilities.con.base: 8", &["club"], spells);
    druid.apply(
        "{ type: addItem, entry: { id: race, item: '~:races.dwarf' } },
        { type: addItem, entry: { id: mail, item: '~:armor.scale-mail', equipped: true } }",
    );
    druid
}

fn bear(level: i64, spells: &[&str]) -> Creature {
    let mut druid = druid(level, spells);
    druid.act("wild-shape", "options: [monsters.brown-bear]");
    druid
}

#[track_caller]
fn assert_values<const N: usize>(creature: &Creature, wanted: [(&str, i64); N]) {
    assert_eq!(wanted.map(|(field, _)| (field, creature.value(field))), wanted.map(|(field, own)| (field, json!(own))));
}

#[track_caller]
fn assert_own_form(druid: &Creature, hit_points: i64) {
    assert_values(druid, [("hp.current", hit_points), ("hp.max", 32), ("combat.ac", 14), ("combat.speed", 25)]);
    assert!(druid.find("weapon-attack").is_some() && druid.find("monster-attack").is_none());
    assert!(druid.sheet.character().entry("shape").is_none());
    assert_eq!(druid.value("wildShape.active"), false);
}

/// The local IDs of the creatures that an action asks about.
fn offered(creature: &Creature, action: &str) -> Vec<String> {
    let request = json!({
        "call": "startAction",
        "character": creature.sheet.character(),
        "action": creature.find(action).unwrap(),
    });
    let reply = sheaf_tests::call(&request);
    let options = reply["needs"]["options"].as_array().unwrap_or_else(|| panic!("{reply}"));
    options.iter().map(|id| id.as_str().unwrap().replace("5e-srd-5.1:monsters.", "")).collect()
}

#[test]
fn wild_shape_offers_the_beasts_within_the_druids_limits() {
    let beasts = ["wolf", "black-bear", "crocodile", "bat", "brown-bear", "polar-bear", "goblin"];
    for (level, allowed) in [(2, 1), (4, 3), (8, 5)] {
        let mut known = offered(&druid(level, &[]), "wild-shape");
        known.retain(|id| beasts.contains(&id.as_str()));
        let mut wanted = beasts[..allowed].to_vec();
        known.sort();
        wanted.sort();
        assert_eq!(known, wanted, "level {level}");
    }
}

#[test]
fn a_druid_has_the_beasts_body_and_attacks_and_their_own_mind() {
    let mut druid = bear(8, &[]);
    assert_values(&druid, [("hp.current", 34), ("hp.max", 34), ("combat.ac", 11), ("senses.darkvision", 0)]);
    assert_values(&druid, [("abilities.str.score", 19), ("abilities.con.score", 16), ("abilities.int.score", 10)]);
    assert_values(&druid, [("combat.speed", 40), ("combat.climbSpeed", 30), ("skills.perception", 3)]);
    assert_eq!([druid.value("creature.size"), druid.value("creature.type")], ["large", "beast"]);
    assert_eq!(druid.find("weapon-attack"), None);
    assert_eq!(druid.act("monster-attack of claws", "faces: [10, 3, 4]").totals, [15, 11]);
    druid.act("revert", "");
    assert_own_form(&druid, 30);

    druid.act("wild-shape", "options: [monsters.panther]");
    assert_values(&druid, [("skills.stealth", 6), ("skills.perception", 4), ("hp.current", 13)]);
    assert_eq!(druid.find("wild-shape"), None);
}

#[test]
fn damage_and_healing_go_to_the_form_and_the_excess_carries_over() {
    let mut druid = bear(8, &[]);
    druid.set("hp.temp", 4);
    druid.damage(14);
    assert_values(&druid, [("hp.current", 24), ("shape.keptHp", 30)]);
    druid.act("heal", "params: { amount: 50 }");
    assert_values(&druid, [("hp.current", 34), ("shape.keptHp", 30)]);
    druid.damage(40);
    assert_own_form(&druid, 24);

    for (damage, left, state) in [(34, 30, "conscious"), (95, 0, "dying"), (96, 0, "dead")] {
        let mut druid = bear(8, &[]);
        druid.damage(damage);
        assert_eq!([druid.value("hp.current"), druid.value("life.state")], [json!(left), json!(state)], "{damage}");
        assert_eq!(druid.value("shape.held"), false);
    }
}

#[test]
fn damage_from_elsewhere_ends_the_form_and_healing_does_not_bring_it_back() {
    let mut druid = bear(8, &[]);
    druid.adjust(-40);
    assert_values(&druid, [("hp.current", 24), ("hp.max", 32), ("abilities.str.score", 10)]);
    assert_eq!(druid.offers(), ["shape-ended"]);
    druid.adjust(20);
    assert_values(&druid, [("hp.current", 32), ("abilities.str.score", 10)]);
    druid.accept("shape-ended", &[]);
    assert_own_form(&druid, 32);
}

#[test]
fn power_word_kill_goes_by_the_forms_hit_points_and_kills_outright() {
    let mut druid = bear(8, &[]);
    let mut wizard = Creature::of_class("wizard", 17, "", &[], &["power-word-kill", "revivify"]);
    wizard.act_on(&mut [&mut druid], "cast-spell of power-word-kill", "");
    assert_eq!(druid.value("life.state"), "dead");
    wizard.act_on(&mut [&mut druid], "cast-spell of revivify", "");
    druid.accept("shape-ended", &[]);
    assert_own_form(&druid, 1);
}

#[test]
fn a_beast_casts_only_what_beast_spells_allow() {
    for (level, results) in [(8, ["shaped"; 3]), (18, ["cast", "shaped", "shaped"]), (20, ["cast", "cast", "shaped"])] {
        let spells = ["fog-cloud", "longstrider", "stoneskin"];
        let mut druid = bear(level, &spells);
        assert_eq!(spells.map(|spell| druid.act(&format!("cast-spell of {spell}"), "").result), results, "{level}");
    }
}

#[test]
fn a_rest_or_unconsciousness_ends_wild_shape() {
    let mut druid = bear(8, &[]);
    druid.act("short-rest", "");
    assert_values(&druid, [("hp.current", 34)]);
    druid.act("wild-shape", "options: [monsters.wolf]");
    assert_values(&druid, [("hp.current", 11), ("shape.keptHp", 30)]);
    druid.act("long-rest", "");
    assert_own_form(&druid, 32);

    druid.act("wild-shape", "options: [monsters.wolf]");
    druid.affect("conditions.unconscious");
    druid.accept("shape-ended", &[]);
    assert_values(&druid, [("hp.current", 32), ("combat.ac", 14)]);
}

#[test]
fn a_druid_saved_in_wild_shape_is_asked_for_the_beast_and_pays_nothing() {
    let mut druid = druid(8, &[]);
    druid.apply(
        "{ type: set, field: '~:wildShape.active', value: true },
        { type: setState, entry: class, key: wildShapeSpent, value: 2 }",
    );
    assert_eq!(druid.offers(), ["beast-owed"]);
    druid.act("wild-shape", "options: [monsters.wolf]");
    assert_eq!(druid.sheet.character().entry("class").unwrap().state["wildShapeSpent"], 2.into());
    assert!(druid.offers().is_empty());
}

#[test]
fn polymorph_replaces_the_mind_too_and_ends_with_concentration() {
    let mut druid = druid(8, &["polymorph"]);
    druid.act("cast-spell of polymorph", "params: { onMe: true }, options: [monsters.giant-ape]");
    assert_values(&druid, [("hp.current", 157), ("combat.ac", 12), ("abilities.int.score", 7)]);
    assert_values(&druid, [("skills.athletics", 9), ("saves.wis", 1)]);
    assert_eq!(druid.value("damage.resistances"), json!([]));
    assert_eq!(druid.act("cast-spell of polymorph", "").result, "shaped");
    assert_eq!(druid.act("wild-shape", "").result, "shaped");
    druid.damage(20);
    druid.accept("concentration", &[1]);
    assert_own_form(&druid, 30);

    druid.act("cast-spell of polymorph", "params: { onMe: true }, options: [monsters.wolf]");
    druid.damage(12);
    assert_own_form(&druid, 29);
    assert!(druid.applied().is_empty() && druid.offers().is_empty());
}

#[test]
fn a_polymorphed_monster_loses_its_own_stat_block_until_the_spell_ends() {
    let mut dragon = Creature::monster("young-red-dragon");
    let mut caster = druid(8, &["polymorph"]);
    caster.act_on(&mut [&mut dragon], "cast-spell of polymorph", "");
    assert_eq!(dragon.offers(), ["shape-owed"]);
    dragon.act("choose-shape", "options: [monsters.rat]");
    assert_values(&dragon, [("hp.current", 1), ("combat.ac", 10), ("combat.flySpeed", 0), ("saves.con", -1)]);
    assert_eq!(dragon.value("damage.immunities"), json!([]));
    assert!(dragon.find("monster-attack of rat.bite").is_some());
    for own in ["monster-attack of dragon.bite", "monster-effect", "monster-multiattack", "monster-setup"] {
        assert_eq!(dragon.find(own), None, "{own}");
    }
    caster.act_on(&mut [&mut dragon], "end-concentration", "");
    dragon.accept("shape-ended", &[]);
    assert_values(&dragon, [("hp.current", 178), ("combat.ac", 18), ("combat.flySpeed", 80)]);
}

#[test]
fn a_polymorphed_monster_loses_its_magic_resistance_and_condition_immunities() {
    let mut imp = Creature::monster("imp");
    imp.affect("spells.polymorph");
    imp.act("choose-shape", "options: [monsters.rat]");
    assert_eq!(imp.act("spell-save", "params: { ability: wis }, faces: [7]").totals, [7]);
    imp.affect("conditions.poisoned");
    assert_eq!(imp.value("conditions.active"), json!(["5e-srd-5.1:conditions.poisoned"]));
}

#[test]
fn each_spell_has_its_own_limits() {
    let creatures = ["wolf", "giant-scorpion", "giant-ape", "mammoth", "troll", "zombie", "stone-giant"];
    for (spell, wanted) in [
        ("polymorph", vec!["giant-scorpion", "mammoth", "wolf"]),
        ("animal-shapes", vec!["giant-scorpion", "wolf"]),
        ("shapechange", vec!["giant-scorpion", "mammoth", "troll", "wolf"]),
        ("true-polymorph", vec!["giant-scorpion", "mammoth", "troll", "wolf", "zombie"]),
    ] {
        let mut target = druid(6, &[]);
        target.affect(&format!("spells.{spell}"));
        let mut known = offered(&target, "choose-shape");
        known.retain(|id| creatures.contains(&id.as_str()));
        known.sort();
        assert_eq!(known, wanted, "{spell}");
    }
}

#[test]
fn shapechange_keeps_the_mind_and_never_gains_hit_points_by_a_second_form() {
    let mut druid = druid(17, &["shapechange", "longstrider"]);
    druid.act("cast-spell of shapechange", "options: [monsters.air-elemental]");
    assert_values(&druid, [("hp.current", 90), ("abilities.int.score", 10), ("combat.flySpeed", 90)]);
    druid.affect("conditions.prone");
    assert_eq!(druid.value("conditions.prone"), false);
    druid.act("choose-shape", "options: [monsters.adult-red-dragon]");
    assert_values(&druid, [("hp.current", 90), ("hp.max", 256), ("legendary.actions", 0)]);
    assert_eq!(druid.act("cast-spell of longstrider", "options: [others]").result, "cast");
    druid.act("end-shape", "");
    assert_own_form(&druid, 30);
    assert_eq!(druid.value("concentration.active"), false);
}

#[test]
fn a_cloak_of_the_bat_makes_a_bat_with_the_wearers_mind() {
    let mut druid = druid(2, &[]);
    druid.apply(
        "{ type: addItem,
        entry: { id: cloak, item: '~:magic-items.cloak-of-the-bat', equipped: true, state: { attuned: true } } }",
    );
    druid.act("polymorph of cloak", "");
    assert_values(&druid, [("hp.current", 1), ("combat.flySpeed", 30), ("abilities.int.score", 10)]);
    assert!(druid.offers().is_empty());
}

#[test]
fn the_window_asks_for_the_beast_and_shows_its_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("druid.json");
    std::fs::write(&path, json!(druid(8, &[]).sheet.character()).to_string()).unwrap();
    let mut window = crate::window::Window::with_copy_of(&path);
    window.click("Roll Wild Shape");
    window.click("Brown Bear");
    assert_eq!([window.value("hp.current"), window.value("combat.ac")], ["34", "11"]);
    window.sees("Claws");
}
