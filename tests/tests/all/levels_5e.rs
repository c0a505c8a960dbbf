//! Taking a 5E level back.

use serde_json::json;
use sheaf::document::RandomDice;
use sheaf_engine::Evaluation;

use crate::creatures::Creature;
use crate::games::{Anyone, assert_clean, career, game};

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
            let (earlier, what) = (Creature { sheet }, format!("{} {}", class.id, levels.len() + 1));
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
