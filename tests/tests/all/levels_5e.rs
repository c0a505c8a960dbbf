//! What 5E levels bring, and taking one back.

use std::sync::Arc;

use serde_json::json;
use sheaf_core::dice::RandomDice;
use sheaf_engine::{Error, Evaluation};

use crate::creatures::Creature;
use crate::games::{Anyone, assert_clean, career, evaluate, game};

/// How many picks each choice has.
fn picks(sheet: &Evaluation) -> Vec<(String, usize)> {
    let made = sheet.choices().into_iter().filter(|choice| !choice.picks.is_empty());
    made.map(|choice| (format!("{:?}", choice.path), choice.picks.len())).collect()
}

#[test]
fn every_class_goes_back_from_20_to_1_as_it_came() {
    for class in game("5e-srd-5.1").ruleset.items_of("5e-srd-5.1:class") {
        let mut levels = career(&class.id, &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true });
        let mut hero = Creature { sheet: levels.pop().unwrap() };
        while let Some(sheet) = levels.pop() {
            let earlier = Creature { sheet };
            let what = format!("{} {}", class.id, levels.len() + 1);
            hero.act("level-down", "");
            assert_clean(&hero.sheet, &what);
            assert_eq!(picks(&hero.sheet), picks(&earlier.sheet), "{what}");
            // Picks of a feature that is gone would stay in the file, unlisted.
            let saved = |own: &Creature| json!(own.sheet.character()).to_string().matches("\"option\"").count();
            assert_eq!(saved(&hero), saved(&earlier), "{what}");
            for field in ["level.total", "hp.max", "hp.current", "combat.ac", "abilities.con.score"] {
                assert_eq!(hero.value(field), earlier.value(field), "{field} of {what}");
            }
        }
        assert_eq!(hero.find("level-down"), None);
    }
}

fn first_level(class: &str) -> Creature {
    let guide = &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true };
    Creature { sheet: career(&format!("5e-srd-5.1:classes.{class}"), guide).remove(0) }
}

#[test]
fn a_rolled_level_takes_back_its_roll_and_what_was_spent_of_it() {
    let mut paladin = first_level("paladin");
    let most = paladin.value("hp.max").as_i64().unwrap();
    paladin.act("level-up", "options: [paladin, roll], faces: [9]");
    paladin.apply("{ type: setState, entry: class, key: hitDiceSpent, value: 2 }");
    paladin.set("spellSlots.level1.used", 2);
    paladin.damage(3);
    paladin.act("level-down", "");
    assert_clean(&paladin.sheet, "paladin");
    assert_eq!([paladin.value("hp.max"), paladin.value("hp.current")], [most, most - 3]);
    let file = paladin.sheet.character();
    assert_eq!(file.entry("class").unwrap().state["hitDiceSpent"], 1.into());
    assert_eq!(file.values["5e-srd-5.1:spellSlots.level1.used"], 0.into());
}

#[test]
fn the_last_of_several_rolled_levels_takes_back_the_roll_that_the_player_names() {
    let mut fighter = first_level("fighter");
    fighter.act("level-up", "options: [fighter, roll], faces: [2]");
    let most = fighter.value("hp.max");
    fighter.act("level-up", "options: [fighter, roll], faces: [10]");
    fighter.act("level-down", "options: [face-10]");
    assert_eq!(fighter.value("hp.max"), most);
}

#[test]
fn a_class_at_level_1_is_removed_and_the_next_becomes_the_first() {
    for (removed, left, base) in [("rogue", "fighter", 10), ("fighter", "rogue", 8)] {
        let mut hero = first_level("fighter");
        hero.set("abilities.dex.base", 14);
        hero.act("level-up", "options: [rogue]");
        hero.act("level-down", &format!("options: [{removed}]"));
        assert_clean(&hero.sheet, left);
        assert_eq!(hero.value("classes.held"), json!([format!("5e-srd-5.1:classes.{left}")]));
        assert_eq!(hero.value("hp.base"), base);
        assert_eq!(hero.value("proficiencies.saves").as_array().unwrap().len(), 2);
    }
}

#[test]
fn magical_secrets_count_among_a_bards_spells_and_a_saved_surplus_stays() {
    let levels = career("5e-srd-5.1:classes.bard", &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true });
    let known = |sheet: &Evaluation| -> usize {
        let counted = ["spells", "secrets-10", "secrets-14", "secrets-18"];
        sheet
            .choices()
            .iter()
            .filter(|choice| counted.contains(&choice.id.as_str()))
            .map(|choice| choice.picks.len())
            .sum()
    };
    assert_eq!([9, 10, 14, 18, 20].map(|level| known(&levels[level - 1])), [12, 14, 18, 22, 22]);

    let mut file = json!(levels[9].character());
    let class = file["features"].as_array_mut().unwrap().iter_mut().find(|entry| entry["id"] == "class").unwrap();
    let spells = class["choices"]["5e-srd-5.1:features.bard.spellcasting/spells"].as_array_mut().unwrap();
    spells.extend(["heroism", "silence"].map(|spell| json!({ "option": format!("5e-srd-5.1:spells.{spell}") })));
    let saved = evaluate(&game("5e-srd-5.1"), Arc::new(Error::read(&file).unwrap()));
    assert_clean(&saved, "a bard with 14 spells beside the secrets");
    assert_eq!(known(&saved), 16);
}

#[test]
fn sorcery_points_refill_a_spent_slot_or_make_an_extra_one_until_a_long_rest() {
    let mut sorcerer = Creature::of_class("sorcerer", 7, "spellSlots.level2.used: 1", &[], &[]);
    let numbers = |own: &Creature| {
        ["sorcery.left", "spellSlots.level2.used", "spellSlots.level2.max"].map(|field| own.value(field))
    };
    sorcerer.act("create-slot", "");
    assert_eq!(numbers(&sorcerer), [4, 0, 3]);
    sorcerer.act("create-slot", "options: [level-2]");
    assert_eq!(numbers(&sorcerer), [1, 0, 4]);
    assert_eq!(sorcerer.find("create-slot"), None);
    sorcerer.set("spellSlots.level2.used", 4);
    sorcerer.act("long-rest", "");
    assert_eq!(numbers(&sorcerer), [7, 0, 3]);
}
