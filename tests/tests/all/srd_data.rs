//! The 5E pack against the SRD as data. Where the two differ, the data's slip is named here.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;
use sheaf_core::dice::RandomDice;
use sheaf_core::features::wizard::random_character;
use sheaf_engine::action::{ActionInput, RollItem};
use sheaf_engine::model::Change;
use sheaf_engine::{Evaluation, Json, Literal, Map};
use sheaf_test_support::{or_skip, shared};

use crate::games::{Anyone, career, changed, evaluate, game};

const PACK: &str = "5e-srd-5.1";

fn records(name: &str) -> Option<Vec<Json>> {
    let text = std::fs::read_to_string(shared(&format!("../games/srd-5.1/{name}.jsonl"))?).unwrap();
    Some(text.lines().map(|line| line.parse().unwrap()).collect())
}

fn text(value: &Json) -> &str {
    value.as_str().unwrap_or_default()
}

/// Each difference as "record what: the data's value, not ours".
#[derive(Default)]
struct Comparison {
    compared: usize,
    differences: BTreeSet<String>,
}

impl Comparison {
    /// The data leaves out much that is zero or doesn't apply, and that is not compared.
    fn check(&mut self, record: &Json, what: &str, data: &Json, ours: impl FnOnce() -> Json) {
        if !data.is_null() {
            let [data, ours] = [data.clone(), ours()].map(|value| Literal::from(value).to_string());
            self.compared += 1;
            if data != ours {
                self.differences.insert(format!("{} {what}: {data}, not {ours}", text(&record["index"])));
            }
        }
    }

    #[track_caller]
    fn differs_only_by(self, at_least: usize, slips: &str) {
        let slips: BTreeSet<String> = slips
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .map(String::from)
            .collect();
        let lines = |set: Vec<&String>| set.into_iter().cloned().collect::<Vec<_>>().join("\n");
        assert!(
            self.differences == slips,
            "not named as slips:\n{}\nnamed, but no longer different:\n{}",
            lines(self.differences.difference(&slips).collect()),
            lines(slips.difference(&self.differences).collect())
        );
        assert!(self.compared >= at_least, "{}", self.compared);
    }
}

fn field(sheet: &Evaluation, id: &str) -> Json {
    json!(sheet.value(&format!("{PACK}:{id}")).unwrap().to_literal())
}

/// How many picks the choices with this ID take between them.
fn picks(sheet: &Evaluation, owner: &str, id: &str) -> Json {
    let own = sheet.choices().into_iter().filter(|choice| {
        choice.owner.contains(owner) && choice.slot.as_ref().map_or(&choice.id, |slot| &slot.choice) == id
    });
    own.map(|choice| choice.min).sum::<i64>().into()
}

#[test]
fn class_tables_match() {
    let levels = or_skip!(records("levels"));
    let mut comparison = Comparison::default();
    for class in or_skip!(records("classes")) {
        let name = text(&class["index"]);
        let career = career(
            &format!("{PACK}:classes.{name}"),
            &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true },
        );
        let rules = career[0].rules();
        let hit_die = json!(
            rules
                .plain_view(&rules.content[format!("{PACK}:classes.{name}").as_str()])
                .get("hitDie")
                .unwrap()
                .to_literal()
        );
        comparison.check(&class, "hit die", &format!("1d{}", class["hit_die"]).into(), || hit_die);
        for row in levels.iter().filter(|row| row["class"] == name && row["subclass"].is_null()) {
            let sheet = &career[row["level"].as_u64().unwrap() as usize - 1];
            let own = &row["class_specific"];
            let casting = &row["spellcasting"];
            let die = |sides: &Json| {
                sides.as_i64().filter(|sides| *sides > 0).map_or(Json::Null, |sides| format!("1d{sides}").into())
            };
            let fields = [
                ("proficiency.bonus", row["prof_bonus"].clone()),
                ("rage.uses", own["rage_count"].as_i64().filter(|count| *count < 99).into()),
                ("rage.damage", own["rage_damage_bonus"].clone()),
                ("brutalCritical.dice", own["brutal_critical_dice"].clone()),
                ("bardicInspiration.die", die(&own["bardic_inspiration_die"])),
                ("songOfRest.die", die(&own["song_of_rest_die"])),
                ("channelDivinity.uses", own["channel_divinity_charges"].clone()),
                ("destroyUndead.cr", own["destroy_undead_cr"].clone()),
                ("wildShape.maxCr", own["wild_shape_max_cr"].clone()),
                ("wildShape.swimming", own["wild_shape_swim"].clone()),
                ("wildShape.flying", own["wild_shape_fly"].clone()),
                ("actionSurge.uses", own["action_surges"].clone()),
                ("indomitable.uses", own["indomitable_uses"].clone()),
                ("combat.attacks", own["extra_attacks"].as_i64().map(|extra| extra + 1).into()),
                ("martialArts.die", die(&own["martial_arts"]["dice_value"])),
                ("ki.points", own["ki_points"].clone()),
                ("combat.speed", own["unarmored_movement"].as_i64().map(|more| 30 + more).into()),
                ("aura.range", own["aura_range"].clone()),
                ("sneakAttack.dice", own["sneak_attack"]["dice_count"].clone()),
                ("sorcery.points", own["sorcery_points"].clone()),
            ];
            for (id, data) in &fields {
                comparison.check(row, id, data, || field(sheet, id));
            }
            let choices = [
                ("ability-score", "improvement", &row["ability_score_bonuses"]),
                (name, "cantrips", &casting["cantrips_known"]),
                (name, "invocations", &own["invocations_known"]),
                ("metamagic", "options", &own["metamagic_known"]),
                (name, "enemies", &own["favored_enemies"]),
                (name, "terrains", &own["favored_terrain"]),
            ];
            for (owner, id, data) in &choices {
                comparison.check(row, id, data, || picks(sheet, owner, id));
            }
            // The bard's column counts Magical Secrets in.
            let known = [picks(sheet, name, "spells"), picks(sheet, "bard.magical-secrets", "secrets")];
            comparison.check(row, "spells", &casting["spells_known"], || {
                known.iter().filter_map(Json::as_i64).sum::<i64>().into()
            });
            for level in 1..=9 {
                let pact =
                    || if field(sheet, "pactSlots.level") == level { field(sheet, "pactSlots.max") } else { 0.into() };
                let ours =
                    || if name == "warlock" { pact() } else { field(sheet, &format!("spellSlots.level{level}.max")) };
                comparison.check(
                    row,
                    &format!("level {level} slots"),
                    &casting[format!("spell_slots_level_{level}")],
                    ours,
                );
            }
        }
    }
    comparison.differs_only_by(2400, include_str!("../../fixtures/srd-slips/levels.txt"));
}

#[test]
fn spells_match() {
    let spells = or_skip!(records("spells"));
    let mut comparison = Comparison::default();
    let wizard =
        career(&format!("{PACK}:classes.wizard"), &mut Anyone { dice: RandomDice::seeded(0), follows_advice: true })
            .remove(8);
    let rules = wizard.rules();
    assert_eq!((spells.len(), rules.items_of(&format!("{PACK}:spell")).count()), (319, 319));
    for spell in &spells {
        let item = &rules.content[format!("{PACK}:spells.{}", text(&spell["index"])).as_str()];
        let view = rules.plain_view(item);
        let ours = |key: &str| view.get(key).map_or(Json::Null, |value| json!(value.to_literal()));
        let sorted = |list: &Json| json!(list.as_array().into_iter().flatten().map(text).collect::<BTreeSet<_>>());
        let has = |component: &str| json!(spell["components"].as_array().unwrap().contains(&component.into()));
        let feet = text(&spell["range"]).strip_suffix(" feet").map(|feet| json!(feet.parse::<i64>().unwrap()));
        let time = match text(&spell["casting_time"]) {
            time @ ("1 action" | "1 bonus action" | "1 reaction") => time[2..].replace(' ', "-"),
            time => time.replace(' ', "-"),
        };
        let duration = text(&spell["duration"]).trim_start_matches("Up to ").to_lowercase();
        let (amount, unit) = duration
            .split_once(' ')
            .filter(|(amount, _)| amount.parse::<i64>().is_ok())
            .map_or((None, duration.replace(' ', "-")), |(amount, unit)| {
                (amount.parse::<i64>().ok(), unit.trim_end_matches('s').into())
            });
        let fields = [
            ("level", spell["level"].clone()),
            ("school", spell["school"].clone()),
            ("ritual", spell["ritual"].clone()),
            ("concentration", spell["concentration"].clone()),
            ("verbal", has("V")),
            ("somatic", has("S")),
            ("material", has("M")),
            ("range", feet.into()),
            ("castingTime", time.into()),
            ("durationUnit", unit.into()),
            ("durationAmount", amount.into()),
        ];
        for (key, data) in &fields {
            comparison.check(spell, key, data, || ours(key));
        }
        comparison.check(spell, "classes", &sorted(&spell["classes"]), || sorted(&ours("classes")));
        // What a spell does by choice or through its own steps has no field to compare.
        let done = [
            ("save", &spell["dc"]["dc_type"]),
            ("attack", &spell["attack_type"]),
            ("damageType", &spell["damage"]["damage_type"]),
        ];
        for (key, data) in done.into_iter().filter(|(key, _)| !ours(key).is_null()) {
            comparison.check(spell, key, data, || ours(key));
        }

        let adding = Change::AddItem { entry: sheaf_engine::model::Entry::new("tried".into(), item.id.clone()) };
        let by_slot = spell["damage"]["damage_at_slot_level"].as_object().or(spell["heal_at_slot_level"].as_object());
        for (slot, data) in by_slot.into_iter().flatten().filter(|(_, dice)| text(dice).contains('d')) {
            let sheet = changed(&wizard, std::slice::from_ref(&adding)).unwrap();
            let cast =
                sheet.actions().iter().find(|offered| offered.listing.entry.as_deref() == Some("tried")).unwrap();
            let mut input = ActionInput::new((&cast.listing).into());
            input
                .params
                .extend([("slot".into(), Literal::Int(slot.parse().unwrap())), ("slotType".into(), "none".into())]);
            let preview = sheet.preview(&input);
            let rolled = preview
                .rolls()
                .map(|roll| RollItem::merged(&roll.items))
                .find(|dice| dice.to_string().split(' ').next() != Some("1d20"));
            let terms = |dice: &str| {
                let mut by_sides = BTreeMap::<&str, u32>::new();
                for (count, sides) in dice.split(['+', ' ']).filter_map(|term| term.split_once('d')) {
                    *by_sides.entry(sides).or_default() += count.parse::<u32>().unwrap();
                }
                json!(by_sides.iter().map(|(sides, count)| format!("{count}d{sides}")).collect::<Vec<_>>().join("+"))
            };
            if let Some(rolled) = rolled {
                comparison
                    .check(spell, &format!("dice at level {slot}"), &terms(text(data)), || terms(&rolled.to_string()));
            }
        }
    }
    comparison.differs_only_by(3800, include_str!("../../fixtures/srd-slips/spells.txt"));
}

#[test]
fn stat_blocks_match() {
    let monsters = or_skip!(records("monsters"));
    let game = game(PACK);
    let mut comparison = Comparison::default();
    let start = game.ruleset.creation.iter().find(|start| start.id == "monster").unwrap();
    assert_eq!(game.ruleset.items_of(&format!("{PACK}:monster")).count(), 322);
    for monster in &monsters {
        let index = text(&monster["index"]);
        let (slug, form) = match index.split_once('-') {
            Some((slug, form)) if slug.starts_with("were") || slug == "vampire" && form != "spawn" => {
                (slug, Some(form.replace("human", "humanoid")))
            }
            _ => (index.trim_end_matches("-svirfneblin"), None),
        };
        let params = Map::from_iter([("monster".into(), format!("{PACK}:monsters.{slug}").as_str().into())]);
        let mut sheet = evaluate(&game, random_character(&game, start, &params, 0).unwrap().character);
        if let Some((form, choice)) = form.zip(sheet.choices().into_iter().find(|choice| choice.id == "form")) {
            sheet = changed(
                &sheet,
                &[
                    Change::Unchoose { path: choice.path.clone(), option: None },
                    Change::Choose { path: choice.path, option: form.as_str().into() },
                ],
            )
            .unwrap();
        }
        let feet = |distance: &Json| {
            json!(text(distance).split(' ').next().and_then(|feet| feet.parse::<i64>().ok()).unwrap_or(0))
        };
        // The data lists the armor class under a spell or a condition too, and before and after a shield.
        let worn = monster["armor_class"]
            .as_array()
            .unwrap()
            .iter()
            .rfind(|way| !["spell", "condition"].contains(&text(&way["type"])));
        let mut fields = vec![
            ("combat.ac".to_string(), worn.unwrap()["value"].clone()),
            ("hp.max".into(), monster["hit_points"].clone()),
            ("challenge.rating".into(), monster["challenge_rating"].clone()),
            ("challenge.xp".into(), monster["xp"].clone()),
            ("creature.size".into(), text(&monster["size"]).to_lowercase().into()),
            ("senses.passivePerception".into(), monster["senses"]["passive_perception"].clone()),
            ("combat.speed".into(), feet(&monster["speed"]["walk"])),
        ];
        fields.extend(
            ["fly", "swim", "climb", "burrow"].map(|way| (format!("combat.{way}Speed"), feet(&monster["speed"][way]))),
        );
        fields.extend(
            ["darkvision", "blindsight", "tremorsense", "truesight"]
                .map(|sense| (format!("senses.{sense}"), feet(&monster["senses"][sense]))),
        );
        let abilities = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
        fields
            .extend(abilities.map(|ability| (format!("abilities.{}.score", &ability[..3]), monster[ability].clone())));
        for known in monster["proficiencies"].as_array().into_iter().flatten() {
            let id = text(&known["proficiency"]).replace("saving-throw-", "saves.").replace("skill-", "skills.");
            fields.push((id.replace("-of-h", "OfH").replace("-h", "H"), known["value"].clone()));
        }
        for (id, data) in &fields {
            comparison.check(monster, id, data, || field(&sheet, id));
        }
        for attack in
            monster["actions"].as_array().into_iter().flatten().filter(|action| action["attack_bonus"].is_i64())
        {
            let name =
                text(&attack["name"]).split(" (").next().unwrap().to_lowercase().replace(' ', "-").replace('\'', "");
            let item = game.ruleset.content.get(format!("{PACK}:monsters.{slug}.{name}").as_str());
            let ours = |key: &str| {
                json!(item.and_then(|item| Some(
                    game.ruleset.plain_view(item).get(key)?.to_literal().to_string().replace(' ', "")
                )))
            };
            comparison.check(monster, &format!("{name} to hit"), &attack["attack_bonus"], || ours("toHit"));
            comparison
                .check(monster, &format!("{name} damage"), &attack["damage"][0]["damage_dice"], || ours("damage"));
        }
    }
    comparison.differs_only_by(8000, include_str!("../../fixtures/srd-slips/monsters.txt"));
}
